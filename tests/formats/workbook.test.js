import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../wasm/index.js";
import { fixture, marksIn, readAll, refuses } from "../support/helpers.js";
import { forged, SHEET, workbook, workbookParts } from "../support/workbooks.js";
import { unzip, zip } from "../support/zip.js";

const MARKS = [
  ["ID", "Maths"],
  [1, 50],
  [2, 60],
];
const text = (cell, words) => `<c r="${cell}" t="inlineStr"><is><t>${words}</t></is></c>`;
const number = (cell, value) => `<c r="${cell}"><v>${value}</v></c>`;
const HEADER = `<row r="1">${text("A1", "ID")}${text("B1", "Maths")}</row>`;
const FIRST = `<row r="2">${number("A2", 1)}${number("B2", 5)}</row>`;
const many = (count) => [MARKS[0], ...Array.from({ length: count }, (_, row) => [row + 1, row % 101])];
const rewritten = (parts, rewrite) =>
  zip(Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, rewrite(String(part), name)])));

for (const format of ["xlsx", "xls", "ods"]) {
  test(`an .${format} gives what its user sees`, async () => {
    const found = await readAll(fixture(`features.${format}`));
    assert.deepEqual(
      [found.layout.format, found.layout.sheet, found.subjects, found.cards.map(({ name }) => name)],
      [format, "期中", ["Maths", "Art", "Oral"], ["Ann Lee", "李雷", "Zoë & Co"]],
    );
    // Padded IDs, a merged class, percentages, binary noise, a formula's value, and a mark merged over two subjects.
    assert.deepEqual(marksIn(found), ["00417 1班 79.5 0.3 1.3", "00005 1班 7 70", "12345 2班 100 12.25"]);
    assert.deepEqual(found.codes.filter((code) => code.startsWith("hidden")).sort(), ["hidden-columns", "hidden-rows"]);
    await refuses(readAll(fixture(`features.${format}`), { subjects: ["Born"] }), "bad-mark", /2010-03-04/);
  });

  test(`an .${format} that is cut short is damaged`, async () => {
    const bytes = fixture(`features.${format}`);
    for (const kept of [0.1, 0.5, 0.9])
      await refuses(readAll(bytes.subarray(0, bytes.length * kept)), "damaged-workbook");
  });
}

test("an .xls loses no cell that has an earlier version's record", async () => {
  const bytes = Buffer.from(fixture("features.xls"));
  const expected = marksIn(await readAll(bytes));
  // A formula's record has its type, size, row, column and style before its stored value.
  const type = bytes.indexOf(Buffer.from(Float64Array.of(1.3).buffer)) - 10;
  assert.equal(bytes.readUInt16LE(type), 6);
  for (const earlier of [0x206, 0x406]) {
    bytes.writeUInt16LE(earlier, type);
    assert.deepEqual(marksIn(await readAll(bytes)), expected);
  }
  for (const earliest of [2, 3, 4, 5]) {
    bytes.writeUInt16LE(earliest, type);
    await refuses(readAll(bytes), "damaged-workbook");
  }
});

test("a format may put letters before an ID, and a mark may be text", async () => {
  const rows = [
    MARKS[0],
    [{ value: 5, format: '"S"000' }, "75,5"],
    [
      { value: 16, format: '"S"000' },
      { value: 0.07, format: "0%" },
    ],
  ];
  assert.deepEqual(marksIn(await readAll(workbook({ rows }))), ["S005 75.5", "S016 7"]);
});

test("elapsed time is not a date", () =>
  refuses(
    readAll(workbook({ rows: [...MARKS, [3, { value: 1.25, format: "[h]:mm" }]] }), { subjects: ["Maths"] }),
    "bad-mark",
    /30:00:00/,
  ));

test("rich text is joined, less its phonetic runs", async () => {
  const name = "<r><t>山</t></r><r><rPr><b/></rPr><t>田</t></r><rPh><t>ヤマダ</t></rPh>";
  const parts = workbookParts({
    rows: [
      ["Name", "Maths"],
      ["?", 5],
    ],
  });
  const found = await readAll(rewritten(parts, (xml) => xml.replace("<t>?</t>", name)));
  assert.equal(found.cards[0].name, "山田");
});

test("strict, prefixed, indented, stored and UTF-16 files read alike", async () => {
  const parts = workbookParts({ rows: MARKS });
  const forms = [
    rewritten(parts, (xml) => xml.replace(/schemas.openxmlformats.org\/(\w+)\/2006/g, "purl.oclc.org/ooxml/$1")),
    rewritten(parts, (xml) => xml.replace(/<(\/?)(?=\w)/g, "<$1x:").replace("xmlns=", "xmlns:x=")),
    rewritten(parts, (xml) => xml.replace(/><(?!\/[vt]>)/g, ">\r\n  <")),
    rewritten(parts, (xml) => xml.replace(/ r="\w+"/g, "")),
    rewritten(parts, (xml) => Buffer.from(`\ufeff${xml}`, "utf16le")),
    zip(parts, 0),
  ];
  for (const bytes of forms) assert.deepEqual(marksIn(await readAll(bytes)), ["1 50", "2 60"]);
});

test("formulas give their stored values, and are refused without one", async () => {
  const second = (stored) => `<row r="3">${number("A3", 2)}<c r="B3"><f>B2+1</f>${stored}</c></row>`;
  assert.deepEqual(marksIn(await readAll(workbook({ xml: HEADER + FIRST + second("<v>6</v>") }))), ["1 5", "2 6"]);
  await refuses(readAll(workbook({ xml: HEADER + FIRST + second("") })), "formula-cell", /Row 3/);
});

test("a column of formulas with no values is refused, unless it is the total", async () => {
  const headed = (header) =>
    workbook({
      xml: `${HEADER.replace("</row>", `${text("C1", header)}</row>`)}${FIRST.replace("</row>", '<c r="C2"><f>B2*2</f></c></row>')}`,
    });
  for (const header of ["Physics", "Paper 2"]) await refuses(readAll(headed(header)), "formula-cell", /Row 2/);
  assert.deepEqual(marksIn(await readAll(headed("Total"))), ["1 5"]);
});

test("merged cells", async () => {
  const rows = [
    ["学号", "班级", "平时", null, "期末"],
    [null, null, 1, 2],
    ["01", "1班", 5, 6, 7],
    ["02", null, "缺考", null, 8],
  ];
  const found = await readAll(workbook({ rows, merges: ["A1:A2", "B1:B2", "C1:D1", "E1:E2", "B3:B4", "C4:D4"] }));
  assert.deepEqual(
    [found.subjects, marksIn(found)],
    [
      ["平时 1", "平时 2", "期末"],
      ["01 1班 5 6 7", "02 1班 8"],
    ],
  );
});

test("the visible sheet that holds marks is chosen, and others can be", async () => {
  const bytes = workbook(
    { rows: [["Read me"]] },
    { name: "Old", rows: MARKS, hidden: true },
    { name: "Term 1", rows: MARKS },
    { name: "Term 2", rows: MARKS },
    { xml: `<row r="1048576">${number("XFD1048576", 1)}</row>` },
  );
  const { layout, notices } = await readAll(bytes);
  assert.deepEqual([layout.sheet, notices[0].params.names], ["Term 1", ["Term 2"]]);
  for (const sheet of ["Term 2", 4]) assert.equal((await readAll(bytes, { sheet })).layout.sheet, "Term 2");
  await refuses(readAll(bytes, { sheet: "Term 3" }), "unknown-sheet", /Term 2/);
});

test("an ID that has lost digits is refused", () =>
  refuses(readAll(workbook({ rows: [MARKS[0], [440981200601011000, 5]] })), "ruined-id", /4\.40981\d*E\+17/));

test("formatting in a far corner is not data", async () => {
  const xml = `${HEADER}${FIRST}<row r="1048576"><c r="XFD1048576" s="0"/></row>`;
  assert.deepEqual(marksIn(await readAll(workbook({ xml }))), ["1 5"]);
});

test("a part that stops early, or fails its size or CRC, is damaged", async () => {
  const parts = workbookParts({ rows: many(100) });
  const ods = unzip(fixture("features.ods"));
  const broken = [
    zip({ ...parts, [SHEET]: parts[SHEET].subarray(0, parts[SHEET].indexOf('<row r="51"')) }),
    zip({ ...ods, "content.xml": ods["content.xml"].subarray(0, ods["content.xml"].lastIndexOf("<table:table-row")) }),
    zip({ ...parts, [SHEET.toUpperCase()]: workbookParts({ rows: MARKS })[SHEET] }),
    ...[0, 1].flatMap((level) => [forged(zip(parts, level), 16, 1), forged(zip(parts, level), 24, 1000)]),
  ];
  for (const bytes of broken) await refuses(readAll(bytes), "damaged-workbook");
});

test("files that cannot be read are refused by name", async () => {
  await refuses(readAll(fixture("protected.xls")), "protected-workbook");
  await refuses(readAll(zip({ "word/document.xml": "" })), "unsupported-format", /Word/);
  const binary = rewritten(workbookParts({ rows: MARKS }), (xml) => xml.replace("xl/workbook.xml", "xl/workbook.bin"));
  await refuses(readAll(binary), "unsupported-format", /XLSB/);
});

test("progress only rises through a workbook, and an abort is heard within it", async () => {
  const bytes = workbook({ rows: many(100000) });
  const seen = [];
  (await load(bytes, { onProgress: ({ stage, done }) => stage === "reading" && seen.push(done) })).close();
  assert.deepEqual([seen, seen.at(-1)], [seen.toSorted((a, b) => a - b), bytes.length]);
  const stop = new AbortController();
  let last = 0;
  const onProgress = ({ done }) => {
    last = done;
    if (done > bytes.length / 2) stop.abort();
  };
  await assert.rejects(load(bytes, { signal: stop.signal, onProgress }), { name: "AbortError" });
  assert.ok(last < bytes.length * 0.8);
});

test("an HTML table under any name", async () => {
  const page = `<html><script>if (1 < 2) write("<table>")</script>成绩<table><tr><td><TABLE><thead><th rowspan=2>ID<th colspan="2">Maths
    <tr><td>Score<td>Rank<tr><td>007&nbsp;<td><b>7</b>5<td>2<tr><td>Zo&euml;1<td><input value="80"><td>1
    <tr><td colspan=3><table><tr><td>1<td>2</table></table></table>`;
  assert.deepEqual(marksIn(await readAll(page)), ["007 75", "Zoë1 80"]);
  await refuses(readAll("<table><tr><td>ID<td>Maths<tr><td>1<td>5"), "damaged-workbook");
});

test("a table within a cell takes no student from the table around it", async () => {
  const rows = many(50).map(
    ([id, mark], at) => `<tr><td>${id}<td>${at === 20 ? `<table><tr><td>${mark}</table>` : mark}`,
  );
  const { cards } = await readAll(`<table>${rows.join("")}</table>`);
  assert.deepEqual([cards.length, cards[19].subjects[0].mark], [50, 19]);
});
