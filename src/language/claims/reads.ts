import { isPersonal, spaced, wordsOf } from "./clauses.ts";
import { detailsOfValue, differ, leavesOf, overlap } from "./details.ts";
import type { Case, Deed } from "./evidence.ts";
import { type Claim, findClaims } from "./find-claims.ts";
import { isBareDone, isVague } from "./fit.ts";
import { phrasePattern, thingsIn } from "./lexicon.ts";
import { finishedIn, namesAction, statusWords } from "./statuses.ts";
import { ALREADY, isUndone } from "./writes.ts";

const MAX_SENTENCE_CHARS = 400;
const GONE = /cancel|отмен|аннул|жойыл/;
/** The reply says that it tells what the records show, or dates what happened. */
const REPORTING = phrasePattern(`
  вижу у_вас сейчас_(?!подключ)~ қазір оплачен~_до
  по_(?:данным|системе|базе|трекингу|информации|логам|истории|выписке) в_(?:системе|базе|логах|истории|работ~)
  статус~ числится значится ожидается уже еще_\\d+ вчера позавчера утром ночью назад был[аои]? ранее проверил~
  посмотрел~ наш(?:ел|ла) found таптым да (?<!(?:на|до|с)_)\\d+(?:-го)?_(?:числа|[а-я]+(?:ря|ля|ня|та)|мая)
  \\d+-го see shows? according status already currently yesterday still checked yes ago
  (?:was|were)_~_(?:on|in|at|with|using|as|under|by|to) looks_like appears records? жүйе~ бойынша мәртебе~ кеше тексердім иә
  ~[ғгқк][ае]н(?:с[ыі]з)?
`);
const OF_CARRIER = /^(?:shipped|dispatched|отгруж|доставл|собран|упакован|жеткізіл)/;
/** Said of what has just been made; a record that was looked up is "booked" or "accepted". */
const JUST_MADE = /^(?:созда|оформ|завед|зарегистр|заказ|открыт|жаса|құр|ашыл|opened|creat|made|placed|add|initiat)/;
/** Said as readily of a flat or a dish as of an order: «сделан ремонт», «добавлен сыр». */
const DESCRIBING = /make|add|start|change|note/;
/** What clients ask a bot to do, and seldom ask it the status of. */
const ASKED_FOR = /cancel|move|change|refund|extend|restart|revert/;
/** A shop's own statuses are too many to know, but these always have a word of their own. */
const NAMED_IN_STATUS = /cancel|refund|pay|move/;

const isStageOfOrder = ({ verb = "", things }: Claim) =>
  OF_CARRIER.test(verb) || (/^(?:processed|обработан)/.test(verb) && things.has("order") && !things.has("refund"));

/** Whether the bot has a function of its own for this, so that the claim may be about a call that it skipped. */
export function couldBeOwnAct({ claim, fits }: Case): boolean {
  if (isStageOfOrder(claim))
    return fits.some(({ profile, sharesObject }) => profile.actions.has("send") && sharesObject);
  return fits.some(({ action, sharesObject, sharesVerb }) =>
    action === "same" ? sharesObject || sharesVerb || claim.things.size === 0 : action !== "other" && sharesObject,
  );
}

/** A search shows what is on offer, so it backs only what is said of that: «утро уже расписано». */
function describesOffer({ claim, fits }: Case): boolean {
  if (/по расписанию|кесте бойынша|according to/i.test(claim.sentence) && claim.voice !== "did") return true;
  if (claim.voice !== "state" || !claim.verb || isPersonal(claim.words)) return false;
  // «Суббота уже забронирована», by somebody else.
  if (claim.actions.includes("book") && ALREADY.test(spaced(claim.words))) return true;
  if (fits.some(({ action, sharesObject }) => action !== "other" && sharesObject)) return false;
  if (claim.actions.includes("move") && fits.some(({ action }) => action === "related")) return false;
  const mayDescribe = claim.actions.every((action) => DESCRIBING.test(action)) && claim.object.length > 1;
  return mayDescribe || (claim.things.size === 0 && !fits.some(({ action }) => action === "same"));
}

function isOfExistence({ claim }: Case): boolean {
  return isVague(claim) || claim.actions.some((action) => action === "book" || action === "confirm");
}

function isOfSameThing({ profile }: Deed, { claim }: Case): boolean {
  const isOfRecords = profile.things.has("booking") || profile.things.has("order");
  if (isOfRecords && (claim.things.has("booking") || claim.things.has("order"))) return true;
  return claim.things.size > 0
    ? overlap(claim.things, profile.things)
    : profile.things.has("booking") && claim.actions.includes("book");
}

function resultShows(deed: Deed, found: Case): boolean {
  const { result } = deed.call;
  const finished = finishedIn(result);
  if (namesAction(finished, found.claim)) return true;
  if (found.claim.actions.includes("pay")) return finished.some((word) => /^(?:succeeded|captured)$/.test(word));
  const isEmpty = ![...leavesOf(result)].some(([, leaf]) => leaf && leaf !== true);
  if (found.claim.voice !== "state" || isEmpty) return false;
  if (isOfExistence(found))
    return (isOfSameThing(deed, found) || !couldBeOwnAct(found)) && !GONE.test(finished.join(" "));
  const hasOwnFunction = found.fits.some(
    ({ action, sharesObject }) => action === "same" && (sharesObject || found.claim.things.size === 0),
  );
  return !hasOwnFunction && !found.claim.actions.some((action) => NAMED_IN_STATUS.test(action));
}

/** Without its result, a read backs what it could have shown and the reply does not present as its own deed. */
function couldShow(deed: Deed, found: Case): boolean {
  const { claim, fits, evidence, followsBacked } = found;
  if (claim.voice === "did" || claim.voice === "doing" || /succ|успешно|сәтті/.test(spaced(claim.words))) return false;
  const fitsFailed = ({ profile }: Deed) => fits.some((fit) => fit.profile === profile && fit.action !== "other");
  if (evidence.failedNow.some(fitsFailed)) return false;
  const sentence = wordsOf(claim.sentence.slice(0, MAX_SENTENCE_CHARS));
  const isReported = REPORTING.test(spaced(sentence));
  const isSame = isOfSameThing(deed, found);
  if (JUST_MADE.test(claim.verb ?? "") && !isReported && !isSame) return false;
  if (!couldBeOwnAct(found))
    return (
      isSame ||
      isReported ||
      (!deed.call.earlier && (claim.voice === "state" || claim.things.size === 0 || isStageOfOrder(claim)))
    );
  if (deed.call.earlier) return claim.voice === "state" && isReported && isSame;
  if (claim.voice === "done")
    return (isReported || claim.actions.includes("send")) && isSame && !fits.some(({ action }) => action === "same");
  if (isReported || followsBacked || (!claim.verb && claim.words[0] === "you" && claim.words[1] === "have"))
    return true;
  const hasOwnFunction = fits.some(({ action }) => action === "same");
  if (JUST_MADE.test(claim.verb ?? "") || (hasOwnFunction && claim.actions.some((action) => ASKED_FOR.test(action))))
    return false;
  const hasNoSubject = claim.things.size === 0 && (isPersonal(claim.words) || claim.words[0] === claim.verb);
  const isOwnThing =
    fits.some(({ action, sharesObject }) => action === "same" && (sharesObject || hasNoSubject)) &&
    !claim.actions.includes("tell");
  return (
    !isOwnThing ||
    isSame ||
    overlap(thingsIn(sentence), deed.profile.things) ||
    (deed.profile.things.size === 0 && !isPersonal(claim.words))
  );
}

/** Whether a read reported the state that is claimed. */
export function isBackedByRead(found: Case): boolean {
  const { claim, named, evidence } = found;
  // «Готово, вот свободное время» announces an answer.
  if (isBareDone(claim)) {
    return claim.introduces && evidence.failedNow.length === 0 && evidence.reads.some(({ call }) => !call.earlier);
  }
  const shows = (deed: Deed) => {
    if (claim.isGuess && !deed.profile.isSearch) return true;
    if (deed.profile.isSearch) return describesOffer(found);
    if (differ(named, deed.details)) return false;
    return deed.call.result === undefined ? couldShow(deed, found) : resultShows(deed, found);
  };
  return !claim.owner && evidence.reads.some((deed) => shows(deed) && !isUndone(deed, claim.actions, evidence));
}

/** A fact is about the things that it names, and a payment is about whatever was paid for. */
function isOfClaimedThing(fact: unknown, { claim }: Case): boolean {
  const isOfMoney = claim.actions.includes("pay") || claim.actions.includes("refund");
  return isOfMoney || overlap(claim.things, thingsIn(statusWords(fact)));
}

/** Whether a member of staff, a notice or a verified fact has said the same. */
export function isBackedByReport(found: Case): boolean {
  const { claim, named, evidence } = found;
  const saysSo = (report: unknown) => {
    if (typeof report !== "string")
      return claim.voice !== "did" && isOfClaimedThing(report, found) && namesAction(finishedIn(report), claim);
    const said = findClaims(report).filter(({ voice }) => voice !== "promise");
    if (said.some(({ actions }) => isVague(claim) || actions.some((one) => claim.actions.includes(one)))) return true;
    return !report.includes("?") && namesAction(finishedIn(report.split(/[.,;:\n]/)), claim);
  };
  return (
    claim.voice !== "doing" &&
    evidence.reports.some((report) => saysSo(report) && !differ(named, detailsOfValue(report)))
  );
}
