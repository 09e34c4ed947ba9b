import type { FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import { botSchema } from "../../bot/schema.ts";
import type { Bot } from "../../runtime/bots/bot.ts";
import { dialogIdOf } from "../../runtime/dialogs/dialog-id.ts";
import type { BotRegistry, StoredBot } from "../../runtime/registry/registry.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import type { Position } from "../../store/console/lists.ts";
import type { Actor } from "./access.ts";
import { found, Refused } from "./errors.ts";
import type { ParamsOf, Route, SchemaOf } from "./schemas/index.ts";

export interface Services {
  runtime: Runtime;
  registry: BotRegistry;
  /** Aborts when the server stops. */
  closing: AbortSignal;
}

/** A request that has been admitted and validated. A public operation has no `actor`. */
export interface Call<R extends Route> {
  params: ParamsOf<R>;
  query: z.output<SchemaOf<R, "query">>;
  body: z.output<SchemaOf<R, "body">>;
  actor: Actor;
  request: FastifyRequest;
  reply: FastifyReply;
}

type Answer<R extends Route> =
  SchemaOf<R, "response"> extends z.ZodUndefined ? unknown : z.input<SchemaOf<R, "response">>;

export type Handlers<R extends Route = Route> = { [Key in R]: (call: Call<Key>) => Promise<Answer<Key>> };

export const OK = { ok: true } as const;

export function runningBot({ bots }: Runtime, id: string): Bot {
  const bot = bots.get(id);
  if (!bot) throw new Refused("bot_not_running", "This bot is not running on this server; its page says why");
  return bot;
}

export const storedBot = async (registry: BotRegistry, id: string) => found(await registry.read(id), "bot");

export const timezoneOf = ({ document }: StoredBot) => botSchema.shape.timezone.catch("UTC").parse(document.timezone);

/** The API names a dialog within its bot, so no request can name another bot's. */
export const dialogIn = ({ bot, dialog }: { bot: string; dialog: string }) => dialogIdOf(bot, dialog);
export const withinBot = (dialogId: string) => dialogId.slice(dialogId.indexOf("/") + 1);

/** Reads a cursor, which is "<time>_<id>". */
export function positionOf(cursor: string | undefined): Position | undefined {
  if (!cursor) return undefined;
  const [, at, id = ""] = cursor.match(/^(\d{1,15})_([^\0]*)$/s) ?? [];
  if (!at) throw new Refused("invalid_request", "cursor: pass the `next` of the page before");
  return { at: Number(at), id };
}

/** The cursor after a page, if the page is full. */
export function nextAfter<Row>(rows: Row[], limit: number, position: (row: Row) => [number, string | number]) {
  const last = rows[limit - 1];
  return last && position(last).join("_");
}
