/** The controls of a score sheet and of its results. */
import assert from "node:assert/strict";
import { rowsOf } from "../support/drops.js";
import { fixture, parseCsv, readAll } from "../support/helpers.js";
import { openScoring } from "../support/views.js";
import { workbook } from "../support/workbooks.js";
import { flow } from "./page.js";

const NAMES = ".students .rows th";
const SUMMARY = "#what-was-read";
const CLASS =
  "ID,Name,Class,Maths,Physics\n01,Ann Lee,A,90,60\n02,Bob Ray,A,70,80\n03,Ann Lee,B,50,80\n04,Cy Dunn,B,80,90\n";

const row = (number) => `.students .rows tr:nth-child(${number}) th`;

flow("the downloads read back as the cards that the API gives", async (visit) => {
  await visit.upload("merged-header.xlsx", fixture("merged-header.xlsx"));
  await visit.shows(SUMMARY, ["14 students in 3 classes · Total = 语文 + 数学 + 英语 + 物理"]);
  // The sheet has totals, so the page ranks by them.
  const byTotal = async (source) => (await readAll(source, { overall: "total" })).cards;
  const cards = await byTotal(fixture("merged-header.xlsx"));
  await visit.shows(
    NAMES,
    cards.map(({ name }) => name),
  );
  await visit.click("#tab-handout");
  await visit.click("#more-downloads");
  const download = (format) => visit.download(`#download-${format}`, `merged-header-rankcard.${format}`);
  assert.deepEqual(JSON.parse(await download("json")), cards);
  for (const format of ["csv", "xlsx"]) assert.deepEqual(await byTotal(await download(format)), cards);
});

flow("a file is refused, mended, and read by another sheet, header row or encoding", async (visit) => {
  await visit.upload("scan.pdf", "%PDF-1.7");
  await visit.shows(".refusal", /PDF/);
  await visit.upload("marks.csv", CLASS.replace("70", "7o"));
  await visit.shows(".excerpt tr", ["A IDB NameC ClassD MathsE Physics", "302Bob RayA7o80"]);
  await visit.click(".fix");
  await visit.shows(SUMMARY, /^4 students/);

  const tabs = ["ID,Maths\n1,5", "ID,Art\nNo.,Music\n1,5\n2,6"].map((csv) => ({ rows: rowsOf(csv) }));
  await visit.upload("terms.xlsx", await workbook(...tabs));
  await visit.shows(SUMMARY, /^1 student · Average of Maths/);
  await visit.click("#open-reading");
  await visit.choose("sheet", "Sheet2");
  await visit.shows(SUMMARY, /^2 students · Average of Art/);
  await visit.enter("[name=headerRow]", "2");
  await visit.shows(SUMMARY, /^2 students · Average of Music/);
  await visit.upload("cyrillic.csv", Buffer.from("ID,Name,Maths\n1,A \xc8b,5", "latin1"));
  await visit.shows(NAMES, ["A Èb"]);
  await visit.click("#open-reading");
  await visit.choose("encoding", "windows-1251");
  await visit.shows(NAMES, ["A Иb"]);
});

flow("weights, the scope and full marks change the open card", async (visit) => {
  await visit.paste(CLASS);
  await visit.click(row(2));
  await visit.shows(".card .best", ["Best rank2nd of 4 overall, tied"]);
  await openScoring(visit, "subjects", "more");
  await visit.enter("[name=weights-Maths]", "3");
  await visit.choose("scope", "group");
  await visit.shows(".card .best", ["Best rank1st of 2 in Physics within A"]);
  await visit.enter("[name=fullMarks-Physics]", "120");
  await visit.shows(".card .mark", ["70", "80/ 120", "72.5"]);
  await visit.shows(".card tr:not(.overall) .strip text:last-of-type", ["90", "90"]);
  await visit.enter("[name=weights-Physics]", "none");
  await visit.shows(".scoring .trouble", /“Weight” must be/);
  await visit.click("#close-card");
});

flow("a class and a list of IDs choose among the sorted students", async (visit) => {
  await visit.paste(CLASS);
  await visit.click('.students button[title="Maths"]');
  await visit.choose("group", "1");
  await visit.shows(NAMES, ["Cy Dunn", "Ann Lee"]);
  await visit.click("#toggle-ids");
  await visit.paste("02\n99\n04\n", "#id-list");
  await visit.shows(NAMES, ["Cy Dunn"]);
  await visit.shows("#unknown-ids", ["1 entry matches nobody: 99"]);
});

flow("names can be pasted where a sheet has no IDs, and the same students are printed", async (visit) => {
  await visit.paste("Name,Maths,Physics\nZed Ray,90,90\nCy Dunn,80,70\nBob Ray,70,60\nAnn Lee,50,55\n");
  await visit.click("#toggle-ids:not([hidden])");
  await visit.paste("Cy Dunn\n1\nAnn Lee\n", "#id-list");
  await visit.shows(NAMES, ["Cy Dunn", "Ann Lee"]);
  await visit.shows("#unknown-ids", ["1 entry matches nobody: 1"]);
  await visit.click("#hide-ranks");
  await visit.shows(NAMES, ["Ann Lee", "Cy Dunn"]);
  await visit.click("#tab-handout");
  await visit.choose("who", "listed");
  await visit.shows("#print", ["Print 2 cards"]);
});

flow("a list that was pasted with serial numbers is put aside while ranks are hidden", async (visit) => {
  await visit.paste("No.,Name,Maths,Physics\n1,Zed Ray,90,90\n2,Cy Dunn,80,70\n3,Bob Ray,70,60\n4,Ann Lee,50,55\n");
  await visit.click("#toggle-ids");
  await visit.paste("2 Cy Dunn\n4 Ann Lee\n", "#id-list");
  await visit.shows(NAMES, ["Cy Dunn", "Ann Lee"]);
  await visit.click("#hide-ranks");
  await visit.holds("#id-list", "");
  await visit.shows(NAMES, ["Ann Lee", "Bob Ray", "Cy Dunn", "Zed Ray"]);
  await visit.click("#hide-ranks");
  await visit.shows(NAMES, ["Cy Dunn", "Ann Lee"]);
});

flow("subjects show their statistics, and the tab outlasts a change of role", async (visit) => {
  await visit.paste(CLASS);
  await visit.click("#tab-subjects");
  await visit.shows(".subject:first-child thead th", ["Everyone", "A", "B"]);
  await visit.shows(".subject:first-child tbody tr:nth-child(6) > *", ["Median", "75", "80", "65"]);
  await visit.find('.histogram[aria-label*="50 to under "][aria-label$=" to 90: 1"]');
  await visit.click("#tab-handout");
  await visit.click("#open-reading");
  await visit.choose("role-5", "ignored");
  await visit.shows(SUMMARY, ["4 students in 2 classes · Average of Maths"]);
  await visit.shows("#left-out", ["Left out: Physics"]);
  await visit.shows(".tabs [aria-current=page]", ["Hand out"]);
});

flow("hidden ranks leave the screen and the downloads", async (visit) => {
  await visit.paste(CLASS);
  // Pasted cells are in the sheet's order, so they stay covered, but can be replaced or typed.
  await visit.click("#hide-ranks");
  await visit.click("#input");
  await visit.shows(".cover", ["Pasted cells"]);
  await visit.enter("#input", "Name,X,Y\nAl,1,2");
  await visit.shows(SUMMARY, /^1 student · Average of X, Y/);
  await visit.type("#input", "\nBo,3,4");
  await visit.shows(SUMMARY, /^2 students/);

  await visit.upload("ranked.csv", "No.,Name,Class,Maths\n1,Zed Ray,B,90\n2,Cy Lee,A,80\n3,Al Fox,B,70\n4,Bo Kim,A,60");
  const register = ["Bo Kim", "Cy Lee", "Al Fox", "Zed Ray"];
  await visit.shows(NAMES, register);
  await visit.click(row(1));
  await visit.shows(".card .who > *", ["Bo Kim", "A"]);
  assert.doesNotMatch(
    visit.texts(".students, .card").join(),
    /#\d|\d(st|nd|rd|th)\b|group \d|rank|Position|undefined/i,
  );
  await visit.click("#tab-handout");
  await visit.click("#more-downloads");
  const csv = parseCsv(String(await visit.download("#download-csv", "ranked-rankcard.csv")));
  assert.deepEqual(
    csv.slice(1).map(([name]) => name),
    register,
  );
});
