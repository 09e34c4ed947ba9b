import fc from "fast-check";
import { expect, test } from "vitest";
import { readPrice } from "../../../src/integrations/payments/money.ts";
import { findItem, priceListOf } from "../../../src/integrations/payments/price-list.ts";
import { workbook } from "../../support/workbook.ts";

const read = (content, { path = "prices.csv", column = undefined } = {}) =>
  priceListOf({ read: async () => Buffer.from(content) }, { path, column, currency: "RUB" })();
const pricesIn = async (...file) => (await read(...file)).map(({ name, amount, problem }) => [name, amount ?? problem]);

const CLEAN = [
  ["Стрижка", 1500.5],
  ["Окрашивание, сложное", 12_000],
];

test.each([
  ["commas", 'Услуга,Цена\nСтрижка,1500.50\n"Окрашивание, сложное",12000\n'],
  ["semicolons and decimal commas", "Услуга;Цена, руб.\r\nСтрижка;1 500,50\r\nОкрашивание, сложное;12\u00A0000\r\n"],
  ["a BOM, a sep line and signs", "\uFEFFsep=;\nУслуга;Цена\nСтрижка;1500,5 ₽\nОкрашивание, сложное;12000 руб."],
  [
    "tabs and grouping that the column explains",
    "Код\tУслуга\tФото\tЦена\n\tСтрижка\t\t1,500.50\n7\tОкрашивание, сложное\t\t12,000",
  ],
  [
    "a remark, a second table whose columns are in another order, and a total",
    "Цены указаны в рублях\nУслуга;Цена;Минут\nСтрижка;1500,50;40\n\nУслуга;Минут;Цена\nОкрашивание, сложное;180;12000\nИтого:;220;13500,50",
  ],
  [
    "a title, sections, empty rows and a repeated header",
    "Прайс-лист;;\nЦена действует с;01.01.2027;\n;;\n№;Услуга;Стоимость\nВолосы;;\n1;Стрижка;1500,50\n\n№;Услуга;Стоимость\n2;Окрашивание, сложное;12000\n",
  ],
])("a list with %s reads like a clean one", async (_form, content) => {
  expect(await pricesIn(content)).toEqual(CLEAN);
});

test("a workbook reads like a clean list, whichever sheet has the prices", async () => {
  const rows = [["Прайс"], [], [null, "Услуга", "Цена"], [null, "Стрижка", 1500.5000000000002], [null, ...CLEAN[1]]];
  expect(await pricesIn(workbook({ Адреса: [["Салон", "Улица"]], Цены: rows }), { path: "prices.xlsx" })).toEqual(
    CLEAN,
  );
});

test.each([
  ["Услуга,Цена\nСтрижка,900\nУкладка,1500,50\n", /prices.csv:3: has more cells/],
  ['Услуга;Цена\nСтрижка;900\n"Укладка;1500\n', /prices.csv:3: a quote is not closed/],
  ["Товар;Цена опт;Цена розница\nЧай;90;120", /several prices.*priceColumn/],
  ["Товар;Цена, тыс. руб.\nДиван;45", /plain prices in RUB/],
  ["Товар;Цена, $\nДиван;45", /plain prices in RUB/],
  ["Товар;Цена от, руб.\nДиван;45000", /plain prices in RUB/],
  ["Все цены указаны в тыс. руб.\nТовар;Цена\nДиван;45", /prices.csv:1: names another unit/],
  ["Товар;Цена\nДиван;45\nСтол;20\nЦены в долларах США", /prices.csv:4: names another unit/],
  ["Услуга;Цена;\n;короткие;длинные\nСтрижка;900;1500", /prices.csv:3: has several prices under "Цена"/],
  ["Товар;Цена\nЧай;120\n\nТовар;Цена, $\nКофе;5", /plain prices in RUB/],
  ["Стрижка;900\nУкладка;1500", /no rows under a column "Цена"/],
  [Buffer.from([0xd6, 0xe5, 0xed, 0xe0]), /is not UTF-8/],
])("%j is refused with its cause", async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test("the owner chooses among several prices, and rows with one name are told apart", async () => {
  const items = await read("Товар;Вес;Опт;Розница\nЧай;100 г;90;120\nЧай;250 г;90;260", { column: "розница" });
  expect(findItem(items, "чай 250").amount).toBe(260);
  expect(() => findItem(items, "чай")).toThrow(/choose/);
});

test.each(["1.500", "1,500", "от 900", "900-1200", "900/час", "0", "-900", "15 $", "1,500,50", "9 00", ""])(
  "«%s» is never charged",
  (cell) => {
    expect(readPrice(cell, "RUB")).toHaveProperty("problem");
  },
);

test("a price in any of the usual notations is read exactly", () => {
  const notations = fc.constantFrom("ru", "kk", "en", "de", "de-CH");
  const property = fc.property(fc.integer({ min: 1, max: 1e9 }), notations, (minor, locale) => {
    const cell = (minor / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
    expect(readPrice(cell, "RUB")).toEqual({ amount: minor / 100 });
  });
  fc.assert(property, { seed: 1 });
});

test("a name that is written once for several rows does not get the first row's price", async () => {
  const items = await read("Услуга;Волосы;Цена\nСтрижка;короткие;900\n;длинные;1500");
  expect(() => findItem(items, "стрижка")).toThrow(/choose/);
  expect(findItem(items, "стрижка на длинные").amount).toBe(1500);
});
