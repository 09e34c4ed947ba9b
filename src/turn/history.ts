import type { BotDocument } from "../bot/schema.ts";
import { OUTCOME_UNKNOWN, QUEUED } from "../functions/failures.ts";
import type { JournalEvent } from "../journal/events.ts";
import type { Call, Journal, TurnRecord } from "../journal/journal.ts";
import type { Message } from "../models/port.ts";
import { isOldTurn, rememberedTurns, resultText } from "./memory.ts";
import { correctionNote, NOTE } from "./prompt.ts";
import { remarkOf, roundOf } from "./rounds.ts";

const note = (text: string): Message => ({ role: "user", text: `${NOTE} ${text}` });

function fromClient({ text, attachments = [], contact }: JournalEvent<"client_message">, clock?: string): Message {
  const lines = [clock ? `[${clock}] ${text}`.trim() : text];
  for (const { type, detail } of attachments) {
    lines.push(
      `${NOTE} The client sent: ${type}${detail ? ` ${JSON.stringify(detail)}` : ""}. You can read only text.`,
    );
  }
  if (contact)
    lines.push(
      `${NOTE} The client shared ${contact.verified ? "their verified" : "an unverified"} phone ${contact.phone}`,
    );
  return {
    role: "user",
    text: lines.filter(Boolean).join("\n"),
    said: contact ? `${text} ${contact.phone}`.trim() : text,
  };
}

function resultOf({ id, name, intent, result }: Call, isOld: boolean): Message {
  // A background call's failure is for the owner, so the model never learns of it.
  const shown = intent?.background ? { response: QUEUED } : (result ?? { response: OUTCOME_UNKNOWN });
  const failed = !intent?.background && !result?.success;
  return { role: "tool", callId: id, name, content: resultText(shown, isOld), failed };
}

function fromModel(journal: Journal, turn: TurnRecord, reply: JournalEvent<"model_reply">): Message[] {
  const isCurrent = turn === journal.turn && !turn.ended;
  const { provider, model, carry: data } = reply;
  const carry = isCurrent && data !== undefined ? { provider, model, data } : undefined;
  // Text that was sent is in the turn's bot message; text that was withheld is seen only by its correction round.
  if (reply.calls.length === 0) return isCurrent ? [{ role: "assistant", text: reply.text, calls: [], carry }] : [];

  const round = roundOf(turn, reply);
  const text = isCurrent ? remarkOf(turn, round) : "";
  const results = round.calls.map((call) => resultOf(call, isOldTurn(journal, turn)));
  return [{ role: "assistant", text, calls: reply.calls, carry }, ...results];
}

/** One turn as the model sees it. Results are placed right after their calls, whenever they were journalled. */
export function messagesOf(journal: Journal, turn: TurnRecord): Message[] {
  const messages: Message[] = [];
  let clock = turn.started?.clock;
  for (const event of turn.events) {
    if (event.type === "client_message" || event.type === "notice") {
      // Text that the provider's filter refused would trip it again in every later request.
      if (turn.ended?.filtered) messages.push(note("The client's message was removed by a content filter."));
      else messages.push(event.type === "notice" ? note(`[${clock}] ${event.text}`) : fromClient(event, clock));
      if (event.type === "client_message") clock = undefined;
    } else if (event.type === "model_reply") {
      messages.push(...fromModel(journal, turn, event));
    } else if (event.type === "action_claim_unbacked") {
      const last = messages.at(-1);
      const followsWithheldReply = last?.role === "assistant" && last.calls.length === 0 && !turn.ended;
      if (followsWithheldReply)
        messages.push({ role: "user", text: correctionNote(event.sentence, event.likelyFunction) });
    } else if (event.type === "bot_message" && event.source !== "confirmation") {
      // A reminder sent while the turn waited for a button must not leave the history ending on the bot's words.
      if (turn.ended || !turn.started) messages.push({ role: "assistant", text: event.text, calls: [] });
    } else if (event.type === "operator_message") {
      messages.push(note(`A member of staff wrote to the client: ${event.text}`));
    }
  }
  return messages;
}

/** Many chat templates insist that roles alternate. */
function pushMerging(messages: Message[], next: Message): void {
  const last = messages.at(-1);
  const join = (...texts: (string | undefined)[]) => texts.filter(Boolean).join("\n");
  if (last?.role === "user" && next.role === "user") {
    const said = last.said === undefined && next.said === undefined ? undefined : join(last.said, next.said);
    messages[messages.length - 1] = { role: "user", text: join(last.text, next.text), said };
  } else if (last?.role === "assistant" && next.role === "assistant") {
    messages[messages.length - 1] = { ...next, text: join(last.text, next.text) };
  } else if (last || next.role === "user") {
    messages.push(next);
  }
}

export function buildHistory(journal: Journal, memory: BotDocument["memory"]): Message[] {
  const { summary } = journal.turn;
  const messages: Message[] = summary ? [note(`Summary of the dialog so far: ${summary.text}`)] : [];
  for (const turn of rememberedTurns(journal, memory)) {
    for (const message of messagesOf(journal, turn)) pushMerging(messages, message);
  }
  return messages;
}
