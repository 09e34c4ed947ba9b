import { UserError } from "../bot/problems.ts";
import { armMetrics } from "../evals/arms.ts";
import { figuresTable } from "../evals/figures.ts";
import { textTable } from "../evals/report-text.ts";
import { caseFromJournal } from "../evals/save-case.ts";
import { subjectOf } from "../evals/subject.ts";
import { openTrial } from "../evals/trial.ts";
import { readBotFolder } from "../runtime/bots/bot-folder.ts";
import { dialogIdOf } from "../runtime/dialogs/dialog-id.ts";
import { readJournal } from "../store/journals.ts";
import { type StoreOptions, withDatabase } from "../store/open.ts";
import { reserveOutput } from "./output.ts";

const NO_LABELS =
  "Live dialogs have no labels. Here task completion is the share that needed no person, call accuracy the share\n" +
  "of calls that were done, and argument accuracy the share that passed validation.";

export async function saveCaseCommand(folder: string, client: string, store: StoreOptions): Promise<void> {
  const print = reserveOutput();
  const { id } = await readBotFolder(folder);
  const journal = await withDatabase(store, (db) => readJournal(db, dialogIdOf(id, client), Date.now));
  if (!journal.last) throw new UserError(`The bot "${id}" has no dialog with ${client}. Check the client and --data.`);
  print(caseFromJournal(journal));
}

export async function armsCommand(folder: string, { json, ...store }: StoreOptions & { json?: boolean }) {
  const print = reserveOutput();
  const source = await readBotFolder(folder);
  const subject = subjectOf(source, { needsModels: false, needsTools: false });
  const sandbox = await openTrial(subject, { stubs: {}, records: [] });
  await sandbox.close();
  const arms = await withDatabase(store, (db) => armMetrics(db, sandbox.bot));
  if (json) return print(JSON.stringify(arms, null, 2));
  if (arms.length === 0) return print("No dialog has been in a split yet. Set one up under experiment in bot.yaml.");
  print(`${textTable(figuresTable(arms.map((arm) => ({ ...arm, title: arm.arm }))))}\n\n${NO_LABELS}`);
}
