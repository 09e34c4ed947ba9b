/** The pause before try number `attempt + 1`: it doubles, with jitter so that clients do not return together. */
export function backoffMs(attempt: number, firstMs: number, mostMs: number): number {
  return Math.min(firstMs * 2 ** attempt, mostMs) * (0.75 + Math.random() / 2);
}

/** Reads `Retry-After`, which is either seconds or a date. */
export function retryAfterMs(headers: Record<string, string | string[] | undefined>): number | undefined {
  const value = headers["retry-after"];
  if (typeof value !== "string") return undefined;
  const ms = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
