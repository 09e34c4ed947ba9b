import { expect, test } from "vitest";
import { featuresOfWord } from "../../src/language/claims/model/features.ts";
import { embedWord, Network } from "../../src/language/claims/model/network.ts";
import { dot } from "../../src/language/claims/model/ops.ts";
import { vectorOf } from "../../src/language/claims/model/word-vectors.ts";
import { questionOf, trainBacking } from "../../training/claims/backing-trainer.ts";
import { readBatch } from "../../training/claims/corpus.ts";
import { readDialogFolder } from "../../training/claims/dialogs.ts";
import { lessonOf } from "../../training/claims/examples.ts";
import { learn } from "../../training/claims/loss.ts";
import { Optimiser } from "../../training/claims/optimiser.ts";
import { seededRandom } from "../../training/claims/random.ts";
import { Tape } from "../../training/claims/tape.ts";
import { startingWeights, train } from "../../training/claims/trainer.ts";
import { variationsOf } from "../../training/claims/variations.ts";

const lessons = readBatch("training/claims/tuning/mixed.txt").slice(0, 2).map(lessonOf);

test("the gradient of every layer is the slope of the loss", () => {
  const weights = startingWeights(seededRandom(1));
  const lossWith = (optimiser) => {
    const tape = new Tape(optimiser, seededRandom(2), 0.1);
    const network = new Network(weights, tape, (word) =>
      embedWord(weights, tape, featuresOfWord(word), vectorOf(word)),
    );
    const [{ wordings, examples }] = lessons;
    const functions = wordings[0].map((text) => network.encodeFunction(text));
    const scene = { tape, network, functions, wording: 0, hidesFunction: false };
    const loss = examples.slice(0, 4).reduce((sum, example) => sum + learn(example, scene), 0);
    if (optimiser) tape.rewindTo(0);
    return loss;
  };
  const optimiser = new Optimiser(weights);
  const loss = lossWith(optimiser);

  for (const [name, matrix] of Object.entries(weights)) {
    const gradient = optimiser.of(matrix);
    const steepest = gradient.reduce((best, value, at) => (Math.abs(value) > Math.abs(gradient[best]) ? at : best), 0);
    const before = matrix.values[steepest];
    matrix.values[steepest] += 1e-5;
    const slope = (lossWith() - loss) / (matrix.values[steepest] - before);
    matrix.values[steepest] = before;

    expect(slope / gradient[steepest], name).toBeCloseTo(1, 1);
  }
});

test("training learns, and gives the same weights each time", () => {
  const losses = [];
  const [first, second] = [1, 2].map(() => train(lessons, 12, (loss) => losses.push(loss)));

  expect(losses.at(-1)).toBeLessThan(losses[0] / 2);
  expect(second.clause.values).toEqual(first.clause.values);
});

test("the second network learns from varied dialogs, and gives the same weights each time", () => {
  const businesses = readDialogFolder("training/claims/dialogs/tuning").slice(0, 3);
  const questions = businesses.flatMap((own) => variationsOf(own, seededRandom(1))).flatMap(questionOf);
  const losses = [];
  const [first, second] = [1, 2].map(() => trainBacking(questions, 30, 1, (loss) => losses.push(loss)));

  expect(losses.at(-1)).toBeLessThan(losses[0] / 2);
  expect(second.hidden.values).toEqual(first.hidden.values);
});

test.each([
  ["доставка", "delivery", "invoice"],
  ["жеткізу", "доставка", "скидка"],
  ["ковер", "carpet", "ticket"],
  ["зябликоидами", "зябликоид", "фуфлыжник"],
])("«%s» is nearer to «%s» than to «%s»", (word, near, far) => {
  expect(dot(vectorOf(word), vectorOf(near))).toBeGreaterThan(dot(vectorOf(word), vectorOf(far)) + 0.2);
});
