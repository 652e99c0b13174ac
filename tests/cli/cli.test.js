import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { linkSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { JUDGE_SAMPLES } from "../../web/samples.js";
import { CLI, rankcard } from "../support/command.js";
import { fixturePath, generated, run, scratchFolder } from "../support/helpers.js";
import { judgeOutput } from "../support/oracle.js";
import { needs, ROOT } from "../support/tools.js";

const folder = scratchFolder();
const CLEAN = fixturePath("clean.csv");
const SAMPLE = JUDGE_SAMPLES["best-rank"];
const outcome = ({ status, stdout, stderr }) => [status, stdout, stderr];
const shell = (script, ...args) => run("sh", ["-c", script, "sh", process.execPath, CLI, ...args]);

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const LARGE = saved("large.txt", await generated({ problem: "feedback", students: 200000 }));

test("judge input, from a file or standard input, gives its lines and nothing else", () => {
  for (const result of [rankcard([], SAMPLE), rankcard(["-"], SAMPLE), rankcard([saved("in.txt", SAMPLE)])]) {
    assert.deepEqual(outcome(result), [0, judgeOutput(SAMPLE), ""]);
  }
  const surplus = rankcard([], `${SAMPLE}310101\n`);
  assert.equal(surplus.stdout, judgeOutput(SAMPLE));
  assert.match(surplus.stderr, /line 13/);
});

test("bad input is status 1, with no output and the flag that helps", () => {
  const message = "rankcard: Line 1 promises 9 queries, but the input ends after 6.\n";
  assert.deepEqual(outcome(rankcard([], SAMPLE.replace("5 6", "5 9"))), [1, "", message]);
  assert.match(rankcard(["table"], "ID,Maths\n1,5\n2,it's").stderr, /--absent-marker 'it'\\''s'/);
  assert.deepEqual(outcome(rankcard(["nowhere.txt"])), [
    1,
    "",
    "rankcard: Cannot read nowhere.txt: no such file or directory.\n",
  ]);
  assert.match(rankcard([folder]).stderr, /folder/);
});

test("bad usage is status 2", () => {
  const calls = [
    ["--nope"],
    ["--ties"],
    ["--ties", "min"],
    ["tabel", CLEAN],
    ["student", CLEAN],
    ["stats", CLEAN, "--format", "xlsx"],
    ["page", "--ties", "dense"],
    ["generate", "other"],
    ["generate", "feedback", "--students", "0"],
    ["table", CLEAN, "-o", "marks.xls"],
  ];
  for (const args of calls) {
    const { status, stdout, stderr } = rankcard(args, SAMPLE);
    assert.deepEqual([status, stdout, /^rankcard: .*\n$/.test(stderr)], [2, "", true], `${args}: ${stderr}`);
  }
});

test("--help and --version", () => {
  assert.match(rankcard(["table", "--help"]).stdout, /Usage:.*--absent-marker/s);
  assert.equal(rankcard(["--version"]).stdout.trim(), JSON.parse(readFileSync(join(ROOT, "package.json"))).version);
});

test("table, to a pipe and to files", () => {
  const { stdout } = rankcard([CLEAN, "--subjects", "Maths", "--group", "none", "--absent-marker", "-1"]);
  assert.deepEqual(stdout.split("\n").slice(0, 2), [
    "ID,Name,Maths,Maths rank,Total,Overall,Overall rank,Best rank,Best subject,Strengths,Weaknesses",
    "00417,Zoë Álvarez,75.5,8,75.5,75.5,8,8,Overall,,Maths",
  ]);
  const written = (name) => [
    rankcard(["table", CLEAN, "-o", join(folder, name)]).stderr,
    readFileSync(join(folder, name), "utf8"),
  ];
  assert.match(written("out.csv").join(""), /leading zeros.*\n\ufeffID,/);
  assert.equal(JSON.parse(written("out.json")[1]).length, 14);
  assert.match(written("out.xlsx").join(""), /^PK/);
});

test("student, stats and inspect", () => {
  const { status, stdout, stderr } = rankcard(["student", CLEAN, "00417", "417"]);
  assert.match(
    stdout,
    /^00417 {2}Zoë Álvarez {2}7A\n {2}Best rank: 1 overall\n.*Maths +75\.5 +8 of 12 +4 of 6 +92 +-16\.5/s,
  );
  assert.deepEqual([status, /Unknown ID "417"/.test(stderr)], [1, true]);
  assert.equal(JSON.parse(rankcard(["student", CLEAN, "00424", "--format", "json"]).stdout)[0].name, "Ben Okafor");
  assert.match(rankcard(["stats", CLEAN]).stdout, /Everyone: 14 students.*Maths +12 +2 +68\.5.*7B: 7 students/s);
  assert.deepEqual(
    JSON.parse(rankcard(["stats", CLEAN, "--format", "json"]).stdout).groups.map(({ name, students }) => [
      name,
      students,
    ]),
    [
      ["7A", 7],
      ["7B", 7],
    ],
  );
  assert.match(
    rankcard(["inspect", fixturePath("canvas.csv")]).stdout,
    /id: SIS User ID.*subject, out of 10.*ignored: it is a total/s,
  );
});

test("statistics as text round a half up", () => {
  assert.match(
    rankcard(["stats"], "ID,Maths\n01,1\n02,1.0001\n").stdout,
    /Maths +2 +0 +1 +1 +1\.0001 +1\.0001 +1\.0001 +1\.0001 /,
  );
});

test("a terminal is never sent a user's control characters", () => {
  const path = saved(
    "escapes.csv",
    "ID,Name,Class,Ma\x1b[1mths\n1,\x1b[2J\u009b,\x1b[0m,5\n2,Bo,B,6\nAverage\x1b[2J:,,,\n",
  );
  for (const args of [
    ["table", path],
    ["table", path, "--format", "json"],
    ["student", path, "1", "\x1b"],
    ["stats", path],
    ["inspect", path],
  ]) {
    const { stdout, stderr } = rankcard(args);
    assert.ok(stdout.length > 50 && !/[^\P{Cc}\n]/u.test(stdout + stderr), `${args}`);
  }
});

test("check, explain and generate", () => {
  const [input, answers] = [join(folder, "generated.txt"), join(folder, "answers.txt")];
  rankcard(["generate", "best-rank", "--tricky", "-o", input, "--answers", answers]);
  assert.deepEqual(outcome(rankcard(["check", input, answers])), [0, "Right: all 13 lines match.\n", ""]);
  const wrong = rankcard(["check", input, "-"], rankcard([input, "--average", "round"]).stdout);
  assert.equal(wrong.status, 1);
  assert.match(wrong.stdout, /1 line differs.*Line \d+, query \d+\n {2}yours: .*right: .*why: .*--average round/s);
  for (const args of [[input, "nowhere"], [CLEAN, answers], [input]])
    assert.equal(rankcard(["check", ...args]).status, 2);
  assert.match(
    rankcard(["explain", input, "2"]).stdout,
    /^Line 2, query 310102: 1 M\n.*M and E share the best.*\n.*rounded average, 1 line/,
  );
  assert.match(rankcard(["explain", "-", "1"], JUDGE_SAMPLES.feedback).stdout, /1: 76 − 86 = -10/);
  assert.match(
    rankcard(["generate", "feedback", "--seed", "9", "--students", "3", "--queries", "2"]).stdout,
    /^3 2\n(\w+( \d+){5}\n){3}(\w+\n){2}$/,
  );
});

test("-o never overwrites the input, by any name", needs("sh"), () => {
  const path = saved("precious.txt", SAMPLE);
  linkSync(path, `${path}.link`);
  for (const result of [
    rankcard([path, "-o", path]),
    rankcard([path, "-o", `${path}.link`]),
    shell('"$1" "$2" -o "$3" < "$3"', path),
  ]) {
    assert.deepEqual([result.status, /overwrite/.test(result.stderr)], [2, true]);
  }
  assert.equal(readFileSync(path, "utf8"), SAMPLE);
});

test("a failed or interrupted write leaves the old file, and nothing else", needs("sh", "signals"), async () => {
  const own = mkdtempSync(join(folder, "out-"));
  const path = join(own, "table.xlsx");
  writeFileSync(path, "old");
  const limited = shell('ulimit -f 64; "$1" "$2" table "$3" -o "$4"', LARGE, path);
  assert.deepEqual([limited.status, /Cannot write .*too large/.test(limited.stderr)], [1, true]);

  const child = spawn(process.execPath, [CLI, "table", LARGE, "-o", path]);
  const exit = once(child, "exit");
  while (readdirSync(own).length < 2 && child.exitCode === null) await pause(5);
  child.kill("SIGINT");
  assert.deepEqual(await exit, [null, "SIGINT"]);
  assert.deepEqual([readdirSync(own), readFileSync(path, "utf8")], [["table.xlsx"], "old"]);
});

test("a full disk is an error", needs("sh", "/dev/full"), () => {
  for (const result of [rankcard([LARGE, "-o", "/dev/full"]), shell('"$1" "$2" "$3" > /dev/full', LARGE)]) {
    assert.deepEqual([result.status, /^rankcard: Cannot write .*no space left/.test(result.stderr)], [1, true]);
  }
});

test("output that is cut short in its last write is an error", needs("sh"), () => {
  const path = saved(
    "class.csv",
    `ID,Maths\n${Array.from({ length: 3000 }, (_, row) => `S${row},${row % 97}\n`).join("")}`,
  );
  for (const redirect of [">", "-o"]) {
    const { status, stderr } = shell(`ulimit -f 64; "$1" "$2" table "$3" ${redirect} "$4"`, path, `${path}.out`);
    assert.deepEqual([status, /^rankcard: Cannot write .*too large/.test(stderr)], [1, true], redirect);
  }
});

test("a closed pipe is quiet", needs("sh"), () => {
  const { stdout, stderr } = shell('("$1" "$2" table "$3"; echo "status $?" >&2) | head -c 2', LARGE);
  assert.deepEqual([stdout, stderr], ["ID", "status 0\n"]);
});
