import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { exportTable, headersFor, read } from "../../wasm/internal.js";
import { cellOf, exportReport, headerOf } from "../../wasm/on-demand.js";
import { loadLanguage } from "../../wasm/text/languages.js";
import { rankcard } from "../support/command.js";
import { collect, refuses, scratchFolder } from "../support/helpers.js";
import { blocksIn, column, opened, reportOf, textOf } from "../support/reports.js";
import { needs } from "../support/tools.js";
import { readElsewhere, SHEET } from "../support/workbooks.js";
import { yearGroup } from "../support/year-group.js";
import { unzip } from "../support/zip.js";

const WITH_OPENPYXL = needs("openpyxl");

const withoutClass = (row) => row.filter((_, at) => at !== 2);

const SMALL = `Name,Class,Track,Maths,Art
Zoe,10,Science,90,89.5
Abe,2,Arts,80,70
Max Ray,10,Science,75,75.5
Kit,2,Science,50,40
Eve,2,Arts,,60`;
const SMALL_RULES = {
  track: "Track",
  overall: "total",
  fullMarks: [100],
  grades: "A:80,Pass:60",
  cutoffs: "Honours:top2,Degree:100",
};

const yearRules = (subjects) => ({
  electives: "auto",
  overall: "total",
  fullMarks: subjects.map((_, s) => (s < 3 ? 150 : 100)),
  scale: { table: "3+1+2", subjects: subjects.slice(5) },
  trackSubjects: subjects.slice(3, 5),
  grades: "A:80,B:60",
  cutoffs: `X:top100,${subjects[3]}/Y:430,${subjects[4]}/Y:450`,
});

test(
  "students are listed by track and rank, the overall first, with a sheet for each class",
  WITH_OPENPYXL,
  async () => {
    const book = await reportOf(SMALL, SMALL_RULES);
    assert.deepEqual(
      [...book.keys()],
      [
        "Everyone",
        "Classes side by side",
        "Overview",
        "Borderline students",
        "Mark distribution",
        "Rules and files",
        "2",
        "10",
      ],
    );
    const [header, first] = book.get("Everyone").rows;
    assert.equal(
      header.slice(0, 12).join(),
      "ID,Name,Group,Track,Total,Total grade,Total rank,Total group rank,Track rank,Honours margin,Degree margin,Maths",
    );
    assert.deepEqual(first.slice(0, 12), ["1", "Zoe", "10", "Science", 179.5, "A", 1, 1, 1, 29, 79.5, 90]);
    assert.deepEqual(column(book.get("Everyone"), "Name"), ["Zoe", "Max Ray", "Kit", "Abe", "Eve"]);
    assert.deepEqual(column(book.get("2"), "Name"), ["Kit", "Abe", "Eve"]);
    assert.deepEqual(
      book.get("10").rows,
      book
        .get("Everyone")
        .rows.slice(0, 3)
        .map((row, at) => withoutClass(row).map((cell) => (at ? cell : cell.replace("group", "class")))),
    );

    const total = blocksIn(book.get("Classes side by side")).get("Total");
    assert.deepEqual(column(total, "Class"), ["Everyone", "Science track", "2", "10", "Arts track", "2"]);
    assert.deepEqual(column(total, "Mean"), [142.5, 140, 90, 165, 150, 150]);
    assert.deepEqual(column(total, "From the mean"), ["–", "–", -50, 25, "–", 0]);
    assert.deepEqual(column(total, "A (%)").slice(2, 4), [0, 0.5]);
    assert.deepEqual(book.get("Mark distribution").rows.slice(1), [
      [179, 1, 1, 1, 1, 0, 0],
      [150, 2, 3, 1, 2, 1, 1],
      [90, 1, 4, 1, 3, 0, 1],
    ]);
    assert.match(textOf(book.get("Rules and files")), /Honours: 150.5 or more, set by the top 2\./);
  },
);

test("headers are frozen, filtered and printed on every page, and widths fit the cells", WITH_OPENPYXL, async () => {
  const book = await reportOf("ID,Name,Class,Maths\n1,Wolfeschlegelsteinhausen,高二年级十二班,5\n2,Al,B,6");
  const { frozen, filter, titles, widths } = book.get("Everyone");
  assert.deepEqual([frozen, filter], ["C2", "A1:N3"]);
  assert.deepEqual(
    titles.map((range) => range.replaceAll("$", "")),
    ["1:1", "A:B"],
  );
  assert.ok(widths[0] < 8 && widths[1] > 24 && widths[2] > 14, String(widths));
  assert.equal(book.get("B").filter, "A1:M2");
  for (const [name, sheet] of book) {
    const hasBlocks = ["Classes side by side", "Overview"].includes(name);
    assert.match(`${sheet.frozen} ${sheet.titles[0]}`, hasBlocks ? /^B1 null$/ : /^[A-C]2 \$?1:\$?1$/);
  }
});

test("hidden ranks leave no rank, order, row number or count that gives one away", WITH_OPENPYXL, async () => {
  const scale = { table: "50:100-51,50:50-1", subjects: ["Art"] };
  const rules = { ...SMALL_RULES, scale, corrections: ["D2=90"] };
  const mistyped = SMALL.replace(",90,", ",9O,");
  const given = { doubts: ["Row 3 may be a summary."] };
  const leaks = [
    /\brank$/m,
    /cumulative/,
    /top 2/,
    /Reached Honours/,
    /\brow 2/,
    /Row 3/,
    /–\d+, \d students/,
    /^ID$/m,
  ];
  const shown = await reportOf(mistyped, rules, given);
  const hidden = await reportOf(mistyped, rules, { ...given, ranks: false });
  const [all, left] = [shown, hidden].map((book) => [...book.values()].map(textOf).join("\n"));
  for (const leak of leaks) {
    assert.match(all, leak);
    assert.doesNotMatch(left, leak);
  }
  for (const kept of [/Reached Degree/, /"9O" was changed to "90"/, /1 doubt/]) assert.match(left, kept);
  assert.deepEqual(column(hidden.get("Everyone"), "Name"), ["Abe", "Eve", "Kit", "Max Ray", "Zoe"]);
  assert.deepEqual(column(hidden.get("10"), "Name"), ["Max Ray", "Zoe"]);
});

test("classes come in the order that people count them, in either language", WITH_OPENPYXL, async () => {
  const sheet = "学号,班级,语文\n101,三班,70\n102,十班,80\n103,一班,90\n104,二班,60";
  for (const language of ["en", "zh"])
    assert.deepEqual([...(await reportOf(sheet, {}, { language })).keys()].slice(-4), ["一班", "二班", "三班", "十班"]);
});

test("any class's name becomes a legal sheet's name, and text stays text", WITH_OPENPYXL, async () => {
  const long = "x".repeat(40);
  const classes = [
    "7/1",
    "7:1",
    "everyone",
    "History",
    "'A'",
    "O'Neil & <b>",
    "=1+1",
    `${long}1`,
    `${long}2`,
    "",
    "甲：乙／丙？＊［］＼",
    "a\u2066b\u2069c",
  ];
  const rows = classes.map((name, at) => `00${at},=A${at},${name},${50 + at},@x`);
  const book = await reportOf(
    ["ID,Name,Class,=Maths,Remarks", ...rows].join("\n"),
    { extras: ["Remarks"] },
    { files: ["=cmd.csv"] },
  );
  const sheetOf = new Map([...book].slice(5).map(([name, sheet]) => [Number(column(sheet, "ID")[0]), name]));
  assert.deepEqual(
    classes.map((_, at) => sheetOf.get(at).replace(/x+/, "x")),
    [
      "7-1",
      "7-1 (2)",
      "everyone (2)",
      "History (2)",
      "-A-",
      "O'Neil & <b>",
      "=1+1",
      "x…",
      "x… (2)",
      "(no class)",
      "甲-乙-丙-----",
      "abc",
    ],
  );
  for (const [name, { formulas }] of book) assert.ok(name.length <= 31 && !formulas, name);
  for (const name of sheetOf.values()) assert.ok(book.get(name).titles[0], name);
  const [, student] = book.get("=1+1").rows;
  assert.deepEqual([...student.slice(0, 2), student.at(-1)], ["006", "=A6", "@x"]);
  assert.match(textOf(book.get("Rules and files")), /^=cmd\.csv$/m);
});

test(
  "a sheet without classes has statistics, and too many classes are said to be left out",
  WITH_OPENPYXL,
  async () => {
    const plain = await reportOf("Name,Maths\nAnn,5\nBob,6", {}, { language: "zh" });
    assert.deepEqual([...plain.keys()], ["全体", "统计", "一分一段", "规则与来源"]);
    const rows = Array.from({ length: 402 }, (_, row) => `S${row},C${row >> 1},${row % 97}`);
    const many = await reportOf(["ID,Class,Maths", ...rows].join("\n"));
    assert.equal(many.size, 5);
    assert.match(textOf(many.get("Rules and files")), /more than 200 classes/);
  },
);

test("the command makes a year group's report from its nine files", WITH_OPENPYXL, () => {
  const folder = scratchFolder();
  const { files } = yearGroup();
  for (const { name, text } of files) writeFileSync(join(folder, name), text);
  const flags = "--language zh --electives auto --overall total --scale 3+1+2 --scale-subjects 化学,生物,政治,地理";
  const args = ["report", ...files.map(({ name }) => name), ...flags.split(" ")];
  const { status, stdout, stderr } = rankcard(args, undefined, { cwd: folder, encoding: "buffer" });
  assert.equal(status, 0, String(stderr));
  const book = opened(stdout);
  const classes = Array.from({ length: 12 }, (_, at) => `${at + 1}班`);
  assert.deepEqual([...book.keys()], ["全体", "班级对比", "各科总览", "一分一段", "规则与来源", ...classes]);
  const everyone = book.get("全体").rows.slice(1);
  assert.equal(everyone.length, 600);
  const [headers] = book.get("全体").rows;
  for (const name of classes) {
    const [own, ...rows] = book.get(name).rows;
    const spelt = (row, header) => (row[0] === "S1008" && header === "数学" ? "缺考" : row[headers.indexOf(header)]);
    assert.deepEqual(
      rows,
      everyone.filter((row) => row[2] === name).map((row) => own.map((header) => spelt(row, header))),
    );
  }
  assert.deepEqual(book.get("一分一段").rows.at(-1).at(-1), 599);
  const notes = textOf(book.get("规则与来源"));
  for (const fact of [/地理\.csv/, /数学：600 名学生/, /第 5 等（2%）：原始分/]) assert.match(notes, fact);
  assert.doesNotMatch(notes, /undefined|null|[a-z]{4}/);
});

test("where many students share their cells, each row still equals its card", async () => {
  const { sheet, subjects } = yearGroup({ language: "en", size: 14000 });
  // Some miss Geography, which is then told apart from not taking it.
  const ranking = await read(sheet.replace(/,5\d$/gm, ",absent"), yearRules(subjects));
  const words = headersFor((await loadLanguage()).headers, ranking.rules);
  const columns = ranking.columns();
  ranking.select({});
  const missed = (card, { field, subject }) =>
    field === "mark" && subject > 2 && card.subjects[subject].status === "absent";
  const expected = [
    columns.map((each) => headerOf(each, words)),
    ...ranking
      .selectedCards(0, ranking.size)
      .map((card) => columns.map((each) => (missed(card, each) ? "absent" : cellOf(each, card, words)))),
  ].map((cells) => cells.join());
  const csv = String(await collect(exportTable(ranking, { bom: false })));
  assert.match(csv, /,,absent,/);
  assert.deepEqual(csv.trimEnd().split("\n"), expected);
  const xml = String(unzip(await collect(exportTable(ranking, { format: "xlsx" })))[SHEET]);
  const cellsIn = (row) =>
    row
      .split(/<c\b/)
      .slice(1)
      .map((cell) => /<[vt]>([^<]*)/.exec(cell)?.[1]);
  assert.deepEqual(
    xml
      .split("<row ")
      .slice(1)
      .map((row) => cellsIn(row).join()),
    expected,
  );
});

test("a report stops if the rules change under it", async () => {
  const ranking = await read(SMALL, SMALL_RULES);
  const chunks = exportReport(ranking);
  await chunks.next();
  ranking.setRules({ ties: "dense" });
  await refuses(collect(chunks), "rules-changed");
});

test("the plain export keeps the table's order, and has none of the report's layout", WITH_OPENPYXL, async () => {
  const bytes = await collect(exportTable(await read("ID,Maths\n1,5\n2,6", {}), { format: "xlsx" }));
  const [[students]] = readElsewhere([bytes]);
  assert.deepEqual(students[1].slice(0, 3), ["1", 5, 2]);
  const parts = unzip(bytes);
  assert.doesNotMatch(`${parts[SHEET]}${parts["xl/workbook.xml"]}`, /autoFilter|pageSetup|definedName|customHeight/);
});

test("statistics can be of a track, or of a class within one", async () => {
  const ranking = await read(SMALL, SMALL_RULES);
  const maths = (group, track) => ranking.stats(group, 2, track).subjects[0];
  assert.deepEqual([maths(undefined, "Science").count, maths(undefined, "Science").mean], [3, 71.67]);
  assert.deepEqual([maths("2", "Science").count, maths("2", "Science").mean], [1, 50]);
});
