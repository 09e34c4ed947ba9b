import type { Button } from "../journal/events.ts";
import type { Address, Channel, Part } from "./port.ts";

export interface LocalMessage {
  id: string;
  to: Address;
  text: string;
  html: boolean;
  buttons: Button[];
}

/** A messenger in memory, for the terminal, the test chat and tests. */
export class LocalChannel implements Channel {
  readonly rate = { perSecond: Number.POSITIVE_INFINITY, perChatPerSecond: Number.POSITIVE_INFINITY };
  readonly maxLength = 4000;
  /** What the chats show now, oldest first. */
  readonly messages = new Map<string, LocalMessage>();
  #serial = 0;

  async identify(): Promise<string> {
    return "local";
  }

  async send(to: Address, part: Part): Promise<string> {
    const id = String(++this.#serial);
    await this.edit(to, id, part);
    return id;
  }

  async edit(to: Address, id: string, { text, html, buttons = [] }: Part): Promise<void> {
    this.messages.set(id, { id, to, text, html, buttons });
  }

  async remove(_to: Address, id: string): Promise<void> {
    this.messages.delete(id);
  }

  async acknowledge(): Promise<void> {}

  async showTyping(): Promise<void> {}
}
