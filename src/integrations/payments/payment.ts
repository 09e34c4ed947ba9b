import type { Language } from "../../language/language.ts";
import type { Bill, Status } from "./port.ts";

export const PAYMENTS = "payments";

/** Why money that came was not credited. */
export type Objection = "test_payment" | "may_be_test" | "other_amount" | "paid_twice" | "order_changed";

/** A record of `payments`. Its key is the key of the call that made it, and the provider knows it by that too. */
export interface Payment extends Bill {
  /** "disputed": the money came and was not credited, for the reason in `objection`. */
  status: Status | "creating" | "disputed" | "refunding";
  objection?: Objection;
  /** The objection in the owner's words, or the code with which the provider refused to create the payment. */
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

/** How far the money has got. A payment never goes back a stage, whatever a slow answer says. */
export const STAGE = { unpaid: 0, arrived: 1, partlyRefunded: 2, refunding: 3, refunded: 4 };

const STAGE_BY_STATUS: Partial<Record<Payment["status"], number>> = {
  paid: STAGE.arrived,
  disputed: STAGE.arrived,
  partly_refunded: STAGE.partlyRefunded,
  refunding: STAGE.refunding,
  refunded: STAGE.refunded,
};

export const stageOf = (status: Payment["status"]) => STAGE_BY_STATUS[status] ?? STAGE.unpaid;

export const holdsMoney = ({ status }: Payment) => stageOf(status) === STAGE.arrived || status === "partly_refunded";

/** The money has come, and whether it counts is settled. Only "may_be_test" can be lifted by a later word. */
export const isJudged = ({ status, objection }: Payment) =>
  stageOf(status) === STAGE.arrived && objection !== "may_be_test";

/** What people call a payment: the start of its key. */
export const numberOf = (key: string) => key.slice(0, 8);
