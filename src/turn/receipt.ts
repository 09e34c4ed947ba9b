import type { BotFunction } from "../functions/function.ts";
import { fillReceipt } from "../functions/template.ts";
import { type Call, eventsOf, type Journal, requestOf } from "../journal/journal.ts";
import { phrases } from "../language/phrases.ts";
import { askedTheClient } from "./awaiting.ts";
import type { Reply } from "./ending.ts";
import { coverage } from "./request-shape.ts";
import { clientText, roundOf } from "./rounds.ts";
import { authorOf, type Turn } from "./turn.ts";
import { stemsOf } from "./vocabulary.ts";

const MAX_CLARIFYING_TURNS = 3;

export function wordReceipt({ bot, caller }: Turn, call: Call): string | undefined {
  const fn = bot.functions.get(call.name);
  if (!fn || call.result?.outcome !== "done") return undefined;
  return fillReceipt(fn, requestOf(call), call.result.response, caller.language);
}

/** The client's request: this turn's words, and the earlier ones that they only complete. */
function requestTexts(journal: Journal): string[] {
  const texts = [clientText(journal.turn)];
  for (const earlier of journal.turns.slice(-MAX_CLARIFYING_TURNS - 1, -1).reverse()) {
    const isBareAnswer = stemsOf(texts.at(-1) ?? "").length === 0;
    if (!(isBareAnswer || askedTheClient(earlier)) || earlier.calls.some((call) => call.intent)) break;
    texts.push(clientText(earlier));
  }
  return texts;
}

/** A wrong "yes" would drop a request, so doubt is a "no", unless the client has seen the call and pressed a button. */
function isWholeRequest({ journal, bot }: Turn, fn: BotFunction, call: Call): boolean {
  const leavesMoreToSay = (other: Call) =>
    other.intent ? !other.intent.background : other.name !== call.name && !other.result?.success;
  if (journal.turn.calls.some((other) => other !== call && leavesMoreToSay(other))) return false;
  const args = { ...requestOf(call), said: call.arguments };
  const enough = call.answer ? ["whole", "unclear"] : ["whole"];
  return requestTexts(journal).every((text) => enough.includes(coverage(text, fn, args, bot.functions.values())));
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

  const isAllThatWasAsked = () => calls.length === 1 && isWholeRequest(turn, fn, call);
  if (call.answer === "declined") {
    return isAllThatWasAsked() ? { text: phrases.declined[caller.language], source: "platform" } : undefined;
  }
  // A model without AI can add nothing to a receipt, but carries the request on when a call only clears the way for it.
  if (reply && authorOf(reply, bot)?.withoutAi) return reply.carry ? undefined : worded(turn, calls);
  // A template is written in the bot's language, and the model would answer in the client's.
  const speaksTheirLanguage = typeof fn.reply === "function" || (fn.reply && caller.language === bot.document.language);
  return speaksTheirLanguage && isAllThatWasAsked() ? worded(turn, calls) : undefined;
}
