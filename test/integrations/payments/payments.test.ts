import { describe, expect, test, vi } from "vitest";
import { listAlerts, replyAsOperator } from "../../../src/runtime/people/api.ts";
import { eventsIn } from "../../support/business.ts";
import { fakeApipay, fakeYookassa } from "../../support/fake-payments.ts";
import { CREATE, ORDER, paidShop, REFUND, shop } from "../../support/paying-shop.ts";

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
    const { apply } = bot.bot.records;
    const dying = vi
      .spyOn(bot.bot.records, "apply")
      .mockImplementation((changes) =>
        changes[0].value?.status === "paid" ? Promise.reject(new Error("The process died")) : apply(changes),
      );
    await notify();
    expect([await facts(), await statuses()]).toEqual([["paid"], ["pending"]]);
    dying.mockRestore();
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
    const { act, admin, listed } = await paidShop(service);
    expect(await listed("orders")).toMatchObject([{ status: "placed", paymentStatus: "paid" }]);

    expect((await act("refund_payment", ORDER)).error).toBe("function_unavailable");
    expect((await act("refund_payment", { order_id: "№ 17" }, admin)).outcome).toBe("done");
    expect(await listed("orders")).toMatchObject([{ paymentStatus: "refunded" }]);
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
      expect((await client.journal()).needsHuman.detail).toContain("заказ отменили или изменили");
    },
  );

  test("money that is not credited rings the bell, though an operator's reply takes the mark off", async () => {
    const service = await start();
    const { bot, client, bill, setOrder, notify, later } = await shop(service);
    await bill();
    await setOrder({ status: "cancelled" });
    service.pay();
    await notify();
    await replyAsOperator(bot.runtime, bot.bot, client.dialogId, { by: "max:1", text: "Здравствуйте" });
    await later(61_000);
    expect(await listAlerts(bot.bot)).toMatchObject([
      {
        kind: "payment_problem",
        text: expect.stringMatching(/max:501.*Заказ 17, 1500.*не засчитан: заказ отменили или изменили/s),
      },
    ]);
  });

  test("operators hear of a payment that comes while the bot is paused", async () => {
    const service = await start();
    const { bot, client, admin, bill, notify } = await shop(service);
    await bill();
    await replyAsOperator(bot.runtime, bot.bot, client.dialogId, { by: "max:1", text: "Ждём оплату" });
    service.pay();
    await notify();
    expect(admin.messages).toMatchObject([{ text: expect.stringMatching(/Клиент оплатил.*17: 1500/s) }]);
  });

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
