import { copyPart, differences, partAt, type Written } from "../../../bot/merge.ts";
import { UserError } from "../../../bot/problems.ts";
import { readPassages } from "../../../integrations/knowledge/passages.ts";
import { timeSlices } from "../../../integrations/time-slices.ts";
import { yieldToFile } from "../../../runtime/registry/adopt.ts";
import { KNOWLEDGE } from "../../../runtime/registry/bot-files.ts";
import { documentAt, saveEdit } from "../../../runtime/registry/edit.ts";
import { listUploads, readVersions, type VersionRow } from "../../../store/console/bots.ts";
import type { Actor } from "../access.ts";
import { found, Refused } from "../errors.ts";
import { type Handlers, OK, type Services } from "../handler.ts";
import type { DocumentState, Version } from "../schemas/bots.ts";

const MAX_FILE_BYTES = 5 * 1024 * 1024;
const MAX_UPLOADED_BYTES = 100 * 1024 * 1024;
const FILE_NAME = /^[^./\\\p{Cc}][^/\\\p{Cc}]{0,119}$/u;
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
  const { db, now } = runtime;
  const read = async (id: string) => found(await registry.read(id), "bot");

  async function stateOf(id: string): Promise<DocumentState> {
    const stored = await read(id);
    const uses = (await registry.originFor(stored)) ? (await registry.trustFor(stored)).trust.secrets : [];
    return {
      version: stored.version,
      document: stored.document,
      secrets: uses.map(({ name, path, from }) => ({ name, path: path as string[], from })),
      conflicts: stored.conflicts.map(({ path, before, after }) => ({ path, console: before, file: after })),
    };
  }

  /** A change of files is a version too: it says who made it, and has every process read them again. */
  async function changeFile(actor: Actor, id: string, path: string, content?: Buffer): Promise<void> {
    const { version: baseVersion, document } = await read(id);
    const files = new Map([[path, content]]);
    await saveEdit(registry, id, { baseVersion, document, files, kind: "upload", author: actor.name, note: path });
  }

  return {
    "GET /api/bots/:bot/document": ({ params }) => stateOf(params.bot),

    async "PUT /api/bots/:bot/document"({ params, actor, body }) {
      await saveEdit(registry, params.bot, { ...body, kind: "edit", author: actor.name });
      return stateOf(params.bot);
    },

    async "POST /api/bots/:bot/conflicts"({ params, actor, body }) {
      const stored = await read(params.bot);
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

    async "GET /api/bots/:bot/files"({ params }) {
      const uploads = await listUploads(db, params.bot);
      const origin = await registry.originFor(await read(params.bot));
      const inFolder = (await origin?.source.files?.list(KNOWLEDGE).catch(() => [])) ?? [];
      const others = inFolder.filter((path) => !uploads.some((upload) => upload.path === path));
      return {
        items: [
          ...uploads.map((file) => ({ ...file, uploaded: true })),
          ...others.map((path) => ({ path, uploaded: false })),
        ],
      };
    },

    async "PUT /api/bots/:bot/files/:name"({ params, actor, body }) {
      if (!FILE_NAME.test(params.name))
        throw new UserError("A file's name has at most 120 characters, no slash, and no dot at its start");
      const path = `${KNOWLEDGE}/${params.name.normalize()}`;
      const content = Buffer.from(body.base64, "base64");
      const others = (await listUploads(db, params.bot)).filter((file) => file.path !== path);
      const total = others.reduce((sum, { size }) => sum + size, content.length);
      if (content.length > MAX_FILE_BYTES || total > MAX_UPLOADED_BYTES)
        throw new Refused("too_large", "A file may have 5 MB, and a bot's files 100 MB in all");
      // Read once now, so that a file which the bot could not search is refused with the cause.
      await readPassages({ list: async () => [path], read: async () => content }, path, timeSlices());
      await changeFile(actor, params.bot, path, content);
      return { path, uploaded: true, size: content.length, at: now() };
    },

    async "DELETE /api/bots/:bot/files/:name"({ params, actor }) {
      const path = `${KNOWLEDGE}/${params.name.normalize()}`;
      found(
        (await listUploads(db, params.bot)).some((file) => file.path === path),
        "uploaded file",
      );
      await changeFile(actor, params.bot, path);
      return OK;
    },
  } satisfies Partial<Handlers>;
}
