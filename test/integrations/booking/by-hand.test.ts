import { expect, test } from "vitest";
import { bookingBot, HAIRCUT, SALON } from "../../support/booking.ts";
import { fakeGoogle, isRead } from "../../support/fake-google.ts";
import { googleError } from "../../support/fake-google-sheets.ts";

const HOUR = 3_600_000;
const day = () => [["", "Анна", "Вячеслав"], ["13:00"], ["14:00"], ["15:00"]];

/** A haircut at 14:00 on Thursday, booked at 10:00 on Wednesday. */
async function booked(type, tabs = { 14.01: day(), 15.01: day(), 28.01: day() }) {
  const google = await fakeGoogle({ tabs });
  const salon = await bookingBot({ ...SALON, store: { type, ...google[type === "sheets" ? "sheet" : type] } });
  await salon.does("make_booking", HAIRCUT);
  async function remindersWithin(hours) {
    for (let hour = 0; hour < hours; hour++) await salon.wait(HOUR);
    const { turns } = await salon.person.journal();
    return turns.flatMap(({ events }) => events.filter(({ source }) => source === "timer").map(({ text }) => text));
  }
  const moveTo = (tab) => {
    google.tabs[tab].rows[3][1] = google.tabs["14.01"].rows[2].pop();
  };
  return { ...salon, google, remindersWithin, moveTo };
}

test("a booking that the owner has removed gets no reminder", async () => {
  const { google, remindersWithin } = await booked("calendar");
  google.calendars["salon@example.com"][0].status = "cancelled";

  expect(await remindersWithin(30)).toEqual([]);
});

test("the reminders follow a booking that the owner has moved to another day's tab", async () => {
  const { moveTo, remindersWithin, bookings } = await booked("sheets");
  moveTo("15.01");

  expect(await remindersWithin(54)).toEqual(Array(3).fill(expect.stringContaining("15 января, 15:00, Стрижка, Анна")));
  expect(await bookings()).toMatchObject([{ date: "2027-01-15", time: "15:00", status: "booked" }]);
});

test("while Google is down, a reminder goes out as recorded", async () => {
  const { google, remindersWithin } = await booked("sheets");
  google.fail(isRead, googleError(503, "Unavailable"), 100);

  expect(await remindersWithin(5)).toEqual([expect.stringContaining("14 января, 14:00")]);
});

test("a booking that was put off at the last moment is still the client's to see and cancel", async () => {
  const { moveTo, remindersWithin, ask, does, google } = await booked("sheets");
  await remindersWithin(30);
  moveTo("28.01");

  expect((await ask("my_bookings")).text).toContain("28 января, 15:00");
  await does("cancel_booking", { booking: "с 28 января" });
  expect(google.tabs["28.01"].rows[3][1]).toBe("");
});

test("a cell that the owner has copied to another day is neither taken for the booking nor cleared with it", async () => {
  const { google, ask, does } = await booked("sheets", { Запись: [["14.01"], ...day(), ["21.01"], ...day()] });
  const { rows } = google.tabs.Запись;
  const entry = rows[3][2];
  rows[7][2] = entry;

  expect((await ask("my_bookings")).text).toContain("14 января, 14:00");
  await does("cancel_booking");
  expect([rows[3][2], rows[7][2]]).toEqual(["", entry]);
});
