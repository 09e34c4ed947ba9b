import { expect, test } from "vitest";
import { faultRun } from "../../bench/faults/run.ts";
import { needPostgres } from "../support/databases.ts";

test.for(["sqlite", "postgres"])(
  "the promise holds on %s through kills, a freeze and failing services",
  { timeout: 400_000 },
  async (database, context) => {
    if (database === "postgres") needPostgres(context);
    const verdict = await faultRun({ database, turns: 300, kills: 6, outages: 1, clients: 60, seed: 7 });

    expect(verdict).toMatchObject({
      unanswered: [],
      doubled: [],
      unconfirmed: [],
      falselyDone: [],
      falselyNotDone: [],
      crashes: [],
    });
    expect(verdict.counts.carriedOut).toBeGreaterThan(50);
  },
);
