import { defineFunction, z } from "sdelano";
import { type Item, newOrder, showItems } from "./orders.ts";
import { findProduct, planStock } from "./products.ts";
import { writeOnce } from "./write-once.ts";

const FIRST_ORDER_NUMBER = 20_001;

const wantedItem = z.object({
  product: z.string().describe("Название товара"),
  quantity: z.int().min(1).default(1),
});

export const createOrder = defineFunction({
  name: "create_order",
  description: "Оформляет новый заказ. Вызывай, когда клиент хочет купить товар.",
  parameters: z.object({ items: z.array(wantedItem).min(1) }),
  local: true,
  idempotent: true,

  // Turns the client's words into what they will confirm. Prices come from the catalogue, never from the model.
  async prepare(args, context) {
    const items: Item[] = [];
    for (const { product, quantity } of args.items) {
      const { sku, name, price } = await findProduct(product, context);
      items.push({ sku, name, quantity, price });
    }
    // Refuses now, so that the client is not asked to confirm what is out of stock.
    await planStock("take", items, context);
    return { items };
  },

  confirm: true,
  question({ items }, language) {
    const opening = { ru: "Оформить заказ", kk: "Тапсырыс рәсімдейміз бе", en: "Place the order" };
    return `${opening[language]}: ${showItems(items)}?`;
  },

  handler: ({ items }, context) =>
    writeOnce(context, async () => {
      const counter = await context.records.get<number>("counters", "orders");
      const number = counter ? counter.value + 1 : FIRST_ORDER_NUMBER;
      const order = newOrder(items);
      const changes = [
        { collection: "counters", key: "orders", value: number, ifVersion: counter?.version ?? 0 },
        { collection: "orders", key: String(number), value: order, owner: context.caller.user },
        ...(await planStock("take", items, context)),
      ];
      return { changes, result: { order_id: number, ...order } };
    }),

  reply(_request, { order_id, items }, language) {
    const opening = {
      ru: `Заказ ${order_id} оформлен`,
      kk: `${order_id} тапсырысы рәсімделді`,
      en: `Order ${order_id} is placed`,
    };
    return `${opening[language]}: ${showItems(items)}.`;
  },
});
