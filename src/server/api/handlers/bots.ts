import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Bot } from "../../../runtime/bots/bot.ts";
import { listTemplates } from "../../../runtime/bots/templates.ts";
import { listAlerts } from "../../../runtime/people/api.ts";
import { storeNext } from "../../../runtime/registry/edit.ts";
import type { BotRegistry } from "../../../runtime/registry/registry.ts";
import { listBots } from "../../../store/console/bots.ts";
import { dropErasedPages, eraseBot } from "../../../store/console/erasure.ts";
import { countNeedingHuman, listDialogs } from "../../../store/console/lists.ts";
import type { Actor } from "../access.ts";
import { found, Refused } from "../errors.ts";
import { type Handlers, OK, type Services, storedBot, timezoneOf } from "../handler.ts";
import type { BotSummary } from "../schemas/bots.ts";

function statusOf(bot: Bot | undefined): BotSummary["status"] {
  if (!bot) return "absent";
  return bot.document.active ? "running" : "stopped";
}

async function summaryOf(registry: BotRegistry, actor: Actor, id: string): Promise<BotSummary> {
  const { db, bots, links } = registry.runtime;
  const stored = await storedBot(registry, id);
  const bot = bots.get(id);
  const problem = registry.broken.get(id)?.problem;
  const channels = [...(links.get(id) ?? [])].map(([name, { mode, health }]) => {
    const { lastContactAt, lastUpdateAt, failingSince, error } = health;
    return { name, mode, lastContactAt, lastUpdateAt, failingSince, error };
  });
  return {
    id,
    name: String(stored.document.name ?? id),
    timezone: timezoneOf(stored),
    scopes: [],
    ...actor.rightsIn(id),
    version: stored.version,
    origin: stored.template === null ? "file" : "console",
    status: problem ? "broken" : statusOf(bot),
    problem,
    attention: {
      dialogs: await countNeedingHuman(db, id),
      alerts: bot ? (await listAlerts(bot)).filter(({ read }) => !read).length : 0,
      channels: channels.filter(({ failingSince }) => failingSince).length,
    },
    checklist: {
      model: bot?.models.some(({ model }) => !model.withoutAi) ?? false,
      messenger: channels.length > 0,
      firstDialog: (await listDialogs(db, id, { terms: [], needsHuman: false, limit: 1 })).length > 0,
    },
    channels,
  };
}

export function botHandlers({ runtime, registry }: Services) {
  const { db } = runtime;
  return {
    async "GET /api/templates"() {
      // A template's document opens with a comment that says what it is for.
      const summaryIn = (folder: string) => readFileSync(join(folder, "bot.yaml"), "utf8").match(/^# *(.*)/)?.[1] ?? "";
      return { items: listTemplates().map(({ id, name, folder }) => ({ id, name, summary: summaryIn(folder) })) };
    },

    async "GET /api/bots"({ actor }) {
      const own = (await listBots(db)).filter(({ id }) => actor.rightsIn(id));
      return { items: await Promise.all(own.map(({ id }) => summaryOf(registry, actor, id))) };
    },

    async "POST /api/bots"({ actor, body: { name, template = "", id: wanted } }) {
      const id = wanted ?? `${template || "bot"}-${randomBytes(3).toString("hex")}`;
      const { document } = found(await registry.originFor({ id, template }), "template");
      const nothingYet = { id, version: 0, template, document: {}, fileDocument: {}, conflicts: [] };
      const first = { document: { ...document, name }, kind: "created", author: actor.name, note: template } as const;
      if (!(await storeNext(registry, nothingYet, first)))
        throw new Refused("already_exists", "A bot has this id already");
      return summaryOf(registry, actor, id);
    },

    "GET /api/bots/:bot": ({ actor, params }) => summaryOf(registry, actor, params.bot),

    async "DELETE /api/bots/:bot"({ params: { bot } }) {
      if (registry.given.has(bot))
        throw new Refused("busy", "This bot comes from a folder or from code; start the server without it first");
      await runtime.remove(bot);
      await db.write(eraseBot(db, bot));
      await dropErasedPages(db);
      await registry.announce(bot);
      return OK;
    },
  } satisfies Partial<Handlers>;
}
