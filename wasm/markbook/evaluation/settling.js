/**
 * Before a markbook can be ranked, reading its files may call for changes that nobody need be asked about: a saved
 * reading is checked, and new files are sorted into their places. Each is a Change, so the page's own markbook can follow.
 */
import { isAmong } from "../../model/corrections.js";
import { apply, batch } from "../changes/apply.js";
import { rowChoicesOf } from "../markbook.js";
import { checkSavedReadings } from "../saving/readings.js";
import { examineArrivals } from "./arrivals.js";
import { combineExams } from "./combining.js";
import { readAllParts } from "./reading.js";
import { endSorting, sortParts, subjectsAsElsewhere } from "./sorting.js";

/**
 * @import { Change, Markbook } from "../types.js"
 * @import { Evaluation, EvaluationCall, PartResult } from "./types.js"
 */

/**
 * A correction that was given without its cell's old text gets that, so that it can lapse in a corrected copy.
 * @param {PartResult} result
 * @returns {Change[]}
 */
function notingOldTexts({ part, findings: { corrected = [] } }) {
  const { corrections } = rowChoicesOf(part);
  const filled = corrections.map(
    (own) => (own.was === undefined && corrected.find((each) => isAmong([own], each))) || own,
  );
  if (filled.every((correction, at) => correction === corrections[at])) return [];
  return [{ type: "setRowChoices", part: { key: part.key }, choices: { corrections: filled } }];
}

/**
 * @param {Markbook} markbook
 * @param {PartResult[][]} read
 * @param {EvaluationCall} call
 */
async function sortNewFiles({ exams }, read, call) {
  const changes = [];
  for (const [at, exam] of exams.entries()) changes.push(exam.unsorted && (await sortParts(exam, read[at], call)));
  return changes.filter((change) => change !== undefined);
}

/**
 * Reads and combines every exam, again after each change, until there is none to make.
 * @param {Markbook} markbook
 * @param {EvaluationCall} call with a cache, if the markbook is unsettled
 * @returns {Promise<Pick<Evaluation, "markbook" | "settling" | "exams" | "arrivals">>}
 */
export async function settle(markbook, call) {
  /** @param {Change[]} changes */
  async function after(changes) {
    const settled = await settle(apply(markbook, batch(changes)), call);
    return { ...settled, settling: [...changes, ...settled.settling] };
  }
  const read = await readAllParts(markbook, call);
  const ofReadings = await checkSavedReadings(read.flat(), call);
  if (ofReadings.length) return after(ofReadings);
  const ofCorrections = markbook.auto ? read.flat().flatMap(notingOldTexts) : [];
  if (ofCorrections.length) return after(ofCorrections);
  const ofSorting = await sortNewFiles(markbook, read, call);
  if (ofSorting.length) return after(ofSorting);
  const exams = await combineExams(markbook, read, call);
  const endings = [...exams.flatMap(endSorting), ...subjectsAsElsewhere(exams)];
  if (endings.length) return after(endings);
  const { change, arrivals } = await examineArrivals(markbook, exams, call);
  return change ? after([change]) : { markbook, settling: [], exams, arrivals };
}
