// One of several processes that book the same slot in one database. It prints how each of its clients fared.
import { once } from "node:events";
import booking from "../../dist/integrations/booking/index.js";
import { visitDatabase } from "../../dist/store/open.js";
import { botRecords } from "../../dist/store/records.js";

const [store, name, clients] = process.argv.slice(2);
const db = await visitDatabase(JSON.parse(store));
const records = botRecords(db, "salon", Date.now);
const { functions } = await booking.connect(booking.settings.parse({}), { document: { timezone: "UTC" } });
const make = functions.find((fn) => fn.name === "make_booking");

const calls = [];
for (let index = 0; index < clients; index++) {
  const caller = { user: `max:${name}${index}`, role: "client", language: "ru" };
  const { signal } = new AbortController();
  const context = {
    caller,
    idempotencyKey: caller.user,
    records,
    signal,
    now: new Date(0),
    timezone: "UTC",
    emit() {},
  };
  // Visits that overlap without being equal, so that no unique key could settle the race.
  const request = await make.prepare({ when: index % 2 ? "завтра 14:00" : "завтра 14:30" }, context);
  calls.push(() => make.run(request, context));
}
process.send("ready");
await once(process, "message");
const outcomes = await Promise.allSettled(calls.map((call) => call()));
await db.close();
process.send(
  outcomes.map(({ reason }) => (reason ? (reason.code ?? reason.message) : "booked")),
  () => process.disconnect(),
);
