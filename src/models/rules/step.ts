import { type Choice, choicesOf } from "./choices.ts";
import type { Asked } from "./fill.ts";
import type { Line } from "./lines.ts";
import type { Skill } from "./skills.ts";
import type { Values } from "./slots.ts";
import { completeWhen } from "./when.ts";

/** A call that is being put together. */
export interface Task {
  skill: Skill;
  values: Values;
  /** The task that a guard put off until this one is done. */
  before?: Task;
}

/** A line of this model's, or a function's own words for the client. */
export type Remark = Line | { text: string };

/** What the model does next. It is also all that it needs to know to understand the next message. */
export type Step =
  | { kind: "call"; task: Task }
  /** The calls that one message asks for, or what came of them. */
  | { kind: "several"; steps: Step[] }
  | { kind: "ask"; task: Task; asked: Asked; remark?: Remark }
  /** Two functions fit `text` equally. */
  | { kind: "which"; text: string; choices: Choice<Skill>[] }
  /** The task waits for something that is not an argument, such as a photo. */
  | { kind: "wait"; task: Task; remark: Remark }
  | { kind: "report"; task: Task; result: unknown }
  /** `task` did not go through, and the client may yet correct it. */
  | { kind: "say"; remark: Remark; task?: Task }
  | { kind: "help"; remark: Line };

export type Question = Extract<Step, { kind: "ask" }>;

export const taskOf = (step?: Step) => (step && "task" in step ? step.task : undefined);

/** Asks for a value, and sets aside the one that did not do. */
export function ask(task: Task, asked: Asked, remark?: Remark): Step {
  const { [asked.slot.path]: refused, ...values } = task.values;
  return { kind: "ask", task: { ...task, values }, asked: { ...asked, refused }, remark };
}

/** Calls the function, or asks for the first thing that it lacks. */
export function advance(task: Task, remark?: Remark): Step {
  const slot = task.skill.slots.find(({ required, path }) => required && !(path in task.values));
  return slot ? ask(task, { slot, choices: choicesOf(slot) }, remark) : { kind: "call", task };
}

export function withValues(task: Task, given: Values, asked?: Asked): Task {
  const values = { ...task.values, ...given };
  for (const { path, kind } of task.skill.slots) {
    const earlier = path === asked?.slot.path ? asked.refused : task.values[path];
    if (kind === "when" && path in given) values[path] = completeWhen(String(given[path]), earlier);
  }
  return { ...task, values };
}
