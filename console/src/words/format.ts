import { language, lookUp, t } from "./language.ts";

const LOCALE = t("ru-RU", "en-GB");
const plurals = new Intl.PluralRules(language);

export const number = (value: number) =>
  value.toLocaleString(LOCALE, Math.abs(value) < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 2 });

/** `count(5, ["вызов", "вызова", "вызовов"], "call")` */
export function count(value: number, [one, few, many]: [string, string, string], english: string): string {
  const form = plurals.select(value);
  return `${number(value)} ${t(lookUp({ one, many }, form) ?? few, form === "one" ? english : `${english}s`)}`;
}

export const tokens = (value: number) => count(value, ["токен", "токена", "токенов"], "token");

export const duration = (ms: number) =>
  ms < 1000 ? `${Math.round(ms)} ${t("мс", "ms")}` : `${number(Math.round(ms / 100) / 10)} ${t("с", "s")}`;

export const shortDay = (isoDate: string) =>
  new Date(isoDate).toLocaleDateString(LOCALE, { day: "numeric", month: "short", timeZone: "UTC" });

/** Times as they are in the bot's own zone, which its reports and bookings use too. */
export function clockIn(timeZone: string) {
  const format = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(LOCALE, { timeZone, ...options }).format;
  const time = format({ timeStyle: "short" });
  const day = format({ dateStyle: "long" });
  const date = format({ day: "numeric", month: "short" });
  return {
    time,
    day,
    moment: (at: number) => `${date(at)}, ${time(at)}`,
    brief: (at: number) => (day(at) === day(Date.now()) ? time(at) : date(at)),
  };
}

export const MESSENGERS = { max: "MAX", telegram: "Telegram" };

/** "max:501" as "MAX 501". */
export const userName = (user: string) =>
  user.replace(/^(\w+):/, (_, channel: string) => `${lookUp(MESSENGERS, channel) ?? channel} `);

const ROLES = {
  client: t("Клиент", "Client"),
  admin: t("Администратор", "Administrator"),
  operator: t("Оператор", "Operator"),
};
export const KNOWN_ROLES = Object.keys(ROLES);
export const roleName = (role: string) => lookUp(ROLES, role) ?? role;

export const NO_AI = t("Без ИИ: по ключевым словам", "No AI: by keywords");
export const modelName = (provider: string, model = "") => (provider === "rules" ? NO_AI : model || provider);
