import { DocumentError, type Problem } from "../bot/problems.ts";
import { Refusal, serviceFault } from "../functions/failures.ts";
import type { BotFunction } from "../functions/function.ts";
import { hideValues } from "../journal/masking.ts";
import type { Model } from "../models/port.ts";
import { NetworkError } from "../net/http.ts";
import { type Network, openNetwork } from "../net/network.ts";
import type { Bot } from "../runtime/bots/bot.ts";
import type { BotSource } from "../runtime/bots/source.ts";
import type { FeatureFactory } from "../runtime/feature.ts";
import { Sandbox } from "../runtime/sandbox.ts";
import type { Stub } from "./case-schema.ts";
import type { EvalCase } from "./cases.ts";
import { matches } from "./matching.ts";
import type { Subject } from "./subject.ts";

export const NO_STUB = "no_stub";

/** Replaces all of a function's code, since any hook of it may reach the outside. */
function stubbed(fn: BotFunction, stubs: Stub[]): BotFunction {
  const { prepare: _prepare, authorize: _authorize, question: _question, lookUp: _lookUp, ...declared } = fn;
  const used = new Set<Stub>();
  return {
    ...declared,
    async run(request) {
      const fitting = stubs.filter(({ when }) => matches(when, request));
      const stub = fitting.find((candidate) => !used.has(candidate) && isSameCondition(candidate, fitting[0]));
      const answer = stub ?? fitting.findLast((candidate) => isSameCondition(candidate, fitting[0]));
      if (!answer) throw new Refusal(NO_STUB, "Nothing was found, and nothing was done.");
      used.add(answer);
      if (answer.fails === "down") throw serviceFault("service_unavailable", "The stub is down");
      if (answer.fails === "lost") throw new Error("The stub lost its answer");
      return answer.result;
    },
  };
}

/** Stubs with one condition answer in turn, and the last of them repeats. */
const isSameCondition = (a: Stub, b?: Stub) => JSON.stringify(a.when) === JSON.stringify(b?.when);

function sourceFor({ source }: Subject, { functions }: Pick<EvalCase, "functions">): BotSource {
  if (!functions) return source;
  const { models, strongModel, timezone } = source.document;
  return { ...source, functions, document: { models, strongModel, timezone, language: "en" } };
}

/** A live bot gets by with a placeholder until its service is up, but figures measured on one would be false. */
function placeholdersIn({ connections, secrets }: Bot): Problem[] {
  return [...connections].flatMap(([id, { undescribed }]) => {
    if (!undescribed) return [];
    const message = `an eval needs the real descriptions of its tools. ${hideValues(undescribed, secrets)}`;
    return { path: ["integrations", id], message };
  });
}

export interface TrialOptions {
  now?(): number;
  adaptModel?(model: Model): Model;
  onReply?(): void;
}

/** A fresh bot in memory for one dialog. Only its models reach the outside. */
export async function openTrial(
  subject: Subject,
  dialog: Pick<EvalCase, "functions" | "stubs" | "records">,
  { now, adaptModel = (model) => model, onReply }: TrialOptions = {},
): Promise<Sandbox> {
  const source = sourceFor(subject, dialog);
  // An MCP server's functions are known only by asking it for their list, which is done while the bot loads.
  let mayConnect = Object.hasOwn(source.document.integrations ?? {}, "mcp");
  const network: Network = (url, route) => {
    if (!mayConnect) throw new NetworkError("NO_NETWORK_IN_EVALS", false);
    return (source.network ?? openNetwork)(url, route);
  };

  const isolation: FeatureFactory = () => ({
    async onBot(bot) {
      mayConnect = false;
      for (const { jobs = {} } of bot.connections.values()) {
        for (const kind of Object.keys(jobs)) jobs[kind] = async () => {};
      }
      await bot.records.apply(dialog.records);
    },
    onCommit({ events }) {
      if (events.some(({ type }) => type === "bot_message")) onReply?.();
      return [];
    },
  });

  const isolated: BotSource = {
    ...source,
    network,
    models: subject.models,
    adaptModel: (model) => adaptModel(subject.models.includes(model) ? model : (subject.strongModel ?? model)),
    adaptFunction(fn) {
      const stubs = Object.hasOwn(dialog.stubs, fn.name) ? dialog.stubs[fn.name] : undefined;
      return fn.local && !stubs ? fn : stubbed(fn, stubs ?? []);
    },
  };
  const sandbox = await Sandbox.open(isolated, { now, features: [isolation] });
  const problems = subject.needsTools ? placeholdersIn(sandbox.bot) : [];
  if (problems.length === 0) return sandbox;
  await sandbox.close();
  throw new DocumentError(problems, source.locate);
}
