/** Progress over several exams, as the API gives it: the public face of a ranking that has earlier exams. */

import { Monitor } from "../calls/monitor.js";
import { checkOptions, LOAD_OPTIONS, pick, TEXT } from "../options/index.js";
import { RankcardError } from "../text/errors.js";
import { checkedId, everyStudent, pageOf, rankingIn, reportOf, tableOf } from "./cohort.js";
import { compareWithEarlier } from "./comparing.js";
import { refuseDoubts } from "./create-ranking.js";
import { shownNotices } from "./hidden-ranks.js";
import { requireRenamed } from "./names.js";
import { requireParts } from "./parts.js";
import { rankCopy } from "./ranking.js";
import { subjectsOfAll } from "./rules.js";

/**
 * @import * as api from "../index.js"
 * @import { Ranking } from "./ranking.js"
 */

/** The style in which a ranking writes progress entries in place of cards. */
const ENTRIES = { progress: true };
const PROGRESS_OPTIONS = pick(LOAD_OPTIONS, { rename: true, strict: true, signal: true, onProgress: true });
const EXAM_FIELDS = {
  label: TEXT,
  cohort: { test: (/** @type {unknown} */ value) => Boolean(rankingIn(value)), expects: ["a cohort"] },
};

/**
 * Ranks a copy of the newest cohort and gives it the others as earlier exams. The cohorts may then be closed.
 * @type {(...call: Parameters<typeof api.progress>) => Promise<Ranking>}
 */
export async function compareCohorts(given, options) {
  const { rename, strict, ...work } = checkOptions(options, PROGRESS_OPTIONS);
  const monitor = new Monitor(work);
  requireParts(given, "exams");
  const exams = Array.from(given, (exam, at) => {
    const { label = String(at + 1), cohort } = checkOptions({ ...exam, cohort: exam?.cohort ?? null }, EXAM_FIELDS);
    const ranking = /** @type {Ranking} */ (rankingIn(cohort));
    if (ranking.isYear) throw new RankcardError("is-year");
    return { ...ranking.asExam(label), rules: ranking.rules };
  });
  requireRenamed(subjectsOfAll(exams), rename);
  const newest = exams[exams.length - 1];
  // Progress shows the ranks of every exam, so one exam that hides them hides them all.
  const hideRanks = exams.some(({ rules }) => rules.hideRanks);
  const ranking = await rankCopy(newest, { ...newest.rules, hideRanks });
  try {
    await monitor.report("ranking", 0, null);
    compareWithEarlier(ranking, exams.slice(0, -1), newest.label, rename);
    if (strict) refuseDoubts(ranking.earlierExams?.notices ?? []);
    return ranking;
  } catch (error) {
    ranking.close();
    throw error;
  }
}

/** @implements {api.ExamProgress} */
export class ExamProgress {
  #ranking;

  /** @param {Ranking} ranking */
  constructor(ranking) {
    this.#ranking = ranking;
  }

  get size() {
    return this.#ranking.size;
  }

  get exams() {
    return [...(this.#ranking.earlierExams?.labels ?? [])];
  }

  get notices() {
    const { earlierExams, rules, sealed } = this.#ranking;
    return shownNotices(earlierExams?.notices ?? [], rules, sealed);
  }

  /** @param {string | number} id */
  query(id) {
    return /** @type {api.ProgressEntry | null} */ (
      /** @type {unknown} */ (this.#ranking.query(checkedId(id), ENTRIES))
    );
  }

  /** @param {api.PageOptions} [options] */
  page(options) {
    const { total, items } = pageOf(this.#ranking, options, ENTRIES);
    return { total, entries: /** @type {api.ProgressEntry[]} */ (items) };
  }

  [Symbol.iterator]() {
    return /** @type {Generator<api.ProgressEntry>} */ (everyStudent(this.#ranking, ENTRIES));
  }

  /** @param {api.ExportOptions} [options] */
  export(options) {
    return tableOf(this.#ranking, options, ENTRIES);
  }

  /** @param {api.ReportOptions} [options] */
  report(options) {
    return reportOf(this.#ranking, options);
  }

  close() {
    this.#ranking.close();
  }
}
