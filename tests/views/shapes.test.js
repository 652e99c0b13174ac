/** Where papers, components, the year's result and refusals meet. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { toTwoPlaces } from "../../wasm/on-demand.js";
import { checkOptions } from "../../wasm/options/checks.js";
import { FLAG, LOAD_OPTIONS, RULE_OPTIONS, RULE_VALUES } from "../../wasm/options/index.js";
import { LANGUAGE as CHINESE } from "../../wasm/text/zh/index.js";
import { marksSheet, questionPaper } from "../support/shaped.js";
import { openScoring } from "../support/views.js";
import { flow } from "./page.js";

const settingsOf = (rules) => JSON.stringify({ format: "rankcard-settings", version: 2, rules });
const PAPERS = { "Term 1.csv": questionPaper({ seed: 1 }), "Term 2.csv": questionPaper({ seed: 2 }) };
const BROADSHEET =
  "ID,Name,Maths CA,Maths Exam,Art CA,Art Exam,Music CA /20,Music Exam /100\nS1,Ada,18,80,6,80,10,50\nS2,Ben,10,50,20,70,20,60\n";

function refusalOf(options) {
  try {
    checkOptions(options, LOAD_OPTIONS);
  } catch (error) {
    return error;
  }
  return assert.fail("Nothing was refused.");
}

test("every option that can be typed is refused in Chinese words", () => {
  const typed = Object.keys(RULE_OPTIONS).filter((name) => !(name in RULE_VALUES) && RULE_OPTIONS[name] !== FLAG);
  const values = [
    ...[...typed, "headerRow", "markValues"].map((name) => ({ [name]: -1 })),
    ...[{ shares: [0] }, { fullMarks: [0] }, { best: 0 }].map((field) => ({
      components: { 数学: { of: ["平时"], ...field } },
    })),
    { pass: { percent: 120 } },
    { pass: { percent: 50, count: 0 } },
  ];
  for (const options of values) {
    const message = CHINESE.describe(refusalOf(options), () => "此项");
    assert.match(message, /应为.+，不能是.(-1|0|120).。$/);
    assert.doesNotMatch(message.replace('"auto"', ""), /[a-z]{2}/);
  }
});

test("a refusal names the figure that was typed", () => {
  const made = (fields) => ({ components: { Art: { of: ["C"] }, Maths: { of: ["A", "B"], ...fields } } });
  assert.match(refusalOf(made({ best: 0 })).message, /best to count, 1 or more, not "0"/);
  assert.match(refusalOf(made({ shares: [30, "7o"] })).message, /shares from 0.0001 to 200000, not "7o"/);
  assert.match(refusalOf({ pass: { percent: "120", count: 2 } }).message, /from 0 to 100, not "120"/);
  assert.match(refusalOf(made({ shares: [1] })).message, /"shares":\[1\]/);
});

test("margins and medians are shown to two places, with halves rounded alike on both sides", () => {
  assert.deepEqual([61.33335, 1.005, -1.005, 7, null].map(toTwoPlaces), [61.33, 1.01, -1.01, 7, null]);
});

flow("a year's card has margins and medians of two places at most", async (visit) => {
  const term = (first, second) => `ID,Name,Maths\nS1,Ada,${first}\nS2,Ben,${second}\n`;
  await visit.chooseFiles({ "Term 1.csv": term(70, 50), "Term 2.csv": term(69, 49), "Term 3.csv": term(72, 51) });
  await visit.click("#year");
  await visit.click(".rows th");
  await visit.shows(".card tbody tr:first-child td:nth-child(4)", ["▲ +10.17median 60.17"]);
});

flow("a subject's own file cannot be taken apart", async (visit) => {
  const file = (seed) => marksSheet({ CA: 20, Exam: 100 }, seed);
  await visit.chooseFiles({ "Maths.csv": file(1), "Art.csv": file(2) });
  await visit.find(".students .rows th");
  await openScoring(visit, "components");
  await visit.find("[name=made-0-shares-0]");
  assert.ok(!visit.texts("#made-0 button").includes("Take apart"));
});

flow("the year's result is not offered for a paper", async (visit) => {
  await visit.chooseFiles(PAPERS);
  await visit.shows("#exams-line", ["Term 1 → Term 2"]);
  await visit.find(".question-list");
  assert.deepEqual(visit.texts("#year"), []);
});

flow("a year's result from settings is not mixed with the newest paper's figures", async (visit) => {
  await visit.chooseFiles({ ...PAPERS, "rules.json": settingsOf({ questions: true, terms: [1] }) });
  await visit.click("#tab-class");
  await visit.click(".rows tr:last-child th");
  await visit.shows(".question-card .year", /Year's result/);
  assert.deepEqual(visit.texts(".losses, .question-card > p"), []);
  await visit.click("#tab-handout");
  assert.ok(!visit.texts("[name=form] option").includes("Question analysis"));
  await visit.click("#tab-questions");
  await visit.shows("#questions-in-year", /for one paper/);
  await visit.click("#questions-in-year button");
  await visit.find(".question-list");
});

flow("a paper whose blanks are absences is still ranked by its total, in which they earn nothing", async (visit) => {
  await visit.upload("paper.csv", questionPaper({ sizes: [1, 2, 3, 4, 10, 10], unchosen: "" }));
  await visit.click("#tab-class");
  await visit.find(".students .rows th");
  const totals = () => visit.texts(".students .rows tr > :nth-child(4)");
  const before = totals();
  assert.match(visit.texts(".students thead th")[3], /^Total/);
  assert.match(before[0], /^\d+ #\d+$/);
  await visit.pressButton("Blanks are absences");
  await visit.shows("#start", []);
  await visit.shows(".students .rows", /absent/);
  assert.deepEqual(totals(), before);
});

flow("giving up on full marks drops only the shares that wait for them", async (visit) => {
  const made = (name) => [name, { of: [`${name} CA`, `${name} Exam`], shares: [40, 60] }];
  const components = Object.fromEntries(["Maths", "Art", "Music"].map(made));
  await visit.chooseFiles({ "marks.csv": BROADSHEET, "rules.json": settingsOf({ components }) });
  await visit.find(".students .rows th");
  await openScoring(visit);
  await visit.pressButton("Cancel");
  await visit.shows(".proposal", []);
  await openScoring(visit, "components");
  await visit.shows("#made-0 > p:nth-child(1)", ["Maths and Art: CA + Exam"]);
  await visit.shows("#made-0 > p:nth-child(2)", ["Music: CA 40 + Exam 60"]);
});

flow("columns that are taken as questions are ranked by their total, until that is taken back", async (visit) => {
  await visit.upload("marks.csv", marksSheet({ Map: 5, Graph: 5, Source: 5, Essay: 10, Table: 5 }));
  await visit.click("#tab-subjects");
  await visit.click("#questions-on");
  await visit.click("#tab-class");
  await visit.shows(".students thead", /^(?!.*Overall).*Total/);
  await visit.click("#tab-questions");
  await visit.click("#questions-off");
  await visit.click("#tab-class");
  await visit.shows(".students thead", /Overall/);
});
