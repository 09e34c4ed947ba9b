import { defineBot, defineFunction, z } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { anonymiser } from "../../src/evals/anonymise.ts";
import { armMetrics, caseFromJournal, parseCases, runEvals } from "../../src/evals/index.ts";
import { sandboxBot, serveOnMax, tempFolder, until } from "../support/bots.ts";
import { getOrder } from "../support/evals.ts";
import { runCli } from "../support/process.ts";

const deliver = defineFunction({
  name: "deliver",
  description: "Заказывает доставку",
  parameters: z.object({ order_id: z.int(), phone: z.string(), address: z.string() }),
  confirm: true,
  handler: ({ phone }) => ({
    product: { name: "Чайник" },
    courier: { name: "Тимур Ахметов", phone },
    token: "tok-9911",
  }),
});

test("a saved dialog has no personal details, and passes when the bot acts as it did", async () => {
  const delivering = (phone, address) =>
    scriptedModel(call("deliver", { order_id: 30417, phone, address }), "Хорошего дня");
  const { bot, clock } = await sandboxBot({ models: [delivering("+79161234567", "Лесная 5")], functions: [deliver] });
  const client = bot.client("max:501", { name: "Марина Орлова" });
  await client.say("Это Марина. Заказ 30417 привезите: Лесная 5, тел. 8 (916) 123-45-67, orlova@mail.example");
  clock.advance(5 * 60_000);
  await client.press(0);

  const yaml = caseFromJournal(await client.journal());
  expect(yaml).not.toMatch(/Марин|Лесная|916\D{0,2}123|orlova|Тимур|Ахметов|tok-9911|max:501/);
  expect(yaml).toContain("Чайник");
  const cases = parseCases(yaml, "saved");
  const { phone, address } = cases[0].calls[0].arguments;
  expect(cases[0].steps).toMatchObject([{ say: expect.stringContaining(phone) }, { press: "yes", waitMinutes: 5 }]);
  const report = await runEvals(
    defineBot({ id: "shop", models: [delivering(phone, address)], functions: [deliver] }),
    cases,
  );
  expect(report.results[0].failures).toEqual([]);
});

test.each([
  ["Меня зовут Анна Ким, запишите Анну", /Анн|Ким/],
  ["Карта 2200 1234 5678 9010, ИИН 900101300123", /2200|900101/],
  ["паспорт 45 09 123456, пишите @anna_kim или t: +7 701 123 45 67", /123456|anna|701/],
  ["живу на ул. 8 Марта, д. 12, кв. 40", /Марта|12|40/],
  ["мой профиль https://vk.example/anna", /anna/],
  ["заказ 30417 8 916 123-45-67 2 штуки", /916/],
  ["8 916 123-45-67 8 903 765-43-21", /916|903/],
  ["тел-89161234567, 8.903.765.43.21, 8 (926) 111–22–33", /916|903|926/],
  ["vk.com/anna_kim, t.me/annakim", /anna/],
  ["паспорт 4509 № 123456, родилась 12.03.1985", /4509|1985/],
  ["Лесная улица, дом 5, кв 12; ул Ленина 7-33; пр. Абая 150", /Лесная|12|Ленина|33|Абая/],
  ["живу на улице 50 лет Октября, 3", /Октября/],
  ["Абай көшесі 10, 5 пәтер", /Абай|10|5/],
  ["Меня зовут: Пётр. Петра запишите", /П[её]тр/],
  ["меня зовут анна петрова", /анна|петрова/],
  ["Менің атым Айгүл, Айгүлге жазыңыз", /Айгүл/],
  ["Иванова Анна Сергеевна, запишите", /Иванова|Анна|Сергеевна/],
])("«%s» is replaced", (text, details) => {
  expect(anonymiser([text], [])(text)).not.toMatch(details);
});

test("details in a result's keys and nested people are replaced, and a date stays a date", () => {
  const result = { "+79161234567": { customer: { name: "Анна" }, user_id: 501777, birth_date: "1985-03-12" } };
  expect(anonymiser([result], [])(result)).toEqual({
    "+79000000001": { customer: { name: "Клиент" }, user_id: 1111, birth_date: "1990-01-01" },
  });
});

test("order numbers, prices and dates are kept", () => {
  const text = "Заказ 30417 на 4 990 ₽, 2027-01-11 10:00, 15.01.2027";
  expect(anonymiser([text], [""])(text)).toBe(text);
});

test("each arm of a split gets its own figures", async () => {
  const model = scriptedModel(({ system }) => (system.startsWith("Б") ? "Ваш трек 778899" : "Здравствуйте"));
  const experiment = { name: "tone", variant: { prompt: "Б" } };
  const { bot } = await sandboxBot({ models: [model], functions: [getOrder], experiment });
  let inVariant = 0;
  for (let user = 1; user <= 12; user++) {
    const client = bot.client(`max:${user}`);
    await client.say("Привет");
    if ((await client.say("Где заказ?")).text.includes("трек")) inVariant++;
  }
  expect(await armMetrics(bot.runtime.db, bot.bot)).toMatchObject([
    { arm: "tone:a", dialogs: 12 - inVariant, hallucinationRate: 0, tokensPerDialog: 220, taskCompletion: 1 },
    { arm: "tone:b", dialogs: inVariant, hallucinationRate: 1, requestsPerDialog: 2 },
  ]);
});

test("save-case and arms read the database of a server that is running", async () => {
  const experiment = { name: "tone", share: 1, variant: { prompt: "Б" } };
  const { max, data } = await serveOnMax({ models: [scriptedModel("Здравствуйте")], experiment });
  await max.deliver(max.messageUpdate("Мой номер 89161234567"));
  await until(() => max.messages.size > 0);
  const folder = tempFolder({ "bot.yaml": "id: shop" });

  expect((await runCli(["save-case", folder, "max:501", "--data", data])).stdout).toContain("say: Мой номер +7900000");
  expect((await runCli(["arms", folder, "--data", data])).stdout).toMatch(/tone:b\nDialogs +1\n/);
  expect((await runCli(["save-case", folder, "max:502", "--data", data])).stderr).toContain("no dialog with max:502");
  expect((await runCli(["arms", folder, "--data", folder])).stderr).toContain("holds no Sdelano database");
});
