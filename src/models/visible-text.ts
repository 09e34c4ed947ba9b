export const REASONING_END = "</think>";
const REASONING = /<(think|thinking|thought|reasoning)>[\s\S]*?(<\/\1>|$)|\[THINK\][\s\S]*?(\[\/THINK\]|$)/g;

/** How the chat templates of open and hosted models spell a call. */
const CALL_SPELLINGS = [
  /<\/?tool_call|<tool_use|<tools>|<function[=_ >]|<invoke name=/,
  /\[TOOL_(CALL|REQUEST)/,
  /<[|｜]+(python_tag|tool|channel|function|DSML)/,
  /```tool_(code|call)/,
  /\{\s*"(name|function|tool)"\s*:\s*"[\w.]+"\s*,\s*"(arguments|parameters|args)"/,
  /\{\s*"(tool_calls|function_call)"\s*:|\{\s*"type"\s*:\s*"function"|\{\s*"arguments"\s*:\s*[{"]/,
  /^\s*\[?[a-z]+_\w+\((\w+\s*=|\{|\))/,
];
const LEAKED_CALL = new RegExp(CALL_SPELLINGS.map(({ source }) => source).join("|"));

/** Some chat templates open the reasoning in the prompt, so that only its end is in the reply. */
export const startsInsideReasoning = (raw: string) => raw.includes(REASONING_END) && !raw.includes("<think>");

/** A model's text without its reasoning, and cut where a function call has leaked into it as text. */
export function visibleText(raw: string): { text: string; leakedCall: boolean } {
  const spoken = raw.replace(REASONING, "").split(REASONING_END).at(-1) ?? "";
  const leakAt = spoken.search(LEAKED_CALL);
  return { text: (leakAt < 0 ? spoken : spoken.slice(0, leakAt)).trimStart(), leakedCall: leakAt >= 0 };
}
