import { type FakeAnswer, type FakeServer, type SeenRequest, startFakeServer } from "./fake-server.ts";

/** What the fake messengers have in common: a server on loopback, its chats, and the way updates reach a bot. */
export abstract class FakeMessenger<Message extends { chat: number; text: string }, Update = unknown> {
  readonly token: string;
  /** What the chats show now. */
  readonly messages = new Map<string, Message>();
  /** Every state that a message has been in. */
  readonly shown: Message[] = [];
  subscriptions: { url: string; secret?: string }[] = [];
  /** Answers a request in place of the fake, when it returns something. */
  fault: (request: SeenRequest) => FakeAnswer | undefined | Promise<FakeAnswer | undefined> = () => undefined;
  /** Where webhooks really go: the server under test, which is not at its public URL. */
  webhookOrigin = "";
  /** The updates that are there to be polled. */
  protected backlog: Update[] = [];
  protected abstract readonly secretHeader: string;
  #server?: FakeServer;

  protected constructor(token: string) {
    this.token = token;
  }

  /** The fake's own answer. A `fault` can call it, to act on a request and then lose the answer. */
  abstract answer(request: SeenRequest): Promise<FakeAnswer>;

  protected async listen(): Promise<this> {
    this.#server = await startFakeServer(async (request) => (await this.fault(request)) ?? this.answer(request));
    return this;
  }

  /** What to put under this messenger in a bot's `channels`. */
  get settings(): { token: string; baseUrl: string } {
    return { token: this.token, baseUrl: this.#server?.url ?? "" };
  }

  get requests(): SeenRequest[] {
    return this.#server?.requests ?? [];
  }

  textsIn(chat: number): string[] {
    return [...this.messages.values()].filter((message) => message.chat === chat).map(({ text }) => text);
  }

  /** Hands an update to the bot: by webhook if it has subscribed, giving the status, or else by polling. */
  async deliver(update: Update): Promise<number | undefined> {
    const subscription = this.subscriptions.at(-1);
    if (!subscription) return void this.backlog.push(update);
    const response = await fetch(this.webhookOrigin + new URL(subscription.url).pathname, {
      method: "POST",
      headers: { "content-type": "application/json", [this.secretHeader]: subscription.secret ?? "" },
      body: typeof update === "string" ? update : JSON.stringify(update),
    });
    await response.arrayBuffer();
    return response.status;
  }

  async close(): Promise<void> {
    await this.#server?.close();
  }
}
