// Model requests and input tokens on a mix of shop dialogs, beside a plain tool loop: npx tsx bench/cost.ts
import { deepStrictEqual } from "node:assert";
import { fileURLToPath } from "node:url";
import { withContext } from "../src/functions/scope.ts";
import { readBotFolder } from "../src/runtime/bots/bot-folder.ts";
import type { BotSource } from "../src/runtime/bots/source.ts";
import { Sandbox, TEST_CLIENT } from "../src/runtime/sandbox.ts";
import { MIX, type Step } from "./cost/dialogs.ts";
import { MORE_FUNCTIONS } from "./cost/more-functions.ts";
import { installPeers } from "./peers/install.ts";
import { plainLoop } from "./plain-loop.ts";

installPeers();
const { Oracle } = await import("./cost/oracle.ts");
type Talk = (sandbox: Sandbox, oracle: InstanceType<typeof Oracle>, steps: Step[]) => Promise<string[]>;

const throughSdelano: Talk = async (sandbox, oracle, steps) => {
  const client = sandbox.client();
  const done: string[] = [];
  for (const step of steps) {
    oracle.step = step;
    const exchanges = [await client.say(step.say)];
    if (exchanges[0]?.buttons.length) exchanges.push(await client.press());
    const calls = exchanges.flatMap((exchange) => exchange.calls);
    done.push(
      ...calls.filter(({ success, name }) => success && sandbox.bot.functions.has(name)).map(({ name }) => name),
    );
  }
  return done;
};

/** The FAQ goes into its prompt. With `confirms`, it asks in words before the writes that we put a button on. */
const throughPlainLoop =
  (confirms: boolean): Talk =>
  async ({ bot }, oracle, steps) => {
    const done: string[] = [];
    const scope = {
      bot,
      dialogId: "plain",
      now: Date.now,
      caller: { user: TEST_CLIENT, role: "client", language: "ru" as const },
    };
    const say = plainLoop({
      model: oracle,
      system: [bot.document.prompt, ...bot.document.faq.map(({ answer }) => answer)].join("\n"),
      tools: [...bot.functions.values()].filter(({ roles }) => !roles),
      async run(name, args, key) {
        const fn = bot.functions.get(name);
        if (!fn) throw new Error(`There is no function ${name}`);
        const result = await withContext(scope, fn, { key }, async (context) =>
          fn.run((await fn.prepare?.(args, context)) ?? args, context),
        );
        done.push(name);
        return result;
      },
    });
    for (const step of steps) {
      const asksFirst = confirms && step.calls.some(({ name }) => bot.functions.get(name)?.confirm);
      oracle.step = { say: step.say, calls: [], answer: "Подтверждаете?" };
      if (asksFirst) await say(step.say);
      oracle.step = step;
      await say(asksFirst ? "Да" : step.say);
    }
    return done;
  };

async function billOf(source: BotSource, talk: Talk, changes: Partial<BotSource> = {}) {
  const oracle = new Oracle();
  const document = { ...source.document, ...changes.document, models: [{ provider: "code" }] };
  for (const steps of Object.values(MIX).flat()) {
    const sandbox = await Sandbox.open({ ...source, ...changes, document, models: [oracle] });
    const expected = steps.flatMap(({ calls }) => calls.map(({ name }) => name));
    deepStrictEqual(
      (await talk(sandbox, oracle, steps)).toSorted(),
      expected.toSorted(),
      "Both loops must do the same things",
    );
    await sandbox.close();
  }
  return oracle.bill;
}

const shop = await readBotFolder(fileURLToPath(new URL("../templates/shop", import.meta.url)));
const shops = {
  "The shop template": shop,
  "A shop with 19 more functions": { ...shop, functions: [...shop.functions, ...MORE_FUNCTIONS] },
};
console.table(
  Object.fromEntries(
    Object.entries(MIX).map(([kind, dialogs]) => [kind, { dialogs: dialogs.length, messages: dialogs.flat().length }]),
  ),
);

for (const [title, source] of Object.entries(shops)) {
  const plain = await billOf(source, throughPlainLoop(true));
  const bills = {
    "plain loop": plain,
    "plain loop, never confirming": await billOf(source, throughPlainLoop(false)),
    Sdelano: await billOf(source, throughSdelano),
    "  without receipts": await billOf(source, throughSdelano, {
      adaptFunction: (fn) => ({ ...fn, reply: undefined }),
    }),
    "  without the FAQ": await billOf(source, throughSdelano, { document: { faq: [] } }),
    "  with the whole history": await billOf(source, throughSdelano, {
      document: { memory: { messages: 200, tokens: 1e6 } },
    }),
    "  without groups": await billOf(source, throughSdelano, { adaptFunction: (fn) => ({ ...fn, group: "all" }) }),
  };
  const share = (part: number, whole: number) => Number((part / whole).toFixed(2));
  const row = ({ requests, tokens }: typeof plain) => ({
    requests,
    "of plain": share(requests, plain.requests),
    tokens,
    "of plain ": share(tokens, plain.tokens),
  });
  console.log(title);
  console.table(Object.fromEntries(Object.entries(bills).map(([name, bill]) => [name, row(bill)])));
}
