/** The page with earlier exams. */
import assert from "node:assert/strict";
import { workbook } from "../support/workbooks.js";
import { flow } from "./page.js";

const LINE = "#exams-line";
const NAMES = ".students .rows th";
const QUESTIONS = ".doubt > p:first-child";
const STUDENTS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

/** `order` has the students' initials, the best first. Each exam has marks of its own. */
function rowsOf(order, top, subjects = ["Maths", "Art"]) {
  const rows = STUDENTS.flatMap((name, at) => {
    const place = order.indexOf(name[0]);
    return place < 0 ? [] : [[101 + at, name, at < 3 ? "7A" : "7B", ...subjects.map((_, s) => top - 7 * place - s)]];
  });
  return [["ID", "Name", "Class", ...subjects], ...rows];
}
const csv = (...exam) => `${rowsOf(...exam).join("\n")}\n`;
const [OCTOBER, NOVEMBER, JANUARY] = [csv("ABCDEF", 90), csv("BACDFE", 92), csv("FABCED", 94)];

/** The changes in January, in the sheet's order. */
const SINCE_OCTOBER = ["↓1", "↓1", "↓1", "↓2", "0", "↑5"];
const SINCE_NOVEMBER = ["0", "↓2", "↓1", "↓2", "↑1", "↑4"];

function showsChanges(visit, expected) {
  return visit.eventually(async () => {
    const at = visit.texts(".students thead th").findIndex((text) => text.startsWith("Change"));
    assert.deepEqual(visit.texts(`.students .rows tr > :nth-child(${at + 1})`), expected);
  });
}

flow("exams dropped together are put in order, and can be moved, named, removed and downloaded", async (visit) => {
  await visit.chooseFiles({ "January.csv": JANUARY, "October.csv": OCTOBER, "November.csv": NOVEMBER });
  await visit.shows(LINE, ["October → November → January"]);
  await visit.shows("#assumed", /Read as 3 exams, in the order that their names suggest/);
  await showsChanges(visit, SINCE_NOVEMBER);
  await visit.pressButton("Most improved");
  await visit.shows(NAMES, ["Flo", "Ed", "Ann", "Cy", "Bo", "Di"]);
  await visit.pressButton("Slipping");
  await visit.shows(NAMES, ["Bo", "Di", "Cy", "Ann", "Ed", "Flo"]);
  await visit.pressButton("Slipping");

  await visit.click(".exams summary");
  await visit.click('[aria-label="Move October later"]');
  await showsChanges(visit, SINCE_OCTOBER);
  await visit.enter('[name="exam-2"]', "Mock");
  await visit.shows(LINE, ["November → Mock → January"]);
  await visit.click('[aria-label="Remove Mock"]');
  await showsChanges(visit, SINCE_NOVEMBER);
  await visit.click("#undo");
  await showsChanges(visit, SINCE_OCTOBER);

  await visit.click("#tab-classes");
  await visit.click(".more-columns summary");
  await visit.click("[name=classChanges]");
  await visit.shows(".side-by-side tbody tr:last-child > :nth-last-child(-n+3)", ["↑1.00", "1", "1"]);
  await visit.click("#tab-handout");
  await visit.click("#more-downloads");
  const table = async () => String(await visit.download("#progress-csv", "January-progress.csv")).split(/\r?\n/);
  const [header, ann] = (await table()).map((line) => line.split(","));
  assert.equal(ann[header.indexOf("Maths (Mock)")], "90");
  assert.equal(ann[header.indexOf("Maths rank change")], "-1");

  await visit.click("#hide-ranks");
  assert.doesNotMatch((await table())[0], /rank/);
  for (const [tab, shown] of [
    ["class", NAMES],
    ["classes", ".side-by-side td"],
  ]) {
    await visit.click(`#tab-${tab}`);
    await visit.find(shown);
    assert.doesNotMatch(visit.texts(".results").join(), /[↑↓]\d|Slipping|Rose/);
  }
});

flow("two earlier exams can be chosen at once", async (visit) => {
  await visit.chooseFiles({ "January.csv": JANUARY });
  await visit.chooseFiles({ "November.csv": NOVEMBER, "October.csv": OCTOBER }, "#list-earlier");
  await visit.shows(LINE, ["October → November → January"]);
  await showsChanges(visit, SINCE_NOVEMBER);
  await visit.shows(".failure", []);
});

flow("an earlier exam's refusal, renamed subject and other IDs are each put right", async (visit) => {
  await visit.chooseFiles({ "January.csv": JANUARY });
  await visit.shows(NAMES, STUDENTS);
  await visit.shows(".exams, .movers", []);
  await visit.chooseFiles({ "October.csv": csv("ABCDEF", 90, ["Maths", "Music"]) }, "#list-earlier");
  await visit.shows(QUESTIONS, /October: There is “Music”, where the newest exam has “Art”/);
  await visit.pressButton("“Music” is “Art”");
  await visit.shows(QUESTIONS, []);

  // Its IDs are seat numbers, and one mark has a slip.
  const seated = NOVEMBER.replace(/^10(\d)/gm, (_, digit) => `10${7 - digit}`).replace("85", "8S");
  await visit.click(".exams summary");
  await visit.chooseFiles({ "November.csv": seated }, "#earlier-file");
  await visit.shows(".earlier-faults", /“November” needs putting right.*8S/s);
  await showsChanges(visit, SINCE_OCTOBER);
  await visit.enter('.earlier-faults input[name^="cell"]', "85");
  await visit.shows(QUESTIONS, /November: 6 IDs have another name/);
  await visit.shows(".provisional", /./);
  await visit.pressButton("No, match by name");
  await showsChanges(visit, SINCE_NOVEMBER);
  await visit.shows(".doubt, .provisional", []);

  await visit.chooseFiles({ "September.csv": csv("FEDCBA", 88) }, "#earlier-file");
  await visit.shows(LINE, ["September → October → November → January"]);
  await visit.pressButton("Reverse the order");
  await visit.shows(LINE, ["November → October → September → January"]);
});

flow("many exams with the same doubt get one question, and take the newest's columns", async (visit) => {
  const subjects = ["Maths", "Art", "Drama"];
  const files = [1, 2, 3, 4, 5, 6, 10].map((test) => [
    `Test ${test}.csv`,
    csv(test < 10 ? "ABCD" : "FABCED", test < 10 ? 80 + test : 99, subjects),
  ]);
  await visit.chooseFiles(Object.fromEntries(files));
  await visit.shows(LINE, /^Test 1 → … \(4\) … → Test 6 → Test 10/);
  await visit.shows(QUESTIONS, /^Test 1: Many students do not match.*2 joined.*Test 2, Test 3 and 3 more too\.$/);
  await visit.pressButton("Yes, that is right");
  await visit.shows(".doubt, .notices li", []);
  await visit.click("#open-reading");
  await visit.choose("role-6", "ignored");
  await visit.shows("#what-was-read", /Maths, Art$/);
  await visit.click(".exams summary");
  await visit.shows(".exam-lines > li:first-child > .bar > p", ["4 students, 2 subjects · 2 joined since"]);
  await visit.chooseFiles({ "Test 11.csv": csv("ABCDEF", 75, subjects) }, "#add-file");
  await visit.shows(LINE, /Test 10 → Test 11/);
  await visit.shows("#what-was-read", /Maths, Art$/);
});

flow("files that differ in one whole paper are two exams, if their names have dates", async (visit) => {
  const sitting = (bonus) =>
    ["ID,Maths,Art,Music", ...Array.from({ length: 10 }, (_, at) => `S${at},${50 + at},${70 - at},${at * bonus}`)].join(
      "\n",
    );
  await visit.chooseFiles({ "June.csv": sitting(5), "July.csv": sitting(9) });
  await visit.shows(LINE, ["June → July"]);
});

flow("tabs are compared when asked, and so are exams of several files", async (visit) => {
  const tabs = [
    ["Autumn", "ABCDEF"],
    ["Winter", "BACDFE"],
    ["Spring", "FABCED"],
  ];
  const book = workbook(...tabs.map(([name, order], at) => ({ name, rows: rowsOf(order, 90 + at) })));
  await visit.chooseFiles({ "Year.xlsx": book });
  await visit.pressButton("Compare them as 3 exams");
  await visit.shows(LINE, ["Autumn → Winter → Spring"]);
  await showsChanges(visit, SINCE_NOVEMBER);
  await visit.click(".exams summary");
  await visit.click('[aria-label="Remove Autumn"]');
  await visit.shows(LINE, ["Winter → Spring"]);
  await visit.click(".exams .add-tab");
  await visit.shows(LINE, ["Autumn → Winter → Spring"]);

  const paper = (exam, order, top, subject) => [`${exam} ${subject}.csv`, csv(order, top, [subject])];
  const files = ["Maths", "Music"].flatMap((subject) => [
    paper("Final", "FABCED", 94, subject),
    paper("Midterm", "ABCDEF", 90, subject),
  ]);
  await visit.chooseFiles(Object.fromEntries(files));
  await visit.pressButton("Other marks: start a new markbook");
  await visit.shows(LINE, ["Midterm → Final"]);
  await showsChanges(visit, SINCE_OCTOBER);
});

flow("a list that is sorted by change goes by the overall while there is no earlier exam", async (visit) => {
  const byOverall = ["Flo", "Ann", "Bo", "Cy", "Ed", "Di"];
  await visit.chooseFiles({ "January.csv": JANUARY });
  await visit.chooseFiles({ "November.csv": NOVEMBER }, "#list-earlier");
  await visit.pressButton("Most improved");
  await visit.shows(NAMES, ["Flo", "Ed", "Ann", "Cy", "Bo", "Di"]);
  await visit.click("#undo");
  await visit.shows(NAMES, byOverall);
  await visit.click("#redo");
  await visit.choose("change-in", "change:Art");
  await visit.shows(NAMES, ["Flo", "Ed", "Ann", "Cy", "Bo", "Di"]);
  await visit.click(".exams summary");
  await visit.click('[aria-label="Remove November"]');
  await visit.shows(NAMES, byOverall);
  await visit.shows(".failure, .trouble", []);
});
