import { isDeepStrictEqual } from "node:util";
import { Document, isMap, isNode, isSeq, type Node, parseDocument, type YAMLMap, type YAMLSeq } from "yaml";
import { nameOf, type Written } from "./merge.ts";
import { CREDENTIAL_KEY } from "./secrets.ts";

/** People keep an old key in a comment: `token: abc`, a URL with a password, or a long run of letters and digits. */
const CREDENTIAL_SIGNS = [
  new RegExp(`(${CREDENTIAL_KEY.source}|токен|ключ|пароль)["']?\\s*[:=]\\s*[!-~]`, "i"),
  /:\/\/[^/@:\s]*:[^/@…\s]+@/,
  /(?<![\w+=])(?=[\w+=]*\d)[\w+=]{16}|[\da-f]{8}(-[\da-f]{4}){3}/i,
];

/** A `${NAME}` only names a secret. */
const REFERENCE = /["']?(\w+ )?\$\{\w+\}/g;

const hasCredential = (line: string) => CREDENTIAL_SIGNS.some((sign) => sign.test(line.replace(REFERENCE, "…")));

function withoutCredentials(comment: string | null | undefined): string | undefined {
  const lines = comment?.split("\n").filter((line) => !hasCredential(line));
  return lines?.join("\n") || undefined;
}

function copyComments(from: Node | Document, to: Node | Document): void {
  to.commentBefore = withoutCredentials(from.commentBefore);
  to.comment = withoutCredentials(from.comment);
}

function copyEntries(from: YAMLMap, to: YAMLMap): void {
  for (const { key, value } of to.items) {
    const old = from.items.find((pair) => String(pair.key) === String(key));
    copyLayout(old?.key, key);
    copyLayout(old?.value, value);
  }
}

/** An item is known by its name or its value. One that has changed and has no name is known by its place. */
function copyItems(from: YAMLSeq, to: YAMLSeq): void {
  const identitiesIn = (list: YAMLSeq) => list.toJSON().map((item) => nameOf(item) ?? item);
  const [before, after] = [identitiesIn(from), identitiesIn(to)];
  for (const [place, item] of to.items.entries()) {
    const same = before.findIndex((old) => isDeepStrictEqual(old, after[place]));
    const isEdited = before.length === after.length && typeof before[place] === "object";
    copyLayout(from.items[same < 0 && isEdited ? place : same], item);
  }
}

function copyLayout(from: unknown, to: unknown): void {
  if (!isNode(from) || !isNode(to)) return;
  const [first] = isSeq(from) && !from.flow ? from.items : [];
  // The parser gives the comment above a list's first item to the list, where it would outlive the item.
  if (isNode(first) && from.commentBefore) [first.commentBefore, from.commentBefore] = [from.commentBefore, undefined];

  copyComments(from, to);
  to.spaceBefore = from.spaceBefore;
  if (isMap(from) && isMap(to)) copyEntries(from, to);
  if (isSeq(from) && isSeq(to)) copyItems(from, to);
}

function firstKeyOf({ contents }: Document): Node | undefined {
  const key = isMap(contents) ? contents.items[0]?.key : undefined;
  return isNode(key) ? key : undefined;
}

/** A document as YAML, with the comments and blank lines of an earlier text of it. No value is taken from that text. */
export function stringifyWithComments(document: Written, earlier: string): string {
  const [from, to] = [parseDocument(earlier), new Document(document)];
  if (from.errors.length === 0) {
    const [oldTop, top] = [firstKeyOf(from), firstKeyOf(to)];
    const heading = withoutCredentials(oldTop?.commentBefore);
    if (oldTop) oldTop.commentBefore = undefined;
    copyComments(from, to);
    copyLayout(from.contents, to.contents);
    // The file's heading stays on top, whichever key now comes first.
    if (top && heading) top.commentBefore = [heading, top.commentBefore].filter(Boolean).join("\n");
  }
  return to.toString({ lineWidth: 0 });
}
