/** The public API. index.d.ts documents it. What the judge does not need is loaded on demand. */
import { blamingPaths } from "./formats/paths.js";
import { closingStreamsOnFailure } from "./formats/source.js";
import { withJudgeInput } from "./model/rank-source.js";
import { RankcardError } from "./text/errors.js";

export { RankcardError };

/** @type {typeof import("./index.js").solve} */
export const solve = (source, options) =>
  blamingPaths([source], () => withJudgeInput(source, options, (ranking) => ranking.lines()));

/**
 * Runs one of the calls that read sheets. If it fails, the sources that are streams are closed.
 * @template T
 * @param {unknown[]} sources
 * @param {(calls: typeof import("./markbook/calls.js")) => Promise<T>} call
 */
const withSheetCalls = (sources, call) =>
  closingStreamsOnFailure(sources, async () => {
    const calls = await import("./markbook/calls.js");
    return blamingPaths(sources, () => call(calls));
  });

/** @param {readonly import("./index.js").Part[]} parts which have not been checked yet */
const sourcesIn = (parts) => (Array.isArray(parts) ? parts.map((part) => part?.source) : []);

/** @type {typeof import("./index.js").load} */
export async function load(source, options) {
  const ranking = await withSheetCalls([source], ({ rankSource }) => rankSource(source, options));
  const { Cohort } = await import("./model/cohort.js");
  return new Cohort(ranking);
}

/** @type {typeof import("./index.js").combine} */
export async function combine(parts, options) {
  const ranking = await withSheetCalls(sourcesIn(parts), ({ rankParts }) => rankParts(parts, options));
  const { Cohort } = await import("./model/cohort.js");
  return new Cohort(ranking);
}

/** @type {typeof import("./index.js").openMarkbook} */
export function openMarkbook(parts, options) {
  const sources = [...(Array.isArray(parts) ? sourcesIn(parts) : [parts]), ...sourcesIn(options?.earlier ?? [])];
  return withSheetCalls(sources, async () => (await import("./markbook/opened.js")).openMarkbook(parts, options));
}

/** @type {typeof import("./index.js").allSheets} */
export const allSheets = (source, options) =>
  closingStreamsOnFailure([source], async () => {
    const { splitIntoSheets } = await import("./model/all-sheets.js");
    return blamingPaths([source], () => splitIntoSheets(source, options));
  });

/** @type {typeof import("./index.js").progress} */
export async function progress(exams, options) {
  const { ExamProgress, compareCohorts } = await import("./model/progress.js");
  return new ExamProgress(await compareCohorts(exams, options));
}

/** @type {typeof import("./index.js").inspect} */
export const inspect = (source, options) =>
  withSheetCalls([source], ({ inspectSource }) => inspectSource(source, options));
