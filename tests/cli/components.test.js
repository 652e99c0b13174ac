/** The flags for components, subtotals, terms and passing, and the command `questions`. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { rankcard } from "../support/command.js";
import { scratchFolder } from "../support/helpers.js";

const cwd = scratchFolder();
const FILES = {
  "Autumn.csv": "ID,Quiz /20,Test /50,Art /100\nS1,20,50,40\nS2,0,25,90\n",
  "Spring.csv": "ID,Quiz /20,Test /50,Art /100\nS1,10,25,30\nS2,20,50,70\n",
  "paper.csv": "ID,Class,Q1 /1,Q2 /4\nS1,A,1,4\nS2,A,0,1\nS3,B,1,2\nS4,B,0,0\n",
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
const run = (line) => rankcard(line.split(" "), undefined, { cwd });
const MATHS = "--component Maths=Quiz:40,Test:60";

test("a card opens a subject into its components, and has the subtotal and the result", () => {
  const { stdout } = run(`student Spring.csv S1 ${MATHS} --subtotal Both=Maths,Art --pass 40`);
  assert.match(
    stdout,
    /Maths +50 .*\n +Quiz +10\n +Test +25\n +Art \(failed\) +30 .*\n +Both +80 +2 of 2\n.*Result +Fail\n/s,
  );
});

test("the year's result is saved and reopened, and its terms can still be compared", () => {
  assert.equal(run(`save Autumn.csv Spring.csv ${MATHS} --terms 1,3 -o year.rankcard`).status, 0);
  const [{ subjects }] = JSON.parse(run("table year.rankcard --format json").stdout);
  assert.deepEqual([subjects[0].mark, subjects[0].components.map(({ mark }) => mark)], [62.5, [100, 50]]);
  assert.deepEqual(JSON.parse(run("progress year.rankcard --format json").stdout)[0].subjects[0].marks, [100, 50]);
});

test("questions are a table, with each class's facility", () => {
  const [heading, header, first] = run("questions paper.csv")
    .stdout.split("\n")
    .map((line) => line.trim().replace(/ +/g, " "));
  assert.deepEqual(
    [heading, header, first],
    [
      "4 students. Reliability (Cronbach's alpha): 0.68",
      "Question Full marks Count Mean Facility Discrimination Correlation A B",
      "Q1 1 4 0.50 0.50 1.00 0.85 0.50 0.50",
    ],
  );
});

test("flags that contradict each other are bad usage", () => {
  const faults = {
    "--component Maths=Quiz:40,Test": /share to every component/,
    "--component-best Maths=1": /no --component does/,
    "--component Maths": /Expected NAME=A,B/,
    "--pass-count 2": /go with --pass/,
  };
  for (const [flags, message] of Object.entries(faults)) {
    const { status, stderr } = run(`table Spring.csv ${flags}`);
    assert.deepEqual([status, message.test(stderr)], [2, true], stderr);
  }
});

test("saved terms make each file a term again", () => {
  writeFileSync(join(cwd, "year.json"), run(`settings Autumn.csv Spring.csv ${MATHS} --terms 1,3`).stdout);
  const [{ subjects }] = JSON.parse(run("table Autumn.csv Spring.csv --settings year.json --format json").stdout);
  assert.equal(subjects[0].mark, 62.5);
});
