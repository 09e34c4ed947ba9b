import { fileURLToPath } from "node:url";
import { testBot } from "sdelano/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { bookingSettings } from "../../../src/integrations/booking/settings.ts";
import { bookingBot, HAIRCUT, SALON, WEDNESDAY } from "../../support/booking.ts";
import { closedAfterTest } from "../../support/bots.ts";

const RESTAURANT = {
  hours: [{ from: "12:00", to: "23:00" }],
  visitMinutes: 120,
  tables: [
    { name: "Большой", seats: 6 },
    { name: "У окна", seats: 2 },
  ],
};

async function templateClient() {
  const folder = fileURLToPath(new URL("../../../templates/booking", import.meta.url));
  return closedAfterTest(await testBot(folder, { now: () => WEDNESDAY })).client();
}

test.each([
  [{ when: "завтра в 17:30" }, "slot_taken"],
  [{ when: "завтра в 9:00" }, "slot_taken"],
  [{ when: "завтра в 14:10" }, "slot_taken"],
  [{ when: "завтра вечером" }, "time_needed"],
  [{ when: "сегодня в 11:00" }, "slot_taken"],
  [{ when: "в пятницу в 14:00" }, "no_slots"],
  [{ when: "в субботу в 14:00" }, "no_slots"],
  [{ when: "в понедельник в 14:00" }, "no_slots"],
  [{ when: "1 июля в 14:00" }, "too_far_ahead"],
  [{ when: "вчера в 14:00" }, "invalid_arguments"],
  [{ when: "в четверг или в пятницу" }, "invalid_arguments"],
  [{ service: undefined }, "choice_needed"],
  [{ service: "массаж" }, "choice_not_found"],
  [{ service: "окрашивание" }, "service_not_offered"],
  [{ with: "к Пете" }, "choice_not_found"],
])("%j is refused as %s", async (change, code) => {
  const hours = [{ days: ["wed", "thu", "fri", "sat"], from: "10:00", to: "18:00" }];
  const staff = [{ name: "Анна" }, { name: "Вячеслав", services: ["Стрижка"], hours, daysOff: ["2027-01-16"] }];
  const { ask } = await bookingBot({ ...SALON, staff, daysOff: ["2027-01-15"], noticeMinutes: 120 });

  expect((await ask("make_booking", { ...HAIRCUT, ...change })).error).toBe(code);
});

test("two people who fit a name are offered as choices", async () => {
  const { ask } = await bookingBot({ ...SALON, staff: [{ name: "Вячеслав" }, { name: "Ярослав" }, { name: "Анна" }] });
  expect((await ask("make_booking", HAIRCUT)).response.choices).toEqual(["Вячеслав", "Ярослав"]);
});

test("with nobody named, the confirmation names who is free, and nobody else is put in their place", async () => {
  const { ask, confirm, client } = await bookingBot();
  expect((await ask("make_booking", { ...HAIRCUT, with: "к любому мастеру" })).text).toContain("Анна");
  await client(502).does("make_booking", { ...HAIRCUT, with: "Анна" });

  expect((await confirm()).error).toBe("slot_taken");
});

test("a party gets the smallest table that fits, and working hours say which «в 9» is meant", async () => {
  const { client } = await bookingBot(RESTAURANT);
  const book = async (id, guests) => {
    const { response } = await client(id).does("make_booking", { when: "завтра в 9", guests });
    return response.error_code ?? `${response.time} ${response.with}`;
  };

  expect([await book(1, 2), await book(2, 7), await book(3, 2), await book(4, 2)]).toEqual([
    "21:00 У окна",
    "party_too_large",
    "21:00 Большой",
    "slot_taken",
  ]);
});

test("a business with no staff and no services books one client at a time", async () => {
  const { does, client } = await bookingBot({});
  expect((await does("make_booking", { when: "завтра в 10" })).success).toBe(true);
  expect((await client(502).ask("make_booking", { when: "завтра в 10:30" })).error).toBe("slot_taken");
});

test("a client cannot double their own booking or pass the limit, but can book for somebody else", async () => {
  const { does } = await bookingBot({ ...SALON, maxPerClient: 2 });
  await does("make_booking", HAIRCUT);

  expect((await does("make_booking", { ...HAIRCUT, with: "Анна" })).error).toBe("already_booked");
  expect((await does("make_booking", { ...HAIRCUT, with: "Анна", name: "Маша" })).success).toBe(true);
  expect((await does("make_booking", { ...HAIRCUT, when: "в пятницу в 11" })).error).toBe("too_many_bookings");
});

test("one of several bookings is picked by its day, time or service", async () => {
  const { does, ask } = await bookingBot();
  await does("make_booking", HAIRCUT);
  await does("make_booking", { when: "в пятницу в 11", service: "окрашивание" });

  const { choices } = (await ask("cancel_booking")).response;
  for (const booking of ["в пятницу", "на 11:00", "утром", "окрашивание", choices[1].booking]) {
    expect((await ask("cancel_booking", { booking })).text).toContain("15 января, 11:00");
  }
  expect((await ask("cancel_booking", { booking: "в субботу" })).error).toBe("choice_not_found");
});

test("a slot that passes while the client is deciding is not booked", async () => {
  const { ask, confirm, wait } = await bookingBot({ ...SALON, stepMinutes: 15 });
  await ask("make_booking", { ...HAIRCUT, when: "сегодня в 10:15" });
  await wait(20 * 60_000);

  expect((await confirm()).error).toBe("slot_taken");
});

test("a booking is a readable record that belongs to its client", async () => {
  const { does, bot } = await bookingBot();
  await does("make_booking", HAIRCUT);

  const value = { status: "booked", date: "2027-01-14", time: "14:00", with: "Вячеслав", name: "Ольга", price: 1500 };
  expect(await bot.bot.records.list("bookings")).toMatchObject([{ owner: "max:501", value }]);
});

test.each([
  [{ hours: [{ from: "20:00", to: "02:00" }] }, "past midnight"],
  [{ staff: [{ name: "Алёна" }, { name: "алена" }] }, "used twice"],
  [{ staff: [{ name: "Анна", services: ["Массаж"] }] }, "not among the services"],
  [{ ...SALON, tables: RESTAURANT.tables }, "together with staff"],
])("settings that cannot work are refused at load: %#", async (settings, message) => {
  await expect(bookingBot(settings)).rejects.toThrow(message);
});

test("the settings can be turned into a form", () => {
  expect(JSON.stringify(z.toJSONSchema(bookingSettings, { io: "input" }))).toContain('"secret":true');
});

test.each([
  [
    "Запишите меня к Славе на стрижку завтра в 14:00",
    "Перенесите запись на 16:00",
    "Отмените запись",
    "Запись отменена",
  ],
  [
    "Ертең сағат 14:00-ге Айгерімге маникюрге жазыңыз",
    "Жазылуды сағат 16:00-ге ауыстырыңыз",
    "Жазылуды болдырмаңыз",
    "Жазылу жойылды",
  ],
  ["хочу подстричься завтра в 14", "Перенесите с завтра на пятницу в 16", "Отмените запись", "Запись отменена"],
  ["Мне нужен маникюр у мастера Анны в субботу в 14:00", "Перенесите на 16:00", "Отмените запись", "Запись отменена"],
  [
    "Запишите к инструктору Славе на стрижку завтра в 2",
    "Перенесите на 4 часа дня",
    "Отмените запись",
    "Запись отменена",
  ],
  [
    "Здравствуйте! Запишите на стрижку завтра в 14:00, я Ольга",
    "Перенесите на 16:00",
    "Отмените запись",
    "Запись отменена",
  ],
  ["Book me in for tomorrow at 2pm, a haircut", "Move my booking to 4pm", "Cancel my booking", "is cancelled"],
  ["Book me a haircut with Vyacheslav tomorrow at 2pm", "Move my booking to 4pm", "Cancel my booking", "is cancelled"],
])("the template books, moves and cancels with no model: %s", async (book, move, cancel, receipt) => {
  const client = await templateClient();
  const confirmed = async (message) => {
    await client.say(message);
    return (await client.press()).text;
  };

  expect(await confirmed(book)).toContain("14:00");
  expect(await confirmed(move)).toContain("16:00");
  expect(await confirmed(cancel)).toContain(receipt);
});

test("with no model, an answer about the time may name the service too", async () => {
  const client = await templateClient();
  await client.say("Хочу записаться");

  expect((await client.say("На стрижку, завтра в 17:00")).text).toContain("17:00, Стрижка");
});
