// Rebuilds the network's weights from the studied corpus. A large young generation halves the time:
// node --max-semi-space-size=512 --import tsx training/claims/train.ts
import { writeFileSync } from "node:fs";
import type { Matrix } from "../../src/language/claims/model/ops.ts";
import { WEIGHTS_FILE } from "../../src/language/claims/model/weights.ts";
import { readFolder } from "./corpus.ts";
import { lessonOf } from "./examples.ts";
import { train } from "./trainer.ts";

const EPOCHS = 6;

function packed({ values }: Matrix): Buffer {
  const scale = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 127;
  const steps = Int8Array.from(values, (value) => Math.round(value / scale));
  return Buffer.concat([new Uint8Array(Float32Array.of(scale).buffer), new Uint8Array(steps.buffer)]);
}

const lessons = readFolder("training/claims/studied").map(lessonOf);
const weights = train(lessons, EPOCHS, (loss) =>
  console.log(`${process.uptime().toFixed(0)} s: loss ${loss.toFixed(3)}`),
);
writeFileSync(WEIGHTS_FILE, Buffer.concat(Object.values(weights).map(packed)));
