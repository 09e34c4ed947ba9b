import type { NewEvent } from "../../journal/events.ts";
import type { IntegrationHost } from "../port.ts";
import { PAYMENTS, type Payment } from "./payment.ts";
import { NO_KASPI } from "./port.ts";
import { paymentWords } from "./words.ts";

type News = Parameters<IntegrationHost["post"]>[2];

export const alertOwner = (detail: string): NewEvent => ({
  type: "needs_human",
  reason: "function_failed",
  name: PAYMENTS,
  detail,
});

/** What a payment's new status adds to its dialog. A bot without a model cannot word a notice, so it is sent a message. */
export function newsOf(key: string, payment: Payment, hasModel: boolean): News | undefined {
  const { order, quantity, amount, currency, status, language } = payment;
  const data = { order, payment: key, amount, currency };
  const about = `${payment.description}, ${amount} ${currency}`;
  const tell = (events: NewEvent[], notice: string): News =>
    hasModel
      ? { events, notice }
      : {
          events: [
            ...events,
            { type: "bot_message", source: "platform", text: paymentWords.status(payment, language) },
          ],
        };

  switch (status) {
    case "paid":
      return tell(
        [{ type: "fact", name: "paid", data: { ...data, uses: quantity } }],
        `The payment has arrived and is verified: ${about}. Tell the client, and go on with what waited for it.`,
      );
    case "disputed":
      return tell(
        [alertOwner(`Payment ${key} (${about}) was not credited: ${payment.problem}`)],
        `A payment (${about}) needs a manager's check and does not count yet. Tell the client.`,
      );
    case "refunding":
      return { events: [{ type: "fact", name: "refunded", data }] };
    case "refunded":
    case "partly_refunded":
      return tell(
        [{ type: "fact", name: "refunded", data }],
        `The payment (${about}) was ${status === "refunded" ? "refunded" : "refunded in part"}. Tell the client.`,
      );
    case "no_kaspi":
      return tell([], `The invoice (${about}) to ${payment.phone} failed: kaspi_client_not_found. ${NO_KASPI}`);
    case "failed":
      return tell(
        [alertOwner(`Invoice ${payment.providerId} (${about}) was not delivered; see the provider's cabinet`)],
        `The invoice (${about}) could not be delivered. Apologise, and offer to try again.`,
      );
    default:
      return undefined;
  }
}
