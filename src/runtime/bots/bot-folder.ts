import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parse as parseEnv } from "dotenv";
import * as zod from "zod";
import * as authoring from "../../authoring.ts";
import { UserError } from "../../bot/problems.ts";
import { readTextFile, readYamlFile } from "../../bot/yaml-file.ts";
import { isDefinedFunction } from "../../functions/define-function.ts";
import { describeError } from "../../functions/failures.ts";
import type { BotFunction } from "../../functions/function.ts";
import { isObject } from "../../net/json.ts";
import { folderFiles } from "./folder-files.ts";
import type { BotSource } from "./source.ts";

const DOCUMENT_NAMES = ["bot.yaml", "bot.yml", "bot.json"];
const CODE_NAMES = ["functions.ts", "functions.mts", "functions.js", "functions.mjs"];
// An unquoted value with a # in it, like TOKEN=ab#cd, which dotenv reads as "ab".
const CUT_BY_COMMENT = /^[ \t]*(?:export )?(\w+)[ \t]*=[ \t]*[^\s"'`#]+#/m;

const findIn = (folder: string, names: string[]) => names.map((name) => join(folder, name)).find(existsSync);

/** The functions that a file exports, singly or in lists. */
async function importFunctions(file: string): Promise<BotFunction[]> {
  const { createJiti } = await import("jiti");
  const jiti = createJiti(import.meta.url, {
    virtualModules: { sdelano: authoring, zod },
    interopDefault: false,
    moduleCache: false,
  });
  const exported = await jiti.import<Record<string, unknown>>(resolve(file)).catch((error) => {
    throw new UserError(`${file}: ${describeError(error).split("\nRequire stack")[0]}`, { cause: error });
  });
  const functions = [...new Set(Object.values(exported).flat().filter(isDefinedFunction))];
  if (functions.length === 0)
    throw new UserError(`${file}: exports no function; export each one that defineFunction returns`);
  return functions;
}

function readEnvFile(file: string): Record<string, string> {
  const text = existsSync(file) ? readTextFile(file) : "";
  const [, name] = text.match(CUT_BY_COMMENT) ?? [];
  if (name) throw new UserError(`${file}: # would cut the value of ${name} short; put the value in quotes`);
  return parseEnv(text);
}

/** A bot's own file comes first, so that many bots can each have a MAX_TOKEN. Another bot's is never read. */
function secretsOf(folder: string): (name: string) => string | undefined {
  const own = readEnvFile(join(folder, ".env"));
  const shared = findIn(".", DOCUMENT_NAMES) ? {} : readEnvFile(".env");
  return (name) => own[name] ?? process.env[name] ?? shared[name];
}

/** Reads a bot's folder: its document, its `functions.ts` and its `.env`. */
export async function readBotFolder(folder: string): Promise<BotSource> {
  const file = findIn(folder, DOCUMENT_NAMES);
  if (!file) throw new UserError(`${folder}: has no bot.yaml. Make one with: sdelano init ${folder}`);
  const { value: document, locate } = readYamlFile(file);
  if (!isObject(document)) throw new UserError(`${file}:1: must be a list of keys, such as "name: Магазин"`);

  const code = findIn(folder, CODE_NAMES);
  const readSecret = secretsOf(folder);
  return {
    id: String(document.id ?? basename(resolve(folder)).replace(/[^\p{L}\p{N}_.-]+/gu, "-")),
    document,
    functions: code ? await importFunctions(code) : [],
    files: folderFiles(folder),
    readSecret,
    readSecretForCode: readSecret,
    locate,
  };
}
