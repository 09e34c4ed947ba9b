import { expect, test } from "vitest";
import { eventsIn } from "../../support/business.ts";
import { fakeApipay, NO_KASPI_PHONE } from "../../support/fake-payments.ts";
import { CREATE, ORDER, paidShop, shop } from "../../support/paying-shop.ts";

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
  expect(await eventsIn(client, "notice")).toMatchObject([{ text: expect.stringContaining("kaspi_client_not_found") }]);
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

test("of two payments for one order that come at once, one counts and the other goes to the owner", async () => {
  const service = await fakeApipay();
  const { bill, later, facts, statuses, listed } = await shop(service);
  await bill();
  await bill({ phone: "87019998877" });
  for (const invoice of service.payments) service.pay(invoice);
  await later(16_000);
  expect(await listed("orders")).toMatchObject([{ paymentStatus: "paid" }]);
  expect([await facts(), await statuses()]).toEqual([["paid"], ["disputed", "paid"]]);
});

test("an unsigned notification is refused, and a sandbox invoice is not credited even by a poll", async () => {
  const service = await fakeApipay({ tellsMode: false });
  const { bill, notify, later, facts, statuses } = await shop(service);
  await bill();
  expect(await notify({ ...service.notification(), headers: {} })).toBe(403);
  expect(service.count(/^GET/)).toBe(0);

  await notify(service.notification(undefined, { is_sandbox: true }));
  service.pay();
  await later(16_000);
  expect([await facts(), await statuses()]).toEqual([[], ["disputed"]]);
});

test("an invoice that may be a test is credited only once a notification about it says that it is live", async () => {
  const service = await fakeApipay({ tellsMode: false });
  const { bill, notify, later, facts, statuses } = await shop(service);
  await bill();
  service.pay();
  await later(16_000);
  await notify(service.notification({ id: service.payments[0].id, external_order_id: "another" }));
  expect([await facts(), await statuses()]).toEqual([[], ["disputed"]]);
  expect((await bill()).response.status).toBe("disputed");

  await notify();
  expect([await facts(), await statuses()]).toEqual([["paid"], ["paid"]]);
});

test("a part that was refunded in the cabinet is not offered for a refund again", async () => {
  const service = await fakeApipay();
  const { act, admin, notify } = await paidShop(service);
  service.payments[0].total_refunded = "500.00";
  await notify();
  expect((await act("refund_payment", ORDER, admin)).response.amount).toBe(1000);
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
