import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const BUILD = new URL("../../dist/console/", import.meta.url);
const read = (name) => readFileSync(new URL(name, BUILD), "utf8");
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => `assets/${name}`);

/** Adds a file, and all that it imports before it can run. */
function addWithImports(files, name) {
  if (files.has(name)) return;
  files.add(name);
  for (const next of matches(read(name), /(?:from|import)\s*["`]\.\/([\w-]+\.js)["`]/g)) addWithImports(files, next);
}

test("whichever page is opened first, it loads under 300 kB gzipped", () => {
  const assets = readdirSync(new URL("assets", BUILD)).filter((name) => name.endsWith(".js"));
  const start = matches(read("index.html"), /"\/assets\/([^"]+)"/g);
  const shell = `assets/${assets.find((name) => name.startsWith("bot-shell"))}`;
  const pages = [...start, shell].flatMap((name) => matches(read(name), /import\(["`]\.\/([\w-]+\.js)["`]\)/g));
  expect(pages.length).toBeGreaterThan(10);

  for (const page of pages) {
    const files = new Set();
    for (const name of ["index.html", ...start, shell, page]) addWithImports(files, name);
    const bytes = [...files].reduce((sum, name) => sum + gzipSync(read(name)).length, 0);
    expect(bytes, page).toBeLessThan(300_000);
  }
});
