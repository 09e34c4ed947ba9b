# Служебный бот: выкладка, доступы и отчёт. Посторонним он ничего из этого не предлагает.
name: Дежурный
language: ru
timezone: Europe/Moscow
prompt: |
  Ты служебный помощник команды разработки. Перед выкладкой и выдачей доступа нужен одноразовый код:
  вызови request_code, спроси код и проверь его через verify_code.

models:
  - provider: rules

# Чтобы бот отвечал в MAX, запишите MAX_TOKEN=… в файл .env, уберите решётки и впишите своих сотрудников:
# channels:
#   max:
#     token: ${MAX_TOKEN}
# staff:
#   - { user: "max:42", role: admin, alerts: true }
#   - { user: "max:43", role: developer }
#   - { user: "max:44", role: manager }

faq:
  - questions: [Как получить доступ к боту?, Почему бот ничего не делает?, Кто может пользоваться ботом?]
    answer: Я выполняю команды только сотрудников. Чтобы попробовать в терминале, запустите sdelano chat --role admin.

# Код функций лежит в папке functions. По examples их выбирает модель rules, которая работает без ИИ.
functions:
  - name: deploy
    roles: [admin, developer]
    guards:
      - { called: request_code, withinMinutes: 5 }
      - { called: verify_code, withinMinutes: 5 }
    examples:
      - Выложи версию … на …
      - Задеплой …
      - Выкати релиз …
      - Разверни сервис …
      - … нұсқасын шығар
      - Deploy version … to …
  - name: grant_access
    roles: [admin]
    guards:
      - { called: request_code, withinMinutes: 5 }
      - { called: verify_code, withinMinutes: 5 }
    examples:
      - Выдай доступ … к …
      - Дай доступ …
      - Открой доступ …
      - … қолжетімділік бер
      - Grant … access to …
  - name: report
    roles: [admin, developer, manager]
    examples: [Покажи отчёт, Отчёт за неделю, Что выкладывали?, Кому выдавали доступы?, Есепті көрсет, Show the report]
  - name: request_code
    roles: [admin, developer]
    guards: [{ perDay: 20 }]
    examples: [Пришли новый код, Запроси одноразовый код, Жаңа код жібер, Send me a new code]
  - name: verify_code
    roles: [admin, developer]
    examples: [Мой код …, Вот код …, Менің кодым …, My code is …]
  - name: call_operator
