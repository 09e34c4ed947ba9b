import { UserError } from "../../bot/problems.ts";
import { Refusal } from "../../functions/failures.ts";
import { contentWords, stem, words } from "../../language/words.ts";
import type { BotFiles } from "../port.ts";
import { readOwnerFile } from "../tables/owner-file.ts";
import { NAME_HEADING, PRICE_HEADING, readTables, type Table } from "../tables/tables.ts";
import { type Breather, timeSlices } from "../time-slices.ts";
import { type Currency, currencyIn, readPrice, thousandsMarkOf } from "./money.ts";

const SCALED = /(?<!\p{L})(тыс|млн|мың|коп|thousand)/iu;
const LOWER_BOUND = /(?<!\p{L})(от|from|бастап)(?!\p{L})(?!\s*\d)/iu;
/** A remark such as «Все цены указаны в тыс. руб.», and what it says that they are in. */
const STATES_UNIT = /(?<!\p{L})(?:цены|стоимость|prices)(?:\s+\p{L}+){0,3}?\s+(?:в|in)\s+(\S+(?:\s\S+)?)/iu;
const SUM_OF_ROWS = /^(итого|всего|барлығы|total)\P{L}*$/iu;
const MAX_CHOICES = 10;

export interface PricedItem {
  name: string;
  /** The file and row. */
  source: string;
  amount?: number;
  /** Why it has no amount. */
  problem?: string;
  stems: string[];
}

export interface PriceListSettings {
  path: string;
  column?: string;
  currency: Currency;
}

const plain = (text: string) => words(text).join(" ");

const isOtherUnit = (text: string, currency: Currency) =>
  SCALED.test(text) || (currencyIn(text) ?? currency) !== currency;

function priceColumnOf({ source, header, notes, rows }: Table, { column, currency }: PriceListSettings): number {
  const found = header.filter((title) => (column ? plain(title) === plain(column) : PRICE_HEADING.test(title)));
  const [title, other] = found;
  if (!title) return -1;
  if (other) throw new UserError(`${source}: has several prices (${found.join("; ")}); name one in priceColumn`);
  if (isOtherUnit(title, currency) || (!column && LOWER_BOUND.test(title)))
    throw new UserError(`${source}: the column "${title}" must hold plain prices in ${currency}`);
  const remark = notes.find(({ cells }) => isOtherUnit(cells.join(" ").match(STATES_UNIT)?.[1] ?? "", currency));
  if (remark) throw new UserError(`${source}:${remark.number}: names another unit; write plain prices in ${currency}`);

  // A heading that is merged over several prices stands only above the first.
  const priceAt = header.indexOf(title);
  const spilt = !header[priceAt + 1] && rows.find(({ cells }) => /^\d[\d\s.,]*$/.test(cells[priceAt + 1] ?? ""));
  if (spilt)
    throw new UserError(`${source}:${spilt.number}: has several prices under "${title}"; give each its own heading`);
  return priceAt;
}

async function itemsOf(table: Table, priceAt: number, currency: Currency, breathe: Breather): Promise<PricedItem[]> {
  const { header, rows } = table;
  const others = [...header.keys()].filter((column) => column !== priceAt);
  const nameAt =
    others.find((column) => NAME_HEADING.test(header[column] ?? "")) ??
    others.find((column) => rows.some(({ cells }) => /\p{L}{3}/u.test(cells[column] ?? "")));
  if (nameAt === undefined) throw new UserError(`${table.source}: has no column of names; head it «Наименование»`);
  const currencyAt = header.findIndex((title) => /^(валюта|currency)$/i.test(title));
  const thousandsMark = thousandsMarkOf(rows.map(({ cells }) => cells[priceAt] ?? ""));
  const uses = new Map<string | undefined, number>();
  for (const { cells } of rows) uses.set(cells[nameAt], (uses.get(cells[nameAt]) ?? 0) + 1);

  const items: PricedItem[] = [];
  for (const { number, cells, section } of rows) {
    await breathe();
    if (!cells[nameAt] || SUM_OF_ROWS.test(cells[nameAt])) continue;
    // Rows with one name differ in something else, such as a size or their section.
    const details = uses.get(cells[nameAt]) === 1 ? [] : [section, ...others.map((column) => cells[column])];
    const name = [...new Set([cells[nameAt], ...details])].filter(Boolean).join(", ");
    const cell = `${cells[priceAt] ?? ""} ${cells[currencyAt] ?? ""}`.trim();
    const price = readPrice(cell, currency, thousandsMark);
    const source = `${table.source}:${number}`;
    const fields = "problem" in price ? { problem: `${source}: "${cell}" ${price.problem}` } : price;
    items.push({ name, source, stems: words(name).map(stem), ...fields });
  }
  return items;
}

async function parsePriceList(bytes: Buffer, settings: PriceListSettings): Promise<PricedItem[]> {
  const { path, column = "Цена", currency } = settings;
  const breathe = timeSlices();
  let items: PricedItem[] = [];
  for (const table of await readTables(path, bytes, breathe)) {
    const priceAt = priceColumnOf(table, settings);
    if (priceAt >= 0) items = items.concat(await itemsOf(table, priceAt, currency, breathe));
  }
  if (items.length > 0) return items;
  throw new UserError(`${path}: has no rows under a column "${column}"; add that header, or set priceColumn`);
}

/** Gives the list as the file has it now, so that an old price is never charged. It is parsed again only if it changed. */
export function priceListOf(files: BotFiles, settings: PriceListSettings): () => Promise<PricedItem[]> {
  let last: { bytes: Buffer; items: Promise<PricedItem[]> } | undefined;
  return async () => {
    const bytes = await readOwnerFile(files, settings.path);
    if (!last?.bytes.equals(bytes)) last = { bytes, items: parsePriceList(bytes, settings) };
    return last.items;
  };
}

/** The one item that the client's words name. It never guesses between two. */
export function findItem(items: PricedItem[], said: string): PricedItem {
  const wanted = contentWords(said).map(stem);
  const fitting = items.filter(({ stems }) => wanted.length > 0 && wanted.every((one) => stems.includes(one)));
  const whole = words(said).map(stem).sort().join();
  const exact = fitting.filter(({ stems }) => stems.toSorted().join() === whole);
  const [item, ...rivals] = exact.length > 0 ? exact : fitting;
  if (item && rivals.every(({ name, amount }) => name === item.name && amount === item.amount)) return item;

  const near = item ? [item, ...rivals] : items.filter(({ stems }) => wanted.some((one) => stems.includes(one)));
  const choices = (near.length > 0 ? near : items).slice(0, MAX_CHOICES).map(({ name }) => name);
  const message = "No single item of the price list fits. Ask the client to choose.";
  throw new Refusal(item ? "item_ambiguous" : "item_not_found", message, { data: { choices } });
}
