import { listEvents } from "../../store/console/lists.ts";
import type { Database } from "../../store/database.ts";
import { parseEvent } from "../../store/journals.ts";

const CALLS_READ = 20;
const FAILURES_IN_A_ROW = 3;

/** How a function has been doing lately. A call that was refused for the client's sake says nothing either way. */
export async function healthOf(db: Database, botId: string, name: string) {
  const rows = await listEvents(db, botId, { name, calls: true, limit: CALLS_READ });
  const calls = rows.map(parseEvent).filter((event) => event.type === "function_call");
  const telling = calls.filter(({ success, blame, repeatOf }) => !repeatOf && (success || blame === "function"));
  const failure = telling.find(({ success }) => !success);
  const latestSuccess = telling.findIndex(({ success }) => success);
  const failuresInARow = latestSuccess < 0 ? telling.length : latestSuccess;

  let state: "unused" | "ok" | "unstable" | "broken" = failure ? "unstable" : "ok";
  if (calls.length === 0) state = "unused";
  if (failuresInARow >= FAILURES_IN_A_ROW) state = "broken";
  return { state, lastCallAt: calls[0]?.at, lastError: failure && (failure.detail ?? failure.error) };
}
