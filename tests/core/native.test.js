/** The core built natively, under AddressSanitizer and UndefinedBehaviorSanitizer. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { generated, run, scratchFolder, succeed } from "../support/helpers.js";
import { cardsOf, judgeOutput } from "../support/oracle.js";
import { seeded } from "../support/random.js";
import { ALL, needs, ROOT, slow } from "../support/tools.js";

const TARGETS = ["judge", "sheet", "xlsx", "ods", "xls", "detection", "exam"];

describe("the native core", needs("clang"), () => {
  before(() =>
    succeed("make", ["-j2", "build/native", ...(ALL ? TARGETS : []).map((target) => `build/fuzz_${target}`)]),
  );

  test("survives each allocation failing in turn, any chunk size, its limits and misuse", () => {
    succeed("make", [...(ALL ? ["--what-if=build/native"] : []), "build/native.log"]);
    assert.match(readFileSync(join(ROOT, "build/native.log"), "utf8"), /all checks passed/);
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

  test("ranks a sheet as the oracle does", () => {
    const random = seeded(4);
    const mark = () => (random() < 0.05 ? null : (Math.floor(random() * 400) / 4).toString());
    const students = Array.from({ length: 150 }, (_, row) => ({
      id: `S${row}`,
      name: `N${row % 7}`,
      group: `G${row % 4}`,
      marks: [mark(), mark()],
    }));
    const rows = students.map(
      ({ id, name, group, marks }) => `${id},${name},${group},${marks.map((cell) => cell ?? "缺考")}`,
    );
    const cards = cardsOf({ subjects: ["Maths", "A subject with a long name"], students }, { absent: "skip" });
    // rankcard.h's cards have no statuses.
    assert.deepEqual(
      JSON.parse(succeed("build/native", ["sheet"], { input: `00002001\n${rows.join("\n")}` })),
      cards.map((card) => ({ ...card, subjects: card.subjects.map(({ status, counted, ...others }) => others) })),
    );
  });

  test("takes whole blocks of rows, and writes each student's own ID", () => {
    const ids = Array.from({ length: 13000 }, (_, row) => String(3100000 + row));
    const input = `00002001\n${ids.map((id, row) => `${id},N,G,${row % 101},${row % 97}`).join("\n")}`;
    const cards = JSON.parse(succeed("build/native", ["sheet"], { input }));
    assert.deepEqual(
      cards.map(({ id, subjects }) => [id, subjects[0].mark]),
      ids.map((id, row) => [id, row % 101]),
    );
  });

  test("reads each sound seed as the students and marks that are written in it", () => {
    const expected = JSON.parse(readFileSync(join(ROOT, "tests/core/expected.json")));
    const seeds = readdirSync(join(ROOT, "tests/core/seeds/sheet")).filter((name) => name.startsWith("ok."));
    assert.deepEqual(Object.keys(expected), seeds);
    for (const seed of seeds) {
      const input = readFileSync(join(ROOT, "tests/core/seeds/sheet", seed));
      const found = JSON.parse(succeed("build/native", ["sheet"], { input })).map(({ id, name, group, subjects }) =>
        [id, name, group, subjects.map(({ mark }) => mark ?? "-").join(" ")].join("|"),
      );
      assert.deepEqual(found, expected[seed], seed);
    }
  });

  for (const target of TARGETS) {
    test(`passes a short seeded run of the ${target} fuzzer`, slow(), () => {
      const folder = scratchFolder();
      const flags = [
        "-seed=1",
        "-runs=4000",
        "-dict=tests/core/fuzz.dict",
        `-artifact_prefix=${join(folder, "found-")}`,
      ];
      const { status, stderr } = run(`build/fuzz_${target}`, [...flags, folder, `tests/core/seeds/${target}`]);
      assert.equal(status, 0, stderr.slice(-3000));
      assert.match(stderr, /Done 4000 runs/);
    });
  }
});
