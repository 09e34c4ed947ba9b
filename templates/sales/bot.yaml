# Продажи: отвечает по базе знаний и собирает заявки.
name: Отдел продаж
language: ru
timezone: Europe/Moscow
prompt: |
  Ты консультант компании, которая делает мебель на заказ. Цены, сроки и условия бери только из search_kb.
  Если ответа там нет, скажи об этом и предложи оставить заявку. Для заявки узнай имя, телефон и что нужно клиенту.

models:
  - provider: rules

# Чтобы бот отвечал в MAX, запишите MAX_TOKEN=… в файл .env и уберите решётки:
# channels:
#   max:
#     token: ${MAX_TOKEN}
# staff:
#   - { user: "max:42", role: admin, alerts: true }

integrations:
  knowledge:
    paths: [knowledge]
  crm:
    store: { type: builtin }
    # store: { type: bitrix24, secretUrl: "${BITRIX24_WEBHOOK}" }
    # store: { type: amocrm, baseUrl: "https://example.amocrm.ru", token: "${AMOCRM_TOKEN}" }
    statuses: [В работе, Отказ]

functions:
  - name: search_kb
  - name: create_lead
    guards: [{ mentioned: phone }, { perDay: 5 }]
  - name: add_note
  - name: update_status
  - name: call_operator
  - name: notify_managers
  - name: pause_reminders
  - name: end_dialog
