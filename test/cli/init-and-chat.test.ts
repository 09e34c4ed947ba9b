import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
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
