// The process that runs one program: code and limits come on standard input, and the result goes to standard output.
import { once } from "node:events";
import { json } from "node:stream/consumers";
import { Worker } from "node:worker_threads";
import { Monty, MontyError } from "@pydantic/monty";
import { asJson } from "../../net/json.ts";
import type { Execution, Limits } from "./interpreter.ts";

const MAX_OUTPUT_CHARS = 4000;

const cut = (text: string) => (text.length > MAX_OUTPUT_CHARS ? `${text.slice(0, MAX_OUTPUT_CHARS)}… (cut)` : text);

/** JSON would show Python's `inf` and `nan` as null. */
const asShown = (key: string, value: unknown) =>
  typeof value === "number" && !Number.isFinite(value) ? String(value) : asJson(key, value);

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
    return { output, value: cut(typeof value === "object" ? JSON.stringify(value, asShown) : String(value)) };
  } catch (error) {
    const exception = error instanceof MontyError ? error.exception.typeName : "Error";
    return { output, exception, message: cut((error as Error).message) };
  }
}

const { code, ...limits } = (await json(process.stdin)) as Limits & { code: string };
await once(new Worker(new URL("./watchdog.js", import.meta.url), { workerData: limits }), "message");
process.stdout.write(JSON.stringify(execute(code, limits)), () => process.exit());
