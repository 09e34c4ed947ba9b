import type { Guard } from "../bot/function-schema.ts";
import { HOUR_MS, MINUTE_MS } from "../durations.ts";
import type { Arguments, JournalEvent } from "../journal/events.ts";
import { type Call, eventsOf, type Journal, requestOf } from "../journal/journal.ts";
import { localTime } from "../language/clock.ts";
import { findPhone } from "../language/phone.ts";
import { words } from "../language/words.ts";
import { Refusal } from "./failures.ts";
import type { BotFunction } from "./function.ts";
import type { CallScope } from "./scope.ts";

const DAY_AND_A_BIT_MS = 26 * HOUR_MS;

/** The guard whose refusal makes the turn offer a "share my number" button. */
export const PHONE_NOT_VERIFIED = "guard_phone_verified";

const someCall = (journal: Journal, holds: (call: Call) => boolean) =>
  journal.turns.findLast((turn) => turn.calls.some(holds)) !== undefined;

const someMessage = (journal: Journal, holds: (message: JournalEvent<"client_message">) => boolean) =>
  journal.turns.findLast((turn) => eventsOf(turn, "client_message").some(holds)) !== undefined;

/** Whole words only, so that 1245 is not found in 12456. */
function contains(text: string, value: unknown): boolean {
  const wanted = ` ${words(String(value)).join(" ")} `;
  const ungrouped = text.replace(/(?<=\d)[ \u00A0](?=\d{3}(?!\d))/g, "");
  if ([text, ungrouped].some((spelling) => ` ${words(spelling).join(" ")} `.includes(wanted))) return true;
  return String(value).startsWith("+") && findPhone(text) === value;
}

function wasMentioned(journal: Journal, value: unknown): boolean {
  const inResult = (call: Call) =>
    call.result?.outcome === "done" &&
    contains(JSON.stringify(call.result.response), value) &&
    // A result that only echoes what the model sent proves nothing.
    !contains(JSON.stringify(call.arguments), value);
  const inMessage = ({ text, contact }: JournalEvent<"client_message">) =>
    contains(text, value) || contact?.phone === value;
  return someMessage(journal, inMessage) || someCall(journal, inResult);
}

function callsToday({ journal, bot, now }: CallScope, name: string): number {
  const dayOf = (at: number) => localTime(at, bot.document.timezone).date;
  const today = dayOf(now());
  const recentTurns = journal.turns.filter((turn) => (turn.events.at(-1)?.at ?? 0) > now() - DAY_AND_A_BIT_MS);
  const counts = ({ result, intent }: Call) => {
    const event = result ?? intent;
    return event?.name === name && result?.outcome !== "refused" && !result?.repeatOf && dayOf(event.at) === today;
  };
  return recentTurns.flatMap((turn) => turn.calls).filter(counts).length;
}

/** A refund takes its payment back. One with `uses`, such as for a price list's service, is spent by writes. */
function isPaidFor(journal: Journal, parameter: true | string, name: string, args: Arguments): boolean {
  const isForIt = (order: unknown) => parameter === true || String(order) === String(args[parameter]);
  const factsNamed = (wanted: string) => journal.facts.filter((fact) => fact.name === wanted).map(({ data }) => data);
  const refunded = [...factsNamed("voided"), ...factsNamed("refunded")].map(({ payment }) => payment);
  const payments = factsNamed("paid").filter(({ order, payment }) => isForIt(order) && !refunded.includes(payment));
  const spends = (call: Call) =>
    call.name === name &&
    call.result?.outcome !== "refused" &&
    (parameter === true || isForIt(call.arguments[parameter]));
  const uses = payments.reduce((sum, payment) => sum + Number(payment.uses ?? Number.POSITIVE_INFINITY), 0);
  return journal.writes.filter(spends).length < uses;
}

/** The refusal's code and next step, or undefined when the guard holds. */
function complaint(scope: CallScope, guard: Guard, name: string, args: Arguments): [string, string] | undefined {
  const { journal } = scope;
  const minutes = "withinMinutes" in guard ? guard.withinMinutes : undefined;
  const isRecent = (at: number) => minutes === undefined || scope.now() - at <= minutes * MINUTE_MS;

  if ("called" in guard) {
    const same = guard.same ?? [];
    const satisfies = (call: Call) =>
      call.name === guard.called &&
      call.result?.outcome === "done" &&
      isRecent(call.result.at) &&
      same.every((key) => String(requestOf(call)[key] ?? call.arguments[key]) === String(args[key]));
    if (someCall(journal, satisfies)) return undefined;
    const alike = same.length ? ` with the same ${same.join(", ")}` : "";
    return [
      "guard_called",
      `First call ${guard.called}${alike}, asking the client for what it needs. Then call ${name} again.`,
    ];
  }
  if ("phone" in guard) {
    if (journal.verifiedPhone) return undefined;
    if (guard.phone === "verified") {
      return [PHONE_NOT_VERIFIED, "Ask the client to share their number with the button below your message."];
    }
    if (someMessage(journal, ({ text, contact }) => Boolean(contact ?? findPhone(text)))) return undefined;
    return ["guard_phone", "Ask the client for their phone number first."];
  }
  if ("attachment" in guard) {
    const types = guard.attachment === "any" ? ["image", "file"] : [guard.attachment];
    const hasIt = ({ attachments, at }: JournalEvent<"client_message">) =>
      isRecent(at) && Boolean(attachments?.some(({ type }) => types.includes(type)));
    if (someMessage(journal, hasIt)) return undefined;
    return ["guard_attachment", `Ask the client to send the document (${types.join(" or ")}) first.`];
  }
  if ("mentioned" in guard) {
    const values = [args[guard.mentioned] ?? []].flat();
    if (values.every((value) => wasMentioned(journal, value))) return undefined;
    return ["guard_mentioned", `The client has not given this ${guard.mentioned}. Ask them for it; never guess.`];
  }
  if ("paid" in guard) {
    if (isPaidFor(journal, guard.paid, name, args)) return undefined;
    return ["guard_paid", "No payment has arrived for this. Ask the client to pay first; their word is not enough."];
  }
  if (callsToday(scope, name) < guard.perDay) return undefined;
  return ["guard_per_day", `The limit of ${guard.perDay} a day is reached. Tell the client to try tomorrow.`];
}

export function checkGuards(scope: CallScope, fn: BotFunction, args: Arguments): void {
  for (const guard of fn.guards) {
    const [code, next] = complaint(scope, guard, fn.name, args) ?? [];
    const data = "mentioned" in guard ? { missing_params: [guard.mentioned] } : undefined;
    if (code) throw new Refusal(code, `Not done. ${next}`, { data, detail: `Guard ${JSON.stringify(guard)}` });
  }
}
