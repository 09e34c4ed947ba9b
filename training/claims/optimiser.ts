import type { Matrix } from "../../src/language/claims/model/ops.ts";
import type { WeightGradients } from "./tape.ts";

const MEAN_MEMORY = 0.9;
const SQUARE_MEMORY = 0.999;
const EPSILON = 1e-6;
const DECAY = 0.05;
/** Most features are seen seldom, and must learn faster. */
const FEATURE_SPEED = 2;

type Weights = { features: Matrix } & Record<string, Matrix>;

interface State {
  gradient: Float32Array;
  mean: Float32Array;
  square: Float32Array;
}

/** AdamW, which in the table of features updates only the rows that were used. */
export class Optimiser implements WeightGradients {
  readonly usedRows = new Set<number>();
  readonly #weights: Weights;
  readonly #states = new Map<Matrix, State>();
  #steps = 0;
  #unbiasing = 1;

  constructor(weights: Weights) {
    this.#weights = weights;
    for (const matrix of Object.values(weights)) {
      const zeros = () => new Float32Array(matrix.values.length);
      this.#states.set(matrix, { gradient: zeros(), mean: zeros(), square: zeros() });
    }
  }

  of(matrix: Matrix): Float32Array {
    return (this.#states.get(matrix) as State).gradient;
  }

  #update(matrix: Matrix, from: number, to: number, rate: number, decay: number): void {
    const { values } = matrix;
    const { gradient, mean, square } = this.#states.get(matrix) as State;
    const step = rate * this.#unbiasing;
    for (let at = from; at < to; at++) {
      mean[at] = MEAN_MEMORY * mean[at] + (1 - MEAN_MEMORY) * gradient[at];
      square[at] = SQUARE_MEMORY * square[at] + (1 - SQUARE_MEMORY) * gradient[at] * gradient[at];
      values[at] = values[at] * (1 - rate * decay) - (step * mean[at]) / (Math.sqrt(square[at]) + EPSILON);
      gradient[at] = 0;
    }
  }

  step(rate: number): void {
    this.#steps++;
    this.#unbiasing = Math.sqrt(1 - SQUARE_MEMORY ** this.#steps) / (1 - MEAN_MEMORY ** this.#steps);
    const { features, ...layers } = this.#weights;
    for (const layer of Object.values(layers)) this.#update(layer, 0, layer.values.length, rate, DECAY);
    for (const row of this.usedRows)
      this.#update(features, row * features.columns, (row + 1) * features.columns, rate * FEATURE_SPEED, 0);
    this.usedRows.clear();
  }
}
