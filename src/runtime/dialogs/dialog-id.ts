import type { Address } from "../../channels/port.ts";

/** One person's chat with one bot. Its id is "shop/max:501", or "shop/max:501/-77" for mentions in a group. */
export interface DialogRef {
  id: string;
  botId: string;
  /** Messenger and id, like "max:501". */
  user: string;
  channel: string;
  group?: string;
}

export const dialogIdOf = (botId: string, user: string, group?: string) =>
  `${botId}/${user}${group ? `/${group}` : ""}`;

export function splitUser(user: string): { channel: string; id: string } {
  const colon = user.indexOf(":");
  return { channel: user.slice(0, colon), id: user.slice(colon + 1) };
}

export function parseDialogId(id: string): DialogRef {
  const [botId = "", user = "", group] = id.split("/");
  return { id, botId, user, channel: splitUser(user).channel, group };
}

export function addressOf(dialog: DialogRef, chat?: string): Address {
  return dialog.group ? { chat: dialog.group } : { user: splitUser(dialog.user).id, chat };
}
