/** The flags that say what counts in a sheet. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { rankcard } from "../support/command.js";
import { scratchFolder } from "../support/helpers.js";

const cwd = scratchFolder();
const FILES = {
  "exams.csv": `ID,Exam,Maths,Art
S1,"Term 1, 2026",50,50
S2,"Term 1, 2026",60,60
S1,"Term 2, 2026",60,80
S2,"Term 2, 2026",70,90`,
  "courses.csv": `Name,Course,Credits,Score
"Lee, An",Maths,3,40
"Lee, Ann",Maths,3,good
"Lee, Ann",Art,1,60
Bo,Maths,3,70
Bo,Art,1,0
Cy,Maths,3,10
Di,Maths,3,20`,
  "plain.csv": "ID,Course,Credits,Score\nS1,Maths,3,80\nS1,Art,1,40\nS2,Maths,3,70\nS2,Art,1,90",
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);

const run = (...args) => rankcard(args, undefined, { cwd });
function overallsOf(...args) {
  const { status, stdout, stderr } = run("table", ...args, "--format", "json");
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout).map(({ overall }) => overall.mark);
}

test("the advice for a sheet of several exams reads one of them", () => {
  const [, filter] = /--only '(.*?)'/.exec(run("table", "exams.csv", "--auto").stderr);
  assert.deepEqual(overallsOf("exams.csv", "--auto", "--strict", "--only", filter), [70, 80]);
});

test("the flags repeat, and a saved markbook gives the same without them", () => {
  const flags =
    "--except Name=cy --except Name=Di --attempts last --mark-values good=80 --credits Credits --zero-is-blank Art";
  const all = [...flags.split(" "), "--same-student", "Lee, An=Lee, Ann"];
  assert.deepEqual(overallsOf("courses.csv", ...all), [75, 70]);
  assert.equal(run("save", "courses.csv", ...all, "-o", "saved.rankcard").status, 0);
  assert.deepEqual(overallsOf("saved.rankcard", "--strict"), [75, 70]);
  assert.deepEqual(overallsOf("saved.rankcard", "--attempts", "first"), [45, 70]);
  assert.doesNotMatch(run("settings", "saved.rankcard").stdout, /Lee|Di"/);
});

test("a column of credits is a doubt only with --auto", () => {
  assert.deepEqual(overallsOf("plain.csv", "--strict"), [60, 80]);
  assert.match(run("table", "plain.csv", "--auto", "--strict").stderr, /in doubt.*“Credits”/);
  assert.deepEqual(overallsOf("plain.csv", "--auto", "--strict", "--credits", "none"), [60, 80]);
  assert.deepEqual(overallsOf("plain.csv", "--auto", "--strict", "--credits", "Credits"), [70, 75]);
});
