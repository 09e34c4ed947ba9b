import { WEEK_MS } from "../../durations.ts";
import type { Bot } from "../bots/bot.ts";
import type { FeatureFactory } from "../feature.ts";
import { closedGroup, messengerName } from "./alerts/channels.ts";
import { raiseAlert } from "./alerts/raise.ts";
import { findGroup, GROUPS, type Group, noteRosterChanged } from "./roster.ts";
import { staffWords } from "./words/index.ts";

/** Follows the managers' group when it gets a new id, and stops writing to it while the bot is not there. */
export const managersGroups: FeatureFactory = (runtime) => {
  async function change(
    bot: Bot,
    channel: string,
    chat: string | undefined,
    changes: Partial<Group>,
  ): Promise<boolean> {
    const group = await findGroup(bot, channel, chat);
    if (!group) return false;
    if (changes.removed) {
      // Before the change is stored: after a crash between the two, the next notice finds the group closed again.
      const words = staffWords(bot);
      const alert = { kind: "group_lost", title: words.groupLost(messengerName(channel)), text: words.fixGroup };
      await raiseAlert(runtime, bot, { ...alert, key: `group/${group.id}`, repeatMs: WEEK_MS });
    }
    await bot.records.apply([{ collection: GROUPS, key: group.id, value: { ...group, ...changes } }]);
    await noteRosterChanged(runtime, bot);
    return true;
  }

  return {
    async intercept(bot, channel, update) {
      if (!update.inGroup || update.kind === "message" || update.kind === "press") return false;
      const changes = update.kind === "moved" ? { chat: update.newChat } : { removed: update.kind === "left" };
      return change(bot, channel, update.chat, changes);
    },
    async onChannelTrouble(bot, trouble) {
      const chat = closedGroup(trouble);
      if (chat) await change(bot, trouble.channel, chat, { removed: true });
    },
  };
};
