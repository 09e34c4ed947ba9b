import type { ChannelName } from "../../bot/channel-schema.ts";
import { type Channel, ChannelError } from "../../channels/port.ts";
import { describeError } from "../../functions/failures.ts";
import { hideValues } from "../../journal/masking.ts";
import type { Model, ModelRequest } from "../../models/port.ts";
import type { Bot } from "../../runtime/bots/bot.ts";
import { originsOf } from "../../runtime/messaging/listening.ts";
import { type Finding, type FindingCode, finding } from "./findings.ts";

export const PROBE: ModelRequest = {
  system: "Answer by calling a function.",
  messages: [{ role: "user", text: "What is the status of order 12345?" }],
  tools: [
    {
      name: "get_order_status",
      description: "Gives an order's status. Call it when asked about an order.",
      parameters: {
        type: "object",
        properties: { order_id: { type: "integer", description: "The order's number" } },
        required: ["order_id"],
      },
      effect: "read",
      examples: [],
    },
  ],
  language: "en",
  session: "doctor",
};

function failure(bot: Bot, code: FindingCode, name: string, error: unknown): Finding[] {
  const cause = hideValues(describeError(error), bot.secrets);
  return [finding(/TLS certificate/.test(cause) ? "bad_certificate" : code, undefined, `${name}: ${cause}`)];
}

async function checkWebhook(bot: Bot, name: string, { intake }: Channel, hookUrl?: string): Promise<Finding[]> {
  if (!intake) return [];
  const wanted = bot.document.channels[name as ChannelName]?.mode === "polling" ? undefined : hookUrl;
  const urls = await intake.subscriptions(wanted);
  const found: Finding[] = [];
  if (wanted && !urls.includes(wanted)) {
    const url = URL.canParse(wanted) ? new URL(wanted) : undefined;
    const isDeliverable = url?.protocol === "https:" && (name !== "max" || url.port === "");
    found.push(
      isDeliverable ? finding("webhook_missing", undefined, name) : finding("webhook_address", undefined, wanted),
    );
  }
  const others = urls.filter((url) => url !== wanted);
  return others.length > 0 ? [...found, finding("webhook_elsewhere", undefined, originsOf(others))] : found;
}

async function checkChannel(bot: Bot, name: string, channel: Channel, hookUrl?: string): Promise<Finding[]> {
  try {
    await channel.identify();
    return await checkWebhook(bot, name, channel, hookUrl);
  } catch (error) {
    const isRefused = error instanceof ChannelError && error.kind === "unauthorized";
    if (/cannot deliver/.test(describeError(error))) return failure(bot, "webhook_failing", name, error);
    return failure(bot, isRefused ? "bad_token" : "channel_unreachable", name, error);
  }
}

async function checkModel(bot: Bot, model: Model): Promise<Finding[]> {
  try {
    const { calls } = await model.complete(PROBE);
    return calls.length > 0 ? [] : [finding("model_makes_no_calls", undefined, model.model)];
  } catch (error) {
    return failure(bot, "model_failed", model.model, error);
  }
}

/** Asks each messenger, model and integration whether it works. Nothing is changed; each model gets one request. */
export async function checkServices(bot: Bot, hookUrlOf: (channel: string) => string | undefined): Promise<Finding[]> {
  const links = [...bot.models, ...(bot.strongModel ? [bot.strongModel] : [])];
  const checks = [
    ...[...bot.channels].map(([name, channel]) => checkChannel(bot, name, channel, hookUrlOf(name))),
    ...links.filter(({ model }) => !model.withoutAi).map((link) => link.queue(() => checkModel(bot, link.model))),
    ...[...bot.connections].map(([name, connection]) =>
      connection.test().then(
        () => [],
        (error) => failure(bot, "integration_unconnected", name, error),
      ),
    ),
  ];
  return (await Promise.all(checks)).flat();
}
