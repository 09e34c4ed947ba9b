import { LANGUAGES } from "../../language/language.ts";
import { isObject, tryParseJson } from "../../net/json.ts";
import type { HistoryCall, Message } from "../port.ts";
import { type Context, hear } from "./hear.ts";
import { reactToFailure, reactToResult } from "./react.ts";
import type { Skills } from "./skills.ts";
import { valuesIn } from "./slots.ts";
import { type Step, taskOf } from "./step.ts";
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

/** The model keeps no state: it finds its next step by taking every step of the history again. */
export function nextStep(messages: readonly Message[], skills: Skills): Step {
  const context: Context = { skills, done: [] };
  let calls: HistoryCall[] = [];
  for (const message of messages) {
    const { last } = context;
    if (message.role === "tool") {
      const call = calls.find(({ id }) => id === message.callId);
      context.last = afterResult(call, tryParseJson(message.content), message.failed, context);
    } else if (message.role === "assistant") {
      calls = message.calls;
      const expectsAnswer = last?.kind === "ask" || last?.kind === "which";
      if (calls.length === 0 && expectsAnswer && !wasAsked(last, message.text, skills)) context.last = undefined;
    } else if (message.said !== undefined) {
      context.last = hear(message.said.trim(), context);
    } else {
      context.last = { kind: "say", remark: message.text.includes("was not sent") ? "cannotWord" : "news" };
    }
  }
  return context.last ?? { kind: "help", remark: "hello" };
}
