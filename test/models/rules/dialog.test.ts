import fc from "fast-check";
import { z } from "sdelano";
import { expect, test } from "vitest";
import { rulesModel } from "../../../src/models/rules/index.ts";
import { fn, rulesClient } from "../../support/rules.ts";

const ticket = { ticket_id: z.int().describe("Номер билета") };
const functions = [
  fn("get_ticket", "Показывает билет.", ticket, { examples: ["где мой билет"] }),
  fn("cancel_ticket", "Отменяет билет.", ticket, { effect: "write" }),
  fn(
    "get_timetable",
    "Показывает расписание.",
    {},
    { handler: () => ({ trains: [{ name: "Сапсан", price: 3000, api_token: "x" }] }) },
  ),
];

test.each(["/start", "Здравствуйте!", "какой сегодня курс доллара"])(
  "«%s» gets the help, labelled as no AI",
  async (text) => {
    const { text: reply, calls } = await (await rulesClient(functions)).tell(text);

    expect(reply).toMatch(/без ИИ.*Где мой билет.*Отменяет билет/s);
    expect(calls).toEqual([]);
  },
);

test("the help does not keep the FAQ from answering, and a FAQ answer starts no task", async () => {
  const { tell } = await rulesClient(functions, { faq: [{ questions: ["Как отменить билет?"], answer: "В кассе." }] });

  expect((await tell("/start", "как отменить билет?")).text).toBe("В кассе.");
  expect((await tell("77")).name).toBeUndefined();
});

test("a voice note gets an answer, and the open question stays open", async () => {
  const { client, tell } = await rulesClient(functions);
  await tell("где мой билет");

  expect((await client.say("", { attachments: [{ type: "voice" }] })).text).toMatch(/только текст.*номер билета/s);
  expect((await tell("77")).args).toEqual({ ticket_id: 77 });
});

test("the client can change topic or back out in the middle of a request", async () => {
  const { tell } = await rulesClient(functions);

  expect((await tell("отмените билет", "покажите расписание")).text).toBe("• Сапсан; Цена: 3000");
  expect((await tell("отмените билет", "нет, не надо")).text).toBe("Хорошо, этого не делаю.");
  expect((await tell("77")).name).toBeUndefined();
});

test("a write is reported only after its button", async () => {
  const { client, tell } = await rulesClient(functions);

  expect(await tell("где билет 77", "отмените его")).toMatchObject({ calls: [], args: { ticket_id: 77 } });
  expect((await client.press(0)).text).toBe("Готово.\nНомер: 77");
});

test.each(["не отменяйте билет 77", "билет 77 отменять не надо", "don't cancel ticket 77"])(
  "«%s» calls nothing",
  async (text) => {
    expect((await (await rulesClient(functions)).tell(text)).name).toBeUndefined();
  },
);

test("a message that fits two functions equally gets a choice, and keeps its values", async () => {
  const { tell } = await rulesClient([fn("a", "Печатает билет.", ticket), fn("b", "Отменяет билет.", ticket)]);

  expect((await tell("билет 77")).text).toMatch(/1\) Печатает билет\n2\) Отменяет билет/);
  expect(await tell("2")).toMatchObject({ name: "b", args: { ticket_id: 77 } });
});

test("a prohibition beside another request leaves that request", async () => {
  const { tell } = await rulesClient(functions);

  expect(await tell("не отменяйте билет 77, просто скажите, где он")).toMatchObject({
    name: "get_ticket",
    args: { ticket_id: 77 },
  });
});

test("each of two requests in one message is confirmed and reported", async () => {
  const { client, tell } = await rulesClient(functions);
  await tell("отмените билет 77 и 78");
  await client.press(0);

  const { text } = await client.press(1);

  expect(text).toBe("Готово.\nНомер: 77\n\nХорошо, этого не делаю.");
});

test("any schema, message and result gets words or a call", async () => {
  const schema = fc.dictionary(
    fc.constantFrom("type", "enum", "items", "properties", "$ref", "anyOf", "title"),
    fc.jsonValue(),
  );
  const said = fc.array(
    fc.oneof(fc.constantFrom("билет", "77", "завтра", "нет", "к"), fc.string({ unit: "grapheme" })),
  );
  const answers = fc.asyncProperty(schema, said, fc.jsonValue(), fc.boolean(), async (value, words, result, failed) => {
    const parameters = { type: "object", properties: { value }, required: ["value"] };
    const tools = [{ name: "ticket", description: "Билет", effect: "read", examples: [], parameters }];
    const user = { role: "user", text: "", said: `билет ${words.join(" ")}` };
    const called = { role: "assistant", text: "", calls: [{ id: "c", name: "ticket", arguments: {} }] };
    const answered = { role: "tool", callId: "c", name: "ticket", content: JSON.stringify(result), failed };
    for (const messages of [[user], [user, called, answered], [user, called, answered, user]]) {
      const { text, calls } = await rulesModel().complete({ messages, tools, language: "ru" });
      expect(text.length + calls.length).toBeGreaterThan(0);
    }
  });
  await fc.assert(answers, { seed: 1, numRuns: 300 });
});
