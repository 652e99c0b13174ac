/** Runs several test files in one process, so that they share the loaded and optimised code, the worker and the browser. */
import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { ALL, ROOT } from "./tools.js";

/** The folders of each suite in tests/suites/. Any other folder's tests belong to "library". */
const FOLDERS = {
  browser: ["web"],
  command: ["cli"],
  package: ["package"],
  native: ["core", "released"],
  store: ["store", "views"],
};

function suiteOf(path) {
  const [folder] = path.split(sep);
  return Object.keys(FOLDERS).find((suite) => FOLDERS[suite].includes(folder)) ?? "library";
}

/** Little of the code runs for long, so optimising it as eagerly as usual costs more of the processor than it saves. */
const LESS_OPTIMISING = "--interrupt-budget=2000000";

export function runSuite(suite) {
  if (!ALL) setFlagsFromString(LESS_OPTIMISING);
  // Each process that a test starts would first read these certificates, and only npm needs them.
  if (suite !== "package") delete process.env.NODE_EXTRA_CA_CERTS;
  const paths = readdirSync(join(ROOT, "tests"), { recursive: true })
    .filter((path) => path.endsWith(".test.js") && !path.includes("node_modules") && suiteOf(path) === suite)
    .sort();
  async function importAll() {
    for (const path of paths) await import(pathToFileURL(join(ROOT, "tests", path)));
  }
  const importing = importAll();
  // This holds the others back. If they ran out between two files, Node would call the `after` hooks too soon.
  test(`the ${suite} suite's files load`, () => importing);
}
