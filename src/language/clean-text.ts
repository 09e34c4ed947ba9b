// Zero-width and direction marks, fillers, Unicode tags and control codes. An emoji keeps its joiner and selector.
const INVISIBLE =
  /(?<![\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D|(?<!\p{Emoji})\uFE0F|(?![\u200D\n\t]|\uFE0F)[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cc}]/gu;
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
