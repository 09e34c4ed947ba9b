import { z } from "zod";
import { MINUTE_MS } from "../../durations.ts";
import { defineFunction } from "../../functions/define-function.ts";
import { Refusal } from "../../functions/failures.ts";
import type { BotFunction } from "../../functions/function.ts";
import { readReach } from "./reach.ts";
import { standardWords as words } from "./words.ts";

/** The facts that these functions leave in a journal. The runtime acts on them when they are stored. */
export const STANDARD_FACTS = {
  handOver: "hand_over",
  note: "managers_note",
  remindersPaused: "reminders_paused",
  dialogEnded: "dialog_ended",
};

// They only add to the journal, so running one again, or in a trial, harms nothing.
const JOURNAL_ONLY = { idempotent: true, local: true };

const callOperator = defineFunction({
  ...JOURNAL_ONLY,
  name: "call_operator",
  description: "Hands the dialog to a person. Call it when the client asks for a human or complains.",
  parameters: z.object({ reason: z.string().optional(), summary: z.string().optional() }),
  examples: [
    "позовите оператора",
    "хочу поговорить с живым человеком",
    "соедините с менеджером",
    "нужен администратор",
    "хочу пожаловаться",
    "операторды шақырыңыз",
    "адаммен сөйлескім келеді",
    "менеджермен байланыстырыңыз",
    "call an operator",
    "I want to talk to a human",
    "connect me to a manager",
  ],
  // A later turn can ask again only after the last hand-over has ended, so with its time it is no repeat of that one.
  prepare: (args, { now }) => ({ ...args, at: now.toISOString() }),
  question: (_request, language) => words.askOperator[language],
  async handler({ reason }, { records, emit, now }) {
    const reach = await readReach(records);
    emit({ type: "needs_human", reason: "handed_over", detail: reason });
    // With nobody to take over, a pause would only leave the client in silence.
    if (!reach?.somebody) return { staff_notified: false, note: "Left for staff to read later; nobody is on call." };
    emit({ type: "fact", name: STANDARD_FACTS.handOver, data: {} });
    emit({ type: "paused", by: "bot", until: now.getTime() + reach.waitMinutes * MINUTE_MS });
    return { staff_notified: true };
  },
  reply: (_request, result, language) => words[result.staff_notified ? "operatorCalled" : "leftForStaff"][language],
});

const notifyManagers = defineFunction({
  ...JOURNAL_ONLY,
  name: "notify_managers",
  description: "Sends managers a request, lead or feedback, with its details as text. You go on with the dialog.",
  parameters: z.object({ text: z.string().optional() }),
  examples: [
    "передайте менеджеру",
    "сообщите руководству",
    "перезвоните мне",
    "менеджерге жеткізіңіз",
    "маған қоңырау шалыңыз",
    "pass this on to the manager",
    "please call me back",
  ],
  // With no text, the note is the client's latest words, which differ each time.
  prepare: ({ text }, { now }) => ({ text, at: text ? undefined : now.toISOString() }),
  question: (_request, language) => words.askManagers[language],
  async handler({ text }, { records, emit }) {
    const reach = await readReach(records);
    if (reach?.groupLost) {
      const message = "The managers' chat cannot be reached, so nothing was sent. Say so, and offer an operator.";
      const detail = "The bot was removed from the managers' group";
      throw new Refusal("group_unreachable", message, { blame: "function", detail });
    }
    emit({ type: "fact", name: STANDARD_FACTS.note, data: {} });
    if (reach?.somebody) return { staff_notified: true };
    emit({ type: "needs_human", reason: "handed_over", detail: text });
    return { staff_notified: false, note: "Left for staff to read later." };
  },
  reply: (_request, result, language) => words[result.staff_notified ? "managersTold" : "leftForStaff"][language],
});

const pauseReminders = defineFunction({
  ...JOURNAL_ONLY,
  name: "pause_reminders",
  description: "Stops follow-up messages. Call it when the client will write later or asks not to be disturbed.",
  examples: [
    "напишу позже",
    "я подумаю",
    "пока не знаю",
    "не пишите мне пока",
    "не беспокойте меня",
    "кейін жазамын",
    "ойланып көремін",
    "мазаламаңыз",
    "I'll text you later",
    "I'll think about it",
    "stop messaging me",
  ],
  question: (_request, language) => words.askPause[language],
  handler(_request, { emit }) {
    emit({ type: "fact", name: STANDARD_FACTS.remindersPaused, data: {} });
    return { follow_ups: "paused" };
  },
  reply: (_request, _result, language) => words.remindersPaused[language],
});

const endDialog = defineFunction({
  ...JOURNAL_ONLY,
  name: "end_dialog",
  description: "Ends the dialog. Call it when the client says goodbye and needs nothing more.",
  examples: [
    "до свидания",
    "пока",
    "спасибо, это всё",
    "больше вопросов нет",
    "сау болыңыз",
    "рахмет, басқа сұрағым жоқ",
    "goodbye",
    "bye",
    "thanks, that's all",
  ],
  question: (_request, language) => words.askEnd[language],
  handler(_request, { emit }) {
    emit({ type: "fact", name: STANDARD_FACTS.dialogEnded, data: {} });
    return { dialog: "ended" };
  },
  reply: (_request, _result, language) => words.goodbye[language],
});

/** The platform's own functions. They need no settings, and any bot may list them. */
export const STANDARD_FUNCTIONS: BotFunction[] = [
  callOperator,
  notifyManagers,
  { ...pauseReminders, harmless: true },
  { ...endDialog, harmless: true },
].map((fn) => ({ ...fn, standard: true }));
