import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { UserError } from "../../bot/problems.ts";
import { MINUTE_MS } from "../../durations.ts";
import { whyWithheld } from "../../functions/admit.ts";
import type { Button } from "../../journal/events.ts";
import { normalizePhone } from "../../language/phone.ts";
import type { Model } from "../../models/port.ts";
import { restoreSnapshot, type Snapshot, takeSnapshot } from "../../store/console/snapshot.ts";
import { type Bot, staffOf } from "../bots/bot.ts";
import { Sandbox, type SandboxClient, TEST_CLIENT } from "../sandbox.ts";
import { explain, type SeenRequest, seenRequest } from "./explain.ts";
import { simulateWrites } from "./simulation.ts";

const CHATS = "_test_chats";
const MAX_EXCHANGES = 200;
const WITH_REQUESTS = 10;
const SUGGESTIONS = 6;
const OPEN_SANDBOXES = 20;
const IDLE_MS = 10 * MINUTE_MS;

type Input = { text: string } | { press: { exchange: number; button: number } } | { phone: string };

interface Exchange extends ReturnType<typeof explain> {
  input: { kind: "message" | "press" | "contact"; text: string };
  version: number;
  replies: string[];
  buttons: Button[];
  durationMs: number;
}

/** All of a chat is in the store, so it outlives an edit of the bot and can go on in any process. */
interface Chat {
  role: string;
  exchanges: Exchange[];
  snapshot?: Snapshot;
  /** New with each exchange. An open sandbox is good only for the state that it left. */
  state?: string;
}

interface OpenChat {
  /** The running bot that it was made from. */
  bot: Bot;
  state?: string;
  sandbox: Sandbox;
  client: SandboxClient;
  requests: SeenRequest[];
}

const shown = (exchange: Exchange) => ({
  ...exchange,
  buttons: exchange.buttons.map((button) => ({ label: button.label, asksForContact: !("payload" in button) })),
});

function view(bot: Bot, { role, exchanges }: Chat) {
  const functions = [...bot.functions.values()];
  const roles = ["client", ...staffOf(bot).map((member) => member.role), ...functions.flatMap((fn) => fn.roles ?? [])];
  const examples = functions
    .filter((fn) => !whyWithheld(fn, role))
    .flatMap((fn) => fn.examples.find((example) => !example.includes("{")) || []);
  const suggestions = [...examples, ...bot.document.faq.flatMap(({ questions }) => questions[0] ?? [])];
  return {
    role,
    roles: [...new Set(roles)],
    exchanges: exchanges.map(shown),
    suggestions: suggestions.slice(0, SUGGESTIONS),
  };
}

async function open(bot: Bot, { role, snapshot }: Chat): Promise<OpenChat> {
  const requests: SeenRequest[] = [];
  const adaptModel = (model: Model): Model => ({
    provider: model.provider,
    model: model.model,
    withoutAi: model.withoutAi,
    complete(request) {
      requests.push(seenRequest(model, request));
      // The real bot's queue, since a provider counts the test chat's requests with the clients'.
      const link = [...bot.models, bot.strongModel].find((one) => one?.model.model === model.model);
      return link ? link.queue(() => model.complete(request)) : model.complete(request);
    },
  });
  // A bot that is stopped for clients can still be tried, and never as the other side of a split.
  const document = { ...bot.source.document, active: true, experiment: undefined };
  const sandbox = await Sandbox.open({ ...bot.source, document, adaptFunction: simulateWrites, adaptModel });
  if (snapshot) await restoreSnapshot(sandbox.runtime.db, snapshot);
  return { bot, sandbox, client: sandbox.client(TEST_CLIENT, { role }), requests };
}

/** What the person did, as the chat shows it, and how to do it in a sandbox. */
interface Step {
  input: Exchange["input"];
  take(client: SandboxClient): ReturnType<SandboxClient["say"]>;
}

function stepFor(input: Input, { exchanges }: Chat): Step {
  if ("text" in input)
    return { input: { kind: "message", text: input.text }, take: (client) => client.say(input.text) };
  if ("phone" in input) {
    const phone = normalizePhone(input.phone);
    if (!phone) throw new UserError("This is not a phone number; write it like +7 900 123-45-67");
    const contact = { phone, verified: true };
    return { input: { kind: "contact", text: phone }, take: (client) => client.say("", { contact }) };
  }
  const button = exchanges[input.press.exchange]?.buttons[input.press.button];
  if (!button || !("payload" in button)) throw new UserError("The bot has shown no such button");
  return { input: { kind: "press", text: button.label }, take: (client) => client.press(button) };
}

/** Each person's chat with a copy of a bot that has records of its own and only pretends to write to the outside. */
export class TestChats {
  readonly #idle = new LRUCache<string, OpenChat>({
    max: OPEN_SANDBOXES,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    // One that is deleted has been taken out to be used.
    dispose({ sandbox }, _key, reason) {
      if (reason !== "delete") void sandbox.close();
    },
  });

  async read(bot: Bot, person: string) {
    return view(bot, (await this.#load(bot, person)).chat);
  }

  async restart(bot: Bot, person: string, role: string) {
    const chat = { role, exchanges: [], state: randomUUID() };
    await bot.records.apply([{ collection: CHATS, key: person, value: chat }]);
    return view(bot, chat);
  }

  async send(bot: Bot, person: string, input: Input) {
    const { chat, ifVersion } = await this.#load(bot, person);
    if (chat.exchanges.length >= MAX_EXCHANGES) throw new UserError("This test chat is full; start it afresh");
    const step = stepFor(input, chat);
    const key = `${bot.id}/${person}`;
    const opened = await this.#take(key, bot, chat);
    const { sandbox, client, requests } = opened;

    try {
      const began = performance.now();
      const { events, buttons } = await step.take(client);
      const exchange: Exchange = {
        input: step.input,
        version: bot.source.version ?? 0,
        replies: events.flatMap((event) => (event.type === "bot_message" ? event.text : [])),
        buttons,
        durationMs: Math.round(performance.now() - began),
        ...explain(sandbox.bot, chat.role, await client.journal(), events, requests.splice(0)),
      };
      const exchanges = [...chat.exchanges, exchange].map((one, index, all) =>
        index < all.length - WITH_REQUESTS ? { ...one, requests: [] } : one,
      );
      opened.state = randomUUID();
      const value: Chat = { ...chat, exchanges, state: opened.state, snapshot: await takeSnapshot(sandbox.runtime.db) };
      if (!(await bot.records.apply([{ collection: CHATS, key: person, value, ifVersion }])))
        throw new UserError("This test chat has changed in another window; reload it");
      this.#idle.set(key, opened);
      return shown(exchange);
    } catch (error) {
      await sandbox.close();
      throw error;
    }
  }

  close(): void {
    for (const { sandbox } of this.#idle.values()) void sandbox.close();
    this.#idle.clear();
  }

  async #load(bot: Bot, person: string): Promise<{ chat: Chat; ifVersion: number }> {
    const stored = await bot.records.get<Chat>(CHATS, person);
    return { chat: stored?.value ?? { role: "client", exchanges: [] }, ifVersion: stored?.version ?? 0 };
  }

  async #take(key: string, bot: Bot, chat: Chat): Promise<OpenChat> {
    const idle = this.#idle.get(key);
    this.#idle.delete(key);
    if (idle?.bot === bot && idle.state === chat.state) return idle;
    await idle?.sandbox.close();
    return open(bot, chat);
  }
}
