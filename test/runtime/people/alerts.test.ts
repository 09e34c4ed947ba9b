import { defineFunction, ModelError, Refusal } from "sdelano";
import { scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { markAlertsRead, raiseAlert } from "../../../src/runtime/people/api.ts";
import { AddressGuard } from "../../../src/runtime/registry/address-guard.ts";
import { guardedNetwork } from "../../../src/runtime/registry/guarded-network.ts";
import {
  BOSS,
  CLIENT,
  DAY,
  GROUP,
  HOUR,
  MESSENGER_NAMES,
  MESSENGERS,
  MINUTE,
  openOffice,
  startMailbox,
  startMessenger,
} from "../../support/people.ts";
import { obedientModel, STANDARD } from "../../support/people-model.ts";

const NEWS = { kind: "news", title: "Новость", text: "Текст новости" };

async function open(definition = {}, name = "max", options = {}) {
  const service = { error: new Error("склад недоступен") };
  const stock = defineFunction({
    name: "stock",
    description: "Stock.",
    effect: "read",
    handler: () => (service.error ? Promise.reject(service.error) : { left: 1 }),
  });
  const office = await openOffice(
    name,
    { models: [obedientModel()], functions: [stock, ...STANDARD], ...definition },
    options,
  );
  let user = 600;
  /** Each call comes from another client. */
  async function ask(times, text = "!stock") {
    for (let count = 0; count < times; count++) await office.say(user++, text);
  }
  return { ...office, service, ask, failing: () => office.alerts("function_failing") };
}

test.each(MESSENGER_NAMES)("the fifth failure running reaches the bell, the mailbox and %s at once", async (name) => {
  const mailbox = await startMailbox();
  const staff = [{ user: `${name}:${BOSS}`, alerts: true }, { user: `${name}:43` }];
  const { ask, failing, texts } = await open({ staff, alerts: { email: mailbox.settings } }, name);
  await ask(4);
  expect(await failing()).toEqual([]);
  await ask(1);
  const [{ title, text }] = await failing();
  expect(title).toBe("Функция проекта перестала работать: stock");
  expect(text).toMatch(/склад недоступен.*Проблема в вашем сервисе.*Проверьте/s);
  expect([texts(BOSS), texts(43)]).toEqual([[`shop: ${title}\n\n${text}`], []]);
  expect(mailbox.letters).toMatchObject([{ to: ["owner@shop.example"], headers: expect.stringContaining(title) }]);
  expect(mailbox.letters[0].text).toContain("склад недоступен");
});

test("a client's mistake is no failure, a success ends the run, and old failures do not count", async () => {
  const { ask, failing, service, wait } = await open();
  const fault = service.error;
  const askWith = (error, times) => {
    service.error = error;
    return ask(times);
  };
  await askWith(fault, 4);
  await askWith(undefined, 1);
  await askWith(fault, 4);
  await askWith(new Refusal("not_found", "No such item"), 5);
  await wait(7 * HOUR);
  await askWith(fault, 4);
  expect(await failing()).toEqual([]);
  await askWith(new Refusal("not_found", "No such item"), 1);
  await askWith(fault, 1);
  expect(await failing()).toHaveLength(1);
});

test("it repeats at most daily, and recovery is announced once", async () => {
  const { ask, failing, service, wait, alerts } = await open();
  await ask(6);
  await wait(23 * HOUR);
  await ask(5);
  expect(await failing()).toHaveLength(1);
  await wait(HOUR);
  await ask(1);
  expect(await failing()).toHaveLength(2);

  service.error = undefined;
  await ask(2);
  expect(await alerts("function_recovered")).toHaveLength(1);
  service.error = new Error("опять");
  await ask(5);
  await wait(MINUTE);
  expect(await failing()).toHaveLength(2);
  expect((await alerts()).at(-1).title).toBe("Ответьте руками, ждут диалогов: 5");
});

test("it repeats for a function that is seldom called, whose dialogs the digest leaves out", async () => {
  const { ask, failing, wait } = await open();
  await ask(5);
  await wait(DAY);
  await ask(1);
  expect(await failing()).toHaveLength(2);
});

test("it repeats weekly when the bot was removed from the group", async () => {
  const { ask, failing, wait, deliver, fake } = await open({ operators: { group: `max:${GROUP}` } });
  await deliver(MESSENGERS.max.membership(fake, GROUP, false));
  const counts = [];
  for (const days of [0, 6, 1]) {
    await wait(days * DAY);
    await ask(5, "!notify_managers");
    counts.push((await failing()).length);
  }
  expect(counts).toEqual([1, 1, 2]);
  expect((await failing())[0].text).toContain("Бота убрали из группы");
});

test("marked dialogs go out together after a minute, without those that an alert covers or a person took", async () => {
  const broken = defineFunction({
    name: "broken",
    description: "Broken.",
    effect: "read",
    handler: () => Promise.reject(new Error("x")),
  });
  const rare = { name: "rare", use: "broken" };
  const { ask, say, reply, wait, alerts, last } = await open({
    functions: [broken, { name: "broken" }, rare, ...STANDARD],
  });
  await ask(5, "!broken");
  await say(502, "!call_operator");
  await reply(BOSS, last(BOSS), "Слушаю");
  await say(503, "!rare");
  await say(504, "!rare");
  expect(await alerts("needs_human")).toEqual([]);
  await wait(MINUTE);
  expect(await alerts("needs_human")).toMatchObject([{ title: "Ответьте руками, ждут диалогов: 2" }]);
  expect(last(BOSS).text.match(/max:\d+/g)).toEqual(["max:503", "max:504"]);
  expect(JSON.stringify(await alerts("needs_human"))).not.toContain("max:");

  await say(503, "!rare");
  await wait(MINUTE);
  expect(await alerts("needs_human")).toHaveLength(1);
});

test("models that are down are one alert of their own, and a reply to a digest of one reaches its client", async () => {
  const { say, wait, alerts, reply, last } = await open({
    models: [scriptedModel(new ModelError("rejected", "HTTP 402"))],
  });
  await say(CLIENT, "раз");
  await say(CLIENT, "два");
  expect(await alerts()).toMatchObject([
    { title: "Бот не смог ответить", text: expect.stringMatching(/402.*у поставщика/s) },
  ]);
  await reply(BOSS, last(BOSS), "Кому это?");
  expect(last(BOSS).text).toContain("Ничего не отправлено");
  await wait(MINUTE);
  await reply(BOSS, last(BOSS), "Слушаю");
  expect(last(CLIENT).text).toBe("Слушаю");
});

test("the spend cap is told of once on each day that it is reached", async () => {
  const model = { ...obedientModel(), price: { input: 1_000_000, output: 0 } };
  const { ask, wait, alerts } = await open({ models: [model], dailySpendCap: 50, language: "en" });
  await ask(3, "Hello");
  await wait(13 * HOUR);
  await ask(3, "Hello");
  expect(await alerts("spend_cap_reached")).toMatchObject(Array(2).fill({ title: "The daily spend cap is reached" }));
});

test("a refused token is told of through the other messenger, and a lost subscription after the restart", async () => {
  const telegram = await startMessenger("telegram");
  const first = await open({ channels: { telegram: { ...telegram.settings, token: "900:revoked" } } });
  await expect.poll(() => first.texts(BOSS)).toEqual([expect.stringContaining("Telegram не принимает токен")]);
  await first.settle().then(first.stop);

  const { fake, data } = first;
  fake.subscriptions = [];
  const { alerts } = await open({}, "max", { fake, data });
  await expect.poll(() => alerts("channel_subscription_lost")).toHaveLength(1);
});

test("a letter that is refused is tried again, and meanwhile the bell says that mail fails", async () => {
  const mailbox = await startMailbox();
  mailbox.beforeAccepting = () => Promise.reject(new Error("mailbox is full"));
  const { runtime, bot, wait, alerts } = await open({ alerts: { email: mailbox.settings } });
  await raiseAlert(runtime, bot, NEWS);
  for (let attempt = 0; attempt < 4; attempt++) await wait(HOUR);
  expect(await alerts("mail_failing")).toMatchObject([{ text: expect.stringContaining("mailbox is full") }]);
  mailbox.beforeAccepting = async () => {};
  await wait(HOUR);
  expect(mailbox.letters).toMatchObject([{ text: expect.stringContaining("Текст новости") }]);
});

test("a client's text is plain text in a letter's body, and never in its headers", async () => {
  const mailbox = await startMailbox();
  const { say, wait } = await open({
    active: false,
    alerts: { email: { ...mailbox.settings, to: "a@shop.example, b@shop.example" } },
  });
  await say(CLIENT, "<img src=x>\r\nBcc: c@shop.example");
  await wait(MINUTE);
  const [{ headers, text, to }] = mailbox.letters;
  expect(to).toEqual(["a@shop.example", "b@shop.example"]);
  expect(headers).toContain("text/plain");
  expect(headers).not.toMatch(/Bcc|<img|\bc@shop/i);
  expect(text).toContain("«<img src=x> Bcc: c@shop.example»");
});

test("a bot on the guarded network cannot mail through a private address", async () => {
  const [mailbox, fake] = [await startMailbox(), await startMessenger("max")];
  const network = guardedNetwork(new AddressGuard(), new Set([new URL(fake.settings.baseUrl).host]));
  const { runtime, bot, wait, alerts } = await open({ alerts: { email: mailbox.settings } }, "max", { fake, network });
  await raiseAlert(runtime, bot, NEWS);
  for (let attempt = 0; attempt < 3; attempt++) await wait(HOUR);
  expect((await alerts("mail_failing"))[0].text).toContain("private address");
  expect(mailbox.letters).toEqual([]);
});

test("the bell takes a problem once however many raise it, remembers what was read, and keeps the newest 200", async () => {
  const { runtime, bot, alerts, clock } = await open({ staff: [] });
  await Promise.all([1, 2, 3].map(() => raiseAlert(runtime, bot, { ...NEWS, key: "same" })));
  clock.advance(1000);
  await raiseAlert(runtime, bot, NEWS);
  await markAlertsRead(bot, [(await alerts())[0].id]);
  expect((await alerts()).map(({ read }) => read)).toEqual([true, false]);
  await markAlertsRead(bot);
  clock.advance(1000);
  for (let count = 0; count < 199; count++) await raiseAlert(runtime, bot, NEWS);
  expect((await alerts()).map(({ read }) => read)).toEqual([true, ...Array(199).fill(false)]);
});
