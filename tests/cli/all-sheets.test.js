/** --all-sheets accounts for every visible sheet. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { rankcard } from "../support/command.js";
import { marksIn, readAll } from "../support/helpers.js";
import { workbook } from "../support/workbooks.js";

const STUDENTS = 200;
const markOf = (at) => 30 + (at % 61);

/** A tab for one subject. `cellOf` gives each student's cell. */
const tab = (name, cellOf, { header = name, blankRows = 0 } = {}) => ({
  name,
  rows: [
    ...Array(blankRows).fill([]),
    ["ID", "Name", header],
    ...Array.from({ length: STUDENTS }, (_, at) => [
      `S${100 + at}`,
      `Pupil ${String.fromCharCode(65 + (at % 26))}`,
      cellOf(at),
    ]),
  ],
});
const MATHS = tab("Maths", markOf);
const ART = tab("Art", markOf);
const table = (tabs, ...flags) => rankcard(["table", "--all-sheets", "--format", "json", ...flags], workbook(...tabs));

test("marks are found under any number of students without one, and under blank rows", async () => {
  const low = tab("Music", () => 77, { blankRows: 160 });
  const titled = { ...low, rows: [["Summer exams"], ...low.rows] };
  for (const late of [tab("Music", (at) => (at < 180 ? null : 77)), low, titled]) {
    const { stdout, stderr } = table([MATHS, late, ART]);
    assert.equal(marksIn({ cards: JSON.parse(stdout) }).at(-1), "S299 46 77 46", stderr);
    assert.deepEqual((await readAll(workbook(MATHS, late))).notices[0].params.names, ["Music"]);
  }
});

test("a sheet whose marks cannot be read is refused by name", () => {
  for (const unreadable of [
    tab("Music", (at) => `${markOf(at)}*`),
    tab("Music", (at) => `${1 + (at % 3)} pts`, { header: "Choir" }),
    tab("Music", (at) => `B(${markOf(at)})`, { header: "Choir" }),
  ]) {
    const { status, stderr } = table([MATHS, unreadable, ART]);
    assert.equal(status, 1);
    assert.match(stderr, /^rankcard: Music: /);
  }
});

test("a sheet that may hold results is a doubt, which --strict refuses", () => {
  const tabs = [
    MATHS,
    tab("Grades", (at) => "ABC"[at % 3], { header: "Music" }),
    tab("Starred", (at) => `${markOf(at)}*`, { header: "Choir" }),
    tab("Both", (at) => `${markOf(at)} (${"ABC"[at % 3]}2)`, { header: "Choir" }),
    tab("Deep", markOf, { blankRows: 1200 }),
  ];
  const { status, stderr } = table(tabs);
  assert.equal(status, 0);
  assert.match(stderr, /doubt: .*"Grades", "Starred", "Both", "Deep", which may hold results/);
  assert.equal(table(tabs, "--strict").status, 1);
});

test("every other sheet is named in a note", () => {
  const streets = ["High Street", "Mill Lane", "Park Road", "The Green"];
  const others = [
    tab("Rooms", (at) => `${7 + (at % 2)}A`, { header: "Where" }),
    tab("Roster", (at) => `${markOf(at)} ${streets[at % 4]}`, { header: "Address" }),
    tab("Music", () => null),
    { name: "Blank" },
  ];
  const { status, stderr } = table([MATHS, ART, ...others], "--strict");
  assert.equal(status, 0, stderr);
  assert.match(stderr, /note: .*"Rooms", "Roster", "Music", "Blank", which hold no marks/);
});
