import type { Deed } from "../deed.ts";
import type { Evidence } from "../evidence.ts";
import { perWord } from "../lexicon.ts";
import { numbersIn } from "./contents.ts";

/** Where a number that a reply names comes from, the nearest to the call first. */
export const PLACES = ["arguments", "result", "callOfThisTurn", "dialog", "nowhere"] as const;
type Place = (typeof PLACES)[number];

const RECENT_CALLS = 8;
/** From two up: "one" is as often an article or a pronoun. */
const SPELT_OUT =
  `дв(?:а|е|ух|оих|ое)|екі|екеу\\S*|two тр(?:и|ех|ем|оих|ое)|үш|үшке|үшеу\\S*|three четыр[еь]\\S*|четвер[оы]х?|төрт\\S*|four
  пят[ьи]|пятер\\S+|бес|беске|five шест[ьи]|шестер\\S+|алты(?:ға)?|six сем[ьи]|жеті(?:ге)?|seven вос(?:емь|ьми)|сегіз\\S*|eight
  девят[ьи]|тоғыз\\S*|nine десят[ьи]|ten одиннадцат[ьи]|eleven двенадцат[ьи]|полдень|полудню|twelve|noon`
    .split(/\s+/)
    .map((forms) => new RegExp(`^(?:${forms})$`));

const numbersInWord = perWord((word) => {
  const at = SPELT_OUT.findIndex((forms) => forms.test(word));
  return at < 0 ? numbersIn(word) : [[at + 2]];
});

function placeOf(forms: number[], deed: Deed, { deeds, request }: Evidence): Place {
  const isAmong = (numbers: ReadonlySet<number>) => forms.some((form) => numbers.has(form));
  if (isAmong(deed.contents.askedNumbers)) return "arguments";
  if (isAmong(deed.contents.resultNumbers)) return "result";
  const other = deeds
    .slice(-RECENT_CALLS)
    .findLast(({ call, contents }) => call.ok && (isAmong(contents.askedNumbers) || isAmong(contents.resultNumbers)));
  if (other) return other.call.earlier ? "dialog" : "callOfThisTurn";
  return isAmong(new Set(request.opening.flatMap(numbersInWord).flat())) ? "dialog" : "nowhere";
}

/** The farthest place of the numbers in a word, if it has any. */
export function placeOfNumbers(word: string, deed: Deed, evidence: Evidence): Place | undefined {
  const places = numbersInWord(word).map((forms) => placeOf(forms, deed, evidence));
  return PLACES.findLast((place) => places.includes(place));
}
