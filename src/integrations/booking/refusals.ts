import { Refusal } from "../../functions/failures.ts";
import type { Language } from "../../language/language.ts";
import { lines } from "./wording.ts";

/** By the line that the client is told: the error's code, and the model's next step. */
const REFUSALS = {
  taken: ["slot_taken", "That time is not free. Offer the client the choices, or another day."],
  dayFull: ["no_slots", "Nothing is free on that day. Offer the client the choices, or another day."],
  whatTime: ["time_needed", "No exact time is named. Ask the client which of the choices suits them."],
  tooFar: ["too_far_ahead", "That date is not open for booking yet. Ask the client for an earlier one."],
  tooMany: ["too_many_bookings", "The client has as many bookings as are allowed. Offer to cancel one."],
  already: ["already_booked", "The client has a booking then. If this one is for somebody else, give that name."],
  noTable: ["party_too_large", "No table seats that many. Offer to call a member of staff."],
  notOffered: ["service_not_offered", "That person does not offer this service. Offer the client the choices."],
  none: ["no_bookings", "The client has no upcoming bookings. Tell them so."],
  unsettled: ["booking_unsettled", "A change to this booking is still being checked. Ask the client to wait."],
} satisfies Partial<Record<keyof typeof lines, [string, string]>>;

/** `parameter` is the one to ask for again. */
export function refuse(
  why: keyof typeof REFUSALS,
  language: Language,
  parameter?: string,
  choices?: string[],
): Refusal {
  const [code, message] = REFUSALS[why];
  const data = { client_message: lines[why][language], invalid_params: parameter && [parameter], choices };
  return new Refusal(code, message, { data });
}

/** The one thing that was named, or a refusal that lists the choices. */
export function chooseOne<T>(parameter: string, said: unknown, found: T[], all: T[], show: (item: T) => unknown): T {
  const [first, second] = found;
  if (first !== undefined && second === undefined) return first;
  const choices = (first === undefined ? all : found).map(show);
  const message = `${parameter}: ask the client which of the choices they mean.`;
  if (said === undefined)
    throw new Refusal("choice_needed", message, { data: { missing_params: [parameter], choices } });
  const code = first === undefined ? "choice_not_found" : "choice_ambiguous";
  throw new Refusal(code, message, { data: { invalid_params: [parameter], choices } });
}
