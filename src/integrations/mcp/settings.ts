import { z } from "zod";
import { httpUrl } from "../http-url.ts";

const http = z
  .strictObject({
    type: z.literal("http"),
    url: httpUrl().meta({ title: "Адрес сервера", description: "Например, https://tools.example/mcp" }),
    token: z
      .string()
      .optional()
      .meta({ title: "Токен", description: "Передаётся в заголовке Authorization: Bearer.", secret: true }),
  })
  .meta({ title: "По сети (Streamable HTTP)" });

const variable = z.strictObject({
  name: z.string().min(1).meta({ title: "Имя" }),
  value: z.string().meta({ title: "Значение", secret: true }),
});

const stdio = z
  .strictObject({
    type: z.literal("stdio"),
    command: z.string().min(1).meta({ title: "Программа", fileOnly: true }),
    args: z.array(z.string()).optional().meta({ title: "Аргументы", fileOnly: true }),
    env: z.array(variable).optional().meta({ title: "Переменные окружения", fileOnly: true }),
  })
  .meta({ title: "Программа на этом сервере (stdio)", description: "Задаётся только в bot.yaml.", fileOnly: true });

const tool = z.strictObject({
  name: z.string().min(1).meta({ title: "Имя инструмента", description: "Как его называет сервер." }),
  as: z.string().optional().meta({
    title: "Имя функции",
    description: "Если имя инструмента уже занято. По умолчанию то же, с «_» вместо точек и дефисов.",
  }),
  errorMeansNotDone: z.boolean().default(false).meta({
    title: "Ошибка значит, что ничего не сделано",
    description:
      "Включите, если инструмент не сообщает об ошибке, уже выполнив действие. Иначе исход проверяет сотрудник.",
  }),
});

export type ChosenTool = z.output<typeof tool>;

export const functionNameOf = ({ name, as }: ChosenTool) => as ?? name.replace(/\W/g, "_");

const server = z.strictObject({
  transport: z.discriminatedUnion("type", [http, stdio]).meta({ title: "Подключение" }),
  tools: z.array(tool).default([]).meta({
    title: "Инструменты",
    description: "Бот получит только эти. Проверка подключения покажет все, что есть на сервере.",
  }),
});

export const mcpSettings = z.strictObject({
  servers: z
    .array(server)
    .min(1)
    .refine((servers) => {
      const names = servers.flatMap(({ tools }) => tools.map(functionNameOf));
      return new Set(names).size === names.length;
    }, 'two tools have one name; give one of them another with "as"')
    .meta({ title: "Серверы MCP" }),
});

export type ServerSettings = z.output<typeof server>;
export type TransportSettings = ServerSettings["transport"];
