import { allEvents } from "../../../journal/journal.ts";
import { forDisplay } from "../../../journal/masking.ts";
import type { Bot } from "../../../runtime/bots/bot.ts";
import { eraseClient } from "../../../runtime/dialogs/erasure.ts";
import { settleCall } from "../../../runtime/jobs/settle.ts";
import * as people from "../../../runtime/people/api.ts";
import { indexBatch } from "../../../runtime/reports/indexer.ts";
import { searchTerms } from "../../../runtime/reports/search-words.ts";
import type { Runtime } from "../../../runtime/runtime.ts";
import { type DialogRow, findDialog, listDialogs, listRecords } from "../../../store/console/lists.ts";
import { readJournal } from "../../../store/journals.ts";
import type { Actor } from "../access.ts";
import { found, Refused } from "../errors.ts";
import {
  dialogIn,
  type Handlers,
  nextAfter,
  OK,
  positionOf,
  runningBot,
  type Services,
  withinBot,
} from "../handler.ts";
import { streamChanges } from "../live.ts";
import type { Dialog } from "../schemas/dialogs.ts";

const STORES = ["orders", "bookings", "leads", "payments"];

type InDialog = { params: { bot: string; dialog: string }; actor: Actor };
type OperatorAction<Body> = (
  runtime: Runtime,
  bot: Bot,
  dialogId: string,
  action: { by: string } & Body,
) => Promise<void>;

function dialogOf(row: DialogRow, now: number): Dialog {
  const until = row.paused_until ?? 0;
  return {
    id: withinBot(row.id),
    user: row.user_id,
    name: row.name ?? undefined,
    lastAt: row.last_at,
    lastText: row.last_text,
    needsHuman: row.needs_human ?? undefined,
    paused: until > now,
    pausedUntil: until > now && until < Number.MAX_SAFE_INTEGER ? until : undefined,
  };
}

export function dialogHandlers(services: Services) {
  const { runtime } = services;
  const { db, now } = runtime;

  /** The handler that takes an operator's action in a dialog, in the actor's name. */
  function acting<Body>(act: OperatorAction<Body>) {
    return async ({ params, actor, body }: InDialog & { body?: Body }) => {
      const { id } = found(await findDialog(db, dialogIn(params)), "dialog");
      await act(runtime, runningBot(runtime, params.bot), id, { ...(body as Body), by: actor.name });
      return OK;
    };
  }

  return {
    async "GET /api/bots/:bot/dialogs"({ params, query: { search = "", filter, cursor, limit } }) {
      const terms = searchTerms(search);
      if (terms.length > 0) await indexBatch(runtime);
      const rows = await listDialogs(db, params.bot, {
        terms,
        needsHuman: filter === "needs_human",
        pausedAt: filter === "paused" ? Math.round(now()) : undefined,
        before: positionOf(cursor),
        limit,
      });
      return {
        items: rows.map((row) => dialogOf(row, now())),
        next: nextAfter(rows, limit, (row) => [row.last_at, row.id]),
      };
    },

    "GET /api/bots/:bot/live": async ({ params, request, reply }) =>
      streamChanges(services, params.bot, request, reply),

    async "GET /api/bots/:bot/dialogs/:dialog"({ params, query: { before = Number.POSITIVE_INFINITY, after, limit } }) {
      const row = found(await findDialog(db, dialogIn(params)), "dialog");
      const journal = await readJournal(db, row.id, now);
      const wanted = allEvents(journal).filter(({ seq }) => seq < before && seq > (after ?? 0));
      const events = after === undefined ? wanted.slice(-limit) : wanted.slice(0, limit);
      const unsettled = journal.writes.flatMap(({ id, name, result }) => {
        const shown = result?.outcome === "unknown" && forDisplay(result);
        return shown && "request" in shown ? { callId: id, name, request: shown.request, at: shown.at } : [];
      });
      return {
        dialog: dialogOf(row, now()),
        phone: journal.verifiedPhone,
        events: events.map(forDisplay),
        hasEarlier: (events[0]?.seq ?? 0) > 1,
        unsettled,
      };
    },

    "POST /api/bots/:bot/dialogs/:dialog/reply": acting<{ text: string; key?: string }>(people.replyAsOperator),
    "POST /api/bots/:bot/dialogs/:dialog/pause": acting<unknown>(people.pauseDialog),
    "POST /api/bots/:bot/dialogs/:dialog/resume": acting<unknown>(people.resumeDialog),
    "POST /api/bots/:bot/dialogs/:dialog/handled": acting<unknown>(people.markHandled),

    async "POST /api/bots/:bot/dialogs/:dialog/calls/:call/settle"({ params, actor, body }) {
      const word = { done: body.done, by: actor.name };
      if (await settleCall(runtime, runningBot(runtime, params.bot), dialogIn(params), params.call, word)) return OK;
      throw new Refused("already_settled", "This dialog has no such call with an unknown outcome");
    },

    async "DELETE /api/bots/:bot/clients/:user"({ params }) {
      // Anything else would match nobody, and be answered as if it were erased.
      if (!/^[a-z]+:[^\s/]+$/.test(params.user))
        throw new Refused("invalid_request", "Name the client as a dialog's `user` does, like max:501");
      if (!(await eraseClient(runtime, params.bot, params.user)))
        throw new Refused("busy", "The bot is answering this client now; try again in a moment");
      return OK;
    },

    async "GET /api/bots/:bot/alerts"({ params }) {
      const bot = runtime.bots.get(params.bot);
      const items = bot ? await people.listAlerts(bot) : [];
      return { items, unread: items.filter(({ read }) => !read).length };
    },

    async "POST /api/bots/:bot/alerts/read"({ params, body }) {
      await people.markAlertsRead(runningBot(runtime, params.bot), body.ids);
      return OK;
    },

    async "GET /api/bots/:bot/records/:collection"({ params, query: { cursor, ...page } }) {
      found(STORES.includes(params.collection), `store; use one of: ${STORES.join(", ")}`);
      const rows = await listRecords(db, params.bot, params.collection, { ...page, before: positionOf(cursor) });
      const items = rows.map(({ key, at, owner, value }) => ({
        key,
        at,
        owner: owner ?? undefined,
        value: JSON.parse(value),
      }));
      return { items, next: nextAfter(rows, page.limit, ({ at, key }) => [at, key]) };
    },
  } satisfies Partial<Handlers>;
}
