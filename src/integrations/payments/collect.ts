import { z } from "zod";
import { defineFunction } from "../../functions/define-function.ts";
import { Refusal } from "../../functions/failures.ts";
import { spoken } from "../../functions/formats.ts";
import type { BotFunction, CallContext } from "../../functions/function.ts";
import { billForItem, billForOrder } from "./bills.ts";
import type { Ledger } from "./ledger.ts";
import { holdsMoney, numberOf, PAYMENTS, type Payment } from "./payment.ts";
import { type Bill, refusal } from "./port.ts";
import type { PricedItem } from "./price-list.ts";
import { paymentWords } from "./words.ts";

export const orderId = z
  .string()
  .overwrite((said) => said.replace(/^\s*[№#]/, "").trim())
  .min(1)
  .max(100)
  .describe("Номер заказа");
const ITEM = {
  item: z.string().trim().min(1).max(500).describe("Товар или услуга"),
  quantity: z.int().min(1).max(1000).default(1).describe("Количество"),
};
const CONTACTS = {
  phone: { phone: spoken.phone("Телефон") },
  email: { email: z.string().meta({ format: "email", description: "Почта для чека" }) },
};
const EXAMPLES = ["Хочу оплатить", "Оплатить заказ", "Төлегім келеді", "Тапсырысты төлеу", "I want to pay"];

type Said = { order_id: string; item: string; quantity: number; phone?: string; email?: string };

function summary(key: string, { description, amount, currency, status, url }: Payment) {
  return {
    payment: numberOf(key),
    description,
    amount,
    currency,
    status,
    url: status === "pending" ? url : undefined,
  };
}

/** A payment for this bill that is still open, so that asking twice cannot lead to paying twice. */
async function openPayment(ledger: Ledger, bill: Bill, context: CallContext) {
  for (const entry of (await ledger.of(context.caller.user)).filter(({ value }) => value.order === bill.order)) {
    const payment = entry.value.status === "pending" ? await ledger.sync(entry, context.signal) : entry.value;
    // "It has arrived" would promise too much of money that does not count.
    if (payment.status === "disputed" && !bill.quantity) return summary(entry.key, payment);
    if (holdsMoney(payment) && !bill.quantity)
      throw refusal("already_paid", "A payment for this order has arrived already. Tell the client.", context);
    const isSame =
      payment.amount === bill.amount && payment.phone === bill.phone && payment.provider === ledger.provider.name;
    if (payment.status === "pending" && isSame) return summary(entry.key, payment);
  }
  return undefined;
}

async function collect(ledger: Ledger, bill: Bill, context: CallContext) {
  const { idempotencyKey: key, records, caller, dialogId, now, signal } = context;
  const { provider } = ledger;
  const earlier = (await ledger.get(key))?.value;
  if (earlier?.providerId) return summary(key, earlier);
  if (!earlier) {
    const open = await openPayment(ledger, bill, context);
    if (open) return open;
    await provider.checkPayer?.(bill, context);
    const watchUntil = await ledger.watch(key, dialogId);
    const origin = { provider: provider.name, createdAt: now.toISOString(), dialogId, language: caller.language };
    const value: Payment = { ...bill, status: "creating", watchUntil, ...origin };
    await records.apply([{ collection: PAYMENTS, key, owner: caller.user, value, ifVersion: 0 }]);
  }

  const { id, url } = await provider.create(bill, key, signal).catch(async (error) => {
    if (error instanceof Refusal && !earlier)
      await ledger.update(key, () => ({ status: "failed", problem: error.code }));
    throw error;
  });
  // A notification may have come first.
  const created = await ledger.update(key, ({ value }) =>
    value.providerId ? {} : { status: "pending", providerId: id, url },
  );
  return summary(key, created);
}

/** The function that asks for money. It has no parameter for the amount. */
export function collectFunction(ledger: Ledger, priceList?: () => Promise<PricedItem[]>): BotFunction {
  const { name, needs, currency } = ledger.provider;
  const shape: Record<string, z.ZodType> = {
    ...(priceList ? ITEM : { order_id: orderId }),
    ...(needs && CONTACTS[needs]),
  };
  const isKaspi = name === "kaspi";
  const when = "Вызывай, когда клиент хочет оплатить. Сумму определяет сервер.";
  return defineFunction({
    name: isKaspi ? "send_kaspi_invoice" : "create_payment_link",
    description: `${isKaspi ? "Выставляет счёт в Kaspi по номеру телефона" : "Создаёт ссылку на оплату"}. ${when}`,
    examples: isKaspi
      ? [...EXAMPLES, "Выставьте счёт в Каспи", "Kaspi шотын жіберіңіз", "Send me a Kaspi invoice"]
      : [...EXAMPLES, "Пришлите ссылку на оплату", "Төлем сілтемесін жіберіңіз", "Send me a payment link"],
    parameters: z.object(shape),
    // An invoice appears on somebody's phone, and a link harms nobody.
    confirm: isKaspi,
    idempotent: true,
    retries: 3,
    timeoutSeconds: 40,
    async prepare(args, context): Promise<Bill> {
      const said = args as Said;
      const bill = priceList
        ? await billForItem(said, priceList, currency, context)
        : await billForOrder(said.order_id, currency, context);
      return { ...bill, phone: said.phone, email: said.email };
    },
    question: (bill, language) =>
      isKaspi ? paymentWords.askInvoice(bill, bill.phone ?? "", language) : paymentWords.askLink(bill, language),
    handler: (bill, context) => collect(ledger, bill, context),
    reply({ phone = "" }, payment, language) {
      if (payment.status !== "pending") return paymentWords.status(payment, language);
      return payment.url
        ? paymentWords.link(payment, payment.url, language)
        : paymentWords.invoice(payment, phone, language);
    },
  });
}

export const checkFunction = (ledger: Ledger) =>
  defineFunction({
    name: "check_payment",
    description: "Проверяет, пришла ли оплата. Вызывай, когда клиент говорит, что оплатил.",
    examples: [
      "Я оплатил",
      "Оплата прошла?",
      "Проверьте оплату",
      "Мен төледім",
      "Төлем өтті ме?",
      "I have paid",
      "Did my payment go through?",
    ],
    effect: "read",
    parameters: z.object({ order_id: orderId.optional() }),
    async handler({ order_id }, { caller, signal }) {
      const entries = (await ledger.of(caller.user)).filter(({ value }) => !order_id || value.order === order_id);
      const sameOrder = entries.filter(({ value }) => value.order === entries[0]?.value.order && !value.quantity);
      const entry = sameOrder.find(({ value }) => holdsMoney(value)) ?? entries[0];
      if (!entry) throw new Refusal("payment_not_found", "This client has no such payment. Offer to make one.");
      return summary(entry.key, await ledger.sync(entry, signal));
    },
    reply: (_request, payment, language) => paymentWords.status(payment, language),
  });
