import { foldLetters } from "../../../language/names-letters.ts";
import type { Cell } from "../../google/grid.ts";

const FIELDS = {
  date: /^(дата|день|число|кун|куни|date|day)( записи| визита| приема)?$/,
  time: /^(время|начало|час|уакыт|уакыты|time|start)( записи| начала| визита| приема)?$/,
  end: /^(конец|окончание|время окончания|end)$/,
  minutes: /^(длительность|продолжительность|duration)/,
  staff:
    /^(имя )?(мастера?|сотрудника?|специалиста?|врача?|тренера?|преподавател[ья]|инструктора?|учител[ья]|репетитора?|педагога?|доктора?|исполнител[ья]|стол|столик|кабинет|бокс|шебер|маман|staff|master|instructor|teacher|trainer|doctor|table)$/,
  service: /^(услуга|услуги|процедура|занятие|кызмет|service|class)$/,
  client:
    /^((имя|фио) клиента|клиент|имя|фио|гость|пациент|участник|ученик|курсант|студент|посетитель|заказчик|место|аты|client|customer|student|patient|name)( ?№? ?\d+)?$/,
  phone: /^(номер телефона|телефон|тел|контакт|phone)( клиента)?$/,
  status: /^(статус|куйи|status)$/,
  price: /^(цена|стоимость|сумма|бага|багасы|price)/,
  places: /^(мест|кол-во мест|количество мест|places)$/,
  other:
    /^(оплата|оплачено|предоплата|комментари[йи]|примечани[ея]|заметки|итого|всего|день недели|№|paid|notes?|comments?)$/,
};

export type Field = keyof typeof FIELDS;

const FREE = /^(свободно|свободен|свободна|своб|окно|окошко|бос|free|available)$/;
const CLOSED =
  /(?<!\p{L})(выходной|вых|отпуск|больничный|закрыто|не работает|демалыс|day off|closed|vacation)(?!\p{L})|^[вхx—–-]$/u;
const CANCELLED = /^(отмен|отказ|бас тарт|болдырылма|cancel)/;
const NOT_A_SCHEDULE = /шаблон|копия|образец|архив|улги|template|copy/;
const NAMES_NOBODY = /^(лист|sheet|расписание|график|запис|журнал|неделя|кесте|schedule|week)/;

const plain = (text: string) => foldLetters(text).replace(/[.:]$/, "");

/** The kind of data that a header announces. */
export const fieldOf = (text: string) =>
  (Object.keys(FIELDS) as Field[]).find((field) => FIELDS[field].test(plain(text)));
export const saysClosed = (text: string) => CLOSED.test(plain(text));
/** «Анна (отпуск до 20-го)» is Анна. */
export function withoutClosed(text: string): string {
  const at = foldLetters(text).search(CLOSED);
  return at < 0 ? text : text.slice(0, at).replace(/[\s(,:—–-]+$/, "");
}
/** A word such as «выходной» with nothing before it. A lone «в» or «х» does not count. */
export const saysDayOff = (text: string) => text.length > 1 && !withoutClosed(text);
export const saysFree = (text: string) => !text || FREE.test(plain(text));
/** Typed by somebody, and more than a dash. */
export const hasText = (cell?: Cell) => Boolean(cell && !cell.formula && cell.text.length > 1);
export const saysCancelled = (text: string) => CANCELLED.test(plain(text));
export const isSpareTab = (title: string) => NOT_A_SCHEDULE.test(plain(title));
export const namesNobody = (title: string) => NAMES_NOBODY.test(plain(title));

/** Only what is plainly free is free: unknown text, formulas, hidden cells and the tails of merges are not. */
export function isFree(cell: Cell, fillMeansBusy: boolean): boolean {
  if (cell.formula || cell.covered || cell.hidden) return false;
  return cell.text ? saysFree(cell.text) : !(fillMeansBusy && cell.filled);
}
