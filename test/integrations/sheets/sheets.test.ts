import { expect, test } from "vitest";
import { botWith } from "../../support/booking.ts";
import { fakeGoogle, isWrite } from "../../support/fake-google.ts";

const HEADER = ["Имя", "Телефон", "Сумма", "Когда", "Статус"];
const ORDER = { name: '=HYPERLINK("x")', phone: "8 900 123-45-67", amount: "1500", when: "завтра в 2 часа дня" };
const TARGET = { target_cell: { tab: "завтра", row: "в 2 часа дня", column: "к Славе" }, value: "Ольга" };
const TABS = {
  "Д'Арт": [["Заказы"], [], HEADER, ["Ира", "8 (900) 111-22-33", 900, "", "готов"], [], ["Пётр", "", 100]],
  Прайс: [
    ["Товар", "Цена", "Закупка"],
    ["Чайник", 2500, 1000],
  ],
  14.01: {
    rows: [
      ["Сервис"],
      ["", "Вячеслав (АКПП)", "Анна Ким", "Анна Ли"],
      ["14.00", "", "Ира"],
      ["15.00", { formula: "=A1" }],
      ["16.00"],
    ],
    merges: ["C3:C4"],
  },
  Зарплата: [["", "Анна"], ["Январь"]],
};

async function open(cells = {}) {
  const google = await fakeGoogle({ tabs: TABS });
  const columns = [
    { header: "имя", parameter: "name" },
    { header: "Телефон", parameter: "phone", type: "phone" },
    { header: "Сумма", parameter: "amount", type: "number" },
    { header: "Когда", parameter: "when", type: "when", required: false },
  ];
  const sheets = {
    ...google.sheet,
    append: [{ tab: "Д'Арт", columns }],
    find: [
      { tab: "Д'Арт", by: "Сумма", show: ["Имя", "Статус"], phoneColumn: "Телефон" },
      { function: "find_price", tab: "Прайс", by: "Товар", show: ["Цена"], public: true },
    ],
    cells: [cells],
  };
  const bot = await botWith({ sheets }, ["append_row", "find_row", "find_price", "write_cell"]);
  return { ...bot, google, added: () => google.tabs["Д'Арт"].rows.slice(6), day: google.tabs["14.01"].rows };
}

test("a row lands below a gap, with text as text, amounts as numbers and the date resolved", async () => {
  const { does, added } = await open();
  await does("append_row", ORDER);

  expect(added()).toEqual([
    [ORDER.name, "+79001234567", 1500, "2027-01-14 14:00", undefined, expect.stringMatching(/^#/)],
  ]);
});

test("a row that Google puts in the wrong columns is moved to the right ones", async () => {
  const { does, google } = await open();
  const { rows } = google.tabs["Д'Арт"];
  rows.push([], ["", "", 1000]);
  await does("append_row", ORDER);

  expect(rows.at(-1).slice(0, 3)).toEqual([ORDER.name, "+79001234567", 1500]);
  expect(rows.at(-1).filter(Boolean)).toHaveLength(5);
});

test("rows added at once are all kept", async () => {
  const { client, added } = await open();
  await Promise.all(Array.from({ length: 10 }, (_, id) => client(id + 1).does("append_row", { ...ORDER, amount: id })));

  expect(
    added()
      .map((row) => row[2])
      .sort(),
  ).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test.each([
  ["append_row", ORDER],
  ["write_cell", TARGET],
])("%s is sent once and found when its answer is lost", async (name, args) => {
  const { does, google } = await open();
  google.fail(isWrite, "lose");

  expect((await does(name, args)).outcome).toBe("done");
  expect(google.requests.filter(isWrite)).toHaveLength(1);
});

test.each([
  ["append_row", ORDER],
  ["write_cell", TARGET],
])("%s that never arrived is called not done only when Google can no longer act on it", async (name, args) => {
  const { does, google, wait, person } = await open();
  const settled = async () => (await person.journal()).writes.at(-1).result.outcome;
  google.fail(isWrite, "drop");
  await does(name, args);

  await wait(25_000);
  await wait(125_000);
  expect(await settled()).toBe("unknown");
  await wait(610_000);
  expect(await settled()).toBe("refused");
});

test("a client finds only their own rows, and a typed phone does not make a row theirs", async () => {
  const { does, client } = await open();
  await does("append_row", { ...ORDER, name: "Ольга" });
  const other = client(502);
  await other.person.say("Мой номер +7 900 111-22-33");

  expect((await does("find_row", { value: "1500" })).response).toEqual({ rows: [{ Имя: "Ольга", Статус: "" }] });
  for (const value of ["1500", "900", "7"])
    expect((await other.ask("find_row", { value })).error).toBe("row_not_found");
});

test("a phone that the messenger vouches for finds the rows that the owner wrote", async () => {
  const { person, ask } = await open();
  await person.say("", { contact: { phone: "+79001112233", verified: true } });

  expect((await ask("find_row", { value: "900" })).response.rows).toEqual([{ Имя: "Ира", Статус: "готов" }]);
});

test("a public tab is searched through case endings, and shows only the listed columns", async () => {
  const { ask } = await open();
  expect((await ask("find_price", { value: "чайника" })).response).toEqual({ rows: [{ Цена: "2500" }] });
});

test("a cell is found by its labels, and confirmed as the sheet spells them", async () => {
  const { ask, confirm, day } = await open();
  expect((await ask("write_cell", TARGET)).text).toContain("14.01, Вячеслав (АКПП), 14.00: Ольга");
  day.splice(2, 0, ["13.00"]);
  await confirm();

  expect(day[3][1]).toBe("Ольга");
});

test.each([
  [{ column: "Анна Ким" }, {}, "cell_taken"],
  [{ column: "Анна Ким", row: "15:00" }, { overwrite: true }, "cell_taken"],
  [{ row: "15:00" }, { overwrite: true }, "cell_taken"],
  [{ column: "к Анне" }, {}, "label_ambiguous"],
  [{ row: "18:00" }, {}, "label_not_found"],
  [{ tab: "Зарплата", row: "Январь", column: "Анна" }, {}, "label_not_found"],
])("the cell %j is refused", async (change, settings, code) => {
  const { ask } = await open(settings);
  expect((await ask("write_cell", { ...TARGET, target_cell: { ...TARGET.target_cell, ...change } })).error).toBe(code);
});

test("of twenty clients who confirm one cell at once, one writes it", async () => {
  const { client, google } = await open({ tabs: ["14.01"] });
  const clients = Array.from({ length: 20 }, (_, id) => client(id + 1));
  await Promise.all(clients.map(({ ask }) => ask("write_cell", TARGET)));

  const outcomes = await Promise.all(clients.map(({ confirm }) => confirm()));

  expect([outcomes.filter(({ success }) => success).length, google.requests.filter(isWrite).length]).toEqual([1, 1]);
});

test("a renamed column stops the write, and the connection test names it", async () => {
  const { does, google, connection, added } = await open();
  expect(await connection.test()).toContain("Прайс");
  google.tabs["Д'Арт"].rows[2][2] = "Итого";

  expect([(await does("append_row", ORDER)).error, added()]).toEqual(["service_misconfigured", []]);
  await expect(connection.test()).rejects.toThrow("Сумма");
});
