import { expect, test } from "vitest";
import { listAlerts } from "../../../src/runtime/people/api.ts";
import { sandboxBot } from "../../support/bots.ts";
import { MINUTE } from "../../support/people.ts";
import { STANDARD } from "../../support/people-model.ts";

/** The rules model has a call to staff confirmed. */
const ask = (client, text) => client.say(text).then(() => client.press(0));

test.each([
  ["Позовите оператора", "call_operator"],
  ["Операторды шақырыңыз", "call_operator"],
  ["I want to talk to a human", "call_operator"],
  ["Перезвоните мне", "notify_managers"],
])("«%s» calls %s even with no model", async (text, name) => {
  const { client } = await sandboxBot({ functions: STANDARD });
  expect((await ask(client, text)).calls).toMatchObject([{ name, success: true }]);
});

test.each([
  ["напишу позже", "pause_reminders"],
  ["кейін жазамын", "pause_reminders"],
  ["I'll text you later", "pause_reminders"],
  ["До свидания", "end_dialog"],
])("«%s» calls %s with no model and no button", async (text, name) => {
  const { client } = await sandboxBot({ functions: STANDARD });
  expect(await client.say(text)).toMatchObject({ calls: [{ name, success: true }], buttons: [] });
});

test.each(["Позовите оператора", "Перезвоните мне"])(
  "with no staff, «%s» promises nobody and rings the bell",
  async (text) => {
    const { bot, client, clock } = await sandboxBot({ functions: STANDARD });
    expect((await ask(client, text)).text).toContain("никого из них нет на связи");
    expect((await client.say("До свидания")).text).toContain("Спасибо");
    clock.advance(MINUTE);
    await bot.settle();
    expect(await listAlerts(bot.bot)).toMatchObject([{ kind: "needs_human" }]);
  },
);

test("the client hears of a hand-over in their language, and staff in the bot's", async () => {
  const { bot, client } = await sandboxBot({ functions: STANDARD, language: "en", staff: [{ user: "max:42" }] });
  expect((await ask(client, "Операторды шақырыңыз")).text).toContain("қызметкерге");
  expect(bot.client("max:42").messages[0].text).toContain("A client asks for a person");
});

test("a second request soon after the first reaches staff too", async () => {
  const { bot, client } = await sandboxBot({ functions: STANDARD, staff: [{ user: "max:42" }] });
  const boss = bot.client("max:42");
  await ask(client, "Перезвоните мне");
  await ask(client, "Передайте менеджеру");
  await ask(client, "Позовите оператора");
  await boss.say("/resume", { replyTo: boss.messages.at(-1).id });
  await ask(client, "Позовите оператора");
  const titles = boss.messages.map(({ text }) => text.split(" ")[0]);
  expect(titles).toEqual(["Сообщение", "Сообщение", "Клиент", "Бот", "Клиент"]);
});
