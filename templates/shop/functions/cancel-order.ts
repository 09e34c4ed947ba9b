import { defineFunction, z } from "sdelano";
import { DEMO, getOrderIn, isOwnOrderIn, orderChange, orderNumber, type Status } from "./orders.ts";
import { planStock } from "./products.ts";
import { writeOnce } from "./write-once.ts";

const CANCELLABLE: Status[] = ["placed"];

export const cancelOrder = defineFunction({
  name: "cancel_order",
  description: "Отменяет заказ, который ещё не отправлен. Вызывай, когда клиент просит отменить заказ.",
  parameters: z.object({ order_id: orderNumber }),
  local: true,
  idempotent: true,
  authorize: ({ order_id }, context) => isOwnOrderIn(CANCELLABLE, order_id, context),

  confirm: true,
  question: ({ order_id }, language) =>
    ({
      ru: `Отменить заказ ${order_id}?`,
      kk: `${order_id} тапсырысын жоямыз ба?`,
      en: `Cancel order ${order_id}?`,
    })[language],

  handler: ({ order_id }, context) =>
    writeOnce(context, async () => {
      const order = await getOrderIn(CANCELLABLE, order_id, context);
      const { items, paymentStatus } = order.value;
      // Cancelling returns no money, so somebody must see to it.
      if (paymentStatus && !paymentStatus.startsWith("refund")) {
        const detail = `Заказ ${order_id} оплачен и отменён: верните деньги`;
        context.emit({ type: "needs_human", reason: "function_failed", name: "payments", detail });
      }
      // The demo order took nothing from the stock.
      const restocked = order_id === DEMO.number ? [] : await planStock("return", items, context);
      const status = "cancelled";
      return { changes: [orderChange(order, { status }), ...restocked], result: { order_id, status } };
    }),

  reply: ({ order_id }, _result, language) =>
    ({
      ru: `Заказ ${order_id} отменён.`,
      kk: `${order_id} тапсырысы жойылды.`,
      en: `Order ${order_id} is cancelled.`,
    })[language],
});
