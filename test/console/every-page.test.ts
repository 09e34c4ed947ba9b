import { expect } from "vitest";
import { browserTest, press } from "../support/browser.ts";
import { openBusyDay } from "../support/browser-busy-day.ts";

const SETTINGS = "prompt models channels integrations faq knowledge staff reminders general access versions";
const INTEGRATIONS = "booking sheets crm payments knowledge python mcp";
const PAGES = [
  ..."dialogs dialogs/max%3A501 test-chat functions catalog new-function logs overview records/orders".split(" "),
  ...["", "/calls", "/versions"].map((tab) => `functions/cancel_order${tab}`),
  ...SETTINGS.split(" ").map((section) => `settings/${section}`),
  ...INTEGRATIONS.split(" ").map((id) => `settings/integrations/${id}`),
];

/** Runs in the page. */
function faultsOnScreen() {
  const main = document.querySelector("main");
  const controls = [...document.querySelectorAll("a, button, input, select, textarea")];
  const isNamed = (control) =>
    control.labels?.length ||
    control.ariaLabel ||
    control.title ||
    (!control.matches("select") && control.textContent.trim());
  const nameless = controls.filter((control) => control.checkVisibility() && !control.ariaHidden && !isNamed(control));
  return {
    nameless: nameless.map((control) => control.outerHTML),
    scrollsSideways: [main, document.documentElement].some((box) => box.scrollWidth > box.clientWidth),
  };
}

browserTest("every page fits a phone and names its controls, in English and in the dark", async () => {
  const { page } = await openBusyDay();
  await press(page, "Аккаунт: Владелец");
  await page.getByRole("menuitem", { name: "Тёмная тема" }).click();
  await press(page, "Аккаунт: Владелец");
  await page.getByRole("menuitem", { name: "English" }).click();
  await page.getByRole("heading", { name: "Test chat" }).waitFor();
  expect(await page.locator("html").getAttribute("data-mantine-color-scheme")).toBe("dark");
  await page.setViewportSize({ width: 360, height: 740 });

  for (const path of PAGES) {
    await page.evaluate(async (address) => {
      history.pushState(null, "", address);
      await new Promise(requestAnimationFrame);
    }, `/bots/shop/${path}`);
    await page.waitForFunction(() => document.querySelector("main h1") && !document.querySelector("[aria-busy=true]"));
    expect(await page.evaluate(faultsOnScreen), path).toEqual({ nameless: [], scrollsSideways: false });
  }
});
