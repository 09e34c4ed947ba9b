import type { RecordChange, Records, StoredRecord } from "../../functions/services.ts";
import { isOutdated, ORDERS } from "./bills.ts";
import { type Objection, PAYMENTS, type Payment, STAGE, stageOf } from "./payment.ts";

/** The key of the payment that counts for an order, by the order's number. */
const CREDITS = "_order_credits";

/** Makes a payment the one that counts for its order, or says why it cannot be. Of two that come at once, one wins. */
export async function creditOrder(
  records: Records,
  { key, value: payment, owner }: StoredRecord<Payment>,
): Promise<Objection | undefined> {
  for (;;) {
    const credit = await records.get<string>(CREDITS, payment.order);
    if (credit?.value === key) return undefined;
    const rival = credit && (await records.get<Payment>(PAYMENTS, credit.value));
    if (rival && stageOf(rival.value.status) < STAGE.refunding) return "paid_twice";
    if (await isOutdated(records, payment)) return "order_changed";
    const change = { collection: CREDITS, key: payment.order, value: key, owner, ifVersion: credit?.version ?? 0 };
    if (await records.apply([change])) return undefined;
  }
}

/** The change that shows a payment's status on its order, once money has come and unless another payment counts. */
export async function showOnOrder(records: Records, key: string, payment: Payment): Promise<RecordChange[]> {
  if (payment.quantity || stageOf(payment.status) === STAGE.unpaid) return [];
  const credited = (await records.get<string>(CREDITS, payment.order))?.value ?? key;
  const order = await records.get<object>(ORDERS, payment.order);
  if (!order || credited !== key) return [];
  const value = { ...order.value, paymentStatus: payment.status };
  return [{ collection: ORDERS, key: order.key, value, ifVersion: order.version }];
}
