import { describeError, mayHaveActed, TemporaryFailure } from "../../functions/failures.ts";
import type { Network } from "../../net/network.ts";
import { TokenKeeper } from "../../net/token-keeper.ts";
import { askService, failureOf, type ServiceAnswer, urlUnder } from "../service-request.ts";
import type { GoogleSettings } from "./settings.ts";
import { MISCONFIGURED } from "./settings.ts";
import { type GoogleToken, signIn } from "./sign-in.ts";

export interface GoogleRequest {
  method?: string;
  path: string;
  query?: [name: string, value: string][];
  json?: unknown;
  signal?: AbortSignal;
  /** Error statuses that the caller reads itself. */
  expect?: number[];
}

export type GoogleApi = <Body>(request: GoogleRequest) => Promise<{ status: number; body: Body }>;

/** How long Google may go on with a request whose answer never came, with a margin. */
export const LONGEST_REQUEST_MS = 200_000;

function adviceOn({ status, detail }: ServiceAnswer, email: string): string {
  const causes: [boolean, string][] = [
    [detail.includes("Unable to parse range"), "В таблице нет такого листа. Проверьте его название."],
    [detail.includes("not supported for this document"), "Это файл Excel: Файл → Сохранить как таблицу Google."],
    [detail.includes("has not been used in project"), "Включите этот API в своём проекте Google Cloud."],
    [status === 403, `Нет доступа. Дайте адресу ${email} права на редактирование.`],
    [status === 404, `Не найдено. Проверьте ссылку или идентификатор и откройте доступ адресу ${email}.`],
  ];
  return causes.find(([applies]) => applies)?.[1] ?? "Google отклонил запрос.";
}

/** Requests to one Google service as a service account. Nothing is sent twice, except after a 401. */
export function googleApi(network: Network, settings: GoogleSettings, scope: string): GoogleApi {
  const tokens = new TokenKeeper<GoogleToken>();

  async function send({ method = "GET", path, query = [], json, signal }: GoogleRequest) {
    const { value, email } = await tokens.get(() => signIn(network, settings, scope));
    const url = urlUnder(settings.baseUrl, `${path}?${new URLSearchParams(query)}`);
    const answer = await askService(network, {
      method,
      url,
      json,
      signal,
      headers: { authorization: `Bearer ${value}` },
    });
    if (answer.status === 401) tokens.discard(value);
    return { answer, email };
  }

  async function ask(request: GoogleRequest) {
    const first = await send(request);
    const { answer, email } = first.answer.status === 401 ? await send(request) : first;
    const { status, body, detail } = answer;
    // An empty 200 would read as an empty schedule, so it must have a body.
    if (status === 204 || (status === 200 && body) || request.expect?.includes(status)) return answer;
    if (status === 403 && JSON.stringify(body ?? "").includes("usageLimits")) {
      throw new TemporaryFailure(detail, { refused: true });
    }
    throw failureOf(answer, MISCONFIGURED, adviceOn(answer, email));
  }

  return async <Body>(request: GoogleRequest) => {
    try {
      return (await ask(request)) as { status: number; body: Body };
    } catch (error) {
      // A failed read changed nothing, even when it is a step of a write.
      if (request.method || !mayHaveActed(error)) throw error;
      throw new TemporaryFailure(describeError(error), { refused: true });
    }
  };
}
