import { cachedBy } from "../cached-by.ts";
import { DAY_MS } from "../durations.ts";
import type { JournalEvent } from "../journal/events.ts";
import { type Call, eventsOf, requestOf, type TurnRecord } from "../journal/journal.ts";
import {
  type ClaimContext,
  type ClaimReport,
  findUnbackedClaims,
  type UnbackedClaim,
} from "../language/claims/index.ts";
import { localTime } from "../language/clock.ts";
import { clientText, remarkOf, roundsOf } from "./rounds.ts";
import type { Turn, TurnBot } from "./turn.ts";

const FOLLOW_UP_MS = 3 * DAY_MS;

// The checker keeps its work for as long as it is given the same list.
const listOf = cachedBy((functions: TurnBot["functions"]) => [...functions.values()]);

/** A background call counts from when it is queued, since the model is told so. */
const isDone = (call: Call) => (call.result ? call.result.success : call.intent?.background === true);

/** A fact that came with a write is left out: the write speaks for itself, and may have been undone. */
function newsIn(event: JournalEvent, { calls }: TurnRecord): unknown {
  if (event.type === "notice" || event.type === "operator_message") return event.text;
  const isOwnNews = event.type === "fact" && (event.item !== undefined || !calls.some((call) => call.intent));
  return isOwnNews ? { ...event.data, fact: event.name } : undefined;
}

function reportsIn(turns: readonly TurnRecord[]): ClaimReport[] {
  const reports: ClaimReport[] = [];
  let callsBefore = 0;
  for (const turn of turns) {
    for (const event of turn.events) {
      if (event.type === "model_reply") callsBefore += event.calls.length;
      const content = newsIn(event, turn);
      if (content !== undefined) reports.push({ content, callsBefore });
    }
  }
  return reports;
}

/** What was left for staff before this turn has had its answer, or is too old to get one. */
function firstOpenTurnOf(turns: readonly TurnRecord[], now: number): number {
  const closes = ({ type, at }: JournalEvent) => type === "operator_message" || now - at > FOLLOW_UP_MS;
  const closed = turns.findLast((turn, index) => index < turns.length - 1 && turn.events.some(closes));
  return closed ? closed.index + 1 : 0;
}

/** The journal is read through getters, so a reply that claims nothing costs the same in a dialog of any length. */
function contextOf({ bot, journal, now }: Turn): ClaimContext {
  return {
    functions: listOf(bot.functions),
    get calls() {
      const firstOpenTurn = firstOpenTurnOf(journal.turns, now());
      return [...journal.calls.values()].map((call) => ({
        name: call.name,
        ok: isDone(call),
        earlier: call.turn !== journal.turn.index,
        settled: call.turn < firstOpenTurn,
        arguments: requestOf(call),
        result: call.result?.response,
      }));
    },
    get request() {
      return clientText(journal.turn);
    },
    get reports() {
      return reportsIn(journal.turns);
    },
    get followUpDue() {
      const isBeingChecked = journal.writes.some((call) => call.result?.outcome === "unknown");
      return isBeingChecked || journal.needsHuman !== undefined || journal.isPaused;
    },
    get today() {
      return localTime(now(), bot.document.timezone).date;
    },
  };
}

/** Checks text against the journal of the whole dialog. */
export function unbackedClaimsIn(turn: Turn, text: string): UnbackedClaim[] {
  return findUnbackedClaims(text, contextOf(turn));
}

/** Logs each claim of a model reply that no call backs. True when there is one, and the text must not be sent. */
export function withholdIfUnbacked(turn: Turn, reply: JournalEvent<"model_reply">): boolean {
  const claims = unbackedClaimsIn(turn, reply.text);
  for (const { sentence, likelyFunction } of claims) {
    turn.journal.append({ type: "action_claim_unbacked", sentence, likelyFunction, reply: reply.seq });
  }
  return claims.length > 0;
}

/** Checks what the model said along with its latest calls, now that they have ended. */
export function checkRemark(turn: Turn): void {
  const round = roundsOf(turn.journal.turn).at(-1);
  if (round && remarkOf(turn.journal.turn, round)) withholdIfUnbacked(turn, round.reply);
}

/** Whether the model has already had its one round to make a withheld reply true or honest. */
export function hasBeenCorrected(turn: TurnRecord): boolean {
  const withheld = eventsOf(turn, "action_claim_unbacked").map((claim) => claim.reply);
  return eventsOf(turn, "model_reply").some((reply) => reply.calls.length === 0 && withheld.includes(reply.seq));
}
