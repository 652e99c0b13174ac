/** The core built natively, under AddressSanitizer and UndefinedBehaviorSanitizer. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { generated, run, scratchFolder, succeed } from "../support/helpers.js";
import { judgeOutput } from "../support/oracle.js";
import { needs } from "../support/tools.js";

const folder = scratchFolder();

describe("the native core", needs("clang"), () => {
  before(() => succeed("make", ["-j2", "build/native", "build/fuzz_judge", "build/fuzz_sheet"]));

  test("survives each allocation failing in turn, any chunk size, its limits and misuse", () => {
    assert.match(succeed("build/native", []), /all checks passed/);
  });

  test("agrees with the oracle", async () => {
    for (const [problem, marks] of [
      ["best-rank", "3"],
      ["feedback", "5"],
    ]) {
      const input = await generated({ problem, students: 20000 });
      assert.equal(succeed("build/native", [marks], { input }), judgeOutput(input));
    }
  });

  for (const target of ["judge", "sheet"]) {
    test(`passes a short seeded run of the ${target} fuzzer`, () => {
      const flags = [
        "-seed=1",
        "-runs=8000",
        "-dict=tests/core/fuzz.dict",
        `-artifact_prefix=${join(folder, "found-")}`,
      ];
      const { status, stderr } = run(`build/fuzz_${target}`, [...flags, folder, `tests/core/seeds/${target}`]);
      assert.equal(status, 0, stderr.slice(-3000));
      assert.match(stderr, /Done 8000 runs/);
    });
  }
});
