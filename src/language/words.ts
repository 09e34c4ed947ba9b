import snowball from "snowball-stemmers";

const russian = snowball.newStemmer("russian");
const english = snowball.newStemmer("english");

/** Lower-case words and numbers, with ё read as е. */
export function words(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replaceAll("ё", "е")
      .match(/\p{L}+|\d+/gu) ?? []
  );
}

export function stem(word: string): string {
  return /[a-z]/.test(word) ? english.stem(word) : russian.stem(word);
}

const COURTESIES = new Set(
  words(`здравствуйте здравствуй привет добрый доброе день вечер утро пожалуйста спасибо подскажите скажите извините
    сәлем сәлеметсіз бе ме қайырлы күн таң кеш рахмет өтінемін hello hi hey please thanks good morning evening`),
);

const FILLERS = new Set(
  words(`я мы вы мне меня нам мой моя мое мои моего моему моей мою моим наш ваш ваша вас вам у в во на по с со к о об от до
    за для из ли бы же это этот эту там тут хочу хотел хотела можно нужно надо прошу номер номером
    мен маған менің сіз сіздер керек ма ба па пе i me my we you your the a an is are do does to of for in on at can could
    would want like need number`),
);

/** Greetings and politeness, which ask for nothing. */
export const isCourtesy = (word: string) => COURTESIES.has(word);

/** The words that say what a message is about. */
export function contentWords(text: string): string[] {
  return words(text).filter((word) => !COURTESIES.has(word) && !FILLERS.has(word));
}
