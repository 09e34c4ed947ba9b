// Rebuilds the network's weights from the studied corpus. A large young generation halves the time:
// node --max-semi-space-size=512 --import tsx training/claims/train.ts
import { WEIGHTS_FILE } from "../../src/language/claims/model/weights.ts";
import { readFolder } from "./corpus.ts";
import { lessonOf } from "./examples.ts";
import { train } from "./trainer.ts";
import { writeLayers } from "./write-layers.ts";

const EPOCHS = 6;

const lessons = readFolder("training/claims/studied").map(lessonOf);
const weights = train(lessons, EPOCHS, (loss) =>
  console.log(`${process.uptime().toFixed(0)} s: loss ${loss.toFixed(3)}`),
);
writeLayers(WEIGHTS_FILE, [weights]);
