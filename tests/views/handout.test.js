/** What hidden ranks leave of the card's charts, and of the papers. */
import assert from "node:assert/strict";
import { flow } from "./page.js";

/** With a space between elements, so that words in neighbouring cells do not run together. */
const wordsIn = (node) => (node.childNodes.length ? node.childNodes.map(wordsIn).join(" ") : node.textContent);

flow("the card charts a student's place, or their marks beside the median when ranks are hidden", async (visit) => {
  await visit.click("#sample-year");
  await visit.click(".students .rows th");
  await visit.shows(".card .exam-names span", ["October", "Midterm", "December", "Final"]);
  const spoken = async () => (await visit.find(".leading .trend")).getAttribute("aria-label");
  assert.match(await spoken(), /^Total\. October: \d+\w\w; Midterm: \d+\w\w; December: no mark; Final: \d+\w\w$/);
  // A percentile would look like a mark.
  assert.doesNotMatch(visit.texts(".trends").join(), /%/);
  // The line breaks off at the missed exam, and starts again after it.
  assert.equal((await visit.find(".leading .own")).getAttribute("d").replace(/[^ML]/g, ""), "MLM");
  await visit.shows(".card td.change", /[↑↓]\d/);

  await visit.click("#hide-ranks");
  await visit.shows(".card .change", []);
  const [total] = visit.texts(".card .overall .mark");
  assert.match(await spoken(), new RegExp(`; Final: ${total} \\(Median [\\d.]+\\)$`));
  await visit.click("#tab-handout");
  for (const item of ["median", "chart"]) await visit.click(`[name=paper-${item}]`);
  await visit.find(".proof .trends");
  for (const form of ["cards", "slips", "list", "classes"]) {
    await visit.choose("form", form);
    await visit.shows(".proof[aria-busy=false]", /\d/);
    assert.doesNotMatch(visit.texts(".proof").join(), /[↑↓]|\d(st|nd|rd|th)\b|position|rank|change|rose/i, form);
    // A class's rate over a cut-off is no percentile.
    if (form !== "classes") assert.doesNotMatch(visit.texts(".proof").join(), /\d%/, form);
  }
});

flow("unticking every rank leaves on paper no more than hiding them does", async (visit) => {
  const rows = ["1,Zed Ray,B,90,1", "2,Cy Lee,A,80,2", "3,Al Fox,B,70,3", "4,Bo Kim,A,60,4"];
  await visit.upload("June.csv", ["No.,Name,Class,Maths,Position", ...rows].join("\n"));
  await visit.click('.students button[title="Maths"]');
  await visit.click("#tab-handout");
  await visit.choose("form", "slips");
  for (const item of ["position", "subjectRanks", "groupRanks", "best"]) await visit.click(`[name=paper-${item}]`);
  await visit.find("#ranks-unticked");
  for (const form of ["cards", "slips", "list"]) {
    await visit.choose("form", form);
    visit.document.body.fire("afterprint");
    await visit.click("#print");
    await visit.shows("#paper", /Zed/);
    const text = wordsIn(await visit.find("#paper"));
    assert.deepEqual(text.match(/Zed|Cy|Al|Bo/g), ["Bo", "Cy", "Al", "Zed"], form);
    assert.doesNotMatch(text, /#\d|\d(st|nd|rd|th)\b|\bID\b|rank|Position|undefined/i, form);
  }
});

flow("no two downloads have the same name, and each link says what it changes", async (visit) => {
  for (const button of ["#sample-year", "#tab-handout", "#more-downloads"]) await visit.click(button);
  await visit.shows(".downloads details button", [
    "Plain table: Excel workbook (.xlsx)",
    "Plain table: CSV",
    "Plain table: JSON",
    "Progress: Excel workbook (.xlsx)",
    "Progress: CSV",
  ]);
  await visit.shows(".downloads [aria-label]", []);
  await visit.shows(".exams summary .link", ["Change exams"]);
  await visit.shows(".scoring summary .link", ["Change rules"]);
});
