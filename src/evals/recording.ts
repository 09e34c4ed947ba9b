import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";
import { UserError } from "../bot/problems.ts";
import { readTextFile } from "../bot/yaml-file.ts";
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
  forRun(run: string, { tuning }: Subject, onSkip: (ms: number) => void): (model: Model) => Model {
    const asked = new Map<string, number>();
    let ids: string[] = [];
    const keyOf = (model: Model, request: ModelRequest) => {
      ids = [...new Set([...ids, ...randomIdsIn(request)])];
      const print = fingerprint(model, tuning, request, ids);
      asked.set(print, (asked.get(print) ?? 0) + 1);
      return `${run}\t${print}\t${asked.get(print)}`;
    };
    if (!this.isReplay) {
      for (const key of this.#takes.keys()) if (key.startsWith(`${run}\t`)) this.#takes.delete(key);
    }

    const record = (model: Model) => async (request: ModelRequest) => {
      const key = keyOf(model, request);
      const { take, outcome } = await takeOf(model, request);
      this.#takes.set(key, ids.length > 0 ? { ...take, ids } : take);
      return outcome as ReturnType<Model["complete"]>;
    };
    const replay = (model: Model) => async (request: ModelRequest) => {
      const take = this.#takes.get(keyOf(model, request));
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
      if (provider === "rules") return model;
      return { provider, model: name, complete: (this.isReplay ? replay : record)(model) };
    };
  }

  /** Saves a live run. After a replay, refuses results that rest on requests which were never recorded. */
  finish(): void {
    if (this.#missed.size > 0) {
      const [first] = this.#missed;
      throw new UserError(
        `${this.#file}: is out of date for ${this.#missed.size} dialog(s), such as "${first}": the prompt, a function, ` +
          "a model's settings or the dialog has changed. Run again with --record",
      );
    }
    if (this.isReplay) return;
    const lines = [...this.#takes].map(([key, take]) => `${JSON.stringify(key)}: ${JSON.stringify(take)}`).sort();
    mkdirSync(dirname(this.#file), { recursive: true });
    writeFileSync(this.#file, `{\n${lines.join(",\n")}\n}\n`);
  }
}
