import { Refusal, z } from "sdelano";
import { expect, test } from "vitest";
import { fn, rulesClient } from "../../support/rules.ts";

const ticket = { ticket_id: z.int().describe("Номер билета") };
const cancel = (more) => fn("cancel_ticket", "Отменяет билет.", ticket, more);
const refuses = (code, data) => ({
  handler() {
    throw new Refusal(code, "Tell the client something in English.", { data });
  },
});

test.each([
  ["ticket_not_found", "ничего не нашлось"],
  ["service_unavailable", "сервис не отвечает"],
  ["some_code_of_its_own", "не получилось"],
])("the refusal %s is put in the client's language", async (code, words) => {
  const { text } = await (await rulesClient([cancel(refuses(code))])).tell("отмените билет 77");

  expect(text).toContain(words);
  expect(text).not.toMatch(/[a-z]/i);
});

test("a function's own words for the client are passed on", async () => {
  const { tell } = await rulesClient([cancel(refuses("too_late", { client_message: "Поезд уже ушёл." }))]);

  expect((await tell("отмените билет 77")).text).toBe("Поезд уже ушёл.");
});

test("the choices in a refusal are offered, and the pick goes into the next call", async () => {
  const choices = [
    { id: 5, name: "Москва — Тверь" },
    { id: 9, name: "Москва — Казань" },
  ];
  const { tell } = await rulesClient([cancel(refuses("ambiguous", { choices }))]);

  expect((await tell("отмените билет 77")).text).toContain("Москва — Казань");
  expect((await tell("в Казань")).args).toEqual({ ticket_id: 9 });
});

test("an unclear time is asked about, and the day is kept", async () => {
  const { tell } = await rulesClient([fn("book", "Записывает.", { when: z.string().meta({ format: "when" }) })]);

  expect((await tell("запишите послезавтра в 8")).text).toContain("20:00");
  expect((await tell("2")).calls).toMatchObject([
    { success: true, request: { when: expect.stringMatching(/ 20:00$/) } },
  ]);
});

test("a guard's prerequisite is asked for and done, and then the request goes on", async () => {
  const verify = fn(
    "verify_code",
    "Проверяет код.",
    { otp: z.string().describe("Код из СМС") },
    { reply: "Код принят." },
  );
  const guarded = cancel({ effect: "write", guards: [{ called: "verify_code" }], reply: "Билет отменён." });
  const { client, tell } = await rulesClient([verify, guarded]);

  expect((await tell("отмените билет 77")).text).toContain("код из СМС");
  expect(await tell("004512")).toMatchObject({
    calls: [{ name: "verify_code", success: true }],
    args: { ticket_id: 77 },
  });
  expect((await client.press(0)).text).toBe("Билет отменён.");
});

test.each([
  [{ phone: "verified" }, { contact: { phone: "+79161234567", verified: true } }],
  [{ attachment: "image" }, { attachments: [{ type: "image" }] }],
])("the request goes on when the client sends what the guard %j wants", async (guard, sent) => {
  const { client, tell } = await rulesClient([cancel({ guards: [guard] })]);

  expect((await tell("отмените билет 77")).text).toContain("Сначала пришлите");
  expect((await client.say("", sent)).calls).toMatchObject([{ success: true, request: { ticket_id: 77 } }]);
});

test("an unknown outcome is called neither done nor failed", async () => {
  const { client, tell } = await rulesClient([
    cancel({ effect: "write", handler: () => Promise.reject(new Error("lost")) }),
  ]);
  await tell("отмените билет 77");

  const { text } = await client.press(0);

  expect(text).toContain("Пока неизвестно");
  expect(text).not.toMatch(/Готово|не получилось/i);
});
