import type { ChannelName, ChannelSettings } from "../bot/channel-schema.ts";
import type { Network } from "../net/network.ts";
import { maxChannel } from "./max/index.ts";
import type { Channel } from "./port.ts";

const ADAPTERS: Record<ChannelName, (settings: ChannelSettings, network: Network) => Channel> = { max: maxChannel };

export function createChannel(name: ChannelName, settings: ChannelSettings, network: Network): Channel {
  return ADAPTERS[name](settings, network);
}
