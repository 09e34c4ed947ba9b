import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";
import { UserError } from "../bot/problems.ts";
import { readTextFile } from "../bot/yaml-file.ts";
import { describeError } from "../functions/failures.ts";
import { hideValues } from "../journal/masking.ts";
import { type Model, ModelError, type ModelReply, type ModelRequest } from "../models/port.ts";
import { tryParseJson } from "../net/json.ts";
import type { Subject } from "./subject.ts";

/** UUIDs and long hexadecimal ids. Those that the client did not write are taken to differ in every run. */
const RANDOM_ID = /\b([\da-f]{8}(-[\da-f]{4}){3}-)?[\da-f]{12,}\b/g;

const usage = z.object({
  input: z.number(),
  cached: z.number(),
  output: z.number(),
  cacheWrite: z.number().optional(),
});
const takeSchema = z.object({
  reply: z
    .object({ text: z.string(), calls: z.array(z.object({ name: z.string(), arguments: z.unknown() })), usage })
    .optional(),
  error: z
    .object({ kind: z.enum(["unavailable", "rejected", "malformed", "filtered"]), usage: usage.optional() })
    .optional(),
  ms: z.number(),
  /** The run's random ids so far, in the order in which they appeared. */
  ids: z.array(z.string()).optional(),
});
const fileSchema = z.record(z.string(), takeSchema);
type Take = z.output<typeof takeSchema>;

/** One live run of one dialog. */
interface LiveRun {
  takes: Map<string, Take>;
  /** Why the model gave nothing, by the request's fingerprint, until a retry is answered. */
  unanswered: Map<string, string>;
}

/** A broken or filtered reply is the model's own doing, and worth a replay. A bad key or an outage is not. */
const isAnswer = ({ reply, error }: Take) =>
  Boolean(reply) || error?.kind === "malformed" || error?.kind === "filtered";

const runOf = (key: string) => key.split("\t").slice(0, -2).join("\t");

const historyOf = ({ messages }: ModelRequest) => messages.map((message) => ({ ...message, carry: undefined }));

function randomIdsIn(request: ModelRequest): string[] {
  const said = request.messages.map((message) => (message.role === "user" ? message.said : "")).join("\n");
  return (JSON.stringify(historyOf(request)).match(RANDOM_ID) ?? []).filter((id) => !said.includes(id));
}

const swapIds = (text: string, from: string[], to: string[]) =>
  text.replace(RANDOM_ID, (id) => to[from.indexOf(id)] ?? id);

/** All that decides a model's answer. What a provider carries within a turn is not recorded. */
function fingerprint({ provider, model }: Model, tuning: unknown, request: ModelRequest, ids: string[]): string {
  const offered = request.tools.map(({ name, description, parameters }) => [name, description, parameters]);
  const text = JSON.stringify([provider, model, tuning, request.system, offered, historyOf(request)]);
  const places = ids.map((_, place) => `#${place}`);
  return createHash("sha256")
    .update(swapIds(text, ids, places))
    .digest("hex")
    .slice(0, 16);
}

async function takeOf(model: Model, request: ModelRequest): Promise<{ take: Take; outcome: Promise<unknown> }> {
  const began = performance.now();
  const outcome = model.complete(request);
  const take = await outcome.then(
    ({ text, calls, usage }) => ({ reply: { text, calls, usage } }),
    // A provider's message may quote the key, and the recording goes into the repository.
    (error) => ({ error: error instanceof ModelError ? { kind: error.kind, usage: error.usage } : undefined }),
  );
  return { take: { ...take, ms: Math.round(performance.now() - began) }, outcome };
}

/** Models' responses in a file: written by a live run, and answered from by a replay. */
export class Recording {
  readonly isReplay: boolean;
  readonly #file: string;
  readonly #takes: Map<string, Take>;
  readonly #live = new Map<string, LiveRun>();
  readonly #missed = new Set<string>();

  constructor(file: string, mode: "record" | "replay") {
    this.#file = file;
    this.isReplay = mode === "replay";
    if (this.isReplay && !existsSync(file))
      throw new UserError(`${file}: there is no recording; make it with --record`);
    const saved = fileSchema.safeParse(existsSync(file) ? tryParseJson(readTextFile(file)) : {});
    if (!saved.success) throw new UserError(`${file}: is not a recording; remove it and run with --record`);
    this.#takes = new Map(Object.entries(saved.data));
  }

  /** Wraps the models of one run of one dialog. `onSkip` hears of the time that a replayed answer once took. */
  forRun(run: string, { tuning, secrets }: Subject, onSkip: (ms: number) => void): (model: Model) => Model {
    const asked = new Map<string, number>();
    let ids: string[] = [];
    const identify = (model: Model, request: ModelRequest) => {
      ids = [...new Set([...ids, ...randomIdsIn(request)])];
      const print = fingerprint(model, tuning, request, ids);
      asked.set(print, (asked.get(print) ?? 0) + 1);
      return { print, key: `${run}\t${print}\t${asked.get(print)}` };
    };
    const live: LiveRun = { takes: new Map(), unanswered: new Map() };

    const record = (model: Model) => async (request: ModelRequest) => {
      const { print, key } = identify(model, request);
      const { take, outcome } = await takeOf(model, request);
      this.#live.set(run, live);
      live.takes.set(key, ids.length > 0 ? { ...take, ids } : take);
      if (isAnswer(take)) live.unanswered.delete(print);
      else {
        const cause = hideValues(String(await outcome.catch(describeError)), secrets);
        live.unanswered.set(print, `${model.provider} ${model.model}: ${cause}`);
      }
      return outcome as ReturnType<Model["complete"]>;
    };
    const replay = (model: Model) => async (request: ModelRequest) => {
      const take = this.#takes.get(identify(model, request).key);
      if (take) onSkip(take.ms);
      else this.#missed.add(run);
      // A model that passes an id on, or quotes it, must give this run's.
      if (take?.reply) return JSON.parse(swapIds(JSON.stringify(take.reply), take.ids ?? [], ids)) as ModelReply;
      const kind = take ? (take.error?.kind ?? "unavailable") : "rejected";
      throw new ModelError(kind, "As recorded", { usage: take?.error?.usage, retryAfterMs: 0 });
    };
    return (model) => {
      const { provider, model: name } = model;
      // It costs nothing, and a recording would hide a change in the examples that it matches.
      if (model.withoutAi) return model;
      return { provider, model: name, complete: (this.isReplay ? replay : record)(model) };
    };
  }

  /** Saves the dialogs that the models answered. Refuses results that rest on unanswered or unrecorded requests. */
  finish(): void {
    if (this.#missed.size > 0) {
      const [first] = this.#missed;
      throw new UserError(
        `${this.#file}: is out of date for ${this.#missed.size} dialog(s), such as "${first}": the prompt, a function, ` +
          "a model's settings or the dialog has changed. Run again with --record",
      );
    }
    const runs = [...this.#live];
    const answered = runs.filter(([, { unanswered }]) => unanswered.size === 0);
    if (answered.length > 0) this.#save(answered);

    const [run, failed] = runs.find(([, { unanswered }]) => unanswered.size > 0) ?? [];
    if (!failed) return;
    const [cause] = failed.unanswered.values();
    throw new UserError(
      `${this.#file}: ${runs.length - answered.length} dialog(s), such as "${run}", were not recorded, because a model ` +
        `did not answer. What the file had for them is kept; ${answered.length} other(s) were saved.\n${cause}`,
    );
  }

  #save(runs: [string, LiveRun][]): void {
    const replaced = new Set(runs.map(([run]) => run));
    const kept = [...this.#takes].filter(([key]) => !replaced.has(runOf(key)));
    const all = [...kept, ...runs.flatMap(([, { takes }]) => [...takes])];
    const lines = all.map(([key, take]) => `${JSON.stringify(key)}: ${JSON.stringify(take)}`).sort();
    mkdirSync(dirname(this.#file), { recursive: true });
    // A write that is cut short, as by a full disk, must leave the old file whole.
    const partial = `${this.#file}.partial`;
    writeFileSync(partial, `{\n${lines.join(",\n")}\n}\n`);
    renameSync(partial, this.#file);
  }
}
