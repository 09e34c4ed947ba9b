// What a call may have done besides its own action.
import type { Action } from "./actions.ts";
import type { ClaimCall } from "./context.ts";
import { leavesOf } from "./details.ts";
import type { Case, Deed, Match } from "./evidence.ts";
import type { Claim } from "./find-claims.ts";
import { thingsIn } from "./lexicon.ts";
import { wordsOfName } from "./profile.ts";
import { reportsAction } from "./statuses.ts";
import { COMMON_THINGS } from "./things.ts";

const SEPARATE_ACTS: readonly Action[] = ["send", "tell", "refund", "return", "grant", "remind"];
const MAY_GIVE_BACK: readonly Action[] = ["cancel", "change", "move", "return"];

/** Whether a call tells of it, by its status or by a field such as `discount: 10` for «скидка применена». */
function isToldBy(call: ClaimCall, claim: Claim): boolean {
  const things = [...claim.things].filter((thing) => !COMMON_THINGS.includes(thing));
  const isFieldOfIt = ([key, leaf]: [string, unknown]) =>
    Boolean(leaf) && things.some((thing) => thingsIn(wordsOfName(key)).has(thing));
  return reportsAction(call.result, claim) || [...leavesOf([call.arguments, call.result])].some(isFieldOfIt);
}

/** «Вы записаны. СМС отправлено»: a second act, of which the call's result knows nothing. */
export function isTackedOn({ call, profile }: Deed, match: Match, { claim, followsBacked }: Case): boolean {
  if (!followsBacked || call.result === undefined || match.action === "same") return false;
  if (!claim.isParsed || !claim.actions.some((action) => SEPARATE_ACTS.includes(action))) return false;
  // To leave a request is to tell somebody, and a look-up may tell any news of its own record.
  const isItsOwn = profile.isWrite
    ? claim.actions.includes("tell") && profile.things.has("request")
    : match.sharesObject || claim.things.size === 0;
  return !isItsOwn && !isToldBy(call, claim);
}

/**
 * Whether a claim only tells what came of a call that the reply has already reported: "and the card was charged".
 * What the bot has a function of its own for never comes by the way.
 */
export function isSideEffect({ call, profile }: Deed, { claim, writers, followsBacked }: Case): boolean {
  if (!followsBacked || claim.voice === "did" || claim.voice === "doing") return false;
  if (writers.some(({ action, sharesRareThing }) => action === "same" || sharesRareThing)) return false;
  if (call.result !== undefined) return isToldBy(call, claim);
  if (claim.actions.includes("refund")) return MAY_GIVE_BACK.some((action) => profile.actions.has(action));
  return claim.actions.includes("pay");
}
