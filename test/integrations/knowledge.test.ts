import { expect, test } from "vitest";
import { readLibrary } from "../../src/integrations/knowledge/library.ts";
import { tempFolder } from "../support/bots.ts";
import { actingBot, eventsIn } from "../support/business.ts";
import { workbook } from "../support/workbook.ts";

const FILES = {
  "terms.md":
    "\uFEFF# Условия\r\n\r\n## Доставка\r\n\r\nПривозим за два дня.\r\n\r\n## Возврат\r\n\r\nВ течение 14 дней.\r\n",
  "faq.txt": "Есть ли парковка?\n\nДа, во дворе.\n\nТапсырысты жеткізу тегін.\n\nWe offer refunds for damaged goods.",
  "prices.csv": "Прайс;\n;\nУслуга;Цена\nЁлки;\nПихта;1 500,50\nСосна;900\n",
  "stock.xlsx": workbook({
    Склад: [
      ["Товар", "Остаток"],
      ["Гирлянда", 7],
    ],
    Сотрудники: [
      ["Имя", "Роль"],
      ["Олег", "курьер"],
    ],
  }),
};

async function knowledgeBot(files, paths = Object.keys(files)) {
  const rig = await actingBot({
    folder: tempFolder(files),
    integrations: { knowledge: { paths } },
    functions: [{ name: "search_kb" }],
  });
  const search = async (query, top_k = undefined) => (await rig.act("search_kb", { query, top_k })).response.passages;
  return { ...rig, search, connection: rig.bot.bot.connections.get("knowledge") };
}

test("finds each kind of file through word forms, and names the source", async () => {
  const { search } = await knowledgeBot(FILES);
  const first = async (query) => (await search(query))[0];

  expect(await first("вы доставляете?")).toEqual({
    text: "Привозим за два дня.",
    source: "terms.md › Условия › Доставка",
  });
  expect(await first("сколько стоит пихта")).toEqual({
    text: "Услуга: Пихта; Цена: 1 500,50",
    source: "prices.csv:5 › Ёлки",
  });
  expect(await first("гирлянды")).toEqual({ text: "Товар: Гирлянда; Остаток: 7", source: "stock.xlsx (Склад):2" });
  expect((await first("что с парковкой")).text).toContain("во дворе");
  expect((await first("жеткізесіздер ме, жеткізуі қанша")).text).toContain("тегін");
  expect((await first("refunded damage")).text).toContain("refunds");
  expect(await search("елка", 1)).toHaveLength(1);
  expect(await search("сколько стоит слон?")).toEqual([]);
});

test("a long text is cut with nothing lost, and each part of a Markdown table keeps its header", async () => {
  const sentences = Array.from({ length: 300 }, (_, index) => `Правило номер ${index} важно.`).join(" ");
  const rows = Array.from({ length: 100 }, (_, index) => `| Модель ${index} | ${index}00 |`).join("\n");
  const { connection, search } = await knowledgeBot({
    "long.txt": `${sentences} ${"я".repeat(2000)}`,
    "table.md": `| Товар | Цена |\n|---|---|\n${rows}`,
  });
  const parts = (await connection.preview()).rows.filter(([source]) => source === "long.txt").map(([, text]) => text);

  expect(parts.join("").replaceAll(" ", "")).toBe(sentences.replaceAll(" ", "") + "я".repeat(2000));
  expect(Math.max(...parts.map((text) => text.length))).toBeLessThan(750);
  expect((await search("модель 97"))[0].text).toMatch(/^\| Товар \| Цена \|.*Модель 97/s);
});

test("a file that cannot be read is told to the owner once, and the others are still searched", async () => {
  const files = { ...FILES, "scan.pdf": "%PDF", "broken.xlsx": "not a workbook", "~$stock.xlsx": "lock" };
  const { client, search, connection } = await knowledgeBot(files, [...Object.keys(files), "missing"]);

  expect(await search("сосна")).toHaveLength(1);
  await search("пихта");
  expect(await eventsIn(client, "needs_human")).toMatchObject([{ detail: expect.stringContaining("scan.pdf") }]);
  const { message } = await connection.test().catch((error) => error);
  expect(message.split("\n").map((line) => line.split(":")[0])).toEqual(["missing", "scan.pdf", "broken.xlsx"]);
});

test("with nothing to search, the model gets an error and not an empty answer", async () => {
  const { act } = await knowledgeBot({ "empty.txt": "" });
  expect(await act("search_kb", { query: "доставка" })).toMatchObject({
    error: "knowledge_unavailable",
    blame: "function",
  });
});

test("indexing gives way to other work, and stops when the bot does", async () => {
  const bytes = Buffer.from("Абзац про доставку.\n\n".repeat(200_000));
  const closing = new AbortController();
  const read = async () => {
    setImmediate(() => closing.abort());
    return bytes;
  };
  const { index } = await readLibrary({ list: async (path) => [path], read }, ["big.txt"], closing.signal);
  expect(index.passages.length).toBeLessThan(200_000);
});

test("hidden sheets, rows and columns are never quoted", async () => {
  const sheets = {
    "Закупка &amp; склад": [
      ["Поставщик", "Скидка"],
      ["Завод", 40],
    ],
    Прайс: [[], ["Товар", "Закупка", "Цена"], ["Стол для своих", 300, 400], ["Стол", 300, 900]],
  };
  const file = workbook(sheets, { hiddenSheet: "Закупка &amp; склад", hiddenColumn: 2, hiddenRow: 3 });
  const { connection } = await knowledgeBot({ "prices.xlsx": file });
  expect((await connection.preview()).rows).toEqual([["prices.xlsx:4", "Товар: Стол; Цена: 900"]]);
});
