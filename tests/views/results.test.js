/** What the results' views are drawn from: the worker's answers, and the helpers that need no browser. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../wasm/internal.js";
import { classFigures, figureText, statisticsByClass, statisticsFigures, USUAL_DETAILS } from "../../wasm/on-demand.js";
import { en } from "../../web/text/en.js";
import { contentsOf, itemsOf, summaryForPaper, weightLabel } from "../../web/views/cards/contents.js";
import { sortedRows } from "../../web/views/common/figures.js";
import { listColumns } from "../../web/views/results/columns.js";
import { FRESH_VIEW, possibleSelection, viewFor } from "../../web/views/results/view.js";
import { edgeOf } from "../../web/worker/bins.js";
import { classes } from "../../web/worker/classes.js";
import { hold, results, summarise } from "../../web/worker/results.js";

const CLASS =
  "ID,Name,Class,Maths,Physics\n01,Ann Lee,A,90,60\n02,Bob Ray,A,70,80\n03,Ann Lee,B,50,80\n04,Cy Dunn,B,80,90\n";
const IN_RANK_ORDER =
  "No.,Name,Class,Maths,Position\n1,Zed Ray,B,90,1\n2,Cy Lee,A,80,2\n3,Al Fox,B,70,3\n4,Bo Kim,A,60,4";
const REGISTER = ["Bo Kim", "Cy Lee", "Al Fox", "Zed Ray"];
const WITH_PLACES = { extras: ["Position"], cutoffs: "Honours:top2" };
const NO_RANK_TICKED = { position: false, subjectRanks: false, groupRanks: false, best: false };

/** Gives the worker a ranking, and returns its summary. */
async function show(source, rules = {}) {
  hold(await read(source, rules));
  return summarise();
}
const cardsOf = (selection = {}, hideRanks = false) => results.cards(selection, 0, 50, hideRanks).cards;
const namesOf = (selection, hideRanks) => cardsOf(selection, hideRanks).map(({ name }) => name);
const asText = ({ columns, rows }) => [
  columns.map(({ header }) => header).join(" | "),
  ...rows.map(({ cells }) => cells.map((cell, at) => figureText(cell, columns[at].type)).join(" | ")),
];

/** The list's headings, and then each student's cells. */
function listOf(summary) {
  const columns = listColumns(summary, { compact: false }, en);
  const rowOf = (card) => columns.map(({ read }) => read(card).filter(Boolean).join(" "));
  return [columns.map(({ label }) => label), ...cardsOf({}, summary.hidesRanks).map(rowOf)];
}

test("the list sorts, filters, searches and takes a list of IDs", async () => {
  await show(CLASS);
  const byMaths = { sortBy: 0 };
  assert.deepEqual(namesOf(byMaths), ["Ann Lee", "Cy Dunn", "Bob Ray", "Ann Lee"]);
  assert.deepEqual(namesOf({ ...byMaths, group: "B" }), ["Cy Dunn", "Ann Lee"]);
  assert.deepEqual(namesOf({ group: "B", search: "ANN" }), ["Ann Lee"]);

  const unknownIn = (list) => en.unknownIds(results.cards({ ids: list }, 0, 0));
  assert.deepEqual(namesOf({ ...byMaths, ids: "02\n99\n04\n" }), ["Cy Dunn", "Bob Ray"]);
  assert.equal(unknownIn("02, 99 04"), "1 entry matches nobody: 99");
  const fromRegister = "2\n03 Ann Lee\n04\tCy\tDunn";
  assert.deepEqual(namesOf({ ...byMaths, ids: fromRegister }), ["Cy Dunn", "Ann Lee"]);
  assert.equal(unknownIn(fromRegister), "1 entry matches nobody: 2 (did you mean 02?)");
  assert.deepEqual(namesOf({ ids: fromRegister, search: "dunn cy" }), ["Cy Dunn"]);
});

test("Chinese names sort by pinyin, in the list and in the register", async () => {
  const sheet = "学号,姓名,语文\n01,张伟,90\n02,陈静,80\n03,王芳,70\n04,李娜,60\n";
  await show(sheet);
  assert.deepEqual(namesOf({ sortBy: "name" }), ["陈静", "李娜", "王芳", "张伟"]);
  await show(sheet, { hideRanks: true });
  assert.deepEqual(namesOf({}), ["陈静", "李娜", "王芳", "张伟"]);
});

test("a paper out of 100 is drawn to 100", async () => {
  await show("ID,Maths,Art (150),Quiz\n01,100,149,10\n02,95,20,9\n03,12,70,2\n");
  const histograms = results.stats([undefined])[0].subjects.map(({ histogram }) => histogram);
  assert.deepEqual(
    histograms.map((bins) => edgeOf(bins, bins.counts.length)),
    [100, 150, 10],
  );
  assert.deepEqual(histograms[0].counts.slice(-2), [0, 2]);
});

test("figures are rounded once, with halves away from zero", async () => {
  // The second mean is 82.67495, which must not become 82.675 on the way.
  const [, ...rows] = listOf(await show("ID,Maths,Art\n01,82.35,83\n02,82.3499,83\n03,-1,-1.01\n"));
  assert.deepEqual(
    rows.map((cells) => cells[3]),
    ["82.68 #1", "82.67 #2", "-1.01 #3"],
  );
  assert.equal(results.card("01").overall.mark, 82.68);
  await show("ID,Maths\n01,1\n02,1.01\n");
  const [, everyone] = asText(
    statisticsFigures("Maths", statisticsByClass(0, results.stats([undefined])[0], []), en.headers),
  );
  assert.equal(everyone, "Everyone | 2 | 0 | 1 | 1 | 1.01 | 1.01 | 1.01 | 1.01 | 0.01");
  assert.equal(figureText(23 / 80, "share"), "28.8%");
});

test("classes side by side have their rates and counts, and sort under everyone's row", async () => {
  await show(`${CLASS}05,Di Roe,C,,70`, { fullMarks: [100], grades: "A:80,Pass:60", cutoffs: "Merit:75" });
  const [overall, maths] = classes.meeting().comparisons;
  const look = { headers: en.headers, by: null, details: USUAL_DETAILS };
  assert.deepEqual(asText(classFigures(overall, look)), [
    "Class | Count | Mean | From the mean | Rank | Highest | A | A (%) | Pass or better | Pass or better (%) | Reached Merit | Reached Merit (%)",
    "Everyone | 4 | 75.00 | – | – | 85 | 1 | 25.0% | 4 | 100.0% | 3 | 75.0%",
    "A | 2 | 75.00 | 0.00 | 1 | 75 | 0 | 0.0% | 2 | 100.0% | 2 | 100.0%",
    "B | 2 | 75.00 | 0.00 | 1 | 85 | 1 | 50.0% | 2 | 100.0% | 1 | 50.0%",
  ]);
  const sorted = (header, reverse) =>
    sortedRows(classFigures(maths, look), { header, reverse })
      .map(({ cells }) => cells[0])
      .join();
  assert.deepEqual(
    [sorted("Mean", false), sorted("Mean", true), sorted("Rank", false), sorted("Class", true)],
    ["Everyone,A,B", "Everyone,B,A", "Everyone,A,B", "Everyone,B,A"],
  );
});

test("a made-up ID is never shown or searched, and a serial number only with the ranks", async () => {
  assert.deepEqual(listOf(await show("Name,Class,Maths\nZed,B,90\nAl,A,80"))[0].slice(0, 2), ["Name", "Class"]);
  assert.deepEqual(namesOf({ search: "1" }), []);
  assert.deepEqual(listOf(await show(IN_RANK_ORDER))[1].slice(0, 2), ["Zed Ray", "1"]);

  const summary = await show(IN_RANK_ORDER, { ...WITH_PLACES, hideRanks: true });
  assert.deepEqual(listOf(summary).slice(0, 2), [
    ["Name", "Class", "Overall", "Total", "Maths"],
    ["Bo Kim", "A", "60", "60", "60"],
  ]);
  const sortable = listColumns(summary, { compact: false }, en).filter(({ sortBy }) => sortBy !== undefined);
  assert.deepEqual(
    sortable.map(({ label }) => label),
    ["Name", "Class"],
  );
  const [first] = cardsOf();
  assert.equal(first.id, undefined);
  assert.deepEqual(results.card(first.key), first);
  assert.deepEqual(itemsOf("cards", summary), ["mean", "sentence", "signatures", "median"]);
});

test("with every rank unticked, paper is made from just what the rule would give", async () => {
  /** All that a printing asks of the worker. */
  const printedFrom = (summary) => ({
    contents: contentsOf(summary),
    list: listOf(summary),
    cards: cardsOf({ sortBy: "group" }, summary.hidesRanks),
    card: results.card("2", summary.hidesRanks),
    stats: [results.stats([undefined], summary.hidesRanks), results.groupStats(0, 2, summary.hidesRanks)],
  });
  const underTheRule = printedFrom(await show(IN_RANK_ORDER, { ...WITH_PLACES, hideRanks: true }));
  assert.deepEqual(
    underTheRule.cards.map(({ name }) => name),
    REGISTER,
  );

  const summary = await show(IN_RANK_ORDER, WITH_PLACES);
  const onScreen = printedFrom(summary);
  assert.deepEqual(printedFrom(summaryForPaper(summary, NO_RANK_TICKED)), underTheRule);
  assert.equal(summaryForPaper(summary, { ...NO_RANK_TICKED, best: true }), summary);
  assert.deepEqual(printedFrom(summary), onScreen);
  assert.match(JSON.stringify(onScreen.list), /Honours.*Position.*#1/);
});

test("the tab stays when a sheet is read another way, and a new input starts afresh", () => {
  const view = { ...FRESH_VIEW, tab: "handout", student: "01", selection: { sortBy: 1 } };
  const chosen = { view, serial: 1, table: "two subjects" };
  assert.equal(viewFor(chosen, { serial: 1, table: "two subjects" }), view);
  assert.deepEqual(viewFor(chosen, { serial: 1, table: "one subject" }), { ...FRESH_VIEW, tab: "handout" });
  assert.deepEqual(viewFor(chosen, { serial: 2, table: "two subjects" }), FRESH_VIEW);
});

test("a selection loses only what the rules have taken away", async () => {
  const selection = { sortBy: 0, reverse: true, group: "A", ids: "2", search: "e" };
  const summary = await show(IN_RANK_ORDER);
  assert.deepEqual(possibleSelection(selection, summary), {
    ...selection,
    track: undefined,
    passed: undefined,
    counted: undefined,
    onlyNames: false,
  });
  const stale = possibleSelection({ sortBy: "track", track: "Arts", group: "C" }, summary);
  assert.deepEqual([stale.sortBy, stale.track, stale.group], ["overall", undefined, undefined]);
  const hidden = possibleSelection(selection, await show(IN_RANK_ORDER, { hideRanks: true }));
  assert.deepEqual(namesOf({ ...hidden, ids: "Cy Lee, Zed Ray" }), ["Cy Lee"]);
  assert.deepEqual(namesOf(hidden), []);
  assert.deepEqual([hidden.sortBy, hidden.reverse], ["row", false]);
});

test("where IDs are not shown, a pasted list goes by names alone, and no answer tells of an ID", async () => {
  const unnumbered = IN_RANK_ORDER.replace(/^[^,]*,/gm, "");
  const lists = [
    ["Bo Kim\n\nlee cy", ["Bo Kim", "Cy Lee"], []],
    ["Bo Kim, Nobody; Cy Lee", ["Bo Kim", "Cy Lee"], ["Nobody"]],
    ["1\n02", [], ["1", "02"]],
    ["1\t2\n3\t4", [], ["1\t2", "3\t4"]],
    ["1 Zed\n2 Zed", [], ["1 Zed", "2 Zed"]],
    ["1. Bo Kim\n3, Cy Lee", ["Bo Kim", "Cy Lee"], []],
    ["1\tBo Kim\tA\t60\n2\tZed Ray\tB\t90\n3\tAl\tB\t70", ["Bo Kim", "Zed Ray"], ["3\tAl\tB\t70"]],
  ];
  for (const [sheet, rules] of [[unnumbered], [IN_RANK_ORDER, { hideRanks: true }]]) {
    const summary = await show(sheet, rules);
    for (const [ids, names, nobodys] of lists) {
      const { cards, unknown, hints } = results.cards(possibleSelection({ ids }, summary), 0, 9);
      assert.deepEqual([cards.map(({ name }) => name), unknown, hints], [names, nobodys, []], ids);
    }
  }
});

test("a weighted subject has its weight beside it, and the others have nothing", async () => {
  const labels = (summary) => [weightLabel(summary, 0), weightLabel(summary, 1)];
  assert.deepEqual(labels(await show(CLASS)), ["", ""]);
  assert.deepEqual(labels(await show(CLASS, { weights: { Maths: 2 } })), ["×2", ""]);
  assert.deepEqual(labels(await show(CLASS, { weights: ["1.0", "0.50"] })), ["", "×0.5"]);
});
