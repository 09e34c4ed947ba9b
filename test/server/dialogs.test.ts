import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse as parseCsv } from "csv-parse/sync";
import { defineFunction, z } from "sdelano";
import { call, FakeMax, scriptedModel } from "sdelano/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { eraseExpiredDialogs } from "../../src/runtime/dialogs/erasure.ts";
import { eraseDialogs } from "../../src/store/console/erasure.ts";
import { tryWrite } from "../../src/store/database.ts";
import { fakeServer, movableClock, serveOnMax } from "../support/bots.ts";
import { apiClient, signInOwner } from "../support/console.ts";
import { useDatabases } from "../support/databases.ts";

const { newStore } = useDatabases();
const API = "/api/bots/shop";
const DAY_MS = 86_400_000;

/** A message like "!name {json}" makes the model call that function. */
function obey({ messages }) {
  const [, name, args] = messages.at(-1).said?.match(/^!(\w+) ?(.*)/) ?? [];
  return name ? call(name, args) : "Понятно.";
}

async function shop(options = {}, definition = {}) {
  const api = await fakeServer(() => ({ status: 500 }));
  const parameters = { type: "object", properties: { password: { type: "string" } } };
  const functions = [
    { name: "refund", description: "Возврат", parameters, http: { url: api.url } },
    defineFunction({
      name: "order",
      description: "Заказ",
      parameters: z.object({}),
      handler: (_args, { records, caller }) =>
        records.apply([
          { collection: "orders", key: caller.user, value: { address: "Lenina-street" }, owner: caller.user },
        ]),
    }),
  ];
  const model = { ...scriptedModel(obey), price: { input: 1000, output: 5000 } };
  const max = { rate: { perChatPerSecond: 1000 } };
  const served = await serveOnMax({ models: [model], functions, max, ...definition }, options);
  served.max.perChatPerSecond = 1000;
  const owner = await signInOwner(served.server);
  const heard = (user) => served.max.textsIn(FakeMax.chatOf(user));
  async function say(user, text) {
    const before = heard(user).length;
    await served.max.deliver(served.max.messageUpdate(text, { user }));
    await expect.poll(() => heard(user).length).toBeGreaterThan(before);
  }
  const listed = async (query = "") => (await owner.get(`${API}/dialogs?${query}`)).items.map(({ id }) => id);
  return { ...served, owner, say, heard, listed };
}

describe.for(["sqlite", "postgres"])("on %s", (kind) => {
  test("dialogs are paged, filtered and found by any form of a word or a phone", async (context) => {
    const { owner, say, listed } = await shop(await newStore(kind, context));
    await say(501, "Где моя ДОСТАВКА? Телефон 8 (916) 123-45-67");
    await say(502, '!refund {"password":"hunter22"}');
    await say(503, "Ёлка нужна");

    const first = await owner.get(`${API}/dialogs?limit=2`);
    expect([...first.items.map(({ id }) => id), ...(await listed(`cursor=${first.next}`))]).toEqual([
      "max:503",
      "max:502",
      "max:501",
    ]);
    expect(await listed("filter=needs_human")).toEqual(["max:502"]);
    for (const search of ["доставку", "дост", "+79161234567", "4567", "max:501", "телефон доставки"])
      await expect.poll(() => listed(`search=${encodeURIComponent(search)}`), { message: search }).toEqual(["max:501"]);
    expect(await listed("search=елки")).toEqual(["max:503"]);
    expect(await listed("search=client&filter=needs_human")).toEqual(["max:502"]);
    expect(await listed("search=hunter22")).toEqual([]);
  });

  test("a value that is masked some turns after it was typed leaves the search words", async (context) => {
    const { say, listed } = await shop(await newStore(kind, context));
    await say(501, "Доставка, пароль hunter22");
    await expect.poll(() => listed("search=hunter22")).toEqual(["max:501"]);
    await say(501, '!refund {"password":"hunter22"}');
    await expect.poll(() => listed("search=hunter22")).toEqual([]);
    for (const search of ["доставка", "refund", "501"]) expect(await listed(`search=${search}`)).toEqual(["max:501"]);
  });

  test("a failed call is found in the logs, counted, and settled by the owner", async (context) => {
    const { owner, say, heard } = await shop(await newStore(kind, context));
    await say(501, "!order {}");
    await say(502, '!refund {"password":"hunter22"}');

    const { items } = await owner.get(`${API}/logs?only=failed_calls&function=refund`);
    expect(items).toMatchObject([{ dialog: "max:502", event: { outcome: "unknown", request: { password: "***" } } }]);
    expect((await owner.get(`${API}/logs?to=2020-01-01`)).items).toEqual([]);
    const [all, page] = [await owner.get(`${API}/logs?limit=4`), await owner.get(`${API}/logs?limit=2`)];
    expect([...page.items, ...(await owner.get(`${API}/logs?limit=2&cursor=${page.next}`)).items]).toEqual(all.items);
    expect((await owner.get(`${API}/records/orders`)).items).toMatchObject([{ owner: "max:501" }]);

    await expect
      .poll(async () => (await owner.get(`${API}/overview`)).total)
      .toMatchObject({ dialogs: 2, turns: 2, actions: 1, failures: 1 });
    const { total } = await owner.get(`${API}/overview`);
    expect(total.cost).toBeCloseTo((total.tokens / 110) * 0.15);
    const refund = (await owner.get(`${API}/functions`)).items.find(({ name }) => name === "refund");
    expect(refund).toMatchObject({
      kind: "http",
      health: { state: "unstable", calls: 1, failures: 1, lastError: expect.stringContaining("500") },
    });

    const [{ callId }] = (await owner.get(`${API}/dialogs/max:502`)).unsettled;
    const before = heard(502).length;
    await owner.post(`${API}/dialogs/max:502/calls/${callId}/settle`, { done: true });
    await expect.poll(() => heard(502).length).toBe(before + 1);
    expect((await owner.request("POST", `${API}/dialogs/max:502/calls/${callId}/settle`, { done: false })).status).toBe(
      409,
    );
    await expect.poll(async () => (await owner.get(`${API}/overview`)).total.actions).toBe(2);
  });

  test("silent dialogs are erased after the retention period, and their orders stay", async (context) => {
    const clock = movableClock();
    const { server, owner, say, listed } = await shop(
      { ...(await newStore(kind, context)), now: clock.now },
      { retentionDays: 7 },
    );
    await say(501, "!order {}");
    clock.advance(6 * DAY_MS);
    await say(502, "Здравствуйте");
    clock.advance(2 * DAY_MS);
    await eraseExpiredDialogs(server.runtime);
    expect(await listed()).toEqual(["max:502"]);
    expect((await owner.get(`${API}/records/orders`)).items).toHaveLength(1);
  });
});

test("an operator takes over, seen live, and gives the dialog back", async () => {
  const { server, owner, say, heard, listed, stop } = await shop();
  const operator = await owner.invite("shop", "operator", "anna");
  const controller = new AbortController();
  onTestFinished(() => controller.abort());
  const live = await fetch(`${server.url}${API}/live`, {
    headers: { cookie: operator.cookie },
    signal: controller.signal,
  });
  let streamed = "";
  const ended = live.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => void (streamed += text) }));

  await say(501, "Позовите человека");
  await expect.poll(() => streamed).toContain('event: dialog\ndata: {"id":"max:501"}');
  for (const _repeat of [1, 2]) await operator.post(`${API}/dialogs/max:501/reply`, { text: "Я здесь", key: "k" });
  await expect.poll(() => listed("filter=paused")).toEqual(["max:501"]);
  await operator.post(`${API}/dialogs/max:501/resume`);
  await expect.poll(() => listed("filter=paused")).toEqual([]);
  await expect.poll(() => heard(501).filter((text) => text === "Я здесь")).toHaveLength(1);
  const { events } = await operator.get(`${API}/dialogs/max:501`);
  expect(events.find(({ type }) => type === "operator_message").by).toBe("anna");

  await stop();
  await ended;
});

test("an erased client leaves no byte in the data folder, and can begin again", async () => {
  const { owner, say, listed, data } = await shop();
  await say(7770501, "My name is Zebulon");
  await say(7770501, "!order {}");
  await say(7770501, "!refund {}");
  await say(502, "Здравствуйте");
  await owner.post(`${API}/dialogs/max:7770501/eval-case`, {});
  await expect.poll(() => listed("search=zebulon")).toHaveLength(1);

  await owner.delete(`${API}/clients/max:7770501`);
  const bytes = readdirSync(data)
    .map((name) => readFileSync(join(data, name), "latin1"))
    .join();
  expect(bytes.match(/.{0,80}(zebulon|Lenina-street|7770501).{0,40}/is)).toBeNull();
  expect(await listed()).toEqual(["max:502"]);
  await say(7770501, "Снова я");
  expect((await owner.get(`${API}/dialogs/max:7770501`)).events[0].seq).toBe(1);
});

test("erasure takes a client's eval results, and refuses a name that is nobody's", async () => {
  const { owner, say } = await shop();
  await say(501, "!order {}");
  await owner.post(`${API}/dialogs/max:501/eval-case`, { name: "Zebulon" });
  await owner.post(`${API}/eval-runs`);
  await expect
    .poll(async () => (await owner.get(`${API}/evals`)).runs)
    .toMatchObject([{ status: "finished", cases: [{ passed: true }] }]);
  for (const user of ["501", "max:501%2F-77"])
    expect((await owner.request("DELETE", `${API}/clients/${user}`)).status).toBe(400);
  await owner.delete(`${API}/clients/max:501`);
  expect(await owner.get(`${API}/evals`)).toMatchObject({ items: [], runs: [{ passed: 1, cases: [] }] });
});

test("a client is not erased under a background write, whose result would bring the dialog back", async () => {
  let finish;
  const handler = () => new Promise((resolve) => (finish = () => resolve({ saved: true })));
  const note = defineFunction({ name: "note", description: "Заметка", background: true, handler });
  const { server, owner, say, listed } = await shop({}, { functions: [note] });
  await say(501, "!note {}");
  await expect.poll(() => finish).toBeDefined();
  await expect.poll(() => server.runtime.inbox.pending("shop/max:501")).toEqual([]);
  const erasedAtOnce = await tryWrite(server.runtime.db, eraseDialogs(server.runtime.db, ["shop/max:501"]));
  finish();
  expect(erasedAtOnce).toBe(false);
  await owner.delete(`${API}/clients/max:501`);
  expect(await listed()).toEqual([]);
});

test("a key that may not read dialogs cannot get one as an eval case", async () => {
  const { server, owner, say } = await shop();
  await say(501, "Здравствуйте");
  const script = apiClient(server.url, await owner.post(`${API}/keys`, { name: "CI", scopes: ["settings:write"] }));
  expect((await script.request("POST", `${API}/dialogs/max:501/eval-case`, {})).status).toBe(403);
});

test("the CSV has no formula for an Excel that splits at commas either", async () => {
  const { owner, say } = await shop();
  await say(501, 'a,=1+1\n@SUM(A1),"=2,-SUM(A1)\n- чай, +7 900 1234567');
  const { text } = await owner.request("GET", `${API}/logs.csv`);
  expect(text).toContain(`a,'=1+1\n'@SUM(A1),'""=2,'-SUM(A1)\n- чай, +7 900 1234567`);
});

test("the CSV opens in Russian Excel, and a client's text stays text", async () => {
  const { owner, say } = await shop();
  const texts = ["=1+1", "+7 900", "-2", "@SUM(A1)", 'он сказал "да"; =1\nи ушёл'];
  for (const [index, text] of texts.entries()) await say(501 + index, text);
  const { text, headers } = await owner.request("GET", `${API}/logs.csv`);
  expect(headers.get("content-type")).toBe("text/csv; charset=utf-8");
  expect(text.startsWith("\uFEFFВремя;Клиент;")).toBe(true);

  const rows = parseCsv(text, { bom: true, delimiter: ";", columns: true });
  expect(rows.flatMap(Object.values).filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  const said = rows.filter((row) => row.Событие === "Сообщение клиента").map((row) => row.Текст);
  expect(said.toReversed()).toEqual(["'=1+1", "'+7 900", "'-2", "'@SUM(A1)", texts[4]]);
  expect(rows.find((row) => row.Событие === "Ответ модели").Стоимость).toBe("0,15");
});

test("a dialog is saved as an eval case and run, and A/B arms are counted", async () => {
  const { owner, say } = await shop({}, { experiment: { name: "tone", share: 1, variant: { prompt: "Кратко" } } });
  await say(501, "!order {}");
  expect((await owner.post(`${API}/dialogs/max:501/eval-case`, { name: "заказ" })).yaml).toContain("order");
  await owner.post(`${API}/eval-runs`);
  await expect
    .poll(async () => (await owner.get(`${API}/evals`)).runs)
    .toMatchObject([{ status: "finished", passed: 1, total: 1 }]);
  expect((await owner.get(`${API}/overview`)).arms).toMatchObject([
    { arm: "tone:b", dialogs: 1, turns: 1, actions: 1 },
  ]);
});
