import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

export function installPeers(): void {
  const cwd = import.meta.dirname;
  if (!existsSync(join(cwd, "node_modules"))) execSync("npm ci --ignore-scripts", { cwd, stdio: "inherit" });
}
