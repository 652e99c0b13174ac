/** Classes side by side, through the API and the command. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { combine, load, openMarkbook, progress } from "../../wasm/index.js";
import { rankcard } from "../support/command.js";
import { collect, refuses } from "../support/helpers.js";

const SHEET = `ID,Name,Class,Lodging,Maths,Art
1,Ann,7A,Boarder,90,60
2,Bo,7A,Day,70,80
3,Cy,7B,boarder ,50,80
4,Di,7B,Day,80,96
5,Ed,7B,,60,40
`;
const overallOf = (rows) => rows.filter(({ column }) => column === null);
const briefly = (rows) => overallOf(rows).map(({ group, count, mean, rank }) => [group, count, mean, rank]);

test("another column takes the place of the class, and changes no card or export", async () => {
  const [plain, compared] = await Promise.all([load(SHEET), load(SHEET, { by: "lodging" })]);
  assert.deepEqual(briefly(compared.classes()), [
    [null, 5, 70.6, null],
    ["", 1, 50, 3],
    ["Boarder", 2, 70, 2],
    ["Day", 2, 81.5, 1],
  ]);
  assert.deepEqual([...compared], [...plain]);
  assert.deepEqual(await collect(compared.export()), await collect(plain.export()));
  assert.deepEqual((await load(SHEET, { settings: compared.settings })).classes(), compared.classes());
  compared.setRules({ by: null });
  assert.deepEqual(compared.classes(), plain.classes());
  assert.throws(() => plain.setRules({ by: "Lodging" }), { code: "unread-column" });
  await refuses(load(SHEET, { by: "House" }), "unread-column", /"House"/);
});

test("that column may be in one file of several", async () => {
  const cohort = await combine([{ source: SHEET }, { source: "ID,Music\n1,1\n2,2\n3,3\n4,4\n5,5" }], { by: "Lodging" });
  const music = cohort.classes().filter(({ column }) => column === "Music");
  assert.deepEqual(
    music.map(({ mean }) => mean),
    [3, 5, 2, 3],
  );
  assert.equal(cohort.query(1).extras, undefined);
});

test("without edges, the bands are round numbers below the highest mark", async () => {
  const edgesOf = async (marks) =>
    (await load(`ID,Maths\n${marks.map((mark, at) => `S${at},${mark}\n`).join("")}`)).classes()[0].edges;
  assert.deepEqual(await edgesOf([100, 95, 81, 77, 64, 60, 58, 52, 47, 45, 0]), [90, 80, 70, 60, 50]);
  assert.deepEqual(await edgesOf([3.9, 3.5, 3.1, 2.8]), [3.8, 3.6, 3.4, 3.2, 3]);
  assert.deepEqual(await edgesOf([70, 70]), [69.9]);
});

test("a cut-off that holds for nobody in a class says so", async () => {
  const cohort = await load(SHEET, { track: "Class", cutoffs: "7A/Merit:75" });
  const wholeClasses = overallOf(cohort.classes()).filter(({ track, group }) => track === null && group);
  assert.deepEqual(
    wholeClasses.map(({ cutoffs: [{ of, line, reached }] }) => [of, line, reached]),
    [
      [2, 75, 2],
      [0, null, 0],
    ],
  );
  const { stdout } = rankcard(["classes", "--track", "Class", "--cutoffs", "7A/Merit:75"], SHEET);
  assert.match(stdout, /^ {2}7B +3 +0 +67\.67 .* – +– +– +– +– /m);
});

test("rules that name nothing, or are no marks, are refused by name", async () => {
  await refuses(load(SHEET, { bands: [60, "sixty"] }), "bad-rule", /"sixty" is not a mark/);
  await refuses(load(SHEET, { bands: [60, "60.0"] }), "bad-rule", /given twice/);
  await refuses(load(SHEET, { bands: { subjects: { Music: [1] } } }), "unknown-subject", /Music/);
  await refuses(load(SHEET, { top: [0] }), "bad-option", /whole numbers/);
  await refuses(
    load(SHEET, { cutoffs: "Merit:75", subjectLines: { "Pass/Art": 50 } }),
    "bad-rule",
    /no cut-off "Pass". Choose Merit/,
  );
  await refuses(load(SHEET, { cutoffs: "Merit:75", subjectLines: { Art: 50 } }), "bad-rule", /such as Pass\/Maths=88/);
});

test("the command takes published lines and a subject's bands", () => {
  const flags = ["--cutoffs", "Merit:75", "--subject-line", "Merit/Art=70", "--bands", "Art=50,90", "--format", "json"];
  const art = JSON.parse(rankcard(["classes", ...flags], SHEET).stdout).find(({ column }) => column === "Art");
  assert.deepEqual(
    [art.edges, art.bands],
    [
      [90, 50],
      [1, 3, 1],
    ],
  );
  assert.deepEqual(art.cutoffs, [{ name: "Merit", line: 70, of: 5, reached: 3, over: 3, both: 2 }]);
});

test("hidden ranks take away the classes' ranks, the top N and a line at a place", async () => {
  const cohort = await load(SHEET, { hideRanks: true, top: [1], cutoffs: "Prize:top1,Merit:75" });
  for (const { rank, top, cutoffs } of cohort.classes())
    assert.deepEqual([rank, top, cutoffs.map(({ name }) => name)], [null, undefined, ["Merit"]]);
});

const EARLIER = "ID,Name,Class,Maths,Art\n1,Ann,7B,40,90\n2,Bo,7A,50,70\n3,Cy,7B,90,20\n4,Di,7A,60,80\n";

test("with an earlier exam, a class has the difference that its present students had then", async () => {
  const markbook = await openMarkbook([{ source: SHEET }], { earlier: [{ source: EARLIER }] });
  const maths = markbook.results.classes().filter(({ column, group }) => column === "Maths" && group);
  assert.deepEqual(
    maths.map(({ difference, earlierDifferences }) => [difference, earlierDifferences]),
    [
      [10, [-15]],
      [-6.666667, [15]],
    ],
  );
});

test("students sort by any subject's change of rank", async () => {
  const exams = await progress([{ cohort: await load(EARLIER) }, { cohort: await load(SHEET) }]);
  const order = (sortBy) => exams.page({ sortBy }).entries.map(({ name }) => name);
  assert.deepEqual(order("change:Maths"), ["Ann", "Bo", "Di", "Cy", "Ed"]);
  assert.deepEqual(order("change:Art"), ["Cy", "Bo", "Di", "Ann", "Ed"]);
});

test("too many classes are refused, with the limit", async () => {
  const subjects = Array.from({ length: 999 }, (_, at) => `S${at}`);
  const rows = Array.from({ length: 251 }, (_, row) => [
    `P${row}`,
    `C${row}`,
    ...subjects.map((_, at) => (row * at) % 97),
  ]);
  const cohort = await load([["ID", "Class", ...subjects], ...rows].join("\n"), { subjects, group: "Class" });
  assert.throws(() => cohort.classes(), { code: "too-many-classes", message: /251 classes .* limit is 250/ });
});
