import { type Database, mustChange, prepared, type Statement } from "../database.ts";
import type { Tables } from "../tables.ts";

export type VersionRow = Tables["bot_versions"];
export type SecretRow = Tables["bot_secrets"];
/** A bot with its latest document. */
export type BotRow = Tables["bots"] & { document: string };

const selectBot = prepared((query, where: { id: string }) =>
  query
    .selectFrom("bots")
    .innerJoin("bot_versions as latest", (join) =>
      join.onRef("bot_id", "=", "id").onRef("latest.version", "=", "bots.version"),
    )
    .selectAll("bots")
    .select("document")
    .where("id", "=", where.id),
);

const selectSecrets = prepared((query, where: { id: string }) =>
  query.selectFrom("bot_secrets").selectAll().where("bot_id", "=", where.id),
);

export const readBot = async (db: Database, id: string): Promise<BotRow | undefined> =>
  (await db.read(selectBot(db, { id })))[0];

export const readSecrets = (db: Database, id: string): Promise<SecretRow[]> => db.read(selectSecrets(db, { id }));

export const listBots = (db: Database) =>
  db.query.selectFrom("bots").select(["id", "version", "template"]).orderBy("id").execute();

/** Fails with `Conflict` when somebody else has stored this version first. */
export function storeVersion(db: Database, bot: Omit<Tables["bots"], "id" | "version">, version: VersionRow) {
  const state = { ...bot, version: version.version };
  const insert = db.query.insertInto("bot_versions").values(version);
  return [
    mustChange(insert.onConflict((conflict) => conflict.doNothing()).compile()),
    db.query
      .insertInto("bots")
      .values({ id: version.bot_id, ...state })
      .onConflict((conflict) => conflict.column("id").doUpdateSet(state))
      .compile(),
  ];
}

/** Newest first. */
export function readVersions(db: Database, botId: string, upTo: number, limit: number): Promise<VersionRow[]> {
  return db.query
    .selectFrom("bot_versions")
    .selectAll()
    .where("bot_id", "=", botId)
    .where("version", "<=", upTo)
    .orderBy("version", "desc")
    .limit(limit)
    .execute();
}

export const deleteSecret = (db: Database, botId: string, name: string): Statement =>
  db.query.deleteFrom("bot_secrets").where("bot_id", "=", botId).where("name", "=", name).compile();

export function storeSecret(db: Database, secret: SecretRow): Statement {
  return db.query
    .insertInto("bot_secrets")
    .values(secret)
    .onConflict((conflict) => conflict.columns(["bot_id", "name", "destination"]).doUpdateSet(secret))
    .compile();
}

export const listUploads = (db: Database, botId: string) =>
  db.query.selectFrom("bot_files").select(["path", "size", "at"]).where("bot_id", "=", botId).orderBy("path").execute();

export async function readUpload(db: Database, botId: string, path: string): Promise<Buffer | undefined> {
  const file = db.query.selectFrom("bot_files").select("base64").where("bot_id", "=", botId).where("path", "=", path);
  const row = await file.executeTakeFirst();
  return row && Buffer.from(row.base64, "base64");
}

export function storeUpload(db: Database, botId: string, path: string, content: Buffer, at: number): Statement {
  const file = { size: content.length, at, base64: content.toString("base64") };
  return db.query
    .insertInto("bot_files")
    .values({ bot_id: botId, path, ...file })
    .onConflict((conflict) => conflict.columns(["bot_id", "path"]).doUpdateSet(file))
    .compile();
}

export const deleteUpload = (db: Database, botId: string, path: string): Statement =>
  db.query.deleteFrom("bot_files").where("bot_id", "=", botId).where("path", "=", path).compile();
