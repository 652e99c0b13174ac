/** `rankcard/judge`. */
import assert from "node:assert/strict";
import { test } from "node:test";
import * as judge from "../../wasm/judge.js";
import { collect, refuses } from "../support/helpers.js";
import { judgeOutput } from "../support/oracle.js";

const { check, explain, generate } = judge;
const INPUT = "2 2\n310101 91 90 91\n310102 90 92 91\n310101\n999999\n";

test("the public surface", () => assert.deepEqual(Object.keys(judge), ["check", "explain", "generate"]));

test("check gives the differences and their cause", async () => {
  const { examples, causes, ...counts } = await check(INPUT, new Blob(["1 A\nN/A\n"]));
  assert.deepEqual(counts, { lines: 2, theirLines: 2, differing: 1, combinations: [], likely: false, blank: false });
  assert.deepEqual(
    examples.map(({ line, query, right, theirs }) => [line, query, right, theirs]),
    [[1, "310101", "1 C", "1 A"]],
  );
  assert.deepEqual(
    causes.map(({ code }) => code),
    ["rounded-average"],
  );
  assert.match(causes[0].message, /`average` \("round"\)/);
  assert.equal((await check(INPUT, "1 A\nN/A", { average: "round" })).differing, 0);
  await refuses(check(INPUT, "", { weights: [1, 1, 1] }), "unknown-option");
  await refuses(check("ID,Maths\n1,5", ""), "not-judge-input");
});

test("explain gives each line's reasons", async () => {
  const [unknown, first] = await explain(INPUT, [2, 1]);
  assert.deepEqual([unknown.line, unknown.query, unknown.right, first.right], [2, "999999", "N/A", "1 C"]);
  assert.match(first.reason, /A 2 \(mark 90\.6667\), C 1/);
  await refuses(explain(INPUT, [3]), "unknown-line");
  await refuses(explain(INPUT), "bad-option");
});

test("what generate gives is a source", async () => {
  for (const recipe of [
    { problem: "feedback", seed: 3 },
    { problem: "best-rank", tricky: true },
  ]) {
    const right = judgeOutput(String(await collect(generate(recipe))));
    const { lines, differing } = await check(generate(recipe), right);
    assert.deepEqual([lines > 10, differing], [true, 0]);
  }
  for (const recipe of [{}, { problem: "feedback", tricky: true, seed: 1 }])
    await refuses(collect(generate(recipe)), "bad-option");
});
