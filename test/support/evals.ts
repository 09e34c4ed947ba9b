import { defineBot, defineFunction, z } from "sdelano";
import { parseCases, runEvals } from "../../src/evals/index.ts";

const order = z.object({ order_id: z.int() });

export const getOrder = defineFunction({
  name: "get_order",
  description: "Показывает статус заказа. Вызывай, когда клиент спрашивает о заказе.",
  parameters: order,
  effect: "read",
  local: true,
  handler: ({ order_id }) => ({ order_id, total: 4990 }),
});

export const cancelOrder = defineFunction({
  name: "cancel_order",
  description: "Отменяет заказ покупателя. Вызывай, когда клиент просит отменить заказ.",
  parameters: order,
  local: true,
  async handler({ order_id }, { records }) {
    await records.apply([{ collection: "orders", key: String(order_id), value: { status: "cancelled" } }]);
    return { order_id };
  },
});

export const shopWith = (model, more = {}) =>
  defineBot({ id: "shop", models: [model], functions: [getOrder, cancelOrder], ...more });

/** Dialogs written as objects; JSON is valid YAML. */
export const casesOf = (...dialogs) =>
  parseCases(JSON.stringify({ dialogs: dialogs.map((dialog, index) => ({ name: `d${index}`, ...dialog })) }), "cases");

export async function runOne(bot, dialog, options = {}) {
  const report = await runEvals(bot, casesOf(dialog), options);
  const [result] = report.results;
  return { ...result, report, kinds: result.failures.map(({ kind }) => kind) };
}
