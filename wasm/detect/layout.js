/** Layout detection: find the header, classify the columns, classify the rows. The result is one plain value. */
import { notice } from "../text/errors.js";
import { classifyColumns, highestOf } from "./columns.js";
import { commonest } from "./commonest.js";
import { fullMarksIn } from "./decoration.js";
import { guessDecimal } from "./dialect.js";
import { findHeader } from "./header.js";
import { chooseRoles } from "./roles.js";
import { describesColumns, descriptiveRows, statesFullMarks } from "./rows.js";
import { hasRowLabels, nameAmongSpaces, rejoinHeader } from "./spaces.js";
import { FULL_MARKS_HEADER, wordsFor } from "./vocabulary.js";

/**
 * @import { Column } from "./columns.js"
 * @import { LayoutOptions, Notice } from "../index.js"
 * @import { CellParser, Grid } from "../formats/grid.js"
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

export const SAMPLE_ROWS = 300;
const MANY_COLUMNS = 12;

/** @param {number} row @param {string[]} cells @param {string} reason */
export function rowNotice(row, cells, reason) {
  const text = [...new Set(cells.map((cell) => cell.trim()).filter(Boolean))].join(" ");
  return reason === "kept" ? notice("kept-row", { row, text }) : notice("skipped-row", { row, text, reason });
}

/** @param {Column[]} columns @param {Column[]} subjects @param {CellParser} parser */
function takeFullMarksFromColumns(columns, subjects, parser) {
  for (const column of columns.filter(({ kind }) => kind === "fullMarks")) {
    const owner = FULL_MARKS_HEADER.exec(column.key)?.[1];
    const subject = owner
      ? subjects.find(({ key }) => key === owner)
      : subjects.findLast(({ index }) => index < column.index);
    if (subject) subject.fullMarks = fullMarksInCell(column.cells[0], parser) ?? subject.fullMarks;
  }
}

/** @param {string[] | undefined} row @param {Column[]} subjects @param {CellParser} parser */
export function takeFullMarksFromRow(row, subjects, parser) {
  for (const subject of subjects)
    subject.fullMarks = fullMarksInCell(row?.[subject.index], parser) ?? subject.fullMarks;
}

/** @param {string | undefined} cell @param {CellParser} parser */
const fullMarksInCell = (cell, { markIn, tidy }) => fullMarksIn(tidy(cell).replace(/^\/|分$/g, ""), markIn);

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

/**
 * The rows that are surely students, from which columns are judged.
 * @param {Grid} grid
 * @param {string[][]} body the sample's rows under the header, tidied
 * @param {number} firstRow the number of the first
 */
function studentRows(grid, body, firstRow) {
  const { isNumber } = grid.parser;
  const others = new Set(
    grid
      .judgeRows({ firstRow, lastRow: firstRow + body.length })
      .filter(({ reason }) => reason !== "kept")
      .map(({ row }) => row),
  );
  const candidates = body.filter(
    (row, at) => row.some(Boolean) && !others.has(firstRow + at) && !describesColumns(row),
  );
  const withNumbers = candidates.filter((row) => row.some(isNumber));
  // A row that lacks the leading cell that most have is a summary or a description.
  const lead = withNumbers[withNumbers.length >> 1]?.findIndex(Boolean) ?? 0;
  const led = withNumbers.filter((row) =>
    row.slice(0, lead + 2).some((cell, at) => cell && (at <= lead || !isNumber(cell))),
  );
  return led.length ? led : candidates;
}

/** @param {Grid} grid @param {LayoutOptions} options @returns {Table} */
export function detectLayout(grid, options) {
  const { parser, delimiter } = grid;
  const { isNumber } = parser;
  const { written, whole } = grid.head(SAMPLE_ROWS + (options.headerRow ?? 0));
  const rows = parser.tidyRows(written);
  let { top, bottom, headings } = findHeader(written, rows, options.headerRow, parser);
  grid.useWords(wordsFor(options, written.slice(0, bottom)));
  // With no header, what comes before the first row of several cells with a number is a title.
  const start =
    bottom ||
    Math.max(
      rows.findIndex((row) => new Set(row.filter(Boolean)).size > 1 && row.some(isNumber)),
      0,
    );
  let body = rows.slice(start);
  let students = studentRows(grid, body, start + 1);

  if (delimiter === "space" && bottom) {
    headings = rejoinHeader(
      headings.map(({ title }) => title),
      students,
    ).map((title) => ({ title, part: "" }));
  }
  const spaced = delimiter === "space" || delimiter === "spaces";
  if (bottom && hasRowLabels(headings, students, spaced || delimiter === "tab", parser))
    headings.unshift({ title: "", part: "" });
  const spacedName = spaced ? nameAmongSpaces(headings, students, parser) : undefined;
  const width = headings.length || (spacedName?.width ?? commonest(students.map((row) => row.length)) ?? 0);
  if (spacedName && spacedName.column >= 0) {
    grid.rejoinNames(start + 1, spacedName.column, width);
    body = parser.tidyRows(grid.head(written.length).written.slice(start));
    students = studentRows(grid, body, start + 1);
  }
  const columns = classifyColumns(headings, students, { width, parser });
  const roles = chooseRoles(columns, options, { students: students.length, whole });

  const described = bottom
    ? descriptiveRows(body, rows[bottom - 1], roles, parser)
    : { count: 0, fullMarks: undefined };
  const titles = rows.slice(0, top ? top - 1 : start);
  takeFullMarksFromColumns(columns, roles.subjects, parser);
  takeFullMarksFromRow(
    described.fullMarks ?? titles.find((row) => statesFullMarks(row) && row.length >= width),
    roles.subjects,
    parser,
  );
  const above = written.slice(0, start + described.count);
  return {
    columns,
    roles,
    headerRow: bottom,
    firstRow: above.length + 1,
    above,
    namedWidth: columns.findLastIndex(({ header, cells }) => header || cells.length * 2 > students.length) + 1,
    decimal:
      options.decimal ??
      guessDecimal(
        roles.subjects.flatMap(({ cells }) => cells),
        parser,
      ),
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

/** How well a sheet's first rows look like a table of marks, and how many they hold. @param {Grid} grid @param {LayoutOptions} options */
export function weighSheet(grid, options) {
  const { roles } = detectLayout(grid, options);
  const marks = roles.subjects.reduce((sum, { numbers }) => sum + numbers, 0);
  const named = [...roles.id, ...roles.name].some(({ kind }) => kind !== "text" && kind !== "serial");
  const known = roles.subjects.some((subject) => subject.known);
  return { marks, standing: marks ? 1 + Number(named) + Number(known) : 0 };
}
