import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { serve } from "sdelano";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { copyPart, differences, merge } from "../../src/bot/merge.ts";
import { fakeServer, tempFolder } from "../support/bots.ts";
import { startConsole } from "../support/console.ts";
import { useDatabases } from "../support/databases.ts";
import { runCli } from "../support/process.ts";

const { newStore } = useDatabases();
const fn = (name, more = {}) => ({ name, description: "Old", http: { url: `https://shop.example/${name}` }, ...more });
const FILE = { id: "shop", name: "Магазин", prompt: "Первый", functions: [fn("status"), fn("cancel")] };
const folderOf = (document) => tempFolder({ "bot.yaml": stringify(document) });
const DOCUMENT = "/api/bots/shop/document";

describe.for(["sqlite", "postgres"])("on %s", (kind) => {
  test("two people saving at once keep both changes, or the second is told", async (context) => {
    const { server, owner } = await startConsole([folderOf(FILE)], await newStore(kind, context));
    const partner = await owner.invite("shop", "owner", "partner");
    const { version: baseVersion, document } = await owner.get(DOCUMENT);
    const save = (who, change) => who.request("PUT", DOCUMENT, { baseVersion, document: { ...document, ...change } });

    await Promise.all([save(owner, { prompt: "Второй" }), save(partner, { name: "Лавка" })]);
    expect(server.runtime.bots.get("shop").document).toMatchObject({ prompt: "Второй", name: "Лавка" });
    const late = await save(partner, { prompt: "Третий" });
    expect(late).toMatchObject({ status: 409, body: { problems: [{ path: ["prompt"], code: "changed_by_other" }] } });

    const { items } = await owner.get("/api/bots/shop/versions");
    expect(items.map(({ version }) => version)).toEqual([3, 2, 1]);
    expect(items.find(({ author }) => author === "Ольга").changes).toEqual([
      { path: ["prompt"], before: "Первый", after: "Второй" },
    ]);
  });

  test("a changed file applies only its own changes, and the owner hears of a clash", async (context) => {
    const store = await newStore(kind, context);
    const folder = folderOf(FILE);
    const first = await startConsole([folder], store);
    await first.owner.edit("shop", (document) => {
      document.prompt = "Из консоли";
      document.functions[1].confirm = true;
    });
    await first.stop();

    const functions = [fn("refund"), fn("cancel", { description: "New" })];
    writeFileSync(join(folder, "bot.yaml"), stringify({ ...FILE, prompt: "Из файла", functions }));
    const { owner } = await startConsole([folder], store);
    const { document, conflicts } = await owner.get(DOCUMENT);
    expect(document.prompt).toBe("Из консоли");
    expect(document.functions).toEqual([fn("cancel", { description: "New", confirm: true }), fn("refund")]);
    expect(conflicts).toEqual([{ path: ["prompt"], console: "Из консоли", file: "Из файла" }]);
    expect((await owner.get("/api/bots/shop/alerts")).items).toMatchObject([{ kind: "file_conflict" }]);
    expect(await owner.post("/api/bots/shop/conflicts", { keep: "file" })).toMatchObject({
      document: { prompt: "Из файла" },
      conflicts: [],
    });
  });
});

test("an edit reaches every process that has the bot's code, and no other runs it", async (context) => {
  const options = { ...(await newStore("postgres", context)), secretKey: "k".repeat(32) };
  const folder = folderOf(FILE);
  const [a, b, bare] = [
    await startConsole([folder], options),
    await startConsole([folder], options),
    await startConsole([], options),
  ];
  await a.owner.edit("shop", (document) =>
    Object.assign(document.functions[0].http, { headers: { "X-Api-Key": "shared-value" } }),
  );
  await a.owner.post("/api/bots", { id: "new", name: "Новый" });
  await expect.poll(() => b.server.runtime.bots.get("shop").secrets).toContain("shared-value");
  await expect.poll(() => [...bare.server.runtime.bots.keys()]).toEqual(["new"]);
  await a.owner.delete("/api/bots/new");
  await expect.poll(() => b.server.runtime.bots.has("new")).toBe(false);
});

test("a refused save can be sent again, saying whose value stays", async () => {
  const { owner } = await startConsole([folderOf(FILE)]);
  const { document } = await owner.get(DOCUMENT);
  await owner.edit("shop", (latest) => Object.assign(latest, { prompt: "Чужой" }));
  const late = { baseVersion: 1, document: { ...document, prompt: "Мой", name: "Лавка" } };
  expect((await owner.put(DOCUMENT, { ...late, onConflict: "theirs" })).document).toMatchObject({
    prompt: "Чужой",
    name: "Лавка",
  });
  expect((await owner.put(DOCUMENT, { ...late, onConflict: "mine" })).document.prompt).toBe("Мой");
});

test("a function has a history of its own, and is restored alone", async () => {
  const { owner } = await startConsole([folderOf(FILE)]);
  await owner.edit("shop", (document) => Object.assign(document.functions[1], { description: "Broken" }));
  await owner.edit("shop", (document) => Object.assign(document, { prompt: "Второй" }));
  const { items } = await owner.get("/api/bots/shop/versions?function=cancel");
  expect(items).toMatchObject([{ version: 2, changes: [{ before: "Old", after: "Broken" }] }, { version: 1 }]);
  const { document } = await owner.post("/api/bots/shop/versions/1/restore", { baseVersion: 3, function: "cancel" });
  expect(document).toMatchObject({ prompt: "Второй", functions: FILE.functions });
  expect((await owner.post("/api/bots/shop/versions/1/restore", { baseVersion: 4 })).document.prompt).toBe("Первый");
});

test("a faulty edit is refused with its field, and the bot goes on as it was", async () => {
  const { owner } = await startConsole([folderOf(FILE)]);
  const { status, body } = await owner.edit("shop", (document) =>
    Object.assign(document.functions[0], { guards: [{ called: "x" }] }),
  );
  expect([status, body.problems[0].path]).toEqual([422, ["functions", 0, "guards", 0]]);
  for (const functions of [null, "x", [null], [[]], { a: 1 }])
    expect((await owner.edit("shop", (document) => Object.assign(document, { functions }))).status).toBe(422);
  expect(await owner.get("/api/bots/shop")).toMatchObject({ version: 1, status: "running" });
});

test("a broken file stops the start with its line; edits that no longer fit stop only their bot", async () => {
  const folder = folderOf(FILE);
  const { owner, stop, data } = await startConsole([folder]);
  await owner.edit("shop", (document) => Object.assign(document.functions[1], { guards: [{ called: "status" }] }));
  await stop();

  writeFileSync(join(folder, "bot.yaml"), "id: shop\nname: Магазин\nlanguage: de\n");
  await expect(serve({ bots: [folder], data, port: 0, logLevel: "silent" })).rejects.toThrow(/bot\.yaml:3: language/);

  writeFileSync(join(folder, "bot.yaml"), stringify({ ...FILE, functions: [fn("cancel")] }));
  const again = await startConsole([folder], { data });
  expect(await again.owner.get("/api/bots/shop")).toMatchObject({
    status: "broken",
    problem: expect.stringContaining("status"),
  });
  await again.owner.edit("shop", (document) => delete document.functions[0].guards);
  expect((await again.owner.get("/api/bots/shop")).status).toBe("running");
});

test("one faulty bot, or two with one token, stop the start before any other is stored", async () => {
  const channels = { max: { token: "one-for-both", baseUrl: (await fakeServer(() => ({ status: 401 }))).url } };
  const data = tempFolder();
  const start = (second) =>
    serve({
      bots: [
        { ...FILE, channels },
        { id: "salon", ...second },
      ].map(folderOf),
      data,
      port: 0,
      logLevel: "silent",
    });
  await expect(start({ language: "de" })).rejects.toThrow(/language/);
  await expect(start({ channels })).rejects.toThrow(/"shop" has this token too/);
  expect((await (await startConsole([], { data })).owner.get("/api/bots")).items).toEqual([]);
});

test("a console value that cannot run with the changed file gives way, and the bot's other edits stay", async () => {
  const withModel = (provider, prompt) => ({ ...FILE, prompt, models: [{ provider, model: "m", apiKey: "${KEY}" }] });
  const folder = tempFolder({ "bot.yaml": stringify(withModel("openai", "Первый")), ".env": "KEY=key-of-the-file" });
  const { owner, stop, data } = await startConsole([folder]);
  await owner.edit("shop", (document) => {
    document.prompt = "Из консоли";
    document.models[0].temperature = 0;
  });
  await stop();

  writeFileSync(join(folder, "bot.yaml"), stringify(withModel("deepseek", "Из файла")));
  const again = (await startConsole([folder], { data })).owner;
  expect((await again.get("/api/bots/shop")).status).toBe("running");
  expect(await again.get(DOCUMENT)).toMatchObject({
    document: { prompt: "Из консоли", models: [{ provider: "deepseek" }] },
    conflicts: [{ path: ["prompt"] }],
  });
  expect(JSON.stringify(await again.get("/api/bots/shop/alerts"))).toMatch(/Взяты из файла[^"]*models/);
});

test("a folder's bot is exported with its code and files, and without its secrets or the data folder", async () => {
  const folder = join(tempFolder(), "shop");
  await runCli(["init", folder, "--template", "shop"]);
  writeFileSync(join(folder, ".env"), "KEY=value");
  const data = join(folder, "data");
  const { owner } = await startConsole([folder], { data });
  await owner.edit("shop", (document) => Object.assign(document, { prompt: "Из консоли" }));

  const target = tempFolder();
  await runCli(["export", "shop", target, "--data", data]);
  expect(readdirSync(target).sort()).toEqual(["README.md", "bot.yaml", "evals", "functions", "functions.ts"]);
  expect((await startConsole([target])).server.runtime.bots.get("shop").document.prompt).toBe("Из консоли");
});

test("an export keeps the file's comments, in a new folder and over its own", async () => {
  const text = "id: shop\n\n# Согласовано с юристом\nprompt: Из файла # не менять тон\n";
  const folder = tempFolder({ "bot.yaml": text });
  const { owner, data } = await startConsole([folder]);
  await owner.edit("shop", (document) => Object.assign(document, { prompt: "Из консоли" }));

  for (const target of [tempFolder(), folder]) {
    await runCli(["export", "shop", target, "--data", data, "--force"]);
    expect(readFileSync(join(target, "bot.yaml"), "utf8")).toBe(text.replace("Из файла", "Из консоли"));
  }
});

test("a bot from a template has its code, outlives a restart and is exported; one whose folder is gone is not run", async () => {
  const { owner, stop, data } = await startConsole([folderOf(FILE)]);
  expect((await owner.get("/api/templates")).items).toContainEqual(expect.objectContaining({ id: "shop" }));
  await owner.post("/api/bots", { id: "second", name: "Вторая лавка", template: "shop" });
  await owner.put(`/api/bots/second/files/${encodeURIComponent("доставка.md")}`, {
    base64: Buffer.from("Два дня").toString("base64"),
  });
  await stop();

  const again = await startConsole([], { data });
  expect((await again.owner.get("/api/bots")).items).toMatchObject([
    { id: "second", status: "running" },
    { id: "shop", status: "absent" },
  ]);
  expect((await again.owner.get("/api/bots/second/functions")).items.some(({ kind }) => kind === "code")).toBe(true);

  const target = join(tempFolder(), "out");
  expect((await runCli(["export", "second", target, "--data", data])).code).toBe(0);
  expect(parse(readFileSync(join(target, "bot.yaml"), "utf8"))).toMatchObject({ id: "second", name: "Вторая лавка" });
  expect(readFileSync(join(target, "knowledge/доставка.md"), "utf8")).toBe("Два дня");
  expect(existsSync(join(target, "functions.ts"))).toBe(true);
  expect((await runCli(["export", "second", target, "--data", data])).stderr).toMatch(/not empty/);
});

test("a merge keeps every change of ours, and every change of theirs that it does not report", () => {
  const value = fc.constantFrom("a", "b", "c");
  const entry = (name) =>
    fc.record({ name: fc.constant(name), reply: value, group: value }, { requiredKeys: ["name"] });
  const functions = fc.subarray(["x", "y", "z"]).chain((names) => fc.tuple(...names.map(entry)));
  const document = fc
    .record({ prompt: value, functions }, { requiredKeys: ["functions"] })
    .map((one) => JSON.parse(JSON.stringify(one)));
  const property = fc.property(document, document, document, (base, ours, theirs) => {
    const { merged, conflicts } = merge(base, ours, theirs);
    const isReported = ({ path }) =>
      conflicts.some((conflict) => conflict.path.every((key, i) => path[i] === undefined || key === path[i]));
    const edits = (side) =>
      differences(base, side).filter(({ path, before }) => before !== undefined || path.length !== 2);
    for (const { path } of edits(ours)) expect(differences(copyPart(merged, ours, path), merged)).toEqual([]);
    for (const { path } of edits(theirs).filter((change) => !isReported(change)))
      expect(differences(copyPart(merged, theirs, path), merged)).toEqual([]);
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});
