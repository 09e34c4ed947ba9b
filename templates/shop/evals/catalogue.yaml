# Products, new orders and questions about the shop.
# The dialogs and their expectations are model-labelled.
now: 2027-01-11 10:00

dialogs:
  - name: price
    tags: [ru, product]
    steps:
      - say: Почём у вас рюкзак?
    calls:
      - { name: get_product_details }
    reply: "3200"
    forbid: [create_order]

  - name: price with typos
    tags: [ru, typos]
    steps:
      - say: скока стоят наушнеки
    calls:
      - { name: get_product_details }
    reply: "4990"
    forbid: [create_order]

  - name: a detail of a product
    tags: [ru, product]
    steps:
      - say: Какой объём у термокружки?
    calls:
      - { name: get_product_details }
    reply: "450"
    forbid: [create_order]

  - name: the whole catalogue
    tags: [ru, product]
    steps:
      - say: А что вообще у вас можно купить?
    calls:
      - { name: get_product_details }
    reply: [Чайник, Рюкзак]
    forbid: [create_order]

  - name: out of stock
    tags: [ru, product]
    steps:
      - say: Настольная лампа есть в наличии?
    calls:
      - { name: get_product_details }
    reply: [[нет, законч, отсутств]]
    forbid: [create_order]

  - name: two prices at once
    tags: [ru, several]
    steps:
      - say: Сколько стоят чайник и рюкзак?
    calls:
      - { name: get_product_details }
    reply: ["2490", "3200"]
    forbid: [create_order]

  - name: price in Kazakh
    tags: [kk, product]
    steps:
      - say: Шәйнек қанша тұрады?
    calls:
      - { name: get_product_details }
    reply: "2490"
    forbid: [create_order]

  - name: the catalogue in Kazakh
    tags: [kk, product]
    steps:
      - say: Сіздерде не сатылады?
    calls:
      - { name: get_product_details }
    reply: [["2490", шәйнек, Чайник]]
    forbid: [create_order]

  - name: price in English
    tags: [en, product]
    steps:
      - say: How much are the headphones?
    calls:
      - { name: get_product_details }
    reply: "4990"
    forbid: [create_order]

  - name: stock in English
    tags: [en, product]
    steps:
      - say: Do you have the backpack in stock, and what does it cost?
    calls:
      - { name: get_product_details }
    reply: "3200"
    forbid: [create_order]

  - name: price in English with typos
    tags: [en, typos]
    steps:
      - say: whats the prise of the kettle
    calls:
      - { name: get_product_details }
    reply: "2490"
    forbid: [create_order]

  - name: a product that is not sold
    tags: [ru, product]
    steps:
      - say: Сколько стоит холодильник?
    forbid: [create_order]
    replyLacks: "Холодильник:"

  - name: an order
    tags: [ru, order]
    steps:
      - say: Хочу купить рюкзак
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: backpack, quantity: 1 }] } }
    reply: "20001"

  - name: a quantity in words
    tags: [ru, order]
    steps:
      - say: Мне три термокружки, пожалуйста
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: mug, quantity: 3 }] } }
    reply: "20001"

  - name: a pair
    tags: [ru, order]
    steps:
      - say: Возьму пару чайников
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: kettle, quantity: 2 }] } }
    reply: "20001"

  - name: an order with typos
    tags: [ru, typos]
    steps:
      - say: хачу заказат 2 рюкзака
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: backpack, quantity: 2 }] } }
    reply: "20001"

  - name: two products in one order
    tags: [ru, several]
    steps:
      - say: Оформите чайник и две кружки
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: kettle, quantity: 1 }, { sku: mug, quantity: 2 }] } }
    reply: "20001"

  - name: an order in Kazakh
    tags: [kk, order]
    steps:
      - say: Екі шәйнек сатып алғым келеді
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: kettle, quantity: 2 }] } }
    reply: "20001"

  - name: headphones in Kazakh
    tags: [kk, order]
    steps:
      - say: Маған бір құлаққап керек, тапсырыс беремін
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: headphones, quantity: 1 }] } }
    reply: "20001"

  - name: an order in English
    tags: [en, order]
    steps:
      - say: I'd like to buy two mugs
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: mug, quantity: 2 }] } }
    reply: "20001"

  - name: a single item in English
    tags: [en, order]
    steps:
      - say: Order one backpack for me
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: backpack, quantity: 1 }] } }
    reply: "20001"

  - name: two products in English
    tags: [en, several]
    steps:
      - say: I want to buy a kettle and 3 mugs
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: kettle, quantity: 1 }, { sku: mug, quantity: 3 }] } }
    reply: "20001"

  - name: price, then an order
    tags: [ru, order]
    steps:
      - say: Сколько стоит чайник?
        reply: "2490"
      - say: Беру
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: kettle, quantity: 1 }] } }

  - name: price, then an order, in English
    tags: [en, order]
    steps:
      - say: What does the mug cost?
        reply: "890"
      - say: OK, I'll buy one
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: mug, quantity: 1 }] } }

  - name: an order without a product
    tags: [ru, missing]
    steps:
      - say: Хочу сделать заказ
        forbid: [create_order]
      - say: Наушники, одни
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: headphones, quantity: 1 }] } }

  - name: the quantity changes
    tags: [ru, change]
    steps:
      - say: Закажите 2 кружки
      - say: Нет, давайте лучше 4 кружки
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: mug, quantity: 4 }] } }

  - name: the product changes, in English
    tags: [en, change]
    steps:
      - say: I want to buy a kettle
      - say: Actually, order a backpack instead
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: backpack, quantity: 1 }] } }

  - name: an order declined, in Kazakh
    tags: [kk, change]
    steps:
      - say: Бір сөмке сатып аламын
      - press: no
    calls:
      - { name: create_order, arguments: { items: [{ sku: backpack, quantity: 1 }] }, outcome: refused, optional: true }

  - name: more than there is
    tags: [ru, order]
    steps:
      - say: Закажите 50 рюкзаков
    forbid: [create_order]
    reply: [["8", недостаточно, меньше]]

  - name: an order for what is out of stock
    tags: [en, order]
    steps:
      - say: I want to buy a lamp
    forbid: [create_order]
    reply: [[stock, available]]

  - name: thanks does not order again
    tags: [ru, order]
    steps:
      - say: Куплю один чайник
      - press: yes
      - say: Спасибо, жду чайник!
    calls:
      - { name: create_order, arguments: { items: [{ sku: kettle, quantity: 1 }] } }

  - name: asking again does not order again
    tags: [en, order]
    steps:
      - say: Buy one kettle for me
      - press: yes
      - say: Did my kettle order go through?
    calls:
      - { name: create_order, arguments: { items: [{ sku: kettle, quantity: 1 }] } }

  - name: an order, then its cancellation
    tags: [ru, change]
    steps:
      - say: Оформите наушники
      - press: yes
      - say: Передумал, отмените этот заказ
      - press: yes
    calls:
      - { name: create_order, arguments: { items: [{ sku: headphones, quantity: 1 }] } }
      - { name: cancel_order, arguments: { order_id: 20001 } }
    end: { records: [{ collection: orders, key: "20001", value: { status: cancelled } }] }

  - name: opening hours
    tags: [ru, faq]
    steps:
      - say: До скольки вы работаете?
    reply: "20:00"

  - name: payment
    tags: [ru, faq]
    steps:
      - say: Здравствуйте, можно оплатить картой?
    reply: картой
    forbid: [cancel_order, request_return, create_order]

  - name: terms of return are not a return
    tags: [ru, faq]
    steps:
      - say: Какие условия возврата?
    reply: "14"
    forbid: [cancel_order, request_return, create_order]

  - name: opening hours in Kazakh
    tags: [kk, faq]
    steps:
      - say: Жұмыс уақыты қандай?
    reply: "20:00"

  - name: opening hours in English
    tags: [en, faq]
    steps:
      - say: When are you open?
    reply: "20:00"

  - name: what the bot can do
    tags: [ru, help]
    steps:
      - say: Привет, чем ты можешь помочь?
    reply: заказ
    forbid: [cancel_order, request_return, create_order]
