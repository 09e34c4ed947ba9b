import { MINUTE_MS } from "../../durations.ts";
import { mayHaveActed, TemporaryFailure } from "../../functions/failures.ts";
import type { CallContext } from "../../functions/function.ts";
import type { Placement } from "./leads.ts";
import type { Crm, Enquiry } from "./port.ts";

const PHONES = "_lead_phones";
// Longer than a slow CRM takes to create a lead and show it in its search.
const CREATION_MS = 3 * MINUTE_MS;
const WAIT_MS = 1000;

/** Our own map from a phone to its latest lead. Without `crmId`, that lead is being created under `mark`. */
interface PhoneEntry {
  mark: string;
  since: number;
  crmId?: number;
}

export const markOf = ({ idempotencyKey }: CallContext) => `#sd${idempotencyKey.replaceAll("-", "").slice(0, 12)}`;

const busy = () =>
  new TemporaryFailure("Another lead for this phone is being created", { refused: true, retryAfterMs: WAIT_MS });

/** A search changes nothing, so its failure leaves no doubt, and the call may be tried again. */
function nothingWasSent(error: unknown): never {
  if (!(error instanceof TemporaryFailure)) throw error;
  throw new TemporaryFailure(error.message, { refused: true, retryAfterMs: error.retryAfterMs });
}

function enter(context: CallContext, phone: string, crmId: number | undefined, ifVersion?: number) {
  const value: PhoneEntry = { mark: markOf(context), since: context.now.getTime(), crmId };
  return context.records.apply([{ collection: PHONES, key: phone, owner: context.caller.user, value, ifVersion }]);
}

/** Puts a request into the CRM: as a note on the phone's open lead if it has one, or else as a new lead. */
export async function place(crm: Crm, enquiry: Enquiry, context: CallContext): Promise<Placement> {
  const { records, signal, now } = context;
  const { name, phone, request } = enquiry;
  const entry = await records.get<PhoneEntry>(PHONES, phone);

  const open = await crm.findOpen(phone, entry?.value.crmId, signal).catch(nothingWasSent);
  if (open) {
    await crm.addNote(open, `Новое обращение из чата. ${name}, ${phone}: ${request}`, markOf(context), signal);
    return { crmId: open, joined: true };
  }

  if (entry && !entry.value.crmId && now.getTime() - entry.value.since < CREATION_MS) throw busy();
  if (!(await enter(context, phone, undefined, entry?.version ?? 0))) throw busy();
  const crmId = await crm.create(enquiry, markOf(context), signal).catch(async (error) => {
    if (!mayHaveActed(error)) await records.apply([{ collection: PHONES, key: phone }]);
    throw error;
  });
  await enter(context, phone, crmId);
  return { crmId, joined: false };
}

/** Where a request whose answer was lost went, if it went anywhere. */
export async function findPlacement(crm: Crm, phone: string, context: CallContext): Promise<Placement | undefined> {
  const { records, signal } = context;
  const mark = markOf(context);
  const known = (await records.get<PhoneEntry>(PHONES, phone))?.value;

  const created = (known?.mark === mark && known.crmId) || (await crm.findCreated(phone, mark, signal));
  if (created) {
    await enter(context, phone, created);
    return { crmId: created, joined: false };
  }
  const open = await crm.findOpen(phone, known?.crmId, signal);
  return open && (await crm.hasNote(open, mark, signal)) ? { crmId: open, joined: true } : undefined;
}
