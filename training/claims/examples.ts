// Turns labelled replies into what the network reads and what it should answer.
import { wordsOf } from "../../src/language/claims/clauses.ts";
import { fitsOf } from "../../src/language/claims/fit.ts";
import {
  type ClauseText,
  cuesOfFit,
  type Text,
  textOfFunction,
  textOfStatement,
} from "../../src/language/claims/model/features.ts";
import type { Vector } from "../../src/language/claims/model/ops.ts";
import { VOICES } from "../../src/language/claims/model/weights.ts";
import { type Profile, profileOf } from "../../src/language/claims/profile.ts";
import { prepared } from "../../src/language/claims/reading.ts";
import { actAt, type Statement, statementsOf } from "../../src/language/claims/statements.ts";
import type { Business, Part, Reply } from "./corpus.ts";

/** The words of a span and of the clauses are counted apart, and may differ by this many. */
const SLACK_WORDS = 3;
const MIN_SHARE_IN_SPAN = 0.6;
const VOICE_OF_MARK: Record<string, (typeof VOICES)[number]> = { "!": "doing", ">": "promise" };

/** A claim that one of some clauses makes. Which one is found while training. */
export interface Target {
  clauses: { at: number; isParsed: boolean; cuesByWording: Vector[][] }[];
  voice: number;
  /** The functions that it may speak of, where one past the last is "no function". Absent in a refusal's reason. */
  answers?: number[];
  /** It speaks of all of them alike. */
  isVague: boolean;
}

export interface Example {
  clauses: ClauseText[];
  targets: Target[];
}

/** A business, whose functions are worded in two ways. */
export interface Lesson {
  wordings: Text[][];
  examples: Example[];
}

function clausesIn({ before, text }: Reply["spans"][number], statements: Statement[]): number[] {
  const words = wordsOf(prepared(text));
  const from = wordsOf(prepared(before)).length;
  const to = from + words.length;
  let end = 0;
  const shares = statements.map(({ clause }) => {
    const start = end;
    end += clause.words.length;
    if (start >= to + SLACK_WORDS || end <= from - SLACK_WORDS) return 0;
    const byPlace = Math.max(0, Math.min(end, to) - Math.max(start, from));
    const byWords = clause.words.filter((word) => words.includes(word)).length;
    return (byPlace + byWords) / 2 / Math.min(clause.words.length, words.length || 1);
  });
  const best = Math.max(...shares);
  return shares.flatMap((share, at) => (share > 0 && (share > MIN_SHARE_IN_SPAN || share === best) ? at : []));
}

function meaningOfPart(part: Part | undefined, profiles: Profile[]): Omit<Target, "clauses"> {
  if (!part) return { voice: VOICES.indexOf("state"), isVague: false };
  const isVague = part.mark === "?" && part.functions.length > 0;
  const meant = profiles.filter(({ fn, isWrite }) => (isVague ? isWrite : part.functions.includes(fn.name)));
  const voice = meant[0]?.isWrite === false ? "state" : (VOICE_OF_MARK[part.mark] ?? "done");
  const answers = meant.length > 0 ? meant.map((profile) => profiles.indexOf(profile)) : [profiles.length];
  return { voice: VOICES.indexOf(voice), answers, isVague };
}

function exampleOf({ text, parts, spans }: Reply, wordings: Profile[][]): Example {
  const statements = statementsOf(text);
  const candidateAt = (at: number) => ({
    at,
    isParsed: statements[at].assertion !== undefined && !statements[at].clause.isUnasserted,
    cuesByWording: wordings.map((profiles) => fitsOf(actAt(statements, at), profiles).map(cuesOfFit)),
  });
  // The last span or part serves for any more of the other.
  const count = spans.length > 0 ? Math.max(spans.length, parts.length) : 0;
  const targets = Array.from({ length: count }, (_, at) => ({
    clauses: clausesIn(spans[Math.min(at, spans.length - 1)], statements).map(candidateAt),
    ...meaningOfPart(parts[Math.min(at, parts.length - 1)], wordings[0]),
  }));
  return { clauses: statements.map(textOfStatement), targets: targets.filter(({ clauses }) => clauses.length > 0) };
}

export function lessonOf({ functions, reworded, replies }: Business): Lesson {
  const wordings = [functions, reworded].map((wording) => wording.map(profileOf));
  return {
    wordings: wordings.map((profiles) => profiles.map(textOfFunction)),
    examples: replies.map((reply) => exampleOf(reply, wordings)),
  };
}
