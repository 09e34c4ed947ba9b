import { isObject } from "../net/json.ts";
import type { Written } from "./merge.ts";
import type { Path } from "./problems.ts";
import { CREDENTIAL_KEY } from "./secrets.ts";
import { isAddress, referencesIn, type ServiceField, serviceFields, withValues } from "./service-fields.ts";

/** What an integration's schema says of a field, if it describes it. */
export type FieldMarks = (path: Path) => { secret: boolean; fileOnly: boolean; described: boolean };

// "Bearer abc": the scheme stays in the document.
const AUTH_SCHEME = /^((?:Bearer|Basic|Token|Api-Key|OAuth) +)?(.+)$/is;
// "://user:password@"
const URL_PASSWORD = /(:\/\/[^/@:]*:)([^/@]+)(?=@)/;
// "?name=value" or "&name=value"
const QUERY_VALUE = /([?&]([^=&]+)=)([^&#]+)/g;

/** A name for a field's secret, after its function or service and its key, like MAX_TOKEN. */
function nameFor(document: Written, { path }: ServiceField): string {
  const entry = path[0] === "functions" && Array.isArray(document.functions) && document.functions[Number(path[1])];
  const owner = isObject(entry) ? entry.name : path.findLast((key, i) => i < 2 && typeof key === "string");
  return `${String(owner)}_${String(path.at(-1))}`.replace(/\W+/g, "_").replace(/^\d/, "_$&").toUpperCase();
}

/** Takes the credentials that were typed into a document out of it, and leaves a `${NAME}` in the place of each. */
export function liftCredentials(document: Written, marks: FieldMarks, prefix = "") {
  const fields = serviceFields(document);
  const taken = new Set(fields.flatMap(referencesIn));
  const values = new Map<string, string>();

  function lift(field: ServiceField, value: string): string {
    if (value.includes("${") || !value.trim()) return value;
    const stem = prefix + nameFor(document, field);
    let name = stem;
    for (let serial = 2; taken.has(name); serial++) name = `${stem}_${serial}`;
    taken.add(name);
    values.set(name, value);
    return `\${${name}}`;
  }

  function withoutCredentials(field: ServiceField, text: string): string {
    const { secret, described } = marks(field.path);
    const key = String(field.path.at(-1));
    if (secret) return lift(field, text);
    if (isAddress(field)) {
      return text
        .replace(URL_PASSWORD, (_match, start, password) => start + lift(field, password))
        .replace(QUERY_VALUE, (match, start, name, value) =>
          CREDENTIAL_KEY.test(name) && !value.includes("{") ? start + lift(field, value) : match,
        );
    }
    if (described || !(CREDENTIAL_KEY.test(key) || /^cookie$|auth$/i.test(key))) return text;
    return text.replace(AUTH_SCHEME, (_match, scheme = "", value) => scheme + lift(field, value));
  }

  const texts = fields.filter(({ value }) => typeof value === "string");
  const changes = texts.map((field): [Path, string] => [field.path, withoutCredentials(field, String(field.value))]);
  return { document: withValues(document, changes), values };
}
