import { isDeepStrictEqual } from "node:util";
import type { StaffMember } from "../../bot/people-schema.ts";
import type { Address } from "../../channels/port.ts";
import { REACH, type Reach, readReach } from "../../integrations/standard/reach.ts";
import { type Bot, staffOf } from "../bots/bot.ts";
import { splitUser } from "../dialogs/dialog-id.ts";
import type { FeatureFactory } from "../feature.ts";
import type { Runtime } from "../runtime.ts";

export const STAFF = "_staff";
export const GROUPS = "_groups";
const ROSTER_TOPIC = "roster";
const REFRESH_MS = 30_000;

/** A managers' group. Its record is kept under the id that it first had, like "telegram:-77". */
export interface Group {
  id: string;
  /** Its id in the messenger now. */
  chat: string;
  /** Named by a link code, and not by the document. */
  linked: boolean;
  /** The bot is no longer in it. */
  removed: boolean;
}

export interface Recipient {
  channel: string;
  to: Address;
}

export async function groupsOf(bot: Bot): Promise<Group[]> {
  const named = bot.document.operators.group;
  const stored = (await bot.records.list<Group>(GROUPS)).map(({ value }) => value);
  const groups = stored.filter(({ id, linked }) => linked || id === named);
  if (named && !groups.some(({ id, chat }) => id === named || chat === splitUser(named).id))
    groups.push({ id: named, chat: splitUser(named).id, linked: false, removed: false });
  return groups.filter(({ id }) => bot.channels.has(splitUser(id).channel));
}

export async function findGroup(bot: Bot, channel: string, chat: string | undefined): Promise<Group | undefined> {
  return (await groupsOf(bot)).find((group) => splitUser(group.id).channel === channel && group.chat === chat);
}

function operatorsOf(bot: Bot): StaffMember[] {
  const { roles } = bot.document.operators;
  return staffOf(bot).filter(({ role }) => roles?.includes(role) ?? role !== "client");
}

/** Asks the store, so that somebody who was unlinked a moment ago in another process can do nothing. */
export async function isOperator(bot: Bot, user: string): Promise<boolean> {
  await loadLinkedStaff(bot);
  return operatorsOf(bot).some((member) => member.user === user);
}

/** The private chats of these people, in the messengers that the bot has. */
export function chatsOf(bot: Bot, members: StaffMember[]): Recipient[] {
  const users = [...new Set(members.map(({ user }) => user))].map(splitUser);
  return users
    .filter(({ channel }) => bot.channels.has(channel))
    .map(({ channel, id }) => ({ channel, to: { user: id } }));
}

export async function groupChats(bot: Bot): Promise<Recipient[]> {
  const groups = (await groupsOf(bot)).filter(({ removed }) => !removed);
  return groups.map(({ id, chat }) => ({ channel: splitUser(id).channel, to: { chat } }));
}

/** Everywhere that a notice about a client goes. */
export const operatorChats = async (bot: Bot) => [...(await groupChats(bot)), ...chatsOf(bot, operatorsOf(bot))];

/** Tells the stored staff from those whom a sandbox has put in the list. */
const fromStore = new WeakSet<StaffMember>();

async function loadLinkedStaff(bot: Bot): Promise<void> {
  const stored = (await bot.records.list<StaffMember>(STAFF)).map(({ value }) => value);
  for (const member of stored) fromStore.add(member);
  const others = bot.linkedStaff.filter((member) => !fromStore.has(member));
  // In place, because a bot shares the list with its A/B variant.
  bot.linkedStaff.splice(0, Number.POSITIVE_INFINITY, ...others, ...stored);
}

async function loadRoster(bot: Bot): Promise<void> {
  await loadLinkedStaff(bot);
  const groups = await groupsOf(bot);
  const reach: Reach = {
    somebody: (await operatorChats(bot)).length > 0,
    groupLost: groups.length > 0 && groups.every(({ removed }) => removed),
    waitMinutes: bot.document.operators.waitMinutes,
  };
  if (!isDeepStrictEqual(reach, await readReach(bot.records))) await bot.records.apply([{ ...REACH, value: reach }]);
}

/** Has this process, and then the others, take up a change in the stored staff or groups. */
export async function noteRosterChanged(runtime: Runtime, bot: Bot): Promise<void> {
  await loadRoster(bot);
  runtime.coordinator.publish(ROSTER_TOPIC, bot.id);
}

/** Keeps each bot's `linkedStaff` the same as the store's. */
export const roster: FeatureFactory = ({ coordinator, bots, log }) => {
  function refresh(botId: string): void {
    const bot = bots.get(botId);
    if (bot) loadLinkedStaff(bot).catch((err) => log.error({ err, bot: botId }, "the staff could not be read"));
  }
  const unsubscribe = coordinator.subscribe(ROSTER_TOPIC, refresh);
  // The word of a change may be lost on its way from another process.
  const timer = setInterval(() => {
    for (const botId of bots.keys()) refresh(botId);
  }, REFRESH_MS).unref();

  return {
    onBot: loadRoster,
    async close() {
      clearInterval(timer);
      unsubscribe();
    },
  };
};
