import { whyWithheld } from "../../functions/admit.ts";
import type { BotFunction } from "../../functions/function.ts";
import type { Bot } from "../../runtime/bots/bot.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { CHARS_PER_TOKEN } from "../../turn/memory.ts";
import { MAX_OFFERED } from "../../turn/toolbox.ts";
import { sum } from "../statistics.ts";
import { type Finding, finding } from "./findings.ts";
import { checkServices } from "./live.ts";
import { checkGuards, checkIntegrationsUsed, checkOffered } from "./reach.ts";
import { checkDescription, checkParameters } from "./wording.ts";

export type { Finding };

const COSTLY_TOKENS = 600;
const SEVERITIES = ["error", "warning", "info"];

export interface DiagnoseOptions {
  /** Also ask the messengers, models and integrations. Each model gets one small request. */
  live?: boolean;
  /** Knows where webhooks should point. Without it, the bot is taken to poll. */
  runtime?: Pick<Runtime, "hookUrl">;
}

export const tokensOf = ({ name, description, parameters }: BotFunction) =>
  Math.round(JSON.stringify({ name, description, parameters }).length / CHARS_PER_TOKEN);

function checkFunction(bot: Bot, fn: BotFunction): Finding[] {
  const offered = checkOffered(bot, fn);
  if (!fn.active) return offered;
  const cost = tokensOf(fn) > COSTLY_TOKENS ? [finding("description_costly", fn, tokensOf(fn))] : [];
  const wording = fn.standard ? [] : [...checkDescription(fn, bot.document.language), ...checkParameters(fn)];
  return [...offered, ...checkGuards(bot, fn), ...wording, ...cost];
}

function checkBot(bot: Bot): Finding[] {
  const found = checkIntegrationsUsed(bot);
  const offered = [...bot.functions.values()].filter((fn) => !whyWithheld(fn, "client"));
  if (!bot.document.active) found.push(finding("bot_stopped"));
  if (bot.channels.size === 0) found.push(finding("no_channel"));
  if (bot.models[0]?.model.withoutAi) return [...found, finding("no_ai")];
  if (offered.length > MAX_OFFERED) found.push(finding("too_many_functions", undefined, offered.length));
  if (offered.length > 0) found.push(finding("token_cost", undefined, sum(offered.map(tokensOf))));
  return found;
}

/** Answers "why is my function not called?". The gravest findings come first. */
export async function diagnose(bot: Bot, { live = false, runtime }: DiagnoseOptions = {}): Promise<Finding[]> {
  const found = [
    ...(live ? await checkServices(bot, (channel) => runtime?.hookUrl(bot.id, channel)) : []),
    ...[...bot.functions.values()].flatMap((fn) => checkFunction(bot, fn)),
    ...checkBot(bot),
  ];
  return found.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
