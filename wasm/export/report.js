/** The workbook that a year head sends round: everyone, the summaries, how it was made, and a sheet for each class. */
import { Monitor } from "../calls/monitor.js";
import { RankcardError } from "../text/errors.js";
import { headersFor } from "../text/headers.js";
import { loadLanguage } from "../text/languages.js";
import { examName } from "./exam-name.js";
import { distributionSheet, meetingSheets } from "./report-figures.js";
import { notesSheet } from "./report-notes.js";
import { questionSheets } from "./report-questions.js";
import { StudentSheets } from "./report-students.js";
import { writeSheets } from "./workbook.js";
import { MAX_ROWS } from "./workbook-sheet.js";

/** @import { Ranking } from "../model/ranking.js" */

/**
 * @typedef {object} ReportOptions
 * @property {import("../index.js").LanguageCode} [language]
 * @property {boolean} [ranks] False hides all that the rule `hideRanks` does, but for two kinds of column, which stay:
 *   the extras, and the margins to cut-offs.
 * @property {string[]} [files] The names of the files that were read.
 * @property {string[]} [doubts] The doubts that are still open, in words. By default, all of the ranking's.
 * @property {string} [school] Printed at the top of every page.
 * @property {string} [heading] The exam's name, printed under the school.
 * @property {{ school: string, heading: string }} [named] A markbook's own, for where those two are not given.
 */

/**
 * What every sheet is made from.
 * @typedef {object} Report
 * @property {Ranking} ranking
 * @property {import("../text/languages.js").Language} language
 * @property {import("../text/headers.js").Headers} headers Those that people read.
 * @property {import("../text/en/report.js").ReportWords} words
 * @property {boolean} ranks False if either the option or the rule hides them.
 * @property {<T>(read: () => T) => T} shown Reads from the ranking no more than the report may show.
 * @property {Monitor} monitor
 */

/** Nobody could find their way among more tabs than this. */
const MAX_CLASS_SHEETS = 200;
/** Each track adds two columns to the table of marks. */
const MAX_TRACKS = 50;

/**
 * @param {Report} report
 * @param {ReportOptions} options
 */
function pageHeadings({ ranking, words }, { school, heading, named }) {
  const name = ranking.isYear ? words.yearHeading : examName(ranking.earlierExams?.labels.at(-1));
  return { school: school ?? named?.school, heading: heading ?? (named?.heading || name) };
}

/**
 * The classes that get a sheet, and the tracks in the table of marks. Where there are too many for one of these it has
 * none, and `omissions` says why.
 * @param {Report} report
 */
function contentsOf({ ranking, words, ranks }) {
  const groups = ranking.sortedGroups;
  const omissions = ranks ? [] : [words.ranksHidden];
  /**
   * @param {string[]} items
   * @param {number} most
   * @param {(most: number) => string} omission
   */
  function allOrNone(items, most, omission) {
    if (items.length <= most) return items;
    omissions.push(omission(most));
    return [];
  }
  return {
    classes: groups.length > 1 ? allOrNone(groups, MAX_CLASS_SHEETS, words.noClassSheets) : [],
    tracks: ranks ? allOrNone(ranking.scoring.tracks, MAX_TRACKS, words.noTrackCounts) : [],
    omissions,
  };
}

/**
 * @param {Ranking} ranking
 * @param {ReportOptions & import("../index.js").WorkOptions} [options]
 * @returns {AsyncGenerator<Uint8Array<ArrayBuffer>>}
 */
export async function* exportReport(ranking, options = {}) {
  const { rules, size } = ranking;
  if (size >= MAX_ROWS) throw new RankcardError("large-export");
  const ranks = options.ranks !== false && !rules.hideRanks;
  const language = await loadLanguage(options.language);
  const headers = headersFor(language.shownHeaders, rules);
  /** @type {Report["shown"]} */
  const shown = (read) => (ranks ? read() : ranking.withRanksHidden(read));
  const report = { ranking, language, headers, words: language.report, ranks, shown, monitor: new Monitor(options) };
  const { classes, tracks, omissions } = contentsOf(report);
  const ids = !shown(() => ranking.hidden.ids);

  const students = new StudentSheets(report, ids);
  const everyone = students.everyone();
  const changes = ranking.examsOfProgress.length ? [students.changes()] : [];
  // A cumulative count is a rank by another name.
  const distribution = ranks ? [distributionSheet(report, tracks)] : [];
  const meeting = await meetingSheets(report);
  ranking.requireRules(rules);
  const paper = await questionSheets(report, ids);
  const classSheets = await students.classes(classes);
  ranking.requireRules(rules);
  const notes = notesSheet(report, options, [
    ...omissions,
    ...meeting.omissions,
    ...paper.omissions,
    ...students.omissions,
  ]);
  yield* writeSheets(
    [everyone, ...meeting.sheets, ...paper.sheets, ...distribution, ...changes, notes, ...classSheets],
    pageHeadings(report, options),
  );
  ranking.requireRules(rules);
}
