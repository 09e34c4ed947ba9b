import { z } from "zod";

/** A setting that holds a service's address. */
export const httpUrl = () => z.url({ protocol: /^https?$/, error: "must be an address that starts with https://" });
