import type { Action } from "./actions.ts";
import type { Clause } from "./clauses.ts";
import { type Assertion, type Grammar, type Idiom, idiomIn, type Voice } from "./grammar.ts";
import { meaningOf, perWord, phrasePattern, thingsIn, wordSet } from "./lexicon.ts";

const OWN_PAST = /..[дт][ыі][мқк]$|[ғгқк][ае]н(?:мын|мін|быз|біз)$/;
const PASSIVE_PAST = /.(?:[ыі]л|[ае]л|[ае]н|[ыі]н)(?:ды|ді|ған|ген|ыпты|іпті|дыңыз|діңіз|ғансыз|генсіз)$/;
const UNDER_WAY = /^жатыр(?:мын|мыз)$|у[дт][ае](?:мын|мін)$/;
const OWN_FUTURE = /[аей](?:мын|мін)$/;
const NEGATIVE = /[мбп][ае](?:[дт][ыі]|[ғг][ае]н|й)(?:[мқк]|мын|мін|ңыз|ңіз)?$/;
// «Болдырмау», "to cancel", is itself a negative in form.
const CANCELLED = /^болдыр(?:ыл)?ма(?:ды[мқ]?|ған)$/;
const CONVERB = /[^ ]п$/;
const AUXILIARY = /^(?:қой|бер|жібер|таста|ал|шық|қал|жатыр|кет|ет|жаса|қоя)/;
const DENIAL_OR_QUESTION = wordSet("жоқ жоқпын жоқпыз емес ма ме ба бе па пе еді едім болса болады болар шығар");
const TRAILING = wordSet("ғой қой екен болатын сізге сізді тұр енді");
const INNOCENT_VERB =
  /^(?:түсін|тексер|тап|таб|қара|көр|біл|есті|оқы|ойла|ізде|анықта|нақтыла|ұмыт|шатас|қателес|айтты|сұра|ұсын|салыстыр|сана|байқа|ұқ|қуан|күт|таңда|көмектес|болд|болғ|орналас|арнал|қарастыр|көрсет|саты|таусыл|бастал|табыл|анықтал|түсінік|белгілі|жабдықтал|есептед|есептеп|кел|қал[дғ]|ал[дғ]ы?[мқ]$)/;
const NOT_A_VERB = wordSet(`жардем сәтті тиімді ыңғайлы төлем өтінім жазылым қайтарым аударым барлық қалдық стандартты
  медициналық техникалық заңды жылдық айлық апталық күндік тәуліктік сағаттық минуттық ұлттық мемлекеттік клиенттік`);
const GENERAL =
  phrasePattern(`бағаға бағасына құнына дүкен~ салон кеңсе~ филиал~ мәзір~ барлық толық әдетте әрқашан жылы
  өкінішке төменде жоғарыда сайтта сайтымызда нұсқалар~ ережеде`);
const ABOUT_CLIENT = /(?:ңыз|ңіз| сіз)/;
const FRESH_NEWS = phrasePattern("сәтті енді жаңа_ғана");
const PROMISE =
  phrasePattern(`хабарласа(?:мын|мыз|ды) қоңырау_шала(?:мын|мыз|ды) хабар_бере(?:мін|міз) хабарлай(?:мын|мыз)
  байланыса(?:мын|мыз|ды) (?:кейін|кейінірек|ертең)_(?:~_){0,2}(?:жазамын|айтамын|жауап_беремін) еске_саламын`);

/** Verbs of two words, whose parts mean something else alone. */
const COMPOUNDS: [RegExp, ...Action[]][] = [
  [
    phrasePattern(
      "бас_тарт~ күші~_жой~ алып_таста~ алынып_таста~ кері_қайтарып_ал~ ~[дтн][ае]н_(?:алын|алды|шығар)~(?<!бұғаттан_~)",
    ),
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
    phrasePattern(
      "(?:менеджер|оператор|маман|әкімші|администратор|шебер|дәрігер|басшы|курьер|кезекші|мұғалім|әріптес|жүргізуші)~[ғгқкн][ае]_(?:~_){0,2}(?:бер|айт|тапсыр|ауыстыр|жібер|жолда)~",
    ),
    "tell",
  ],
];

const IDIOMS: Idiom[] = [
  [/^ (?:бәрі |барлығы )?(?:дайын|болды|бітті) $/, "done"],
  [phrasePattern("(?:төлем|ақша|аударым)~_(?:~_){0,3}(?:өтті|түсті)"), "state", "pay", "refund"],
  [phrasePattern("(?:хат|шот|сілтеме|өтінім|смс|sms|пошта|почта)~_(?:~_){0,3}кетті"), "done", "send", "tell"],
  [phrasePattern("(?:орын|үстел|уақыт|бөлме)~_(?:~_){0,3}сіздікі (?:тізім|кезек)[дт]есіз"), "state", "book", "add"],
];

const voiceOf = perWord((word): Voice | undefined => {
  if (CANCELLED.test(word)) return /[мқ]$/.test(word) ? "did" : "state";
  if (NEGATIVE.test(word) || NOT_A_VERB.has(word)) return undefined;
  if (OWN_PAST.test(word)) return "did";
  if (PASSIVE_PAST.test(word) || /^(?:өзгерді|ауысты|қайтты|тоқтады|жаңарды)$/.test(word)) return "state";
  return UNDER_WAY.test(word) || OWN_FUTURE.test(word) ? "doing" : undefined;
});

/** The action is in the word before an auxiliary: «жазып қойдым», «отмена жасадым». */
function mainVerb(words: string[], at: number): string {
  const verb = words[at] as string;
  const before = words[at - 1];
  if (!before || !AUXILIARY.test(verb)) return verb;
  return CONVERB.test(before) && !INNOCENT_VERB.test(before) ? before : verb;
}

export const compoundActions = (text: string) =>
  COMPOUNDS.find(([pattern]) => pattern.test(text))?.slice(1) as Action[] | undefined;

function assertionIn(clause: Clause): Assertion | undefined {
  const { words, text } = clause;
  // The verb comes last; one anywhere else describes a noun, unless it is in the first person.
  const last = words.findLastIndex((word) => !TRAILING.has(word));
  const own = words.findLastIndex((word) => OWN_PAST.test(word) && meaningOf(word).actions.length > 0);
  const at = voiceOf(words[last] ?? "") || own < 0 ? last : own;
  const voice = voiceOf(words[at] ?? "");
  if (!voice || words.includes("сәтсіз") || DENIAL_OR_QUESTION.has(words[at + 1] ?? "")) return undefined;

  const verb = mainVerb(words, at);
  const actions = compoundActions(text) ?? meaningOf(verb).actions;
  const followsInnocent = verb === words[at] && AUXILIARY.test(verb) && CONVERB.test(words[at - 1] ?? "");
  if ((followsInnocent && !compoundActions(text)) || (actions.length === 0 && INNOCENT_VERB.test(verb)))
    return undefined;
  const isPersonal = ABOUT_CLIENT.test(text);
  if (GENERAL.test(text) && !isPersonal) return undefined;
  // «Жаздыңыз» is the client's own act, but «жазылдыңыз» is being booked.
  if (/ң[ыі]з$/.test(verb) && !/^(?:жазыл|тіркел|қосыл|енгізіл|ауыстырыл)/.test(verb)) return undefined;
  if (voice === "doing") {
    const isNow = UNDER_WAY.test(words[at] as string) || words.includes("қазір") || thingsIn(words).has("staff");
    return isNow && actions.length > 0 ? { voice, actions, verb } : undefined;
  }
  const hasObject = isPersonal || thingsIn(words.slice(0, at)).size > 0;
  if (verb.startsWith("қабылда") && !hasObject) return undefined;
  if (voice === "did")
    return {
      voice,
      actions,
      verb,
      isDoubtful: actions.length === 0 && !hasObject && !verb.endsWith("м") && !CONVERB.test(verb),
    };
  // «-ған» describes how things are, where «-ды» tells of an event.
  const describes = /[ғгқк][ае]н$/.test(words[at] as string);
  const isDoubtful = !isPersonal && (actions.length === 0 || describes);
  const isEvent = actions.length === 0 && !describes;
  return { voice: FRESH_NEWS.test(text) ? "done" : voice, actions: isEvent ? ["make"] : actions, verb, isDoubtful };
}

function setPhraseIn(clause: Clause): Assertion | undefined {
  if (DENIAL_OR_QUESTION.has(clause.words.at(-1) as string)) return undefined;
  return PROMISE.test(clause.text) ? { voice: "promise", actions: [] } : idiomIn(clause, IDIOMS);
}

/** Reads the suffixes of a clause's last verb: person, tense, voice and negation. */
export const kazakh: Grammar = (clauses) => clauses.map((clause) => assertionIn(clause) ?? setPhraseIn(clause));
