import type { Bot } from "../../bots/bot.ts";

export const ALERTS = "_alerts";

/** An entry of the console's bell. */
export interface Alert {
  /** Sorts newest first. */
  id: string;
  /** Such as "function_failing", "function_recovered", "model_unavailable" or "needs_human". */
  kind: string;
  at: number;
  title: string;
  /** What happened, whose problem it is and what to do. Plain text. */
  text: string;
  read: boolean;
}

/** Newest first. */
export async function listAlerts(bot: Bot): Promise<Alert[]> {
  return (await bot.records.list<Alert>(ALERTS)).map(({ value }) => value);
}

/** Marks these alerts, or else all of them. */
export async function markAlertsRead(bot: Bot, ids?: string[]): Promise<void> {
  const stored = await bot.records.list<Alert>(ALERTS);
  const changes = stored
    .filter(({ key, value }) => !value.read && (ids?.includes(key) ?? true))
    .map(({ key, value, version }) => ({
      collection: ALERTS,
      key,
      value: { ...value, read: true },
      ifVersion: version,
    }));
  if (changes.length > 0 && !(await bot.records.apply(changes))) await markAlertsRead(bot, ids);
}
