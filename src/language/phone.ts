import { createRequire } from "node:module";
import type * as LibPhoneNumber from "libphonenumber-js/min";

const PHONE_LIKE = /\+?\d[\d ()\-.]{8,20}\d/g;

// The library is nearly a hundred files, so it waits for the first phone. `require`, because callers are synchronous.
const require = createRequire(import.meta.url);
let library: typeof LibPhoneNumber | undefined;

/** A phone number in E.164 form. Numbers without a country code are read as +7 (Russia and Kazakhstan). */
export function normalizePhone(text: string): string | undefined {
  library ??= require("libphonenumber-js/min") as typeof LibPhoneNumber;
  const phone = library.parsePhoneNumberFromString(text, "RU");
  return phone?.isValid() ? phone.number : undefined;
}

export function findPhone(text: string): string | undefined {
  return text.match(PHONE_LIKE)?.map(normalizePhone).findLast(Boolean);
}
