import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../support/bots.ts";
import { fakeYookassa } from "../../support/fake-payments.ts";
import { CREATE, ORDER, paidShop, shop } from "../../support/paying-shop.ts";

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
