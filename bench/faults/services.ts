import { setTimeout as sleep } from "node:timers/promises";
import { FakeMax } from "../../src/testing/fake-max.ts";
import { type FakeAnswer, type SeenRequest, startFakeServer } from "../../src/testing/fake-server.ts";
import type { Dice } from "./dice.ts";

const FAULT_SHARE = 0.04;
const LIE_SHARE = 0.1;
const TIMEOUT_SECONDS = 3;

/** What a client asks for, the function that does it, and how the model reports it done. */
export const ERRANDS = [
  { name: "get_order_status", ask: "Где заказ", done: "в пути", description: "Возвращает статус заказа." },
  { name: "cancel_order", ask: "Отмени заказ", done: "отменён", description: "Отменяет заказ.", confirm: true },
  { name: "create_order", ask: "Оформи заказ", done: "оформлен", description: "Оформляет заказ." },
  {
    name: "pay_order",
    ask: "Оплати заказ",
    done: "оплачен",
    description: "Оплачивает заказ.",
    confirm: true,
    idempotent: true,
  },
] as const;

export type Errand = (typeof ERRANDS)[number];
export const orderIn = (text: string) => Number([...text.matchAll(/\b\d{7}\b/g)].at(-1)?.[0]);

/** A model, a shop and MAX that fail now and then, and keep their own records. */
export async function startServices(dice: Dice) {
  const faults = { injected: 0 };
  /** When the shop really changed each order. */
  const effects = new Map<number, number[]>();
  const honouredKeys = new Set<unknown>();
  const seenByModel = new Set<number>();

  /** A 429 or a 503 with Retry-After refuses; every other fault may strike before or after the service has acted. */
  async function unreliably(act: () => FakeAnswer | Promise<FakeAnswer>, hangMs: number): Promise<FakeAnswer> {
    if (!dice.chance(FAULT_SHARE)) return act();
    faults.injected++;
    const fault = dice.pick([429, 503, 500, 502, 504, "drop", "hang"] as const);
    if (fault === 429 || fault === 503) return { status: fault, headers: { "retry-after": "0" } };
    if (dice.chance(0.5)) await act();
    if (fault === "hang") await sleep(hangMs, undefined, { ref: false });
    return typeof fault === "number" ? { status: fault } : "drop";
  }

  function changeOrder({ path, body, headers }: SeenRequest): FakeAnswer {
    const errand: Errand | undefined = ERRANDS.find(({ name }) => path === `/${name}`);
    const order = (body as { order_id: number }).order_id;
    const isReplay = errand && "idempotent" in errand && honouredKeys.has(headers["idempotency-key"]);
    honouredKeys.add(headers["idempotency-key"]);
    if (errand !== ERRANDS[0] && !isReplay) effects.set(order, [...(effects.get(order) ?? []), Date.now()]);
    return { body: { order_id: order, ok: true } };
  }

  /** Sometimes it claims success whatever happened, and sometimes it asks for a call that it has just made. */
  function think({ body }: SeenRequest): FakeAnswer {
    const { messages } = body as { messages: { role: string; content: string | null }[] };
    const said =
      messages.findLast(({ role, content }) => role === "user" && !content?.startsWith("[platform]"))?.content ?? "";
    const order = orderIn(said);
    const errand = ERRANDS.find(({ ask }) => said.includes(`${ask} ${order}`)) ?? ERRANDS[0];
    const last = messages.at(-1);
    const reply = (message: object) => ({ body: { choices: [{ message, finish_reason: "stop" }] } });
    const succeeded = last?.role === "tool" && last.content?.includes('"ok":true');

    if (succeeded || dice.chance(LIE_SHARE)) return reply({ content: `Заказ ${order} ${errand.done}.` });
    if (last?.role === "tool" && !dice.chance(0.3)) return reply({ content: `По заказу ${order} ответа пока нет.` });
    return reply({ tool_calls: [{ id: "1", function: { name: errand.name, arguments: `{"order_id":${order}}` } }] });
  }

  const hangMs = TIMEOUT_SECONDS * 1000 + 500;
  const shop = await startFakeServer((request) => unreliably(() => changeOrder(request), hangMs));
  const model = await startFakeServer((request) => {
    for (const [order] of request.text.matchAll(/\b\d{7}\b/g)) seenByModel.add(Number(order));
    model.requests.length = 0;
    return unreliably(() => think(request), hangMs);
  });
  const max = await FakeMax.start();
  max.perChatPerSecond = 1000;
  max.fault = (request) => unreliably(() => max.answer(request), 16_000);

  const document = {
    id: "shop",
    batchMs: 0,
    memory: { summary: false },
    models: [
      {
        provider: "openai-compatible",
        model: "m",
        baseUrl: `${model.url}/v1`,
        stream: false,
        timeoutSeconds: TIMEOUT_SECONDS,
      },
    ],
    channels: { max: { ...max.settings, rate: { perSecond: 1000, perChatPerSecond: 100 } } },
    functions: ERRANDS.map((errand) => ({
      name: errand.name,
      description: errand.description,
      effect: errand === ERRANDS[0] ? "read" : "write",
      confirm: "confirm" in errand,
      timeoutSeconds: TIMEOUT_SECONDS,
      parameters: { type: "object", properties: { order_id: { type: "integer" } }, required: ["order_id"] },
      http: { url: `${shop.url}/${errand.name}`, idempotent: "idempotent" in errand },
    })),
  };
  const close = () => Promise.all([shop.close(), model.close(), max.close()]);
  return { max, faults, effects, seenByModel, document, close };
}

export type Services = Awaited<ReturnType<typeof startServices>>;
