import { join } from "node:path";
import Sqlite from "better-sqlite3";
import Fastify from "fastify";
import { request } from "undici";
import { type Setup, TOKEN } from "./workload.ts";

// The frameworks get the same server and the same HTTP client for the shop and MAX as Sdelano, so that what differs
// is the loop. Unlike Sdelano they keep no inbox, outbox or journal.
async function postJson(url: string, body: unknown): Promise<unknown> {
  const headers = { "content-type": "application/json", authorization: TOKEN };
  return (await request(url, { method: "POST", headers, body: JSON.stringify(body) })).body.json();
}

export const callShop = ({ fakes }: Setup, name: string, args: unknown) => postJson(`${fakes}/shop/${name}`, args);

export const openCheckpoints = ({ folder }: Setup) => new Sqlite(join(folder, "checkpoints.db"));

export async function serveLoop(
  { fakes }: Setup,
  answer: (chat: string, text: string) => Promise<string>,
): Promise<string> {
  const app = Fastify();
  app.post<{ Body: { message: { recipient: { chat_id: number }; body: { text: string } } } }>(
    "/hooks/shop/max",
    ({ body }, reply) => {
      const chat = String(body.message.recipient.chat_id);
      reply.send();
      void answer(chat, body.message.body.text).then((text) =>
        postJson(`${fakes}/max/messages?chat_id=${chat}`, { text }),
      );
    },
  );
  return app.listen({ port: 0, host: "127.0.0.1" });
}
