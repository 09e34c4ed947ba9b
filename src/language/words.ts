import { LRUCache } from "lru-cache";
import snowball from "snowball-stemmers";

// No real word is longer, and what is longer would only fill the cache.
const LONGEST_WORD = 40;
const SHORTEST_KAZAKH_STEM = 3;
// Kazakh letters, or endings that no Russian word has.
const LOOKS_KAZAKH = /[әғқңөұүһі]|ы[мн]ды$|[дт]ар(ды|ын)$|лар(ды|ын|ым)$|[аы][нм]ыз|[дтн]ын$|сыз$/;
// Kazakh stacks its endings, so they come off from the outside in.
const KAZAKH_ENDINGS = [
  /(ш[ыі]|м[ыі]н|с[ыі]з|м[ыі]з)$/,
  /((?<=[кқпстш])(т[ыі]ң?|т[ае]н?|қа|ке|пен)|[нд][ыі]ң?|[нд][ае]н|н?д[ае]|ға|ге|[мб]ен|(?<=[ыі])н[ае]?|(?<=[ыі][мз])[ае])$/,
  /([ыі]?[мң][ыі]з|[ыі]м|[ыі]ң|(?<=[аеяу])с[ыі]|[ыі])$/,
  /([лдт][ае]р|[ғқ][ыа]н?|[гк][іе]н?|[ыі]п|у)$/,
];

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

function kazakhStem(word: string): string {
  return KAZAKH_ENDINGS.reduce((rest, ending) => {
    const shorter = rest.replace(ending, "");
    return shorter.length >= SHORTEST_KAZAKH_STEM ? shorter : rest;
  }, word);
}

const stems = new LRUCache<string, string>({
  max: 20_000,
  memoMethod(word) {
    if (/[a-z]/.test(word)) return english.stem(word);
    return LOOKS_KAZAKH.test(word) ? kazakhStem(word) : russian.stem(word);
  },
});

/** A lower-case Russian, Kazakh or English word without its endings. */
export function stem(word: string): string {
  return word.length > LONGEST_WORD ? word : stems.memo(word);
}

const COURTESIES = new Set(
  words(`здравствуйте здравствуй привет добрый доброе день вечер утро пожалуйста спасибо подскажите скажите извините
    здрасте здрасьте приветствую благодарю пожалуста пжл плиз спс подскажи скажи сәлем салем сәлеметсіз саламатсыз бе ме
    қайырлы күн таң кеш рахмет рақмет өтінемін hello hi hey please thanks thank good morning afternoon evening`),
);

const FILLERS = new Set(
  words(`я мы вы мне меня нам мой моя мое мои моего моему моей мою моим наш ваш ваша вас вам у в во на по с со к о об от до
    за для из ли бы же это этот эту там тут хочу хотел хотела можно нужно надо прошу номер номером
    мен мені маған менің бізге сіз сізде сіздер сіздерде керек ма ба па пе i me my we you your the a an is are do does to of for in on at can could
    would want like need number`),
);

/** Greetings and politeness, which ask for nothing. */
export const isCourtesy = (word: string) => COURTESIES.has(word);

/** The words that say what a message is about. */
export function contentWords(text: string): string[] {
  return words(text).filter((word) => !COURTESIES.has(word) && !FILLERS.has(word));
}
