// A second thread of the interpreter's process. It ends the process if native code outruns the limits, even as an orphan.
import { writeSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import type { Limits } from "./interpreter.ts";

// What Node, the interpreter and a copy of the result need beside the program's own memory.
const PROCESS_OVERHEAD_MB = 150;
const GRACE_SECONDS = 2;
const WATCH_MS = 10;

const { seconds, memoryMb }: Limits = workerData;

function end(why: string): void {
  writeSync(2, why);
  process.kill(process.pid, "SIGKILL");
}

setTimeout(end, (seconds + GRACE_SECONDS) * 1000, "TimeoutError");
setInterval(() => {
  if (process.memoryUsage.rss() > (memoryMb + PROCESS_OVERHEAD_MB) * 2 ** 20) end("MemoryError");
}, WATCH_MS);
parentPort?.postMessage("watching");
