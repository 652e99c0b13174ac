import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../wasm/index.js";
import { read } from "../../wasm/model/rank-source.js";
import { noFindings } from "../../wasm/model/read.js";
import { JUDGE_SAMPLES } from "../../web/samples.js";
import { generated, readAll, refuses } from "../support/helpers.js";
import { judgeOutput } from "../support/oracle.js";
import { chunked, seeded } from "../support/random.js";
import { cases } from "../support/tools.js";

const { "best-rank": BEST_RANK, feedback: FEEDBACK } = JUDGE_SAMPLES;
const OUTPUTS = new Map([
  [BEST_RANK, "1 C\n1 M\n1 E\n1 A\n3 A\nN/A\n"],
  [FEEDBACK, "5 4 3 -1 -2\nNot Found\n2 3 1 4 5\n"],
]);
const utf16 = (text) => Buffer.from(text, "utf16le");

test("both samples", async () => {
  for (const [input, output] of OUTPUTS) {
    assert.equal(await solve(input), output);
    assert.equal(judgeOutput(input), output);
  }
});

test("generated input agrees with the oracle", async () => {
  for (const problem of ["best-rank", "feedback"]) {
    for (const students of [1, 2, 3, 4, 9, 10, 127, 128, 129, 1999, 2000, 100000]) {
      const input = await generated({ problem, students, seed: students });
      for (const average of problem === "best-rank" ? ["exact", "round", "floor"] : ["exact"]) {
        assert.equal(await solve(input, { average }), judgeOutput(input, average), `${problem} ${students} ${average}`);
      }
    }
  }
});

test("the three averages", async () => {
  const input = "3 3\na 91 90 90\nb 90 91 91\nc 92 92 89\na\nb\nc\n";
  assert.equal(await solve(input), "2 C\n1 E\n1 A\n");
  assert.equal(await solve(input, { average: "round" }), "2 C\n1 A\n1 A\n");
  assert.equal(await solve(input, { average: "floor" }), "2 A\n1 E\n1 A\n");
});

test("the median of an even number is the upper one", async () => {
  assert.equal(await solve("2 1\na 1 9 1 9 5\nb 2 8 5 1 5\na\n"), "2 4 5 -1 -3\n");
});

test("IDs are text of any length up to the limit, and M is free", async () => {
  const long = "x".repeat(254);
  const input = `4 6\n12 1 1 1\n000012 2 2 2\n${long}a 3 3 3\n学生 4 4 4\n000012\n012\n12\n${long}a\n${long}b\n学生\n`;
  assert.equal(await solve(input), "3 A\nN/A\n4 A\n2 A\nN/A\n1 A\n");
  assert.equal(await solve("1 0\n7 1 2 3"), "");
});

const FORMS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "no final newline": (text) => text.trim(),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16LE": (text) => utf16(`\ufeff${text}`),
  "UTF-16BE": (text) => utf16(`\ufeff${text}`).swap16(),
  "UTF-16 with no mark": utf16,
  "blank lines and tabs": (text) => `\n \n${text.replaceAll("\n", " \n\n\t").replaceAll(" ", " \t")}`,
  "no-break and ideographic spaces": (text) => text.replaceAll(" ", "\u00a0\u3000"),
  "a heading": (text) => `Sample Input 1:\n${text}`,
  "a Chinese heading with digits": (text) => `1012 The Best Rank (25分)\n样例输入 #1\n\n${text}`,
  "a heading in GBK": (text) => Buffer.concat([Buffer.from("cae4c8ebd1f9c0fda3ba0a", "hex"), Buffer.from(text)]),
  "one line": (text) => text.replaceAll("\n", " "),
  "one line under a heading": (text) => `Input:\n${text.replaceAll("\n", " ")}`,
  "one line with its heading": (text) => `Sample Input: ${text.replaceAll("\n", " ")}`,
  "a code fence": (text) => `\`\`\`\n${text}\`\`\`\n`,
  "a DOS end of file": (text) => `${text}\x1a`,
};

for (const [name, write] of Object.entries(FORMS)) {
  test(`accepted, at every chunk split: ${name}`, async () => {
    for (const [input, output] of OUTPUTS) {
      const bytes = Buffer.from(write(input));
      for (let at = 0; at <= bytes.length; at++)
        assert.equal(await solve([bytes.subarray(0, at), bytes.subarray(at)]), output);
    }
  });
}

test("past the sample that detection reads, chunks still split anywhere", async () => {
  const input = await generated({ problem: "feedback", students: 4000 });
  const output = judgeOutput(input);
  // Each cut is one random case.
  const longestChunk = Math.ceil(input.length / cases(input.length / 9));
  for (const form of ["CRLF", "CR", "UTF-16LE", "no-break and ideographic spaces", "one line"]) {
    assert.equal(await solve(chunked(Buffer.from(FORMS[form](input)), seeded(1), longestChunk)), output, form);
  }
});

test("a collapsed input whose IDs look like marks is told apart by its length", async () => {
  assert.equal(await solve("2 1 1 9 9 9 2 8 8 8 2"), "2 A\n");
  assert.equal(await solve("2 1 1 9 9 9 9 9 2 8 8 8 8 8 2"), "-1 -2 -3 -4 -5\n");
  await refuses(solve("2 1 1 9 9 9 9 9 2 8 8 8 8 8 2 1 1"), "unknown-problem", /`problem`/);
});

test("The Best Rank is read with its line breaks lost, with a notice", async () => {
  const large = await generated({ problem: "best-rank", students: 9000, queries: 50000 });
  const edges = ["1 0\n000100 100 0 0\n", "2 1\n000100 1 10 0\n100000 0 100 100\n100000\n"];
  for (const input of [BEST_RANK, large, ...edges]) {
    const pasted = `Sample Input:\n${input.replaceAll("\n", "")}\n`;
    assert.equal(await solve(chunked(Buffer.from(pasted), seeded(1), 900)), judgeOutput(input));
    assert.deepEqual((await readAll(pasted)).codes, ["line-breaks-lost"]);
  }
});

test("lines after the last query get a notice", async () => {
  const { notices } = await readAll(`${BEST_RANK}\n310101\n310102\n`);
  assert.deepEqual(
    notices.map(({ code, params }) => [code, params.row, params.text]),
    [["surplus-lines", 14, "310101"]],
  );
});

test("queries past M are counted, and the notice names the line that promises too few", async () => {
  const input = await generated({ problem: "best-rank", students: 3000, queries: 6000 });
  const tooFew = `Input:\n${input.replace("3000 6000", "3000 3300")}Output:\n1 A\n`;
  const { notices } = await readAll(chunked(Buffer.from(tooFew), seeded(1), 900));
  assert.match(notices[0].message, /^Line 2 promises 3,300 queries, fewer than the 6,000 .* line 6303.* make M 6000/);
  for (const ending of ["Sample Output:\n1 C\n", "Output:\n", "END\n", "```\n"])
    assert.match((await readAll(BEST_RANK + ending)).notices[0].message, /^Ignored line 13/);
  assert.equal(await solve(`${BEST_RANK}7\n${"9".repeat(300000)}`), OUTPUTS.get(BEST_RANK));
});

test("commas and full-width digits are named, wherever they are", async () => {
  const widened = (text) => text.replace(/\d/g, (digit) => String.fromCharCode(digit.charCodeAt(0) + 0xfee0));
  for (const input of [BEST_RANK, FEEDBACK]) {
    const [counts, ...rest] = input.split("\n");
    const body = rest.join("\n");
    for (const comma of [",", ", ", "，", "、"]) {
      await refuses(readAll(input.replaceAll(" ", comma)), "bad-counts", /^Line 1.*not commas/);
      await assert.rejects(readAll(`${counts}\n${body.replaceAll(" ", comma)}`), { message: /^Line 2.*not commas/ });
    }
    await refuses(readAll(widened(input)), "bad-counts", /^Line 1.*full-width/);
    await refuses(readAll(`${counts}\n${widened(body)}`), "judge-bad-mark", /^Line 2.*full-width/);
  }
  const { notices } = await readAll(BEST_RANK.replace("310102\n", "３１０１０２\n"));
  assert.match(notices[0].message, /^Line 8: the ID "３１０１０２" has full-width characters.*"310102"/);
  const afterIds = await readAll(BEST_RANK.replace(/^\d{6}(?= )/gm, "$&,"));
  assert.match(afterIds.notices[0].message, /^Line 2: the comma in "310101,"/);
  await refuses(readAll("1 2\n7 1 2 3\n7,8\n"), "too-few-queries", /not as in "7,8"/);
  const rows = "101,98,85,88\n102,70,95,88\n";
  for (const sheet of [`${rows}103\n`, `3班期中成绩,,,\n学号,语文,数学,英语\n${rows}103,,,\n`])
    assert.equal((await readAll(sheet)).layout.kind, "sheet");
});

const edited = (from, to) => BEST_RANK.replace(from, to);
const REFUSALS = [
  [" \n\n", "empty"],
  [edited("82 87 94", "82 87"), "judge-row-length", /Line 4/, /310103 82 87/],
  [edited("98 85 88", "98 85 88 1 1"), "judge-row-length", /Line 2/, /5 marks/],
  [FEEDBACK.replace(" 88 60", ""), "judge-row-length", /Line 2/, /5 marks/],
  ["1 1\na 1 2 3 4\na\n", "judge-mark-count", /Line 2/, /4 marks/],
  ...["9S", "101", "-1", "9.5", "９５", "1e1", "99999999999999999999"].map((mark) => [
    edited("95", mark),
    "judge-bad-mark",
    /Line 3/,
    new RegExp(mark),
  ]),
  [`Input\n\n${edited("310105 85", "\n310102 85")}`, "judge-repeated-id", /Line 9/, /line 5/, /310102/],
  [edited("5 6", "6 5"), "row-without-marks", /Line 7/, /5 of the 6/],
  [edited("5 6", "4 6"), "too-many-rows", /Line 6/],
  ["3 1\na 1 2 3\n", "too-few-rows", /Line 1 promises 3/, /after 1/],
  [edited("5 6", "5 9"), "too-few-queries", /9 queries/, /after 6/],
  [edited("310102\n310103\n", "310102 310103\n"), "bad-query", /Line 8/],
  [BEST_RANK.replaceAll("\n", "").slice(0, -2), "run-together", /line breaks/],
  [`${BEST_RANK.replaceAll("\n", "")}12`, "run-together", /line breaks/],
  [edited("310103 82", "3103 82").replaceAll("\n", ""), "run-together", /883103/],
  [FEEDBACK.replaceAll("\n", ""), "run-together", /line breaks/],
  [edited("88\n310102", "88310102"), "run-together", /Line 2/],
  [edited("5 6", "-5 6"), "bad-counts", /Line 1/],
  ["0 1\n7\n", "judge-no-students", /Line 1/],
  [edited("5 6", "20000001 6"), "too-many-students", /Line 1/, /20 million/],
  [edited("5 6", "20000000 6"), "row-without-marks", /Line 7/],
  [edited("310103 82", `${"9".repeat(256)} 82`), "long-id", /Line 4/, /255/],
  [`${BEST_RANK.slice(0, -7)}${"9".repeat(300000)}`, "long-line", /Line 12/],
  ["ID,Maths\n1,85\n", "not-judge-input", /Line 2/],
];

test("each refusal names its line and the text found", async () => {
  for (const [input, code, ...patterns] of REFUSALS) await refuses(solve(input), code, ...patterns);
});

test("the problem can be overridden", async () => {
  await refuses(solve(BEST_RANK, { problem: "feedback" }), "judge-row-length", /Line 2/);
});

test("judge input is never retried as a sheet, but two columns of integers are one", async () => {
  await refuses(readAll("5 6\n1 2 3\n4 5 6\n"), "judge-mark-count");
  assert.equal((await readAll("1 85\n2 90\n3 70\n")).layout.kind, "sheet");
  assert.equal((await readAll("ID\tMaths\tArt\n1\t85\t\n2\t90\t70\n")).cards.length, 2);
});

test("judge input with damaged counts or first row is refused as judge input, however long", async () => {
  const large = await generated({ problem: "feedback", students: 9000 });
  for (const input of [BEST_RANK, FEEDBACK, large]) {
    const [counts, first, ...rest] = input.split("\n");
    for (const typed of ["5", "5 b", "5,6", "N M", "five 6", "5 6 7", "5.6", "５ ６"]) {
      await refuses(readAll([typed, first, ...rest].join("\n")), "bad-counts", /Line 1/, new RegExp(`"${typed}"`));
    }
    await refuses(readAll([first, ...rest].join("\r\n")), "bad-counts", /Line 1/, new RegExp(first));
    await refuses(readAll(["Sample Input:", first, ...rest].join("\n")), "bad-counts", /Line 2/);
    const cut = [counts, first.split(" ", 2).join(" "), ...rest].join("\n");
    await refuses(readAll(cut), "judge-row-length", /Line 2/, /has 1 mark/);
  }
  await refuses(readAll("2\n1 7 8 9\n2 4 5 6\n999\n"), "bad-counts", /Line 1/);
  await refuses(solve(edited("5 6", "5"), { problem: "best-rank" }), "bad-counts", /Line 1/);
});

test("a sheet of that shape that ends in a note or in absentees is still a sheet", async () => {
  const rows = BEST_RANK.split("\n").slice(1, 6).join("\n");
  for (const sheet of [
    rows,
    `${rows}\n310106`,
    `${rows}\n310106\n310107\n`,
    `${rows}\nEnd`,
    `${rows}\nRetake\n310103`,
    `${rows}\nSee me: 310103`,
    `310100\n${rows}\n310106`,
    `2026\n${rows}\n310106`,
    `ID C M E\n${rows}\n310103`,
  ]) {
    const findings = noFindings();
    await read(sheet, {}, { findings }).then(
      (ranking) => ranking.close(),
      () => {},
    );
    assert.equal(findings.origin?.format, "text", sheet);
  }
});
