import { defineFunction, z } from "sdelano";
import { actingBot } from "./business.ts";

export const CREATE = /^POST \/(payments|invoices)$/;
export const REFUND = /^POST .*refunds?$/;
export const ORDER = { order_id: 17 };

const deliver = defineFunction({
  name: "deliver",
  description: "Выдаёт оплаченное.",
  parameters: z.object({ order_id: z.string(), day: z.int().optional() }),
  guards: [{ paid: "order_id" }],
  handler: () => ({}),
});

export async function shop(service, { provider = {}, folder = undefined, ...settings } = {}) {
  const name = service.settings.type === "kaspi" ? "send_kaspi_invoice" : "create_payment_link";
  const rig = await actingBot({
    folder,
    integrations: { payments: { provider: { ...service.settings, ...provider }, ...settings } },
    functions: [{ name, timeoutSeconds: 5 }, { name: "check_payment" }, { name: "refund_payment" }, deliver],
  });
  const { records, connections } = rig.bot.bot;
  const setOrder = (fields = {}) => {
    const items = [{ name: "Чайник", quantity: 2, price: 750 }];
    const value = { total: 1500, currency: service.currency, status: "placed", items, ...fields };
    return records.apply([{ collection: "orders", key: "17", owner: "max:501", value }]);
  };
  await setOrder();
  return {
    ...rig,
    setOrder,
    connection: connections.get("payments"),
    admin: rig.bot.client("max:1", { role: "admin" }),
    bill: (args = {}, who = undefined) => rig.act(name, { ...ORDER, phone: "8 701 123 45 67", ...args }, who),
    facts: async () => (await rig.client.journal()).facts.map((fact) => fact.name),
    statuses: async () => (await rig.listed("payments")).map(({ status }) => status).sort(),
    async notify(notification = service.notification()) {
      const status = await connections.get("payments").webhook(notification);
      await rig.bot.settle();
      return status;
    },
  };
}

export async function paidShop(service) {
  const rig = await shop(service);
  await rig.bill();
  service.pay();
  await rig.notify();
  return rig;
}
