// What a reply says of the time that a moved visit had before.
import { spaced } from "./clauses.ts";
import type { Deed } from "./deed.ts";
import { coincide } from "./details.ts";
import type { Case } from "./evidence.ts";
import type { Claim } from "./find-claims.ts";

const RECORD = "(?:booking|appointment|reservation|visit|session|lesson|class|slot|delivery)";
/** `VERB` stands for the claim's verb. */
const FORMER_TIME = new RegExp(
  [
    "(?<! на .*) со? .+?(?= на | VERB | $)",
    "(?<= (?:запис|брон|визит|прием|заняти|доставк)\\S*(?: \\S+){0,2}) на .+(?= VERB )",
    "(?<! to .*) from .+?(?= to | VERB | $)",
    `(?<= your) (?:(?!VERB |to )\\S+ ){1,4}?${RECORD}(?= )`,
    `(?<= ${RECORD}) (?:for|on) .+?(?= VERB | to )`,
    " (?:\\d\\d? )?\\S+(?:[дт]ағы|[дт]егі|күнгі)(?= )",
  ].join("|"),
  "g",
);

/** Parts the words of a move into the old time and the rest: «запись на пятницу перенесена», "moved from Friday". */
export function partFormerTime({ actions, surroundings, verb }: Claim): { now: readonly string[]; former: string[] } {
  if (!actions.includes("move")) return { now: surroundings, former: [] };
  const text = spaced(surroundings.map((word) => (word === verb ? "VERB" : word)));
  const split = (part: string) => part.toLowerCase().split(" ").filter(Boolean);
  return { now: split(text.replace(FORMER_TIME, "")), former: (text.match(FORMER_TIME) ?? []).flatMap(split) };
}

/** To move a visit is to cancel its old time: «время в пятницу освободила». */
export function freesFormerTime({ claim, named, evidence }: Case): boolean {
  const isFreed = ({ call, formerDetails }: Deed) => !call.earlier && coincide(named, formerDetails);
  return claim.actions.includes("cancel") && evidence.moves.some(isFreed);
}
