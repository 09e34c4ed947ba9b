import type { Language } from "../../language/language.ts";

export type Currency = "RUB" | "KZT";

const SIGNS = { RUB: "₽", KZT: "₸" };
const CURRENCY_MARKS = {
  RUB: /₽|(?<!\p{L})(?:руб\p{L}*|р|rub|rur)(?!\p{L})\.?/iu,
  KZT: /₸|(?<!\p{L})(?:те[нң]ге|тг|тнг|kzt)(?!\p{L})\.?/iu,
  USD: /\$|(?<!\p{L})(?:usd|долл\p{L}*|у\.е)(?!\p{L})\.?/iu,
  EUR: /€|(?<!\p{L})(?:eur|евро)(?!\p{L})/iu,
  GBP: /£|(?<!\p{L})gbp(?!\p{L})/iu,
};

/** Excel's apostrophe before a number, and the «,-» or «=» after a round one. */
const DECORATION = /^'|[.,]?[-–=]$/g;
const SPACE_IN_NUMBER = /(?<=\d)[ '’](?=\d{3}(?!\d))/g;
/** «1,500» and «1.500». */
const THOUSANDS_OR_FRACTION = /^[1-9]\d{0,2}[.,]\d{3}$/;
/** The whole part, its separator, the fraction's mark and the fraction. Groups are tried first, or 12,000 would be 12. */
const SUM = /^([1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*|\d+)(?:([.,])(\d{1,2})0*)?$/;

/** Sums are compared and multiplied in kopecks or tiyn, where they are exact. */
export const toMinor = (amount: number | string) => Math.round(Number(amount) * 100);

export function showMoney({ amount, currency }: { amount: number; currency: Currency }, language: Language): string {
  const minimumFractionDigits = Number.isInteger(amount) ? 0 : 2;
  return `${amount.toLocaleString(language, { minimumFractionDigits })} ${SIGNS[currency]}`;
}

export const currencyIn = (text: string) => Object.entries(CURRENCY_MARKS).find(([, mark]) => mark.test(text))?.[0];

/** What a column's other prices prove to separate thousands: beside 1500.50, the comma in 12,000 does. */
export function thousandsMarkOf(cells: string[]): string | undefined {
  const [point, comma] = [/\d\.\d{1,2}(?![\d.])/, /\d,\d{1,2}(?![\d,])/].map((fraction) =>
    cells.some((cell) => fraction.test(cell)),
  );
  if (point === comma) return undefined;
  return point ? "," : ".";
}

/** A price as people write it, or why it is not one sum. */
export function readPrice(
  cell: string,
  currency: Currency,
  thousandsMark?: string,
): { amount: number } | { problem: string } {
  const named = currencyIn(cell);
  if (named && named !== currency) return { problem: `is in ${named}, and payments are in ${currency}` };
  const digits = cell
    .normalize("NFKC")
    .replace(CURRENCY_MARKS[currency], "")
    .trim()
    .replace(DECORATION, "")
    .replace(SPACE_IN_NUMBER, "");
  if (THOUSANDS_OR_FRACTION.test(digits) && digits.at(-4) !== thousandsMark)
    return { problem: "may have thousands or a fraction; write it like 1500 or 1,50" };

  const [, whole = "", separator, mark, fraction = "0"] = digits.match(SUM) ?? [];
  const amount = Number(`${whole.replace(/\D/g, "")}.${fraction}`);
  return amount > 0 && !(separator && separator === mark) ? { amount } : { problem: "is not one fixed price" };
}
