import type { EvalCase } from "../src/evals/cases.ts";
import type { Talker } from "../src/evals/play.ts";
import { whyWithheld } from "../src/functions/admit.ts";
import { readArguments, validatorFor } from "../src/functions/check.ts";
import { resolveFormats } from "../src/functions/formats.ts";
import { type RunScope, withContext } from "../src/functions/scope.ts";
import type { Arguments, NewEvent } from "../src/journal/events.ts";
import { Journal } from "../src/journal/journal.ts";
import type { ModelError } from "../src/models/port.ts";
import type { Sandbox } from "../src/runtime/sandbox.ts";
import { TEST_CLIENT } from "../src/runtime/sandbox.ts";
import { clockFor } from "../src/turn/prompt.ts";
import { plainLoop } from "./plain-loop.ts";

const ANSWERS = {
  ru: { yes: "Да", no: "Нет" },
  kk: { yes: "Иә", no: "Жоқ" },
  en: { yes: "Yes", no: "No" },
};

/** A function's own code: its schema, its reading of dates, its ownership check and its handler. */
async function runFunction(scope: RunScope, name: string, args: Arguments, key: string, emitted: NewEvent[]) {
  const fn = scope.bot.functions.get(name);
  if (!fn || whyWithheld(fn, scope.caller.role)) throw new Error(`Unknown function ${name}`);
  const validate = validatorFor(fn.parameters);
  if (!validate(args)) {
    const complaints = validate.errors?.map(({ instancePath, message }) => `${instancePath} ${message}`.trim());
    throw Object.assign(new Error(`Invalid arguments: ${complaints?.join("; ")}`), { code: "invalid_arguments" });
  }
  return withContext(scope, fn, { key, emitted }, async (context) => {
    const resolved = resolveFormats(args, fn.parameters, scope);
    const request = (await fn.prepare?.(resolved, context)) ?? resolved;
    if (fn.authorize && !(await fn.authorize(request, context))) throw new Error("Not found");
    return { request, response: await fn.run(request, context) };
  });
}

/** Plays a case through the plain loop, and journals what happens so that the same judge can read it. */
export function plainTalker(
  { bot, runtime: { now } }: Sandbox,
  { user = TEST_CLIENT, role = "client" }: EvalCase,
): Talker {
  const journal = new Journal(now);
  const model = bot.models[0]?.model;
  if (!model) throw new Error("The bot has no model");
  const scope: RunScope = {
    bot,
    now,
    dialogId: `${bot.id}/${user}`,
    get caller() {
      return { user, role, phone: journal.verifiedPhone, language: journal.language ?? bot.document.language };
    },
  };

  const say = plainLoop({
    model,
    system: `${bot.document.prompt}\nNow: ${clockFor(now(), bot.document.timezone)}`,
    tools: [...bot.functions.values()].filter((fn) => !whyWithheld(fn, role)),
    onReply({ text, usage, calls }, ids) {
      const requested = calls.map((call, index) => ({
        id: ids[index] ?? "",
        name: call.name,
        ...readArguments(call.arguments),
      }));
      journal.append({
        type: "model_reply",
        provider: model.provider,
        model: model.model,
        usage,
        durationMs: 0,
        text,
        calls: requested,
      });
    },
    async run(name, args, callId) {
      const call = { callId, name, effect: bot.functions.get(name)?.effect ?? "write", durationMs: 0 };
      const emitted: NewEvent[] = [];
      try {
        const { request, response } = await runFunction(scope, name, args, callId, emitted);
        if (call.effect === "write") journal.append({ type: "call_started", callId, name, request, key: callId });
        journal.append({ type: "function_call", ...call, outcome: "done", success: true, request, response });
        for (const event of emitted) journal.append(event);
        return response;
      } catch (thrown) {
        const { message, code = "failed", options } = thrown as Error & { code?: string; options?: { data?: object } };
        const error = `${message} ${JSON.stringify(options?.data) ?? ""}`.trim();
        journal.append({
          type: "function_call",
          ...call,
          outcome: "refused",
          success: false,
          request: args,
          response: { error },
          error: code,
        });
        throw new Error(error);
      }
    },
  });

  /** There are no buttons here, so the client types the answer, if the bot has asked and not yet acted. */
  const typedFor = (press: "yes" | "no") => {
    const asked = journal.last?.type === "bot_message" && journal.last.text.includes("?");
    return asked && !journal.turn.calls.some((call) => call.intent) ? ANSWERS[scope.caller.language][press] : "";
  };

  return {
    journal: async () => journal,
    async take({ say: said, press, phone }) {
      const text = press ? typedFor(press) : [said, phone].filter(Boolean).join(" ");
      if (!text) return;
      journal.append({ type: "turn_started", clock: clockFor(now(), bot.document.timezone), role });
      journal.append({ type: "client_message", text, contact: phone ? { phone, verified: true } : undefined });
      try {
        const reply = await say(text);
        journal.append({ type: "bot_message", source: "model", text: reply });
        if (!reply) journal.append({ type: "needs_human", reason: "tool_rounds_exceeded" });
      } catch (error) {
        const { message, usage } = error as ModelError;
        journal.append({ type: "model_failed", kind: "failed", error: message, usage });
        journal.append({ type: "needs_human", reason: "model_unavailable", detail: message });
      }
    },
  };
}
