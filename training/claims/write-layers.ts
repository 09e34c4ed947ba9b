import { writeFileSync } from "node:fs";
import type { Matrix } from "../../src/language/claims/model/ops.ts";

function packed({ values }: Matrix): Buffer {
  const scale = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 127;
  const steps = Int8Array.from(values, (value) => Math.round(value / scale));
  return Buffer.concat([new Uint8Array(Float32Array.of(scale).buffer), new Uint8Array(steps.buffer)]);
}

/** In the form that `readLayers` reads. */
export function writeLayers(file: URL, networks: Record<string, Matrix>[]): void {
  writeFileSync(file, Buffer.concat(networks.flatMap((layers) => Object.values(layers)).map(packed)));
}
