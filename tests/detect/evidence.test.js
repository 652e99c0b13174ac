/** What a sheet's own arithmetic and headers prove, and what is left in doubt. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../wasm/index.js";
import { marksIn, readAll, refuses } from "../support/helpers.js";
import { seeded } from "../support/random.js";
import { gist, sheet } from "../support/sheets.js";
import { workbook } from "../support/workbooks.js";

const doubtsIn = ({ notices }) => notices.filter(({ level }) => level === "doubt");
const three = ({ id, a, b, c }) => [id, a, b, c];
const noise = ({ row }, most) => (row * row * 7 + row * 3) % (most + 1);

/** Each is a header, a student's cells, the subjects, and the doubts with the options that end them. */
const CASES = {
  "a total in an unknown language": [
    "ID,Aka,Bek,Ika,Cor,Yht",
    (s) => [s.id, s.a, s.b, 9 + noise(s, 8), s.c, s.sum],
    "Aka, Bek, Cor",
    { "left-out-of-total": { subjects: [2, 3, 5] } },
  ],
  "a known subject outside the total": [
    "ID,Maths,Art,Music,Total",
    (s) => [...three(s), s.a + s.b],
    "Maths, Art, Music",
    { "outside-total": { subjects: [2, 3] } },
  ],
  "a slip in the total": [
    "ID,Maths,Art,Music,Total",
    (s) => [...three(s), s.sum + (s.row === 4 ? 10 : 0)],
    "Maths, Art, Music",
    { "totals-differ": { keepRows: 6 } },
  ],
  "the widest of several totals": ["ID,P,Q,R,S,T", (s) => [...three(s), s.a + s.b, s.sum], "P, Q, R"],
  "subtotals before their questions": [
    "ID,Total,First,1,2,3",
    (s) => [s.id, s.sum, s.a + s.b, s.a, s.b, s.c],
    "1, 2, 3",
  ],
  "a percentage, the highest and the lowest": [
    "ID,Maths,Art,Music,Per,Top,Tail",
    (s) => [...three(s), (s.sum / 3.6).toFixed(1), Math.max(s.a, s.b, s.c), Math.min(s.a, s.b, s.c)],
    "Maths, Art, Music",
  ],
  "points and their multiple": ["ID,Maths,Art,Art share", (s) => [s.id, s.a, s.b, s.b / 4], "Maths, Art"],
  "a total that is a mark": ["ID,Choice total,P,Q,Grand total", (s) => [...three(s), s.sum], "Choice total, P, Q"],
  "a subject and its papers": [
    "ID,Maths P1,Maths P2,Maths Total,Art",
    (s) => [s.id, s.a, s.b, s.a + s.b, s.c],
    "Maths, Art",
  ],
  "parts under a subject's name": [
    "ID,Maths,,,Art,,\n,Test,Exam,Total (200),Test,Exam,Total (200)",
    (s) => [s.id, s.a, s.b, s.a + s.b, s.b, s.c, s.b + s.c],
    "Maths/200, Art/200",
  ],
  "raw and scaled marks": ["学号,语文,化学,化赋", three, "语文, 化学", { "raw-or-scaled": { marks: "scaled" } }],
  "a raw column beside the subject's bare name": [
    "学号,语文,化学,化学原始",
    three,
    "语文, 化学",
    { "raw-or-scaled": { marks: "raw" } },
  ],
  "a scaled column after another column": [
    "学号,化学,作业,转换分",
    three,
    "化学, 作业",
    { "raw-or-scaled": { marks: "raw" } },
  ],
  "marks under a serial number's header": ["No,ns,nr", (s) => [s.row + 1, s.a, 80 + noise(s, 4)], "ns, nr"],
  "ranks that were never filled in": ["学号,语文,数学,政治排名", (s) => [s.id, s.a, s.b, 0], "语文, 数学"],
  "days that add up to the absences": [
    "ID,Maths,Absences,3/3/2025,4/3/2025,5/3/2025",
    (s) => [s.id, s.a, (s.a % 3) + (s.b % 3) + (s.c % 3), s.a % 3, s.b % 3, s.c % 3],
    "Maths",
  ],
  "a gradebook's category": [
    "ID,Quiz 1,Quiz 2,Exam,Quizzes Current Points,Aim 1 Calculated Numerator <Calculated>",
    (s) => [...three(s), s.a + s.b, noise(s, 30)],
    "Quiz 1, Quiz 2, Exam",
  ],
  "questions numbered under their test": [
    ",Test,Test,Test,Exam\n,1,2,3,1",
    (s) => [...three(s), noise(s, 50)],
    "Test 1, Test 2, Test 3, Exam 1",
  ],
  "attendance, targets and a constant": [
    "ID,Maths,Days absent,Maths target,进退步,Set,Ort",
    (s) => [s.id, s.a, noise(s, 5), s.b, noise(s, 9) - 4, 1 + noise(s, 2), 7],
    "Maths",
  ],
  "an unknown column beside known ones": [
    "ID,Maths,Art,Kiln",
    three,
    "Maths, Art, Kiln",
    { "unsure-subjects": { subjects: [2, 3] } },
  ],
  "one unlike the rest": [
    "ID,P,Q,R",
    (s) => [s.id, s.a, s.b, noise(s, 4)],
    "P, Q, R",
    { "unsure-subjects": { subjects: [2, 3] } },
  ],
  "letter grades": [
    "ID,Maths,Art,Grade",
    (s) => [s.id, s.a, "ABC"[s.b % 3], "ABC"[s.a % 3]],
    "Maths",
    { "grade-columns": { subjects: [2] } },
  ],
  "a gradebook's calculations": [
    "ID,Quiz 1 (5130),Current Score (Fall),Labs [Total Pts: up to 90 Score] |7",
    three,
    "Quiz 1",
  ],
  "a class and a section": [
    "ID,Class,Section,Maths",
    (s) => [s.id, 7 + (s.row % 2), "AB"[s.a % 2], s.a],
    "Maths",
    { "class-and-section": { group: [2, 3] } },
  ],
  "a class that is filled where it changes": [
    "ID,Class,Maths",
    (s) => [s.id, s.row % 6 ? "" : `7${"ABCD"[s.row / 6]}`, s.a],
    "Maths",
    { "sparse-group": { fillDown: "Class" } },
  ],
};

for (const [name, [header, cells, subjects, doubts = {}]] of Object.entries(CASES)) {
  test(`evidence: ${name}`, async () => {
    const source = sheet(header, cells, 20);
    const found = doubtsIn(await readAll(source));
    assert.deepEqual(
      [(await gist(source)).replace(/^.*?: /, ""), found.map(({ code }) => code)],
      [`${subjects} × 20`, Object.keys(doubts)],
    );
    for (const { code, params } of found) {
      assert.deepEqual([params.option], Object.keys(doubts[code]));
      await refuses(load(source, { strict: true }), "in-doubt", new RegExp(params.option));
      assert.deepEqual(doubtsIn(await readAll(source, { ...doubts[code], strict: true })), []);
    }
  });
}

test("the totals are counted, a slip is named with both, and weights are offered", async () => {
  const slipped = await readAll(
    sheet("ID,Maths,Art,Music,Total", (s) => [...three(s), s.row === 700 ? 1 : s.sum], 823),
  );
  const [agreement, slip] = slipped.notices;
  assert.equal(agreement.message, "Totals agree with the sheet for 822 of 823 students.");
  assert.deepEqual([slip.params.rows, slip.params.totals], [[702], [[1, slipped.cards[700].overall.total]]]);
  const weighted = await readAll(
    sheet("ID,Maths,Art,Music,Course", (s) => [...three(s), (s.a * 0.5 + s.b * 0.3 + s.c * 0.2).toFixed(1)]),
  );
  assert.deepEqual([weighted.notices[0].level, weighted.notices[0].params.weights], ["note", [0.5, 0.3, 0.2]]);
});

test("the scaled mark counts under the subject's name", async () => {
  const { subjects, cards } = await readAll(sheet("学号,语文,化学原始分,化学赋分", three), { marks: "scaled" });
  assert.deepEqual([subjects, marksIn({ cards })[0]], [["语文", "化学"], "1001 76 95"]);
});

test("a rare elective is found in the total, wherever its takers stand", async () => {
  const cells = (s) => [s.id, s.a, s.row === 1500 ? "" : s.b, 3 + noise(s, 6), s.row === 1500 ? s.b : "", s.a + s.b];
  assert.equal(await gist(sheet("ID,P,Q,Age,R,Total", cells, 2000)), "1001: P, Q, R × 2000");
});

test("students who all but score full marks on short questions are no summaries", async () => {
  const questions = Array.from({ length: 20 }, (_, at) => at);
  const source = sheet(
    `Name,${questions.map((at) => `Q${at + 1}`)}`,
    (s) => [`${s.name}${"abcd"[(s.row / 11) | 0]}`, ...questions.map((at) => Number(s.row > 29 || at !== s.row % 20))],
    40,
  );
  assert.equal((await readAll(source)).cards.length, 40);
});

test("hidden students are a doubt until their rows are named", async () => {
  const rows = [1, 2, 3].map(
    (row) => `<row${row === 2 ? ' hidden="1"' : ""}><c><v>${row}</v></c><c><v>${50 + row}</v></c></row>`,
  );
  const bytes = workbook({
    xml: `<row>${["ID", "Maths"].map((text) => `<c t="str"><v>${text}</v></c>`).join("")}</row>${rows.join("")}`,
  });
  assert.deepEqual(doubtsIn(await readAll(bytes))[0].params.rows, [3]);
  assert.deepEqual(marksIn(await readAll(bytes, { skipRows: 3, strict: true })), ["1 51", "3 53"]);
  assert.equal((await readAll(bytes, { keepRows: 3, strict: true })).cards.length, 3);
});

test("shuffling the students never changes the reading", async () => {
  const random = seeded(3);
  const late = [
    "ID,Maths,Dance,Info,Yht",
    (s) => [s.id, s.a, s.row > 650 ? s.b : "", s.row > 690 ? "ok" : "", s.a + (s.row > 650 ? s.b : 0)],
  ];
  const unheaded = ["K,ID,X,Y,R", (s) => [s.row + 1, s.id, s.a, s.b, s.rank]];
  for (const [header, cells] of [...Object.values(CASES), late, unheaded]) {
    for (const count of [9, 20, 700]) {
      const students = sheet("", cells, count).trim().split("\n");
      const readings = [];
      for (let round = 0; round < 3; round++) {
        const { layout, notices, cards } = await readAll(`${header}\n${students.join("\n")}`);
        readings.push([layout, notices.map(({ code, level }) => [code, level]), marksIn({ cards }).sort()]);
        students.splice(
          0,
          count,
          ...students
            .map((row) => [random(), row])
            .sort(([a], [b]) => a - b)
            .map(([, row]) => row),
        );
      }
      for (const reading of readings) assert.deepEqual(reading, readings[0], `${header} × ${count}`);
    }
  }
});

test("marks that agree by chance, as an able student's do on a short scale, are all subjects", async () => {
  const random = seeded(5);
  const headers = ["Alk", "Bor", "Cem", "Dun", "Eld", "Fyr", "Gom", "Hul", "Ixa"];
  for (let round = 0; round < 60; round++) {
    const top = [5, 10, 20][round % 3];
    const marks = (ability) => headers.map(() => Math.round(top * (0.3 + 0.5 * ability + 0.2 * random())));
    assert.deepEqual(
      (await readAll(sheet(`ID,${headers}`, ({ id }) => [id, ...marks(random())], 20))).subjects,
      headers,
    );
  }
});

const listed = (header, cells, closing = []) =>
  [header, ...Array.from({ length: 12 }, (_, row) => cells(row).join()), ...closing].join("\n");

test("numbers that start again in each class yield to a column that tells all students apart", async () => {
  const { cards, codes } = await readAll(
    listed("考号,班级,学号,语文", (row) => [8600 + row, 1 + (row >> 2), 1 + (row % 4), 60 + row]),
  );
  assert.deepEqual([cards[5].id, codes.includes("other-id")], ["8605", true]);
});

test("late students with no code stay, even at the top, and their addresses serve as IDs", async () => {
  const { cards } = await readAll(
    listed("Doc,Name,Mail,Quiz 1", (row) => [7000100 + row * 7, `Kit ${"ABCDEFGHIJKL"[row]}`, `k${row}@a.test`, row], [
      ",Kit Z,z@a.test,11",
    ]),
  );
  assert.deepEqual([cards.length, cards[12].id], [13, "z@a.test"]);
});

test("identity columns that were blanked have no role", async () => {
  const read = await readAll(listed("姓名,班级,化学", (row) => ["", "", 50 + row * 3]));
  assert.deepEqual([read.cards.length, doubtsIn(read)], [12, []]);
});

test("a remark that is merged over the marks is no student's mark", async () => {
  const rows = [
    ["Name", "Born", "Maths", "Art"],
    ["Ann", "May", 1, 2],
    ["Ben", "June", 3, 4],
    ["Best group", "How many"],
  ];
  assert.equal((await readAll(workbook({ rows, merges: ["B4:D4"] }))).cards.length, 2);
});

test("an empty first sheet does not hide why the others are refused", () =>
  refuses(
    load(
      workbook(
        { rows: [] },
        {
          rows: [
            ["Name", "Art"],
            ["Ann", "good"],
            ["Ben", "fair"],
          ],
        },
      ),
    ),
    "no-subjects",
  ));

test("a scaled column with no subject's name belongs to the last school subject", async () => {
  const { layout } = await readAll("学号,化学,作业,转换分\n11,50,9,70\n12,60,4,81", { marks: "scaled" });
  assert.deepEqual(
    layout.subjects.map(({ name, column }) => `${name} ${column}`),
    ["作业 3", "化学 4"],
  );
});

test("passing over a first sheet of marks for a larger one is a doubt", async () => {
  const marks = (count) => ({
    rows: [["Name", "Maths"], ...Array.from({ length: count }, (_, at) => [`Kit ${"ABCDEFGHI"[at]}`, 50 + at * 3])],
  });
  assert.deepEqual(
    doubtsIn(await readAll(workbook(marks(2), marks(9)))).map(({ code }) => code),
    ["other-sheets"],
  );
  assert.deepEqual(doubtsIn(await readAll(workbook(marks(9), marks(2)))), []);
});

const subjectsIn = ({ layout }) => layout.subjects.map(({ column }) => column).join();

test("under a subject, a total that is the same for all is never the mark", async () => {
  const withMark = (word) =>
    readAll(
      `Roll,Name,Maths,,Urdu,\n,,Total,${word},Total,${word}\n1,Ann,100,67,50,40\n2,Bo,100,77,50,30\n3,Cy,100,37,50,35`,
    );
  for (const word of ["Obtained", "Obt. Marks", "Got"]) assert.equal(subjectsIn(await withMark(word)), "4,6", word);
  assert.deepEqual(
    (await withMark("Obtained")).layout.subjects.map(({ name, fullMarks }) => `${name} ${fullMarks}`),
    ["Maths 100", "Urdu 50"],
  );
});

test("titles with the same parts are courses, unless the parts are subjects", async () => {
  const withParts = (titles, parts) =>
    readAll(
      sheet(`ID,${titles.join(",,,")},,\n,${parts},${parts}`, (s) => [
        s.id,
        s.a,
        s.b,
        s.a + s.b,
        s.c,
        noise(s, 9),
        s.c + noise(s, 9),
      ]),
    );
  assert.equal(subjectsIn(await withParts(["K401 Compilers", "K402 Networks"], "CA,ESE,Total (With Grace)")), "4,7");
  assert.equal(subjectsIn(await withParts(["Autumn", "Spring"], "Maths,Art,Total")), "2,3,5,6");
});

test("a class or division that tells how a student passed is no group", async () => {
  const groupOf = async (header, ...cells) =>
    (await readAll(sheet(`ID,Maths,${header}`, (s) => [s.id, s.a, cells[s.row % cells.length]]))).layout.group.length;
  assert.equal(await groupOf("Division", "1st Division", "2nd Division"), 0);
  assert.equal(await groupOf("Class", "First Class", "Distinction"), 0);
  assert.equal(await groupOf("Division", "A", "B"), 1);
  assert.equal(await groupOf("Class", "1st", "2nd"), 1);
  assert.equal(await groupOf("Class", "7A", "7B", "7C", "Pass"), 1);
});

test("headers that come again over percentages count once, and names may be headed under the full marks", async () => {
  const header =
    "Grades,,Quiz A,Quiz B,Quiz C,,Quiz A,Quiz B,Quiz C\n,Points possible,20,100,1,,,,\nLast name,First name,,,,,,,";
  const cells = (s) => {
    const [a, c] = [noise(s, 20), s.row % 2];
    return [`Kit${"abcdefghijklmnopqrstuvwxyz"[s.row]}`, "Jo", a, s.b, c, "", `${a * 5}%`, `${s.b}%`, `${c * 100}%`];
  };
  const reading = await readAll(sheet(header, cells));
  assert.equal(subjectsIn(reading), "3,4,5");
  assert.equal(reading.layout.name.length, 2);
});

test("a shortened header still gives the names, and credits are not ranked", async () => {
  const reading = await readAll(
    sheet("Roll,ST. NAME,Maths,Total Credits", (s) => [s.id, `Kit ${s.row}`, s.a, 18 + noise(s, 4)]),
  );
  assert.equal(reading.layout.name.length, 1);
  assert.equal(subjectsIn(reading), "3");
});

test("among 150 questions, a total is checked if its run starts or ends beside it or at an end", async () => {
  const random = seeded(3);
  const questions = Array.from({ length: 150 }, (_, at) => `Q${at + 1}`);
  const marks = Array.from({ length: 20 }, () => questions.map(() => Math.floor(random() * 10)));
  const withTotal = (cells, total) => cells.toSpliced(70, 0, total);
  for (const run of [
    [0, 30],
    [40, 70],
    [70, 100],
    [120, 150],
    [10, 150],
  ]) {
    const sumOf = (row) => marks[row].slice(...run).reduce((sum, mark) => sum + mark);
    const cells = ({ id, row }) => [id, ...withTotal(marks[row], sumOf(row) + (row === 4 ? 10 : 0))];
    const { notices } = await readAll(sheet(`ID,${withTotal(questions, "Total")}`, cells, 20));
    const slip = notices.find(({ code }) => code === "totals-differ");
    assert.match(String(slip?.message), new RegExp(`row 6 says ${sumOf(4) + 10} but adds up to ${sumOf(4)}\\.`));
  }
});
