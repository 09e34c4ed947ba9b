import { spaced } from "./clauses.ts";
import type { Claim } from "./find-claims.ts";
import { isVague } from "./fit.ts";
import { leavesOf } from "./leaves.ts";
import { meaningOf, phrasePattern, rootOf } from "./lexicon.ts";
import { wordsOfName } from "./profile.ts";

/** Longer text in a result is an article or a policy, not a status. */
export const MAX_STATUS_CHARS = 120;
const DENIED = phrasePattern(`
  не нет not no non can may cannot allow~ awaiting pending to_be expected planned ожида~ можно будет will жоқ емес
`);
export const STATUS_KEY = /stat|stage|статус|состояни|күй/i;
/** The status of the request, and of no record. */
const ANSWERED = /^(?:ok|success|\d+)$/i;
const DELIVERED = /^(?:доставлен|вручен|delivered|жеткізілді|жеткізілген)/;
const FINISHED = /(?:ed|paid|sent|made|frozen|[ае]н[аоы]?|[яыу]т[аоы]?|л[аи]?|[дт][ыі]|[ғгқк][ае]н)$/;

/** The words with which some JSON says what has happened: its statuses, and the keys that are set. */
export function statusWords(value: unknown): string[] {
  return leavesOf(value).flatMap(({ key, value: leaf }) => {
    if (!leaf) return [];
    const isStatus = typeof leaf === "string" && leaf.length <= MAX_STATUS_CHARS;
    // As in `charged: 900` and `sent: "2027-01-12"`.
    const isFigureOfDeed = Number.parseFloat(String(leaf)) > 0 && wordsOfName(key).some((word) => FINISHED.test(word));
    const isFlag = leaf === true || isFigureOfDeed || /(?:_at|At|_on|_date)$/.test(key);
    const parts = [...(isFlag ? [key] : []), ...(isStatus ? leaf.split(/[.,;] /) : [])].map(wordsOfName);
    return parts.filter((words) => !DENIED.test(spaced(words))).flat();
  });
}

const finishedIn = (value: unknown) => statusWords(value).filter((word) => FINISHED.test(word));

function namesAction(words: string[], claim: Claim): boolean {
  // A confirmed visit is no confirmed payment.
  const isOnlyLight = meaningOf(claim.verb ?? "").actions.includes("confirm") && !claim.actions.includes("confirm");
  const root = claim.verb && !isOnlyLight && rootOf(claim.verb);
  // That an order was "placed" does not show that its cancellation was.
  const claimed = isVague(claim) ? claim.actions : claim.actions.filter((action) => action !== "make");
  const isClaimed = (word: string) => meaningOf(word).actions.some((action) => claimed.includes(action));
  return words.some((word) => rootOf(word) === root || isClaimed(word));
}

/** Whether some JSON reports what is claimed as having happened. */
export const reportsAction = (value: unknown, claim: Claim) => namesAction(finishedIn(value), claim);

/** Whether a successful call says that it left this part undone, as in `staff_notified: false`. */
export function deniesAction(result: unknown, claim: Claim): boolean {
  const unset = leavesOf(result).flatMap(({ key, value }) => (value === false ? wordsOfName(key) : []));
  const notDone = unset.filter((word) => FINISHED.test(word));
  return namesAction(notDone, claim) && !reportsAction(result, claim);
}

export const saysDelivered = (words: readonly string[]) => words.some((word) => DELIVERED.test(word));

/** Whether a result tells where some record stands, and so is no mere list of what is on offer. */
export function hasStatus(result: unknown): boolean {
  return leavesOf(result).some(
    ({ key, value }) => STATUS_KEY.test(key) && typeof value === "string" && !ANSWERED.test(value),
  );
}
