import type { ModelReply, ModelRequest } from "../port.ts";
import { NO_USAGE } from "../port.ts";
import { nextStep } from "./replay.ts";
import { skillsOf } from "./skills.ts";
import { toArguments } from "./slots.ts";
import { withDates } from "./when.ts";
import { wordStep } from "./wording.ts";

export function replyTo({ messages, tools, language }: ModelRequest): ModelReply {
  const skills = skillsOf(tools);
  const step = nextStep(messages, skills);
  const tasks = (step.kind === "several" ? step.steps : [step]).flatMap((each) =>
    each.kind === "call" ? each.task : [],
  );
  if (tasks.length === 0) return { text: wordStep(step, skills, language), calls: [], usage: NO_USAGE };

  const message = messages.findLast((each) => each.role === "user")?.text ?? "";
  const calls = tasks.map(({ skill, values }) => ({
    name: skill.tool.name,
    arguments: toArguments(withDates(values, skill.slots, message)),
  }));
  // The turn is told when a call only clears the way for another, so that its receipt does not end the turn.
  return { text: "", calls, usage: NO_USAGE, carry: tasks[0]?.before && { goesOn: true } };
}
