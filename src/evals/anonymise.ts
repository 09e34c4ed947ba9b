import { normalizePhone } from "../language/phone.ts";
import { isObject } from "../net/json.ts";

const EMAIL = /[\p{L}\d._%+-]{1,64}@[\p{L}\d-]+(\.[\p{L}\d-]+)+/gu;
const LINK = /https?:\/\/[^\s"»)]+/g;
const HANDLE = /(?<![\p{L}\d])@\w{4,}/gu;
const USER = /\b(max|telegram):-?\d+/g;
const PHONE = /(?<![\d-])\+?\d[\d ()-]{8,20}\d/g;
// Cards, accounts, ИИН, ИНН, СНИЛС and passports.
const DOCUMENT = /(?<![\d+-])(\d{10,20}|\d{4}([ -]\d{4}){3}|\d{3}-\d{3}-\d{3}[ -]\d\d|\d\d ?\d\d \d{6})(?!\d)/g;
const STREET =
  /(?<!\p{L})(ул\.|улиц[аеуы]|пр-к?т\.?|проспекте?|пер\.|переул(ок|ке)|мкр\.?|бульваре?|шоссе) ?[\p{L}\d. -]{2,30}?,? ?(д\.|дом)? ?\d+[\p{L}\d/]*(,? ?(кв\.?|квартира|корп\.?) ?\d+)*/giu;
const INTRODUCTION =
  /(?:[Мм]еня зовут|[Нн]а имя|[Мм]о[её] имя|[Пп]олучатель:?|[Аа]тым|[Ее]сімім|[Mm]y name is) (\p{L}+(?: \p{Lu}\p{Ll}+){0,2})/gu;
const PERSON_KEY =
  /^(fio|фио|имя|surname|recipient|customer|client|(first|last|middle|full|client|customer|contact|recipient|user)_?name)$/i;
const PRIVATE_KEY = /address|адрес|passport|паспорт|birth|рождени|^(iin|inn|snils)$/i;
const CONTACT_KEY = /phone|e-?mail|address/i;
const SHORTEST_NAME = 2;

/** Names and other personal values that a payload's keys give away. */
function collect(value: unknown, found: { names: string[]; values: string[] }): void {
  if (Array.isArray(value)) for (const item of value) collect(item, found);
  if (typeof value === "string") found.names.push(...[...value.matchAll(INTRODUCTION)].map(([, name = ""]) => name));
  if (!isObject(value)) return;
  // A bare `name` is as often a product's, unless it stands beside a way to reach its bearer.
  const isPerson = Object.keys(value).some((key) => CONTACT_KEY.test(key));
  for (const [key, child] of Object.entries(value)) {
    if (typeof child === "string" && (PERSON_KEY.test(key) || (key === "name" && isPerson))) found.names.push(child);
    else if (PRIVATE_KEY.test(key)) found.values.push(...leavesOf(child).filter((leaf) => leaf.length > 3));
    collect(child, found);
  }
}

function leavesOf(value: unknown): string[] {
  return typeof value === "object" && value ? Object.values(value).flatMap(leavesOf) : [String(value ?? "")];
}

const escaped = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** A name in any of its Russian cases: Анна, Анны, Анной. */
function namePattern(name: string): RegExp {
  const stem = name.length > 3 ? name.replace(/[аяйьеиуюы]$/iu, "") : name;
  return new RegExp(`(?<!\\p{L})${escaped(stem)}(ой|ей|ом|ем|ым|[аяйьеиуюы])?(?!\\p{L})`, "giu");
}

/**
 * Gives a function that replaces the personal details found in `evidence`. One detail gets one stand-in wherever it
 * appears, so the dialog still makes sense.
 */
export function anonymiser(evidence: unknown, knownNames: string[]): <T>(value: T) => T {
  const found = { names: [...knownNames], values: [] as string[] };
  collect(evidence, found);
  const nameWords = found.names.flatMap((name) => name.match(/\p{L}+/gu) ?? []);
  const names = [...new Set(nameWords)].filter((word) => word.length >= SHORTEST_NAME).map(namePattern);
  const values = [...new Set(found.values)].sort((a, b) => b.length - a.length);

  const seen: string[] = [];
  const serial = (detail: string) => seen.indexOf(detail) + 1 || seen.push(detail);
  const isStandIn = (phone: string) => phone.startsWith("+7900000");

  const clean = (original: string): string => {
    let text = original.replace(LINK, (link) => `https://example.com/${serial(link)}`).replace(USER, "test:client");
    text = text
      .replace(EMAIL, (email) => `client${serial(email.toLowerCase())}@example.com`)
      .replace(HANDLE, "@client");
    for (const value of values) text = text.replace(new RegExp(escaped(value), "giu"), "ул. Примерная, 1");
    text = text.replace(STREET, "ул. Примерная, 1").replace(PHONE, (digits) => {
      const phone = normalizePhone(digits);
      return phone && !isStandIn(phone) ? `+7900000${String(serial(phone)).padStart(4, "0")}` : digits;
    });
    text = text.replace(DOCUMENT, (digits) => String(serial(digits)).padStart(digits.replace(/\D/g, "").length, "1"));
    return names.reduce((result, name) => result.replace(name, "Клиент"), text);
  };

  const rewrite = (value: unknown): unknown => {
    if (typeof value === "string") return clean(value);
    if (typeof value === "number") return Number.isInteger(value) ? Number(clean(String(value))) || value : value;
    if (Array.isArray(value)) return value.map(rewrite);
    return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, v]) => [key, rewrite(v)])) : value;
  };
  return <T>(value: T) => rewrite(value) as T;
}
