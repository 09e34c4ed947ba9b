import { confirmationButtons, notConfirmed, readPayload } from "../functions/confirm.ts";
import type { EventFields, NewEvent } from "../journal/events.ts";
import { hideValues } from "../journal/masking.ts";
import { cleanClientText } from "../language/clean-text.ts";
import { phrases } from "../language/phrases.ts";
import { endTurn } from "./ending.ts";
import { clockFor } from "./prompt.ts";
import type { Turn } from "./turn.ts";

const MAX_MESSAGE_CHARS = 8000;
const TYPED_YES = /^(да|ага|ок|окей|подтверждаю|давай(те)?|иә|ия|yes|ok|confirm)[\s.!)]*$/iu;
// Older buttons are simply stale; within these turns a second press is a double tap.
const DOUBLE_TAP_TURNS = 2;

/** What starts a turn, with the id of the inbox item that brought it. */
export interface Arrival {
  item: number;
  event: NewEvent<"client_message" | "notice">;
}

/** How the messenger should acknowledge a press: with a toast, or by rewriting the pressed message. */
export interface PressEffect {
  toast?: string;
  replaceWith?: string;
}

function cleaned({ bot }: Turn, event: Arrival["event"]): Arrival["event"] {
  if (event.type === "notice") return event;
  const clean = (text: string) => hideValues(cleanClientText(text.slice(0, MAX_MESSAGE_CHARS)), bot.secrets);
  const attachments = event.attachments?.map((item) => ({ ...item, detail: item.detail && clean(item.detail) }));
  return { ...event, text: clean(event.text), name: event.name && clean(event.name), attachments };
}

/** Closes the turn that waits for a button, so that its button can never act. */
function withdrawConfirmation(turn: Turn, answer: "expired" | "superseded"): void {
  const call = turn.journal.awaitingButton;
  if (!call) return;
  turn.journal.append({ type: "confirmation_answered", callId: call.id, answer });
  endTurn(turn, notConfirmed(answer));
}

/** Only a press confirms: a typed «да» may answer something else. So the buttons are shown again. */
function repeatButtons(turn: Turn, [arrival, ...more]: Arrival[]): boolean {
  const { journal, caller } = turn;
  const confirmation = journal.awaitingButton?.confirmation;
  const isLive = confirmation && turn.now() <= confirmation.expiresAt && !journal.isPaused && turn.bot.document.active;
  if (!isLive || more.length > 0 || !arrival || !TYPED_YES.test(arrival.event.text.trim())) return false;
  journal.append({ type: "confirmation_repeated", text: arrival.event.text }, arrival.item);
  const text = `${phrases.pressButton[caller.language]}\n${confirmation.question}`;
  journal.append({
    type: "bot_message",
    source: "confirmation",
    text,
    buttons: confirmationButtons(confirmation.token, caller.language),
  });
  return true;
}

/** Opens a turn for messages that came together. */
export function takeMessages(
  turn: Turn,
  arrivals: Arrival[],
  start: Pick<EventFields["turn_started"], "version" | "arm">,
): void {
  if (repeatButtons(turn, arrivals)) return;
  withdrawConfirmation(turn, "superseded");
  const clock = clockFor(turn.now(), turn.bot.document.timezone);
  turn.journal.append({ type: "turn_started", clock, role: turn.caller.role, ...start });
  for (const { event, item } of arrivals) turn.journal.append(cleaned(turn, event), item);
}

/** Answers the waiting confirmation if the press is its own, and tells the client otherwise. */
export function takePress(turn: Turn, payload: string, item: number): PressEffect {
  const { journal, caller } = turn;
  const { token, accepted } = readPayload(payload);
  const answer = accepted ? "accepted" : "declined";
  const waiting = journal.awaitingButton;

  if (waiting?.confirmation?.token === token) {
    if (turn.now() <= waiting.confirmation.expiresAt) {
      journal.append({ type: "confirmation_answered", callId: waiting.id, answer }, item);
      return {
        replaceWith: `${waiting.confirmation.question}\n→ ${phrases[accepted ? "yes" : "no"][caller.language]}`,
      };
    }
    withdrawConfirmation(turn, "expired");
  }

  const recentCalls = journal.turns.slice(-DOUBLE_TAP_TURNS).flatMap(({ calls }) => calls);
  if (recentCalls.some((call) => call.confirmation?.token === token && call.answer === answer)) {
    return { toast: phrases.alreadyAnswered[caller.language] };
  }
  // The toast may never show, so it is said in a message too.
  const text = phrases.staleButton[caller.language];
  if (!journal.isPaused && turn.bot.document.active)
    journal.append({ type: "bot_message", source: "confirmation", text }, item);
  return { toast: text };
}
