import { type Path, UserError } from "../../bot/problems.ts";
import type { SecretReader } from "../../bot/secrets.ts";
import type { Channel } from "../../channels/port.ts";
import type { BotFunction } from "../../functions/function.ts";
import type { BotFiles } from "../../integrations/port.ts";
import type { Model } from "../../models/port.ts";
import type { Network } from "../../net/network.ts";

/** A bot before it is loaded: its document, and whatever comes from code instead of the document. */
export interface BotSource {
  id: string;
  /** As it was written: unchecked, with its `${NAME}` references. */
  document: Record<string, unknown>;
  version?: number;
  functions: BotFunction[];
  /** Models made in code, by their place in the document's `models`. */
  models?: (Model | undefined)[];
  /** Channels made in code, such as the terminal. */
  channels?: Record<string, Channel>;
  readSecret: SecretReader;
  /** For `context.secret`. Code is the operator's own, so what the console may read does not limit it. */
  readSecretForCode?(name: string): string | undefined;
  files?: BotFiles;
  /** The default reaches any address. */
  network?: Network;
  /** Gets each function last, to stub or simulate it. */
  adaptFunction?(fn: BotFunction): BotFunction;
  /** Gets each model last, to record or replay it. */
  adaptModel?(model: Model): Model;
  /** The file and line of a field, for error messages. */
  locate?(path: Path): string;
}

export function checkIdIsFree({ id, locate }: BotSource, others: { id: string }[]): void {
  if (others.some((other) => other.id === id))
    throw new UserError(`${locate?.(["id"])}: another bot has the id "${id}" too; give each its own id`);
}
