/** With ranks hidden, no command or call gives a place away. Without only the ranks' columns, a note says what does. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inspect, load, progress } from "../../wasm/index.js";
import { rankcard } from "../support/command.js";
import { scratchFolder } from "../support/helpers.js";

/** In order of rank, with a summary row for a notice to cite. */
const SHEET = `ID,Name,Class,Maths,Art
S7,Zoe,A,90,80
S2,Max,A,70,80
S9,Abe,A,60,70
S4,Kit,A,40,50
,Average,,65,70
`;
const REFUSED = SHEET.replace("Abe,A,60", "Abe,A,sixty");
const HEADER = ["ID", "Name", "Class", "Maths", "Art"];
const folder = scratchFolder();
writeFileSync(join(folder, "a.csv"), SHEET);
writeFileSync(join(folder, "b.csv"), "ID,Music\nS7,9\nS2,8\nS9,7\nS4,6\n");

function command(line) {
  const { status, stdout, stderr } = rankcard(line.split(" "), "", { cwd: folder });
  assert.equal(status, 0, stderr);
  return stdout + stderr;
}
const codesOf = ({ notices }) => notices.map(({ code }) => code);

test("a student's card has marks and no places", () => {
  const card = command("student a.csv S9 --hide-ranks --cutoffs Prize:top2,Pass:50");
  assert.match(card, /Maths +60 /);
  assert.match(card, /Pass: reached/);
  assert.doesNotMatch(card, /Rank|Best rank|\d of \d|In group|Prize|undefined|row 6/);
});

test("statistics do not count those above a line at the top N", () => {
  for (const format of ["text", "json"]) {
    const stats = command(`stats a.csv --hide-ranks --cutoffs Prize:top2,Pass:50 --format ${format}`);
    assert.match(stats, /Pass/);
    assert.doesNotMatch(stats, /Prize/);
  }
});

test("an inspection shows no student's row, even of a sheet that is refused", async () => {
  const { settings } = await load(SHEET, { hideRanks: true });
  for (const source of [SHEET, REFUSED])
    for (const options of [{ hideRanks: true }, { settings }])
      assert.deepEqual((await inspect(source, options)).preview, [HEADER]);
  assert.equal((await inspect(SHEET, { settings, hideRanks: false })).preview.length, 6);
  for (const files of ["a.csv", "a.csv b.csv"]) {
    assert.match(command(`inspect ${files}`), /Zoe.*row 6/s);
    assert.doesNotMatch(command(`inspect ${files} --hide-ranks`), /Zoe|S7|row 6/);
  }
});

test("a cohort withholds the notices that cite rows, and one exam hides a whole progress", async () => {
  const [shown, hidden] = [await load(SHEET), await load(SHEET, { hideRanks: true })];
  assert.deepEqual([codesOf(shown), codesOf(hidden)], [["skipped-row"], ["hidden-notices"]]);
  const entry = (await progress([{ cohort: hidden }, { cohort: shown }])).query("S9");
  assert.deepEqual(entry.overall, { marks: [65, 65] });
});

test("leaving out only the ranks gets a note where the order gives them away", async () => {
  assert.match(command("table a.csv --no-ranks"), /note: The rows are in order of rank. --hide-ranks/);
  assert.doesNotMatch(command("table a.csv --no-ranks --sort-by name"), /order of rank/);
  assert.match(command("report a.csv --no-ranks --cutoffs Prize:top2 -o report.xlsx"), /give places away: "Prize"/);
  const cohort = await load(SHEET, { cutoffs: "Prize:top2" });
  assert.deepEqual(codesOf(cohort.export({ ranks: false })), ["order-shows"]);
  assert.deepEqual(codesOf(cohort.report({ ranks: false })), ["order-shows"]);
  assert.deepEqual(codesOf(cohort.export()), []);
  assert.deepEqual(codesOf((await load("ID,Maths\n007,5\n008,6")).export()), ["csv-ids"]);
});

test("the judge's lines keep their ranks, and a note says so", () => {
  const { stdout, stderr } = rankcard(["--hide-ranks"], "1 1\n310101 98 85 88\n310101\n");
  assert.equal(stdout, "1 A\n");
  assert.match(stderr, /nothing in the judge's lines is changed by --hide-ranks/);
});
