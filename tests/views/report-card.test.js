/** What the report card and the slip say, and the logo. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../wasm/index.js";
import { highlightsOf } from "../../wasm/on-demand.js";
import { CARD } from "../../web/text/card.en.js";
import { CARD_ZH } from "../../web/text/card.zh.js";
import { PNG } from "../support/pictures.js";
import { jsonIn } from "../support/saved.js";
import { flow } from "./page.js";

const SHEET = `ID,Name,Class,Maths CA (30),Maths Exam (70),Art CA (30),Art Exam (70),Attendance,Art remark,Head's remark
S1,Ann Lee,1,28,62,20,50,58 of 60,Draws with care,Well done
S2,Bo Kim,1,10,20,15,45,,,
S3,Cy Fox,2,20,40,10,40,,,`;
const WAEC = { A1: 75, B2: 70, B3: 65, C4: 60, C5: 55, C6: 50, D7: 45, E8: 40, F9: 0 };
const SETTINGS = {
  format: "rankcard-settings",
  version: 2,
  columns: { extras: ["Attendance", "Art remark", "Head's remark"] },
  rules: {
    components: { Maths: { of: ["Maths CA", "Maths Exam"] }, Art: { of: ["Art CA", "Art Exam"] } },
    grades: Object.entries(WAEC).map(([name, percent]) => ({ name, percent })),
    pass: { percent: 40 },
  },
};

async function handOut(visit, paper) {
  await visit.chooseFiles({ "marks.csv": SHEET, "settings.json": JSON.stringify({ ...SETTINGS, paper }) });
  await visit.click("#tab-handout");
  await visit.find(".proof[aria-busy=false]");
}

const rowsIn = (visit) =>
  visit.document.querySelectorAll(".proof tr").map((row) => row.childNodes.map((cell) => cell.textContent).join("|"));

flow("the card is one table, the position, details, remarks and a key", async (visit) => {
  await handOut(visit);
  assert.deepEqual(rowsIn(visit), [
    "Subject|CA (30)|Exam (70)|Mark|Out of|Grade|Position|In class|Class average|Remark",
    "Maths|28|62|90|100|A1|1st of 3|1st of 2|60.00|Excellent",
    "Art|20|50|70|100|B2|1st of 3|1st of 2|65.00|Draws with care",
    "Overall|||80||A1|||62.50|",
  ]);
  await visit.shows(".proof .who p", ["ID S1 · Class 1"]);
  await visit.shows(".proof .outcome p", [
    "Position 1st of 3 in all classes\n1st of 2 in Class 1",
    "Best rank Same as the position",
    "Total 160",
    "Result Pass\nno subject failed",
  ]);
  await visit.shows(".proof .sentence", ["Compared with other students, strongest in Maths and least strong in Art."]);
  await visit.shows(".proof .details p", ["Attendance 58 of 60"]);
  await visit.shows(".proof .ruled, .proof .extra", ["Class teacher's remarks", "Head's remark Well done"]);
  await visit.shows(".proof .key", /^Grades: A1\sExcellent\sfrom\s75%.*F9\sFail\sbelow\s40%\nPass mark: 40%$/);

  await visit.click("#hide-ranks");
  await visit.shows(".proof .outcome b", ["Total", "Result"]);
  assert.equal(rowsIn(visit)[1], "Maths|28|62|90|100|A1|60.00|Excellent");
});

flow("saved ticks still put medians on a card, and take ranks off it", async (visit) => {
  await handOut(visit, { median: true, subjectRanks: false, grades: false, extras: false });
  assert.deepEqual(rowsIn(visit).slice(0, 1), [
    "Subject|CA (30)|Exam (70)|Mark|Out of|In class|Class average|Median|To median|Result|Spread of marks",
  ]);
  assert.match(rowsIn(visit)[2], /\|65\.00\|60\|\+10\|Pass\|/);
  assert.doesNotMatch(visit.texts(".proof").join(), /Attendance|Well done|Excellent/);
});

flow("the sample year's cards take three presses, and its slips give the total's rank once", async (visit) => {
  for (const button of ["#sample-year", "#tab-handout", "#print"]) await visit.click(button);
  await visit.eventually(() => assert.equal(visit.texts("#paper .report-card").length, 600));
  await visit.shows(".proof .title", ["Final"]);
  await visit.shows(".proof .outcome p", /^Position 283rd of 396 in the Physics track/);
  await visit.choose("form", "slips");
  await visit.shows(".proof .slip", /Mark \(raw\)Class average.*Chemistry68 \(57\)64\.30/);
  assert.equal(visit.texts(".proof .slip").join().match(/283/g).length, 1);
});

flow("a slip's second row has its labels too", async (visit) => {
  const subjects = Array.from({ length: 15 }, (_, at) => `Paper ${"abcdefghijklmno"[at]}x`);
  const rows = [1, 2].map((id) => [`S${id}`, ...subjects.map((_, at) => 40 + id * at)]);
  await visit.upload("wide.csv", [["ID", ...subjects], ...rows].join("\n"));
  await visit.click("#tab-handout");
  await visit.choose("form", "slips");
  await visit.shows(".proof .slip dl > :first-child", Array(2).fill("SubjectMarkAverage of allRank"));
});

flow("the Print command on Hand out prints the chosen pages", async (visit) => {
  await handOut(visit);
  await visit.choose("print-group", "1");
  await visit.find(".proof[aria-busy=false]");
  visit.document.body.fire("beforeprint");
  await visit.shows("#paper h3", ["Cy Fox"]);
});

flow("a logo is refused by name, or else is undone, saved, and carried to other marks", async (visit) => {
  await handOut(visit);
  await visit.upload("crest.png", "GIF89a", "#logo-file");
  await visit.shows(".trouble", /“crest\.png” is not a PNG or JPEG/);
  await visit.upload("large.png", Buffer.concat([PNG], 2 ** 21), "#logo-file");
  await visit.shows(".trouble", /“large\.png” is larger than 1 MB/);
  await visit.upload("crest.dat", PNG, "#logo-file");
  await visit.find(".proof img");
  await visit.click("#remove-logo");
  await visit.shows(".proof img, .trouble", []);
  await visit.click("#undo");
  await visit.find(".proof img");
  const saved = await visit.download("#save", "marks.rankcard");
  assert.equal(jsonIn(saved).logo, `data:image/png;base64,${PNG.toString("base64")}`);

  await visit.upload("other.csv", "ID,Name,Music\nT1,Di Ray,5\nT2,Ed Orr,6");
  await visit.pressButton("Other marks: start a new markbook");
  await visit.click("#tab-handout");
  await visit.shows(".proof h3", ["Di Ray"]);
  await visit.find(".proof img");
  await visit.click("#input-clear");
  await visit.click("#sample-class");
  await visit.click("#tab-handout");
  await visit.find(".proof img");
});

test("classes, tracks and places are said as teachers say them", () => {
  assert.deepEqual(["1", "9A"].map(CARD.className), ["Class 1", "9A"]);
  assert.deepEqual(["1", "高二(3)班"].map(CARD_ZH.className), ["1班", "高二(3)班"]);
  assert.deepEqual(["物理", "理科", "历史类", "Arts"].map(CARD_ZH.trackName), ["物理类", "理科", "历史类", "Arts"]);
  assert.equal(CARD_ZH.place(670, 700, true, { track: "物理" }), "物理类并列第 670 名（共 700 人）");
});

async function handOutUnder(visit, sheet, rules, columns = {}) {
  const settings = JSON.stringify({ format: "rankcard-settings", version: 2, rules, columns });
  await visit.chooseFiles({ "marks.csv": sheet, "settings.json": settings });
  await visit.click("#tab-handout");
  await visit.find(".proof[aria-busy=false]");
}

flow("with tracks, the best rank is the core's, and says that it is among everyone", async (visit) => {
  const sheet = "ID,Name,Track,Maths,Art\nS1,Al,Y,60,98\nS2,Bo,X,99,99\nS3,Cy,X,98,97\nS4,Di,X,70,50\nS5,Ed,Y,10,10";
  await handOutUnder(visit, sheet, {}, { track: "Track" });
  await visit.click("#print");
  await visit.shows("#paper", /Position 1st of 2 in the Y trackBest rank 2nd of 5 in Art across all tracks/);
  await visit.shows("#paper", /Position 2nd of 2 in the Y trackBest rank 5th of 5 overall across all tracks/);
});

flow("a near miss keeps its places, and the total is given once", async (visit) => {
  const rules = { overall: "total", cutoffs: [{ name: "Pass", mark: 120 }] };
  await handOutUnder(visit, "ID,Name,Maths,Art\nS1,Al,60,59.997\nS2,Bo,70,70", rules);
  await visit.shows(".proof .outcome b", ["Position", "Best rank", "Pass"]);
  await visit.shows(".proof .outcome", /not reached \(−0\.003\)/);
  await visit.choose("form", "slips");
  await visit.shows(".proof .cutoffs", /−0\.003/);
});

const ONE_CLASS = `ID,Name,Class,Maths,Art,Attendance,Times late,Teacher's remark
S1,Al Fox,9B,70,71,53/60,5,
S2,Bo Kim,9B,60,60,60/60,0,A steady term`;

flow("one press puts a left-out column on the card, and a blank remark keeps its heading", async (visit) => {
  await handOutUnder(visit, ONE_CLASS, {});
  await visit.shows(".spare-columns button", ["Teacher's remark", "Attendance", "Times late"]);
  await visit.click(".spare-columns button");
  await visit.shows(".spare-columns button", ["Attendance", "Times late"]);
  await visit.click(".spare-columns button");
  await visit.shows(".spare-columns button", ["Times late"]);
  await visit.shows(".proof .details p", ["Attendance 53/60"]);
  await visit.shows(".proof .ruled", ["Teacher's remark", "Head teacher's remarks"]);
});

flow("a single class has no class ranks, and its list's decimals line up", async (visit) => {
  await handOutUnder(visit, ONE_CLASS, {});
  await visit.shows("[name=paper-groupRanks]", []);
  await visit.click("[name=paper-position]");
  await visit.shows(".proof .outcome b", ["Best rank", "Total"]);
  await visit.choose("form", "list");
  await visit.shows(".proof td.marks", ["70.5#1", "70#1", "71#1", "60.0#2", "60#2", "60#2"]);
});

flow("an absent student's slip has as many rows as the others", async (visit) => {
  const subjects = Array.from({ length: 12 }, (_, at) => `Paper ${"abcdefghijkl"[at]}x`);
  const rows = [1, 2].map((id) => [`S${id}`, ...subjects.map((_, at) => (id + at === 1 ? "absent" : 40 + id * at))]);
  await handOutUnder(visit, [["ID", ...subjects], ...rows].join("\n"), {});
  await visit.choose("form", "slips");
  await visit.click("#print");
  await visit.eventually(() => assert.equal(visit.texts("#paper dl").length, 4));
});

flow("a year's cards are not made until Ctrl+P or the button asks for them", async (visit) => {
  for (const button of ["#sample-year", "#tab-handout"]) await visit.click(button);
  await visit.find(".proof[aria-busy=false]");
  visit.document.body.fire("beforeprint");
  await visit.shows("#paper", /press Print on the page/);
  visit.document.body.fire("afterprint");
  visit.document.body.fire("keydown", { key: "p", ctrlKey: true });
  await visit.eventually(() => assert.equal(visit.texts("#paper .report-card").length, 600));
});

test("a student whose subjects all tie still gets a sentence", async () => {
  const cohort = await load("ID,Maths,Art,Music\nS1,40,40,40\nS2,50,50,50\nS3,60,60,60\n");
  const [low, high] = ["S1", "S3"].map((id) => highlightsOf(cohort.query(id), [null, null, null]));
  assert.match(CARD.sentence(low), /^There is room to grow in Music, Art,? and Maths\.$/);
  assert.equal(CARD.sentence(high), "At or above the median in every subject sat.");
  assert.match(CARD_ZH.sentence(low), /^Music.Art.+Maths还有进步空间。$/);
  assert.equal(CARD_ZH.sentence(high), "已考科目都达到或超过中位数。");
});

const settingsOf = (rules) => JSON.stringify({ format: "rankcard-settings", version: 2, rules });

flow("a total is out of the weighted full marks of the papers that count", async (visit) => {
  await visit.chooseFiles({
    "marks.csv": "ID,Maths (150),Art (100),Music (100)\nS1,120,70,\nS2,90,60,50",
    "settings.json": settingsOf({ overall: "total", weights: { Art: 0.5 }, electives: ["Music"] }),
  });
  await visit.click("#tab-handout");
  await visit.find(".proof[aria-busy=false]");
  assert.match(rowsIn(visit).at(-1), /^Total\|155\|200\|/);
});

flow(
  "with a row for each mark, only the student's own columns are offered, and the total says it is weighted",
  async (visit) => {
    const rows = [
      "Student ID,Name,Programme,Course Code,Course Title,Credits,Mark",
      "S1,Ann Lee,BSc,MA109,Algebra,4,65",
      "S1,Ann Lee,BSc,CS110,Computing,2,74",
      "S2,Bo Kim,BA,MA109,Algebra,4,55",
      "S2,Bo Kim,BA,CS110,Computing,2,80",
    ];
    await visit.upload("registry.csv", rows.join("\n"));
    await visit.pressButton("Yes, weight by credits");
    await visit.click("#tab-handout");
    await visit.shows(".proof .outcome p", /Weighted total 408/);
    await visit.shows(".spare-columns button", ["Programme"]);
  },
);

const TERMS = {
  "Term 1.csv": "ID,Name,Maths (120),Art (100)\nS1,Al Fox,100,60\nS2,Bo Kim,70,41\n",
  "Term 2.csv": "ID,Name,Maths (120),Art (100)\nS1,Al Fox,100,60\nS2,Bo Kim,71,41\n",
  "Term 3.csv": "ID,Name,Maths (120),Art (100)\nS1,Al Fox,101,59.99\nS2,Bo Kim,71,40\n",
};

flow("the year's result is headed as such, and never by the newest exam's name", async (visit) => {
  await visit.chooseFiles(TERMS);
  await visit.click("#year");
  await visit.click("#tab-handout");
  await visit.shows(".proof .letterhead p", ["Year's result", "Report card"]);
  for (const form of ["slips", "list", "subjects", "cards"]) {
    await visit.choose("form", form);
    await visit.shows(".proof .year", /^Year's result/);
    assert.doesNotMatch(visit.texts(".proof .title").join(), /Term/, form);
  }
  await visit.enter("[name=title]", "2030-31");
  await visit.shows(".proof .title, .proof .year", ["2030-31", "Year's result"]);
});

flow("a year's marks have two places, unless that would seem to reach a bound that was missed", async (visit) => {
  await visit.chooseFiles(TERMS);
  await visit.click("#year");
  await visit.shows(".students .rows", /100\.33 #160 #1.*70\.67 #2.*40\.67 #2/s);
  await visit.click(".rows th");
  await visit.shows(".card td.mark", ["100.33/ 120", "60/ 100", "80.17"]);
  await visit.shows(".card .headline", /Total 160\.33/);
  await visit.click(".scoring summary");
  await visit.click("[name=start][value=pass]");
  await visit.shows(".card td.mark", /^100\.33.*\n59\.9967/);
  await visit.click("#tab-handout");
  await visit.shows(".proof td.mark", /^100\.33\n59\.9967\n/);
  await visit.click("#more-downloads");
  assert.match(String(await visit.download("#download-csv", "Term 3-year-rankcard.csv")), /,100\.3333,/);
});

flow("a mark that is made of shares has two places, and the sheet's own keep all of theirs", async (visit) => {
  const components = { Maths: { of: ["CA", "Exam"], shares: [30, 70] } };
  await handOutUnder(visit, "ID,CA (45),Exam (70),Art\nS1,44,60,50.125\nS2,20,30,40\n", { components });
  await visit.shows(".proof td.mark", ["89.33", "50.125", "69.73"]);
  await visit.shows(".proof .outcome", /Total 139\.46$/);
});

flow("a serial number goes by its own header, and is left out if it has none", async (visit) => {
  const rows = "Name,Class,Maths,Art\n1,Al Fox,9B,90,71\n2,Bo Kim,9B,60,65\n3,Cy Lee,9B,50,40\n";
  for (const [header, facts] of [
    ["No.", "No. 1 · 9B"],
    ["", "9B"],
    ["座号", "座号 1 · 9B"],
    ["Student ID", "ID 1 · 9B"],
  ]) {
    await visit.upload("marks.csv", `${header},${rows}`);
    await visit.click("#tab-handout");
    for (const form of ["slips", "cards"]) {
      await visit.choose("form", form);
      await visit.shows(".proof .who p", [facts]);
    }
  }
});

flow("a typed remark stands under the heading that the ruled lines have", async (visit) => {
  await visit.paste("ID,Name,Maths,Art\nS1,Al Fox,90,71\nS2,Bo Kim,60,65\n");
  await visit.click(".rows th");
  await visit.click("#edit-card");
  await visit.enter('.card-form [name="Remark"]', "Keen.");
  await visit.shows(".student-panel .extra", /Keen/);
  await visit.click("#tab-handout");
  await visit.click("#print");
  await visit.shows("#paper .ruled, #paper .extra", [
    "Class teacher's remarks Keen.",
    "Head teacher's remarks",
    "Class teacher's remarks",
    "Head teacher's remarks",
  ]);
});
