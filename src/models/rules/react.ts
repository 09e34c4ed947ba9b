import { isObject } from "../../net/json.ts";
import { type Choice, choicesOf } from "./choices.ts";
import type { Line } from "./lines.ts";
import { isIdentifier } from "./numbers.ts";
import { inOneLine } from "./results.ts";
import type { Skills } from "./skills.ts";
import { type Slot, spaced, valuesIn } from "./slots.ts";
import { advance, ask, type Remark, type Step, type Task } from "./step.ts";

type Failure = Record<string, unknown>;

const MAX_CHOICES = 12;

/** Refusals that the client can lift by sending something. */
const WAITS_FOR: Record<string, Line> = {
  guard_phone: "needPhone",
  guard_phone_verified: "needSharedPhone",
  guard_attachment: "needAttachment",
};

// An error's text is an instruction for a model, so the client is told only what its code implies.
const LINE_BY_CODE: [RegExp, Line][] = [
  [/^outcome_unknown$/, "inDoubt"],
  [/^confirmation_/, "leftAlone"],
  [/^guard_paid$/, "needPayment"],
  [/^guard_per_day$/, "dailyLimit"],
  [/^(service_|timeout|not_done)/, "serviceDown"],
  [/^function_unavailable$/, "cannotDo"],
  [/not_authorized|not_found|unknown|no_such|404/, "notFound"],
  [/ambiguous/, "ambiguous"],
  [/taken|busy|unavailable|no_slots|out_of|closed/, "notAvailable"],
  [/invalid|wrong|incorrect|mismatch|expired/, "didNotFit"],
];

function remarkOn(failure: Failure): Remark {
  if (typeof failure.client_message === "string") return { text: failure.client_message };
  const code = String(failure.error_code).toLowerCase();
  return LINE_BY_CODE.find(([pattern]) => pattern.test(code))?.[1] ?? "notDone";
}

const namesIn = (list: unknown) => (Array.isArray(list) ? list.map(String) : []);

function slotNamed(names: string[], slots: readonly Slot[]): Slot | undefined {
  return slots.find(({ path }) => names.some((name) => path === name || path.startsWith(`${name}.`)));
}

/** The last telling word of a slot's path: "order" for "order_id". */
function subjectOf({ path }: Slot): string {
  const words = spaced(path)
    .replace(/ (id|name|number)$/, "")
    .split(" ");
  return words.at(-1) ?? "";
}

/** The slot that a code such as "product_not_found", or a key such as "products", speaks of. */
function slotHinted(hint: string, slots: readonly Slot[]): Slot | undefined {
  const hinted = spaced(hint)
    .split(" ")
    .map((word) => word.replace(/s$/, ""));
  const byName = slots.find((slot) => hinted.includes(subjectOf(slot)));
  return byName ?? (/slot|time|date/.test(hint) ? slots.find(({ kind }) => kind === "when") : undefined);
}

function choiceFrom(item: unknown, slot: Slot): Choice {
  if (!isObject(item)) return { label: String(item), value: item };
  const name = item.name ?? item.title ?? item.label;
  const value = item[slot.path] ?? item.value ?? (isIdentifier(slot) ? item.id : name) ?? inOneLine(item);
  return { label: inOneLine(item), value };
}

function offeredIn(failure: Failure): [string, unknown[]] {
  const lists = Object.entries(failure).filter(([key, value]) => !key.endsWith("_params") && Array.isArray(value));
  return (lists[0] as [string, unknown[]] | undefined) ?? ["", []];
}

/** Asks again for the value that a refusal is about, if that can be told. */
function askAgain(task: Task, failure: Failure): Step | undefined {
  const { slots } = task.skill;
  const [key, offered] = offeredIn(failure);
  const remark = remarkOn(failure);
  const missing = slotNamed(namesIn(failure.missing_params), slots);
  const isWrongValue = remark === "notFound" || remark === "didNotFit" || offered.length > 0;
  const given = slots.filter(({ path }) => path in task.values);
  const guessed =
    slotHinted(`${failure.error_code} ${key}`, slots) ?? given.find(isIdentifier) ?? (given[1] ? undefined : given[0]);
  const slot = slotNamed(namesIn(failure.invalid_params), slots) ?? missing ?? (isWrongValue ? guessed : undefined);
  if (!slot) return undefined;

  const choices = offered.slice(0, MAX_CHOICES).map((item) => choiceFrom(item, slot));
  const asked = { slot, choices: choices.length > 0 ? choices : choicesOf(slot) };
  // A value that was never given needs no excuse, unless the function has words of its own.
  if (!(slot.path in task.values) && typeof remark === "string") return ask(task, asked);
  if (slot.kind !== "when" || remark !== "didNotFit") return ask(task, asked, remark);
  return ask(task, asked, offered.length > 0 ? "ambiguous" : "timeDidNotFit");
}

/** Puts the task off for the function that its guard names. */
function doFirst(task: Task, failure: Failure, skills: Skills): Step | undefined {
  const name = String(failure.error).match(/First call (\w+)/)?.[1];
  const skill = skills.all.find(({ tool }) => tool.name === name);
  for (let waiting: Task | undefined = task; waiting; waiting = waiting.before) {
    if (waiting.skill === skill) return undefined;
  }
  const shared = skill?.slots.filter(({ path }) => path in task.values) ?? [];
  const values = Object.fromEntries(shared.map(({ path }) => [path, task.values[path]]));
  return skill && advance({ skill, values, before: task });
}

export function reactToFailure(task: Task, failure: Failure, skills: Skills): Step {
  const code = String(failure.error_code);
  const awaited = WAITS_FOR[code];
  if (awaited) return { kind: "wait", task, remark: awaited };
  if (code === "outcome_unknown") return { kind: "say", remark: "inDoubt" };

  const unmentioned = code === "guard_mentioned" && String(failure.error).match(/given this (\w+)/)?.[1];
  const next =
    code === "guard_called"
      ? doFirst(task, failure, skills)
      : askAgain(task, unmentioned ? { ...failure, invalid_params: [unmentioned], error_code: "invalid" } : failure);
  return next ?? { kind: "say", remark: remarkOn(failure), task };
}

export function reactToResult(task: Task, result: unknown): Step {
  const { before } = task;
  if (!before) return { kind: "report", task, result };
  const values = { ...valuesIn(result, before.skill.slots), ...before.values };
  return advance({ ...before, values }, task.skill.tool.effect === "write" ? "done" : undefined);
}
