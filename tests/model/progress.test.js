/** Progress across exams, in the API and the command. All students are invented. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { combine, inspect, load, progress } from "../../wasm/index.js";
import { read } from "../../wasm/internal.js";
import { compareWithEarlier } from "../../wasm/model/comparing.js";
import { rankcard } from "../support/command.js";
import { csvOf, examOf, forSeeds, layoutOf, rulesOf } from "../support/exams.js";
import { collect, refuses, scratchFolder } from "../support/helpers.js";
import { progressOf } from "../support/oracle.js";
import { unzip } from "../support/zip.js";

const JUNE = "ID,Name,Class,Maths,Art\n1,Ann,7A,90,60\n2,Ben,7A,70,70\n3,Cy,7B,50,40\n4,Di,7B,60,50\n";
const JULY = "ID,Name,Class,Maths,Art\n3,Cy,7A,95,90\n1,Ann,7A,80,60\n2,Ben,7A,60,\n4,Di,7B,60,50\n";
const withoutIds = (sheet) => sheet.replace(/^\w+,/gm, "");

async function over(sheets, options, loadOptions) {
  const cohorts = await Promise.all(sheets.map((sheet) => load(sheet, loadOptions)));
  return progress(
    cohorts.map((cohort, at) => ({ label: `E${at + 1}`, cohort })),
    options,
  );
}
const changesIn = (result) =>
  [...result].map(({ name, overall }) => `${name} ${overall.change} ${overall.groupChange}`);
const levelsIn = ({ notices }) => notices.map(({ code, level }) => `${code} ${level}`);

function command(sheets, ...args) {
  const cwd = scratchFolder();
  for (const [name, sheet] of Object.entries(sheets)) writeFileSync(join(cwd, name), sheet);
  return { cwd, ...rankcard(args, "", { cwd }) };
}

test("any exams, each under rules of its own, give the oracle's entries and order", () =>
  forSeeds(120, async (die) => {
    const exams = Array.from({ length: die.int(1, 4) }, () => {
      const exam = examOf(die);
      const [first, ...others] = exam.students;
      const sitting = { ...exam, students: die.shuffled([first, ...die.some(others)]) };
      return [sitting, rulesOf(die, sitting)];
    });
    const cohorts = await Promise.all(exams.map(([exam, rules]) => load(csvOf(exam), { ...layoutOf(exam), ...rules })));
    const result = await progress(cohorts.map((cohort) => ({ cohort })));
    for (const cohort of cohorts) cohort.close();
    const expected = progressOf(exams);
    assert.deepEqual([...result], expected);
    assert.deepEqual(JSON.parse(await collect(result.export({ format: "json" }))), expected);
    const improved = expected.toSorted((a, b) => (b.overall.change ?? -99) - (a.overall.change ?? -99));
    assert.deepEqual(result.page({ sortBy: "change" }).entries, improved);
    result.close();
  }));

test("students match by name where an exam has no IDs, even after a move", async () => {
  const expected = ["Cy 3 1", "Ann -1 -1", "Ben null null", "Di 0 0"];
  for (const sheets of [[JUNE, JULY], [withoutIds(JUNE), JULY], [JUNE, withoutIds(JULY)], [JUNE, JULY].map(withoutIds)])
    assert.deepEqual(changesIn(await over(sheets)), expected);
});

test("namesakes are told apart by class, and are a doubt where they cannot be", async () => {
  const sheet = (...rows) => `Name,Class,Maths\n${rows.join("\n")}\n`;
  const before = sheet("Li Na,1,90", "Li Na,2,50", "Bo,1,70");
  assert.deepEqual(changesIn(await over([before, sheet("Li Na,3,99", "Li Na,1,10", "Bo,1,70")])), [
    "Li Na 2 0",
    "Li Na -2 -1",
    "Bo 0 1",
  ]);
  const levelsWith = async (...rows) => levelsIn(await over([before, sheet(...rows, "Bo,1,70")]));
  assert.deepEqual(await levelsWith("Li Na,2,99", "Li Na,1,10"), []);
  assert.deepEqual(await levelsWith("Li Na,3,99", "Li Na,2,10"), ["namesakes doubt"]);
  assert.deepEqual(await levelsWith("Li Na,3,99"), ["namesakes doubt"]);
  const inOneClass = await over([
    sheet("Li Na,1,90", "Li Na,1,50", "Bo,1,70"),
    sheet("Li Na,1,9", "Li Na,1,5", "Bo,1,70"),
  ]);
  assert.deepEqual(changesIn(inOneClass), ["Li Na null null", "Li Na null null", "Bo 1 1"]);
  const regrouped = await over([before, sheet("Li Na,1,99", "Li Na,2,10", "Bo,2,70")]);
  assert.deepEqual(levelsIn(regrouped), ["namesakes doubt"]);
});

test("a few who joined or left are a note; many, or an ID with two names, are a doubt", async () => {
  const sheet = (from, to) =>
    `ID,Maths\n${Array.from({ length: to - from }, (_, at) => `S${from + at},${at * 7}`).join("\n")}`;
  assert.deepEqual(levelsIn(await over([sheet(0, 10), sheet(1, 11)])), ["joined note", "left note"]);
  assert.deepEqual(levelsIn(await over([sheet(0, 10), sheet(2, 11)])), ["joined doubt", "left doubt"]);
  const renamed = [JUNE.replace("Ann", "Anna"), JULY];
  assert.deepEqual(levelsIn(await over(renamed)), ["changed-names doubt"]);
  assert.deepEqual(levelsIn(await over(renamed, {}, { id: "ID" })), ["changed-names note"]);
  await refuses(over(renamed, { strict: true }), "in-doubt", /"Anna" in E1, row 2; "Ann" in E2, row 3/);
});

test("a renamed subject is pointed out, and `rename` matches it", async () => {
  const sheets = [JUNE.replace("Art", "Music"), JULY];
  const apart = await over(sheets);
  assert.deepEqual([levelsIn(apart), apart.query(1).subjects[1].of], [["unmatched-subjects note"], [null, 3]]);
  const matched = await over(sheets, { rename: { Music: "Art" } });
  assert.deepEqual([levelsIn(matched), matched.query(1).subjects[1].ranks], [[], [2, 2]]);
  await refuses(over(sheets, { rename: { Drama: "Art" } }), "unknown-subject");
  await refuses(progress([{ cohort: {} }]), "bad-option", /a cohort/);
  await refuses(progress([]), "bad-option");
  await refuses(progress(Array(2)), "bad-option");
});

test("earlier exams follow the newest's rules, and cards and classes show the change", async () => {
  const ranking = await read(JULY, { ties: "dense" });
  compareWithEarlier(ranking, [(await read(JUNE)).asExam("June")], "July");
  assert.deepEqual(ranking.query("4").subjects[0].progress.shares, [50, 50]);
  assert.deepEqual(ranking.stats("7A").overall.change, { count: 2, rose: 1, fell: 1, mean: 1 });
  assert.deepEqual(ranking.earlierExams.medians, [{ overall: 62.5, subjects: [65, 55] }]);
  ranking.setRules({ weights: { Art: 100 } });
  assert.deepEqual(ranking.query("1").overall.progress.ranks, [2, 2]);
  compareWithEarlier(ranking, [], "July");
  assert.equal(ranking.query("1").overall.progress, undefined);
});

test("the command's table has every exam's marks and ranks, or without ranks only the marks", () => {
  const sheets = { "June.csv": JUNE, "July.csv": JULY };
  const lines = (...args) =>
    command(sheets, "progress", "June.csv", "July.csv", "--subjects", "Maths", ...args).stdout.split("\n");
  assert.match(
    lines()[0],
    /^ID,Name,Group,Overall \(June\),Overall \(July\),Overall rank \(June\),Overall rank \(July\),Overall rank change,/,
  );
  assert.equal(lines()[2], "1,Ann,7A,90,80,1,2,-1,-1,90,80,1,2,-1,-1");
  assert.deepEqual(lines("--no-ranks").slice(0, 2), [
    "ID,Name,Group,Overall (June),Overall (July),Maths (June),Maths (July)",
    "3,Cy,7A,50,95,50,95",
  ]);
  assert.equal(command(sheets, "progress", "June.csv").status, 2);
});

test("a rule applies to each exam that has its subject, and is refused if none has", () => {
  const sheets = { "a.csv": JUNE.replace("Art", "Music"), "b.csv": JULY };
  const run = (weights) => command(sheets, "progress", "a.csv", "b.csv", "--format", "json", "--weights", weights);
  assert.deepEqual(JSON.parse(run("Music=2").stdout)[1].overall.marks, [70, 70]);
  assert.deepEqual(JSON.parse(run("3,1").stdout)[1].overall.marks, [82.5, 75]);
  assert.match(run("Drama=2").stderr, /no subject "Drama" for --weights/);
});

test("the report gains a sheet of changes, which hidden ranks reduce to marks", async () => {
  async function reportText(...args) {
    const { cwd } = command(
      { "June.csv": JUNE, "July.csv": JULY },
      "report",
      "July.csv",
      "--earlier",
      "June.csv",
      "-o",
      "r.xlsx",
      ...args,
    );
    return Object.values(await unzip(readFileSync(join(cwd, "r.xlsx")))).join();
  }
  const [shown, hidden] = [await reportText(), await reportText("--no-ranks")];
  for (const words of [/name="Changes"/, /Maths rank \(June\)/, /Mean change of rank/]) assert.match(shown, words);
  assert.match(hidden, /Maths \(June\)/);
  assert.doesNotMatch(hidden, /rank \(June\)|rank change|change of rank/);
});

test("a name's words are found in any order, and a list of IDs may have names or lost zeros", async () => {
  const ranking = await read("ID,Name,Maths\n00417,Ben Jones,1\n00400,Amelia Smith,2\n00401,Ben Smith,3\n");
  const found = (selection) => [ranking.select(selection), ranking.selectedCards(0, 9).map(({ id }) => id)];
  assert.deepEqual(found({ search: "jones  ben" })[1], ["00417"]);
  const [{ unknown, hints }, ids] = found({ ids: "00400 Amelia Smith\n417\n00401,Ben Smith\n000417 Ben\n5" });
  assert.deepEqual(
    [ids, unknown, hints],
    [
      ["00400", "00401"],
      ["417", "000417 Ben", "5"],
      ["00417", "00417", null],
    ],
  );
});

/** What the report says on standard error, and the first student's row in its sheet of changes. */
async function reportOf(sheets, line, input = "") {
  const cwd = scratchFolder();
  for (const [name, sheet] of Object.entries(sheets)) writeFileSync(join(cwd, name), sheet);
  const { status, stderr } = rankcard(`report ${line} -o r.xlsx`.split(" "), input, { cwd });
  if (status) return { status, stderr };
  const options = { sheet: "Changes", headerRow: 1, id: 1, subjects: [4] };
  const { preview } = await inspect(readFileSync(join(cwd, "r.xlsx")), options);
  return { status, stderr, first: Object.fromEntries(preview[0].map((header, at) => [header, preview[1][at]])) };
}

test("the report's options may name what only an earlier exam has", async () => {
  const sheets = { "June.csv": JUNE.replace("Art", "Music"), "July.csv": JULY };
  const run = (flags) => reportOf(sheets, `July.csv --earlier June.csv ${flags}`);
  const renamed = await run("--rename Music=Art --subjects Maths,Art,Music --strict");
  assert.deepEqual([renamed.stderr, renamed.first.Name, renamed.first["Art (June)"]], ["", "Cy", "40"]);
  const swapped = (await run("--rename Maths=Art,Art=Maths,Music=Maths")).first;
  assert.deepEqual([swapped["Art (June)"], swapped["Art (July)"]], ["50", "95"]);
  const skipped = (await run("--skip-rows June:3 --skip-rows 2")).first;
  assert.deepEqual([skipped.Name, skipped["Overall rank (June)"]], ["Ann", "1"]);
  assert.match((await run("--rename Drama=Art")).stderr, /no subject "Drama" for --rename/);
  assert.match((await run("--subjects Maths,Drama")).stderr, /no column "Drama" for --subjects/);
});

test("the report reads its settings once, and only one file is standard input", async () => {
  const sheets = { "June.csv": JUNE, "July.csv": JULY };
  const settings = JSON.stringify({ format: "rankcard-settings", version: 1, rules: { weights: { Art: 3 } } });
  const { first } = await reportOf(sheets, "July.csv --earlier June.csv --settings -", settings);
  assert.equal(first["Overall (June)"], "42.5");
  assert.equal((await reportOf(sheets, "- --earlier -", JULY)).status, 2);
});

test("full marks that are given reach an earlier exam, even where the newest states the same", async () => {
  const sheets = { "June.csv": JUNE.replace("Art", "Art (80)"), "July.csv": JULY.replace("Maths", "Maths (100)") };
  for (const fullMarks of ["100", "100,100", "Maths=100,Art=100"]) {
    const { first } = await reportOf(sheets, `July.csv --earlier June.csv --overall percent --full-marks ${fullMarks}`);
    assert.equal(first["Percent (June)"], "50");
  }
});

test("an earlier exam with the newest's name goes by its path", async () => {
  const { first } = await reportOf({ "final.txt": JUNE, "final.csv": JULY }, "final.csv --earlier final.txt");
  assert.deepEqual([first["Maths (final.txt)"], first["Maths (final)"]], ["50", "95"]);
});

test("the command refuses to give two subjects of an exam one name", () => {
  const { stderr } = command({ "a.csv": JUNE, "b.csv": JULY }, "progress", "a.csv", "b.csv", "--rename", "Maths=Art");
  assert.match(stderr, /a: In --rename, "Art" is given twice/);
});

test("where each exam has its own candidate numbers, the command names a way out that works", () => {
  const sheets = { "a.csv": JUNE.replace(/^\d/gm, "90$&"), "b.csv": JULY };
  const run = (...args) => command(sheets, "progress", "a.csv", "b.csv", "--format", "json", ...args);
  assert.match(run().stderr, /doubt: a: 4 students .* match by name with --id none\./);
  assert.equal(JSON.parse(run("--id", "none").stdout)[0].overall.change, 3);
});

test("a column that every exam ignores is noted once", () => {
  const sheet = "Name,Maths,Rank\nAnn,90,1\nBen,70,2\n";
  const { stderr } = command({ "a.csv": sheet, "b.csv": sheet }, "progress", "a.csv", "b.csv");
  assert.deepEqual(stderr.match(/Ignored.*/g), ['Ignored "Rank": it is a rank.']);
});

test("with `idScope`, an exam that has no groups matches by name", async () => {
  const [oneClass, year] = ["Seat,Name,Maths\n1,Ann,10\n2,Ben,20\n", "Seat,Name,Class,Maths\n1,Ann,7A,9\n2,Ben,7A,7\n"];
  const changes = async (sheets) =>
    [...(await over(sheets, { strict: true }, { idScope: "group" }))].map(({ overall }) => overall.change);
  assert.deepEqual(await changes([oneClass, year]), [1, -1]);
  assert.deepEqual(await changes([year, oneClass]), [-1, 1]);
});

test("`id` ends a doubt about a combined exam too", async () => {
  const parts = (name) => [{ source: `ID,Name,Maths\n1,${name},5\n2,Bo,6\n` }, { source: "ID,Art\n1,1\n2,2\n" }];
  const exam = async (name) => ({ cohort: await combine(parts(name), { id: "ID" }) });
  assert.deepEqual(levelsIn(await progress([await exam("Ann"), await exam("Anna")])), ["changed-names note"]);
});
