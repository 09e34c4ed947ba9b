// Runs the network's operations and remembers them, to work out gradients backwards.
import {
  activeRows,
  addScaled,
  dot,
  type Features,
  lengthOf,
  type Matrix,
  Ops,
  type Vector,
  zeros,
} from "../../src/language/claims/model/ops.ts";
import type { Random } from "./random.ts";

/** The gradients of the weights, which add up until the optimiser uses them. */
export interface WeightGradients {
  of(matrix: Matrix): Float32Array;
  /** Of the table of features, whose other rows need no update. */
  usedRows: Set<number>;
}

export class Tape extends Ops {
  readonly #steps: [output: Vector, passBack: (gradient: Vector) => void][] = [];
  readonly #gradients = new Map<Vector, Vector>();
  readonly #ofWeights: WeightGradients;
  readonly #random: Random;
  readonly #dropShare: number;

  constructor(ofWeights: WeightGradients, random: Random, dropShare: number) {
    super();
    this.#ofWeights = ofWeights;
    this.#random = random;
    this.#dropShare = dropShare;
  }

  get length(): number {
    return this.#steps.length;
  }

  /** The gradient of the loss by a vector, to read or to add to. */
  gradientOf(vector: Vector): Vector {
    let gradient = this.#gradients.get(vector);
    if (!gradient) {
      gradient = zeros(vector.length);
      this.#gradients.set(vector, gradient);
    }
    return gradient;
  }

  /** Passes gradients back through the latest steps, until `length` are left. */
  rewindTo(length: number): void {
    for (const [output, passBack] of this.#steps.splice(length).reverse()) {
      const gradient = this.#gradients.get(output);
      if (gradient) passBack(gradient);
    }
  }

  #record(output: Vector, passBack: (gradient: Vector) => void): Vector {
    this.#steps.push([output, passBack]);
    return output;
  }

  /** Adds to the gradients of the rows that were summed, and gives those of their amounts. */
  #passToRows(matrix: Matrix, { rows, amounts }: Features, gradient: Vector): number[] {
    const { columns, values } = matrix;
    const ofMatrix = this.#ofWeights.of(matrix);
    const ofAmounts: number[] = [];
    // Two rows in a pass, for speed.
    for (let at = 0; at < rows.length; at += 2) {
      const hasPair = at + 1 < rows.length;
      const first = rows[at] * columns;
      const second = hasPair ? rows[at + 1] * columns : 0;
      const firstAmount = amounts[at];
      const secondAmount = hasPair ? amounts[at + 1] : 0;
      let ofFirst = 0;
      let ofSecond = 0;
      for (let column = 0; column < columns; column++) {
        const slope = gradient[column];
        ofMatrix[first + column] += firstAmount * slope;
        ofMatrix[second + column] += secondAmount * slope;
        ofFirst += values[first + column] * slope;
        ofSecond += values[second + column] * slope;
      }
      ofAmounts.push(ofFirst, ofSecond);
    }
    return ofAmounts;
  }

  override lookUp(table: Matrix, features: Features): Vector {
    return this.#record(super.lookUp(table, features), (gradient) => {
      this.#passToRows(table, features, gradient);
      for (const row of features.rows) this.#ofWeights.usedRows.add(row);
    });
  }

  override layer(matrix: Matrix, ...inputs: Vector[]): Vector {
    const active = activeRows(inputs);
    return this.#record(super.lookUp(matrix, active), (gradient) => {
      const ofAmounts = this.#passToRows(matrix, active, gradient);
      let next = 0;
      for (const input of inputs) {
        const ofInput = this.gradientOf(input);
        // A zero was cut off or dropped, and so has no gradient.
        for (let at = 0; at < input.length; at++) if (input[at] !== 0) ofInput[at] += ofAmounts[next++];
      }
    });
  }

  override sum(vectors: readonly Vector[]): Vector {
    return this.#record(super.sum(vectors), (gradient) => {
      for (const vector of vectors) addScaled(this.gradientOf(vector), gradient, 1);
    });
  }

  override max(vectors: readonly Vector[], size?: number): Vector {
    const max = super.max(vectors, size);
    return this.#record(max, (gradient) => {
      for (const vector of vectors) {
        const ofVector = this.gradientOf(vector);
        for (let at = 0; at < max.length; at++) {
          if (vector[at] !== max[at] || max[at] === 0) continue;
          ofVector[at] += gradient[at];
          // Of equal values, the first takes it all.
          gradient[at] = 0;
        }
      }
    });
  }

  override dot(one: Vector, other: Vector): Vector {
    return this.#record(super.dot(one, other), ([gradient]) => {
      addScaled(this.gradientOf(one), other, gradient);
      addScaled(this.gradientOf(other), one, gradient);
    });
  }

  override unit(vector: Vector): Vector {
    const unit = super.unit(vector);
    return this.#record(unit, (gradient) => {
      addScaled(gradient, unit, -dot(gradient, unit));
      addScaled(this.gradientOf(vector), gradient, 1 / lengthOf(vector));
    });
  }

  override shares(vectors: readonly Vector[], place: number): Vector {
    const shares = super.shares(vectors, place);
    return this.#record(shares, (gradient) => {
      const mean = dot(gradient, shares);
      for (const [at, vector] of vectors.entries())
        this.gradientOf(vector)[place] += shares[at] * (gradient[at] - mean);
    });
  }

  override blend(shares: Vector, vectors: readonly Vector[]): Vector {
    return this.#record(super.blend(shares, vectors), (gradient) => {
      for (const [at, vector] of vectors.entries()) {
        this.gradientOf(shares)[at] += dot(gradient, vector);
        addScaled(this.gradientOf(vector), gradient, shares[at]);
      }
    });
  }

  override closest(some: readonly Vector[], others: readonly Vector[], products: readonly Vector[]): Vector {
    const greatest = super.closest(some, others, products);
    return this.#record(greatest, (gradient) => {
      for (const [at, one] of some.entries()) {
        const other = others[products[at].indexOf(greatest[at])];
        addScaled(this.gradientOf(one), other, gradient[at]);
        addScaled(this.gradientOf(other), one, gradient[at]);
      }
    });
  }

  override dropOut(vector: Vector): Vector {
    const scale = 1 / (1 - this.#dropShare);
    const kept = zeros(vector.length);
    for (let at = 0; at < kept.length; at++) if (this.#random() >= this.#dropShare) kept[at] = vector[at] * scale;
    return this.#record(kept, (gradient) => {
      const ofVector = this.gradientOf(vector);
      for (let at = 0; at < kept.length; at++) if (kept[at] !== 0) ofVector[at] += gradient[at] * scale;
    });
  }
}
