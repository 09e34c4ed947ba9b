import { z } from "zod";
import { defineFunction } from "../../functions/define-function.ts";
import { Refusal } from "../../functions/failures.ts";
import { spoken } from "../../functions/formats.ts";
import type { BotFunction, CallContext } from "../../functions/function.ts";
import { STANDARD_FACTS } from "../standard/index.ts";
import { EXAMPLES } from "./examples.ts";
import { changeLead, findLead, saveEnquiry, writtenLead } from "./leads.ts";
import { findPlacement, markOf, place } from "./placement.ts";
import type { Crm, Enquiry } from "./port.ts";
import { leadWords } from "./words.ts";

const text = z.string().trim().min(1).max(4000);
const leadNumber = z.int().positive().optional().meta({ title: "Номер заявки", description: "Только если назван" });

/** The built-in list takes a write once under its key. An outside CRM has to be asked what happened. */
const policyFor = (crm?: Crm) => (crm ? { timeoutSeconds: 30, retries: 4 } : { local: true, idempotent: true });

/** The client is promised a call, and the built-in list, unlike a CRM, has nothing of its own to tell managers. */
function accepted(lead: number, { name, phone, request }: Enquiry, { emit }: CallContext, crm?: Crm) {
  if (!crm)
    emit({ type: "fact", name: STANDARD_FACTS.note, data: { text: `№${lead}, ${name}, ${phone}: ${request}` } });
  // The result is the same whether or not the CRM knew the phone, or anybody could ask who is a customer.
  return { lead };
}

const createLead = (crm?: Crm) =>
  defineFunction({
    ...policyFor(crm),
    name: "create_lead",
    description:
      "Оставляет заявку, чтобы менеджер связался с клиентом. Вызывай, когда клиент хочет купить или просит перезвонить.",
    examples: EXAMPLES.create,
    parameters: z.object({
      name: z.string().trim().min(1).max(100).describe("Имя"),
      phone: spoken.phone("Телефон"),
      request: text.describe("Что нужно"),
    }),
    question: ({ name, phone, request }, language) => `${leadWords.askCreate[language]}\n${name}, ${phone}\n${request}`,
    async handler(enquiry, context) {
      const lead = await saveEnquiry(context, enquiry, crm && (await place(crm, enquiry, context)));
      return accepted(lead, enquiry, context, crm);
    },
    async lookUp(enquiry, context) {
      const written = await writtenLead(context);
      if (written) return { done: true, result: accepted(written, enquiry, context, crm) };
      const placement = crm && (await findPlacement(crm, enquiry.phone, context));
      if (!placement) return { done: false };
      return { done: true, result: { lead: await saveEnquiry(context, enquiry, placement) } };
    },
    reply: ({ phone }, { lead }, language) => leadWords.created(lead, phone)[language],
  });

/** Typing somebody's phone may add a note to their lead, but must not move it. */
async function movableLead(context: CallContext, number?: number) {
  const lead = await findLead(context, number);
  const { role, phone } = context.caller;
  if (!lead.value.joined || role !== "client" || phone === lead.value.phone) return lead;
  throw new Refusal(
    "status_not_changed",
    "Only a manager can change this status. Offer to pass the wish on in a note.",
  );
}

function updateStatus(statuses: string[], crm?: Crm) {
  const save = async (context: CallContext, key: string, status: string) => ({
    lead: await changeLead(context, Number(key), () => ({ status })),
    status,
  });
  return defineFunction({
    ...policyFor(crm),
    idempotent: true,
    name: "update_status",
    description: "Меняет статус заявки. Вызывай, когда клиент подтвердил интерес или отказался.",
    examples: EXAMPLES.status,
    parameters: z.object({ status: z.enum(statuses).describe("Статус"), lead: leadNumber }),
    question: ({ status, lead }, language) => leadWords.askStatus(status, lead)[language],
    async handler({ status, lead }, context) {
      const { key, value } = await movableLead(context, lead);
      if (crm && value.crmId) await crm.setStage(value.crmId, status, context.signal);
      return save(context, key, status);
    },
    // A late resend could undo what a manager has done since, so the stage is read instead.
    async lookUp({ status, lead }, context) {
      const { key, value } = await movableLead(context, lead);
      const done =
        crm && value.crmId ? await crm.isAtStage(value.crmId, status, context.signal) : value.status === status;
      return done ? { done, result: await save(context, key, status) } : { done };
    },
    reply: (_request, { lead, status }, language) => leadWords.statusSet(lead, status)[language],
  });
}

function addNote(crm?: Crm) {
  const save = async (context: CallContext, key: string, note: string) => ({
    lead: await changeLead(context, Number(key), ({ notes }) => ({ notes: [...notes, note] })),
  });
  return defineFunction({
    ...policyFor(crm),
    name: "add_note",
    description: "Добавляет комментарий к заявке. Вызывай, когда клиент уточняет уже оставленную заявку.",
    examples: EXAMPLES.note,
    parameters: z.object({ note: text.describe("Комментарий"), lead: leadNumber }),
    question: ({ note, lead }, language) => `${leadWords.askNote(lead)[language]}\n${note}`,
    async handler({ note, lead }, context) {
      const { key, value } = await findLead(context, lead);
      if (crm && value.crmId) await crm.addNote(value.crmId, note, markOf(context), context.signal);
      return save(context, key, note);
    },
    async lookUp({ note, lead }, context) {
      const { key, value } = await findLead(context, lead);
      const done =
        (await writtenLead(context)) ||
        (crm && value.crmId && (await crm.hasNote(value.crmId, markOf(context), context.signal)));
      return done ? { done: true, result: await save(context, key, note) } : { done: false };
    },
    reply: (_request, { lead }, language) => leadWords.noteAdded(lead)[language],
  });
}

/** Every lead is kept in the built-in list. With a `crm`, each write goes there first. */
export const crmFunctions = (statuses: string[], crm?: Crm): BotFunction[] => [
  createLead(crm),
  updateStatus(statuses, crm),
  addNote(crm),
];
