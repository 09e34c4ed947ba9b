import { termsOf } from "../../language/matcher/index.ts";
import { isAmong } from "../../language/matcher/lexicon.ts";
import { findPhone } from "../../language/phone.ts";
import { type Choice, choicesOf, takeChoice, takeNamedChoice } from "./choices.ts";
import { isIdentifier, takeNumbers } from "./numbers.ts";
import type { Skill } from "./skills.ts";
import type { Slot, SlotKind, Values } from "./slots.ts";
import { isNo, isYes } from "./small-talk.ts";
import { isOwnWord, takeAnswer, takeCode, takeLabelled, takeName, takePerson, takeUnexplained } from "./texts.ts";
import { Utterance } from "./utterance.ts";
import { takeFormerWhen, takeWhen } from "./when.ts";

const PHONE_LIKE = /\+?\d[\d ()-]{8,20}\d/g;
const EMAIL = /[\w.+-]+@[\w-]+(\.[\w-]+)+/;
const NEGATION = /^(не|без|нет|no|not|without)$/;
const OFFERS_ANOTHER = /^(а|нет|лучше|тогда|ал|жоқ|and|no|(what|how) about)[ ,]/iu;
const THING_ASKED_FOR = /service|product|item/i;
const FIRST_ITEM = /\.0(?=\.|$)/;
const LIST_JOINER = /, | (?:и|және|and) /iu;
const MAX_ITEMS = 20;
const MAX_CORRECTION_WORDS = 4;
const TAKES_ANY_ANSWER: SlotKind[] = ["name", "person", "text", "when"];

function takePhone(utterance: Utterance): string | undefined {
  const typed = utterance.rest.match(PHONE_LIKE)?.findLast(findPhone);
  return typed && findPhone(utterance.takeText(typed) ?? "");
}

function takeFlag(utterance: Utterance, slot: Slot, skill: Skill): boolean | undefined {
  const named = [...skill.slots.filter((other) => other !== slot).flatMap(({ cues }) => cues), ...skill.subject];
  const cue = utterance.free.find((token) => isAmong(token, slot.cues) && !isAmong(token, named));
  if (!cue) return undefined;
  utterance.take([cue]);
  return ![-2, -1, 1].some((offset) => NEGATION.test(utterance.beside(cue, offset)?.lower ?? ""));
}

type Taker = (utterance: Utterance, slot: Slot, skill: Skill) => unknown;

// The surest shapes go first, so that a phone's digits never become a quantity.
const BY_SHAPE: [SlotKind, Taker][] = [
  ["phone", takePhone],
  ["email", (utterance) => utterance.takeText(utterance.rest.match(EMAIL)?.[0])],
  ["when", takeWhen],
  ["choice", (utterance, slot) => takeNamedChoice(utterance, choicesOf(slot))?.value],
  ["code", takeCode],
  ["person", takePerson],
  ["name", (utterance, _slot, skill) => takeName(utterance, skill)],
  ["boolean", takeFlag],
];

/** The question that the client is answering. */
export interface Asked {
  slot: Slot;
  choices: Choice[];
  /** The value that was given before and did not do. */
  refused?: unknown;
}

/** Reads one message into the values of a function's slots. */
class Filling {
  readonly values: Values = {};
  readonly #utterance: Utterance;
  readonly #skill: Skill;

  constructor(text: string, skill: Skill) {
    this.#utterance = new Utterance(text);
    this.#skill = skill;
  }

  /** How many words are neither values nor the function's own. */
  get unexplained(): number {
    return this.#utterance.free.filter((token) => isOwnWord(token, this.#skill)).length;
  }

  take(slots: readonly Slot[], taker: Taker): void {
    for (const slot of slots.filter(({ path }) => !(path in this.values))) {
      const value = taker(this.#utterance, slot, this.#skill);
      if (value !== undefined) this.values[slot.path] = value;
    }
  }

  takeShaped(slots: readonly Slot[]): void {
    const open = (kind: SlotKind) => slots.filter((slot) => slot.kind === kind && !(slot.path in this.values));
    this.take(open("when").slice(1, 2), takeFormerWhen);
    for (const [kind, taker] of BY_SHAPE) this.take(open(kind), taker);
    this.take(open("text").length > 1 ? open("text") : [], takeLabelled);
    // A phone that nothing takes must not fall apart into numbers. Only a long id can look like one.
    if (!open("number").some(isIdentifier) || /\d[ ()-]+\d|\+\d/.test(this.#utterance.rest)) takePhone(this.#utterance);
    const takesFreeText = ofKind(this.#skill.slots, "query", "note").length > 0;
    Object.assign(this.values, takeNumbers(this.#utterance, open("number"), takesFreeText));
  }
}

const ofKind = (slots: readonly Slot[], ...kinds: SlotKind[]) => slots.filter(({ kind }) => kinds.includes(kind));
const requiredFirst = (slots: readonly Slot[]) => slots.toSorted((a, b) => Number(b.required) - Number(a.required));

/** The text from the start of the clause that holds a place. */
const fromClauseOf = (text: string, place = 0) => text.slice(text.slice(0, place).search(/[^,.;:!?\n]*$/)).trim();

function fillSlots(text: string, skill: Skill, slots: readonly Slot[]): Values {
  const filling = new Filling(text, skill);
  filling.takeShaped(slots);
  filling.take(ofKind(slots, "query"), () => text);
  // Stray words are a poor guess for an optional argument, unless it is the very thing asked for.
  const isOnlyFilter = skill.tool.effect === "read" && ofKind(slots, "text").length === 1;
  const named = ofKind(slots, "text").filter(
    ({ required, name }) => required || isOnlyFilter || THING_ASKED_FOR.test(name),
  );
  filling.take(named.slice(0, 1), (utterance) => takeUnexplained(utterance, skill));
  filling.take(ofKind(slots, "text"), takeLabelled);
  filling.take(ofKind(slots, "note").slice(0, 1), (utterance, { required }) => {
    if (!required && ofKind(slots, "note").length === slots.length) return text;
    const ownWords = utterance.free.filter((token) => isOwnWord(token, skill));
    return ownWords.length > (required ? 0 : 1) ? fromClauseOf(text, ownWords[0]?.start) : undefined;
  });
  return filling.values;
}

/** «Чайник и две кружки» is two items, if each part has all that an item needs. */
function fillList(text: string, skill: Skill): Values | undefined {
  const slots = requiredFirst(skill.slots).filter(({ path }) => FIRST_ITEM.test(path));
  if (slots.length === 0 || !/ (и|және|and) /iu.test(text)) return undefined;
  const parts = text.split(LIST_JOINER, MAX_ITEMS).map((part) => fillSlots(part, skill, slots));
  const items = parts.filter(
    (part) => Object.keys(part).length > 0 && slots.every(({ path, required }) => !required || path in part),
  );
  const entries = items.flatMap((item, index) =>
    Object.entries(item).map(([path, value]) => [path.replace(FIRST_ITEM, `.${index}`), value]),
  );
  return items.length > 1 ? Object.fromEntries(entries) : undefined;
}

/** The values in a message that asks for the function. */
export function fillFromRequest(text: string, skill: Skill): Values {
  const values = fillSlots(text, skill, requiredFirst(skill.slots));
  const list = fillList(text, skill);
  if (!list) return values;
  const besideList = Object.entries(values).filter(([path]) => !FIRST_ITEM.test(path));
  return { ...Object.fromEntries(besideList), ...list };
}

/** The values in an answer to a question. It may also give those that have not been asked for yet. */
export function fillFromAnswer(text: string, skill: Skill, { slot, choices }: Asked, known: Values): Values {
  if (slot.kind === "note" || slot.kind === "query") return { [slot.path]: text };
  if (slot.kind === "boolean" && (isYes(text) || isNo(text))) return { [slot.path]: isYes(text) };

  const filling = new Filling(text, skill);
  if (choices.length > 0) filling.take([slot], (utterance) => takeChoice(utterance, choices)?.value);
  const others = requiredFirst(skill.slots).filter((other) => other !== slot && !(other.path in known));
  // «Ленина 5» is one address, and not an address and a quantity.
  const isFreeText = slot.kind === "text" && !THING_ASKED_FOR.test(slot.name);
  const alongside = isFreeText ? ofKind(others, "phone", "email", "when") : others;
  filling.takeShaped([slot, ...alongside.filter(({ kind }) => kind !== "name" || slot.kind === "phone")]);
  if (slot.kind === "when" && slot.path in filling.values) {
    const thing = ofKind(others, "text").filter(({ name }) => THING_ASKED_FOR.test(name));
    filling.take(thing.slice(0, 1), (utterance) => takeUnexplained(utterance, skill));
  }
  if (TAKES_ANY_ANSWER.includes(slot.kind)) filling.take([slot], takeAnswer);
  return filling.values;
}

/** The values that a message such as «нет, лучше 3» or «а рюкзак?» changes. */
export function fillFromCorrection(text: string, skill: Skill): Values {
  const slots = requiredFirst(skill.slots);
  const filling = new Filling(text, skill);
  filling.takeShaped(slots.filter(({ kind }) => kind !== "name"));
  // Text has no shape, so only the opening word tells it from a new request.
  if (OFFERS_ANOTHER.test(text) && termsOf(text).length <= MAX_CORRECTION_WORDS) {
    filling.take(ofKind(slots, "text").slice(0, 1), (utterance) => takeUnexplained(utterance, skill));
  }
  // A number in a sentence about something else corrects nothing.
  return filling.unexplained > 1 ? {} : filling.values;
}

/** The values that can be told by their shape alone. */
export function fillByShape(text: string, skill: Skill): Values {
  const filling = new Filling(text, skill);
  filling.takeShaped(requiredFirst(skill.slots));
  return filling.values;
}
