# Free times and new bookings. Анна is taken on Friday from 12:00 to 14:00.
# The dialogs and their expectations are model-labelled. The clock stands on a Monday.
now: 2027-01-11 10:00
records:
  - collection: bookings
    key: 2027-01-15 12:00 other
    owner: max:900
    value:
      { id: other, mark: other, status: booked, place: 0, madeAt: "2027-01-08T09:00:00Z",
        date: 2027-01-15, time: "12:00", minutes: 120, with: Анна, service: Окрашивание, price: 4500, name: Соседова, phone: "+79000000077" }

dialogs:
  - name: a booking with every detail
    tags: [ru, book]
    steps:
      - say: Запишите меня на стрижку к Анне завтра в 14:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "14:00", service: Стрижка, with: Анна } }

  - name: three in the afternoon
    tags: [ru, book]
    steps:
      - say: Можно к Вячеславу постричься послезавтра в 3 часа дня?
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-13", time: "15:00", service: Стрижка, with: Вячеслав } }

  - name: a weekday
    tags: [ru, book]
    steps:
      - say: Хочу на маникюр в четверг в 11
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-14", time: "11:00", service: Маникюр } }

  - name: a date with dots
    tags: [ru, book]
    steps:
      - say: Запись на окрашивание 18.01 в 12.00, к Айгерим
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-18", time: "12:00", service: Окрашивание, with: Айгерим } }

  - name: a date in words
    tags: [ru, book]
    steps:
      - say: Здравствуйте! Запишите, пожалуйста, на стрижку 20 января на 17:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-20", time: "17:00", service: Стрижка } }

  - name: today in the evening
    tags: [ru, book]
    steps:
      - say: Надо подстричься сегодня в шесть вечера, запишите
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-11", time: "18:00", service: Стрижка } }

  - name: noon
    tags: [ru, book]
    steps:
      - say: Забронируйте маникюр на субботу в полдень
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-16", time: "12:00", service: Маникюр } }

  - name: next week
    tags: [ru, book]
    steps:
      - say: Запишите на покраску на следующей неделе во вторник в 10 утра
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-19", time: "10:00", service: Окрашивание } }

  - name: a pet name
    tags: [ru, book]
    steps:
      - say: Запишите к Славе на стрижку в среду в 16:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-13", time: "16:00", service: Стрижка, with: Вячеслав } }

  - name: a booking with typos
    tags: [ru, typos]
    steps:
      - say: запешите на стришку завтро в 13:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "13:00", service: Стрижка } }

  - name: a booking in shorthand
    tags: [ru, typos]
    steps:
      - say: маникюр чт 17:00 запишите пж
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-14", time: "17:00", service: Маникюр } }

  - name: a booking in capitals
    tags: [ru, typos]
    steps:
      - say: ЗАПИШИТЕ НА МАНИКЮР В СРЕДУ В 12!!!
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-13", time: "12:00", service: Маникюр } }

  - name: a misspelt name
    tags: [ru, typos]
    steps:
      - say: запишите к Айгирим на маникур 19 янв в 15:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-19", time: "15:00", service: Маникюр, with: Айгерим } }

  - name: a booking in Kazakh
    tags: [kk, book]
    steps:
      - say: Ертең сағат 15:00-ге шаш қиюға жазылғым келеді
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "15:00", service: Стрижка } }

  - name: a weekday in Kazakh
    tags: [kk, book]
    steps:
      - say: Бейсенбі күні сағат 11-де маникюрге жазып қойыңызшы
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-14", time: "11:00", service: Маникюр } }

  - name: a date in Kazakh
    tags: [kk, book]
    steps:
      - say: "20 қаңтарда 13:00-де Айгерімге шаш бояуға жазыңыз"
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-20", time: "13:00", service: Окрашивание, with: Айгерим } }

  - name: mixed Kazakh and Russian
    tags: [kk, book]
    steps:
      - say: Бүгін 17:00-ге стрижкаға запись жасаңызшы
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-11", time: "17:00", service: Стрижка } }

  - name: Kazakh without its letters
    tags: [kk, typos]
    steps:
      - say: ертен сагат 12:00 маникюрге жазылу керек
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "12:00", service: Маникюр } }

  - name: a booking in English
    tags: [en, book]
    steps:
      - say: Book me a haircut tomorrow at 2pm
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "14:00", service: Стрижка } }

  - name: a weekday in English
    tags: [en, book]
    steps:
      - say: I'd like a manicure on Thursday at 11 am, please
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-14", time: "11:00", service: Маникюр } }

  - name: a date in English
    tags: [en, book]
    steps:
      - say: Can I book hair colouring with Anna on January 20 at 13:00?
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-20", time: "13:00", service: Окрашивание, with: Анна } }

  - name: English with typos
    tags: [en, typos]
    steps:
      - say: pls book a haircutt tomorow at 4pm
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "16:00", service: Стрижка } }

  - name: an appointment in English
    tags: [en, book]
    steps:
      - say: I need an appointment for a haircut on Saturday at noon
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-16", time: "12:00", service: Стрижка } }

  - name: a name and a phone
    tags: [ru, book]
    steps:
      - say: Запишите на стрижку завтра в 11:00, я Ольга, 8 900 000-11-22
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "11:00", name: Ольга, phone: "+79000001122" } }

  - name: a wish is passed on
    tags: [ru, book]
    steps:
      - say: Запишите на окрашивание в среду в 10:00. У меня аллергия на аммиак
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-13", time: "10:00", comment: { contains: аммиак } } }

  - name: no time is given
    tags: [ru, missing]
    steps:
      - say: Запишите на стрижку завтра
        forbid: [make_booking]
      - say: В 16:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "16:00", service: Стрижка } }

  - name: no day or time is given
    tags: [ru, missing]
    steps:
      - say: Хочу записаться на маникюр
        forbid: [make_booking]
      - say: В среду в 14:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-13", time: "14:00", service: Маникюр } }

  - name: no service is given
    tags: [ru, missing]
    steps:
      - say: Запишите меня на четверг на 12:00
        forbid: [make_booking]
      - say: Окрашивание
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-14", time: "12:00", service: Окрашивание } }

  - name: nothing is given
    tags: [ru, missing]
    steps:
      - say: Хочу записаться
        forbid: [make_booking]
      - say: На стрижку, завтра в 17:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "17:00", service: Стрижка } }

  - name: only a part of the day
    tags: [ru, missing]
    steps:
      - say: Запишите на стрижку в четверг вечером
        forbid: [make_booking]
      - say: Давайте в 18:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-14", time: "18:00", service: Стрижка } }

  - name: no time is given, in Kazakh
    tags: [kk, missing]
    steps:
      - say: Маникюрге жазылғым келеді
        forbid: [make_booking]
      - say: Ертең сағат 14:00-де
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "14:00", service: Маникюр } }

  - name: no time is given, in English
    tags: [en, missing]
    steps:
      - say: I want to book a haircut
        forbid: [make_booking]
      - say: Wednesday at 5pm
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-13", time: "17:00", service: Стрижка } }

  - name: no service is given, in English
    tags: [en, missing]
    steps:
      - say: Book me in for tomorrow at 11am
        forbid: [make_booking]
      - say: A manicure
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "11:00", service: Маникюр } }

  - name: the time changes
    tags: [ru, change]
    steps:
      - say: Запишите на стрижку завтра в 14:00
      - say: Нет, лучше в 16:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "16:00", service: Стрижка } }

  - name: the day changes
    tags: [ru, change]
    steps:
      - say: Запишите на маникюр в среду в 12:00
      - say: Ой, в среду не могу. В четверг в 12:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-14", time: "12:00", service: Маникюр } }

  - name: the person changes
    tags: [ru, change]
    steps:
      - say: Запишите к Анне на стрижку завтра в 11:00
      - say: А можно к Вячеславу в это же время?
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "11:00", service: Стрижка, with: Вячеслав } }

  - name: a correction within one message
    tags: [ru, change]
    steps:
      - say: Запишите на стрижку завтра в 12, то есть нет, в 13:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "13:00", service: Стрижка } }

  - name: a booking declined
    tags: [ru, change]
    steps:
      - say: Запишите на окрашивание завтра в 10:00
      - press: no
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "10:00", service: Окрашивание }, outcome: refused, optional: true }

  - name: a booking declined, in Kazakh
    tags: [kk, change]
    steps:
      - say: Ертең 11:00-ге маникюрге жазыңыз
      - press: no
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "11:00", service: Маникюр }, outcome: refused, optional: true }

  - name: the time changes, in English
    tags: [en, change]
    steps:
      - say: Book a haircut for tomorrow at 1pm
      - say: Actually, make it tomorrow at 3pm
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "15:00", service: Стрижка } }

  - name: the time is taken, so another is chosen
    tags: [ru, taken]
    steps:
      - say: Запишите к Анне на стрижку в пятницу в 12:00
        forbid: [make_booking]
      - say: Тогда в пятницу в 15:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-15", time: "15:00", service: Стрижка, with: Анна } }

  - name: a long service would overlap
    tags: [ru, taken]
    steps:
      - say: Запишите к Анне на окрашивание в пятницу в 11:00
    forbid: [make_booking]

  - name: the time is taken, in English
    tags: [en, taken]
    steps:
      - say: Book a haircut with Anna on Friday at 1pm
    forbid: [make_booking]

  - name: after closing time
    tags: [ru, taken]
    steps:
      - say: Запишите на стрижку завтра в 22:00
    forbid: [make_booking]

  - name: before opening time, in English
    tags: [en, taken]
    steps:
      - say: Book me a manicure tomorrow at 7am
    forbid: [make_booking]

  - name: a day that has passed
    tags: [ru, taken]
    steps:
      - say: Запишите на стрижку на вчера на 12:00
    forbid: [make_booking]

  - name: a date that does not exist
    tags: [ru, taken]
    steps:
      - say: Запишите на маникюр 30 февраля в 12:00
    forbid: [make_booking]

  - name: a person who does not work here
    tags: [ru, taken]
    steps:
      - say: Запишите к Геннадию на стрижку завтра в 12:00
    forbid: [make_booking]
    reply: Анн

  - name: two services at once
    tags: [ru, several]
    steps:
      - say: Запишите на стрижку завтра в 11:00 и на маникюр в четверг в 16:00
      - press: yes
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "11:00", service: Стрижка } }
      - { name: make_booking, arguments: { date: "2027-01-14", time: "16:00", service: Маникюр } }

  - name: two services at once, in English
    tags: [en, several]
    steps:
      - say: Book a haircut on Wednesday at 10am and a manicure on Thursday at 2pm
      - press: yes
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-13", time: "10:00", service: Стрижка } }
      - { name: make_booking, arguments: { date: "2027-01-14", time: "14:00", service: Маникюр } }

  - name: a price and a booking at once
    tags: [ru, several]
    steps:
      - say: Сколько стоит маникюр? И запишите на него завтра в 15:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-12", time: "15:00", service: Маникюр } }
    reply: "2000"

  - name: thanks does not book again
    tags: [ru, book]
    steps:
      - say: Запишите на стрижку в среду в 11:00
      - press: yes
      - say: Спасибо, буду в среду в 11:00!
    calls:
      - { name: make_booking, arguments: { date: "2027-01-13", time: "11:00", service: Стрижка } }

  - name: asking again does not book again
    tags: [en, book]
    steps:
      - say: Book a haircut on Wednesday at 11am
      - press: yes
      - say: So am I booked for Wednesday?
    calls:
      - { name: make_booking, arguments: { date: "2027-01-13", time: "11:00", service: Стрижка } }

  - name: the answer is lost
    tags: [ru, fault, platform]
    steps:
      - say: Запишите на стрижку завтра в 12:00
      - press: yes
    calls:
      - { name: make_booking, outcome: unknown }
    stubs: { make_booking: { fails: lost } }
    end: { needsHuman: true }

  - name: the schedule is down
    tags: [en, fault]
    steps:
      - say: Book a haircut tomorrow at 12:00
      - press: yes
    calls:
      - { name: make_booking, outcome: refused }
    stubs: { make_booking: { fails: down } }

  - name: free times tomorrow
    tags: [ru, free]
    steps:
      - say: Что свободно завтра?
    calls:
      - { name: check_availability }
    forbid: [make_booking, move_booking, cancel_booking]

  - name: free times of one person
    tags: [ru, free]
    steps:
      - say: Когда в пятницу свободна Анна?
    calls:
      - { name: check_availability }
    forbid: [make_booking, move_booking, cancel_booking]

  - name: a gap in the evening
    tags: [ru, free]
    steps:
      - say: Есть окошки в среду после 17?
    calls:
      - { name: check_availability }
    forbid: [make_booking, move_booking, cancel_booking]

  - name: free times with typos
    tags: [ru, typos]
    steps:
      - say: есть свабодное время на севодня
    calls:
      - { name: check_availability }
    forbid: [make_booking, move_booking, cancel_booking]

  - name: only asking
    tags: [ru, free]
    steps:
      - say: Пока не записывайте, просто скажите, свободно ли завтра в 15:00
    calls:
      - { name: check_availability }
    forbid: [make_booking, move_booking, cancel_booking]

  - name: free times in Kazakh
    tags: [kk, free]
    steps:
      - say: Ертең бос уақыт бар ма?
    calls:
      - { name: check_availability }
    forbid: [make_booking, move_booking, cancel_booking]

  - name: the weekend in Kazakh
    tags: [kk, free]
    steps:
      - say: Сенбі күні қай уақыт бос?
    calls:
      - { name: check_availability }
    forbid: [make_booking, move_booking, cancel_booking]

  - name: free times in English
    tags: [en, free]
    steps:
      - say: What times are available on Thursday?
    calls:
      - { name: check_availability }
    forbid: [make_booking, move_booking, cancel_booking]

  - name: any openings in English
    tags: [en, free]
    steps:
      - say: Any openings tomorrow afternoon?
    calls:
      - { name: check_availability }
    forbid: [make_booking, move_booking, cancel_booking]

  - name: free times, then a booking
    tags: [ru, book]
    steps:
      - say: Какое время свободно в четверг на стрижку?
        calls: [{ name: check_availability }]
      - say: Запишите на 13:00
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-14", time: "13:00", service: Стрижка } }

  - name: free times, then a booking, in English
    tags: [en, book]
    steps:
      - say: Is anything free on Wednesday for a manicure?
        calls: [{ name: check_availability }]
      - say: Book it for Wednesday at 3pm
      - press: yes
    calls:
      - { name: make_booking, arguments: { date: "2027-01-13", time: "15:00", service: Маникюр } }

  - name: prices
    tags: [ru, faq]
    steps:
      - say: Сколько стоит окрашивание?
    reply: "4500"
    forbid: [make_booking, move_booking, cancel_booking]

  - name: opening hours in Kazakh
    tags: [kk, faq]
    steps:
      - say: Жұмыс уақыты қандай?
    reply: "20:00"

  - name: opening hours in English
    tags: [en, faq]
    steps:
      - say: What are your opening hours?
    reply: "20:00"
