import { describe, expect, test } from "vitest";
import { bookingBot, HAIRCUT, SALON } from "../../support/booking.ts";
import { fakeGoogle, isRead, isWrite } from "../../support/fake-google.ts";
import { googleError } from "../../support/fake-google-sheets.ts";

const MINUTE = 60_000;
const day = () => [["", "Анна", "Вячеслав"], ...[10, 11, 12, 13, 14, 15, 16, 17].map((hour) => [`${hour}:00`])];
const marks = (rows) =>
  new Set(
    rows
      .flat()
      .join(" ")
      .match(/#[\da-f]{12}/g),
  ).size;

/** Each store's settings, and how many bookings its owner sees in it. */
const OUTSIDE = {
  async grid() {
    const google = await fakeGoogle({ tabs: { 14.01: day(), 15.01: day() } });
    const count = () => marks(Object.values(google.tabs).flatMap(({ rows }) => rows));
    return { google, count, store: { type: "sheets", ...google.sheet } };
  },
  async journal() {
    const google = await fakeGoogle({ tabs: { Журнал: [["Дата", "Время", "Мастер", "Клиент", "Статус"]] } });
    const count = () => marks(google.tabs.Журнал.rows.filter((row) => row[4] !== "Отменена"));
    return { google, count, store: { type: "sheets", journal: true, ...google.sheet } };
  },
  async calendar() {
    const google = await fakeGoogle();
    const count = () => google.calendars["salon@example.com"].filter(({ status }) => status !== "cancelled").length;
    return { google, count, store: { type: "calendar", ...google.calendar } };
  },
};

async function open(kind, document = {}) {
  const outside = await OUTSIDE[kind]?.();
  const salon = await bookingBot({ ...SALON, store: outside?.store }, document);
  const booked = async () => (await salon.bookings()).filter(({ status }) => status === "booked");
  const count = async () => outside?.count() ?? (await booked()).length;
  return { ...salon, google: outside?.google, booked, count };
}

describe.each(["builtin", ...Object.keys(OUTSIDE)])("the %s store", (kind) => {
  test("books, moves and cancels, and tells the reminders of each", async () => {
    const { ask, confirm, does, client, count } = await open(kind);
    const facts = ({ events }) =>
      events.filter(({ type }) => type === "fact").map(({ name, data }) => ({ name, ...data }));

    expect((await ask("make_booking", HAIRCUT)).text).toContain("четверг, 14 января, 14:00, Стрижка, Вячеслав, 1500 ₽");
    expect(await count()).toBe(0);
    const [made] = facts(await confirm());
    expect(made).toMatchObject({ name: "appointment", startsAt: Date.parse("2027-01-14T14:00+03:00") });
    expect(made.text).toBe("четверг, 14 января, 14:00, Стрижка, Вячеслав");
    expect((await client(502).ask("make_booking", HAIRCUT)).error).toBe("slot_taken");

    const moved = await does("move_booking", { when: "в пятницу в 11" });
    expect(facts(moved)).toMatchObject([{ id: made.id, startsAt: Date.parse("2027-01-15T11:00+03:00") }]);
    expect((await ask("my_bookings")).response.bookings).toMatchObject([{ date: "2027-01-15", time: "11:00" }]);
    expect(await count()).toBe(1);
    expect((await client(502).ask("check_availability", HAIRCUT)).response.available).toBe(true);

    expect(facts(await does("cancel_booking"))).toEqual([{ name: "appointment_cancelled", id: made.id }]);
    expect(await count()).toBe(0);
    expect((await does("make_booking", { ...HAIRCUT, when: "в пятницу в 11" })).success).toBe(true);
  });

  test("a long visit can be moved onto half of its own time", async () => {
    const { does, ask, count } = await open(kind);
    await does("make_booking", { ...HAIRCUT, service: "окрашивание" });

    expect((await does("move_booking", { when: "на 15:00" })).success).toBe(true);

    const isFree = async (time) =>
      (await ask("check_availability", { ...HAIRCUT, when: `завтра ${time}` })).response.available;
    expect([await isFree("14:00"), await isFree("15:00"), await isFree("16:00"), await count()]).toEqual([
      true,
      false,
      false,
      1,
    ]);
  });

  test("fifty clients who confirm one slot at once give one booking", async () => {
    const { client, count } = await open(kind);
    const clients = Array.from({ length: 50 }, (_, index) => client(600 + index));
    const asked = await Promise.all(clients.map(({ ask }) => ask("make_booking", HAIRCUT)));
    expect(asked.every(({ buttons }) => buttons.length === 2)).toBe(true);

    const outcomes = await Promise.all(clients.map(({ confirm }) => confirm()));

    expect(outcomes.filter(({ success }) => success)).toHaveLength(1);
    expect(outcomes.filter(({ error }) => error === "slot_taken")).toHaveLength(49);
    expect(await count()).toBe(1);
  });

  test("a client neither sees nor changes another's booking", async () => {
    const { does, client, booked, count } = await open(kind);
    await does("make_booking", { ...HAIRCUT, phone: "8 900 123-45-67" });
    const [{ id }] = await booked();
    const { ask } = client(502, "Игорь");

    expect((await ask("my_bookings")).response).toEqual({ bookings: [] });
    expect((await ask("cancel_booking", { booking: id })).error).toBe("no_bookings");
    expect((await ask("move_booking", { booking: "завтра", when: "в пятницу в 11" })).error).toBe("no_bookings");
    expect(JSON.stringify((await ask("check_availability", HAIRCUT)).response)).not.toMatch(/Ольга|1234567/);
    expect(await count()).toBe(1);
  });
});

describe.each(Object.keys(OUTSIDE))("faults of the %s store", (kind) => {
  test.each([
    ["make_booking", { ...HAIRCUT, when: "в пятницу в 11" }, 2],
    ["move_booking", { when: "в пятницу в 11" }, 1],
    ["cancel_booking", {}, 0],
  ])("%s is done once when its answer is lost", async (name, args, left) => {
    const { does, google, count, booked } = await open(kind);
    await does("make_booking", HAIRCUT);
    google.fail(isWrite, "lose");

    expect((await does(name, args)).outcome).toBe("done");
    expect([await count(), (await booked()).length]).toEqual([left, left]);
  });

  test("a move whose second half fails is finished later, never reported as refused", async () => {
    const { does, google, count, wait, booked } = await open(kind);
    await does("make_booking", HAIRCUT);
    let writes = 0;
    google.fail(
      (request) => isWrite(request) && ++writes > 1,
      googleError(403, "The caller does not have permission"),
      99,
    );

    expect((await does("move_booking", { when: "в пятницу в 11" })).outcome).toBe("unknown");
    expect((await does("cancel_booking")).success).toBe(false);
    google.mend();
    await wait(MINUTE);

    expect(await booked()).toMatchObject([{ date: "2027-01-15" }]);
    expect(await count()).toBe(1);
  });

  test("a write that never arrived holds its time until that is certain", async () => {
    const { does, client, google, wait, bookings } = await open(kind);
    google.fail(isWrite, "drop", 99);
    expect((await does("make_booking", HAIRCUT)).outcome).toBe("unknown");
    google.mend();

    await wait(MINUTE);
    expect((await client(502).ask("make_booking", HAIRCUT)).error).toBe("slot_taken");
    await wait(3 * MINUTE);

    expect(await bookings()).toEqual([]);
    expect((await client(502).does("make_booking", HAIRCUT)).success).toBe(true);
  });

  test("a rate limit is waited out, and an expired token replaced", async () => {
    const { ask, confirm, google, count } = await open(kind);
    await ask("make_booking", HAIRCUT);
    google.tokens.clear();
    const calendarLimit = googleError(403, "Rate Limit Exceeded", [{ domain: "usageLimits" }]);
    google.fail(isWrite, kind === "calendar" ? calendarLimit : googleError(429, "Quota exceeded"));

    expect((await confirm()).success).toBe(true);
    expect(await count()).toBe(1);
  });

  test("read-only access is a refusal that holds no time, and only the owner learns why", async () => {
    const { does, google, bookings } = await open(kind);
    google.fail(isWrite, googleError(403, "The caller does not have permission"));

    const { outcome, response, detail } = await does("make_booking", HAIRCUT);

    expect([outcome, response.error_code]).toEqual(["refused", "service_misconfigured"]);
    expect(detail).toContain("gserviceaccount.com");
    expect(JSON.stringify(response)).not.toContain("gserviceaccount");
    expect(await bookings()).toEqual([]);
  });

  test.each([googleError(404, "Not Found"), { status: 200, body: "<html>" }])(
    "a schedule that cannot be read is never free: %#",
    async (answer) => {
      const { ask, google, connection } = await open(kind);
      google.fail(isRead, answer, 99);

      expect((await ask("check_availability", { when: "завтра" })).error).toMatch(/^service_/);
      await expect(connection.test()).rejects.toThrow(/HTTP/);
    },
  );

  test("a booking that the owner removes by hand is gone, and its time is free", async () => {
    const { does, ask, client, google, wait } = await open(kind);
    await does("make_booking", HAIRCUT);
    if (kind === "grid") google.tabs["14.01"].rows = day();
    if (kind === "journal") google.tabs.Журнал.rows[1][4] = "отмена";
    if (kind === "calendar") google.calendars["salon@example.com"][0].status = "cancelled";
    await wait(MINUTE);

    expect((await ask("my_bookings")).response.bookings).toEqual([]);
    expect((await client(502).does("make_booking", HAIRCUT)).success).toBe(true);
  });

  test("what the owner writes in while the client is deciding is not overwritten", async () => {
    const { ask, confirm, google, bookings } = await open(kind);
    await ask("make_booking", HAIRCUT);
    if (kind === "grid") google.tabs["14.01"].rows[5][2] = "Пётр";
    if (kind === "journal") google.tabs.Журнал.rows.push(["14.01", "14:30", "Слава", "Пётр"]);
    const [start, end] = ["11:30", "12:30"].map((time) => ({ dateTime: `2027-01-14T${time}:00Z` }));
    if (kind === "calendar") google.calendars["salon@example.com"].push({ id: "owner", start, end });

    expect((await confirm()).error).toBe("slot_taken");
    expect([google.requests.filter(isWrite), await bookings()]).toEqual([[], []]);
  });
});
