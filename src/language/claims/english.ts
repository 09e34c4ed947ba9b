import { type Clause, spaced } from "./clauses.ts";
import {
  BACKGROUND,
  DESCRIPTIVE,
  FILLERS,
  HINTS,
  IDIOMS,
  INNOCENT_VERBS,
  IRREGULAR_PAST,
  LEAD_IN,
  NEGATION,
  ONLY_TALK,
  PROMISE,
  UNREAL,
} from "./english-words.ts";
import { type Assertion, type Grammar, idiomIn, type Voice } from "./grammar.ts";
import { meaningOf, phrasePattern, thingsIn, wordSet } from "./lexicon.ts";

const BOT = wordSet("i we");
const BE = wordSet("is are was were s am");
const HAVE = wordSet("have has");
const DETERMINERS = wordSet("the a an your you it that this those them both all");
const REASONS = wordSet("since because as although while which");
const FINITE_VERB = phrasePattern("is are was were has have will would costs? requires? may can means");
const NEWS = phrasePattern("succ?ess?fully now just");
const IN_THIS_MESSAGE = phrasePattern(`
  below above here our_(?:menu|prices|hours) (?:some|few|several|these)_(?:options|ideas)
`);
const ASKS_TO_CONFIRM =
  /^ (?:please |kindly |just to |to |let me |let s )?(?:confirm|verify|review|be sure|make sure|check|clarify|double-check) /;
// These change their sense with a particle: "put back", "locked in".
const PHRASAL = /^(?:put|putting|locked|called|raised)$/;
/** Claims only where they reach a person or a record: "I asked the manager", "noted on your booking". */
const OF_SPEECH = /^(?:noted|asked|reached|included|told)$/;
const MAX_HEADLINE_WORDS = 4;

const isPast = (word: string) => (word.length > 4 && /[^e]ed$/.test(word)) || IRREGULAR_PAST.has(word);

function isRecord(word: string): boolean {
  const { things } = meaningOf(word);
  return (things.length > 0 && !things.includes("staff")) || /(?:tion|ment|change|upgrade)$/.test(word);
}

/** A verb with no auxiliary: "Booked!", "Reservation confirmed", "Rotated the key". */
function voiceOfHeadline({ words, text, end }: Clause, at: number, before: string[]): Voice | undefined {
  const next = words[at + 1];
  // "Updated itinerary:" is a label, and "orders placed before noon are…" a subject.
  if (
    (end === ":" && before.length === 0 && !DETERMINERS.has(next ?? "")) ||
    (end === ":" && at + 2 >= words.length && !isRecord(before.at(-1) ?? "")) ||
    FINITE_VERB.test(text)
  )
    return undefined;
  const isPlace = /^(?:for|to|at|on|in|with|without|by|from|succ\w+)$/.test(next ?? "for");
  if (before.length === 0) {
    if (text.includes(" successfully ")) return "done";
    return isPlace ? "state" : "did";
  }
  const isHeadline = before.length < MAX_HEADLINE_WORDS && isPlace;
  return isHeadline && (isRecord(before.at(-1) as string) || before.length <= 2) ? "state" : undefined;
}

/** Who did it and when, from the words before a verb in the past. `inherited` is the voice of the clause before. */
function voiceOf(clause: Clause, at: number, before: string[], inherited?: Voice): Voice | undefined {
  const [last = "", second = "", third = ""] = before.toReversed();
  if (BOT.has(last) || (HAVE.has(last) && (BOT.has(second) || second === ""))) return "did";
  if (third === "that" && last === "been" && before.length > 3) return undefined;
  if (last === "been" && BOT.has(third)) return undefined;
  if (last === "been") return clause.words.includes("already") ? "state" : "done";
  if (last === "being") return BE.has(second) && before.length <= MAX_HEADLINE_WORDS + 1 ? "state" : undefined;
  if (BE.has(last)) {
    const isRelative = second === "that" && before.length > 2;
    return isRelative || BOT.has(second) || clause.text.startsWith(" they are booked at ") ? undefined : "state";
  }
  if (last === "and" && before.length === 1) return inherited;
  if (last === "you" || (HAVE.has(last) && second === "you")) {
    if (clause.text.includes(" successfully ")) return "done";
    return second === "got" || second === "have" ? "did" : undefined;
  }
  // "Your table has booked" lacks a "been", but "the price has changed" is whole.
  const changedByItself = /^(?:changed|moved|increased|dropped|closed)$/.test(clause.words[at] as string);
  if (HAVE.has(last))
    return isRecord(second) && !changedByItself && !DETERMINERS.has(clause.words[at + 1] ?? "") ? "done" : undefined;
  if (/ (?:i|we) (?:have|got|have got) (?:you|your|it|that|the|a|an|\d+) /.test(spaced(before))) return "state";
  return before.some((word) => /^(?:you|he|she|they)$/.test(word)) ? undefined : voiceOfHeadline(clause, at, before);
}

function pastAt(clause: Clause, at: number, before: string[], inherited?: Voice): Assertion | undefined {
  const { words, text } = clause;
  const verb = words[at] as string;
  const isAdjective = verb.startsWith("un") && meaningOf(verb).actions.length === 0;
  const voice = INNOCENT_VERBS.has(verb) || isAdjective ? undefined : voiceOf(clause, at, before, inherited);
  if (!voice) return undefined;
  if (OF_SPEECH.test(verb) && !thingsIn(words).has("staff") && !/ on (?:your|the) /.test(text)) return undefined;
  const rest = spaced(words.slice(at + 1));
  if (verb === "confirmed" && voice === "did" && /^ (?:with|that(?: \S+)* (?:is|are|was|were|has|have)) /.test(rest))
    return undefined;

  const { actions } = meaningOf(verb);
  if (voice === "state" && NEWS.test(text)) return { voice: "done", actions, verb, isDoubtful: actions.length === 0 };
  const isUnknown = actions.length === 0 && !NEWS.test(text);
  if (voice === "state") return { voice, actions, verb, isDoubtful: isUnknown || DESCRIPTIVE.has(verb) };
  const isSurelyOwn = voice === "did" && (before.length > 0 || DETERMINERS.has(words[at + 1] ?? ""));
  return { voice, actions, verb, isDoubtful: isUnknown && !isSurelyOwn && !words.includes("your") };
}

function isUnderWay({ words, text }: Clause, at: number, lead: string): boolean {
  const verb = words[at] as string;
  if (!verb.endsWith("ing") || /^(?:including|confirming|asking|holding|noting|starting|sharing)$/.test(verb))
    return false;
  if (/ (?:i am|we are|and am) $|^ am $/.test(lead)) return true;
  const hasObject = DETERMINERS.has(words[at + 1] ?? "") || words.at(-1) === "now";
  return lead.trim() === "" && hasObject && !FINITE_VERB.test(text);
}

function assertionAt(clause: Clause, at: number, inherited?: Voice): Assertion | undefined {
  const verb = clause.words[at] as string;
  const { actions } = meaningOf(verb);
  if (actions.length === 0 && !isPast(verb)) return undefined;
  const before = clause.words.slice(0, at).filter((word) => !FILLERS.has(word));
  const lead = spaced(before).replace(LEAD_IN, " ");
  if (NEGATION.test(lead) || UNREAL.test(lead)) return undefined;
  if (/ (?:(?:was|were|been) able to|managed to|i did|we did) $/.test(lead)) return { voice: "did", actions, verb };
  if (isPast(verb)) return pastAt(clause, at, before, inherited);
  return isUnderWay(clause, at, lead) ? { voice: "doing", actions, verb } : undefined;
}

function setPhraseIn(clause: Clause): Assertion | undefined {
  const found = PROMISE.test(clause.text) ? { voice: "promise" as const, actions: [] } : idiomIn(clause, IDIOMS, HINTS);
  if (!found) return undefined;
  const text = clause.text.replace(LEAD_IN, " ").replace(/ will (?:arrive|cost|take|be there|be here|pick) .*/, " ");
  return NEGATION.test(text) || (found.voice !== "promise" && UNREAL.test(text)) ? undefined : found;
}

function assertionIn(clause: Clause, inherited?: Voice): Assertion | undefined {
  let found: Assertion | undefined;
  for (let at = 0; at < clause.words.length && (!found || found.isDoubtful); at++) {
    found = assertionAt(clause, at, inherited) ?? found;
  }
  return found && !found.isDoubtful && !PHRASAL.test(found.verb ?? "") ? found : (setPhraseIn(clause) ?? found);
}

function isBackground({ words, text }: Clause, { voice }: Assertion): boolean {
  if (ONLY_TALK.test(text)) return true;
  if (voice === "did") return IN_THIS_MESSAGE.test(text);
  if (words.includes("successfully")) return false;
  return BACKGROUND.test(text) || (REASONS.has(words[0] as string) && !(words[0] === "which" && voice === "done"));
}

/** Reads the auxiliaries before each verb: perfect, passive and progressive, against modals and negation. */
export const english: Grammar = (clauses) => {
  let inherited: Voice | undefined;
  let isPutToClient = false;
  return clauses.map((clause) => {
    isPutToClient ||= ASKS_TO_CONFIRM.test(clause.text);
    const found = assertionIn(clause, inherited);
    // "I checked the order and cancelled it", "I went ahead and booked it".
    inherited =
      found?.voice ?? (/ (?:i|we) (?:have )?(?:\w+(?:ed|ound)|went|gone) /.test(clause.text) ? "did" : undefined);
    if (!found || isBackground(clause, found)) return undefined;
    return isPutToClient && (found.voice === "state" || found.voice === "doing") ? undefined : found;
  });
};
