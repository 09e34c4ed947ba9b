import { isDeepStrictEqual } from "node:util";
import { type Difference, merge, partAt } from "../../bot/merge.ts";
import { UserError } from "../../bot/problems.ts";
import type { BotSource } from "../../bot/source.ts";
import { closeConnections } from "../../integrations/connect.ts";
import { tryWrite } from "../../store/database.ts";
import type { Bot } from "../bot.ts";
import { raiseAlert } from "../people/api.ts";
import { versionStatements } from "./edit.ts";
import { type Origin, originOf } from "./origin.ts";
import type { BotRegistry, StoredBot } from "./registry.ts";

const CONFLICT_ALERT = {
  ru: ["Файл и консоль разошлись", "В bot.yaml изменили то, что уже меняли в консоли. Остались значения из консоли:"],
  en: [
    "The file and the console differ",
    "bot.yaml changed what the console had changed. The console's values stayed:",
  ],
};

/** The next version of a bot whose file is new or has changed, and the conflicts that the change brings. */
function withFile(id: string, stored: StoredBot | undefined, { document: file }: Origin) {
  const { merged, conflicts } = merge(stored?.fileDocument ?? {}, stored?.document ?? {}, file);
  const isOpen = ({ path }: Difference) =>
    !isDeepStrictEqual(partAt(merged, path), partAt(file, path)) &&
    !conflicts.some((fresh) => isDeepStrictEqual(fresh.path, path));
  const next: StoredBot = {
    id,
    version: (stored?.version ?? 0) + 1,
    template: null,
    document: merged,
    fileDocument: file,
    conflicts: [...(stored?.conflicts.filter(isOpen) ?? []), ...conflicts],
  };
  return { next, conflicts };
}

/** Rejects with the file's own error, with its line. When only the console's edits are at fault, it can mend them. */
async function load(registry: BotRegistry, bot: StoredBot, source: BotSource): Promise<Bot | undefined> {
  const { runtime } = registry;
  try {
    return await runtime.load((await registry.sourceFor(bot)).source);
  } catch (error) {
    if (!(error instanceof UserError) || isDeepStrictEqual(bot.document, bot.fileDocument)) throw error;
    const fileAlone = await registry.sourceFor({ ...bot, document: bot.fileDocument }).catch(() => ({ source }));
    await closeConnections((await runtime.load(fileAlone.source)).connections);
    return undefined;
  }
}

/** Runs a bot from a folder or from code, with what has changed in it merged into the stored document. */
export async function adoptBot(registry: BotRegistry, source: BotSource): Promise<void> {
  const { runtime } = registry;
  const { id } = source;
  const origin = await originOf(source);
  const stored = await registry.read(id);
  registry.given.set(id, origin);

  const isKnown = stored?.template === null && JSON.stringify(stored.fileDocument) === JSON.stringify(origin.document);
  const { next, conflicts } = isKnown ? { next: stored, conflicts: [] } : withFile(id, stored, origin);
  const bot = await load(registry, next, source);
  if (!isKnown && !(await tryWrite(runtime.db, versionStatements(runtime, next, { kind: "file", author: "" })))) {
    if (bot) await closeConnections(bot.connections);
    return adoptBot(registry, source);
  }
  if (!bot) return;
  await runtime.host(bot);
  if (conflicts.length === 0) return;

  const keys = conflicts.map(({ path }) => path.join(".")).join(", ");
  const [title = "", text] = CONFLICT_ALERT[bot.document.language === "en" ? "en" : "ru"];
  runtime.log.warn({ bot: id, keys }, "the file changed keys that the console had changed; the console's values stay");
  await raiseAlert(runtime, bot, { kind: "file_conflict", title, text: `${text} ${keys}` });
}
