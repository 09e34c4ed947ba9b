import { defineFunction, z } from "sdelano";
import { getOrderIn, isOwnOrderIn, orderChange, orderNumber, type Status } from "./orders.ts";
import { writeOnce } from "./write-once.ts";

const RETURNABLE: Status[] = ["placed", "shipped", "delivered"];

export const requestReturn = defineFunction({
  name: "request_return",
  description: "Создаёт заявку на возврат заказа. Вызывай, когда клиент хочет вернуть товар или деньги.",
  parameters: z.object({
    order_id: orderNumber,
    reason: z.string().min(1).max(1000).describe("Причина возврата"),
  }),
  local: true,
  idempotent: true,
  authorize: ({ order_id }, context) => isOwnOrderIn(RETURNABLE, order_id, context),

  confirm: true,
  question: ({ order_id, reason }, language) =>
    ({
      ru: `Вернуть заказ ${order_id}? Причина: ${reason}`,
      kk: `${order_id} тапсырысын қайтарамыз ба? Себебі: ${reason}`,
      en: `Return order ${order_id}? Reason: ${reason}`,
    })[language],

  handler: ({ order_id, reason }, context) =>
    writeOnce(context, async () => {
      const order = await getOrderIn(RETURNABLE, order_id, context);
      const status = "return_requested";
      return { changes: [orderChange(order, { status, reason })], result: { order_id, status } };
    }),

  reply: ({ order_id }, _result, language) =>
    ({
      ru: `Заявка на возврат заказа ${order_id} принята.`,
      kk: `${order_id}: қайтару өтінімі қабылданды.`,
      en: `The return request for order ${order_id} is filed.`,
    })[language],
});
