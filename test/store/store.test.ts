import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { Journal } from "../../src/journal/journal.ts";
import { findDialog } from "../../src/store/console/lists.ts";
import { Conflict, tryWrite } from "../../src/store/database.ts";
import { dialogsWithPendingItems, insertItem, markHandled, selectPending } from "../../src/store/inbox.ts";
import { deleteLeased, dueJobs, leaseJob, scheduleJob } from "../../src/store/jobs.ts";
import { addSpend, appendEvent, indexDialog, readJournal, readSpend } from "../../src/store/journals.ts";
import { openDatabase } from "../../src/store/open.ts";
import { botRecords } from "../../src/store/records.ts";
import { closedAfterTest, tempFolder } from "../support/bots.ts";
import { useDatabases } from "../support/databases.ts";

const { newStore } = useDatabases();
const message = (seq, text, at = 1_798_880_000_000) => ({ type: "client_message", text, seq, at });

describe.each(["sqlite", "postgres"])("on %s", (kind) => {
  const open = async (context) => closedAfterTest(await openDatabase(await newStore(kind, context)));

  test("a journal reads back as written, then only what is new, and afresh after an erasure", async (context) => {
    const db = await open(context);
    const append = (event) => db.write([appendEvent(db, "shop", "d", event)]);
    await append(message(1, "нуль \0 и 😀"));
    const journal = await readJournal(db, "d", Date.now);
    await append(message(2, "два"));
    expect((await readJournal(db, "d", Date.now, journal)).turn.events).toEqual([
      message(1, "нуль \0 и 😀"),
      message(2, "два"),
    ]);

    await db.write([db.query.deleteFrom("events").compile()]);
    await append(message(1, "заново", 5));
    expect((await readJournal(db, "d", Date.now, journal)).turn.events).toEqual([message(1, "заново", 5)]);
  });

  test("a pause that ends between two milliseconds, as `pauseMinutes: 0.33333` makes it, is stored", async (context) => {
    const db = await open(context);
    const journal = new Journal(() => 5);
    journal.append({ type: "paused", by: "max:42", until: 20_004.8 });
    await db.write([indexDialog(db, { id: "d", botId: "shop", user: "max:501" }, journal, "")]);
    expect(await findDialog(db, "d")).toMatchObject({ paused_until: 20_005 });
  });

  test("of two writers of one dialog one loses whole, and their neighbours are not affected", async (context) => {
    const db = await open(context);
    const write = (dialog) =>
      db.write([addSpend(db, "shop", "day", 1.5), appendEvent(db, "shop", dialog, message(1, "раз"))]);
    const results = await Promise.allSettled([write("a"), write("a"), write("b")]);
    expect(results.flatMap(({ reason }) => reason ?? [])).toEqual([expect.any(Conflict)]);
    expect(await readSpend(db, "shop", "day")).toBe(3);
  });

  test("the inbox keeps order, and knows a key after its item is handled", async (context) => {
    const db = await open(context);
    const add = (key) => db.write([insertItem(db, { key, botId: "shop", dialogId: "d", at: 1, item: key })]);
    for (const key of ["b", "a", "b"]) await add(key);
    const pending = await db.read(selectPending(db, { dialogId: "d" }));
    expect(pending.map(({ item }) => item)).toEqual(["b", "a"]);
    await db.write(pending.map(({ id }) => markHandled(db, { id })));
    await add("a");
    expect(await dialogsWithPendingItems(db, 2)).toEqual([]);
  });

  test("records are private to a bot, and of twenty racing changes one wins", async (context) => {
    const db = await open(context);
    const records = botRecords(db, "shop", Date.now);
    const race = async (ifVersion) => {
      const change = (value, keys) =>
        records.apply(
          keys.map((key) => ({ collection: "slots", key, value, ifVersion, owner: ifVersion ? undefined : "max:1" })),
        );
      return (await Promise.all(Array.from({ length: 20 }, (_, value) => change(value, ["a/1", "a/2"])))).filter(
        Boolean,
      );
    };
    expect([await race(0), await race(1)]).toEqual([[true], [true]]);
    await records.apply([{ collection: "slots", key: "a1", value: 0 }]);

    expect(await records.list("slots", { prefix: "a/" })).toMatchObject([
      { key: "a/1", version: 2, owner: "max:1" },
      { key: "a/2" },
    ]);
    expect(await botRecords(db, "other", Date.now).list("slots")).toEqual([]);
  });

  test("a job is leased once, and one that was scheduled anew meanwhile is not deleted", async (context) => {
    const db = await open(context);
    const schedule = (dueAt) => db.write([scheduleJob(db, "shop", { key: "k", kind: "remind", dueAt })]);
    await schedule(10);
    const [job] = await dueJobs(db, ["shop"], 10, 5);
    const leases = await Promise.all(
      ["a", "b"].map((lease) => tryWrite(db, [leaseJob(db, job, lease, Date.now() + 60_000)])),
    );
    expect([leases.filter(Boolean), await dueJobs(db, ["shop"], 10, 5)]).toEqual([[true], []]);

    await schedule(20);
    await db.write([deleteLeased(db, { bot_id: "shop", key: "k", lease: leases[0] ? "a" : "b" })]);
    expect(await dueJobs(db, ["shop"], 20, 5)).toHaveLength(1);
  });

  test("a database from a newer version is refused untouched", async (context) => {
    const store = await newStore(kind, context);
    const db = await openDatabase(store);
    await sql`insert into kysely_migration values ('999-future', '2030-01-01T00:00:00.000Z')`.execute(db.query);
    await db.close();
    for (const _attempt of [1, 2]) await expect(openDatabase(store)).rejects.toThrow("newer version");
  });
});

test("several processes can migrate one PostgreSQL database at once", async (context) => {
  const store = await newStore("postgres", context);
  const opened = await Promise.all([1, 2, 3, 4].map(() => openDatabase(store).then(closedAfterTest)));
  expect(await readSpend(opened[3], "shop", "day")).toBe(0);
});

test("a SQLite folder has one owner at a time", async () => {
  const data = tempFolder();
  const first = await openDatabase({ data });
  await expect(openDatabase({ data })).rejects.toThrow("Another Sdelano process is using");
  await first.close();
  expect(closedAfterTest(await openDatabase({ data })).kind).toBe("sqlite");
});
