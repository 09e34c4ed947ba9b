import { expect, test } from "vitest";
import { bookingBot, HAIRCUT, SALON } from "../../support/booking.ts";
import { fakeGoogle, isWrite } from "../../support/fake-google.ts";

const allDay = {
  id: "allday",
  start: { date: "2027-01-14" },
  end: { date: "2027-01-15" },
  transparency: "transparent",
};
const timed = (from, to, more = {}) => ({
  id: `at${from}`,
  start: { dateTime: `2027-01-${from}:00+03:00` },
  end: { dateTime: `2027-01-${to}:00+03:00` },
  ...more,
});

async function salonWith(events, { store = {}, staff = SALON.staff, own = [], ...document } = {}) {
  const google = await fakeGoogle({ calendars: { "salon@example.com": events, "anna@example.com": own } });
  const salon = await bookingBot(
    { ...SALON, staff, store: { type: "calendar", ...google.calendar, ...store } },
    document,
  );
  const free = async (when = "завтра") => (await salon.ask("check_availability", { when })).response;
  return { ...salon, google, free };
}

test("an all-day event marked free closes its day and not the next", async () => {
  const { free } = await salonWith([allDay]);
  expect(await free()).toMatchObject({ available: false, later_day: true, date: "2027-01-15" });
});

test("the owner can let a birthday leave the day open, and a timed free event never blocks", async () => {
  const events = [allDay, timed("14T10:00", "14T18:00", { transparency: "transparent" })];
  const { free } = await salonWith(events, { store: { allDayEventsClose: false } });
  expect((await free()).free[0].start_times).toBe("10:00–17:00");
});

test("events on later pages, and one from the day before, take their time", async () => {
  const { free } = await salonWith([
    timed("13T20:00", "14T11:00"),
    timed("14T11:00", "14T12:00"),
    timed("14T13:00", "14T18:00"),
  ]);
  expect((await free()).free[0].start_times).toBe("12:00");
});

test("a person's own calendar, and a booking in the common one, take time from that person alone", async () => {
  const staff = [{ name: "Анна", calendarId: "anna@example.com" }, { name: "Вячеслав" }, { name: "Игорь" }];
  const { free, does, wait } = await salonWith([], { staff, own: [timed("14T14:00", "14T15:00")] });
  await does("make_booking", HAIRCUT);
  await wait(60_000);

  expect((await free("завтра в 14:00")).free).toEqual([{ with: "Игорь", start_times: "14:00" }]);
});

test("an event in Almaty has both its offset and its zone", async () => {
  const events = [];
  await (await salonWith(events, { timezone: "Asia/Almaty" })).does("make_booking", HAIRCUT);

  expect(events).toMatchObject([
    { summary: "Вячеслав: Ольга, Стрижка", start: { dateTime: "2027-01-14T14:00:00+05:00", timeZone: "Asia/Almaty" } },
  ]);
});

test("a resend that meets its own deleted event is not a success", async () => {
  const events = [];
  const { does, google } = await salonWith(events);
  google.fail(isWrite, "lose");
  google.fail(
    () => events.length > 0,
    () => void Object.assign(events[0], { status: "cancelled" }),
  );

  expect((await does("make_booking", HAIRCUT)).error).toBe("slot_taken");
  expect(events).toHaveLength(1);
});

test("a calendar that is no longer shared does not make a booking look removed", async () => {
  const { does, ask, google } = await salonWith([]);
  await does("make_booking", HAIRCUT);
  delete google.calendars["salon@example.com"];

  expect((await ask("my_bookings")).error).toBe("service_misconfigured");
});
