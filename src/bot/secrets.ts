import { isObject } from "../net/json.ts";
import { DocumentError, type Path, type Problem } from "./problems.ts";
import type { BotDocument } from "./schema.ts";

export const SECRET_REFERENCE = /\$\{([A-Za-z_][A-Za-z0-9_]*)\}/g;
// A shorter value is no secret, and hiding it would garble ordinary text.
const SHORTEST_SECRET = 6;
// Secrets are put only where they are sent to a service, never into text that a model or client reads.
export const TAKES_SECRETS = new Set<PropertyKey>([
  "models",
  "strongModel",
  "channels",
  "integrations",
  "alerts",
  "http",
]);
export const CREDENTIAL_KEY = /token|key|secret|password|authorization/i;

/** Gives the value of `${name}` at a place in the document, or undefined when it is not set. */
export type SecretReader = (name: string, path: Path) => string | undefined;

/** Puts the secrets into a document. `secrets` lists every value that must stay out of the journal. */
export function resolveSecrets(source: BotDocument, read: SecretReader): { document: BotDocument; secrets: string[] } {
  const secrets = new Set<string>();
  const problems: Problem[] = [];

  const fill = (text: string, path: Path) =>
    text.replace(SECRET_REFERENCE, (_reference, name: string) => {
      const value = read(name, path)?.trim();
      if (value) secrets.add(value);
      else
        problems.push({ path, message: `the secret ${name} is not set; add ${name}=… to the environment or to .env` });
      return value ?? "";
    });

  const walk = (value: unknown, path: Path): unknown => {
    if (Array.isArray(value)) return value.map((item, index) => walk(item, [...path, index]));
    if (isObject(value)) {
      return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, walk(child, [...path, key])]));
    }
    if (typeof value !== "string" || path.includes("parameters")) return value;
    if (!path.some((key) => TAKES_SECRETS.has(key))) return value;
    const filled = fill(value, path);
    // A credential written into the document is a secret all the same.
    if (filled === value && CREDENTIAL_KEY.test(String(path.at(-1))))
      secrets.add(value.replace(/^(Bearer|Basic) /, ""));
    return filled;
  };

  const document = walk(source, []) as BotDocument;
  if (problems.length) throw new DocumentError(problems);
  return { document, secrets: spellingsOf([...secrets]) };
}

/** The texts to hide for these secrets, longest first. */
export function spellingsOf(secrets: string[]): string[] {
  const spellings = new Set(secrets.flatMap((secret) => [secret, encodeURIComponent(secret)]));
  return [...spellings].filter((secret) => secret.length >= SHORTEST_SECRET).sort((a, b) => b.length - a.length);
}
