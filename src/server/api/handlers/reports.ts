import { DateTime } from "luxon";
import { forDisplay } from "../../../journal/masking.ts";
import { indexBatch } from "../../../runtime/reports/indexer.ts";
import { readOverview } from "../../../runtime/reports/overview.ts";
import { type EventFilter, listEvents } from "../../../store/console/lists.ts";
import { parseEvent } from "../../../store/journals.ts";
import { type Handlers, nextAfter, positionOf, type Services, storedBot, timezoneOf, withinBot } from "../handler.ts";
import { logsAsCsv } from "../logs-csv.ts";
import type { LogFilter } from "../schemas/reports.ts";

function eventFilter({ only, function: name, from, to }: LogFilter, zone: string): Omit<EventFilter, "limit"> {
  const startOf = (day: string) => DateTime.fromISO(day, { zone });
  return {
    failed: only === "errors" || only === "failed_calls",
    calls: only === "calls" || only === "failed_calls",
    name,
    from: from ? startOf(from).toMillis() : undefined,
    until: to ? startOf(to).plus({ days: 1 }).toMillis() : undefined,
  };
}

export function reportHandlers({ runtime, registry }: Services) {
  const zoneOf = async (botId: string) => timezoneOf(await storedBot(registry, botId));

  return {
    async "GET /api/bots/:bot/logs"({ params, query }) {
      const { limit, cursor } = query;
      const filter = { ...eventFilter(query, await zoneOf(params.bot)), before: positionOf(cursor), limit };
      const rows = await listEvents(runtime.db, params.bot, filter);
      const items = rows.map((row) => ({
        id: row.id,
        dialog: withinBot(row.dialog_id),
        client: row.client ?? undefined,
        failed: row.failed === 1,
        event: forDisplay(parseEvent(row)),
      }));
      return { items, next: nextAfter(rows, limit, ({ at, id }) => [at, id]) };
    },

    async "GET /api/bots/:bot/logs.csv"({ params, query, reply }) {
      const zone = await zoneOf(params.bot);
      return reply
        .type("text/csv; charset=utf-8")
        .header("content-disposition", 'attachment; filename="logs.csv"')
        .send(logsAsCsv(runtime.db, params.bot, eventFilter(query, zone), { zone, language: query.language }));
    },

    async "GET /api/bots/:bot/overview"({ params, query }) {
      await indexBatch(runtime);
      return readOverview(runtime, params.bot, await zoneOf(params.bot), query.days);
    },
  } satisfies Partial<Handlers>;
}
