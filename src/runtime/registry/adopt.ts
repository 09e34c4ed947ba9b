import { isDeepStrictEqual } from "node:util";
import { copyPart, type Difference, merge, partAt, type Written } from "../../bot/merge.ts";
import { UserError } from "../../bot/problems.ts";
import { closeConnections } from "../../integrations/connect.ts";
import { tryWrite } from "../../store/database.ts";
import type { Bot } from "../bots/bot.ts";
import type { BotSource } from "../bots/source.ts";
import { raiseAlert } from "../people/api.ts";
import type { Runtime } from "../runtime.ts";
import { versionStatements } from "./edit.ts";
import { type Origin, originOf } from "./origin.ts";
import type { BotRegistry, StoredBot } from "./registry.ts";

const CONFLICT_ALERT = {
  ru: {
    title: "Файл и консоль разошлись",
    kept: "В bot.yaml изменили то, что уже меняли в консоли. Остались значения из консоли:",
    yielded: "С новым bot.yaml эти значения из консоли не работают. Взяты из файла, прежние есть в истории версий:",
  },
  en: {
    title: "The file and the console differ",
    kept: "bot.yaml changed what the console had changed. The console's values stayed:",
    yielded:
      "These values from the console cannot run with the new bot.yaml. The file's were taken; versions have the old:",
  },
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

/** The bot with these of its conflicts settled for the file. */
export function yieldToFile(bot: StoredBot, settled: Difference[]): StoredBot {
  const take = (document: Written, { path }: Difference) => copyPart(document, bot.fileDocument, path) as Written;
  const conflicts = bot.conflicts.filter((conflict) => !settled.includes(conflict));
  return { ...bot, document: settled.reduce(take, bot.document), conflicts };
}

/**
 * The conflicts whose console value would keep the bot off, such as a model with a key that the file no longer sends
 * there. None when settling them would not start it either.
 */
async function unrunnableConflicts(registry: BotRegistry, bot: StoredBot): Promise<Difference[]> {
  async function runsAfter(settled: Difference[]): Promise<boolean> {
    try {
      const { source } = await registry.sourceFor(yieldToFile(bot, settled));
      await registry.runtime.check(source);
      return true;
    } catch (error) {
      if (error instanceof UserError) return false;
      throw error;
    }
  }

  let settled = bot.conflicts;
  if (settled.length === 0 || (await runsAfter([])) || !(await runsAfter(settled))) return [];
  for (const conflict of bot.conflicts) {
    const others = settled.filter((other) => other !== conflict);
    if (await runsAfter(others)) settled = others;
  }
  return settled;
}

async function tellOwner(runtime: Runtime, bot: Bot, outcome: "kept" | "yielded", conflicts: Difference[]) {
  if (conflicts.length === 0) return;
  const keys = conflicts.map(({ path }) => path.join(".")).join(", ");
  const words = CONFLICT_ALERT[bot.document.language === "en" ? "en" : "ru"];
  runtime.log.warn({ bot: bot.id }, `${CONFLICT_ALERT.en[outcome]} ${keys}`);
  await raiseAlert(runtime, bot, { kind: "file_conflict", title: words.title, text: `${words[outcome]} ${keys}` });
}

/** Rejects with the file's own error, with its line. When only the console's edits are at fault, it can mend them. */
async function load(registry: BotRegistry, bot: StoredBot, source: BotSource, beside: Bot[]): Promise<Bot | undefined> {
  const { runtime } = registry;
  try {
    return await runtime.load((await registry.sourceFor(bot)).source, beside);
  } catch (error) {
    if (!(error instanceof UserError) || isDeepStrictEqual(bot.document, bot.fileDocument)) throw error;
    const fileAlone = await registry.sourceFor({ ...bot, document: bot.fileDocument }).catch(() => ({ source }));
    await runtime.check(fileAlone.source, beside);
    return undefined;
  }
}

/** Merges what has changed in a bot's file into its stored document, and loads that. Nothing is stored or started. */
async function prepare(registry: BotRegistry, source: BotSource, beside: Bot[] = []) {
  const { id } = source;
  const origin = await originOf(source);
  const stored = await registry.read(id);
  registry.given.set(id, origin);

  const isKnown = stored?.template === null && JSON.stringify(stored.fileDocument) === JSON.stringify(origin.document);
  const { next: merged, conflicts } = isKnown ? { next: stored, conflicts: [] } : withFile(id, stored, origin);
  const yielded = isKnown ? [] : await unrunnableConflicts(registry, merged);
  const kept = conflicts.filter((conflict) => !yielded.includes(conflict));
  const next = yieldToFile(merged, yielded);
  return { source, isKnown, next, kept, yielded, bot: await load(registry, next, source, beside) };
}

type Prepared = Awaited<ReturnType<typeof prepare>>;

async function start(registry: BotRegistry, { source, isKnown, next, kept, yielded, bot }: Prepared): Promise<void> {
  const { runtime } = registry;
  if (!isKnown && !(await tryWrite(runtime.db, versionStatements(runtime, next, { kind: "file", author: "" })))) {
    if (bot) await closeConnections(bot.connections);
    return start(registry, await prepare(registry, source));
  }
  if (!bot) return;
  await runtime.host(bot);
  await tellOwner(runtime, bot, "kept", kept);
  await tellOwner(runtime, bot, "yielded", yielded);
}

/** Runs the bots from folders and from code. All are loaded first, so a faulty one leaves the others as they were. */
export async function adoptBots(registry: BotRegistry, sources: BotSource[]): Promise<void> {
  const prepared: Prepared[] = [];
  const loaded = () => prepared.flatMap(({ bot }) => bot ?? []);
  try {
    for (const source of sources) prepared.push(await prepare(registry, source, loaded()));
  } catch (error) {
    await Promise.all(loaded().map(({ connections }) => closeConnections(connections)));
    throw error;
  }
  for (const one of prepared) await start(registry, one);
}
