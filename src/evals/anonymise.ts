import { normalizePhone } from "../language/phone.ts";
import { isObject } from "../net/json.ts";

const EMAIL = /[\p{L}\d._%+-]{1,64}@[\p{L}\d-]+(\.[\p{L}\d-]+)+/gu;
const LINK = /(https?:\/\/|(?<![\w.@-])([a-z\d-]+\.){1,4}[a-z]{2,}\/)[^\s"»)]+/gi;
const HANDLE = /(?<![\p{L}\d])@\w{4,}/gu;
const USER = /\b(max|telegram):-?\d+/g;
// The first takes exactly eleven digits, so that a number next to the phone does not hide it.
const PHONES = [/(?<!\d)\+?[78]([\s().\p{Pd}]{0,3}\d){10}(?!\d)/gu, /(?<![\d+-])\+?\d[\d ()-]{8,20}\d/g];
// Cards, accounts, ИИН, ИНН, СНИЛС and passports.
const DOCUMENT =
  /(?<![\d+-])(\d{10,20}|\d{4}([\s-]{1,2}\d{4}){3}|\d{3}-\d{3}-\d{3}[ -]\d\d|\d\d ?\d\d[\s№]{1,3}\d{6})(?!\d)/g;
const STREET_KIND = /ул[. ]|улиц[аеуы]|пр\.|пр-к?т\.?|проспекте?|пер\.|переул(ок|ке)|мкр\.?|бульваре?|шоссе/.source;
const HOUSE = /,? ?(д\.|дом)? ?\d+[\p{L}\d/-]*(,? ?((кв|корп)\.?|квартира) ?\d+|,? \d+ пәтер)*/u.source;
// «Лесная улица, 5» and «Абай көшесі 10», then «ул. Лесная, 5».
const STREET = new RegExp(
  `(?<!\\p{L})(\\p{L}+((ая|[оиы]й|ом|ую) (${STREET_KIND})| көшесі| даңғылы)|(${STREET_KIND}) ?[\\p{L}\\d. -]{2,30}?)${HOUSE}`,
  "giu",
);
const BIRTHDAY = /(?<=(рождения|родил(ся|ась)|born)[\s:]{1,3})\d{1,2}[./]\d{1,2}[./]\d{2,4}/gi;
const INTRODUCTION =
  /(?:[Мм]еня зовут|[Нн]а имя|[Мм]о[её] имя|ФИО|[Пп]олучатель|[Аа]тым|[Ее]сімім|[Mm]y name is)[\s:\p{Pd}]{1,3}(\p{L}+(?:[ -]\p{Lu}\p{Ll}+){0,3}(?: \p{Ll}+(?:[ое]ва?|ина)(?!\p{L}))?)/gu;
// A patronymic gives away a name that nobody introduced.
const FULL_NAME =
  /((?:\p{Lu}\p{Ll}+ ){1,2}\p{Lu}\p{Ll}+(?:[ое]вич|[ое]вна|ична|ұлы|қызы)(?: \p{Lu}\p{Ll}+)?)(?!\p{L})/gu;
const PERSON = "client|customer|contact|recipient|user|patient|guest|buyer";
const PERSON_KEY = new RegExp(
  `^(fio|фио|имя|фамилия|surname|${PERSON}|(first|last|middle|full|${PERSON})_?name)$`,
  "i",
);
const CONTACT_KEY = /phone|e-?mail|address/i;
const SOME_ADDRESS = "ул. Примерная, 1";
/** What stands in for the values under a key. */
const PRIVATE_KEYS: [RegExp, string][] = [
  [/(?<!mail_?)address|адрес/i, SOME_ADDRESS],
  [/birth|рождени/i, "1990-01-01"],
  [/passport|паспорт|^(iin|inn|snils)$|^(user|chat|telegram|max)_?id$/i, "1111"],
];
const SHORTEST_NAME = 2;

interface Found {
  names: string[];
  standIns: Map<string, string>;
}

/** Names and other personal values that a payload's keys give away. `holder` is the key that it stands under. */
function collect(value: unknown, found: Found, holder = ""): void {
  if (Array.isArray(value)) for (const item of value) collect(item, found, holder);
  if (typeof value === "string") {
    for (const [, name = ""] of [...value.matchAll(INTRODUCTION), ...value.matchAll(FULL_NAME)]) found.names.push(name);
  }
  if (!isObject(value)) return;
  // A bare `name` is as often a product's, unless it stands beside a way to reach its bearer.
  const isPerson = PERSON_KEY.test(holder) || Object.keys(value).some((key) => CONTACT_KEY.test(key));
  for (const [key, child] of Object.entries(value)) {
    if (typeof child === "string" && (PERSON_KEY.test(key) || (key === "name" && isPerson))) found.names.push(child);
    const standIn = PRIVATE_KEYS.find(([pattern]) => pattern.test(key))?.[1];
    if (standIn)
      for (const leaf of leavesOf(child).filter(({ length }) => length > 3)) found.standIns.set(leaf, standIn);
    collect(child, found, key);
  }
}

function leavesOf(value: unknown): string[] {
  return typeof value === "object" && value ? Object.values(value).flatMap(leavesOf) : [String(value ?? "")];
}

const escaped = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** A name in any of its Russian and Kazakh cases: Анна, Анны, Анной, Аннаға. */
function namePattern(name: string): RegExp {
  const stem = name.length > 3 ? name.replace(/[аяйьеиуюы]$/iu, "") : name;
  const ending = "(ой|ей|ом|ем|ым|[аяйьеиуюы])?([гғкқ][ае]|[ндт][ыі]ң)?";
  return new RegExp(`(?<!\\p{L})${escaped(stem).replace(/[её]/g, "[её]")}${ending}(?!\\p{L})`, "giu");
}

/**
 * Gives a function that replaces the personal details found in `evidence`. One detail gets one stand-in wherever it
 * appears, so the dialog still makes sense.
 */
export function anonymiser(evidence: unknown, knownNames: string[]): <T>(value: T) => T {
  const found: Found = { names: [...knownNames], standIns: new Map() };
  collect(evidence, found);
  const nameWords = found.names.flatMap((name) => name.match(/\p{L}+/gu) ?? []);
  const names = [...new Set(nameWords)].filter((word) => word.length >= SHORTEST_NAME).map(namePattern);
  const values = [...found.standIns].sort(([a], [b]) => b.length - a.length);

  const seen: string[] = [];
  const serial = (detail: string) => seen.indexOf(detail) + 1 || seen.push(detail);
  const hidePhone = (written: string) => {
    const phone = normalizePhone(written);
    return phone && !phone.startsWith("+7900000") ? `+7900000${String(serial(phone)).padStart(4, "0")}` : written;
  };

  const hideContacts = (original: string): string => {
    const text = original
      .replace(LINK, (link) => `https://example.com/${serial(link)}`)
      .replace(USER, "test:client")
      .replace(EMAIL, (email) => `client${serial(email.toLowerCase())}@example.com`)
      .replace(HANDLE, "@client");
    return PHONES.reduce((result, pattern) => result.replace(pattern, hidePhone), text);
  };

  const clean = (original: string): string => {
    let text = hideContacts(original);
    for (const [value, standIn] of values) text = text.replace(new RegExp(escaped(value), "giu"), standIn);
    text = text.replace(STREET, SOME_ADDRESS).replace(BIRTHDAY, "01.01.1990");
    text = text.replace(DOCUMENT, (digits) => String(serial(digits)).padStart(digits.replace(/\D/g, "").length, "1"));
    return names.reduce((result, name) => result.replace(name, "Клиент"), text);
  };

  const rewrite = (value: unknown): unknown => {
    if (typeof value === "string") return clean(value);
    if (typeof value === "number") return Number.isInteger(value) ? Number(clean(String(value))) || value : value;
    if (Array.isArray(value)) return value.map(rewrite);
    return isObject(value)
      ? Object.fromEntries(Object.entries(value).map(([key, v]) => [hideContacts(key), rewrite(v)]))
      : value;
  };
  return <T>(value: T) => rewrite(value) as T;
}
