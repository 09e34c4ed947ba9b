import { meaningOf, perWord, phrasePattern, stemPattern } from "./lexicon.ts";

export type Form = "past" | "reflexive" | "participle" | "present" | "future" | "infinitive";

/** Verbs of thinking, looking, speaking and moving, which change nothing for the client. */
const INNOCENT = stemPattern(`
  поня понима узна увид вид посмотр просмотр пересмотр смотр провер перепровер наш[ел] наход поиск иска подобр подбир
  уточн выясн услыш слыш расслыш прочит прочел прочл перечит чита изуч подум дум реши вспомн помни запомн забы замети
  перепут спута напута ошиб сказа говори рассказ подсказ показа указа описа писа написа перечисли упомян объясн ответи
  отвеча спроси спрашива проси предлож предлаг посовет совет порекоменд рекоменд посчит подсчит сосчит счита рассчит
  прикин сравн свери получи хоте захоте мог смог сумел успе стал был име зна жда ожида учел учл разобр собрал выбра
  отобра глян загля взглян обнаруж проанализ попроб пробов попыт постара помог работа поработа отработа сработ нача
  законч приш приех прибы поступ выех уех переех заех доех отъех подъех выш[ел] уш[ел] прош[ел] подош дош заш[ел]
  переш[ел] произош прилете вылете улете вырос подорож подешев упал истек пропал исчез устар опозд возник застав
  отвлек запута утоми обрад порад огорч расстро побеспоко потревож поприветств привел пропуст упуст подвел поспеш
  допуст заболе выздоров сгоре потек протек перестал повезл привык остыл просроч потеря недопон обобщ сформулир поясн
  выдели люби полюб стои боле жил служи побыва ходи езди гуля сиде стоя лежа висе хвати наступ отдохн соскуч
  поблагодар поздрав оцени почувств предполож изобре основа окончи преврат превыси достиг завис застря сломал
  переживал пошл освои округл пересказ переспрос разлож прояс подытож резюмир расшифр оговор побежа наброс придум
  перефраз переформул пошути похолод потепле обеща пообеща съел проглот использова пользова протестир сопостав отыск
  разыск затуп назва поспраш
`);

export const isInnocentVerb = (word: string) => INNOCENT.test(word);

/** Nouns that end like a verb in the past. */
const NOUN = phrasePattern(`
  правил[ао]? недел[иа] модел[иа] детал[иа] ~дела? ~иал[аы]? ~нал[аы]? (?:под|раз|про|за|пере|интер)?вала?
  (?:спорт|вок)?зала? с?начал[ао] портала? квартала? профил[и] стил[и] постели ~тели ~мобили пробела? санузел
  покрывала? перила пастила сил[аы] бокала? вокала? бахил[аы]? акрила? винила? мыла пенала? скандала? идеала?
  капитала? мангала? одеяла стула? каникул формула? капсула? ампула? артикула? медали педали вдали спирали эмали
  магистрали самосвала? сел
`);
const IRREGULAR_PAST =
  /^(?:(?:в|за|пере|до|от|у|с)нес|(?:при|от|за)вез|приберег|стер|запер|отпер|зажег)(?:л[аи])?$|^дал[аи]?$/;
const IRREGULAR_PRESENT = /^(?:перенош|внош|занош|перевож|провож|завож|ставл|зов|шл)[ую]$/;
const PERFECTIVE_PREFIX = /^(?:по|за|от|пере|вы|при|на|под|до|раз|рас|об|про|из|ис|вос|воз|[осув])[а-я]{2}/;

function formOfKnownVerb(word: string, ending: string): Form | undefined {
  // Some stems take in the suffix, and leave only gender or number.
  const isBare = /^[аиоы]?$/.test(ending);
  if (/^[а-я]{0,6}л(?:ся|[аои]сь)$/.test(ending)) return "reflexive";
  if (/^(?:[а-я]{0,5}[аеиуыя])?л[аи]?$/.test(ending) || (isBare && /л[аи]?$/.test(word))) return "past";
  if (/^(?:[а-я]{0,5}[аея]н|н|н?у?т)[аоы]?$/.test(ending) && !/(?:мен|[еа]нт)[аы]?$/.test(word)) return "participle";
  if (isBare && /(?:ан|[дчтш]ен|[бл]ит)[аоы]?$/.test(word)) return "participle";
  if (/(?:ть|сти)$/.test(word)) return "infinitive";
  if (/^(?:за|от|с|про)[а-я]+ирую$/.test(word)) return "future";
  if (/[нкв]ую$/.test(word)) return undefined;
  if (/[аяу](?:ю|ем|юсь)$/.test(word)) return "present";
  return /^(?:л?ю|н?у|м)$/.test(ending) && meaningOf(word).things.length === 0 ? "future" : undefined;
}

/** Any other verb is known by its suffix, which also covers slang: «дёрнул», «задеплоил». */
function formOfOtherVerb(word: string): Form | undefined {
  if (isInnocentVerb(word)) return undefined;
  if (/.нул[аи]?$|..(?:ова|[ия])л[аи]?$/.test(word)) return "past";
  if (/..(?:[ыи]ва|иру)ю$/.test(word)) return "present";
  if (/ирован[аоы]?$/.test(word)) return "participle";
  if (!PERFECTIVE_PREFIX.test(word) || /[еия]сут$/.test(word)) return undefined;
  if (/[аеуы]л[аи]?$/.test(word)) return "past";
  return /(?:[ая]н|ен|[яыу]т)[аоы]?$/.test(word) ? "participle" : undefined;
}

/** The form of a word, if it is a verb that could assert an action. */
export const formOf = perWord((word): Form | undefined => {
  if (!/^[а-я]{3,}$/.test(word) || NOUN.test(` ${word} `)) return undefined;
  if (IRREGULAR_PRESENT.test(word)) return "present";
  if (IRREGULAR_PAST.test(word) || /^(?:связал|договорил|откатил)(?:ся|ась)$/.test(word)) return "past";
  const { actions, ending } = meaningOf(word);
  return actions.length > 0 ? formOfKnownVerb(word, ending) : formOfOtherVerb(word);
});
