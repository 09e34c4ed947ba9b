import { defineFunction } from "../../functions/define-function.ts";
import type { BotFunction } from "../../functions/function.ts";
import type { Language } from "../../language/language.ts";
import { type BookingSettings, WEEKDAYS } from "./settings.ts";

type Weekday = (typeof WEEKDAYS)[number];

const MINUTES = { ru: "мин", kk: "мин", en: "min" };
const DAILY = { ru: "Ежедневно", kk: "Күн сайын", en: "Daily" };

/** 1 January 2024 was a Monday. */
const showWeekday = (day: Weekday, language: Language) =>
  new Date(2024, 0, 1 + WEEKDAYS.indexOf(day)).toLocaleDateString(language, { weekday: "short" });

function showDays(days: Weekday[], language: Language): string {
  if (WEEKDAYS.every((day) => days.includes(day))) return DAILY[language];
  return days.map((day) => showWeekday(day, language)).join(", ");
}

/** Prices and hours from the settings that bookings are made by, so that the two cannot drift apart. */
export function aboutFunctions({ services, hours, currency }: BookingSettings): BotFunction[] {
  const common = { effect: "read", local: true } as const;
  return [
    defineFunction({
      ...common,
      name: "list_services",
      description: "Показывает услуги и цены. Вызывай, когда клиент спрашивает об услугах или стоимости.",
      examples: [
        "Какие у вас услуги?",
        "Какие у вас цены?",
        "Сколько стоит …?",
        "Прайс",
        "Бағасы қанша?",
        "How much is …?",
        "What are your prices?",
      ],
      handler: () => ({ currency, services: services.map(({ name, minutes, price }) => ({ name, minutes, price })) }),
      reply: (_args, result, language) =>
        result.services
          .map(
            ({ name, minutes, price }) =>
              `• ${name}, ${minutes} ${MINUTES[language]}${price === undefined ? "" : ` — ${price} ${currency}`}`,
          )
          .join("\n"),
    }),
    defineFunction({
      ...common,
      name: "get_opening_hours",
      description: "Показывает часы работы. Вызывай, когда клиент спрашивает о графике.",
      examples: [
        "Какой у вас график работы?",
        "Режим работы",
        "До скольки вы работаете?",
        "Жұмыс уақыты қандай?",
        "Жұмыс кестесі",
        "What are your opening hours?",
        "When are you open?",
      ],
      handler: () => ({ hours }),
      reply: (_args, _result, language) =>
        hours.map(({ days, from, to }) => `${showDays(days, language)}: ${from}–${to}`).join("\n"),
    }),
  ];
}
