import { z } from "zod";
import { defineFunction } from "../../functions/define-function.ts";
import { Refusal } from "../../functions/failures.ts";
import type { CallContext } from "../../functions/function.ts";
import { ORDERS } from "./bills.ts";
import { orderId } from "./collect.ts";
import type { Ledger } from "./ledger.ts";
import { toMinor } from "./money.ts";
import { holdsMoney, numberOf, PAYMENTS, type Payment } from "./payment.ts";
import { refusal } from "./port.ts";
import { paymentWords } from "./words.ts";

const PAYMENT_NUMBER = /^[0-9a-f]{8}[0-9a-f-]*$/;

// `conflict`, because after a lost answer the refund that is in the way may be this one.
const nothingToRefund = (context: CallContext) =>
  refusal("nothing_to_refund", "There is no received payment under this number, or it is refunded already.", context, {
    conflict: true,
  });

/** The payments under an order's or a payment's number. A client sees only their own. */
async function paymentsNamed(ledger: Ledger, number: string, { records, caller }: CallContext) {
  const owner = (await records.get(ORDERS, number))?.owner;
  const ofOrder = owner ? (await ledger.of(owner)).filter(({ value }) => value.order === number) : [];
  const byKey = PAYMENT_NUMBER.test(number) && !owner ? await records.list<Payment>(PAYMENTS, { prefix: number }) : [];
  return [...ofOrder, ...byKey].filter((entry) => caller.role !== "client" || entry.owner === caller.user);
}

export const refundFunction = (ledger: Ledger) =>
  defineFunction({
    name: "refund_payment",
    description: "Возвращает клиенту всю оплату по номеру заказа или платежа. Вызывай по команде сотрудника.",
    examples: ["Верни деньги за заказ", "Сделай возврат платежа", "Тапсырыс ақшасын қайтар", "Refund the payment"],
    roles: ["admin"],
    confirm: true,
    idempotent: true,
    retries: 3,
    timeoutSeconds: 40,
    parameters: z.object({ order_id: orderId.describe("Номер заказа или платежа") }),
    async prepare({ order_id }, context) {
      const held = (await paymentsNamed(ledger, order_id, context)).filter(({ value }) => holdsMoney(value));
      const [entry, other] = held;
      if (!entry || entry.value.provider !== ledger.provider.name) throw nothingToRefund(context);
      if (other) {
        const data = { choices: held.map(({ key }) => numberOf(key)) };
        throw new Refusal("payment_ambiguous", "There are several payments, the newest first. Ask which.", { data });
      }
      const { description, amount, currency, refunded = 0 } = entry.value;
      return {
        order_id,
        payment: entry.key,
        description,
        amount: (toMinor(amount) - toMinor(refunded)) / 100,
        currency,
      };
    },
    question: (refund, language) => paymentWords.askRefund(refund, language),
    async handler({ payment: key, description, amount, currency }, context) {
      const { idempotencyKey: refundKey, signal } = context;
      const entry = await ledger.get(key);
      if (!entry) throw nothingToRefund(context);
      // The provider forgets a key after a day, so what it has done already is looked at first.
      let payment = await ledger.sync(entry, signal);
      if (holdsMoney(payment)) {
        const watchUntil = await ledger.watch(key, payment.dialogId);
        await ledger.update(key, () => ({ refundKey, watchUntil }));
        await ledger.provider.refund({ id: payment.providerId ?? "", amount, bill: payment }, refundKey, signal);
        const accepted = await ledger.update(key, ({ value }) => (holdsMoney(value) ? { status: "refunding" } : {}));
        // The refund stands even if this look fails, and polling will see it through.
        payment = await ledger.sync(entry, signal).catch(() => accepted);
      } else if (payment.refundKey !== refundKey) throw nothingToRefund(context);
      return { description, amount, currency, status: payment.status };
    },
    reply: (_request, refund, language) => paymentWords.status(refund, language),
  });
