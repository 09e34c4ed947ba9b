import { createHash, randomInt } from "node:crypto";
import type { StaffMember } from "../../bot/people-schema.ts";
import type { Update } from "../../channels/port.ts";
import { DAY_MS, HOUR_MS } from "../../durations.ts";
import type { RecordChange } from "../../functions/services.ts";
import type { Bot } from "../bots/bot.ts";
import type { Runtime } from "../runtime.ts";
import { findGroup, GROUPS, type Group, noteRosterChanged, STAFF } from "./roster.ts";

const CODES = "_link_codes";
// No characters that look alike. Twelve of them make 59 bits, which no number of tries in a messenger can find.
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/** What a code grants: a role for the person who sends it or, with `group`, notices for the group it is posted in. */
export type Invitation = Partial<Omit<StaffMember, "user">> & { group?: boolean };

export interface LinkCode {
  code: string;
  /** What to send to the bot, or post in the group. */
  command: string;
  expiresAt: number;
}

interface StoredCode extends Invitation {
  expiresAt: number;
  /** The update that used it up, so that its redelivery is not taken for a second try. */
  usedBy?: string;
}

/** Only a hash is stored, so a copy of the database links nobody. */
const keyOf = (code: string) => createHash("sha256").update(code.toUpperCase().replaceAll("-", "")).digest("hex");

/** Makes a code that works once, for an hour. The default role is "operator". */
export async function createLinkCode(runtime: Runtime, bot: Bot, invitation: Invitation = {}): Promise<LinkCode> {
  const four = () => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  const code = [four(), four(), four()].join("-");
  const expiresAt = runtime.now() + HOUR_MS;
  const old = (await bot.records.list<StoredCode>(CODES)).filter(({ value }) => value.expiresAt < expiresAt - DAY_MS);
  await bot.records.apply([
    ...old.map(({ key }) => ({ collection: CODES, key })),
    { collection: CODES, key: keyOf(code), value: { ...invitation, expiresAt } },
  ]);
  return { code, command: `/link ${code}`, expiresAt };
}

async function grantFor(bot: Bot, channel: string, update: Update, invitation: Invitation): Promise<RecordChange> {
  const { group: isForGroup, name = update.from.name, role = "operator", alerts = false } = invitation;
  if (isForGroup) {
    const { chat = "" } = update;
    const id = (await findGroup(bot, channel, chat))?.id ?? `${channel}:${chat}`;
    return { collection: GROUPS, key: id, value: { id, chat, linked: true, removed: false } satisfies Group };
  }
  const user = `${channel}:${update.from.id}`;
  return { collection: STAFF, key: user, value: { user, name, role, alerts } satisfies StaffMember };
}

export type Redemption = "staffLinked" | "groupLinked" | "codeSpent" | "codeIsForGroup";

/** Uses a code up for the sender of an update. Undefined when there is no such code. */
export async function redeemCode(
  runtime: Runtime,
  bot: Bot,
  channel: string,
  update: Update,
  code: string,
): Promise<Redemption | undefined> {
  const stored = await bot.records.get<StoredCode>(CODES, keyOf(code));
  if (!stored) return undefined;
  const { key, value, version } = stored;
  const usedBy = `${channel}/${update.key}`;

  if (value.usedBy !== usedBy) {
    if (value.usedBy || runtime.now() > value.expiresAt) return "codeSpent";
    if (value.group && !update.inGroup) return "codeIsForGroup";
    const spend = { collection: CODES, key, value: { ...value, usedBy }, ifVersion: version };
    const grant = await grantFor(bot, channel, update, value);
    // Somebody else has just used it, as the second look will say.
    if (!(await bot.records.apply([spend, grant]))) return redeemCode(runtime, bot, channel, update, code);
  }
  await noteRosterChanged(runtime, bot);
  return value.group ? "groupLinked" : "staffLinked";
}
