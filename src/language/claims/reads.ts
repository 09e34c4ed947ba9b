import type { Action } from "./actions.ts";
import type { Deed } from "./deed.ts";
import { type Details, detailsOfLeaves, differ } from "./details.ts";
import type { Case } from "./evidence.ts";
import { isSummary } from "./fit.ts";
import { leavesOf } from "./leaves.ts";
import { saysPaid, saysRefunded, showsMoneyMoved } from "./money.ts";
import { isBilledAnew, isUndone } from "./overtaken.ts";
import type { Profile } from "./profile.ts";
import { hasStatus, reportsAction, saysDelivered, statusWords } from "./statuses.ts";

const INTRODUCES = /(?<![а-я])(?:вот|нашла?|проверила?)(?![а-я])|міне|\b(?:here|found)\b/i;
const UNDER_WAY = /^(?:shipped|sent|transit|placed|packed|отправлен|отгружен|передан|пути|собран|жолда)/;
/** «Всё забронировано» after a search is a fainter claim than «вы записаны». */
const SURE_CLAIM = 4;
const ALTERING: readonly Action[] = ["cancel", "move", "change"];
const GOOD_FIT = 3;

/** Whether «Готово» only announces what a read has found. */
export function announcesRead({ claim, evidence }: Case): boolean {
  const hasJustRead = evidence.failedNow.length === 0 && evidence.reads.some(({ call }) => !call.earlier);
  return claim.isBare && hasJustRead && INTRODUCES.test(claim.sentence);
}

/** A shop's own statuses are too many to know, but payment, delivery and alterations have words of their own. */
function mayShow({ call: { result }, profile }: Deed, { claim, writers }: Case): boolean {
  const isAct = claim.voice === "did" || (claim.voice === "doing" && claim.isParsed);
  if (result === undefined) return !isAct;
  if (claim.actions.includes("book") && leavesOf(result).length === 0) return false;
  const isOwnWork = isSummary(claim) || writers.some(({ action }) => action === "same");
  const isOfOffers = profile.isSearch && !hasStatus(result);
  if (isOfOffers && (isAct || (isOwnWork && claim.odds > SURE_CLAIM))) return false;
  if (saysPaid(claim) || saysRefunded(claim)) return showsMoneyMoved(result, claim);
  const statuses = saysDelivered(claim.words) ? statusWords(result) : [];
  if (statuses.some((word) => UNDER_WAY.test(word))) return saysDelivered(statuses);
  const isAlteration = claim.actions.some((action) => ALTERING.includes(action));
  const [best] = writers;
  return !(isAlteration && best?.action === "same" && best.odds > GOOD_FIT) || reportsAction(result, claim);
}

/** A list with Friday at 15:00 and Saturday at 12:00 has each detail of «пятница, 12:00», but no such visit. */
function mixesRecords({ call: { result } }: Deed, named: Details): boolean {
  if (named.times.size === 0 || named.dates.size + named.weekdays.size === 0) return false;
  const list: unknown[] = [result, ...Object.values(result ?? {})].find(Array.isArray) ?? [];
  const moment = { ...named, ids: new Set<string>(), amounts: new Set<string>() };
  const isOther = (record: unknown) => {
    const details = detailsOfLeaves(leavesOf(record));
    return details.times.size > 0 && details.dates.size > 0 && differ(moment, details);
  };
  return list.length > 1 && list.every(isOther);
}

/** The latest call of a read that is of the record which a claim names, could have shown it, and has not been undone. */
export function readBehind(profile: Profile, found: Case): Deed | undefined {
  const { claim, named, evidence } = found;
  if (claim.owner || claim.isBare) return undefined;
  return evidence
    .callsOf(profile)
    .findLast(
      (deed) =>
        !differ(named, deed.details) &&
        !mixesRecords(deed, named) &&
        mayShow(deed, found) &&
        !isUndone(deed, claim.actions, evidence) &&
        !isBilledAnew(deed, found),
    );
}
