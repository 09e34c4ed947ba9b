import { createSecureContext, rootCertificates } from "node:tls";
import { Agent, type Dispatcher, ProxyAgent } from "undici";
import { RUSSIAN_ROOT_CA } from "./russian-root.ts";

export interface Route {
  /** Also trust the Russian root certificate, on this route alone. */
  russianRoot?: boolean;
  proxy?: string;
}

/** Chooses the connections for a bot's requests. Every request that a bot makes goes through its network. */
export type Network = (url: URL, route: Route) => Dispatcher;

/** TLS settings of a route. Verification is stated, so that NODE_TLS_REJECT_UNAUTHORIZED cannot switch it off. */
export function tlsOptions({ russianRoot }: Route) {
  if (!russianRoot) return { rejectUnauthorized: true };
  const secureContext = createSecureContext({ ca: [...rootCertificates, RUSSIAN_ROOT_CA] });
  return { rejectUnauthorized: true, secureContext };
}

const dispatchers = new Map<string, Dispatcher>();

/** Reaches any address. For bots that come from files and code, which the server's operator wrote. */
export const openNetwork: Network = (url, route) => {
  const russianRoot = Boolean(route.russianRoot) && url.protocol === "https:";
  const key = `${russianRoot} ${route.proxy}`;
  let dispatcher = dispatchers.get(key);
  if (!dispatcher) {
    const tls = tlsOptions({ russianRoot });
    dispatcher = route.proxy ? new ProxyAgent({ uri: route.proxy, requestTls: tls }) : new Agent({ connect: tls });
    dispatchers.set(key, dispatcher);
  }
  return dispatcher;
};
