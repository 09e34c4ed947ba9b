import type { WebhookInfo } from "@grammyjs/types";
import { ChannelError, type Intake } from "../port.ts";
import type { TelegramCall } from "./client.ts";
import { type BotIdentity, readUpdate, UPDATE_TYPES } from "./updates.ts";

const POLL_SECONDS = 30;
const POLL_DEADLINE_MS = 45_000;
const FRESH_ERROR_SECONDS = 300;
const FROM_THE_START = "0";

/** Telegram may hold our address and still be unable to reach it, which only its own report shows. */
function checkDelivery({ pending_update_count: waiting, last_error_date: at = 0, last_error_message }: WebhookInfo) {
  if (waiting > 0 && Date.now() / 1000 - at < FRESH_ERROR_SECONDS)
    throw new ChannelError("temporary", `Telegram cannot deliver to this server's webhook: ${last_error_message}`);
}

export function telegramIntake(call: TelegramCall, bot: BotIdentity): Intake {
  let subscribedUrl: string | undefined;

  return {
    secretHeader: "x-telegram-bot-api-secret-token",
    read: (update) => readUpdate(update, bot),
    async subscriptions(own = subscribedUrl) {
      const info = await call<WebhookInfo>("getWebhookInfo");
      if (info.url === own) checkDelivery(info);
      return info.url ? [info.url] : [];
    },
    async subscribe(url, secret) {
      await call("setWebhook", { url, secret_token: secret, allowed_updates: UPDATE_TYPES });
      subscribedUrl = url;
    },
    async poll(marker = FROM_THE_START, signal) {
      const request = { offset: Number(marker), limit: 100, timeout: POLL_SECONDS, allowed_updates: UPDATE_TYPES };
      const updates = await call<{ update_id: number }[]>("getUpdates", request, {
        timeoutMs: POLL_DEADLINE_MS,
        signal,
      });
      const last = updates.at(-1);
      // After a silent week the numbering starts anew, perhaps lower, so an offset is dropped once it has done its work.
      return { updates, marker: last ? String(last.update_id + 1) : FROM_THE_START };
    },
  };
}
