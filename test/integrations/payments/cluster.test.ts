import { expect, test } from "vitest";
import { useDatabases } from "../../support/databases.ts";
import { fakeApipay } from "../../support/fake-payments.ts";
import { CLIENT, openOffice } from "../../support/people.ts";
import { obedientModel } from "../../support/people-model.ts";

const { newStore } = useDatabases();

test("two servers on PostgreSQL credit an order once, though both hear twice of two payments for it", async (context) => {
  const { database } = await newStore("postgres", context);
  const service = await fakeApipay();
  const definition = {
    models: [obedientModel()],
    integrations: { payments: { provider: service.settings } },
    functions: [{ name: "send_kaspi_invoice", confirm: false }],
  };
  const first = await openOffice("max", definition, { database });
  const second = await openOffice("max", definition, { database, fake: first.fake, clock: first.clock });
  const { records } = first.bot;
  await records.apply([{ collection: "orders", key: "17", owner: `max:${CLIENT}`, value: { total: 1500 } }]);
  for (const phone of ["87011234567", "87019998877"])
    await second.say(CLIENT, `!send_kaspi_invoice ${JSON.stringify({ order_id: "17", phone })}`);

  for (const invoice of service.payments) service.pay(invoice);
  first.clock.advance(16_000);
  const notify = ({ server }, invoice) =>
    fetch(`${server.url}/hooks/shop/payments`, { method: "POST", ...service.notification(invoice) });
  const servers = [first, second, first, second];
  await Promise.all(servers.flatMap((office) => service.payments.map((invoice) => notify(office, invoice))));
  await Promise.all(servers.map((office) => office.settle()));

  await expect.poll(() => first.alerts("payment_problem")).toHaveLength(1);
  await expect
    .poll(async () => (await records.list("payments")).map(({ value }) => value.status).sort())
    .toEqual(["disputed", "paid"]);
  await Promise.all([first.settle(), second.settle()]);
  expect((await first.journal()).facts.map(({ name }) => name)).toEqual(["paid"]);
});
