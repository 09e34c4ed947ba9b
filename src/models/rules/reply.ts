import type { ModelReply, ModelRequest } from "../port.ts";
import { nextStep } from "./replay.ts";
import { skillsOf } from "./skills.ts";
import { toArguments } from "./slots.ts";
import { withDates } from "./when.ts";
import { wordStep } from "./wording.ts";

const usage = { input: 0, cached: 0, output: 0 };

export function replyTo({ messages, tools, language }: ModelRequest): ModelReply {
  const skills = skillsOf(tools);
  const step = nextStep(messages, skills);
  if (step.kind !== "call") return { text: wordStep(step, skills, language), calls: [], usage };

  const { skill, values, before } = step.task;
  const message = messages.findLast(({ role }) => role === "user");
  const args = toArguments(withDates(values, skill.slots, message?.role === "user" ? message.text : ""));
  // The turn is told when a call only clears the way for another, so that its receipt does not end the turn.
  return { text: "", calls: [{ name: skill.tool.name, arguments: args }], usage, carry: before && { goesOn: true } };
}
