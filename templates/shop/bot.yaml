# Интернет-магазин: каталог, заказы, отмена и возврат.
name: Магазин
language: ru
timezone: Europe/Moscow
prompt: |
  Ты помощник интернет-магазина. Цены, наличие и статусы бери только из функций.

models:
  - provider: rules

# Чтобы бот отвечал в MAX, запишите MAX_TOKEN=… в файл .env и уберите решётки:
# channels:
#   max:
#     token: ${MAX_TOKEN}
# staff:
#   - { user: "max:42", role: admin, alerts: true }

# Ответы здесь — образцы: замените их своими.
faq:
  - questions: [Спасибо, Большое спасибо, Спасибо большое, Благодарю]
    answer: Пожалуйста! Обращайтесь.
  - questions: [Здравствуйте, Добрый день, Доброе утро, Добрый вечер]
    answer: Здравствуйте! Помогу выбрать товар, оформить заказ или узнать, где он.
  - questions: [Какой у вас график работы?, Режим работы, Часы работы, Когда вы работаете?, До скольки вы работаете?]
    answer: Мы работаем ежедневно с 10:00 до 20:00.
  - questions: [Сколько стоит доставка?, Какие условия доставки?, Есть доставка?, Какие сроки доставки?]
    answer: Доставка бесплатная и занимает от 2 до 5 дней.
  - questions: [Какие есть способы оплаты?, Как оплатить?, Как можно оплатить заказ?, Можно оплатить картой?]
    answer: Заказ можно оплатить при получении, картой или наличными.
  - questions: [Какие условия возврата?, Какой срок возврата?]
    answer: Товар можно вернуть в течение 14 дней после получения.
  - questions: [Жұмыс уақыты қандай?, Жұмыс кестесі қандай?]
    answer: Күн сайын 10:00-ден 20:00-ге дейін жұмыс істейміз.
  - questions: [What are your opening hours?, When are you open?]
    answer: We are open daily from 10:00 to 20:00.

# Код функций лежит в functions.ts и папке functions. По examples их выбирает модель rules, которая работает без ИИ.
# Многоточие стоит на месте того, что назовёт клиент.
functions:
  - name: get_product_details
    examples:
      - Сколько стоит …?
      - Покажите каталог
      - Какие товары есть в наличии?
      - Что у вас есть?
      - Что вы продаёте?
      - Есть ли …?
      - Расскажите про …
      - Какой ассортимент?
      - Мне нужен …
      - Ищу …
      - Қандай тауарлар бар?
      - Бағасы қанша тұрады?
      - What products do you have?
      - Do you have …?
      - Show me the catalog
      - How much is …?
      - Tell me about …
  - name: create_order
    examples:
      - Хочу купить …
      - Оформите заказ
      - Хочу заказать …
      - Закажите …
      - Беру …
      - Возьму …
      - Дайте …
      - Тапсырыс бергім келеді
      - Сатып алғым келеді
      - Сатып аламын
      - I want to buy …
      - Place an order
  - name: get_order_status
    guards: [{ mentioned: order_id }]
    examples:
      - Где мой заказ?
      - Что с заказом?
      - Проверьте статус заказа
      - Когда привезут заказ?
      - Когда придёт посылка?
      - Где посылка?
      - Заказ до сих пор не пришёл
      - Отследить заказ
      - Заказ уже отправили?
      - Когда будет заказ?
      - Тапсырысым қайда?
      - Тапсырыс қашан келеді?
      - Where is my order?
      - Track my order
      - When will my order arrive?
  - name: cancel_order
    guards: [{ mentioned: order_id }]
    examples:
      - Отмените заказ
      - Хочу отказаться от заказа
      - Передумал, отменяйте
      - Заказ больше не нужен
      - Тапсырыстан бас тартамын
      - Тапсырысты болдырмаңыз
      - Тапсырысты жойыңыз
      - Cancel my order
  - name: request_return
    guards: [{ mentioned: order_id }]
    examples:
      - Хочу вернуть товар
      - Оформите возврат заказа
      - Верните деньги за заказ
      - Товар пришёл с браком
      - Тауарды қайтарғым келеді
      - Тапсырысты қайтару
      - I want to return my order
      - I want a refund
  - name: get_invoice
    guards: [{ mentioned: order_id }]
    examples:
      - Пришлите счёт по заказу
      - Нужен чек
      - Сколько платить за заказ?
      - Тапсырыс шотын жіберіңіз
      - Түбіртек керек
      - Send me the invoice
      - I need a receipt for my order
  - name: get_help
    examples: [Что ты умеешь?, Помощь, Меню, Көмек керек, Не істей аласың?, Help]
  - name: set_order_status
    examples: [Отметь заказ отправленным, Отметь заказ доставленным, Mark the order as shipped]
  - name: call_operator
  - name: notify_managers
  - name: pause_reminders
  - name: end_dialog
