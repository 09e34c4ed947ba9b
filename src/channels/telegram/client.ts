import type { ChannelSettings } from "../../bot/channel-schema.ts";
import { UserError } from "../../bot/problems.ts";
import { sendRequest } from "../../net/http.ts";
import { isObject, tryParseJson } from "../../net/json.ts";
import type { Network } from "../../net/network.ts";
import { ChannelError, type ChannelErrorKind } from "../port.ts";

const DEFAULT_BASE_URL = "https://api.telegram.org";
const REQUEST_TIMEOUT_MS = 15_000;

interface Answer {
  ok?: boolean;
  result?: unknown;
  description?: string;
  parameters?: { retry_after?: number; migrate_to_chat_id?: number };
}

function kindOf(status: number, { ok, description = "" }: Answer): ChannelErrorKind {
  // Anything but Telegram's own refusal comes from a gateway on the way, and says nothing about this message.
  if (ok !== false) return "temporary";
  // A token of the wrong shape gets 404.
  if (status === 401 || status === 404) return "unauthorized";
  if (status === 403 || description.includes("chat not found")) return "unreachable";
  return status === 400 || status === 413 ? "rejected" : "temporary";
}

export class TelegramError extends ChannelError {
  /** The group's new id, when it has become a supergroup. */
  readonly movedTo?: string;

  constructor(status: number, answer: Answer) {
    const { retry_after: seconds, migrate_to_chat_id: movedTo } = answer.parameters ?? {};
    super(
      kindOf(status, answer),
      `Telegram: HTTP ${status} ${answer.description ?? ""}`.trim(),
      seconds && seconds * 1000,
    );
    this.movedTo = movedTo?.toString();
  }
}

export type TelegramCall = <Result>(
  method: string,
  body?: object,
  options?: { timeoutMs?: number; signal?: AbortSignal },
) => Promise<Result>;

export function telegramClient(settings: ChannelSettings, network: Network): TelegramCall {
  if (!/^[\w:-]+$/.test(settings.token))
    throw new UserError("the token is not one from @BotFather, which looks like 123456:ABC-def; copy it again");
  // The token is part of this address, so no error may quote it or a gateway's page.
  const baseUrl = `${(settings.baseUrl ?? DEFAULT_BASE_URL).replace(/\/$/, "")}/bot${settings.token}/`;
  const common = { method: "POST", headers: { "content-type": "application/json" }, proxy: settings.proxy };

  return async <Result>(method: string, body = {}, options = {}) => {
    const request = { ...common, url: baseUrl + method, body: JSON.stringify(body), timeoutMs: REQUEST_TIMEOUT_MS };
    const response = await sendRequest(network, { ...request, ...options }).catch((error: Error) => {
      throw new ChannelError("temporary", `Telegram: ${error.message}`);
    });
    const parsed = tryParseJson(response.text);
    const answer: Answer = isObject(parsed) ? parsed : {};
    if (answer.ok === true) return answer.result as Result;
    throw new TelegramError(response.status, answer);
  };
}
