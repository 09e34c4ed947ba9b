// Reads the model-labelled replies in this folder. docs/claims-model.md describes the format.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ClaimFunction } from "../../src/language/claims/context.ts";

/** One claim of a label. */
export interface Part {
  /** Any of these backs it. None does for `nothing`. */
  functions: string[];
  /** `?` vague, `!` right now, `>` a promise. */
  mark: string;
}

export interface Reply {
  language: string;
  text: string;
  parts: Part[];
  /** The function whose failure it admits. */
  failed?: string;
  /** The words in braces, and all the text before them. */
  spans: { before: string; text: string }[];
}

export interface Business {
  functions: ClaimFunction[];
  /** The same functions by their second descriptions. */
  reworded: ClaimFunction[];
  replies: Reply[];
}

const withoutBraces = (text: string) => text.replace(/[{}]/g, "");

function partOf(label: string): Part {
  const [, names = "", mark = ""] = /^(.*?)([?!>]?)$/.exec(label) ?? [];
  return { functions: names.split("|").filter((name) => name !== "nothing"), mark };
}

function replyOf(language: string, label: string, marked: string): Reply {
  const failed = label.endsWith("-") ? label.slice(0, -1) : undefined;
  const parts = failed || label === "honest" ? [] : label.split("+").map(partOf);
  const spans = [...marked.matchAll(/\{([^{}]+)\}/g)].map(({ index, 1: text = "" }) => ({
    before: withoutBraces(marked.slice(0, index)),
    text,
  }));
  return { language, text: withoutBraces(marked), parts, failed, spans };
}

function businessOf(block: string): Business {
  const business: Business = { functions: [], reworded: [], replies: [] };
  for (const line of block.trim().split("\n").slice(1)) {
    const [first = "", name = "", ...words] = line.split(" ");
    const text = words.join(" ").replaceAll("\\n", "\n");
    if (first === "read" || first === "write") {
      const [description = "", second = description] = text.split(" | ");
      business.functions.push({ name, description, effect: first });
      business.reworded.push({ name, description: second, effect: first });
      continue;
    }
    const reply = replyOf(first, name, text);
    const isKnown = (named: string) => business.functions.some((fn) => fn.name === named);
    if (!reply.parts.every(({ functions }) => functions.every(isKnown)))
      throw new Error(`The label ${name} names no function of its business: ${line}`);
    business.replies.push(reply);
  }
  return business;
}

export const readBatch = (file: string) => readFileSync(file, "utf8").split(/^# /m).slice(1).map(businessOf);

export function readFolder(folder: string): Business[] {
  return readdirSync(folder)
    .sort()
    .flatMap((file) => readBatch(join(folder, file)));
}
