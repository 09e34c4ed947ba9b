import type { Kysely } from "kysely";
import type { DatabaseKind } from "../database.ts";

export type ConsoleTables = Record<never, never>;

export async function up(_db: Kysely<unknown>, _kind: DatabaseKind): Promise<void> {}
