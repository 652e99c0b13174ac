/** With --auto, the command does what the page does when the same files are dropped on it. */
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { CLI } from "../support/command.js";
import { classList, DROPS, exam, rowsOf } from "../support/drops.js";
import { fixture, scratchFolder } from "../support/helpers.js";
import { workbook } from "../support/workbooks.js";
import { schoolSheet } from "../support/year-group.js";

const folder = scratchFolder();
const recorded = JSON.parse(fixture("recorded-drops.json"));

/** Runs a command on files, given by name, which all have one date. */
function runOn(command, files, ...flags) {
  const cwd = mkdtempSync(join(folder, "drop-"));
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(cwd, name), content);
    utimesSync(join(cwd, name), 0, 0);
  }
  return new Promise((resolve) =>
    execFile(process.execPath, [CLI, command, ...Object.keys(files), ...flags], { cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

/** As the recording has a card. */
const lineOf = ({ id, name, group, subjects, overall, best }) =>
  [
    [id, name, group].filter(Boolean).join(" "),
    subjects.map(({ mark }) => mark ?? "-").join(" "),
    [overall.mark && Number(overall.mark.toFixed(2)), overall.rank, overall.progress?.change]
      .map((figure) => figure ?? "-")
      .join(" "),
    best ? `${best.rank} ${best.subject ?? "overall"}` : "-",
  ].join(" | ");

describe("--auto", { concurrency: 2 }, () => {
  for (const [name, files] of Object.entries(DROPS)) {
    test(`gives what the page gave for ${name}`, async () => {
      const { status, stdout, stderr } = await runOn("table", files, "--auto", "--format", "json");
      const { cards, questions, refusals } = recorded[name];
      // The page goes on without a file that it cannot read. The command refuses them all.
      if (refusals.length) return assert.deepEqual([status, stdout], [1, ""]);
      assert.deepEqual(JSON.parse(stdout).map(lineOf), cards);
      assert.equal(stderr.includes("doubt:"), questions.length > 0, stderr);
    });
  }

  test("other options overrule it", async () => {
    const { stdout } = await runOn("settings", DROPS["a sheet with a total"], "--auto", "--overall", "mean");
    assert.deepEqual(JSON.parse(stdout).rules, {});
  });

  test("says which exam it ranks", async () => {
    const { stderr } = await runOn("stats", DROPS["three exams"], "--auto");
    assert.match(stderr, /Read as 3 exams, of which the last is ranked: October, November, January/);
  });

  test("reports the doubts that only the page had, and --strict refuses them", async () => {
    const files = { "7A.csv": classList(0), "7B.csv": classList(1, "ID,Name,Maths,Music") };
    const { status, stderr } = await runOn("table", files, "--auto", "--strict");
    assert.equal(status, 1);
    assert.match(stderr, /Is it the same one under another name\? See --rename/);
  });

  test("words a doubt about sheets in the language that is asked for", async () => {
    const tabs = [0, 1].map((number) => ({ name: `${number + 1}班`, rows: rowsOf(classList(number)) }));
    const { stderr } = await runOn("table", { "7.xlsx": workbook(...tabs) }, "--auto", "--language", "zh");
    assert.match(stderr, /像是同一次考试的几部分/);
  });

  test("a preset, and the suggested rules, reach every exam of progress", async () => {
    const files = { "1.csv": schoolSheet(), "2.csv": schoolSheet() };
    const withTotal = { "1.csv": exam(0), "2.csv": DROPS["a sheet with a total"]["7.csv"] };
    const [preset, suggested] = await Promise.all([
      runOn("progress", files, "--auto", "--preset", "3+1+2", "--cutoffs", "物理/A:400", "--format", "json"),
      runOn("progress", withTotal, "--auto", "--format", "json"),
    ]);
    for (const { overall } of JSON.parse(preset.stdout))
      assert.deepEqual([overall.marks[0], overall.change], [overall.marks[1], 0]);
    assert.deepEqual(JSON.parse(suggested.stdout)[0].overall.marks, [148, 243]);
  });
});

test("inspect has the markbook's doubts too, and settings wait as they do in the page", async () => {
  const settings = join(folder, "waiting.json");
  const rules = { overall: "percent", cutoffs: "A:430" };
  writeFileSync(settings, JSON.stringify({ format: "rankcard-settings", version: 1, rules }));
  const { status, stderr } = await runOn("inspect", { "a.csv": exam(1) }, "--auto", "--settings", settings);
  assert.equal(status, 0);
  assert.match(stderr, /cut-off “A” divides nobody/);
  assert.doesNotMatch(stderr, /would refuse/);
  const table = await runOn("table", { "a.csv": exam(1) }, "--auto", "--settings", settings);
  assert.match(table.stderr, /note: A rule is not applied\. .*full marks/);
});
