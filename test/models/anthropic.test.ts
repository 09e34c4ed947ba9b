import { expect, test } from "vitest";
import { fakeProvider, ORDER_TOOLS, requestOf, roundOf, toolOf } from "../support/fake-models.ts";

const THINKS = { reasoning: "", text: "Смотрю.", calls: [{ name: "get_help", args: {}, id: "toolu_same" }] };
const typesSent = ({ body }) =>
  body.messages
    .filter(({ role }) => role === "assistant")
    .map(({ content }) => content.map(({ type }) => type).join(" "));
const WITH_THINKING = "thinking redacted_thinking text tool_use";

/** Makes one request for each of `changes`, each with the rounds so far. */
async function runTurn(changes, settings?) {
  const fake = await fakeProvider({ provider: "anthropic", ...settings }, THINKS);
  const rounds = [];
  for (const { messages = requestOf().messages, ...change } of changes) {
    const reply = await fake.model.complete(requestOf({ ...change, messages: [...messages, ...rounds] }));
    rounds.push(...roundOf(fake.model, reply));
  }
  return fake.asked;
}

test.each([true, false])(
  "thinking goes back unchanged through a turn, even when empty (stream: %s)",
  async (stream) => {
    const asked = await runTurn([{}, {}, {}], { stream });
    expect(typesSent(asked[2])).toEqual([WITH_THINKING, WITH_THINKING]);
  },
);

test.each([
  ["the functions", { tools: [...ORDER_TOOLS, toolOf("book")] }],
  ["the system prompt", { system: "Ты другой помощник." }],
  ["the history", { messages: [{ role: "user", text: "Краткое содержание" }] }],
])("thinking is dropped once %s changed, and later thinking is kept", async (_, change) => {
  const asked = await runTurn([{}, change, change]);
  expect(typesSent(asked[2])).toEqual(["text tool_use", WITH_THINKING]);
});

test("marks the functions, the system prompt and the history for the cache", async () => {
  const [{ body }] = await runTurn([{}]);
  const marks = [body.tools.at(-1), body.system[0], body].map((part) => part.cache_control);
  expect(marks).toEqual(Array(3).fill({ type: "ephemeral" }));
  expect(body.tool_choice).toBeUndefined();
});

test("parallel use can be switched off", async () => {
  const [{ body }] = await runTurn([{}], { parallelCalls: false });
  expect(body.tool_choice).toEqual({ type: "auto", disable_parallel_tool_use: true });
});

test("a failed result is marked, and with no functions left none can be called", async () => {
  const fake = await fakeProvider({ provider: "anthropic" }, { text: "Не вышло." });
  const [call, result] = roundOf(fake.model, { text: " ", calls: [{ name: "gone", arguments: {} }] });
  await fake.model.complete(
    requestOf({ tools: [], messages: [...requestOf().messages, call, { ...result, failed: true }] }),
  );
  expect(fake.asked[0].body.messages[2].content).toMatchObject([{ is_error: true }]);
  expect(fake.asked[0].body.tool_choice).toEqual({ type: "none" });
});
