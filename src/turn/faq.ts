import { MINUTE_MS } from "../durations.ts";
import { askedTheClient } from "./awaiting.ts";
import type { Reply } from "./ending.ts";
import { clientText } from "./rounds.ts";
import type { Turn } from "./turn.ts";

// After this long, a question that the bot asked no longer frames what the client writes.
const AWAITS_ANSWER_MS = 30 * MINUTE_MS;

/** The owner's stored answer, when the turn holds nothing but that question and the bot awaits no answer. */
export function answerFromFaq({ bot, journal, now }: Turn): Reply | undefined {
  const { turn, turns } = journal;
  const isPlainText = turn.events.every(
    (event) =>
      event.type === "turn_started" || (event.type === "client_message" && !event.attachments && !event.contact),
  );
  if (bot.document.faq.length === 0 || !isPlainText) return undefined;

  const previous = turns.at(-2);
  const askedAt = previous?.events.findLast((event) => event.type === "bot_message")?.at ?? 0;
  if (askedTheClient(previous) && now() - askedAt < AWAITS_ANSWER_MS) return undefined;
  const text = bot.faq(clientText(turn));
  return text ? { text, source: "faq" } : undefined;
}
