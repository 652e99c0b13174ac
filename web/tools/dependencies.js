/** Installs the npm dependencies if any is missing or out of date. It must itself need none. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("../..", import.meta.url);
/** @param {string} path */
const manifest = (path) =>
  existsSync(new URL(path, root)) ? JSON.parse(readFileSync(new URL(path, root), "utf8")) : {};

const { dependencies, devDependencies } = manifest("package.json");
const pinned = Object.entries({ ...dependencies, ...devDependencies });
if (pinned.some(([name, version]) => manifest(`node_modules/${name}/package.json`).version !== version)) {
  // `npm pack` may be the caller: its output is the tarball's name, and its flags are in the environment.
  console.error("Installing npm dependencies…");
  // A shell finds npm on Windows too.
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --no-dry-run --no-global", {
    cwd: root,
    stdio: [0, 2, 2],
    shell: true,
  });
  if (status !== 0) process.exit(status ?? 1);
}
