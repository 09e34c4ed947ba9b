import { expect, test } from "vitest";
import { sandboxBot } from "../../support/bots.ts";

test("prices and hours are told from the booking settings", async () => {
  const booking = {
    hours: [{ days: ["mon", "wed"], from: "08:00", to: "17:00" }],
    services: [{ name: "Вождение", minutes: 90, price: 1800 }, { name: "Теория" }],
  };
  const functions = [{ name: "list_services" }, { name: "get_opening_hours" }];
  const { client } = await sandboxBot({ integrations: { booking }, functions });

  expect((await client.say("Какие у вас цены?")).text).toBe("• Вождение, 90 мин — 1800 ₽\n• Теория, 60 мин");
  expect((await client.say("Какой у вас график работы?")).text).toBe("пн, ср: 08:00–17:00");
});
