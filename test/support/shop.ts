import { fakeServer, sandboxBot } from "./bots.ts";

const ORDER_ID = { order_id: { type: "integer", description: "Номер заказа", minimum: 1000 } };
const DESCRIPTIONS = {
  get_order_status: "Возвращает статус заказа по номеру.",
  cancel_order: "Отменяет заказ по номеру.",
  refund_order: "Возвращает деньги за заказ.",
};

export const never = () => new Promise(() => {});
export const ANYTHING_ELSE = "Чем ещё помочь?";

/** A document's entry for a function that posts to `url`. */
export function httpEntry(url, name, { http, properties = ORDER_ID, ...more } = {}) {
  return {
    name,
    description: DESCRIPTIONS[name] ?? "Делает дело.",
    effect: name.startsWith("get_") ? "read" : "write",
    parameters: { type: "object", properties, required: Object.keys(properties) },
    http: { url: `${url}/${name}`, ...http },
    ...more,
  };
}

/** A bot in memory whose functions, given by name with their settings, call a fake shop. */
export async function shopBot({ model, functions, answer = () => ({ body: { status: "в пути" } }), ...definition }) {
  const shop = await fakeServer((request) => answer(request, shop.requests.length));
  const entries = Object.entries(functions).map(([name, more]) => httpEntry(shop.url, name, more));
  return { shop, hits: shop.requests, ...(await sandboxBot({ models: [model], functions: entries, ...definition })) };
}

/** The results in a model's latest request, parsed. */
export const resultsSeenBy = (model) =>
  model.requests
    .at(-1)
    .messages.filter(({ role }) => role === "tool")
    .map(({ content }) => JSON.parse(content));

/** A script step that makes these calls when the client has just written, and otherwise answers. */
export const whenAsked = (reply) => (request) => (request.messages.at(-1).role === "user" ? reply : ANYTHING_ELSE);
export const together = (...replies) => ({ calls: replies.flatMap(({ calls }) => calls) });
