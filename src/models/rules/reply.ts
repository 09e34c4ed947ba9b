import type { ModelReply, ModelRequest } from "../port.ts";
import { nextStep } from "./replay.ts";
import { skillsOf } from "./skills.ts";
import { toArguments } from "./slots.ts";
import { wordStep } from "./wording.ts";

export function replyTo({ messages, tools, language }: ModelRequest): ModelReply {
  const skills = skillsOf(tools);
  const step = nextStep(messages, skills);
  const calls =
    step.kind === "call" ? [{ name: step.task.skill.tool.name, arguments: toArguments(step.task.values) }] : [];
  return { text: wordStep(step, skills, language), calls, usage: { input: 0, cached: 0, output: 0 } };
}
