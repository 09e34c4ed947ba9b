import { constants, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { appendFile, copyFile, mkdir, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { parseDocument } from "yaml";
import { suggest, UserError } from "../../bot/problems.ts";

const TEMPLATES = fileURLToPath(new URL("../../../templates", import.meta.url));
const DOCUMENT = "bot.yaml";
const KEPT_OUT_OF_GIT = [".env", ".sdelano"];
// node_modules, and hidden files and folders other than .github.
const NOT_COPIED = /(^|[\\/])(\.(?!github)|node_modules)/;

/** A model as a bot document names it. */
type ModelEntry = Record<string, string>;

/** Each provider's settings, in the order of preference. One is usable when all the secrets that it names are set. */
const PROVIDERS: ModelEntry[] = [
  { provider: "gigachat", model: "GigaChat-2", apiKey: "${GIGACHAT_API_KEY}" },
  { provider: "gigachat", model: "GigaChat-2", apiKey: "${GIGACHAT_CREDENTIALS}" },
  { provider: "yandex", model: "yandexgpt", apiKey: "${YANDEX_API_KEY}", folder: "${YANDEX_FOLDER_ID}" },
  { provider: "openai", model: "gpt-5.4-mini", apiKey: "${OPENAI_API_KEY}" },
  { provider: "anthropic", model: "claude-haiku-4-5", apiKey: "${ANTHROPIC_API_KEY}" },
  { provider: "deepseek", model: "deepseek-chat", apiKey: "${DEEPSEEK_API_KEY}" },
];

/** The first provider whose key is set. It refers to the key by name, so the key is written nowhere. */
export function modelForKeys(isSet: (secret: string) => boolean): ModelEntry | undefined {
  const secretsOf = (entry: ModelEntry) =>
    Object.values(entry).flatMap((value) => value.match(/^\$\{(\w+)\}$/)?.[1] ?? []);
  return PROVIDERS.find((entry) => secretsOf(entry).every(isSet));
}

export interface Template {
  id: string;
  /** The bot's name in its document. */
  name: string;
  folder: string;
}

const readDocument = (folder: string) => parseDocument(readFileSync(join(folder, DOCUMENT), "utf8"));

export function listTemplates(): Template[] {
  return readdirSync(TEMPLATES)
    .map((id) => ({ id, folder: join(TEMPLATES, id) }))
    .filter(({ folder }) => existsSync(join(folder, DOCUMENT)))
    .map((template) => ({ ...template, name: String(readDocument(template.folder).get("name") ?? template.id) }));
}

function findTemplate(id: string): Template {
  const templates = listTemplates();
  const template = templates.find((candidate) => candidate.id === id);
  if (template) return template;
  const known = templates.map((candidate) => candidate.id);
  throw new UserError(`There is no template "${id}"; ${suggest(id, known)}`);
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((file) => !NOT_COPIED.test(file))
    .sort();
}

function documentFor(template: Template, model?: ModelEntry): string {
  const document = readDocument(template.folder);
  // The folder names the bot, so that two bots made from one template do not share their dialogs.
  document.delete("id");
  if (model) document.set("models", document.createNode([model]));
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

async function keepSecretsOutOfGit(folder: string): Promise<void> {
  const file = join(folder, ".gitignore");
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  const missing = KEPT_OUT_OF_GIT.filter((name) => !text.split(/\r?\n/).includes(name));
  const opening = text === "" || text.endsWith("\n") ? "" : "\n";
  if (missing.length > 0) await appendFile(file, `${opening}${missing.join("\n")}\n`);
}

/** Makes a bot's folder from a template, and gives the files that it wrote. If any of them exists, it writes none. */
export async function copyTemplate(id: string, folder: string, model?: ModelEntry): Promise<string[]> {
  const template = findTemplate(id);
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new UserError(`${folder}: is a file; name a folder`);
  const files = filesIn(template.folder);
  const taken = [...files, "bot.yml", "bot.json"].filter((file) => existsSync(join(folder, file)));
  if (taken.length > 0) {
    throw new UserError(`${folder}: already has ${taken.join(", ")}. Nothing was changed; choose another folder.`);
  }

  try {
    for (const file of files) {
      const target = join(folder, file);
      await mkdir(dirname(target), { recursive: true });
      if (file === DOCUMENT) await writeFile(target, documentFor(template, model), { flag: "wx" });
      else await copyFile(join(template.folder, file), target, constants.COPYFILE_EXCL);
    }
    await keepSecretsOutOfGit(folder);
  } catch (error) {
    throw new UserError(`${folder}: cannot be written: ${(error as Error).message}`, { cause: error });
  }
  return files;
}
