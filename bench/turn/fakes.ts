import { once } from "node:events";
import { Agent, createServer, request as httpRequest, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { ANSWER } from "./workload.ts";

const USAGE = { prompt_tokens: 900, completion_tokens: 30, total_tokens: 930 };
const HEAD = { id: "bench", created: 1, model: "bench" };
const pieces = (text: string) => text.match(/.{1,8}/gsu) ?? [];

function answerAsModel(response: ServerResponse, stream: boolean, callId: string, orderId?: number): void {
  const call = orderId && {
    id: callId,
    type: "function",
    function: { name: "get_order_status", arguments: `{"order_id":${orderId}}` },
  };
  const finish_reason = call ? "tool_calls" : "stop";
  if (!stream) {
    const message = call
      ? { role: "assistant", content: null, tool_calls: [call] }
      : { role: "assistant", content: ANSWER };
    const choices = [{ index: 0, message, finish_reason }];
    response
      .setHeader("content-type", "application/json")
      .end(JSON.stringify({ ...HEAD, id: callId, object: "chat.completion", choices, usage: USAGE }));
    return;
  }
  const deltas = call
    ? [
        { tool_calls: [{ index: 0, ...call, function: { name: call.function.name, arguments: "" } }] },
        ...pieces(call.function.arguments).map((part) => ({
          tool_calls: [{ index: 0, function: { arguments: part } }],
        })),
      ]
    : pieces(ANSWER).map((content) => ({ content }));
  const frame = (fields: object) =>
    response.write(`data: ${JSON.stringify({ ...HEAD, id: callId, object: "chat.completion.chunk", ...fields })}\n\n`);
  response.setHeader("content-type", "text/event-stream");
  for (const delta of [{ role: "assistant", content: "" }, ...deltas])
    frame({ choices: [{ index: 0, delta, finish_reason: null }] });
  frame({ choices: [{ index: 0, delta: {}, finish_reason }] });
  frame({ choices: [], usage: USAGE });
  response.end("data: [DONE]\n\n");
}

/** When each step of one turn was seen by the fakes, by `performance.now()`. */
export interface TurnTimes {
  webhook: number;
  firstModelRequest: number;
  lastModelReply: number;
  sent: number;
}

/** An instant model, shop and MAX, and the clients who write through that MAX. */
export class Fakes {
  url = "";
  readonly counts = { model: 0, shop: 0, replies: 0 };
  /** Holds each model request until it resolves. */
  modelGate?: Promise<void>;
  clockAheadMs = 0;
  readonly #secrets = new Map<string, string>();
  readonly #turns = new Map<number, { times: TurnTimes; done: () => void }>();
  /** By bot: a messenger does not make one bot's updates wait behind another's. */
  readonly #agents = new Map<string, Agent>();
  readonly #server = createServer({ keepAliveTimeout: 60_000 }, async (request, response) => {
    const body = await readText(request);
    const url = new URL(request.url ?? "", this.url);
    if (url.pathname.startsWith("/model")) return this.#model(body, response);
    response.setHeader("content-type", "application/json").end(JSON.stringify(this.#answer(url, body)));
  });
  #serial = 0;

  async start(): Promise<this> {
    await once(this.#server.listen({ port: 0, host: "127.0.0.1", backlog: 8192 }), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return this;
  }

  get subscriptions(): number {
    return this.#secrets.size;
  }

  /** A client asks about an order. Resolves when the reply reaches MAX. */
  async turn(server: string, user: number, bot = "shop"): Promise<TurnTimes> {
    const times = { webhook: performance.now(), firstModelRequest: 0, lastModelReply: 0, sent: 0 };
    const replied = new Promise<void>((done) => this.#turns.set(user, { times, done }));
    await this.write(server, user, bot);
    await replied;
    return times;
  }

  /** Delivers a client's message without waiting for the reply. The order's number is the client's id. */
  async write(server: string, user: number, bot = "shop"): Promise<void> {
    const timestamp = Date.now() + this.clockAheadMs;
    const message = {
      timestamp,
      sender: { user_id: user, first_name: "Client", is_bot: false },
      recipient: { chat_id: user, chat_type: "dialog" },
      body: { mid: `mid.${timestamp}.${++this.#serial}`, seq: "SEQ", text: `Где мой заказ ${user}?` },
    };
    const path = `/hooks/${bot}/max`;
    const headers = { "content-type": "application/json", "x-max-bot-api-secret": this.#secrets.get(path) ?? "" };
    if (!this.#agents.has(bot)) this.#agents.set(bot, new Agent({ keepAlive: true, maxSockets: 64 }));
    const request = httpRequest(server + path, { method: "POST", headers, agent: this.#agents.get(bot) });
    // As in real traffic, `seq` is too large for a double.
    request.end(
      JSON.stringify({ update_type: "message_created", timestamp, message }).replace('"SEQ"', "117891399686553601"),
    );
    const [response] = await once(request, "response");
    response.resume();
    if (response.statusCode !== 200) throw new Error(`The webhook answered ${response.statusCode}`);
  }

  close(): void {
    for (const agent of this.#agents.values()) agent.destroy();
    this.#server.closeAllConnections();
    this.#server.close();
  }

  async #model(body: string, response: ServerResponse): Promise<void> {
    const { messages, stream, tools } = JSON.parse(body);
    // A request without functions is for a summary, and no part of a turn.
    if (tools) this.counts.model++;
    const asked = JSON.stringify(messages.findLast(({ role }: { role: string }) => role === "user").content);
    const user = Number(asked.match(/заказ (\d+)\?[^?]*$/)?.[1]);
    const isFirst = Boolean(tools) && messages.at(-1).role !== "tool";
    const times = tools && this.#turns.get(user)?.times;
    if (times && isFirst) times.firstModelRequest = performance.now();
    if (this.modelGate) await this.modelGate;
    answerAsModel(response, stream, `call_${++this.#serial}`, isFirst ? user : undefined);
    if (times) times.lastModelReply = performance.now();
  }

  #answer({ pathname, searchParams }: URL, body: string): object {
    if (pathname.startsWith("/shop")) {
      this.counts.shop++;
      return { status: "в пути", delivery: "завтра с 10 до 14" };
    }
    if (pathname === "/max/subscriptions" && body) {
      const { url, secret } = JSON.parse(body);
      this.#secrets.set(new URL(url).pathname, secret);
    }
    if (pathname !== "/max/messages") return { success: true };
    if (JSON.parse(body).text !== ANSWER) throw new Error(`A contender answered wrongly: ${body}`);

    this.counts.replies++;
    const user = Number(searchParams.get("chat_id"));
    const turn = this.#turns.get(user);
    this.#turns.delete(user);
    if (turn) turn.times.sent = performance.now();
    turn?.done();
    return { message: { body: { mid: `mid.out.${this.counts.replies}` } } };
  }
}
