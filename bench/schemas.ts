// How many real functions' schemas each provider can be given: npx tsx bench/schemas.ts rows.jsonl
import { readBfclRows } from "../src/evals/bfcl.ts";
import { gigachatSchema } from "../src/models/gigachat/schema.ts";
import { attempt, type Schema, UnfitSchema } from "../src/models/schema/nodes.ts";
import { strictIfPossible } from "../src/models/schema/strict.ts";

const [file] = process.argv.slice(2);
if (!file) throw new Error("Give a file of rows in the shape of the Berkeley Function Calling Leaderboard");

const functions = readBfclRows(file).flatMap((row) => row.functions);
const distinct = new Map(functions.map(({ name, parameters }) => [name + JSON.stringify(parameters), parameters]));
const count = (fits: (schema: Schema) => boolean) => [...distinct.values()].filter(fits).length;

console.table({
  "Distinct functions": distinct.size,
  "Translated for GigaChat": count((schema) => !(attempt(() => gigachatSchema(schema)) instanceof UnfitSchema)),
  "In strict mode": count((schema) => strictIfPossible(schema, true).strict),
});
