/** Ten times the input, in several shapes, through the command and the page. Usage: node scale.js [WORD in a title ...] */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load } from "../../wasm/index.js";
import { launch } from "../support/browser.js";
import { ROOT } from "../support/tools.js";
import { workbook } from "../support/workbooks.js";
import { watchMemory } from "./processes.js";
import { bellMark, PROVINCE_RULES, PROVINCE_SUBJECTS, provinceShape, scatteredId, sheetChunks } from "./workloads.js";

const RUNS = 3;
const RULE_RUNS = 21;
const SCHOOL_STUDENTS = 2000;
const PRINTED_STUDENTS = 3000;
const PRINTINGS = ["chromium", "firefox"].flatMap((browser) => ["slips", "cards"].map((form) => ({ browser, form })));
const PAGE_STUDENTS = 13e6;
const REPORT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))';

const named = { Name: (row) => `Student ${row % 99991}` };
/** Five consonants that no other student has, and that spell no word such as "total". */
const nameOf = (student) =>
  `Lee ${(student + 20 ** 4).toString(20).replace(/./g, (digit) => "bcdfghjklmnpqrstvwxz"[Number.parseInt(digit, 20)])}`;
/** Coprime to the sizes, so that each file lists the same students in an order of its own. */
const STRIDES = [1, 7919, 10007, 20011, 30011, 40009, 50021, 60013, 70001];
const subjectFiles = (size, idHeader, idOf) =>
  PROVINCE_SUBJECTS.map((subject, s) => {
    const student = (row) => (row * STRIDES[s]) % size;
    const extra = { Class: (row) => Math.floor(student(row) / 50) };
    return { subjects: [subject], idHeader, id: (row) => idOf(student(row)), extra };
  });

const exams = Array.from({ length: 40 }, (_, exam) => ({
  extra: { Name: nameOf, Class: (row) => row % 40 },
  mark: (random) => (Number(bellMark(random)) + (exam + 1) * random() * 0.3).toFixed(1),
}));

/** Each is the smaller size, how the sheet differs from the benchmark's at a given size, and perhaps the command. */
const SHAPES = {
  "six subjects": [1e6, () => ({})],
  "with names and classes of 50": [1e6, () => ({ extra: { ...named, Class: (row) => Math.floor(row / 50) } })],
  "10,000 and 100,000 groups, mixed": [
    1e5,
    (size) => ({ extra: { Class: (_, random) => Math.floor((random() * size) / 10) } }),
  ],
  "1,000 subjects": [1e4, () => ({ subjects: Array.from({ length: 1000 }, (_, s) => `Quiz ${s}`) })],
  "all marks equal": [5e5, () => ({ mark: () => 75 })],
  "all marks distinct": [5e5, () => ({ mark: (_, row, s) => ((row * (61803397 + 10 * s)) % 1e9) / 1e4 })],
  "sequential IDs": [5e5, () => ({ id: (row) => row + 1 })],
  "long IDs with a common prefix": [5e5, () => ({ id: (row) => `national-examination-2026-candidate-${row}` })],
  "9 files combined by ID": [1e5, (size) => subjectFiles(size, "ID", scatteredId)],
  "9 files combined by name": [1e5, (size) => subjectFiles(size, "Name", nameOf)],
  "progress over 40 exams": [2000, () => exams, "progress"],
};

const TAB_STUDENTS = 200;
const REGISTRY = { courses: 1000, taken: 40 };

/** A workbook with a tab for each class, whose IDs and names are all among its shared strings. */
function classTabs(students) {
  const rowOf = (student) => [
    `S${student}`,
    nameOf(student),
    ...[61, 67, 71].map((span) => 30 + ((student * 7919) % span)),
  ];
  const tabs = Array.from({ length: students / TAB_STUDENTS }, (_, tab) => ({
    name: `Class ${tab + 1}`,
    rows: [
      ["ID", "Name", "Maths", "English", "Physics"],
      ...Array.from({ length: TAB_STUDENTS }, (_, row) => rowOf(tab * TAB_STUDENTS + row)),
    ],
  }));
  return workbook(...tabs);
}

/** A row for each mark, where each student takes a few of many courses. */
function* registry(students) {
  yield "ID,Name,Course,Mark\n";
  for (let student = 0; student < students; student++) {
    const rowOf = (_, at) =>
      `S${student},${nameOf(student)},Course ${(student + 23 * at) % REGISTRY.courses},${30 + ((student * at) % 71)}\n`;
    yield Array.from({ length: REGISTRY.taken }, rowOf).join("");
  }
}

/** Shapes that are no plain sheet. Each is the smaller size, the file's content at a given size, and any flags. */
const FILES = {
  "50 and 500 tabs of 200": [50 * TAB_STUDENTS, classTabs, "--all-sheets"],
  "a registry, with 40 of 1,000 courses each": [8000, registry],
};

const RULE_CHANGES = {
  "another scaling table": { scale: { ...PROVINCE_RULES.scale, table: "zhejiang" } },
  "a percentage": { overall: "percent" },
  "the best 5 papers": { countBest: 5 },
  "another cut-off": { cutoffs: "Honours:top300" },
};

const words = process.argv.slice(2);
const chosen = (title) => !words.length || words.some((word) => title.includes(word));
const folder = mkdtempSync(join(tmpdir(), "rankcard-scale-"));

function table(command, paths) {
  const start = performance.now();
  const args = ["--import", REPORT_PEAK, join(ROOT, "wasm/cli.js"), command, ...paths];
  const { status, stderr } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: (Number(/peak (\d+)/.exec(stderr)[1]) * 1024) / 1e6,
  };
}

/** `shapeAt` gives the shape of one file, or of each of several. */
async function compareSizes(title, [small, shapeAt, command = "table"]) {
  const paths = [[], []];
  for (const [at, size] of [small, small * 10].entries()) {
    for (const [part, shape] of [shapeAt(size)].flat().entries()) {
      paths[at].push(join(folder, `${at}-${part}.csv`));
      await writeFile(paths[at][part], sheetChunks(size, shape));
    }
  }
  compareRuns(title, small, command, paths);
}

async function compareFiles(title, [small, contentAt, ...flags]) {
  const paths = ["small", "large"].map((name) => join(folder, name));
  for (const [at, size] of [small, small * 10].entries()) await writeFile(paths[at], contentAt(size));
  compareRuns(
    title,
    small,
    "table",
    paths.map((path) => [path, ...flags]),
  );
}

/** `calls` has the command's arguments at each of the two sizes. */
function compareRuns(title, small, command, calls) {
  const runs = Array.from({ length: RUNS }, () => calls.map((args) => table(command, args)));
  const [one, ten] = [0, 1].map(
    (size) => runs.map((pair) => pair[size]).sort((a, b) => a.seconds - b.seconds)[RUNS >> 1],
  );
  const figures = [
    one.seconds.toFixed(2),
    ten.seconds.toFixed(2),
    (ten.seconds / one.seconds).toFixed(1),
    ten.megabytes.toFixed(0),
  ];
  console.log(`| ${[title, small.toLocaleString("en"), ...figures].join(" | ")} |`);
}

/** Each change is timed with what a screen then shows: the first rows by rank, and every class's statistics. */
async function changeRules() {
  const shape = { ...provinceShape(), extra: { ...named, Class: (row) => row % 40 } };
  const cohort = await load(sheetChunks(SCHOOL_STUDENTS, shape), PROVINCE_RULES);
  console.log("\n| Change of rule, for 2,000 students in 40 classes | First, ms | Median, ms |\n|---|--:|--:|");
  for (const [title, rules] of Object.entries(RULE_CHANGES)) {
    const before = cohort.rules;
    const runs = Array.from({ length: RULE_RUNS }, () => {
      cohort.setRules(before);
      const start = performance.now();
      cohort.setRules(rules);
      cohort.page({ sortBy: "overall" });
      for (const group of [undefined, ...cohort.groups]) cohort.stats({ group });
      return performance.now() - start;
    });
    cohort.setRules(before);
    console.log(`| ${title} | ${runs[0].toFixed(1)} | ${runs.sort((a, b) => a - b)[RULE_RUNS >> 1].toFixed(1)} |`);
  }
  cohort.close();
}

async function inPage(browser, path) {
  const { open, close } = await launch(browser);
  const visit = await open();
  const seconds = [];
  async function timed(act, selector, expected) {
    const start = performance.now();
    await act();
    await visit.shows(selector, expected, 300000);
    seconds.push(((performance.now() - start) / 1000).toFixed(1));
  }
  try {
    await visit.upload(path);
    await visit.eventually(() =>
      visit.page.$eval("progress[value]", ({ position }) => position > 0.05 || Promise.reject()),
    );
    await timed(() => visit.click("#cancel"), ".refusal", /Cancelled/);
    await timed(() => visit.click(".fix"), "#what-was-read", /^13,000,000 students/);
    await visit.page.waitForSelector(".students .rows th");
    const toEnd = () => visit.page.$eval(".students", (box) => box.scrollTo(0, box.scrollHeight));
    await timed(toEnd, ".students .rows tr:last-child td", new RegExp(`^${scatteredId(PAGE_STUDENTS - 1)}`));
    await timed(() => visit.click('.students button[title="Overall"]'), ".students .rows tr:first-child .position", [
      "1",
    ]);
    await timed(() => visit.paste(scatteredId(12345678), "#search"), "#shown-count", /^1 of/);
    console.log(`| ${[browser, ...seconds].join(" | ")} |`);
  } finally {
    await close();
  }
}

/** Saving a year from its sheets, and reopening it for a table of progress, each as a whole process. */
async function saveAndReopen() {
  const paths = exams.map((_, exam) => join(folder, `Test ${exam + 1}.csv`));
  for (const [exam, path] of paths.entries()) await writeFile(path, sheetChunks(SCHOOL_STUDENTS, exams[exam]));
  const saved = join(folder, "year.rankcard");
  const median = (command, args) =>
    Array.from({ length: RUNS }, () => table(command, args).seconds).sort((a, b) => a - b)[RUNS >> 1];
  const seconds = [median("save", [...paths, "--auto", "-o", saved]), median("progress", [saved])];
  console.log("\n| 40 exams of 2,000 | Reading and saving, s | Reopening, s |\n|---|--:|--:|");
  console.log(`| ${["the command", ...seconds.map((each) => each.toFixed(1))].join(" | ")} |`);
  for (const browser of ["chromium", "firefox"]) await saveAndReopenInPage(browser, paths);
}

async function saveAndReopenInPage(browser, paths) {
  const { open, close } = await launch(browser);
  async function timed(act) {
    const start = performance.now();
    await act();
    return ((performance.now() - start) / 1000).toFixed(1);
  }
  async function choose(visit, ...files) {
    await (await visit.page.$("input[type=file]")).uploadFile(...files);
    await visit.shows("#exams-line", /Test 40/, 120000);
    await visit.shows(".students .rows th", /Lee/);
  }
  try {
    // A dialog would wait for a person, so the file is downloaded.
    const visit = await open({ prepare: "window.showSaveFilePicker = undefined" });
    const saved = join(folder, "page.rankcard");
    await choose(visit, ...paths);
    const saving = await timed(async () => writeFile(saved, await visit.download("#save", "Test 40.rankcard")));
    const later = await open();
    console.log(`| ${[`${browser}, once read`, saving, await timed(() => choose(later, saved))].join(" | ")} |`);
  } finally {
    await close();
  }
}

/** From choosing the files to the list, with its changes of rank. */
async function examsInPage(browser) {
  const { open, close } = await launch(browser);
  const seconds = [];
  try {
    for (const size of [SCHOOL_STUDENTS, 10 * SCHOOL_STUDENTS]) {
      const paths = exams.map((_, exam) => join(folder, `Test ${exam + 1}.csv`));
      for (const [exam, path] of paths.entries()) await writeFile(path, sheetChunks(size, exams[exam]));
      const visit = await open();
      const start = performance.now();
      await (await visit.page.$("input[type=file]")).uploadFile(...paths);
      await visit.shows("#exams-line", /Test 40/, 120000);
      await visit.shows(".students .rows th", /Lee/);
      seconds.push(((performance.now() - start) / 1000).toFixed(1));
    }
    console.log(`| ${[browser, ...seconds].join(" | ")} |`);
  } finally {
    await close();
  }
}

/** From the Print button to a PDF of a whole year with 9 subjects. The memory is the whole browser's. */
async function printInPage(browser, path, form) {
  const { open, close, browser: running } = await launch(browser);
  try {
    const visit = await open();
    await visit.upload(path);
    await visit.click("#tab-handout");
    await visit.choose("form", form);
    const stopWatching = watchMemory(running.process().pid);
    const start = performance.now();
    await visit.click("#print:enabled");
    await visit.page.waitForSelector("body.printed", { timeout: 0 });
    const input = await visit.page.pdf({ format: "a4", tagged: false, timeout: 0 });
    const seconds = ((performance.now() - start) / 1000).toFixed(0);
    const megabytes = Object.values(stopWatching()).map(Math.round);
    const [, pages] = /^Pages: +(\d+)/m.exec(spawnSync("pdfinfo", ["-"], { input, encoding: "utf8" }).stdout);
    console.log(`| ${[browser, form, pages, seconds, ...megabytes].join(" | ")} |`);
  } finally {
    await close();
  }
}

try {
  console.log("| Shape | Students | Seconds | Seconds at 10× | Ratio | Peak at 10×, MB |\n|---|--:|--:|--:|--:|--:|");
  for (const [title, shape] of Object.entries(SHAPES)) if (chosen(title)) await compareSizes(title, shape);
  for (const [title, file] of Object.entries(FILES)) if (chosen(title)) await compareFiles(title, file);
  if (chosen("change of rule")) await changeRules();
  if (chosen("40 exams in a browser")) {
    console.log("\n| Browser | 40 exams of 2,000, s | Of 20,000, s |\n|---|--:|--:|");
    for (const browser of ["chromium", "firefox"]) await examsInPage(browser);
  }
  if (chosen("saving")) await saveAndReopen();
  const printings = PRINTINGS.filter(({ form, browser }) => chosen(`printing-${form}-${browser}`));
  if (printings.length) {
    const path = join(folder, "year.csv");
    const extra = { Name: nameOf, Class: (row) => row % 60 };
    await writeFile(path, sheetChunks(PRINTED_STUDENTS, { subjects: PROVINCE_SUBJECTS, extra }));
    console.log("\n| Browser | 3,000 printed as | Pages | Seconds | MB before | Peak, MB |\n|---|---|--:|--:|--:|--:|");
    for (const { browser, form } of printings) await printInPage(browser, path, form);
  }
  if (chosen("page")) {
    const path = join(folder, "national.csv");
    await writeFile(path, sheetChunks(PAGE_STUDENTS, SHAPES["with names and classes of 50"][1]()));
    console.log(
      "\n| Browser | Cancel, s | Load, s | Scroll to the end, s | Sort, s | Search, s |\n|---|--:|--:|--:|--:|--:|",
    );
    for (const browser of ["chromium", "firefox"]) await inPage(browser, path);
  }
} finally {
  rmSync(folder, { recursive: true });
}
