import { createHash } from "node:crypto";
import type { Carry, Model } from "./port.ts";

/** The start of a JSON body. It holds the functions, most of a request's bytes, so it is made once for each list. */
export const openBody = (fixed: object) => Buffer.from(`${JSON.stringify(fixed).slice(0, -1)},`);

/** A whole body: its start, and the fields that change with each request. */
export function closeBody(start: Buffer, changing: object): Buffer {
  const rest = JSON.stringify(changing).slice(1);
  const body = Buffer.allocUnsafe(start.length + Buffer.byteLength(rest));
  body.write(rest, start.copy(body));
  return body;
}

/** What a model left on its own earlier message. Any other model would refuse it. */
export function ownCarry<Data>(carry: Carry | undefined, owner: Pick<Model, "provider" | "model">): Data | undefined {
  return carry?.provider === owner.provider && carry.model === owner.model ? (carry.data as Data) : undefined;
}

export const digestOf = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("base64url");
