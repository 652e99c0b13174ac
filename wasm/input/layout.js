/** Layout detection: find the header, classify the columns, classify the rows. The result is one plain value. */
import { notice } from "../errors.js";
import { MAX_MARK } from "../options.js";
import { absenceTest, commonest, isNumber, numberIn, tidy } from "./cells.js";
import { classifyColumns, highestOf } from "./columns.js";
import { guessDecimal } from "./dialect.js";
import { findHeader } from "./header.js";
import { chooseRoles } from "./roles.js";
import { descriptiveRows, plainRows, statesFullMarks } from "./rows.js";
import { hasRowLabels, nameAmongSpaces, rejoinHeader, rejoinName } from "./spaces.js";
import { FULL_MARKS_HEADER } from "./vocabulary.js";

/**
 * @import { Column } from "./columns.js"
 * @import { LayoutOptions, Notice } from "../index.js"
 * @typedef {{ rows: string[][], whole: boolean, delimiter: string | null }} Sample `whole` if it is the whole sheet
 * @typedef {object} Table
 * @property {Column[]} columns
 * @property {import("./roles.js").Roles} roles
 * @property {number} headerRow
 * @property {number} firstRow
 * @property {string[][]} above the rows before the first, which may come again on each printed page
 * @property {number} namedWidth
 * @property {"." | ","} decimal
 * @property {number} students in the sample
 * @property {boolean} whole
 * @property {Notice[]} notices about the rows above the first
 */

const MANY_COLUMNS = 12;

/** @param {number} row @param {string[]} cells @param {string} reason */
export function rowNotice(row, cells, reason) {
  const text = [...new Set(cells.map((cell) => cell.trim()).filter(Boolean))].join(" ");
  return reason === "kept" ? notice("kept-row", { row, text }) : notice("skipped-row", { row, text, reason });
}

/** @param {Column[]} columns @param {Column[]} subjects */
function takeFullMarksFromColumns(columns, subjects) {
  for (const column of columns.filter(({ kind }) => kind === "fullMarks")) {
    const owner = FULL_MARKS_HEADER.exec(column.key)?.[1];
    const subject = owner
      ? subjects.find(({ key }) => key === owner)
      : subjects.findLast(({ index }) => index < column.index);
    if (subject) subject.fullMarks = fullMarksIn(column.cells[0]) ?? subject.fullMarks;
  }
}

/** @param {string[] | undefined} row @param {Column[]} subjects */
export function takeFullMarksFromRow(row, subjects) {
  for (const subject of subjects) subject.fullMarks = fullMarksIn(row?.[subject.index]) ?? subject.fullMarks;
}

/** @param {string | undefined} cell */
function fullMarksIn(cell) {
  const marks = numberIn(tidy(cell).replace(/^\/|分$/g, ""));
  return marks > 0 && marks <= MAX_MARK ? marks : null;
}

/** Many numeric columns under unknown headers, on unlike scales, are more likely a survey than an exam. @param {Column[]} subjects */
export function doubtsAbout(subjects) {
  const unknown = subjects.filter(({ known, fullMarks }) => !known && !fullMarks);
  const series = new Set(unknown.map(({ key }) => key.replace(/\d+/g, ""))).size;
  const top = Math.max(...subjects.map(highestOf));
  const small = unknown.filter(
    (column) => column.header && highestOf(column) <= 5 && top >= 20 && column.numbers >= 10,
  );
  const doubtful =
    subjects.length >= 2 * MANY_COLUMNS && top <= 7 ? subjects : series >= MANY_COLUMNS ? unknown : small;
  return doubtful.length
    ? [notice("unsure-subjects", { found: subjects.length, names: doubtful.map(({ name }) => name) })]
    : [];
}

/** @param {Sample} sample @param {LayoutOptions} options @returns {Table} */
export function detectLayout({ rows: written, whole, delimiter }, options) {
  const isAbsent = absenceTest(options.absentMarkers);
  const rows = written.map((row) => row.map(tidy));
  let { top, bottom, headings } = findHeader(written, rows, options.headerRow, isAbsent);
  // With no header, what comes before the first row of several cells with a number is a title.
  const start =
    bottom ||
    Math.max(
      rows.findIndex((row) => new Set(row.filter(Boolean)).size > 1 && row.some(isNumber)),
      0,
    );
  let body = rows.slice(start);
  let students = plainRows(body, rows[bottom - 1]);

  if (delimiter === "space" && bottom) {
    headings = rejoinHeader(
      headings.map(({ title }) => title),
      students,
    ).map((title) => ({ title, part: "" }));
  }
  const spaced = delimiter === "space" || delimiter === "spaces";
  if (bottom && hasRowLabels(headings, students, spaced || delimiter === "tab", isAbsent))
    headings.unshift({ title: "", part: "" });
  const spacedName = spaced ? nameAmongSpaces(headings, students, isAbsent) : undefined;
  const width = headings.length || (spacedName?.width ?? commonest(students.map((row) => row.length)) ?? 0);
  if (spacedName) {
    body = body.map((row) => rejoinName(row, spacedName.column, width));
    students = plainRows(body, rows[bottom - 1]);
  }
  const columns = classifyColumns(headings, students, { width, isAbsent });
  const roles = chooseRoles(columns, options, { students: students.length, whole });

  const described = bottom
    ? descriptiveRows(body, rows[bottom - 1], roles, isAbsent)
    : { count: 0, fullMarks: undefined };
  const titles = rows.slice(0, top ? top - 1 : start);
  takeFullMarksFromColumns(columns, roles.subjects);
  takeFullMarksFromRow(
    described.fullMarks ?? titles.find((row) => statesFullMarks(row) && row.length >= width),
    roles.subjects,
  );
  const above = written.slice(0, start + described.count);
  return {
    columns,
    roles,
    headerRow: bottom,
    firstRow: above.length + 1,
    above,
    namedWidth: columns.findLastIndex(({ header, cells }) => header || cells.length * 2 > students.length) + 1,
    decimal: options.decimal ?? guessDecimal(roles.subjects.flatMap(({ cells }) => cells)),
    students: students.length,
    whole,
    notices: above.flatMap((row, at) => {
      const inHeader = at >= titles.length && at < bottom;
      return inHeader || !rows[at].some(Boolean)
        ? []
        : [rowNotice(at + 1, row, at < titles.length ? "title" : "description")];
    }),
  };
}
