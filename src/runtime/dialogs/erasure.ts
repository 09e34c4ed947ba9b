import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../durations.ts";
import {
  dialogsOfClient,
  dropErasedPages,
  eraseDialogs,
  eraseRecords,
  silentDialogs,
} from "../../store/console/erasure.ts";
import { tryWrite } from "../../store/database.ts";
import type { FeatureFactory } from "../feature.ts";
import { pause, repeat } from "../pause.ts";
import { ALERTS } from "../people/alerts/list.ts";
import type { Runtime } from "../runtime.ts";
import { DIALOG_TOPIC } from "./open-dialog.ts";

const BATCH_DIALOGS = 50;
const TRIES_WHILE_BUSY = 50;
const BUSY_PAUSE_MS = 100;

/** Removes all that a bot holds of a person. False when the bot is answering them and does not finish soon. */
export async function eraseClient({ db, coordinator }: Runtime, botId: string, user: string): Promise<boolean> {
  for (let attempt = 0; attempt < TRIES_WHILE_BUSY; attempt++) {
    const ids = await dialogsOfClient(db, botId, user);
    const ofDialogs = ids.length > 0 ? eraseDialogs(db, ids) : [];
    if (await tryWrite(db, [...ofDialogs, eraseRecords(db, botId, [user])])) {
      await dropErasedPages(db);
      for (const id of ids) coordinator.publish(DIALOG_TOPIC, id);
      return true;
    }
    await pause(BUSY_PAUSE_MS);
  }
  return false;
}

/** Erases the dialogs that have been silent for longer than their bot's `retentionDays`. Orders and bookings stay. */
export async function eraseExpiredDialogs({ db, bots, now }: Runtime, signal?: AbortSignal): Promise<void> {
  for (const { id: botId, document } of [...bots.values()]) {
    while (document.retentionDays && !signal?.aborted) {
      const dialogs = await silentDialogs(db, botId, now() - document.retentionDays * DAY_MS, BATCH_DIALOGS);
      if (dialogs.length === 0) break;
      const ids = dialogs.map(({ id }) => id);
      const users = dialogs.map(({ user_id }) => user_id);
      // One of them has just written again; the next round will do.
      if (!(await tryWrite(db, [...eraseDialogs(db, ids), eraseRecords(db, botId, users, [ALERTS])]))) break;
    }
  }
}

/** Every process does it for the bots that it runs, since no one process need run them all. */
export const retention: FeatureFactory = (runtime) => {
  const closing = new AbortController();
  const { signal } = closing;
  const finished = repeat(signal, MINUTE_MS, async () => {
    await eraseExpiredDialogs(runtime, signal).catch((err) =>
      runtime.log.error({ err }, "old dialogs were not erased"),
    );
    return HOUR_MS;
  });
  return {
    close() {
      closing.abort();
      return finished;
    },
  };
};
