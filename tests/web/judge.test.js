/** The page with judge input, and the page as a whole. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TRICKY } from "../../wasm/judge/tricky.js";
import { JUDGE_SAMPLES } from "../../web/samples.js";
import { OLDEST, tooNewInScript, tooNewInStyles } from "../../web/tools/compatibility.js";
import { inBothBrowsers, launch } from "../support/browser.js";
import { generated } from "../support/helpers.js";
import { judgeOutput } from "../support/oracle.js";
import { needs, ROOT } from "../support/tools.js";
import { walk } from "../support/views.js";

const LINES = ".lines .rows td";
const linesOf = (input, average) => judgeOutput(input, average).trim().split("\n");
const { "best-rank": BEST_RANK, feedback: FEEDBACK } = JUDGE_SAMPLES;

test("the page is one small file, with its policy and its libraries' licences", () => {
  const page = readFileSync(join(ROOT, "dist/index.html"));
  assert.ok(page.length <= 800000, `${page.length} bytes`);
  assert.match(
    String(page),
    /content="default-src 'none'; script-src( 'sha256-[^']+'){2} 'wasm-unsafe-eval'; style-src 'sha256-/,
  );
  assert.equal(String(page).match(/Permission is hereby granted|Redistribution and use in source/g).length, 4);
});

test("the build finds what the oldest supported browsers lack, and the floor is stated", () => {
  assert.deepEqual(tooNewInStyles("a:has(b),a:hover{zoom:2;color:light-dark(red,blue)}"), [
    "has",
    "zoom",
    "light-dark",
  ]);
  const script = "new Intl.Segmenter;Promise.withResolvers();a.toSorted().findLast(b);c.style.zoom=1";
  assert.deepEqual(
    [...new Set(tooNewInScript(script))],
    ["Segmenter", "Promise.withResolvers", "withResolvers", "toSorted", "zoom"],
  );
  const floor = new RegExp(`${OLDEST.chrome}, Firefox ${OLDEST.firefox} or Safari ${OLDEST.safari}`);
  for (const path of ["README.md", "web/index.html"]) assert.match(readFileSync(join(ROOT, path), "utf8"), floor);
});

inBothBrowsers((flow, browser) => {
  const tooOld = async (visit) => {
    await visit.shows("#too-old", /cannot run in this browser.*无法在这个浏览器中运行/s);
    await visit.shows("#app > *", []);
  };
  flow("an old Chrome gets a plain message and nothing else", tooOld, {
    prepare: () => Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 Chrome/86.0.4240.198" }),
  });
  flow("so does any browser that lacks what the engine needs", tooOld, {
    prepare: () => delete window.DecompressionStream,
  });

  flow("samples, pasting, typing, uploading and dropping all give the right lines", async (visit) => {
    await visit.click("#sample-best-rank");
    await visit.shows(LINES, linesOf(BEST_RANK));
    await visit.paste(FEEDBACK);
    await visit.shows(LINES, linesOf(FEEDBACK));
    await visit.shows("[name=problem] option:checked", ["Detected: AI Comments"]);
    await visit.enter("#input", "1 1\n7 1 2 3\n7");
    await visit.shows(LINES, ["1 A"]);
    await visit.upload("input.txt", Buffer.from(`\ufeff${BEST_RANK}surplus`, "utf16le"));
    await visit.shows(LINES, linesOf(BEST_RANK));
    await visit.shows(".notices", /line 13/);
    await visit.drop("input.txt", FEEDBACK);
    await visit.shows(LINES, linesOf(FEEDBACK));
    assert.deepEqual(await visit.page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie]), [
      0,
      0,
      "",
    ]);
  });

  flow("the problem and the average can be chosen, and the output copied and downloaded", async (visit) => {
    await visit.paste(TRICKY["best-rank"]);
    await visit.shows("#other-averages", /rounded average, 2 lines.*truncated average, 1 line/);
    await visit.choose("average", "round");
    await visit.shows(LINES, linesOf(TRICKY["best-rank"], "round"));
    assert.equal(
      String(await visit.download("#download-output", "output.txt")),
      judgeOutput(TRICKY["best-rank"], "round"),
    );
    await visit.click("#copy");
    await visit.shows("#copy", ["Copied"]);
    await visit.page.focus("#attempt");
    await visit.press("Control", "v");
    await visit.shows("#verdict", /all 13 lines match/);
    await visit.choose("problem", "feedback");
    await visit.shows(".refusal", /Line 2: expected an ID and 5 marks/);
  });

  flow("an error names its line and goes there, keeps the input and clears the output", async (visit) => {
    await visit.paste(BEST_RANK);
    await visit.shows(LINES, linesOf(BEST_RANK));
    await visit.paste(BEST_RANK.replace("95", "9S"));
    await visit.shows(".refusal [role=alert]", /^Line 3: "9S"/);
    await visit.shows(LINES, []);
    await visit.click("#language");
    await visit.shows(".refusal [role=alert]", /^第 3 行：“9S”/);
    await visit.click("#go-to-line");
    await visit.page.keyboard.type("310102 70 95 88");
    await visit.shows(LINES, linesOf(BEST_RANK));
  });

  flow("the full 200,001 lines are held outside the box, and only visible output is drawn", async (visit) => {
    const input = await generated({ problem: "feedback", students: 100000 });
    await visit.paste(input);
    await visit.shows(".lines thead", /100,000 lines/);
    assert.ok((await visit.page.$eval("#input", (box) => box.value.length)) < 3000);
    await visit.page.focus(".lines");
    await visit.page.keyboard.press("End");
    await visit.shows(".lines .rows tr:last-child > *", ["100000", linesOf(input).at(-1)]);
    assert.ok((await visit.texts(LINES)).length < 50);
    assert.equal(String(await visit.download("#download-output", "output.txt")), judgeOutput(input));

    const lines = input.split("\n");
    await visit.paste(lines.with(70000, "X 1 2").join("\n"));
    await visit.shows(
      ".excerpt tr",
      [69999, 70000, 70001, 70002, 70003].map((line) => line + (line === 70001 ? "X 1 2" : lines[line - 1])),
    );
  });

  flow("a line is explained, an output checked and an input generated, in both languages", async (visit) => {
    await visit.click("#sample-feedback");
    await visit.click(LINES);
    await visit.shows("#explanation", /query T27346900.*1: 76 − 86 = -10.*Basic knowledge/);
    await visit.paste("5 4 3 -1 -2 \nNot Found \n2 3 1 4 5 \n", "#attempt");
    await visit.shows("#verdict", /3 lines differ.*Stray spaces.*5 4 3 -1 -2␣/);
    await visit.click("#language");
    await visit.shows("#verdict", /有 3 行不同.*多余的空格/);
    await visit.shows("#explanation", /分数减中位数/);
    await visit.click(".generator summary");
    await visit.enter("[name=seed]", "5");
    await visit.enter("[name=queries]", "8");
    await visit.click("#generate");
    await visit.shows(LINES, linesOf(await generated({ problem: "best-rank", seed: 5, queries: 8 })));
  });

  for (const [look, width, switches] of [
    ["English, light", 1360, []],
    ["Chinese, dark", 360, ["#language", "#theme"]],
  ]) {
    const everyView = async (visit) => {
      for (const button of switches) await visit.click(button);
      await walk(visit, () => visit.isAccessible());
    };
    flow(`every view is accessible: ${look}, ${width} px`, everyView, { width });
  }

  test("the language follows the browser's", needs(browser), async () => {
    const { open, close } = await launch(browser, "zh-CN");
    try {
      await (await open()).shows("html[lang=zh-Hans] .welcome h2", ["这位学生考得怎么样？"]);
    } finally {
      await close();
    }
  });
});
