/** Where the command's output goes, and what it may not harm. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { load } from "../../wasm/index.js";
import { CLI, rankcard } from "../support/command.js";
import { collect, generated, run, scratchFolder } from "../support/helpers.js";
import { needs } from "../support/tools.js";

const shell = (script, cwd) =>
  run("sh", ["-c", `rankcard() { "${process.execPath}" "${CLI}" "$@"; }; ${script}`], { cwd });
const INPUT = await generated({ problem: "best-rank" });
const UNRULY = "ID,Name,Ma\u009bth\u202es,Art\n1,Ann,5,6\n2,Ben,7,3\n";

test("a table of several megabytes, whose buffers are reused, is written whole", async () => {
  const input = await generated({ problem: "best-rank", students: 80000 });
  const expected = await collect((await load(input)).export({ bom: false }));
  assert.ok(expected.length > 4 * 2 ** 20);
  assert.ok(rankcard(["table"], Buffer.from(input), { encoding: "buffer" }).stdout.equals(expected));
});

test("generate will not put the answers over the input, by any name", needs("sh", "symlinks"), () => {
  const cwd = scratchFolder();
  symlinkSync("input", join(cwd, "link"));
  for (const flags of ["-o input --answers ./input", "-o input --answers link", "--answers other > other"])
    assert.match(shell(`rankcard generate best-rank ${flags}`, cwd).stderr, /would replace the input/, flags);
  assert.ok(!existsSync(join(cwd, "input")));
});

test("-o /dev/stdout adds to a log", needs("sh", "/dev/fd"), () => {
  const cwd = scratchFolder();
  shell("echo before > log; { rankcard generate best-rank -o /dev/stdout; echo after; } >> log", cwd);
  assert.equal(readFileSync(join(cwd, "log"), "utf8"), `before\n${INPUT}after\n`);
});

test("-o follows a link whose file is not there yet, and refuses a circle", needs("symlinks"), () => {
  const cwd = scratchFolder();
  symlinkSync("target", join(cwd, "link"));
  symlinkSync("circle", join(cwd, "circle"));
  rankcard(["generate", "best-rank", "-o", "link"], "", { cwd });
  assert.ok(lstatSync(join(cwd, "link")).isSymbolicLink());
  assert.equal(readFileSync(join(cwd, "target"), "utf8"), INPUT);
  assert.match(rankcard(["generate", "best-rank", "-o", "circle"], "", { cwd }).stderr, /circle/);
});

test("the draft of a private file is private", needs("file modes", "signals"), async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "private"), "", { mode: 0o600 });
  const child = spawn(process.execPath, [CLI, "generate", "feedback", "--students", "20000000", "-o", "private"], {
    cwd,
  });
  const draft = () => readdirSync(cwd).find((name) => name.endsWith(".part"));
  while (!draft() && child.exitCode === null) await pause(5);
  const { mode } = statSync(join(cwd, draft()));
  child.kill();
  await once(child, "exit");
  assert.equal(mode & 0o777, 0o600);
});

test("JSON escapes what a terminal would obey, and means the same", () => {
  for (const args of [["table"], ["stats"], ["inspect"], ["student", "-", "1"]]) {
    const { stdout } = rankcard([...args, "--format", "json"], UNRULY);
    assert.doesNotMatch(stdout, /[\u009b\u202e]/, args[0]);
    assert.match(JSON.stringify(JSON.parse(stdout)), /Ma\u009bth\u202es/, args[0]);
  }
});

test("a table on a terminal changes no text's direction", needs("script"), () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "marks.csv"), UNRULY);
  const { stdout } = run("script", ["-qc", `"${process.execPath}" "${CLI}" table marks.csv`, "/dev/null"], { cwd });
  assert.match(stdout, /ths rank.*th\\u202es/s);
  assert.doesNotMatch(stdout, /[\u009b\u202e]/);
});

test("a limit on address space is named as the cause", needs("sh", "ulimit -v"), () => {
  const { stdout, stderr } = shell("ulimit -v 8000000; printf '1 1\\n1 2 3 4\\n1\\n' | rankcard");
  // A later Node may do without the reserve.
  assert.match(stdout + stderr, /^1 A\n$|ulimit -v/);
});

test("a CSV with too many columns names that limit, whatever its delimiter and cells", () => {
  for (const [cell, delimiter] of [
    ["Subject", ","],
    ["1", ";"],
    ["1", ","],
  ]) {
    const row = Array(16385).fill(cell).join(delimiter);
    assert.match(rankcard([], `${row}\n${row}\n`).stderr, /16,384 columns/, cell + delimiter);
  }
});
