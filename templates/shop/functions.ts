import { type CallContext, defineFunction, type Language, type RecordChange, Refusal, z } from "sdelano";

/** What the shop starts with. A record in `products` under the same key overrides it; orders keep `stock` there. */
const CATALOGUE: Record<string, Product> = {
  kettle: { name: "Чайник", aliases: "шәйнек kettle", price: 2490, stock: 25, about: "Электрический, 1,7 л." },
  headphones: { name: "Наушники", aliases: "құлаққап headphones", price: 4990, stock: 12, about: "Беспроводные." },
  backpack: { name: "Рюкзак", aliases: "сөмке backpack", price: 3200, stock: 8, about: "Городской, 22 л." },
  mug: { name: "Термокружка", aliases: "кружка саптыаяқ mug", price: 890, stock: 40, about: "Стальная, 450 мл." },
  lamp: { name: "Настольная лампа", aliases: "светильник шам lamp", price: 1750, stock: 0, about: "Светодиодная." },
};
const CURRENCY = { code: "RUB", sign: "₽" };
const FIRST_ORDER_NUMBER = 20_001;
const DEMO = { number: 12_345, owner: "test:client" };
const DEMO_ITEMS = [{ sku: "headphones", name: "Наушники", quantity: 1, price: 4990 }];

const STATUSES = {
  placed: { ru: "оформлен, ждёт отправки", kk: "рәсімделген, жөнелтуді күтуде", en: "placed, waiting to be sent" },
  shipped: { ru: "в пути", kk: "жолда", en: "on its way" },
  delivered: { ru: "доставлен", kk: "жеткізілген", en: "delivered" },
  cancelled: { ru: "отменён", kk: "жойылған", en: "cancelled" },
  return_requested: { ru: "ждёт решения по возврату", kk: "қайтару шешімін күтуде", en: "under review for a return" },
};

const CANCELLABLE: Order["status"][] = ["placed"];
const RETURNABLE: Order["status"][] = ["placed", "shipped", "delivered"];

type Product = { name: string; aliases?: string; price: number; stock: number; about?: string };
type Item = { sku: string; name: string; quantity: number; price: number };
type Order = {
  status: keyof typeof STATUSES;
  items: Item[];
  total: number;
  currency: string;
  reason?: string;
  paymentStatus?: string;
};

const say = (language: Language, ru: string, kk: string, en: string) => ({ ru, kk, en })[language];
const money = (amount: number) => `${amount} ${CURRENCY.sign}`;
const totalOf = (items: Item[]) => items.reduce((sum, { price, quantity }) => sum + price * quantity, 0);
const summary = (items: Item[]) =>
  `${items.map(({ name, quantity }) => `${name} × ${quantity}`).join(", ")} — ${money(totalOf(items))}`;
const newOrder = (items: Item[]): Order => ({
  status: "placed",
  items,
  total: totalOf(items),
  currency: CURRENCY.code,
});

async function loadProducts({ records }: CallContext) {
  const stored = new Map((await records.list<Partial<Product>>("products")).map((record) => [record.key, record]));
  return [...new Set([...Object.keys(CATALOGUE), ...stored.keys()])].map((sku) => {
    const record = stored.get(sku);
    return { ...({ ...CATALOGUE[sku], ...record?.value } as Product), sku, record };
  });
}

/** The first letters of each word, so that «лампу» finds «лампа». */
const roots = (text: string) => (text.toLowerCase().match(/[\p{L}\d]{3,}/gu) ?? []).map((word) => word.slice(0, 4));

async function findProduct(said: string, context: CallContext) {
  const products = await loadProducts(context);
  const fitOf = ({ sku, name, aliases = "" }: (typeof products)[number]) =>
    roots(said).filter((root) => roots(`${sku} ${name} ${aliases}`).some((own) => root.startsWith(own))).length;
  const best = Math.max(...products.map(fitOf));
  const fitting = products.filter((product) => fitOf(product) === best);
  if (fitting[0] && fitting.length === 1 && best > 0) return fitting[0];
  const data = { choices: fitting.map(({ name }) => name) };
  const code = best > 0 ? "product_ambiguous" : "product_not_found";
  throw new Refusal(code, "No single product fits. Ask the client to pick one of the choices.", { data });
}

/** The changes that take items out of stock (`sign` is -1) or put them back. */
async function moveStock(items: Item[], sign: 1 | -1, context: CallContext): Promise<RecordChange[]> {
  return (await loadProducts(context)).flatMap(({ sku, name, stock, record }) => {
    const moved = items.filter((item) => item.sku === sku).reduce((sum, item) => sum + item.quantity, 0);
    const value = { ...record?.value, stock: stock + sign * moved };
    if (value.stock >= 0)
      return moved ? { collection: "products", key: sku, value, ifVersion: record?.version ?? 0 } : [];
    // A bot without AI says `client_message`; a model words the instruction itself.
    const data = { client_message: `${name}: ${inStock(stock, context.caller.language)}.` };
    throw new Refusal("out_of_stock", "There is not enough in stock. Offer fewer, or another product.", { data });
  });
}

function inStock(stock: number, language: Language): string {
  if (stock === 0) return say(language, "нет в наличии", "қоймада жоқ", "out of stock");
  return say(language, `в наличии ${stock} шт`, `қоймада ${stock} дана`, `${stock} in stock`);
}

async function findOrder(number: number, { records, caller }: CallContext) {
  const key = String(number);
  if (number === DEMO.number && caller.user === DEMO.owner && !(await records.get("orders", key))) {
    await records.apply([{ collection: "orders", key, value: newOrder(DEMO_ITEMS), owner: DEMO.owner, ifVersion: 0 }]);
  }
  return records.get<Order>("orders", key);
}

const isOwnOrder = async ({ order_id }: { order_id: number }, context: CallContext) =>
  (await findOrder(order_id, context))?.owner === context.caller.user;

async function readOrder({ order_id }: { order_id: number }, context: CallContext) {
  return { order_id, ...((await findOrder(order_id, context))?.value as Order) };
}

/** An order, and the change that would give it new fields. It must be in one of the `allowed` statuses. */
async function changeOrder(number: number, allowed: Order["status"][], fields: Partial<Order>, context: CallContext) {
  const record = await findOrder(number, context);
  if (!record) throw new Refusal("order_not_found", "There is no such order. Ask to check the number.");
  const { key, value: order, version } = record;
  const change = { collection: "orders", key, value: { ...order, ...fields }, ifVersion: version };
  if (allowed.includes(order.status)) return { order, change };

  const { language } = context.caller;
  const opening = say(language, "Не получится: заказ уже", "Мүмкін емес: тапсырыс", "Sorry, the order is already");
  const data = { status: order.status, client_message: `${opening} ${STATUSES[order.status][language]}.` };
  throw new Refusal("wrong_status", `The order is ${order.status}, so this cannot be done. Tell the client.`, { data });
}

/** Also refuses a wrong status, so that the owner of the order is not asked to confirm what cannot be done. */
const isOwnOrderIn = (allowed: Order["status"][]) => async (request: { order_id: number }, context: CallContext) =>
  (await isOwnOrder(request, context)) && Boolean(await changeOrder(request.order_id, allowed, {}, context));

/** Stores a write together with its result, so that a repeat under the same key only returns that result. */
async function once<Result>(context: CallContext, plan: () => Promise<[RecordChange[], Result]>): Promise<Result> {
  const { records, idempotencyKey: key, caller, signal } = context;
  for (;;) {
    const earlier = await records.get<Result>("shop_writes", key);
    if (earlier) return earlier.value;
    const [changes, value] = await plan();
    signal.throwIfAborted();
    const receipt = { collection: "shop_writes", key, value, owner: caller.user, ifVersion: 0 };
    // False means that somebody changed these records first, so the plan is made again.
    if (await records.apply([...changes, receipt])) return value;
  }
}

const storedWrite = { local: true, idempotent: true };
const storedRead = { local: true, effect: "read" } as const;
const order_id = z.int().min(1).describe("Номер заказа");
const product = z.string().describe("Название товара");

export const createOrder = defineFunction({
  name: "create_order",
  description: "Оформляет новый заказ. Вызывай, когда клиент хочет купить товар.",
  parameters: z.object({ items: z.array(z.object({ product, quantity: z.int().min(1).default(1) })).min(1) }),
  ...storedWrite,
  async prepare(args, context) {
    const items: Item[] = [];
    for (const { product, quantity } of args.items) {
      const { sku, name, price } = await findProduct(product, context);
      items.push({ sku, name, quantity, price });
    }
    // Planned and not applied: the client is not asked to confirm what is out of stock.
    await moveStock(items, -1, context);
    return { items };
  },
  confirm: true,
  question: ({ items }, language) =>
    `${say(language, "Оформить заказ", "Тапсырыс рәсімдейміз бе", "Place the order")}: ${summary(items)}?`,
  handler: ({ items }, context) =>
    once(context, async () => {
      const counter = await context.records.get<number>("counters", "orders");
      const number = counter ? counter.value + 1 : FIRST_ORDER_NUMBER;
      const changes = [
        { collection: "counters", key: "orders", value: number, ifVersion: counter?.version ?? 0 },
        { collection: "orders", key: String(number), value: newOrder(items), owner: context.caller.user },
        ...(await moveStock(items, -1, context)),
      ];
      return [changes, { order_id: number, ...newOrder(items) }];
    }),
  reply: (_request, { order_id: id, items }, language) =>
    `${say(language, `Заказ ${id} оформлен`, `${id} тапсырысы рәсімделді`, `Order ${id} is placed`)}: ${summary(items)}.`,
});

export const getOrderStatus = defineFunction({
  name: "get_order_status",
  description: "Показывает статус заказа по номеру. Вызывай, когда клиент спрашивает, где заказ.",
  parameters: z.object({ order_id }),
  ...storedRead,
  authorize: isOwnOrder,
  handler: readOrder,
  reply: ({ order_id }, { status, items, paymentStatus }, language) =>
    `${say(language, "Заказ", "Тапсырыс", "Order")} ${order_id}: ${STATUSES[status][language]}. ${summary(items)}.` +
    (paymentStatus === "paid" ? say(language, " Оплачен.", " Төленген.", " Paid.") : ""),
});

export const cancelOrder = defineFunction({
  name: "cancel_order",
  description: "Отменяет заказ, который ещё не отправлен. Вызывай, когда клиент просит отменить заказ.",
  parameters: z.object({ order_id }),
  ...storedWrite,
  authorize: isOwnOrderIn(CANCELLABLE),
  confirm: true,
  question: ({ order_id: id }, language) =>
    say(language, `Отменить заказ ${id}?`, `${id} тапсырысын жоямыз ба?`, `Cancel order ${id}?`),
  handler: ({ order_id }, context) =>
    once(context, async () => {
      const { order, change } = await changeOrder(order_id, CANCELLABLE, { status: "cancelled" }, context);
      // Cancelling returns no money, so somebody must see to it.
      if (order.paymentStatus && !order.paymentStatus.startsWith("refund"))
        context.emit({
          type: "needs_human",
          reason: "function_failed",
          name: "payments",
          detail: `Заказ ${order_id} оплачен и отменён: верните деньги`,
        });
      // The demo order took nothing from the stock.
      const restocked = order_id === DEMO.number ? [] : await moveStock(order.items, 1, context);
      return [[change, ...restocked], { order_id, status: "cancelled" }];
    }),
  reply: ({ order_id: id }, _result, language) =>
    say(language, `Заказ ${id} отменён.`, `${id} тапсырысы жойылды.`, `Order ${id} is cancelled.`),
});

export const requestReturn = defineFunction({
  name: "request_return",
  description: "Создаёт заявку на возврат заказа. Вызывай, когда клиент хочет вернуть товар или деньги.",
  parameters: z.object({ order_id, reason: z.string().min(1).max(1000).describe("Причина возврата") }),
  ...storedWrite,
  authorize: isOwnOrderIn(RETURNABLE),
  confirm: true,
  question: ({ order_id: id, reason }, language) =>
    `${say(language, `Вернуть заказ ${id}? Причина`, `${id} тапсырысын қайтарамыз ба? Себебі`, `Return order ${id}? Reason`)}: ${reason}`,
  handler: ({ order_id, reason }, context) =>
    once(context, async () => {
      const fields = { status: "return_requested", reason } as const;
      const { change } = await changeOrder(order_id, RETURNABLE, fields, context);
      return [[change], { order_id, status: fields.status }];
    }),
  reply: ({ order_id: id }, _result, language) =>
    say(
      language,
      `Заявка на возврат заказа ${id} принята.`,
      `${id}: қайтару өтінімі қабылданды.`,
      `The return request for order ${id} is filed.`,
    ),
});

export const getInvoice = defineFunction({
  name: "get_invoice",
  description: "Показывает счёт по заказу: позиции и сумму. Вызывай, когда клиент просит счёт или чек.",
  parameters: z.object({ order_id }),
  ...storedRead,
  authorize: isOwnOrder,
  handler: readOrder,
  reply: ({ order_id }, { items, total, status }, language) =>
    [
      `${say(language, "Счёт по заказу", "Тапсырыс шоты", "Invoice for order")} ${order_id} (${STATUSES[status][language]}):`,
      ...items.map((item) => `• ${summary([item])}`),
      `${say(language, "Итого", "Барлығы", "Total")}: ${money(total)}`,
    ].join("\n"),
});

export const getProductDetails = defineFunction({
  name: "get_product_details",
  description: "Показывает цену, наличие и описание товара. Без названия показывает весь каталог.",
  parameters: z.object({ product: product.optional() }),
  ...storedRead,
  async handler({ product }, context) {
    const found = product ? [await findProduct(product, context)] : await loadProducts(context);
    const products = found.map(({ name, price, stock, about = "" }) => ({ name, price, stock, about }));
    return { currency: CURRENCY.code, products };
  },
  reply: (_request, { products }, language) =>
    products
      .map(({ name, price, stock, about }) => `${name}: ${money(price)}, ${inStock(stock, language)}. ${about}`.trim())
      .join("\n"),
});

const HELP = {
  ru: "Могу рассказать о товарах, оформить или отменить заказ, показать его статус и счёт, принять заявку на возврат.",
  kk: "Тауарлар, тапсырыс беру, оның күйі мен шоты, бас тарту және қайтару бойынша көмектесе аламын.",
  en: "I can tell you about products, place an order, show its status and invoice, cancel it or take a return request.",
};

export const getHelp = defineFunction({
  name: "get_help",
  description: "Рассказывает, что умеет бот. Вызывай, когда клиент просит помощи.",
  ...storedRead,
  handler: (_request, { caller }) => ({ text: HELP[caller.language] }),
  reply: (_request, { text }) => text,
});

export const setOrderStatus = defineFunction({
  name: "set_order_status",
  description: "Отмечает заказ отправленным или доставленным.",
  parameters: z.object({
    order_id,
    status: z.enum(["shipped", "delivered"]).describe("Новый статус: shipped — отправлен, delivered — доставлен"),
  }),
  ...storedWrite,
  roles: ["admin"],
  handler: ({ order_id, status }, context) =>
    once(context, async () => {
      const { change } = await changeOrder(order_id, ["placed", "shipped"], { status }, context);
      return [[change], { order_id, status }];
    }),
  reply: ({ order_id, status }, _result, language) => `№ ${order_id}: ${STATUSES[status][language]}.`,
});
