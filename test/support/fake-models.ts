import { setTimeout as sleep } from "node:timers/promises";
import { modelSchema } from "../../src/bot/model-schema.ts";
import { createModel } from "../../src/models/create-model.ts";
import { openNetwork } from "../../src/net/network.ts";
import { fakeServer } from "./bots.ts";
import { writeAnthropic, writeChat, writeGigachat, writeResponses } from "./fake-models-replies.ts";
import * as rules from "./fake-models-rules.ts";

const OWN_CHAT_RULES = { openai: rules.refuseOpenai, yandex: rules.refuseYandex, deepseek: rules.refuseDeepseek };
const UUID_V4 = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
let serial = 0;

function dialectOf(provider, path) {
  if (provider === "anthropic") return path === "/v1/messages" && [rules.refuseAnthropic, writeAnthropic];
  if (path === "/v1/responses") return [rules.refuseResponses, writeResponses];
  if (path !== "/v1/chat/completions") return undefined;
  if (provider === "gigachat") return [rules.refuseGigachat, writeGigachat];
  return [(body, headers) => rules.refuseChat(body) ?? OWN_CHAT_RULES[provider]?.(body, headers), writeChat];
}

/** Each piece is its own chunk of the HTTP body, so the client reads the pieces apart. */
async function sendPieces(response, frames, { splitEvery, paceMs, afterwards }) {
  const bytes = Buffer.from(frames.join(""));
  const count = Math.ceil(bytes.length / splitEvery);
  const split = Array.from({ length: count }, (_, i) => bytes.subarray(i * splitEvery, (i + 1) * splitEvery));
  for (const piece of splitEvery ? split : frames) {
    response.write(piece);
    if (paceMs) await sleep(paceMs);
  }
  if (afterwards === "drop") response.write("\n", () => response.destroy());
  else if (afterwards !== "hang") response.end();
  return "handled";
}

/**
 * A provider's API that refuses what the real one does, and answers with the steps in order, the last one repeating.
 * A step is a reply (see fake-models-replies.ts), `{ status, body, headers }`, `{ wire }` with raw frames, or a
 * function that gives one. `instead` replaces the frames that end a stream; `stream` overrides what was asked for.
 */
export async function fakeProvider(given, ...script) {
  const fake = { asked: [], tokenRequests: 0, liveTokens: new Set(), tokenAnswer: undefined, script };
  const apiKey = `key-${++serial}-of-test`;

  function issueToken({ headers, text }) {
    fake.tokenRequests++;
    if (headers.authorization !== `Basic ${apiKey}`) return { status: 401, body: { code: 6, message: "no such key" } };
    if (!UUID_V4.test(headers.rquid) || !/^scope=GIGACHAT_API_(PERS|B2B|CORP)$/.test(text)) return { status: 400 };
    const token = `token-${++serial}`;
    fake.liveTokens.add(`Bearer ${token}`);
    return { body: fake.tokenAnswer?.(token) ?? { access_token: token, expires_at: Date.now() + 1_800_000 } };
  }

  const server = await fakeServer(async (request, response) => {
    const { path, body, headers } = request;
    if (path === "/oauth") return issueToken(request);
    if (given.provider === "gigachat" && !fake.liveTokens.has(headers.authorization)) return { status: 401 };
    const [refuse, write] = dialectOf(given.provider, path) || [];
    if (!refuse) return { status: 404 };
    const message = refuse(body, headers);
    if (message) return { status: given.provider === "gigachat" ? 422 : 400, body: { error: { message } } };

    const next = fake.script[Math.min(fake.asked.push(request), fake.script.length) - 1];
    const step = typeof next === "function" ? await next(request) : next;
    if (step.status) return step;
    const { whole, frames, last } = write(step, body);
    const isStream = step.stream ?? body.stream;
    response.writeHead(200, { "content-type": isStream ? "text/event-stream" : "application/json" });
    const written = isStream ? [...frames, ...(step.instead ?? last)] : [JSON.stringify(whole, null, 1)];
    return sendPieces(response, step.wire ?? written, step);
  });

  const addresses = { baseUrl: `${server.url}/v1`, authUrl: `${server.url}/oauth` };
  const settings = { model: "test-model", apiKey, folder: "b1folder", ...addresses, ...given };
  return Object.assign(fake, { settings, model: modelOf(settings) });
}

export const modelOf = (settings, network = openNetwork) => createModel(modelSchema.parse(settings), network);

export const toolOf = (name, properties = {}, more = {}) => ({
  name,
  description: `Функция ${name}`,
  parameters: { type: "object", properties, ...more },
  effect: "read",
  examples: [],
});

export const ORDER_TOOLS = [
  toolOf(
    "get_order",
    { order_id: { type: "integer", minimum: 1 }, note: { type: "string" } },
    { required: ["order_id"] },
  ),
  toolOf("get_help"),
];

export const requestOf = (more = {}) => ({
  system: "Ты помощник.",
  messages: [{ role: "user", text: "Где заказ 12?" }],
  tools: ORDER_TOOLS,
  language: "ru",
  session: "session-1",
  ...more,
});

/** A round of history: a reply's calls under our own ids, with its carry as the journal gives it back, and results. */
export function roundOf({ provider, model }, { text = "", calls, carry: data }, content = '{"ok":true}') {
  const parsed = (args) => (typeof args === "string" ? JSON.parse(args || "{}") : args);
  const own = calls.map((call) => ({
    id: `c${String(++serial).padStart(8, "0")}`,
    name: call.name,
    arguments: parsed(call.arguments),
  }));
  const carry = data && JSON.parse(JSON.stringify({ provider, model, data }));
  const results = own.map(({ id, name }) => ({ role: "tool", callId: id, name, content, failed: false }));
  return [{ role: "assistant", text, calls: own, carry }, ...results];
}

export const callsOf = ({ calls }) =>
  calls.map(({ name, arguments: args }) => ({
    name,
    args: typeof args === "string" ? JSON.parse(args || "{}") : args,
  }));
