import type { ChannelName, ChannelSettings } from "../bot/channel-schema.ts";
import { DocumentError } from "../bot/problems.ts";
import type { Network } from "../net/network.ts";
import { maxChannel } from "./max/index.ts";
import type { Channel } from "./port.ts";
import { telegramChannel } from "./telegram/index.ts";

const ADAPTERS: Record<ChannelName, (settings: ChannelSettings, network: Network) => Channel> = {
  max: maxChannel,
  telegram: telegramChannel,
};

/** Secrets may stand in these, so they are checked only now, and never quoted. */
function checkAddress(field: string, address: string | undefined, schemes: string[]): void {
  if (address === undefined || (URL.canParse(address) && schemes.some((scheme) => address.startsWith(scheme)))) return;
  throw new DocumentError([{ path: [field], message: `must be an address that starts with ${schemes.join(" or ")}` }]);
}

export function createChannel(name: ChannelName, settings: ChannelSettings, network: Network): Channel {
  checkAddress("baseUrl", settings.baseUrl, ["https://", "http://"]);
  checkAddress("proxy", settings.proxy, ["http://", "https://", "socks5://"]);
  return ADAPTERS[name](settings, network);
}
