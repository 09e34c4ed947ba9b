import { readArguments } from "../functions/check.ts";
import type { RoundRules } from "../functions/pipeline.ts";
import type { JournalEvent, RequestedCall } from "../journal/events.ts";
import { eventsOf, type TurnRecord } from "../journal/journal.ts";
import { scrubSecrets } from "../journal/masking.ts";
import type { ModelReply } from "../models/port.ts";
import { hasBeenCorrected } from "./claims.ts";
import { buildHistory } from "./history.ts";
import { listsSeveralThings } from "./request-shape.ts";
import { clientText, roundsOf } from "./rounds.ts";
import { releaseBySentences } from "./streaming.ts";
import { offerTools, openRequestedGroups } from "./topics.ts";
import { authorOf, type Turn } from "./turn.ts";

const MAX_CALLS_PER_ROUND = 32;
const LONG_REQUEST_CHARS = 400;
const MAX_NAME_CHARS = 64;

/** A model that guesses by keywords may not write without the client's button, nor may one that is no longer known. */
export function roundRules(turn: Turn): RoundRules {
  const reply = roundsOf(turn.journal.turn).at(-1)?.reply;
  const author = reply && authorOf(reply, turn.bot);
  const confirmAllWrites = !author || author.withoutAi === true;
  return { confirmAllWrites, isTakenOver: turn.isTakenOver };
}

function needsStrongModel(turn: TurnRecord): boolean {
  const text = clientText(turn);
  return (
    text.length > LONG_REQUEST_CHARS ||
    listsSeveralThings(text) ||
    roundsOf(turn).length > 1 ||
    turn.calls.some((call) => call.result?.error === "invalid_arguments") ||
    hasBeenCorrected(turn)
  );
}

function readCalls({ journal, bot }: Turn, calls: ModelReply["calls"]): RequestedCall[] {
  return calls.slice(0, MAX_CALLS_PER_ROUND).map((call, index) => ({
    id: `c${journal.nextSeq.toString(36).padStart(6, "0")}${index.toString(36).padStart(2, "0")}`,
    // An invented name goes back in the history, where providers check its form.
    name: call.name
      .replace(/\W/g, "_")
      .replace(/^(?![A-Za-z])/, "f")
      .slice(0, MAX_NAME_CHARS),
    ...scrubSecrets(readArguments(call.arguments), bot.secrets),
  }));
}

/** Asks for the model's next step and journals it. Undefined when no model answered. */
export async function askModel(turn: Turn): Promise<JournalEvent<"model_reply"> | undefined> {
  const { bot, journal } = turn;
  const request = {
    system: bot.systemPrompt,
    tools: offerTools(turn),
    messages: buildHistory(journal, bot.document.memory),
    language: turn.caller.language,
    onText: releaseBySentences(turn),
  };
  const strong = bot.document.strongModel !== undefined && needsStrongModel(journal.turn);
  const answer = await turn.ask(request, { strong });
  if (!answer) return undefined;

  const text = scrubSecrets(answer.text, bot.secrets);
  journal.append({ type: "model_reply", ...answer, text, calls: readCalls(turn, answer.calls) });
  openRequestedGroups(turn);
  return eventsOf(journal.turn, "model_reply").at(-1);
}
