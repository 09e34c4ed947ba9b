// Weighs what the network thinks a claim speaks of against the calls that come with no result.

import type { Deed } from "./deed.ts";
import { agree } from "./details.ts";
import type { Case, Evidence, Match } from "./evidence.ts";
import type { Claim } from "./find-claims.ts";
import { sigmoid } from "./model/ops.ts";
import type { Profile } from "./profile.ts";
import { readBehind } from "./reads.ts";
import { isSideEffect } from "./side-effects.ts";
import { writeBehind } from "./writes.ts";

/** What the dialog adds to the network's log-odds. Chosen on the tuning corpus. */
const PRIOR = {
  // That a claim speaks of a function.
  writtenNow: 2.8,
  writtenEarlier: 2.5,
  readNow: 3,
  readEarlier: 2,
  searchedFor: 3,
  /** The call has the very number or day that the claim names. */
  namedInCall: 3,
  /** Words with no verb of action most often tell what a look-up showed. */
  retoldRead: 5,
  /** The bot says that it did what, by the lexicon, another function does. */
  otherVerb: -1.5,
  /** A result told after a backed claim is often of the same call. */
  followsBacked: 1,
  noFunction: -0.5,
  // That words claim anything, after a call has failed.
  passesOverFailure: 1.5,
  admitsFailure: -1,
};

const NAMES_NOTHING = /^(?:.{1,4}|successfully|успешно|сәтті)$/;

/** A function as what a claim speaks of. */
interface Explanation {
  isBacked: boolean;
  odds: number;
}

const priorOfWrite = ({ call }: Deed) => (call.earlier ? PRIOR.writtenEarlier : PRIOR.writtenNow);

/** A write with no call to back the claim may still be what the dialog is about: it was tried, or searched for. */
function priorOfRival(profile: Profile, { callsOf, admitsFailure, searched }: Evidence): number {
  const latest = callsOf(profile).at(-1);
  if (latest && (latest.call.ok || !admitsFailure)) return priorOfWrite(latest);
  const isSearchedFor = [...searched].some(
    (thing) => thing !== "booking" && thing !== "order" && profile.namedThings.has(thing),
  );
  return isSearchedFor ? PRIOR.searchedFor : 0;
}

const isOfSameAction = ({ action }: Match) => action === "same";
const reachesStaff = ({ profile }: Match) => profile.actions.has("tell") && profile.namedThings.has("staff");

/** "It has been booked" and «передала менеджеру» are as true of one function of their kind as of another. */
function kinOf(match: Match, { claim, writers }: Case): Match {
  const namesNothing = claim.things.size === 0 && claim.object.every((word) => NAMES_NOTHING.test(word));
  const isKin = namesNothing ? isOfSameAction : claim.things.has("staff") ? reachesStaff : () => false;
  return (isKin(match) && writers.find(isKin)) || match;
}

function explainByWrite(match: Match, found: Case): Explanation | [] {
  const { claim, writers, named, evidence, followsBacked } = found;
  const deed = writeBehind(match.profile, found);
  if (!deed) return { isBacked: false, odds: match.odds + priorOfRival(match.profile, evidence) };
  if (deed.call.result !== undefined && !claim.owner && claim.voice !== "promise") return [];
  if (isSideEffect(deed, found)) return { isBacked: true, odds: Number.POSITIVE_INFINITY };

  let { odds } = kinOf(match, found);
  // Where the lexicon knows both the verb and the object, the bot does have a function for it.
  if (isOfSameAction(match) && match.sharesObject) odds = Math.max(odds, 0);
  odds += priorOfWrite(deed);
  if (isOfSameAction(match) && agree(named, deed.details)) odds += PRIOR.namedInCall;
  if (claim.voice === "did") odds += !isOfSameAction(match) && writers.some(isOfSameAction) ? PRIOR.otherVerb : 0;
  else if (followsBacked) odds += PRIOR.followsBacked;
  return { isBacked: true, odds };
}

function explainByRead(match: Match, found: Case): Explanation | [] {
  const deed = readBehind(match.profile, found);
  if (!deed || deed.call.result !== undefined) return [];
  const { earlier } = deed.call;
  const isRetold = !match.profile.isSearch && !earlier && !found.claim.isParsed;
  const prior = (earlier ? PRIOR.readEarlier : PRIOR.readNow) + (isRetold ? PRIOR.retoldRead : 0);
  return { isBacked: true, odds: match.odds + prior };
}

/** The chance that the words claim anything. */
export function chanceOfClaim(
  { odds, voice }: Claim,
  { failedNow, admitsFailure, asksBack, callsOf }: Evidence,
): number {
  const wasRetried = ({ profile }: Deed) => callsOf(profile).at(-1)?.call.ok;
  if (failedNow.every(wasRetried)) return sigmoid(odds);
  if (voice === "promise") return sigmoid(odds + PRIOR.passesOverFailure);
  if (admitsFailure) return sigmoid(odds + PRIOR.admitsFailure);
  // A question is as often another time on offer as "anything else?".
  return sigmoid(asksBack ? odds : odds + PRIOR.passesOverFailure);
}

/** The chance that a claim speaks of none of the calls that could back it. */
export function chanceOfNoCall(found: Case): number {
  const { owner } = found.claim;
  const explanations = found.matches
    .filter(({ profile }) => !owner || profile.fn === owner)
    .flatMap((match) => (match.profile.isWrite ? explainByWrite(match, found) : explainByRead(match, found)));
  const best = (isBacked: boolean) =>
    Math.max(...explanations.filter((one) => one.isBacked === isBacked).map(({ odds }) => odds));
  if (owner) return explanations.some(({ isBacked }) => isBacked) ? 0 : 1;
  return sigmoid(Math.max(PRIOR.noFunction, best(false)) - best(true));
}
