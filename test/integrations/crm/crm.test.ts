import { call } from "sdelano/testing";
import { describe, expect, test } from "vitest";
import { actingBot, eventsIn } from "../../support/business.ts";
import { fakeAmocrm, fakeBitrix24 } from "../../support/fake-crms.ts";

const ANNA = { name: "Анна", phone: "8 (900) 123-45-67", request: "Нужна кухня" };

const crmBot = (store, policy = {}) =>
  actingBot({
    integrations: { crm: { store } },
    functions: ["create_lead", "update_status", "add_note"].map((name) => ({ name, ...policy })),
  });
const testOf = (bot) => bot.bot.connections.get("crm").test();

describe("the built-in list", () => {
  test("keeps a lead with its notes and status, and a second request joins a lead that is still new", async () => {
    const { act, listed } = await crmBot();
    await act("create_lead", ANNA);
    await act("create_lead", { ...ANNA, request: "И шкаф" });
    await act("add_note", { note: "Звонить после 18" });
    await act("update_status", { status: "Отказ" });
    await act("create_lead", { ...ANNA, request: "Теперь стол" });

    expect(await listed("leads")).toMatchObject([
      { name: "Анна", phone: "+79001234567", status: "Отказ", notes: ["И шкаф", "Звонить после 18"] },
      { request: "Теперь стол", status: "Новая" },
    ]);
  });

  test("only staff reach another person's lead, and nobody sets a status that the owner did not list", async () => {
    const { bot, act } = await crmBot();
    await act("create_lead", ANNA);
    const change = { status: "Отказ", lead: 1 };

    expect((await act("update_status", change, bot.client("max:2"))).error).toBe("lead_not_found");
    expect((await act("add_note", { note: "x", lead: 1 }, bot.client("max:2"))).error).toBe("lead_not_found");
    expect((await act("update_status", { status: "Оплачено" })).error).toBe("invalid_arguments");
    expect((await act("update_status", change, bot.client("max:3", { role: "manager" }))).success).toBe(true);
  });

  test("staff are told of a lead, since its client is promised a call", async () => {
    const { bot, act } = await crmBot();
    const manager = bot.client("max:3", { role: "manager" });
    await act("create_lead", ANNA);
    expect(manager.messages).toMatchObject([{ text: expect.stringContaining("№1, Анна, +79001234567: Нужна кухня") }]);
  });

  test("clients who write at once get numbers of their own", async () => {
    const { bot, act } = await crmBot();
    const clients = Array.from({ length: 20 }, (_, index) => bot.client(`max:${index}`));
    const calls = await Promise.all(clients.map((client) => act("create_lead", ANNA, client)));
    expect(new Set(calls.map(({ response }) => response.lead)).size).toBe(20);
  });

  test("a write that is run again under its key is not doubled", async () => {
    const { bot, client, act, listed } = await crmBot();
    await act("create_lead", ANNA);
    await act("add_note", { note: "Срочно" });
    for (const { name, intent } of (await client.journal()).writes) {
      const context = {
        records: bot.bot.records,
        caller: client,
        idempotencyKey: intent.key,
        now: new Date(),
        emit() {},
      };
      expect(await bot.bot.functions.get(name).run(intent.request, context)).toEqual({ lead: 1 });
    }
    expect(await listed("leads")).toMatchObject([{ notes: ["Срочно"] }]);
  });
});

describe.each([
  ["Bitrix24", fakeBitrix24],
  ["amoCRM", fakeAmocrm],
])("%s", (_name, start) => {
  test("each write whose answer is lost is found by its mark, and is not sent again", async () => {
    const crm = await start();
    const { act, listed } = await crmBot(crm.settings);
    crm.loseAnswer(crm.routes.create);
    crm.loseAnswer(crm.routes.note, 2, { status: 502 });
    crm.loseAnswer(crm.routes.stage);

    expect((await act("create_lead", ANNA)).response).toEqual({ lead: 1 });
    expect((await act("add_note", { note: "Срочно" })).outcome).toBe("done");
    expect((await act("create_lead", { ...ANNA, request: "И шкаф" })).response).toEqual({ lead: 1 });
    expect((await act("update_status", { status: "В работе" })).outcome).toBe("done");

    expect(crm.leads.map(crm.stageOf)).toEqual(["В работе"]);
    expect(crm.notes).toHaveLength(2);
    expect(await listed("leads")).toMatchObject([{ crmId: crm.leads[0].id, notes: ["Срочно", "И шкаф"] }]);
  });

  test("a search that fails before anything is written is tried again, and leaves no doubt", async () => {
    const crm = await start();
    const { act } = await crmBot(crm.settings);
    crm.fail(/./, { status: 502 });
    expect((await act("create_lead", ANNA)).outcome).toBe("done");
    expect(crm.leads).toHaveLength(1);
  });

  test("a create that failed with 500 is unknown, then settled as not done, and can be made again", async () => {
    const crm = await start();
    const { client, act, later } = await crmBot(crm.settings);
    crm.fail(crm.routes.create, { status: 500, body: { error: "INTERNAL_SERVER_ERROR" } });

    expect((await act("create_lead", ANNA)).outcome).toBe("unknown");
    await later(21_000);
    await later(170_000);

    expect(await eventsIn(client, "call_settled")).toMatchObject([{ outcome: "refused" }]);
    expect((await act("create_lead", ANNA)).outcome).toBe("done");
    expect(crm.leads).toHaveLength(1);
  });

  test("a known client stored as 8… gets a note, and whoever typed the phone cannot move the lead", async () => {
    const crm = await start();
    const lead = crm.seed("Анна Петровна", "89001234567");
    const { client, act } = await crmBot(crm.settings);

    expect((await act("create_lead", ANNA)).response).toEqual({ lead: 1 });
    expect(crm.leads).toHaveLength(1);
    expect(crm.notes).toMatchObject([{ on: lead.id, text: expect.stringContaining("Нужна кухня") }]);
    expect((await act("update_status", { status: "Отказ" })).error).toBe("status_not_changed");

    await client.say("", { contact: { phone: "+79001234567", verified: true } });
    expect((await act("update_status", { status: "Отказ" })).outcome).toBe("done");
  });

  test("a closed lead is not reused", async () => {
    const crm = await start();
    crm.seed("Анна", "+79001234567", { closed: true });
    await (await crmBot(crm.settings)).act("create_lead", ANNA);
    expect(crm.leads).toHaveLength(2);
  });

  test("one phone from two messengers at once makes one lead", async () => {
    const crm = await start();
    const { bot, act } = await crmBot(crm.settings);
    const calls = await Promise.all(["max:1", "telegram:1"].map((user) => act("create_lead", ANNA, bot.client(user))));
    expect(calls.map(({ outcome }) => outcome)).toEqual(["done", "done"]);
    expect(crm.leads).toHaveLength(1);
  });

  test("the rate limit is waited out", async () => {
    const crm = await start();
    crm.fail(crm.routes.create, crm.rateLimit);
    expect((await (await crmBot(crm.settings)).act("create_lead", ANNA)).outcome).toBe("done");
    expect(crm.leads).toHaveLength(1);
  });

  test("a wrong credential is told to the owner, and shown to nobody", async () => {
    const crm = await start();
    const { bot, client, act } = await crmBot(crm.wrongSettings);

    expect(await act("create_lead", ANNA)).toMatchObject({ error: "crm_not_connected", blame: "function" });
    expect(JSON.stringify((await client.journal()).turns)).not.toContain("stale-secret");
    await expect(testOf(bot)).rejects.toThrow(/webhook|token/);
  });

  test("the connection test names the stages, and a status that the CRM lacks", async () => {
    const crm = await start();
    expect(await testOf((await crmBot(crm.settings)).bot)).toContain("В работе");
    const { bot } = await actingBot({
      integrations: { crm: { store: crm.settings, statuses: ["Думает"] } },
      functions: [{ name: "update_status" }],
    });
    await expect(testOf(bot)).rejects.toThrow(/no stage "Думает".*"В работе"/);
  });
});

test("Bitrix24 in simple mode takes notes and stages on the deal", async () => {
  const crm = await fakeBitrix24({ simpleMode: true });
  const { act } = await crmBot(crm.settings);
  await act("create_lead", ANNA);
  await act("create_lead", { ...ANNA, request: "И шкаф" });
  await act("update_status", { status: "В работе" });

  expect(crm.deals).toMatchObject([{ stageId: "EXECUTING" }]);
  expect(crm.notes).toMatchObject([{ on: crm.deals[0].id, type: "deal" }]);
});

test("Bitrix24 gets a client's markup as text, and the phone in one spelling", async () => {
  const crm = await fakeBitrix24();
  const { act } = await crmBot(crm.settings);
  await act("create_lead", { ...ANNA, request: "[url=https://example.org]счёт[/url] <b>" });
  expect(crm.leads[0].comments).toBe("［url=https://example.org］счёт［/url］ ＜b＞");
  expect(crm.leads[0].fm[0].value).toBe("+79001234567");
});

test.each([
  [503, "OVERLOAD_LIMIT", "crm_blocked"],
  [429, "OPERATION_TIME_LIMIT", "crm_blocked"],
  [403, "insufficient_scope", "crm_not_connected"],
  [400, "CRM_FIELD_ERROR_VALUE_NOT_VALID", "crm_refused"],
])("Bitrix24's %i %s is a refusal that is not resent", async (status, error, code) => {
  const crm = await fakeBitrix24();
  const { act } = await crmBot(crm.settings);
  crm.fail(crm.routes.create, { status, body: { error } });
  expect(await act("create_lead", ANNA)).toMatchObject({ outcome: "refused", error: code });
  expect(crm.count(crm.routes.create)).toBe(1);
  expect((await act("create_lead", ANNA)).outcome).toBe("done");
});

test("a stage that Bitrix24 silently dropped is not reported as set", async () => {
  const crm = await fakeBitrix24();
  const { act } = await crmBot(crm.settings);
  await act("create_lead", ANNA);
  crm.fail(crm.routes.stage, { body: { result: { item: { id: 100, stageId: "NEW" } } } });
  expect((await act("update_status", { status: "Отказ" })).outcome).toBe("refused");
});

test("amoCRM: a person who only matches the search is left alone, and a known contact keeps its name", async () => {
  const crm = await fakeAmocrm();
  crm.seed("Борис", "9001234567", { field: "INN" });
  crm.seed("Анна Петровна", "89001234567", { closed: true });
  const request = "Подробности. ".repeat(40).trim();
  await (await crmBot(crm.settings)).act("create_lead", { ...ANNA, request });

  expect(crm.contacts.map((contact) => [contact.first_name, contact._embedded.leads.length])).toEqual([
    ["Борис", 1],
    ["Анна Петровна", 2],
  ]);
  expect(crm.notes).toMatchObject([{ on: crm.leads[2].id, text: expect.stringContaining(request) }]);
});

test("amoCRM: a lead that its search does not show yet is not doubled", async () => {
  const crm = await fakeAmocrm();
  const { client, act, later } = await crmBot(crm.settings, { timeoutSeconds: 3 });
  crm.search.lags = true;
  crm.loseAnswer(crm.routes.create);

  expect((await act("create_lead", ANNA)).outcome).toBe("unknown");
  expect((await act("create_lead", { ...ANNA, request: "Кухня нужна" })).outcome).not.toBe("done");
  crm.search.lags = false;
  await later(21_000);
  expect(await eventsIn(client, "call_settled")).toMatchObject([{ outcome: "done", response: { lead: 1 } }]);

  crm.search.lags = true;
  await act("create_lead", { ...ANNA, request: "И шкаф" });
  expect(crm.leads).toHaveLength(1);
});

describe("in the background", () => {
  test("a failure marks the dialog and is not told to the client", async () => {
    const crm = await fakeBitrix24();
    const { client, ask } = await crmBot(crm.wrongSettings, { background: true });
    await ask(call("create_lead", ANNA));

    expect(client.messages.map(({ text }) => text)).toEqual(["Хорошо."]);
    expect((await client.journal()).needsHuman).toMatchObject({ reason: "function_failed", name: "create_lead" });
  });

  test("a note waits for the lead that was asked for before it", async () => {
    const crm = await fakeBitrix24();
    const { ask } = await crmBot(crm.settings, { background: true });
    await ask({ calls: [...call("create_lead", ANNA).calls, ...call("add_note", { note: "Срочно" }).calls] });
    await expect.poll(() => crm.notes).toMatchObject([{ on: 100 }]);
  });
});
