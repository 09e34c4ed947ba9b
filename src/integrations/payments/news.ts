import type { BotDocument } from "../../bot/schema.ts";
import type { NewEvent } from "../../journal/events.ts";
import type { IntegrationHost } from "../port.ts";
import { ownerWords } from "./owner-words.ts";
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
export function newsOf(key: string, payment: Payment, document: BotDocument): News | undefined {
  const { order, quantity, amount, currency, status, language, problem = "", providerId = "" } = payment;
  const data = { order, payment: key, amount, currency };
  const about = `${payment.description}, ${amount} ${currency}`;
  const toOwner = ownerWords(document);

  function tell(events: NewEvent[], notice: string): News {
    if (document.models[0]?.provider !== "rules") return { events, notice };
    const text = paymentWords.status(payment, language);
    return { events: [...events, { type: "bot_message", source: "platform", text }] };
  }

  switch (status) {
    case "paid":
      return tell(
        [{ type: "fact", name: "paid", data: { ...data, uses: quantity } }],
        `The payment has arrived and is verified: ${about}. Tell the client, and go on with what waited for it.`,
      );
    case "disputed":
      return tell(
        [alertOwner(toOwner.notCredited(key, about, problem))],
        `A payment (${about}) needs a manager's check and does not count yet. Tell the client.`,
      );
    case "refunding":
      // It closes the `paid` guard at once, but must not back a reply that says the money is back.
      return { events: [{ type: "fact", name: "voided", data }] };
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
        [alertOwner(toOwner.notDelivered(providerId, about))],
        `The invoice (${about}) could not be delivered. Apologise, and offer to try again.`,
      );
    default:
      return undefined;
  }
}
