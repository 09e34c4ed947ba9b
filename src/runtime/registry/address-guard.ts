import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { Agent, buildConnector, type Dispatcher, Pool, ProxyAgent, Socks5ProxyAgent } from "undici";
import { UserError } from "../../bot/problems.ts";
import { type Route, tlsOptions } from "../../net/network.ts";

export class AddressNotAllowed extends Error {
  override name = "AddressNotAllowed";
  readonly code = "ADDRESS_NOT_ALLOWED";

  constructor(host: string) {
    super(`${host} is a local or private address; the server's operator can allow it with --allow-address`);
  }
}

const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** Whether an IP address is one of the public internet, in whichever form it is written. */
export function isPublicAddress(text: string): boolean {
  const address = ipaddr.process(text);
  if (address.kind() === "ipv4") return address.range() === "unicast";
  if (address.match(NAT64)) return ipaddr.fromByteArray(address.toByteArray().slice(12)).range() === "unicast";
  return address.match(GLOBAL_IPV6) && address.range() === "unicast";
}

/** A host as it is compared: in lower case, and an IPv6 address without its brackets. */
export const bareHost = (host: string) => host.replace(/^\[|\]$/g, "").toLowerCase();

/** Keeps connections to public addresses, and to the hosts, addresses and ranges that the operator allows. */
export class AddressGuard {
  readonly #hosts = new Set<string>();
  readonly #ranges: ReturnType<typeof ipaddr.parseCIDR>[] = [];
  readonly #dispatchers = new Map<string, Dispatcher>();

  constructor(allowed: readonly string[] = []) {
    for (const entry of allowed.map(bareHost)) {
      const range = isIP(entry) ? `${entry}/${isIP(entry) === 4 ? 32 : 128}` : entry;
      if (ipaddr.isValidCIDR(range)) this.#ranges.push(ipaddr.parseCIDR(range));
      else if (/^[\w.-]+$/.test(entry)) this.#hosts.add(entry);
      else
        throw new UserError(
          `Cannot allow "${entry}": give a host with no port, an address, or a range like 10.0.0.0/8`,
        );
    }
  }

  allows(ip: string): boolean {
    const address = ipaddr.process(ip);
    return (
      isPublicAddress(ip) || this.#ranges.some((range) => range[0].kind() === address.kind() && address.match(range))
    );
  }

  /** The addresses of a host that may be connected to. Connect to these, since a second look-up may differ. */
  async resolve(hostname: string): Promise<{ address: string; family: number }[]> {
    const host = bareHost(hostname);
    const found = await lookup(host, { all: true });
    const usable = this.#hosts.has(host) ? found : found.filter(({ address }) => this.allows(address));
    if (usable.length === 0) throw new AddressNotAllowed(host);
    return usable;
  }

  /** `trustsProxy` lets the route's proxy be anywhere. */
  dispatcher(url: URL, route: Route, trustsProxy: boolean): Dispatcher {
    const russianRoot = Boolean(route.russianRoot) && url.protocol === "https:";
    const key = `${russianRoot} ${route.proxy} ${trustsProxy}`;
    let dispatcher = this.#dispatchers.get(key);
    if (!dispatcher) {
      const tls = tlsOptions({ russianRoot });
      dispatcher = route.proxy
        ? this.#throughProxy(route.proxy, tls, trustsProxy)
        : new Agent({ connect: this.#connector(tls) });
      this.#dispatchers.set(key, dispatcher);
    }
    return dispatcher;
  }

  #connector(tls: ReturnType<typeof tlsOptions>): buildConnector.connector {
    const connect = buildConnector({
      ...tls,
      autoSelectFamily: true,
      lookup: (host, _options, done) =>
        this.resolve(host).then(
          (addresses) => done(null, addresses),
          (error) => done(error, []),
        ),
    });
    // A socket makes no look-up for a literal address.
    return (options, done) => {
      const host = bareHost(options.hostname);
      return isIP(host) && !this.allows(host) ? done(new AddressNotAllowed(host), null) : connect(options, done);
    };
  }

  #untrustedProxy(uri: string, requestTls: ReturnType<typeof tlsOptions>): Dispatcher {
    const options = { requestTls, connect: this.#connector(tlsOptions({})) };
    // ProxyAgent would reach a SOCKS proxy with a connector of its own.
    if (new URL(uri).protocol.startsWith("socks")) return new Socks5ProxyAgent(uri, options);
    return new ProxyAgent({ uri, requestTls, clientFactory: (url) => new Pool(url, { connect: options.connect }) });
  }

  #throughProxy(uri: string, requestTls: ReturnType<typeof tlsOptions>, trustsProxy: boolean): Dispatcher {
    const proxy = trustsProxy ? new ProxyAgent({ uri, requestTls }) : this.#untrustedProxy(uri, requestTls);
    // The proxy looks the target up itself, so a name that is unknown here is left to it.
    return proxy.compose((dispatch) => (options, handler) => {
      this.resolve(new URL(String(options.origin)).hostname).then(
        () => dispatch(options, handler),
        (error) =>
          error instanceof AddressNotAllowed
            ? handler.onResponseError?.(undefined as never, error)
            : dispatch(options, handler),
      );
      return true;
    });
  }
}
