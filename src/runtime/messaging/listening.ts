import { ChannelError, type Intake } from "../../channels/port.ts";
import { MINUTE_MS } from "../../durations.ts";
import { changeRecord } from "../../store/records.ts";
import { repeat } from "../pause.ts";
import { retryPauseMs } from "./channel-health.ts";
import type { ChannelLink } from "./channel-link.ts";

const WATCHDOG_MS = 3 * MINUTE_MS;
// MAX allows two polls a second.
const POLL_GAP_MS = 500;
const STATE = "_channels";

/** Repeats a step until the signal aborts. No error ends it: the step is tried again after a growing pause. */
function keepTrying(
  { health }: ChannelLink,
  signal: AbortSignal,
  gapMs: number,
  step: () => Promise<void>,
): Promise<void> {
  let failures = 0;
  return repeat(signal, 0, async () => {
    const began = performance.now();
    try {
      await step();
      health.noteSuccess();
      failures = 0;
      return gapMs - (performance.now() - began);
    } catch (error) {
      if (!signal.aborted) health.noteFailure(error);
      return retryPauseMs(error, failures++);
    }
  });
}

/** A marker counts in one token's updates alone, and the secret stands for the token. */
const markerKey = (link: ChannelLink) => `${link.name}/marker/${link.secret.slice(0, 6)}`;

export function pollForever(link: ChannelLink, intake: Intake, signal: AbortSignal): Promise<void> {
  const { runtime, bot } = link;
  let checkedAt = Number.NEGATIVE_INFINITY;

  return keepTrying(link, signal, POLL_GAP_MS, async () => {
    if (performance.now() - checkedAt > WATCHDOG_MS) {
      // The webhook may be production's, so it is never removed from here.
      const urls = await intake.subscriptions();
      if (urls.length > 0) {
        throw new ChannelError(
          "rejected",
          `Polling gets nothing while a webhook is set (${originsOf(urls)}). Remove it, or use another token.`,
        );
      }
      checkedAt = performance.now();
    }
    const stored = await bot.records.get<string>(STATE, markerKey(link));
    const { updates, marker } = await intake.poll(stored?.value, signal);
    // The next poll confirms this batch, so the batch and its marker are stored as one.
    const change = { collection: STATE, key: markerKey(link), value: marker };
    const hasMoved = marker && marker !== stored?.value;
    await link.receive(updates, hasMoved ? [changeRecord(runtime.db, bot.id, change, runtime.now())] : []);
  });
}

/** Another service's webhook path may hold its secret. */
export const originsOf = (urls: string[]) =>
  urls.map((url) => (URL.canParse(url) ? new URL(url).origin : "?")).join(", ");

/** MAX drops a subscription after hours of downtime and says nothing, so it is checked and restored. */
export function keepSubscribed(link: ChannelLink, intake: Intake, signal: AbortSignal): Promise<void> {
  const { runtime, bot, name } = link;
  const url = runtime.hookUrl(bot.id, name) ?? "";
  let hasSubscribed = false;
  let reportedForeign = "";

  return keepTrying(link, signal, WATCHDOG_MS, async () => {
    const urls = await intake.subscriptions();
    const isListed = urls.includes(url);
    // The list does not show secrets, so the first pass subscribes in any case.
    if (!isListed || !hasSubscribed) await intake.subscribe(url, link.secret);
    hasSubscribed = true;

    const key = `${name}/webhook`;
    const previous = await bot.records.get<string>(STATE, key);
    if (previous?.value !== url) await bot.records.apply([{ collection: STATE, key, value: url }]);
    else if (!isListed)
      link.health.report({
        kind: "subscription_lost",
        detail: "The webhook was gone and has been restored; messages may have been missed",
      });

    const foreign = originsOf(urls.filter((other) => other !== url));
    if (foreign && foreign !== reportedForeign)
      link.health.report({
        kind: "foreign_subscription",
        detail: `This bot's messages were also set to go to ${foreign}`,
      });
    reportedForeign = foreign;
  });
}
