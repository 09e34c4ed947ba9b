import { isGrammar, termsOf } from "../../language/matcher/index.ts";
import { isAmong } from "../../language/matcher/lexicon.ts";
import { isTitle } from "../../language/names.ts";
import type { Skill } from "./skills.ts";
import type { Slot } from "./slots.ts";
import type { Token, Utterance } from "./utterance.ts";

const MAX_NAME_WORDS = 3;
const INTRODUCTION = /^(зовут|имя|атым|есімім|name)$/;
const SELF = /^(я|это|мен|am|m)$/;
const BEFORE_PERSON = /^(к|ко|у|with)$/;
const QUOTED = /(?:^|\s)[«"“']([^«»"“”']{1,100})[»"”'](?!\p{L})/u;
/** Words that go with a value and are no part of it. */
const AROUND_VALUE =
  /^(шт|штук[иау]?|дана|pcs|pieces?|еще|тоже|также|тогда|лучше|нуж(ен|н[аоы])|пж|давайте|срочно|нибудь|заодно|сразу|кстати|про|about|other|another|узнать|уточнить|дайте|дай|tell|give|get|know|check|am|some|with|from|вообще|давай|подходит|actually|instead)$/;

const isCapitalised = ({ text }: Token) => /^\p{Lu}\p{Ll}/u.test(text);
const isContent = (token: Token) => /^\d/.test(token.text) || termsOf(token.text).length > 0;

/** Whether a word may be part of a value, and not of the request around it. */
export function isOwnWord(token: Token, skill: Skill): boolean {
  return isContent(token) && !isGrammar(token) && !AROUND_VALUE.test(token.lower) && !isAmong(token, skill.wording);
}

function after(utterance: Utterance, marker: RegExp, belongs: (token: Token) => boolean): Token[] {
  const runs = utterance.tokens
    .filter(({ lower }) => marker.test(lower))
    .map((token) => utterance.beside(token, utterance.beside(token, 1)?.lower === "is" ? 2 : 1))
    .map((first) => utterance.runFrom(first, belongs));
  return runs.find((run) => run.length > 0) ?? [];
}

/** A name goes on for as long as its words are capitalised. */
function nameIn(run: Token[]): Token[] {
  const end = run.findIndex((token, index) => index > 0 && !isCapitalised(token));
  return run.slice(0, end < 0 ? MAX_NAME_WORDS : end);
}

const canBeName = (token: Token) => isContent(token) && !isGrammar(token) && !/\d/.test(token.text);

/** A name that stands alone between commas or beside a phone: «Хочу демо, Анна, +7…». */
function loneName(utterance: Utterance, skill: Skill): Token[] {
  const clauses = utterance.rest.split(/[,;.!?+(\n]|\s{2,}/).map((clause) => clause.trim());
  const isName = (token: Token) => isCapitalised(token) && canBeName(token) && isOwnWord(token, skill);
  const names = new Set(utterance.free.filter(isName));
  const isFirst = (token: Token) => clauses.some((clause) => clause.startsWith(token.text));
  const runs = [...names].filter(isFirst).map((first) => utterance.runFrom(first, (token) => names.has(token)));
  return runs.find((run) => clauses.includes(run.map(({ text }) => text).join(" "))) ?? [];
}

export function takeName(utterance: Utterance, skill: Skill): string | undefined {
  const candidates = [
    after(utterance, INTRODUCTION, canBeName),
    after(utterance, SELF, (token) => isCapitalised(token) && canBeName(token)),
    loneName(utterance, skill),
  ];
  return utterance.take(nameIn(candidates.find((run) => run.length > 0) ?? []));
}

export function takePerson(utterance: Utterance, slot: Slot, skill: Skill): string | undefined {
  const isName = (token: Token) =>
    canBeName(token) && !isAmong(token, slot.cues) && (isCapitalised(token) || isOwnWord(token, skill));
  const named = after(utterance, BEFORE_PERSON, isName);
  const isAskedFor = (token: Token) => {
    const before = utterance.beside(token, -1);
    if (!before || INTRODUCTION.test(before.lower) || SELF.test(before.lower)) return false;
    // Any word that opens a sentence has a capital.
    return isOwnWord(token, skill) || !/[.!?\n]/.test(utterance.text.slice(before.end, token.start));
  };
  const capitalised = utterance.free.find((token) => isCapitalised(token) && isName(token) && isAskedFor(token));
  const name = nameIn(named.length > 0 ? named : utterance.runFrom(capitalised, isName));
  const before = name[0] && utterance.beside(name[0], -1);
  if (before && isTitle(before.lower)) utterance.take([before]);
  return utterance.take(name);
}

export function takeCode(utterance: Utterance, { schema, cues }: Slot, skill: Skill): string | undefined {
  const pattern = typeof schema.pattern === "string" ? new RegExp(schema.pattern, "u") : /\d/;
  const matching = utterance.free.filter((token) => pattern.test(token.text) && isOwnWord(token, skill));
  const withDigits = matching.filter(({ text }) => /\d/.test(text));
  const candidates = withDigits.length > 0 ? withDigits : matching;
  const cued = candidates.find((token) => isAmong(utterance.beside(token, -1) ?? token, cues));
  return utterance.take((cued ? [cued] : candidates).slice(0, 1));
}

/** The words after the slot's own name: «адрес Ленина 5». */
export function takeLabelled(utterance: Utterance, slot: Slot, skill: Skill): string | undefined {
  const cue = utterance.free.findLast((token) => isAmong(token, slot.cues));
  const first = cue && utterance.beside(cue, 1);
  if (!first || !isOwnWord(first, skill)) return undefined;
  const run = utterance.runFrom(first);
  utterance.take([cue]);
  return utterance.take(run.slice(0, run.findLastIndex((token) => isOwnWord(token, skill)) + 1));
}

/** The words that the request itself does not account for: those in quotes, a proper name, or what follows its words. */
export function takeUnexplained(utterance: Utterance, skill: Skill): string | undefined {
  const quoted = utterance.rest.match(QUOTED)?.[1];
  if (quoted) return utterance.takeText(quoted);
  const own = utterance.free.filter((token) => isOwnWord(token, skill));
  const asking = utterance.tokens.find(
    (token) => isContent(token) && !isGrammar(token) && isAmong(token, skill.wording),
  );
  const following = own.filter(({ place }) => place > (asking?.place ?? 0));
  const isProper = (token: Token) => isCapitalised(token) && !own.includes(utterance.beside(token, -1) ?? token);
  const first = following.find(isProper) ?? following[0] ?? own[0];
  const run = utterance.runFrom(first, (token) => own.includes(token) || !isContent(token));
  return utterance.take(run.slice(0, run.findLastIndex((token) => own.includes(token)) + 1));
}

/** All that is left of an answer, without the politeness around it. */
export function takeAnswer(utterance: Utterance): string | undefined {
  const rest = utterance.tokens.slice(utterance.free.find(isContent)?.place ?? utterance.tokens.length);
  const end = rest.findIndex((token) => !utterance.isFree(token));
  const run = end < 0 ? rest : rest.slice(0, end);
  return utterance.take(run.slice(0, run.findLastIndex(isContent) + 1));
}
