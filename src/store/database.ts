import type { Compilable, Kysely } from "kysely";
import type { Tables } from "./tables.ts";

export type DatabaseKind = "sqlite" | "postgres";

/** A compiled query. Kysely's `compile()` gives one. */
export interface Statement<Row = unknown> {
  sql: string;
  parameters: readonly unknown[];
  /** If this changes no row, its whole write is undone and rejects with `Conflict`. */
  mustChange?: boolean;
  /** Carries the type of the rows, and is never set. */
  row?: Row;
}

/** Somebody else got there first. Nothing of the write was applied. */
export class Conflict extends Error {
  override name = "Conflict";
}

export interface Database {
  kind: DatabaseKind;
  /** Builds queries and runs reads. Changes go through `write`: SQLite has one connection, shared by all. */
  query: Kysely<Tables>;
  read<Row>(statement: Statement<Row>): Promise<Row[]>;
  /** Applies all of the statements or none, and resolves once they are on disk. */
  write(statements: Statement[]): Promise<void>;
  close(): Promise<void>;
}

export const mustChange = ({ sql, parameters }: Statement): Statement => ({ sql, parameters, mustChange: true });

/** Waits for a write. False when it lost to another. */
export function isApplied(write: Promise<void>): Promise<boolean> {
  return write.then(
    () => true,
    (error) => (error instanceof Conflict ? false : Promise.reject(error)),
  );
}

/** False when the write lost to another. */
export const tryWrite = (db: Database, statements: Statement[]) => isApplied(db.write(statements));

/** Stands for a value while a prepared query is compiled. */
class Slot {
  readonly name: string;
  constructor(name: string) {
    this.name = name;
  }
}

/** Compiles a query once and fills in its values on each use. Building a query costs more than running it. */
export function prepared<Values extends object, Row = unknown>(
  build: (query: Kysely<Tables>, values: Values) => Compilable<Row>,
): (db: Database, values: Values) => Statement<Row> {
  const slots = new Proxy({}, { get: (_target, name) => new Slot(String(name)) }) as Values;
  const compiled: Partial<Record<DatabaseKind, Statement>> = {};
  return (db, values) => {
    compiled[db.kind] ??= build(db.query, slots).compile();
    const { sql, parameters } = compiled[db.kind] as Statement;
    return {
      sql,
      parameters: parameters.map((slot) => (slot instanceof Slot ? values[slot.name as keyof Values] : slot)),
    };
  };
}

export function isReachable(db: Database): Promise<boolean> {
  return db.read({ sql: "select 1", parameters: [] }).then(
    () => true,
    () => false,
  );
}
