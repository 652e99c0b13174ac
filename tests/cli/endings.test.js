/** What an output is called, and what is in it. */
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { JUDGE_SAMPLES } from "../../web/samples.js";
import { rankcard } from "../support/command.js";
import { scratchFolder } from "../support/helpers.js";
import { unzip } from "../support/zip.js";

const cwd = scratchFolder();
writeFileSync(join(cwd, "marks.csv"), "ID,Class,Maths,Art\nS1,A,5,6\nS2,B,7,3\n");
writeFileSync(join(cwd, "judge.in"), JUDGE_SAMPLES["best-rank"]);
const run = (line, input = "") => rankcard(line.split(" "), input, { cwd });
const textOf = (name) => readFileSync(join(cwd, name), "utf8");

test(".json chooses JSON in each command that writes text or JSON", () => {
  for (const line of [
    "student marks.csv S1",
    "stats marks.csv",
    "questions marks.csv",
    "classes marks.csv",
    "inspect marks.csv",
  ]) {
    assert.doesNotMatch(run(`${line} -o out.JSON`).stderr, /written as/, line);
    assert.deepEqual(JSON.parse(textOf("out.JSON")), JSON.parse(run(`${line} --format json`).stdout), line);
  }
});

test("an ending that promises another format gets a note", () => {
  const formats = {
    "table marks.csv -o out.ods": "CSV",
    "table marks.csv --format xlsx -o out.csv": "an Excel workbook",
    "stats marks.csv -o out.xlsx": "plain text",
    "stats marks.csv --format text -o out.json": "plain text",
    "judge.in -o out.json": "plain text",
    "settings marks.csv -o out.yaml": "JSON",
    "save marks.csv -o out.xlsx": "a markbook",
    "generate feedback -o out.in --answers out.csv": "plain text",
  };
  for (const [line, format] of Object.entries(formats)) {
    const { status, stderr } = run(line);
    assert.equal(status, 0, line);
    assert.ok(stderr.includes(`note: ${line.split(" ").at(-1)} was written as ${format} (`), `${line}: ${stderr}`);
  }
});

test("an ending that fits, or promises nothing, gets none", () => {
  for (const line of ["table marks.csv -o out.txt", "judge.in -o judge.out", "stats marks.csv -o June.2026"])
    assert.equal(run(line).stderr, "", line);
});

test("student leaves a file alone if it has no card to write", () => {
  writeFileSync(join(cwd, "old.txt"), "old");
  for (const flags of ["-o old.txt", "-o old.txt --format json", "-o new.txt"])
    assert.equal(run(`student marks.csv nobody ${flags}`).status, 1);
  assert.deepEqual([textOf("old.txt"), existsSync(join(cwd, "new.txt"))], ["old", false]);
  assert.deepEqual(JSON.parse(run("student marks.csv nobody --format json").stdout), [null]);
  assert.equal(run("student marks.csv nobody S2 -o old.txt").status, 1);
  assert.match(textOf("old.txt"), /^S2/);
});

test("a table's headers and sheets' names have no bidirectional controls", () => {
  const sheet = "ID,Class,Ma\u202eths,A\u2067r\u200ft\nS1,7／\u202eA,5,6\nS2,7［B］,7,3\n";
  const [header] = run("table", sheet).stdout.split("\n");
  assert.match(header, /,Maths,Maths rank,.*,Art,Art rank,/);
  assert.doesNotMatch(header, /\p{Bidi_Control}/u);

  run("table -o table.xlsx", sheet);
  const table = unzip(readFileSync(join(cwd, "table.xlsx")));
  assert.match(String(table["xl/worksheets/sheet1.xml"]), />Maths rank</);

  run("report -o report.xlsx", sheet);
  const parts = unzip(readFileSync(join(cwd, "report.xlsx")));
  const names = [...String(parts["xl/workbook.xml"]).matchAll(/<sheet name="(.*?)"/g)].map(([, name]) => name);
  assert.deepEqual(
    names.filter((name) => name.startsWith("7")),
    ["7- A", "7-B-"],
  );
  assert.doesNotMatch(names.join(), /\p{Bidi_Control}/u);
});
