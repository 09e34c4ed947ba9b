import { Refusal } from "../../functions/failures.ts";
import type { CallContext } from "../../functions/function.ts";
import type { RecordChange, StoredRecord } from "../../functions/services.ts";
import type { Enquiry } from "./port.ts";

const LEADS = "leads";
/** The number of the lead that each write went to, by the write's key. */
const WRITES = "_lead_writes";
const COUNTER = { collection: "_counters", key: LEADS };
const NEW = "Новая";

/** Where a request went in an outside CRM. */
export interface Placement {
  crmId: number;
  /** It joined a lead that was there already, and that may be somebody else's. */
  joined: boolean;
}

export interface Lead extends Enquiry, Partial<Placement> {
  status: string;
  notes: string[];
  createdAt: string;
}

const ownLeads = async ({ records, caller }: CallContext) =>
  (await records.list<Lead>(LEADS, { owner: caller.user })).sort((a, b) => Number(b.key) - Number(a.key));

/** The caller's newest lead, or one by its number. Only staff reach other people's. */
export async function findLead(context: CallContext, number?: number): Promise<StoredRecord<Lead>> {
  const { records, caller } = context;
  const lead = number === undefined ? (await ownLeads(context))[0] : await records.get<Lead>(LEADS, String(number));
  if (lead && (lead.owner === caller.user || caller.role !== "client")) return lead;
  throw new Refusal("lead_not_found", "This client has no such lead. Check the number, or create a lead first.");
}

/** The number of the lead that this write has already gone to. */
export async function writtenLead({ records, idempotencyKey }: CallContext): Promise<number | undefined> {
  return (await records.get<number>(WRITES, idempotencyKey))?.value;
}

/** Applies a write once under its key. It is planned again whenever another write got in between. */
async function writeOnce(context: CallContext, plan: () => Promise<[RecordChange, ...RecordChange[]]>) {
  for (;;) {
    const written = await writtenLead(context);
    if (written !== undefined) return written;
    const changes = await plan();
    const [{ key, owner }] = changes;
    const receipt = { collection: WRITES, key: context.idempotencyKey, value: Number(key), owner, ifVersion: 0 };
    if (await context.records.apply([...changes, receipt])) return receipt.value;
  }
}

function changed({ key, value, owner, version }: StoredRecord<Lead>, fields: Partial<Lead>): RecordChange {
  return { collection: LEADS, key, owner, value: { ...value, ...fields }, ifVersion: version };
}

export function changeLead(context: CallContext, number: number, change: (lead: Lead) => Partial<Lead>) {
  return writeOnce(context, async () => {
    const lead = await findLead(context, number);
    return [changed(lead, change(lead.value))];
  });
}

/** Lists a request. It joins the client's earlier lead if it did so in the CRM or, without one, if that is still new. */
export function saveEnquiry(context: CallContext, enquiry: Enquiry, placement?: Placement): Promise<number> {
  const { records, caller, now } = context;
  const isContinued = ({ value }: StoredRecord<Lead>) =>
    placement ? value.crmId === placement.crmId : value.phone === enquiry.phone && value.status === NEW;

  return writeOnce(context, async () => {
    const earlier = (await ownLeads(context)).find(isContinued);
    if (earlier) return [changed(earlier, { notes: [...earlier.value.notes, enquiry.request] })];

    const counter = await records.get<number>(COUNTER.collection, COUNTER.key);
    const number = (counter?.value ?? 0) + 1;
    const lead: Lead = { ...enquiry, status: NEW, notes: [], createdAt: now.toISOString(), ...placement };
    return [
      { collection: LEADS, key: String(number), owner: caller.user, value: lead, ifVersion: 0 },
      { ...COUNTER, value: number, ifVersion: counter?.version ?? 0 },
    ];
  });
}
