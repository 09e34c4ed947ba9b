import type { Language } from "../../language/language.ts";
import type { Placement, Visit } from "./port.ts";

export const lines = {
  askBook: { ru: "Записать вас?", kk: "Сізді жазайын ба?", en: "Shall I book this?" },
  askMove: { ru: "Перенести запись?", kk: "Жазылуды ауыстырайын ба?", en: "Move this booking?" },
  askCancel: { ru: "Отменить запись?", kk: "Жазылудан бас тартасыз ба?", en: "Cancel this booking?" },
  was: { ru: "Было", kk: "Бұрын", en: "From" },
  willBe: { ru: "Станет", kk: "Енді", en: "To" },
  booked: { ru: "Вы записаны", kk: "Сіз жазылдыңыз", en: "You are booked" },
  moved: { ru: "Запись перенесена", kk: "Жазылу ауыстырылды", en: "Your booking is moved" },
  cancelled: { ru: "Запись отменена", kk: "Жазылу жойылды", en: "Your booking is cancelled" },
  yours: { ru: "Ваши записи:", kk: "Сіздің жазылуларыңыз:", en: "Your bookings:" },
  none: { ru: "У вас нет предстоящих записей.", kk: "Сізде алдағы жазылу жоқ.", en: "You have no upcoming bookings." },
  guests: { ru: "гостей", kk: "қонақ саны", en: "guests" },
  free: { ru: "Можно начать", kk: "Бос уақыт", en: "Free start times" },
  isFree: { ru: "Это время свободно", kk: "Бұл уақыт бос", en: "That time is free" },
  taken: { ru: "Это время недоступно.", kk: "Бұл уақыт бос емес.", en: "That time is not available." },
  dayFull: {
    ru: "В этот день свободного времени нет.",
    kk: "Бұл күні бос уақыт жоқ.",
    en: "Nothing is free on that day.",
  },
  whatTime: { ru: "На какое время?", kk: "Сағат нешеге?", en: "At what time?" },
  tooFar: {
    ru: "На эту дату запись ещё не открыта.",
    kk: "Бұл күнге жазылу әлі ашылмаған.",
    en: "That date is not open for booking yet.",
  },
  tooMany: {
    ru: "У вас уже много записей. Чтобы добавить новую, отмените одну из них.",
    kk: "Сізде жазылу көп. Жаңасын қосу үшін біреуінен бас тартыңыз.",
    en: "You have too many bookings. Cancel one to add another.",
  },
  already: {
    ru: "На это время у вас уже есть запись.",
    kk: "Бұл уақытқа жазылуыңыз бар.",
    en: "You already have a booking then.",
  },
  noTable: { ru: "Столика на столько гостей нет.", kk: "Мұнша қонаққа үстел жоқ.", en: "No table seats that many." },
  notOffered: {
    ru: "На эту услугу записывают другие.",
    kk: "Бұл қызметті басқалар көрсетеді.",
    en: "Others offer that service.",
  },
  unsettled: {
    ru: "Эта запись ещё проверяется.",
    kk: "Бұл жазылу әлі тексерілуде.",
    en: "That booking is still being checked.",
  },
} satisfies Record<string, Record<Language, string>>;

const dayFormats = new Map<Language, Intl.DateTimeFormat>();

/** «четверг, 14 января». `resolveWhen` reads it back, so it can be offered as a choice. */
export function showDay(date: string, language: Language): string {
  const format =
    dayFormats.get(language) ??
    new Intl.DateTimeFormat(language, { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" });
  dayFormats.set(language, format);
  return format.format(new Date(date));
}

// On one line, so that a client's text cannot pose as another line of a confirmation.
const listed = (parts: unknown[]) => parts.filter(Boolean).join(", ").replace(/\s+/g, " ");

export const showMoment = ({ date, time }: Placement, language: Language) => `${showDay(date, language)}, ${time}`;

/** What and with whom. */
export const showSubject = (visit: Visit, language: Language) =>
  listed([visit.service, visit.with, visit.guests && `${lines.guests[language]}: ${visit.guests}`]);

export function showVisit(visit: Visit, language: Language, currency: string): string {
  const price = visit.price === undefined ? "" : `${visit.price} ${currency}`;
  return listed([showMoment(visit, language), showSubject(visit, language), price]);
}

export const showClient = ({ name, phone, comment }: Visit) => listed([name, phone, comment]);

/** A booking as the owner sees it in a cell or an event. */
export const entryText = ({ name, phone, service, guests, comment }: Visit) =>
  listed([name ?? "Клиент", phone, service, guests && `${lines.guests.ru}: ${guests}`, comment]);
