import { StringDecoder } from "node:string_decoder";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { type HttpRequest, type HttpResponse, NetworkError, sendRequest } from "../net/http.ts";
import { isObject, tryParseJson } from "../net/json.ts";
import type { Network, Route } from "../net/network.ts";
import { failureInReply, httpFailure } from "./failures.ts";
import { ModelError, type ModelReply, type ModelRequest } from "./port.ts";

const LONGEST_REPLY_MS = 600_000;
const BYTES_PER_TOKEN = 4;

/** Puts one reply together from the frames of a stream. A whole response is just one frame. */
export interface ReplyReader<Frame> {
  /** What the client may be shown so far. */
  readonly text: string;
  add(frame: Frame): void;
  /** `sawDone` tells whether the stream had its `[DONE]`. Throws when the reply is of no use. */
  finish(sawDone: boolean): ModelReply;
}

export interface ModelPost extends Route {
  url: URL;
  headers: Record<string, string>;
  body: Buffer;
  /** The longest silence. A stream may take longer than this as a whole. */
  timeoutSeconds: number;
  onText?: ModelRequest["onText"];
}

export const silentFor = (seconds: number) => new ModelError("unavailable", `The model was silent for ${seconds} s`);

export async function post(network: Network, request: Omit<HttpRequest, "method">): Promise<HttpResponse> {
  try {
    return await sendRequest(network, { method: "POST", ...request });
  } catch (error) {
    if (!(error instanceof NetworkError)) throw error;
    throw error.code === "TIMEOUT" ? silentFor(request.timeoutMs / 1000) : new ModelError("unavailable", error.message);
  }
}

function parseFrame<Frame>(text: string): Frame {
  const frame = tryParseJson(text);
  if (!isObject(frame)) throw new ModelError("unavailable", "The reply is not JSON; check baseUrl");
  if (frame.error || frame.object === "error" || frame.type === "error") throw failureInReply(frame.error ?? frame);
  return frame as Frame;
}

/** Reads a body as events or as one JSON value, whichever it is: servers do not all heed `stream`. */
function bodyReader(onEvent: (event: EventSourceMessage) => void) {
  const decoder = new StringDecoder();
  const parser = createParser({ onEvent });
  let held = "";
  let isStream = false;
  return {
    write(chunk: Buffer) {
      if (isStream) return parser.feed(decoder.write(chunk));
      held = held ? held + decoder.write(chunk) : decoder.write(chunk).trimStart();
      isStream = /^[:a-z]/.test(held);
      if (isStream) parser.feed(held);
    },
    end() {
      // Some servers leave out the blank line after the last event.
      if (isStream) parser.feed("\n\n");
      else onEvent({ data: held || "null" });
    },
  };
}

/** Estimates the counts that a provider left out, as YandexGPT's streams do: a spend cap must still be reached. */
export function withUsage(reply: ModelReply, requestBytes: () => number): ModelReply {
  if (reply.usage.input > 0) return reply;
  const calls = reply.calls.map((call) => `${call.name}${call.arguments}`);
  const input = Math.ceil(requestBytes() / BYTES_PER_TOKEN);
  const output = Math.ceil(Buffer.byteLength(reply.text + calls.join("")) / BYTES_PER_TOKEN);
  return { ...reply, usage: { input, cached: 0, output, estimated: true } };
}

/** Makes one model request and reads its reply. */
export async function exchange<Frame>(
  network: Network,
  request: ModelPost,
  reader: ReplyReader<Frame>,
): Promise<ModelReply> {
  const { url, headers, body, proxy, russianRoot, onText } = request;
  const lastCallAt = Date.now() + LONGEST_REPLY_MS;
  let sawDone = false;
  let hasNews = false;
  let shownLength = 0;

  const incoming = bodyReader(({ event, data }) => {
    if (event === "ping" || !data) return;
    if (event === "error") throw failureInReply(data);
    hasNews = true;
    if (data.startsWith("[DONE]")) sawDone = true;
    else reader.add(parseFrame<Frame>(data));
  });
  const onChunk: HttpRequest["onChunk"] = (chunk, timeout) => {
    hasNews = false;
    incoming.write(chunk);
    // Keep-alive lines do not count, or a stuck server could hold the dialog with them.
    if (hasNews && Date.now() < lastCallAt) timeout.refresh();
    if (reader.text.length === shownLength) return;
    shownLength = reader.text.length;
    onText?.(reader.text);
  };

  const sent = { url, headers, body, proxy, russianRoot, onChunk, timeoutMs: request.timeoutSeconds * 1000 };
  const response = await post(network, sent);
  if (response.status !== 200) throw httpFailure(response);
  incoming.end();
  return withUsage(reader.finish(sawDone), () => body.length);
}
