/** The command on a whole exam: several files, scoring and settings. */
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { rankcard } from "../support/command.js";
import { combineAll, marksIn, scratchFolder } from "../support/helpers.js";
import { workbook } from "../support/workbooks.js";

const HEADER = ["ID", "Name", "Maths"];
const FILES = {
  "数学.csv": "学号,姓名,得分\nS1,王伟,120\nS2,李娜,99.5\nS3,张敏,88\n",
  "其他.csv": "学号,班级,外语(150),物理(100),历史(100),评语\nS3,2班,90,60,,\nS1,1班,100,80,,好\nS2,1班,110,,70,\n",
  "resit.csv": "学号,外语\nS1,101\n",
  "7A/Maths.csv": "ID,Score\nS1,1\n",
  "7B/Maths.csv": "ID,Score\nS2,2\n",
  "7A/Art.csv": "ID,Score\nS1,3\n",
  "7B/Art.csv": "ID,Score\nS2,4\n",
  "later.json": '{ "format": "rankcard-settings", "version": 3 }',
  "year.xlsx": workbook(
    { name: "7A", rows: [HEADER, ["S1", "Ann", 50], ["S2", "Bo", 60]] },
    { name: "Old", hidden: true, rows: [HEADER, ["S9", "Flo", 1]] },
    { name: "Notes", rows: [["Set in May"]] },
    { name: "7B", rows: [HEADER, ["S3", "Cy", 70], ["S4", "Di", 80]] },
  ),
};
const folder = scratchFolder();
for (const [name, content] of Object.entries(FILES)) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

const command = (line) => rankcard(line.split(" "), "", { cwd: folder });
function jsonOf(line) {
  const { status, stdout, stderr } = command(`${line} --format json`);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}
const marksOf = (line) => marksIn({ cards: jsonOf(line) });

const EXAM = "数学.csv 其他.csv";
const SCORING = [
  "--rename 外语=英语 --electives 物理 --electives 历史 --weights 数学=2 --full-marks 数学=150 --overall percent",
  "--scale 50:100-81,50:80-40 --scale-subjects 物理 --scale-intervals 物理=90-70,69-1 --count-best 2 --always-count 英语",
  "--track-subjects 物理，历史 --grades 优:80,良:60 --cutoffs 本科:70 --cutoffs 物理/特控:top1 --extras 评语",
].join(" ");

test("every flag of scoring is its option in the API", async () => {
  const { cards } = await combineAll(
    { 数学: FILES["数学.csv"], 其他: FILES["其他.csv"] },
    {
      ...{ rename: { 外语: "英语" }, electives: ["物理", "历史"], weights: { 数学: 2 }, fullMarks: { 数学: 150 } },
      scale: { table: "50:100-81,50:80-40", subjects: ["物理"], intervals: { 物理: "90-70,69-1" } },
      ...{ overall: "percent", countBest: 2, alwaysCount: ["英语"], trackSubjects: ["物理", "历史"] },
      ...{ grades: { 优: 80, 良: 60 }, cutoffs: { 本科: 70, "物理/特控": "top1" }, extras: ["评语"] },
    },
  );
  assert.deepEqual(jsonOf(`table ${EXAM} ${SCORING}`), cards);
  assert.equal(cards[0].overall.mark, 76.4);
});

test("saved settings stand for their flags, and flags overrule them", () => {
  assert.equal(command(`settings ${EXAM} ${SCORING} -o exam.json`).status, 0);
  assert.deepEqual(jsonOf(`table ${EXAM} --settings exam.json --strict`), jsonOf(`table ${EXAM} ${SCORING}`));
  const off = ["scale", "count-best", "track-subjects", "grades", "cutoffs", "extras", "weights"];
  const [card] = jsonOf(
    `table ${EXAM} --settings exam.json --overall total ${off.map((flag) => `--${flag} none`).join(" ")}`,
  );
  assert.deepEqual(card.overall, { mark: 300, total: 300, rank: 1, of: 3, groupRank: 1, groupOf: 2 });
  assert.equal(card.extras, undefined);
});

test("stats, inspect and report take several files, and a card has only what is taken", () => {
  assert.deepEqual(jsonOf(`stats ${EXAM} ${SCORING}`).overall.cutoffs, [
    { name: "本科", count: 2 },
    { name: "特控", count: 1 },
  ]);
  assert.match(
    command(`inspect ${EXAM}`).stdout,
    /^3 students in 2 classes · .*\n数学: 3 students.*\n其他: 3 students.*\nTogether: 3 students; 2 parts/s,
  );
  assert.equal(command(`report ${EXAM} ${SCORING} -o report.xlsx`).status, 0);
  assert.match(readFileSync(join(folder, "report.xlsx"), "latin1"), /^PK/);
  const { stdout } = command("student 其他.csv S2 --electives auto --track-subjects 物理,历史");
  assert.match(stdout, /Rank in 历史: 1 of 1/);
  assert.doesNotMatch(stdout, /物理/);
});

test("--all-sheets takes each visible sheet with marks, and rows go by label", () => {
  assert.deepEqual(marksOf("table year.xlsx --all-sheets"), ["S1 7A 50", "S2 7A 60", "S3 7B 70", "S4 7B 80"]);
  assert.deepEqual(marksOf("table year.xlsx --all-sheets --skip-rows 7A:2 --skip-rows 7B：3"), [
    "S2 7A 60",
    "S3 7B 70",
  ]);
});

test("files of one name in two folders are one subject", () => {
  const cards = jsonOf("table 7A/Maths.csv 7A/Art.csv 7B/Maths.csv 7B/Art.csv --strict");
  assert.deepEqual(
    [cards[0].subjects.map(({ name }) => name), marksIn({ cards })],
    [
      ["Maths", "Art"],
      ["S1 1 3", "S2 2 4"],
    ],
  );
});

test("a conflict names both rows, and the flag that it offers settles it", () => {
  const line = "table resit.csv 其他.csv";
  const { status, stdout, stderr } = command(line);
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /101 in resit, row 2; 100 in 其他, row 3\..*--skip-rows '其他:3'/);
  assert.equal(marksOf(`${line} --skip-rows 其他:3`)[0], "S1 101");
  assert.match(command("inspect resit.csv 其他.csv").stderr, /would refuse this.*two marks/);
});

test("bad input is status 1, bad usage is 2, and neither writes anything", () => {
  const failures = [
    ["table 数学.csv nowhere.csv", 1, /Cannot read nowhere.csv/],
    [`table ${EXAM} --electives 物理 --strict`, 1, /in doubt.*S2 李娜/],
    [`table ${EXAM} --electives 化学`, 1, /no subject "化学" for --electives/],
    [`table ${EXAM} --grades A:80`, 1, /"数学".*--full-marks/],
    [`table ${EXAM} --settings later.json`, 1, /version 3/],
    [`table ${EXAM} --settings resit.csv`, 1, /not Rankcard's settings/],
    [`table ${EXAM} --grades A:60,B:80`, 2, /In --grades, "B:80"/],
    [`table ${EXAM} --weights 数学=2,数学=3`, 2, /"数学" is given two values/],
    [`table ${EXAM} --scale 3+1+2`, 2, /--scale-subjects/],
    [`table ${EXAM} --skip-rows 2`, 2, /LABEL:ROWS. The labels are: 数学, 其他/],
    [`table ${EXAM} --skip-rows 数学:x`, 2, /--skip-rows must be rows' numbers/],
    [`table ${EXAM} --problem feedback`, 2, /one FILE/],
    ["table year.xlsx --all-sheets --sheet 1", 2, /not both/],
    [EXAM, 2, /several files go with rankcard table/],
    [`report ${EXAM}`, 2, /FILE.xlsx/],
  ];
  for (const [line, expected, message] of failures) {
    const { status, stderr } = command(`${line} -o failed.ods`);
    assert.deepEqual([status, existsSync(join(folder, "failed.ods"))], [expected, false], line);
    assert.match(stderr, message);
  }
  assert.equal(command(`table ${EXAM} -o 其他.csv`).status, 2);
});

test("weights and full marks by name add up over a repeated flag, and a list replaces the one before", () => {
  const totalOf = (flags) => jsonOf(`table ${EXAM} --absent skip ${flags}`)[0].overall.total;
  assert.equal(totalOf("--weights 数学=2 --weights 外语=3"), 620);
  assert.equal(totalOf("--weights 9,9,9,9 --weights 2,3,1,1"), 620);
  const [{ overall }] = jsonOf(
    "table 其他.csv --absent skip --overall percent --full-marks 外语=90 --full-marks 物理=60",
  );
  assert.equal(overall.mark, 100);
});

test("a column that is named for all the files chooses among a workbook's sheets, as it does for one", () => {
  const art = [
    ["ID", "Name", "Art"],
    ["S1", "Ann", 7],
    ["S2", "Bo", 8],
  ];
  const maths = [HEADER, ["S1", "Ann", 50], ["S2", "Bo", 60]];
  writeFileSync(join(folder, "tabs.xlsx"), workbook({ name: "First", rows: maths }, { name: "Second", rows: art }));
  assert.deepEqual(marksOf("table tabs.xlsx resit.csv --subjects Art,外语"), ["S1 7 101", "S2 8"]);
});

test("a list whose commas became spaces is refused, with the way to quote it", () => {
  const scale = ["--scale", "3+1+2", "--scale-subjects", "物理"];
  for (const [flag, list, ...others] of [
    ["--grades", "A:80,B:65,C:0"],
    ["--cutoffs", "一本:200,二本:150"],
    ["--weights", "物理=2,历史=3"],
    ["--weights", "1,2,3"],
    ["--full-marks", "150,100,100"],
    ["--electives", "物理,历史"],
    ["--track-subjects", "物理,历史"],
    ["--always-count", "物理,历史", "--count-best", "2"],
    ["--subjects", "物理,历史"],
    ["--id", "班级,学号"],
    ["--extras", "班级,评语"],
    ["--rename", "物理=甲,历史=乙"],
    ["--skip-rows", "2,3"],
    ["--scale", "20:100-81,80:80-30", ...scale.slice(2)],
    ["--scale-subjects", "物理,历史", ...scale.slice(0, 2)],
    ["--scale-intervals", "物理=99-80,79-60,59-40,39-20,19-1", ...scale],
  ]) {
    const { status, stderr } = rankcard(["table", "其他.csv", flag, list.replaceAll(",", " "), ...others], "", {
      cwd: folder,
    });
    assert.notEqual(status, 0, flag);
    assert.ok(stderr.includes(`put it in quotes, as in ${flag} "A,B"`), stderr);
  }
});
