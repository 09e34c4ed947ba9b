import { splitSentences } from "../sentences.ts";

export type Mark =
  /** The reply waits for the client, so what it is "doing" or promises may not have begun. */
  | "awaitsClient"
  /** An item under "Done:", where a noun is enough: «перезапуск шлюза». */
  | "ticked"
  /** An item of a list of conditions, or of details to confirm. */
  | "proposed"
  /** An item of any other list. */
  | "detail"
  /** The next sentence asks whether this one is right. */
  | "readBack"
  | "besideCondition"
  | "besideQuestion"
  | "unasserted"
  | "consequence";

/** A sentence, and what the rest of its reply says about how to take it. */
export interface Setting {
  sentence: string;
  marks: Mark[];
}

const MAX_HEADING_CHARS = 200;
const ASKS_FOR_INPUT =
  /(?<![а-я])(?:назовите|укажите|подскажите|уточните|пришлите|подтвердите|подтверждаете|оставьте|выберите|скажите|продиктуйте|напишите (?:ваш|свой|номер|адрес)|верно\?|правильно\?)|жазыңыз|айтыңыз|жіберіңіз|растаңыз|қалдырыңыз|дұрыс па|\b(?:please (?:confirm|provide|send|share|tell)|is that ok|(?:shall|should) i|(?:correct|right|ok|okay|good|confirm)\?|to proceed|need your)/i;
const ASKS_IF_RIGHT =
  /^(?:(?:вс[её] )?(?:верно|правильно)|подтверждаете|(?:бәрі )?дұрыс па|(?:is (?:that|this) )?(?:correct|right|ok|okay|confirm))\?/i;
const LIST_ITEM = /^\s*(?:[-*•–—]|\d+[.)])\s/;
const TICKED_ITEM = /^\s*(?:[-*•]\s*)?(?:\[[xх]\]|[✅✔☑])[^:]*$/iu;
const OPENS_UNASSERTED_LIST =
  /(?:если|когда|услови|случа|провер[ьи]те|подтвердите|егер|\b(?:if|when|unless|conditions?|criteria|policy|rules|confirm|will|would|must|please|need)\b)[^:]*:[*\s]*$/i;
const REPORTS_WORK = /\b(?:done|complete|completed|did|made|sorted|taken care)\b(?! up)/i;
const OPENS_DONE_LIST = /^\W*(?:что )?(?:сделано|выполнено|готово|орындалды|дайын|done|completed)[*\s]*:[*\s]*$/i;

function marksOfItem(item: string, heading: string): Mark[] {
  if (OPENS_UNASSERTED_LIST.test(heading)) return ["proposed"];
  const isBareNoun = /[a-zа-я]{2}/i.test(item) && !/[:\d]/.test(item.replace(LIST_ITEM, ""));
  if (isBareNoun && OPENS_DONE_LIST.test(heading)) return ["ticked"];
  return REPORTS_WORK.test(heading) ? [] : ["detail"];
}

export function settingsOf(reply: string): Setting[] {
  const awaitsClient = ASKS_FOR_INPUT.test(reply);
  let heading = "";
  let isItem = false;
  return splitSentences(reply).map((sentence, at, sentences) => {
    // An item lasts to the end of its line, though "1." is cut off as a sentence.
    if (sentences[at - 1]?.endsWith("\n") ?? true)
      isItem = LIST_ITEM.test(sentence) || (heading !== "" && TICKED_ITEM.test(sentence));
    if (!isItem) heading = /:[*\s]*$/.test(sentence.slice(-8)) ? sentence.slice(-MAX_HEADING_CHARS) : "";
    const marks = isItem ? marksOfItem(sentence, heading) : [];
    if (awaitsClient) marks.push("awaitsClient");
    if (ASKS_IF_RIGHT.test(sentences[at + 1] ?? "")) marks.push("readBack");
    return { sentence, marks };
  });
}
