import { PassThrough } from "node:stream";
import type { FastifyReply, FastifyRequest } from "fastify";
import { DIALOG_TOPIC } from "../../runtime/dialogs/open-dialog.ts";
import { BOT_TOPIC } from "../../runtime/registry/registry.ts";
import { admit } from "./access.ts";
import type { Services } from "./handler.ts";

const GATHER_MS = 100;
const HEARTBEAT_MS = 15_000;

/** Tells a browser which of a bot's dialogs have changed. It sends only ids, so what is shown is asked for anew. */
export function streamChanges(
  { runtime, closing }: Services,
  botId: string,
  request: FastifyRequest,
  reply: FastifyReply,
) {
  const stream = new PassThrough();
  const waiting = new Set<string>();
  const end = () => stream.end();
  const write = (text: string) => {
    // A reader that has fallen behind reconnects and reads everything again.
    if (stream.writable && !stream.write(text)) end();
  };
  const flush = () => {
    write([...waiting].join(""));
    waiting.clear();
  };
  const send = (event: string, id: string) => {
    if (waiting.size === 0) setTimeout(flush, GATHER_MS);
    waiting.add(`event: ${event}\ndata: ${JSON.stringify({ id })}\n\n`);
  };

  const prefix = `${botId}/`;
  const subscriptions = [
    runtime.coordinator.subscribe(
      DIALOG_TOPIC,
      (id) => id.startsWith(prefix) && send("dialog", id.slice(prefix.length)),
    ),
    runtime.coordinator.subscribe(BOT_TOPIC, (id) => id === botId && send("bot", id)),
  ];
  // Someone who has been signed out or removed stops hearing.
  const heartbeat = setInterval(
    () => admit(runtime, request, "dialogs:read").then(() => write(":\n\n"), end),
    HEARTBEAT_MS,
  );
  closing.addEventListener("abort", end);
  reply.raw.once("close", () => {
    clearInterval(heartbeat);
    closing.removeEventListener("abort", end);
    for (const unsubscribe of subscriptions) unsubscribe();
  });

  write("retry: 2000\n\n");
  return reply.type("text/event-stream").headers({ "x-accel-buffering": "no", connection: "close" }).send(stream);
}
