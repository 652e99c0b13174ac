import assert from "node:assert/strict";
import { test } from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readXlsx, writeXlsx } from "hucre";
import { load } from "../../wasm/index.js";
import { collect, fixture, readAll, refuses } from "../support/helpers.js";
import { withSheetData, workbook } from "../support/workbooks.js";

const MARKS = [
  ["ID", "Maths"],
  [1, 50],
  [2, 60],
];
const formatted = (value, numFmt) => ({ value, style: { numFmt } });
const text = (cell, words) => `<c r="${cell}" t="inlineStr"><is><t>${words}</t></is></c>`;
const HEADER = `<row r="1">${text("A1", "ID")}${text("B1", "Maths")}</row>`;
const marksIn = ({ cards }) =>
  cards.map(({ id, group, subjects }) =>
    [id, group, ...subjects.map(({ mark }) => mark)].filter((cell) => cell !== null).join(" "),
  );

test("number formats give IDs their zeros and percentages their value; binary noise goes quietly", async () => {
  const cells = new Map([
    ["1,0", formatted(417, "00000")],
    ["2,0", formatted(5, '"S"000')],
    ["1,1", formatted(0.795, "0.0%")],
    ["2,1", formatted(0.07, "0%")],
  ]);
  const found = await readAll(
    await workbook({
      rows: [
        ["ID", "Maths", "Art"],
        [417, 0.795, 0.1 + 0.2],
        [5, 0.07, "75,5"],
      ],
      cells,
    }),
  );
  assert.deepEqual([marksIn(found), found.codes], [["00417 79.5 0.3", "S005 7 75.5"], []]);
});

test("formulas give their stored values, and are refused without one", async () => {
  const withFormula = (stored) =>
    withSheetData(
      `${HEADER}<row r="2"><c r="A2"><v>1</v></c><c r="B2"><v>5</v></c></row><row r="3"><c r="A3"><v>2</v></c><c r="B3"><f>B2+1</f>${stored}</c></row>`,
    );
  assert.deepEqual(marksIn(await readAll(await withFormula("<v>6</v>"))), ["1 5", "2 6"]);
  await refuses(readAll(await withFormula("")), "formula-cell", /Row 3/);
});

test("merged cells", async () => {
  const merge = (startRow, startCol, endRow, endCol) => ({ startRow, startCol, endRow, endCol });
  const rows = [
    ["学号", "班级", "平时", null, "期末"],
    [null, null, 1, 2],
    ["01", "1班", 5, 6, 7],
    ["02", null, "缺考", null, 8],
  ];
  const merges = [
    merge(0, 0, 1, 0),
    merge(0, 1, 1, 1),
    merge(0, 2, 0, 3),
    merge(0, 4, 1, 4),
    merge(2, 1, 3, 1),
    merge(3, 2, 3, 3),
  ];
  const found = await readAll(await workbook({ rows, merges }));
  assert.deepEqual(
    [found.subjects, marksIn(found)],
    [
      ["平时 1", "平时 2", "期末"],
      ["01 1班 5 6 7", "02 1班 8"],
    ],
  );
});

test("the sheet that holds marks is chosen, and others can be", async () => {
  const bytes = await workbook(
    { rows: [["Read me"]] },
    { name: "Old", rows: MARKS, hidden: true },
    { name: "Term 1", rows: MARKS },
    { name: "Term 2", rows: MARKS },
  );
  const { layout, notices } = await readAll(bytes);
  assert.deepEqual([layout.sheet, notices[0].params.names], ["Term 1", ["Old", "Term 2"]]);
  for (const sheet of ["Term 2", 4]) assert.equal((await readAll(bytes, { sheet })).layout.sheet, "Term 2");
  await refuses(readAll(bytes, { sheet: "Term 3" }), "unknown-sheet", /Term 2/);
});

test("dates and IDs that have lost digits are refused", async () => {
  await refuses(readAll(await workbook({ rows: [...MARKS, [3, new Date("2026-01-02")]] })), "bad-mark", /2026-01-02/);
  await refuses(
    readAll(
      await workbook({
        rows: [
          ["ID", "Maths"],
          [440981200601011000, 5],
        ],
      }),
    ),
    "ruined-id",
    /4\.40981E\+17/,
  );
});

test("an .xls warns of what its missing formats may hide", async () => {
  assert.deepEqual((await readAll(fixture("numbers.xls"))).codes, ["xls-ids", "xls-fractions"]);
});

test("formatting in a far corner is not data", async () => {
  const bytes = await withSheetData(
    `${HEADER}<row r="2"><c r="A2"><v>1</v></c><c r="B2"><v>5</v></c></row><row r="1048576"><c r="XFD1048576" s="0"/></row>`,
  );
  assert.deepEqual(marksIn(await readAll(bytes)), ["1 5"]);
});

test("a damaged workbook is told from a protected one, and from other files", async () => {
  const locked = await writeXlsx({
    sheets: [{ name: "Marks", rows: MARKS }],
    encryption: { password: "x", spinCount: 1 },
  });
  for (const bytes of [fixture("protected.xls"), locked]) await refuses(readAll(bytes), "protected-workbook");
  for (const name of ["libreoffice.xls", "libreoffice.xlsx"]) {
    for (const kept of [0.1, 0.5, 0.9])
      await refuses(readAll(fixture(name).subarray(0, fixture(name).length * kept)), "damaged-workbook");
  }
  await refuses(readAll(zipSync({ "word/document.xml": strToU8("") })), "unsupported-format", /Word/);
});

test("an HTML table under any name", async () => {
  const page = `<html><script>if (1 < 2) write("<table>")</script>成绩<table><tr><td><TABLE><thead><th rowspan=2>ID<th colspan="2">Maths
    <tr><td>Score<td>Rank<tr><td>007&nbsp;<td><b>7</b>5<td>2<tr><td>Zo&euml;1<td><input value="80"><td>1
    <tr><td colspan=3><table><tr><td>1<td>2</table></table></table>`;
  assert.deepEqual(marksIn(await readAll(page)), ["007 75", "Zoë1 80"]);
  await refuses(readAll("<table><tr><td>ID<td>Maths<tr><td>1<td>5"), "damaged-workbook");
});

test("the exported workbook keeps text as text, freezes its header and has statistics", async () => {
  const cohort = await load("ID,Name,Class,语文\n007,=1+1,<b>&,75.5\n008,_x0041_\x1b,<b>&,\n");
  const bytes = await collect(cohort.export({ format: "xlsx" }));
  const [students, statistics] = (await readXlsx(bytes)).sheets;
  assert.deepEqual(
    students.rows.map((row) => row.slice(0, 6)),
    [
      ["ID", "Name", "Group", "语文", "语文 rank", "语文 group rank"],
      ["007", "=1+1", "<b>&", 75.5, 1, 1],
      ["008", "_x0041_\ufffd", "<b>&", null, null, null],
    ],
  );
  assert.deepEqual(students.freezePane, { rows: 1 });
  assert.deepEqual(statistics.rows[3].slice(0, 5), ["<b>&", "语文", 1, 1, 75.5]);
  assert.doesNotMatch(strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"]), /<f[ >]/);
});

test("an export reads back as the same cards", async () => {
  const { cards } = await readAll(fixture("school-gbk.csv"));
  const cohort = await load(fixture("school-gbk.csv"));
  for (const format of ["csv", "xlsx"]) {
    for (const language of ["en", "zh"])
      assert.deepEqual((await readAll(await collect(cohort.export({ format, language })))).cards, cards);
  }
});
