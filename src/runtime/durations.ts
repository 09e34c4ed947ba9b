export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
export const WEEK_MS = 7 * DAY_MS;

/** A timer that is later than this, after downtime, says nothing to the client. */
export const STALE_AFTER_MS = 2 * HOUR_MS;
