import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { call, FakeMax, scriptedModel } from "sdelano/testing";
import { expect, test, vi } from "vitest";
import { fakeServer, serveOnMax, tempFolder, until } from "../support/bots.ts";
import { useDatabases } from "../support/databases.ts";
import { POSTGRES_BIN } from "../support/postgres-server.ts";
import { runCli } from "../support/process.ts";
import { ANYTHING_ELSE, httpEntry, whenAsked } from "../support/shop.ts";

const { newStore, postgres } = useDatabases();

/** A server with a confirmation waiting, and a way to finish that dialog on another store. */
async function halfwayDialog(store) {
  const shop = await fakeServer(() => ({}));
  const model = scriptedModel(whenAsked(call("cancel_order", { order_id: 1245 })));
  const bot = { models: [model], functions: [httpEntry(shop.url, "cancel_order", { confirm: true })] };
  const { max, stop, server } = await serveOnMax(bot, store);
  const update = max.messageUpdate("Отмени 1245");
  await max.deliver(update);
  await until(
    async () =>
      max.shown.length === 1 && !(await server.runtime.db.query.selectFrom("outbox").selectAll().executeTakeFirst()),
  );

  async function finishOn(otherStore) {
    await serveOnMax(bot, { max, ...otherStore });
    await max.deliver(update);
    await max.deliver(max.pressUpdate(max.shown[0], 0));
    await expect.poll(() => max.textsIn(FakeMax.chatOf(501)).slice(1)).toEqual([ANYTHING_ELSE]);
    expect(shop.requests).toHaveLength(1);
  }
  return { stop, finishOn };
}

test("a backup of a live SQLite server restores a dialog where it stood", async (context) => {
  const store = await newStore("sqlite", context);
  const { stop, finishOn } = await halfwayDialog(store);
  const backup = join(tempFolder(), "backup");
  expect(await runCli(["backup", backup, "--data", store.data])).toMatchObject({ code: 0 });
  expect((await runCli(["backup", backup, "--data", store.data])).stderr).toContain("exists already");
  await stop();
  await finishOn({ data: backup });
});

test("a backup of a live PostgreSQL server restores a dialog where it stood", async (context) => {
  const store = await newStore("postgres", context);
  const { stop, finishOn } = await halfwayDialog(store);
  const backup = join(tempFolder(), "backup");
  const env = { PATH: POSTGRES_BIN };
  expect(await runCli(["backup", backup, "--data", store.data, "--database", store.database], { env })).toMatchObject({
    code: 0,
  });
  await stop();
  const { database } = await newStore("postgres", context);
  execFileSync(join(POSTGRES_BIN, "pg_restore"), ["--no-owner", "--dbname", database, join(backup, "postgres.dump")]);
  await finishOn({ data: backup, database });
});

test("one command moves a stopped SQLite installation into an empty PostgreSQL database", async (context) => {
  const { data, database } = await newStore("postgres", context);
  const { stop, finishOn } = await halfwayDialog({ data });
  const move = () => runCli(["move", "--data", data, "--database", database]);
  expect((await move()).stderr).toContain("Another Sdelano process");
  await stop();
  expect(await move()).toMatchObject({ code: 0 });
  expect((await move()).stderr).toContain("already holds data");
  await finishOn({ data, database });
});

test("while the database is away the webhook answers 500, and the server recovers by itself", async (context) => {
  const database = await postgres(context);
  const { max, server } = await serveOnMax(
    { models: [scriptedModel(ANYTHING_ELSE)] },
    await newStore("postgres", context),
  );
  const update = max.messageUpdate("Привет");
  await database.stop();
  const whileAway = [await max.deliver(update), (await fetch(`${server.url}/healthz`)).status];
  await database.start();
  expect(whileAway).toEqual([500, 503]);
  await expect.poll(() => max.deliver(update)).toBe(200);
  await expect.poll(() => max.textsIn(FakeMax.chatOf(501))).toEqual([ANYTHING_ELSE]);
});

test("health tells a quiet channel from a silent one, and metrics need their token", async () => {
  const closed = await serveOnMax({ models: [scriptedModel(ANYTHING_ELSE)] });
  expect(await (await fetch(`${closed.server.url}/metrics`)).text()).not.toContain("process_cpu");

  vi.stubEnv("SDELANO_METRICS_TOKEN", "scraper-token");
  const { max, server } = await serveOnMax({ models: [scriptedModel(ANYTHING_ELSE)] });
  const channels = async () => (await (await fetch(`${server.url}/healthz`)).json()).channels;
  await expect.poll(channels).toEqual({ quiet: 1 });
  max.fault = () => ({ status: 502 });
  await max.deliver(max.messageUpdate("Привет"));
  await expect.poll(channels).toEqual({ silent: 1 });
  max.fault = () => undefined;
  await expect.poll(channels).toEqual({ active: 1 });

  expect((await fetch(`${server.url}/metrics`)).status).toBe(401);
  const metrics = await (
    await fetch(`${server.url}/metrics`, { headers: { authorization: "Bearer scraper-token" } })
  ).text();
  expect(metrics).toContain('sdelano_turn_seconds_count{bot="shop"} 1');
  expect(metrics).toContain('sdelano_tokens_total{bot="shop",kind="input"} 100');
});
