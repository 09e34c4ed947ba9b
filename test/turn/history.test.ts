import fc from "fast-check";
import { defineBot, defineFunction, ModelError, z } from "sdelano";
import { call, scriptedModel, testBot } from "sdelano/testing";
import { expect, test } from "vitest";
import { eventsOf, isAnswered } from "../../src/journal/journal.ts";
import { SUMMARY_PROMPT } from "../../src/turn/summary.ts";
import { movableClock } from "../support/bots.ts";
import { ANYTHING_ELSE, shopBot, whenAsked } from "../support/shop.ts";

const fn = (name, more) =>
  defineFunction({ name, description: "Делает.", parameters: z.object({ n: z.int() }), handler: () => ({}), ...more });
const FUNCTIONS = [
  fn("read", { effect: "read" }),
  fn("write"),
  fn("confirmed", { confirm: true }),
  fn("later", { background: true }),
  fn("breaks", { handler: () => Promise.reject(new Error("lost")) }),
];

const anyCall = fc.record({
  name: fc.constantFrom(...FUNCTIONS.map(({ name }) => name), "invented"),
  arguments: fc.constantFrom({ n: 1 }, { n: 2 }, {}, "{broken"),
});
const anyReply = fc.oneof(
  fc.record({ text: fc.constantFrom("", "Минуту."), calls: fc.array(anyCall, { minLength: 1, maxLength: 3 }) }),
  fc.constantFrom(ANYTHING_ELSE, "Готово, я отменил заказ 1245.", "", new ModelError("rejected", "down")),
);
const anyAction = fc.constantFrom("say", "say", "type yes", "yes", "no", "wait", "reminder");

test("whatever the model and the client do, each call is followed by exactly one result", async () => {
  const property = fc.asyncProperty(
    fc.array(anyReply, { minLength: 20, maxLength: 60 }),
    fc.array(anyAction, { minLength: 8, maxLength: 20 }),
    async (replies, actions) => {
      const clock = movableClock();
      const definition = defineBot({ id: "shop", functions: FUNCTIONS, memory: { messages: 3 } });
      const bot = await testBot(definition, { model: scriptedModel(...replies, ANYTHING_ELSE), now: clock.now });
      const client = bot.client();
      const reminder = { events: [{ type: "bot_message", source: "timer", text: "Напоминаем." }] };
      for (const [index, action] of [...actions, "say"].entries()) {
        const button = client.messages.findLast(({ buttons }) => buttons.length > 0)?.buttons[action === "yes" ? 0 : 1];
        if (action === "wait") clock.advance(3_600_000);
        else if (action === "reminder")
          await bot.runtime.inbox.postNews(client.dialogId, `${index}`, reminder).then(() => bot.settle());
        else if (button && (action === "yes" || action === "no")) await client.press(button);
        else expect((await client.say(action === "type yes" ? "да" : "Сделай")).text).not.toBe("");
      }
      const { turns } = await client.journal();
      await bot.close();

      // The scripted model refuses a history in which calls and results do not pair.
      expect(
        turns.flatMap((turn) => eventsOf(turn, "model_failed")).filter(({ error }) => error.includes("history")),
      ).toEqual([]);
      for (const turn of turns.filter(({ ended }) => ended)) expect(turn.calls.every(isAnswered)).toBe(true);
      const results = turns.flatMap((turn) => eventsOf(turn, "function_call")).map(({ callId }) => callId);
      expect(new Set(results).size).toBe(results.length);
    },
  );
  await fc.assert(property, { seed: 20270102, numRuns: 30 });
});

async function longDialog({ turns, answer, ...definition }) {
  const summarise = (request) => (request.system === SUMMARY_PROMPT ? "Клиент спрашивал о заказах." : undefined);
  const model = scriptedModel(
    (request) => summarise(request) ?? whenAsked(call("get_order_status", { order_id: 12345 }))(request),
  );
  const { client } = await shopBot({ model, functions: { get_order_status: {} }, answer, ...definition });
  for (let turn = 1; turn <= turns; turn++) await client.say(`Вопрос ${turn}`);
  const openings = model.requests.filter(({ tools, messages }) => tools.length > 0 && messages.at(-1).role === "user");
  return { model, openings };
}

const spoken = ({ messages }) =>
  messages.filter((message) => message.role === "user" || message.calls?.length === 0).length;

test.each([true, false])(
  "memory stays between 12 and 24 messages and moves in steps (summary: %s)",
  async (summary) => {
    const { model, openings } = await longDialog({ turns: 30, memory: { summary } });
    const sizes = openings.slice(6).map(spoken);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(24);
    expect(new Set(openings.map(({ messages }) => messages[0].text)).size).toBeLessThanOrEqual(8);
    expect(openings.at(-1).messages[0].text.includes("Клиент спрашивал")).toBe(summary);
    expect(model.requests.filter(({ system }) => system === SUMMARY_PROMPT)).toHaveLength(summary ? 4 : 0);
  },
);

test("the previous turn is remembered whatever its size", async () => {
  const answer = () => ({ body: { id: 7, description: "очень ".repeat(1200) } });
  const { openings } = await longDialog({ turns: 2, answer, memory: { tokens: 500, summary: false } });
  expect(openings[1].messages[0].said).toBe("Вопрос 1");
});

test("an old bulky result keeps its ids and names, and the token budget holds", async () => {
  const answer = () => ({ body: { items: [{ id: 7, name: "Чайник", description: "очень ".repeat(600) }] } });
  const { openings } = await longDialog({ turns: 8, answer, memory: { tokens: 1500, summary: false } });
  const results = openings
    .at(-1)
    .messages.filter(({ role }) => role === "tool")
    .map(({ content }) => content);
  expect(results[0]).toBe('{"shortened":{"items":[{"id":7,"name":"Чайник"}]}}');
  expect(results.at(-1)).toContain("очень");
  expect(
    JSON.stringify(openings.at(-1).messages.map((message) => message.text ?? message.content)).length,
  ).toBeLessThan(1500 * 3.3);
});
