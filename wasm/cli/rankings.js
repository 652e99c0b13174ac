/** The ranking that a command works on. */

import { createRanking, read } from "../internal.js";
import { holdsMarkbook, openMarks } from "./inputs.js";
import { optionsOf, pathsOf, report, requireUnlabelledRows } from "./sources.js";
import { isWatched, warn } from "./terminal.js";

/** @import { Call } from "./arguments.js" */

/** On demand, since judge input has no use for a markbook. */
export const markbooks = () => import("./markbooks.js");

/**
 * Reads one file as it stands, and loads nothing of the markbook.
 * @param {Call} call
 * @param {"judge"} [only]
 */
async function readOneFile(call, only) {
  requireUnlabelledRows(call);
  const ranking = call.table
    ? createRanking(call.table.core, call.table.sealed, {})
    : await read(openMarks(pathsOf(call)[0]), await optionsOf(call), { only });
  return { ranking, notices: undefined, files: undefined, named: undefined };
}

/** With any of these, even a bare `rankcard FILE` needs a markbook. */
const MARKBOOK_FLAGS = ["auto", "all-sheets", "edit", "correct", "exam", "file-per-subject", "by"];

/** @param {Call} call */
const mayBeJudgeInput = async (call) =>
  call.command === "solve" &&
  !MARKBOOK_FLAGS.some((flag) => flag in call.flags) &&
  !(await holdsMarkbook(pathsOf(call)[0]));

/**
 * Also reports the notices. A markbook has `notices` beyond the ranking's, and a saved one has `files` of its own.
 * @param {Call} call
 * @param {"judge"} [only] anything else is refused
 */
export async function resultsOf(call, only) {
  const isPlain = only || call.table || (await mayBeJudgeInput(call));
  const results = isPlain ? await readOneFile(call, only) : await (await markbooks()).evaluateFiles(call);
  const { ranking, notices = ranking.shownNotices } = results;
  const isSummarised = ranking.layout.kind !== "judge" && call.command !== "progress" && isWatched();
  if (isSummarised) warn((await import("./render.js")).summaryText(ranking.layout, ranking.size));
  report(notices);
  return results;
}

/**
 * @param {Call} call
 * @param {"judge"} [only]
 */
export const rankingOf = async (call, only) => (await resultsOf(call, only)).ranking;
