import { expect } from "vitest";
import { browserTest, follow, press, see } from "../support/browser.ts";
import { openConsole } from "../support/browser-shop.ts";

const savedDocument = async ({ page, server }) =>
  (await (await page.request.get(`${server.url}/api/bots/shop/document`)).json()).document;

browserTest("unsaved edits outlast another page, a reload and somebody else's save", async () => {
  const opened = await openConsole(() => ({}), { refusals: [409] });
  const { page, server, open } = opened;
  await open("/settings/general");
  await page.getByLabel("Название").fill("Моё название");
  await page.getByLabel("Помнить сообщений").fill("20");
  await follow(page, "Логи");
  await page.reload();
  await see(page, "Остались несохранённые правки: Общие");

  const theirs = { ...(await savedDocument(opened)), name: "Чужое название", prompt: "Чужой промпт" };
  await page.request.put(`${server.url}/api/bots/shop/document`, {
    headers: { "x-sdelano-console": "1" },
    data: { baseVersion: 1, document: theirs },
  });
  await follow(page, "Открыть");
  await press(page, "Сохранить");
  await see(page, "Пока вы правили, это изменил кто-то другой");
  expect(await page.getByLabel("Название").inputValue()).toBe("Моё название");
  await press(page, "Оставить мой");
  await see(page, "Сохранено");
  expect(await savedDocument(opened)).toMatchObject({
    name: "Моё название",
    memory: { messages: 20 },
    prompt: "Чужой промпт",
  });
});

browserTest("booking is set up in a form built from its schema, with services pasted from Excel", async () => {
  const opened = await openConsole(() => ({}), { refusals: [422] });
  const { page, open, ask, confirm } = opened;
  await open("/catalog");
  await follow(page, "Запись клиентов");
  await press(page.getByRole("group", { name: "Услуги", exact: true }), "Вставить из Excel");
  await page.getByLabel("Скопируйте ячейки").fill("Стрижка\t30\t900\nОбразец\t30\t100");
  await press(page, "Добавить в список");
  await press(page.getByRole("group", { name: "Услуги", exact: true }), "Вставить из Excel");
  await page.getByLabel("Скопируйте ячейки").fill("Услуга\tЦена\tМинут\nстрижка\t1 500 ₽\t60\nМаникюр\t2000\t90\n");
  await page.getByLabel("Убрать из списка остальные").check();
  await press(page, "Добавить в список");

  const staff = page.getByRole("group", { name: "Сотрудники", exact: true });
  await press(staff, "Добавить");
  await staff.getByLabel("Имя").fill("Анна");
  await staff.getByRole("combobox", { name: "Какие услуги оказывает" }).fill("Стришка");
  await page.keyboard.press("Enter");
  await press(page, "Подключить");
  await see(staff, "Услуги «Стришка» нет в списке услуг");
  await staff.getByRole("combobox", { name: "Какие услуги оказывает" }).press("Backspace");
  await press(page, "Проверить");
  await see(page.getByRole("table", { name: "Предпросмотр" }), "Анна");
  await press(page, "Подключить");
  await press(page, "Добавить все");
  await see(page, "Добавлено");
  expect((await savedDocument(opened)).integrations.booking).toEqual({
    services: [
      { name: "Стрижка", minutes: 60, price: 1500 },
      { name: "Маникюр", minutes: 90, price: 2000 },
    ],
    staff: [{ name: "Анна" }],
  });

  await ask("Запишите меня на стрижку послезавтра в 12:00");
  await confirm();
  await follow(page, "Записи и заказы");
  await see(page.getByRole("row").filter({ hasText: "Стрижка" }), "Анна");
  await page.setViewportSize({ width: 360, height: 740 });
  const status = await page.getByRole("list", { name: "Записи" }).getByText("Записан").boundingBox();
  expect(status.x + status.width).toBeLessThan(360);
});

browserTest("an uploaded price list answers clients, and a union's branch keeps its secret", async () => {
  const opened = await openConsole(() => ({}), { refusals: [400] });
  const { page, shop, open, ask, textsOf } = opened;
  await open("/settings/knowledge");
  const prices = { name: "Прайс.csv", mimeType: "text/csv", buffer: Buffer.from("Услуга;Цена\nПедикюр;2700\n") };
  const inWindows1251 = Buffer.from([0xd6, 0xe5, 0xed, 0xe0]);
  await page.locator("input[type=file]").setInputFiles({ ...prices, buffer: inWindows1251 });
  await see(page, /^Прайс.csv: не та кодировка/);
  await page.locator("input[type=file]").setInputFiles(prices);
  await press(page, "Включить поиск по файлам");
  await press(page, "Проверить");
  await see(page, "Файлы прочитаны");
  await ask("Сколько стоит педикюр?");
  expect(textsOf().join()).toMatch(/2\s?700/);

  await open("/settings/integrations/crm");
  await page.getByLabel("Где хранить заявки").selectOption("amocrm");
  await page.getByLabel("Адрес аккаунта").fill(shop.url);
  await page.getByLabel("Долгосрочный токен").fill("amo-secret-token");
  await press(page, "Подключить");
  await see(page, "Функции этой интеграции");
  await page.getByLabel("Номер воронки").fill("7");
  await press(page, "Проверить");
  await expect.poll(() => shop.requests[0]?.headers.authorization).toBe("Bearer amo-secret-token");
  expect((await savedDocument(opened)).integrations.crm.store.token).toMatch(/^\$\{\w+\}$/);
});
