import type { CallScope, FunctionHost } from "../functions/scope.ts";
import type { ChainLink, ModelAnswer } from "../models/chain.ts";
import type { Model, ModelRequest } from "../models/port.ts";
import type { Toolbox } from "./toolbox.ts";

/** What a turn needs of a bot. */
export interface TurnBot extends FunctionHost {
  models: ChainLink[];
  strongModel?: ChainLink;
  systemPrompt: string;
  toolbox: Toolbox;
  faq(message: string): string | undefined;
}

/** The model that gave a journalled reply. Undefined if the bot has lost it since. */
export function authorOf({ provider }: { provider: string }, { models, strongModel }: TurnBot): Model | undefined {
  return [...models, strongModel].find((link) => link?.model.provider === provider)?.model;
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
