import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineBot, serve } from "sdelano";
import { FakeMax, startFakeServer, testBot } from "sdelano/testing";
import { onTestFinished } from "vitest";

export function tempFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "sdelano-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Closes a server or sandbox when the test ends. */
export function closedAfterTest(resource) {
  onTestFinished(() => resource.close());
  return resource;
}

/** A clock that runs, and that a test can also move on. */
export function movableClock(start = Date.now()) {
  let offset = start - Date.now();
  return {
    now: () => Date.now() + offset,
    advance(ms) {
      offset += ms;
    },
  };
}

/** A bot in memory, with a client and a movable clock. */
export async function sandboxBot(definition, clock = movableClock()) {
  const bot = closedAfterTest(await testBot(defineBot({ id: "shop", ...definition }), { now: clock.now }));
  return { bot, client: bot.client("max:501"), clock };
}

export const fakeServer = async (answer) => closedAfterTest(await startFakeServer(answer));

/** A real server in this process, subscribed to or polling a fake MAX. */
export async function serveOnMax({ max: settings, ...definition }, { max, ...options } = {}) {
  max ??= closedAfterTest(await FakeMax.start());
  const bot = defineBot({ id: "shop", batchMs: 0, channels: { max: { ...max.settings, ...settings } }, ...definition });
  const data = options.data ?? tempFolder();
  const server = await serve({
    bots: [bot],
    port: 0,
    publicUrl: "https://bots.example",
    logLevel: "silent",
    ...options,
    data,
  });
  let closing;
  const stop = () => (closing ??= server.close());
  onTestFinished(stop);
  max.webhookOrigin = server.url;
  if (settings?.mode !== "polling") await until(() => max.subscriptions.length > 0);
  return { max, server, data, stop };
}

export async function until(holds, timeoutMs = 30_000) {
  const deadline = Date.now() + timeoutMs;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${holds}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
