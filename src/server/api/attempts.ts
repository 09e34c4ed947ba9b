import { createHmac, randomUUID } from "node:crypto";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { DAY_MS, MINUTE_MS } from "../../durations.ts";
import { isSameSecret } from "../../net/same-secret.ts";
import type { AccountRow } from "../../store/console/accounts.ts";
import { Refused } from "./errors.ts";

export const BROWSER_COOKIE = "sdelano_browser";
export const BROWSER_MARK_MS = 365 * DAY_MS;

const WINDOW_MS = 5 * MINUTE_MS;
const TRIES_PER_GUESSER = 10;
const TRIES_PER_ADDRESS = 100;

/** Proof that a browser once knew this account's present password. It lets nobody in. */
export const markBrowser = ({ password_hash }: AccountRow, id: string = randomUUID()) =>
  `${id}.${createHmac("sha256", password_hash).update(id).digest("base64url")}`;

const isMarkOf = (account: AccountRow, mark: string) => isSameSecret(mark, markBrowser(account, mark.split(".")[0]));

/** Limits guesses at passwords. A browser that has signed in before is counted apart, so strangers cannot lock it out. */
export function attemptCounter(app: FastifyInstance) {
  const guessers = new WeakMap<FastifyRequest, string>();
  const byAddress = app.createRateLimit({ max: TRIES_PER_ADDRESS, timeWindow: WINDOW_MS });
  const byGuesser = app.createRateLimit({
    max: TRIES_PER_GUESSER,
    timeWindow: WINDOW_MS,
    keyGenerator: (request) => `${guessers.get(request)}`,
  });

  return async (request: FastifyRequest, login: string, account: AccountRow | undefined): Promise<void> => {
    const mark = request.cookies[BROWSER_COOKIE];
    const isKnown = account && mark && isMarkOf(account, mark);
    guessers.set(request, isKnown ? `browser ${mark}` : `login ${login}`);
    for (const limit of isKnown ? [byGuesser] : [byAddress, byGuesser]) {
      const state = await limit(request);
      if (!state.isAllowed && state.isExceeded)
        throw new Refused("too_many_attempts", `Too many attempts; try again in ${state.ttlInSeconds} s`);
    }
  };
}
