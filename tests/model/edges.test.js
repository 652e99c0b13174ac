/** Where two features meet: a turned sheet or a list of marks with merged, hidden or faulty cells; and limits. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { combineAll, marksIn, readAll, refuses } from "../support/helpers.js";
import { SHEET, workbook, workbookParts } from "../support/workbooks.js";
import { zip } from "../support/zip.js";

const LONG = "ID,Name,Subject,Score\n7,Ann,Maths,50\n7,Ann,Art,79\n8,Bo,Maths,72\n8,Bo,Art,61";
const ACROSS = "ID,101,102,103\nName,Ann,Bo,Cy\nMaths,50,60,70\nArt,51,61,71\nMusic,52,62,72";

const rowsOf = (text) => text.split("\n").map((line) => line.split(",").map((cell) => Number(cell) || cell));

/** A workbook of the text's cells, with a replacement made in its sheet's XML. */
function edited(text, from, to) {
  const parts = workbookParts({ rows: rowsOf(text) });
  return zip({ ...parts, [SHEET]: String(parts[SHEET]).replace(from, to) });
}
const withHiddenRow = (text, row) => edited(text, `<row r="${row}"`, '$& hidden="1"');
const withHiddenColumns = (text, min, max) =>
  edited(text, "<sheetData>", `<cols><col min="${min}" max="${max}" hidden="1"/></cols>$&`);
const withFormula = (text, address) =>
  edited(text, new RegExp(`<c r="${address}".*?</c>`), `<c r="${address}"><f>Z9</f></c>`);

const noticeOf = async (code, source) => (await readAll(source)).notices.find((each) => each.code === code)?.params;

test("every one of a student's rows must be as long as the header", async () => {
  await refuses(readAll(LONG.replace("79", "79,5")), "long-row", /Row 3/);
  const short = LONG.replace(",79", "");
  assert.equal((await noticeOf("short-rows", short)).row, 3);
  await refuses(readAll(short.replaceAll(",", " ")), "short-row", /Row 3/);
});

test("a student's first row takes what it lacks from the others", async () => {
  const source =
    "ID,Name,Class,Subject,Score,Remark\n7,,,Maths,50,\n7,Ann,A,Art,79,Good\n8,Bo,B,Maths,72,Fair\n8,,,Art,61,";
  const { cards } = await readAll(source, { extras: ["Remark"] });
  assert.deepEqual(
    cards.map(({ name, group, extras }) => `${name} ${group} ${extras.Remark}`),
    ["Ann A Good", "Bo B Fair"],
  );
});

test("a second group in a student's rows is a doubt, until the column is named", async () => {
  const source = "ID,Class,Subject,Score\n7,A,Maths,50\n7,Ａ ,Art,79\n8,A,Maths,72\n8,B,Art,61\n9,B,Maths,3\n9,A,Art,4";
  assert.deepEqual(await noticeOf("several-groups", source), {
    row: 5,
    names: ["Class"],
    columns: [2],
    option: "group",
  });
  await refuses(readAll(source, { strict: true }), "in-doubt", /"Class" differs .* row 5/);
  const { cards } = await readAll(source, { group: "Class", strict: true });
  assert.deepEqual(
    cards.map(({ group }) => group),
    ["A", "A", "B"],
  );
});

test("a mark that has moved to the student's first row is reported where it was written", async () => {
  await refuses(readAll(LONG.replace("79", "9/10")), "bad-mark", /Row 3, column 4 \(Score\)/);
  const { row, column } = await noticeOf("rounded", LONG.replace("79", "79.123456"));
  assert.deepEqual([row, column], [3, 4]);
});

test("a merged mark counts once in any shape", async () => {
  const long = workbook({ rows: rowsOf(LONG.replace("79", "")), merges: ["D2:D3"] });
  assert.deepEqual(marksIn(await readAll(long)), ["7 50", "8 72 61"]);
  const across = workbook({ rows: rowsOf(ACROSS.replace("51", "")), merges: ["B3:B4"] });
  assert.deepEqual(marksIn(await readAll(across)), ["101 50 52", "102 60 61 62", "103 70 71 72"]);
});

test("hidden marks are a doubt in any shape", async () => {
  assert.deepEqual((await noticeOf("hidden-rows", withHiddenRow(LONG, 3))).rows, [3]);
  assert.deepEqual((await noticeOf("hidden-columns", withHiddenColumns(LONG, 4, 4))).names, ["Score"]);
  assert.deepEqual((await noticeOf("hidden-columns", withHiddenRow(ACROSS, 4))).names, ["Art"]);
  assert.deepEqual((await noticeOf("hidden-rows", withHiddenColumns(ACROSS, 3, 3))).rows, [3]);
});

test("empty columns that are hidden beside a list of marks change nothing", async () => {
  const found = await readAll(withHiddenColumns(LONG, 5, 16384), { strict: true });
  assert.deepEqual(marksIn(found), ["7 50 79", "8 72 61"]);
});

test("a formula with no stored value is refused in any shape", async () => {
  await refuses(readAll(withFormula(LONG, "C3")), "formula-cell", /Row 3, column 3/);
  await refuses(readAll(withFormula(ACROSS, "C1")), "formula-cell", /Column 3, row 1/);
});

test("a short line between spaces is refused where the students are across the top", async () => {
  const source = ACROSS.replaceAll(",", " ");
  await refuses(readAll(source.replace(" 51", "")), "short-row", /Row 4, which starts "Art", has 3 cells instead of 4/);
  assert.equal(marksIn(await readAll(source.replace("51", "-")))[0], "101 50 52");
});

test("a doubt is raised however many rows were noted before it", async () => {
  const pages = Array.from({ length: 1002 }, (_, page) => `ID,Maths\n${10000 + page},5\n${20000 + page},6\n`);
  await refuses(readAll(`${pages.join("")}Other row,44\n30001,5`, { strict: true }), "in-doubt", /Row 3007/);
});

test("an ID that a label makes too long is refused", async () => {
  const source = "ID,Maths\n1,5\n2,6";
  const scoped = (size) => combineAll({ ["x".repeat(size)]: source, B: source }, { idScope: "group" });
  assert.equal((await scoped(253)).cards[0].id.length, 255);
  await refuses(scoped(254), "long-id", /Row 2/);
});

test("marks of four places are read to the last digit, in either decimal sign", async () => {
  const marks = [12.3456, 0.0005, 9999.9999, 7.1, 10000.0001];
  const sheet = `ID;Maths\n${marks.map((mark, at) => `S${at};${mark.toFixed(4)}`).join("\n")}`;
  for (const written of [sheet, sheet.replaceAll(".", ",")])
    assert.deepEqual(
      marksIn(await readAll(written)),
      marks.map((mark, at) => `S${at} ${mark}`),
    );
  const withMarker = await readAll(sheet, { absentMarkers: ["0.0005"] });
  assert.equal(withMarker.cards[1].subjects[0].mark, null);
});
