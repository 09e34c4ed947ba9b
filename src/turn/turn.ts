import type { CallScope, FunctionHost } from "../functions/scope.ts";
import type { ModelAnswer } from "../models/chain.ts";
import type { ModelRequest } from "../models/port.ts";
import type { Toolbox } from "./toolbox.ts";

/** What a turn needs of a bot. */
export interface TurnBot extends FunctionHost {
  systemPrompt: string;
  toolbox: Toolbox;
  faq(message: string): string | undefined;
}

/** All that a turn can do. It knows no messenger, vendor or database: to reply is to append a `bot_message`. */
export interface Turn extends CallScope {
  bot: TurnBot;
  /** Asks the bot's models, journalling each failure. Undefined when none answered. */
  ask(request: Omit<ModelRequest, "session">, options: { strong: boolean }): Promise<ModelAnswer | undefined>;
  isOverSpendCap(): Promise<boolean>;
  /** Whether a person is known to have taken the dialog over or stopped the bot. */
  isSilenced(): boolean;
  /** The same, after a look for one who has just done so. Asked before each write and each word to the client. */
  isTakenOver(): Promise<boolean>;
  /** Shows the beginning of the reply. The next bot message replaces it. */
  showDraft(text: string): void;
}
