import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

// Without these, Chromium calls its makers' servers in the background.
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const MISSING = "Chromium was not found: put `chromium` on PATH, or its full path in CHROMIUM_PATH";

const executablePath =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);

let browser;

beforeAll(async () => {
  if (!executablePath && process.env.CI) throw new Error(MISSING);
  if (executablePath) browser = await chromium.launch({ executablePath, args: FLAGS });
  else console.warn(`${MISSING}. The console's tests are skipped.`);
});
afterAll(() => browser?.close());

export const browserTest = (name, body) =>
  test(name, { timeout: 120_000 }, ({ skip }) => (browser ? body() : skip(MISSING)));

/**
 * A tab in a profile of its own. The test fails on any error in the page, CSP violation or request to another
 * server. The browser logs each refused request as an error, so a test that provokes one names its status in `refusals`.
 */
export async function openTab(url, { refusals = [], ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1360, height: 860 },
    reducedMotion: "reduce",
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  const isExpected = (text) => refusals.some((status) => text.includes(`status of ${status}`));
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on(
    "console",
    (message) => message.type() === "error" && !isExpected(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()));
  page.on("dialog", (dialog) => (dialog.type() === "beforeunload" ? dialog.accept() : faults.push(dialog.message())));
  await page.addInitScript(() =>
    document.addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective}`)),
  );
  onTestFinished(async () => {
    const seen = [...faults];
    await context.close();
    expect(seen).toEqual([]);
  });
  await page.goto(url);
  return page;
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
// A plain string would ignore case, and find «Логи» in «Диалоги».
export const follow = (scope, name) =>
  scope
    .getByRole("link", { name: new RegExp(name) })
    .first()
    .click();
export const see = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();

/** Presses a button that asks first, and agrees. */
export async function pressAndConfirm(scope, name) {
  await press(scope, name);
  const dialog = (scope.page?.() ?? scope).getByRole("dialog", { name });
  await press(dialog, name);
  await dialog.waitFor({ state: "hidden" });
}
