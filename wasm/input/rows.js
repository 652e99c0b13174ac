/**
 * Step three of layout detection: the rows of the sample that are no students. The core tells those further down,
 * from the same vocabulary.
 */
import { isNumber, numberIn } from "./cells.js";
import * as words from "./vocabulary.js";

/** @param {string[]} labels @returns {(row: string[]) => boolean} whether a row's first cells hold one of them */
function labelTest(labels) {
  const keys = new Set(labels.map(words.keyOf));
  return (row) =>
    row
      .filter(Boolean)
      .slice(0, 2)
      .some((cell) => !isNumber(cell) && keys.has(words.keyOf(cell)));
}

export const statesFullMarks = labelTest(words.FULL_MARKS_LABELS);
const leadsWithFullMarks = labelTest(words.LEADING_FULL_MARKS_LABELS);
const describesColumns = labelTest(words.DESCRIPTION_LABELS);
const isLabelledOut = labelTest([...words.SUMMARY_LABELS, ...words.DESCRIPTION_LABELS, ...words.TEST_STUDENTS]);
const SUMMARY_INSIDE = new RegExp(
  words.SUMMARY_LABELS.filter((label) => /\p{sc=Han}|^average/u.test(label)).join("|"),
  "i",
);

/**
 * The rows that are surely students, from which columns are judged.
 * @param {string[][]} body the rows under the header @param {string[] | undefined} header
 */
export function plainRows(body, header) {
  const candidates = body.filter((row) => {
    const lead = row.find(Boolean);
    const repeatsHeader = header && !isNumber(lead ?? "") && header[row.findIndex(Boolean)] === lead;
    return lead && !repeatsHeader && !isLabelledOut(row) && !SUMMARY_INSIDE.test(lead);
  });
  const withNumbers = candidates.filter((row) => row.some(isNumber));
  // A row that lacks the leading cell that most have is a summary or a description.
  const lead = withNumbers[withNumbers.length >> 1]?.findIndex(Boolean) ?? 0;
  const led = withNumbers.filter((row) =>
    row.slice(0, lead + 2).some((cell, at) => cell && (at <= lead || !isNumber(cell))),
  );
  return led.length ? led : candidates;
}

/**
 * How many rows straight under the header describe the columns, and the one among them that gives full marks.
 * @param {string[][]} body
 * @param {string[]} header whose merged cells may reach down into such a row
 * @param {import("./roles.js").Roles} roles
 * @param {(cell: string) => boolean} isAbsent
 */
export function descriptiveRows(body, header, { id, name, group, subjects }, isAbsent) {
  /** @type {string[] | undefined} */
  let fullMarks;
  let count = 0;
  for (const [at, row] of body.entries()) {
    if (!row.some(Boolean)) continue;
    const marks = subjects.map(({ index }) => row[index] ?? "").filter((cell) => !isAbsent(cell));
    const identity = [...id, ...name, ...group]
      .map(({ index }) => row[index] !== header[index] && row[index])
      .filter(Boolean);
    const anonymous = id.length + name.length > 0 && !identity.length;
    const topsAll = subjects.every(({ index, values }) => !values.some((value) => value > numberIn(row[index] ?? "")));
    const round = marks.every((cell) => numberIn(cell) % 5 === 0);
    const unlabelled =
      marks.some(isNumber) && (anonymous || (identity.length === 1 && round && leadsWithFullMarks(row)));
    const hasStudentId = id.some(({ index }) => /\d/.test(row[index] ?? ""));
    const onlyWords = marks.length > 0 && !marks.some(isNumber) && (id.length ? !hasStudentId : anonymous);

    if (statesFullMarks(row) || (unlabelled && topsAll)) fullMarks ??= row;
    else if (!onlyWords && (hasStudentId || !describesColumns(row))) break;
    count = at + 1;
  }
  return { count, fullMarks };
}
