/** The API can do what the page and the command can. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { allSheets, combine, inspect, load, progress, solve } from "../../wasm/index.js";
import { check, explain, generate } from "../../wasm/judge.js";
import { rankcard } from "../support/command.js";
import { collect, parseCsv, refuses } from "../support/helpers.js";
import { workbook } from "../support/workbooks.js";
import { unzip } from "../support/zip.js";

const SHEET = "ID,Name,Class,Track,Maths,Art\n1,张三,A,Science,50,90\n2,阿四,B,Arts,80,70\n3,李五,A,Arts,60,10\n";
const JUDGE_INPUT = "1 1\n310101 98 85 88\n310101\n";

const textIn = (bytes) => Object.values(unzip(bytes)).join("\n");
const sheetNames = (bytes) =>
  Array.from(String(unzip(bytes)["xl/workbook.xml"]).matchAll(/<sheet name="([^"]*)"/g), ([, name]) => name);
const idsIn = (csv) =>
  parseCsv(String(csv))
    .slice(1)
    .map(([id]) => id)
    .join("");

test("a cohort's report is the command's", async () => {
  const report = await collect((await load(SHEET)).report({ files: ["-"] }));
  assert.deepEqual(unzip(report), unzip(rankcard(["report"], Buffer.from(SHEET), { encoding: "buffer" }).stdout));
  assert.deepEqual(sheetNames(report).slice(-2), ["A", "B"]);
});

test("a report has the rules of its call, and refuses an option of the table", async () => {
  const cohort = await load(SHEET, { ties: "dense" });
  const report = cohort.report();
  cohort.setRules({ ties: "competition" });
  assert.match(textIn(await collect(report)), /1, 1, 2/);
  assert.throws(() => cohort.report({ format: "csv" }), { code: "unknown-option" });
  assert.throws(() => cohort.report({ files: "a.csv" }), { code: "bad-option" });
});

test("the report of a progress covers the earlier exams", async () => {
  const exams = await progress([
    { label: "June", cohort: await load(SHEET) },
    { label: "July", cohort: await load(SHEET) },
  ]);
  const report = await collect(exams.report());
  assert.ok(sheetNames(report).includes("Changes"));
  assert.match(textIn(report), /June/);
});

test("a Chinese report has its doubts in Chinese, from the API and the command", async () => {
  const source = "ID,Maths,Art,Total\n1,50,60,110\n2,70,20,90\n3,15,30,45\n4,40,41,81\n5,33,60,93\n6,10,10,25\n";
  const fromCommand = rankcard(["report", "--language", "zh"], Buffer.from(source), { encoding: "buffer" }).stdout;
  for (const report of [fromCommand, await collect((await load(source)).report({ language: "zh" }))]) {
    assert.match(textIn(report), /不等于各科之和/);
    assert.doesNotMatch(textIn(report), /is not the sum/);
  }
});

test("all the sheets of a workbook are parts, and those left out are named", async () => {
  const tab = (name, cells) => ({
    name,
    rows: [["ID", "Name", name], ...["Ann", "Bo", "Cy"].map((student, at) => [`S${at}`, student, cells[at]])],
  });
  const [maths, art, music] = [tab("Maths", [50, 60, 75]), tab("Art", [81, 42, 63]), tab("Music", [..."ABC"])];
  const book = workbook(maths, { name: "Blank" }, art, music);
  const { parts, notices } = await allSheets(new Blob([book]).stream(), { label: "Year 7" });
  assert.deepEqual((await combine(parts)).subjects, ["Maths", "Art"]);
  assert.deepEqual(
    notices.map(({ code, level, params }) => [code, level, params.part, ...params.names]),
    [
      ["unsure-sheets", "doubt", "Year 7", "Music"],
      ["unmarked-sheets", "note", "Year 7", "Blank"],
    ],
  );
  await refuses(allSheets(book, { strict: true }), "in-doubt", /^The reading is in doubt. Left out/);
  for (const source of [workbook({ name: "Blank" }, maths), SHEET, Buffer.from(SHEET), [{ ID: 1, Maths: 5 }]]) {
    const { layout } = await combine((await allSheets(source, { label: "Alone" })).parts);
    assert.deepEqual(
      layout.parts.map(({ label }) => label),
      ["Alone"],
    );
  }
});

test("statistics for a track, or a class within one", async () => {
  const cohort = await load(SHEET, { track: "Track" });
  assert.equal(cohort.stats({ track: "Arts" }).subjects[0].mean, 70);
  assert.equal(cohort.stats({ track: "Arts", group: "A" }).subjects[0].mean, 60);
  assert.throws(() => cohort.stats({ track: "Music" }), { code: "unknown-track" });
});

test("an export is sorted as a page is, from the API and the command", async () => {
  const cohort = await load(SHEET);
  const orders = [
    [{ sortBy: "Maths" }, "--sort-by Maths", "231"],
    [{ sortBy: "overall", reverse: true }, "--sort-by overall --reverse", "312"],
    [{ reverse: true }, "--reverse", "321"],
    [{ sortBy: "name", locale: "zh" }, "--sort-by name", "231"],
  ];
  for (const [options, flags, ids] of orders) {
    assert.equal(idsIn(await collect(cohort.export(options))), ids, flags);
    assert.equal(idsIn(rankcard(["table", ...flags.split(" ")], SHEET).stdout), ids, flags);
  }
  const unknown = rankcard(["table", "--sort-by", "Music"], SHEET);
  assert.deepEqual([unknown.status, unknown.stdout], [2, ""]);
  assert.match(rankcard(["--reverse"], JUDGE_INPUT).stderr, /order of its queries/);
});

test("every long call takes a signal", async () => {
  const signal = AbortSignal.abort(new Error("Stopped."));
  const cohort = await load(SHEET);
  const exams = await progress([{ cohort }, { cohort }]);
  const calls = [
    () => solve(JUDGE_INPUT, { signal }),
    () => load(SHEET, { signal }),
    () => inspect(SHEET, { signal }),
    () => allSheets(SHEET, { signal }),
    () => combine([{ source: SHEET }], { signal }),
    () => progress([{ cohort }, { cohort }], { signal }),
    () => check(JUDGE_INPUT, "1 A\n", { signal }),
    () => explain(JUDGE_INPUT, [1], { signal }),
    () => collect(generate({ problem: "feedback" }, { signal })),
    ...[cohort, exams].flatMap((each) => [
      () => collect(each.export({ signal })),
      () => collect(each.report({ signal })),
    ]),
  ];
  for (const call of calls) await assert.rejects(call, signal.reason, String(call));
});

test("generating stops between chunks", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(collect(generate({ problem: "feedback", students: 1e6 }, options)), { name: "AbortError" });
});

test("a path given as a source is named as that mistake", async () => {
  const calls = [
    load,
    solve,
    (path) => combine([{ source: SHEET }, { source: path }]),
    async (path) => combine((await allSheets(path)).parts),
    (path) => check(path, "1 A\n"),
    (path) => explain(path, [1]),
  ];
  for (const path of ["marks.csv", "./input", "C:\\Year 7\\成绩.XLSX", "/home/ann/marks", new URL("file:///marks.ods")])
    for (const call of calls) await refuses(call(path), "bad-source", /looks like a path/);
  assert.equal((await inspect("marks.csv")).refusal.params.reason, "path");
  await refuses(load("marks.csv", { ties: "min" }), "bad-option");
  await refuses(load("ID,Maths\n1,5\n2,6\n3,marks.csv"), "bad-mark");
  assert.equal((await load("Ann 70 90 essay.txt")).size, 1);
});

test("a preset can be added to a loaded cohort", async () => {
  const options = { fullMarks: [100] };
  const cohort = await load(SHEET, options);
  cohort.setRules({ preset: "a-e" });
  assert.deepEqual(cohort.rules, (await load(SHEET, { ...options, preset: "a-e" })).rules);
  assert.equal(cohort.query("1").subjects[1].grade, "A");
  assert.throws(() => cohort.setRules({ preset: "3+1+2" }), { code: "bad-rule" });
});
