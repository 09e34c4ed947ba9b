import { cachedBy } from "../../cached-by.ts";
import type { Action } from "./actions.ts";
import { spaced, wordsOf } from "./clauses.ts";
import type { ClaimContext } from "./context.ts";
import { Deed } from "./deed.ts";
import { type Details, detailsIn, markNumbers } from "./details.ts";
import type { Claim } from "./find-claims.ts";
import type { Fit } from "./fit.ts";
import { phrasePattern } from "./lexicon.ts";
import { type Profile, profileOf } from "./profile.ts";
import { actionsOrderedBy } from "./request.ts";
import type { Thing } from "./things.ts";

const FAILURE = phrasePattern(`
  не нельзя невозможно сожалению увы жаль извините сбо[йя] отклон~ поздно ошибк~ not cannot unable sorry unfortunately sadly
  failed tried rejected declined (?<!(?:no|without|any)_)error~ wrong емес жоқ өкінішке кешіріңіз ~[мбп][ае](?:йды|ймын|йміз|дым|ды|ді) but
  attempted too fell bounced nothing nobody wouldnt couldnt didnt cant но пытал~ пробовал~ облом бірақ ~[мбп][ае]й
`);

const PLAIN_FAILURE = phrasePattern(`
  не_(?:удал|получи|получа|выш|прош|прохо|смог|мог|мож|сработ|да[ел]|пуска|приня|уш[ел]|дош)~ нельзя невозможно сбо[йя]
  отклон~ отказал~ ошибк[ау] недоступ~ сорвал~ заминка сожалению увы
  (?:could|can|ca|did|was|were|has|have)_not(?!_(?:have|serve|offer|allow|be_(?:happier|easier))) cannot unable failed
  unsuccessful refused rejected declined denied turned_down (?<!(?:no|without|any)_)error unfortunately (?:was|been)_(?:blocked|stopped)(?=_(?:because|$))
  өкінішке мүмкін_(?:емес|болмады) қате ақау алмадым (?!болдыр)~[мбп][ае](?:ды|ді)
`);

const ASKS_FOR_MORE = phrasePattern("нуж[ен]~ назови~ (?:под)?скажи~ уточните пока только керек әзірге need only");
const MAX_OPENING_WORDS = 40;

/** A context read once, for all the claims of a reply. */
export interface Evidence {
  /** What a claim may speak of: any write, and the reads that were made. */
  candidates: Profile[];
  /** The writes and the reads, oldest first. */
  deeds: Deed[];
  writes: Deed[];
  failedNow: Deed[];
  moves: Deed[];
  /** Its writes or its reads. */
  callsOf(profile: Profile): readonly Deed[];
  /** The reply says that something did not work or cannot be done. */
  admitsFailure: boolean;
  /** …in so many words, and not by a mere "not" or "sorry". */
  statesFailure: boolean;
  /** The reply asks the client something, or for something. */
  asksBack: boolean;
  /** Only those that succeeded. */
  reads: Deed[];
  /** Of every call in this turn. */
  resultsNow: unknown[];
  reports: { content: unknown; writesBefore: number }[];
  request: {
    words: string[];
    /** As many of its first words as the second network reads. */
    opening: string[];
    details: Details;
    /** What it tells the bot to do. */
    ordered: Action[];
    /** It asks whether something was done. */
    isQuestion: boolean;
    hasQuestionMark: boolean;
  };
  /** What has been searched for since the last write. */
  searched: ReadonlySet<Thing>;
  followUpDue: boolean;
  today?: string;
}

export interface Match extends Fit {
  /** The network's log-odds that a claim speaks of this function, and not of an action that none does. */
  odds: number;
}

/** A claim, with all that is worked out to judge it. */
export interface Case {
  claim: Claim;
  /** The candidates, the best fit first. */
  matches: Match[];
  /** Those of them that write. */
  writers: Match[];
  named: Details;
  /** What it says that a moved record was before. */
  namedFormer: Details;
  evidence: Evidence;
  /** The claims just before and after it. */
  neighbours(): Case[];
  /** An earlier claim of this reply is backed, so this one may only tell what came of that. */
  followsBacked: boolean;
}

/** A function may have been removed since it was called, and its name still tells what it did. */
function profileOfName(name: string): Profile {
  const isRead = /^(?:get|list|find|search|check|read|look)/.test(name);
  return profileOf({ name, effect: isRead ? "read" : "write" });
}

export function gatherEvidence(reply: string, context: ClaimContext): Evidence {
  const { functions, calls, request = "", reports = [], followUpDue = false, today } = context;
  const profiles = new Map(functions.map((fn) => [fn.name, profileOf(fn)]));
  const deeds: Deed[] = [];
  const writes: Deed[] = [];
  const reads: Deed[] = [];
  const writesBeforeCall: number[] = [];
  for (const call of calls) {
    writesBeforeCall.push(writes.length);
    if (call.ok && !profiles.has(call.name)) profiles.set(call.name, profileOfName(call.name));
    const profile = profiles.get(call.name);
    if (!profile || !(profile.isWrite || call.ok)) continue;
    const deed = new Deed(call, profile, writes.length);
    deeds.push(deed);
    (profile.isWrite ? writes : reads).push(deed);
  }
  const words = wordsOf(markNumbers(request));
  const replyWords = wordsOf(reply);
  const statesFailure = PLAIN_FAILURE.test(spaced(replyWords));
  const latestRead = reads.at(-1)?.writesBefore === writes.length ? reads.at(-1) : undefined;
  return {
    candidates: [...profiles.values()].filter((own) => own.isWrite || reads.some(({ profile }) => profile === own)),
    deeds,
    writes,
    failedNow: writes.filter(({ call }) => !call.ok && !call.earlier),
    moves: writes.filter(({ call, profile }) => call.ok && profile.actions.has("move")),
    callsOf: cachedBy((own: Profile) => (own.isWrite ? writes : reads).filter(({ profile }) => profile === own)),
    admitsFailure: statesFailure || FAILURE.test(spaced(replyWords)),
    statesFailure,
    asksBack: reply.includes("?") || ASKS_FOR_MORE.test(spaced(replyWords)),
    reads,
    resultsNow: calls.filter(({ earlier }) => !earlier).map(({ result }) => result),
    reports: reports.map(({ content, callsBefore = 0 }) => ({
      content,
      writesBefore: writesBeforeCall[callsBefore] ?? writes.length,
    })),
    request: {
      words,
      opening: words.slice(0, MAX_OPENING_WORDS),
      details: detailsIn(words, today),
      ordered: actionsOrderedBy(words),
      isQuestion: /^(?:а )?(?:вы|ты|точно|did|was|is|have) .*\?/i.test(request),
      hasQuestionMark: request.includes("?"),
    },
    searched: latestRead?.profile.isSearch ? latestRead.profile.things : new Set(),
    followUpDue,
    today,
  };
}
