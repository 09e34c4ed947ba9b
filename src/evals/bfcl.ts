import { z } from "zod";
import { checkDocument, DocumentError, UserError } from "../bot/problems.ts";
import { readTextFile } from "../bot/yaml-file.ts";
import { type BotFunction, FUNCTION_DEFAULTS } from "../functions/function.ts";
import { isObject, tryParseJson } from "../net/json.ts";
import { type Dialog, dialogSchema } from "./case-schema.ts";

const rowSchema = z.object({
  id: z.string(),
  question: z.string().min(1),
  functions: z.array(
    z.object({ name: z.string(), description: z.string(), parameters: z.record(z.string(), z.unknown()) }),
  ),
  gold: z.array(
    z.object({
      name: z.string(),
      /** The accepted values of each parameter. */
      arguments: z.record(z.string(), z.array(z.unknown())),
      optional: z.array(z.string()).default([]),
    }),
  ),
});
type Row = z.output<typeof rowSchema>;

/** Providers refuse the dots that some of these names have. */
const safeName = (name: string) => name.replace(/\W/g, "_");

function expectedCall(gold: Row["gold"][number], { functions }: Row) {
  const properties = functions.find(({ name }) => name === gold.name)?.parameters.properties;
  const parameters = Object.keys({ ...(isObject(properties) && properties), ...gold.arguments });
  const matchers = parameters.map((name) => {
    const oneOf = gold.arguments[name];
    return [name, { oneOf: oneOf ?? [], optional: !oneOf || gold.optional.includes(name) }];
  });
  return { name: safeName(gold.name), arguments: Object.fromEntries(matchers) };
}

function caseOf(row: Row): Dialog & { functions: BotFunction[] } {
  const dialog = checkDocument(dialogSchema, {
    name: row.id,
    tags: [row.id.replace(/_[\d-]+$/, "")],
    steps: [{ say: row.question }],
    calls: row.gold.map((gold) => expectedCall(gold, row)),
    refuses: row.gold.length === 0,
    onlyListedCalls: true,
  });
  const functions = row.functions.map((fn) => ({
    ...FUNCTION_DEFAULTS,
    ...fn,
    name: safeName(fn.name),
    effect: "read" as const,
    local: true,
    run: async () => ({ ok: true }),
  }));
  return { ...dialog, functions };
}

/** Reads rows in the shape of the Berkeley Function Calling Leaderboard: one question each, with its own functions. */
export function readBfclRows(file: string) {
  return readTextFile(file)
    .split("\n")
    .flatMap((line, index) => {
      if (!line.trim()) return [];
      const locate = () => `${file}:${index + 1}`;
      const row = tryParseJson(line);
      if (!isObject(row)) throw new UserError(`${locate()}: is not a JSON object; write one whole row on each line`);
      try {
        return { ...caseOf(checkDocument(rowSchema, row)), locate };
      } catch (error) {
        throw error instanceof DocumentError ? new DocumentError(error.problems, locate) : error;
      }
    });
}
