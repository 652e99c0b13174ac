/** With no flags, the command answers sound judge input by a short path, and hands anything else on. */
import assert from "node:assert/strict";
import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { rankcard } from "../support/command.js";
import { fixture, generated, scratchFolder } from "../support/helpers.js";
import { cases } from "../support/tools.js";

const folder = scratchFolder();
const INPUT = join(folder, "input.dat");
const TEACHERS_CODE = [/^options\/descriptors/, /^model\/ranking/, /^detect\//, /^export\//, /^markbook\//];
const outcome = ({ status, stdout, stderr }) => ({ status, stdout, stderr });

/** The ways to give the command what is in INPUT. */
const WAYS = {
  file: (flags, options) => rankcard([INPUT, ...flags], "", options),
  pipe: (flags, options) => rankcard(flags, readFileSync(INPUT), options),
  redirect(flags, options) {
    const descriptor = openSync(INPUT, "r");
    const result = rankcard(flags, undefined, { ...options, stdio: [descriptor, "pipe", "pipe"] });
    closeSync(descriptor);
    return result;
  },
};

/** The package's files that a run loads, from V8's record of its coverage. */
function filesLoaded(way, flags) {
  const records = mkdtempSync(join(folder, "coverage-"));
  assert.equal(way(flags, { env: { ...process.env, NODE_V8_COVERAGE: records } }).status, 0);
  const scripts = readdirSync(records).flatMap((name) => JSON.parse(readFileSync(join(records, name))).result);
  return scripts.flatMap(({ url }) => /^file:.*\/wasm\/(.*)/.exec(url)?.[1] ?? []);
}

/** Each way, with no flags, must do what a call with these flags does. Returns that. */
function sameAsWith(flags, input) {
  writeFileSync(INPUT, input);
  const expected = outcome(WAYS.file(flags));
  for (const [name, way] of Object.entries(WAYS)) assert.deepEqual(outcome(way([])), expected, name);
  return expected;
}

/** It is the default, so it changes nothing but the path that is taken. */
const IDLE_FLAG = ["--ties", "competition"];

test("judge input loads none of the teacher's code", async () => {
  writeFileSync(INPUT, await generated({ problem: "best-rank" }));
  for (const [name, way] of Object.entries(WAYS)) {
    const files = filesLoaded(way, []);
    assert.ok(files.includes("judge/output.js"), name);
    const unwanted = files.filter((file) => TEACHERS_CODE.some((pattern) => pattern.test(file)));
    assert.deepEqual(unwanted, [], name);
  }
  // The patterns do match what a sheet loads.
  writeFileSync(INPUT, fixture("clean.csv"));
  const files = filesLoaded(WAYS.file, ["--auto"]);
  for (const pattern of TEACHERS_CODE)
    assert.ok(
      files.some((file) => pattern.test(file)),
      String(pattern),
    );
});

test("a plain table loads no step that it has no work for", () => {
  const OTHER_STEPS = [/^markbook\/(changes|doubts|saving)\//, /^model\/(combine|earlier-exams|edits)\.js/];
  const stepsLoaded = (flags) => {
    const files = filesLoaded((more, options) => rankcard(["table", INPUT, ...more], "", options), flags);
    return OTHER_STEPS.filter((pattern) => files.some((file) => pattern.test(file)));
  };
  writeFileSync(INPUT, fixture("clean.csv"));
  assert.deepEqual(stepsLoaded([]), []);
  assert.deepEqual(stepsLoaded(["--auto"]), OTHER_STEPS);
});

for (const problem of ["best-rank", "feedback"]) {
  test(`${problem} is answered as it is with --problem`, async () => {
    const seeded = Array.from({ length: cases(5) }, (_, at) => ({ seed: at + 1, students: 1 + 7 ** (at + 1) }));
    // The last is longer than one chunk of input, and its answers than one of output.
    for (const recipe of [{ tricky: true }, ...seeded, { seed: 9, students: 2000, queries: 300000 }]) {
      const { status, stdout, stderr } = sameAsWith(["--problem", problem], await generated({ problem, ...recipe }));
      assert.deepEqual([status, stdout.endsWith("\n"), stderr], [0, true, ""], JSON.stringify(recipe));
    }
  });
}

test("a sheet is handed on, with its notices", () => {
  for (const name of ["canvas.csv", "libreoffice.xlsx"]) {
    const { status, stdout } = sameAsWith(IDLE_FLAG, fixture(name));
    assert.deepEqual([status, /^ID,.*Best rank/.test(stdout)], [0, true], name);
  }
});

test("a markbook is handed on, whatever its name, and keeps its rules", () => {
  const path = join(folder, "saved.rankcard");
  rankcard(["save", "-", "--weights", "Maths=3", "-o", path], "ID,Maths,Art\nS1,8,4\nS2,4,8\n");
  assert.match(sameAsWith(IDLE_FLAG, readFileSync(path)).stdout, /^S1,8,1,4,2,28,7,1,/m);
});

test("damaged judge input is refused, or answered with its notice", () => {
  const damaged = [
    ["2 3\na 1 2 3\nb 3 2 1\na\n", 1, /promises 3 queries/],
    ["2 1\na 1 2 3\nb 3 x 1\na\n", 1, /Line 3/],
    ["2 1\na 1 2 3\nb 3 2 1\na\nb\n", 0, /line 5/],
    ["", 1, /empty/],
  ];
  for (const [input, status, message] of damaged) {
    const found = sameAsWith(IDLE_FLAG, input);
    assert.deepEqual([found.status, found.stdout], [status, status ? "" : "1 A\n"], input);
    assert.match(found.stderr, message);
  }
});
