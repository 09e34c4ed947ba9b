import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../support/bots.ts";
import { runCli } from "../support/process.ts";

async function newShop(env = {}) {
  const folder = join(tempFolder(), "my shop");
  const { stdout } = await runCli(["init", folder, "--template", "shop"], { env });
  const chat = (lines, ...flags) => runCli(["chat", folder, ...flags], { input: lines.join("\n") });
  return { folder, stdout, chat, read: (file) => readFileSync(join(folder, file), "utf8") };
}

test("with no key, a new shop finds an order through a call and cancels it after a confirmation", async () => {
  const shop = await newShop();
  expect(shop.stdout).toContain("without AI");

  const { code, stdout } = await shop.chat(["Где мой заказ 12345?", "Отмените его", "да", "Где заказ 12345"]);

  expect(code).toBe(0);
  expect(stdout).toContain("without AI");
  expect(stdout).toMatch(/call get_order_status {"order_id":12345}\n {2}done .*"placed"/);
  expect(stdout).toMatch(/Отменить заказ 12345\?\n +\[1\] Да {2}\[2\] Нет\n> да\n {2}call cancel_order /);
  expect(stdout).toContain("bot: Заказ 12345: отменён.");
});

test("--data keeps the records and a waiting button for the next run", async () => {
  const shop = await newShop();
  const data = tempFolder();
  await shop.chat(["Отмените заказ 12345"], "--data", data);

  const { stdout } = await shop.chat(["1"], "--data", data);

  expect(stdout).toMatch(/Отменить заказ 12345\?.*bot: Заказ 12345 отменён/s);
});

test("the chat shows what staff are told, takes attachments, and masks what is sensitive", async () => {
  const folder = tempFolder({
    "bot.yaml": "functions: [{ name: notify_managers }]",
    "functions.ts": `import { defineFunction } from "sdelano";
      export const access = defineFunction({
        name: "get_access", description: "Выдаёт доступ.", effect: "read", roles: ["admin"],
        guards: [{ attachment: "image" }], handler: () => ({ token: "abc-secret" }), reply: "Доступ есть.",
      });`,
  });

  const client = await runCli(["chat", folder], { input: "передайте менеджеру, что всё отлично\nyes\nвыдайте доступ" });
  const admin = await runCli(["chat", folder, "--role", "admin"], { input: "выдайте доступ\n/attach image pass.jpg" });

  expect(client.stdout).toMatch(/to staff: .*всё отлично/s);
  expect(client.stdout).not.toContain("get_access");
  expect(admin.stdout).toContain('done {"token":"***"}');
});

test("the start script serves the shop with the flags that it is given, and stops on a signal", async () => {
  const script = fileURLToPath(new URL("../../scripts/start.mjs", import.meta.url));
  const child = spawn(process.execPath, [script, "--port", "0", "--data", tempFolder()], { env: {} });
  onTestFinished(() => child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (data) => (output += data));
  await expect.poll(() => output).toMatch(/without AI.*serving shop at/s);

  expect((await fetch(`${output.match(/serving shop at (\S+)/)[1]}/healthz`)).status).toBe(200);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("init refers to a provider's key by name, and keeps .env out of git", async () => {
  const shop = await newShop({ GIGACHAT_API_KEY: "very-secret-key" });

  expect(shop.read("bot.yaml")).toMatch(/provider: gigachat.*apiKey: \$\{GIGACHAT_API_KEY\}/s);
  expect(shop.read("bot.yaml") + shop.stdout).not.toContain("very-secret-key");
  expect(shop.read(".gitignore").split("\n")).toContain(".env");
});

test("init overwrites nothing, and names the templates when given a wrong one", async () => {
  const shop = await newShop();
  writeFileSync(join(shop.folder, "bot.yaml"), "name: mine");

  const again = await runCli(["init", shop.folder]);
  const mistyped = await runCli(["init", tempFolder(), "--template", "../shpo"]);

  expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining("already has") });
  expect(shop.read("bot.yaml")).toBe("name: mine");
  expect(mistyped).toMatchObject({ code: 1, stderr: expect.stringContaining("shop") });
});
