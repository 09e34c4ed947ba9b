import { fileURLToPath } from "node:url";
import { serve } from "sdelano";
import { FakeMax } from "sdelano/testing";
import { expect } from "vitest";
import { closedAfterTest, tempFolder } from "../support/bots.ts";
import { browserTest, follow, openTab, press, see } from "../support/browser.ts";
import { createAccount, PASSWORD } from "../support/browser-shop.ts";
import { fakeProvider } from "../support/fake-models.ts";

const SHOP = fileURLToPath(new URL("../../templates/shop", import.meta.url));

async function firstRun(tab = {}) {
  const options = { bots: [SHOP], port: 0, data: tempFolder(), logLevel: "silent", allowAddress: ["127.0.0.1"] };
  const server = closedAfterTest(await serve(options));
  const page = await openTab(server.firstRunUrl, tab);
  await createAccount(page, "Владелец", "owner@example.ru");
  return { page, server };
}

browserTest("the first-run link leads to the demo shop, which cancels an order with no key or token", async () => {
  const { page } = await firstRun();
  expect(page.url()).toMatch(/\/bots\/shop\/test-chat$/);
  await see(page, "Без ИИ");
  await see(page, "Запуск бота: 1 из 4");
  await see(page, "настоящий счёт не выставлен");

  await page.getByLabel("Сообщение боту").fill("Отмените заказ 12345");
  await page.keyboard.press("Enter");
  const chat = page.getByRole("log");
  await see(chat.getByRole("article", { name: "Вызов cancel_order" }), "Ждёт кнопки");
  const understood = page.getByRole("region", { name: "Что понял бот" });
  await see(understood, "12345");
  await understood.getByText("Не предложены, и почему").click();
  await see(understood, "set_order_status — недоступна этой роли");

  await press(chat, "Да");
  await see(page.getByRole("region", { name: "Действия бота" }), "Выполнено");
  await see(chat, /12345.*отменён/);
});

browserTest(
  "the checklist leads on to a model and MAX, each with a live check, and their secrets stay unseen",
  async () => {
    const { page, server } = await firstRun();
    const { settings: model } = await fakeProvider({ provider: "openai-compatible" }, (request) => ({
      calls: [{ name: request.body.tools[0].function.name, arguments: {} }],
    }));
    const max = closedAfterTest(await FakeMax.start());

    await follow(page, "Подключить модель");
    await page.getByLabel("Основная модель").selectOption("openai-compatible");
    await page.getByRole("combobox", { name: "Название модели" }).fill(model.model);
    await page.getByLabel("Адрес API").fill(model.baseUrl);
    await page.getByLabel("Ключ API").fill(model.apiKey);
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(model.apiKey);
    await press(page, "Проверить");
    await see(page, "Работает ·");
    await press(page, "Сохранить");
    await see(page, "Сохранено");
    expect(await page.getByLabel("Ключ API").inputValue()).toBe("");

    await follow(page, "Тест-чат");
    await follow(page, "Подключить MAX или Telegram");
    await press(page, "Подключить MAX");
    await page.getByText("Дополнительные настройки").click();
    await page.getByLabel("Адрес API").fill(max.settings.baseUrl);
    await page.getByLabel("Токен").fill("not-the-token");
    await press(page, "Проверить");
    await see(page, "Ключ не подошёл");
    await page.getByLabel("Токен").fill(max.token);
    await press(page, "Проверить");
    await see(page, "Работает ·");
    await press(page, "Сохранить");
    await see(page, "Подключён");

    await follow(page, "Тест-чат");
    await see(page, "Запуск бота: 3 из 4");
    expect(await page.getByText("Без ИИ").count()).toBe(0);
    const history = await (await page.request.get(`${server.url}/api/bots/shop/versions`)).text();
    expect(history).toContain("test-model");
    for (const secret of [model.apiKey, max.token]) expect(history).not.toContain(secret);
  },
);

browserTest("an ended session asks for the password, and then shows the edits that were not saved", async () => {
  const { page } = await firstRun({ refusals: [401, 403] });
  await follow(page, "Настройки");
  await page.getByLabel("Инструкция для модели").fill("Отвечай стихами.");
  await page.context().clearCookies();
  await press(page, "Сохранить");

  await page.getByLabel("Почта или логин").fill("owner@example.ru");
  await page.getByLabel("Пароль").fill("not my password");
  await page.keyboard.press("Enter");
  await see(page, "Неверный логин или пароль");
  await page.getByLabel("Пароль").fill(PASSWORD);
  await page.keyboard.press("Enter");
  expect(await page.getByLabel("Инструкция для модели").inputValue()).toBe("Отвечай стихами.");
});
