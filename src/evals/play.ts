import { MINUTE_MS } from "../durations.ts";
import type { Journal } from "../journal/journal.ts";
import type { Sandbox } from "../runtime/sandbox.ts";
import { instantOf, type Step } from "./case-schema.ts";
import type { EvalCase } from "./cases.ts";
import { judge, type Verdict } from "./judge.ts";
import type { Failure } from "./judge-calls.ts";
import { matches } from "./matching.ts";
import { type Observation, observe } from "./observe.ts";
import type { Recording } from "./recording.ts";
import type { Subject } from "./subject.ts";
import { type TranscriptLine, transcriptOf } from "./transcript.ts";
import { openTrial } from "./trial.ts";

/** A Monday. */
const DEFAULT_NOW = "2027-01-11 10:00";
// The clock stands still within a step, so that a slow model and its replay see the same time.
const STEP_MS = 5000;

/** The client's side of a dialog. */
export interface Talker {
  take(step: Step): Promise<void>;
  journal(): Promise<Journal>;
}

export interface DialogResult extends Verdict, Observation {
  name: string;
  /** Its file and line. */
  place: string;
  tags: string[];
  passed: boolean;
  transcript: TranscriptLine[];
}

export interface PlayOptions {
  recording?: Recording;
  /** Plays the dialog through something other than the turn, such as a baseline. */
  talker?(sandbox: Sandbox, dialog: EvalCase): Talker;
}

function sandboxTalker(sandbox: Sandbox, { user, role }: EvalCase): Talker {
  const client = sandbox.client(user, { role });
  return {
    journal: () => client.journal(),
    async take({ say = "", press, phone, attach }) {
      if (!press) {
        const contact = phone ? { phone, verified: true } : undefined;
        await client.say(say, { contact, attachments: attach && [{ type: attach }] });
      } else if ((await client.journal()).awaitingButton) {
        // Whether a write asks first depends on the model too, so a press with no button is no mistake by itself.
        await client.press(press === "yes" ? 0 : 1);
      }
    },
  };
}

async function checkRecords({ bot }: Sandbox, { end }: EvalCase): Promise<Failure[]> {
  const failures: Failure[] = [];
  for (const { collection, key, value } of end.records) {
    const stored = (await bot.records.get(collection, key))?.value;
    if (matches(value, stored)) continue;
    const expected = `${collection}/${key} ${JSON.stringify(value)}`;
    failures.push({ kind: "end_state", expected, actual: JSON.stringify(stored) ?? "no such record" });
  }
  return failures;
}

/** Runs one dialog on a fresh bot and judges it. `attempt` tells repeats apart in a recording. */
export async function playCase(
  subject: Subject,
  dialog: EvalCase,
  attempt: number,
  { recording, talker = sandboxTalker }: PlayOptions,
): Promise<DialogResult> {
  let clock = instantOf(dialog.now ?? DEFAULT_NOW, subject.timezone);
  let replayedMs = 0;
  let repliedAt: number | undefined;
  const stopwatch = () => performance.now() + replayedMs;
  const sandbox = await openTrial(subject, dialog, {
    now: () => clock,
    adaptModel: recording?.forRun(`${dialog.name} #${attempt}`, subject, (ms) => {
      replayedMs += ms;
    }),
    onReply() {
      repliedAt = stopwatch();
    },
  });

  try {
    const client = talker(sandbox, dialog);
    const stepStarts: number[] = [];
    const latenciesMs: number[] = [];
    for (const step of dialog.steps) {
      clock += STEP_MS + step.waitMinutes * MINUTE_MS;
      if (step.waitMinutes > 0) await sandbox.settle();
      const { nextSeq } = await client.journal();
      stepStarts.push(nextSeq);
      repliedAt = undefined;
      const began = stopwatch();
      await client.take(step);
      const endedAt = repliedAt ?? stopwatch();
      if ((await client.journal()).nextSeq > nextSeq) latenciesMs.push(Math.round(endedAt - began));
    }

    const journal = await client.journal();
    const observation = observe(sandbox.bot, journal);
    const verdict = judge(dialog, { bot: sandbox.bot, journal, stepStarts, observation });
    const failures = [...verdict.failures, ...(await checkRecords(sandbox, dialog))];
    return {
      name: dialog.name,
      place: dialog.locate([]),
      tags: dialog.tags,
      passed: failures.length === 0,
      ...verdict,
      failures,
      ...observation,
      latenciesMs,
      transcript: transcriptOf(journal),
    };
  } finally {
    await sandbox.close();
  }
}
