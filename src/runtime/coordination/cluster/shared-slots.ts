import { randomUUID } from "node:crypto";
import { returnTicket, takeTicket, ticketsAhead } from "../../../store/cluster.ts";
import type { Database } from "../../../store/database.ts";
import { pause } from "../../pause.ts";
import type { Broadcast } from "./broadcast.ts";
import type { Membership } from "./membership.ts";

// A dead holder sends no word, so a waiter also looks by itself.
const LOOK_AGAIN_MS = 1000;

/** A semaphore across processes, first come first served. A ticket is void once its process is dead. */
export function sharedSlots(db: Database, membership: Membership, broadcast: Broadcast) {
  async function waitForTurn(name: string, ticket: string, limit: number): Promise<void> {
    let freed = new AbortController();
    const unsubscribe = broadcast.subscribe(`slot/${name}`, () => freed.abort());
    try {
      while ((await ticketsAhead(db, name, ticket)) >= limit) {
        await pause(LOOK_AGAIN_MS, freed.signal);
        freed = new AbortController();
      }
    } finally {
      unsubscribe();
    }
  }

  async function giveBack(name: string, ticket: string, term: number): Promise<void> {
    try {
      await db.write([returnTicket(db, ticket)]);
      broadcast.publish(`slot/${name}`, "");
    } catch {
      if (term === membership.term()) setTimeout(giveBack, LOOK_AGAIN_MS, name, ticket, term).unref();
    }
  }

  return async <T>(name: string, limit: number, request: () => Promise<T>): Promise<T> => {
    const ticket = randomUUID();
    const term = membership.term();
    try {
      await db.write([takeTicket(db, membership.id, name, ticket)]);
      await waitForTurn(name, ticket, limit);
      return await request();
    } finally {
      void giveBack(name, ticket, term);
    }
  };
}
