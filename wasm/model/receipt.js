/** The receipt: the few facts about a ranking by which a teacher would notice that the sheet was misread. */
import { namesOf } from "./rules.js";
import { sheetWeightsByName } from "./sheet-weights.js";

/**
 * @import { Notice, Params } from "../index.js"
 * @import { Ranking } from "./ranking.js"
 */

/**
 * @typedef {object} Receipt
 * @property {number} students
 * @property {number} unranked how many of them have no overall
 * @property {number} groups
 * @property {number} termsOfYear how many exams the year's result is made of, or 0 if the marks are one exam's
 * @property {"mean" | "total" | "percent"} overall
 * @property {number | null} countBest
 * @property {{ name: string, weight: number }[]} terms the subjects that have marks
 * @property {string[]} electives the subjects that count only for those who take them
 * @property {Proof} proof
 * @property {{ id: string, name: string, mark: number }[]} ends the highest overall and the lowest, unless ranks are hidden
 * @property {{ columns: ReturnType<typeof columnsLeftOut>, rows: ReturnType<typeof rowsLeftOut> }} leftOut
 * @property {ReturnType<typeof unreadIn>} unread
 * @property {boolean} isPlain everyone is ranked and has a total that agrees, and nothing that might matter was left out
 */

/**
 * What the sheet's own results say of ours. With `totals` they are equal for `found` of `expected` students; with
 * `order` or `weights`, the column in `header` bears ours out; and with `disagrees`, those in `names` do not.
 * `isBeforeEdits` says that the totals or the order were compared with marks of which some have since been edited.
 * @typedef {{ kind: "totals" | "order" | "weights" | "disagrees" | "none", isBeforeEdits?: boolean } & Params} Proof
 */

/** Two places are enough to recognise an overall by. */
const PLACES = 2;
/** A row is known by its first word or two, with any figures that are joined to them, as in "90-100(A)". */
const FIRST_WORDS = /\S*\p{L}\S*( \p{L}\S*)?/u;
/** Rows that are left out for these reasons are above the students or repeat the header, so nobody would miss them. */
const ROUTINE_ROWS = ["title", "header", "description"];
/** The notes that count rows which were left out, and do not list them. */
export const COUNTING_ROWS = ["more-skipped-rows", "filtered-rows", "other-attempts"];
/** Columns that are left out for these reasons have no numbers. */
const NO_NUMBERS = ["grades", "text"];
/** Nobody expects these to be ranked, so they are listed last. */
const ROUTINE_COLUMNS = ["total", "rank", "serial", "identifier", "fullMarks"];

/**
 * @param {readonly Notice[]} notices
 * @param {string[]} codes
 */
const paramsOf = (notices, ...codes) => notices.filter(({ code }) => codes.includes(code)).map(({ params }) => params);

/**
 * @param {Params[]} some
 * @param {"found" | "expected"} count
 */
const sumOf = (some, count) => some.reduce((sum, params) => sum + Number(params[count]), 0);

/**
 * Whether the weights in force are those of the sheet's total.
 * @param {Ranking} ranking
 */
function areSheetWeightsInForce({ rules, sealed, subjects }) {
  const own = sheetWeightsByName(sealed);
  if (!own || rules.scale || rules.countBest) return false;
  return subjects.every(({ name }, at) => own[name] === Number(rules.weights?.[at] ?? 1));
}

/**
 * @param {readonly Notice[]} notices
 * @param {Ranking} ranking
 * @returns {Proof}
 */
function proofIn(notices, ranking) {
  const [disagreeing] = paramsOf(notices, "sheet-disagrees", "ranks-backwards");
  if (disagreeing) return { kind: "disagrees", names: disagreeing.names };
  const [weighted] = paramsOf(notices, "weighted-total");
  if (weighted && areSheetWeightsInForce(ranking)) return { kind: "weights", header: weighted.header };
  const totals = paramsOf(notices, "totals-agree");
  // Some students may have no total in the sheet, or be in a file that has none.
  const expected = Math.max(sumOf(totals, "expected"), ranking.size);
  const isBeforeEdits = Boolean(ranking.sealed.agreedBeforeEdits);
  if (totals.length) return { kind: "totals", found: sumOf(totals, "found"), expected, isBeforeEdits };
  const [inOrder] = weighted ? [] : paramsOf(notices, "ranks-agree");
  return inOrder ? { kind: "order", header: inOrder.header, reason: inOrder.reason, isBeforeEdits } : { kind: "none" };
}

/**
 * The columns of numbers that are not ranked, each once however many parts have it.
 * @param {readonly Notice[]} notices
 */
function columnsLeftOut(notices) {
  const columns = paramsOf(notices, "ignored-column")
    .filter(({ reason = "" }) => !NO_NUMBERS.includes(reason))
    .map(({ header, column = 0, reason = "" }) => ({
      header: header || column,
      isRoutine: ROUTINE_COLUMNS.includes(reason),
    }));
  const distinct = [...new Map(columns.map((column) => [column.header, column])).values()];
  return distinct.sort((a, b) => Number(a.isRoutine) - Number(b.isRoutine));
}

/**
 * How many rows under the header are no students, and how each of the first begins.
 * @param {readonly Notice[]} notices
 * @param {boolean} areQuoted
 */
function rowsLeftOut(notices, areQuoted) {
  const skipped = paramsOf(notices, "skipped-row").filter(({ reason = "" }) => !ROUTINE_ROWS.includes(reason));
  const listed = skipped.reduce((count, { rows }) => count + (rows?.length ?? 1), 0);
  return {
    count: listed + sumOf(paramsOf(notices, ...COUNTING_ROWS), "found"),
    labels: areQuoted ? [...new Set(skipped.map(({ text = "" }) => FIRST_WORDS.exec(text)?.[0] ?? text))] : [],
  };
}

/**
 * The names of the courses, sheets and files that are left out whole. A markbook knows which sheets its other parts read.
 * @param {readonly Notice[]} notices
 * @param {Ranking["sealed"]} sealed
 */
function unreadIn(notices, { unreadSheets, unreadFiles = [] }) {
  const namedBy = (/** @type {string[]} */ ...codes) => [
    ...new Set(paramsOf(notices, ...codes).flatMap(({ names = [] }) => names)),
  ];
  return {
    courses: namedBy("pass-or-fail", "no-credits"),
    sheets: [...(unreadSheets ?? namedBy("other-sheets")), ...namedBy("unsure-sheets")],
    files: unreadFiles,
  };
}

/**
 * @param {Ranking} ranking
 * @param {readonly Notice[]} notices those about reading its own exam
 * @returns {Receipt}
 */
export function receiptOf(ranking, notices) {
  const { rules, hidden } = ranking;
  const proof = proofIn(notices, ranking);
  const leftOut = { columns: columnsLeftOut(notices), rows: rowsLeftOut(notices, !hidden.ranks) };
  const unread = unreadIn(notices, ranking.sealed);
  const unranked = ranking.size - ranking.scoring.withOverall;
  const isProven = proof.kind === "totals" && proof.found === proof.expected && !unranked;
  const isAllRead = !leftOut.rows.count && !Object.values(unread).flat().length;
  return {
    students: ranking.size,
    unranked,
    groups: ranking.groups.filter(Boolean).length,
    termsOfYear: ranking.isYear ? Number(ranking.earlierExams?.labels.length) : 0,
    overall: rules.overall,
    countBest: rules.countBest,
    terms: namesOf(ranking.subjects).flatMap((name, at) =>
      ranking.scoring.highest[at] === null ? [] : { name, weight: Number(rules.weights?.[at] ?? 1) },
    ),
    electives: ranking.scoring.electives,
    proof,
    ends: hidden.ranks ? [] : ranking.core.findOverallEnds(PLACES),
    leftOut,
    unread,
    isPlain: isProven && isAllRead && leftOut.columns.every(({ isRoutine }) => isRoutine),
  };
}
