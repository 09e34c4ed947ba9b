import { randomUUID } from "node:crypto";
import { DAY_MS } from "../../../durations.ts";
import type { RecordChange } from "../../../functions/services.ts";
import { hideValues } from "../../../journal/masking.ts";
import { isApplied, type Statement } from "../../../store/database.ts";
import { scheduleJob } from "../../../store/jobs.ts";
import { changeRecord, newestFirstKey } from "../../../store/records.ts";
import { type Bot, staffOf } from "../../bots/bot.ts";
import type { Runtime } from "../../runtime.ts";
import { envelopesFor } from "../notices.ts";
import { chatsOf } from "../roster.ts";
import { ALERTS, type Alert } from "./list.ts";

const PROBLEMS = "_problems";
const KEPT_ALERTS = 200;

export const MAIL_JOB = "mail_alert";

export interface NewAlert extends Pick<Alert, "kind" | "title" | "text"> {
  /** Names the problem. While it lasts, it is told of at most once in `repeatMs`. Without it, every alert goes out. */
  key?: string;
  /** The default is a day. */
  repeatMs?: number;
  /** A problem that has ended and comes back also waits for `repeatMs`. */
  evenAfterRecovery?: boolean;
  /** The client whose data the text may hold, like "max:501". Erasing that client removes the alert. */
  owner?: string;
  /** Sent to people after the text, and left out of the stored list. */
  unlisted?: string;
  /** The dialog that a reply to the alert goes to. */
  dialogId?: string;
  skipMail?: boolean;
}

/** When a problem was last told of, and when it ended, if it has. */
interface Problem {
  raisedAt: number;
  endedAt?: number;
}

export const readProblem = (bot: Bot, key: string) => bot.records.get<Problem>(PROBLEMS, key);

/** One transaction stores the alert and queues its messages and its mail. False when another process got there first. */
async function publish(
  runtime: Runtime,
  bot: Bot,
  alert: NewAlert,
  changes: RecordChange[],
  also: Statement[],
): Promise<boolean> {
  const { db, outbox } = runtime;
  const at = runtime.now();
  const id = `${newestFirstKey(at)}-${randomUUID().slice(0, 8)}`;
  const { kind, title, owner, dialogId } = alert;
  const text = hideValues(alert.text, bot.secrets);
  const value: Alert = { id, kind, at, title, text, read: false };
  const oldest = (await bot.records.list(ALERTS))
    .slice(KEPT_ALERTS - 1)
    .map(({ key }) => ({ collection: ALERTS, key }));
  const records = [...changes, ...oldest, { collection: ALERTS, key: id, value, owner }];
  const statements = [...also, ...records.map((change) => changeRecord(db, bot.id, change, at))];

  const subject = `${bot.document.name ?? bot.id}: ${title}`;
  const body = [text, alert.unlisted].filter(Boolean).join("\n\n");
  const mail = { key: `${MAIL_JOB}/${id}`, kind: MAIL_JOB, dueAt: at, dialogId, data: { id, subject, body } };
  if (bot.document.alerts.email && !alert.skipMail) statements.push(scheduleJob(db, bot.id, mail));

  const listeners = staffOf(bot).filter(({ alerts }) => alerts);
  const notice = { key: `alert/${id}`, text: `${subject}\n\n${body}`, dialogId };
  return isApplied(outbox.send(envelopesFor(bot, chatsOf(bot, listeners), notice), statements));
}

/** Tells the owner: in the console's bell, by e-mail and in staff's messengers. False when it is too soon to repeat. */
export async function raiseAlert(
  runtime: Runtime,
  bot: Bot,
  alert: NewAlert,
  also: Statement[] = [],
): Promise<boolean> {
  const { key, repeatMs = DAY_MS } = alert;
  if (!key) return publish(runtime, bot, alert, [], also);

  const known = await readProblem(bot, key);
  const isRecent = known && runtime.now() - known.value.raisedAt < repeatMs;
  if (isRecent && (!known.value.endedAt || alert.evenAfterRecovery)) return false;
  const value: Problem = { raisedAt: runtime.now() };
  return publish(runtime, bot, alert, [{ collection: PROBLEMS, key, value, ifVersion: known?.version ?? 0 }], also);
}

/** Says that these problems have ended, if the owner was told of any. */
export async function announceRecovery(runtime: Runtime, bot: Bot, keys: string[], alert: NewAlert): Promise<void> {
  const known = await Promise.all(keys.map((key) => readProblem(bot, key)));
  const endings = known.flatMap((problem) => {
    if (!problem || problem.value.endedAt) return [];
    const value: Problem = { ...problem.value, endedAt: runtime.now() };
    return { collection: PROBLEMS, key: problem.key, value, ifVersion: problem.version };
  });
  if (endings.length > 0) await publish(runtime, bot, alert, endings, []);
}
