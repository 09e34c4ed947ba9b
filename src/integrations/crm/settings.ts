import { z } from "zod";
import { httpUrl } from "../http-url.ts";

const builtIn = z.strictObject({ type: z.literal("builtin") }).meta({ title: "Встроенный список заявок" });

const bitrix24 = z
  .strictObject({
    type: z.literal("bitrix24"),
    secretUrl: httpUrl()
      .regex(/\/rest\/\d+\/[^/]+/, "must look like https://portal.bitrix24.ru/rest/1/secret/")
      .meta({
        title: "Адрес входящего вебхука",
        description: "Битрикс24 → Разработчикам → Другое → Входящий вебхук, с правом «CRM».",
        secret: true,
      }),
  })
  .meta({ title: "Битрикс24" });

const amocrm = z
  .strictObject({
    type: z.literal("amocrm"),
    baseUrl: httpUrl().meta({ title: "Адрес аккаунта", description: "Например, https://example.amocrm.ru" }),
    token: z.string().min(1).meta({
      title: "Долгосрочный токен",
      description: "Его выпускает администратор в настройках приватной интеграции.",
      secret: true,
    }),
    pipelineId: z.int().positive().optional().meta({
      title: "Номер воронки",
      description: "Куда попадают новые сделки. Если не указан, в главную воронку.",
    }),
  })
  .meta({ title: "amoCRM или Kommo" });

export const crmSettings = z.strictObject({
  store: z
    .discriminatedUnion("type", [builtIn, bitrix24, amocrm])
    .prefault({ type: "builtin" })
    .meta({ title: "Где хранить заявки", description: "Встроенному списку аккаунт не нужен." }),
  statuses: z.array(z.string().trim().min(1)).min(1).default(["В работе", "Отказ"]).meta({
    title: "Статусы, которые может ставить бот",
    description: "Названия этапов, как в вашей CRM. Другие статусы бот поставить не сможет.",
  }),
});

export type Bitrix24Settings = z.output<typeof bitrix24>;
export type AmocrmSettings = z.output<typeof amocrm>;
