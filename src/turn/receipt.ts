import type { BotFunction } from "../functions/function.ts";
import { fillReceipt } from "../functions/template.ts";
import { type Call, eventsOf, type Journal, requestOf } from "../journal/journal.ts";
import { phrases } from "../language/phrases.ts";
import type { Reply } from "./ending.ts";
import { askedTheClient } from "./faq.ts";
import { isCoveredBy, listsSeveralThings } from "./request-shape.ts";
import { clientText, roundOf } from "./rounds.ts";
import type { Turn } from "./turn.ts";

const MAX_CLARIFYING_TURNS = 3;

export function wordReceipt({ bot, caller }: Turn, call: Call): string | undefined {
  const fn = bot.functions.get(call.name);
  if (!fn || call.result?.outcome !== "done") return undefined;
  return fillReceipt(fn, requestOf(call), call.result.response, caller.language);
}

/** The client's request: this turn's words, and the earlier ones that the bot has been asking questions about. */
function requestTexts(journal: Journal): string[] {
  const texts = [clientText(journal.turn)];
  for (const earlier of journal.turns.slice(-MAX_CLARIFYING_TURNS - 1, -1).reverse()) {
    if (!askedTheClient(earlier) || earlier.calls.some((call) => call.intent)) break;
    texts.push(clientText(earlier));
  }
  return texts;
}

function isWholeRequest({ journal, bot, caller }: Turn, fn: BotFunction, call: Call): boolean {
  const wroteBefore = journal.turn.calls.some((other) => other !== call && other.intent && !other.intent.background);
  // A template is written in the bot's language, and the model would answer in the client's.
  const isInOtherLanguage = typeof fn.reply === "string" && caller.language !== bot.document.language;
  if (wroteBefore || isInOtherLanguage) return false;
  const args = { ...requestOf(call), said: call.arguments };
  return requestTexts(journal).every((text) => isCoveredBy(text, fn, args, bot.functions.values()));
}

function worded(turn: Turn, calls: Call[]): Reply | undefined {
  const receipts = calls.map((call) => wordReceipt(turn, call));
  return receipts.every(Boolean) ? { text: receipts.join("\n\n"), source: "receipt" } : undefined;
}

/** The answer that needs no second model request, when the turn's last call was all that the client asked for. */
export function receiptFor(turn: Turn): Reply | undefined {
  const { journal, bot, caller } = turn;
  const reply = eventsOf(journal.turn, "model_reply").at(-1);
  const calls = reply ? roundOf(journal.turn, reply).calls : [];
  const [call] = calls;
  const fn = call && bot.functions.get(call.name);
  if (!fn || eventsOf(journal.turn, "notice").length > 0) return undefined;

  if (calls.length === 1 && call.answer === "declined" && !listsSeveralThings(clientText(journal.turn))) {
    return { text: phrases.declined[caller.language], source: "platform" };
  }
  // `rules` can add nothing to a receipt, but carries the request on when a call only clears the way for it.
  if (reply?.provider === "rules") return reply.carry ? undefined : worded(turn, calls);
  return fn.reply && calls.length === 1 && isWholeRequest(turn, fn, call) ? worded(turn, calls) : undefined;
}
