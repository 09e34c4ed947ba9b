import { existsSync, readdirSync } from "node:fs";
import { copyFile, cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { suggest, UserError } from "../../bot/problems.ts";
import { referencesIn, serviceFields } from "../../bot/service-fields.ts";
import { stringifyWithComments } from "../../bot/yaml-comments.ts";
import { listBots, listUploads, readBot, readUpload } from "../../store/console/bots.ts";
import type { Database } from "../../store/database.ts";
import { botRecords } from "../../store/records.ts";
import { folderFiles } from "../bots/folder-files.ts";
import { copyTemplate } from "../bots/templates.ts";

/** The collection of eval cases that were saved from dialogs. */
export const SAVED_CASES = "_eval_cases";

const FOLDER = { collection: "_origin", key: "folder" };

/** Signs that a file system might not take become their codes: "a/b" is "a%2fb". */
const asFileName = (name: string) =>
  name.replace(/[^\p{L}\p{N} _-]/gu, (sign) => `%${sign.codePointAt(0)?.toString(16)}`);

/** Notes where a bot's code and files are, for an export. */
export async function rememberFolder(db: Database, id: string, folder: string): Promise<void> {
  const records = botRecords(db, id, Date.now);
  const value = resolve(folder);
  if ((await records.get(FOLDER.collection, FOLDER.key))?.value !== value) await records.apply([{ ...FOLDER, value }]);
}

/** The folder that a bot was last served from, if it is on this machine. */
async function ownFolder(db: Database, id: string): Promise<string | undefined> {
  const own = (await botRecords(db, id, Date.now).get<string>(FOLDER.collection, FOLDER.key))?.value;
  return own && existsSync(own) ? own : undefined;
}

/** Versions hold no comments, so they come from the first of these folders that has a document. */
async function earlierText(folders: string[]): Promise<string> {
  const file = folders.flatMap((folder) => [join(folder, "bot.yaml"), join(folder, "bot.yml")]).find(existsSync);
  return file ? readFile(file, "utf8") : "";
}

/** Copies what a bot's folder has beside its document, over no file. */
async function copyOwnFiles(own: string, target: string, data = ""): Promise<void> {
  for (const path of await folderFiles(own).list(".")) {
    const from = join(own, path);
    const to = join(target, path);
    // The data folder holds the key to saved secrets.
    const isPrivate = /^bot\.(ya?ml|json)$/.test(path) || (data && from.startsWith(resolve(data) + sep));
    if (!isPrivate && !existsSync(to)) await cp(from, to);
  }
}

/**
 * Writes a bot's latest version to a folder, with its code, files, uploads and saved eval cases. Gives the names of
 * the secrets that it refers to; their values are written nowhere.
 */
export async function exportBot(
  db: Database,
  id: string,
  folder: string,
  { force, data }: { force?: boolean; data?: string } = {},
): Promise<{ secrets: string[]; lacksCode: boolean }> {
  const bot = await readBot(db, id);
  if (!bot) {
    const known = (await listBots(db)).map((other) => other.id);
    throw new UserError(`There is no bot "${id}"; ${known.length > 0 ? suggest(id, known) : "the database has none"}`);
  }
  const isEmpty = !existsSync(folder) || readdirSync(folder).length === 0;
  if (!isEmpty && !force)
    throw new UserError(`${folder}: is not empty. Choose another folder, or overwrite with --force.`);
  // The old file may be the only place that has a credential typed into it.
  const old = join(folder, "bot.yaml");
  if (existsSync(old)) await copyFile(old, join(folder, `.bot.yaml.${Date.now()}`));
  if (isEmpty && bot.template) await copyTemplate(bot.template, folder);
  const own = bot.template === null ? await ownFolder(db, id) : undefined;
  if (own) await copyOwnFiles(own, folder, data);
  const lacksCode = bot.template === null && !own;

  const write = async (path: string, content: string | Buffer = "") => {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  };
  const document = JSON.parse(bot.document);
  const earlier = await earlierText(own ? [folder, own] : [folder]);
  await write("bot.yaml", stringifyWithComments({ id, ...document }, earlier));
  for (const { path } of await listUploads(db, id)) await write(path, await readUpload(db, id, path));
  const cases = await botRecords(db, id, Date.now).list<{ yaml: string }>(SAVED_CASES);
  for (const { key, value } of cases) await write(`evals/${asFileName(key)}.yaml`, value.yaml);
  return { secrets: [...new Set(serviceFields(document).flatMap(referencesIn))], lacksCode };
}
