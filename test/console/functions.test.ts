import { expect } from "vitest";
import { browserTest, follow, press, pressAndConfirm, see } from "../support/browser.ts";
import { openBusyDay } from "../support/browser-busy-day.ts";
import { openConsole } from "../support/browser-shop.ts";
import { httpEntry } from "../support/shop.ts";

browserTest("an owner makes an API function in the form, tries it, and sees a client's message call it", async () => {
  const { page, shop, ask, textsOf } = await openConsole(() => ({}), { refusals: [422] });
  await follow(page, "Функции");
  await see(page, "Пока бот умеет только говорить");
  await follow(page, "Своя интеграция по API");

  const form = page.getByRole("form");
  await form.getByLabel("Имя функции").fill("get_order_status");
  await form.getByLabel("Описание").fill("Возвращает статус заказа. Вызывай, когда клиент спрашивает, где заказ.");
  await form.getByRole("combobox", { name: "Примеры фраз" }).fill("Где мой заказ?");
  await form.getByLabel("Что делает").selectOption("read");
  await press(form, "Добавить параметр");
  await form.getByLabel("Имя параметра").pressSequentially("order_id");
  await form.getByLabel("Тип").selectOption("integer");
  await form.getByLabel("Что это").fill("Номер заказа");
  await form.getByText("Ограничения").click();
  await form.getByLabel("Не меньше").fill("1000");
  await form.getByLabel("Метод").selectOption("GET");
  await press(form, "Добавить заголовок");
  await form.getByRole("textbox", { name: "Заголовок" }).fill("Authorization");
  await form.getByRole("group", { name: "Заголовок 1" }).getByLabel("Значение").fill("Bearer shop-secret-key");
  await press(form, "Добавить предохранитель");
  await form.getByLabel("Квитанция клиенту").fill("Заказ {order_id} {status}.");

  await form.getByLabel("Адрес (URL)").fill(`${shop.url}/orders/{id}`);
  await press(form, "Создать функцию");
  await see(form, "У функции нет параметра «id»");
  await form.getByLabel("Адрес (URL)").and(page.locator(":focus")).waitFor();
  await form.getByLabel("Адрес (URL)").fill(`${shop.url}/orders/{order_id}`);

  const trial = page.getByRole("region", { name: "Пробный запуск" });
  await trial.getByLabel("order_id").fill("7");
  await press(trial, "Запустить");
  await see(trial, "Данных не хватило или они не подошли");
  await trial.getByLabel("order_id").fill("20001");
  await press(trial, "Запустить");
  await see(trial, "Заказ 20001 в пути.");
  await press(form, "Создать функцию");
  await page.getByRole("heading", { name: "get_order_status" }).waitFor();

  await ask("Где мой заказ 20417?");
  expect(textsOf()).toEqual(["Заказ 20417 в пути."]);
  expect(shop.requests.map(({ method, path, headers }) => [method, path, headers.authorization])).toEqual([
    ["GET", "/orders/20001", "Bearer shop-secret-key"],
    ["GET", "/orders/20417", "Bearer shop-secret-key"],
  ]);
  await follow(page, "Лог вызовов");
  await follow(page, "Выполнено");
  await see(page.getByRole("article", { name: "Вызов get_order_status" }), "в пути");
});

browserTest("the logs lead from a failed call to its dialog, its cause and the function", async () => {
  const { page } = await openBusyDay();
  await follow(page, "Логи");
  await page.getByLabel("Показать").selectOption("Неудачные вызовы");
  await page.getByRole("combobox", { name: "Функция" }).fill("get_delivery_slots");
  const rows = page.getByRole("list", { name: "События" }).getByRole("link");
  await expect.poll(() => rows.count()).toBe(3);

  const downloading = page.waitForEvent("download");
  await follow(page, "CSV для Excel");
  const csv = Buffer.concat(await (await (await downloading).createReadStream()).toArray()).toString();
  expect(csv).toContain("get_delivery_slots");
  expect(csv).not.toContain("cancel_order");

  await rows.filter({ hasText: "Дмитрий" }).click();
  const card = page.getByRole("article", { name: "Вызов get_delivery_slots" });
  for (const text of ["Ключ не подошёл", "20411", "HTTP 401"]) await see(card, text);
  await follow(card, "Открыть функцию");
  await see(page, "Функция проекта перестала работать");
  const trial = page.getByRole("region", { name: "Пробный запуск" });
  await trial.getByLabel("order_id").fill("20411");
  await press(trial, "Запустить");
  await see(trial.getByRole("status"), /^Ошибка$/);
});

browserTest("a phrase added to a ready-made function joins its own, and its switch acts at once", async () => {
  const { page, open, ask, textsOf } = await openConsole(() => ({ functions: [{ name: "call_operator" }] }));
  await open("/functions/call_operator");
  await page.getByRole("combobox", { name: "Примеры фраз" }).fill("Дайте директора");
  await page.keyboard.press("Enter");
  await press(page, "Сохранить");
  await see(page, "Сохранено");
  await ask("Дайте директора", 501);
  await ask("Позовите оператора", 502);
  expect([...textsOf(501), ...textsOf(502)]).toEqual(["Позвать сотрудника?", "Позвать сотрудника?"]);

  await page.getByRole("switch", { name: "Включена: call_operator" }).press("Space");
  await see(page, "Выключена");
  await ask("Позовите оператора", 503);
  expect(textsOf(503)).not.toContain("Позвать сотрудника?");
});

browserTest("a function's history shows what changed and who changed it, and restores it alone", async () => {
  const { page, shop, open, ask } = await openConsole((url) => ({
    functions: [httpEntry(url, "get_order_status", { examples: ["Где мой заказ?"] })],
  }));
  await open("/functions/get_order_status");
  await page.getByLabel("Адрес (URL)").fill(`${shop.url}/mistyped`);
  await press(page, "Сохранить");
  await see(page, "Сохранено");
  await open("/settings/prompt");
  await page.getByLabel("Инструкция для модели").fill("Будь краток.");
  await press(page, "Сохранить");
  await see(page, "Сохранено");
  await ask("Где мой заказ 20417?");

  await open("/functions/get_order_status");
  await follow(page, "История версий");
  const edit = page.getByRole("article", { name: "Версия 2" });
  await see(edit, "Владелец");
  expect(await edit.locator("del, ins").allTextContents()).toEqual(["get_order_status", "mistyped"]);
  await pressAndConfirm(page.getByRole("article", { name: "Версия 1" }), "Вернуть эту версию");
  await see(page.getByRole("article", { name: "Версия 4" }), "возвращена версия 1");

  await ask("Где мой заказ 20418?");
  expect(shop.requests.map(({ path }) => path)).toEqual(["/mistyped", "/get_order_status"]);
  await follow(page, "Настройки");
  expect(await page.getByLabel("Инструкция для модели").inputValue()).toBe("Будь краток.");
});
