import { type ExecFileException, execFile } from "node:child_process";
import { getPriority, setPriority } from "node:os";
import { fileURLToPath } from "node:url";

const MAX_OUTPUT_CHARS = 4000;
const MAX_PROCESSES = 2;
const LOW_PRIORITY = 10;
// What Node, the interpreter and a copy of the result need beside the program's own memory.
const PROCESS_OVERHEAD_MB = 150;
const GRACE_SECONDS = 2;

export interface Limits {
  seconds: number;
  memoryMb: number;
}

export type Execution = { output: string; value?: string } | { output: string; exception: string; message: string };

/**
 * The child's program, as text so that it is the same file-less module in the sources and in the build. The
 * interpreter enforces the limits. A second thread ends the process if native code outruns them, even as an orphan.
 */
const CHILD = `
import { once } from "node:events";
import { json } from "node:stream/consumers";
import { Worker } from "node:worker_threads";
import { Monty } from "@pydantic/monty";

const { code, seconds, memoryMb } = await json(process.stdin);
const watchdog = new Worker(
  \`const { workerData: limits } = require("node:worker_threads");
  const end = (why) => { require("node:fs").writeSync(2, why); process.kill(process.pid, "SIGKILL"); };
  setTimeout(end, limits.ms, "TimeoutError");
  setInterval(() => process.memoryUsage.rss() > limits.bytes && end("MemoryError"), 10);\`,
  { eval: true, execArgv: [], workerData: { ms: (seconds + ${GRACE_SECONDS}) * 1000, bytes: (memoryMb + ${PROCESS_OVERHEAD_MB}) * 2 ** 20 } },
);
await once(watchdog, "online");

const cut = (text) => (text.length > ${MAX_OUTPUT_CHARS} ? text.slice(0, ${MAX_OUTPUT_CHARS}) + "… (cut)" : text);
const plain = (_key, value) => {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  const fitsJson = typeof value === "number" ? Number.isFinite(value) : typeof value !== "bigint";
  return fitsJson ? value : String(value);
};
let output = "";
let ending;
try {
  const value = new Monty(code).run({
    limits: { maxDurationSecs: seconds, maxMemory: memoryMb * 2 ** 20 },
    printCallback: (_stream, text) => void (output = cut(output + text)),
  });
  ending = value === null ? {} : { value: cut(typeof value === "object" ? JSON.stringify(value, plain) : String(value)) };
} catch (error) {
  ending = { exception: error.exception?.typeName ?? "Error", message: cut(error.message) };
}
process.stdout.write(JSON.stringify({ output, ...ending }), () => process.exit());
`;

let running = 0;
const waiting: (() => void)[] = [];

async function inTurn<T>(work: () => Promise<T>): Promise<T> {
  if (running < MAX_PROCESSES) running++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}

function readEnding(error: ExecFileException | null, stdout: string, stderr: string): Execution {
  if (!error) return JSON.parse(stdout);
  if (!error.signal || error.name === "AbortError")
    throw new Error(`Python did not run: ${stderr.slice(0, 500) || error.code}`);
  const exception = stderr === "TimeoutError" || stderr === "MemoryError" ? stderr : "InterpreterCrash";
  return { output: "", exception, message: exception };
}

/** Runs a program in a process of its own, which has none of the server's environment. */
export function runPython(code: string, limits: Limits, signal?: AbortSignal): Promise<Execution> {
  return inTurn(async () => {
    signal?.throwIfAborted();
    // The child finds the interpreter's package from its working folder.
    const options = {
      cwd: fileURLToPath(new URL(".", import.meta.url)),
      env: {},
      signal,
      killSignal: "SIGKILL",
    } as const;
    const ending = await new Promise<Parameters<typeof readEnding>>((resolve) => {
      const child = execFile(process.execPath, ["--input-type=module", "--eval", CHILD], options, (...ended) =>
        resolve(ended),
      );
      if (child.pid) setPriority(child.pid, Math.max(getPriority(), LOW_PRIORITY));
      // A child that dies early breaks the pipe, and its exit says why.
      child.stdin?.on("error", () => {}).end(JSON.stringify({ code, ...limits }));
    });
    return readEnding(...ending);
  });
}
