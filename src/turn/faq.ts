import { eventsOf, type TurnRecord } from "../journal/journal.ts";
import type { Reply } from "./ending.ts";
import { clientText } from "./rounds.ts";
import type { Turn } from "./turn.ts";

// After this long, a question that the bot asked no longer frames what the client writes.
const AWAITS_ANSWER_MS = 30 * 60_000;
const CLOSING_QUESTION =
  /(чем|что)(-\p{L}+)? (ещ[её]|я могу|могу)|ещ[её] (чем|что|вопрос)|anything else|can i help|тағы/iu;
const ASKS_FOR_DETAILS = /\?|назовите|укажите|уточните|напишите|пришлите|выберите|жазыңыз|please (tell|send|give)/iu;

/** Whether a turn ended by asking the client for something. */
export function askedTheClient(turn: TurnRecord | undefined): boolean {
  const last = turn && eventsOf(turn, "bot_message").at(-1);
  if (!last || last.source === "faq") return false;
  return Boolean(last.buttons) || (ASKS_FOR_DETAILS.test(last.text) && !CLOSING_QUESTION.test(last.text));
}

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
