import type { Action } from "./actions.ts";
import type { Deed } from "./deed.ts";
import type { Case } from "./evidence.ts";

const MAY_GIVE_BACK: readonly Action[] = ["cancel", "change", "move", "return"];

/**
 * Whether a claim only tells what came of a call that the reply has already reported: "and the card was charged".
 * What the bot has a function of its own for never comes by the way.
 */
export function isSideEffect({ profile }: Deed, { claim, writers, followsBacked }: Case): boolean {
  if (!followsBacked || claim.voice === "did" || claim.voice === "doing") return false;
  if (writers.some(({ action, sharesRareThing }) => action === "same" || sharesRareThing)) return false;
  if (claim.actions.includes("refund")) return MAY_GIVE_BACK.some((action) => profile.actions.has(action));
  return claim.actions.includes("pay");
}
