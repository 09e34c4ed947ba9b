import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");

/** From the top down, as in docs/architecture.md. A folder may import only from the rows below its own. */
const LAYERS = [
  ["cli", "testing", "index.ts"],
  ["server"],
  ["evals"],
  ["runtime"],
  ["authoring.ts"],
  ["store"],
  ["turn"],
  ["integrations"],
  ["models", "channels"],
  ["functions"],
  ["journal", "bot"],
  ["language", "net"],
  ["cached-by.ts", "durations.ts"],
];

const folderOf = (file) => relative(SOURCE, file).split(sep)[0];
const layerOf = (file) => LAYERS.findIndex((folders) => folders.includes(folderOf(file)));

test("imports point one way", () => {
  const files = readdirSync(SOURCE, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(SOURCE, name));
  const imports = files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, path]) => [
      file,
      join(dirname(file), path),
    ]),
  );
  const upward = imports.filter(([from, to]) => folderOf(from) !== folderOf(to) && layerOf(to) <= layerOf(from));

  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(upward.map((pair) => pair.map((file) => relative(SOURCE, file)).join(" → "))).toEqual([]);
});
