import { defineFunction } from "sdelano";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { replyAsOperator } from "../../../src/runtime/people/api.ts";
import { quietAround } from "../../../src/runtime/people/timers/quiet-hours.ts";
import { BOSS, CLIENT, DAY, HOUR, MESSENGER_NAMES, MESSENGERS, MINUTE, openOffice } from "../../support/people.ts";
import { obedientModel, STANDARD } from "../../support/people-model.ts";

/** A moment in March 2027 in Moscow, like "12 15:00". The tests begin at "10 12:00". */
const moment = (text) => Date.parse(`2027-03-${text.replace(" ", "T")}:00+03:00`);

async function open(name, definition = {}, options = {}) {
  const service = { answers: Promise.resolve() };
  const book = defineFunction({
    name: "reserve",
    description: "Books, moves or cancels.",
    parameters: z.object({ at: z.string().optional() }),
    async handler({ at }, { emit }) {
      await service.answers;
      const data = at ? { id: "b1", startsAt: moment(at), text: `стрижка ${at}` } : { id: "b1" };
      emit({ type: "fact", name: at ? "appointment" : "appointment_cancelled", data });
    },
  });
  const office = await openOffice(
    name,
    { models: [obedientModel()], functions: [book, ...STANDARD], ...definition },
    options,
  );
  const timed = async (user = CLIENT) =>
    (await office.journal(user)).turns.flatMap(({ events }) => events).filter(({ source }) => source === "timer");
  return {
    ...office,
    service,
    book: (at, user = CLIENT) => office.say(user, `!reserve ${JSON.stringify({ at })}`),
    timed,
    /** Lets the time pass in half hours, and gives the moments at which timers have written. */
    async liveUntil(end) {
      while (office.clock.now() < moment(end)) await office.wait(30 * MINUTE);
      const halfHourOf = (at) => new Date(at - (at % (30 * MINUTE)) + 3 * HOUR).toISOString();
      return (await timed()).map(({ at }) => halfHourOf(at).slice(8, 16).replace("T", " "));
    },
  };
}

describe.each(MESSENGER_NAMES)("timers on %s", (name) => {
  test("a booking is reminded of a day and two hours before, where it is after a move", async () => {
    const { book, liveUntil, texts } = await open(name);
    await book("11 15:00");
    await book("12 16:00");
    expect(await liveUntil("12 17:00")).toEqual(["11 16:00", "12 14:00"]);
    expect(texts(CLIENT).slice(2)).toEqual(Array(2).fill("Напоминаем о записи: стрижка 12 16:00"));
  });

  test("a client who has blocked the bot gets neither reminder nor follow-up", async () => {
    const { book, say, deliver, fake, liveUntil } = await open(name, {
      reminders: { followUps: [{ afterMinutes: 60 }] },
    });
    await book("10 18:00");
    await say(CLIENT, "Сколько стоит?");
    await deliver(MESSENGERS[name].blocked(fake, CLIENT));
    expect(await liveUntil("10 18:00")).toEqual([]);
  });
});

test.each([CLIENT, BOSS])("a booking that user %i cancels is not reminded of", async (user) => {
  const { book, liveUntil } = await open("max");
  await book("10 18:00");
  await book(undefined, user);
  expect(await liveUntil("10 18:00")).toEqual([]);
});

test("a reminder that falls due while the booking is being cancelled is not sent", async () => {
  const { book, fake, service, clock, runtime, wait, timed } = await open("max");
  await book("10 18:00");
  let release;
  service.answers = new Promise((resolve) => (release = resolve));
  await fake.deliver(fake.messageUpdate("!reserve"));
  clock.advance(4 * HOUR);
  await runtime.jobs.runDue();
  release();
  await wait(MINUTE);
  await wait(MINUTE);
  expect(await timed()).toEqual([]);
});

test.each([
  ["11 10:30", "Europe/Moscow", ["11 09:00"]],
  ["11 09:00", "Europe/Moscow", ["10 20:30"]],
  ["11 09:00", "Asia/Almaty", ["11 07:00"]],
  ["10 13:00", "Europe/Moscow", []],
])("for a booking at %s with quiet hours in %s, reminders go at %j", async (at, timezone, expected) => {
  const { book, liveUntil } = await open("max", { timezone });
  await book(at);
  expect(await liveUntil(at)).toEqual(expected);
});

test("quiet hours end by the wall clock on the night when it changes", () => {
  const document = { timezone: "Europe/Berlin", reminders: { quietHours: { from: "21:00", to: "09:00" } } };
  const night = { from: Date.parse("2027-03-27T21:00+01:00"), to: Date.parse("2027-03-28T09:00+02:00") };
  expect(quietAround(night.from, document)).toEqual(night);
  expect(quietAround(night.to - 1, document)).toEqual(night);
  expect(quietAround(night.to, document)).toBeUndefined();
});

test.each([
  ["11 15:30", 1],
  ["12 13:30", 1],
  ["12 10:00", 0],
  ["20 12:00", 0],
])("after being down until %s, the server sends %i timed messages", async (back, count) => {
  const definition = { reminders: { followUps: [{ afterMinutes: 30 }, { afterMinutes: 30 }] } };
  const { book, say, stop, fake, data, clock, texts } = await open("max", definition);
  await book("12 15:00");
  await say(CLIENT, "Сколько стоит?");
  await say(502, "!call_operator");
  await stop();
  clock.advance(moment(back) - clock.now());
  const { settle, timed } = await open("max", definition, { fake, data, clock });
  await settle();
  expect(await timed()).toHaveLength(count);
  expect(texts(502)).toHaveLength(1);
});

describe("follow-ups", () => {
  const reminders = { followUps: [{ afterMinutes: 60, text: "Помочь с выбором?" }, { afterMinutes: 600 }] };

  test("are off by default", async () => {
    const { say, liveUntil } = await open("max");
    await say(CLIENT, "Сколько стоит?");
    expect(await liveUntil("11 13:00")).toEqual([]);
  });

  test("count from the client's last message, wait for the morning, and end", async () => {
    const { say, wait, liveUntil, texts } = await open("telegram", { reminders });
    await say(CLIENT, "Сколько стоит?");
    await wait(30 * MINUTE);
    await say(CLIENT, "Ал бояу қанша?");
    expect(await liveUntil("12 12:00")).toEqual(["10 13:30", "11 09:00"]);
    expect(texts(CLIENT).slice(2)).toEqual(["Помочь с выбором?", expect.stringContaining("Сұрақтарыңыз")]);
  });

  test.each(["!pause_reminders", "!end_dialog"])("stop after %s and a thank-you, until a later visit", async (text) => {
    const { say, wait, liveUntil, timed } = await open("max", { reminders });
    for (const said of ["Сколько стоит?", text, "Спасибо"]) await say(CLIENT, said);
    expect(await liveUntil("11 13:00")).toEqual([]);
    await wait(DAY);
    await say(CLIENT, "А теперь?");
    await wait(HOUR);
    expect(await timed()).toHaveLength(1);
  });

  test("leave alone staff, a client who has just booked, and one whom a person has answered", async () => {
    const { say, book, wait, timed, runtime, bot, dialogOf } = await open("max", { reminders });
    await say(BOSS, "Привет");
    await book("25 12:00", 502);
    await say(CLIENT, "Сколько стоит?");
    await replyAsOperator(runtime, bot, dialogOf(CLIENT), { by: "owner", text: "Тысяча" });
    await wait(HOUR);
    await wait(MINUTE);
    expect([await timed(BOSS), await timed(502), await timed()]).toEqual([[], [], []]);
  });
});
