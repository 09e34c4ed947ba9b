import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { MINUTE_MS } from "../durations.ts";
import type { Arguments, Button } from "../journal/events.ts";
import { type Call, hasWriteInDoubt, type Journal } from "../journal/journal.ts";
import type { Language } from "../language/language.ts";
import { phrases } from "../language/phrases.ts";
import { splitSentences } from "../language/sentences.ts";
import { isObject } from "../net/json.ts";
import { branchesOf } from "./coerce.ts";
import { Refusal } from "./failures.ts";
import type { BotFunction } from "./function.ts";
import type { CallScope } from "./scope.ts";
import { fillTemplate, placeholdersOf } from "./template.ts";

const firstSentence = (text: string) => (splitSentences(text)[0] ?? "").trim();

function show(value: unknown): string {
  if (Array.isArray(value)) return value.map(show).join("; ");
  if (isObject(value))
    return Object.entries(value)
      .map(([key, child]) => `${key}: ${show(child)}`)
      .join(", ");
  // On one line, so that a value cannot pose as another argument.
  return String(value).replace(/\s+/g, " ");
}

function argumentLines(fn: BotFunction, request: Arguments, alreadyShown: string[]): string[] {
  const declared = branchesOf(fn.parameters, fn.parameters).map(({ properties }) => properties);
  return Object.entries(request).flatMap(([name, value]) => {
    const found = declared.map((properties) => isObject(properties) && properties[name]).find(Boolean);
    // What `prepare` adds, such as ids, is the server's own and means nothing to the client.
    if (alreadyShown.includes(name) || (!found && fn.prepare)) return [];
    const property = isObject(found) ? found : {};
    const label = firstSentence(String(property.title ?? property.description ?? name)).replace(/\.$/, "");
    return [`${label}: ${show(value)}`];
  });
}

/** The question, with every argument in it: the client agrees to what will really be sent. */
function wordQuestion(fn: BotFunction, request: Arguments, language: Language): string {
  const template = typeof fn.confirm === "string" ? fn.confirm : "";
  const filled = template && fillTemplate(template, [request], show);
  if (filled) return [filled, ...argumentLines(fn, request, placeholdersOf(template))].join("\n");
  if (fn.question) return fn.question(request, language);
  return `${phrases.confirm[language]} ${describeCall(fn, request)}`;
}

/** A call in words that need no model: what the function does, and each argument. */
export function describeCall(fn: BotFunction, request: Arguments): string {
  return [firstSentence(fn.description), ...argumentLines(fn, request, [])].join("\n");
}

export function confirmationButtons(token: string, language: Language): Button[] {
  return [
    { label: phrases.yes[language], payload: `yes:${token}` },
    { label: phrases.no[language], payload: `no:${token}` },
  ];
}

export function readPayload(payload: string): { token: string; accepted: boolean } {
  const [choice, token = ""] = payload.split(":");
  return { token, accepted: choice === "yes" };
}

/** The token lives in this dialog's journal alone, so nobody else's press can match it. */
export function askForConfirmation(
  scope: CallScope,
  fn: BotFunction,
  call: Call,
  request: Arguments,
  isRepeat: boolean,
) {
  const { language } = scope.caller;
  const token = randomUUID();
  const asked = wordQuestion(fn, request, language);
  const question = isRepeat ? `${phrases.confirmRepeat[language]}\n${asked}` : asked;
  const expiresAt = scope.now() + scope.bot.document.confirmMinutes * MINUTE_MS;
  scope.journal.append({ type: "confirmation_requested", callId: call.id, token, question, request, expiresAt });
  const buttons = confirmationButtons(token, language);
  // The client may never press, and so never get the turn's reply.
  if (hasWriteInDoubt(scope.journal.turn)) {
    scope.journal.append({ type: "bot_message", source: "confirmation", text: phrases.beingChecked[language] });
  }
  scope.journal.append({ type: "bot_message", source: "confirmation", text: question, buttons });
}

const NOT_CONFIRMED = {
  declined: "The client declined, so nothing was done. Do not call it again unless they ask.",
  expired: "The client did not confirm in time, so nothing was done. Call it again only if they ask.",
  superseded: "The client wrote instead of confirming, so nothing was done. Call it again if they still want it.",
};

export const notConfirmed = (answer: keyof typeof NOT_CONFIRMED) =>
  new Refusal(`confirmation_${answer}`, NOT_CONFIRMED[answer]);

/** Refuses a call that the client did not agree to, or has just said no to. */
export function checkNotDeclined(journal: Journal, call: Call): void {
  const isDeclinedTwin = (other: Call) =>
    other.answer === "declined" && other.name === call.name && isDeepStrictEqual(other.arguments, call.arguments);
  const answer = journal.turn.calls.some(isDeclinedTwin) ? "declined" : call.answer;
  if (answer && answer !== "accepted") throw notConfirmed(answer);
}
