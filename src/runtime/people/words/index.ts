import type { Journal } from "../../../journal/journal.ts";
import type { Language } from "../../../language/language.ts";
import type { Bot } from "../../bots/bot.ts";
import { en } from "./en.ts";
import { ru } from "./ru.ts";

export const staffWords = ({ document }: Bot) => (document.language === "en" ? en : ru);

const CLIENT_WORDS = {
  nobodyAnswered: {
    ru: "К сожалению, сотрудники пока не ответили. Ваш вопрос остаётся у них, и ответ придёт сюда. А пока могу помочь я.",
    kk: "Өкінішке қарай, қызметкерлер әлі жауап бермеді. Сұрағыңыз оларда қалады, жауап осында келеді. Әзірге мен көмектесе аламын.",
    en: "I'm sorry, our staff have not answered yet. They still have your question, and the answer will come here. Meanwhile, I can help.",
  },
  reminder: { ru: "Напоминаем о записи:", kk: "Жазылуыңызды еске саламыз:", en: "A reminder of your booking:" },
  followUp: {
    ru: "Остались ли у вас вопросы? Если нужна помощь, просто напишите.",
    kk: "Сұрақтарыңыз қалды ма? Көмек керек болса, жазыңыз.",
    en: "Do you have any more questions? If you need help, just write.",
  },
} satisfies Record<string, Record<Language, string>>;

export const toClient = (bot: Bot, journal: Journal, phrase: keyof typeof CLIENT_WORDS) =>
  CLIENT_WORDS[phrase][journal.language ?? bot.document.language];
