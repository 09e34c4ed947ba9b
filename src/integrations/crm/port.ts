import { serviceFault } from "../../functions/failures.ts";
import { words } from "../../language/words.ts";

export interface Enquiry {
  name: string;
  /** In E.164 form. */
  phone: string;
  request: string;
}

export interface Stage {
  id: string | number;
  name: string;
}

/** An outside CRM. None of them takes an idempotency key, so each write carries a `mark` to be found by. */
export interface Crm {
  title: string;
  create(enquiry: Enquiry, mark: string, signal: AbortSignal): Promise<number>;
  findCreated(phone: string, mark: string, signal: AbortSignal): Promise<number | undefined>;
  /** A lead of this phone that is still being worked on. `known` may be too new for the CRM's search. */
  findOpen(phone: string, known: number | undefined, signal: AbortSignal): Promise<number | undefined>;
  addNote(lead: number, text: string, mark: string, signal: AbortSignal): Promise<void>;
  hasNote(lead: number, mark: string, signal: AbortSignal): Promise<boolean>;
  setStage(lead: number, name: string, signal: AbortSignal): Promise<void>;
  isAtStage(lead: number, name: string, signal: AbortSignal): Promise<boolean>;
  /** The stages that a new lead can be moved to. */
  stages(): Promise<Stage[]>;
}

export function stageNamed(stages: Stage[], name: string): Stage {
  const stage = stages.find((candidate) => words(candidate.name).join() === words(name).join());
  if (stage) return stage;
  const known = stages.map((candidate) => `"${candidate.name}"`).join(", ");
  throw serviceFault("crm_status_not_found", `The CRM has no stage "${name}". Set statuses to some of: ${known}`);
}

export const leadIsGone = (lead: number) => serviceFault("crm_lead_not_found", `The CRM no longer has lead ${lead}`);
