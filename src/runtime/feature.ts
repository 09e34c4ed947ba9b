import type { Update } from "../channels/port.ts";
import type { JournalEvent } from "../journal/events.ts";
import type { Journal } from "../journal/journal.ts";
import type { Statement } from "../store/database.ts";
import type { Bot } from "./bots/bot.ts";
import type { DialogRef } from "./dialogs/dialog-id.ts";
import type { Runtime } from "./runtime.ts";

export interface Job {
  key: string;
  kind: string;
  dialogId?: string;
  dueAt: number;
  data: unknown;
  /** 1 on the first run. More means that an earlier run threw or died, perhaps after it had acted. */
  attempt: number;
}

/** Runs at least once. To run again later, it schedules its own key anew. */
export type JobHandler = (bot: Bot, job: Job) => Promise<void>;

export interface Commit {
  bot: Bot;
  dialog: DialogRef;
  /** With the new events already folded in. */
  journal: Journal;
  events: JournalEvent[];
}

/** Something about a bot's connection to a messenger that its owner should hear of. */
export interface ChannelTrouble {
  kind: "unauthorized" | "unreachable" | "subscription_lost" | "foreign_subscription" | "undelivered" | "recovered";
  channel: string;
  detail: string;
  /** The chat, when it is about one. */
  queue?: string;
  /** Of the message that was not delivered. */
  dialogId?: string;
  ref?: string;
}

/** A capability that stands on the runtime's hooks instead of inside the turn. */
export interface Feature {
  jobs?: Record<string, JobHandler>;
  /** Sees each update before the inbox does. True means that it has stored or dealt with it. */
  intercept?(bot: Bot, channel: string, update: Update): Promise<boolean>;
  /** What else to write in the same transaction as these events, so that a crash loses neither. */
  onCommit?(commit: Commit): Statement[];
  onChannelTrouble?(bot: Bot, trouble: ChannelTrouble): Promise<void>;
  /** A bot was loaded or replaced, and is about to take traffic. */
  onBot?(bot: Bot): Promise<void>;
  close?(): Promise<void>;
}

export type FeatureFactory = (runtime: Runtime) => Feature;
