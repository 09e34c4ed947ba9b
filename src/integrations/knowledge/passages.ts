import { UserError } from "../../bot/problems.ts";
import { splitSentences } from "../../language/sentences.ts";
import type { BotFiles } from "../port.ts";
import { checkUtf8, readOwnerFile } from "../tables/owner-file.ts";
import { readTables, TABLE_FILE, type Table } from "../tables/tables.ts";
import type { Breather } from "../time-slices.ts";

const TEXT_FILE = /\.(txt|md|markdown)$/i;
const MAX_PASSAGE_CHARS = 700;
const MAX_HEADING_CHARS = 120;
/** Cuts a sentence that is too long at a space, or anywhere if it has none. */
const PIECES = new RegExp(`.{1,${MAX_PASSAGE_CHARS}}(?:\\s|$)|.{1,${MAX_PASSAGE_CHARS}}`, "gsu");
const LINE_FEED = 10;
/** A Markdown table's header and the dashes under it. */
const TABLE_HEAD = /^.*\|.*\n[ |:-]*-[ |:-]*\n/;

export interface Passage {
  /** The file, with the row of a table. */
  source: string;
  /** The headings that it stands under. */
  heading: string;
  text: string;
}

/** Cuts a long paragraph between sentences. Each part of a Markdown table gets the table's header. */
function* partsOf(paragraph: string): Generator<string> {
  if (paragraph.length <= MAX_PASSAGE_CHARS) return yield paragraph;
  const head = paragraph.slice(0, MAX_PASSAGE_CHARS).match(TABLE_HEAD)?.[0] ?? "";
  const body = paragraph.slice(head.length);
  let part = "";
  for (const sentence of head ? body.split(/(?<=\n)/) : splitSentences(body)) {
    for (const piece of sentence.length > MAX_PASSAGE_CHARS ? (sentence.match(PIECES) ?? []) : [sentence]) {
      if (part && part.length + piece.length > MAX_PASSAGE_CHARS) {
        yield head + part.trim();
        part = "";
      }
      part += piece;
    }
  }
  yield head + part.trim();
}

/** A question or a lead-in means nothing without what follows it. */
const leadsOn = (paragraph: string) => paragraph.length < MAX_HEADING_CHARS && /[?:]\**$/.test(paragraph);

/** Line by line, because decoding a large file at once would hold up dialogs. */
function* linesOf(bytes: Buffer): Generator<string> {
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
    yield* bytes
      .toString("utf8", start, end)
      .replace(/\r?\n$/, "")
      .split("\r");
    start = end;
  }
}

function* passagesOfText(source: string, bytes: Buffer): Generator<Passage> {
  const headings: string[] = [];
  let lines: string[] = [];
  let inCode = false;
  function* flush(): Generator<Passage> {
    const paragraph = lines.join("\n");
    const heading = headings.filter(Boolean).join(" › ");
    lines = [];
    if (paragraph) for (const part of partsOf(paragraph)) yield { source, heading, text: part };
  }

  for (const raw of linesOf(bytes)) {
    const line = raw.replaceAll("\u00A0", " ").trim().normalize("NFC");
    if (line.startsWith("```")) inCode = !inCode;
    const [, hashes, title] = (!inCode && line.match(/^(#{1,6})\s+(.*)/)) || [];
    if (hashes && title) {
      yield* flush();
      headings.length = hashes.length - 1;
      headings.push(title.slice(0, MAX_HEADING_CHARS));
    } else if (line) lines.push(line);
    else if (!leadsOn(lines.at(-1) ?? "")) yield* flush();
  }
  yield* flush();
}

function* passagesOfTables(tables: Table[]): Generator<Passage> {
  for (const { source, notes, header, rows } of tables) {
    const sections = new Set(rows.map((row) => row.section));
    const labelled = (cell: string, column: number) => (cell && header[column] ? `${header[column]}: ${cell}` : cell);
    for (const { number, cells, section = "" } of rows) {
      const row = cells.map(labelled).filter(Boolean).join("; ");
      for (const text of partsOf(row))
        yield { source: `${source}:${number}`, heading: section.slice(0, MAX_HEADING_CHARS), text };
    }
    for (const { number, cells } of notes) {
      const note = cells.filter(Boolean).join(" ");
      if (sections.has(note) && note.length <= MAX_HEADING_CHARS) continue;
      for (const text of partsOf(note)) yield { source: `${source}:${number}`, heading: "", text };
    }
  }
}

/** A file as pieces that can be quoted alone: a paragraph of text, or a row of a table with its column names. */
export async function readPassages(files: BotFiles, path: string, breathe: Breather): Promise<Iterable<Passage>> {
  if (TABLE_FILE.test(path)) return passagesOfTables(await readTables(path, await readOwnerFile(files, path), breathe));
  if (TEXT_FILE.test(path)) return passagesOfText(path, checkUtf8(path, await readOwnerFile(files, path)));
  throw new UserError(`${path}: cannot be searched; save it as .txt, .md, .csv or .xlsx`);
}
