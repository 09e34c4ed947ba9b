import { eventsOf, type TurnRecord } from "../journal/journal.ts";
import { splitSentences } from "../language/sentences.ts";

const QUOTED = /«[^»]*»/g;
const CLOSING_QUESTION =
  /(чем|что)(-\p{L}+)? (ещ[её]|я могу|могу)|ещ[её] (чем|что|вопрос)|^если |^if you|anything else|can i help|тағы/iu;
const ASKS_FOR_DETAILS = [
  /\?/,
  /назовите|укажите|уточните|напишите|пришлите|выберите|скажите|сообщите|введите|подтвердите|отправьте|оставьте|опишите/iu,
  /(нужен|нужна|нужно|нужны|потребуется) (ваш|номер|код|знать)|(ыңыз|іңіз|ңызшы|ңізші)(?!\p{L})/iu,
  /please|let me know|tell me|i('ll| will)? need/i,
];

/** Whether a turn ended by asking the client for something. */
export function askedTheClient(turn: TurnRecord | undefined): boolean {
  const last = turn && eventsOf(turn, "bot_message").at(-1);
  if (!last || last.source === "faq") return false;
  const sentences = splitSentences(last.text.replace(QUOTED, "")).filter(
    (sentence) => !CLOSING_QUESTION.test(sentence),
  );
  return Boolean(last.buttons) || sentences.some((sentence) => ASKS_FOR_DETAILS.some((asks) => asks.test(sentence)));
}
