import { WEEK_MS } from "../../../durations.ts";
import type { ChannelTrouble, FeatureFactory } from "../../feature.ts";
import { staffWords } from "../words/index.ts";
import { announceRecovery, raiseAlert } from "./raise.ts";

const MESSENGERS: Record<string, string> = { max: "MAX", telegram: "Telegram" };
const OUTAGES = ["unauthorized", "unreachable"];

export const messengerName = (channel: string) => MESSENGERS[channel] ?? channel;

/** The id of the group that takes no more messages from the bot, when that is the trouble. */
export function closedGroup({ kind, queue, detail }: ChannelTrouble): string | undefined {
  const isClosed = kind === "undelivered" && /HTTP 40[34]|chat not found/.test(detail);
  return isClosed ? queue?.match(/^chat:(.+)/)?.[1] : undefined;
}

/** Tells the owner of trouble with a messenger, and of its end. */
export const channelAlerts: FeatureFactory = (runtime) => ({
  async onChannelTrouble(bot, trouble) {
    const { kind, channel, detail, queue } = trouble;
    // The managers' group has an alert of its own.
    if (closedGroup(trouble)) return;
    const error = queue ? `${queue}: ${detail}` : detail;
    const alert = { kind: `channel_${kind}`, ...staffWords(bot)[kind](messengerName(channel), error) };
    const keyOf = (problem: string) => ["channel", channel, problem, queue].join("/");

    if (kind === "recovered") await announceRecovery(runtime, bot, OUTAGES.map(keyOf), alert);
    else await raiseAlert(runtime, bot, { ...alert, key: keyOf(kind), repeatMs: queue ? WEEK_MS : undefined });
  },
});
