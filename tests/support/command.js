/**
 * Running the command. With the slow tests each run is a process. Otherwise most share one thread, since starting a
 * process takes ten times as long as what it is asked to do.
 */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { askingThread } from "./blocking.js";
import { ALL, ROOT } from "./tools.js";

export const CLI = join(ROOT, "wasm/cli.js");

const askCommand = askingThread(new URL("command-thread.js", import.meta.url));

function runInThread(args, input, { cwd = ROOT, encoding = "utf8" }) {
  const decoded = (bytes) => (encoding === "buffer" ? Buffer.from(bytes) : Buffer.from(bytes).toString(encoding));
  // A thread has no working folder of its own.
  const before = process.cwd();
  process.chdir(cwd);
  try {
    const { status, stdout, stderr } = askCommand({ args, input: Buffer.from(input ?? "") });
    return { status, stdout: decoded(stdout), stderr: decoded(stderr) };
  } finally {
    process.chdir(before);
  }
}

/** Any option but `cwd` and `encoding` is one that only a process has. */
export function rankcard(args, input, options = {}) {
  const needsProcess = Object.keys(options).some((option) => option !== "cwd" && option !== "encoding");
  if (!ALL && !needsProcess) return runInThread(args, input, options);
  return spawnSync(process.execPath, [CLI, ...args], {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    input,
    ...options,
  });
}
