import type { ChannelName } from "../../bot/channel-schema.ts";
import type { StaffMember } from "../../bot/people-schema.ts";
import type { Channel } from "../../channels/port.ts";
import type { Connection } from "../../integrations/port.ts";
import type { Network } from "../../net/network.ts";
import type { TurnBot } from "../../turn/turn.ts";
import type { BotSource } from "./source.ts";

/** A loaded bot. Its `document` has the secrets filled in, so it is never shown or stored: `source.document` is. */
export interface Bot extends TurnBot {
  id: string;
  source: BotSource;
  network: Network;
  channels: ReadonlyMap<string, Channel>;
  connections: ReadonlyMap<string, Connection>;
  /** Staff who linked their account with a code, beside those in the document. */
  linkedStaff: StaffMember[];
  /** The other side of a live A/B split. */
  variant?: Bot;
}

export const staffOf = (bot: Bot) => [...bot.document.staff, ...bot.linkedStaff];
export const roleOf = (bot: Bot, user: string) => staffOf(bot).find((member) => member.user === user)?.role ?? "client";

export const channelSettingsOf = ({ document }: Bot, channel: string) => document.channels[channel as ChannelName];
