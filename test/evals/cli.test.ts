import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fakeServer, tempFolder } from "../support/bots.ts";
import { runCli } from "../support/process.ts";

test.each(["shop", "booking"])("a fresh %s bot is measured with no key, on 100 or more dialogs", async (template) => {
  const folder = join(tempFolder(), "bot");
  await runCli(["init", folder, "--template", template]);
  expect(readFileSync(join(folder, ".github/workflows/evals.yml"), "utf8")).toContain("sdelano eval");
  const { code, stdout } = await runCli(["eval", folder, "--json"]);

  const report = JSON.parse(stdout);
  expect([code, report.model, report.tokensPerDialog]).toEqual([0, "rules (no AI)", 0]);
  expect(report.dialogs).toBeGreaterThanOrEqual(100);
  const kinds = ["ru", "kk", "en", "typos", "change", "several", "missing", "stranger", "role", "unserved"];
  expect(Object.keys(report.byTag)).toEqual(expect.arrayContaining(kinds));
  expect(report.byTag.stranger.taskCompletion).toBe(1);
  expect((await runCli(["doctor", folder])).code).toBe(0);
});

async function greetingBot(price = undefined) {
  const provider = await fakeServer(({ body }) => {
    const content = body.model === "polite" ? "Здравствуйте" : "<script>чего</script>";
    return { body: { choices: [{ message: { content }, finish_reason: "stop" }] } };
  });
  const model = { provider: "openai-compatible", model: "rude", baseUrl: `${provider.url}/v1`, stream: false };
  const folder = tempFolder({
    "bot.yaml": JSON.stringify({ models: [{ ...model, price }] }),
    "cases.yaml": "dialogs:\n  - { name: greets, steps: [{ say: Привет }], reply: здравствуйте }",
  });
  const run = (...flags) => runCli(["eval", folder, "--cases", join(folder, "cases.yaml"), ...flags]);
  return { provider, folder, run };
}

test("a failure shows expected beside actual, sets the status, and stays text in the page", async () => {
  const { folder, run } = await greetingBot();
  const page = join(folder, "out/report.html");
  const { code, stdout } = await run("--html", page);
  expect(code).toBe(1);
  expect(stdout).toMatch(/greets \(.*cases\.yaml:2\)\n.*\n +expected: .*здравствуйте.*\n +actual: +<script>/);
  expect(readFileSync(page, "utf8")).toContain("&lt;script&gt;чего");
  expect(readFileSync(page, "utf8")).not.toContain("<script>");
});

test("thresholds set the status, and a wrong one is refused before any request", async () => {
  const { provider, run } = await greetingBot();
  expect((await run("--min", "taskCompletion=90")).stderr).toContain("like 0.9 or 90%");
  expect((await run("--min", "taskCompleton=0.9")).stderr).toContain('did you mean "taskCompletion"');
  expect(provider.requests).toEqual([]);
  expect((await run("--max", "hallucinationRate=2%")).code).toBe(0);
  expect(await run("--min", "taskCompletion=0.5")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("below 0.5"),
  });
});

test("two models are compared, recorded and replayed", async () => {
  const { provider, folder, run } = await greetingBot();
  const live = await run("--against-model", "polite", "--record");
  expect(live.stdout).toMatch(/Task completion +\+100\.0% .* within chance[\s\S]*Better in B: greets/);
  expect(existsSync(join(folder, "evals/recording.json"))).toBe(true);
  const replayed = JSON.parse((await run("--against-model", "polite", "--replay", "--json")).stdout);
  expect([replayed.taskCompletion, replayed.against.taskCompletion, provider.requests.length]).toEqual([0, 1, 2]);
});

test("another model is not charged at the first one's price", async () => {
  const { run } = await greetingBot({ input: 100, output: 100 });
  const { costPerDialog, against, comparison } = JSON.parse((await run("--against-model", "polite", "--json")).stdout);
  expect([costPerDialog > 0, against.costPerDialog]).toEqual([true, null]);
  expect(comparison.differences.map(({ metric }) => metric)).not.toContain("costPerDialog");
});

test.each(["eval", "doctor"])("%s --json prints JSON alone when the bot's code logs", async (command) => {
  const folder = tempFolder({
    "bot.yaml": "name: shop",
    "functions.ts": `import { defineFunction } from "sdelano";
      console.log("loaded");
      export const ping = defineFunction({ name: "ping", description: "Пинг", handler: () => 1 });`,
    "cases.yaml": "dialogs: [{ name: greets, steps: [{ say: Привет }] }]",
  });
  const flags = command === "eval" ? ["--cases", join(folder, "cases.yaml")] : [];
  const { stdout, stderr } = await runCli([command, folder, "--json", ...flags]);
  expect(JSON.parse(stdout)).toBeTypeOf("object");
  expect(stderr).toContain("loaded");
});

test("the doctor's status is 1 on an error, and it speaks Russian when asked", async () => {
  const { code, stdout } = await runCli(["doctor", tempFolder({ "bot.yaml": "active: false" }), "--language", "ru"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^✗ Бот остановлен.*\[bot_stopped\]\n {2}→ Включите/);
});

test("the doctor examines each of several folders, past one that does not load", async () => {
  const [stopped, broken, well] = ["active: false", "nmae: x", "name: Лавка"].map((text) =>
    tempFolder({ "bot.yaml": text }),
  );
  const { code, stdout, stderr } = await runCli(["doctor", broken, well]);
  expect([code, stderr]).toEqual([1, expect.stringContaining(join(broken, "bot.yaml"))]);
  expect(stdout).toContain(`── ${well}\n`);

  const both = await runCli(["doctor", stopped, well, "--json"]);
  const foldersWith = (wanted) =>
    JSON.parse(both.stdout).flatMap(({ code, folder }) => (code === wanted ? folder : []));
  expect([both.code, foldersWith("bot_stopped"), foldersWith("no_ai")]).toEqual([1, [stopped], [stopped, well]]);
});

test.each([
  ["id: shop", "another bot has the id"],
  ["channels: { max: { token: shared-token } }", "token"],
])("the doctor finds two bots that both have %s", async (text, cause) => {
  const folders = [tempFolder({ "bot.yaml": text }), tempFolder({ "bot.yaml": text })];
  const { code, stderr } = await runCli(["doctor", ...folders, "--offline"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect(stderr).toContain(folders[1]);
});
