import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { freePort } from "../../test/support/postgres-server.ts";

const PROGRAM = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** One `sdelano serve` that can be killed, frozen and started again on the same port. */
export class Member {
  url = "";
  /** The end of its output, for when it fails. */
  log = "";
  /** It ended although nobody killed it. */
  crashes = 0;
  #child?: ChildProcess;
  readonly #args: string[];

  constructor(args: string[]) {
    this.#args = args;
  }

  async start(): Promise<this> {
    this.url ||= `http://127.0.0.1:${await freePort()}`;
    const child = spawn(process.execPath, [PROGRAM, "serve", ...this.#args, "--port", new URL(this.url).port]);
    this.#child = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (data) => {
        this.log = (this.log + data).slice(-5000);
      });
    }
    child.on("exit", (code) => {
      if (code !== null) this.crashes++;
    });
    while (
      !(await fetch(`${this.url}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      ))
    ) {
      if (child.exitCode !== null) throw new Error(`The server exited: ${this.log}`);
      await sleep(30);
    }
    return this;
  }

  async kill(): Promise<void> {
    if (this.#child?.kill("SIGKILL")) await once(this.#child, "exit");
  }

  async freeze(ms: number): Promise<void> {
    this.#child?.kill("SIGSTOP");
    await sleep(ms);
    this.#child?.kill("SIGCONT");
  }
}
