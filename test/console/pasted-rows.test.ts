import { expect, test } from "vitest";
import { readPastedRows } from "../../console/src/editing/schema/pasted-rows.ts";

const COLUMNS = [
  { key: "name", isNumeric: false },
  { key: "minutes", isNumeric: true },
  { key: "price", isNumeric: true },
];

test("cells are read as Excel copies them: headers, units, grouped digits, quotes and gaps", () => {
  const text =
    'Услуга\tВремя\tЦена\r\n"Стрижка\n""люкс"""\t60 мин\t1\u00A0500,50 ₽\r\n\t\t\r\n Укладка \t\t900р.\r\nСовет\r\n';
  expect(readPastedRows(text, COLUMNS)).toEqual({
    rows: [
      { name: 'Стрижка "люкс"', minutes: 60, price: 1500.5 },
      { name: "Укладка", price: 900 },
    ],
    skipped: ["Совет"],
  });
});

test("a list with no minutes is refused, so that its prices are not taken for them", () => {
  expect(readPastedRows("Укладка\t900", COLUMNS)).toEqual({ fault: "columns", count: 2 });
});

test.each(["от 1500", "1500–2000", "1,500", "1.500", "1 ч", "договорная"])("«%s» is not guessed at", (cell) => {
  expect(readPastedRows(`Укладка\t30\t900\nСтрижка\t60\t${cell}`, COLUMNS)).toEqual({
    fault: "not_number",
    row: 2,
    cell,
  });
});

test.each([
  ["the price before the minutes", "Услуга\tЦена\tМинут\nВождение\t900\t90"],
  ["numbered rows and notes", "№\tНаименование\tСтоимость услуги, ₽\tВремя\tПримечание\n1\tВождение\t900\t90\tМКПП"],
  ["a title and a section", "Прайс 2027\t\t\n\t\t\nУслуга\tМинут\tЦена\nПрактика\t\t\nВождение\t90\t900"],
  ["a heading of the owner's own", "Занятие\tЦена\tМинут\nВождение\t900\t90"],
  ["semicolons", "Услуга;Минут;Цена\r\nВождение;90;900,00\r\n"],
])("a price list with %s reads as a clean one", (_name, text) => {
  expect(readPastedRows(text, COLUMNS).rows).toEqual([{ name: "Вождение", minutes: 90, price: 900 }]);
});

test.each([
  ["hours", "Услуга\tДлительность, ч\tЦена\nТеория\t12\t9000"],
  ["not_number", "Консультация\t\tбесплатно\nВождение\t90\t1800"],
  ["twice", "Вождение\t90\t1800\nвождение\t60\t1200"],
  ["no_name", "Вождение\t90\t1800\n\t60\t1200"],
  ["columns", "Услуга\tМинут\tЦена\tЦена со скидкой\nВождение\t90\t1800\t1500"],
  ["columns", "Вождение,90,1800"],
])("a list that could be misread is refused: %s", (fault, text) => {
  expect(readPastedRows(text, COLUMNS).fault).toBe(fault);
});
