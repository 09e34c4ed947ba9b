import { defineBot } from "sdelano";
import { expect, test } from "vitest";
import { OPERATIONS } from "../../src/server/api/schemas/index.ts";
import { serveOnMax, tempFolder } from "../support/bots.ts";
import { apiClient, OWNER, signInOwner, startConsole } from "../support/console.ts";
import { runCli, spawnServer } from "../support/process.ts";

const twoBots = () => startConsole([defineBot({ id: "shop" }), defineBot({ id: "salon" })]);

async function operationsOf(client) {
  const { paths } = await client.get("/api/openapi.json");
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { security }]) => ({ method: method.toUpperCase(), path, security })),
  );
}
const fill = (path, values) => path.replace(/\{(\w+)\}/g, (_match, name) => encodeURIComponent(values[name] ?? "1"));

test("every operation that is not public refuses a stranger before it reads the body", async () => {
  const { server } = await twoBots();
  const stranger = apiClient(server.url);
  const operations = await operationsOf(stranger);
  expect(operations).toHaveLength(Object.keys(OPERATIONS).length + 1);
  expect(
    operations.filter(({ security }) => security.length === 0).map(({ method, path }) => `${method} ${path}`),
  ).toEqual(["GET /api/openapi.json", "GET /api/session", "POST /api/session", "POST /api/accounts"]);
  for (const { method, path } of operations.filter(({ security }) => security.length > 0)) {
    for (const bot of ["shop", "nobody"]) {
      const { status } = await stranger.request(
        method,
        `${fill(path, { bot })}?limit=x`,
        method === "GET" ? undefined : "{not json",
      );
      expect(status, `${method} ${path}`).toBe(401);
    }
  }
});

test("no route gives one bot's data to another's staff or keys, or lets them change it", async () => {
  const { max, server } = await serveOnMax({
    name: "МАРКЕР",
    prompt: "МАРКЕР",
    faq: [{ questions: ["МАРКЕР"], answer: "МАРКЕР" }],
  });
  const owner = await signInOwner(server);
  await max.deliver(max.messageUpdate("МАРКЕР"));
  await expect.poll(async () => (await owner.get("/api/bots/shop/dialogs?search=маркер")).items).toHaveLength(1);
  await server.runtime.bots
    .get("shop")
    .records.apply([{ collection: "orders", key: "1", value: { note: "МАРКЕР" }, owner: "max:501" }]);
  const shopKey = await owner.post("/api/bots/shop/keys", { name: "МАРКЕР", scopes: ["dialogs:read"] });
  const shopOperator = await owner.invite("shop", "operator", "МАРКЕР");
  const { account } = await shopOperator.get("/api/session");

  await owner.post("/api/bots", { id: "salon", name: "Салон" });
  const scopes = ["dialogs:read", "dialogs:write", "reports:read", "settings:read", "settings:write", "clients:erase"];
  const { key } = await owner.post("/api/bots/salon/keys", { name: "all", scopes });
  const others = [
    await owner.invite("salon", "owner", "rival"),
    await owner.invite("salon", "operator", "clerk"),
    apiClient(server.url, { key }),
  ];

  const ofShop = { user: "max:501", collection: "orders", key: shopKey.id, account: account.id };
  const operations = (await operationsOf(owner)).filter(({ path }) => path.startsWith("/api/bots"));
  for (const other of others) {
    for (const { method, path } of operations) {
      const body = method === "GET" ? undefined : { text: "hi", role: "owner", done: true };
      const across = await other.request(method, fill(path, { ...ofShop, bot: "shop", dialog: "max:501" }), body);
      if (path.includes("{bot}")) expect(across.status, `${method} ${path}`).toBe(403);
      expect(across.text).not.toMatch(/маркер/i);
      if (path.endsWith("/live")) continue;
      // The other bot's ids, under one's own bot.
      for (const dialog of ["max:501", "../shop/max:501", "shop/max:501"]) {
        const own = await other.request(method, fill(path, { ...ofShop, bot: "salon", dialog }), body);
        expect(own.status, `${method} ${path}: ${own.text}`).toBeLessThan(500);
        expect(own.text, `${method} ${path}`).not.toMatch(/маркер/i);
        if (!path.includes("{dialog}")) break;
      }
    }
  }
  expect((await shopOperator.get("/api/bots/shop/dialogs/max:501")).dialog).toMatchObject({ paused: false });
  expect((await apiClient(server.url, shopKey).get("/api/bots/shop/records/orders")).items).toHaveLength(1);
});

test("an operator and a key can do only what they were given, and lose it at once", async () => {
  const { server, owner } = await twoBots();
  const operator = await owner.invite("shop", "operator", "clerk");
  const partner = await owner.invite("shop", "owner", "partner");
  const script = apiClient(
    server.url,
    await partner.post("/api/bots/shop/keys", { name: "BI", scopes: ["reports:read"] }),
  );
  const status = async (client, path) => (await client.request("GET", `/api/bots/shop/${path}`)).status;
  const paths = ["dialogs", "logs", "document", "keys"];
  expect(await Promise.all(paths.map((path) => status(operator, path)))).toEqual([200, 403, 403, 403]);
  expect(await Promise.all(paths.map((path) => status(script, path)))).toEqual([403, 200, 403, 403]);
  expect((await operator.get("/api/bots")).items).toMatchObject([{ id: "shop", role: "operator" }]);

  await owner.delete(`/api/bots/shop/members/${(await partner.get("/api/session")).account.id}`);
  expect([await status(partner, "logs"), await status(script, "logs")]).toEqual([403, 401]);
});

test("a cookie alone changes nothing, and it is hidden from scripts and other sites", async () => {
  const { server, owner } = await twoBots();
  const forged = await fetch(`${server.url}/api/bots/shop/alerts/read`, {
    method: "POST",
    headers: { cookie: owner.cookie, "content-type": "application/json" },
    body: "{}",
  });
  expect(forged.status).toBe(403);
  const { headers } = await apiClient(server.url).request("POST", "/api/session", OWNER, {
    origin: "https://bots.example",
  });
  expect(headers.get("set-cookie")).toMatch(/HttpOnly; Secure; SameSite=Strict/);
  expect(headers.get("content-security-policy")).toMatch(/default-src 'none';script-src 'self';/);
});

test("guessing a password is stopped, and does not lock out a browser that has signed in before", async () => {
  const { server } = await twoBots();
  const guess = (password, cookie?) =>
    apiClient(server.url, { cookie }).request("POST", "/api/session", { ...OWNER, password });
  const mark = (await guess(OWNER.password)).headers.getSetCookie()[1].split(";")[0];
  const answers = await Promise.all(Array.from({ length: 12 }, (_, i) => guess(`guess ${i}`)));
  expect(answers.filter(({ status }) => status === 403)).toHaveLength(9);
  for (const forged of [undefined, mark.replace("=", "=x")])
    expect((await guess(OWNER.password, forged)).body.code).toBe("too_many_attempts");
  expect((await guess(OWNER.password, mark)).status).toBe(200);
  expect((await apiClient(server.url, { cookie: mark }).request("GET", "/api/bots")).status).toBe(401);
});

test("the printed link makes one owner, whose password the CLI resets while the server runs", async () => {
  const data = tempFolder();
  const { url, output } = await spawnServer([tempFolder({ "bot.yaml": "id: shop" }), "--data", data]);
  await expect.poll(output).toMatch(/\/setup#/);
  const token = output().match(/\/setup#(\S+)/)[1];
  const owner = apiClient(url);
  expect(await owner.get("/api/session")).toEqual({ needsSetup: true });
  expect(await owner.post("/api/accounts", { ...OWNER, token })).toMatchObject({
    bot: "shop",
    account: { admin: true },
  });
  expect((await apiClient(url).request("POST", "/api/accounts", { ...OWNER, login: "late", token })).status).toBe(410);

  const { stdout } = await runCli(["reset-password", "--data", data]);
  expect((await owner.request("GET", "/api/bots")).status).toBe(401);
  await owner.post("/api/session", { login: OWNER.login.toUpperCase(), password: stdout.trim().split(" ").at(-1) });
  expect((await owner.get("/api/bots")).items).toHaveLength(1);
});
