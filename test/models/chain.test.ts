import { setTimeout as sleep, setImmediate as tick } from "node:timers/promises";
import { defineFunction, ModelError, z } from "sdelano";
import { scriptedModel } from "sdelano/testing";
import { expect, test } from "vitest";
import { askChain } from "../../src/models/chain.ts";
import { sandboxBot } from "../support/bots.ts";
import { fakeProvider, modelOf, requestOf } from "../support/fake-models.ts";

const linkTo = (...script) => ({ model: scriptedModel(...script), queue: (request) => tick().then(request) });
const failure = (kind, retryAfterMs = 0) => new ModelError(kind, kind, { retryAfterMs });
const ask = (links, failures = []) => askChain(links, requestOf(), (failed) => failures.push(failed));

test.each([
  ["unavailable", 3, "Запасная."],
  ["malformed", 2, "Запасная."],
  ["rejected", 1, "Запасная."],
  ["filtered", 1, undefined],
])("a model that fails as %s is asked %i time(s)", async (kind, times, text) => {
  const failures = [];
  expect((await ask([linkTo(failure(kind)), linkTo("Запасная.")], failures))?.text).toBe(text);
  expect(failures.map((failed) => failed.kind)).toEqual(Array(times).fill(kind));
});

test("a model that asks for a long wait rests, and is asked again as soon as its fallback fails", async () => {
  const links = [
    linkTo(failure("unavailable", 60_000), "Первая."),
    linkTo("Запасная.", "Запасная.", failure("rejected")),
  ];
  const texts = [];
  for (let i = 0; i < 4; i++) texts.push((await ask(links)).text);
  expect(texts).toEqual(["Запасная.", "Запасная.", "Первая.", "Первая."]);
  expect(links.map(({ model }) => model.requests.length)).toEqual([3, 3]);
});

test.each([
  'Минутку. <tool_call>{"name":"get_order","arguments":{}}</tool_call>',
  '```json\n{"name": "get_order", "parameters": {"order_id": 12}}\n```',
  '{"arguments": {"order_id": 12}, "name": "get_order"}',
  "[TOOL_CALL_START]get_order\n{}",
  "<function=get_order><parameter=order_id>12",
  '<｜DSML｜invoke name="get_order">',
  "[get_order(order_id=12)]",
  "<think>Только мысли",
])("%j is neither shown nor run, and the model is asked again", async (leak) => {
  const failures = [];
  expect(await ask([linkTo(leak, "Заказ в пути.")], failures)).toMatchObject({ text: "Заказ в пути.", calls: [] });
  expect(failures).toMatchObject([{ kind: "malformed", usage: { output: 10 } }]);
});

test.each(["<think>Мысли.</think>\n", "Мысли.</think>", "[THINK]Мысли.[/THINK]", ""])(
  "%j is cut from a reply",
  async (reasoning) => {
    const text = 'Скидка <b>5%</b> при сумме < 900 ₽, код {"name": "ЛЕТО"}, поле order_id (номер).';
    expect((await ask([linkTo(reasoning + text)])).text).toBe(text);
  },
);

test("fresh, cached and newly cached tokens are each charged at their own price", async () => {
  const { model } = await fakeProvider({ provider: "anthropic" }, { text: "Да." });
  const price = { input: 1000, cached: 100, cacheWrite: 1250, output: 5000 };
  expect((await ask([{ ...linkTo(), model, price }])).cost).toBeCloseTo(0.05 + 0.003 + 0.025 + 0.05, 9);
});

test("a turn moves to another provider without repeating its write or passing on the first one's reasoning", async () => {
  const down = { status: 503, headers: { "retry-after": "0" } };
  const first = await fakeProvider(
    { provider: "anthropic" },
    { reasoning: "private", calls: [{ name: "cancel", args: {} }] },
    down,
  );
  const second = await fakeProvider({ provider: "gigachat" }, { text: "Хорошо." });
  let runs = 0;
  const cancel = defineFunction({
    name: "cancel",
    description: "Отмена",
    parameters: z.object({}),
    handler: () => ++runs,
  });
  const { client } = await sandboxBot({ models: [first.settings, second.settings], functions: [cancel] });

  await client.say("Отмени");

  expect([runs, client.messages.at(-1).text]).toEqual([1, "Хорошо."]);
  expect(second.asked[0].body.messages.at(-1).role).toBe("function");
  expect(second.asked[0].text).not.toContain("private");
});

test("an individual's GigaChat key carries one request at a time, and a company's ten", async () => {
  let running = 0;
  let most = 0;
  const fake = await fakeProvider({ provider: "gigachat" }, async () => {
    most = Math.max(most, ++running);
    await sleep(20);
    running--;
    return { text: "Хорошо." };
  });
  const { bot } = await sandboxBot({ models: [fake.settings] });
  await Promise.all([1, 2, 3, 4].map((user) => bot.client(`max:${user}`).say("Расскажите о доставке")));
  expect([fake.asked.length, most]).toEqual([4, 1]);
  expect(modelOf({ ...fake.settings, scope: "GIGACHAT_API_CORP" }).defaultConcurrency).toBe(10);
});
