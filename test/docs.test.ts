import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { checkDocument } from "../src/bot/problems.ts";
import { botSchema } from "../src/bot/schema.ts";
import { INTEGRATIONS } from "../src/integrations/catalog.ts";
import { tempFolder } from "./support/bots.ts";

const ROOT = join(import.meta.dirname, "..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const blocksIn = (language) =>
  PAGES.flatMap((page) =>
    [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code], index) => ({
      page,
      index,
      code,
    })),
  );

/** A user's project with the built package installed, and each TypeScript example as a file. */
function projectWithExamples() {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    module: "nodenext",
    target: "es2023",
    types: ["node"],
  };
  const folder = tempFolder({
    "package.json": '{"type":"module"}',
    "tsconfig.json": JSON.stringify({ compilerOptions }),
  });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/sdelano"), "junction");
  for (const name of ["@types", "@ai-sdk", "zod"])
    symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name), "junction");
  for (const { page, index, code } of blocksIn("ts"))
    writeFileSync(join(folder, `${page.replace(/\W/g, "-")}-${index}.ts`), code);
  return folder;
}

test("every TypeScript example and template type-checks against the built package", () => {
  const folder = projectWithExamples();
  cpSync(join(ROOT, "templates"), join(folder, "templates"), { recursive: true });
  const { stdout, status } = spawnSync(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc")], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([stdout, status]).toEqual(["", 0]);
});

test("the example of testing a bot passes on the shop", () => {
  const folder = projectWithExamples();
  cpSync(join(ROOT, "templates/shop"), join(folder, "shop"), { recursive: true });
  const { code } = blocksIn("ts").find(({ code }) => code.includes('testBot("./shop"'));
  expect(
    execFileSync(process.execPath, ["--input-type=module"], {
      cwd: folder,
      input: `${code}\nconsole.log("passed")`,
    }).toString(),
  ).toBe("passed\n");
});

const templates = readdirSync(join(ROOT, "templates")).map((name) => ({
  page: `templates/${name}`,
  index: 0,
  code: read(`templates/${name}/bot.yaml`),
}));
const standIn = (reference) => (/URL|WEBHOOK/.test(reference) ? "https://portal.example/rest/1/secret/" : reference);
const fitsEditorSchema = new Ajv({ strict: false, logger: false }).compile(JSON.parse(read("dist/bot.schema.json")));

test.each([...blocksIn("yaml"), ...templates])(
  "YAML $index of $page is a valid bot, by the editors' schema too",
  async ({ code }) => {
    const document = parse(code);
    const { integrations } = checkDocument(botSchema, { id: "example", ...parse(code.replace(/\$\{\w+\}/g, standIn)) });
    for (const [id, settings] of Object.entries(integrations))
      checkDocument((await INTEGRATIONS[id]()).default.settings, settings ?? {});
    expect(fitsEditorSchema(document) || fitsEditorSchema.errors).toBe(true);
  },
);

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const targets = [
    ...read(page)
      .replace(/```.*?```|`[^`]*`/gs, "")
      .matchAll(/\]\((?!https?:|#)([^)#]+)/g),
  ].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
