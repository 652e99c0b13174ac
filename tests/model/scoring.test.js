/** Scoring: an example for each rule, with figures that do not come from the oracle. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../wasm/index.js";
import { readAll, refuses } from "../support/helpers.js";

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
/** Each row is a student's marks. */
const sheetOf = (header, rows) => `ID,${header}\n${rows.map((row, at) => `S${at + 1},${row}\n`).join("")}`;
const resultsOf = (header, rows, options) => readAll(sheetOf(header, rows), options);
const each = async (pick, ...sheet) => (await resultsOf(...sheet)).cards.map(pick);
const overall = (card) => card.overall.mark;
const counted = (card) => card.subjects.flatMap((paper) => (paper.counted ? [paper.name] : [])).join(" ");

test("in an elective a blank means not taken, and a word is still an absence", async () => {
  const rows = ["60,80", "60,", "60,-", "60,/", "60,未选", "60,n.t.", "60,absent", "60,缺考", ",80"];
  const cohort = await load(sheetOf("Maths,Art", rows), { electives: ["art"], absentMarkers: ["n.t."] });
  assert.deepEqual(
    cohort.page().cards.map((card) => `${card.subjects.map(({ status }) => status)} ${overall(card)}`),
    ["sat,sat 70", ...Array(5).fill("sat,not-taken 60"), "sat,absent null", "sat,absent null", "absent,sat null"],
  );
  assert.deepEqual(
    cohort.stats().subjects.map(({ absent }) => absent),
    [1, 2],
  );
});

test("auto finds the subjects that are blank for more than a tenth", async () => {
  const rows = [",,absent,1", "5,,absent,2", ...many(8, (at) => `${at},7,${at * at},3`)];
  const [statuses] = await each((card) => card.subjects.map(({ status }) => status), "Maths,Art,Music,Latin", rows, {
    electives: "auto",
  });
  assert.deepEqual(statuses, ["absent", "not-taken", "absent", "sat"]);
});

test("students who take more or fewer subjects than most are in a doubt", async () => {
  const sheet = sheetOf("Maths,Art,Music", ["1,2,", "1,,3", "1,absent,", "1,,", "1,2,3"]);
  await refuses(load(sheet, { electives: "auto", strict: true }), "in-doubt", /take 2 subjects, but 2 .*: S4, S5\./);
  assert.deepEqual((await readAll(sheet, { electives: "auto", countBest: 2 })).codes, []);
});

const scaling = (table, intervals) => ({ scale: { table, subjects: ["化学"], intervals } });
const scaledMarks = (marks, rules) => each((card) => card.subjects[0].mark, "化学", marks, rules);

test("scaling: a tie on a boundary goes up, halves round up, and 0 or less stays", async () => {
  const rules = scaling("50:100-81,50:50-31");
  assert.deepEqual(await scaledMarks([90, 80, 70, 70, 20, 10, 0, -5], rules), [100, 91, 81, 81, 50, 31, 0, -5]);
  assert.deepEqual(await scaledMarks([90, 10], rules), [100, 50]);
});

test("scaling: each table's bands hold their shares", async () => {
  const lowestOfFirstTwo = {
    "3+1+2": [15, 86, 50, 71],
    guangdong: [17, 83, 50, 71],
    shandong: [3, 91, 10, 81],
    zhejiang: [3, 97, 6, 94],
  };
  for (const [table, [first, low, second, lower]] of Object.entries(lowestOfFirstTwo)) {
    const marks = await scaledMarks(
      many(100, (at) => 150 - at),
      scaling(table),
    );
    assert.deepEqual([marks[0], marks[first - 1], marks[first], marks[second - 1]], [100, low, low - 1, lower], table);
  }
});

test("scaling: a mark is in the first published interval that it reaches, and held within it", async () => {
  const rules = scaling("50:100-81,50:50-31", { 化学: "90-70,60-22" });
  assert.deepEqual(await scaledMarks([99, 70, 69, 41, 5, 0], rules), [100, 81, 50, 41, 31, 0]);
});

test("scaling: the card keeps the raw mark, and full marks are the table's top", async () => {
  const { cards } = await resultsOf("化学(60)", [30, 20], { ...scaling("100:80-40"), overall: "percent" });
  assert.deepEqual([cards[1].subjects[0].raw, cards[1].subjects[0].mark, overall(cards[1])], [20, 40, 50]);
});

test("scaling: fewer than 30 marks above 0 get a doubt, unless intervals are published", async () => {
  const codes = async (count, rules) =>
    (
      await resultsOf(
        "化学",
        many(count, (at) => at * 3),
        rules,
      )
    ).codes;
  assert.deepEqual(await codes(30, scaling("3+1+2")), ["few-to-scale"]);
  assert.deepEqual(await codes(31, scaling("3+1+2")), []);
  assert.deepEqual(await codes(5, scaling("100:100-30", { 化学: [[90, 1]] })), []);
});

test("the best papers count: by share if all full marks are known, and the earlier on a tie", async () => {
  const best = (rules) => each(counted, "Maths,Art,Music", ["90,70,70"], { countBest: 2, ...rules });
  assert.deepEqual(await best({}), ["Maths Art"]);
  assert.deepEqual(await best({ fullMarks: [150, 100, 100] }), ["Art Music"]);
  assert.deepEqual(await best({ fullMarks: { Maths: 150, Art: 100 } }), ["Maths Art"]);
  assert.deepEqual(await best({ alwaysCount: ["Music"] }), ["Maths Music"]);
});

test("with a count, an absence costs the overall only if too few papers, or not all the fixed ones, were sat", async () => {
  const sheet = ["Maths,Art,Music", ["50,absent,70", "absent,60,70", "50,absent,absent", ",60,70"]];
  const rules = { countBest: 2, alwaysCount: ["Maths"], electives: ["Maths"] };
  assert.deepEqual(await each(counted, ...sheet, rules), ["Maths Music", "", "", "Art Music"]);
  assert.deepEqual(await each(overall, ...sheet, { ...rules, absent: "zero" }), [60, 35, 25, 65]);
  assert.deepEqual(await each(overall, ...sheet, { ...rules, absent: "skip" }), [60, 65, 50, 65]);
});

test("the overall is a mean, a total or a percentage", async () => {
  const figures = (rules) =>
    each(({ overall: { mark, total } }) => [mark, total], "Maths (150),Art (50)", ["100.25,40"], {
      weights: { Maths: 2 },
      ...rules,
    });
  assert.deepEqual(await figures({}), [[80.1667, 240.5]]);
  assert.deepEqual(await figures({ overall: "total", average: "round" }), [[241, 240.5]]);
  assert.deepEqual(await figures({ overall: "percent" }), [[68.7143, 240.5]]);
  assert.deepEqual(await figures({ overall: "percent", average: "floor" }), [[68, 240.5]]);
});

test("percentages that are the same double still rank apart", async () => {
  const rules = { fullMarks: ["199999.9999", "200000"], electives: "auto", overall: "percent" };
  assert.equal(1999999998 / 1999999999, 1999999999 / 2000000000);
  assert.deepEqual(
    await each((card) => card.overall.rank, "Maths,Art", ["199999.9998,", ",199999.9999"], rules),
    [2, 1],
  );
});

test("totals that are shown alike still sort apart", async () => {
  const cohort = await load(sheetOf("Maths", ["1", "1.0001"]), { weights: [0.1] });
  assert.deepEqual(
    cohort.page({ sortBy: "total" }).cards.map((card) => [card.id, card.overall.total]),
    [
      ["S2", 0.1],
      ["S1", 0.1],
    ],
  );
});

test("a track comes from a column, or is the first of some subjects that is taken, even if absent", async () => {
  const place = ({ track, name, overall: { trackRank, trackOf } }) => `${name} ${track} ${trackRank} ${trackOf}`;
  assert.deepEqual(await each(place, "Pathway,Maths", ["Arts,5", "Science,6", ",7"], { track: "Pathway" }), [
    ...["null Arts 1 1", "null Science 1 1", "null null null null"],
  ]);
  const rules = { electives: "auto", trackSubjects: ["物理", "历史"] };
  assert.deepEqual(await each(place, "语文,历史,物理", ["1,2,3", "9,9,", "9,,缺考", "9,,"], rules), [
    ...["null 物理 1 1", "null 历史 1 1", "null 物理 null 1", "null null null null"],
  ]);
});

test("a grade goes by the exact percentage, or by the rounded one if that is the overall", async () => {
  const grades = (rules) =>
    each((card) => `${card.subjects[0].grade} ${card.overall.grade}`, "Maths (150)", [120, 119.9999, 74, "absent"], {
      grades: "A:80,B:50",
      ...rules,
    });
  assert.deepEqual(await grades({ average: "round" }), ["A A", "B B", "null null", "null null"]);
  assert.deepEqual((await grades({ average: "round", overall: "percent" }))[1], "B A");
  const cohort = await load(sheetOf("Maths (100)", [90, 60, 50, 40]), { grades: { A: 80, B: 50 } });
  assert.deepEqual(cohort.stats().overall.grades, [
    { name: "A", count: 1, atLeast: 1 },
    { name: "B", count: 2, atLeast: 3 },
  ]);
});

test("cut-offs are at a mark or a place, and a track's own overrules the general one", async () => {
  const sheet = sheetOf("Pathway,Maths", ["Arts,90", "Science,80", "Science,70", "Arts,60", "Arts,absent"]);
  const cohort = await load(sheet, { track: "Pathway", cutoffs: "Pass:75,Science/Pass:top2,All:top99,Arts/Prize:90" });
  const lines = (card) => card.overall.cutoffs.map(({ name, reached, margin }) => `${name} ${reached} ${margin}`);
  assert.deepEqual(cohort.page().cards.map(lines), [
    ["Pass true 15", "All true 30", "Prize true 0"],
    ["Pass true 10", "All true 20"],
    ["Pass true 0", "All true 10"],
    ["Pass false -15", "All true 0", "Prize false -30"],
    [],
  ]);
  assert.deepEqual(cohort.stats().overall.cutoffs, [
    { name: "Pass", count: 3 },
    { name: "All", count: 4 },
    { name: "Prize", count: 1 },
  ]);
});

test("extras are carried as text, and are never the marks or the name", async () => {
  const { cards, subjects } = await resultsOf("Verdict,Maths,Art", ["Keen,5,07", "Late,6,"], {
    extras: ["Verdict", "Art"],
  });
  assert.deepEqual([subjects, cards[0].name, cards[0].extras], [["Maths"], null, { Verdict: "Keen", Art: "07" }]);
});

const ownTable = (count) => many(count, (at) => ({ share: at ? 1 : 101 - count, highest: 99 - at, lowest: 99 - at }));
const ofMaths = (table, intervals) => ({ scale: { table, subjects: ["Maths"], intervals } });
const BAD_RULES = [
  [{ electives: ["Music"] }, "unknown-subject", /"Music" for `electives`.*"Maths", "Art"/],
  [{ electives: ["Art", "ART"] }, "bad-rule", /"Art" is given twice/],
  [{ weights: { Music: 2 } }, "unknown-subject", /`weights`/],
  [{ weights: { Maths: 0 } }, "bad-option", /Maths=0/],
  [{ weights: [1e6, 1e6], overall: "total" }, "bad-rule", /1,000,000 at most/],
  [{ countBest: 0 }, "bad-option", /from 1/],
  [{ countBest: 3 }, "bad-rule", /3 papers, but there are only 2/],
  [{ alwaysCount: ["Art"] }, "bad-rule", /needs a number of papers/],
  [{ alwaysCount: ["Art", "Maths"], countBest: 1 }, "bad-rule", /2 papers always count, but only 1/],
  [{ overall: "percent" }, "no-full-marks", /percentage needs the full marks of "Art"\./],
  [{ grades: "A:80" }, "no-full-marks", /Grades need the full marks of "Art"\./],
  [{ grades: "A:80,B:80" }, "bad-rule", /"B:80" is not below/],
  [{ grades: "A:101" }, "bad-rule", /"A:101".*0 to 100/],
  [{ grades: "A:80,A:70" }, "bad-rule", /"A" is given twice/],
  [{ grades: ":80" }, "bad-rule", /needs a name/],
  [{ grades: many(31, (at) => `G${at}:${99 - at}`).join() }, "bad-rule", /`grades`, 31 are past the limit of 30/],
  [{ cutoffs: "Pass" }, "bad-rule", /"Pass:" is not a name and a mark/],
  [{ cutoffs: "Pass:top0" }, "bad-rule", /"Pass:top0"/],
  [{ cutoffs: "Pass:1,Pass:2" }, "bad-rule", /"Pass" is given twice/],
  [{ cutoffs: "Music/Pass:1", trackSubjects: ["Art"] }, "unknown-track", /"Music".*are "Art"/],
  [{ cutoffs: many(31, (at) => `L${at}:${at}`).join() }, "bad-rule", /`cutoffs`, 31 are past the limit of 30/],
  [ofMaths("jiangsu"), "bad-rule", /no table "jiangsu".*zhejiang/],
  [ofMaths("50:100-81,49:80-30"), "bad-rule", /add up to 100.*"50 \+ 49"/],
  [ofMaths("50:80-30,50:100-81"), "bad-rule", /"100-81" is not a range/],
  [ofMaths(ownTable(51)), "bad-rule", /`scale`, 51 are past the limit of 50/],
  [ofMaths("3+1+2", { Maths: "100-1" }), "bad-rule", /"Maths" needs an interval.*5, not 1/],
  [ofMaths("100:100-30", { Art: "100-1" }), "bad-rule", /"Art" has intervals, but is not among/],
  [{ scale: { table: "3+1+2", subjects: [] } }, "bad-rule", /no subject is named/],
];

test("a bad rule says what is wrong and changes nothing", async () => {
  const cohort = await load(sheetOf("Maths (100),Art", ["50,1", "50,1", "70,"]));
  const state = () => [cohort.rules, cohort.page(), cohort.notices, cohort.settings];
  const before = state();
  for (const [rules, code, message] of BAD_RULES) {
    assert.throws(() => cohort.setRules({ ties: "dense", absent: "zero", ...rules }), { code, message });
    assert.deepEqual(state(), before);
  }
});

test("as many grades, cut-offs and bands as the limits allow", async () => {
  const { cards } = await resultsOf(
    "Maths",
    many(100, (at) => 500 - at * 2),
    {
      ...ofMaths(ownTable(50)),
      grades: many(30, (at) => `G${at}:${79 - at}`).join(),
      cutoffs: many(30, (at) => `L${at}:${at}`).join(),
    },
  );
  const { mark, grade, cutoffs } = cards.at(-1).overall;
  assert.deepEqual([mark, grade, cutoffs.at(-1)], [50, "G29", { name: "L29", reached: true, margin: 21 }]);
});
