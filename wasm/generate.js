/** Judge inputs to test a program with. */
import { Core } from "./engine.js";
import { checkOptions, LOAD_OPTIONS, MARKS_IN, wholeNumber } from "./options.js";

/** @typedef {{ problem: import("./index.js").Problem, seed?: number, students?: number, queries?: number }} Recipe */

const LINES_PER_CHUNK = 16384;
const RECIPE = {
  problem: LOAD_OPTIONS.problem,
  seed: wholeNumber(0, 2 ** 32 - 1),
  students: wholeNumber(1, 2e7),
  queries: wholeNumber(0, 2e8),
};

/** The same recipe always gives the same input. @param {Recipe} recipe */
export async function* generate(recipe) {
  const { problem, seed = 1, students = 20, queries = students } = checkOptions(recipe, RECIPE);
  const core = await Core.open();
  try {
    for (let line = 0; line <= students + queries; line += LINES_PER_CHUNK) {
      core.call("generate", [MARKS_IN[problem], seed, students, queries], line, LINES_PER_CHUNK);
      yield core.bytes();
    }
  } finally {
    core.close();
  }
}
