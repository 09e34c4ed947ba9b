import { expect } from "vitest";
import { browserTest, follow, openTab, press, pressAndConfirm, see } from "../support/browser.ts";
import { openBusyDay } from "../support/browser-busy-day.ts";
import { createAccount, openConsole } from "../support/browser-shop.ts";

const MARKUP = '<img src="x" onerror="alert(1)"><b>жирный</b>';
const FAQ = [{ questions: ["Какой у вас график работы?"], answer: "С 10 до 20." }];

browserTest("an invited operator takes a dialog over from a phone, and gives it back", async () => {
  const {
    page: owner,
    max,
    open,
    ask,
    confirm,
    textsOf,
  } = await openConsole(() => ({ faq: FAQ, functions: [{ name: "call_operator" }] }));
  await open("/settings/access");
  await press(owner, "Пригласить оператора");
  const page = await openTab(await owner.getByLabel("Ссылка-приглашение").inputValue(), {
    viewport: { width: 390, height: 800 },
  });
  await createAccount(page, "Оператор", "operator");
  await press(page, "Меню");
  expect(await page.getByRole("navigation", { name: "Разделы" }).getByRole("link").allTextContents()).toEqual([
    "Диалоги",
    "Записи и заказы",
  ]);
  await page.keyboard.press("Escape");

  await ask("Какой у вас график работы?", 502, "Сергей");
  await ask("Позовите оператора", 501, "Мария");
  await confirm();
  await see(page, "Сергей");
  await page.getByRole("radiogroup").getByText("Ответьте руками").click();
  await expect.poll(() => page.getByRole("listitem").count()).toBe(1);
  await follow(page, "Мария");
  await see(page, "клиент ждёт сотрудника");

  await page.getByLabel("Ответ клиенту").fill("Слушаю вас.");
  await page.keyboard.press("Enter");
  await expect.poll(() => textsOf().at(-1)).toContain("Слушаю вас.");
  const sent = textsOf().length;
  await max.deliver(max.messageUpdate(MARKUP));
  const thread = page.getByRole("log");
  await see(thread, MARKUP);
  expect(await thread.locator("img, b").count()).toBe(0);

  await press(page, "Вернуть боту");
  await see(thread, "Бот снова отвечает: Оператор");
  await ask("Какой у вас график работы?");
  await expect.poll(() => textsOf().slice(sent)).toEqual(["С 10 до 20."]);
});

browserTest("a dialog shows a guard and a withheld claim, and an unknown write is settled in it", async () => {
  const { page, shop, textsOf } = await openBusyDay();
  await follow(page, "Диалоги");
  await follow(page, "Игорь");
  const guarded = page.getByRole("article", { name: "Вызов get_order_status" });
  await see(guarded, "Сработал предохранитель");
  await see(guarded, "Клиент не называл это значение");

  await follow(page, "Мария");
  await see(page.getByRole("article").filter({ hasText: "Ложное «сделано» задержано" }), "я отменил заказ 20417");
  await press(page, "Другие действия");
  await page.getByRole("menuitem", { name: "Сохранить как проверочный сценарий" }).click();
  await see(page, "Сценарий сохранён");

  await page.getByLabel("Поиск").fill("20388");
  await expect.poll(() => page.getByRole("listitem").count()).toBe(1);
  await follow(page, "Тимур");
  const unknown = page.getByRole("article", { name: "Вызов refund_order" });
  await see(unknown, "Исход неизвестен");
  const told = textsOf(506).length;
  await pressAndConfirm(unknown, "Прошла");
  await see(unknown, "Выполнено");
  await expect.poll(() => textsOf(506).length).toBeGreaterThan(told);
  expect(shop.requests.filter(({ path }) => path === "/refund_order")).toHaveLength(1);

  await press(page, "Другие действия");
  await page.getByRole("menuitem", { name: "Удалить клиента" }).click();
  await press(page.getByRole("dialog"), "Удалить клиента");
  await see(page, "Ничего не нашлось");

  await follow(page, "Обзор");
  await press(page, "Прогнать сценарии");
  await see(page, /Прошло \d из 1/);
});
