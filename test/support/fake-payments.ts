import { createHmac, randomUUID } from "node:crypto";
import { unreliableServer } from "./business.ts";

const minor = ({ value }) => Math.round(Number(value) * 100);

export async function fakeYookassa({ needsReceipt = false, test = false } = {}) {
  const payments = [];
  const refunds = [];
  const keys = new Map();
  const shop = { refundStatus: "succeeded" };
  const error = (status, code, parameter) => ({ status, body: { type: "error", code, parameter } });
  const invalid = (parameter) => error(400, "invalid_request", parameter);
  const fits = (receipt, amount) =>
    receipt?.customer?.email &&
    receipt.items.every((item) => item.description.length <= 128 && item.vat_code >= 1) &&
    receipt.items.reduce((sum, item) => sum + minor(item.amount) * item.quantity, 0) === minor(amount);

  function completeRefund({ payment_id, amount }) {
    const payment = payments.find(({ id }) => id === payment_id);
    const value = (minor(payment.refunded_amount ?? { value: 0 }) + minor(amount)) / 100;
    payment.refunded_amount = { value: value.toFixed(2), currency: "RUB" };
  }

  function post(path, body) {
    if (typeof body.amount?.value !== "string" || !/^\d+\.\d\d$/.test(body.amount.value)) return invalid("amount");
    if (path === "/refunds") {
      const payment = payments.find(({ id, status }) => id === body.payment_id && status === "succeeded");
      const taken = refunds.filter((refund) => refund.payment_id === body.payment_id && refund.status !== "canceled");
      const total = [...taken, body].reduce((sum, { amount }) => sum + minor(amount), 0);
      if (!payment || total > minor(payment.amount)) return invalid("amount");
      const refund = { ...body, id: randomUUID(), status: shop.refundStatus };
      refunds.push(refund);
      if (refund.status === "succeeded") completeRefund(refund);
      return { body: refund };
    }
    if (body.description.length > 128) return invalid("description");
    if (!body.confirmation?.return_url) return invalid("confirmation");
    if (needsReceipt && !fits(body.receipt, body.amount)) return invalid("receipt");
    const id = randomUUID();
    payments.push({
      ...body,
      id,
      status: "pending",
      test,
      confirmation: { confirmation_url: `https://pay.example/${id}` },
    });
    return { body: payments.at(-1) };
  }

  const server = await unreliableServer(({ method, path, headers, body, text }) => {
    if (headers.authorization !== `Basic ${btoa("100500:live_secret")}`) return error(401, "invalid_credentials");
    if (path === "/me") return { body: { test, fiscalization: needsReceipt ? { enabled: true } : undefined } };
    if (method === "GET") {
      const payment = payments.find(({ id }) => path === `/payments/${id}`);
      return payment ? { body: payment } : error(404, "not_found");
    }
    const key = headers["idempotence-key"];
    if (!key || key.length > 64 || (keys.has(key) && keys.get(key).text !== text)) return invalid("Idempotence-Key");
    if (!keys.has(key)) keys.set(key, { text, answer: post(path, body) });
    return keys.get(key).answer;
  });

  return Object.assign(server, {
    settings: { type: "yookassa", shopId: 100500, secretKey: "live_secret", baseUrl: server.url },
    currency: "RUB",
    payments,
    refunds,
    shop,
    completeRefund,
    forgetKeys: () => keys.clear(),
    pay(payment = payments.at(-1)) {
      payment.status = payment.capture ? "succeeded" : "waiting_for_capture";
    },
    notification: (object = payments.at(-1)) => ({
      headers: {},
      body: JSON.stringify({
        type: "notification",
        event: "payment.succeeded",
        object: { ...object, status: "succeeded" },
      }),
    }),
  });
}

export const NO_KASPI_PHONE = "87770000002";

/** Only its notifications are documented to say whether an invoice is a test. */
export async function fakeApipay({ tellsMode = true } = {}) {
  const payments = [];
  const refunds = [];
  const isDead = ({ status }) => ["expired", "cancelled", "error"].includes(status);

  function createInvoice(body) {
    if (!/^8\d{10}$/.test(body.phone_number)) return { status: 422, body: { errors: { phone_number: ["format"] } } };
    if (!Number.isInteger(body.amount)) return { status: 422, body: { error: "amount_must_be_whole_tenge" } };
    if (body.description.length > 60) return { status: 422, body: { errors: { description: ["long"] } } };
    const key = body.external_order_id_idempotency;
    const first = payments.find((one) => key && one.external_order_id_idempotency === key && !isDead(one));
    if (first) return { status: 409, body: { error: "duplicate_idempotency_key", invoice_id: first.id } };
    payments.push({ ...body, id: 88 + payments.length, amount: body.amount.toFixed(2), status: "processing" });
    return { status: 201, body: payments.at(-1) };
  }

  const server = await unreliableServer(({ method, path, headers, body }) => {
    if (headers["x-api-key"] !== "apipay-key") return { status: 401, body: { message: "Invalid API key" } };
    if (path === "/clients/check")
      return { body: { has_kaspi: body.phone !== NO_KASPI_PHONE, client_name: "Айгерим С." } };
    if (path === "/invoices") return createInvoice(body);
    const invoice = payments.find(({ id }) => id === Number(path.split("/")[2]));
    if (!invoice) return { status: 404, body: { message: "Not found" } };
    if (method === "GET") return { body: { ...invoice, is_sandbox: tellsMode ? false : undefined } };
    const key = headers["idempotency-key"];
    if (key && refunds.includes(key)) return { status: 201, body: { refund: {} } };
    if (invoice.status !== "paid" || invoice.is_fully_refunded)
      return { status: 400, body: { message: "Not refundable" } };
    refunds.push(key);
    invoice.is_fully_refunded = true;
    return { status: 201, body: { refund: {} } };
  });

  return Object.assign(server, {
    settings: { type: "kaspi", apiKey: "apipay-key", webhookSecret: "hook-secret", baseUrl: server.url },
    currency: "KZT",
    payments,
    refunds,
    pay(invoice = payments.at(-1)) {
      invoice.status = "paid";
    },
    notification(invoice = payments.at(-1), fields = {}) {
      const body = JSON.stringify({
        event: "invoice.status_changed",
        is_sandbox: false,
        invoice: { ...invoice, status: "paid" },
        ...fields,
      });
      const signature = createHmac("sha256", "hook-secret").update(body).digest("hex");
      return { body, headers: { "x-webhook-signature": `sha256=${signature}` } };
    },
  });
}
