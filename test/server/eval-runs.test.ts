import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../support/bots.ts";
import { startConsole } from "../support/console.ts";

const BOT = "id: own\nfaq:\n  - { questions: [Привет], answer: Здравствуйте }\n";
const CASES = "dialogs:\n  - { name: hello, steps: [{ say: Привет }], reply: Здравствуйте }\n";

test("a run takes the cases of a bot's own folder, but not those of the template that it was made from", async () => {
  const folder = tempFolder({ "bot.yaml": BOT });
  mkdirSync(join(folder, "evals"));
  writeFileSync(join(folder, "evals/hello.yaml"), CASES);
  const { owner } = await startConsole([folder]);

  await owner.post("/api/bots/own/eval-runs");
  await expect
    .poll(async () => (await owner.get("/api/bots/own/evals")).runs)
    .toMatchObject([{ status: "finished", passed: 1, total: 1 }]);

  await owner.post("/api/bots", { id: "school", name: "Автошкола", template: "shop" });
  const refusal = await owner.request("POST", "/api/bots/school/eval-runs");
  expect(refusal).toMatchObject({ status: 400, text: expect.stringContaining("no eval cases") });
});
