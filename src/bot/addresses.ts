import type { Problem } from "./problems.ts";

const WEB = ["https://", "http://"];
const SCHEMES = { baseUrl: WEB, authUrl: WEB, proxy: ["http://", "https://", "socks5://"] };

type Field = keyof typeof SCHEMES;

/** Secrets may stand in a service's addresses, so they are checked only once filled in, and never quoted. */
export function addressProblems(settings: Partial<Record<Field, string>>): Problem[] {
  return Object.entries(SCHEMES).flatMap(([field, schemes]) => {
    const address = settings[field as Field];
    if (address === undefined || (URL.canParse(address) && schemes.some((scheme) => address.startsWith(scheme))))
      return [];
    return { path: [field], message: `must be an address that starts with ${schemes.join(" or ")}` };
  });
}
