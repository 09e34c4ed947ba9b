import { explainFailure } from "../explain-failure.ts";
import { Spreadsheet } from "../google/spreadsheet.ts";
import { defineIntegration } from "../port.ts";
import { appendedHeaders, appendRow, findRow, searchedHeaders } from "./rows.ts";
import { sheetsSettings } from "./settings.ts";
import { readTable } from "./table.ts";
import { writeCell } from "./write-cell.ts";

export default defineIntegration({
  title: { ru: "Google Таблицы", en: "Google Sheets" },
  summary: {
    ru: "Добавляет и ищет строки, пишет в ячейку по названию строки и столбца.",
    en: "Adds and finds rows, and writes a cell named by its row and column.",
  },
  settings: sheetsSettings,
  async connect(settings, { network }) {
    const sheet = new Spreadsheet(network, settings);
    const { append, find, cells } = settings;

    async function test(): Promise<string> {
      const titles = await sheet.titles();
      for (const each of append) await readTable(sheet, each.tab, appendedHeaders(each));
      for (const each of find) await readTable(sheet, each.tab, searchedHeaders(each));
      await sheet.tabs(cells.flatMap(({ tabs }) => tabs));
      return `Таблица читается. Листы: ${titles.join(", ")}.`;
    }

    return {
      functions: [
        ...append.map((each) => appendRow(sheet, each)),
        ...find.map((each) => findRow(sheet, each)),
        ...cells.map((each) => writeCell(sheet, each)),
      ],
      test: () => test().catch(explainFailure),
    };
  },
});
