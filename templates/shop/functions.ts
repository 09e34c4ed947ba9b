// The bot can call every function that this file exports and bot.yaml lists.
import { defineFunction } from "sdelano";

export { cancelOrder } from "./functions/cancel-order.ts";
export { createOrder } from "./functions/create-order.ts";
export { getProductDetails } from "./functions/product-details.ts";
export { requestReturn } from "./functions/request-return.ts";
export { setOrderStatus } from "./functions/set-order-status.ts";
export { getInvoice, getOrderStatus } from "./functions/show-order.ts";

const HELP = {
  ru: "Могу рассказать о товарах, оформить или отменить заказ, показать его статус и счёт, принять заявку на возврат.",
  kk: "Тауарлар, тапсырыс беру, оның күйі мен шоты, бас тарту және қайтару бойынша көмектесе аламын.",
  en: "I can tell you about products, place an order, show its status and invoice, cancel it or take a return request.",
};

/** The smallest function, and a good one to copy. */
export const getHelp = defineFunction({
  name: "get_help",
  // The model chooses a function by its description.
  description: "Рассказывает, что умеет бот. Вызывай, когда клиент просит помощи.",
  // It changes nothing, and reaches nothing outside the bot.
  effect: "read",
  local: true,
  handler: (_request, { caller }) => ({ text: HELP[caller.language] }),
  // What the client is told. Without it, the model words the result.
  reply: (_request, { text }) => text,
});
