import { MINUTE_MS } from "../../../durations.ts";
import type { JournalEvent } from "../../../journal/events.ts";
import { allEvents } from "../../../journal/journal.ts";
import { localTime } from "../../../language/clock.ts";
import type { Statement } from "../../../store/database.ts";
import { scheduleJob } from "../../../store/jobs.ts";
import { markedDialogs, readJournal } from "../../../store/journals.ts";
import { changeRecord } from "../../../store/records.ts";
import type { Bot } from "../../bots/bot.ts";
import type { Commit, FeatureFactory } from "../../feature.ts";
import { clientLine, quote } from "../operators/cards.ts";
import { staffWords } from "../words/index.ts";
import { knownToFailUntil } from "./failing-functions.ts";
import { isAboutPayment } from "./payments.ts";
import { type NewAlert, raiseAlert } from "./raise.ts";

const MARKS = "_digest";
// Marks of the same second share a job, so that a mass failure is not a mass of jobs.
const SHARED_JOB_MS = 1000;
const LISTED_DIALOGS = 10;
const QUOTED_CHARS = 200;

type Mark = Pick<JournalEvent<"needs_human">, "reason" | "name" | "at"> & { dialogId: string };

/** A dialog that stays marked for the same cause is told of once a day, however much the client writes. */
function isNews({ bot, journal }: Commit, mark: JournalEvent<"needs_human">): boolean {
  function isSameMarkOrAnswer(event: JournalEvent): boolean {
    if (event.type === "needs_human") return event.reason === mark.reason && event.name === mark.name;
    return event.type === "handled" || event.type === "operator_message";
  }
  const previous = allEvents(journal).findLast((event) => event.seq < mark.seq && isSameMarkOrAnswer(event));
  const dayOf = ({ at }: JournalEvent) => localTime(at, bot.document.timezone).date;
  return previous?.type !== "needs_human" || dayOf(previous) !== dayOf(mark);
}

/** Gathers the dialogs that were marked "answer by hand" within a minute into one alert. */
export const digests: FeatureFactory = (runtime) => {
  const { db } = runtime;

  /** One mark for each dialog that still waits and that no other alert covers. */
  async function stillWaiting(bot: Bot, marks: Mark[]): Promise<Mark[]> {
    const marked = new Set(await markedDialogs(db, bot.id));
    const names = new Set(marks.flatMap(({ name }) => name ?? []));
    const covered = new Map<string | undefined, number>();
    for (const name of names) covered.set(name, await knownToFailUntil(bot, name));
    const waiting = marks.filter(({ dialogId, name, at }) => marked.has(dialogId) && at > (covered.get(name) ?? 0));
    return [...new Map(waiting.map((mark) => [mark.dialogId, mark])).values()];
  }

  async function wordDigest(bot: Bot, waiting: Mark[]): Promise<NewAlert> {
    const words = staffWords(bot);
    const causeOf = ({ reason, name }: Mark) => words.reasons[reason] + (name ? ` (${name})` : "");
    const causes = waiting.map(causeOf);
    const counts = [...new Set(causes)].map(
      (cause) => `• ${cause}: ${causes.filter((other) => other === cause).length}`,
    );

    const entries: string[] = [];
    for (const mark of waiting.slice(0, LISTED_DIALOGS)) {
      const journal = await readJournal(db, mark.dialogId, runtime.now);
      const asked = allEvents(journal).findLast((event) => event.type === "client_message");
      const heading = `${clientLine(mark.dialogId, journal)}: ${causeOf(mark)}`;
      entries.push(asked ? `${heading}\n${quote(bot, asked, QUOTED_CHARS)}` : heading);
    }
    if (waiting.length > entries.length) entries.push(words.andMore(waiting.length - entries.length));
    return {
      kind: "needs_human",
      title: words.digest(waiting.length),
      text: `${counts.join("\n")}\n\n${words.answerDigest}`,
      // The stored list names nobody, so erasing a client leaves nothing of them there.
      unlisted: entries.join("\n\n"),
      dialogId: waiting.length === 1 ? waiting[0]?.dialogId : undefined,
    };
  }

  /** The first job to fall due takes every mark, and the later ones find none that has waited its minute. */
  async function sendDigest(bot: Bot): Promise<void> {
    const stored = await bot.records.list<Mark>(MARKS);
    const marks = stored.map(({ value }) => value);
    if (!marks.some(({ at }) => at + MINUTE_MS <= runtime.now())) return;
    const removals = stored.map(({ key, version }) => ({ collection: MARKS, key, ifVersion: version }));
    const waiting = await stillWaiting(bot, marks);
    const taking = removals.map((removal) => changeRecord(db, bot.id, removal, runtime.now()));
    const isTaken = await (waiting.length > 0
      ? raiseAlert(runtime, bot, await wordDigest(bot, waiting), taking)
      : bot.records.apply(removals));
    // Another job took some of the marks first, and perhaps not all.
    if (!isTaken) await sendDigest(bot);
  }

  function noteMark({ bot, dialog }: Commit, { reason, name, at, seq }: JournalEvent<"needs_human">): Statement[] {
    const key = `${dialog.id}/${seq}`;
    const value: Mark = { dialogId: dialog.id, reason, name, at };
    const job = { key: `digest/${Math.floor(at / SHARED_JOB_MS)}`, kind: "digest", dueAt: at + MINUTE_MS };
    return [
      changeRecord(db, bot.id, { collection: MARKS, key, value, owner: dialog.user }, at),
      scheduleJob(db, bot.id, job),
    ];
  }

  return {
    jobs: { digest: sendDigest },
    onCommit: (commit) =>
      commit.events.flatMap((event) =>
        event.type === "needs_human" && !isAboutPayment(event) && isNews(commit, event) ? noteMark(commit, event) : [],
      ),
  };
};
