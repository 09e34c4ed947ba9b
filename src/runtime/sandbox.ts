import { randomUUID } from "node:crypto";
import { LocalChannel, type LocalMessage } from "../channels/local.ts";
import type { Update } from "../channels/port.ts";
import type { Attachment, Button, Contact, JournalEvent } from "../journal/events.ts";
import { allEvents, type Journal } from "../journal/journal.ts";
import { dialogsWithPendingItems } from "../store/inbox.ts";
import { readJournal } from "../store/journals.ts";
import { waitingQueues } from "../store/outbox.ts";
import type { Bot } from "./bots/bot.ts";
import type { BotSource } from "./bots/source.ts";
import { dialogIdOf, splitUser } from "./dialogs/dialog-id.ts";
import { openRuntime, type RuntimeOptions } from "./open-runtime.ts";
import { pause } from "./pause.ts";
import type { Runtime } from "./runtime.ts";

/** Who the terminal and the test chat speak as. Templates keep their demo data under this name. */
export const TEST_CLIENT = "test:client";

const CHANNEL_NAMES = ["test", "max", "telegram"];
const POLL_MS = 2;

/** What came of one message or press. */
export interface Exchange {
  /** The bot's messages, joined. */
  text: string;
  buttons: Button[];
  calls: JournalEvent<"function_call">[];
  events: JournalEvent[];
}

/** A real runtime with one bot, whose messengers are replaced by channels in memory. Its functions really run. */
export class Sandbox {
  readonly runtime: Runtime;
  readonly bot: Bot;

  private constructor(runtime: Runtime, bot: Bot) {
    this.runtime = runtime;
    this.bot = bot;
  }

  /** Everything is kept in memory unless `options.data` names a folder. */
  static async open(source: BotSource, options: RuntimeOptions = {}): Promise<Sandbox> {
    const runtime = await openRuntime(options);
    const channels = Object.fromEntries(CHANNEL_NAMES.map((name) => [name, new LocalChannel()]));
    try {
      const bot = await runtime.load({
        ...source,
        channels,
        document: { ...source.document, channels: {}, alerts: {}, batchMs: 0 },
      });
      await runtime.host(bot);
      return new Sandbox(runtime, bot);
    } catch (error) {
      await runtime.close();
      throw error;
    }
  }

  /** A person who writes to the bot. `role` makes them a member of staff. */
  client(user = TEST_CLIENT, { role, name }: { role?: string; name?: string } = {}): SandboxClient {
    if (role && role !== "client") this.bot.linkedStaff.push({ user, role, alerts: false });
    return new SandboxClient(this, user, name);
  }

  /** Resolves when every turn has ended, every due job has run and every message is out. */
  async settle(): Promise<void> {
    const { db, jobs } = this.runtime;
    const hasInput = async () => (await dialogsWithPendingItems(db, Number.MAX_SAFE_INTEGER)).length > 0;
    while ((await hasInput()) || (await jobs.runDue()) || (await hasInput()) || (await waitingQueues(db)).length > 0) {
      await pause(POLL_MS);
    }
  }

  close(): Promise<void> {
    return this.runtime.close(0);
  }
}

export class SandboxClient {
  readonly user: string;
  readonly dialogId: string;
  readonly #sandbox: Sandbox;
  readonly #name?: string;
  #buttons: Button[] = [];

  constructor(sandbox: Sandbox, user: string, name?: string) {
    this.#sandbox = sandbox;
    this.#name = name;
    this.user = user;
    this.dialogId = dialogIdOf(sandbox.bot.id, user);
  }

  /** What this person's chat shows now, as the messenger got it. */
  get messages(): LocalMessage[] {
    const { channel, id } = splitUser(this.user);
    const { messages } = this.#sandbox.bot.channels.get(channel) as LocalChannel;
    return [...messages.values()].filter(({ to }) => to.user === id);
  }

  journal(): Promise<Journal> {
    const { db, now } = this.#sandbox.runtime;
    return readJournal(db, this.dialogId, now);
  }

  /** Writes to the bot, and waits for all that follows. */
  say(
    text: string,
    extras: { attachments?: Attachment[]; contact?: Contact; replyTo?: string } = {},
  ): Promise<Exchange> {
    return this.#deliver({ ...this.#envelope(), kind: "message", text, ...extras });
  }

  /** Presses a button: one from an earlier exchange, or one of the latest by label or place. 0 confirms, 1 declines. */
  press(which: Button | string | number = 0): Promise<Exchange> {
    const button =
      typeof which === "object" ? which : this.#buttons.find(({ label }, place) => which === label || which === place);
    if (!button || !("payload" in button)) throw new Error("The bot has shown no such button");
    return this.#deliver({ ...this.#envelope(), kind: "press", press: { id: randomUUID(), payload: button.payload } });
  }

  #envelope() {
    const from = { id: splitUser(this.user).id, name: this.#name };
    return { key: randomUUID(), at: this.#sandbox.runtime.now(), from, inGroup: false };
  }

  async #deliver(update: Update): Promise<Exchange> {
    const { runtime, bot } = this.#sandbox;
    const { nextSeq } = await this.journal();
    await runtime.inbox.receive(runtime.bots.get(bot.id) ?? bot, splitUser(this.user).channel, [update]);
    await this.#sandbox.settle();

    const events = allEvents(await this.journal()).filter(({ seq }) => seq >= nextSeq);
    const messages = events.filter((event) => event.type === "bot_message");
    const buttons = messages.at(-1)?.buttons ?? [];
    if (buttons.length > 0) this.#buttons = buttons;
    const calls = events.filter((event) => event.type === "function_call");
    return { text: messages.map(({ text }) => text).join("\n"), buttons, calls, events };
  }
}
