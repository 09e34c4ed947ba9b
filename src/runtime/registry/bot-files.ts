import { posix } from "node:path";
import { UserError } from "../../bot/problems.ts";
import { serviceFields } from "../../bot/service-fields.ts";
import type { BotFiles } from "../../integrations/port.ts";
import { listUploads, readUpload } from "../../store/console/bots.ts";
import type { Database } from "../../store/database.ts";
import type { Origin } from "./origin.ts";

/** Where uploads go. */
export const KNOWLEDGE = "knowledge";

/** Uploads that an edit is about to store; undefined stands for one that it removes. */
export type FileChanges = ReadonlyMap<string, Buffer | undefined>;

const tidy = (path: string) => posix.normalize(path.replaceAll("\\", "/")).replace(/\/$/, "");
const isUnder = (path: string, root: string) => root === "." || path === root || path.startsWith(`${root}/`);

/**
 * A bot's uploads laid over its folder. Once the bot is edited, only the paths that its own file names can be read
 * there, or the console could have the bot read out bot.yaml and functions.ts.
 */
export function botFiles(
  db: Database,
  botId: string,
  origin: Origin,
  isEdited: boolean,
  changes?: FileChanges,
): BotFiles {
  const named = serviceFields(origin.document).filter(({ path, value }) => path[0] === "integrations" && value !== "");
  const roots = [KNOWLEDGE, ...named.map(({ value }) => tidy(String(value)))];

  async function folderFor(path: string): Promise<BotFiles> {
    const { files } = origin.source;
    if (files && (!isEdited || roots.some((root) => isUnder(tidy(path), root)))) return files;
    throw new UserError(`${path}: this bot has no such file; upload it in the console, or name it in bot.yaml`);
  }

  return {
    async read(path) {
      const uploaded = changes?.has(tidy(path)) ? changes.get(tidy(path)) : await readUpload(db, botId, tidy(path));
      return uploaded ?? (await folderFor(path)).read(path);
    },
    async list(path) {
      const stored = (await listUploads(db, botId)).map((file) => file.path);
      const isRemoved = (file: string) => changes?.has(file) && !changes.get(file);
      const uploads = [...stored, ...(changes?.keys() ?? [])].filter(
        (file) => isUnder(file, tidy(path)) && !isRemoved(file),
      );
      // The folder of uploads is there for the console even while it is empty.
      const mayBeMissing = uploads.length > 0 || (isEdited && tidy(path) === KNOWLEDGE);
      const own = await folderFor(path)
        .then((files) => files.list(path))
        .catch((error) => (mayBeMissing ? [] : Promise.reject(error)));
      return [...new Set([...own, ...uploads])].sort();
    },
  };
}
