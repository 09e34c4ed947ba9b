import type { Language } from "../../language/language.ts";
import type { Bill, Status } from "./port.ts";

export const PAYMENTS = "payments";

/** A record of `payments`. Its key is the key of the call that made it, and the provider knows it by that too. */
export interface Payment extends Bill {
  /** "disputed": the money came and was not credited, for the reason in `problem`. */
  status: Status | "creating" | "disputed" | "refunding";
  problem?: string;
  provider: string;
  providerId?: string;
  url?: string;
  /** What a signed notification has said; a fetched Kaspi invoice may not tell. */
  isTest?: boolean;
  refunded?: number;
  /** The key of the latest call that asked for a refund. */
  refundKey?: string;
  createdAt: string;
  /** Until when the provider is asked about it. */
  watchUntil: string;
  dialogId: string;
  language: Language;
}

const STAGES: Partial<Record<Payment["status"], number>> = {
  paid: 1,
  disputed: 1,
  partly_refunded: 2,
  refunding: 3,
  refunded: 4,
};

/** How far the money has got. A payment never goes back a stage, whatever a slow answer says. */
export const stageOf = (status: Payment["status"]) => STAGES[status] ?? 0;

export const holdsMoney = ({ status }: Payment) => stageOf(status) === 1 || status === "partly_refunded";
