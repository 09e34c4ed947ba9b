import type { Logger } from "pino";
import type { Database } from "../../../store/database.ts";
import type { Coordinator } from "../coordinator.ts";
import { localCoordinator } from "../local-coordinator.ts";
import { Broadcast } from "./broadcast.ts";
import { openDialogQueue } from "./dialog-queue.ts";
import { Membership } from "./membership.ts";
import { sharedSlots } from "./shared-slots.ts";

/** For any number of processes on one PostgreSQL database. */
export async function clusterCoordinator(db: Database, url: string, log: Logger): Promise<Coordinator> {
  const queue = await openDialogQueue(url, log);
  const membership = new Membership(db, log);
  const broadcast = new Broadcast(db, url);
  await Promise.all([broadcast.ready(), membership.start()]);
  const local = localCoordinator();
  const withSharedSlot = sharedSlots(db, membership, broadcast);

  return {
    work: queue.work,
    schedule(botId, dialogId, delayMs) {
      if (delayMs) setTimeout(queue.add, delayMs, { botId, dialogId }).unref();
      else void queue.add({ botId, dialogId });
    },
    lead: (name, duty) => membership.lead(name, duty),
    term: () => membership.term(),
    publish: (topic, payload) => broadcast.publish(topic, payload),
    subscribe: (topic, listener) => broadcast.subscribe(topic, listener),
    // Bots take turns inside the process, and processes take turns in the database.
    withSlot: (slot, request) =>
      local.withSlot(slot, slot.perProcess ? request : () => withSharedSlot(slot.name, slot.limit, request)),
    async close() {
      await queue.close();
      await membership.close();
      await broadcast.close();
    },
  };
}
