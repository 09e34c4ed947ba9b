import { defineBot, ModelError } from "sdelano";
import { call, FakeMax, scriptedModel } from "sdelano/testing";
import { describe, expect, test } from "vitest";
import { diagnose } from "../../src/evals/index.ts";
import { NetworkError } from "../../src/net/http.ts";
import { openRuntime } from "../../src/runtime/open-runtime.ts";
import { closedAfterTest, fakeServer } from "../support/bots.ts";

const SOUND = {
  name: "get_order",
  description: "Показывает статус заказа. Вызывай, когда клиент спрашивает, где заказ.",
  http: { url: "https://shop.example/order" },
};
const ALWAYS = ["no_channel", "token_cost"];
const taking = (properties) => ({ parameters: { type: "object", properties } });
const text = (description) => ({ type: "string", description });

async function findingsOf(definition, { live = false, publicUrl = undefined } = {}) {
  const runtime = closedAfterTest(await openRuntime({ publicUrl }));
  const bot = await runtime.load(defineBot({ id: "shop", models: [scriptedModel(call("any"))], ...definition }));
  return (await diagnose(bot, { live, runtime })).filter(({ code }) => !ALWAYS.includes(code));
}
const codesOf = async (...args) => (await findingsOf(...args)).map(({ code }) => code);

test.each([
  ["function_off", { active: false }],
  ["role_unheld", { roles: ["admn"] }],
  ["description_vague", { description: "Функция для работы с данными" }],
  ["description_no_trigger", { description: "Показывает статус заказа по его номеру" }],
  ["description_no_trigger", { description: "Показывает последние заказы покупателя" }],
  ["description_no_trigger", { description: "Передаёт заявку менеджеру отдела продаж" }],
  ["description_language", { description: "Gives an order's delivery status. Call it when asked about an order." }],
  ["examples_one_language", { examples: ["Где мой заказ?", "Что с посылкой?"] }],
  ["several_things", { description: "Создаёт, изменяет или удаляет заказ. Вызывай, когда клиент просит." }],
  ["several_things", taking({ action: { enum: ["create", "cancel"] } })],
  ["computed_parameter", taking({ rowIndex: { type: "integer" } })],
  ["computed_parameter", taking({ place: text("Ячейка таблицы, например B7") })],
  ["bare_id", taking({ id: { type: "integer" } })],
  ["identity_parameter", taking({ items: { type: "array", items: taking({ userId: text("") }).parameters } })],
  ["choices_without_enum", taking({ delivery: text("Способ: курьер, почта или самовывоз") })],
  ["choices_without_enum", taking({ size: text("One of S, M, L") })],
  ["choices_without_enum", taking({ status: text("Статус: new, paid, shipped") })],
  ["choices_without_enum", taking({ status: text("new/paid/shipped") })],
  ["description_costly", { description: SOUND.description.repeat(30) }],
  ["guard_circular", { guards: [{ called: "get_order" }] }],
  ["guard_no_payments", { guards: [{ paid: true }] }],
])("finds %s, and says how to fix it in both languages", async (code, change) => {
  const words = { ru: expect.stringMatching(/[а-я]/), en: expect.stringMatching(/^[^а-я]+$/) };
  const findings = await findingsOf({ functions: [{ ...SOUND, ...change }] });
  expect(findings).toMatchObject([{ code, function: "get_order", message: words, fix: words }]);
});

test.each([
  {},
  { name: "cancel_booking", description: "Отменяет созданную ранее запись. Вызывай, когда клиент не придёт." },
  { examples: ["Где заказ?", "Тапсырыс қайда?"] },
  { description: "Отменяет заказ покупателя. Вызывай, когда просят отменить, а не изменить его." },
  taking({ index: text("Почтовый индекс"), order_id: text("Номер заказа"), price_range: text("Диапазон цен") }),
  taking({ when: text("День, например завтра, в среду или 15 января"), who: text("Имя или фамилия мастера") }),
  taking({ contact: text("Телефон или почта"), note: text("Комментарий, пожелание или вопрос клиента") }),
  taking({ box: text("Номер ячейки постамата"), wishes: text("Free text about extra options") }),
])("a sound function has no findings: %#", async (change) => {
  expect(await codesOf({ functions: [{ ...SOUND, ...change }] })).toEqual([]);
});

test("finds what stands between a client and a function", async () => {
  const staff = [{ user: "max:42" }];
  const cancel = { ...SOUND, name: "cancel", ...taking({ number: text("") }) };
  const after = (guard, first) => ({
    staff,
    functions: [
      { ...cancel, guards: [guard] },
      { ...SOUND, ...first },
    ],
  });
  expect(await codesOf(after({ called: "get_order" }, { roles: ["admin"] }))).toEqual([
    "guard_unavailable",
    "hidden_by_role",
  ]);
  expect(await codesOf(after({ called: "get_order", same: ["number"] }))).toEqual(["guard_unshared"]);

  const faq = [{ questions: ["Где мой заказ?"], answer: "На сайте." }];
  expect(await codesOf({ faq, functions: [{ ...SOUND, examples: ["Где мой заказ?"] }] })).toContain(
    "faq_answers_first",
  );
  const many = Array.from({ length: 16 }, (_, index) => ({ ...SOUND, name: `f${index}` }));
  expect(await codesOf({ functions: many, active: false })).toEqual(["bot_stopped", "too_many_functions"]);
});

describe("live", () => {
  const onMax = async (change, options = {}) => {
    const max = closedAfterTest(await FakeMax.start());
    const settings = { ...max.settings, ...change(max) };
    const findings = await findingsOf({ channels: { max: settings } }, { live: true, ...options });
    expect(max.requests.filter(({ method }) => method !== "GET")).toEqual([]);
    return findings;
  };
  const hooked = (url) => (max) => void max.subscriptions.push({ url });

  test("a bad token is found and not shown", async () => {
    const findings = await onMax(() => ({ token: "wrong-token" }));
    expect(findings).toMatchObject([{ code: "bad_token", severity: "error" }]);
    expect(JSON.stringify(findings)).not.toContain("wrong-token");
  });

  test.each([
    [[], hooked("https://bots.example/hooks/shop/max"), "https://bots.example"],
    [["webhook_missing"], () => {}, "https://bots.example"],
    [["webhook_address"], () => {}, "https://bots.example:8443"],
    [["webhook_elsewhere"], hooked("https://old.example/secret-path"), undefined],
  ])("webhook findings %j", async (codes, change, publicUrl) => {
    const findings = await onMax(change, { publicUrl });
    expect(findings.map(({ code }) => code)).toEqual(codes);
    expect(JSON.stringify(findings)).not.toContain("secret-path");
  });

  test("Telegram's report that it cannot deliver is passed on", async () => {
    const webhook = {
      url: "https://bots.example/hooks/shop/telegram",
      pending_update_count: 3,
      last_error_date: Math.floor(Date.now() / 1000),
      last_error_message: "SSL error: certificate verify failed",
    };
    const telegram = await fakeServer(() => ({ body: { ok: true, result: { id: 1, username: "shop", ...webhook } } }));
    const channels = { telegram: { token: "1:token", baseUrl: telegram.url } };
    expect(await findingsOf({ channels }, { live: true, publicUrl: "https://bots.example" })).toMatchObject([
      { code: "webhook_failing", message: { en: expect.stringContaining("certificate verify failed") } },
    ]);
  });

  test.each([
    ["model_failed", new ModelError("rejected", "HTTP 401")],
    ["bad_certificate", new ModelError("unavailable", new NetworkError("CERT_HAS_EXPIRED", false).message)],
    ["model_makes_no_calls", "It is on its way"],
  ])("%s", async (code, answer) => {
    expect(await codesOf({ models: [scriptedModel(answer)] }, { live: true })).toEqual([code]);
    expect(await codesOf({ models: [scriptedModel(answer)] })).toEqual([]);
  });
});
