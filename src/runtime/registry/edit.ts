import { isDeepStrictEqual } from "node:util";
import { liftCredentials } from "../../bot/credentials.ts";
import { merge, partAt, type Written } from "../../bot/merge.ts";
import { DocumentError, UserError } from "../../bot/problems.ts";
import { nestsDeeperThan } from "../../net/json.ts";
import {
  deleteSecret,
  deleteUpload,
  readVersions,
  storeSecret,
  storeUpload,
  storeVersion,
  type VersionRow,
} from "../../store/console/bots.ts";
import { type Statement, tryWrite } from "../../store/database.ts";
import type { Runtime } from "../runtime.ts";
import type { FileChanges } from "./bot-files.ts";
import { fieldMarks } from "./field-marks.ts";
import { type BotRegistry, type StoredBot, sealingContext } from "./registry.ts";
import type { CodedProblem } from "./trust.ts";

const MAX_DEPTH = 40;

/** Somebody else has changed the same keys since the version that an edit began from. */
export class EditConflict extends DocumentError {
  override name = "EditConflict";
}

type Authorship = Pick<VersionRow, "author" | "kind"> & { note?: string };

export interface Draft {
  document: Written;
  /** Values for the document's `${NAME}` references. Credentials typed into their own fields need none. */
  secrets?: Record<string, string>;
}

export interface Edit extends Draft, Authorship {
  baseVersion: number;
  /** Whose value stays in a key that somebody else has changed too. The default is to refuse. */
  onConflict?: "refuse" | "mine" | "theirs";
  files?: FileChanges;
  settlesConflicts?: boolean;
}

export function versionStatements({ db, now }: Runtime, bot: StoredBot, { note = "", ...by }: Authorship): Statement[] {
  const { id, version, template } = bot;
  return storeVersion(
    db,
    { template, file_document: JSON.stringify(bot.fileDocument), conflicts: JSON.stringify(bot.conflicts) },
    { bot_id: id, version, at: now(), author: by.author, kind: by.kind, note, document: JSON.stringify(bot.document) },
  );
}

export async function documentAt({ db }: Runtime, botId: string, version: number): Promise<Written> {
  const [row] = await readVersions(db, botId, version, 1);
  if (row?.version !== version) throw new UserError(`There is no version ${version}`);
  return JSON.parse(row.document);
}

/** The bot as a draft would make it, under the same rules as when it is saved. */
export async function draftOf(registry: BotRegistry, stored: StoredBot, draft: Draft, files?: FileChanges) {
  if (nestsDeeperThan(draft.document, MAX_DEPTH)) throw new UserError("The document is nested too deeply");
  const { id: _id, ...written } = draft.document;
  const { document, values } = liftCredentials(written, await fieldMarks(written));
  const entered = new Map([...Object.entries(draft.secrets ?? {}), ...values]);
  const bot = { ...stored, document };
  return { bot, entered, ...(await registry.sourceFor(bot, entered, files)) };
}

/** Checks a draft by loading it, and stores it as the next version. False when another was stored first. */
export async function storeNext(registry: BotRegistry, stored: StoredBot, edit: Omit<Edit, "baseVersion">) {
  const { runtime, vault } = registry;
  const { db, now } = runtime;
  const { bot, entered, source, trust } = await draftOf(registry, stored, edit, edit.files);
  const fresh = trust.secrets.filter(({ name }) => entered.has(name));
  const isSame = JSON.stringify(bot.document) === JSON.stringify(stored.document) && fresh.length === 0;
  if (isSame && edit.kind === "edit" && !edit.settlesConflicts) return true;
  await runtime.check(source);

  // A name has one value, so what was saved under it for other destinations goes.
  const names = [...new Set(fresh.map(({ name }) => name))];
  const replaced = names.map((name) => deleteSecret(db, bot.id, name));
  const secrets = fresh.map(({ name, destination = "", value = "" }) => {
    const secret = { bot_id: bot.id, name, destination };
    return storeSecret(db, { ...secret, sealed: vault.seal(value, sealingContext(secret)) });
  });
  const files = [...(edit.files ?? [])].map(([path, content]) =>
    content ? storeUpload(db, bot.id, path, content, now()) : deleteUpload(db, bot.id, path),
  );
  const conflicts = bot.conflicts.filter(
    ({ path, before }) => !edit.settlesConflicts && isDeepStrictEqual(partAt(bot.document, path), before),
  );
  const note = edit.note ?? names.join(", ");
  const version = versionStatements(runtime, { ...bot, version: bot.version + 1, conflicts }, { ...edit, note });
  const isStored = await tryWrite(db, [...version, ...replaced, ...secrets, ...files]);
  if (isStored) await registry.announce(bot.id);
  return isStored;
}

/** Saves an edit beside whatever others have saved since it began. Rejects with a `DocumentError`. */
export async function saveEdit(registry: BotRegistry, botId: string, edit: Edit): Promise<void> {
  const stored = await registry.read(botId);
  if (!stored) throw new UserError(`There is no bot "${botId}"`);
  const base = await documentAt(registry.runtime, botId, edit.baseVersion);
  const { onConflict = "refuse" } = edit;
  const { merged, conflicts } =
    onConflict === "theirs" ? merge(base, stored.document, edit.document) : merge(base, edit.document, stored.document);
  if (conflicts.length > 0 && onConflict === "refuse") {
    const message = "somebody else has changed this meanwhile; reload and make your change again";
    throw new EditConflict(conflicts.map(({ path }): CodedProblem => ({ path, message, code: "changed_by_other" })));
  }
  if (!(await storeNext(registry, stored, { ...edit, document: merged }))) await saveEdit(registry, botId, edit);
}
