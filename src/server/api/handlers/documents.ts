import { copyPart, differences, partAt, type Written } from "../../../bot/merge.ts";
import { yieldToFile } from "../../../runtime/registry/adopt.ts";
import { documentAt, saveEdit } from "../../../runtime/registry/edit.ts";
import { readVersions, type VersionRow } from "../../../store/console/bots.ts";
import { found } from "../errors.ts";
import { type Handlers, type Services, storedBot } from "../handler.ts";
import type { DocumentState, Version } from "../schemas/bots.ts";

const VERSIONS_AT_ONCE = 50;
const LATEST = 2 ** 31 - 1;

const versionNumber = (text: string) => found(/^\d{1,9}$/.test(text) && Number(text), "version");

/** With `only`, the changes to that function alone. */
function describeVersion(row: VersionRow, previous: VersionRow | undefined, only?: string): Version {
  const path = only ? ["functions", only] : [];
  const [before, after] = [previous, row].map((one) => partAt(JSON.parse(one?.document ?? "{}"), path));
  const { version, at, author, kind, note } = row;
  return { version, at, author, kind, note: note || undefined, changes: differences(before, after, path) };
}

export function documentHandlers({ runtime, registry }: Services) {
  const { db } = runtime;

  async function stateOf(id: string): Promise<DocumentState> {
    const stored = await storedBot(registry, id);
    const uses = (await registry.originFor(stored)) ? (await registry.trustFor(stored)).trust.secrets : [];
    return {
      version: stored.version,
      document: stored.document,
      secrets: uses.map(({ name, path, from }) => ({ name, path: path as string[], from })),
      conflicts: stored.conflicts.map(({ path, before, after }) => ({ path, console: before, file: after })),
    };
  }

  return {
    "GET /api/bots/:bot/document": ({ params }) => stateOf(params.bot),

    async "PUT /api/bots/:bot/document"({ params, actor, body }) {
      await saveEdit(registry, params.bot, { ...body, kind: "edit", author: actor.name });
      return stateOf(params.bot);
    },

    async "POST /api/bots/:bot/conflicts"({ params, actor, body }) {
      const stored = await storedBot(registry, params.bot);
      const { version: baseVersion, document } = yieldToFile(stored, body.keep === "file" ? stored.conflicts : []);
      const edit = { baseVersion, document, kind: "edit", author: actor.name, settlesConflicts: true } as const;
      await saveEdit(registry, params.bot, edit);
      return stateOf(params.bot);
    },

    async "GET /api/bots/:bot/versions"({ params, query: { cursor, limit, function: only } }) {
      const items: Version[] = [];
      let upTo = cursor ? versionNumber(cursor) : LATEST;
      while (upTo > 0 && items.length < limit) {
        const rows = await readVersions(db, params.bot, upTo, VERSIONS_AT_ONCE + 1);
        if (rows.length === 0) break;
        for (const [index, row] of rows.slice(0, VERSIONS_AT_ONCE).entries()) {
          if (items.length === limit) break;
          const version = describeVersion(row, rows[index + 1], only);
          if (!only || version.changes.length > 0) items.push(version);
          upTo = row.version - 1;
        }
      }
      return { items, next: upTo > 0 && items.length === limit ? String(upTo) : undefined };
    },

    async "GET /api/bots/:bot/versions/:version"({ params }) {
      const wanted = versionNumber(params.version);
      const [latest, previous] = await readVersions(db, params.bot, wanted, 2);
      const row = found(latest?.version === wanted && latest, "version");
      return { ...describeVersion(row, previous), document: JSON.parse(row.document) };
    },

    async "POST /api/bots/:bot/versions/:version/restore"({ params, actor, body: { baseVersion, function: only } }) {
      const old = await documentAt(runtime, params.bot, versionNumber(params.version));
      const base = await documentAt(runtime, params.bot, baseVersion);
      const document = only ? (copyPart({ functions: [], ...base }, old, ["functions", only]) as Written) : old;
      await saveEdit(registry, params.bot, {
        baseVersion,
        document,
        kind: "restore",
        author: actor.name,
        note: params.version,
      });
      return stateOf(params.bot);
    },
  } satisfies Partial<Handlers>;
}
