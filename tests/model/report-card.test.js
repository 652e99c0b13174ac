/** Where a report card puts the teacher's own columns, its words for grades, and which pictures are logos. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../wasm/index.js";
import { isLogo, logoFrom, MOST_LOGO_BYTES, pictureOf } from "../../wasm/model/logo.js";
import { highlightsOf, sortExtras, totalFullMarks, verdictOf } from "../../wasm/on-demand.js";
import { PNG } from "../support/pictures.js";

const subjects = [
  ...["Maths", "Further Maths", "数学", "Art in Society"].map((name) => ({ name, status: "sat" })),
  { name: "Music", status: "not-taken" },
];

function placeOf(header) {
  const { bySubject, remarks, details } = sortExtras({ subjects, extras: { [header]: "text" } });
  return [...bySubject.keys(), ...remarks.map(({ by }) => by), ...details.map(() => "detail")].join();
}

test("each extra has one place, by its header", () => {
  const headersByPlace = {
    Maths: ["Maths remark", "MATHS_COMMENTS", "Maths teacher's comment", "Comment on Maths"],
    "Further Maths": ["Further Maths Remarks"],
    "Art in Society": ["Art in Society remark"],
    数学: ["数学评语", "数学老师评语"],
    teacher: ["Remark", "Class Teacher's Remarks", "Form tutor comment", "评语", "班主任评语", "Teacher's notes"],
    head: [
      "Principal's comment",
      "Headteacher Remarks",
      "Head's remark",
      "Head's general remarks",
      "Head of School Remarks Term 2",
      "校长寄语",
      "Head of School's comment",
      "Comment by the Principal",
      "Principal/Head Teacher's Remark",
      "Acting Principal's Remark",
      "Principal's general remark",
      "校长意见 Principal's comment",
    ],
    other: [
      "Music remark",
      "Parent's comment",
      "家长意见",
      "Head of year's comment",
      "Vice Principal's remark",
      "副校长寄语",
      "Deputy Head's comment",
      "Assistant Headteacher's remark",
      "Head of House comment",
      "Department Head's remark",
      "Head of Science's comment",
      "Hostel Head remark",
      "Head Coach's comment",
      "校长助理意见",
      "备注",
      "Notes",
    ],
    detail: ["Attendance", "Class teacher", "Notebook", "出勤"],
  };
  for (const [place, headers] of Object.entries(headersByPlace))
    for (const header of headers) assert.equal(placeOf(header), place, header);
});

test("only WAEC's scale has words, and a pass rule overrules them", () => {
  const scale = (names) => ({ grades: names.split(" ").map((name) => ({ name })) });
  const waec = scale("A1 B2 B3 C4 C5 C6 D7 E8 F9");
  assert.deepEqual(
    waec.grades.map(({ name }) => verdictOf({ grade: name }, waec)),
    ["excellent", "veryGood", "good", "credit", "credit", "credit", "pass", "pass", "fail"],
  );
  assert.equal(verdictOf({ grade: "B2" }, scale("A1 A2 B1 B2 C1 C2 D E")), undefined);
  assert.equal(verdictOf({ grade: "D7", passed: false }, waec), "fail");
  assert.equal(verdictOf({ grade: "F9", passed: true }, waec), "pass");
  assert.equal(verdictOf({ passed: true }, { grades: null }), "pass");
});

test("a logo is a PNG or JPEG by its bytes, up to the limit", () => {
  const jpeg = (size) => Buffer.concat([Buffer.from([0xff, 0xd8, 0xff])], size);
  const { logo } = logoFrom(PNG);
  assert.deepEqual(pictureOf(logo), { type: "image/png", bytes: new Uint8Array(PNG) });
  assert.ok(isLogo(logoFrom(jpeg(MOST_LOGO_BYTES)).logo));
  assert.deepEqual(logoFrom(jpeg(MOST_LOGO_BYTES + 1)), { fault: "size" });
  for (const text of ["", "GIF89a", "<svg/>"]) assert.deepEqual(logoFrom(Buffer.from(text)), { fault: "type" });
  for (const other of [logo.replace("png", "jpeg"), "crest.png", `${logo}!`, 7]) assert.equal(isLogo(other), false);
});

test("a tie names no least strong subject, and all of the strongest", async () => {
  async function named(marks, fullMarks = [100, 100, 100]) {
    const cohort = await load(`ID,Maths,Art,Music\nS1,${marks}\nS2,50,50,50\nS3,50,50,50\n`, { fullMarks });
    const { strongest, leastStrong, toGrow } = highlightsOf(cohort.query("S1"), fullMarks);
    return [strongest.join(), leastStrong, toGrow.join()];
  }
  assert.deepEqual(await named("90,80,70"), ["Maths", "Music", ""]);
  assert.deepEqual(await named("90,70,70"), ["Maths", undefined, ""]);
  assert.deepEqual(await named("90,90,70"), ["Maths,Art", "Music", ""]);
  assert.deepEqual(await named("90,90,90"), ["", undefined, ""]);
  assert.deepEqual(await named("90,80,70", [100, 150, 100]), ["Maths", undefined, ""]);
  assert.deepEqual(await named("40,30,20"), ["Maths", undefined, "Music,Art"]);
});

test("a total is out of exactly what a student with full marks in everything has", async () => {
  const papers = [
    [[0.1, 0.2], [1, 1], 0.3],
    [[1, 1], [0.1, 0.2], 0.3],
    [[100, 100], [0.3333333, 0.6666666], 100],
    [[12.5, 12.5], [0.0001, 0.0002], 0.0038],
    [[199999.9999, 100], [999, 1], 199800099.9001],
  ];
  for (const [fullMarks, weights, expected] of papers) {
    const options = { subjects: ["Maths", "Art"], overall: "total", fullMarks, weights };
    const cohort = await load(`ID,Maths,Art\nS1,${fullMarks}\nS2,0,0\n`, options);
    const card = cohort.query("S1");
    assert.deepEqual([totalFullMarks(card, cohort.rules, fullMarks), card.overall.mark], [expected, expected]);
  }
});
