const REASONING = /<(think|thinking|reasoning)>[\s\S]*?(<\/\1>|$)/g;
const LEAKED_CALL =
  /<tool_call|<function[=_ >]|\[TOOL_CALLS\]|<[|｜](python_tag|tool|channel)|\{\s*"name"\s*:\s*"\w+"\s*,\s*"(arguments|parameters)"/;

/** A model's text without its reasoning, and cut where a function call has leaked into it as text. */
export function visibleText(raw: string): { text: string; leakedCall: boolean } {
  // Some chat templates open the reasoning in the prompt, so that only its end is in the reply.
  const spoken = raw.includes("<") ? (raw.replace(REASONING, "").split("</think>").at(-1) ?? "") : raw;
  const leakAt = spoken.search(LEAKED_CALL);
  return { text: (leakAt < 0 ? spoken : spoken.slice(0, leakAt)).trimStart(), leakedCall: leakAt >= 0 };
}
