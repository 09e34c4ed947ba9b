// The arithmetic of the network. Training wraps each operation to get its gradient.

/** A plain array, which is many times quicker to make than a typed one. */
export type Vector = number[];

/** Row after row. As a layer it has a row for each input, and a last one for the bias. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float32Array;
}

/** Rows of a matrix, and how much of each. */
export interface Features {
  rows: number[];
  amounts: number[];
}

// Filled with a fraction first, so that V8 stores every copy as doubles.
const ZEROS: Vector = Array.from({ length: 256 }, () => 0.5).fill(0);

export const zeros = (size: number) => ZEROS.slice(0, size);

export function addScaled(to: Vector, from: Vector, by: number): void {
  for (let at = 0; at < to.length; at++) to[at] = (to[at] as number) + by * (from[at] as number);
}

export function dot(one: Vector, other: Vector): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] as number) * (other[at] as number);
  return sum;
}

export const lengthOf = (vector: Vector) => Math.sqrt(dot(vector, vector)) || 1;

export function unit(vector: Vector): Vector {
  const scaled = zeros(vector.length);
  addScaled(scaled, vector, 1 / lengthOf(vector));
  return scaled;
}

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const shares = scores.map((score) => Math.exp(score - top));
  const total = shares.reduce((sum, share) => sum + share);
  return shares.map((share) => share / total);
}

export const sigmoid = (odds: number) => 1 / (1 + Math.exp(-odds));

/** The inputs of a layer that are not zero, and its bias. */
export function activeRows(inputs: readonly Vector[]): Features {
  const active: Features = { rows: [], amounts: [] };
  let row = 0;
  for (const input of inputs) {
    for (let at = 0; at < input.length; at++, row++) {
      if (input[at] === 0) continue;
      active.rows.push(row);
      active.amounts.push(input[at] as number);
    }
  }
  active.rows.push(row);
  active.amounts.push(1);
  return active;
}

/** Most of the network's time goes here. Four rows in a pass take half as long as one at a time. */
function sumOfRows({ columns, values }: Matrix, { rows, amounts }: Features): Vector {
  const sum = zeros(columns);
  for (let at = 0; at < rows.length; at += 4) {
    const rowA = (rows[at] ?? 0) * columns;
    const rowB = (rows[at + 1] ?? 0) * columns;
    const rowC = (rows[at + 2] ?? 0) * columns;
    const rowD = (rows[at + 3] ?? 0) * columns;
    const a = amounts[at] ?? 0;
    const b = amounts[at + 1] ?? 0;
    const c = amounts[at + 2] ?? 0;
    const d = amounts[at + 3] ?? 0;
    for (let column = 0; column < columns; column++) {
      const some = a * (values[rowA + column] as number) + b * (values[rowB + column] as number);
      const more = c * (values[rowC + column] as number) + d * (values[rowD + column] as number);
      sum[column] = (sum[column] as number) + some + more;
    }
  }
  return sum;
}

export class Ops {
  lookUp(table: Matrix, features: Features): Vector {
    return sumOfRows(table, features);
  }

  /** The inputs are read as one vector. */
  layer(matrix: Matrix, ...inputs: Vector[]): Vector {
    return sumOfRows(matrix, activeRows(inputs));
  }

  sum(vectors: readonly Vector[]): Vector {
    const sum = (vectors[0] as Vector).slice();
    for (let next = 1; next < vectors.length; next++) addScaled(sum, vectors[next] as Vector, 1);
    return sum;
  }

  /** The greatest value in each of the first `size` places, and at least zero. Of one vector, it is a ReLU. */
  max(vectors: readonly Vector[], size = vectors[0]?.length ?? 0): Vector {
    const max = zeros(size);
    for (const vector of vectors) {
      for (let at = 0; at < size; at++) max[at] = Math.max(max[at] as number, vector[at] as number);
    }
    return max;
  }

  dot(one: Vector, other: Vector): Vector {
    return [dot(one, other)];
  }

  /** Of length one, so that a dot product of two is their cosine. */
  unit(vector: Vector): Vector {
    return unit(vector);
  }

  /** The softmax over one place of each vector. */
  shares(vectors: readonly Vector[], place: number): Vector {
    return softmax(vectors.map((vector) => vector[place] as number));
  }

  blend(shares: Vector, vectors: readonly Vector[]): Vector {
    const blend = zeros(vectors[0]?.length ?? 0);
    for (const [at, vector] of vectors.entries()) addScaled(blend, vector, shares[at] as number);
    return blend;
  }

  /** For each of some vectors, its greatest dot product with the others, which `products` already has. */
  closest(_some: readonly Vector[], _others: readonly Vector[], products: readonly Vector[]): Vector {
    return products.map((row) => Math.max(...row));
  }

  /** Where training drops values at random. */
  dropOut(vector: Vector): Vector {
    return vector;
  }
}
