/** What TypeScript callers can write. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openMarkbook } from "../../wasm/index.js";
import { scratchFolder, succeed } from "../support/helpers.js";
import { ROOT } from "../support/tools.js";

const PROGRAM = `
import { allSheets, combine, load, progress } from ${JSON.stringify(join(ROOT, "wasm/index.js"))};
import type { Card, Cohort, CombinedCohort, CombinedLayout, Cutoff, Layout, Stats } from ${JSON.stringify(join(ROOT, "wasm/index.js"))};

function asReleased(cohort: Cohort) {
  const layout: Layout = cohort.layout;
  return layout.kind === "judge" ? [cohort.layout.encoding] : layout.columns.map(({ header }) => header);
}
const kindOf = (cohort: Cohort<Layout | CombinedLayout>) => cohort.layout.kind === "combined";

const one = await load("");
const both: CombinedCohort = await combine((await allSheets("")).parts);
const cohorts: Cohort[] = [one, both];
asReleased(one);
kindOf(one);
kindOf(both);
both.layout.parts.map(({ label }) => label.length);
// @ts-expect-error: a combined layout has no columns of its own
both.layout.columns;
// @ts-expect-error: one file is not a combined cohort
const wrong: CombinedCohort = one;

const lines: number[] | undefined = one.rules.cutoffs?.map((c) => ("top" in c ? c.top : c.mark));
const lineOf = (c: Cutoff): number => ("mark" in c ? c.mark : c.top);
one.rules.cutoffs?.map((c): number => ("percent" in c ? c.percent : lineOf(c)));
one.setRules({ cutoffs: [{ name: "Merit", percent: 60 }, ...(one.rules.cutoffs ?? [])] });

new Response((await progress([{ cohort: cohorts[0] }, { cohort: both }])).report({ language: "zh" }));
// @ts-expect-error: there is no such language
one.report({ language: "tlh" });
`;

/** A literal may have no field that its type lacks, so this compiles only if all that a markbook gives is declared. */
async function resultsAsLiterals() {
  const exam = (label, mark) => [{ label, source: `ID,Maths,Art\nS1,${mark},60\nS2,70,75\n` }];
  const { results } = await openMarkbook(exam("July", 90), { earlier: exam("June", 50) });
  assert.equal(results.query("S1").subjects[0].progress.change, 1);
  return `
    const card: Card = ${JSON.stringify(results.query("S1"))};
    const stats: Stats = ${JSON.stringify(results.stats())};
  `;
}

test("a combined cohort is a Cohort, a markbook's results are declared, and released callers still compile", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "typed.mts"), PROGRAM + (await resultsAsLiterals()));
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  succeed(process.execPath, [join(ROOT, "node_modules/typescript/lib/tsc.js"), ...flags, "typed.mts"], { cwd });
});
