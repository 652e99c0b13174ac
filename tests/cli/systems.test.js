/** What differs from one computer to another: pipes, permissions, and the ways of Windows. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { parseCommandLine } from "../../wasm/cli/arguments.js";
import { asFileError } from "../../wasm/cli/errors.js";
import { isSameFile, refuseToOverwrite } from "../../wasm/cli/files.js";
import { expandWildcards } from "../../wasm/cli/wildcards.js";
import { CLI, rankcard } from "../support/command.js";
import { generated, scratchFolder, succeed } from "../support/helpers.js";
import { browserPlaces, needs, ORDINARY_USER } from "../support/tools.js";

const folder = scratchFolder();
const shared = scratchFolder();

/** Empties a pipe that does not wait, a little at a time, until its writers have closed it. */
async function readSlowly(descriptor) {
  const buffer = Buffer.alloc(4096);
  let text = "";
  for (;;) {
    await pause(2);
    try {
      const size = fs.readSync(descriptor, buffer, 0, buffer.length, null);
      if (!size) return text;
      text += buffer.toString("latin1", 0, size);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

test("a full pipe that does not wait still gets all the output", needs("mkfifo", "/dev/fd"), async () => {
  const path = join(folder, "pipe");
  succeed("mkfifo", [path]);
  const { O_RDONLY, O_WRONLY, O_NONBLOCK } = fs.constants;
  const [reader, writer] = [O_RDONLY, O_WRONLY].map((access) => fs.openSync(path, access | O_NONBLOCK));
  const args = [CLI, "generate", "feedback", "--students", "10000", "-o", "/dev/fd/3"];
  const exit = once(spawn(process.execPath, args, { stdio: ["ignore", "ignore", "inherit", writer] }), "exit");
  fs.closeSync(writer);
  const text = await readSlowly(reader);
  fs.closeSync(reader);
  assert.deepEqual(await exit, [0, null]);
  assert.equal(text, await generated({ problem: "feedback", students: 10000 }));
});

test("a read-only file is not replaced, though its folder would allow that", needs("an ordinary user"), () => {
  fs.chmodSync(shared, 0o777);
  const write = (seed) =>
    rankcard(["generate", "feedback", "--seed", seed, "-o", "kept"], "", { cwd: shared, ...ORDINARY_USER });
  const path = join(shared, "kept");
  assert.equal(write("1").status, 0);
  const old = fs.readFileSync(path, "utf8");
  fs.chmodSync(path, 0o444);
  const { status, stderr } = write("2");
  assert.deepEqual([status, stderr], [1, "rankcard: Cannot write kept: it is read-only.\n"]);
  assert.deepEqual([fs.readdirSync(shared), fs.readFileSync(path, "utf8")], [["kept"], old]);
});

test("files whose inodes differ by less than a number can tell are not the same", (t) => {
  const [first, second] = ["first", "second"].map((name) => join(fs.realpathSync.native(folder), name));
  const inodes = { [first]: 2n ** 60n, [second]: 2n ** 60n + 1n };
  for (const path of [first, second]) fs.writeFileSync(path, "");
  const { statSync } = fs;
  const stat = t.mock.method(fs, "statSync", (path, options) => {
    const ino = inodes[path] ?? 0n;
    return Object.assign(statSync(path, options), { ino: options?.bigint ? ino : Number(ino) });
  });
  syncBuiltinESMExports();
  try {
    assert.deepEqual([isSameFile(first, second), isSameFile(first, first)], [false, true]);
    assert.doesNotThrow(() => refuseToOverwrite(first, second));
    assert.throws(() => refuseToOverwrite(first, first), /overwrite/);
    assert.ok(stat.mock.callCount() > 0);
  } finally {
    stat.mock.restore();
    syncBuiltinESMExports();
  }
});

test("a file that Windows has locked is said to be open in another program", () => {
  const said = (code, syscall, platform) => asFileError("write", "a.xlsx", { code, syscall }, platform).message;
  for (const [code, syscall] of [
    ["EPERM", "rename"],
    ["EBUSY", "rename"],
    ["EBUSY", "open"],
  ])
    assert.match(said(code, syscall, "win32"), /^Cannot write a.xlsx: it is open in another program/);
  assert.match(said("EPERM", "access", "win32"), /read-only/);
  assert.doesNotMatch(said("EPERM", "rename", "linux"), /another program/);
});

test("wildcards are expanded on Windows, and only there", () => {
  const at = (name) => join(folder, "marks", name);
  for (const name of ["10.xlsx", "9.XLSX", "~$9.xlsx", ".9.xlsx", "9-xlsx", "(1)+.csv", "7A/数学.csv", "7B/数学.csv"]) {
    fs.mkdirSync(dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), "");
  }
  const matches = {
    "*.xlsx": ["9.XLSX", "10.xlsx"],
    "?.xlsx": ["9.XLSX"],
    "(1)+.*": ["(1)+.csv"],
    "*/数学.csv": ["7A/数学.csv", "7B/数学.csv"],
    "*.ods": ["*.ods"],
    "nowhere/*.csv": ["nowhere/*.csv"],
  };
  for (const [pattern, names] of Object.entries(matches))
    assert.deepEqual(expandWildcards([at(pattern), "-"], "win32"), [...names.map(at), "-"], pattern);

  const [all, both] = [at("*.xlsx"), matches["*.xlsx"].map(at)];
  const { operands, flags } = parseCommandLine(["report", all, "--earlier", all, "--school", all], "win32");
  assert.deepEqual([operands, flags.earlier, flags.school], [both, both, all]);
  assert.deepEqual(parseCommandLine(["student", at("?.xlsx"), all], "win32").operands, [both[0], all]);
  assert.deepEqual(parseCommandLine(["table", all], "linux").operands, [all]);
});

test("the tests look for browsers where Windows and macOS install them", () => {
  const env = { ProgramFiles: "C:\\Program Files", "ProgramFiles(x86)": "C:\\Program Files (x86)", HOME: "/Users/ann" };
  for (const [browser, platform, place] of [
    ["chromium", "win32", "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe"],
    ["firefox", "win32", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"],
    ["chromium", "darwin", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
    ["firefox", "darwin", "/Users/ann/Applications/Firefox.app/Contents/MacOS/firefox"],
  ])
    assert.ok(browserPlaces(browser, platform, env).includes(place), place);
  assert.deepEqual(browserPlaces("chromium", "linux", env), []);
});
