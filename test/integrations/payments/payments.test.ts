import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineFunction, z } from "sdelano";
import { describe, expect, test, vi } from "vitest";
import { tempFolder } from "../../support/bots.ts";
import { actingBot, eventsIn } from "../../support/business.ts";
import { fakeApipay, fakeYookassa, NO_KASPI_PHONE } from "../../support/fake-payments.ts";

const CREATE = /^POST \/(payments|invoices)$/;
const REFUND = /^POST .*refunds?$/;
const ORDER = { order_id: 17 };

const deliver = defineFunction({
  name: "deliver",
  description: "Выдаёт оплаченное.",
  parameters: z.object({ order_id: z.string(), day: z.int().optional() }),
  guards: [{ paid: "order_id" }],
  handler: () => ({}),
});

async function shop(service, { provider = {}, folder = undefined, ...settings } = {}) {
  const name = service.settings.type === "kaspi" ? "send_kaspi_invoice" : "create_payment_link";
  const rig = await actingBot({
    folder,
    integrations: { payments: { provider: { ...service.settings, ...provider }, ...settings } },
    functions: [{ name, timeoutSeconds: 5 }, { name: "check_payment" }, { name: "refund_payment" }, deliver],
  });
  const { records, connections } = rig.bot.bot;
  const setOrder = (fields = {}) => {
    const items = [{ name: "Чайник", quantity: 2, price: 750 }];
    const value = { total: 1500, currency: service.currency, status: "placed", items, ...fields };
    return records.apply([{ collection: "orders", key: "17", owner: "max:501", value }]);
  };
  await setOrder();
  return {
    ...rig,
    setOrder,
    connection: connections.get("payments"),
    admin: rig.bot.client("max:1", { role: "admin" }),
    bill: (args = {}, who = undefined) => rig.act(name, { ...ORDER, phone: "8 701 123 45 67", ...args }, who),
    facts: async () => (await rig.client.journal()).facts.map((fact) => fact.name),
    statuses: async () => (await rig.listed("payments")).map(({ status }) => status).sort(),
    async notify(notification = service.notification()) {
      const status = await connections.get("payments").webhook(notification);
      await rig.bot.settle();
      return status;
    },
  };
}

async function paidShop(service) {
  const rig = await shop(service);
  await rig.bill();
  service.pay();
  await rig.notify();
  return rig;
}

describe.each([
  ["YooKassa", fakeYookassa],
  ["Kaspi", fakeApipay],
])("%s", (_name, start) => {
  test("the amount is the order's, the order is the client's own, and asking twice gives one payment", async () => {
    const service = await start();
    const { bot, bill } = await shop(service);

    expect((await bill({}, bot.client("max:2"))).error).toBe("order_not_found");
    const first = await bill({ amount: 1 });
    expect(first.response).toMatchObject({ amount: 1500, status: "pending" });
    expect((await bill()).response).toEqual(first.response);
    expect(service.payments).toHaveLength(1);
  });

  test("a notification proves nothing, and a real payment is credited once by whichever way it is seen", async () => {
    const service = await start();
    const { client, act, bill, notify, later, facts } = await shop(service);
    await bill();
    await notify();
    expect((await act("deliver", ORDER)).error).toBe("guard_paid");

    service.pay();
    await Promise.all([notify(), notify(), act("check_payment"), later(16_000)]);
    await notify();

    expect(await facts()).toEqual(["paid"]);
    expect(await eventsIn(client, "notice")).toHaveLength(1);
    expect((await act("deliver", ORDER)).outcome).toBe("done");
    expect((await act("deliver", { order_id: 18 })).error).toBe("guard_paid");
    expect((await bill()).error).toBe("already_paid");
  });

  test("polling finds a payment with no notification, and outlasts an outage", async () => {
    const service = await start();
    const { bill, later, facts } = await shop(service);
    await bill();
    service.pay();
    service.fail(/^GET/, { status: 500 });
    await later(16_000);
    expect(await facts()).toEqual([]);
    await later(16_000);
    expect(await facts()).toEqual(["paid"]);
  });

  test("a crash between the news and the record neither loses nor doubles the credit", async () => {
    const service = await start();
    const { bot, client, bill, notify, later, facts, statuses } = await shop(service);
    await bill();
    service.pay();
    vi.spyOn(bot.bot.records, "apply").mockRejectedValueOnce(new Error("The process died"));
    await notify();
    await later(16_000);
    expect([await facts(), await statuses()]).toEqual([["paid"], ["paid"]]);
    expect(await eventsIn(client, "notice")).toHaveLength(1);
  });

  test("a lost answer does not double the payment or the refund", async () => {
    const service = await start();
    const { act, admin, bill, notify } = await shop(service);
    service.loseAnswer(CREATE);
    service.loseAnswer(REFUND, 1, { status: 500 });

    expect((await bill()).outcome).toBe("done");
    service.pay();
    await notify();
    service.forgetKeys?.();
    expect((await act("refund_payment", ORDER, admin)).response).toMatchObject({ status: "refunded", amount: 1500 });
    expect([service.payments.length, service.refunds.length]).toEqual([1, 1]);
  });

  test("when every answer is lost, the client gets the payment's details once it is found", async () => {
    const service = await start();
    const { client, bill, later } = await shop(service);
    service.loseAnswer(CREATE, 4);
    expect((await bill()).outcome).toBe("unknown");
    service.recover();
    await later(21_000);
    expect(client.messages.at(-1).text).toMatch(/pay\.example|приложении Kaspi/);
    expect(service.payments).toHaveLength(1);
  });

  test("only staff refund, once, and a refunded order is no longer paid", async () => {
    const service = await start();
    const { act, admin } = await paidShop(service);

    expect((await act("refund_payment", ORDER)).error).toBe("function_unavailable");
    expect((await act("refund_payment", ORDER, admin)).outcome).toBe("done");
    expect((await act("refund_payment", ORDER, admin)).error).toBe("nothing_to_refund");
    expect((await act("deliver", ORDER)).error).toBe("guard_paid");
  });

  test.each([{ total: 9000 }, { status: "cancelled" }])(
    "paying an old bill after %o goes to the owner",
    async (change) => {
      const service = await start();
      const { client, bill, setOrder, notify, facts, statuses } = await shop(service);
      await bill();
      await setOrder(change);
      service.pay();
      await notify();
      expect([await facts(), await statuses()]).toEqual([[], ["disputed"]]);
      expect((await client.journal()).needsHuman.detail).toContain("cancelled or changed");
    },
  );

  test.each([undefined, "wrong-key"])("the key %s gives sub_merchant_not_connected", async (key) => {
    const service = await start();
    const { bill, connection } = await shop(service, {
      provider: service.settings.apiKey ? { apiKey: key } : { secretKey: key },
    });
    expect(await bill()).toMatchObject({ outcome: "refused", error: "sub_merchant_not_connected", blame: "function" });
    await expect(connection.test()).rejects.toThrow(/key/i);
    expect(await (await shop(service)).connection.test()).toMatch(/подключён|принял ключ/);
  });

  test("an order in another currency is not billed", async () => {
    const { bill, setOrder } = await shop(await start());
    await setOrder({ currency: "USD" });
    expect((await bill()).error).toBe("currency_not_supported");
  });
});

describe("YooKassa", () => {
  test("202 and 429 are sent again under the same key", async () => {
    const service = await fakeYookassa();
    service.fail(CREATE, { status: 429, body: { code: "too_many_requests" } });
    service.loseAnswer(CREATE, 1, { status: 202, body: { retry_after: 10 } });
    expect((await (await shop(service)).bill()).outcome).toBe("done");
    expect(service.payments).toHaveLength(1);
  });

  test.each([
    [{ amount: { value: "1.00", currency: "RUB" } }, "disputed"],
    [{ test: true }, "disputed"],
    [{ metadata: { reference: "another" } }, "pending"],
    [{ status: "waiting_for_capture" }, "pending"],
  ])("a payment fetched back with %o is not credited", async (fields, status) => {
    const service = await fakeYookassa();
    const { bill, notify, facts, statuses } = await shop(service);
    await bill();
    service.pay();
    Object.assign(service.payments[0], fields);
    await notify();
    expect([await facts(), await statuses()]).toEqual([[], [status]]);
  });

  test("a notification about a payment that is not ours costs no request", async () => {
    const service = await fakeYookassa();
    const { notify } = await shop(service);
    expect(await notify(service.notification({ id: "unknown" }))).toBe(200);
    expect(await notify({ body: "not JSON", headers: {} })).toBe(200);
    expect(service.requests).toEqual([]);
  });

  test("an expired link is replaced, and is no longer polled", async () => {
    const service = await fakeYookassa();
    const { bill, later, statuses } = await shop(service);
    await bill();
    service.payments[0].status = "canceled";
    await later(3_600_000);
    await later(3_600_000);
    expect(service.count(/^GET/)).toBe(1);
    await bill();
    expect(await statuses()).toEqual(["cancelled", "pending"]);
  });

  test("a receipt has the owner's tax settings and adds up, also with a discount", async () => {
    const service = await fakeYookassa({ needsReceipt: true });
    await expect((await shop(service)).connection.test()).rejects.toThrow(/receipt/);
    const receipt = { vatCode: 1, subject: "commodity", mode: "full_payment" };
    const { bill, setOrder } = await shop(service, { provider: { receipt } });

    expect((await bill()).response.missing_params).toEqual(["email"]);
    await bill({ email: "anna@example.org" });
    await setOrder({ total: 1399.9 });
    await bill({ email: "anna@example.org" });
    expect(service.payments.map((payment) => payment.receipt.items)).toMatchObject([
      [{ description: "Чайник", quantity: 2, vat_code: 1 }],
      [{ description: "Заказ 17", amount: { value: "1399.90" } }],
    ]);
  });

  test("a refund that is declined changes nothing, and one that is pending is not called done", async () => {
    const service = await fakeYookassa();
    const { act, admin, later, statuses } = await paidShop(service);
    service.shop.refundStatus = "canceled";
    expect((await act("refund_payment", ORDER, admin)).error).toBe("refund_declined");
    expect(await statuses()).toEqual(["paid"]);

    service.shop.refundStatus = "pending";
    expect((await act("refund_payment", ORDER, admin)).response.status).toBe("refunding");
    expect((await act("deliver", ORDER)).error).toBe("guard_paid");
    service.completeRefund(service.refunds[1]);
    await later(16_000);
    expect(await statuses()).toEqual(["refunded"]);
  });

  test("a refund made in the shop's cabinet is seen, and only the rest can be refunded", async () => {
    const service = await fakeYookassa();
    const { act, admin, notify } = await paidShop(service);
    const refund = { id: "refund-1", payment_id: service.payments[0].id, amount: { value: "500.00" } };
    service.completeRefund(refund);
    await notify(service.notification(refund));

    expect((await act("deliver", ORDER)).error).toBe("guard_paid");
    expect((await act("refund_payment", ORDER, admin)).response).toMatchObject({ amount: 1000, status: "refunded" });
  });

  test("a price list gives today's price, and one payment unlocks one write", async () => {
    const service = await fakeYookassa();
    const list = (price) => `Прайс\n\nУслуга;Цена\nСтрижка мужская;${price}\nСтрижка женская;2000\nУкладка;от 900\n`;
    const folder = tempFolder({ "prices.csv": list("1 000") });
    const { act, bill, notify, admin } = await shop(service, { folder, priceList: "prices.csv" });

    expect((await bill({ item: "стрижку" })).response.choices).toEqual(["Стрижка мужская", "Стрижка женская"]);
    expect((await bill({ item: "массаж" })).error).toBe("item_not_found");
    expect((await bill({ item: "укладка" })).error).toBe("price_not_fixed");
    writeFileSync(join(folder, "prices.csv"), list("1 200,50"));
    const { response } = await bill({ item: "мужскую стрижку" });
    expect(response.amount).toBe(1200.5);
    service.pay();
    await notify();

    expect((await act("deliver", { order_id: "Стрижка мужская", day: 1 })).outcome).toBe("done");
    expect((await act("deliver", { order_id: "Стрижка мужская", day: 2 })).error).toBe("guard_paid");
    expect((await act("refund_payment", { order_id: response.payment }, admin)).outcome).toBe("done");
  });
});

describe("Kaspi", () => {
  test("a number with no Kaspi is asked for again, names stay hidden, and numbers cannot be swept", async () => {
    const service = await fakeApipay();
    const { client, bill } = await shop(service);
    expect((await bill({ phone: NO_KASPI_PHONE })).response).toMatchObject({
      error_code: "kaspi_client_not_found",
      error: expect.stringContaining("number that their Kaspi is tied to"),
    });
    expect((await bill({ phone: "+7 900 123-45-67" })).response.invalid_params).toEqual(["phone"]);
    for (const digit of [1, 2, 3, 4]) await bill({ phone: `8701123456${digit}` });

    expect((await bill()).error).toBe("too_many_invoices");
    expect(service.count(/clients\/check/)).toBe(5);
    expect(JSON.stringify((await client.journal()).turns)).not.toContain("Айгерим");
  });

  test("a late client_not_found wakes the dialog", async () => {
    const service = await fakeApipay();
    const { client, bill, notify } = await shop(service);
    await bill();
    Object.assign(service.payments[0], { status: "error", error_code: "client_not_found" });
    await notify();
    expect(await eventsIn(client, "notice")).toMatchObject([
      { text: expect.stringContaining("kaspi_client_not_found") },
    ]);
  });

  test.each(["expired", "cancelled", "error"])("an invoice that is paid after %s is credited", async (status) => {
    const service = await fakeApipay();
    const { bill, later, facts } = await shop(service);
    await bill();
    service.payments[0].status = status;
    await later(24 * 3_600_000);
    service.pay();
    await later(3_600_000);
    expect(await facts()).toEqual(["paid"]);
  });

  test("a second payment for one order goes to the owner", async () => {
    const service = await fakeApipay();
    const { bill, notify, facts, statuses } = await shop(service);
    await bill();
    await bill({ phone: "87019998877" });
    for (const invoice of service.payments) {
      service.pay(invoice);
      await notify(service.notification(invoice));
    }
    expect([await facts(), await statuses()]).toEqual([["paid"], ["disputed", "paid"]]);
  });

  test("an unsigned notification is refused, and a sandbox invoice is not credited even by a poll", async () => {
    const service = await fakeApipay();
    const { bill, notify, later, facts, statuses } = await shop(service);
    await bill();
    expect(await notify({ ...service.notification(), headers: {} })).toBe(403);
    expect(service.count(/^GET/)).toBe(0);

    await notify(service.notification(undefined, { is_sandbox: true }));
    service.pay();
    await later(16_000);
    expect([await facts(), await statuses()]).toEqual([[], ["disputed"]]);
  });

  test.each([
    [400, "kaspi_session_not_configured", "sub_merchant_not_connected"],
    [409, "kaspi_session_expired", "sub_merchant_not_connected"],
    [503, "kaspi_session_invalid", "sub_merchant_not_connected"],
    [403, "tariff_inactive", "sub_merchant_not_connected"],
    [429, "trial_daily_limit", "payment_limit_reached"],
    [429, "request_rate_limited", undefined],
    [502, "kaspi_error", undefined],
  ])("%i %s ends as %s", async (status, error, code) => {
    const service = await fakeApipay();
    service.fail(CREATE, { status, body: { error } });
    expect((await (await shop(service)).bill()).error).toBe(code);
    expect(service.payments).toHaveLength(code ? 0 : 1);
  });

  test("tiyn are never rounded away", async () => {
    const { bill, setOrder } = await shop(await fakeApipay());
    await setOrder({ total: 1500.5 });
    expect((await bill()).error).toBe("amount_must_be_whole_tenge");
  });
});
