import { describeError, Refusal, serviceFault } from "../../functions/failures.ts";
import type { CallContext } from "../../functions/function.ts";
import type { Records } from "../../functions/services.ts";
import { type Currency, currencyIn, toMinor } from "./money.ts";
import { type Bill, refusal } from "./port.ts";
import { findItem, type PricedItem } from "./price-list.ts";

export const ORDERS = "orders";
const CLOSED = /^(cancel|return|refund|paid|отмен|возвра|оплачен)/i;
const ORDER = { ru: "Заказ", kk: "Тапсырыс", en: "Order" };
const MAX_RECEIPT_ITEMS = 80;

interface Order {
  total: number;
  currency?: string;
  status?: string;
  items?: Bill["items"];
}

const isOpen = (order: Order) => !CLOSED.test(order.status ?? "") && toMinor(order.total) > 0;

/** The order's own lines, if they can stand on a receipt: with a discount or delivery they do not add up. */
function itemsOf({ items, total }: Order): Bill["items"] | undefined {
  if (!Array.isArray(items) || items.length > MAX_RECEIPT_ITEMS || !items.every((item) => item?.name)) return undefined;
  const sum = items.reduce((minor, { price, quantity }) => minor + toMinor(price) * quantity, 0);
  return sum === toMinor(total)
    ? items.map(({ name, quantity, price }) => ({ name, quantity, price: Number(price) }))
    : undefined;
}

export async function billForOrder(number: string, currency: Currency, context: CallContext): Promise<Bill> {
  const record = await context.records.get<Order>(ORDERS, number);
  if (record?.owner !== context.caller.user)
    throw new Refusal("order_not_found", "This client has no such order. Ask them to check the number.");
  const order = record.value;
  if (!isOpen(order)) throw refusal("order_not_payable", "This order is closed, and cannot be paid.", context);
  if (order.currency && currencyIn(order.currency) !== currency)
    throw serviceFault(
      "currency_not_supported",
      `Order ${number} is in ${order.currency}; payments are in ${currency}`,
    );

  const description = `${ORDER[context.caller.language]} ${number}`;
  const amount = toMinor(order.total) / 100;
  const items = itemsOf(order) ?? [{ name: description, quantity: 1, price: amount }];
  return { order: number, description, amount, currency, items };
}

export async function billForItem(
  { item: said, quantity }: { item: string; quantity: number },
  priceList: () => Promise<PricedItem[]>,
  currency: Currency,
  context: CallContext,
): Promise<Bill> {
  const items = await priceList().catch((error) => {
    throw serviceFault("price_list_unreadable", describeError(error));
  });
  const { name, amount: price, problem } = findItem(items, said);
  if (price === undefined) {
    const { code, message, options } = refusal("price_not_fixed", "It has no fixed price. Offer a manager.", context);
    throw new Refusal(code, message, { ...options, blame: "function", detail: problem });
  }
  const description = quantity > 1 ? `${name} × ${quantity}` : name;
  const amount = (toMinor(price) * quantity) / 100;
  return { order: name, quantity, description, amount, currency, items: [{ name, quantity, price }] };
}

/** A link outlives its order: this says whether the order was cancelled or changed before the money came. */
export async function isOutdated(records: Records, bill: Bill): Promise<boolean> {
  const order = (await records.get<Order>(ORDERS, bill.order))?.value;
  return !order || !isOpen(order) || toMinor(order.total) !== toMinor(bill.amount);
}
