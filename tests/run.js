/** `npm test`: installs what is missing, builds the page, and runs every test file, or those named. `--all` adds the slow tests. */
import "../web/tools/dependencies.js";
import { spawnSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { run as runTests } from "node:test";
import { spec } from "node:test/reporters";
import { ALL, FEATURES, ROOT, TOOLS } from "./support/tools.js";

/** The version that builds the committed module, byte for byte. */
const EMSCRIPTEN = "3.1.6";
const COMMITTED = join(ROOT, "wasm/rankcard.wasm");
const FRESH = join(ROOT, "build/rankcard.wasm");
/** Each is a process. The longest come first, so that no core is left idle at the end. */
const SUITES = ["browser", "library", "store", "command", "native", "package"].map((name) => `tests/suites/${name}.js`);
const HAS_APT = existsSync("/usr/bin/apt-get");
const LEFT_OUT = `
Left out as slow: Firefox, WebKit, the fuzzers, the largest inputs, a git install, four fifths of the random cases,
and rebuilding or checking C that has not changed.
Add them with \`npm test -- --all\`.`;

const named = process.argv.slice(2).filter((word) => word !== "--all");
const all = ALL || process.argv.includes("--all");

const run = (command, ...args) => spawnSync(command, args, { cwd: ROOT, stdio: "inherit" }).status === 0;
const missingTools = () => Object.values(TOOLS).filter(({ find }) => !find());
const packagesOf = (tools) => [...new Set(tools.flatMap(({ packages }) => packages.split(" ")))];

function fail(message) {
  console.error(message);
  process.exit(1);
}

function installTools() {
  const packages = packagesOf(missingTools());
  if (!packages.length || process.getuid?.() !== 0 || !HAS_APT || process.env.RANKCARD_NO_INSTALL) return;
  console.log(`Installing with apt: ${packages.join(" ")}. Set RANKCARD_NO_INSTALL=1 to turn this off.`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-y", "-qq", "--no-upgrade", ...packages);
}

function reportLackingFeatures() {
  const lacking = Object.entries(FEATURES).filter(([, { find }]) => !find());
  for (const [name, { covers }] of lacking) console.log(`Skipped, for want of ${name}: ${covers}.`);
}

function reportSkips() {
  const missing = missingTools();
  if (!missing.length) return;
  console.log(`\nSkipped: ${missing.map(({ covers }) => covers).join("; ")}.`);
  if (HAS_APT) console.log(`To run those too: sudo apt-get install ${packagesOf(missing).join(" ")}`);
  else console.log(`To run those too, install what Debian calls ${packagesOf(missing).join(", ")}.`);
  if (process.env.CI === "true") fail("Under CI=true a skip is a failure.");
}

/** Whether the module, its sources and its flags are all as `make wasm` last left them. */
function isModuleUnchanged() {
  const { stdout } = spawnSync("make", ["--silent", "digest"], { cwd: ROOT, encoding: "utf8" });
  return stdout === readFileSync(join(ROOT, "tests/module.sha256"), "utf8");
}

/** Whether the tests should run on a fresh build, which another compiler makes different from the committed one. */
function needsFreshModule() {
  if (!TOOLS.emscripten.find() || (!all && isModuleUnchanged())) return false;
  if (!run("make", "--silent", "build/rankcard.wasm")) fail("The module does not build.");
  if (readFileSync(FRESH).equals(readFileSync(COMMITTED))) return false;
  const version = /\d+\.\d+\.\d+/.exec(spawnSync("emcc", ["--version"], { encoding: "utf8" }).stdout)?.[0];
  if (version === EMSCRIPTEN) fail("wasm/rankcard.wasm differs from a fresh build. Run `make wasm` and commit it.");
  console.log(`Emscripten ${version} is not ${EMSCRIPTEN}, so the tests run in a copy, on its fresh build.`);
  return true;
}

/** The committed module is never overwritten, so the fresh one goes into a copy of the checkout. */
function copyWithFreshModule() {
  const copy = mkdtempSync(join(tmpdir(), "rankcard-fresh-"));
  process.on("SIGINT", () => {}); // it stops the tests, and then the copy is removed
  process.on("exit", () => rmSync(copy, { recursive: true }));
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !["node_modules", "build"].includes(basename(path)) });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  copyFileSync(FRESH, join(copy, "wasm/rankcard.wasm"));
  return copy;
}

installTools();
if (process.env.CI === "true") reportSkips();
const home = needsFreshModule() ? copyWithFreshModule() : ROOT;
if (all) process.env.RANKCARD_ALL_TESTS = "1";
const files = named.length ? named : SUITES;
process.chdir(home);
if (spawnSync(process.execPath, ["web/tools/build.js"], { stdio: "inherit" }).status !== 0)
  fail("The page does not build.");
// Through the runner's API, since early versions of Node 20 have no flag for the concurrency.
const results = runTests({ files, concurrency: availableParallelism() }).on("test:fail", () => {
  process.exitCode = 1;
});
await pipeline(results, new spec(), process.stdout, { end: false });
if (!all) console.log(LEFT_OUT);
reportLackingFeatures();
reportSkips();
