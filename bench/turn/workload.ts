export const PROMPT = "Ты помощник интернет-магазина. Отвечай вежливо и коротко.";
export const TOKEN = "bench-max-token";
export const ANSWER = "Ваш заказ уже в пути. Курьер привезёт его завтра с 10 до 14. Чем ещё могу помочь?";

const orderId = { type: "integer", description: "Номер заказа", minimum: 1000 };
const text = (description: string) => ({ type: "string", description });

const declare = (name: string, description: string, properties: Record<string, object>) => ({
  name,
  description,
  parameters: {
    type: "object" as const,
    properties,
    required: Object.keys(properties),
    additionalProperties: false as const,
  },
});

/** Twelve functions are declared, and each turn calls the first. */
export const FUNCTIONS = [
  declare("get_order_status", "Возвращает статус заказа. Вызывай, когда клиент спрашивает, где заказ.", {
    order_id: orderId,
  }),
  declare("cancel_order", "Отменяет заказ. Вызывай, когда клиент просит отменить заказ.", { order_id: orderId }),
  declare("request_return", "Оформляет возврат товара.", { order_id: orderId, reason: text("Причина возврата") }),
  declare("get_invoice", "Возвращает счёт на оплату заказа.", { order_id: orderId }),
  declare("change_address", "Меняет адрес доставки заказа.", { order_id: orderId, address: text("Новый адрес") }),
  declare("reschedule_delivery", "Переносит доставку на другой день.", {
    order_id: orderId,
    day: text("День доставки"),
  }),
  declare("search_products", "Ищет товары в каталоге по словам клиента.", { query: text("Что ищет клиент") }),
  declare("get_product_details", "Возвращает цену, описание и остаток товара.", { sku: text("Артикул") }),
  declare("create_order", "Оформляет новый заказ.", {
    sku: text("Артикул"),
    quantity: { type: "integer", minimum: 1 },
  }),
  declare("apply_promo_code", "Применяет промокод к заказу.", { order_id: orderId, code: text("Промокод") }),
  declare("find_pickup_points", "Находит пункты выдачи в городе.", { city: text("Город") }),
  declare("leave_review", "Сохраняет отзыв о заказе.", { order_id: orderId, review: text("Текст отзыва") }),
];

/** What a contender is told. */
export interface Setup {
  /** The fakes: `/model/v1`, `/shop` and `/max` are under it. */
  fakes: string;
  stream: boolean;
  folder: string;
  database?: string;
  bots?: number;
  concurrency?: number;
}
