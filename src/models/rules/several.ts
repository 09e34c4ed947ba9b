import { candidatesFor } from "./candidates.ts";
import { fillFromCorrection, fillFromRequest } from "./fill.ts";
import { isIdentifier } from "./numbers.ts";
import type { Skills } from "./skills.ts";
import { valuesIn } from "./slots.ts";
import { forbiddenIn } from "./small-talk.ts";
import { advance, type Step, type Task } from "./step.ts";

const JOINER = /[,.?]? (?:и|а также|а ещ[её]|және|and)(?: также| ещ[её]| also)? /iu;
const MAX_REQUESTS = 5;

/** A part is a request of its own, or gives the one before it another value: «отмени 1245 и 1246». */
function taskIn(part: string, skills: Skills, previous?: Task): Task | undefined {
  const candidates = candidatesFor(part, skills);
  const skill = candidates.length === 1 ? candidates[0] : undefined;
  if (skill) {
    const shared = valuesIn(previous?.values, skill.slots.filter(isIdentifier));
    return { skill, values: { ...shared, ...fillFromRequest(part, skill) } };
  }
  // With several parameters, the part may be another value for the same call.
  const [only, ...others] = previous?.skill.slots ?? [];
  if (!previous || !only || others.length > 0) return undefined;
  const values = fillFromCorrection(`а ${part}`, previous.skill);
  return only.path in values ? { skill: previous.skill, values } : undefined;
}

/** The calls of a message that joins requests with «и», if each part is a different and complete one. */
export function severalCalls(text: string, skills: Skills): Step | undefined {
  const parts = text.split(JOINER);
  if (parts.length < 2 || parts.length > MAX_REQUESTS || forbiddenIn(text).length > 0) return undefined;
  const tasks: Task[] = [];
  for (const part of parts) {
    const task = taskIn(part, skills, tasks.at(-1));
    const takesWholeText = task?.skill.slots.some(
      ({ kind, path, name }) => kind === "query" || kind === "note" || path !== name,
    );
    if (!task || takesWholeText || advance(task).kind !== "call") return undefined;
    tasks.push(task);
  }
  const distinct = new Set(tasks.map(({ skill, values }) => skill.tool.name + JSON.stringify(values)));
  return distinct.size === tasks.length ? { kind: "several", steps: tasks.map((task) => advance(task)) } : undefined;
}
