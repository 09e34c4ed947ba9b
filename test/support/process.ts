import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { until } from "./bots.ts";

export const PROGRAM = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Runs the built CLI to its end. */
export function runCli(args, { input = "", env = {}, cwd = undefined } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env } };
    const child = execFile(process.execPath, [PROGRAM, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

/** Starts the built `sdelano serve` on a free port, and waits until it takes traffic. */
export async function spawnServer(args, env = {}) {
  const child = spawn(process.execPath, [PROGRAM, "serve", ...args, "--port", "0"], {
    env: { PATH: process.env.PATH, ...env },
  });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
  const kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill());

  const address = () => output.match(/serving .* at (http:\S+)/)?.[1];
  await until(() => address() || child.exitCode !== null);
  if (!address()) throw new Error(`The server exited: ${output}`);
  return { url: address(), child, kill, output: () => output };
}
