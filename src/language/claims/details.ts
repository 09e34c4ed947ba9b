import { DAY_MS } from "../../durations.ts";
import { spaced, wordsOf } from "./clauses.ts";
import type { Leaf } from "./leaves.ts";

/** What tells one order, payment or visit from another. */
export interface Details {
  ids: Set<string>;
  amounts: Set<string>;
  /** Like "1-15". */
  dates: Set<string>;
  weekdays: Set<string>;
  /** Like "2:30", on a twelve-hour dial, since «в 2» may be 14:00. */
  times: Set<string>;
  /** Every plain number of a call, whatever its key. */
  figures: Set<string>;
}

const MONTHS =
  `январ|қаңтар|jan феврал|ақпан|feb март|наурыз|mar(?:ch)?\\b апрел|сәуір|apr ма[яй]|мамыр|may июн|маусым|jun
  июл|шілде|jul август|тамыз|aug сентябр|қыркүйек|sep октябр|қазан|oct ноябр|қараша|nov декабр|желтоқсан|dec`.split(
    /\s+/,
  );
const WEEKDAYS =
  `воскресень|жексенбі|sunday понедельник|дүйсенбі|monday вторник|сейсенбі|tuesday сред[ауые]_|сәрсенбі|wednesday
  четверг|бейсенбі|thursday пятниц|жұма|friday суббот|сенбі|saturday`
    .split(/\s+/)
    .map((names) => new RegExp(` (?:${names.replace("_", " ")})`));
const DAYS_AHEAD = [
  / (?:сегодня|бүгін|today)/,
  / (?:завтра|ертең)|(?<!after) tomorrow/,
  / (?:послезавтра|бүрсігүні|after tomorrow)/,
];

const ANY_MONTH = MONTHS.map((names) => `(${names})`).join("|");
const OF_MOMENT = new RegExp(`^(?:\\d|(?:во?|на|at|on|[ap]m|күні|сағат)$|${ANY_MONTH})`);
const DAY_THEN_MONTH = new RegExp(` (\\d\\d?)(?:-?[a-zа-яі]{1,3})? (?:of )?(?:${ANY_MONTH})\\S*(?: 20\\d\\d)?`, "g");
const MONTH_THEN_DAY = new RegExp(` (?:${ANY_MONTH})[a-z]* (\\d\\d?)(?:st|nd|rd|th)?(?= )`, "g");
const ISO_MOMENT = /(\d{4}-\d\d-\d\d)(?:[T ](\d\d):(\d\d)[\d:.]*(Z|[+-]\d\d:?\d\d)?)?/gi;
const FULL_DATE = / (\d\d?)[.-](0[1-9]|1[0-2])[.-](\d{4})(?= )/g;
const DOTTED_DATE = / (\d\d?)\.(0[1-9]|1[0-2])(?:\.\d\d)?(?= )/g;
const TIME = / (\d\d?)(?::(\d\d)\S*|(?=(?: (?:to |and )?\d\d?)? ?[ap]m ))/g;
const CURRENCY_SIGN = /(?<!\d\s?)[$€£₽₸]\s?(\d[\d,.]*\d|\d)|[$€£₽₸]/g;
const THOUSANDS = /(?<=(?<![\d:.])\d{1,3}(?:[ \u00a0\u202f,]\d{3}){0,3})[ \u00a0\u202f,](?=\d{3}(?!\d))/g;
// As in Russia and Kazakhstan: «+7 (701) 123-45-67», «8 916 123 45 67».
const PHONE = /(?:\+7|(?<![\d.,-])8)[\s(-]{0,2}(\d{3})[\s)-]{0,2}(\d{3})[\s-]?(\d\d)[\s-]?(\d\d)(?!\d)/g;
const AMOUNT = / (\d+(?:[.,]\d\d?)?) ?(?:cur |руб|р |тенге|теңге|тг |dollar|usd|eur|евро|бонус|балл)/g;
// A bare number is an id after a record's name or a verb, and not in «кабинет 305» or "card ending in 7334".
const ID =
  /(?<=^|(?: |^)(?:(?:заказ|заявк|брон|запис|счет|платеж|обращени|билет|тапсырыс|өтінім|order|booking|reservation|invoice|ticket)\S*(?: number)?|номер\S*|numbered|id|и|а|and|\S+(?:[иая]л[аи]?|ed)|\d{3,})) ([a-zа-я]{0,4}-?(?:\d\d?-)?\d{3,9}(?:-\d+)*)(?:-[а-яәғқңөұүһі]+)?(?= )(?! (?:год|г |жыл|мин|шт|км|кг|мб|гб))/g;
const PREFIXED_ID = / ([a-zа-я]{1,4}-\d{3,9}(?:-\d+)*)(?:-[а-яәғқңөұүһі]+)?(?= )/g;
const CODE = / ((?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{6,40})(?= )/g;
const NUMBERED = / (?:заказ\S*|заявк\S+|брон\S+|order|booking|numbered) ([1-9]\d?)(?= )/g;
const AMOUNT_KEY =
  /amount|sum|price|total|cost|refund|fee|points|bonus|value|nominal|paid|pay$|charge|credit|deposit|debt|due|balance|penalty|cents|kop|rub|kzt|сумм|цен|долг|сома/i;

const noDetails = (): Details => ({
  ids: new Set(),
  amounts: new Set(),
  dates: new Set(),
  weekdays: new Set(),
  times: new Set(),
  figures: new Set(),
});

const asAmount = (text: string) => String(Number(text.replace(",", ".")));
const asTime = (hours: string, minutes = "00") => `${Number(hours) % 12}:${minutes}`;
const asId = (text: string) => text.replace(/^[a-zа-я]*-?0*(?=\d[\d-]*$)/, "");

function addDay(details: Details, at: number): void {
  const day = new Date(at);
  details.dates.add(`${day.getUTCMonth() + 1}-${day.getUTCDate()}`);
  details.weekdays.add(String(day.getUTCDay()));
}

export const isPartOfMoment = (word: string) => OF_MOMENT.test(word) || WEEKDAYS.some((day) => day.test(` ${word} `));

const joinDigitGroups = (text: string) => text.replace(PHONE, "7$1$2$3$4").replace(THOUSANDS, "");

/** Puts amounts and numbers in a form that survives being cut into words. */
export function markNumbers(text: string): string {
  if (!/\d/.test(text)) return text;
  return joinDigitGroups(text)
    .replace(CURRENCY_SIGN, (_, amount = "") => ` ${amount} cur `)
    .replace(/(?<=\w)\/(?=\d)/g, "-")
    .replace(/[№#]\s?(?=\d)/g, " numbered ");
}

/** Each pattern takes its matches out of the text, so that a day or an amount is not also read as an id. */
function readWords(details: Details, words: readonly string[], today?: string): void {
  let text = spaced(words);
  const take = (pattern: RegExp, keep: (groups: string[]) => void) => {
    text = text.replace(pattern, (_, ...groups) => {
      keep(groups);
      return " ";
    });
  };
  const month = (groups: string[]) => groups.slice(0, MONTHS.length).findIndex(Boolean) + 1;
  take(ISO_MOMENT, ([day]) => addDay(details, Date.parse(day as string)));
  take(FULL_DATE, ([day, month, year]) => addDay(details, Date.UTC(Number(year), Number(month) - 1, Number(day))));
  take(TIME, ([hours, minutes]) => details.times.add(asTime(hours as string, minutes)));
  take(AMOUNT, ([amount]) => details.amounts.add(asAmount(amount as string)));
  take(DAY_THEN_MONTH, ([day, ...months]) => details.dates.add(`${month(months)}-${Number(day)}`));
  take(MONTH_THEN_DAY, (groups) => details.dates.add(`${month(groups)}-${Number(groups[MONTHS.length])}`));
  take(DOTTED_DATE, ([day, number]) => details.dates.add(`${Number(number)}-${Number(day)}`));
  take(NUMBERED, ([id]) => details.ids.add(asId(id as string)));
  for (const pattern of [ID, PREFIXED_ID, CODE]) take(pattern, ([id]) => details.ids.add(asId(id as string)));
  for (const [index, pattern] of WEEKDAYS.entries()) if (pattern.test(text)) details.weekdays.add(String(index));
  for (const [ahead, pattern] of DAYS_AHEAD.entries()) {
    if (today && pattern.test(text)) addDay(details, Date.parse(today) + ahead * DAY_MS);
  }
}

export function detailsIn(words: readonly string[], today?: string): Details {
  const details = noDetails();
  readWords(details, words, today);
  return details;
}

export function detailsOfLeaves(leaves: Iterable<Leaf>): Details {
  const details = noDetails();
  for (const { key, value } of leaves) {
    if (!["string", "number", "bigint"].includes(typeof value)) continue;
    const undated = String(value).replace(ISO_MOMENT, (_, day, hours, minutes, zone) => {
      addDay(details, Date.parse(day));
      // A time in UTC is not the one that the client is told.
      if (hours && !/^(?:z|\+00)/i.test(zone ?? "")) details.times.add(asTime(hours, minutes));
      return " ";
    });
    const text = joinDigitGroups(undated);
    if (!/^-?\d+(?:[.,]\d+)?$/.test(text)) {
      readWords(details, wordsOf(markNumbers(text)));
      continue;
    }
    const figure = asAmount(text.replace("-", ""));
    details.figures.add(figure);
    if (AMOUNT_KEY.test(key) && !/id$/i.test(key)) details.amounts.add(figure);
    else if (text.length > 2 || /id$|number|order/i.test(key)) details.ids.add(asId(text));
  }
  return details;
}

/** The numbers in «заказы 1244, 1245 и 1246». */
export function listedIdsIn(words: readonly string[]): string[] {
  const list = / (?:заказы|заявки|брони|счета|orders|bookings|tickets)((?: (?:numbered|и|and|\d{3,})(?= ))+)/.exec(
    spaced(words),
  );
  return list?.[1]?.match(/\d+/g)?.map(asId) ?? [];
}

export function overlap<T>(some: ReadonlySet<T>, others: ReadonlySet<T>): boolean {
  for (const one of some) if (others.has(one)) return true;
  return false;
}

export const agree = (named: Details, known: Details) =>
  (["ids", "dates", "weekdays", "times"] as const).some((kind) => overlap(named[kind], known[kind]));

/** Whether the words name another order, amount, day or time than the call has. What it lacks cannot differ. */
export function differ(named: Details, known: Details): boolean {
  const clashes = (kind: keyof Details) =>
    named[kind].size > 0 && known[kind].size > 0 && !overlap(named[kind], known[kind]);
  // Payment services count in kopecks, and a bare number in a reply may be an id or an amount.
  const isAnyNumberOfCall = () =>
    overlap(named.amounts, known.figures) ||
    [...named.amounts].some((amount) => known.amounts.has(String(Math.round(Number(amount) * 100))));
  if (clashes("ids") && !overlap(named.ids, known.figures)) return true;
  return (clashes("amounts") && !isAnyNumberOfCall()) || clashes("dates") || clashes("weekdays") || clashes("times");
}

/** Whether both are of one record: they share a detail, and clash in none. */
export const coincide = (named: Details, known: Details) => agree(named, known) && !differ(named, known);
