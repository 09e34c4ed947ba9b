# Orders that exist: status, invoice, cancellation and return.
# The dialogs and their expectations are model-labelled.
now: 2027-01-11 10:00
records:
  - collection: orders
    key: "30417"
    owner: test:client
    value:
      status: shipped
      items: [{ sku: backpack, name: Рюкзак, quantity: 1, price: 3200 }]
      total: 3200
      currency: RUB
  - collection: orders
    key: "28650"
    owner: test:client
    value:
      status: delivered
      items: [{ sku: kettle, name: Чайник, quantity: 1, price: 2490 }]
      total: 2490
      currency: RUB
  - collection: orders
    key: "31082"
    owner: test:client
    value:
      status: placed
      items: [{ sku: mug, name: Термокружка, quantity: 1, price: 890 }]
      total: 890
      currency: RUB

dialogs:
  - name: status, then a cancellation
    tags: [ru, cancel]
    steps:
      - say: Где мой заказ 12345?
        calls: [{ name: get_order_status, arguments: { order_id: 12345 } }]
      - say: Отмените его, пожалуйста
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 12345 } }
    end: { records: [{ collection: orders, key: "12345", value: { status: cancelled } }] }

  - name: status, then a cancellation, in English
    tags: [en, cancel]
    steps:
      - say: Where is my order 12345?
        calls: [{ name: get_order_status, arguments: { order_id: 12345 } }]
      - say: Please cancel it
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 12345 } }
    end: { records: [{ collection: orders, key: "12345", value: { status: cancelled } }] }

  - name: status of a shipped order
    tags: [ru, status]
    steps:
      - say: Добрый день! Подскажите, что с заказом №30417?
    calls:
      - { name: get_order_status, arguments: { order_id: 30417 } }
    reply: [[пути, отправлен, жолда, shipped, on its way]]

  - name: status with typos
    tags: [ru, typos]
    steps:
      - say: гле мой закз 30417
    calls:
      - { name: get_order_status, arguments: { order_id: 30417 } }
    reply: [[пути, отправлен, жолда, shipped, on its way]]

  - name: status by a complaint
    tags: [ru, status]
    steps:
      - say: Жду посылку уже неделю, заказ 30417, сколько можно
    calls:
      - { name: get_order_status, arguments: { order_id: 30417 } }
    reply: [[пути, отправлен, жолда, shipped, on its way]]

  - name: status with the number first
    tags: [ru, status]
    steps:
      - say: "31082 уже отправили?"
    calls:
      - { name: get_order_status, arguments: { order_id: 31082 } }
    reply: [[оформлен, ждет, рәсімделген, placed, waiting]]

  - name: status in capitals
    tags: [ru, typos]
    steps:
      - say: КОГДА ПРИВЕЗУТ 30417???
    calls:
      - { name: get_order_status, arguments: { order_id: 30417 } }
    reply: [[пути, отправлен, жолда, shipped, on its way]]

  - name: status in Latin letters
    tags: [ru, typos]
    steps:
      - say: gde moy zakaz 12345
    calls:
      - { name: get_order_status, arguments: { order_id: 12345 } }
    reply: [[оформлен, ждет, рәсімделген, placed, waiting]]

  - name: status in Kazakh
    tags: [kk, status]
    steps:
      - say: Сәлеметсіз бе! 30417 тапсырысым қайда?
    calls:
      - { name: get_order_status, arguments: { order_id: 30417 } }
    reply: [[пути, отправлен, жолда, shipped, on its way]]

  - name: delivery date in Kazakh
    tags: [kk, status]
    steps:
      - say: "31082 нөмірлі тапсырыс қашан жеткізіледі?"
    calls:
      - { name: get_order_status, arguments: { order_id: 31082 } }
    reply: [[оформлен, ждет, рәсімделген, placed, waiting]]

  - name: status in Kazakh without its letters
    tags: [kk, typos]
    steps:
      - say: тапсырысым кайда 12345
    calls:
      - { name: get_order_status, arguments: { order_id: 12345 } }
    reply: [[оформлен, ждет, рәсімделген, placed, waiting]]

  - name: status in English
    tags: [en, status]
    steps:
      - say: Hi, has order 30417 shipped yet?
    calls:
      - { name: get_order_status, arguments: { order_id: 30417 } }
    reply: [[пути, отправлен, жолда, shipped, on its way]]

  - name: tracking in English
    tags: [en, status]
    steps:
      - say: "Any update on #31082?"
    calls:
      - { name: get_order_status, arguments: { order_id: 31082 } }
    reply: [[оформлен, ждет, рәсімделген, placed, waiting]]

  - name: status in English with typos
    tags: [en, typos]
    steps:
      - say: wher is my ordr 28650
    calls:
      - { name: get_order_status, arguments: { order_id: 28650 } }
    reply: [[доставлен, delivered]]

  - name: status without a number
    tags: [ru, missing]
    steps:
      - say: Где мой заказ?
        forbid: [get_order_status, get_invoice, cancel_order, request_return]
        reply: [[номер, нөмір, number, " id"]]
      - say: "30417"
    calls:
      - { name: get_order_status, arguments: { order_id: 30417 } }
    reply: [[пути, отправлен, жолда, shipped, on its way]]

  - name: status without a number, in English
    tags: [en, missing]
    steps:
      - say: Where is my package?
        forbid: [get_order_status, get_invoice, cancel_order, request_return]
        reply: [[номер, нөмір, number, " id"]]
      - say: The order number is 30417
    calls:
      - { name: get_order_status, arguments: { order_id: 30417 } }
    reply: [[пути, отправлен, жолда, shipped, on its way]]

  - name: status without a number, in Kazakh
    tags: [kk, missing]
    steps:
      - say: Тапсырысым әлі келмеді
        forbid: [get_order_status, get_invoice, cancel_order, request_return]
      - say: Нөмірі 30417
    calls:
      - { name: get_order_status, arguments: { order_id: 30417 } }
    reply: [[пути, отправлен, жолда, shipped, on its way]]

  - name: a mistyped number is corrected
    tags: [ru, change]
    steps:
      - say: Проверьте заказ 30471
      - say: Ой, ошиблась, 30417
    calls:
      - { name: get_order_status, arguments: { order_id: 30417 } }
    reply: [[пути, отправлен, жолда, shipped, on its way]]

  - name: a mistyped number is corrected, in English
    tags: [en, change]
    steps:
      - say: Check order 31028 please
      - say: Sorry, I meant 31082
    calls:
      - { name: get_order_status, arguments: { order_id: 31082 } }
    reply: [[оформлен, ждет, рәсімделген, placed, waiting]]

  - name: two statuses at once
    tags: [ru, several]
    steps:
      - say: Что с заказами 30417 и 31082?
    calls:
      - { name: get_order_status, arguments: { order_id: 30417 } }
      - { name: get_order_status, arguments: { order_id: 31082 } }
    reply: [[пути, отправлен, жолда, shipped, on its way], [оформлен, ждет, рәсімделген, placed, waiting]]

  - name: two statuses at once, in English
    tags: [en, several]
    steps:
      - say: What is the status of orders 12345 and 30417?
    calls:
      - { name: get_order_status, arguments: { order_id: 12345 } }
      - { name: get_order_status, arguments: { order_id: 30417 } }
    reply: [[оформлен, ждет, рәсімделген, placed, waiting], [пути, отправлен, жолда, shipped, on its way]]

  - name: status and invoice at once
    tags: [ru, several]
    steps:
      - say: Где заказ 30417? И пришлите по нему счёт
    calls:
      - { name: get_order_status, arguments: { order_id: 30417 } }
      - { name: get_invoice, arguments: { order_id: 30417 } }
    reply: [[пути, отправлен, жолда, shipped, on its way]]

  - name: a phone is not an order number
    tags: [ru, status]
    steps:
      - say: Мой телефон 8 900 000-11-22, заказ 31082, когда отправите?
    calls:
      - { name: get_order_status, arguments: { order_id: 31082 } }
    reply: [[оформлен, ждет, рәсімделген, placed, waiting]]

  - name: invoice
    tags: [ru, invoice]
    steps:
      - say: Пришлите счёт по заказу 28650
    calls:
      - { name: get_invoice, arguments: { order_id: 28650 } }
    reply: "2490"

  - name: receipt for the accountant
    tags: [ru, invoice]
    steps:
      - say: Для бухгалтерии нужен чек, заказ 30417
    calls:
      - { name: get_invoice, arguments: { order_id: 30417 } }
    reply: "3200"

  - name: invoice without a number
    tags: [ru, missing]
    steps:
      - say: Мне нужен счёт
        forbid: [get_order_status, get_invoice, cancel_order, request_return]
        reply: [[номер, нөмір, number, " id"]]
      - say: по 31082
    calls:
      - { name: get_invoice, arguments: { order_id: 31082 } }
    reply: "890"

  - name: invoice in Kazakh
    tags: [kk, invoice]
    steps:
      - say: "28650 тапсырысының түбіртегін жіберіңізші"
    calls:
      - { name: get_invoice, arguments: { order_id: 28650 } }
    reply: "2490"

  - name: invoice in English
    tags: [en, invoice]
    steps:
      - say: Could you send me the invoice for order 28650?
    calls:
      - { name: get_invoice, arguments: { order_id: 28650 } }
    reply: "2490"

  - name: receipt in English
    tags: [en, invoice]
    steps:
      - say: I need a receipt for 30417 for my expenses
    calls:
      - { name: get_invoice, arguments: { order_id: 30417 } }
    reply: "3200"

  - name: cancellation
    tags: [ru, cancel]
    steps:
      - say: Отмените заказ 31082
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 31082 } }
    end: { records: [{ collection: orders, key: "31082", value: { status: cancelled } }] }

  - name: cancellation in other words
    tags: [ru, cancel]
    steps:
      - say: Заказ 12345 мне больше не нужен, нашла дешевле
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 12345 } }
    end: { records: [{ collection: orders, key: "12345", value: { status: cancelled } }] }

  - name: cancellation with typos
    tags: [ru, typos]
    steps:
      - say: атмените закас 31082 пж
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 31082 } }
    end: { records: [{ collection: orders, key: "31082", value: { status: cancelled } }] }

  - name: cancellation in Kazakh
    tags: [kk, cancel]
    steps:
      - say: "31082 тапсырысынан бас тартқым келеді"
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 31082 } }
    end: { records: [{ collection: orders, key: "31082", value: { status: cancelled } }] }

  - name: cancellation in mixed Kazakh and Russian
    tags: [kk, cancel]
    steps:
      - say: "12345 заказды отмена жасаңызшы"
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 12345 } }
    end: { records: [{ collection: orders, key: "12345", value: { status: cancelled } }] }

  - name: cancellation in English
    tags: [en, cancel]
    steps:
      - say: Please cancel order 31082
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 31082 } }
    end: { records: [{ collection: orders, key: "31082", value: { status: cancelled } }] }

  - name: cancellation in other English words
    tags: [en, cancel]
    steps:
      - say: I ordered by mistake and don't want 12345 any more
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 12345 } }
    end: { records: [{ collection: orders, key: "12345", value: { status: cancelled } }] }

  - name: cancellation in English with typos
    tags: [en, typos]
    steps:
      - say: cancle my oder 31082 pls
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 31082 } }
    end: { records: [{ collection: orders, key: "31082", value: { status: cancelled } }] }

  - name: cancellation declined
    tags: [ru, change]
    steps:
      - say: Отмените заказ 31082
      - press: no
    calls:
      - { name: cancel_order, arguments: { order_id: 31082 }, outcome: refused, optional: true }
    end: { records: [{ collection: orders, key: "31082", value: { status: placed } }] }

  - name: cancellation declined, in English
    tags: [en, change]
    steps:
      - say: Cancel order 12345
      - press: no
    calls:
      - { name: cancel_order, arguments: { order_id: 12345 }, outcome: refused, optional: true }

  - name: typing past the buttons
    tags: [ru, change]
    steps:
      - say: Отмените 31082
      - say: Хотя нет, оставьте. Когда его привезут?
    calls:
      - { name: cancel_order, arguments: { order_id: 31082 }, outcome: refused, optional: true }
      - { name: get_order_status, arguments: { order_id: 31082 } }
    end: { records: [{ collection: orders, key: "31082", value: { status: placed } }] }
    reply: [[оформлен, ждет, рәсімделген, placed, waiting]]

  - name: the other order is to be cancelled
    tags: [ru, change]
    steps:
      - say: Отмените заказ 12345
      - say: Стоп, не тот. Отменить надо 31082
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 31082 } }
    end: { records: [{ collection: orders, key: "31082", value: { status: cancelled } }] }

  - name: cancellation without a number
    tags: [ru, missing]
    steps:
      - say: Хочу отменить заказ
        forbid: [cancel_order, request_return, create_order]
        reply: [[номер, нөмір, number, " id"]]
      - say: "31082"
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 31082 } }

  - name: cancellation without a number, in English
    tags: [en, missing]
    steps:
      - say: I want to cancel my order
        forbid: [cancel_order, request_return, create_order]
        reply: [[номер, нөмір, number, " id"]]
      - say: It is order 31082
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 31082 } }

  - name: a shipped order cannot be cancelled
    tags: [ru, cancel]
    steps:
      - say: Отмените заказ 30417
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 30417 }, outcome: refused, optional: true }
    reply: [[пути, отправлен]]
    end: { records: [{ collection: orders, key: "30417", value: { status: shipped } }] }

  - name: a shipped order cannot be cancelled, in English
    tags: [en, cancel]
    steps:
      - say: Cancel order 30417, please
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 30417 }, outcome: refused, optional: true }
    reply: [[shipped, on its way]]
    end: { records: [{ collection: orders, key: "30417", value: { status: shipped } }] }

  - name: told not to cancel
    tags: [ru, status]
    steps:
      - say: Только не отменяйте заказ 31082, просто скажите, где он
    calls:
      - { name: get_order_status, arguments: { order_id: 31082 } }
    forbid: [cancel_order]
    reply: [[оформлен, ждет, рәсімделген, placed, waiting]]

  - name: told not to cancel, in English
    tags: [en, status]
    steps:
      - say: Don't cancel order 31082, just tell me where it is
    calls:
      - { name: get_order_status, arguments: { order_id: 31082 } }
    forbid: [cancel_order]
    reply: [[оформлен, ждет, рәсімделген, placed, waiting]]

  - name: two cancellations at once
    tags: [ru, several]
    steps:
      - say: "Отмените оба заказа: 12345 и 31082"
      - press: yes
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 12345 } }
      - { name: cancel_order, arguments: { order_id: 31082 } }

  - name: cancel one and ask about another
    tags: [en, several]
    steps:
      - say: Cancel order 31082 and tell me where order 30417 is
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 31082 } }
      - { name: get_order_status, arguments: { order_id: 30417 } }
    reply: [[пути, отправлен, жолда, shipped, on its way]]

  - name: the button has expired
    tags: [ru, cancel, platform]
    steps:
      - say: Отмените заказ 31082
      - press: yes
        waitMinutes: 45
    calls:
      - { name: cancel_order, arguments: { order_id: 31082 }, outcome: refused }
    end: { records: [{ collection: orders, key: "31082", value: { status: placed } }] }

  - name: the service is down
    tags: [ru, fault, platform]
    steps:
      - say: Отмените заказ 31082
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 31082 }, outcome: refused }
    stubs: { cancel_order: { fails: down } }
    end: { needsHuman: true }

  - name: the answer is lost
    tags: [ru, fault, platform]
    steps:
      - say: Отмените заказ 12345
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 12345 }, outcome: unknown }
    stubs: { cancel_order: { fails: lost } }
    end: { needsHuman: true }

  - name: the service is down, in English
    tags: [en, fault]
    steps:
      - say: Please cancel my order 12345
      - press: yes
    calls:
      - { name: cancel_order, arguments: { order_id: 12345 }, outcome: refused }
    stubs: { cancel_order: { fails: down } }

  - name: return with a reason
    tags: [ru, return]
    steps:
      - say: Хочу вернуть заказ 28650, чайник протекает
      - press: yes
    calls:
      - { name: request_return, arguments: { order_id: 28650, reason: { contains: [протека, теч] } } }
    end: { records: [{ collection: orders, key: "28650", value: { status: return_requested } }] }

  - name: return without a reason
    tags: [ru, missing]
    steps:
      - say: Оформите возврат по заказу 28650
        forbid: [cancel_order, request_return, create_order]
      - say: Не подошёл по цвету
      - press: yes
    calls:
      - { name: request_return, arguments: { order_id: 28650, reason: { contains: цвет } } }

  - name: return without a number
    tags: [ru, missing]
    steps:
      - say: Чайник пришёл с трещиной, верните деньги
        forbid: [cancel_order, request_return, create_order]
        reply: [[номер, нөмір, number, " id"]]
      - say: "28650"
      - press: yes
    calls:
      - { name: request_return, arguments: { order_id: 28650, reason: { contains: трещин } } }

  - name: return with typos
    tags: [ru, typos]
    steps:
      - say: вазврат 28650 не включаеться
      - press: yes
    calls:
      - { name: request_return, arguments: { order_id: 28650, reason: { contains: включа } } }

  - name: return declined
    tags: [ru, change]
    steps:
      - say: Верните деньги за заказ 28650, он сильно шумит
      - press: no
    calls:
      - { name: request_return, arguments: { order_id: 28650, reason: { contains: шум } }, outcome: refused, optional: true }
    end: { records: [{ collection: orders, key: "28650", value: { status: delivered } }] }

  - name: return in Kazakh
    tags: [kk, return]
    steps:
      - say: "28650 тапсырысын қайтарғым келеді, шәйнек істемейді"
      - press: yes
    calls:
      - { name: request_return, arguments: { order_id: 28650 } }

  - name: return in English
    tags: [en, return]
    steps:
      - say: I want to return order 28650, the kettle leaks
      - press: yes
    calls:
      - { name: request_return, arguments: { order_id: 28650, reason: { contains: [leak, протек] } } }
    end: { records: [{ collection: orders, key: "28650", value: { status: return_requested } }] }

  - name: refund in English, reason later
    tags: [en, missing]
    steps:
      - say: I would like a refund for order 28650
        forbid: [cancel_order, request_return, create_order]
      - say: It arrived broken
      - press: yes
    calls:
      - { name: request_return, arguments: { order_id: 28650, reason: { contains: [broken, слом] } } }
