import { expect, test } from "vitest";
import { callsOf, fakeProvider, requestOf, roundOf } from "../support/fake-models.ts";
import { chunk, DONE, frame } from "../support/fake-models-replies.ts";

const server = (step, settings?) => fakeProvider({ provider: "openai-compatible", ...settings }, step);
const read = async (step, settings?) => (await server(step, settings)).model.complete(requestOf());
const delta = (index, id, name, args) => ({ index, id, function: { name, arguments: args } });
const _ = undefined;
const TWO_ORDERS = [1, 2].map((id) => ({ name: "get", args: { id } }));

test.each(
  Object.entries({
    "no index": [delta(_, "a", "get", '{"id"'), delta(_, "b", "get", '{"id":2}'), delta(_, "a", _, ":1}")],
    "neither index nor id": [delta(_, _, "get", '{"id"'), delta(_, _, _, ":1}"), delta(_, _, "get", '{"id":2}')],
    "a null index": [
      delta(null, "a", "get", '{"id":1}'),
      delta(null, "b", "get", ""),
      delta(null, null, null, '{"id":2}'),
    ],
    "one index for all": [delta(0, "a", "get", '{"id":1}'), delta(0, "b", "get", '{"id"'), delta(0, _, _, ":2}")],
    "one id for all": [delta(0, "get", "get", '{"id":1}'), delta(1, "get", "get", '{"id":2}')],
    "one index and one id": [delta(0, "x", "get", '{"id":1}'), delta(0, "x", "get", ""), delta(0, _, _, '{"id":2}')],
    "interleaved, from index 1": [
      delta(1, "a", "get", "{"),
      delta(2, "b", "get", '{"id":2}'),
      delta(1, _, _, '"id":1}'),
    ],
    "empty ids and names": [
      delta(0, "a", "get", ""),
      delta(0, "", "", '{"id":1}'),
      delta(1, "", "get", '{"id":2}'),
      delta(1, "", "", ""),
    ],
    "the name in each piece": [
      delta(0, "a", "get", '{"id"'),
      delta(0, "a", "get", ":1}"),
      delta(1, "b", "get", '{"id":2}'),
    ],
    "a new id for each piece": [
      delta(0, "a", "get", '{"id"'),
      delta(0, "z", _, ":1}"),
      delta(1, "b", "get", '{"id":2}'),
    ],
    "the name in pieces": [delta(0, "a", "ge", ""), delta(0, _, "t", '{"id":1}'), delta(1, "b", "get", '{"id":2}')],
    "{} before the arguments": [
      delta(0, "a", "get", "{}"),
      delta(0, _, _, '{"id":1}'),
      delta(1, "b", "get", '{"id":2}'),
    ],
    "arguments as an object": [delta(0, "a", "get", { id: 1 }), delta(1, "b", "get", { id: 2 })],
  }),
)("assembles calls that come with %s", async (_habit, deltas) => {
  const wire = [...deltas.map((one) => chunk({ tool_calls: [one] })), chunk({}, "tool_calls"), DONE];
  expect(callsOf(await read({ wire }))).toEqual(TWO_ORDERS);
});

test.each(["stop", "eos", null])("calls are kept when the finish reason is %s", async (reason) => {
  const wire = [chunk({ tool_calls: [delta(0, "a", "get_help", _)] }, reason), DONE];
  expect(callsOf(await read({ wire }))).toEqual([{ name: "get_help", args: {} }]);
});

test("half of the arguments is passed on as it came, never completed", async () => {
  const wire = [chunk({ tool_calls: [delta(0, "a", "refund", '{"sum":15')] }, "tool_calls"), DONE];
  expect((await read({ wire })).calls[0].arguments).toBe('{"sum":15');
});

test("an integer too large for a double keeps its digits", async () => {
  const wire = [
    '{"choices":[{"message":{"tool_calls":[{"function":{"name":"f","arguments":{"id":9007199254740993}}}]}}]}',
  ];
  expect((await read({ wire })).calls[0].arguments).toEqual({ id: "9007199254740993" });
});

test("reads CRLF, comments, parts of content and a last event with no blank line", async () => {
  const content = [
    { type: "thinking", text: "Думаю" },
    { type: "text", text: "Да." },
  ];
  const wire = ["\n: keep-alive\r\n\r\n", chunk({ content }).replaceAll("\n", "\r\n"), chunk({}, "stop").trim()];
  expect((await read({ wire })).text).toBe("Да.");
});

test.each([
  ["malformed", { wire: [chunk({ content: "Минутку." }, "tool_calls"), DONE] }],
  ["malformed", { status: 400, body: { error: { code: "tool_use_failed" } } }],
  ["filtered", { wire: [chunk({ refusal: "I cannot" }), chunk({}, "stop"), DONE] }],
  ["rejected", { wire: [frame({ error: { code: "context_length_exceeded" } })] }],
  ["unavailable", { wire: [chunk({ content: "Ваш" }), frame({ object: "error", message: "CUDA" }), DONE] }],
  ["unavailable", { wire: [chunk({ content: "Ваш" }, "abort"), DONE] }],
])("fails as %s on %j", async (kind, step) => {
  await expect(read(step)).rejects.toMatchObject({ kind });
});

test("tokens are estimated when the server counts none, so that a spend cap still works", async () => {
  const { usage } = await read({ wire: [chunk({ content: "Здравствуйте." }, "stop"), DONE] });
  expect(usage).toMatchObject({ estimated: true, output: 7 });
  expect(usage.input).toBeGreaterThan(50);
});

test("Gemini's signatures go back on the message and on each call", async () => {
  const extra_content = { google: { thought_signature: "sig" } };
  const call = { ...delta(_, "", "get_help", "{}"), extra_content };
  const { model, asked } = await server({ wire: [chunk({ thought_signature: "top", tool_calls: [call] }, "stop")] });
  const round = roundOf(model, await model.complete(requestOf()));
  await model.complete(requestOf({ messages: [...requestOf().messages, ...round] }));
  expect(asked[1].body.messages[2]).toMatchObject({ thought_signature: "top", tool_calls: [{ extra_content }] });
});

test("once a server has shown that its replies start inside reasoning, that part is held back", async () => {
  const { model } = await server({ text: "Клиент спросил. Отвечу так.</think>Заказ в пути." });
  await model.complete(requestOf());
  const shown = [];
  await model.complete(requestOf({ onText: (text) => shown.push(text) }));
  expect(shown[0]).toContain("</think>");
});

test("the timeout is for silence: a long stream finishes, and pings do not keep a stuck one alive", async () => {
  const settings = { timeoutSeconds: 2 };
  const long = read({ text: "Слово. ".repeat(50), paceMs: 50 }, settings);
  const stuck = read({ wire: Array(50).fill(": ping\n\n"), paceMs: 50 }, settings);
  await expect(stuck).rejects.toMatchObject({ kind: "unavailable", message: "The model was silent for 2 s" });
  expect((await long).text).toHaveLength(350);
});
