import type { Contact } from "../journal/events.ts";

/** A number from a contact card. One typed into an address book may begin with Russia's and Kazakhstan's 8 for +7. */
export function contactWith(number: string | undefined, verified: boolean): Contact | undefined {
  const digits = number?.replace(/\D/g, "");
  if (!digits) return undefined;
  return { phone: `+${verified ? digits : digits.replace(/^8(?=\d{10}$)/, "7")}`, verified };
}
