import { type Kysely, sql, type TableMetadata } from "kysely";
import { UserError } from "../bot/problems.ts";
import type { Database } from "./database.ts";
import { openDatabase } from "./open.ts";
import { checkHasDatabase } from "./sqlite.ts";

// Within PostgreSQL's limit on the parameters of one statement.
const ROWS_AT_ONCE = 1000;

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

const untyped = ({ query }: Database) => query as unknown as AnyTables;

/** What only one of the databases has is its own bookkeeping. */
async function sharedTables(source: AnyTables, target: AnyTables): Promise<TableMetadata[]> {
  const inSource = new Set((await source.introspection.getTables()).map(({ name }) => name));
  const { rows } = await sql<{ schema: string }>`select current_schema() as schema`.execute(target);
  return (await target.introspection.getTables()).filter(
    ({ name, schema }) => inSource.has(name) && schema === rows[0]?.schema,
  );
}

async function copyTable(source: AnyTables, target: AnyTables, { name, columns }: TableMetadata): Promise<number> {
  if (await target.selectFrom(name).selectAll().limit(1).executeTakeFirst()) {
    throw new UserError(
      `The PostgreSQL database already holds data (${name}). Move into an empty one; nothing was changed.`,
    );
  }
  let copied = 0;
  let after: unknown = 0;
  for (;;) {
    const page = source.selectFrom(name).selectAll().select(sql`rowid`.as("_place"));
    const rows = await page.where("rowid", ">", after).orderBy("rowid").limit(ROWS_AT_ONCE).execute();
    if (rows.length === 0) break;
    await target
      .insertInto(name)
      .values(rows.map(({ _place, ...row }) => row))
      .execute();
    after = rows.at(-1)?._place;
    copied += rows.length;
  }
  // Journals name inbox items that are long gone, so numbering goes on from the last id ever given.
  for (const column of columns.filter(({ isAutoIncrementing }) => isAutoIncrementing)) {
    const last = await source.selectFrom("sqlite_sequence").select("seq").where("name", "=", name).executeTakeFirst();
    const lastId = last?.seq ?? after;
    if (lastId) await sql`select setval(pg_get_serial_sequence(${name}, ${column.name}), ${lastId})`.execute(target);
  }
  return copied;
}

async function copyTables(source: AnyTables, target: AnyTables): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const table of await sharedTables(source, target)) counts[table.name] = await copyTable(source, target, table);
  return counts;
}

/** Copies a stopped SQLite installation into an empty PostgreSQL database, all or nothing. Gives the rows by table. */
export async function moveToPostgres(data: string, database: string): Promise<Record<string, number>> {
  checkHasDatabase(data);
  const from = await openDatabase({ data });
  try {
    const to = await openDatabase({ database });
    return await untyped(to)
      .transaction()
      .execute((target) => copyTables(untyped(from), target))
      .finally(to.close);
  } finally {
    await from.close();
  }
}
