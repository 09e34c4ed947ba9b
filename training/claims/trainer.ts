import { perWord } from "../../src/language/claims/lexicon.ts";
import { featuresOfWord } from "../../src/language/claims/model/features.ts";
import { embedWord, Network, type Word } from "../../src/language/claims/model/network.ts";
import { unit } from "../../src/language/claims/model/ops.ts";
import { emptyWeights, LIKENESSES, PAIR_SIZE, type Weights } from "../../src/language/claims/model/weights.ts";
import { vectorOf } from "../../src/language/claims/model/word-vectors.ts";
import type { Example, Lesson } from "./examples.ts";
import { learn } from "./loss.ts";
import { Optimiser } from "./optimiser.ts";
import { inGroupsOf, type Random, seededRandom, shuffled } from "./random.ts";
import { Tape } from "./tape.ts";

const SEED = 1;
const RATE = 0.004;
const REPLIES_PER_GROUP = 12;
const GROUPS_PER_BATCH = 10;
const DROP_SHARE = 0.15;
/** How often a word is known by its meaning alone, as a word that training never saw will be. */
const HIDDEN_WORDS = 0.25;
const HIDDEN_FEATURES = 0.1;
const HIDDEN_FUNCTIONS = 0.1;
/** How far each word is moved towards a wrong answer, for the second look at a batch. */
const ADVERSE_SHIFT = 0.2;

/** Replies of one business, which share the work of reading its functions. */
interface Group {
  lesson: Lesson;
  wording: number;
  examples: Example[];
}

const inputsOf = perWord((word) => ({ features: featuresOfWord(word), meaning: vectorOf(word) }), Infinity);

export function startingWeights(random: Random): Weights {
  const weights = emptyWeights();
  for (const matrix of Object.values(weights)) {
    const bound = matrix === weights.features ? 0.03 : (matrix === weights.meaning ? 2 : 1) / Math.sqrt(matrix.rows);
    for (let at = 0; at < matrix.values.length; at++) matrix.values[at] = (2 * random() - 1) * bound;
  }
  // Like words count for a fit from the start. A sense starts as the last values of a meaning, which vary most.
  weights.fit.values.fill(2, PAIR_SIZE, PAIR_SIZE + LIKENESSES);
  const { rows, columns, values } = weights.sense;
  values.fill(0);
  for (let at = 0; at < columns; at++) values[(rows - 1 - columns + at) * columns + at] = 1;
  return weights;
}

function batchesOf(lessons: Lesson[], random: Random): Group[][] {
  const groups = lessons.flatMap((lesson) =>
    inGroupsOf(REPLIES_PER_GROUP, shuffled(lesson.examples, random)).map((examples) => ({
      lesson,
      wording: Math.floor(random() * lesson.wordings.length),
      examples,
    })),
  );
  return inGroupsOf(GROUPS_PER_BATCH, shuffled(groups, random));
}

function embedBatch(batch: Group[], weights: Weights, tape: Tape, random: Random): Map<string, Word> {
  const texts = batch.flatMap(({ lesson, wording, examples }) => [
    ...lesson.wordings[wording],
    ...examples.flatMap(({ clauses }) => clauses),
  ]);
  const embedded = [...new Set(texts.flatMap(({ words }) => words))].map((word): [string, Word] => {
    const { features, meaning } = inputsOf(word);
    const amounts = features.amounts.map((amount) => (random() < HIDDEN_FEATURES ? 0 : amount));
    const shown = random() < HIDDEN_WORDS ? { rows: [], amounts: [] } : { rows: features.rows, amounts };
    return [word, embedWord(weights, tape, shown, meaning)];
  });
  return new Map(embedded);
}

function shiftedAdversely({ meaning, learned }: Word, tape: Tape): Word {
  const shift = unit(tape.gradientOf(learned)).map((value) => value * ADVERSE_SHIFT);
  return { meaning, learned: tape.sum([learned, shift]) };
}

/** Adds a batch's gradients to the optimiser's, and gives its loss. */
function study(batch: Group[], weights: Weights, optimiser: Optimiser, random: Random): number {
  const tape = new Tape(optimiser, random, DROP_SHARE);
  const words = embedBatch(batch, weights, tape, random);
  const afterEmbedding = tape.length;
  const lookWith = (known: Map<string, Word>) => {
    const network = new Network(weights, tape, (word) => known.get(word) as Word);
    let loss = 0;
    for (const { lesson, wording, examples } of batch) {
      const functions = lesson.wordings[wording].map((text) => network.encodeFunction(text));
      for (const example of examples) {
        const hidesFunction = example.targets.length === 1 && random() < HIDDEN_FUNCTIONS;
        loss += learn(example, { tape, network, functions, wording, hidesFunction });
      }
    }
    tape.rewindTo(afterEmbedding);
    return loss;
  };
  const loss = lookWith(words);
  lookWith(new Map([...words].map(([text, word]) => [text, shiftedAdversely(word, tape)])));
  tape.rewindTo(0);
  return loss;
}

/** `onEpoch` is told the mean loss of a reply. */
export function train(lessons: Lesson[], epochs: number, onEpoch: (loss: number) => void): Weights {
  const random = seededRandom(SEED);
  const weights = startingWeights(random);
  const optimiser = new Optimiser(weights);
  const replies = lessons.reduce((sum, { examples }) => sum + examples.length, 0);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const batches = batchesOf(lessons, random);
    let loss = 0;
    for (const [at, batch] of batches.entries()) {
      loss += study(batch, weights, optimiser, random);
      optimiser.step(RATE * (1 - (epoch + at / batches.length) / epochs));
    }
    onEpoch(loss / replies);
  }
  return weights;
}
