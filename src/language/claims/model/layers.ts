import { readFileSync } from "node:fs";
import type { Matrix } from "./ops.ts";

type Shapes<Name extends string> = Record<Name, readonly [inputs: number, outputs: number]>;

export function emptyLayers<Name extends string>(shapes: Shapes<Name>): Record<Name, Matrix> {
  const layers = {} as Record<Name, Matrix>;
  for (const name of Object.keys(shapes) as Name[]) {
    const [inputs, columns] = shapes[name];
    layers[name] = { rows: inputs + 1, columns, values: new Float32Array((inputs + 1) * columns) };
  }
  return layers;
}

/** Fills the networks from a file that has each matrix in turn: a float32 scale, then a signed byte for each value. */
export function readLayers(url: URL, networks: readonly Record<string, Matrix>[]): void {
  const file = readFileSync(url);
  let offset = 0;
  for (const { values } of networks.flatMap((layers) => Object.values(layers))) {
    const scale = file.readFloatLE(offset);
    const steps = new Int8Array(file.buffer, file.byteOffset + offset + 4, values.length);
    for (let at = 0; at < values.length; at++) values[at] = (steps[at] as number) * scale;
    offset += 4 + values.length;
  }
}
