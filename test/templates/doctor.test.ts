import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli } from "../support/process.ts";

const TEMPLATES = join(import.meta.dirname, "../../templates");

test.each(readdirSync(TEMPLATES))("the doctor finds no fault in the descriptions of %s", async (name) => {
  const { stdout } = await runCli(["doctor", "--offline", join(TEMPLATES, name)]);

  expect(stdout).toContain("[no_ai]");
  expect(stdout).not.toContain("[description_");
});
