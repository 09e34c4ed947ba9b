import type { Clause } from "./clauses.ts";
import { meaningOf, wordSet } from "./lexicon.ts";

/** Who acts. `client` is «вы», which takes a plural verb; «ты» is one more `other`. */
export type Subject = "bot" | "client" | "other" | undefined;

const OTHERS =
  wordSet(`ты он она они кто кто-то курьер мастер врач доктор менеджер оператор администратор админ специалист
  сотрудник сотрудники коллега коллеги банк водитель поставщик производитель перевозчик продавец магазин склад клиент
  клиентка клиенты покупатель покупатели пользователь пользователи гость гости тренер преподаватель педагог учитель
  инженер техник юрист бухгалтер бухгалтерия лаборатория авиакомпания компания страховая служба почта отель ресторан
  кухня повар шеф флорист диспетчер бригада руководитель директор организатор организаторы автор владелец собственник
  получатель отправитель таможня туроператор многие ребенок студия клиника салон школа система сайт приложение сантехник
  электрик мошенники водители врачи механик приемщик ветеринар агент кандидат арендатор налоговая государство ребята`);

export const PREPOSITIONS = wordSet("в во на с со из для от до по за у к ко о об без при про под через после перед");

/** Words that stand around a verb without being its subject or object. */
const PARTICLES =
  wordSet(`и а но что уже еще только тоже также сейчас сегодня вчера завтра сразу снова пока тогда заодно
  все вот да нет ну же вас вам его ее их ему ей им это успешно заново повторно назад обратно вперед сам сама туда сюда
  теперь пожалуйста утром вечером днем ранее раньше сначала потом затем там тут как так отдельно временно срочно раз ок`);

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

/** «Сервер вернул ошибку» has an object after the verb, so what stands before it is the subject. */
export function hasNounSubject(clause: Clause, at: number): boolean {
  const { words } = clause;
  const next = words[at + 1] ?? "";
  if (subjectNamedBy(next) === "client" || (at > 0 && subjectNamedBy(next) === "other")) return true;
  const isAddressee =
    /(?:[ое]му|[ая]м|[ое]м|ой|ю|[нртк]у|е|о)$/.test(next) && !/^(?:ошибку|заявку|оплату|посылку)$/.test(next);
  const namesRecord = words
    .slice(0, at)
    .some((word) => meaningOf(word).things.some((thing) => thing !== "server" && thing !== "staff"));
  return followsAgreeingNoun(clause, at) && !namesRecord && isNounLike(next) && !isAddressee;
}

/** «Отменён банком», «оплачен вами»: somebody else did it. */
export function namesAgent({ words }: Clause): boolean {
  return words.some((word, at) => {
    if (PREPOSITIONS.has(words[at - 1] ?? "")) return false;
    const noun = word.replace(/(?:ом|ем|ой|ей)$/, "");
    return (
      word === "вами" ||
      (noun !== word &&
        noun !== "курьер" &&
        noun !== "почт" &&
        ["", "а", "я", "ь"].some((end) => OTHERS.has(noun + end)))
    );
  });
}
