import { escapeHtml, parseMarkdown, type Span } from "./markdown.ts";
import type { Part } from "./port.ts";

// Most replies have no such sign, and are spared the parser.
const MAY_BE_MARKDOWN = /[*_`#[\\|~]|^\s*[->+]/m;
const BREAKS = ["\n\n", "\n", ". ", " "];

const wrapped = ({ tags }: Span, text: string) => tags.reduceRight((inner, tag) => tag.open + inner + tag.close, text);

/** The longest start of a text that takes at most `room` once encoded, ending at a natural break if one is near. */
function longestStart(text: string, room: number, encode: (text: string) => string): string {
  let length = 0;
  let used = 0;
  for (const character of text) {
    used += encode(character).length;
    if (used > room) break;
    length += character.length;
  }
  const start = text.slice(0, length);
  const ends = BREAKS.map((mark) => (start.includes(mark) ? start.lastIndexOf(mark) + mark.length : 0));
  return start.slice(0, ends.find((end) => end > length / 2) ?? length);
}

/** Packs spans into messages. A span that is split has its tags closed and opened again. */
function pack(spans: Span[], maxLength: number, encode: (text: string) => string): string[] {
  const messages = [""];
  for (const span of spans) {
    for (let rest = span.text; rest; ) {
      const current = messages.pop() ?? "";
      const room = maxLength - current.length - wrapped(span, "").length;
      const fits = rest.length <= room && encode(rest).length <= room;
      // Better to begin the next message than to cut a word at the very end of this one.
      const isNearlyFull = current !== "" && room < maxLength / 20;
      let piece = rest;
      if (!fits) piece = isNearlyFull ? "" : longestStart(rest, room, encode);
      // The tags alone fill a message, so the text goes without them.
      if (!piece && !current) span.tags = [];
      messages.push(piece ? current + wrapped(span, encode(piece)) : current);
      rest = rest.slice(piece.length);
      if (rest) messages.push("");
    }
  }
  return messages.map((message) => message.trim()).filter(Boolean);
}

/** Turns a reply into messages that each fit the limit after rendering. Text without formatting is sent literally. */
export function renderParts(text: string, markdown: boolean, maxLength: number): Part[] {
  const spans = markdown && MAY_BE_MARKDOWN.test(text) ? parseMarkdown(text) : [{ text, tags: [] }];
  const html = spans.some(({ tags }) => tags.length > 0);
  const messages = pack(spans, maxLength, html ? escapeHtml : (literal) => literal);
  return (messages.length > 0 ? messages : [text.slice(0, maxLength)]).map((message) => ({ text: message, html }));
}
