import type { Clause } from "./clauses.ts";
import { meaningOf, wordSet } from "./lexicon.ts";

/** Who acts. `client` is «вы», which takes a plural verb; «ты» is one more `other`. */
export type Subject = "bot" | "client" | "other" | undefined;

const OTHERS = wordSet(`
  ты он она они кто кто-то курьер мастер врач доктор менеджер оператор администратор админ специалист сотрудник
  сотрудники коллега коллеги банк водитель поставщик производитель перевозчик продавец магазин склад клиент клиентка
  клиенты покупатель покупатели пользователь пользователи гость гости тренер преподаватель педагог учитель инженер
  техник юрист бухгалтер бухгалтерия лаборатория авиакомпания компания страховая служба почта отель ресторан кухня
  повар шеф флорист диспетчер бригада руководитель директор организатор организаторы автор владелец собственник
  получатель отправитель таможня туроператор многие ребенок студия клиника салон школа система сайт приложение
  сантехник конкурент конкуренты площадка алгоритм завод партнер заказчик подрядчик сосед соседи пациент ученик
  начальник тимлид разработчик разработчики команда платформа провайдер суд электрик мошенники водители врачи механик
  приемщик ветеринар агент кандидат арендатор налоговая государство ребята поставщики издатель прораб профессор
  режиссер скрипт крон браузер фильтр терминал пайплайн муж жена мама друг подруга анна мария марина ольга елена
  наталья ирина светлана татьяна екатерина юлия дарья алия айгерим александр алексей андрей антон дмитрий иван игорь
  максим михаил олег павел сергей владимир денис артем тимур хозяин хозяйка
`);

export const PREPOSITIONS = wordSet("в во на с со из для от до по за у к ко о об без при про под через после перед");

/** Words that stand around a verb without being its subject or object. */
const PARTICLES = wordSet(`
  и а но что уже еще только тоже также сейчас сегодня вчера завтра сразу снова пока тогда заодно все вот да нет ну
  же вас вам его ее их ему ей им это успешно заново повторно назад обратно вперед сам сама туда сюда теперь
  пожалуйста утром вечером днем ранее раньше сначала потом затем там тут как так отдельно временно срочно раз ок
`);

const DOER = /(?:ция|тека|тор|щик|[кл]ер|тель)$/;
const TIME_WORD = /^(?:минут|час|дн|секунд|раз)/;
const INTRANSITIVE = /^(?:отработа|сработа|упал|приш|приех|прибы|уех|выех|заш|подош|вырос|застря|завис|опозд|заболе)/;

export function subjectNamedBy(word: string): Subject {
  if (word === "я" || word === "мы") return "bot";
  if (word === "вы" || word === "спасибо" || word === "благодарю") return "client";
  return OTHERS.has(word) ? "other" : undefined;
}

const isNounLike = (word = "") => word !== "" && !PARTICLES.has(word) && !PREPOSITIONS.has(word);

/** Whether the noun before a verb agrees with it, and so may be its subject: «цена выросла», but also «счёт отправил». */
export function followsAgreeingNoun({ words }: Clause, at: number): boolean {
  const before = words.slice(0, at).filter((word) => !PARTICLES.has(word));
  const head = before[0] ?? "";
  if (!isNounLike(head)) return false;
  const verb = words[at] as string;
  if (verb.endsWith("и")) return /[иыа]$/.test(head);
  return verb.endsWith("а") ? /[аяь]$/.test(head) : /[^аеиоуыэюя\d]$/.test(head);
}

const isRecord = (word: string) =>
  !/(?:тель|щик)$/.test(word) && meaningOf(word).things.some((thing) => thing !== "server" && thing !== "staff");

/** Whether the words after a verb begin with its direct object, and not with an addressee or an adverb. */
function startsWithObject([first = "", second = ""]: string[]): boolean {
  if (/(?:[ыи][ей]|[ую]ю|ой)$/.test(first)) return isNounLike(second) && !/(?:ой|ей|е)$/.test(second);
  if (/^(?:две|четыре|одну)$/.test(first)) return !TIME_WORD.test(second);
  if (first.endsWith("у")) return isRecord(first);
  return isNounLike(first) && !/(?:[аяое]м|ю|(?<!ни)е|о)$/.test(first) && !TIME_WORD.test(second);
}

/** Whether the noun before a verb is its subject. In «сервер вернул ошибку» it is, since the object follows. */
export function hasNounSubject(clause: Clause, at: number): boolean {
  const { words } = clause;
  const next = subjectNamedBy(words[at + 1] ?? "");
  if (/^(?:он|она|они|нам)$/.test(words[at + 1] ?? "") || next === "client" || (at > 0 && next === "other"))
    return true;
  const [head = "", ...between] = words.slice(0, at).filter((word) => !PARTICLES.has(word));
  if (!isNounLike(head)) return false;

  const objectFollows = startsWithObject(words.slice(at + 1, at + 3));
  if (!followsAgreeingNoun(clause, at))
    return objectFollows && between.length === 0 && /^(?:[а-я]{2,4}[аяи]|[a-z]+)$/.test(head) && !isRecord(head);
  // «Задача отработала и записала»: a verb that takes no object has its subject before it.
  if (INTRANSITIVE.test(words[at] as string)) return true;
  // «Миграция добавила колонку», «навигатор завёл вас»: the suffix is a doer's, and something else is acted on.
  const isDoer = DOER.test(head) && meaningOf(head).things.length === 0 && between.length === 0;
  if (isDoer && (isNounLike(words[at + 1]) || words[at + 1] === "вас")) return true;
  if (isRecord(head)) return objectFollows && between.length === 0 && isNounLike(words[at + 2]);
  return (
    (objectFollows && !between.some(isRecord)) ||
    (between.length === 1 && /у$/.test(between[0] as string) && isRecord(between[0] as string))
  );
}

/** «Отменён банком», «оплачен вами»: somebody else did it. */
export function namesAgent({ words }: Clause, verbAt: number): boolean {
  return words.some((word, at) => {
    if ((at < verbAt && word !== "вами") || PREPOSITIONS.has(words[at - 1] ?? "")) return false;
    const noun = word.replace(/(?:ом|ем|ой|ей)$/, "");
    return (
      word === "вами" ||
      (noun !== word &&
        !/^(?:курьер|почт|команд)$/.test(noun) &&
        ["", "а", "я", "ь"].some((end) => OTHERS.has(noun + end)))
    );
  });
}
