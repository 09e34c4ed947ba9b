import { type Clause, spaced } from "./clauses.ts";
import {
  BACKGROUND,
  DESCRIPTIVE,
  FILLERS,
  IDIOMS,
  INNOCENT_VERBS,
  IRREGULAR_PAST,
  LEAD_IN,
  NEGATION,
  PROMISE,
  UNREAL,
} from "./english-words.ts";
import { type Assertion, type Grammar, idiomIn, type Voice } from "./grammar.ts";
import { meaningOf, thingsIn, wordSet } from "./lexicon.ts";

const BOT = wordSet("i we");
const BE = wordSet("is are was were s am");
const HAVE = wordSet("have has had");
const REASONS = wordSet("since because as although while which");
// These change their sense with a particle: "put back", "locked in".
const PHRASAL = /^(?:put|putting|locked|called)$/;
const MAX_HEADLINE_WORDS = 4;

const isPast = (word: string) => (word.endsWith("ed") && !word.endsWith("eed")) || IRREGULAR_PAST.has(word);

/** Who did it and when, from the words before a verb in the past. `inherited` is the voice of the clause before. */
function voiceBefore(before: string[], clause: Clause, inherited?: Voice): Voice | undefined {
  const [last = "", second = "", third = ""] = before.toReversed();
  if (BOT.has(last) || (HAVE.has(last) && (BOT.has(second) || second === ""))) return "did";
  if (last === "been") return second === "had" || (BOT.has(third) && second === "have") ? undefined : "done";
  if (HAVE.has(last) && last !== "had" && thingsIn([second]).size > 0 && !thingsIn([second]).has("staff"))
    return "done";
  if (last === "being") return BE.has(second) ? "doing" : undefined;
  if (last === "are" && second === "they" && clause.text.includes(" booked at ")) return undefined;
  if (BE.has(last)) return second === "that" && before.length > 2 ? undefined : BOT.has(second) ? undefined : "state";
  if (before.length === 1 && last === "and") return inherited;
  if (last === "you" || (HAVE.has(last) && second === "you")) {
    if (clause.text.includes(" successfully ")) return "done";
    return second === "got" || second === "have" ? "did" : undefined;
  }
  if (/ (?:i|we) (?:have|got|have got) (?:you|your|it|that|the|a|an|\d+) /.test(spaced(before))) return "state";
  // A headline: "Booked!", "Reservation confirmed."
  const isHeadline = before.length < MAX_HEADLINE_WORDS && !before.some((word) => BE.has(word) || word === "you");
  return isHeadline && (before.length === 0 || thingsIn([last]).size > 0 || /(?:tion|ment|change|upgrade)$/.test(last))
    ? "state"
    : undefined;
}

function pastAt(clause: Clause, at: number, before: string[], inherited?: Voice): Assertion | undefined {
  const { words, text, end } = clause;
  const verb = words[at] as string;
  let voice = INNOCENT_VERBS.has(verb) ? undefined : voiceBefore(before, clause, inherited);
  if (!voice) return undefined;
  const { actions } = meaningOf(verb);
  const isNews = / (?:succ?ess?fully|now|just) /.test(text);
  const next = words[at + 1];
  const isBare = !before.some((word) => BE.has(word) || HAVE.has(word) || BOT.has(word) || word === "been");
  // "Updated itinerary:" and "Date booked: May 1" are labels.
  const isLabel =
    end === ":" || (next !== undefined && !/^(?:for|you|your|it|to|at|on|in|the|a|an|with|succ\w+)$/.test(next));
  if (isBare && before[0] !== "and" && !isNews && (isLabel || actions.length === 0 || verb === "noted"))
    return undefined;
  if (verb === "confirmed" && voice === "did" && /^(?:that|with)$/.test(next ?? "")) return undefined;
  if (
    /^(?:noted|asked|reached|included)$/.test(verb) &&
    !thingsIn(words).has("staff") &&
    !/ on (?:your|the) /.test(text)
  )
    return undefined;
  if (voice === "state" && isNews) voice = "done";
  const isDoubtful = voice === "state" ? actions.length === 0 || DESCRIPTIVE.has(verb) : false;
  return { voice, actions, verb, isDoubtful: isDoubtful || (actions.length === 0 && !isNews && !/ your? /.test(text)) };
}

function assertionAt(clause: Clause, at: number, inherited?: Voice): Assertion | undefined {
  const verb = clause.words[at] as string;
  const { actions } = meaningOf(verb);
  if (actions.length === 0 && !isPast(verb)) return undefined;
  const before = clause.words.slice(0, at).filter((word) => !FILLERS.has(word));
  const lead = spaced(before).replace(LEAD_IN, " ");
  if (NEGATION.test(lead.replace(/ no (?:problem|worries) /, " ")) || UNREAL.test(lead)) return undefined;
  if (/ (?:(?:was|were|been) able|managed) to $/.test(lead) || / (?:i|we) did $/.test(lead)) {
    return { voice: "did", actions, verb };
  }
  if (isPast(verb)) return pastAt(clause, at, before, inherited);
  if (!verb.endsWith("ing") || /^(?:confirming|asking|holding|noting|starting|sharing)$/.test(verb)) return undefined;
  const opensWithIt = before.length === 0 && /^(?:you|your|it|that|this|the)$/.test(clause.words[at + 1] ?? "");
  const isOwn =
    / (?:i am|we are) $/.test(lead) ||
    (opensWithIt && !/ (?:is|will|would|costs?|requires?|may|can|means) /.test(clause.text));
  return isOwn ? { voice: "doing", actions, verb } : undefined;
}

function setPhraseIn(clause: Clause): Assertion | undefined {
  const text = clause.text.replace(LEAD_IN, " ");
  if (NEGATION.test(text)) return undefined;
  if (PROMISE.test(text)) return { voice: "promise", actions: [] };
  const idiom = idiomIn(clause, IDIOMS);
  return idiom && !UNREAL.test(text.replace(/ will (?:arrive|cost|take|be there|pick) .*/, " ")) ? idiom : undefined;
}

/** Reads the auxiliaries before each verb: perfect, passive and progressive, against modals and negation. */
export const english: Grammar = (clauses) => {
  let inherited: Voice | undefined;
  let isPutToClient = false;
  return clauses.map((clause, index) => {
    const { words, text } = clause;
    if (/ went ahead $| gone ahead $/.test(clauses[index - 1]?.text ?? "")) inherited = "did";
    isPutToClient ||= /^ (?:please |kindly |just to |to |let me )(?:confirm|verify) /.test(text);
    let found: Assertion | undefined;
    for (let at = 0; at < words.length && (!found || found.isDoubtful); at++) {
      found = assertionAt(clause, at, inherited) ?? found;
    }
    if (!found || found.isDoubtful || PHRASAL.test(found.verb ?? "")) found = setPhraseIn(clause) ?? found;
    inherited = found?.voice ?? (/^ (?:i|we) (?:have )?\w+(?:ed|ound) /.test(text) ? "did" : undefined);
    if (!found || found.voice === "did")
      return found && !/ (?:below|above|our (?:menu|prices|hours)) /.test(text) ? found : undefined;
    const isBackground = REASONS.has(words[0] as string) || BACKGROUND.test(text);
    return (isBackground && !text.includes(" successfully ")) || (isPutToClient && found.voice !== "done")
      ? undefined
      : found;
  });
};
