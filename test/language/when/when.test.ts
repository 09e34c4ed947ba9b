import fc from "fast-check";
import { defineFunction, resolveWhen, spoken, z } from "sdelano";
import { call, scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { findWhen } from "../../../src/language/when/index.ts";
import { WEDNESDAY } from "../../support/booking.ts";
import { movableClock, sandboxBot } from "../../support/bots.ts";
import { answeredPhrases } from "../../support/when-phrases.ts";

const options = { now: new Date(WEDNESDAY), timezone: "Europe/Moscow" };

test.each(["ru", "kk", "en"])("the labelled phrases in %s are read as labelled", (language) => {
  const phrases = answeredPhrases(new URL(`./${language}.txt`, import.meta.url));
  expect(phrases.length).toBeGreaterThan(90);
  expect(phrases.filter(({ expected, got }) => got !== expected)).toEqual([]);
});

test("an unclear phrase says what to ask, and a part of the day gives its hours", () => {
  expect(resolveWhen("завтра в 3", options)).toMatchObject({
    problem: "ambiguous",
    ask: expect.stringContaining("03:00 or 15:00"),
  });
  expect(resolveWhen("завтра после 18", options)).toEqual({
    date: "2027-01-14",
    between: { from: "18:00", to: "24:00" },
  });
});

test.each([
  ["вчера в 9", "2027-01-12 09:00"],
  ["сегодня в 8:00", "2027-01-13 08:00"],
  ["в пятницу", "2027-01-08"],
  ["в прошлую пятницу", "2027-01-08"],
  ["в прошлый понедельник", "ambiguous"],
  ["во вторник на прошлой неделе", "2027-01-05"],
  ["три дня назад", "2027-01-10"],
  ["25 декабря", "2026-12-25"],
  ["20-го", "2026-12-20"],
  ["05.03.2025", "2025-03-05"],
  ["екі апта бұрын", "2026-12-30"],
  ["өткен бейсенбіде", "2027-01-07"],
  ["a month ago", "2026-12-13"],
  ["20 января", "future"],
  ["tomorrow", "future"],
])("looking back, %j is %s", (phrase, expected) => {
  const { date, time, problem } = resolveWhen(phrase, { ...options, past: true });
  expect(problem ?? [date, time].join(" ").trim()).toBe(expected);
});

test("no mix of words and numbers throws, or gives a date that is past or unreal", () => {
  const words =
    "завтра в на через без пол часа дня января пятницу ертең сағат жарым кейін at in pm may next , - 0 5 12 31 99 2027 0000 10.05 14:00 1/2 2027-13-45T10:00Z";
  const phrase = fc.array(fc.constantFrom(...words.split(" ")), { maxLength: 6 }).map((some) => some.join(" "));
  const isSound = (text) => {
    const { date, time = "00:00", ask } = resolveWhen(text, options);
    return date
      ? date >= "2027-01-13" && new Date(`${date}T${time}Z`).toISOString().startsWith(`${date}T${time}`)
      : Boolean(ask);
  };
  fc.assert(fc.property(fc.oneof(phrase, fc.string({ unit: "grapheme" })), isSound), { seed: 1, numRuns: 3000 });
});

test.each([
  ["Добрый вечер! Запишите завтра к Вячеславу на 14:00", "завтра на 14:00"],
  ["Столик на 4 человека в пятницу в 7 вечера", "в пятницу в 7 вечера"],
  ["Столик завтра в 19:00 на 4", "завтра в 19:00"],
  ["Можно в четверг или в пятницу?", "в четверг или в пятницу"],
  ["Только не завтра", "не завтра"],
  ["Ертең сағат 15:00-ге Айгерімге жазыңыз", "Ертең сағат 15:00-ге"],
  ["May I book a table for 2 people on Friday at 7 pm please", "Friday at 7 pm"],
  ["Где заказ 1520? Мой номер +7 900 123-45-67", undefined],
  ["Я Марат, хочу завтрак", undefined],
  ["Good morning, I am Anna", undefined],
])("findWhen(%j) is %j", (message, phrase) => {
  expect(findWhen(message)).toBe(phrase);
});

test("any function can take a date and a phone in the client's words", async () => {
  const deliver = defineFunction({
    name: "deliver",
    description: "Назначает доставку.",
    parameters: z.object({ when: spoken.when(), phone: spoken.phone(), ordered: spoken.pastWhen() }),
    handler: (request) => request,
  });
  const calls = ["на днях", "завтра в полдень"].map((when) =>
    call("deliver", { when, phone: "8 900 123 45 67", ordered: "вчера" }),
  );
  const { client } = await sandboxBot(
    { models: [scriptedModel(...calls, "Хорошо.")], functions: [deliver] },
    movableClock(WEDNESDAY),
  );

  expect((await client.say("Привезите")).calls.map(({ response }) => response)).toMatchObject([
    { error_code: "invalid_arguments", invalid_params: ["when"] },
    { when: "2027-01-14 12:00", phone: "+79001234567", ordered: "2027-01-12" },
  ]);
});
