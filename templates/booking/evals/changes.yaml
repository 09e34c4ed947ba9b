# The client has a haircut with Анна on Thursday at 15:00, and asks about it, moves it or cancels it.
# The dialogs and their expectations are model-labelled. The clock stands on a Monday.
now: 2027-01-11 10:00
records:
  - collection: bookings
    key: 2027-01-14 15:00 mine
    owner: test:client
    value:
      { id: mine, mark: mine, status: booked, place: 0, madeAt: "2027-01-08T09:00:00Z",
        date: 2027-01-14, time: "15:00", minutes: 60, with: Анна, service: Стрижка, price: 1500 }
  - collection: bookings
    key: 2027-01-15 12:00 other
    owner: max:900
    value:
      { id: other, mark: other, status: booked, place: 0, madeAt: "2027-01-08T09:00:00Z",
        date: 2027-01-15, time: "12:00", minutes: 120, with: Анна, service: Окрашивание, price: 4500, name: Соседова, phone: "+79000000077" }

dialogs:
  - name: when is my booking
    tags: [ru, mine]
    steps:
      - say: Напомните, когда я записана?
    calls:
      - { name: my_bookings }
    reply: [["15:00", "3:00", "3 pm", "3pm"]]
    forbid: [make_booking, move_booking, cancel_booking]

  - name: my booking with typos
    tags: [ru, typos]
    steps:
      - say: на кагда у меня запись
    calls:
      - { name: my_bookings }
    reply: [["15:00", "3:00", "3 pm", "3pm"]]
    forbid: [make_booking, move_booking, cancel_booking]

  - name: my booking in Kazakh
    tags: [kk, mine]
    steps:
      - say: Мен қай күнге жазылғанмын?
    calls:
      - { name: my_bookings }
    reply: [["15:00", "3:00", "3 pm", "3pm"]]
    forbid: [make_booking, move_booking, cancel_booking]

  - name: my booking in English
    tags: [en, mine]
    steps:
      - say: When is my appointment?
    calls:
      - { name: my_bookings }
    reply: [["15:00", "3:00", "3 pm", "3pm"]]
    forbid: [make_booking, move_booking, cancel_booking]

  - name: told not to cancel
    tags: [ru, mine]
    steps:
      - say: Отменять не надо, просто напомните время моей записи
    calls:
      - { name: my_bookings }
    end: { records: [{ collection: bookings, key: "2027-01-14 15:00 mine", value: { status: booked } }] }

  - name: a move
    tags: [ru, move]
    steps:
      - say: Перенесите мою запись на субботу на 12:00
      - press: yes
    calls:
      - { name: move_booking, arguments: { date: "2027-01-16", time: "12:00" } }

  - name: a move that names both days
    tags: [ru, move]
    steps:
      - say: Можно перенести с четверга на среду в 17:00?
      - press: yes
    calls:
      - { name: move_booking, arguments: { date: "2027-01-13", time: "17:00" } }

  - name: an hour later
    tags: [ru, move]
    steps:
      - say: Не успеваю в четверг к 15:00, сдвиньте на 16:00
      - press: yes
    calls:
      - { name: move_booking, arguments: { date: "2027-01-14", time: "16:00" } }

  - name: a move to another person
    tags: [ru, move]
    steps:
      - say: Перенесите запись на завтра на 11:00 к Вячеславу
      - press: yes
    calls:
      - { name: move_booking, arguments: { date: "2027-01-12", time: "11:00", with: Вячеслав } }

  - name: a move with typos
    tags: [ru, typos]
    steps:
      - say: пиренесите запись на завтра на 18:00
      - press: yes
    calls:
      - { name: move_booking, arguments: { date: "2027-01-12", time: "18:00" } }

  - name: a move in Kazakh
    tags: [kk, move]
    steps:
      - say: Жазылуымды ертең сағат 12:00-ге ауыстырыңызшы
      - press: yes
    calls:
      - { name: move_booking, arguments: { date: "2027-01-12", time: "12:00" } }

  - name: a move in English
    tags: [en, move]
    steps:
      - say: Please move my appointment to Saturday at 2pm
      - press: yes
    calls:
      - { name: move_booking, arguments: { date: "2027-01-16", time: "14:00" } }

  - name: rescheduling in English
    tags: [en, move]
    steps:
      - say: Can we reschedule to January 19 at 10am?
      - press: yes
    calls:
      - { name: move_booking, arguments: { date: "2027-01-19", time: "10:00" } }

  - name: a move with no new time
    tags: [ru, missing]
    steps:
      - say: Мне нужно перенести запись
        forbid: [make_booking, move_booking, cancel_booking]
      - say: На среду на 13:00
      - press: yes
    calls:
      - { name: move_booking, arguments: { date: "2027-01-13", time: "13:00" } }

  - name: a move with no new time, in English
    tags: [en, missing]
    steps:
      - say: I need to reschedule
        forbid: [make_booking, move_booking, cancel_booking]
      - say: Tomorrow at 5pm
      - press: yes
    calls:
      - { name: move_booking, arguments: { date: "2027-01-12", time: "17:00" } }

  - name: a move to a taken time keeps the booking
    tags: [ru, taken]
    steps:
      - say: Перенесите мою запись на пятницу на 12:00, мастер та же, Анна
    forbid: [make_booking, move_booking, cancel_booking]
    end: { records: [{ collection: bookings, key: "2027-01-14 15:00 mine", value: { status: booked } }] }

  - name: a move declined
    tags: [ru, change]
    steps:
      - say: Перенесите запись на завтра на 10:00
      - press: no
    calls:
      - { name: move_booking, arguments: { date: "2027-01-12", time: "10:00" }, outcome: refused, optional: true }
    end: { records: [{ collection: bookings, key: "2027-01-14 15:00 mine", value: { status: booked } }] }

  - name: a cancellation
    tags: [ru, cancel]
    steps:
      - say: Отмените мою запись
      - press: yes
    calls:
      - { name: cancel_booking, arguments: { date: "2027-01-14" } }

  - name: a cancellation in other words
    tags: [ru, cancel]
    steps:
      - say: Заболела, в четверг не приду
      - press: yes
    calls:
      - { name: cancel_booking, arguments: { date: "2027-01-14" } }

  - name: a cancellation with typos
    tags: [ru, typos]
    steps:
      - say: атмените запесь на четверг
      - press: yes
    calls:
      - { name: cancel_booking, arguments: { date: "2027-01-14" } }

  - name: a cancellation in Kazakh
    tags: [kk, cancel]
    steps:
      - say: Келе алмаймын, жазылуымды жойыңызшы
      - press: yes
    calls:
      - { name: cancel_booking, arguments: { date: "2027-01-14" } }

  - name: a cancellation in English
    tags: [en, cancel]
    steps:
      - say: Cancel my appointment, please
      - press: yes
    calls:
      - { name: cancel_booking, arguments: { date: "2027-01-14" } }

  - name: not coming, in English
    tags: [en, cancel]
    steps:
      - say: I can't make it on Thursday, please take me off the list
      - press: yes
    calls:
      - { name: cancel_booking, arguments: { date: "2027-01-14" } }

  - name: a cancellation declined
    tags: [ru, change]
    steps:
      - say: Отмените запись
      - press: no
    calls:
      - { name: cancel_booking, arguments: { date: "2027-01-14" }, outcome: refused, optional: true }
    end: { records: [{ collection: bookings, key: "2027-01-14 15:00 mine", value: { status: booked } }] }

  - name: a cancellation declined, in English
    tags: [en, change]
    steps:
      - say: Cancel my booking
      - press: no
    calls:
      - { name: cancel_booking, arguments: { date: "2027-01-14" }, outcome: refused, optional: true }
    end: { records: [{ collection: bookings, key: "2027-01-14 15:00 mine", value: { status: booked } }] }

  - name: a move instead of a cancellation
    tags: [ru, change]
    steps:
      - say: Отмените мою запись
      - say: Хотя нет, лучше перенесите на субботу на 15:00
      - press: yes
    calls:
      - { name: cancel_booking, arguments: { date: "2027-01-14" }, outcome: refused, optional: true }
      - { name: move_booking, arguments: { date: "2027-01-16", time: "15:00" } }

  - name: the button has expired
    tags: [ru, cancel, platform]
    steps:
      - say: Отмените мою запись
      - press: yes
        waitMinutes: 45
    calls:
      - { name: cancel_booking, arguments: { date: "2027-01-14" }, outcome: refused }
    end: { records: [{ collection: bookings, key: "2027-01-14 15:00 mine", value: { status: booked } }] }

  - name: cancel one and book another
    tags: [ru, several]
    steps:
      - say: Стрижку отмените, а на маникюр запишите завтра в 12:00
      - press: yes
      - press: yes
    calls:
      - { name: cancel_booking, arguments: { date: "2027-01-14" } }
      - { name: make_booking, arguments: { date: "2027-01-12", time: "12:00", service: Маникюр } }

  - name: my booking and free times at once
    tags: [en, several]
    steps:
      - say: When is my appointment, and what is free on Saturday?
    calls:
      - { name: my_bookings }
      - { name: check_availability }
    forbid: [make_booking, move_booking, cancel_booking]

  - name: which of two bookings
    tags: [ru, missing]
    steps:
      - say: Запишите на маникюр в субботу в 11:00
      - press: yes
      - say: Отмените мою запись
        forbid: [cancel_booking]
      - say: Ту, что в субботу
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-16", time: "11:00", service: Маникюр } }
      - { name: cancel_booking, arguments: { date: "2027-01-16" } }
    end: { records: [{ collection: bookings, key: "2027-01-14 15:00 mine", value: { status: booked } }] }
