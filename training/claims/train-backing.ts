// Rebuilds the second network's weights from the studied dialogs: npx tsx training/claims/train-backing.ts
import { BACKING_FILE, COPIES } from "../../src/language/claims/backing/network.ts";
import { questionOf, trainBacking } from "./backing-trainer.ts";
import { readDialogFolder } from "./dialogs.ts";
import { seededRandom } from "./random.ts";
import { variationsOf } from "./variations.ts";
import { writeLayers } from "./write-layers.ts";

const EPOCHS = 4;

const random = seededRandom(1);
const questions = readDialogFolder("training/claims/dialogs/studied")
  .flatMap((business) => [...business, ...variationsOf(business, random)])
  .flatMap(questionOf);
const copies = Array.from({ length: COPIES }, (_, at) =>
  trainBacking(questions, EPOCHS, at + 1, (loss) => console.log(`copy ${at + 1}: loss ${loss.toFixed(3)}`)),
);
writeLayers(BACKING_FILE, copies);
