import { expect, test } from "vitest";
import { bookingBot, HAIRCUT, SALON } from "../../support/booking.ts";
import { fakeGoogle, isWrite } from "../../support/fake-google.ts";
import { googleError } from "../../support/fake-google-sheets.ts";

const MARK = /#[\da-f]{12}/;
const GREY = { fill: { red: 0.8, green: 0.8, blue: 0.8 } };
const BANDED = { fill: { red: 0.953, green: 0.953, blue: 0.953 } };
const time = (hour) => ({ text: `${hour}:00:00`, number: hour / 24, format: "TIME" });
const THURSDAY = { text: "чт", number: 46401, format: "DATE" };

async function salonOn(tabs, store = {}, settings = {}) {
  const google = await fakeGoogle({ tabs });
  const salon = await bookingBot({
    services: SALON.services,
    ...settings,
    store: { type: "sheets", ...google.sheet, ...store },
  });
  /** The preview, as "14 Анна 10:00–12:00". */
  const understood = async () =>
    (await salon.connection.preview()).rows
      .filter(([day]) => day)
      .map(([day, name, service, free]) => [day.match(/\d+/)[0], name, service, free].filter(Boolean).join(" "));
  const marked = () =>
    Object.entries(google.tabs).flatMap(([title, { rows }]) =>
      rows.flatMap((cells, row) =>
        cells.flatMap((cell, column) => (MARK.test(cell) ? `${title}!${"ABCDEFGH"[column]}${row + 1}` : [])),
      ),
    );
  return { ...salon, google, understood, marked };
}

const plainDay = [["", "Анна", "Вячеслав"], ["13:00"], ["14:00"], ["15:00"]];

const LAYOUTS = {
  "1: a tab a day under title rows, beside templates and copies": {
    tabs: {
      Шаблон: plainDay,
      "Копия 14.01": plainDay,
      "15.01": { rows: plainDay, hidden: true },
      "чт 14 января": {
        rows: [
          ["Салон «Д'Арт»"],
          [],
          ["Время", "Анна", "Вячеслав\n(барбер)"],
          [time(12), "Ира"],
          [time(13), "", "обед"],
          [time(14), "свободно", " "],
          [time(15), GREY, BANDED],
        ],
        merges: ["A1:C1", "B4:B5"],
      },
    },
    free: ["14 Анна 14:00–15:00", "14 Вячеслав (барбер) 12:00–13:00, 14:00–16:00"],
    cells: ["чт 14 января!C6"],
  },
  "2: a row for each person's service, and times across": {
    tabs: {
      Работники: [
        ["Услуга", "Мастер"],
        ["Стрижка", "Вячеслав"],
      ],
      "14.01.27": [
        ["Услуга", "Мастер", "13:00", "14:00", "15:00"],
        ["Стрижка", "Анна", "х"],
        ["Стрижка", "Вячеслав"],
        ["Окрашивание", "Вячеслав", "Ира"],
      ],
    },
    free: ["14 Анна Стрижка 14:00–16:00", "14 Вячеслав Стрижка 14:00–16:00", "14 Вячеслав Окрашивание 14:00–16:00"],
    cells: ["14.01.27!D3", "14.01.27!D4"],
  },
  "3: dates over their staff columns, merged or written once": {
    tabs: {
      Январь: {
        rows: [
          ["", THURSDAY, "", "15.01"],
          ["", "Анна", "Вячеслав", "Анна", "Вячеслав"],
          ["13.00", "выходной", "", "Ира"],
          ["14.00", "", "", "//"],
          ["15.00"],
        ],
        merges: ["B1:C1", "B3:B5"],
      },
    },
    free: ["14 Анна нет", "14 Вячеслав 13:00–16:00", "15 Анна 15:00–16:00", "15 Вячеслав 13:00–16:00"],
    cells: ["Январь!C4"],
  },
  "4: day blocks, with the staff in another order each day": {
    tabs: {
      Запись: [
        ["Четверг, 14 января"],
        ["", "Вячеслав", "Анна"],
        ["13-00", "Ира"],
        ["14-00"],
        [],
        ["Пятница, 15 января"],
        ["", "Анна", "Вячеслав (выходной)"],
        ["15-00", "Ира"],
        ["16-00"],
        ["16.01"],
        ["10-00"],
        ["11-00"],
      ],
    },
    free: [
      "14 Вячеслав 14:00–15:00",
      "14 Анна 13:00–15:00",
      "15 Анна 16:00–17:00",
      "15 Вячеслав нет",
      "16 Анна 10:00–12:00",
      "16 Вячеслав 10:00–12:00",
    ],
    cells: ["Запись!B4"],
  },
  "5: a tab a person, with the month or week in a title": {
    tabs: {
      Анна: [["Неделя 11.01-17.01"], ["", "Чт", "Пт"], ["с 13 до 14", "Ира"], ["с 14 до 16", "", { formula: '=""' }]],
      Вячеслав: [["Январь 2027"], ["", 14, 15], ["", "Чт", "Пт"], [13, "", "В"], [14, "", "—"]],
      Айгерім: [
        ["Дата", "10:00-11:00", "11:00-12:30"],
        ["14.01", "демалыс"],
        ["15.01", "", "Ира"],
      ],
    },
    free: [
      "14 Анна 14:00–16:00",
      "14 Вячеслав 13:00–15:00",
      "14 Айгерім нет",
      "15 Анна 13:00–14:00",
      "15 Вячеслав нет",
      "15 Айгерім 10:00–11:00",
    ],
    cells: ["Вячеслав!B5"],
  },
  "7: ready-made rows": {
    tabs: {
      Окна: [
        ["Дата", "Время", "Мастер", "Клиент", "Телефон"],
        ["14.01.2027", "13:00", "Вячеслав", "Ира"],
        ["", "14:00", "Вячеслав"],
        ["", "15:00", "Вячеслав"],
        ["15.01.2027", "10:00-11:00", "Анна"],
      ],
    },
    free: ["14 Вячеслав 14:00–17:00", "15 Анна 10:00–11:00"],
    cells: ["Окна!D3"],
  },
  "7: three columns a person": {
    tabs: {
      14.01: {
        rows: [
          ["", "Анна", "", "", "Вячеслав"],
          ["Время", "Клиент", "Телефон", "Оплата", "Клиент", "Телефон", "Оплата"],
          ["13:00", "Ира", "+79001112233", 1500],
          ["14:00", "", "", "", "", "", "нет"],
        ],
        merges: ["B1:D1"],
      },
    },
    free: ["14 Анна 14:00–15:00", "14 Вячеслав 13:00–15:00"],
    cells: ["14.01!E4"],
  },
};

test.each(Object.entries(LAYOUTS))("layout %s", async (_name, { tabs, free, cells }) => {
  const { understood, marked, does } = await salonOn(tabs);
  expect(await understood()).toEqual(free);

  expect((await does("make_booking", HAIRCUT)).success).toBe(true);
  expect(marked()).toEqual(cells);

  await does("cancel_booking");
  expect([marked(), await understood()]).toEqual([[], free]);
});

test("layout 6: a journal takes time by its rows, and gets a typed row in the right columns", async () => {
  const header = ["", "Дата", "Время", "Мастер", "Услуга", "Клиент", "Телефон", "Сумма", "Статус"];
  const rows = [
    ["Журнал записи"],
    header,
    ["", "14.01", "10.00", "Слава", "окрашивание", "Ира"],
    ["", "", "14:00", "Вячеслав", "стрижка", "Пётр", "", "", "отмена"],
    ["", "", "16:00-16:30", "кто-то новый", "", "Олег"],
    ["", "15.01", "выходной", "Анна"],
  ];
  const { understood, does, google } = await salonOn({ Журнал: rows }, { journal: true }, SALON);
  expect((await understood()).slice(2, 6)).toEqual([
    "14 Анна 10:00–16:00, 16:30–18:00",
    "14 Вячеслав 12:00–16:00, 16:30–18:00",
    "15 Анна нет",
    "15 Вячеслав 10:00–18:00",
  ]);

  await does("make_booking", { ...HAIRCUT, name: '=IMPORTXML("a")', phone: "8 900 123 45 67" });

  const client = expect.stringMatching(/^=IMPORTXML\("a"\) #/);
  expect(google.tabs.Журнал.rows.slice(6)).toEqual([
    ["", "14.01.2027", "14:00-15:00", "Вячеслав", "Стрижка", client, "+79001234567", 1500, "Записан"],
  ]);
});

test.each([
  [
    "a row for each",
    [["Дата", "Время", "Занятие", "Клиент"], ...["Ира", "", ""].map((name) => ["14.01", "19:00", "Йога", name])],
  ],
  [
    "a column for each",
    [
      ["Дата", "Время", "Занятие", "Мест", "Место 1", "Место 2", "Место 3", "Место 4"],
      ["14.01", "19:00", "Йога", 3, "Ира"],
    ],
  ],
])("a class with %s place takes as many clients as it has places left", async (_how, rows) => {
  const { client, marked } = await salonOn({ Занятия: rows }, {}, { services: [] });
  const clients = [1, 2, 3, 4].map((id) => client(id));
  await Promise.all(clients.map(({ ask }) => ask("make_booking", { when: "завтра в 7 вечера", service: "йогу" })));

  const outcomes = await Promise.all(clients.map(({ confirm }) => confirm()));

  expect([outcomes.filter(({ success }) => success).length, marked().length]).toEqual([2, 2]);
});

test("a day with no tab is not free, and the next day that has one is offered", async () => {
  const { ask } = await salonOn({ 16.01: plainDay });

  const { error, response } = await ask("make_booking", HAIRCUT);

  expect([error, response.choices[0]]).toEqual(["no_slots", "суббота, 16 января, 13:00"]);
});

test("last year's tab for the same date is not taken for this year's", async () => {
  const { connection } = await salonOn({ "ср 14 января": plainDay });
  await expect(connection.test()).rejects.toThrow("Нет расписания");
});

test("the owner is told of a tab that was not understood, and of a journal read as slots", async () => {
  const journal = [
    ["Дата", "Время", "Клиент"],
    ["14.01", "10:00", "Ира"],
    ["потом", "10:00", "Ира"],
  ];
  const { connection } = await salonOn({ 14.01: plainDay, Заметки: [["купить краску"]], Журнал: journal });

  expect(await connection.test()).toMatch(/Анна, Вячеслав.*«Заметки»: не найдены.*ячейке A3.*Это журнал/);
});

test("a row inserted between the read and the write is not reported as a booking", async () => {
  const { does, google } = await salonOn({ 14.01: plainDay });
  google.fail(isWrite, () => void google.tabs["14.01"].rows.splice(1, 0, ["12:00"]));

  expect((await does("make_booking", HAIRCUT)).outcome).toBe("unknown");
});

test("a booking that the owner drags to another cell is shown and cancelled there", async () => {
  const { does, ask, google, marked } = await salonOn({ 14.01: plainDay });
  await does("make_booking", HAIRCUT);
  const { rows } = google.tabs["14.01"];
  [rows[3][1], rows[2][2]] = [rows[2][2], "Пётр"];

  expect((await ask("my_bookings")).response.bookings).toMatchObject([{ time: "15:00", with: "Анна" }]);
  await does("cancel_booking");
  expect([marked(), rows[2][2]]).toEqual([[], "Пётр"]);
});

test.each([
  [{ key: "{}" }, undefined, "Ключ не читается"],
  [{ tabs: ["Нет такого"] }, undefined, "нет такого листа"],
  [{ spreadsheet: "another-spreadsheet" }, undefined, "Проверьте ссылку"],
  [{}, googleError(400, "This operation is not supported for this document"), "файл Excel"],
  [{}, googleError(403, "Google Sheets API has not been used in project 1"), "Включите этот API"],
])("the connection test names the cause and the fix: %#", async (store, answer, advice) => {
  const { connection, google } = await salonOn({ 14.01: plainDay }, store);
  if (answer) google.fail(({ method }) => method === "GET", answer);

  await expect(connection.test()).rejects.toThrow(advice);
});

test("times and names that the owner jots among the clients are not taken for an axis or for staff", async () => {
  const staff = ["", "Анна", "Вячеслав"];
  const rows = [
    ["14.01"],
    staff,
    ["10:00", "10:30"],
    ["11:00"],
    ["12:00", "12:15"],
    ["13:00"],
    ["", "Ира", "Олег"],
    ["15.01"],
    staff,
    ["10:00"],
    ["11:00"],
  ];
  const { understood } = await salonOn({ Запись: rows });

  expect(await understood()).toEqual([
    "14 Анна 11:00–12:00, 13:00–14:00",
    "14 Вячеслав 10:00–14:00",
    "15 Анна 10:00–12:00",
    "15 Вячеслав 10:00–12:00",
  ]);
});

test.each([
  ["Выходной", { 14.01: plainDay }, false],
  ["Отменена: Ольга", { Журнал: [["Дата", "Время", "Мастер", "Клиент"]] }, true],
])("a client called «%s» takes their own time and no other", async (name, tabs, journal) => {
  const { does, client, wait } = await salonOn(tabs, { journal }, SALON);
  await does("make_booking", { ...HAIRCUT, name });
  await wait(60_000);
  const isFree = async (when) => (await client(502).ask("check_availability", { ...HAIRCUT, when })).response.available;

  expect([await isFree("завтра в 14:00"), await isFree("завтра в 15:00")]).toEqual([false, true]);
  await does("cancel_booking");
  expect(await isFree("завтра в 14:00")).toBe(true);
});

test("hidden rows and columns are not offered", async () => {
  const { understood } = await salonOn({ 14.01: { rows: plainDay, hiddenColumns: [1], hiddenRows: [1] } });
  expect(await understood()).toEqual(["14 Анна нет", "14 Вячеслав 14:00–16:00"]);
});

test("a week's tab that is named by its first day is read by the dates on it", async () => {
  const rows = [["", "13.01", "14.01"], ["", "Вячеслав", "Вячеслав"], ["14:00", "Ира"], ["15:00"]];
  const { understood, does, marked } = await salonOn({ 13.01: rows });

  expect(await understood()).toEqual(["13 Вячеслав 15:00–16:00", "14 Вячеслав 14:00–16:00"]);
  await does("make_booking", HAIRCUT);
  expect(marked()).toEqual(["13.01!C3"]);
});

test.each(["Инструктор", "Преподаватель"])("a journal's «%s» column says whose time a row takes", async (header) => {
  const rows = [
    ["Дата", "Время", header, "Ученик"],
    ["14.01.2027", "14:00", "Анна", "Ира"],
  ];
  const { does, google } = await salonOn({ Журнал: rows }, { journal: true }, SALON);
  await does("make_booking", HAIRCUT);

  expect(google.tabs.Журнал.rows[2][2]).toBe("Вячеслав");
});

test("a journal with no column for the person keeps the name in the client's cell, and the owner is told", async () => {
  const { does, google, connection } = await salonOn(
    { Журнал: [["Дата", "Время", "Клиент"]] },
    { journal: true },
    SALON,
  );
  await does("make_booking", HAIRCUT);

  expect(google.tabs.Журнал.rows[1][2]).toMatch(/^Вячеслав: Ольга/);
  expect(await connection.test()).toContain("нет столбца «Мастер»");
});

const JOURNAL = ["Дата", "Время", "Мастер", "Клиент", "Длительность", "Комментарий"];
const lasting = (duration) => [["14.01", "12:00", "Вячеслав", "Ира", duration]];

test.each([
  ["a date with a comma", [["14,01", "12:00", "Вячеслав", "Ира", "60"]], "10:00–12:00, 13:00–18:00"],
  ["a wrong weekday", [["пт 14.01", "12:00", "Вячеслав", "Ира", "60"]], "10:00–12:00, 13:00–18:00"],
  ["a ditto mark", [...lasting("60"), ["-//-", "13:00", "Вячеслав", "Олег", "60"]], "10:00–12:00, 14:00–18:00"],
  ["a total", [...lasting("60"), ["Итого", "", "", "1"]], "10:00–12:00, 13:00–18:00"],
  ["a day off in a comment", [["14.01", "", "Вячеслав", "", "", "выходной"]], "нет"],
  ...["150", "150 мин", "2,5", "2,5 ч", "2.5 часа", "2:30", "2:30:00", "2 ч 30 мин"].map((duration) => [
    `a length of «${duration}»`,
    lasting(duration),
    "10:00–12:00, 14:30–18:00",
  ]),
])("a journal's row with %s takes its own time", async (_, rows, free) => {
  const { understood } = await salonOn({ Журнал: [JOURNAL, ...rows] }, { journal: true }, SALON);
  expect(await understood()).toContain(`14 Вячеслав ${free}`);
});

test.each([
  ["headers that are not understood", { Журнал: [["Дата и время", "Мастер", "Клиент"]] }],
  ["only another day's tab", { 13.01: [["Время", "Мастер", "Клиент"]] }],
])("a journal with %s offers no time", async (_, tabs) => {
  const { ask } = await salonOn(tabs, { journal: true }, SALON);
  expect((await ask("make_booking", HAIRCUT)).error).toBe("no_slots");
});

test.each([
  [
    "a status",
    [
      ["Время", "Мастер", "Клиент", "Статус"],
      ["14:00", "Анна", "", "бронь"],
      ["15:00-16:00", "Анна", "", "свободно"],
    ],
  ],
  [
    "a phone in its row",
    [
      ["Время", "Мастер", "Клиент", "Телефон"],
      ["14:00", "Анна", "", "89001112233"],
      ["15:00-16:00", "Анна"],
    ],
  ],
  ["a phone in a grid", [["", "Анна"], ["Время", "Клиент", "Телефон"], ["14:00", "", "89001112233"], ["15:00"]]],
])("a slot with no name but %s is taken", async (_, rows) => {
  expect(await (await salonOn({ 14.01: rows })).understood()).toEqual(["14 Анна 15:00–16:00"]);
});
