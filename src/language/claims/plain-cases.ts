// Calls with results that plainly back a claim, or plainly cannot, whatever the second network has learnt.
import { placeOfNumbers } from "./backing/numbers.ts";
import { spaced } from "./clauses.ts";
import type { Deed } from "./deed.ts";
import type { Case, Match } from "./evidence.ts";
import type { Claim } from "./find-claims.ts";
import { isVague } from "./fit.ts";
import { meaningOf } from "./lexicon.ts";
import { saysCharged, saysPaid, saysRefunded, showsMoneyMoved } from "./money.ts";
import { hasStatus, reportsAction, saysDelivered, statusWords } from "./statuses.ts";
import { ALREADY } from "./writes.ts";

/** In the first network's log-odds that a claim speaks of a function. */
const FIT = { good: 3, sure: 5, poor: -2, farAhead: 8 };
/** A fainter act is as often the look-up itself: «открыл счёт», "I traced it". */
const SURE_CLAIM = 2;
/** Longer words say which booking, and the network compares them with the call. */
const MAX_SUMMARY_WORDS = 4;
const HOLDS = /hold|wait/i;
const WE = /^(?:мы|we|біз)$|(?:[дт][ыі][қк]|нб[ыі]з)$/;

/** «Мы отправили заказ» may retell a status, where «я отправила» tells of an act. */
const isPlural = ({ words, verb = "" }: Claim) => /ли(?:сь)?$/.test(verb) || words.some((word) => WE.test(word));

const isOwnAct = (claim: Claim) => claim.voice === "did" && claim.odds > SURE_CLAIM && !isPlural(claim);

const isOfThePast = ({ claim, named }: Case) =>
  ALREADY.test(spaced(claim.words)) || named.dates.size + named.weekdays.size > 0;

/** Whether a call has each number that a claim names, or none to compare them with. */
function hasItsNumbers(deed: Deed, { claim, evidence }: Case): boolean {
  const { askedNumbers, resultNumbers } = deed.contents;
  const places = claim.surroundings.flatMap((word) => placeOfNumbers(word, deed, evidence) ?? []);
  const hasNone = askedNumbers.size + resultNumbers.size === 0;
  return hasNone || places.every((place) => place === "arguments" || place === "result");
}

/** Whether a reply's first claim is of the very thing that a write does, or of a payment that a read has shown. */
export function isPlainlyDone(deed: Deed, match: Match, found: Case): boolean {
  const { claim, writers, followsBacked, evidence } = found;
  if (!deed.profile.isWrite) return saysPaid(claim) && hasItsNumbers(deed, found);
  const mayBeAskedAnew = deed.call.earlier && evidence.request.words.length > 0 && !evidence.request.hasQuestionMark;
  if (mayBeAskedAnew || followsBacked || evidence.failedNow.length > 0) return false;
  return match === writers[0] && match.action === "same" && match.odds > FIT.sure && hasItsNumbers(deed, found);
}

/** «Запись подтверждена» says no more than "you are booked", where a booking has no stages to go through. */
function isOfStandingBooking(deed: Deed, found: Case): boolean {
  const { claim, writers, evidence } = found;
  const { call, profile } = deed;
  const isConfirmed =
    claim.voice === "state" &&
    claim.actions.includes("book") &&
    meaningOf(claim.verb ?? "").actions.includes("confirm");
  const isOfBookingAlone = claim.things.size === 1 && claim.things.has("booking");
  const books = profile.actions.has("book") && !profile.namedThings.has("request") && !HOLDS.test(profile.fn.name);
  const hasStages = hasStatus(call.result) || writers.some((writer) => writer.profile.actions.has("confirm"));
  const isInDoubt = hasStages || evidence.failedNow.length > 0 || !hasItsNumbers(deed, found);
  return isConfirmed && isOfBookingAlone && claim.words.length <= MAX_SUMMARY_WORDS && books && !isInDoubt;
}

/** Whether a read reported the state in so many words, or a write has made it. */
export function isPlainlyShown(deed: Deed, match: Match, found: Case): boolean {
  const { claim, followsBacked } = found;
  const { call, profile } = deed;
  if (profile.isWrite) return isOfStandingBooking(deed, found);
  const isRetold = claim.voice !== "did" || (!followsBacked && isPlural(claim));
  if (profile.isSearch || claim.voice === "doing" || !isRetold) return false;
  const saysSo = saysDelivered(claim.words)
    ? saysDelivered(statusWords(call.result))
    : !isVague(claim) && reportsAction(call.result, claim);
  return saysSo && (match.sharesObject || claim.things.size === 0) && hasItsNumbers(deed, found);
}

/** Whether the words are of another function: one that has failed, or that fits them far better. */
function isOfRival(match: Match, { writers: [best = match], evidence }: Case): boolean {
  const hasFailed = evidence.callsOf(best.profile).at(-1)?.call.ok === false;
  if (hasFailed && !evidence.admitsFailure && best.odds > Math.max(match.odds, 0)) return true;
  return best.action === "same" && match.action !== "same" && best.odds - match.odds > FIT.farAhead;
}

/** Whether a call cannot have done or shown what is claimed, and its result does not say that it has. */
export function isPlainlyOther({ call, profile }: Deed, match: Match, found: Case): boolean {
  const { claim, followsBacked, evidence } = found;
  const isReported = reportsAction(call.result, claim);
  if (!profile.isWrite) return isOwnAct(claim) && !(isReported && isOfThePast(found));
  if (isReported) return false;
  if (isOfRival(match, found)) return true;
  const movesMoney = profile.actions.has("pay") || profile.actions.has("refund") || match.odds > FIT.good;
  if ((saysCharged(claim) || saysRefunded(claim)) && !movesMoney) return !showsMoneyMoved(call.result, claim);
  // A visit is also moved by cancelling it and booking anew.
  if (claim.actions.includes("move") && evidence.writes.filter((write) => !write.call.earlier).length > 1) return false;
  return claim.isParsed && !followsBacked && match.action === "other" && match.odds < FIT.poor;
}
