import type { Database } from "../database.ts";

/** The journals and records of a small database, such as a sandbox's, as plain data. */
export async function takeSnapshot({ query }: Database) {
  return {
    events: await query.selectFrom("events").selectAll().execute(),
    records: await query.selectFrom("records").selectAll().execute(),
    // Events name the inbox items that they came from, so new items must not take the same ids.
    inbox: await query.selectFrom("inbox").selectAll().orderBy("id", "desc").limit(1).execute(),
  };
}

export type Snapshot = Awaited<ReturnType<typeof takeSnapshot>>;

export function restoreSnapshot(db: Database, snapshot: Snapshot): Promise<void> {
  const tables = Object.keys(snapshot) as (keyof Snapshot)[];
  return db.write(
    tables.flatMap((table) =>
      snapshot[table].map((row) =>
        db.query
          .insertInto(table)
          .values(row)
          .onConflict((conflict) => conflict.doNothing())
          .compile(),
      ),
    ),
  );
}
