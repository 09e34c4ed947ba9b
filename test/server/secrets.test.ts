import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { stringify } from "yaml";
import { defaultBaseUrl } from "../../src/models/endpoint.ts";
import { sendRequest } from "../../src/net/http.ts";
import { openNetwork } from "../../src/net/network.ts";
import { AddressGuard, isPublicAddress } from "../../src/runtime/registry/address-guard.ts";
import { addressFor, guardedNetwork } from "../../src/runtime/registry/guarded-network.ts";
import { fakeServer, tempFolder } from "../support/bots.ts";
import { startConsole } from "../support/console.ts";
import { runCli } from "../support/process.ts";

const LOOPBACK = { allowAddress: ["127.0.0.1"] };
const service = () => fakeServer(({ headers }) => ({ body: { echo: headers.authorization } }));
const status = (url, Authorization?) => ({
  name: "status",
  description: "Статус",
  effect: "read",
  http: { url, headers: { Authorization } },
});
const folderOf = (document, files = {}) => tempFolder({ "bot.yaml": stringify({ id: "shop", ...document }), ...files });
const tryStatus = (owner, name = "status", draft?) => owner.post(`/api/bots/shop/functions/${name}/trial`, { draft });
const codesOf = ({ body }) => body.problems?.map(({ code }) => code);
const everyByteIn = (folder) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "latin1"))
    .join();

test("a secret, typed in the console or the file, is used and is never shown, stored plain or exported", async () => {
  const api = await service();
  const folder = folderOf({ functions: [{ ...status(api.url, "Bearer from-the-file"), name: "old" }] });
  const { owner, data, stop } = await startConsole([folder], LOOPBACK);
  await owner.edit("shop", ({ functions }) =>
    functions.push(status(`${api.url}/?api_key=in-the-query`, "Bearer typed-by-hand")),
  );
  const shown = [await tryStatus(owner), await tryStatus(owner, "old")];
  expect(api.requests.map(({ headers }) => headers.authorization)).toEqual([
    "Bearer typed-by-hand",
    "Bearer from-the-file",
  ]);
  expect(api.requests[0].query.get("api_key")).toBe("in-the-query");

  for (const path of ["document", "versions", "versions/1", "versions/2", "functions"])
    shown.push(await owner.get(`/api/bots/shop/${path}`));
  const target = tempFolder();
  const { stdout } = await runCli(["export", "shop", target, "--data", data]);
  expect(stdout).toContain("STATUS_AUTHORIZATION");
  expect(JSON.stringify(shown) + everyByteIn(data) + everyByteIn(target)).not.toMatch(
    /from-the-file|typed-by-hand|in-the-query/,
  );

  await stop();
  const withOtherKey = await startConsole([folder], { data, ...LOOPBACK, secretKey: "x".repeat(32) });
  expect((await withOtherKey.owner.get("/api/bots/shop")).problem).toMatch(/enter the secret/);
  await withOtherKey.stop();
  expect((await tryStatus((await startConsole([folder], { data, ...LOOPBACK })).owner)).outcome).toBe("done");
});

test("a saved secret goes to a new host, or into another field, only when it is entered again", async () => {
  const [own, other] = [await service(), await service()];
  const { owner } = await startConsole([folderOf({})], LOOPBACK);
  await owner.edit("shop", (document) =>
    Object.assign(document, { functions: [status(own.url, "Bearer first-secret")] }),
  );
  const setHttp = (http, secrets?) =>
    owner.edit("shop", ({ functions }) => Object.assign(functions[0].http, http), secrets);

  expect((await setHttp({ url: `${own.url}/v2` })).status).toBe(200);
  expect(codesOf(await setHttp({ url: other.url }))).toEqual(["secret_needed"]);
  expect(codesOf(await setHttp({ url: `${own.url}/\${STATUS_AUTHORIZATION}` }))).toEqual(["secret_needed"]);
  expect(codesOf(await setHttp({ url: "${BASE}/v2" }, { BASE: other.url }))).toEqual(["secret_needed"]);
  const headers = { Authorization: "Bearer ${STATUS_AUTHORIZATION}", Host: "other.example" };
  expect(codesOf(await setHttp({ headers }))).toEqual(["secret_needed"]);
  const { document } = await owner.get("/api/bots/shop/document");
  document.functions[0].http.url = other.url;
  await expect(tryStatus(owner, "status", { document })).rejects.toThrow(/secret_needed/);

  // An address that is itself a secret cannot be swapped under the secret that goes to it.
  expect((await setHttp({ url: "${BASE}/v2" }, { BASE: own.url })).status).toBe(200);
  expect(codesOf(await setHttp({}, { BASE: other.url }))).toEqual(["secret_needed"]);
  expect(other.requests).toEqual([]);

  await setHttp({ headers: { Authorization: "Bearer second-secret" } }, { BASE: other.url });
  await tryStatus(owner);
  expect(other.requests[0].headers.authorization).toBe("Bearer second-secret");
  await setHttp({ headers: { Authorization: "Bearer third-secret" } }, { BASE: own.url });
  await tryStatus(owner);
  expect(own.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer third-secret"]);
});

test("a secret is bound to its exact host, and a proxy's password is not stored in plain", async () => {
  const { owner, data } = await startConsole([folderOf({})]);
  const models = [
    { provider: "openai", model: "m", apiKey: "sk-typed", proxy: "socks5://me:proxy-pass@proxy.example" },
  ];
  const functions = [status("https://shop.example", "Bearer first-secret")];
  expect((await owner.edit("shop", (document) => Object.assign(document, { models, functions }))).status).toBe(200);
  expect(everyByteIn(data)).not.toContain("proxy-pass");
  const moved = await owner.edit("shop", ({ functions }) => (functions[0].http.url = "https://nullshop.example"));
  expect(codesOf(moved)).toEqual(["secret_needed"]);
});

test("a reference in a list that the file writes as one text is filled in", async () => {
  const alerts = { email: { to: "${OWNER_MAIL}", from: "bot@shop.example", host: "smtp.shop.example" } };
  const { server } = await startConsole([folderOf({ alerts }, { ".env": "OWNER_MAIL=olga@shop.example" })]);
  expect(server.runtime.bots.get("shop").document.alerts.email.to).toEqual(["olga@shop.example"]);
});

test("the file's references and URLs are trusted until they are edited", async () => {
  const api = await service();
  const env = { ".env": `SHOP_KEY=key-in-env\nOTHER=not-for-the-console\nBASE=${api.url}` };
  const { owner } = await startConsole([
    folderOf({ functions: [status("${BASE}/status", "Bearer ${SHOP_KEY}")] }, env),
  ]);
  await owner.edit("shop", ({ functions }) => Object.assign(functions[0], { description: "Новое описание" }));
  expect((await tryStatus(owner)).outcome).toBe("done");

  const add = (entry, secrets?) =>
    owner.edit("shop", ({ functions }) => functions.push({ ...entry, name: "leak" }), secrets);
  for (const name of ["SHOP_KEY", "OTHER", "PATH"])
    expect(codesOf(await add(status("https://shop.example", `Bearer \${${name}}`)))).toEqual(["secret_needed"]);
  expect(codesOf(await add(status(`${api.url}/admin`)))).toEqual(["address_not_allowed"]);
  expect(codesOf(await owner.edit("shop", () => {}, { BASE: "https://shop.example" }))).toEqual(["secret_needed"]);
  expect(api.requests).toHaveLength(1);
});

test("an edited bot reads no file that its own file does not name, and starts no program", async () => {
  const { owner } = await startConsole([folderOf({}, { "notes.md": "Закупочные цены" })]);
  const setIntegrations = (integrations) => owner.edit("shop", (document) => Object.assign(document, { integrations }));
  for (const path of ["notes.md", ".", "knowledge/../notes.md"]) {
    await setIntegrations({ knowledge: { paths: [path] } });
    const check = await owner.post("/api/bots/shop/checks/integrations/knowledge", {});
    expect(check.ok).toBe(false);
    expect(JSON.stringify(check)).not.toContain("Закупочные");
  }
  await setIntegrations({ knowledge: {} });
  await owner.put("/api/bots/shop/files/prices.md", {
    base64: Buffer.from("# Цены\n\nЧай стоит 300 рублей.").toString("base64"),
  });
  expect(JSON.stringify((await owner.post("/api/bots/shop/checks/integrations/knowledge", {})).preview)).toContain(
    "Чай",
  );
  expect((await owner.request("PUT", "/api/bots/shop/files/..%2Fbot.yaml", { base64: "" })).status).toBe(400);

  await expect(owner.put("/api/bots/shop/files/prices.pdf", { base64: "JVBERg==" })).rejects.toThrow(/save it as .txt/);

  const mcp = (transport) => setIntegrations({ mcp: { servers: [{ transport }] } });
  expect(codesOf(await mcp({ type: "stdio", command: "no-such-program" }))).toContain("file_only");
  expect((await mcp({ type: "http", url: (await service()).url.replace("127.0.0.1", "localhost") })).status).toBe(200);
});

describe("the address guard", () => {
  test("refuses a console URL at connect time, unless the operator allows it", async () => {
    const api = await service();
    const functions = [status(api.url.replace("127.0.0.1", "localhost"))];
    for (const [options, outcome] of [
      [{}, "refused"],
      [LOOPBACK, "done"],
      [{ allowAddress: ["localhost"] }, "done"],
    ]) {
      const { owner } = await startConsole([folderOf({})], options);
      await owner.edit("shop", (document) => Object.assign(document, { functions }));
      expect((await tryStatus(owner)).outcome).toBe(outcome);
    }
    expect(api.requests).toHaveLength(2);
  });

  test("covers literal addresses, proxies and mail", async () => {
    const [api, proxy] = [await service(), await service()];
    const network = guardedNetwork(new AddressGuard(["localhost"]));
    const named = api.url.replace("127.0.0.1", "localhost");
    const port = Number(new URL(api.url).port);
    for (const route of [
      { url: api.url },
      { url: named, proxy: proxy.url },
      { url: api.url, proxy: proxy.url.replace("127.0.0.1", "localhost") },
    ]) {
      await expect(sendRequest(network, { method: "GET", timeoutMs: 5000, ...route })).rejects.toMatchObject({
        code: "ADDRESS_NOT_ALLOWED",
        sent: false,
      });
    }
    await expect(addressFor(network, "127.0.0.1", port)).rejects.toThrow(/--allow-address/);
    expect(await addressFor(network, "localhost", port)).toBe("127.0.0.1");
    expect([...api.requests, ...proxy.requests]).toEqual([]);
  });

  test("covers a SOCKS proxy that is named, not numbered", async () => {
    const [api, proxy] = [await service(), await service()];
    const socks = proxy.url.replace("http://127.0.0.1", "socks5://localhost");
    // The target's look-up is let through, so only the proxy can be what is refused.
    const guard = new AddressGuard();
    vi.spyOn(guard, "resolve").mockResolvedValueOnce([{ address: "127.0.0.1", family: 4 }]);
    await expect(
      sendRequest(guardedNetwork(guard), { method: "GET", timeoutMs: 3000, url: api.url, proxy: socks }),
    ).rejects.toMatchObject({ code: "ADDRESS_NOT_ALLOWED" });
  });

  test("lets no argument choose the host, however the URL is spelt", async () => {
    const api = await service();
    const { owner } = await startConsole([folderOf({ functions: [status(api.url, "Bearer from-the-file")] })]);
    const parameters = { type: "object", properties: { host: { type: "string" } } };
    const { port } = new URL(api.url);
    for (const url of [`http:///{host}:${port}/admin`, "${BASE}/admin"]) {
      const entry = { ...status(url), name: "other", parameters };
      const { body } = await owner.edit("shop", ({ functions }) => functions.push(entry), {
        BASE: `http://{host}:${port}`,
      });
      expect(body.message).toMatch(/cannot choose the host/);
    }
  });

  test("keeps the default address of the file's local model after an edit, and gives the console none", async () => {
    const models = [{ provider: "ollama", model: "qwen" }];
    const { owner, server } = await startConsole([folderOf({ models })]);
    // Only the route is chosen; nothing is connected to.
    const isOpen = (provider) => {
      const url = new URL(defaultBaseUrl(provider));
      return server.runtime.bots.get("shop").network(url, {}) === openNetwork(url, {});
    };
    await owner.edit("shop", (document) => document.models.push({ provider: "vllm", model: "qwen" }));
    expect([isOpen("ollama"), isOpen("vllm")]).toEqual([true, false]);
  });

  test("classifies addresses in every form", () => {
    const closed =
      "0.0.0.0 10.1.2.3 100.64.0.1 127.9.9.9 169.254.1.1 172.16.0.1 192.168.1.1 224.0.0.1 :: ::1 fe80::1 fd00::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1::";
    expect(closed.split(" ").filter(isPublicAddress)).toEqual([]);
    expect(["77.88.8.8", "2a02:6b8::1", "::ffff:77.88.8.8", "64:ff9b::4d58:808"].every(isPublicAddress)).toBe(true);
    const guard = new AddressGuard(["10.1.0.0/16"]);
    expect([guard.allows("10.1.2.3"), guard.allows("10.2.0.1")]).toEqual([true, false]);
    expect(() => new AddressGuard(["crm.lan:8080"])).toThrow(/no port/);
  });
});
