import { fileURLToPath } from "node:url";
import { serve } from "sdelano";
import { FakeMax } from "sdelano/testing";
import { expect, onTestFinished, test } from "vitest";
import { readBotFolder } from "../../../src/runtime/bots/bot-folder.ts";
import { listAlerts } from "../../../src/runtime/people/api.ts";
import { closedAfterTest, tempFolder, until } from "../../support/bots.ts";
import { fakeYookassa } from "../../support/fake-payments.ts";

const SHOP = fileURLToPath(new URL("../../../templates/shop", import.meta.url));

test("the shop's order is paid by link with no model, and the notification counts after a restart", async () => {
  const service = await fakeYookassa();
  const max = closedAfterTest(await FakeMax.start());
  const shop = await readBotFolder(SHOP);
  const document = {
    ...shop.document,
    batchMs: 0,
    channels: { max: { ...max.settings, mode: "polling" } },
    integrations: { payments: { provider: service.settings } },
    functions: [...shop.document.functions, { name: "create_payment_link" }, { name: "check_payment" }],
  };
  const options = { bots: [{ ...shop, document }], port: 0, data: tempFolder(), logLevel: "silent" };
  let server = await serve(options);
  onTestFinished(() => server.close());
  const last = () => [...max.messages.values()].at(-1);
  async function confirm(text, question, receipt) {
    await max.deliver(max.messageUpdate(text));
    await until(() => last()?.text.includes(question));
    await max.deliver(max.pressUpdate(last(), 0));
    await until(() => last().text.includes(receipt));
  }

  await confirm("Хочу купить чайник", "Оформить заказ", "20001 оформлен");
  await confirm("Хочу оплатить заказ 20001", "Прислать ссылку", "https://pay.example/");
  await server.close();
  server = await serve(options);
  service.pay();
  const notify = () => fetch(`${server.url}/hooks/shop/payments`, { method: "POST", ...service.notification() });

  expect((await Promise.all([notify(), notify()])).map(({ status }) => status)).toEqual([200, 200]);
  await expect.poll(() => last().text).toMatch(/^Заказ 20001 — 2\s490 ₽: оплата получена\.$/);

  await max.deliver(max.messageUpdate("Где мой заказ 20001?"));
  await expect.poll(() => last().text).toContain("Оплачен.");
  await confirm("Отмените заказ 20001", "Отменить заказ", "отменён");
  await expect.poll(() => listAlerts(server.runtime.bots.get("shop"))).toMatchObject([{ kind: "payment_problem" }]);
});
