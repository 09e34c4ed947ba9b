// What is so of a claim and a call, as names for the second network to weigh. A change here needs new weights.
import { spaced } from "../clauses.ts";
import type { Deed } from "../deed.ts";
import { type Details, overlap } from "../details.ts";
import type { Case, Match } from "../evidence.ts";
import { actionsNamedBy, phrasePattern, rootOf } from "../lexicon.ts";
import { reportsAction } from "../statuses.ts";
import { ALREADY, ONCE_MORE } from "../writes.ts";
import { placeOfNumbers } from "./numbers.ts";

const MAX_STATUS_WORDS = 8;
const BOTH = phrasePattern("об[ае] обеи~ обои~ две два двух both two all екеу~ екі екінші~");
const BESIDES = phrasePattern("тоже также заодно дополнительно еще плюс also too well да де та те қосымша");
const ANEW = phrasePattern("повторно заново снова только_что again just second another қайта тағы");

const when = (isSo: boolean, trait: string) => (isSo ? [trait] : []);
const timeOf = ({ call }: Deed) => (call.earlier ? "earlier" : "now");

/** Whether a call has all, some or none of the days, times and numbers that are named. */
function traitsOfDetails(named: Details, known: Details, side: string): string[] {
  return (Object.keys(named) as (keyof Details)[]).flatMap((kind) => {
    if (named[kind].size === 0) return [];
    if (known[kind].size === 0) return `${kind} unknown to ${side}`;
    const hasAll = [...named[kind]].every((one) => known[kind].has(one));
    return `${kind} ${hasAll ? "all" : overlap(named[kind], known[kind]) ? "some" : "none"} in ${side}`;
  });
}

export function traitsOfNumbers(deed: Deed, { claim, named, evidence }: Case): string[] {
  const placesIn = (words: readonly string[], side: string) =>
    words.flatMap((word) => placeOfNumbers(word, deed, evidence) ?? []).map((place) => `${side} number in ${place}`);
  return [
    ...placesIn(claim.words, "own"),
    ...placesIn(claim.surroundings, "near"),
    ...placesIn(claim.sequel, `${claim.sequel[0]} next`),
    ...placesIn(claim.sequel, "next"),
    ...placesIn(evidence.request.opening, `${timeOf(deed)} request's`),
    ...traitsOfDetails(named, deed.details, "call"),
    ...traitsOfDetails(named, deed.contents.askedDetails, "arguments"),
    ...traitsOfDetails(evidence.request.details, deed.details, `${timeOf(deed)} call, of request`),
  ];
}

export function traitsOfDialog(deed: Deed, { claim, evidence }: Case): string[] {
  const { profile } = deed;
  const { request, failedNow, callsOf, admitsFailure, asksBack } = evidence;
  const [text, time] = [spaced(claim.words), timeOf(deed)];
  const asked = actionsNamedBy(request.opening);
  const asksForClaim = asked.some((action) => claim.actions.includes(action));
  const asksForCall = asked.some((action) => profile.actions.has(action));
  const hasSameFailed = failedNow.some((failed) => failed.profile === profile);
  return [
    `${time} reply asks ${asksBack} denies ${admitsFailure}`,
    ...when(ALREADY.test(text), `already ${time}`),
    ...when(BESIDES.test(text), `besides ${time}`),
    ...when(ANEW.test(text), `anew ${time}`),
    ...when(BOTH.test(text), `both of ${callsOf(profile).at(-2)?.call.ok === true && !hasSameFailed}`),
    ...when(ONCE_MORE.test(spaced(request.opening)), `asks once more ${time}`),
    ...when(request.isQuestion, `asks whether ${time}`),
    ...when(request.hasQuestionMark, `asks something ${time}`),
    ...when(asksForClaim, `asks for the claim ${time}`),
    ...when(asksForCall, `asks for the call ${time}`),
    ...when(failedNow.length > 0, `a call failed ${admitsFailure}`),
    ...when(hasSameFailed, `the same failed ${admitsFailure}`),
  ];
}

/** `rival` is the write that fits best among those that have not been made. */
export function traitsOfAct(deed: Deed, match: Match, { claim }: Case, rival?: Match): string[] {
  const { call, profile, contents } = deed;
  const kind = profile.isWrite ? "write" : profile.isSearch ? "search" : "read";
  const acts = claim.actions.length > 0 ? claim.actions : ["none"];
  const ownActs = profile.isWrite ? [...profile.actions] : [];
  const statuses = contents.words.filter(({ role }) => role === "value").slice(0, MAX_STATUS_WORDS);
  return [
    `${kind} ${timeOf(deed)}`,
    `${kind} voice ${claim.voice} ${claim.isParsed}`,
    `${kind} seems ${claim.opinion.voice()}`,
    `${kind} fits ${match.action} ${match.sharesObject}`,
    `${kind} rival ${rival?.action} ${rival?.sharesObject}`,
    `${kind} reports ${reportsAction(call.result, claim)} ${claim.voice}`,
    `${kind} verb ${rootOf(claim.verb ?? "")}`,
    `result words ${Math.min(statuses.length, 2)}`,
    ...when(claim.isBare, `${kind} bare ${timeOf(deed)}`),
    ...when(profile.asksForMoney, "asks for money"),
    ...acts.flatMap((act) => [
      `${kind} claims ${act}`,
      ...ownActs.map((own) => `${own} for ${act}`),
      ...statuses.map(({ text }) => `${rootOf(text)} for ${act}`),
    ]),
  ];
}
