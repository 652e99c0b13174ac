import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { combine, load, RankcardError } from "../../wasm/index.js";
import { generate } from "../../wasm/judge/generate.js";
import { ROOT } from "./tools.js";

export const fixturePath = (name) => join(ROOT, "tests/fixtures", name);
export const fixture = (name) => readFileSync(fixturePath(name));

/** A folder that goes when the test file ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rankcard-test-"));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const run = (command, args, options) =>
  spawnSync(command, args, { cwd: ROOT, encoding: "utf8", maxBuffer: 2 ** 28, ...options });

/** Returns standard output, if the command succeeds. */
export function succeed(command, args, options) {
  const { status, stdout, stderr, error } = run(command, args, options);
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
}

export async function collect(chunks) {
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all);
}

export const generated = async (recipe) => String(await collect(generate(recipe)));

/** Everything about a cohort that a test may want. It is closed again. */
function allOf(cohort) {
  const { layout, notices, subjects, rules, settings } = cohort;
  const { cards } = cohort.page({ limit: Infinity });
  cohort.close();
  return { cards, layout, notices, subjects, rules, settings, codes: notices.map(({ code }) => code) };
}

export const readAll = async (source, options) => allOf(await load(source, options));

/** `parts` may also be sources by label. */
export async function combineAll(parts, options) {
  const list = Array.isArray(parts) ? parts : Object.entries(parts).map(([label, source]) => ({ label, source }));
  return allOf(await combine(list, options));
}

/** The promise must reject with this code, and a message that matches each pattern. */
export function refuses(promise, code, ...patterns) {
  return assert.rejects(promise, (error) => {
    assert.ok(error instanceof RankcardError, error.stack);
    assert.equal(error.code, code, error.message);
    assert.doesNotMatch(error.message, /undefined/);
    for (const pattern of patterns) assert.match(error.message, pattern);
    return true;
  });
}

/** A line for each student of what readAll found: ID, group and marks. */
export const marksIn = ({ cards }) =>
  cards.map(({ id, group, subjects }) =>
    [id, group, ...subjects.map(({ mark }) => mark)].filter((cell) => cell !== null).join(" "),
  );

export const parseCsv = (text) =>
  text
    .match(/(?:"[^"]*"|[^"\r\n])+/g)
    .map((line) =>
      Array.from(
        `,${line}`.matchAll(/,(?:"((?:[^"]|"")*)"|([^,]*))/g),
        ([, quoted, plain]) => plain ?? quoted.replaceAll('""', '"'),
      ),
    );
