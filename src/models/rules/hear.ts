import { isGrammar, termsOf } from "../../language/matcher/index.ts";
import { words } from "../../language/words.ts";
import { choicesOf, takeChoice } from "./choices.ts";
import { fillFromAnswer, fillFromCorrection, fillFromRequest } from "./fill.ts";
import { isIdentifier } from "./numbers.ts";
import type { Skill, Skills } from "./skills.ts";
import { firstSentence, type Values, valuesIn } from "./slots.ts";
import { backsOut, doesNotKnow, forbids, isGreeting, isNo, isThanks, isYes } from "./small-talk.ts";
import { ask, type Step, type Task } from "./step.ts";
import { Utterance } from "./utterance.ts";

/** Below this score a message fits no function. */
const FITS = 0.3;
/** It takes this score to leave a question unanswered for another function. */
const CHANGES_TOPIC = 0.55;
/** Functions that score within this share of the best are offered as a choice. */
const TOO_CLOSE = 0.95;
const MAX_OFFERED = 4;
const ANOTHER = /друг(ой|ую|ое|ого|ие)|басқа|another|other/iu;

/** What has gone before a message. */
export interface Context {
  skills: Skills;
  last?: Step;
  /** The arguments and result of the latest call that worked. */
  recent: unknown[];
}

/** Calls the function, or asks for the first thing that it lacks. */
export function advance(task: Task): Step {
  const slot = task.skill.slots.find(({ required, path }) => required && !(path in task.values));
  return slot ? ask(task, { slot, choices: choicesOf(slot) }) : { kind: "call", task };
}

const withValues = (task: Task, values: Values): Task => ({ ...task, values: { ...task.values, ...values } });
const isEmpty = (values: Values) => Object.keys(values).length === 0;

/** «Отмените его» means the thing that was just spoken of. */
function remembered(skill: Skill, text: string, { recent, last }: Context): Values {
  if (ANOTHER.test(text)) return {};
  const followsRead = last?.kind === "report" && last.task.skill !== skill && last.task.skill.tool.effect === "read";
  const lasting = skill.slots.filter((slot) => slot.required && isIdentifier(slot) && !/code|otp|pin/.test(slot.path));
  const named = followsRead ? skill.slots.filter(({ kind }) => ["text", "person", "choice"].includes(kind)) : [];
  return Object.assign(valuesIn(recent[0], named), ...recent.map((source) => valuesIn(source, lasting)));
}

function begin(skill: Skill, text: string, context: Context): Step {
  if (skill.tool.effect === "write" && forbids(text) && !skill.tool.examples.some(forbids)) {
    return { kind: "say", remark: "leftAlone" };
  }
  // A number that fitted no slot may be a mistyped one, and the earlier number must not take its place.
  const given = fillFromRequest(text, skill);
  const earlier = /\d/.test(text) && isEmpty(given) ? {} : remembered(skill, text, context);
  return advance({ skill, values: { ...earlier, ...given } });
}

/** The functions that a message may be asking for: none, one, or several that fit equally. */
export function candidatesFor(text: string, { matcher }: Skills, least = FITS): Skill[] {
  if (termsOf(text).every(isGrammar)) least = Math.max(least, CHANGES_TOPIC);
  const matches = matcher.rank(text);
  const best = matches[0]?.score ?? 0;
  return best < least ? [] : matches.filter(({ score }) => score >= best * TOO_CLOSE).map(({ value }) => value);
}

function takeRequest(text: string, candidates: Skill[], context: Context): Step | undefined {
  const [first, ...others] = candidates;
  if (!first || others.length === 0) return first && begin(first, text, context);
  const choices = candidates
    .slice(0, MAX_OFFERED)
    .map((skill) => ({ label: firstSentence(skill.tool.description), value: skill }));
  return { kind: "which", text, choices };
}

function takeAnswer(text: string, last: Extract<Step, { kind: "ask" }>, context: Context): Step {
  const { task, asked } = last;
  if (backsOut(text) && !(asked.slot.kind === "boolean" && isNo(text))) return { kind: "say", remark: "leftAlone" };
  const values = doesNotKnow(text) ? {} : fillFromAnswer(text, task.skill, asked, task.values);
  const isAnswered = asked.slot.path in values;

  const candidates = candidatesFor(text, context.skills, isAnswered ? CHANGES_TOPIC : FITS);
  const isOwnTopic = candidates.some((skill) => skill === task.skill || skill === task.before?.skill);
  // One word is an answer even if another function's examples have it.
  const isBareAnswer = isAnswered && termsOf(text).length < 2 && !/\d/.test(text);
  const otherRequest = !isOwnTopic && !isBareAnswer && takeRequest(text, candidates, context);
  if (otherRequest) return otherRequest;

  const restated = isOwnTopic && asked.slot.kind === "text" ? fillFromRequest(text, task.skill) : {};
  if (isAnswered) return advance(withValues(task, { ...values, ...restated }));
  const corrected = { ...fillFromCorrection(text, task.skill), ...values };
  if (!isEmpty(corrected)) return advance(withValues(task, corrected));
  return ask(task, asked, doesNotKnow(text) ? "cannotDoWithout" : "notUnderstood");
}

/** A message that names no function may still go on with the last one. */
function followUp(text: string, { last }: Context): Step | undefined {
  const task = last && "task" in last ? last.task : undefined;
  if (!task || (last?.kind === "report" && task.skill.tool.effect === "write")) return undefined;
  const values = fillFromCorrection(text, task.skill);
  return last?.kind === "wait" || !isEmpty(values) ? advance(withValues(task, values)) : undefined;
}

/** A function that searches by free text can take any question. */
function search(text: string, context: Context): Step | undefined {
  const searches = ({ tool, slots }: Skill) =>
    tool.effect === "read" &&
    slots.some(({ kind }) => kind === "query") &&
    slots.every(({ kind, required }) => kind === "query" || !required);
  const skill = context.skills.all.find(searches);
  return skill && termsOf(text).length > 0 ? begin(skill, text, context) : undefined;
}

/** The step that answers a client's message. */
export function hear(text: string, context: Context): Step {
  const { last, skills } = context;
  if (text.startsWith("/") && isGreeting(text)) return { kind: "help", remark: "hello" };
  if (words(text).length === 0) {
    if (last?.kind === "wait") return advance(last.task);
    return last?.kind === "ask" ? { ...last, remark: "onlyText" } : { kind: "help", remark: "onlyText" };
  }
  if (last?.kind === "ask") return takeAnswer(text, last, context);
  if (isThanks(text)) return { kind: "say", remark: "welcome" };
  if (isGreeting(text)) return { kind: "help", remark: "hello" };
  const isUnderWay = last?.kind === "wait" || last?.kind === "which" || (last?.kind === "say" && last.task);
  if (isNo(text) || (isUnderWay && backsOut(text))) return { kind: "say", remark: "leftAlone" };
  if (isYes(text) && last?.kind !== "wait") return { kind: "say", remark: "anythingElse" };

  const picked = last?.kind === "which" && takeChoice(new Utterance(text), last.choices);
  if (picked && termsOf(text).length < 2) return begin(picked.value, last.text, context);
  return (
    takeRequest(text, candidatesFor(text, skills), context) ??
    followUp(text, context) ??
    search(text, context) ?? { kind: "help", remark: "nothingFits" }
  );
}
