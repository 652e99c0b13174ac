/** Each diagnosis, against a wrong solution that is written here and shares nothing with the product. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { check, otherAverages } from "../../wasm/judge/check.js";
import { MISTAKES, programStruct } from "../../wasm/judge/mistakes.js";
import { REPAIR_CODES } from "../../wasm/judge/repairs.js";
import { TRICKY } from "../../wasm/judge/tricky.js";
import { explain, check as published } from "../../wasm/judge.js";
import { read } from "../../wasm/model/rank-source.js";
import { EXPLANATIONS } from "../../wasm/text/en/explanations.js";
import { generated } from "../support/helpers.js";
import { judgeOutput } from "../support/oracle.js";
import { seeded } from "../support/random.js";
import { cases } from "../support/tools.js";

/** A learner's program, with a slip wherever `slips` replaces a part of it. */
function program(input, slips, answer) {
  const { key = (id) => id } = slips;
  const [counts, ...lines] = input.trim().split("\n");
  const rows = lines.splice(0, Number.parseInt(counts, 10)).map((line) => line.split(" "));
  const all = rows.map((row) => row.slice(1).map(Number));
  const byId = new Map(rows.map(([id], row) => [key(id), row]));
  return lines.map((id) => `${answer(byId.get(key(id)), all)}\n`).join("");
}

function bestRank(input, slips = {}) {
  const { average = (sum) => sum / 3, priority = "ACME", unknown = "N/A", merit = ({ rank }) => -rank } = slips;
  const { firstRank = 1 } = slips;
  const { above = (marks, row) => marks.filter((mark) => mark > marks[row]).length } = slips;
  return program(input, slips, (row, all) => {
    if (row === undefined) return unknown;
    const choices = [...priority].map((letter) => {
      const marks = all.map(([C, M, E]) => ({ A: average(C + M + E), C, M, E })[letter]);
      return { letter, mark: marks[row], rank: above(marks, row) + 1 };
    });
    const best = choices.reduce((a, b) => (merit(b) > merit(a) ? b : a));
    return `${best.rank - 1 + firstRank} ${best.letter}`;
  });
}

function feedback(input, slips = {}) {
  const {
    median = (rising) => rising[rising.length >> 1],
    strong = (margin) => margin >= 0,
    tie = 1,
    weakOrder = 1,
    weakSign = -1,
    unknown = "Not Found",
  } = slips;
  return program(input, slips, (row, all) => {
    if (row === undefined) return unknown;
    const items = all[row].map((mark, s) => ({
      number: s + 1,
      margin: mark - median(all.map((marks) => marks[s]).sort((a, b) => a - b)),
    }));
    const listed = (wanted, order) =>
      items
        .filter(({ margin }) => strong(margin) === wanted)
        .sort((a, b) => order * (b.margin - a.margin) || tie * (a.number - b.number));
    return [
      ...listed(true, 1).map(({ number }) => number),
      ...listed(false, weakOrder).map(({ number }) => weakSign * number),
    ].join(" ");
  });
}

const orders = (letters) =>
  letters ? [...letters].flatMap((first) => orders(letters.replace(first, "")).map((rest) => first + rest)) : [""];
const WRONG_ORDERS = orders("ACME").slice(1);
const SOLVERS = { "best-rank": bestRank, feedback };
const WRONG = [
  ["best-rank", "dense-ranks", { above: (marks, row) => new Set(marks.filter((mark) => mark > marks[row])).size }],
  ["best-rank", "counted-ties", { above: (marks, row) => marks.filter((mark) => mark >= marks[row]).length - 1 }],
  ["best-rank", "counted-ties", { above: (marks, row) => marks.filter((mark) => mark >= marks[row]).length }],
  ["best-rank", "ranks-from-zero", { firstRank: 0 }],
  ["best-rank", "rounded-average", { average: (sum) => Math.round(sum / 3) }],
  ["best-rank", "truncated-average", { average: (sum) => Math.trunc(sum / 3) }],
  ...["CMEA", "ACEM", "AMCE", "CAME", "EMCA"].map((priority) => ["best-rank", "wrong-priority", { priority }]),
  ["best-rank", "best-mark", { merit: ({ mark }) => mark }],
  [
    "best-rank",
    "split-ties",
    {
      above: (marks, row) =>
        marks.filter((mark, other) => mark > marks[row] || (mark === marks[row] && other < row)).length,
    },
  ],
  ...["NA", "n/a", "N\\A", "Not Found"].map((unknown) => ["best-rank", "misspelt-unknown", { unknown }]),
  ["feedback", "numeric-ids", { key: Number }],
  ["feedback", "lower-median", { median: (rising) => rising[(rising.length - 1) >> 1] }],
  [
    "feedback",
    "mean-median",
    { median: (rising) => (rising[(rising.length - 1) >> 1] + rising[rising.length >> 1]) / 2 },
  ],
  [
    "feedback",
    "mean-median",
    { median: (rising) => (rising[(rising.length - 1) >> 1] + rising[rising.length >> 1]) >> 1 },
  ],
  ["feedback", "strict-comparison", { strong: (margin) => margin > 0 }],
  ["feedback", "reversed-weaknesses", { weakOrder: -1 }],
  ["feedback", "missing-minus", { weakSign: 1 }],
  ["feedback", "tie-order", { tie: -1 }],
  ...["Not found", "NotFound", "Not Fond"].map((unknown) => ["feedback", "misspelt-unknown", { unknown }]),
];
const SLOPPY = [
  ["stray-spaces", (output) => output.replaceAll("\n", " \n")],
  ["stray-spaces", (output) => output.replaceAll(" ", "  ")],
  ["stray-spaces", (output) => ` ${output}`],
  ["stray-spaces", (output) => output.replaceAll("\n", "\n\n")],
  ["missing-lines", (output) => output.replace(/^N.*\n/m, "")],
  ["missing-lines", (output) => output.slice(output.indexOf("\n") + 1)],
  ["missing-lines", () => ""],
];
const CONSOLE_ENDINGS = [
  "\n--------------------------------\nProcess exited after 0.05 seconds with return value 0\n请按任意键继续. . .",
  "\nProcess returned 0 (0x0)   execution time : 0.012 s\nPress any key to continue.\n",
  "\nC:\\pat\\Debug\\a.exe (process 4312) exited with code 0.\nPress any key to close this window . . .",
  "\n进程已结束，退出代码为 0\n",
  "Program ended with exit code: 0",
  "\n\n...Program finished with exit code 0\nPress ENTER to exit console.",
  "PS D:\\pat> ",
  "me@laptop:~/pat$ ",
];
/** Slips of form, each with the problem that it can be made in, if only one. */
const MISSHAPEN = [
  ["lower-case", (output) => output.replace(/ [ACME]$/gm, (letter) => letter.toLowerCase()), "best-rank"],
  ["missing-space", (output) => output.replace(/(\d) /g, "$1")],
  ["missing-space", (output) => output.replace(/^([\d ]*\d) -/gm, "$1-"), "feedback"],
  ["one-line", (output) => output.replaceAll("\n", " ")],
  ["one-line", (output) => output.replaceAll("\n", "")],
  ["console-lines", (output) => `${output.trim()}请按任意键继续. . .`],
  ...CONSOLE_ENDINGS.map((ending) => ["console-lines", (output) => output + ending]),
];

async function verdictOn(input, output, options) {
  const ranking = await read(input, options);
  const verdict = check(ranking, Buffer.from(output));
  assert.equal(ranking.lines(), judgeOutput(input, options?.average), "the rules are as they were");
  ranking.close();
  return { ...verdict, codes: verdict.causes.map(({ code }) => code) };
}

test("the right output passes, whatever its line ends or encoding", async () => {
  for (const [problem, input] of Object.entries(TRICKY)) {
    const right = SOLVERS[problem](input);
    for (const output of [
      right,
      right.trim(),
      right.replaceAll("\n", "\r\n"),
      Buffer.from(`\ufeff${right}`, "utf16le"),
    ]) {
      assert.deepEqual(await verdictOn(input, output).then(({ differing, codes }) => [differing, codes]), [0, []]);
    }
  }
});

test("the tricky inputs are small and valid, expose every mistake, and lead to its name alone", async () => {
  assert.match(TRICKY["best-rank"], /^\d+ \d+\n(\d{6}( \d+){3}\n){1,12}(\d{6}\n)+$/);
  assert.match(TRICKY.feedback, /^\d+ \d+\n([A-Za-z\d]{1,12}( \d+){5}\n){1,12}([A-Za-z\d]{1,12}\n)+$/);
  for (const [problem, code, slips] of WRONG) {
    assert.deepEqual((await verdictOn(TRICKY[problem], SOLVERS[problem](TRICKY[problem], slips))).codes, [code]);
  }
  for (const input of Object.values(TRICKY)) {
    for (const [code, spoil] of SLOPPY)
      assert.deepEqual((await verdictOn(input, spoil(judgeOutput(input)))).codes, [code]);
  }
  assert.deepEqual((await verdictOn(TRICKY["best-rank"], bestRank(TRICKY["best-rank"]), { average: "round" })).codes, [
    "exact-average",
  ]);
  const tested = new Set([...WRONG.map(([, code]) => code), ...SLOPPY.map(([code]) => code), "exact-average"]);
  assert.deepEqual([...tested].sort(), Object.keys(MISTAKES).sort());
});

test("each slip of form is named, alone and on top of a mistake of logic, but never for a garbled output", async () => {
  for (const [problem, input] of Object.entries(TRICKY)) {
    const [, logical, slips] = WRONG.find(([its]) => its === problem);
    for (const [code, spoil, only = problem] of MISSHAPEN) {
      if (only !== problem) continue;
      assert.deepEqual((await verdictOn(input, spoil(judgeOutput(input)))).codes, [code]);
      const both = await verdictOn(input, spoil(SOLVERS[problem](input, slips)));
      assert.deepEqual(both.combinations, [[logical, code]]);
      assert.deepEqual((await verdictOn(input, spoil(judgeOutput(input).replace("1", "77")))).codes, []);
    }
  }
  assert.deepEqual(new Set(MISSHAPEN.map(([code]) => code)), new Set(REPAIR_CODES));
  const input = TRICKY["best-rank"];
  const all = await verdictOn(input, `${judgeOutput(input).replace(/\s/g, "").toLowerCase()}Press any key to continue`);
  assert.deepEqual(new Set(all.combinations[0]), new Set([...REPAIR_CODES, "misspelt-unknown"]));
});

test("a console's prompt and the typed input are seen through", async () => {
  for (const input of Object.values(TRICKY)) {
    const answers = judgeOutput(input).split("\n");
    const lines = input.trim().split("\n");
    const queries = lines.splice(1 - answers.length);
    const interleaved = [...lines, ...queries.flatMap((query, at) => [query, answers[at]])].join("\r\n");
    for (const copied of [
      `PS C:\\code> .\\a.exe\n${judgeOutput(input)}`,
      `me@pc:~$ g++ a.cpp\nme@pc:~$ ./a.out < in.txt\n${judgeOutput(input)}me@pc:~$ `,
      input + judgeOutput(input),
      `D:\\a.exe\r\n${interleaved}\r\n\r\nProcess finished with exit code 0`,
    ])
      assert.deepEqual((await verdictOn(input, copied)).codes, ["console-lines"], copied);
  }
});

test("letters that share the best rank are listed as people list them", async () => {
  const [{ reason }] = await explain("1 1\na 5 5 5\na\n", [1]);
  assert.match(reason, /A, C, M and E share the best/);
});

test("each mistake is named on generated input too", async () => {
  let named = 0;
  for (const [problem, code, slips] of WRONG.filter(([, mistake]) => mistake !== "numeric-ids")) {
    for (let seed = 1; seed <= 5; seed++) {
      const input = await generated({ problem, seed, students: 30, queries: 60 });
      const { differing, codes } = await verdictOn(input, SOLVERS[problem](input, slips));
      if (!differing || (code === "split-ties" && codes[0] !== code)) continue; // a certain cause outranks a likely one
      assert.ok(codes.includes(code), `${code}, seed ${seed}: ${codes}`);
      named++;
    }
  }
  assert.ok(named > 70, `only ${named} were exposed`);
});

test("where several mistakes reproduce the output, each is named", async () => {
  const input = "2 1\na 91 90 91\nb 90 92 91\na\n";
  assert.deepEqual((await verdictOn(input, "1 A\n")).codes, ["rounded-average"]);
  assert.deepEqual(
    (await verdictOn(input.replace("91 90 91", "92 91 91").replace("90 92 91", "90 92 93"), "1 A\n")).codes,
    ["truncated-average"],
  );
  assert.deepEqual((await verdictOn("2 1\na 91 90 89\nb 90 91 90\na\n", "1 A\n")).codes, [
    "rounded-average",
    "truncated-average",
  ]);
});

test("the tricky input tells all 23 wrong priorities apart, and another input says which fit", async () => {
  const fitting = async (input, priority) =>
    (await verdictOn(input, bestRank(input, { priority }))).causes.flatMap(({ variations }) =>
      variations.map((each) => each.priority),
    );
  assert.equal(WRONG_ORDERS.length, 23);
  for (const priority of WRONG_ORDERS) assert.deepEqual(await fitting(TRICKY["best-rank"], priority), [priority]);
  const alone = "1 1\na 5 5 5\na\n";
  assert.deepEqual(
    await fitting(alone, "MACE"),
    WRONG_ORDERS.filter(([first]) => first === "M"),
  );
  assert.match((await published(alone, "1 M\n")).causes[0].message, /fits 6 orders.*M, A, C, E; M, A, E, C/);
});

test("any two mistakes are named together on the tricky inputs, and so are stray spaces beside them", async () => {
  let tried = 0;
  for (const [at, [problem, code, slips]] of WRONG.entries()) {
    const input = TRICKY[problem];
    const spaced = (output) => output.replaceAll("\n", " \r\n");
    const alone = SOLVERS[problem](input, slips);
    const withSpaces = (await verdictOn(input, spaced(alone))).combinations.map((codes) => new Set(codes));
    assert.deepEqual(withSpaces, [new Set([code, "stray-spaces"])]);
    for (const [, other, more] of WRONG.slice(at + 1).filter(([its]) => its === problem)) {
      const output = SOLVERS[problem](input, { ...slips, ...more });
      const hidesOne = [alone, SOLVERS[problem](input, more)].includes(output);
      // Counting one too many and starting from 0 cancel out, which leaves the other way of counting ties.
      const cancels = other === "ranks-from-zero" && slips.above?.([5], 0) === 1;
      if (hidesOne || cancels || (["best-mark", "ranks-from-zero"].includes(code) && other === "split-ties")) continue;
      for (const [shown, also] of [
        [output, []],
        [spaced(output), ["stray-spaces"]],
      ]) {
        const { combinations, codes, likely } = await verdictOn(input, shown);
        assert.equal(likely, [code, other].includes("split-ties"));
        // Some order of the ties can pass for another priority.
        if (likely && code === "wrong-priority" && !codes.includes(code)) continue;
        const named = combinations.map((each) => String(each.sort()));
        const made = String([code, other, ...also].sort());
        assert.deepEqual(likely ? named.filter((each) => each === made) : named, [made]);
      }
      tried++;
    }
  }
  assert.ok(tried > 120, `only ${tried} pairs`);
});

test("the verdict tells both together from each alone, and lists the pairs where several fit", async () => {
  const each = await verdictOn("2 1\na 91 90 89\nb 90 91 90\na\n", "1 A\n");
  assert.deepEqual([each.codes.length, each.combinations], [2, []]);
  assert.match(EXPLANATIONS.diagnosis(each), /^Each of these mistakes alone/);
  const either = await verdictOn("2 1\na 91 90 89\nb 90 91 90\na\n", "1 A \n");
  assert.match(EXPLANATIONS.diagnosis(either), /any of these combinations: 1 \+ 2, 2 \+ 3/);
  const input = TRICKY["best-rank"];
  const both = await published(input, bestRank(input, { priority: "CAME" }).replace("N/A\n", ""));
  assert.deepEqual(both.combinations, [["wrong-priority", "missing-lines"]]);
});

test("split ties are named just where some order of the ties gives the output", async () => {
  const marks = [
    [9, 9, 1],
    [9, 9, 2],
    [9, 1, 2],
  ];
  const input = `3 4\n${marks.map((row, id) => `${id} ${row.join(" ")}\n`).join("")}0\n1\n2\n0\n`;
  const columns = [marks.map(([C, M, E]) => C + M + E), ...[0, 1, 2].map((s) => marks.map((row) => row[s]))];
  const sortings = columns.map((column) =>
    orders("012").filter((order) => [0, 1].every((at) => column[order[at]] >= column[order[at + 1]])),
  );
  const possible = new Set();
  for (const chosen of sortings.reduce(
    (all, some) => all.flatMap((start) => some.map((order) => [...start, order])),
    [[]],
  )) {
    const lines = [..."0120"].map((id) => {
      const ranks = chosen.map((order) => order.indexOf(id) + 1);
      return `${Math.min(...ranks)} ${"ACME"[ranks.indexOf(Math.min(...ranks))]}\n`;
    });
    possible.add(lines.join(""));
  }
  const ranking = await read(input, {});
  const lines = [1, 2, 3].flatMap((rank) => [..."ACME"].map((letter) => `${rank} ${letter}\n`));
  const fits = (output) => ranking.core.reproduce(output, 0, [programStruct({ allow: "split-ties" })])[0];
  const outputs = lines.flatMap((a) =>
    lines.flatMap((b) => lines.flatMap((c) => [a, "1 M\n"].map((again) => a + b + c + again))),
  );
  assert.deepEqual(new Set(outputs.filter(fits)), possible);
  ranking.close();
  assert.deepEqual((await verdictOn("2 2\na 5 5 5\nb 5 5 5\na\nb\n", "2 A\n2 A\n")).codes, ["counted-ties"]);
});

test("a blank output is called blank, and an explanation says when a rank is shared", async () => {
  const input = "3 1\na 9 1 1\nb 9 5 5\nc 9 2 5\na\n";
  for (const output of ["", " \r\n\n"]) {
    const verdict = await verdictOn(input, output);
    assert.deepEqual(
      [verdict.blank, EXPLANATIONS.summary(verdict)],
      [true, "The output is blank, and should have 1 line."],
    );
  }
  const [{ reason }] = await explain(input, [1]);
  assert.match(reason, /A 3 \(mark 3.6667\), C 1 \(mark 9, shared with 2 others\), M 3 \(mark 1\)/);
});

test("random corruption gets no confident diagnosis", async () => {
  const random = seeded(5);
  const pick = (items) => items[Math.floor(random() * items.length)];
  for (let seed = 1; seed <= cases(200); seed++) {
    const input = await generated({ problem: pick(["best-rank", "feedback"]), seed, students: 60, queries: 100 });
    const output = [...judgeOutput(input)];
    for (let slips = 0; slips < 3; slips++) {
      const at = Math.floor(random() * output.length);
      output[at] = pick([..."0123456789ACME-x"].filter((other) => other !== output[at]));
    }
    const { differing, codes, likely } = await verdictOn(input, output.join(""));
    assert.ok(differing > 0);
    assert.ok(likely || !codes.length, `seed ${seed}: ${codes}`);
  }
});

test("differences are counted, and the first few shown with their queries", async () => {
  const verdict = await verdictOn("1 2\na 1 2 3\na\nb\n", "2 A\nN/A\nextra\n");
  assert.deepEqual([verdict.differing, verdict.theirLines, verdict.codes], [2, 3, []]);
  assert.deepEqual(
    verdict.examples.map(({ line, theirs, answer }) => [line, theirs, answer?.query, answer?.line]),
    [
      [1, "2 A", "a", "1 A"],
      [3, "extra", undefined, undefined],
    ],
  );
});

test("the lines that the other averages would change are counted", async () => {
  const input = await generated({ problem: "best-rank", students: 500 });
  const exact = judgeOutput(input).split("\n");
  const expected = ["round", "floor"].map((average) => ({
    average,
    lines: judgeOutput(input, average)
      .split("\n")
      .filter((line, at) => line !== exact[at]).length,
  }));
  assert.deepEqual(otherAverages(await read(input, {})), expected);
});

test("generated input keeps to each problem's constraints, and holds the hard cases", async () => {
  const shapes = { "best-rank": [/^\d{6}$/, 3], feedback: [/^[A-Za-z\d]{1,12}$/, 5] };
  for (const [problem, [id, width]] of Object.entries(shapes)) {
    for (let seed = 0; seed < 30; seed++) {
      const input = await generated({ problem, seed });
      const [counts, ...lines] = input
        .trim()
        .split("\n")
        .map((line) => line.split(" "));
      const rows = lines.slice(0, 20);
      assert.deepEqual([counts, lines.length], [["20", "20"], 40]);
      assert.ok(lines.every(([first]) => id.test(first)));
      assert.ok(
        rows.every(
          (row) => row.length === width + 1 && row.slice(1).every((mark) => /^\d+$/.test(mark) && mark <= 100),
        ),
      );
      assert.ok(
        rows.some(([first]) => first.startsWith("0")),
        "a leading zero",
      );
      assert.ok(new Set(rows.map((row) => row[1])).size < 20, "ties");
      assert.match(judgeOutput(input), /^N/m, "an unknown ID");
      assert.equal(await generated({ problem, seed }), input);
      assert.notEqual(await generated({ problem, seed: seed + 1 }), input);
    }
  }
  assert.match(await generated({ problem: "best-rank", students: 600000, queries: 0 }), /^600000 0\n\d{7} /);
});
