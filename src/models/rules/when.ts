import { findWhen, resolveWhen } from "../../language/when/index.ts";
import { likeliestFacts } from "../../language/when/readings.ts";
import { tokenize } from "../../language/when/tokens.ts";
import type { Slot, Values } from "./slots.ts";
import { Utterance } from "./utterance.ts";

const MAX_PHRASE_WORDS = 12;
/** What opens a client's message in the history: "[Mon 2027-01-11 09:00]". */
const CLOCK = /^\[\w+ (\d{4}-\d\d-\d\d) (\d\d:\d\d)\]/;

/** The time that is being left, in «со среды на …», "from Monday to …" or Kazakh «сәрсенбіден …». */
const FORMER = /(?<!\p{L})(?:с|со|from) (.+?) (?:на|to) (?=\S)|^(.+?\S(?:[дт][ае]н|н[ае]н)) (?=\S)/iu;

function takePhrase(utterance: Utterance, phrase: string | undefined): string | undefined {
  for (const { lower } of new Utterance(phrase ?? "").tokens) {
    utterance.take(utterance.free.filter((token) => token.lower === lower).slice(0, 1));
  }
  return phrase;
}

/** The client's own words for a day and time, which may stand apart in the message. */
export const takeWhen = (utterance: Utterance) => takePhrase(utterance, findWhen(utterance.rest));

/** The time that is being left: «со среды» in «со среды на пятницу». */
export function takeFormerWhen(utterance: Utterance): string | undefined {
  const [, russianOrEnglish, kazakh] = utterance.rest.match(FORMER) ?? [];
  const phrase = findWhen(russianOrEnglish ?? kazakh ?? "");
  if (phrase) utterance.take(utterance.free.filter(({ lower }) => /^(с|со|from)$/.test(lower)));
  return takePhrase(utterance, phrase);
}

function states(phrase: string): { day: boolean; time: boolean } {
  const { dates, weekdays, offsets, periods, clocks, parts } = likeliestFacts(tokenize(phrase));
  return { day: [dates, weekdays, offsets, periods].flat().length > 0, time: clocks.length + parts.length > 0 };
}

/** The longest beginning or end of a phrase that states the one half and not the other. */
function halfOf(phrase: string, half: "day" | "time"): string | undefined {
  const said = phrase.split(/\s+/);
  if (said.length > MAX_PHRASE_WORDS) return undefined;
  const pieces = said.flatMap((_, cut) => [said.slice(cut), said.slice(0, said.length - cut)]);
  const isOnlyThat = (piece: string) => states(piece)[half] && !states(piece)[half === "day" ? "time" : "day"];
  return pieces.map((piece) => piece.join(" ")).find((piece) => findWhen(piece) === piece && isOnlyThat(piece));
}

/** After «завтра в 14:00», «в 15:00» still means tomorrow and «в пятницу» still means 14:00. */
export function completeWhen(phrase: string, earlier: unknown): string {
  const { day, time } = states(phrase);
  if (typeof earlier !== "string" || day === time) return phrase;
  const halves = day ? [phrase, halfOf(earlier, "time")] : [halfOf(earlier, "day"), phrase];
  return halves.filter(Boolean).join(" ");
}

/** `format: date` takes no words, so the day is worked out here, from the clock that opens the turn's message. */
export function withDates(values: Values, slots: readonly Slot[], message: string): Values {
  const [, today, time] = message.match(CLOCK) ?? [];
  const dates = slots.flatMap(({ path, schema }) => {
    const said = values[path];
    if (!today || schema.format !== "date" || typeof said !== "string") return [];
    return [[path, resolveWhen(said, { now: new Date(`${today}T${time}Z`), timezone: "UTC" }).date ?? said]];
  });
  return { ...values, ...Object.fromEntries(dates) };
}
