import type { BotInput } from "../../bot/schema.ts";
import { isDefinedFunction } from "../../functions/define-function.ts";
import type { BotFunction } from "../../functions/function.ts";
import type { Model } from "../../models/port.ts";
import { folderFiles } from "./folder-files.ts";
import type { BotSource } from "./source.ts";

type Item<Key extends keyof BotInput> = NonNullable<BotInput[Key]> extends (infer Element)[] ? Element : never;
type ModelEntry = Item<"models">;

/** A model made in code, with the settings that the platform applies to any model. */
type ModelInCode = Model & Pick<ModelEntry, "concurrency" | "price">;

/** All that `bot.yaml` can say, with functions and models from code allowed in their lists. */
export interface BotDefinition extends Omit<BotInput, "functions" | "models"> {
  functions?: (BotFunction | Item<"functions">)[];
  models?: (ModelInCode | ModelEntry)[];
  /** The folder of the files that the bot's integrations name, such as its knowledge. */
  folder?: string;
}

const isMadeInCode = (model: ModelInCode | ModelEntry): model is ModelInCode => "complete" in model;

/** Defines a bot in TypeScript. `${NAME}` in its settings is read from the environment, as in a document. */
export function defineBot({ functions = [], models, folder, ...rest }: BotDefinition): BotSource {
  const placeholder = ({ model, concurrency, price }: ModelInCode) => ({ provider: "code", model, concurrency, price });
  const document = {
    ...rest,
    functions: functions.filter((fn) => !isDefinedFunction(fn)),
    models: models?.map((model) => (isMadeInCode(model) ? placeholder(model) : model)),
  };
  return {
    id: rest.id,
    document: JSON.parse(JSON.stringify(document)),
    functions: functions.filter(isDefinedFunction),
    models: models?.map((model) => (isMadeInCode(model) ? model : undefined)),
    files: folder ? folderFiles(folder) : undefined,
    readSecret: (name) => process.env[name],
    readSecretForCode: (name) => process.env[name],
    locate: () => `bot "${rest.id}"`,
  };
}
