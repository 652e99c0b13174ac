/**
 * Layout detection, from a grid of cells to a table whose columns have roles.
 *
 * Rows and columns explain each other: a column is classified by the students' cells, and a row is a student by its ID,
 * name and marks. So the columns are first surveyed on the rows that are surely students. The rows are then classified
 * under the roles that result, and if that changes the students, the columns are surveyed again. The sheet's arithmetic
 * has the last word on the subjects.
 */
import { rangesOf, rowTest } from "../options/row-ranges.js";
import { choosesColumns, resolveColumnChoices } from "./column-choices.js";
import { columnsOf } from "./columns.js";
import { aboutColumns, aboutNoHeader, newColumns, sparseGroups } from "./doubts.js";
import { filterRows, filtersIn } from "./filters.js";
import { findFrame } from "./frame.js";
import { setFullMarks } from "./full-marks.js";
import { layoutStruct } from "./layout-struct.js";
import { rewriteLoneAs, rewriteNumerals } from "./mark-values.js";
import { PASSES, runPasses } from "./passes.js";
import { setTopics } from "./questions.js";
import { idAcrossAttempts } from "./repeated-ids.js";
import { chooseRoles } from "./roles.js";
import { describesColumns, descriptiveRows, noticesAbove, refuseSecondTable } from "./rows.js";
import { findLongFormat } from "./shapes.js";
import { chooseSubjects } from "./subjects.js";
import { takeSuggestedTrack } from "./tracks.js";
import { wordsFor } from "./vocabulary.js";

/**
 * @import { ChosenColumns, DetectionOptions } from "./column-choices.js"
 * @import { Column } from "./columns.js"
 * @import { LayoutOptions, Notice } from "../index.js"
 * @import { Grid } from "../formats/grid.js"
 * @import { Frame } from "./frame.js"
 * @import { Roles } from "./roles.js"
 */

/**
 * What is known of a sheet's table. The optional properties are added as reading goes on.
 * @typedef {object} Table
 * @property {Column[]} columns
 * @property {Roles} roles
 * @property {Roles} guess the roles before the map of column choices was laid over them
 * @property {number} headerRow the header's last row, or 0
 * @property {number} firstRow the first that may be a student
 * @property {"." | ","} decimal
 * @property {number} students
 * @property {Notice[]} notices
 * @property {import("./forms.js").Pair[]} [pairs] the subjects that have raw and scaled marks
 * @property {boolean} [hasSumColumn] some column adds up the ranked marks, or those that were guessed
 * @property {{ notices: Notice[], again: () => Notice[] }} [totalCheck]
 *   the notices about the sheet's own total, and how to get them anew once some rows no longer count
 * @property {Column[]} [otherRanks] columns that repeat the order of listed subjects, though no pass called them ranks
 * @property {Column[]} [filledDown]
 * @property {ReturnType<typeof import("./compared-column.js").comparedColumn>} [compared]
 * @property {import("./shapes.js").LongFormat} [long] if each mark has a row
 * @property {{ names: string[], unknown: Column[], includesDerived: boolean }} [leftOut]
 *   a long table's subjects that are not ranked, those of them that saved settings know nothing of, and whether the
 *   user chose to rank a total or rank that the guess leaves out
 * @property {number} [regroupedRow] the first row of a long table that gives its student a second group, or 0
 * @property {number} [retrackedRow] the same for a second track
 * @property {Map<string, number>} [filtered] the index of each column that `only` and `except` name, if it is here
 * @property {import("../model/courses.js").Courses} [courses] of a long table
 */

/** @typedef {Table & { chosen: ChosenColumns, options: DetectionOptions }} Detected */

/** Gradebooks put at most a few rows such as "Points Possible" under the header. Further down, they could be names. */
const MOST_DESCRIPTIVE_ROWS = 5;

/**
 * The columns with their first kinds, measured on the rows that are now taken for students.
 * @param {Grid} grid
 * @param {Frame} frame
 */
function classifiedColumns(grid, { headings, width }) {
  const columns = columnsOf(grid, headings, width);
  runPasses(PASSES.eachColumn, columns);
  return columns;
}

/**
 * The roles, and whether each mark has a row.
 * @param {Column[]} columns
 * @param {ChosenColumns} chosen
 * @param {import("./roles.js").Students} students
 * @returns {Pick<Table, "roles" | "guess" | "long" | "notices">}
 */
function findShapeAndRoles(columns, chosen, students) {
  // Where each mark has a row, `subjects` names no columns. So the shape must be found without it.
  const withoutSubjects = chosen.without("subjects");
  const first = chooseRoles(columns, withoutSubjects, students);
  const { long, notices: ofShape } = findLongFormat(columns, first.roles, chosen);
  const isShapeChosen =
    chosen.isListed("subjects") || chosen.isListed("subjectColumn") || chosen.isListed("markColumn");
  const {
    roles,
    guess,
    notices: ofRoles,
  } = isShapeChosen ? chooseRoles(columns, long ? withoutSubjects : chosen, students) : first;
  if (long) {
    // A serial number counts the rows, not the students.
    if (!chosen.settles("id", guess.id, columns) && !students.idsRestart)
      roles.id = roles.id.filter(({ kind }) => kind !== "serial");
    roles.subjects = [long.mark];
    guess.subjects = [long.mark];
  }
  return { roles, guess, long, notices: isShapeChosen ? [...ofShape, ...ofRoles] : [...ofRoles, ...ofShape] };
}

/**
 * Changes the guess of the ID to the column that a student's attempts have in common.
 * @param {Pick<Table, "roles" | "guess" | "notices">} found
 * @param {Column[]} columns
 * @param {number} rows how many are students'
 */
function useIdAcrossAttempts(found, columns, rows) {
  const id = idAcrossAttempts(columns, found.roles, rows);
  if (id === found.roles.id) return;
  found.roles.id = id;
  found.guess.id = id;
  found.notices = found.notices.filter(({ code }) => code !== "other-id");
}

/**
 * A comma if some marks show one and none shows a point.
 * @param {Grid} grid
 * @param {Column[]} subjects
 */
function guessDecimal(grid, subjects) {
  const showsCommas = subjects.some(({ profile }) => profile.commas) && !subjects.some(({ profile }) => profile.points);
  return showsCommas && !grid.storesNumbers ? "," : ".";
}

/**
 * Makes a draft of the table from the rows that are now taken for students.
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {LayoutOptions} options
 * @param {ChosenColumns} chosen
 * @returns {Table}
 */
function survey(grid, frame, options, chosen) {
  const columns = classifiedColumns(grid, frame);
  const { students } = grid.verdicts;
  const found = findShapeAndRoles(columns, chosen, { count: students, idsRestart: options.idScope === "group" });
  const mayChangeId = options.attempts && !found.long && options.idScope !== "group";
  if (mayChangeId && !chosen.settles("id", found.guess.id, columns)) useIdAcrossAttempts(found, columns, students);
  const decimal = options.decimal ?? guessDecimal(grid, found.roles.subjects);
  return { ...found, columns, headerRow: frame.bottom, firstRow: frame.start + 1, decimal, students };
}

/**
 * The layout under which the core, knowing no column's role, takes only the rows that are surely students.
 * @param {Frame} frame
 * @param {LayoutOptions} options
 */
function layoutWithoutRoles({ rows, start }, options) {
  const described = rows
    .slice(start, start + MOST_DESCRIPTIVE_ROWS)
    .flatMap((row, at) => (describesColumns(row) ? [start + at + 1] : []));
  return {
    firstRow: start + 1,
    kept: rangesOf(options.keepRows),
    skipped: [...rangesOf(options.skipRows), ...rangesOf(described)],
  };
}

/**
 * @param {Column[]} columns
 * @param {ChosenColumns} chosen
 */
const columnsToFill = (columns, chosen) =>
  chosen.layOver("fillDown", chosen.listed("fillDown", columns) ?? [], columns);

/**
 * Fills down the chosen columns that roles may depend on, such as an ID that is written once for several rows. A group
 * waits until the students are known, since a row of averages that was given a class would look like a student.
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {LayoutOptions} options
 * @param {ChosenColumns} chosen
 */
function fillDownEarly(grid, frame, options, chosen) {
  const early = columnsToFill(classifiedColumns(grid, frame), chosen).filter(({ kind }) => kind !== "group");
  if (!early.length) return;
  const layout = layoutWithoutRoles(frame, options);
  // With a width, the core takes every row that may be a student, and not only the sure ones.
  grid.classifyRows({ ...layout, width: frame.width });
  for (const { index } of early) grid.fillDown(index);
  grid.classifyRows(layout);
}

/**
 * Applies `only` and `except`. Any filling down comes first, since a row that goes may hold the class of those below it.
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {LayoutOptions} options
 * @param {ChosenColumns} chosen
 * @returns {Pick<Table, "notices" | "filtered">}
 */
function leaveOutFilteredRows(grid, frame, options, chosen) {
  const filters = filtersIn(options);
  if (!filters.length) return { notices: [] };
  const layout = layoutWithoutRoles(frame, options);
  grid.classifyRows({ ...layout, width: frame.width });
  const columns = classifiedColumns(grid, frame);
  for (const { index } of columnsToFill(columns, chosen)) grid.fillDown(index);
  // Afterwards the rows with a blank class would be gone, and with them the sign that it is written only once.
  const group = columns.filter(({ kind }) => kind === "group");
  const sparse = chosen.isListed("fillDown") ? [] : sparseGroups(group, grid.verdicts.students);
  const { notices, filtered } = filterRows(grid.core, columns, filters);
  grid.classifyRows(layout);
  const inDoubt = chosen.unanswered(sparse).filter(({ index }) => [...filtered.values()].includes(index));
  return { notices: [...notices, ...aboutColumns("sparse-group", inDoubt)], filtered };
}

/**
 * The rows between the header and the first student that describe the columns. A row in `keepRows` ends them.
 * @param {Grid} grid
 * @param {Frame} frame
 * @param {Roles} roles
 * @param {LayoutOptions} options
 */
function findDescriptiveRows(grid, { rows, start, bottom }, roles, options) {
  const isKept = rowTest(options.keepRows);
  const body = bottom ? rows.slice(start) : [];
  const firstKept = body.findIndex((_, at) => isKept(start + at + 1));
  return descriptiveRows(firstKept < 0 ? body : body.slice(0, firstKept), rows[bottom - 1], roles, grid.parser);
}

/**
 * The doubts about the finished table that are not about its guessed subjects.
 * @param {Table} table
 * @param {LayoutOptions} options
 * @param {ChosenColumns} chosen
 * @returns {Notice[]}
 */
function closingNotices(table, options, chosen) {
  const isGroupListed = chosen.isListed("fillDown") || chosen.isListed("group");
  const sparse = isGroupListed ? [] : sparseGroups(table.roles.group, table.students);
  const lacksHeader = !table.headerRow && options.headerRow === undefined;
  const unsaved = chosen.saved ? newColumns(table, chosen.saved.ignored) : [];
  return [
    ...aboutColumns("sparse-group", chosen.unanswered(sparse)),
    ...(lacksHeader ? [aboutNoHeader(table, chosen)] : []),
    ...aboutColumns("new-columns", chosen.unanswered(unsaved)),
  ];
}

/**
 * Finds a sheet's table, and leaves the grid's rows classified under it.
 * @param {Grid} grid
 * @param {DetectionOptions} options
 * @param {(table: Table) => void} [onDraft] is given the table before the steps that may refuse it
 * @returns {Detected}
 */
export function detectLayout(grid, options, onDraft) {
  const frame = findFrame(grid, options);
  grid.classifyRows(layoutWithoutRoles(frame, options));
  const choosable = choosesColumns(options) ? columnsOf(grid, frame.headings, frame.width) : [];
  const chosen = resolveColumnChoices(choosable, options);
  const filtering = leaveOutFilteredRows(grid, frame, options, chosen);
  if (columnsToFill(choosable, chosen).length) fillDownEarly(grid, frame, options, chosen);

  const draft = survey(grid, frame, options, chosen);
  const described = findDescriptiveRows(grid, frame, draft.roles, options);
  const firstRow = frame.start + described.count + 1;
  const above = frame.written.slice(0, firstRow - 1);
  const vocabulary = wordsFor(options, above, draft.decimal, Boolean(draft.long?.credits));
  grid.useWords(vocabulary);
  const { students } = grid.classifyRows(layoutStruct({ ...draft, firstRow }, options));
  const isDraftStale = students > 0 && (students !== draft.students || draft.decimal === ",");
  let table = isDraftStale ? survey(grid, frame, options, chosen) : draft;

  const hasNewMarks = rewriteNumerals(grid.core, table, options);
  const aboutAs = rewriteLoneAs(grid.core, table, options);
  if (hasNewMarks || aboutAs.length) {
    // Setting the words again makes the grid forget its verdicts, which were about other cells.
    grid.useWords(vocabulary);
    grid.classifyRows(layoutStruct({ ...table, firstRow }, options));
    table = survey(grid, frame, options, chosen);
  }
  table.firstRow = firstRow;
  table.filtered = filtering.filtered;
  table.notices.push(...filtering.notices, ...aboutAs);
  onDraft?.(table);

  const titles = frame.rows.slice(0, frame.top ? frame.top - 1 : frame.start);
  const otherRows = [...titles, ...grid.parser.tidyRows(grid.verdicts.notedRows.map(({ cells }) => cells))];
  // Full marks are evidence for the subjects, and the subjects that are then found need theirs.
  setFullMarks(table, described.fullMarks, otherRows, grid.parser);
  if (!table.long) chooseSubjects(grid.core, table, options, chosen);
  if (!table.long && options.guessesTrack) takeSuggestedTrack(table, chosen);
  setFullMarks(table, described.fullMarks, otherRows, grid.parser);
  if (!table.long) setTopics(table, frame, grid.parser);
  table.students = grid.classifyRows(layoutStruct(table, options)).students;
  refuseSecondTable(grid.verdicts, table.roles.subjects);

  table.filledDown = columnsToFill(table.columns, chosen);
  for (const { index } of table.filledDown) grid.fillDown(index);
  table.notices.unshift(...noticesAbove(frame, firstRow, titles.length));
  table.notices.push(...closingNotices(table, options, chosen));
  return Object.assign(table, { chosen, options });
}
