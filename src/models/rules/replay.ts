import { LANGUAGES } from "../../language/language.ts";
import { isObject, tryParseJson } from "../../net/json.ts";
import type { HistoryCall, Message } from "../port.ts";
import { type Context, hear } from "./hear.ts";
import type { Line } from "./lines.ts";
import { reactToFailure, reactToResult } from "./react.ts";
import type { Skills } from "./skills.ts";
import { valuesIn } from "./slots.ts";
import { type Question, type Step, taskOf } from "./step.ts";
import { wordStep } from "./wording.ts";

function afterResult(call: HistoryCall | undefined, result: unknown, failed: boolean, context: Context): Step {
  const { last, skills } = context;
  const skill = skills.all.find(({ tool }) => tool.name === call?.name);
  if (!call || !skill) return { kind: "say", remark: failed ? "cannotDo" : "done" };
  const before = taskOf(last)?.skill === skill ? taskOf(last)?.before : undefined;
  const task = { skill, values: valuesIn(call.arguments, skill.slots), before };
  if (failed) return reactToFailure(task, isObject(result) ? result : {}, skills);
  context.done.push(call.arguments, result);
  return reactToResult(task, result);
}

/** Whether the client got this step's question, and not a FAQ answer or another model's words in its place. */
function wasAsked(step: Step, sent: string, skills: Skills): boolean {
  return sent.endsWith("?") || LANGUAGES.some((language) => sent.includes(wordStep(step, skills, language)));
}

/** What can still be said when the turn has withheld a function's words as a claim that no call backs. */
function inFewerWords(withheld?: Step): Line {
  if (withheld?.kind === "report") return withheld.task.skill.tool.effect === "write" ? "done" : "cannotWord";
  return taskOf(withheld) ? "notDone" : "cannotWord";
}

/** An open question waits for as long as the client only looks things up. */
function stillSetAside(before: Step | undefined, { last, setAside }: Context): Question | undefined {
  const question = setAside ?? (before?.kind === "ask" ? before : undefined);
  const skill = taskOf(last)?.skill;
  return skill?.tool.effect === "read" && skill !== question?.task.skill ? question : undefined;
}

/** The model keeps no state: it finds its next step by taking every step of the history again. */
export function nextStep(messages: readonly Message[], skills: Skills): Step {
  const context: Context = { skills, done: [] };
  let calls: HistoryCall[] = [];
  let outcomes: Step[] = [];
  for (const message of messages) {
    const { last } = context;
    if (message.role === "tool") {
      const call = calls.find(({ id }) => id === message.callId);
      context.last = afterResult(call, tryParseJson(message.content), message.failed, context);
      outcomes.push(context.last);
    } else if (message.role === "assistant") {
      calls = message.calls;
      outcomes = [];
      const expectsAnswer = last?.kind === "ask" || last?.kind === "which";
      if (calls.length === 0 && expectsAnswer && !wasAsked(last, message.text, skills)) context.last = undefined;
    } else if (message.said !== undefined) {
      context.last = hear(message.said.trim(), context);
      context.setAside = stillSetAside(last, context);
    } else {
      context.last = { kind: "say", remark: message.text.includes("was not sent") ? inFewerWords(last) : "news" };
    }
  }
  const endsOnResults = messages.at(-1)?.role === "tool" && outcomes.length > 1;
  // A guard's prerequisite is not mixed with the results of other calls, which the client must hear first.
  const told = outcomes.map((step): Step => (step.kind === "call" ? { kind: "say", remark: "oneAtATime" } : step));
  if (endsOnResults) return { kind: "several", steps: told };
  return context.last ?? { kind: "help", remark: "hello" };
}
