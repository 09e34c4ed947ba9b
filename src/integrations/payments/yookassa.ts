import { serviceFault, TemporaryFailure } from "../../functions/failures.ts";
import { isObject, tryParseJson } from "../../net/json.ts";
import type { Network } from "../../net/network.ts";
import { askService, failureOf, urlUnder } from "../service-request.ts";
import { type Bill, type Fetched, notConnected, type Provider, type Status } from "./port.ts";
import type { YookassaSettings } from "./settings.ts";
import { clipped } from "./words.ts";

const MAX_DESCRIPTION_CHARS = 128;

interface Money {
  value: string;
  currency: string;
}

interface Payment {
  id: string;
  status: "pending" | "waiting_for_capture" | "succeeded" | "canceled";
  amount: Money;
  refunded_amount?: Money;
  test: boolean;
  metadata?: { reference?: string };
  confirmation?: { confirmation_url?: string };
}

const money = (amount: number): Money => ({ value: amount.toFixed(2), currency: "RUB" });
const short = (text: string) => clipped(text, MAX_DESCRIPTION_CHARS);

function statusOf(status: Payment["status"], paid: number, refunded: number): Status {
  if (status === "canceled") return "cancelled";
  // Money that is only held is not ours yet.
  if (status !== "succeeded") return "pending";
  if (refunded === 0) return "paid";
  return refunded < paid ? "partly_refunded" : "refunded";
}

function toFetched({ id, status, amount, refunded_amount, test, metadata, confirmation }: Payment): Fetched {
  const paid = Number(amount.value);
  const refunded = Number(refunded_amount?.value ?? 0);
  return {
    id,
    reference: metadata?.reference,
    status: statusOf(status, paid, refunded),
    amount: paid,
    currency: amount.currency,
    refunded,
    isTest: test,
    url: confirmation?.confirmation_url,
  };
}

export function yookassa(settings: YookassaSettings, network: Network): Provider {
  const { shopId, secretKey, receipt, testMode } = settings;
  const authorization = `Basic ${Buffer.from(`${shopId}:${secretKey}`).toString("base64")}`;

  async function ask<Result>(
    path: string,
    signal?: AbortSignal,
    post?: { key: string; json: object },
  ): Promise<Result> {
    if (!shopId || !secretKey) throw notConnected("YooKassa needs shopId and secretKey");
    const answer = await askService(network, {
      method: post ? "POST" : "GET",
      url: urlUnder(settings.baseUrl, path),
      headers: { authorization, ...(post && { "idempotence-key": post.key }) },
      json: post?.json,
      signal,
    });
    const { status, body, detail } = answer;
    if (status === 200 && isObject(body)) return body as Result;
    if (status === 202 && isObject(body))
      throw new TemporaryFailure(detail, { refused: false, retryAfterMs: Number(body.retry_after) || undefined });
    if (status === 401 || status === 403) throw notConnected(`YooKassa refused shopId or secretKey. ${detail}`);
    throw failureOf(answer, "payment_refused");
  }

  function receiptFor({ email, phone }: Bill, items: Bill["items"]) {
    if (!receipt) return undefined;
    const tax = { vat_code: receipt.vatCode, payment_subject: receipt.subject, payment_mode: receipt.mode };
    return {
      customer: { email, phone: phone?.slice(1) },
      items: items.map(({ name, quantity, price }) => ({
        description: short(name),
        quantity,
        amount: money(price),
        ...tax,
      })),
    };
  }

  return {
    name: "yookassa",
    currency: "RUB",
    testMode,
    needs: receipt?.sendTo,
    revives: false,
    async create(bill, key, signal) {
      const json = {
        amount: money(bill.amount),
        // Without it the money is only held.
        capture: true,
        description: short(bill.description),
        metadata: { reference: key },
        confirmation: { type: "redirect", return_url: settings.returnUrl },
        receipt: receiptFor(bill, bill.items),
      };
      return toFetched(await ask<Payment>("/payments", signal, { key, json }));
    },
    fetch: async (id, signal) => toFetched(await ask<Payment>(`/payments/${encodeURIComponent(id)}`, signal)),
    async refund({ id, amount, bill }, key, signal) {
      // A full refund reuses the payment's own receipt.
      const rest = [{ name: bill.description, quantity: 1, price: amount }];
      const json = {
        payment_id: id,
        amount: money(amount),
        receipt: amount < bill.amount ? receiptFor(bill, rest) : undefined,
      };
      const refund = await ask<{ status: string; cancellation_details?: { reason: string } }>("/refunds", signal, {
        key,
        json,
      });
      if (refund.status === "canceled")
        throw serviceFault("refund_declined", `YooKassa declined the refund: ${refund.cancellation_details?.reason}`);
    },
    readNotification({ body }) {
      const notification = tryParseJson(body);
      const object = isObject(notification) && isObject(notification.object) ? notification.object : {};
      const id = object.payment_id ?? object.id;
      const reference = isObject(object.metadata) ? String(object.metadata.reference) : undefined;
      return typeof id === "string" ? { id, reference } : "irrelevant";
    },
    async test() {
      const shop = await ask<{ test: boolean; fiscalization?: { enabled: boolean } }>("/me");
      if (shop.test && !testMode)
        throw new Error("This is a test shop. Set testMode to try it, or use a live shop's key");
      if (shop.fiscalization?.enabled && !receipt) throw new Error("This shop issues 54-FZ receipts; fill in receipt");
      return `ЮKassa: магазин ${shopId} подключён${shop.test ? " в тестовом режиме" : ""}.`;
    },
  };
}
