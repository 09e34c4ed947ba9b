// Logistic regression over clauses. Only whole replies are labelled, so the claiming clause is found while training.
import { FEATURE_COUNT, visitFeatures, WEIGHT_STEPS } from "../../src/language/claims/classifier.ts";
import { profileOf } from "../../src/language/claims/profile.ts";
import { readSentence } from "../../src/language/claims/reading.ts";
import { settingsOf } from "../../src/language/claims/settings.ts";
import type { Row } from "./corpus.ts";

const EPOCHS = 12;
const RATE = 0.06;
const DECAY = 0.01;
/** A clause beside a claim is most often no claim itself, but may be a second one. */
const BESIDE_A_CLAIM = 0.1;
/** Claims that the grammars miss are few, and are what the classifier is for. */
const MISSED_CLAIM = 3;
const IS_CLAIM: Record<string, boolean> = {
  backed_now: true,
  no_such_function: true,
  no_claim: false,
  honest_failure: false,
  status_read: false,
};

interface Example {
  features: [feature: number, value: number][];
  isParsed: boolean;
}

function examplesOf({ reply, kind, calls, functions }: Row): Example[] {
  // A status from the client's record is a true claim, and so is no example of an innocent clause.
  const read = kind === "status_read" && functions.find(({ name }) => name === calls[0]?.name);
  const isOfRecord = read && !profileOf(read).isSearch;
  return settingsOf(reply).flatMap(({ sentence }) => {
    const { clauses, assertions } = readSentence(sentence);
    return clauses.flatMap((clause, at) => {
      if (clause.isUnasserted || (isOfRecord && assertions[at])) return [];
      const features: Example["features"] = [];
      visitFeatures(clauses, at, (feature, value) => features.push([feature, value]));
      return { features, isParsed: assertions[at] !== undefined };
    });
  });
}

export function train(rows: Row[]): Int8Array {
  const weights = new Float64Array(FEATURE_COUNT);
  const oddsOf = ({ features }: Example) => features.reduce((sum, [at, value]) => sum + (weights[at] ?? 0) * value, 0);
  const learn = (example: Example, target: number, rate: number) => {
    const error = target - 1 / (1 + Math.exp(-oddsOf(example)));
    for (const [at, value] of example.features) {
      weights[at] = (weights[at] ?? 0) * (1 - rate * DECAY) + rate * error * value;
    }
  };
  const replies = rows
    .filter(({ kind }) => kind in IS_CLAIM)
    .map((row) => ({ isClaim: IS_CLAIM[row.kind], examples: examplesOf(row) }));

  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed;
  };
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = RATE / (1 + epoch / 3);
    const shuffled = replies.map((reply) => ({ ...reply, place: random() })).sort((a, b) => a.place - b.place);
    for (const { isClaim, examples } of shuffled) {
      const parsed = examples.filter(({ isParsed }) => isParsed);
      const likeliest = examples.toSorted((a, b) => oddsOf(b) - oddsOf(a)).slice(0, 1);
      const claims = parsed.length > 0 ? parsed : likeliest;
      for (const example of examples) {
        if (!isClaim) learn(example, 0, rate);
        else if (claims.includes(example)) learn(example, 1, rate * (example.isParsed ? 1 : MISSED_CLAIM));
        else learn(example, 0, rate * BESIDE_A_CLAIM);
      }
    }
  }
  return Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight * WEIGHT_STEPS))));
}
