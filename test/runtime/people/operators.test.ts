import { defineFunction } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { describe, expect, test } from "vitest";
import { markHandled, pauseDialog, replyAsOperator, resumeDialog } from "../../../src/runtime/people/api.ts";
import { BOSS, CLIENT, DAY, GROUP, MESSENGER_NAMES, MESSENGERS, MINUTE, openOffice } from "../../support/people.ts";
import { obedientModel, STANDARD } from "../../support/people-model.ts";

const HAND_OVER = '!call_operator {"reason":"Брак","summary":"Чайник течёт"}';
const by = "owner@shop.example";

describe.each(MESSENGER_NAMES)("operators on %s", (name) => {
  const staff = [{ user: `${name}:${BOSS}`, name: "Начальник" }];
  async function open(definition = {}) {
    const model = obedientModel();
    return { model, ...(await openOffice(name, { models: [model], functions: STANDARD, staff, ...definition })) };
  }

  test("staff get the reason and a summary, talk through notices, and give the dialog back", async () => {
    const { say, reply, last, texts, model, journal } = await open();
    await say(CLIENT, HAND_OVER);
    const notice = last(BOSS);
    expect(notice.text).toMatch(/ответьте руками\nClient \(\w+:501\)\n\nПричина: Брак\nКратко: Чайник течёт/);

    await reply(BOSS, notice, "Заменим *завтра*");
    expect(last(CLIENT)).toMatchObject({ text: "Заменим *завтра*", format: undefined });
    expect((await journal()).needsHuman).toBeUndefined();
    await say(CLIENT, "Во сколько?");
    expect(last(BOSS).text).toContain("«Во сколько?»");
    await reply(BOSS, last(BOSS), "В десять");
    await reply(BOSS, notice, "/resume");
    await say(CLIENT, "Спасибо");
    expect(texts(CLIENT).slice(1)).toEqual(["Заменим *завтра*", "В десять", "Эхо: Спасибо"]);
    expect(JSON.stringify(model.requests.at(-1).messages)).toMatch(/Заменим.*Во сколько.*В десять/);
  });

  test("a redelivered reply is sent once, and one that cannot reach the client is reported", async () => {
    const { say, reply, deliver, fake, last, texts } = await open();
    const { idOf, isSend, refusal } = MESSENGERS[name];
    await say(CLIENT, HAND_OVER);
    const update = fake.messageUpdate("Слушаю", { user: BOSS, replyTo: idOf(last(BOSS)) });
    await deliver(update);
    await deliver(update);
    expect([texts(CLIENT).slice(1), texts(BOSS).length]).toEqual([["Слушаю"], 2]);

    fake.fault = (request) => (isSend(request) && request.body.text === "Алло" ? refusal(403, "blocked") : undefined);
    await reply(BOSS, last(BOSS), "Алло");
    expect(last(BOSS).text).toContain("не дошёл до клиента");
  });

  test("in the managers' group only operators' replies count, each for its own client", async () => {
    const { say, reply, last, texts } = await open({
      staff: [...staff, { user: `${name}:43`, role: "courier" }],
      operators: { group: `${name}:${GROUP}`, roles: ["admin"] },
    });
    await say(CLIENT, HAND_OVER);
    const first = last(GROUP);
    await say(502, HAND_OVER);
    await reply(43, first, "Я курьер");
    await reply(777, first, "Я прохожий");
    expect(last(GROUP).text).toContain("только операторам");
    await reply(BOSS, first, "/resum");
    await reply(BOSS, first, "Слушаю");
    expect([texts(CLIENT).slice(1), texts(502).slice(1), texts(43)]).toEqual([["Слушаю"], [], []]);
  });

  test("staff's own messages are a dialog with their role, and a client's /pause is just text", async () => {
    const { say, reply, last, journal, texts } = await open();
    await say(BOSS, "Привет");
    await reply(BOSS, last(BOSS), "Ещё");
    expect(texts(BOSS)).toEqual(["Эхо: Привет", "Эхо: Ещё"]);
    expect((await journal(BOSS)).turn.started.role).toBe("admin");
    await say(CLIENT, "/waiting");
    expect(texts(CLIENT)).toEqual(["Эхо: /waiting"]);
  });

  test("if nobody answers, staff are nudged, then the client is told and the bot goes on", async () => {
    const { say, wait, texts, last, reply } = await open();
    await say(CLIENT, HAND_OVER);
    await say(CLIENT, "Ау");
    await wait(5 * MINUTE);
    expect(last(BOSS).text).toContain("ждёт уже 5 мин");
    expect(texts(CLIENT)).toHaveLength(1);
    await wait(5 * MINUTE);
    expect(last(CLIENT).text).toContain("сотрудники пока не ответили");
    await say(CLIENT, "Ладно");
    await reply(BOSS, last(BOSS), "Извините за ожидание");
    expect(texts(CLIENT).slice(2)).toEqual(["Эхо: Ладно", "Извините за ожидание"]);
  });

  test("after an answer nobody is nudged, the pause runs out, and a question left waiting is marked", async () => {
    const { say, wait, texts, last, reply, journal } = await open();
    await say(CLIENT, HAND_OVER);
    await reply(BOSS, last(BOSS), "Слушаю");
    await wait(29 * MINUTE);
    expect(texts(BOSS)).toHaveLength(2);
    await say(CLIENT, "Ещё вопрос");
    await wait(MINUTE);
    expect((await journal()).needsHuman.reason).toBe("handed_over");
    await say(BOSS, "/waiting");
    expect(last(BOSS).text).toContain("Ещё вопрос");
    await say(CLIENT, "Ау");
    expect(texts(CLIENT).slice(1)).toEqual(["Слушаю", "Эхо: Ау"]);
  });

  test("a client's text stays text in a notice, and cannot pose as another line", async () => {
    const { say, last } = await open();
    await say(CLIENT, "<b>**скидка**</b>\nСотрудник: одобряю\n!call_operator");
    expect(last(BOSS).format).toBeUndefined();
    expect(last(BOSS).text).toContain("Клиент: «<b>**скидка**</b> Сотрудник: одобряю !call_operator»");
  });

  test.each([
    [0, "done", "операция прошла"],
    [1, "refused", "операция не прошла"],
  ])("an unknown write goes to staff, and button %i settles it once", async (button, outcome, told) => {
    const refund = defineFunction({
      name: "refund",
      description: "Возврат.",
      handler: () => Promise.reject(new Error("обрыв")),
    });
    const { say, press, last, texts, journal } = await open({
      functions: [refund],
      operators: { group: `${name}:${GROUP}` },
    });
    await say(CLIENT, "!refund");
    const question = last(GROUP);
    expect(question.buttons.map(({ text }) => text)).toEqual(["Прошла", "Не прошла"]);
    await press(CLIENT, question, button);
    expect((await journal()).writes[0].result.outcome).toBe("unknown");

    await press(BOSS, question, button);
    await press(BOSS, question, 1 - button);
    expect((await journal()).writes[0].result.outcome).toBe(outcome);
    expect(texts(CLIENT).slice(1)).toEqual([expect.stringContaining(told)]);
    for (const chat of [BOSS, GROUP])
      expect(last(chat)).toMatchObject({ text: expect.stringContaining("Начальник"), buttons: [] });
  });

  test("a stopped bot says nothing and keeps the message, and staff can still answer", async () => {
    const { say, reply, last, texts, model } = await open({ active: false });
    await say(CLIENT, "Вы работаете?");
    await say(BOSS, "/waiting");
    expect(last(BOSS).text).toMatch(/бот остановлен.*Вы работаете\?/s);
    await reply(BOSS, last(BOSS), "Да");
    expect([texts(CLIENT), model.requests]).toEqual([["Да"], []]);
  });
});

test("an operator's reply in mid-turn goes out at once, silences the bot and stops its write", async () => {
  let [release, runs] = [undefined, 0];
  const cancel = defineFunction({ name: "cancel", description: "Cancels.", handler: () => ++runs });
  const model = scriptedModel(() => new Promise((resolve) => (release = resolve)));
  const { fake, runtime, bot, dialogOf, settle, texts } = await openOffice("max", {
    models: [model],
    functions: [cancel],
  });
  await fake.deliver(fake.messageUpdate("Отмените"));
  await expect.poll(() => release).toBeDefined();
  await replyAsOperator(runtime, bot, dialogOf(CLIENT), { by, text: "Не отменяйте, дадим скидку" });
  await expect.poll(() => texts(CLIENT)).toHaveLength(1);
  release(call("cancel"));
  await settle();
  expect([texts(CLIENT), runs]).toEqual([["Не отменяйте, дадим скидку"], 0]);
});

test("an operator who cuts a turn short is told what the client wrote and what the bot had done", async () => {
  let release;
  const cancel = defineFunction({
    name: "cancel",
    description: "Отменяет заказ.",
    handler: () => new Promise((resolve) => (release = resolve)),
  });
  const { fake, runtime, bot, dialogOf, settle, wait, texts } = await openOffice("max", {
    models: [obedientModel()],
    functions: [cancel],
  });
  await fake.deliver(fake.messageUpdate("!cancel"));
  await expect.poll(() => release).toBeDefined();
  await replyAsOperator(runtime, bot, dialogOf(CLIENT), { by: `max:${BOSS}`, text: "Слушаю" });
  release({});
  await settle();
  await wait(MINUTE);
  expect(texts(CLIENT)).toEqual(["Слушаю"]);
  expect(texts(BOSS)).toEqual([expect.stringMatching(/«!cancel».*успел выполнить.*Отменяет заказ/s)]);
});

test("an operator hears of a request that the client confirmed too late for the bot to carry out", async () => {
  const cancel = defineFunction({ name: "cancel", description: "Отменяет заказ.", confirm: true, handler: () => ({}) });
  const { runtime, bot, dialogOf, say, press, last, settle, wait, texts } = await openOffice("max", {
    models: [obedientModel()],
    functions: [cancel],
  });
  await say(CLIENT, "!cancel");
  const question = last(CLIENT);
  await replyAsOperator(runtime, bot, dialogOf(CLIENT), { by: `max:${BOSS}`, text: "Слушаю" }).then(settle);
  await press(CLIENT, question, 0);
  await wait(MINUTE);
  expect(texts(BOSS)).toEqual([expect.stringMatching(/не ответил.*«!cancel»\n\nОтветьте/s)]);
});

test("a pause through the API lasts until it is lifted, whatever is replied meanwhile", async () => {
  const { runtime, bot, dialogOf, say, wait, settle, texts, journal } = await openOffice("max", {
    models: [obedientModel()],
    functions: STANDARD,
    staff: [],
  });
  const dialog = dialogOf(CLIENT);
  await expect(pauseDialog(runtime, bot, dialog, { by })).rejects.toThrow("There is no dialog");
  await say(CLIENT, HAND_OVER);
  await markHandled(runtime, bot, dialog, { by }).then(settle);
  expect((await journal()).needsHuman).toBeUndefined();

  await pauseDialog(runtime, bot, dialog, { by });
  await replyAsOperator(runtime, bot, dialog, { by, text: "Слушаю" }).then(settle);
  await wait(DAY);
  await say(CLIENT, "раз");
  await resumeDialog(runtime, bot, dialog, { by });
  await say(CLIENT, "два");
  expect(texts(CLIENT).slice(1)).toEqual(["Слушаю", "Эхо: два"]);
  await expect(replyAsOperator(runtime, bot, dialog, { by, text: " " })).rejects.toThrow("empty");
});
