import type { StaffMember } from "../../bot/people-schema.ts";
import type { Bot } from "../bots/bot.ts";
import type { Runtime } from "../runtime.ts";
import { GROUPS, type Group, groupsOf, noteRosterChanged, STAFF } from "./roster.ts";

export { listAlerts, markAlertsRead } from "./alerts/list.ts";
export { raiseAlert } from "./alerts/raise.ts";
export { createLinkCode } from "./link-codes.ts";
export { markHandled, pauseDialog, replyAsOperator, resumeDialog } from "./operators/actions.ts";

/** The people who linked their account with a code, and the managers' groups. */
export async function listLinkedStaff(bot: Bot): Promise<{ staff: StaffMember[]; groups: Group[] }> {
  const staff = await bot.records.list<StaffMember>(STAFF);
  return { staff: staff.map(({ value }) => value), groups: await groupsOf(bot) };
}

/** Unlinks a person ("max:42") or a group ("telegram:-77"). False when no code had linked them. */
export async function unlinkStaff(runtime: Runtime, bot: Bot, id: string): Promise<boolean> {
  const isGroup = (await bot.records.get<Group>(GROUPS, id))?.value.linked;
  if (!isGroup && !(await bot.records.get(STAFF, id))) return false;
  await bot.records.apply([{ collection: isGroup ? GROUPS : STAFF, key: id }]);
  await noteRosterChanged(runtime, bot);
  return true;
}
