import { termsOf } from "../../language/matcher/index.ts";
import { isAmong } from "../../language/matcher/lexicon.ts";
import { words } from "../../language/words.ts";
import { candidatesFor, lastResortFor, SURE, wishedIn } from "./candidates.ts";
import { takeChoice } from "./choices.ts";
import { fillByShape, fillFromAnswer, fillFromCorrection, fillFromRequest } from "./fill.ts";
import { isIdentifier } from "./numbers.ts";
import { severalCalls } from "./several.ts";
import type { Skill, Skills } from "./skills.ts";
import { firstSentence, type Slot, type SlotKind, spaced, type Values, valuesIn } from "./slots.ts";
import {
  backsOut,
  doesNotKnow,
  forbiddenIn,
  isGreeting,
  isNo,
  isThanks,
  isYes,
  takesOffer,
  withoutProhibitions,
} from "./small-talk.ts";
import { advance, type Question, type Step, taskOf, withValues } from "./step.ts";
import { Utterance } from "./utterance.ts";

const MAX_OFFERED = 4;
const ANOTHER = /друг(ой|ую|ое|ого|ие)|басқа|another|other/iu;
const OUTLASTS_A_READ: SlotKind[] = ["text", "person", "choice", "when"];
const LEFT_ALONE: Step = { kind: "say", remark: "leftAlone" };

/** What has gone before a message. */
export interface Context {
  skills: Skills;
  last?: Step;
  /** The question that the client left unanswered in order to look something up. */
  setAside?: Question;
  /** The arguments and results of the calls that worked, oldest first. */
  done: unknown[];
}

const isEmpty = (values: Values) => Object.keys(values).length === 0;

/** «Отмените его» means the order that was last spoken of, and «беру» the product that was just looked at. */
function remembered(skill: Skill, { done, last, setAside }: Context): Values {
  if (setAside?.task.skill === skill) return setAside.task.values;
  const task = taskOf(last);
  if (task?.skill === skill && last?.kind !== "report") return task.values;
  const values: Values = {};
  if (last?.kind === "report" && last.task.skill !== skill && last.task.skill.tool.effect === "read") {
    for (const { path, name, kind } of skill.slots) {
      const lookedAt = last.task.values[name];
      if (OUTLASTS_A_READ.includes(kind) && lookedAt !== undefined) values[path] = lookedAt;
    }
  }
  const lasting = skill.slots.filter(
    (slot) => slot.required && /\b(id|number)$/.test(spaced(slot.name)) && isIdentifier(slot),
  );
  for (const source of [...done, task?.values]) Object.assign(values, valuesIn(source, lasting));
  return values;
}

function begin(skill: Skill, text: string, context: Context): Step {
  const isForbidden = (phrase: string) => forbiddenIn(phrase).some((term) => isAmong(term, skill.wording));
  if (skill.tool.effect === "write" && isForbidden(text) && !skill.tool.examples.some(isForbidden)) return LEFT_ALONE;
  const given = fillFromRequest(text, skill);
  // A number that fitted no slot may be a mistyped one, and an earlier number must not take its place.
  const startsAfresh = ANOTHER.test(text) || (/\d/.test(text) && isEmpty(given));
  return advance(withValues({ skill, values: startsAfresh ? {} : remembered(skill, context) }, given));
}

function takeRequest(text: string, candidates: Skill[], context: Context): Step | undefined {
  const [first, ...others] = candidates;
  if (!first || others.length === 0) return first && begin(first, text, context);
  const choices = candidates
    .slice(0, MAX_OFFERED)
    .map((skill) => ({ label: firstSentence(skill.tool.description), value: skill }));
  return { kind: "which", text, choices };
}

/** How well another function must fit a message for the question to be left unanswered. */
function barToLeave(text: string, { asked: { slot, choices } }: Question, answer: unknown): number {
  const isOffList = choices.length > 0 && !choices.some(({ value }) => value === answer);
  if (answer === undefined || isOffList) return SURE.request;
  const isOneWord = termsOf(text).length < 2 && !/\d/.test(text);
  return slot.kind === "note" || slot.kind === "query" || isOneWord ? SURE.beyondDoubt : SURE.newTopic;
}

function takeAnswer(text: string, question: Question, context: Context): Step {
  const { task, asked } = question;
  const { path, kind } = asked.slot;
  if (backsOut(text) && !(kind === "boolean" && isNo(text))) return LEFT_ALONE;
  if (doesNotKnow(text) && kind !== "note") return { ...question, remark: "cannotDoWithout" };
  if (isGreeting(text)) return { ...question, remark: undefined };

  let values = fillFromAnswer(text, task.skill, asked, task.values);
  // «Заказ 31082» answers the question, whichever function says «заказ» most.
  const addsNothing = path in values && termsOf(text).every((term) => isAmong(term, asked.slot.cues));
  const candidates = addsNothing ? [] : candidatesFor(text, context.skills, barToLeave(text, question, values[path]));
  const isOwnTopic = candidates.some((skill) => skill === task.skill || skill === task.before?.skill);
  const otherRequest = !isOwnTopic && takeRequest(text, candidates, context);
  if (otherRequest) return otherRequest;

  // The request said once more is not a name.
  const isRestated = isOwnTopic && ["text", "name", "person"].includes(kind) && termsOf(text).length > 0;
  if (isRestated && !asked.choices.some(({ value }) => value === values[path]))
    values = fillFromRequest(text, task.skill);
  if (!(path in values)) values = { ...fillFromCorrection(text, task.skill), ...values };
  if (!isEmpty(values)) return advance(withValues(task, values, asked));
  if (isOwnTopic) return { ...question, remark: undefined };
  return { ...question, remark: question.remark === "notUnderstood" ? "cannotDoWithout" : "notUnderstood" };
}

/** A message that names no function may still go on with the last one. */
function followUp(text: string, { last }: Context): Step | undefined {
  const task = taskOf(last);
  if (!task || (last?.kind === "report" && task.skill.tool.effect === "write")) return undefined;
  if (last?.kind === "wait") return advance(task);
  const values = fillFromCorrection(text, task.skill);
  return isEmpty(values) ? undefined : advance(withValues(task, values));
}

/** After a question on the side, the client may go on with the request that it interrupted. */
function resume(text: string, { setAside }: Context): Step | undefined {
  const values = setAside && fillByShape(text, setAside.task.skill);
  return values && setAside.asked.slot.path in values ? advance(withValues(setAside.task, values)) : undefined;
}

/** «Давайте» after a look at free times asks for the write that takes what was looked at. */
function takeUpOffer(text: string, context: Context): Step | undefined {
  const { last, skills } = context;
  if (last?.kind !== "report" || last.task.skill.tool.effect !== "read" || !takesOffer(text)) return undefined;
  const takesIt = ({ required, kind, name }: Slot) =>
    required && OUTLASTS_A_READ.includes(kind) && name in last.task.values;
  const skill = skills.all.find(({ tool, slots }) => tool.effect === "write" && slots.some(takesIt));
  return skill && begin(skill, text, context);
}

function smallTalk(text: string, last?: Step): Step | undefined {
  if (isThanks(text)) return { kind: "say", remark: "welcome" };
  if (isGreeting(text)) return { kind: "help", remark: "hello" };
  const isUnderWay = last?.kind === "which" || (last?.kind !== "report" && taskOf(last));
  if (isNo(text) || (isUnderWay && backsOut(text))) return LEFT_ALONE;
  return isYes(text) && last?.kind !== "wait" ? { kind: "say", remark: "howToHelp" } : undefined;
}

/** The step that answers a client's message. */
export function hear(text: string, context: Context): Step {
  const { last, skills } = context;
  if (text.startsWith("/") && isGreeting(text)) return { kind: "help", remark: "hello" };
  if (words(text).length === 0) {
    if (last?.kind === "wait") return advance(last.task);
    const remark = /^[?!.]+$/.test(text) ? "nothingFits" : "onlyText";
    return last?.kind === "ask" ? { ...last, remark } : { kind: "help", remark };
  }
  if (last?.kind === "ask") return takeAnswer(text, last, context);

  const picked = last?.kind === "which" && takeChoice(new Utterance(text), last.choices);
  if (picked && termsOf(text).length < 2) return begin(picked.value, last.text, context);
  const wished = wishedIn(text, skills);
  const candidates = wished ? [wished] : candidatesFor(withoutProhibitions(text), skills);
  // «А заказ 12346?» fits several functions, and means the one that was just used.
  const goesOn =
    candidates.length === 0 || (candidates.length > 1 && candidates.some((skill) => skill === taskOf(last)?.skill));
  return (
    (candidates.length === 0 ? takeUpOffer(text, context) : undefined) ??
    smallTalk(text, last) ??
    severalCalls(text, skills) ??
    (goesOn ? (resume(text, context) ?? followUp(text, context)) : undefined) ??
    takeRequest(text, candidates, context) ??
    takeRequest(text, [lastResortFor(text, skills) ?? []].flat(), context) ?? { kind: "help", remark: "nothingFits" }
  );
}
