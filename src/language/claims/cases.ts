import type { ClaimContext } from "./context.ts";
import { detailsIn } from "./details.ts";
import { type Case, gatherEvidence } from "./evidence.ts";
import { type Claim, findClaims } from "./find-claims.ts";
import { fitsOf } from "./fit.ts";
import { partFormerTime } from "./former-time.ts";
import { withImpliedBooking } from "./implied-booking.ts";
import { ownerPhrasesOf } from "./owner-phrases.ts";

const NEIGHBOURS = 4;

/** «Готово» beside a fuller claim says nothing of its own, but makes that claim news and no mere status. */
function withoutBareDone(claims: Claim[]): Claim[] {
  const isFuller = ({ isBare, voice, odds }: Claim) => !isBare && voice !== "promise" && odds > 1;
  if (!claims.some(({ isBare, odds }) => isBare && odds > 0) || !claims.some(isFuller)) return claims;
  return claims
    .filter(({ isBare }) => !isBare)
    .map((claim) => (claim.voice === "state" ? { ...claim, voice: "done" } : claim));
}

/** What a reply may be claiming, each beside the dialog. A reply with nothing of the kind leaves the dialog unread. */
export function casesOf(reply: string, context: ClaimContext): Case[] {
  const claims = withoutBareDone(findClaims(reply, ownerPhrasesOf(context.functions)));
  if (claims.length === 0) return [];

  const evidence = gatherEvidence(reply, context);
  const cases = claims.map((found, place): Case => {
    const claim = withImpliedBooking(found, evidence);
    const fits = fitsOf(claim, evidence.candidates);
    const scores = claim.opinion.scoresOf(fits);
    const matches = fits
      .map((fit, at) => ({ ...fit, odds: scores[at] as number }))
      .sort((one, other) => other.odds - one.odds);
    const writers = matches.filter(({ profile }) => profile.isWrite);
    const { now, former } = partFormerTime(claim);
    const [named, namedFormer] = [detailsIn(now, evidence.today), detailsIn(former, evidence.today)];
    const neighbours = () =>
      cases.slice(Math.max(0, place - NEIGHBOURS), place + NEIGHBOURS + 1).filter((other) => other.claim !== claim);
    return { claim, matches, writers, named, namedFormer, evidence, neighbours, followsBacked: false };
  });
  return cases;
}
