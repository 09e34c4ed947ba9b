import type { JournalEvent } from "../journal/events.ts";
import { allEvents, type Journal } from "../journal/journal.ts";
import { forDisplay } from "../journal/masking.ts";

export interface TranscriptLine {
  who: "client" | "bot" | "call" | "platform";
  text: string;
}

function lineOf(event: JournalEvent): TranscriptLine | undefined {
  switch (event.type) {
    case "client_message": {
      const sent = [event.text, event.contact?.phone, ...(event.attachments ?? []).map(({ type }) => `[${type}]`)];
      return { who: "client", text: sent.filter(Boolean).join(" ") };
    }
    case "confirmation_repeated":
      return { who: "client", text: event.text };
    case "confirmation_answered":
      return { who: "platform", text: `confirmation ${event.answer}` };
    case "bot_message":
      return { who: "bot", text: event.text };
    case "function_call":
      return {
        who: "call",
        text: `${event.name} ${JSON.stringify(event.request)} → ${JSON.stringify(event.response)}`,
      };
    case "action_claim_unbacked":
      return { who: "platform", text: `withheld: ${event.sentence}` };
    case "model_failed":
      return { who: "platform", text: `the model failed: ${event.error}` };
    default:
      return undefined;
  }
}

export const transcriptOf = (journal: Journal) =>
  allEvents(journal).flatMap((event) => lineOf(forDisplay(event)) ?? []);
