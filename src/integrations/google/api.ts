import { describeError, Refusal, TemporaryFailure } from "../../functions/failures.ts";
import type { Network } from "../../net/network.ts";
import { askService, isRefusal, passingFault, type ServiceAnswer } from "../service-request.ts";
import type { GoogleSettings } from "./settings.ts";
import { type AccessToken, misconfigured, signIn } from "./sign-in.ts";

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

/** Whether a failed write may have been carried out. */
export const mayHaveActed = (error: unknown) =>
  !(error instanceof Refusal || (error instanceof TemporaryFailure && error.refused));

function adviceOn({ status, detail }: ServiceAnswer, email: string): string {
  const causes: [boolean, string][] = [
    [detail.includes("Unable to parse range"), "В таблице нет такого листа. Проверьте его название."],
    [detail.includes("not supported for this document"), "Это файл Excel: Файл → Сохранить как таблицу Google."],
    [detail.includes("has not been used in project"), "Включите этот API в своём проекте Google Cloud."],
    [status === 403, `Нет доступа. Дайте адресу ${email} права на редактирование.`],
    [status === 404, `Не найдено. Проверьте ссылку или идентификатор и откройте доступ адресу ${email}.`],
  ];
  return `${causes.find(([applies]) => applies)?.[1] ?? "Google отклонил запрос."} ${detail}`;
}

/** Requests to one Google service as a service account. Nothing is sent twice, except after a 401. */
export function googleApi(network: Network, settings: GoogleSettings, scope: string): GoogleApi {
  let token: AccessToken | undefined;
  let signingIn: Promise<AccessToken> | undefined;

  async function send({ method = "GET", path, query = [], json, signal }: GoogleRequest) {
    if (!token || token.renewAt < Date.now()) {
      signingIn ??= signIn(network, settings, scope).finally(() => {
        signingIn = undefined;
      });
      token = await signingIn;
    }
    const { value, email } = token;
    const url = `${settings.baseUrl.replace(/\/$/, "")}${path}?${new URLSearchParams(query)}`;
    const answer = await askService(network, {
      method,
      url,
      json,
      signal,
      headers: { authorization: `Bearer ${value}` },
    });
    if (answer.status === 401) token = undefined;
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
    throw isRefusal(answer) ? misconfigured(adviceOn(answer, email)) : passingFault(answer);
  }

  return async <Body>(request: GoogleRequest) => {
    try {
      return (await ask(request)) as { status: number; body: Body };
    } catch (error) {
      // A failed read changed nothing, even when it is a step of a write.
      throw !request.method && mayHaveActed(error)
        ? new TemporaryFailure(describeError(error), { refused: true })
        : error;
    }
  };
}
