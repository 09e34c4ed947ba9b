import { z } from "zod";
import { foldLetters } from "../../language/names-letters.ts";
import { minutesOf } from "../../language/when/calendar.ts";
import { googleFields, spreadsheetFields } from "../google/settings.ts";

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;

const name = (title: string) => z.string().trim().min(1).meta({ title });
const list = <Item extends z.ZodType>(item: Item, title: string, description?: string) =>
  z.array(item).default([]).meta({ title, description });
const whole = (least: number, most: number, usual: number, title: string, description?: string) =>
  z.int().min(least).max(most).default(usual).meta({ title, description });
const time = (title: string) =>
  z
    .string()
    .regex(/^(([01]?\d|2[0-3]):[0-5]\d|24:00)$/, "must be a time from 00:00 to 24:00")
    .meta({ title });

const aliases = list(name("Название"), "Как ещё называют", "Например, по-казахски или по-английски.");
const daysOff = list(z.iso.date("must be a date like 2027-03-08"), "Нерабочие даты", "В виде 2027-03-08.");
const calendarId = z
  .string()
  .trim()
  .min(1)
  .refine(
    (id) => id !== "primary",
    "is the service account's own calendar; give your calendar's id, like name@gmail.com",
  );

const shift = z
  .strictObject({
    days: z
      .array(z.enum(WEEKDAYS))
      .min(1)
      .default([...WEEKDAYS])
      .meta({ title: "Дни недели" }),
    from: time("С"),
    to: time("До"),
  })
  .refine(
    ({ from, to }) => minutesOf(from) < minutesOf(to),
    "must end after it starts; write hours past midnight as a second entry that starts at 00:00",
  );

const person = z.strictObject({
  name: name("Имя"),
  aliases,
  services: list(name("Услуга"), "Какие услуги оказывает", "Если список пуст, то все."),
  hours: list(shift, "Свои часы работы", "Если список пуст, то общие."),
  daysOff,
  calendarId: calendarId.optional().meta({ title: "Свой календарь Google", description: "Если не указан, то общий." }),
});

const service = z.strictObject({
  name: name("Название"),
  aliases,
  minutes: whole(5, 1440, 60, "Длительность, минут"),
  price: z.number().min(0).optional().meta({ title: "Цена" }),
});

const builtIn = z.strictObject({ type: z.literal("builtin") }).meta({ title: "Встроенное расписание" });

const sheets = z
  .strictObject({
    type: z.literal("sheets"),
    ...spreadsheetFields,
    tabs: list(name("Лист"), "Листы с расписанием", "Если список пуст, то все, кроме скрытых, шаблонов и копий."),
    journal: z.boolean().default(false).meta({
      title: "Это журнал: одна строка — одна запись",
      description: "Свободное время тогда считается по часам работы, а бот добавляет строки.",
    }),
    fillMeansBusy: z.boolean().default(true).meta({
      title: "Пустая закрашенная ячейка занята",
      description: "Выключите, если цвет в таблице только для красоты.",
    }),
  })
  .meta({ title: "Google Таблица" });

const calendar = z
  .strictObject({
    type: z.literal("calendar"),
    calendarId: calendarId.meta({
      title: "Идентификатор календаря",
      description: "Настройки календаря → Интеграция календаря.",
    }),
    ...googleFields("https://www.googleapis.com/calendar/v3"),
    allDayEventsClose: z.boolean().default(true).meta({
      title: "Событие на весь день закрывает день",
      description: "Так работает «Отпуск». Если выключить, день закроют только события со статусом «Занят».",
    }),
  })
  .meta({ title: "Google Календарь" });

export const bookingSettings = z
  .strictObject({
    store: z
      .discriminatedUnion("type", [builtIn, sheets, calendar])
      .prefault({ type: "builtin" })
      .meta({ title: "Где вести расписание", description: "Встроенному расписанию аккаунт не нужен." }),
    services: list(service, "Услуги"),
    staff: list(person, "Сотрудники", "Или кабинеты, боксы, корты: всё, что занимает один клиент."),
    tables: list(
      z.strictObject({ name: name("Название"), seats: whole(1, 500, 4, "Мест") }),
      "Столики",
      "Вместо сотрудников. Бот выбирает самый маленький из подходящих.",
    ),
    hours: z
      .array(shift)
      .min(1)
      .prefault([{ from: "09:00", to: "18:00" }])
      .meta({ title: "Часы работы", description: "Для перерыва задайте два промежутка." }),
    daysOff,
    visitMinutes: whole(5, 1440, 60, "Длительность визита, минут", "Когда услуги не заданы."),
    stepMinutes: whole(5, 240, 30, "Шаг записи, минут"),
    noticeMinutes: whole(0, 10_080, 0, "Записывать не позже чем за, минут"),
    aheadDays: whole(1, 366, 90, "На сколько дней вперёд открыта запись"),
    maxPerClient: whole(1, 100, 5, "Будущих записей у одного клиента, не больше"),
    currency: z.string().default("₽").meta({ title: "Валюта" }),
  })
  .superRefine((settings, context) => {
    const complain = (path: PropertyKey[], message: string) => context.addIssue({ code: "custom", path, message });
    const { staff, tables, services } = settings;
    if (staff.length > 0 && tables.length > 0) complain(["tables"], "cannot be used together with staff; keep one");
    for (const key of ["staff", "tables", "services"] as const) {
      const names = settings[key].map((item) => foldLetters(item.name));
      const twice = names.findIndex((each, index) => names.indexOf(each) < index);
      if (twice >= 0) complain([key, twice, "name"], "is used twice; add a surname or a number");
    }
    for (const [index, member] of staff.entries()) {
      const unknown = member.services.find((wanted) => !services.some((known) => known.name === wanted));
      if (unknown) complain(["staff", index, "services"], `"${unknown}" is not among the services; spell it as there`);
    }
  });

export type BookingSettings = z.output<typeof bookingSettings>;
export type SheetSettings = z.output<typeof sheets>;
export type CalendarSettings = z.output<typeof calendar>;

/** Every way in which a person or a service is called. */
export const namesOf = ({ name, aliases }: { name: string; aliases: string[] }) => [name, ...aliases];

/** Whether the settings have a person or a table of exactly this name. */
export const isListed = ({ staff, tables }: BookingSettings, name?: string) =>
  [...staff, ...tables].some((known) => known.name === name);
