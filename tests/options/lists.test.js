/** One way to quote a name, in every flag and in the API's text. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { parseCommandLine } from "../../wasm/cli/arguments.js";
import { namesIn } from "../../wasm/options/lists.js";
import { subjectLinesOf } from "../../wasm/options/meeting.js";
import { cutoffsOf, gradesOf } from "../../wasm/options/scoring.js";
import { asCorrection, asEdit } from "../../wasm/options/typed-cells.js";
import { rankcard } from "../support/command.js";
import { readAll, refuses } from "../support/helpers.js";

const optionsOf = (...flags) => parseCommandLine(["table", ...flags]).options;
const quoted = (name) => `"${name.replaceAll('"', '""')}"`;
const NAMES = ["Art, Design", "985/211", "a=b", "Paper:1", '"Emma", 12"', "音，体／美＝：", "🎨,x"];

const SHEET = `ID,Class,Track,"Art, Design",Maths
S1,A,Sci/Tech,90,80
S2,A,Sci/Tech,60,70
S3,B,Arts,70,50
S4,B,Arts,40,30
`;

test("any name in quotes comes through every flag whole", () => {
  for (const name of NAMES) {
    const q = quoted(name);
    const calls = [
      [["--subjects", `A, ${q} ,${q}`], { subjects: ["A", name, name] }],
      [["--electives", q, "--electives", q], { electives: [name, name] }],
      [["--id", q, "--extras", `${q},B`], { id: name, extras: [name, "B"] }],
      [["--weights", `${q}=2,B=3`], { weights: { [name]: "2", B: "3" } }],
      [["--rename", `${q}=A,B=${q}`], { rename: { [name]: "A", B: name } }],
      [["--same-student", `${q}=${q}`], { sameStudent: { [name]: name } }],
      [["--mark-values", `${q}=4`], { markValues: { [name]: "4" } }],
      [["--only", `${q}=A,${q}`], { only: { [name]: ["A", name] } }],
      [["--subtotal", `${q}=${q},B`], { subtotals: { [name]: [name, "B"] } }],
      [["--bands", `${q}=9,5`], { bands: { overall: [], subjects: { [name]: ["9", "5"] } } }],
      [["--pass", "50", "--pass-including", q], { pass: { percent: "50", including: [name] } }],
      [["--component", `S=${q}:30,B:70`], { components: { S: { of: [name, "B"], shares: ["30", "70"] } } }],
      [
        ["--component", `${q}=${q},B`, "--component-best", `${q}=1`],
        { components: { [name]: { of: [name, "B"], best: 1 } } },
      ],
      [
        ["--scale", "3+1+2", "--scale-subjects", q, "--scale-intervals", `${q}=9-5,4-1`],
        { scale: { table: "3+1+2", subjects: [name], intervals: { [name]: "9-5,4-1" } } },
      ],
    ];
    for (const [flags, options] of calls) assert.deepEqual(optionsOf(...flags), options, flags.join(" "));
    const { subjectLines } = optionsOf("--subject-line", `${q}/${q}/${q}=88`);
    assert.deepEqual(subjectLinesOf(subjectLines), [{ track: name, cutoff: name, subject: name, mark: 88 }]);
    assert.deepEqual(asEdit(`${q}:${q}=${q}`), { student: name, column: name, value: name });
    assert.deepEqual(asCorrection(`${q}:B7=${q}`), { part: name, row: 7, column: 2, text: name, was: undefined });
  }
});

test("grades and cut-offs take quoted names, but still none with a colon", async () => {
  assert.deepEqual(gradesOf('"Good, very":80, B:60'), [
    { name: "Good, very", percent: 80 },
    { name: "B", percent: 60 },
  ]);
  const cutoffs = [
    { name: "985/211", mark: 600 },
    { name: "A, B", track: "Sci/Tech", top: 3 },
  ];
  assert.deepEqual(cutoffsOf('"985/211":600,"Sci/Tech"/"A, B":top3'), cutoffs);
  assert.deepEqual(cutoffsOf({ '"985/211"': 600, '"Sci/Tech"/A, B': "top3" }), cutoffs);
  for (const option of ["grades", "cutoffs"])
    await refuses(readAll(SHEET, { [option]: '"2:1":60' }), "bad-rule", /colon/);
});

test("text with no whole name in quotes means what it did", () => {
  assert.deepEqual(namesIn('12" single,7" single'), ['12" single', '7" single']);
  assert.deepEqual(namesIn('Essay: "Emma","Kim" essay,"open,“双一流”'), [
    'Essay: "Emma"',
    '"Kim" essay',
    '"open',
    "“双一流”",
  ]);
  assert.deepEqual(cutoffsOf("Sci/985/211:600"), [{ name: "985/211", track: "Sci", mark: 600 }]);
  assert.deepEqual(optionsOf("--weights", "a=b=2,A/B:C=3").weights, { "a=b": "2", "A/B:C": "3" });
  assert.deepEqual(asEdit('1:Remark=Said: "a=b"'), { student: "1", column: "Remark", value: 'Said: "a=b"' });
});

test("the command ranks by such names", () => {
  const flags = [
    ["--track", "Track"],
    ["--subjects", '"Art, Design",Maths'],
    ["--weights", '"Art, Design"=3'],
    ["--cutoffs", '"985/211":70,"Sci/Tech"/Degree:60'],
    ["--subject-line", '"985/211"/"Art, Design"=65'],
  ].flat();
  const [{ overall }] = JSON.parse(rankcard(["table", "--format", "json", ...flags], SHEET).stdout);
  assert.deepEqual(overall.cutoffs, [
    { name: "985/211", reached: true, margin: 17.5 },
    { name: "Degree", reached: true, margin: 27.5 },
  ]);
  const rows = JSON.parse(rankcard(["classes", "--format", "json", ...flags], SHEET).stdout);
  const { name, line } = rows.find(({ column }) => column === "Art, Design").cutoffs[0];
  assert.deepEqual([name, line], ["985/211", 65]);
  assert.match(rankcard(["table", "--subjects", '"Art, Design"'], SHEET).stdout, /"Art, Design rank",/);
});

test("a name that was divided for want of quotes is refused with that advice", () => {
  const refusalOf = (...flags) => rankcard(["table", ...flags], SHEET).stderr;
  assert.match(refusalOf("--cutoffs", "985/211:70"), /no track "985".*double quotes/);
  assert.match(refusalOf("--electives", "Art, Design"), /"Art".*double quotes/);
  assert.doesNotMatch(refusalOf("--electives", "Music,Maths"), /double quotes/);
});
