// How wrong the network is about one reply, and the gradient of that.
import type { EncodedFunction, Network } from "../../src/language/claims/model/network.ts";
import { sigmoid, softmax, type Vector } from "../../src/language/claims/model/ops.ts";
import { OUTPUTS, VOICES } from "../../src/language/claims/model/weights.ts";
import type { Example, Target } from "./examples.ts";
import type { Tape } from "./tape.ts";

const VOICE_WEIGHT = 0.5;
/** In choosing which clause of a span is the claim: how much its fit counts beside its own odds. */
const FIT_IN_CHOICE = 0.5;

/** The other clauses of a span are most often no claims themselves: "I went ahead" and cancelled it. */
const REST_OF_SPAN = 0.3;

/** One output of the network. */
type Score = [vector: Vector, at: number];

export interface Scene {
  tape: Tape;
  network: Network;
  functions: EncodedFunction[];
  wording: number;
  /** Whether to hide the function that a claim speaks of, which leaves it speaking of none. */
  hidesFunction: boolean;
}

const sharesOf = (scores: Score[]) => softmax(scores.map(([vector, at]) => vector[at]));
const total = (shares: number[], places: number[]) => places.reduce((sum, at) => sum + shares[at], 1e-12);

function learnWhether(tape: Tape, outputs: Vector, isClaim: boolean, weight = 1): number {
  const chance = sigmoid(outputs[OUTPUTS.claim]);
  tape.gradientOf(outputs)[OUTPUTS.claim] += weight * (chance - Number(isClaim));
  return -weight * Math.log((isClaim ? chance : 1 - chance) + 1e-12);
}

/** Any of the answers will do. */
function learnWhich(tape: Tape, scores: Score[], answers: number[], weight = 1): number {
  const shares = sharesOf(scores);
  const right = total(shares, answers);
  for (const [place, [vector, at]] of scores.entries()) {
    const wanted = answers.includes(place) ? shares[place] / right : 0;
    tape.gradientOf(vector)[at] += weight * (shares[place] - wanted);
  }
  return -weight * Math.log(right);
}

function learnFunction({ tape, hidesFunction }: Scene, { answers, isVague, voice }: Target, scores: Score[]): number {
  if (!answers) return 0;
  if (isVague) return answers.reduce((sum, answer) => sum + learnWhich(tape, scores, [answer], 1 / answers.length), 0);
  if (!hidesFunction || VOICES[voice] === "state") return learnWhich(tape, scores, answers);
  const left = scores.filter((_, at) => !answers.includes(at) || at === scores.length - 1);
  return learnWhich(tape, left, [left.length - 1]);
}

export function learn({ clauses, targets }: Example, scene: Scene): number {
  const { tape, network, functions, wording } = scene;
  const encode = network.encodeReply(clauses);
  const encoded = clauses.map((_, at) => encode(at));
  const chosen = new Set<Vector>();
  let loss = 0;
  for (const target of targets) {
    const readings = target.clauses.map(({ at, isParsed, cuesByWording }) => {
      const { outputs } = encoded[at];
      const match = network.matcherOf(encoded[at]);
      const scores = functions.map((fn, place): Score => [match(fn, cuesByWording[wording][place]), 0]);
      scores.push([outputs, OUTPUTS.noFunction]);
      const fit = target.answers ? Math.log(total(sharesOf(scores), target.answers)) : 0;
      return {
        outputs,
        scores,
        rank: Math.log(sigmoid(outputs[OUTPUTS.claim])) + FIT_IN_CHOICE * fit + Number(isParsed),
      };
    });
    const { outputs, scores } = readings.reduce((best, one) => (one.rank > best.rank ? one : best));
    chosen.add(outputs);
    const voices = VOICES.map((_, at): Score => [outputs, OUTPUTS.voices + at]);
    loss += learnWhether(tape, outputs, true) + learnWhich(tape, voices, [target.voice], VOICE_WEIGHT);
    loss += learnFunction(scene, target, scores);
  }
  const inSpans = targets.flatMap((target) => target.clauses);
  for (const [at, { outputs }] of encoded.entries()) {
    const inSpan = inSpans.find((clause) => clause.at === at);
    if (!chosen.has(outputs) && !inSpan?.isParsed)
      loss += learnWhether(tape, outputs, false, inSpan ? REST_OF_SPAN : 1);
  }
  return loss;
}
