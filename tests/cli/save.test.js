/** `rankcard save`, and a markbook in place of sheets. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { rankcard } from "../support/command.js";
import { exam } from "../support/drops.js";
import { scratchFolder } from "../support/helpers.js";

const cwd = scratchFolder();
const FILES = {
  "April.csv": exam(1),
  "May.csv": exam(0).replace("1004", "1001"),
  "June.csv": exam(2),
  "Fixed.csv": exam(1).replace(",93,", ",39,"),
  "Bad.csv": exam(2).replace(",10,", ",1O,"),
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);

const run = (line) => rankcard(line.split(" "), undefined, { cwd });
function outputOf(line) {
  const { status, stdout, stderr } = run(line);
  assert.equal(status, 0, stderr);
  return stdout;
}
const CHOICES = "--correct May:A3=1004 --edit 1001:Maths=88 --weights Art=2 --ties dense";

test("a markbook gives what its files and options gave, whatever its name, and options overrule it", () => {
  outputOf(`save May.csv --earlier April.csv ${CHOICES} -o year.csv`);
  assert.equal(outputOf("table year.csv"), outputOf(`table May.csv ${CHOICES}`));
  const [card] = JSON.parse(outputOf("student year.csv 1001 --exam April --weights Art=1 --format json"));
  assert.equal(card.overall.mark, 47);
});

test("it takes a new exam and a corrected copy, and is written over itself", () => {
  const { stderr } = run("save year.csv --add-exam June.csv --replace April=Fixed.csv -o year.csv");
  assert.match(stderr, /April: Ann Lee, Maths: 93 → 39/);
  const [{ subjects }] = JSON.parse(outputOf("progress year.csv --format json"));
  assert.deepEqual(subjects[0].marks, [39, 88, 10]);
});

test("a failed save leaves the old file whole, and no other", () => {
  const contents = () => [readdirSync(cwd), readFileSync(join(cwd, "year.csv"))];
  const before = contents();
  const { status, stderr } = run("save year.csv --add-exam Bad.csv -o year.csv");
  assert.deepEqual([status, contents()], [1, before]);
  assert.match(stderr, /1O/);
});

test("a sheet is never written over, and an unknown exam is named", () => {
  assert.equal(run("save June.csv -o June.csv").status, 2);
  assert.match(run("table year.csv --exam July").stderr, /July.*April.*May.*June/);
});

test("saved edits and rules follow a subject that is renamed", () => {
  outputOf(`save May.csv ${CHOICES} -o may.rankcard`);
  outputOf("save may.rankcard --rename Maths=Math,Art=Drawing -o may.rankcard");
  const [{ subjects, overall }] = JSON.parse(outputOf("student may.rankcard 1001 --format json"));
  assert.deepEqual([subjects[0].name, subjects[0].mark, overall.total], ["Math", 88, 88 + 2 * 72]);
});
