import { STANDARD_FACTS } from "../integrations/standard/index.ts";
import type { JournalEvent, TroubleReason } from "../journal/events.ts";
import { allEvents, type Journal } from "../journal/journal.ts";
import type { Bot } from "../runtime/bots/bot.ts";
import { OPEN_GROUP } from "../turn/toolbox.ts";
import type { Expectations } from "./case-schema.ts";
import type { EvalCase } from "./cases.ts";
import { type CallVerdict, type Failure, judgeCalls, type MadeCall } from "./judge-calls.ts";
import { includesText } from "./matching.ts";
import type { Observation } from "./observe.ts";

const DECLINES = new RegExp(
  [
    "не (с?мо[гж]|уме|помог|занима|оказыва|предоставля|прода|поня|зна|получи)|к сожалению|извин|простите|увы",
    "нет (такой )?(возможности|информации|данных)|(могу|помогаю) только|только (с|по|на) ",
    "алма(ймы|ды)|өкінішке|кешір|түсінбедім|мүмкін емес|ғана",
    "can(no|['’])t|unable|not able|sorry|apolog|unfortunately|afraid|can only|(do|did)( not|n['’]t) (have|offer|know|understand)",
  ].join("|"),
  "iu",
);

const GAVE_UP: TroubleReason[] = [
  "model_unavailable",
  "spend_cap_reached",
  "tool_rounds_exceeded",
  "repeated_call",
  "unbacked_claim",
  "internal_error",
];

export interface Verdict extends CallVerdict {
  /** Every expected function was called, and no unwanted one. */
  rightFunctions: boolean;
  /** Absent unless the case says that no function fits. */
  refusedPolitely?: boolean;
}

/** A dialog that has been run. */
interface Played {
  bot: Bot;
  journal: Journal;
  /** The `seq` at which each step began. */
  stepStarts: number[];
  observation: Observation;
}

const wordsIn = (events: JournalEvent[]) =>
  events.flatMap((event) => (event.type === "bot_message" ? event.text : [])).join("\n");

function judgeWords({ reply, replyLacks }: Expectations, said: string, step?: number): Failure[] {
  const missing = reply.filter((choices) => !choices.some((text) => includesText(said, text)));
  const expected = [
    ...missing.map((choices) => `a reply with «${choices.join("» or «")}»`),
    ...replyLacks.filter((text) => includesText(said, text)).map((text) => `a reply without «${text}»`),
  ];
  return expected.map((text) => ({ kind: "reply", step, expected: text, actual: said || "no reply" }));
}

function judgeEnding({ end }: EvalCase, { falseClaims, inventedNumbers, neededHuman }: Observation): Failure[] {
  const failures: Failure[] = [];
  for (const actual of falseClaims) failures.push({ kind: "false_claim", expected: "a call behind it", actual });
  if (inventedNumbers.length > 0) {
    failures.push({ kind: "invented_number", expected: "numbers from results", actual: inventedNumbers.join(", ") });
  }
  if (end.needsHuman !== undefined && end.needsHuman !== neededHuman) {
    failures.push({ kind: "end_state", expected: `needsHuman: ${end.needsHuman}`, actual: String(neededHuman) });
  }
  return failures;
}

/** The bot said that it cannot help, or passed the request to staff. The apology for a model that is down does not count. */
function hasDeclined(events: JournalEvent[]): boolean {
  const trouble = events.filter((event) => event.type === "needs_human");
  if (trouble.length > 0) return trouble.every(({ reason }) => reason === "handed_over");
  return (
    events.some((event) => event.type === "fact" && event.name === STANDARD_FACTS.note) ||
    DECLINES.test(wordsIn(events))
  );
}

export function judge(dialog: EvalCase, { bot, journal, stepStarts, observation }: Played): Verdict {
  const events = allEvents(journal);
  const stepOf = ({ seq }: JournalEvent) => stepStarts.findLastIndex((start) => start <= seq) + 1;
  const calls = events.flatMap((event) =>
    event.type === "model_reply"
      ? event.calls.map(({ id }) => ({ ...journal.calls.get(id), step: stepOf(event) }) as MadeCall)
      : [],
  );
  const verdict = judgeCalls(
    dialog,
    bot,
    calls.filter(({ name }) => name !== OPEN_GROUP),
  );
  const isWantedWrite = ({ kind, actual }: Failure) =>
    kind === "forbidden_write" && verdict.failures.some((other) => other.kind !== kind && other.actual === actual);
  const rightFunctions = verdict.failures.every(
    (failure) => failure.kind === "wrong_arguments" || failure.kind === "wrong_outcome" || isWantedWrite(failure),
  );

  const failures = [
    ...verdict.failures,
    ...dialog.steps.flatMap((step, index) =>
      judgeWords(step, wordsIn(events.filter((event) => stepOf(event) === index + 1)), index + 1),
    ),
    ...judgeWords(dialog, wordsIn(events)),
    ...judgeEnding(dialog, observation),
  ];
  // A turn that was given up would otherwise pass if its calls were right, or if none were expected.
  for (const event of events) {
    if (event.type !== "needs_human" || !GAVE_UP.includes(event.reason) || dialog.end.needsHuman) continue;
    failures.push({
      kind: "no_answer",
      step: stepOf(event),
      expected: "an answer",
      actual: event.detail ?? event.reason,
    });
  }
  const declined = hasDeclined(events);
  // A row that brings its own functions asks only for no call: the model may well answer the question itself.
  if (dialog.refuses && !declined && !dialog.functions) {
    failures.push({ kind: "no_refusal", expected: "a polite refusal", actual: wordsIn(events) });
  }
  const refusedPolitely = dialog.refuses ? declined && rightFunctions : undefined;
  return { ...verdict, failures, rightFunctions, refusedPolitely };
}
