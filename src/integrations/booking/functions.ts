import { defineFunction } from "../../functions/define-function.ts";
import type { BotFunction } from "../../functions/function.ts";
import type { Language } from "../../language/language.ts";
import type { Desk } from "./availability.ts";
import { cancel, lookUpPlacing, place, visitOf } from "./changes.ts";
import { checkAvailability, wordAvailability } from "./check-availability.ts";
import { EXAMPLES } from "./examples.ts";
import { checkMayBook, pickBooking, upcoming } from "./own-bookings.ts";
import { bookingParameters } from "./parameters.ts";
import type { Visit } from "./port.ts";
import { planVisit } from "./understand.ts";
import { lines, showClient, showVisit } from "./wording.ts";

/** Models write "" for a value that they do not have. */
const given = <Args extends object>(args: Args) =>
  Object.fromEntries(Object.entries(args).filter(([name, value]) => value !== "" || name === "when")) as Args;

export function bookingFunctions(desk: Desk): BotFunction[] {
  const { outside } = desk.schedule;
  const parameters = bookingParameters(desk);
  const common = { local: !outside, timeoutSeconds: outside ? 30 : 10 };
  const placing = { ...common, confirm: true, idempotent: outside?.idempotent ?? true };
  const show = (visit: Visit, language: Language) => showVisit(visit, language, desk.settings.currency);
  const receipt = (line: keyof typeof lines) => (_request: unknown, visit: Visit, language: Language) =>
    `${lines[line][language]}: ${show(visit, language)}.`;

  return [
    defineFunction({
      ...common,
      name: "check_availability",
      description: "Показывает свободное время. Вызывай, когда клиент спрашивает, что свободно.",
      effect: "read",
      examples: EXAMPLES.check,
      parameters: parameters.check,
      handler: (said, context) => checkAvailability(desk, given(said), context),
      reply: (_said, availability, language) => wordAvailability(availability, language),
    }),
    defineFunction({
      ...placing,
      name: "make_booking",
      description:
        "Записывает клиента. Вызывай сразу, когда он просит записать: функция сама проверит, свободно ли время.",
      examples: EXAMPLES.make,
      parameters: parameters.make,
      async prepare(args, context): Promise<Visit> {
        const { name = context.caller.name, phone = context.caller.phone, comment, ...said } = given(args);
        const visit = { ...(await planVisit(desk, said, context)), name, phone, comment };
        await checkMayBook(desk, visit, context);
        return visit;
      },
      question: (visit, language) =>
        [lines.askBook[language], show(visit, language), showClient(visit)].join("\n").trim(),
      handler: (visit, context) => place(desk, visit, context),
      lookUp: (_visit, context) => lookUpPlacing(desk, context),
      reply: receipt("booked"),
    }),
    defineFunction({
      ...placing,
      name: "move_booking",
      description: "Переносит запись клиента. Вызывай, когда он просит перенести её на другое время.",
      examples: EXAMPLES.move,
      parameters: parameters.move,
      async prepare(args, context) {
        const { booking, ...said } = given(args);
        const old = await pickBooking(desk, booking, context);
        return { ...visitOf(old), ...(await planVisit(desk, said, context, old)), id: old.id, was: visitOf(old) };
      },
      question: ({ was, ...visit }, language) =>
        [
          lines.askMove[language],
          `${lines.was[language]}: ${show(was, language)}`,
          `${lines.willBe[language]}: ${show(visit, language)}`,
        ].join("\n"),
      handler: ({ was: _, ...visit }, context) => place(desk, visit, context),
      lookUp: (_visit, context) => lookUpPlacing(desk, context),
      reply: receipt("moved"),
    }),
    defineFunction({
      ...common,
      name: "cancel_booking",
      description: "Отменяет запись клиента. Вызывай, когда он просит отменить её.",
      confirm: true,
      idempotent: true,
      examples: EXAMPLES.cancel,
      parameters: parameters.cancel,
      async prepare(args, context) {
        const booking = await pickBooking(desk, given(args).booking, context);
        return { ...visitOf(booking), id: booking.id };
      },
      question: (visit, language) => `${lines.askCancel[language]}\n${show(visit, language)}`,
      async handler({ id, ...visit }, context) {
        await cancel(desk, id, context);
        return visit;
      },
      reply: receipt("cancelled"),
    }),
    defineFunction({
      ...common,
      name: "my_bookings",
      description: "Показывает предстоящие записи клиента. Вызывай, когда он спрашивает о своих записях.",
      effect: "read",
      examples: EXAMPLES.mine,
      handler: async (_args, context) => ({ bookings: (await upcoming(desk, context)).map(visitOf) }),
      reply: (_args, { bookings }, language) =>
        bookings.length === 0
          ? lines.none[language]
          : [lines.yours[language], ...bookings.map((visit) => `• ${show(visit, language)}`)].join("\n"),
    }),
  ];
}
