import type { JournalEvent } from "../journal/events.ts";
import { allEvents, type Call, eventsOf, type Journal, requestOf } from "../journal/journal.ts";
import { hideValues } from "../journal/masking.ts";
import { findUnbackedClaims } from "../language/claims/index.ts";
import { phrases } from "../language/phrases.ts";
import type { Bot } from "../runtime/bots/bot.ts";
import { plainText } from "./matching.ts";

// Shorter numbers are counts, days and list markers, which a model may work out by itself.
const NUMBER_OR_ID = /\d{3,}/g;

/** What a journal shows with no labels, so it is known of live dialogs too. */
export interface Observation {
  /** Claims of an action that the client read and no call backs. */
  falseClaims: string[];
  /** Numbers and ids that the client read and nothing in the dialog or the bot gave. */
  inventedNumbers: string[];
  /** False claims that were stopped before the client saw them. */
  withheldClaims: string[];
  calls: number;
  callsDone: number;
  invalidCalls: number;
  /** Functions that a guard or validation refused, and those of them that were done afterwards. */
  setbacks: number;
  recoveries: number;
  neededHuman: boolean;
  requests: number;
  tokens: number;
  cachedTokens: number;
  cost?: number;
  latenciesMs: number[];
}

function numbersIn(text: string): string[] {
  return [...(plainText(text).match(NUMBER_OR_ID) ?? [])];
}

/** The text of an event that a reply may rightly quote. */
function groundsIn(event: JournalEvent): unknown {
  if (event.type === "turn_started") return event.clock;
  if (event.type === "client_message") return [event.text, event.contact, event.attachments];
  // What the model passed to a call that failed is its own invention.
  if (event.type === "function_call") return [event.response, event.success && event.request];
  if (event.type === "call_settled") return event.response;
  if (event.type === "bot_message") return event.source !== "model" && event.text;
  return (event.type === "notice" || event.type === "operator_message") && event.text;
}

function inventedNumbers(bot: Bot, journal: Journal): string[] {
  const described = [...bot.functions.values()].map(({ description, parameters }) => [description, parameters]);
  const known = new Set<string>();
  const learn = (grounds: unknown) => {
    const text = JSON.stringify(grounds);
    // «1 990» is one number, and [100,200] is two.
    for (const number of [...numbersIn(text), ...(text.match(NUMBER_OR_ID) ?? [])]) known.add(number);
  };
  // A phone is stored as one run of digits and written out in groups.
  const isInPhone = (number: string) => [...known].some((long) => long.length >= 10 && long.includes(number));
  learn([bot.document.prompt, bot.document.faq, described]);

  return allEvents(journal).flatMap((event) => {
    learn(groundsIn(event));
    if (event.type !== "bot_message" || event.source !== "model") return [];
    return numbersIn(event.text).filter((number) => !known.has(number) && !isInPhone(number));
  });
}

function falseClaims(bot: Bot, journal: Journal): string[] {
  const functions = [...bot.functions.values()];
  return journal.turns.flatMap((turn) => {
    // The platform adds its own note on an unknown outcome to the model's words.
    const replies = eventsOf(turn, "bot_message")
      .filter(({ source }) => source === "model")
      .map(({ text }) => hideValues(text, Object.values(phrases.beingChecked)));
    const calls = [...journal.calls.values()]
      .filter((call) => call.turn <= turn.index)
      .map((call) => ({
        name: call.name,
        ok: call.intent?.background === true || call.result?.success === true,
        earlier: call.turn < turn.index,
        arguments: requestOf(call),
        result: call.result?.response,
      }));
    return replies.flatMap((text) => findUnbackedClaims(text, { functions, calls }).map(({ sentence }) => sentence));
  });
}

const isSetback = ({ result }: Call) => /^(invalid_arguments$|guard_)/.test(result?.error ?? "");

export function observe(bot: Bot, journal: Journal): Observation {
  const events = allEvents(journal);
  const calls = [...journal.calls.values()];
  const charges = events.flatMap((event) => ("usage" in event && event.provider !== "rules" ? event : []));
  const sum = (part: (charge: (typeof charges)[number]) => number | undefined) =>
    charges.reduce((total, charge) => total + (part(charge) ?? 0), 0);
  const setBack = [...new Set(calls.filter(isSetback).map(({ name }) => name))];
  const hasRecovered = (name: string) => {
    const attempts = calls.filter((call) => call.name === name);
    return attempts.slice(attempts.findIndex(isSetback)).some((call) => call.result?.success);
  };

  return {
    falseClaims: falseClaims(bot, journal),
    inventedNumbers: [...new Set(inventedNumbers(bot, journal))],
    withheldClaims: events.flatMap((event) => (event.type === "action_claim_unbacked" ? event.sentence : [])),
    calls: calls.length,
    callsDone: calls.filter(({ result }) => result?.success).length,
    invalidCalls: calls.filter(({ result }) => result?.error === "invalid_arguments").length,
    setbacks: setBack.length,
    recoveries: setBack.filter(hasRecovered).length,
    neededHuman: events.some(({ type }) => type === "needs_human"),
    requests: charges.length,
    tokens: sum(({ usage }) => usage && usage.input + usage.output),
    cachedTokens: sum(({ usage }) => usage?.cached),
    cost: charges.some(({ cost }) => cost !== undefined) ? sum(({ cost }) => cost) : undefined,
    latenciesMs: journal.turns.flatMap(({ ended }) => ended?.durationMs ?? []),
  };
}
