import { isSensitiveKey } from "../../journal/masking.ts";
import type { Language } from "../../language/language.ts";
import { phrases } from "../../language/phrases.ts";
import { isObject } from "../../net/json.ts";
import { lines } from "./lines.ts";
import { capitalised, spaced } from "./slots.ts";

const MAX_ITEMS = 10;
/** Keys whose value is words for a person, and needs no label. */
const SPEAKS_FOR_ITSELF = /^(client_message|message|text|answer|content|name|title|label|description|result)$/;
/** Keys that are there for a program or a model. */
const TECHNICAL = /^(ok|success|truncated|score|next|next_step|hint|instructions?|note)$/;

const LABELS: Record<string, [ru: string, kk: string]> = {
  id: ["Номер", "Нөмірі"],
  number: ["Номер", "Нөмірі"],
  status: ["Статус", "Күйі"],
  price: ["Цена", "Бағасы"],
  total: ["Сумма", "Сомасы"],
  amount: ["Сумма", "Сомасы"],
  currency: ["Валюта", "Валюта"],
  quantity: ["Количество", "Саны"],
  count: ["Количество", "Саны"],
  date: ["Дата", "Күні"],
  time: ["Время", "Уақыты"],
  when: ["Когда", "Қашан"],
  address: ["Адрес", "Мекенжай"],
  phone: ["Телефон", "Телефон"],
  url: ["Ссылка", "Сілтеме"],
  link: ["Ссылка", "Сілтеме"],
  source: ["Источник", "Дереккөз"],
  version: ["Версия", "Нұсқа"],
};

function labelOf(key: string, language: Language): string {
  const name = spaced(key);
  const known = Object.hasOwn(LABELS, name) || name.endsWith(" id") ? LABELS[name.replace(/.* /, "")] : undefined;
  if (known && language !== "en") return known[language === "ru" ? 0 : 1];
  return capitalised(name);
}

const isBlank = (value: unknown) =>
  value === null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);

const shownEntries = (value: Record<string, unknown>) =>
  Object.entries(value).filter(([key, child]) => !TECHNICAL.test(key) && !isSensitiveKey(key) && !isBlank(child));

/** A value with no labels, for an item in a list of choices. */
export function inOneLine(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  const parts = isObject(value) ? shownEntries(value).map(([, child]) => child) : (value as unknown[]);
  return parts.map(inOneLine).join(", ");
}

function inline(value: unknown, language: Language): string {
  if (typeof value === "boolean") return phrases[value ? "yes" : "no"][language].toLowerCase();
  if (Array.isArray(value)) return value.map((item) => inline(item, language)).join(", ");
  if (!isObject(value)) return String(value);
  return shownEntries(value)
    .map(([key, child]) => labelled(key, inline(child, language), language))
    .join("; ");
}

const labelled = (key: string, text: string, language: Language) =>
  SPEAKS_FOR_ITSELF.test(key) ? text : `${labelOf(key, language)}: ${text}`;

function listed(items: unknown[], language: Language): string[] {
  const shown = items.slice(0, MAX_ITEMS).map((item) => `• ${inline(item, language)}`);
  return items.length > MAX_ITEMS ? [...shown, `${lines.more[language]} ${items.length - MAX_ITEMS}`] : shown;
}

/** Any result as lines that a person can read. Empty when it says nothing. */
export function wordResult(result: unknown, language: Language): string[] {
  if (Array.isArray(result)) return listed(result, language);
  if (!isObject(result)) return isBlank(result) ? [] : [inline(result, language)];
  if (typeof result.client_message === "string") return [result.client_message];
  const entries = shownEntries(result);
  return entries.flatMap(([key, value]) => {
    if (typeof value !== "object") return labelled(key, inline(value, language), language);
    if (entries.length === 1) return wordResult(value, language);
    const isTable = Array.isArray(value) && value.some(isObject);
    return isTable ? listed(value, language) : labelled(key, inline(value, language), language);
  });
}
