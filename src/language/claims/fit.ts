import { type Action, RELATED } from "./actions.ts";
import { meaningOf, rootOf, wordSet } from "./lexicon.ts";
import type { Profile } from "./profile.ts";
import type { Act } from "./statements.ts";
import { COMMON_THINGS } from "./things.ts";

export interface Fit {
  profile: Profile;
  /** `same`: it does what is claimed. `related`: that may be part of what it does. `open`: the words do not tell. */
  action: "same" | "related" | "open" | "other";
  /** The claim and the function name the same thing. */
  sharesObject: boolean;
  /** …in its own words, and not only by its kind of action. */
  namesObject: boolean;
  /** …and that thing is not one that comes up around any action. */
  sharesRareThing: boolean;
  /** The function is described with the claim's own verb. */
  sharesVerb: boolean;
  score: number;
}

const ACTION_SCORES = { same: 4, related: 2, open: 2, other: 0 };
const VERB_SCORE = 1;
const THING_SCORE = 2;
const NAMED_SCORE = 0.5;
const ROOT_SCORE = 1;
const MAX_COUNTED = 2;
const EMPTY_ROOTS = wordSet(`
  your have been with that this from will given speci user succe клиен указа номер вашу ваша ваше ваши ваш успеш
  через после котор время сегод завтр перед новый новую новое друго
`);

const ONLY_FINISHES =
  /^(?:сдела|выполн|заверш|обработ|улаж|улад|орында|аяқта|жаса|done|process|complet|finali|handl|sort|fulfil|accompl|arrang|settl|organi|организ)/;

const CREATING: readonly Action[] = ["make", "book", "add", "start", "publish"];

const countShared = <T>(some: Iterable<T>, others: ReadonlySet<T>) => [...some].filter((one) => others.has(one)).length;

/** It says no more than "done" or "made". */
export const isVague = ({ actions }: Act) => actions.every((action) => action === "make");

export const isOfMoney = ({ actions }: Act) => actions.includes("pay") || actions.includes("refund");

const isLight = ({ verb }: Act) =>
  !verb || meaningOf(verb).actions.some((action) => action === "make" || action === "confirm");

/** It sums up where a booking stands, whatever was last done to it: "your reservation is all set". */
export function isSummary(claim: Act): boolean {
  const { actions, voice } = claim;
  return isLight(claim) && voice !== "did" && actions.every((action) => /book|make|confirm/.test(action));
}

function actionFit(
  claim: Act,
  { actions }: Profile,
  { sharesObject, sharesRareThing }: Pick<Fit, "sharesObject" | "sharesRareThing">,
): Fit["action"] {
  const does = (action: Action) => actions.has(action);
  if (claim.actions.some((action) => action !== "make" && does(action))) return "same";
  if (claim.actions.includes("make") && actions.size === 1 && does("make") && sharesObject) return "same";
  // With no verb, «бронь 4471» says that the thing is there.
  if (claim.actions.length === 0 && !claim.verb && claim.things.size > 0 && claim.voice === "state" && does("cancel"))
    return "other";
  // "Rebooked" is a change.
  if (claim.actions.includes("move") && claim.actions.includes("book") && does("change")) return "same";
  // After a move the client is still booked.
  const isStillBooked =
    claim.voice !== "did" || claim.words.some((word) => /^(?:вместо|теперь|орнына|instead)$/.test(word));
  if (does("move") && claim.actions.includes("book") && isStillBooked) return "same";
  if (actions.size === 0 || claim.actions.length === 0) return "open";
  if (claim.actions.includes("make")) {
    // «Заказ оформлен» is not said of a cancellation, though "it is processed" may be said of anything.
    if (ONLY_FINISHES.test(claim.verb ?? "done")) return "open";
    return RELATED.make.some(does) || (sharesObject && !does("cancel")) ? "open" : "other";
  }
  if (claim.actions.some((action) => RELATED[action].some(does))) return "related";
  // Verbs vary more than objects: a fine is «списан», «аннулирован» or «снят». But what creates does not take away.
  const creates = (action: Action) => CREATING.includes(action);
  const isOpposite = claim.actions.some(creates) ? does("cancel") || does("stop") : [...actions].every(creates);
  return sharesRareThing && !isOpposite ? "related" : "other";
}

function fitOf(claim: Act, roots: ReadonlySet<string>, profile: Profile): Fit {
  const things = [...claim.things].filter((thing) => profile.things.has(thing));
  const words = claim.object.filter((word) => roots.has(rootOf(word)) && profile.roots.has(rootOf(word)));
  const sharesObject = things.length + words.length > 0;
  const namesObject = words.length > 0 || things.some((thing) => profile.namedThings.has(thing));
  const sharesRareThing =
    things.some((thing) => !COMMON_THINGS.includes(thing)) || words.some((word) => meaningOf(word).things.length === 0);
  const sharesVerb = profile.roots.has(rootOf(claim.verb ?? ""));

  const byKind = actionFit(claim, profile, { sharesObject, sharesRareThing });
  // «Запись» and «заказ» stand in every description, so the verbs of their roots prove nothing.
  const isNamedVerb = sharesVerb && !isLight(claim) && !claim.actions.includes("book");
  const action = isNamedVerb && byKind !== "other" ? "same" : byKind;
  const score =
    ACTION_SCORES[action] +
    (namesObject ? NAMED_SCORE : 0) +
    (sharesVerb ? VERB_SCORE : 0) +
    Math.min(things.length, MAX_COUNTED) * THING_SCORE +
    Math.min(countShared(roots, profile.roots), MAX_COUNTED) * ROOT_SCORE;
  return { profile, action, sharesObject, namesObject, sharesRareThing, sharesVerb, score };
}

/** How well each function fits a claim by the lexicon. */
export function fitsOf(claim: Act, profiles: readonly Profile[]): Fit[] {
  const roots = new Set(claim.object.map(rootOf).filter((root) => !EMPTY_ROOTS.has(root)));
  return profiles.map((profile) => fitOf(claim, roots, profile));
}
