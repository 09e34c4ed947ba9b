import { z } from "zod";
import { httpUrl } from "../http-url.ts";

const baseUrl = (url: string) =>
  httpUrl().default(url).meta({ title: "Адрес API", description: "Менять обычно не нужно." });

const testMode = z.boolean().default(false).meta({
  title: "Тестовый режим",
  description: "Засчитывать тестовые платежи. Выключите, прежде чем принимать настоящие деньги.",
});

const receipt = z.strictObject({
  vatCode: z.int().min(1).max(12).meta({ title: "Код ставки НДС", description: "По справочнику ЮKassa: 1 — без НДС." }),
  subject: z.enum(["commodity", "service", "job", "payment"]).meta({
    title: "Предмет расчёта",
    description: "commodity — товар, service — услуга, job — работа, payment — платёж.",
  }),
  mode: z.enum(["full_payment", "full_prepayment"]).meta({
    title: "Способ расчёта",
    description: "full_payment — полный расчёт, full_prepayment — предоплата (закрывающий чек бот не выдаёт).",
  }),
  sendTo: z.enum(["email", "phone"]).default("email").meta({
    title: "Куда отправлять чек",
    description: "Бот спросит это у клиента. Для «Чеков от ЮKassa» нужна почта.",
  }),
});

const yookassa = z
  .strictObject({
    type: z.literal("yookassa"),
    shopId: z.coerce.string().optional().meta({ title: "Идентификатор магазина", description: "shopId из кабинета." }),
    secretKey: z
      .string()
      .optional()
      .meta({ title: "Секретный ключ", description: "Кабинет ЮKassa → Интеграция → Ключи API.", secret: true }),
    returnUrl: httpUrl().max(2048).default("https://max.ru").meta({
      title: "Куда вернуть клиента после оплаты",
      description: "Например, ссылка на вашего бота.",
    }),
    receipt: receipt.optional().meta({ title: "Чек по 54-ФЗ", description: "Заполните, если магазин передаёт чеки." }),
    testMode,
    baseUrl: baseUrl("https://api.yookassa.ru/v3"),
  })
  .meta({ title: "ЮKassa" });

const kaspi = z
  .strictObject({
    type: z.literal("kaspi"),
    apiKey: z.string().optional().meta({ title: "Ключ API", description: "Из кабинета ApiPay.kz.", secret: true }),
    webhookSecret: z.string().optional().meta({
      title: "Секрет вебхука",
      description:
        "Без него уведомления отклоняются: бот узнаёт об оплате с задержкой и может не отличить её от тестовой.",
      secret: true,
    }),
    testMode,
    baseUrl: baseUrl("https://api.apipay.kz/api/v1"),
  })
  .meta({
    title: "Kaspi через ApiPay.kz (неофициально)",
    description: "ApiPay — сторонний сервис, не связанный с Kaspi. Он входит в ваш Kaspi Pay как кассир.",
  });

export const paymentsSettings = z.strictObject({
  provider: z.discriminatedUnion("type", [yookassa, kaspi]).meta({ title: "Платёжный сервис" }),
  priceList: z
    .string()
    .regex(/\.(csv|tsv|xlsx)$/i, "must be a .csv or .xlsx file")
    .optional()
    .meta({ title: "Прайс-лист", description: "Файл CSV или Excel. Без него сумма берётся из заказа клиента." }),
  priceColumn: z.string().min(1).optional().meta({
    title: "Столбец с ценой",
    description: "Нужен, если цен в прайс-листе несколько или столбец называется необычно.",
  }),
});

export type YookassaSettings = z.output<typeof yookassa>;
export type KaspiSettings = z.output<typeof kaspi>;
