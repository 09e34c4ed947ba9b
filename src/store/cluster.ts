import { sql } from "kysely";
import { type Database, mustChange, type Statement } from "./database.ts";

/** A member that has not been seen for this long is dead to the others. The database's clock decides. */
export const DEAD_AFTER_MS = 5000;

const aliveSince = sql<Date>`now() - ${sql.lit(`${DEAD_AFTER_MS} milliseconds`)}::interval`;
const living = sql`(select id from cluster_members where seen_at > ${aliveSince})`;

export function join(db: Database, member: string): Statement[] {
  return [
    sql`delete from cluster_members where seen_at < now() - interval '1 minute'`.compile(db.query),
    sql`delete from cluster_tickets where member not in (select id from cluster_members)`.compile(db.query),
    sql`insert into cluster_members values (${member}, now()) on conflict do nothing`.compile(db.query),
  ];
}

/** Fails with `Conflict` if the member has been given up for dead: it cannot come back under that name. */
export function beat(db: Database, member: string): Statement {
  return mustChange(
    sql`update cluster_members set seen_at = now() where id = ${member} and seen_at > ${aliveSince}`.compile(db.query),
  );
}

export const leave = (db: Database, member: string): Statement =>
  sql`delete from cluster_members where id = ${member}`.compile(db.query);

/** Takes each of these posts that no living member holds, and gives those that this member now has. */
export async function claimPosts(db: Database, member: string, names: string[]): Promise<string[]> {
  const claim = sql<{ name: string }>`
    insert into cluster_leaders select name, ${member} from unnest(${names.toSorted()}::text[]) as name
    where name not in (select name from cluster_leaders where member <> ${member} and member in ${living})
    on conflict (name) do update set member = excluded.member
    where cluster_leaders.member = excluded.member or cluster_leaders.member not in ${living}
    returning name`;
  return (await claim.execute(db.query)).rows.map(({ name }) => name);
}

export function resignPost(db: Database, member: string, name: string): Statement {
  return sql`delete from cluster_leaders where name = ${name} and member = ${member}`.compile(db.query);
}

/** The lock makes tickets of one name appear in the order of their ids. */
export function takeTicket(db: Database, member: string, name: string, ticket: string): Statement {
  return sql`
    insert into cluster_tickets (name, member, ticket)
    select ${name}, ${member}, ${ticket} from (select pg_advisory_xact_lock(hashtext(${name}))) as locked`.compile(
    db.query,
  );
}

export async function ticketsAhead(db: Database, name: string, ticket: string): Promise<number> {
  const count = sql<{ ahead: number }>`
    select count(*) as ahead from cluster_tickets
    where name = ${name} and member in ${living} and id < (select id from cluster_tickets where ticket = ${ticket})`;
  return (await count.execute(db.query)).rows[0]?.ahead ?? 0;
}

export const returnTicket = (db: Database, ticket: string): Statement =>
  sql`delete from cluster_tickets where ticket = ${ticket}`.compile(db.query);

export const notify = (db: Database, channel: string, payload: string): Statement =>
  sql`select pg_notify(${channel}, ${payload})`.compile(db.query);
