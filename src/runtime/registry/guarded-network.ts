import { type Network, openNetwork } from "../../net/network.ts";
import type { AddressGuard } from "./address-guard.ts";

/** "host:port" of a URL, which is what trust is given to. */
export const endpointOf = (url: URL) => `${url.hostname}:${url.port || (url.protocol === "http:" ? 80 : 443)}`;

const guards = new WeakMap<Network, { guard: AddressGuard; trusted: ReadonlySet<string> }>();

/** The network of a bot that was edited in the console. `trusted` has the "host:port" of each address in its file. */
export function guardedNetwork(guard: AddressGuard, trusted: ReadonlySet<string> = new Set()): Network {
  const network: Network = (url, route) => {
    const trustsProxy = !route.proxy || trusted.has(endpointOf(new URL(route.proxy)));
    return trustsProxy && trusted.has(endpointOf(url))
      ? openNetwork(url, route)
      : guard.dispatcher(url, route, trustsProxy);
  };
  guards.set(network, { guard, trusted });
  return network;
}

/**
 * For connections that are not HTTP, such as SMTP: the host or address to connect to on a bot's network. Keep the
 * original host as the TLS `servername`. Rejects with `AddressNotAllowed`.
 */
export async function addressFor(network: Network, host: string, port: number): Promise<string> {
  const { guard, trusted } = guards.get(network) ?? {};
  if (!guard || trusted?.has(`${host.toLowerCase()}:${port}`)) return host;
  const addresses = await guard.resolve(host);
  return (addresses.find(({ family }) => family === 4) ?? addresses[0])?.address ?? host;
}
