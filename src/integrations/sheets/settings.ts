import { z } from "zod";
import { spreadsheetFields } from "../google/settings.ts";

const identifier = z.string().regex(/^[A-Za-z]\w{0,63}$/, "use Latin letters, digits and _, and start with a letter");
const functionName = (name: string) =>
  identifier.default(name).meta({ title: "Имя функции", description: "Под этим именем её включают в списке функций." });
const label = (title: string, description?: string) => z.string().trim().min(1).meta({ title, description });

const column = z.strictObject({
  header: label("Заголовок столбца"),
  parameter: identifier.meta({ title: "Имя параметра", description: "Латиницей, например name или amount." }),
  type: z.enum(["text", "number", "phone", "when"]).default("text").meta({
    title: "Что в столбце",
    description: "text — текст, number — число, phone — телефон, when — дата и время.",
  }),
  required: z.boolean().default(true).meta({ title: "Обязательный" }),
});

const append = z.strictObject({
  function: functionName("append_row"),
  tab: label("Лист"),
  columns: z.array(column).min(1).meta({ title: "Столбцы, которые заполняет бот" }),
});

const find = z.strictObject({
  function: functionName("find_row"),
  tab: label("Лист"),
  by: label("По какому столбцу искать"),
  show: z.array(label("Столбец")).min(1).meta({ title: "Какие столбцы показывать" }),
  phoneColumn: label(
    "Столбец с телефоном клиента",
    "Клиент увидит строки со своим номером, если подтвердил его в мессенджере.",
  ).optional(),
  public: z.boolean().default(false).meta({
    title: "Лист открыт всем клиентам",
    description: "Для прайса или остатков. Иначе клиент видит только свои строки.",
  }),
});

const cell = z.strictObject({
  function: functionName("write_cell"),
  tabs: z.array(label("Лист")).default([]).meta({
    title: "Листы, в которые можно писать",
    description: "Если список пуст, то листы, названные датой.",
  }),
  overwrite: z.boolean().default(false).meta({
    title: "Заменять заполненные ячейки",
    description: "Формулы не заменяются никогда.",
  }),
});

export const sheetsSettings = z.strictObject({
  ...spreadsheetFields,
  append: z.array(append).default([]).meta({ title: "Добавлять строки" }),
  find: z.array(find).default([]).meta({ title: "Искать строки" }),
  cells: z.array(cell).default([]).meta({ title: "Писать в ячейку по названию строки и столбца" }),
});

export type AppendSettings = z.output<typeof append>;
export type FindSettings = z.output<typeof find>;
export type CellSettings = z.output<typeof cell>;
