/** The public API. index.d.ts documents it. */
import { Cohort } from "./cohort.js";
import { RankcardError } from "./errors.js";
import { read } from "./read.js";

export { RankcardError };

/** @type {typeof import("./index.js").solve} */
export async function solve(source, options) {
  const ranking = await read(source, options, { judgeOnly: true });
  try {
    return ranking.lines();
  } finally {
    ranking.close();
  }
}

/** @type {typeof import("./index.js").load} */
export async function load(source, options) {
  return new Cohort(await read(source, options));
}

/** @type {typeof import("./index.js").inspect} */
export async function inspect(source, options) {
  /** @type {import("./read.js").Findings} */
  const findings = { layout: null, preview: [], notices: [] };
  try {
    const ranking = await read(source, options, { findings });
    ranking.close();
    return { ...findings, notices: ranking.notices, students: ranking.size, refusal: null };
  } catch (error) {
    if (!(error instanceof RankcardError) || !findings.preview.length) throw error;
    return { ...findings, students: null, refusal: { code: error.code, params: error.params, message: error.message } };
  }
}
