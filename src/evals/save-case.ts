import { stringify } from "yaml";
import { UserError } from "../bot/problems.ts";
import { MINUTE_MS } from "../durations.ts";
import type { JournalEvent } from "../journal/events.ts";
import { allEvents, type Call, type Journal } from "../journal/journal.ts";
import { maskSensitive } from "../journal/masking.ts";
import { OPEN_GROUP } from "../turn/toolbox.ts";
import { anonymiser } from "./anonymise.ts";
import type { StepInput } from "./case-schema.ts";

const HEADER = `# Saved from a real dialog. It expects what the bot did then: correct what was wrong.
# Personal details were replaced by pattern, so read it once before you share it.
`;

// These refusals are the platform's, and it will make them again by itself.
const NEVER_RAN = /^(guard_|confirmation_|invalid_arguments$|function_unavailable$|turn_ended$|operator_took_over$)/;

function stepOf(event: JournalEvent): StepInput | undefined {
  if (event.type === "confirmation_repeated") return { say: event.text };
  if (event.type === "confirmation_answered" && (event.answer === "accepted" || event.answer === "declined")) {
    return { press: event.answer === "accepted" ? "yes" : "no" };
  }
  if (event.type !== "client_message") return undefined;
  const { text, contact, attachments } = event;
  const typedPhone = contact?.verified ? undefined : contact?.phone;
  const say = [text, typedPhone].filter(Boolean).join(" ") || undefined;
  return { say, phone: contact?.verified ? contact.phone : undefined, attach: attachments?.[0]?.type };
}

function stepsOf(journal: Journal): StepInput[] {
  let previousAt: number | undefined;
  return allEvents(journal).flatMap((event) => {
    const step = stepOf(event);
    if (!step) return [];
    const waitMinutes = Math.floor((event.at - (previousAt ?? event.at)) / MINUTE_MS) || undefined;
    previousAt = event.at;
    return { ...step, waitMinutes };
  });
}

function stubOf({ arguments: when, result }: Call) {
  if (result?.outcome === "unknown") return { when, fails: "lost" };
  return result?.blame === "function" ? { when, fails: "down" } : { when, result: result?.response };
}

/** A real dialog as a file for `evals/`: its messages, its calls as expectations, and their results as stubs. */
export function caseFromJournal(journal: Journal): string {
  const steps = stepsOf(journal);
  const started = journal.turns[1]?.started;
  if (!started || steps.length === 0) throw new UserError("This dialog has no messages from the client to save");

  const made = [...journal.calls.values()].filter(({ name, result }) => name !== OPEN_GROUP && !result?.repeatOf);
  const ran = made.filter(({ result }) => result && !NEVER_RAN.test(result.error ?? ""));
  const expected = made.filter((call) => ran.includes(call) || call.confirmation);
  const payloads = made.map((call) => [call.arguments, call.result?.request, call.result?.response]);
  // A `name` that the model passes on was given by the client.
  const givenNames = made.map((call) => call.arguments.name).filter((name) => typeof name === "string");
  const hide = anonymiser([steps, payloads], [journal.clientName ?? "", ...givenNames]);
  const clean = <T>(value: T) => hide(maskSensitive(value));

  const stubsOf = (name: string) => ran.filter((call) => call.name === name).map((call) => clean(stubOf(call)));
  const now = started.clock.replace(/^\S+ /, "");
  const dialog = {
    name: `${clean(steps[0]?.say ?? "").slice(0, 40)} (${now})`.trim(),
    now,
    role: started.role === "client" ? undefined : started.role,
    steps: clean(steps),
    calls: expected.map(({ name, arguments: args, result }) => ({
      name,
      arguments: clean(args),
      outcome: result?.outcome === "done" ? undefined : (result?.outcome ?? "refused"),
    })),
    stubs: Object.fromEntries(expected.map(({ name }) => [name, stubsOf(name)])),
  };
  return HEADER + stringify({ dialogs: [dialog] }, { aliasDuplicateObjects: false, lineWidth: 120 });
}
