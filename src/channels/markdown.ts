import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";

/** A stretch of text and the tags around it, outermost first. */
export interface Span {
  text: string;
  tags: { open: string; close: string }[];
}

const SAFE_LINK = /^(https?:\/\/|mailto:|tel:)/i;
const MAX_LINK_CHARS = 1000;
const MAX_NESTED_TAGS = 6;
const SIMPLE_TAGS = { strong: "b", em: "i", del: "s" };
// «2*3*4» is arithmetic, and «~500~600» is a range.
const NUMBER_BETWEEN_MARKS = /^([*~])[\d\s.,]+\1$/;

export const escapeHtml = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

const plain = (text: string): Span[] => [{ text, tags: [] }];

function wrap(name: string, spans: Span[], attributes = ""): Span[] {
  const tag = { open: `<${name}${attributes}>`, close: `</${name}>` };
  const fits = ({ tags }: Span) => tags.length < MAX_NESTED_TAGS && !tags.some(({ close }) => close === tag.close);
  return spans.map((span) => (fits(span) ? { text: span.text, tags: [tag, ...span.tags] } : span));
}

const join = (groups: Span[][], separator: string) =>
  groups.flatMap((spans, index) => (index ? [...plain(separator), ...spans] : spans));
const inline = (tokens: Token[] = []) => tokens.flatMap(spansOf);
const blocks = (tokens: Token[], gap: string) => join(tokens.filter(({ type }) => type !== "space").map(spansOf), gap);

function link({ href, text, tokens }: Tokens.Link | Tokens.Image): Span[] {
  // Messengers find a bare address by themselves.
  if (text === href || `mailto:${text}` === href) return plain(text);
  const label = text ? inline(tokens) : plain(href);
  if (!SAFE_LINK.test(href) || href.length > MAX_LINK_CHARS) return label;
  return wrap("a", label, ` href="${escapeHtml(href).replaceAll('"', "%22")}"`);
}

/** Messengers have no lists or tables, so these become lines. */
function list({ items, ordered }: Tokens.List, indent = ""): Span[] {
  const lines = items.map((item) => {
    const marker = ordered ? (item.raw.match(/\d+[.)]/)?.[0] ?? "•") : "•";
    const parts = item.tokens.filter(({ type }) => type !== "space");
    const body = parts.map((token) =>
      token.type === "list" ? list(token as Tokens.List, `${indent}  `) : spansOf(token),
    );
    return [...plain(`${indent}${marker} `), ...join(body, "\n")];
  });
  return join(lines, "\n");
}

function table({ header, rows }: Tokens.Table): Span[] {
  const line = (cells: Tokens.TableCell[]) =>
    join(
      cells.map((cell) => inline(cell.tokens)),
      " | ",
    );
  return join([wrap("b", line(header)), ...rows.map(line)], "\n");
}

function spansOf(anyToken: Token): Span[] {
  const token = anyToken as MarkedToken;
  switch (token.type) {
    case "strong":
    case "em":
    case "del":
      return NUMBER_BETWEEN_MARKS.test(token.raw)
        ? plain(token.raw)
        : wrap(SIMPLE_TAGS[token.type], inline(token.tokens));
    case "heading":
      return wrap("b", inline(token.tokens));
    case "codespan":
      return wrap("code", plain(token.text));
    case "code":
      return wrap("pre", plain(token.text));
    case "blockquote":
      return wrap("blockquote", blocks(token.tokens, "\n"));
    case "link":
    case "image":
      return link(token);
    case "list":
      return list(token);
    case "table":
      return table(token);
    case "paragraph":
    case "text":
      return token.tokens ? inline(token.tokens) : plain(token.raw);
    case "escape":
      return plain(token.text);
    case "br":
      return plain("\n");
    default:
      // Raw HTML too: it stays text.
      return plain(token.raw.replace(/\n+$/, ""));
  }
}

export function parseMarkdown(markdown: string): Span[] {
  try {
    return blocks(new Lexer({ gfm: true }).lex(markdown), "\n\n");
  } catch {
    // Thousands of nested quotes overflow the parser's stack.
    return plain(markdown);
  }
}

export const withoutMarkup = (html: string) =>
  html
    .replace(/<a href="([^"]*)">(.*?)<\/a>/gs, "$2 ($1)")
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&");
