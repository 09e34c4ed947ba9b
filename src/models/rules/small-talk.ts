import { termsOf } from "../../language/matcher/index.ts";
import { contentWords, isCourtesy, words } from "../../language/words.ts";

/** Tests whether a message, politeness aside, is one of these phrases. */
function wholly(phrases: string): (text: string) => boolean {
  const pattern = new RegExp(`^(?:(?:${phrases}) ?)+$`, "u");
  return (text) => {
    const said = words(text).filter((word) => !isCourtesy(word));
    return said.length < 8 && pattern.test(said.join(" "));
  };
}

export const isYes = wholly(
  "да|ага|угу|конечно|давай|давайте|хорошо|ок|окей|верно|иә|ия|әрине|жарайды|yes|yeah|yep|sure|ok|okay",
);
export const isNo = wholly("нет|неа|не надо|не нужно|не хочу|жоқ|жок|керек емес|no|nope");

const isWithdrawal = wholly(
  "нет|ой|я|уже|ладно|все|ничего|не надо|не нужно|не хочу|отмена|отбой|стоп|хватит|передумала?|забудь(те)?|неважно|потом|" +
    "жоқ|жок|керек емес|қажет емес|тоқта|no|stop|cancel|never ?mind|forget it",
);

export const backsOut = (text: string) => isWithdrawal(text) || /^\/(cancel|stop)\b/.test(text);

export const takesOffer = (text: string) => /^(да|давай(те)?|подходит|иә|yes)(?!\p{L})/iu.test(text);

export const doesNotKnow = (text: string) =>
  /не (знаю|помню)|забыла?(?!\p{L})|білмеймін|есімде жоқ|don.?t (know|remember)/iu.test(text);

export const isThanks = (text: string) =>
  /спасибо|спс|благодар|ра[хқ]мет|thank/iu.test(text) &&
  contentWords(text).every((word) =>
    /^(большое|огромное|все|ок|хорошо|понятно|отлично|помощь|көп|much|very|lot)$/.test(word),
  );

export const isGreeting = (text: string) =>
  /^\/(start|help)\b/.test(text) || (words(text).length > 0 && words(text).every(isCourtesy));

/** «не надо отменять», «отменять не надо», «не отменяйте», "don't cancel". One of the groups holds the verb. */
const PROHIBITION =
  /(?<!\p{L})(?:не (?:надо|нужно|хочу|буду|стоит) (\p{L}+т[ьи](?:ся)?)|(\p{L}+т[ьи](?:ся)?) не (?:надо|нужно|хочу|буду)|не (\p{L}+(?:йте|ите|[ая]й|[ая]ть))|(?:don.?t|do not) (?:want to )?(?!like|need|want)(\p{L}+))(?!\p{L})/giu;

/** The actions that a message names in order to forbid them: «не отменяйте заказ». */
export const forbiddenIn = (text: string) =>
  [...text.matchAll(PROHIBITION)].flatMap(([, ...verbs]) => termsOf(verbs.join(" ")));

/** In «не отменяйте заказ, скажите, где он» the request is in the rest. A message with no other clause stays whole. */
export function withoutProhibitions(text: string): string {
  const asksMore = text
    .split(/[,.;!]/)
    .some((clause) => forbiddenIn(clause).length === 0 && termsOf(clause).length > 0);
  return asksMore ? text.replace(PROHIBITION, " ") : text;
}
