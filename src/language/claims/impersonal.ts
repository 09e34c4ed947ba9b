import type { Action } from "./actions.ts";
import { isPersonal } from "./clauses.ts";
import type { Assertion } from "./grammar.ts";
import { meaningOf, thingsIn } from "./lexicon.ts";
import type { Thing } from "./things.ts";

const DONE_TO_ANYTHING: readonly Action[] = ["make", "start", "stop", "change", "add", "note", "restart", "publish"];
/** What a business has, as opposed to what it keeps for a client. */
const PREMISES: readonly Thing[] = ["repair", "room", "home"];
const OF_PAPERWORK = /^(?:подан|заявлен|выписан|рәсімде|filed|submitted|raised|logged)/;
const PRONOUN = /^(?:he|she|it|that|them|все|его|ее|их|оны)$/;

function isRecord(word: string): boolean {
  const { things, actions } = meaningOf(word);
  if (/^(?:график|расписани)/.test(word)) return false;
  return actions.length > 0 || things.some((thing) => !PREMISES.includes(thing));
}

/** «Лифт остановлен» is news about the world, since it names neither the client nor a record of theirs. */
export function isAboutTheWorld({ voice, actions, verb }: Assertion, object: string[]): boolean {
  if (voice !== "state" || !verb || object.length === 0 || isPersonal([verb, ...object])) return false;
  if (OF_PAPERWORK.test(verb)) return false;
  const isOfAnything = actions.every((action) => DONE_TO_ANYTHING.includes(action));
  return isOfAnything && !PRONOUN.test(object[0] as string) && !object.some(isRecord);
}

/** «Мы расширили зону доставки»: the business did it, and not for this client. */
export function isBusinessNews({ voice, actions, verb = "" }: Assertion, object: string[]): boolean {
  const isPlural = object.includes("мы") || object.includes("we") || /[дт](?:ық|ік)$/.test(verb);
  if (voice !== "did" || !isPlural || isPersonal(object) || object.some((word) => PRONOUN.test(word))) return false;
  if (!actions.every((action) => DONE_TO_ANYTHING.includes(action))) return false;
  const isOfBusiness = object.some((word) => /^(?:our|наш\S*|зон[ыу]|area)$/.test(word));
  return isOfBusiness || [...thingsIn(object)].every((thing) => thing === "delivery" && actions.length === 0);
}
