// Makes a fresh clone runnable. Plain JavaScript, because it runs before anything is installed.
import { execSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// better-sqlite3 compiles when its prebuilt binary is out of reach, and node-gyp's download of the headers then is too.
const nodePrefix = dirname(dirname(process.execPath));
const headers = existsSync(join(nodePrefix, "include/node/node.h")) ? { npm_config_nodedir: nodePrefix } : {};
const run = (command) => execSync(command, { cwd: root, stdio: "inherit", env: { ...headers, ...process.env } });

// An install ends with a build of its own.
const isInstalled = changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");
run(isInstalled ? "npm run --silent build" : "npm ci --include=dev");
