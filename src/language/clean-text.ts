// Zero-width and direction marks, Unicode tags and control codes. The joiner stays between emoji, which need it.
const INVISIBLE = /(?<!\p{Extended_Pictographic}\uFE0F?|\p{Emoji_Modifier})\u200D|[^\P{Cf}\u200D]|[^\P{Cc}\n\t]/gu;
const CONTROL_TOKEN =
  /<[|｜][^<>\n]{0,60}[|｜]>|\[\/?(?:platform|INST|SYSTEM_PROMPT|TOOL_CALLS|TOOL_RESULTS|AVAILABLE_TOOLS)\]|<<\/?SYS>>|<\/?(?:s|think|tools?|tool_call|tool_response|(?:start|end)_of_turn|function_call)>/gi;

/** Removes what a person cannot see but a model would obey: chat-template tokens and invisible characters. */
export function cleanClientText(text: string): string {
  let cleaned = text.replace(INVISIBLE, "");
  // Removing one token can join its neighbours into another.
  for (let previous = ""; previous !== cleaned; ) {
    previous = cleaned;
    cleaned = cleaned.replace(CONTROL_TOKEN, "");
  }
  return cleaned.trim();
}
