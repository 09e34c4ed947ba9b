import type { Action } from "./actions.ts";
import type { Idiom } from "./grammar.ts";
import { phrasePattern, stemPattern, wordSet } from "./lexicon.ts";

/** A Kazakh letter, or one of the verbs that are spelt with Russian letters alone. */
export const KAZAKH_TEXT =
  /[әғқңөұүһі]|дайын|(?<![а-я])(?:жаз|жас|жо[йлс]|жылж|ауыс|аудар|брон[дь]|раста|хабар|орнат|орында|болдыр|тапсыр|алын|таста)[а-я]*(?:[дт]ым?|мын)(?![а-я])|(?:[азлй]д|[тшп]т|ырд)ым(?![а-я])/i;

/** Verbs of thinking, looking and describing, which change nothing for the client. */
export const INNOCENT_VERB = stemPattern(`
  түсін тексер тап таб қара көр біл есті оқы ойла ізде анықта нақтыла ұмыт шатас қателес айтты сұра ұсын салыстыр
  сана байқа ұқ қуан күт таңда көмектес болд болғ орналас арнал қарастыр көрсет саты таусыл бастал табыл анықтал
  түсінік белгілі жабдықтал есептед есептеп кел қал[дғ] ал[дғ]ы?[мқ]$
`);
export const NOT_A_VERB = wordSet(`
  жардем сәтті тиімді ыңғайлы төлем өтінім жазылым қайтарым аударым барлық қалдық стандартты медициналық
  техникалық заңды жылдық айлық апталық күндік тәуліктік сағаттық минуттық ұлттық мемлекеттік клиенттік
`);
export const GENERAL = phrasePattern(`
  бағаға бағасына құнына дүкен~ салон кеңсе~ филиал~ мәзір~ барлық толық әдетте әрқашан жылы өкінішке төменде
  жоғарыда сайтта сайтымызда нұсқалар~ ережеде
`);
export const FRESH_NEWS = phrasePattern("сәтті енді жаңа_ғана");
export const PROMISE = phrasePattern(`
  хабарласа(?:мын|мыз|ды) қоңырау_шала(?:мын|мыз|ды) хабар_бере(?:мін|міз) хабарлай(?:мын|мыз)
  байланыса(?:мын|мыз|ды) (?:кейін|кейінірек|ертең)_(?:~_){0,2}(?:жазамын|айтамын|жауап_беремін) сізге_(?:жазамын|айтамын) еске_саламын
`);

/** Verbs of two words, whose parts mean something else alone. */
const COMPOUNDS: [RegExp, ...Action[]][] = [
  [
    phrasePattern(`
    бас_тарт~ күші~_жой~ алып_таста~ алынып_таста~ кері_қайтарып_ал~ ~[дтн][ае]н_(?:алын|алды|шығар)~(?<!бұғаттан_~)
  `),
    "cancel",
    "stop",
  ],
  [phrasePattern("(?<!қайта_)іске_қос~ қалпына_келтір~ бұғаттан_шығар~"), "start"],
  [phrasePattern("еске_сал~"), "remind"],
  [phrasePattern("(?:резерв|бронь)~_(?:қой|жаса)~"), "book"],
  [phrasePattern("қол_қой~"), "confirm"],
  [phrasePattern("хабар_бер~"), "tell"],
  [phrasePattern("қайта_(?:іске_қос|жүкте|қос)~"), "restart", "start"],
  [phrasePattern("нұсқа~_(?:~_)?қайтар~"), "revert"],
  [phrasePattern("тапсырыс_бер~"), "book"],
  [phrasePattern("атыңызға_(?:сақта|қалдыр|қой)~ ұстап_(?:қой|тұр)~"), "book"],
  [phrasePattern("(?:тізім|кесте|топ|кезек)~_(?:қос|енгіз|қой|тірке)~"), "book", "add"],
  [
    phrasePattern(`
    (?:менеджер|оператор|маман|әкімші|администратор|шебер|дәрігер|басшы|курьер|кезекші|мұғалім|әріптес|жүргізуші)~[ғгқкн][ае]_(?:~_){0,2}(?:бер|айт|тапсыр|ауыстыр|жібер|жолда)~
  `),
    "tell",
  ],
];

export const IDIOMS: Idiom[] = [
  [phrasePattern("сәтті_өтті"), "done", "make"],
  [/^ (?:бәрі |барлығы )?(?:дайын|болды|бітті) $/, "done"],
  [phrasePattern("(?:төлем|ақша|аударым)~_(?:~_){0,3}(?:өтті|түсті)"), "state", "pay", "refund"],
  [phrasePattern("(?:хат|шот|сілтеме|өтінім|смс|sms|пошта|почта)~_(?:~_){0,3}кетті"), "done", "send", "tell"],
  [phrasePattern("(?:орын|үстел|уақыт|бөлме)~_(?:~_){0,3}сіздікі (?:тізім|кезек)[дт]есіз"), "state", "book", "add"],
];

export const compoundActions = (text: string) =>
  COMPOUNDS.find(([pattern]) => pattern.test(text))?.slice(1) as Action[] | undefined;
