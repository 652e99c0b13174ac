/** The rows straight under the header that describe the columns. The core judges all the others. */
import * as words from "./vocabulary.js";

/** @param {string[]} labels @returns {(row: string[]) => boolean} whether a row's first cells hold one of them */
function labelTest(labels) {
  const keys = new Set(labels.map(words.keyOf));
  return (row) =>
    row
      .filter(Boolean)
      .slice(0, 2)
      .some((cell) => keys.has(words.keyOf(cell)));
}

export const statesFullMarks = labelTest(words.FULL_MARKS_LABELS);
const leadsWithFullMarks = labelTest(words.LEADING_FULL_MARKS_LABELS);
export const describesColumns = labelTest(words.DESCRIPTION_LABELS);

/**
 * How many rows straight under the header describe the columns, and the one among them that gives full marks.
 * @param {string[][]} body
 * @param {string[]} header whose merged cells may reach down into such a row
 * @param {import("./roles.js").Roles} roles
 * @param {import("../formats/grid.js").CellParser} parser
 */
export function descriptiveRows(body, header, { id, name, group, subjects }, { isAbsent, isNumber, markIn }) {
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
    const topsAll = subjects.every(({ index, values }) => !values.some((value) => value > markIn(row[index] ?? "")));
    const round = marks.every((cell) => markIn(cell) % 5 === 0);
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
