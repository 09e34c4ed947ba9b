import type { BotDocument } from "../bot/schema.ts";
import { cachedBy } from "../cached-by.ts";
import type { JournalEvent } from "../journal/events.ts";
import type { Call, Journal, TurnRecord } from "../journal/journal.ts";
import { isObject } from "../net/json.ts";

type Result = { response: unknown };
type Memory = BotDocument["memory"];

// Russian text with JSON in it, on current tokenizers.
export const CHARS_PER_TOKEN = 3;
// Without a summary the window's start moves this many turns at a time, so the cached prefix seldom changes.
const STEP_TURNS = 3;
const BULKY_RESULT_CHARS = 400;
const KEPT_WHOLE_CHARS = 9000;
const KEPT_ITEMS = 10;
const IDENTIFYING_KEY = /(^|_)(id|name|title|number|sku|code|status|error)$|Id$/;

const isMessage = ({ type }: JournalEvent) =>
  type === "client_message" || type === "bot_message" || type === "operator_message";

function essentials(value: unknown): unknown {
  if (Array.isArray(value)) return value.slice(0, KEPT_ITEMS).map(essentials);
  if (!isObject(value)) return typeof value === "string" ? value.slice(0, 80) : value;
  const kept = Object.entries(value).filter(
    ([key, child]) => IDENTIFYING_KEY.test(key) || (typeof child === "object" && child),
  );
  return Object.fromEntries(kept.map(([key, child]) => [key, essentials(child)]));
}

const argumentChars = cachedBy((call: Call) => JSON.stringify(call.arguments).length);
const wholeText = cachedBy(({ response }: Result) => JSON.stringify(response));
const shortText = cachedBy(({ response }: Result) => JSON.stringify({ shortened: essentials(response) }));

/** A result as JSON. An old bulky one keeps only its ids and names, which is what a client refers back to. */
export function resultText(result: Result, isOld: boolean): string {
  const text = wholeText(result);
  return isOld && text.length > BULKY_RESULT_CHARS ? shortText(result) : text;
}

/** The previous turn keeps its full results, unless they are huge: the next question is usually about them. */
export function isOldTurn(journal: Journal, turn: TurnRecord): boolean {
  if (turn.index !== journal.turn.index - 1) return turn !== journal.turn;
  return (
    turn.calls.reduce((chars, { result }) => chars + (result ? wholeText(result).length : 0), 0) > KEPT_WHOLE_CHARS
  );
}

function tokensIn(journal: Journal, turn: TurnRecord): number {
  let chars = 0;
  for (const event of turn.events) if (isMessage(event) && "text" in event) chars += event.text.length;
  const isOld = isOldTurn(journal, turn);
  for (const call of turn.calls)
    chars += argumentChars(call) + (call.result ? resultText(call.result, isOld).length : 0);
  return chars / CHARS_PER_TOKEN;
}

/** The earliest turn, not before `floor`, from which the turns before `end` fit the limits. */
function earliestFitting(
  journal: Journal,
  floor: number,
  end: number,
  limit: { messages: number; tokens: number },
): number {
  let messages = 0;
  let tokens = 0;
  for (let index = end - 1; index >= floor; index--) {
    const turn = journal.turns[index] as TurnRecord;
    messages += turn.events.filter(isMessage).length;
    tokens += tokensIn(journal, turn);
    if (messages > limit.messages || tokens > limit.tokens) return index + 1;
  }
  return floor;
}

/** The whole turns that the model sees, the current one last. They stay the same for the length of a turn. */
export function rememberedTurns(journal: Journal, memory: Memory): TurnRecord[] {
  const { index, summary, events } = journal.turn;
  const floor = summary?.turns ?? 0;
  const incoming = events.filter((event) => event.type === "client_message").length;
  const start = earliestFitting(journal, floor, index, {
    messages: 2 * memory.messages - incoming,
    tokens: memory.tokens,
  });
  const stepped = start === floor ? start : Math.ceil(start / STEP_TURNS) * STEP_TURNS;
  // The client is answering the previous turn, so it stays whatever its size.
  return journal.turns.slice(Math.max(0, Math.min(stepped, index - 1)));
}

/** The turns to fold into the summary now, because the next turn would no longer have room for them. */
export function turnsToSummarise(journal: Journal, memory: Memory): TurnRecord[] {
  const floor = journal.summary?.turns ?? 0;
  const end = journal.turns.length;
  const nearlyFull = { messages: 2 * memory.messages - 3, tokens: 0.8 * memory.tokens };
  if (!memory.summary || earliestFitting(journal, floor, end, nearlyFull) === floor) return [];
  const keepFrom = earliestFitting(journal, floor, end, { messages: memory.messages, tokens: memory.tokens / 2 });
  return journal.turns.slice(floor, Math.min(keepFrom, end - 1)).slice(-2 * memory.messages);
}
