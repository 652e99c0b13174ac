/** The receipt, as the lines that `inspect` leads with. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { combine, inspect } from "../../wasm/index.js";
import { ABSURD } from "../support/absurd.js";
import { collect } from "../support/helpers.js";
import { textsIn } from "../support/saved.js";
import { sheet } from "../support/sheets.js";
import { workbook } from "../support/workbooks.js";

const receiptOf = async (source, options) => (await inspect(source, options)).receipt;
const WITH_TOTAL = sheet("ID,Name,Maths,Art,Music,Total", ({ id, name, a, b, c, sum }) => [id, name, a, b, c, sum]);

test("a plain sheet whose totals agree gets one line", async () => {
  assert.deepEqual(await receiptOf(WITH_TOTAL, { overall: "total" }), [
    "12 students · Total = Maths + Art + Music · The sheet's totals agree",
  ]);
});

test("a total lists its electives apart, and a percentage says what it is of", async () => {
  const [total] = await receiptOf(WITH_TOTAL, { overall: "total", electives: ["Maths", "Music"] });
  assert.match(total, /Total = Art \+ those taken of Maths, Music/);
  const [percent] = await receiptOf(WITH_TOTAL, { overall: "percent", fullMarks: [100, 100, 100] });
  assert.match(percent, /Percent of full marks in Maths, Art, Music/);
});

test("it gives the ends, and the columns of numbers and the rows that were left out", async () => {
  const source = `ID,Name,Class,Age,Maths,Art,Notes
S1,Ann,7A,12,50,70,quiet
S2,Bo,7A,13,90,80,keen
S3,Cy,7B,12,40,30,late
,Average,,,60,60,`;
  assert.deepEqual(await receiptOf(source), [
    "3 students in 2 classes · Average of Maths, Art",
    "Not confirmed by any total or rank in the sheet · Highest 85 Bo · Lowest 35 Cy",
    "Left out: Age, 1 row (Average)",
  ]);
});

test("it says whether the sheet's own ranks confirm the order", async () => {
  const agreeing = sheet("ID,Maths,Art,Music,Rank", ({ id, a, b, c, rank }) => [id, a, b, c, rank]);
  assert.match((await receiptOf(agreeing))[1], /^The sheet's “Rank” gives the same order/);
  assert.match((await receiptOf(ABSURD["sheet-disagrees"]))[1], /^The sheet's “Rank” gives another order/);
});

test("weights are shown, and the sheet's totals no longer vouch for the result", async () => {
  const [formula, proof] = await receiptOf(WITH_TOTAL, { overall: "total", weights: { Maths: 2 } });
  assert.equal(formula, "12 students · Total = 2 × Maths + Art + Music");
  assert.match(proof, /^Not confirmed by any total or rank in the sheet/);
});

test("it vouches for the sheet's weights only if each is on its own subject", async () => {
  const source = sheet("ID,Maths,Art,Total", ({ id, a, b }) => [id, a, b, 2 * a + b]);
  assert.match((await receiptOf(source, { weights: [2, 1] }))[1], /^These are the weights of the sheet's “Total”/);
  assert.match((await receiptOf(source, { weights: [1, 2] }))[1], /^Not confirmed/);
});

test("it counts the students with no overall, and lists no subject in which nobody has a mark", async () => {
  assert.deepEqual(await receiptOf("ID,Maths,Art,Music\nS1,50,60,\nS2,70,absent,\nS3,10,20,\n"), [
    "3 students · Average of Maths, Art",
    "Not confirmed by any total or rank in the sheet · Highest 55 S1 · Lowest 15 S3 · 1 with no overall",
  ]);
});

test("an order that has a slip in it is not called the same", async () => {
  const source = sheet("ID,Maths,Art,Rank", ({ row, id, a }) => [id, 400 - 9 * row, a % 8, [2, 1][row] ?? row + 1], 30);
  assert.match((await receiptOf(source))[1], /^The sheet's “Rank” gives nearly, but not quite, the same order/);
});

test("ranks by the sums vouch only for an overall that is in the order of the sums, and likewise for means", async () => {
  const marks = [76, 53, 65, 84, 89, 54, 85, 43, 45, 68, 40, 72].map((a, at) => (at % 2 ? [a, 60] : [a, 60, 50 + at]));
  const sumOf = (some) => some.reduce((sum, mark) => sum + mark);
  async function isVouchedFor(overallOf, options) {
    const rankOf = (own) => 1 + marks.filter((other) => overallOf(other) > overallOf(own)).length;
    const rows = marks.map((own, at) => [`S${10 + at}`, own[0], own[1], own[2], rankOf(own)].join());
    const { receipt, notices } = await inspect(["ID,Maths,Art,Music,Rank", ...rows].join("\n"), options);
    const isNoted = notices.some(({ code }) => code === "ranks-agree");
    assert.equal(/gives the same order/.test(receipt[1]), isNoted);
    return isNoted;
  }
  const meanOf = (some) => sumOf(some) / some.length;
  for (const [options, isBySum] of [
    [{ absent: "skip" }, false],
    [{ electives: ["Music"] }, false],
    [{ absent: "zero" }, true],
    [{ electives: ["Music"], overall: "total" }, true],
  ])
    assert.deepEqual([await isVouchedFor(sumOf, options), await isVouchedFor(meanOf, options)], [isBySum, !isBySum]);
});

test("it is not one line where the totals cover only some of the students", async () => {
  const parts = [
    { label: "7A", source: WITH_TOTAL },
    { label: "7B", source: "ID,Name,Maths,Art,Music\n2001,Ann,50,60,70\n2002,Bo,40,absent,30" },
  ];
  const report = textsIn(await collect((await combine(parts)).report()));
  assert.match(report, /The sheet's totals agree for 12 of 14 students .* 1 with no overall/);
});

test("it names the sheets and courses that were left out", async () => {
  const rows = (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => line.split(","));
  const book = workbook(
    { name: "7A", rows: rows(WITH_TOTAL) },
    { name: "7B", rows: rows(WITH_TOTAL.replace(/^1/gm, "2")) },
  );
  assert.equal((await receiptOf(book))[2], "Left out: Total, sheet “7B”");
  const courses =
    "ID,Course,Credits,Score\nS1,Maths,3,80\nS1,Drill,1,Pass\nS1,Talk,0,77\nS2,Maths,3,70\nS2,Drill,1,Fail";
  assert.equal((await receiptOf(courses, { credits: "Credits" }))[2], "Left out: courses “Drill”, “Talk”");
});

test("an edited mark does not undo what the sheet confirmed, and the receipt says when that was", async () => {
  const edits = ["S1:Maths=1"];
  const totals = "ID,Maths,Art,Total\nS1,50,61,111\nS2,72,80,152\nS3,10,25,35\nS4,33,47,80\nS5,91,64,155\n";
  assert.deepEqual(await receiptOf(totals, { overall: "total", edits }), [
    "5 students · Total = Maths + Art · The sheet's totals agree (checked before the edits)",
  ]);
  assert.match((await receiptOf(totals, { edits: ["S1:Name=Al"] }))[0], /totals agree$/);
  assert.match(
    (await receiptOf(totals, { edits, weights: [2, 1] }))[1],
    /^Not confirmed by any total or rank in the sheet ·/,
  );

  const ranks = sheet("ID,Maths,Art,Music,Rank", ({ row, a, b, c, rank }) => [`S${row}`, a, b, c, rank]);
  assert.match((await receiptOf(ranks, { edits }))[1], /gives the same order \(checked before the edits\)/);
});
