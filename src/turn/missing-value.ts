import type { CallError } from "../journal/events.ts";
import type { Call } from "../journal/journal.ts";
import { phrases } from "../language/phrases.ts";
import { splitSentences } from "../language/sentences.ts";
import { isObject } from "../net/json.ts";
import type { Reply } from "./ending.ts";
import { roundsOf } from "./rounds.ts";
import type { Turn } from "./turn.ts";

const missingIn = ({ result }: Call) =>
  result?.error === "guard_mentioned" ? ((result.response as CallError).missing_params ?? []) : [];

/**
 * A weak model that is told to ask the client for a value guesses it again instead. After two rounds that invented
 * the same parameter, the platform asks.
 */
export function askForMissingValue({ journal, bot, caller }: Turn): Reply | undefined {
  // A question alone would leave a write that was done untold.
  if (journal.turn.calls.some((call) => call.intent)) return undefined;
  const rounds = roundsOf(journal.turn);
  const [call, ...alongside] = rounds.at(-1)?.calls ?? [];
  if (!call || alongside.length > 0) return undefined;
  const lackedBefore = rounds.slice(0, -1).flatMap(({ calls }) => calls.flatMap(missingIn));
  const name = missingIn(call).find((missing) => lackedBefore.includes(missing));
  if (!name) return undefined;

  const { properties } = bot.functions.get(call.name)?.parameters ?? {};
  const property = isObject(properties) && properties[name];
  // Descriptions are in the bot's language, and names are in English.
  const isReadable = isObject(property) && (caller.language !== "en" || bot.document.language === "en");
  const described = isReadable && (property.title ?? property.description);
  const label = splitSentences(String(described || name.replace(/[_.]/g, " ")))[0]?.replace(/[.\s]+$/, "");
  return { text: `${phrases.pleaseGive[caller.language]}: ${label?.toLowerCase()}.`, source: "platform" };
}
