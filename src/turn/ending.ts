import { describeCall } from "../functions/confirm.ts";
import { Refusal } from "../functions/failures.ts";
import { PHONE_NOT_VERIFIED } from "../functions/guards.ts";
import { abandonCalls } from "../functions/pipeline.ts";
import type { CallScope } from "../functions/scope.ts";
import type { Button, EventFields, TroubleReason } from "../journal/events.ts";
import { eventsOf, hasWriteInDoubt, requestOf, type TurnRecord } from "../journal/journal.ts";
import { type Phrase, phrases } from "../language/phrases.ts";
import { splitSentences } from "../language/sentences.ts";
import { wordReceipt } from "./receipt.ts";
import { withRemarks } from "./rounds.ts";
import type { Turn } from "./turn.ts";

export type Reply = Pick<EventFields["bot_message"], "text" | "source">;

const TURN_IS_OVER = new Refusal("turn_ended", "The turn ended before this ran, so nothing was done.");
const SAYS_IT_FAILED =
  /не (удал|получил|смог|прош|вышло)|ошибк|попробуйте|повторите|болмады|қате|қайтала|fail|error|could(n.t| not)|unable|try again/iu;
const IS_PASSING: TroubleReason[] = ["model_unavailable", "spend_cap_reached"];

export function endTurn(scope: CallScope, why = TURN_IS_OVER, filtered?: boolean): void {
  const { journal, now } = scope;
  abandonCalls(scope, why);
  // The time that the client took to press a button is not the bot's.
  const since = journal.turn.events.findLast(({ type }) => type === "confirmation_answered" || type === "turn_started");
  journal.append({ type: "turn_ended", durationMs: now() - (since?.at ?? now()), filtered });
}

/** A person is answering, so the bot says nothing. */
export function endSilently(turn: Turn): void {
  if (!turn.bot.document.active) turn.journal.append({ type: "needs_human", reason: "bot_stopped" });
  endTurn(turn);
}

function say({ journal, caller }: Turn, { text, source }: Reply): void {
  const { calls } = journal.turn;
  // The model is not trusted to say this, and may be down.
  const lines = [text, hasWriteInDoubt(journal.turn) && phrases.beingChecked[caller.language]].filter(Boolean);
  const needsPhone = !journal.verifiedPhone && calls.some((call) => call.result?.error === PHONE_NOT_VERIFIED);
  const buttons: Button[] | undefined = needsPhone
    ? [{ label: phrases.sharePhone[caller.language], requestContact: true }]
    : undefined;
  journal.append({ type: "bot_message", text: lines.join("\n\n"), source, buttons });
}

/** "It failed, try again" is as false of an unknown outcome as "done", and invites a second payment. */
function withoutGuesses(turn: TurnRecord, text: string): string {
  const somethingFailed = turn.calls.some((call) => call.result?.outcome === "refused");
  if (!hasWriteInDoubt(turn) || somethingFailed) return text;
  return splitSentences(text)
    .filter((sentence) => !SAYS_IT_FAILED.test(sentence))
    .join("")
    .trim();
}

export async function reply(turn: Turn, { text, source }: Reply): Promise<void> {
  if (await turn.isTakenOver()) return endSilently(turn);
  say(turn, {
    text: source === "model" ? withoutGuesses(turn.journal.turn, withRemarks(turn.journal.turn, text)) : text,
    source,
  });
  endTurn(turn);
}

/** What the turn did before it had to stop. A client who is not told would ask again. */
function doneSoFar(turn: Turn): string[] {
  return turn.journal.turn.calls.flatMap((call) => {
    const fn = turn.bot.functions.get(call.name);
    if (!fn || !call.intent || call.result?.outcome !== "done" || fn.background) return [];
    return (
      wordReceipt(turn, call) ?? `${phrases.carriedOut[turn.caller.language]} ${describeCall(fn, requestOf(call))}`
    );
  });
}

/** Ends a turn that cannot be finished with honest words, and marks the dialog for a person. */
export async function giveUp(turn: Turn, reason: TroubleReason, detail?: string): Promise<void> {
  if (await turn.isTakenOver()) return endSilently(turn);
  const { journal, caller } = turn;
  const failure = reason === "model_unavailable" ? eventsOf(journal.turn, "model_failed").at(-1) : undefined;
  const filtered = failure?.kind === "filtered" || undefined;
  abandonCalls(turn, new Refusal(reason, TURN_IS_OVER.message));
  if (!filtered) journal.append({ type: "needs_human", reason, detail: detail ?? failure?.error });

  const done = new Set(doneSoFar(turn));
  const mayTryAgain = IS_PASSING.includes(reason) && !journal.turn.calls.some((call) => call.intent);
  let phrase: Phrase = mayTryAgain ? "cannotAnswer" : "cannotFinish";
  if (filtered) phrase = "cannotDiscuss";
  say(turn, { text: [...done, phrases[phrase][caller.language]].join("\n\n"), source: "platform" });
  endTurn(turn, TURN_IS_OVER, filtered);
}
