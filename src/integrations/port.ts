import type { z } from "zod";
import type { BotDocument } from "../bot/schema.ts";
import type { BotFunction } from "../functions/function.ts";
import type { Jobs, Records } from "../functions/services.ts";
import type { NewEvent } from "../journal/events.ts";
import type { Language } from "../language/language.ts";
import type { Network } from "../net/network.ts";

/** What an integration may use of the bot that it serves. */
export interface IntegrationHost {
  document: BotDocument;
  network: Network;
  records: Records;
  jobs: Jobs;
  now(): number;
  /** Reads one of the bot's own files, or lists them under a path. A bot cannot reach any others. */
  files: BotFiles;
  /** Where the service should send its notifications, when the server has a public URL. */
  webhookUrl?: string;
  /**
   * Adds events to a dialog's journal, and with `notice` starts a turn in which the model tells the client.
   * A `key` is taken once, so this is safe to repeat.
   */
  post(dialogId: string, key: string, news: { events?: NewEvent[]; notice?: string }): Promise<void>;
}

export interface BotFiles {
  /** The files at or under a path, relative to the bot. */
  list(path: string): Promise<string[]>;
  read(path: string): Promise<Buffer>;
}

export type Appointment = Record<string, unknown>;

/** An integration that has been set up for one bot. */
export interface Connection {
  functions: BotFunction[];
  /** Why some of the functions are placeholders, when their service did not describe them. */
  undescribed?: string;
  /** Checks the connection without changing anything. Says what it found, or rejects with the cause and the fix. */
  test(): Promise<string>;
  /** What was understood of the owner's data, as a table to show them. */
  preview?(): Promise<{ columns: string[]; rows: string[][] }>;
  /**
   * Asked before a reminder: the data of an `appointment` fact as it stands now, since the owner may have changed it
   * outside the bot. Null if it is gone, and undefined if it is not this integration's.
   */
  recheck?(appointment: Appointment, language: Language): Promise<Appointment | null | undefined>;
  /** Handlers by job kind. A handler that throws is tried again later. */
  jobs?: Record<string, (job: { key: string; data: unknown; dialogId?: string }) => Promise<void>>;
  /** Takes a service's notification, and gives the HTTP status to answer with. */
  webhook?(request: { body: string; headers: Record<string, string | string[] | undefined> }): Promise<number>;
  close?(): Promise<void>;
}

export interface Integration<Settings extends z.ZodType = z.ZodType> {
  title: { ru: string; en: string };
  summary: { ru: string; en: string };
  /** The console builds its form from this. Give each field `.meta({ title, description })` in Russian, and `secret: true` if it is one. */
  settings: Settings;
  /** Must not fail because a service is down: that is for the calls and `test` to report. */
  connect(settings: z.output<Settings>, host: IntegrationHost): Promise<Connection>;
}

export const defineIntegration = <Settings extends z.ZodType>(integration: Integration<Settings>) =>
  integration as Integration;
