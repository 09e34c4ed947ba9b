import { isObject } from "../net/json.ts";
import type { Written } from "./merge.ts";
import type { Path } from "./problems.ts";
import { SECRET_REFERENCE, TAKES_SECRETS } from "./secrets.ts";

const ADDRESS_KEY = /(url|uri|proxy|endpoint|host|domain)$/i;
// `host` is also a header, by which one address can serve many sites.
const ROUTING_KEY = /^(provider|port|method|host)$/i;
const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;

/** A value in the part of a document that sets up services: the only place where secrets are filled in. */
export interface ServiceField {
  path: Path;
  /** The path without list places, which stays the same when a list is reordered. */
  place: string;
  value: string | number | boolean;
  /** The fields of the model, channel, request, integration or server that this one belongs to, itself included. */
  service: ServiceField[];
}

export function serviceFields(document: Written): ServiceField[] {
  const fields: ServiceField[] = [];
  function walk(value: unknown, path: Path, outer?: ServiceField[]): void {
    if (path.includes("parameters") || value === null || value === undefined) return;
    const [own, parent] = [path.at(-1), path.at(-2)];
    const beginsService = outer
      ? parent === "servers"
      : own === "http" || own === "strongModel" || TAKES_SECRETS.has(parent ?? "");
    const service = beginsService ? [] : outer;
    if (typeof value === "object") {
      for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value))
        walk(child, [...path, key], service);
    } else if (service) {
      const place = path.filter((key) => typeof key !== "number").join(".");
      const field = { path, place, value: value as ServiceField["value"], service };
      service.push(field);
      fields.push(field);
    }
  }
  walk(document, []);
  return fields;
}

export const referencesIn = ({ value }: ServiceField) =>
  [...String(value).matchAll(SECRET_REFERENCE)].map((match) => `${match[1]}`);

const keyOf = ({ place }: ServiceField) => place.slice(place.lastIndexOf(".") + 1);

export const isAddress = (field: ServiceField) =>
  typeof field.value === "string" &&
  !field.path.includes("headers") &&
  // A payment page sends the client there; the bot never asks it.
  keyOf(field) !== "returnUrl" &&
  (ADDRESS_KEY.test(keyOf(field)) || HAS_SCHEME.test(field.value));

/** The fields that decide where a service's requests go. */
export function routingOf(own: ServiceField): ServiceField[] {
  const kindOfService = own.place.replace(/[^.]*$/, "type");
  return own.service.filter(
    (field) => isAddress(field) || ROUTING_KEY.test(keyOf(field)) || field.place === kindOfService,
  );
}

/** Equal for two fields only when both the value and the address of its service are the same. */
export const fingerprintOf = (field: ServiceField) =>
  JSON.stringify([field, ...routingOf(field).toSorted(byPlace)].map(({ place, value }) => [place, value]));

const byPlace = (a: ServiceField, b: ServiceField) => a.place.localeCompare(b.place);

/** A destination is stored in plain, so it has no more of an address than its server: a proxy's has a password. */
function serverIn(address: string): string {
  const url = URL.parse(address);
  return url?.host ? `${url.protocol}//${url.host}` : address;
}

/** The field, and the hosts that its value is sent to. `fill` gives a field's text with its secrets in place. */
export function destinationOf(field: ServiceField, fill: (field: ServiceField) => string): string {
  const hosts = routingOf(field)
    .filter((routing) => keyOf(routing) !== "method")
    .map((routing) => `${keyOf(routing)}=${serverIn(fill(routing))}`);
  return [field.place, ...new Set(hosts.sort())].join(" ");
}

/** A copy of a document with new values at some paths. */
export function withValues(document: Written, changes: [Path, unknown][]): Written {
  const copy = structuredClone(document);
  for (const [path, value] of changes) {
    const parent = path.slice(0, -1).reduce((node, key) => (node as Written)[String(key)], copy as unknown);
    if (isObject(parent) || Array.isArray(parent)) Object.assign(parent, { [String(path.at(-1))]: value });
  }
  return copy;
}
