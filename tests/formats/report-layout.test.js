/** The report's tables for a staff meeting, its classes' sheets, and how it prints. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load, openMarkbook, progress } from "../../wasm/index.js";
import { read } from "../../wasm/internal.js";
import { apply, Cache, createMarkbook, evaluate, markFile, writeMarkbook } from "../../wasm/markbook/index.js";
import { exportReport } from "../../wasm/on-demand.js";
import { rankcard } from "../support/command.js";
import { collect, scratchFolder } from "../support/helpers.js";
import { blocksIn, column, opened, reportOf, textOf } from "../support/reports.js";
import { needs } from "../support/tools.js";
import { unzip } from "../support/zip.js";

const WITH_OPENPYXL = needs("openpyxl");

/** `markOf` is given the numbers of a class, a student in it, and a subject. */
function sheetOf(subjects, { classes = 2, size = 5 }, markOf) {
  const rows = Array.from({ length: classes * size }, (_, at) => {
    const [group, student] = [Math.floor(at / size), at % size];
    const marks = subjects.map((_, s) => markOf(group, student, s));
    return [`S${100 + at}`, `Pupil ${900 - at}`, `7-${group + 1}`, ...marks];
  });
  return [["ID", "Name", "Class", ...subjects], ...rows].join("\n");
}
/** The classes' means are 62 and 42 in Maths, and both 52 in Art. */
const TWO = sheetOf(["Maths", "Art"], {}, (group, student, s) => (s ? 50 : 60 - 20 * group) + student);
const FIFTEEN = Array.from({ length: 15 }, (_, s) => `Environmental Studies ${String.fromCharCode(65 + s)}`);
const varied = (group, student, s) => 30 + ((group * 7 + student * 13 + s * 17) % 70);
const headersIn = (bytes) =>
  Object.values(unzip(bytes)).flatMap((part) => /<oddHeader>(.*)<\/oddHeader>/s.exec(part)?.[1] ?? []);

test(
  "the overall, each subject and each subtotal has a block, with its own header and key",
  WITH_OPENPYXL,
  async () => {
    const rules = { overall: "total", subtotals: { Both: ["Maths", "Art"] }, cutoffs: "Honours:112" };
    const sheet = (await reportOf(TWO, rules)).get("Classes side by side");
    const blocks = [...blocksIn(sheet)];
    assert.deepEqual(
      blocks.map(([title]) => title).filter((title) => !title.endsWith("(continued)")),
      ["Total", "Maths", "Art", "Both"],
    );
    const maths = blocksIn(sheet).get("Maths");
    assert.deepEqual(column(maths, "From the mean"), ["–", 10, -10]);
    const formatOf = (header) => sheet.formats[maths.at + 2][maths.rows[0].indexOf(header)];
    assert.equal(formatOf("From the mean"), '"+"0.00;"−"0.00;0.00');
    assert.equal(formatOf("Honours: reached the line (%)"), "0.00%");
    assert.match(blocks.findLast(([title]) => title.startsWith("Maths"))[1].key, /^A subject's line is/);
  },
);

test("the overview is shaded with fills and signs, and its cells stay numbers", WITH_OPENPYXL, async () => {
  const sheet = (await reportOf(TWO)).get("Overview");
  const blocks = blocksIn(sheet);
  assert.deepEqual([...blocks.keys()], ["Means", "Differences from the mean", "Ranks of the means"]);
  assert.deepEqual(blocks.get("Means").rows.at(-1), ["7-2", "Maths", 47, 42, 52]);
  assert.deepEqual(
    sheet.formats.slice(3, 5).map((row) => row.slice(3, 5)),
    [
      ['0.00" △△"', "0.00"],
      ['0.00" ▼▼"', "0.00"],
    ],
  );
  const [above, below] = sheet.fills.slice(3, 5);
  assert.ok(above[3] && below[3] && above[3] !== below[3] && !above[4]);
  const { at } = blocks.get("Differences from the mean");
  assert.equal(sheet.formats[at + 3][3], '"+"0.00" ▼▼";"−"0.00" ▼▼";0.00" ▼▼"');
});

test("with earlier exams the overview has trends, and the changes show their signs", WITH_OPENPYXL, async () => {
  const level = sheetOf(["Maths", "Art"], {}, (_, student) => 50 + student);
  const exams = await progress([
    { label: "June", cohort: await load(level) },
    { label: "July", cohort: await load(TWO) },
  ]);
  const book = opened(await collect(exams.report()));
  const trend = blocksIn(book.get("Overview")).get("Maths: difference from the mean, by exam");
  assert.deepEqual(trend.rows, [
    ["Class", "June", "July"],
    ["Everyone", 52, 52],
    ["7-1", 0, 10],
    ["7-2", 0, -10],
  ]);
  const { rows, formats, header } = book.get("Changes");
  assert.equal(formats[1][rows[0].indexOf("Overall class rank change")], '"+"General;"−"General;0');
  assert.equal(header[0], "July");
});

test("the borderline students of every cut-off are one list, with filters", WITH_OPENPYXL, async () => {
  const rules = { overall: "total", cutoffs: "Honours:top2,Degree:93", near: 1 };
  const sheet = (await reportOf(TWO, rules)).get("Borderline students");
  assert.deepEqual(
    sheet.rows.map((row) => [row[0], row[2], row[5]]),
    [
      ["Cut-off", "ID", "Margin"],
      ["Honours", "S103", 0],
      ["Degree", "S107", 1],
      ["Degree", "S106", -1],
    ],
  );
  assert.equal(sheet.filter, "A1:G4");
  assert.ok(!(await reportOf(TWO)).has("Borderline students"));
});

test("without ranks, the meeting's sheets give no place away", WITH_OPENPYXL, async () => {
  const rules = { overall: "total", cutoffs: "Honours:top2,Degree:93", near: 5, top: [3] };
  const meetingIn = (book) =>
    ["Classes side by side", "Overview", "Borderline students"].map((name) => textOf(book.get(name))).join("\n");
  const shown = meetingIn(await reportOf(TWO, rules));
  for (const book of [
    await reportOf(TWO, rules, { ranks: false }),
    await reportOf(TWO, { ...rules, hideRanks: true }),
  ]) {
    for (const leak of [/^Rank$/m, /Ranks of/, /Top 3/, /Honours/]) {
      assert.match(shown, leak);
      assert.doesNotMatch(meetingIn(book), leak);
    }
    const names = column(book.get("Borderline students"), "Name");
    assert.deepEqual([names.length, names], [5, [...names].sort()]);
  }
});

test("a class's sheet has only its own subjects, and spells every absence", WITH_OPENPYXL, async () => {
  const source = "ID,Class,Maths,Art,Music,Drama\nS1,A,50,60,,\nS2,A,,70,,absent\nS3,B,55,,80,\nS4,B,65,,90,40";
  const book = await reportOf(source, { electives: ["Art", "Music", "Drama"], absent: "zero" });
  const subjectsOf = (name) => book.get(name).rows[0].filter((header) => /^(Maths|Art|Music|Drama)$/.test(header));
  assert.deepEqual(
    [subjectsOf("A"), subjectsOf("B")],
    [
      ["Maths", "Art", "Drama"],
      ["Maths", "Music", "Drama"],
    ],
  );
  assert.deepEqual(column(book.get("A"), "Maths"), [50, "absent"]);
  assert.deepEqual(column(book.get("A"), "Drama"), [null, "absent"]);
  assert.doesNotMatch(book.get("A").rows[0].join(), /group|(^|,)Class,/i);
  assert.ok(book.get("A").rows[0].includes("Maths class rank"));
  // Programs read the first sheet, where a subject that all take has only numbers.
  assert.deepEqual(column(book.get("Everyone"), "Maths"), [55, 65, 50, null]);
});

test(
  "with 15 subjects, all but the first sheet print one page wide, and no block is broken",
  WITH_OPENPYXL,
  async () => {
    const source = sheetOf(FIFTEEN, { classes: 20 }, varied);
    const book = await reportOf(source, { fullMarks: [100], grades: "A:80,B:60,C:40", cutoffs: "Honours:65" });
    const [[, first], ...others] = book;
    assert.ok(first.pagesWide > 1);
    for (const [name, { pagesWide, widths }] of others) {
      assert.equal(pagesWide, 1, name);
      assert.ok(widths.reduce((sum, width) => sum + width) <= 240, name);
    }
    for (const subject of FIFTEEN) assert.ok(book.get("7-1").rows[0].includes(subject));
    assert.match(
      textOf(book.get("Rules and files")),
      /classes' own sheets leave out strengths and weaknesses, the best rank/,
    );
    const sheet = book.get("Classes side by side");
    const titles = [...blocksIn(sheet).values()].map(({ at }) => at - 1);
    assert.ok(sheet.breaks.length >= FIFTEEN.length);
    for (const row of sheet.breaks) assert.ok(titles.includes(row), String(row));
  },
);

test("a block that is longer than a page has its header on each", WITH_OPENPYXL, async () => {
  const { rows, breaks } = (await reportOf(sheetOf(["Maths"], { classes: 90, size: 1 }, varied))).get(
    "Classes side by side",
  );
  assert.ok(breaks.length > 2);
  for (const row of breaks) assert.deepEqual([rows[row][1], rows[row + 1][1]], [null, "Count"]);
  assert.equal(rows.filter(([name]) => name === "7-90").length, 2);
});

test("too many classes to compare are said to be left out", async () => {
  const ranking = await read(sheetOf(["Maths"], { classes: 2001, size: 1 }, varied), {});
  const text = Object.values(unzip(await collect(exportReport(ranking)))).join();
  assert.match(text, /more than 2,000 classes, so they are not set side by side/);
  assert.doesNotMatch(text, /name="Overview"/);
});

test("every page has the school and the exam, as text, within Excel's limit", async () => {
  const cohort = await load(TWO);
  const headers = headersIn(await collect(cohort.report({ school: "R&D <School>", heading: "2031\n&P" })));
  assert.deepEqual(headers, Array(7).fill("&amp;LR&#38;&#38;D &#60;School&#62;\n2031 &#38;&#38;P&amp;R&amp;A"));
  const [long] = headersIn(await collect(cohort.report({ school: "&".repeat(300), heading: "𠀀".repeat(300) })));
  const plain = long.replace(/&amp;|&#38;/g, "&");
  assert.ok(plain.length <= 255);
  assert.match(plain, /^&L(&&)+…\n𠀀+…&R&A$/u);
  assert.equal(headersIn(await collect(cohort.report()))[0], "&amp;C&amp;A");
  assert.throws(() => cohort.report({ school: 5 }), { code: "bad-option" });
});

test("the headings are the markbook's or the file's, unless others are given", async () => {
  const cwd = scratchFolder();
  const plain = createMarkbook([{ parts: [{ file: markFile({ content: TWO, name: "June.csv" }) }] }]);
  const call = { options: {}, cache: new Cache() };
  const evaluation = await evaluate(apply(plain, { type: "setHeadings", school: "Hill", heading: "Mocks" }), call);
  const saved = await collect(writeMarkbook(evaluation, call));
  writeFileSync(join(cwd, "book.rankcard"), saved);
  writeFileSync(join(cwd, "June.csv"), TWO);
  const leftOf = (bytes) => /L(.*)&amp;R/s.exec(headersIn(bytes)[0])[1];
  const command = (...args) => leftOf(rankcard(["report", ...args], undefined, { cwd, encoding: "buffer" }).stdout);
  assert.equal(command("June.csv"), "June");
  assert.equal(command("book.rankcard"), "Hill\nMocks");
  assert.equal(command("book.rankcard", "--school", "Vale", "--heading", "Finals"), "Vale\nFinals");
  const markbook = await openMarkbook(saved);
  assert.equal(leftOf(await collect(markbook.report())), "Hill\nMocks");
  assert.equal(leftOf(await collect(markbook.report({ school: "" }))), "Mocks");
});

test("the year's result is headed as such, unless a heading is given", () => {
  const cwd = scratchFolder();
  for (const name of ["May.csv", "June.csv"]) writeFileSync(join(cwd, name), TWO);
  function headingWith(...flags) {
    const args = ["report", "June.csv", "--earlier", "May.csv", ...flags];
    return /L(.*)&amp;R/s.exec(headersIn(rankcard(args, undefined, { cwd, encoding: "buffer" }).stdout)[0])[1];
  }
  assert.equal(headingWith(), "June");
  assert.match(headingWith("--terms", "1,1"), /^Year.+s result$/);
  assert.equal(headingWith("--terms", "1,1", "--language", "zh"), "学年总评");
  assert.equal(headingWith("--terms", "1,1", "--heading", "2031"), "2031");
});
