import { Refusal } from "../../functions/failures.ts";
import type { CallContext } from "../../functions/function.ts";
import type { Connection } from "../port.ts";
import type { Currency } from "./money.ts";
import { paymentWords } from "./words.ts";

/** What is to be paid. The server works it out; no part of it is the model's. */
export interface Bill {
  /** An order's number, or the name of an item of the price list. */
  order: string;
  /** How many of a price list's item. An order has none. */
  quantity?: number;
  description: string;
  amount: number;
  currency: Currency;
  items: { name: string; quantity: number; price: number }[];
  phone?: string;
  email?: string;
}

export type Status = "pending" | "paid" | "partly_refunded" | "refunded" | "cancelled" | "no_kaspi" | "failed";

/** A payment as its provider has it. */
export interface Fetched {
  id: string;
  /** Our key for it. */
  reference?: string;
  status: Status;
  amount: number;
  currency: string;
  refunded: number;
  /** Undefined when the provider does not say. */
  isTest?: boolean;
  url?: string;
}

interface Refund {
  id: string;
  amount: number;
  bill: Bill;
}

type Notification = { id: string; reference?: string; isTest?: boolean } | "forged" | "irrelevant";

export interface Provider {
  name: "yookassa" | "kaspi";
  currency: Currency;
  testMode: boolean;
  /** What the client must give, for the invoice or the receipt. */
  needs?: "phone" | "email";
  /** A payment that has been cancelled or has failed can still be paid. */
  revives: boolean;
  /** Refuses a bill that could not reach the client. */
  checkPayer?(bill: Bill, context: CallContext): Promise<void>;
  /** Creates nothing new when it is repeated under one key. */
  create(bill: Bill, key: string, signal: AbortSignal): Promise<Pick<Fetched, "id" | "url">>;
  fetch(id: string, signal?: AbortSignal): Promise<Fetched>;
  /** Resolves once the provider has accepted it. Refunds nothing more when it is repeated under one key. */
  refund(refund: Refund, key: string, signal: AbortSignal): Promise<void>;
  /** Which payment a notification is about. Only a signed one may also say whether it is a test. */
  readNotification(request: Parameters<NonNullable<Connection["webhook"]>>[0]): Notification;
  test(): Promise<string>;
}

export function notConnected(detail: string): Refusal {
  const message = "Payments are not connected, so nothing was done. Apologise, and offer to ask a manager.";
  return new Refusal("sub_merchant_not_connected", message, { blame: "function", detail });
}

export const NO_KASPI = "This number has no Kaspi. Ask the client for the number that their Kaspi is tied to.";

/** A refusal that a bot without a model can also put into words. */
export function refusal(code: keyof typeof paymentWords.refusals, message: string, { caller }: CallContext, data = {}) {
  return new Refusal(code, message, {
    data: { ...data, client_message: paymentWords.refusals[code][caller.language] },
  });
}
