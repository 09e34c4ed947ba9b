import { ACTION_STEMS } from "./actions.ts";
import { perWord, wordSet } from "./lexicon.ts";
import { THING_STEMS } from "./things.ts";

const OWN_LETTER = /[әғқңөұүһі]/i;
const OWN_LETTERS = "әғқңөұүһі";
const TYPED_AS = "агкноуухи";
/** Endings and words that Russian does not have. */
const TYPED_IN_RUSSIAN_LETTERS =
  /[ыиае]н[ыи]з(?:д[ыиае]н?|г[ае]|бен|ш[ыи])?(?![а-я])|(?<![а-я])(?:сиз(?:ди|ге|дин)?|жок(?:пын)?|казир|ертен\S*|бугин\S*|ушин|бари|койд[ыи][мк]?|берди[мк]|жатырмын)(?![а-я])|(?<![а-я])(?:жибер|озгер|тирке|кабылда|кайтар|токта|ошир|енгиз|белгиле|жеткиз|шакыр|р[ае]симде|узарт|сакта|бугатта|жанарт|кос(?=ты|ыл|ып)|толе(?=[днм]))/i;
/** Stems that the grammar looks for, besides those of actions and things. */
const GRAMMAR_STEMS = `
  сіз жоқ қазір ертең бүгін үшін бәрі қой қоя әлі сәтті сәтсіз өтті түсті түсін көр біл қара қал қате күт күші өкініш
  кешір әдетте бірақ және кейін соң мүмкін жұма сенбі дүйсенбі сейсенбі сәрсенбі бейсенбі жексенбі тізім іске уақыт
  қайта қол еді анықта нақтыла ұсын таңда қуан барлық төменде жоғарыда өз рақмет бітті кетті сағат
`;

const fold = (text: string) =>
  text.replace(/[әғқңөұүһі]/g, (letter) => TYPED_AS[OWN_LETTERS.indexOf(letter)] as string);

let spellings: Map<string, string> | undefined;

function spellingsOfStems(): Map<string, string> {
  const stems = wordSet([GRAMMAR_STEMS, ...Object.values(ACTION_STEMS), ...Object.values(THING_STEMS)].join(" "));
  const own = [...stems].filter((stem) => OWN_LETTER.test(stem) && !stem.endsWith("."));
  return new Map(own.map((stem) => [fold(stem), stem]));
}

/** Suffixes follow the stem's vowels, so their letters can be told without a dictionary. */
const restoreSuffixes = (ending: string) =>
  ending
    .replace(/и(?=[лпмкнз]|$)/g, "і")
    .replace(/н(?=[ыі]з)/, "ң")
    .replace(/г(?=ан?$)/, "ғ")
    .replace(/к(?=ан?$)|(?<=[дт]ы)к$/, "қ");

const restore = perWord((word) => {
  spellings ??= spellingsOfStems();
  for (let length = word.length; length > 1; length--) {
    const stem = spellings.get(word.slice(0, length));
    // «Кур» begins «курьер» as well as «құрдым».
    if (stem && !/^кур[ьс]/.test(word)) return stem + restoreSuffixes(word.slice(length));
  }
  return word.slice(0, 3) + restoreSuffixes(word.slice(3));
});

/** Puts Kazakh letters back into Kazakh that was typed on a Russian keyboard: «жибердим». Other text stays as it is. */
export function withKazakhLetters(text: string): string {
  if (OWN_LETTER.test(text) || !TYPED_IN_RUSSIAN_LETTERS.test(text)) return text;
  return text.toLowerCase().replace(/[а-я]{2,40}/g, restore);
}
