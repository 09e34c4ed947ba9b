import type { Records } from "../../functions/services.ts";

/** Who would hear of a client now. The runtime keeps it among the bot's records, where functions can read it. */
export interface Reach {
  /** A member of staff or a managers' group gets notices in a messenger. */
  somebody: boolean;
  /** The bot has been removed from every managers' group that it had. */
  groupLost: boolean;
  waitMinutes: number;
}

export const REACH = { collection: "_people", key: "reach" };

export const readReach = async (records: Records) => (await records.get<Reach>(REACH.collection, REACH.key))?.value;
