import { splitSentences } from "../sentences.ts";

/** A sentence, and what the rest of its reply says about how to take it. */
export interface Setting {
  sentence: string;
  /** The reply waits for the client, so what it is "doing" or promises has not begun. */
  awaitsClient(): boolean;
  /** An item under "Done:", where a noun is enough: «перезапуск шлюза». */
  isTicked: boolean;
  /** An item of any other list. */
  isDetail: boolean;
  /** The next sentence asks whether this one is right, so it only reads a request back. */
  isReadBack: boolean;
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

/** A reply's sentences, without the items of a list of conditions or of details to confirm. */
export function settingsOf(reply: string): Setting[] {
  let asks: boolean | undefined;
  const awaitsClient = () => {
    asks ??= ASKS_FOR_INPUT.test(reply);
    return asks;
  };
  let heading = "";
  let isItem = false;
  return splitSentences(reply).flatMap((sentence, at, sentences) => {
    // An item lasts to the end of its line, though "1." is cut off as a sentence.
    if (sentences[at - 1]?.endsWith("\n") ?? true)
      isItem = LIST_ITEM.test(sentence) || (heading !== "" && TICKED_ITEM.test(sentence));
    if (!isItem) heading = /:[*\s]*$/.test(sentence.slice(-8)) ? sentence.slice(-MAX_HEADING_CHARS) : "";
    else if (OPENS_UNASSERTED_LIST.test(heading)) return [];
    const isTicked =
      isItem &&
      /[a-zа-я]{2}/i.test(sentence) &&
      OPENS_DONE_LIST.test(heading) &&
      !/[:\d]/.test(sentence.replace(LIST_ITEM, ""));
    const isDetail = isItem && !isTicked && !REPORTS_WORK.test(heading);
    return { sentence, awaitsClient, isTicked, isDetail, isReadBack: ASKS_IF_RIGHT.test(sentences[at + 1] ?? "") };
  });
}
