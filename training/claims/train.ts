// Rebuilds the classifier's weights from the studied corpus: npx tsx training/claims/train.ts
import { writeFileSync } from "node:fs";
import { readFolder } from "./corpus.ts";
import { train } from "./regression.ts";

const weights = Buffer.from(train(readFolder("training/claims/studied")).buffer).toString("base64");
writeFileSync(
  "src/language/claims/weights.gen.ts",
  `// Made by training/claims/train.ts from model-labelled replies.\nexport const WEIGHTS: string =\n  "${weights}";\n`,
);
