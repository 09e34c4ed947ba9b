// CPU time of reading dates and names, of booking in a full diary, and of understanding sheets.
// Run: npx tsx bench/booking.ts
import booking from "../src/integrations/booking/index.ts";
import { gridSlots } from "../src/integrations/booking/sheet/grid-slots.ts";
import { asTable, journalSlots } from "../src/integrations/booking/sheet/table-slots.ts";
import { toTab } from "../src/integrations/google/grid.ts";
import { matchNames } from "../src/language/names.ts";
import { addDays, showTime } from "../src/language/when/calendar.ts";
import { findWhen, resolveWhen } from "../src/language/when/index.ts";
import { openDatabase } from "../src/store/open.ts";
import { botRecords } from "../src/store/records.ts";

const TODAY = "2027-01-13";
const clock = { now: new Date(`${TODAY}T08:00:00+03:00`), timezone: "Europe/Moscow" };
const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));

async function measure(name: string, runs: number, work: (run: number) => unknown): Promise<void> {
  const began = process.cpuUsage();
  for (let run = 0; run < runs; run++) await work(run);
  const { user, system } = process.cpuUsage(began);
  console.log(`${name}: ${((user + system) / 1000 / runs).toFixed(2)} ms`);
}

const phrases = ["послезавтра в 3 часа дня", "ертең кешкі жеті жарымда", "Feb 3 at 10:30 am", "в суботу в 12"];
await measure("resolveWhen", 4000, (run) => resolveWhen(phrases[run % 4] ?? "", clock));
const message = "Здравствуйте, запишите меня, пожалуйста, к Вячеславу на окрашивание завтра в 14:00. ";
await measure("findWhen, a sentence", 1000, () => findWhen(message));
await measure("findWhen, 4,000 characters", 20, () => findWhen(message.repeat(50)));
const goods = times(10_000, (index) => `${["Чайник", "Кружка", "Чехол"][index % 3]} модель ${index}`);
await measure("matchNames among 10,000", 5, () => matchNames("чайника модель 9000", goods, String));

for (const people of [3, 30]) {
  const db = await openDatabase({});
  const records = botRecords(db, "salon", Date.now);
  const staff = times(people, (index) => ({ name: `Мастер ${index}` }));
  const host = { document: clock } as never;
  const { functions } = await booking.connect(booking.settings.parse({ staff }), host);
  const [check, make] = functions;
  const contextOf = (id: number) =>
    ({
      ...clock,
      records,
      caller: { user: `max:${id}`, role: "client", language: "ru" },
      idempotencyKey: String(id),
      signal: new AbortController().signal,
      emit() {},
    }) as never;
  // Eight of each person's nine hours, for ten days.
  await measure(`make_booking, ${people} staff`, people * 80, async (run) => {
    const when = `${addDays(TODAY, run % 10)} ${showTime(540 + (Math.floor(run / 10) % 8) * 60)}`;
    await make?.run((await make.prepare?.({ when }, contextOf(run))) ?? {}, contextOf(run));
  });
  await measure(`check_availability, ${people} staff`, 200, () => check?.run({ when: "завтра" }, contextOf(0)));
  await db.close();
}

function tabOf(rows: string[][]) {
  const rowData = rows.map((row) => ({ values: row.map((formattedValue) => ({ formattedValue })) }));
  return toTab({ properties: { title: "Запись" }, data: [{ rowData }] });
}
const reading = { today: TODAY, fillMeansBusy: true, minutesOf: () => 60 };
const dotted = (day: number) => addDays(TODAY, day).split("-").reverse().join(".");
const block = (day: number) => [
  [dotted(day)],
  ["", ...times(8, (index) => `Мастер ${index}`)],
  ...times(20, (step) => [
    showTime(600 + step * 30),
    ...times(8, (index) => ((step + index) % 2 ? "Ирина, стрижка" : "")),
  ]),
];
for (const days of [1, 90]) {
  const tab = tabOf(times(days, block).flat());
  await measure(`a grid of ${days} days, 8 staff, 20 times`, 5, () => gridSlots(tab, reading));
}
const entries = times(5000, (row) => [dotted(Math.floor(row / 20) - 200), "14:00", "Анна", "Ирина"]);
const journal = asTable(tabOf([["Дата", "Время", "Мастер", "Клиент"], ...entries]));
await measure("a journal of 5,000 rows", 5, () => journal && journalSlots(journal, reading));
