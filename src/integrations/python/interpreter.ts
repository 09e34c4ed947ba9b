import { type ExecFileException, execFile } from "node:child_process";
import { getPriority, setPriority } from "node:os";
import { FairSlots } from "../../net/fair-slots.ts";
import { builtModule } from "../built-module.ts";

const MAX_PROCESSES = 2;
const LOW_PRIORITY = 10;

export interface Limits {
  seconds: number;
  memoryMb: number;
}

export type Execution = { output: string; value?: string } | { output: string; exception: string; message: string };

const processes = new FairSlots();

function readEnding(error: ExecFileException | null, stdout: string, stderr: string): Execution {
  if (!error) return JSON.parse(stdout);
  if (!error.signal || error.name === "AbortError")
    throw new Error(`Python did not run: ${stderr.slice(0, 500) || error.code}`);
  const exception = stderr === "TimeoutError" || stderr === "MemoryError" ? stderr : "InterpreterCrash";
  return { output: "", exception, message: exception };
}

/** Runs a program in a process of its own, which has none of the server's environment. */
export function runPython(code: string, limits: Limits, signal?: AbortSignal): Promise<Execution> {
  return processes.run("python", MAX_PROCESSES, async () => {
    signal?.throwIfAborted();
    const options = { env: {}, signal, killSignal: "SIGKILL" } as const;
    const ending = await new Promise<Parameters<typeof readEnding>>((resolve) => {
      const child = execFile(process.execPath, [builtModule("python/child")], options, (...ended) => resolve(ended));
      if (child.pid) setPriority(child.pid, Math.max(getPriority(), LOW_PRIORITY));
      // A child that dies early breaks the pipe, and its exit says why.
      child.stdin?.on("error", () => {}).end(JSON.stringify({ code, ...limits }));
    });
    return readEnding(...ending);
  });
}
