import { createHmac } from "node:crypto";
import { invalidArguments, serviceFault } from "../../functions/failures.ts";
import type { CallContext } from "../../functions/function.ts";
import { todayIn } from "../../language/when/calendar.ts";
import { isObject, tryParseJson } from "../../net/json.ts";
import type { Network } from "../../net/network.ts";
import { isSameSecret } from "../../net/same-secret.ts";
import { askService, failureOf, type ServiceAnswer, urlUnder } from "../service-request.ts";
import { type Fetched, NO_KASPI, notConnected, type Provider, refusal, type Status } from "./port.ts";
import type { KaspiSettings } from "./settings.ts";
import { clipped } from "./words.ts";

const MAX_DESCRIPTION_CHARS = 60;
const CHECKS = "_kaspi_checks";
// Sweeping numbers gets the owner's key disabled.
const NUMBERS_A_DAY = 5;
const NOT_CONNECTED = /^(kaspi_session_|tariff_inactive|kyc_rejected|organization_not_configured)/;
const OVER_THE_PLAN = /^(tariff_limit_reached|trial_daily_limit|kyc_daily_limit_reached)$/;
const STATUSES: Record<string, Status> = {
  paid: "paid",
  partially_refunded: "partly_refunded",
  cancelled: "cancelled",
  expired: "cancelled",
  error: "failed",
};

interface Invoice {
  id: number;
  amount: string;
  status: string;
  external_order_id?: string;
  error_code?: string;
  total_refunded?: string;
  is_fully_refunded?: boolean;
  is_sandbox?: boolean;
}

const fieldsOf = ({ body }: ServiceAnswer) => (isObject(body) ? body : {});
const sandboxFlagOf = ({ is_sandbox: flag }: { is_sandbox?: unknown }) =>
  typeof flag === "boolean" ? flag : undefined;
const wrongPhone = () => invalidArguments(["phone: Kaspi takes only a Kazakhstan mobile number"], [], ["phone"]);

function localForm(phone = ""): string {
  if (!/^\+77\d{9}$/.test(phone)) throw wrongPhone();
  return `8${phone.slice(2)}`;
}

/** ApiPay uses one status for several faults, so its code comes first. */
function bodyOf<Result>(answer: ServiceAnswer): Result {
  const { status, body, detail } = answer;
  if (status < 300 && isObject(body)) return body as Result;
  const { error, error_code, errors } = fieldsOf(answer);
  const hasCode = (pattern: RegExp) => [error, error_code].some((code) => pattern.test(String(code)));
  if (hasCode(NOT_CONNECTED) || status === 401)
    throw notConnected(`ApiPay needs a valid key, a paid plan and a signed-in Kaspi cashier. ${detail}`);
  if (hasCode(OVER_THE_PLAN)) throw serviceFault("payment_limit_reached", `ApiPay's plan is used up. ${detail}`);
  if (isObject(errors) && errors.phone_number) throw wrongPhone();
  throw failureOf(answer, "payment_refused");
}

function toFetched(invoice: Invoice): Fetched {
  let status = STATUSES[invoice.status] ?? "pending";
  const refunded = Number(invoice.total_refunded ?? 0);
  if (status === "paid" && refunded > 0) status = "partly_refunded";
  if (invoice.is_fully_refunded) status = "refunded";
  if (status === "failed" && invoice.error_code === "client_not_found") status = "no_kaspi";
  const amount = Number(invoice.amount);
  return {
    id: String(invoice.id),
    reference: invoice.external_order_id,
    status,
    amount,
    currency: "KZT",
    refunded: status === "refunded" ? amount : refunded,
    isTest: sandboxFlagOf(invoice),
  };
}

async function countNumber(phone: string, context: CallContext): Promise<void> {
  const { records, caller } = context;
  const date = todayIn(context);
  const earlier = (await records.get<{ date: string; phones: string[] }>(CHECKS, caller.user))?.value;
  const phones = [...new Set([...(earlier?.date === date ? earlier.phones : []), phone])];
  if (phones.length > NUMBERS_A_DAY)
    throw refusal("too_many_invoices", "This client has tried too many numbers today. Offer a manager.", context);
  await records.apply([{ collection: CHECKS, key: caller.user, owner: caller.user, value: { date, phones } }]);
}

/** Kaspi invoices through ApiPay.kz, which is independent of Kaspi. */
export function kaspi({ apiKey, webhookSecret, baseUrl, testMode }: KaspiSettings, network: Network): Provider {
  async function ask(path: string, signal?: AbortSignal, json?: object, headers = {}): Promise<ServiceAnswer> {
    if (!apiKey) throw notConnected("ApiPay needs apiKey");
    const url = urlUnder(baseUrl, path);
    const method = json ? "POST" : "GET";
    return askService(network, { method, url, headers: { "x-api-key": apiKey, ...headers }, json, signal });
  }

  function isSigned(body: string, signature: unknown): boolean {
    if (!webhookSecret) return false;
    const expected = `sha256=${createHmac("sha256", webhookSecret).update(body).digest("hex")}`;
    return isSameSecret(String(signature), expected);
  }

  return {
    name: "kaspi",
    currency: "KZT",
    testMode,
    needs: "phone",
    revives: true,
    async checkPayer(bill, context) {
      const phone = localForm(bill.phone);
      if (!Number.isInteger(bill.amount))
        throw serviceFault("amount_must_be_whole_tenge", `Kaspi takes whole tenge, and the sum is ${bill.amount}`);
      await countNumber(phone, context);
      // The answer also has the subscriber's name, which goes no further. If the check fails, the invoice will tell.
      const answer = await ask("/clients/check", context.signal, { phone }).catch(() => undefined);
      if (answer && fieldsOf(answer).has_kaspi === false)
        throw refusal("kaspi_client_not_found", NO_KASPI, context, { invalid_params: ["phone"] });
    },
    async create({ phone, amount, description }, key, signal) {
      const answer = await ask("/invoices", signal, {
        phone_number: localForm(phone),
        amount,
        description: clipped(description, MAX_DESCRIPTION_CHARS),
        external_order_id: key,
        external_order_id_idempotency: key,
      });
      const { error, invoice_id } = fieldsOf(answer);
      if (error !== "duplicate_idempotency_key") return { id: String(bodyOf<Invoice>(answer).id) };
      if (!invoice_id) throw new Error(`The invoice exists, and ApiPay did not name it. ${answer.detail}`);
      return { id: String(invoice_id) };
    },
    fetch: async (id, signal) => toFetched(bodyOf(await ask(`/invoices/${encodeURIComponent(id)}`, signal))),
    async refund({ id }, key, signal) {
      bodyOf(await ask(`/invoices/${encodeURIComponent(id)}/refund`, signal, {}, { "idempotency-key": key }));
    },
    readNotification({ body, headers }) {
      if (!isSigned(body, headers["x-webhook-signature"])) return "forged";
      const event = tryParseJson(body);
      if (!isObject(event) || !isObject(event.invoice)) return "irrelevant";
      return {
        id: String(event.invoice.id),
        reference: String(event.invoice.external_order_id),
        isTest: sandboxFlagOf(event) ?? sandboxFlagOf(event.invoice),
      };
    },
    async test() {
      // Any other request would create an invoice or look a person up. A key that works finds no invoice 0.
      const answer = await ask("/invoices/0");
      if (answer.status !== 404 || !isObject(answer.body)) bodyOf(answer);
      return "ApiPay принял ключ. Это неофициальный путь к Kaspi; вход кассира проверится на первом счёте.";
    },
  };
}
