import { parsePhoneNumberFromString } from "libphonenumber-js/min";

const PHONE_LIKE = /\+?\d[\d ()\-.]{8,20}\d/g;

/** A phone number in E.164 form. Numbers without a country code are read as +7 (Russia and Kazakhstan). */
export function normalizePhone(text: string): string | undefined {
  const phone = parsePhoneNumberFromString(text, "RU");
  return phone?.isValid() ? phone.number : undefined;
}

export function findPhone(text: string): string | undefined {
  return text.match(PHONE_LIKE)?.map(normalizePhone).findLast(Boolean);
}
