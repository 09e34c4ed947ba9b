import { readFacts } from "./grammar.ts";
import { readings } from "./readings.ts";
import { type Token, tokenize } from "./tokens.ts";

const MAX_MESSAGE_CHARS = 4000;
const GREETING = /^(добр(ый|ое|ого|ой)|қайырлы|кайырлы|good)$/i;
/** A number before one of these counts something, and a number after one of the next names something. */
const COUNTED =
  /^(чел|гост|персон|мест|взросл|дет|шт|руб|тенге|адам|кісі|киси|орын|people|person|guest|adult|seat|of$)/i;
const NUMBERED = /^([№#]|номер|заказ|стол$|кабинет|тапсырыс|order|number|room)/i;
/** Words that belong to a phrase only between its other words. */
const LOOSE_END =
  /^(|at|near|for|in|from|to|until|after|less|last|this|next|and|by|any|whole|firsthalf|secondhalf|deadline|toward|during|doubt|now|am|day|date)$/;
const OPENER = /^(at|near|for|in|from|until|after|less|last|this|next|firsthalf|secondhalf|doubt|day|date)$/;

/** Takes the meaning from words that only look like dates: «добрый вечер», «на 4 человека», «заказ 15». */
function inContext(token: Token, index: number, tokens: Token[]): Token {
  const [before, after] = [tokens[index - 1]?.text ?? "", tokens[index + 1]?.text ?? ""];
  const isCount = /^\d+$/.test(token.meaning ?? "") && (COUNTED.test(after) || NUMBERED.test(before));
  const isLongNumber = /\d{5}|^(?!20)\d{3,4}$|^\d{3}-/.test(token.text);
  // «Столик на 4», but not «на 4 часа дня» or «на 4 февраля».
  const isUnitNext = /^(hour|month|am|pm|morning|ofday|evening|date|\d)/.test(tokens[index + 1]?.meaning ?? "");
  const isParty = /^[1-5]$/.test(token.meaning ?? "") && tokens[index - 1]?.meaning === "for" && !isUnitNext;
  return isCount || isParty || isLongNumber || GREETING.test(before) ? { ...token, meaning: undefined } : token;
}

function knownRuns(tokens: Token[]): Token[][] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (token.meaning === undefined) runs.push([]);
    else runs.at(-1)?.push(token);
  }
  return runs;
}

function trimmed(run: Token[]): Token[] {
  const isLoose = (token: Token | undefined) => LOOSE_END.test(token?.meaning ?? "");
  const closesPhrase = (index: number) =>
    /^(am|now|day|date)$/.test(run[index]?.meaning ?? "") && !isLoose(run[index - 1]);
  const first = run.findIndex((token) => !isLoose(token) || OPENER.test(token.meaning ?? ""));
  const last = run.findLastIndex((token, index) => !isLoose(token) || closesPhrase(index));
  return first < 0 ? [] : run.slice(first, last + 1);
}

function statesSomething(run: Token[]): boolean {
  return readings(run).some((line) => {
    const { rest, parts, ...stated } = readFacts(line);
    const namesPart = parts.some((part) => part !== "am" && part !== "pm" && part !== "lunch");
    return namesPart || /weekend|midnight|midday/.test(rest) || Object.values(stated).some((facts) => facts.length > 0);
  });
}

/**
 * The words of a message that say when, for `resolveWhen`; undefined if it has none. Pieces that stand apart are
 * joined: «завтра к Вячеславу на 14:00» gives «завтра на 14:00». An «или» or «не» among them is kept, so that the
 * phrase stays unclear.
 */
export function findWhen(message: string): string | undefined {
  const text = message.slice(0, MAX_MESSAGE_CHARS);
  const runs = knownRuns(tokenize(text).map(inContext)).map(trimmed).filter(statesSomething);
  return runs.map((run) => text.slice(run[0]?.start, run.at(-1)?.end)).join(" ") || undefined;
}
