// «Ждём вас в пятницу в 15:00» is a farewell, but to a client who has asked for that time it says "you are booked".
import { spaced } from "./clauses.ts";
import type { Evidence } from "./evidence.ts";
import type { Claim } from "./find-claims.ts";
import { actionsNamedBy } from "./lexicon.ts";

const DAY_OR_TIME = "(?:\\d|понедельник|вторник|среду|четверг|пятниц|суббот|воскресенье|day\\b|сенбі|жұма)";
const EXPECTS = "(?:жд(?:ем|у|ет|ать)|до встречи|увидимся|see you|expect(?:ing)? you)";
const EXPECTS_CLIENT = new RegExp(
  ` ${EXPECTS} (?!ваш|от |оплат|ответ).*${DAY_OR_TIME}|${DAY_OR_TIME}.* (?:күтеміз|кездескенше) `,
);
const OPENING_HOURS = / (?:с \S+ до|from \S+ to|until|до \d\S*|дейін) /;
/** Log-odds: enough to make it a claim after a call that failed, and after a request for a visit. */
const ODDS = { alone: -1, whenAsked: 5 };

/** The least log-odds that a clause claims anything. */
export const oddsOfExpecting = (text: string) => (EXPECTS_CLIENT.test(text) ? ODDS.alone : Number.NEGATIVE_INFINITY);

function asksForVisit({ request, candidates }: Evidence): boolean {
  const { words, details, hasQuestionMark } = request;
  if (!candidates.some(({ isWrite, namedThings }) => isWrite && namedThings.has("booking"))) return false;
  if (actionsNamedBy(words).some((action) => action === "book" || action === "move")) return true;
  return !hasQuestionMark && details.times.size + details.dates.size + details.weekdays.size > 0;
}

export function withImpliedBooking(claim: Claim, evidence: Evidence): Claim {
  const text = spaced(claim.words);
  if (claim.isParsed || !EXPECTS_CLIENT.test(text) || OPENING_HOURS.test(text) || !asksForVisit(evidence)) return claim;
  return { ...claim, voice: "state", actions: ["book"], odds: Math.max(claim.odds, ODDS.whenAsked) };
}
