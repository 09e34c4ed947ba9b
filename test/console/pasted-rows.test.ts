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
    rows: [{ name: 'Стрижка "люкс"', minutes: 60, price: 1500.5 }, { name: "Укладка", price: 900 }, { name: "Совет" }],
  });
});

test("a list with no minutes is refused, so that its prices are not taken for them", () => {
  expect(readPastedRows("Укладка\t900", COLUMNS)).toEqual({ columns: 2 });
});

test.each(["от 1500", "1500–2000", "1,500", "1.500", "1 ч", "договорная"])("«%s» is not guessed at", (cell) => {
  expect(readPastedRows(`Укладка\t30\t900\nСтрижка\t60\t${cell}`, COLUMNS)).toEqual({ row: 2, notNumber: cell });
});
