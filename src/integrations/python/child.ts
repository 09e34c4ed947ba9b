// The process that runs one program: code and limits come on standard input, and the result goes to standard output.
import { once } from "node:events";
import { json } from "node:stream/consumers";
import { Worker } from "node:worker_threads";
import { Monty, MontyError } from "@pydantic/monty";
import type { Execution, Limits } from "./interpreter.ts";

const MAX_OUTPUT_CHARS = 4000;

const cut = (text: string) => (text.length > MAX_OUTPUT_CHARS ? `${text.slice(0, MAX_OUTPUT_CHARS)}… (cut)` : text);

function asJson(_key: string, value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  const fitsJson = typeof value === "number" ? Number.isFinite(value) : typeof value !== "bigint";
  return fitsJson ? value : String(value);
}

function execute(code: string, { seconds, memoryMb }: Limits): Execution {
  let output = "";
  try {
    const value = new Monty(code).run({
      limits: { maxDurationSecs: seconds, maxMemory: memoryMb * 2 ** 20 },
      printCallback(_stream: string, text: string) {
        output = cut(output + text);
      },
    });
    if (value === null) return { output };
    return { output, value: cut(typeof value === "object" ? JSON.stringify(value, asJson) : String(value)) };
  } catch (error) {
    const exception = error instanceof MontyError ? error.exception.typeName : "Error";
    return { output, exception, message: cut((error as Error).message) };
  }
}

const { code, ...limits } = (await json(process.stdin)) as Limits & { code: string };
await once(new Worker(new URL("./watchdog.js", import.meta.url), { workerData: limits }), "message");
process.stdout.write(JSON.stringify(execute(code, limits)), () => process.exit());
