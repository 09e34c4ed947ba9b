import { addressProblems } from "../bot/addresses.ts";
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

export function createChannel(name: ChannelName, settings: ChannelSettings, network: Network): Channel {
  const problems = addressProblems(settings);
  if (problems.length > 0) throw new DocumentError(problems);
  return ADAPTERS[name](settings, network);
}
