import type { ApiError, BodyOf, ParamsOf, QueryOf, ResponseOf, Route } from "./types.ts";

/** The path's parameters by name, with the query and the body beside them. */
export type Call<R extends Route> = ParamsOf<R> & { query?: QueryOf<R> } & (undefined extends BodyOf<R>
    ? unknown
    : { body: BodyOf<R> });

export type Problem = NonNullable<ApiError["problems"]>[number];

export class RequestFailed extends Error {
  readonly code: ApiError["code"] | "offline";
  readonly problems: Problem[];

  constructor({ code, message, problems = [] }: Omit<ApiError, "code"> & { code: RequestFailed["code"] }) {
    super(message);
    this.code = code;
    this.problems = problems;
  }
}

export function addressOf<R extends Route>(route: R, call: Call<R>): string {
  const params = call as Record<string, string>;
  const path = route.replace(/^\w+ /, "").replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name] ?? ""));
  const given = Object.entries<unknown>({ ...call.query }).filter(([, value]) => value !== undefined && value !== "");
  return given.length ? `${path}?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}` : path;
}

export async function api<R extends Route>(route: R, call: Call<R>, signal?: AbortSignal): Promise<ResponseOf<R>> {
  const body = "body" in call ? JSON.stringify(call.body) : undefined;
  const offline = (error: Error) => Promise.reject(new RequestFailed({ code: "offline", message: error.message }));
  const response = await fetch(addressOf(route, call), {
    method: route.split(" ")[0],
    headers: { "x-sdelano-console": "1", ...(body && { "content-type": "application/json" }) },
    body,
    signal,
  }).catch(offline);
  // A page in place of JSON comes from a proxy in front of a server that is down.
  const answer = await response.json().catch(offline);
  if (!response.ok) throw new RequestFailed(answer);
  return answer;
}
