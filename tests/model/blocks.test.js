/** The core takes a tidy block of 4,096 rows whole. One odd row in the middle of such a block must still be noticed. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../wasm/internal.js";
import { refuses } from "../support/helpers.js";

const STUDENTS = 13000;
/** In the second block, so that the first has the header and the third is tidy. */
const ODD = 6000;
const ODD_ROW = ODD + 2;

const idOf = (student) => String(3100000 + student * 7);
const marksOf = (student) => [(student * 37) % 101, (student * 53) % 97, (student * 11) % 89];
const ROWS = Array.from({ length: STUDENTS }, (_, student) => `${idOf(student)},${marksOf(student)}`);

/** The sheet, with this in place of one student's row. */
const sheetWith = (odd = ROWS[ODD]) => ["ID,Maths,Art,Music", ...ROWS.with(ODD, odd)].join("\n");

async function readingOf(sheet) {
  const ranking = await read(sheet, {});
  const [odd, last] = [ODD, ranking.size - 1].map((at) => ranking.list(at, 1)[0]);
  ranking.close();
  assert.deepEqual([last.id, last.subjects.map(({ mark }) => mark)], [idOf(STUDENTS - 1), marksOf(STUDENTS - 1)]);
  return { size: ranking.size, id: odd.id, numericIds: ranking.numericIds, notices: ranking.notices };
}

test("tidy blocks give every student, with no notice", async () => {
  assert.deepEqual(await readingOf(sheetWith()), { size: STUDENTS, id: idOf(ODD), numericIds: false, notices: [] });
});

test("one odd ID in a block is tidied as any other is", async () => {
  for (const [written, id, numericIds] of [
    ["0310001", "0310001", true],
    ["310000100000", "310000100000", true],
    ["310001 ", "310001", false],
    ["３１0001", "310001", false],
    ["310001X", "310001X", false],
    ["3100001000000000", "3100001000000000", true],
  ]) {
    const reading = await readingOf(sheetWith(`${written},50,60,70`));
    assert.deepEqual([reading.size, reading.id, reading.numericIds], [STUDENTS, id, numericIds], written);
  }
});

test("one faulty row in a block is refused by its number", async () => {
  const atOddRow = new RegExp(`\\b${ODD_ROW}\\b`);
  await refuses(read(sheetWith("3.1E+06,50,60,70"), {}), "ruined-id", atOddRow);
  await refuses(read(sheetWith(`${idOf(ODD)},50,60,70,80`), {}), "long-row", atOddRow);
  await refuses(read(sheetWith(ROWS[5000]), {}), "repeated-row", atOddRow, /\b5002\b/);
});

test("a short row or a summary in a block gets its notice", async () => {
  const short = await readingOf(sheetWith(`${idOf(ODD)},50,60`));
  assert.equal(short.notices.find(({ code }) => code === "short-rows").params.row, ODD_ROW);
  const summary = await readingOf(sheetWith("Average,50,48,44"));
  assert.deepEqual([summary.size, summary.id], [STUDENTS - 1, idOf(ODD + 1)]);
});

test("rows below a blank line in a block keep their numbers", async () => {
  const sheet = `${sheetWith(`\n${ROWS[ODD]}`)}\n${ROWS[7000]}`;
  await refuses(read(sheet, {}), "repeated-row", new RegExp(`\\b${STUDENTS + 3}\\b`), /\b7003\b/);
});
