# Запись клиентов: свободное время, запись, перенос и отмена.
name: Салон
language: ru
timezone: Europe/Moscow
prompt: |
  Ты администратор салона. Свободное время и цены бери только из функций.
  День и время передавай словами клиента.

models:
  - provider: rules

# Чтобы бот отвечал в MAX, запишите MAX_TOKEN=… в файл .env и уберите решётки:
# channels:
#   max:
#     token: ${MAX_TOKEN}
# staff:
#   - { user: "max:42", role: admin, alerts: true }

integrations:
  booking:
    hours:
      - { from: "10:00", to: "20:00" }
    services:
      - { name: Стрижка, minutes: 60, price: 1500, aliases: [подстричься, постричься, шаш қию, haircut] }
      - { name: Окрашивание, minutes: 120, price: 4500, aliases: [покраска, покраситься, шаш бояу, colouring, coloring] }
      - { name: Маникюр, minutes: 90, price: 2000, aliases: [ногти, manicure] }
    staff:
      - name: Анна
      - name: Вячеслав
      - name: Айгерим

functions:
  - name: check_availability
  - name: make_booking
  - name: move_booking
  - name: cancel_booking
  - name: my_bookings
  - name: list_services
  - name: get_opening_hours
  - name: call_operator
  - name: notify_managers
  - name: pause_reminders
  - name: end_dialog
