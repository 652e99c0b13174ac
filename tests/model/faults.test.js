/** Limits, exhausted memory, broken streams and mutated files: each must end in a result or a clear error. */

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load, RankcardError, solve } from "../../wasm/index.js";
import { JUDGE_SAMPLES } from "../../web/samples.js";
import { rankcard } from "../support/command.js";
import {
  collect,
  fixture,
  fixturePath,
  generated,
  readAll,
  refuses,
  scratchFolder,
  succeed,
} from "../support/helpers.js";
import { judgeOutput } from "../support/oracle.js";
import { chunked, seeded } from "../support/random.js";
import { cases, slow } from "../support/tools.js";
import { forged, workbook, workbookParts } from "../support/workbooks.js";
import { unzip, zip } from "../support/zip.js";

const folder = scratchFolder();
const CLEAN = fixture("clean.csv");

/** Runs a function in a process of its own, with the API as its argument, and returns its result. */
function isolated(flags, work) {
  const script = `console.log(JSON.stringify(await (${work})(await import("./wasm/index.js"))))`;
  return JSON.parse(succeed(process.execPath, [...flags, "--input-type=module", "-e", script]));
}

test("each limit is refused by name under a memory cap", slow(), () => {
  const cell = (address) => `<row><c r="${address}"><v>1</v></c></row>`;
  const bomb = zip(workbookParts({ xml: " ".repeat(100 * 2 ** 20) }), 9);
  const ods = unzip(fixture("features.ods"));
  const repeated =
    '<table:table-row table:number-rows-repeated="999999999"><table:table-cell table:number-columns-repeated="999" office:value-type="float" office:value="1"/></table:table-row>';
  const subjects = Array.from({ length: 1001 }, (_, s) => `S${s}`);
  const inputs = [
    ["20000001 1\n1 2 3 4\n", /20 million students/],
    [`ID,${subjects}\n1,${subjects.map(() => 5)}`, /limit of 1,000/],
    ["ID,Maths\n1,200000.0001", /±200,000/],
    [`ID,Maths\n${"7".repeat(256)},5`, /255 bytes/],
    [`ID,Name,Maths\n1,${"x".repeat(65537)},5`, /64 KiB/],
    [`ID,Name,Maths\n1,"${"x\n".repeat(3e6)}`, /64 KiB/],
    [`ID,Maths\n1,5${",".repeat(1e6)}`, /16,384 columns/],
    [bomb, /600 times/],
    [forged(bomb, 24, 1000), /damaged/],
    [forged(bomb, 24, 0), /damaged/],
    [workbook({ xml: "<a>".repeat(300) }), /256/],
    [workbook({ xml: cell("XFD1048576") }), /300,000,000 cells/],
    [workbook({ xml: Array.from({ length: 70000 }, (_, row) => cell(`XFD${row + 1}`)).join("") }), /300,000,000 cells/],
    [
      zip({ ...ods, "content.xml": String(ods["content.xml"]).replace(/<\/table:table>/g, `${repeated}$&`) }),
      /20,000,000 repeated/,
    ],
    [`<table><tr>${'<td colspan="2" rowspan="1000000">1'.repeat(9000)}</table>`, /16,384 columns/],
  ];
  for (const [content, pattern] of inputs) {
    writeFileSync(join(folder, "limit"), content);
    const { status, stderr } = rankcard(["table", join(folder, "limit")], "", {
      env: { NODE_OPTIONS: "--max-old-space-size=128" },
    });
    assert.deepEqual([status, pattern.test(stderr)], [1, true], `${pattern}: ${stderr.slice(0, 300)}`);
  }
});

test("a sheet is refused at the row that passes 20 million students or 200 million marks", slow(), async () => {
  function* endless(header, row) {
    yield header;
    for (const chunk = Buffer.from(row.repeat(2 ** 20 / row.length)); ; ) yield chunk;
  }
  await refuses(load(endless("Maths\n", "5\n")), "too-many-students", /Row 20000002/);
  const subjects = Array.from({ length: 1000 }, (_, s) => `Quiz ${s}`);
  await refuses(load(endless(`${subjects}\n`, `${subjects.map(() => 5)}\n`)), "too-many-marks", /Row 200002/);
});

test("more students than a workbook holds are refused before any of it is written", async () => {
  const cohort = await load(`Maths\n${"5\n".repeat(1048576)}`);
  await refuses(cohort.export({ format: "xlsx" })[Symbol.asyncIterator]().next(), "large-export", /1,048,575/);
  cohort.close();
});

test("at the memory cap a load fails cleanly, leaks nothing, and the next works", slow(), () => {
  const results = isolated(["--wasm-max-mem-pages=800"], async ({ load }) => {
    const kept = await load("ID,Maths\n7,5");
    const attempt = (rows) =>
      load(`Maths\n${"5\n".repeat(rows)}`).then(
        (cohort) => [cohort.size, cohort.close()][0],
        ({ code }) => code,
      );
    const found = [];
    for (const rows of [4e6, 6e5, 4e6, 1.5e6, 4e6, 6e5]) found.push(await attempt(rows));
    return [...found, kept.query("7").best.rank];
  });
  assert.deepEqual(results, ["out-of-memory", 6e5, "out-of-memory", "out-of-memory", "out-of-memory", 6e5, 1]);
});

test("10,000 cohorts loaded and dropped leave memory flat, with no close and no pause", slow(), () => {
  const peaks = isolated([], async ({ load }) => {
    const input = Buffer.from(
      `2000 0\n${Array.from({ length: 2000 }, (_, row) => `${row} ${row % 100} 2 3\n`).join("")}`,
    );
    const found = [];
    for (let count = 1; count <= 10000; count++) {
      (await load(input)).query("7");
      if (count % 2500 === 0) found.push(process.resourceUsage().maxRSS / 1024);
    }
    return found;
  });
  // Kept, the last 7,500 would take more than 1,000 MB.
  assert.ok(peaks[3] - peaks[0] < 100, `${peaks} MB`);
});

test("concurrent calls do not mix", async () => {
  const inputs = await Promise.all(
    Array.from({ length: 12 }, (_, seed) =>
      generated({ problem: seed % 2 ? "feedback" : "best-rank", seed, students: 9000 }),
    ),
  );
  const outputs = await Promise.all(
    inputs.map((input, seed) => solve(chunked(Buffer.from(input), seeded(seed), 5000))),
  );
  assert.deepEqual(
    outputs,
    inputs.map((input) => judgeOutput(input)),
  );
  // Enough for several chunks of each export.
  const cohort = await load(await generated({ problem: "best-rank", students: 40000 }));
  const [one, two] = await Promise.all([collect(cohort.export({ format: "json" })), collect(cohort.export())]);
  assert.deepEqual([one, two], [await collect(cohort.export({ format: "json" })), await collect(cohort.export())]);
});

test("use after close, or a change of rules, stops an export with an error", async () => {
  const input = await generated({ problem: "best-rank", students: 20000 });
  for (const [code, interrupt] of [
    ["closed", (cohort) => cohort.close()],
    ["rules-changed", (cohort) => cohort.setRules({ ties: "dense" })],
  ]) {
    const cohort = await load(input);
    const chunks = cohort.export()[Symbol.asyncIterator]();
    await chunks.next();
    await chunks.next();
    interrupt(cohort);
    await refuses(collect(chunks), code);
    cohort.close();
    for (const use of [() => cohort.query("1"), () => cohort.page(), () => cohort.stats(), () => cohort.setRules({})])
      assert.throws(use, { code: "closed" });
  }
});

test("a stream that fails midway gives an error, never the rows so far", async () => {
  const cause = new Error("disk on fire");
  async function* failing() {
    yield CLEAN;
    throw cause;
  }
  await assert.rejects(load(failing()), { name: "RankcardError", code: "read-failed", cause });
});

test("an abort ends a load, a stalled stream and an export, and lets go of the stream", async () => {
  await assert.rejects(load(CLEAN, { signal: AbortSignal.abort() }), { name: "AbortError" });
  const stop = new AbortController();
  let cancelled = false;
  const stalled = new ReadableStream({
    pull: () => setTimeout(() => stop.abort(), 20),
    cancel: () => (cancelled = true),
  });
  await assert.rejects(load(stalled, { signal: stop.signal }), { name: "AbortError" });
  assert.ok(cancelled);

  const input = await generated({ problem: "best-rank", students: 50000 });
  const midway = () => {
    const controller = new AbortController();
    return { signal: controller.signal, onProgress: () => controller.abort() };
  };
  await assert.rejects(load(input, midway()), { name: "AbortError" });
  await assert.rejects(collect((await load(input)).export(midway())), { name: "AbortError" });
});

test("mutated files end only in a result or a RankcardError", async () => {
  const random = seeded(Number(process.env.MUTATION_SEED ?? 11));
  const below = (bound) => Math.floor(random() * bound);
  const PIECES = [
    '"',
    ",",
    "\n",
    "\t",
    ";",
    " ",
    "\0",
    "<",
    "9999999999",
    "-",
    "缺考",
    "ID",
    "Average",
    "满分",
    "/",
  ].map((piece) => Buffer.from(piece));
  function mutate(original) {
    let bytes = Buffer.from(original);
    for (let count = 1 + below(4); count > 0; count--) {
      const at = below(bytes.length);
      const inserted = [
        PIECES[below(PIECES.length)],
        Buffer.from([below(256)]),
        bytes.subarray(below(at), at).subarray(0, 80),
        Buffer.alloc(0),
      ][below(4)];
      bytes = Buffer.concat([
        bytes.subarray(0, at),
        inserted,
        bytes.subarray(at + [0, inserted.length, below(60), bytes.length][below(3.1)]),
      ]);
    }
    return bytes;
  }
  /** A mutated zip rarely gets past its checksums, so mutate what is inside too. */
  function mutateInside(bytes) {
    const parts = unzip(bytes);
    const names = Object.keys(parts).filter((name) => /sheet|styles|Strings|workbook|content/.test(name));
    const name = names[below(names.length)];
    return zip({ ...parts, [name]: mutate(parts[name]) }, 0);
  }
  const originals = [
    ...readdirSync(fixturePath(""))
      .filter((name) => !name.startsWith("markbook"))
      .map(fixture),
    ...Object.values(JUDGE_SAMPLES),
    "<table><tr><th rowspan=2>ID<th colspan=2>Maths<tr><td>Score<td>Rank<tr><td>1<td>5<td>1</table>",
  ];
  const ends = { result: 0, refusal: 0 };
  for (let round = 0; round < Number(process.env.MUTATION_ROUNDS ?? cases(60)); round++) {
    for (const original of originals) {
      const bytes = original[0] === 0x50 && round % 4 ? mutateInside(original) : mutate(original);
      const error = await readAll(bytes).then(
        () => undefined,
        (thrown) => thrown,
      );
      assert.ok(
        !error || (error instanceof RankcardError && error.code !== "misuse" && !/undefined/.test(error.message)),
        `${error?.stack}\n${Buffer.from(bytes).subarray(0, 600)}`,
      );
      ends[error ? "refusal" : "result"]++;
    }
  }
  assert.ok(ends.result > cases(100) && ends.refusal > cases(100), JSON.stringify(ends));
});
