import { isIP } from "node:net";
import type { FieldMarks } from "../../bot/credentials.ts";
import type { Written } from "../../bot/merge.ts";
import type { Path, Problem } from "../../bot/problems.ts";
import { SECRET_REFERENCE } from "../../bot/secrets.ts";
import {
  destinationOf,
  fingerprintOf,
  isAddress,
  referencesIn,
  routingOf,
  type ServiceField,
  serviceFields,
} from "../../bot/service-fields.ts";
import { defaultBaseUrl } from "../../models/endpoint.ts";
import { type AddressGuard, AddressNotAllowed, bareHost } from "./address-guard.ts";
import { endpointOf } from "./guarded-network.ts";
import type { Origin } from "./origin.ts";

const SMTP_PORT = 465;

export interface SavedSecret {
  name: string;
  destination: string;
  value: string;
}

export interface CodedProblem extends Problem {
  code: "secret_needed" | "file_only" | "address_not_allowed" | "changed_by_other";
}

/** One `${NAME}` in a document, and what stands behind it. */
export interface SecretUse extends Partial<SavedSecret> {
  name: string;
  path: Path;
  from: "file" | "console" | "missing";
}

const fillWith = (field: ServiceField, read: (name: string) => string | undefined) =>
  String(field.value).replace(SECRET_REFERENCE, (reference, name: string) => read(name) ?? reference);

const fileOnlyPart = ({ service }: ServiceField, marks: FieldMarks) =>
  JSON.stringify(service.filter(({ path }) => marks(path).fileOnly).map(({ place, value }) => [place, value]));

/** Where a model with no `baseUrl` is asked, which for Ollama and its like is this machine. */
function impliedUrl({ path, value, service }: ServiceField): URL | undefined {
  if (path.at(-1) !== "provider" || service.some((field) => field.path.at(-1) === "baseUrl")) return undefined;
  return URL.parse(defaultBaseUrl(String(value)) ?? "") ?? undefined;
}

/** Decides, for one document, what in it still has the trust of the bot's file and where each secret comes from. */
export class Trust {
  readonly secrets: SecretUse[];
  readonly #fields: ServiceField[];
  readonly #inFile: Set<string>;
  readonly #origin: Origin;
  readonly #saved: SavedSecret[];
  readonly #entered: ReadonlyMap<string, string>;

  /** `entered` has the values that come with this very edit, which may go wherever it sends them. */
  constructor(origin: Origin, document: Written, saved: SavedSecret[], entered = new Map<string, string>()) {
    this.#origin = origin;
    this.#saved = saved;
    this.#entered = entered;
    this.#fields = serviceFields(document);
    this.#inFile = new Set(serviceFields(origin.document).map(fingerprintOf));
    this.secrets = this.#fields.flatMap((field) => referencesIn(field).map((name) => this.#resolve(field, name)));
  }

  /** `path` may go deeper than the document does, where the schema makes a list of one text. */
  readSecret = (name: string, path: Path) =>
    this.secrets.find((use) => use.name === name && use.path.every((key, depth) => key === path[depth]))?.value;

  /** The "host:port" of each address that is as the file has it, written out or implied by a model's provider. */
  get trustedEndpoints(): Set<string> {
    const trusted = this.#fields.filter((field) => this.#isFromFile(field));
    const urls = trusted.flatMap((field) => (isAddress(field) ? this.#urlOf(field) : impliedUrl(field)) ?? []);
    return new Set(urls.map(endpointOf));
  }

  /** Why this document may not run, addresses aside. */
  problems(marks: FieldMarks): CodedProblem[] {
    // Such settings are compared all together: a command with an argument left out is another command.
    const inFile = new Set(
      serviceFields(this.#origin.document).map((field) => fileOnlyPart(field, this.#origin.marks)),
    );
    const isFilledHere = ({ path }: ServiceField) =>
      this.secrets.some((use) => use.from === "console" && use.path === path);
    const forbidden = this.#fields.filter(
      (field) => marks(field.path).fileOnly && (isFilledHere(field) || !inFile.has(fileOnlyPart(field, marks))),
    );
    return [
      ...this.secrets
        .filter(({ from }) => from === "missing")
        .map(({ name, path }) => ({
          path,
          code: "secret_needed" as const,
          message: `enter the secret ${name}: it is not saved for this field and address`,
        })),
      ...forbidden.map(({ path }) => ({ path, code: "file_only" as const, message: "can be set only in bot.yaml" })),
    ];
  }

  /**
   * Refuses at once an address that would be refused at each connection, and one that would slip through because the
   * file trusts another address of the same server.
   */
  async addressProblems(guard: AddressGuard, { isNew }: { isNew: boolean }): Promise<CodedProblem[]> {
    const trusted = this.trustedEndpoints;
    const problems: CodedProblem[] = [];
    for (const field of this.#fields.filter((candidate) => isAddress(candidate) && !this.#isFromFile(candidate))) {
      const url = this.#urlOf(field);
      const isShared = url && trusted.has(endpointOf(url));
      if (!url || !(isShared || isIP(bareHost(url.hostname)))) continue;
      await guard.resolve(url.hostname).catch((error) => {
        // A name that cannot be looked up just now must not stop a bot that was checked when it was saved.
        if (!(error instanceof AddressNotAllowed) && !isNew) return;
        const message = error instanceof AddressNotAllowed ? error.message : `${url.hostname} cannot be looked up`;
        problems.push({ path: field.path, code: "address_not_allowed", message });
      });
    }
    return problems;
  }

  #urlOf(field: ServiceField): URL | undefined {
    const text = fillWith(field, (name) => this.readSecret(name, field.path));
    const port = field.service.find(({ place }) => place.endsWith(".port"))?.value;
    const hostAsUrl = `https://${text}:${port ?? (field.place.startsWith("alerts") ? SMTP_PORT : 443)}`;
    return URL.parse(text.includes("://") ? text : hostAsUrl) ?? undefined;
  }

  /** Unedited, and going to an address that is unedited too, with no value from the console hidden in it. */
  #isFromFile(field: ServiceField): boolean {
    const names = routingOf(field).flatMap(referencesIn);
    const isRedirected = names.some((name) => this.#entered.has(name) || this.#saved.some((one) => one.name === name));
    return this.#inFile.has(fingerprintOf(field)) && !isRedirected;
  }

  #resolve(field: ServiceField, name: string): SecretUse {
    // A secret may be part of the address itself, so the destination is worked out with the values that may be used.
    const destinationWith = (own?: string) =>
      destinationOf(field, (routing) =>
        fillWith(routing, (other) => (other === name ? own : undefined) ?? this.#latestValue(other, routing)),
      );
    const use = { name, path: field.path };
    const entered = this.#entered.get(name);
    if (entered) return { ...use, from: "console", value: entered, destination: destinationWith(entered) };
    const saved = this.#saved.find((one) => one.name === name && one.destination === destinationWith(one.value));
    if (saved) return { ...use, from: "console", ...saved };
    const value = this.#isFromFile(field) ? this.#origin.readSecret(name, field.path) : undefined;
    return value ? { ...use, from: "file", value } : { ...use, from: "missing" };
  }

  #latestValue(name: string, routing: ServiceField): string | undefined {
    const saved = this.#saved.find((one) => one.name === name && one.destination.startsWith(`${routing.place} `));
    const fromFile = () => (this.#isFromFile(routing) ? this.#origin.readSecret(name, routing.path) : undefined);
    return this.#entered.get(name) ?? saved?.value ?? fromFile();
  }
}
