import { expect } from "vitest";
import { browserTest, follow, see } from "../support/browser.ts";
import { openConsole } from "../support/browser-shop.ts";

browserTest("bookings from a chosen day stand in the order of the visits, page after page", async () => {
  const { page, server, ask, confirm } = await openConsole(() => ({
    integrations: { booking: {} },
    functions: [{ name: "make_booking" }],
  }));
  const visits = { Анна: "послезавтра в 10:00", Борис: "послезавтра в 15:00", Вера: "завтра в 12:00" };
  for (const [place, [name, when]] of Object.entries(visits).entries()) {
    await ask(`Запишите меня ${when}`, 501 + place, name);
    await confirm(501 + place);
  }
  const read = async (params) =>
    (await page.request.get(`${server.url}/api/bots/shop/records/bookings`, { params })).json();
  const first = await read({ fromKey: "2000", limit: 2 });
  const second = await read({ fromKey: "2000", limit: 2, cursor: first.next });
  expect([...first.items, ...second.items].map(({ value }) => value.name)).toEqual(["Вера", "Анна", "Борис"]);

  await follow(page, "Записи и заказы");
  await see(page, "Вера");
  await page.getByLabel("Расписание с даты").fill(second.items[0].value.date);
  await expect
    .poll(() => page.getByText(/^(Анна|Борис|Вера)$/).allTextContents(), { timeout: 30_000 })
    .toEqual(["Анна", "Борис"]);
});
