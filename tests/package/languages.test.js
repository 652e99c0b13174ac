/** A language is one folder, and is loaded only when it is asked for. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LANGUAGES, loadLanguage } from "../../wasm/text/languages.js";
import { rankcard } from "../support/command.js";
import { scratchFolder } from "../support/helpers.js";
import { ROOT } from "../support/tools.js";

const TEXT = join(ROOT, "wasm/text");
const folder = scratchFolder();

/** Every path of keys in a value. */
const keysOf = (value) =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, item]) => [key, ...keysOf(item).map((rest) => `${key}.${rest}`)])
    : [];

test("every folder is a listed language, with the files and keys of English", async () => {
  const folders = readdirSync(TEXT, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  assert.deepEqual(folders.map(({ name }) => name).sort(), LANGUAGES.toSorted());
  for (const code of LANGUAGES) {
    assert.deepEqual(readdirSync(join(TEXT, code)), readdirSync(join(TEXT, "en")));
    assert.deepEqual(keysOf(await loadLanguage(code)).sort(), keysOf(await loadLanguage("en")).sort());
  }
});

test("a notice is described in either language, after the part that it is about", async () => {
  const report = { code: "unknown-group", params: { text: "7A", part: "June" } };
  assert.equal((await loadLanguage()).describe(report), 'June: There is no class "7A".');
  assert.equal((await loadLanguage("zh")).describe(report), "June：没有“7A”这个班级。");
});

test("answering judge input loads no words but the English messages", () => {
  // V8's coverage lists every script that was loaded.
  const env = { ...process.env, NODE_V8_COVERAGE: folder };
  assert.equal(rankcard([], "1 1\n310101 98 85 88\n310101\n", { env }).stdout, "1 A\n");
  const loaded = readdirSync(folder).flatMap((name) => JSON.parse(readFileSync(join(folder, name))).result);
  const words = loaded.flatMap(({ url }) => /\/wasm\/text\/(\w+\/.*)/.exec(url)?.[1] ?? []);
  assert.deepEqual(words.sort(), ["en/findings.js", "en/messages.js", "en/rule-faults.js"]);
});
