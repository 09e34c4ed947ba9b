import { defineFunction, z } from "sdelano";
import { getOrderIn, orderChange, orderNumber, STATUSES } from "./orders.ts";
import { writeOnce } from "./write-once.ts";

export const setOrderStatus = defineFunction({
  name: "set_order_status",
  description: "Отмечает заказ отправленным или доставленным. Вызывай по команде сотрудника.",
  parameters: z.object({
    order_id: orderNumber,
    status: z.enum(["shipped", "delivered"]).describe("Новый статус: shipped — отправлен, delivered — доставлен"),
  }),
  local: true,
  idempotent: true,
  roles: ["admin"],
  handler: ({ order_id, status }, context) =>
    writeOnce(context, async () => {
      const order = await getOrderIn(["placed", "shipped"], order_id, context);
      return { changes: [orderChange(order, { status })], result: { order_id, status } };
    }),
  reply: ({ order_id, status }, _result, language) => `№ ${order_id}: ${STATUSES[status][language]}.`,
});
