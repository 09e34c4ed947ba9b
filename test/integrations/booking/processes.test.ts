import { fork } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../../src/store/open.ts";
import { botRecords } from "../../../src/store/records.ts";
import { closedAfterTest } from "../../support/bots.ts";
import { useDatabases } from "../../support/databases.ts";

const { newStore } = useDatabases();

test.for(["sqlite", "postgres"])(
  "fifty clients in two processes on %s, racing for overlapping times, give one booking",
  async (kind, context) => {
    const store = await newStore(kind, context);
    const db = closedAfterTest(await openDatabase(store));
    const racers = ["a", "b"].map((name) =>
      fork(new URL("../../support/booking-racer.mjs", import.meta.url), [JSON.stringify(store), name, "25"], {
        execArgv: [],
      }),
    );
    onTestFinished(() => {
      for (const racer of racers) racer.kill();
    });
    const fromEach = () => Promise.all(racers.map(async (racer) => (await once(racer, "message"))[0]));
    await fromEach();

    for (const racer of racers) racer.send("go");
    const outcomes = (await fromEach()).flat();

    expect(outcomes.sort()).toEqual(["booked", ...Array(49).fill("slot_taken")]);
    expect(await botRecords(db, "salon", Date.now).list("bookings")).toHaveLength(1);
  },
);
