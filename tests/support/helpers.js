import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { load, RankcardError } from "../../wasm/index.js";
import { generate } from "../../wasm/judge/generate.js";
import { ROOT } from "./tools.js";

export const CLI = join(ROOT, "wasm/cli.js");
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

export const rankcard = (args, input, options) => run(process.execPath, [CLI, ...args], { input, ...options });

export async function collect(chunks) {
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all);
}

export const generated = async (recipe) => String(await collect(generate(recipe)));

/** Everything about a source that a test may want, with the cohort closed again. */
export async function readAll(source, options) {
  const cohort = await load(source, options);
  const { layout, notices, subjects } = cohort;
  const { cards } = cohort.page({ limit: Infinity });
  cohort.close();
  return { cards, layout, notices, subjects, codes: notices.map(({ code }) => code) };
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
