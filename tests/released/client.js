/** Uses the API and the module's own exports of the package in a folder, and prints what each call gives. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const home = process.argv[2];
const show = (value) => console.log(JSON.stringify(value));

const { inspect, load, RankcardError, solve } = await import(pathToFileURL(join(home, "wasm/index.js")));
const SHEET = "ID,Name,Class,Maths /150,Art\n01,Ann,A,90,60.5\n02,Bo,B,70,absent\n03,Cy,A,80,85\n";
const cohort = await load(SHEET, { absent: "skip", weights: [2, "1"] });
show(await solve("1 2\n310101 98 85 88\n310101\n7\n", { average: "round" }));
show([cohort.size, cohort.subjects, cohort.groups, cohort.layout, cohort.rules, cohort.query("02"), cohort.query("2")]);
cohort.setRules({ ties: "dense", scope: "group" });
show([cohort.search("CY"), cohort.page({ sortBy: "Art", reverse: true, limit: 1 }), cohort.stats({ group: "A" })]);
for (const options of [{ language: "zh" }, { ranks: false, bom: false }]) {
  const chunks = [];
  for await (const chunk of cohort.export(options)) chunks.push(chunk);
  show(String(Buffer.concat(chunks)));
}
cohort.close();
const { preview, students, refusal } = await inspect(SHEET.replace("70", "7o"));
show([preview, students, refusal.code, refusal.params]);
show(await load(SHEET, { tie: 1 }).catch((error) => [error instanceof RankcardError, error.code]));

const imports = { env: { emscripten_notify_memory_growth() {} } };
const { exports: core } = (await WebAssembly.instantiate(readFileSync(join(home, "wasm/rankcard.wasm")), imports))
  .instance;
core._initialize();
const handle = core.open(1, 2);
const area = core.reserve(1024);
const words = (at, list) => new Uint32Array(core.memory.buffer, at, list.length).set(list) ?? at;
const text = (string) => [
  area + 512,
  new TextEncoder().encodeInto(string, new Uint8Array(core.memory.buffer, area + 512)).written,
];
const output = () =>
  new TextDecoder().decode(new Uint8Array(core.memory.buffer, core.output(handle), core.outputSize(handle)));
show([
  core.expectJudge(handle, words(area, [3, 1, 0, 0])),
  core.load(handle, ...text("2 1\na 9 1 1\nb 5 5 5\nb\n")),
  core.seal(handle),
]);
const [names] = text("CME");
const subjects = words(
  area + 256,
  [0, 1, 2].flatMap((s) => [names + s, 1, 1, 0]),
);
show([core.rank(handle, words(area, [1, 0, 0, 0, 1, 0, 0, 0, subjects])), JSON.parse(output())]);
show([core.query(handle, ...text("a")), JSON.parse(output())]);
show([core.write(handle, words(area, [0, 0, 9, 999, 0, 0, 0, area, 0])), output()]);
show(
  "reserve open close error output outputSize expectJudge expectSheet load seal rank query queryWithTies select stats write writeTextRow compare split generate asciiPrefix"
    .split(" ")
    .map((name) => core[name].length),
);
core.close(handle);
