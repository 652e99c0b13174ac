/** Having the core build its table from a grid whose layout has been detected. */
import { addendsOf } from "../detect/addends.js";
import { resolveColumnChoices, subjectChoices } from "../detect/column-choices.js";
import { Column } from "../detect/columns.js";
import { derivedSubjects } from "../detect/derived-subjects.js";
import { layoutStruct } from "../detect/layout-struct.js";
import { notice, RankcardError } from "../text/errors.js";
import { textOfRow } from "../text/rows.js";
import { chooseAttempts, findExamColumn } from "./attempts.js";
import { nameKey } from "./names.js";
import { unreadMarks } from "./unread-marks.js";

/**
 * @import { Detected } from "../detect/layout.js"
 * @import { Grid } from "../formats/grid.js"
 */

/**
 * Where each mark has a row, makes a column of each subject that the rows name, and chooses among those columns.
 * @param {Grid} grid
 * @param {Detected} table
 * @param {import("../detect/shapes.js").LongFormat} long
 * @returns the note about any totals and ranks that were left out
 */
function pivot(grid, table, long) {
  const { options, roles } = table;
  const { firstColumn, regroupedRow, retrackedRow, subjects } = grid.core.pivot(
    layoutStruct(table, options),
    long.subject.index,
  );
  table.regroupedRow = regroupedRow;
  table.retrackedRow = retrackedRow;
  const columns = subjects.map((name, at) => new Column(grid, firstColumn + at, name));
  for (const column of columns) {
    // It is measured in any case, since building frees the grid.
    const { outOf } = column.profile;
    column.fullMarks ??= outOf || null;
  }

  const chosen = resolveColumnChoices(columns, subjectChoices(options));
  table.chosen.found.push(...chosen.found);
  const derived = derivedSubjects(columns);
  const guessed = columns.filter((column) => !derived.includes(column));
  const wanted = chosen.layOver("subjects", chosen.listed("subjects", columns) ?? guessed, columns);
  const hasMarks = (/** @type {Column} */ { header }) => !table.courses?.unranked.includes(header);
  roles.subjects = wanted.filter(hasMarks);
  if (columns.length && !roles.subjects.length) throw new RankcardError("no-subjects");
  const unranked = columns.filter((column) => !wanted.includes(column) && hasMarks(column));
  const ignored = chosen.saved?.ignored;
  table.leftOut = {
    names: unranked.map(({ header }) => header),
    unknown: ignored
      ? chosen.unanswered(unranked).filter((column) => guessed.includes(column) && !ignored.includes(column.header))
      : [],
    includesDerived: derived.some((column) => wanted.includes(column)),
  };
  const names = chosen.isListed("subjects") ? [] : chosen.unanswered(derived).map(({ header }) => header);
  return names.length ? [notice("derived-subjects", { names })] : [];
}

/**
 * @param {Grid} grid
 * @param {number[]} rows
 */
const trimmedCells = (grid, rows) => rows.map((row) => grid.row(row).map((cell) => cell.trim()));

/**
 * The refusal for a row that was entered twice.
 * @param {number[]} rows the earlier and the later
 * @param {string[][]} cells of each
 */
const repeatedRow = ([earlier, later], cells) =>
  new RankcardError("repeated-row", { row: later, found: earlier, text: textOfRow(cells[1]), cells });

/**
 * Adds both rows' cells to the core's refusal of a repeated ID or mark, and says more exactly what is repeated.
 * @param {Grid} grid
 * @param {Detected} table
 * @param {RankcardError} error
 */
function explainRepeat(grid, table, { code, params }) {
  const rows = [Number(params.found), Number(params.row)];
  const cells = trimmedCells(grid, rows);
  const [earlier, later] = cells.map((row) => row.join("\n").trimEnd());
  if (code === "repeated-id" && earlier === later) return repeatedRow(rows, cells);
  const names = cells.map((row) =>
    table.roles.name
      .map(({ index }) => row[index] ?? "")
      .join(" ")
      .trim(),
  );
  // Where a student is expected to have several rows, only the names can be at odds.
  if (code === "repeated-id" && (table.long || table.options.attempts))
    return new RankcardError("two-names", { ...params, cells, names });
  const haveTwoNames = names.every(Boolean) && nameKey(names[0]) !== nameKey(names[1]);
  if (haveTwoNames) return new RankcardError("repeated-id", { ...params, cells, names });
  const exams = findExamColumn(grid.core, table);
  return new RankcardError(code === "repeated-id" ? code : "repeated-mark", {
    ...params,
    cells,
    ...(exams && { exams }),
  });
}

/**
 * The note that a student with several rows has several tracks. The track is always a column that was chosen.
 * @param {Detected} table
 */
const aboutSeveralTracks = ({ roles: { track }, retrackedRow }) =>
  retrackedRow ? [notice("several-tracks", { row: retrackedRow, names: track.map(({ header }) => header) })] : [];

/**
 * Refuses a sheet with no subjects, or whose guessed subjects are all empty.
 * @param {Detected} table
 */
function requireSubjects({ roles: { subjects }, students, headerRow, chosen }) {
  const areAllEmpty = students > 0 && !chosen.isListed("subjects") && !subjects.some(({ filled }) => filled);
  if (!subjects.length || areAllEmpty) throw new RankcardError(students || !headerRow ? "no-subjects" : "no-students");
}

/**
 * Chooses among the attempts, and explains a refusal as building does.
 * @param {Grid} grid
 * @param {Detected} table
 */
export function settleAttempts(grid, table) {
  try {
    return chooseAttempts(grid.core, table);
  } catch (error) {
    throw error instanceof RankcardError && error.code === "repeated-id" ? explainRepeat(grid, table, error) : error;
  }
}

/**
 * @param {Grid} grid
 * @param {Detected} table whose attempts are settled
 */
export function buildTable(grid, table) {
  const { roles, long, options } = table;
  // Building frees the grid, even if it fails.
  const unread = unreadMarks(grid.core, table);
  try {
    requireSubjects(table);
    const ofPivot = long ? pivot(grid, table, long) : [];
    const layout = layoutStruct(table, options);
    const addends = addendsOf(table).flatMap((columns, subject) =>
      columns.map(({ index, name }) => ({ subject, column: index, name: name || String(index + 1) })),
    );
    // With no ID to be repeated, a row that was entered twice must be sought.
    const hasOnlyNames = !roles.id.length && roles.name.length > 0;
    const twins = hasOnlyNames && !long ? grid.core.findTwins(layout) : [];
    if (twins.length) throw repeatedRow(twins, trimmedCells(grid, twins));
    return { built: grid.core.build({ ...layout, addends }), notices: [...ofPivot, ...aboutSeveralTracks(table)] };
  } catch (error) {
    if (!(error instanceof RankcardError)) throw error;
    if (error.code === "repeated-id" || error.code === "repeated-mark") throw explainRepeat(grid, table, error);
    const lacksValues = unread.markValues && (error.code === "bad-mark" || error.code === "no-subjects");
    throw lacksValues ? new RankcardError(error.code, { ...error.params, ...unread }) : error;
  }
}
