import { expect } from "vitest";
import { browserTest, follow, openTab, press, pressAndConfirm, see } from "../support/browser.ts";
import { createAccount, openConsole, PASSWORD } from "../support/browser-shop.ts";

browserTest("an operator who opens an owner's page is told so, and changes their password", async () => {
  const { page: owner, server } = await openConsole(() => ({}));
  const invitation = await owner.request.post(`${server.url}/api/bots/shop/invitations`, {
    headers: { "x-sdelano-console": "1" },
    data: { role: "operator" },
  });
  const page = await openTab(server.url + (await invitation.json()).path, { refusals: [400, 403] });
  await createAccount(page, "Оператор", "operator");
  await page.goto(`${server.url}/bots/shop/logs`);
  await see(page, "Этот раздел вам недоступен");

  await press(page, "Аккаунт: Оператор");
  await page.getByRole("menuitem", { name: "Сменить пароль" }).click();
  await page.getByLabel("Нынешний пароль").fill("not my password");
  await page.getByLabel("Новый пароль").fill("another horse");
  await page.keyboard.press("Enter");
  await see(page, "Этот пароль не подошёл");
  await page.getByLabel("Нынешний пароль").fill(PASSWORD);
  await page.getByLabel("Новый пароль").fill("12345678");
  await page.getByLabel("Новый пароль").press("Enter");
  await see(page, "Такой пароль легко угадать");
  await page.getByLabel("Новый пароль").fill("another horse");
  await page.keyboard.press("Enter");
  await see(page, "Пароль изменён");
});

browserTest("a bot made from a template warns of its sample answers, and can be deleted", async () => {
  const { page, server } = await openConsole(() => ({}), { refusals: [403, 404] });
  await page.goto(`${server.url}/new-bot`);
  await page.getByLabel("Название").fill("Автошкола");
  await page.getByRole("radio", { name: "Магазин" }).check();
  await press(page, "Создать и открыть тест-чат");
  await follow(page, "Проверить готовые ответы");
  await follow(page, "Общие");
  await pressAndConfirm(page, "Удалить бота");
  await see(page.getByRole("main"), "Магазин");
  expect(await page.getByText("Автошкола").count()).toBe(0);
});
