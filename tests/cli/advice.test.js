/** Following the advice of a message leads to the right reading, whatever signs the names in it hold. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parseCommandLine } from "../../wasm/cli/arguments.js";
import { inWords } from "../../wasm/cli/sources.js";
import { notice } from "../../wasm/text/errors.js";
import { loadLanguage } from "../../wasm/text/languages.js";
import { rankcard } from "../support/command.js";
import { scratchFolder } from "../support/helpers.js";

const LONG_NAME = "Describe the water cycle and say which of its stages is the slowest in a cold and dry climate";
const NAMES = ["Art, Design", "音，体", "a=b", '"Emma"', "Kim's 985/211: A", LONG_NAME];

/** A flag that a message advises, and its value as a shell would pass it on. */
function advised(message, flag) {
  const [, single, double, bare] = new RegExp(`${flag} (?:'((?:'\\\\''|[^'])*)'|"(.*?)"|(\\w+))`).exec(message);
  return [flag, single?.replaceAll("'\\''", "'") ?? double ?? bare];
}

/** Each message that advises a flag with names in it, and the option that it means. */
const adviceAbout = (name) => [
  ["many-zeros", { names: [name, "B"] }, "--zero-is-blank", { zeroIsBlank: [name, "B"] }],
  ["class-and-section", { names: [name, "B"] }, "--group", { group: [name, "B"] }],
  ["sparse-group", { names: [name] }, "--fill-down", { fillDown: name }],
  ["two-marks", { names: [name] }, "--subjects", { subjects: [name] }],
  ["unmatched-subjects", { names: [name], subjects: [name] }, "--rename", { rename: { [name]: name } }],
  [
    "near-names",
    { joins: [[[name, name]]], spellings: [[name, name]] },
    "--same-student",
    { sameStudent: { [name]: name } },
  ],
  ["repeated-id", { exams: { header: name, values: ["A", name] } }, "--only", { only: { [name]: [name] } }],
  ["bad-mark", { text: name.slice(0, 20) }, "--absent-marker", { absentMarkers: [name.slice(0, 20)] }],
];

test("each name in advice comes through its flag whole", () => {
  for (const [code, params, flag, options] of NAMES.flatMap(adviceAbout)) {
    const message = inWords({ code, params });
    assert.deepEqual(parseCommandLine(["table", ...advised(message, flag)]).options, options, message);
  }
});

test("the command quotes names in Chinese too, and the API's message leaves them as they are", async () => {
  const zeros = notice("many-zeros", { names: ["Art, Design"] });
  assert.match(inWords(zeros, await loadLanguage("zh")), /--zero-is-blank '"Art, Design"'/);
  assert.match(zeros.message, /`zeroIsBlank` \("Art, Design"\)/);
});

test("the advised renaming joins two exams' subjects", () => {
  const folder = scratchFolder();
  const paths = ['"Art, Design"', '"Art, Craft"'].map((header, exam) => {
    const path = join(folder, `${exam}.csv`);
    writeFileSync(path, `ID,Maths,${header}\nS1,50,${60 + exam}\nS2,90,70\nS3,70,95\n`);
    return path;
  });
  const run = (...flags) => rankcard(["progress", ...paths, "--format", "json", ...flags]);
  const { stdout, stderr } = run(...advised(run().stderr, "--rename"));
  assert.deepEqual([JSON.parse(stdout)[0].subjects[1].marks, stderr], [[60, 61], ""]);
});

test("a name that was divided at a comma with no space after it is refused with advice on quotes", () => {
  for (const name of ["Art,Design", "音，体"]) {
    const run = (given) => rankcard(["table", "--electives", given], `ID,Maths,"${name}"\nS1,50,60\nS2,90,70\n`);
    assert.match(run(name).stderr, /double quotes/);
    assert.equal(run(`"${name}"`).status, 0);
  }
});
