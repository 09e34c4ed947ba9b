import { type CallContext, type RecordChange, Refusal, type StoredRecord, z } from "sdelano";
import { CURRENCY, showMoney } from "./catalogue.ts";

export const STATUSES = {
  placed: { ru: "оформлен, ждёт отправки", kk: "рәсімделген, жөнелтуді күтуде", en: "placed, waiting to be sent" },
  shipped: { ru: "в пути", kk: "жолда", en: "on its way" },
  delivered: { ru: "доставлен", kk: "жеткізілген", en: "delivered" },
  cancelled: { ru: "отменён", kk: "жойылған", en: "cancelled" },
  return_requested: { ru: "ждёт решения по возврату", kk: "қайтару шешімін күтуде", en: "under review for a return" },
};

export type Status = keyof typeof STATUSES;

export interface Item {
  sku: string;
  name: string;
  quantity: number;
  price: number;
}

interface Order {
  status: Status;
  items: Item[];
  total: number;
  currency: string;
  /** Why the client wants to return it. */
  reason?: string;
  /** Set by the `payments` integration. */
  paymentStatus?: string;
}

/** An order to try the bot on. Only the client of `sdelano chat` and the console's test chat has it. */
export const DEMO = {
  number: 12_345,
  owner: "test:client",
  items: [{ sku: "headphones", name: "Наушники", quantity: 1, price: 4990 }],
};

export const orderNumber = z.int().min(1).describe("Номер заказа");

const totalOf = (items: Item[]) => items.reduce((sum, { price, quantity }) => sum + price * quantity, 0);

export function newOrder(items: Item[]): Order {
  return { status: "placed", items, total: totalOf(items), currency: CURRENCY.code };
}

/** «Чайник × 1, Термокружка × 2 — 4270 ₽» */
export function showItems(items: Item[]): string {
  const names = items.map(({ name, quantity }) => `${name} × ${quantity}`);
  return `${names.join(", ")} — ${showMoney(totalOf(items))}`;
}

async function findOrder(number: number, { records, caller }: CallContext) {
  const key = String(number);
  const isDemo = number === DEMO.number && caller.user === DEMO.owner;
  if (isDemo && !(await records.get("orders", key))) {
    await records.apply([{ collection: "orders", key, value: newOrder(DEMO.items), owner: DEMO.owner, ifVersion: 0 }]);
  }
  return records.get<Order>("orders", key);
}

export async function isOwnOrder(number: number, context: CallContext): Promise<boolean> {
  const record = await findOrder(number, context);
  return record?.owner === context.caller.user;
}

export async function getOrder(number: number, context: CallContext) {
  const record = await findOrder(number, context);
  if (!record) throw new Refusal("order_not_found", "There is no such order. Ask to check the number.");
  return record;
}

/** An order that has one of the `allowed` statuses, or a refusal that names the one that it has. */
export async function getOrderIn(allowed: Status[], number: number, context: CallContext) {
  const record = await getOrder(number, context);
  const { status } = record.value;
  if (allowed.includes(status)) return record;

  const { language } = context.caller;
  const opening = { ru: "Не получится: заказ уже", kk: "Мүмкін емес: тапсырыс", en: "Sorry, the order is already" };
  const data = { status, client_message: `${opening[language]} ${STATUSES[status][language]}.` };
  throw new Refusal("wrong_status", `The order is ${status}, so this cannot be done. Tell the client.`, { data });
}

/** Also refuses a wrong status, so that the owner of the order is not asked to confirm what cannot be done. */
export async function isOwnOrderIn(allowed: Status[], number: number, context: CallContext): Promise<boolean> {
  if (!(await isOwnOrder(number, context))) return false;
  await getOrderIn(allowed, number, context);
  return true;
}

/** The change that gives an order new fields, unless somebody has changed it since it was read. */
export function orderChange({ key, value, version }: StoredRecord<Order>, fields: Partial<Order>): RecordChange {
  return { collection: "orders", key, value: { ...value, ...fields }, ifVersion: version };
}
