import { type CallContext, defineFunction, z } from "sdelano";
import { showMoney } from "./catalogue.ts";
import { getOrder, isOwnOrder, orderNumber, STATUSES, showItems } from "./orders.ts";

const WORDS = {
  order: { ru: "Заказ", kk: "Тапсырыс", en: "Order" },
  paid: { ru: "Оплачен.", kk: "Төленген.", en: "Paid." },
  invoice: { ru: "Счёт по заказу", kk: "Тапсырыс шоты", en: "Invoice for order" },
  total: { ru: "Итого", kk: "Барлығы", en: "Total" },
};

async function readOrder({ order_id }: { order_id: number }, context: CallContext) {
  const { value } = await getOrder(order_id, context);
  return { order_id, ...value };
}

export const getOrderStatus = defineFunction({
  name: "get_order_status",
  description: "Показывает статус заказа по номеру. Вызывай, когда клиент спрашивает, где заказ.",
  parameters: z.object({ order_id: orderNumber }),
  effect: "read",
  local: true,
  authorize: ({ order_id }, context) => isOwnOrder(order_id, context),
  handler: readOrder,
  reply({ order_id }, { status, items, paymentStatus }, language) {
    const text = `${WORDS.order[language]} ${order_id}: ${STATUSES[status][language]}. ${showItems(items)}.`;
    return paymentStatus === "paid" ? `${text} ${WORDS.paid[language]}` : text;
  },
});

export const getInvoice = defineFunction({
  name: "get_invoice",
  description: "Показывает счёт по заказу: позиции и сумму. Вызывай, когда клиент просит счёт или чек.",
  parameters: z.object({ order_id: orderNumber }),
  effect: "read",
  local: true,
  authorize: ({ order_id }, context) => isOwnOrder(order_id, context),
  handler: readOrder,
  reply({ order_id }, { items, total, status }, language) {
    const heading = `${WORDS.invoice[language]} ${order_id} (${STATUSES[status][language]}):`;
    const rows = items.map((item) => `• ${showItems([item])}`);
    return [heading, ...rows, `${WORDS.total[language]}: ${showMoney(total)}`].join("\n");
  },
});
