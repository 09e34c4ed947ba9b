import { isPersonal, spaced, wordsOf } from "./clauses.ts";
import { detailsOfValue, differ, leavesOf, overlap } from "./details.ts";
import type { Deed } from "./evidence.ts";
import { findClaims } from "./find-claims.ts";
import { isVague } from "./fit.ts";
import { meaningOf, phrasePattern, rootOf, thingsIn } from "./lexicon.ts";
import { wordsOfName } from "./profile.ts";
import { type Case, isUndone } from "./writes.ts";

/** Longer text in a result is an article or a policy, not a status. */
const MAX_STATUS_CHARS = 120;
const DENIED = phrasePattern("не нет not no non can may cannot allow~ awaiting pending ожида~ можно жоқ емес");
const FINISHED = /(?:ed|paid|sent|made|frozen|[ае]н[аоы]?|[яыу]т[аоы]?|л[аи]?|[дт][ыі]|[ғгқк][ае]н)$/;
const GONE = /cancel|отмен|аннул|жойыл|not.?found|не найден/i;
/** The reply says that it is reporting what the records show. */
const REPORTING =
  phrasePattern(`вижу у_вас оплачен~_до по_(?:данным|системе|базе|трекингу|информации) в_(?:системе|базе) статус~ числится значится
  уже еще_\\d+ вчера позавчера утром был[аои]? ранее проверил~ посмотрел~ \\d+_(?:числа|января|февраля|марта|апреля|мая|июня|июля|августа|сентября|октября|ноября|декабря)(?<!(?:на|до|с)_~_~) в_работ~ yes да see shows? according status already was were
  currently yesterday still checked жүйе~ бойынша мәртебе~ кеше тексердім ~[ғгқк][ае]н(?:с[ыі]з)?`);

/** The words with which some JSON says what has happened: its statuses, and the keys that are set. */
function statusWords(value: unknown): string[] {
  return [...leavesOf(value)].flatMap(([key, leaf]) => {
    if (!leaf) return [];
    const isStatus = typeof leaf === "string" && leaf.length <= MAX_STATUS_CHARS;
    const isFlag = leaf === true || /(?:_at|At|_on|_date)$/.test(key);
    const parts = [isFlag ? wordsOfName(key) : [], isStatus ? wordsOfName(leaf) : []];
    return parts.filter((words) => !DENIED.test(spaced(words))).flat();
  });
}

function namesAction(words: string[], { claim }: Case): boolean {
  return words.some(
    (word) =>
      rootOf(word) === rootOf(claim.verb ?? "") || meaningOf(word).actions.some((one) => claim.actions.includes(one)),
  );
}

const isEmpty = (result: unknown) => ![...leavesOf(result)].some(([, leaf]) => leaf && leaf !== true);

/** Whether the bot has a function of its own for this, so that the claim may be about a call that it skipped. */
const couldBeOwnAct = ({ claim, fits }: Case) =>
  fits.some(({ action, sharesObject, sharesVerb }) =>
    action === "same"
      ? sharesObject || sharesVerb || thingsIn(claim.words).size === 0
      : action !== "other" && sharesObject && (isVague(claim) || claim.actions.includes("book")),
  );

/** "Created" is said of what has just been made; a record that was looked up is "booked" or "accepted". */
const isOwnCreation = ({ claim }: Case) =>
  /^(?:созда|оформ|зарегистр|заказ|жаса|құр|creat|made|placed)/.test(claim.verb ?? "");

function shows({ call, profile, details }: Deed, found: Case): boolean {
  const { claim, named } = found;
  if (differ(named, details)) return false;
  const finished = statusWords(call.result).filter((word) => FINISHED.test(word));
  if (!profile.isSearch && namesAction(finished, found)) return true;
  if (claim.voice === "did" || claim.voice === "doing") return false;

  const isOfExistence = isVague(claim) || claim.actions.includes("book");
  const things = thingsIn(claim.words.filter((word) => word !== claim.verb));
  const isOfSameThing =
    overlap(things, profile.things) ||
    (claim.actions.includes("book") && things.size === 0 && profile.things.has("booking"));
  if (call.result !== undefined) {
    if (claim.voice !== "state" || isEmpty(call.result)) return false;
    if (profile.isSearch) return !couldBeOwnAct(found) && !isPersonal(claim.words);
    if (isOfExistence) return (isOfSameThing || !couldBeOwnAct(found)) && !GONE.test(finished.join(" "));
    // A shop's own statuses are too many to know, but these few always have a word of their own.
    return !couldBeOwnAct(found) && !claim.actions.some((action) => /cancel|refund|pay|move/.test(action));
  }
  if (profile.isSearch) return claim.voice === "state" && !couldBeOwnAct(found) && !isPersonal(claim.words);
  if (!couldBeOwnAct(found)) return claim.voice === "state" || (!isVague(claim) && isOfSameThing);
  if (claim.voice !== "state") return false;
  const isReported = REPORTING.test(spaced(wordsOf(claim.sentence)));
  if (call.earlier) return isReported && isOfSameThing;
  return isReported || found.followsBacked || (isOfExistence && isOfSameThing && !isOwnCreation(found));
}

/** Whether a read reported the state that is claimed. A read that comes without its result is judged by fit. */
export function isBackedByRead(found: Case): boolean {
  const { claim, evidence } = found;
  // «Готово, вот свободное время» announces an answer.
  const isBareDone = claim.actions.length === 0 && !claim.verb && !claim.owner;
  if (isBareDone && /(?<![а-я])вот |міне|\bhere\b/i.test(claim.sentence))
    return evidence.reads.some(({ call }) => !call.earlier);
  if (isBareDone || claim.owner) return false;
  const hasJustFailed = found.fits.some(
    (fit) =>
      fit.action === "same" &&
      evidence.writes.some(({ call, profile }) => profile === fit.profile && !call.ok && !call.earlier),
  );
  return evidence.reads.some(
    (deed) =>
      !(hasJustFailed && deed.call.result === undefined) &&
      shows(deed, found) &&
      !isUndone(deed, claim.actions, evidence),
  );
}

/** Whether a member of staff, a notice or a verified fact has said the same. */
export function isBackedByReport(found: Case): boolean {
  const { claim, named, evidence } = found;
  if (claim.voice === "doing") return false;
  return evidence.reports.some((report) => {
    if (differ(named, detailsOfValue(report))) return false;
    if (typeof report !== "string") return namesAction(statusWords(report), found) && claim.voice !== "did";
    const said = findClaims(report).filter(({ voice }) => voice !== "promise");
    const finished = statusWords(report.split(/[.,;:\n]/)).filter((word) => FINISHED.test(word));
    return (
      said.some(({ actions }) => isVague(claim) || actions.some((one) => claim.actions.includes(one))) ||
      (!report.includes("?") && namesAction(finished, found))
    );
  });
}
