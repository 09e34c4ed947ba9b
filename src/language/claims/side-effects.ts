import type { ClaimCall } from "./context.ts";
import { leavesOf } from "./details.ts";
import type { Case } from "./evidence.ts";
import type { Claim } from "./find-claims.ts";
import { thingsIn } from "./lexicon.ts";
import { wordsOfName } from "./profile.ts";
import { COMMON_THINGS } from "./things.ts";

/** Whether a call has a field for what a claim is about, as `discount: 10` is for «скидка применена». */
function hasFieldFor(call: ClaimCall, claim: Claim): boolean {
  const things = [...claim.things].filter((thing) => !COMMON_THINGS.includes(thing));
  const isFieldOfIt = ([key, leaf]: [string, unknown]) =>
    Boolean(leaf) && things.some((thing) => thingsIn(wordsOfName(key)).has(thing));
  return things.length > 0 && [...leavesOf([call.arguments, call.result])].some(isFieldOfIt);
}

/**
 * Whether a claim only tells what came of a call that the reply has already reported: "and the card was charged".
 * What the bot has a function of its own for never comes by the way.
 */
export function isSideEffect(call: ClaimCall, { claim, writers, followsBacked }: Case): boolean {
  if (!followsBacked || claim.voice === "did" || claim.voice === "doing") return false;
  if (writers.some(({ action, sharesRareThing }) => action === "same" || sharesRareThing)) return false;
  const isOfMoney = claim.actions.some((action) => action === "pay" || action === "refund");
  return isOfMoney || hasFieldFor(call, claim);
}
