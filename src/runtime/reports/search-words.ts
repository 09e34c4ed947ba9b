import type { JournalEvent } from "../../journal/events.ts";
import { stem, words } from "../../language/words.ts";

const MAX_WORD_CHARS = 24;
const MAX_DIALOG_CHARS = 20_000;
const MAX_TERMS = 8;
const SHORTEST_STEM = 3;
const PHONE = /\+?\d[\d ()-]{8,}\d/g;

/** A phone is found however it was typed, with +7 or with 8. */
const wordsOf = (text: string) => words(text.replace(PHONE, (phone) => ` ${phone.replace(/\D/g, "").slice(-10)} `));

/** The bot's own wording is much the same in every dialog, so only its numbers tell one from another. */
function searchableText(event: JournalEvent): string {
  if (event.type === "client_message") return `${event.name ?? ""}, ${event.text}, ${event.contact?.phone ?? ""}`;
  if (event.type === "operator_message") return event.text;
  return event.type === "bot_message" ? (event.text.match(/\d{3,}/g)?.join(",") ?? "") : "";
}

/** Adds the new words of some events to a dialog's words, each after a space. The oldest give way when it is full. */
export function addWords(known: string, events: JournalEvent[]): string {
  const seen = new Set(known.split(" "));
  for (const event of events) {
    for (const word of wordsOf(searchableText(event))) seen.add(word.slice(0, MAX_WORD_CHARS));
  }
  return ["", ...[...seen].filter(Boolean)].join(" ").slice(-MAX_DIALOG_CHARS);
}

/** What to look for in dialogs' words: the beginning of a word in any of its forms, or any part of a number. */
export function searchTerms(search: string): string[] {
  return wordsOf(search)
    .slice(0, MAX_TERMS)
    .map((word) => {
      if (/^\d/.test(word)) return word.slice(0, MAX_WORD_CHARS);
      const root = stem(word);
      return ` ${(root.length >= SHORTEST_STEM && word.startsWith(root) ? root : word).slice(0, MAX_WORD_CHARS)}`;
    });
}
