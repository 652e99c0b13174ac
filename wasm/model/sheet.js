/** Loading a score sheet: filling the grid, detecting its layout, building the table, and wording what was found. */
import { detectLayout, doubtsAbout, rowNotice, takeFullMarksFromRow } from "../detect/layout.js";
import { statesFullMarks } from "../detect/rows.js";
import { wordsFor } from "../detect/vocabulary.js";
import { readDelimited } from "../formats/delimited.js";
import { Grid } from "../formats/grid.js";
import { notice, RankcardError } from "../text/errors.js";

/**
 * @import { Notice, SheetLayout } from "../index.js"
 * @import { Reading } from "./read.js"
 * @import { Column } from "../detect/columns.js"
 * @import { Table } from "../detect/layout.js"
 * @typedef {Pick<SheetLayout, "format" | "delimiter" | "sheet" | "sheets">} Origin
 * @typedef {{ origin: Origin, fault?: RankcardError }} Filled
 *   what a format's reader leaves; with a `fault`, the grid has only the rows before it
 */

const PREVIEW_STUDENTS = 10;

/**
 * Each fills the grid. The less usual are loaded on demand.
 * @satisfies {Record<string, (reading: Reading, input: import("../formats/source.js").Bytes) => Promise<Filled>>}
 */
const READERS = {
  text: readDelimited,
  html: async (reading, input) => (await import("../formats/html.js")).readHtml(reading, input),
  zip: async (reading, input) => (await import("../formats/workbook.js")).readWorkbook(reading, "zip", input),
  xls: async (reading, input) => (await import("../formats/workbook.js")).readWorkbook(reading, "xls", input),
};

/** @param {Reading} reading @param {Table} table @returns {import("../engine/core.js").rci_layout} */
function layoutStruct({ options }, { roles, columns, firstRow, namedWidth }) {
  /** @param {Column[]} some */
  const indexes = (some) => some.map(({ index }) => index);
  return {
    ...{ firstRow, width: columns.length, namedWidth },
    ...{ ids: indexes(roles.id), names: indexes(roles.name), groups: indexes(roles.group) },
    subjects: roles.subjects.map(({ index, kind }) => ({
      column: index,
      tentative: kind === "empty" && !options.subjects,
    })),
  };
}

/** Numbers the subjects that have no name, and tells apart those that share one. @param {Column[]} subjects */
function subjectNames(subjects) {
  const used = new Set();
  return subjects.map(({ name }, at) => {
    let unique = name || String(at + 1);
    for (let copy = 2; used.has(unique); copy++) unique = `${name || at + 1} (${copy})`;
    used.add(unique);
    return unique;
  });
}

/** @param {Column} column */
function reasonToIgnore({ kind }) {
  if (["subject", "name", "first", "last", "group"].includes(kind)) return "unchosen";
  return kind;
}

/** @param {Reading} reading @param {Table} table @param {Origin} origin @returns {SheetLayout} */
function layoutOf(reading, { roles, columns, headerRow, decimal }, origin) {
  /** @param {Column[]} some */
  const numbers = (some) => some.map(({ index }) => index + 1);
  const names = subjectNames(roles.subjects);
  /** @type {Map<Column, SheetLayout["columns"][0]["role"]>} */
  const roleOf = new Map(roles.subjects.map((column) => [column, "subject"]));
  for (const role of /** @type {const} */ (["group", "name", "id"]))
    for (const column of roles[role]) roleOf.set(column, role);
  return {
    kind: "sheet",
    ...origin,
    encoding: origin.format === "text" || origin.format === "html" ? reading.encoding : null,
    decimal,
    headerRow,
    columns: columns.map((column) => {
      const role = roleOf.get(column);
      return { header: column.header, role: role ?? "ignored", reason: role ? null : reasonToIgnore(column) };
    }),
    id: numbers(roles.id),
    name: numbers(roles.name),
    group: numbers(roles.group),
    subjects: roles.subjects.map(({ index, fullMarks }, at) => ({ column: index + 1, name: names[at], fullMarks })),
  };
}

/** @param {Reading} reading @param {Table} table @param {SheetLayout} layout @returns {Notice[]} */
function columnNotices({ options }, { columns, roles }, layout) {
  const notices = columns.flatMap(({ index, header, numbers, known, kind }) => {
    const { reason } = layout.columns[index];
    // Between single spaces, a column of text may be the second word of a name under a misplaced header.
    const mightBeMarks = numbers > 0 || (kind === "text" && (known || layout.delimiter === "space"));
    return reason && mightBeMarks ? [notice("ignored-column", { column: index + 1, header, reason })] : [];
  });
  if (!layout.headerRow && options.headerRow === undefined) notices.push(notice("no-header", { column: layout.id[0] }));
  return options.subjects ? notices : [...notices, ...doubtsAbout(roles.subjects)];
}

/** @param {import("../engine/outputs.js").Built} report @param {Column[]} columns @returns {Notice[]} */
function loadingNotices(
  { notedRows, unlistedRows, rounded, shortRows, multiLine, hiddenRows, hiddenColumns },
  columns,
) {
  /** @type {Notice[]} */
  const notices = notedRows.map(({ row, cells, reason }) => rowNotice(row, cells, reason));
  if (unlistedRows) notices.push(notice("more-skipped-rows", { found: unlistedRows }));
  const tallies = /** @type {const} */ ([
    ["rounded", rounded],
    ["short-rows", shortRows],
    ["multi-line-cell", multiLine],
    ["hidden-rows", hiddenRows],
  ]);
  for (const [code, { count, row, column }] of tallies) {
    if (count) notices.push(notice(code, { found: count, row, column, header: columns[column - 1]?.header }));
  }
  const names = hiddenColumns.map((index) => columns[index].header);
  return names.length ? [...notices, notice("hidden-columns", { names, column: hiddenColumns[0] + 1 })] : notices;
}

/** Adds what the core does not know, such as the header. @param {RankcardError} error @param {Table} table @param {string} encoding */
function located({ code, params }, { columns }, encoding) {
  const text = params.text ?? "";
  const ofMark = /^#.*[!?\d]$|^Err:\d/.test(text) ? "error-cell" : text.startsWith("=") ? "formula-cell" : code;
  return new RankcardError(code === "bad-mark" ? ofMark : code, {
    ...params,
    header: columns[(params.column ?? 0) - 1]?.header,
    encoding,
  });
}

/**
 * @param {Reading} reading
 * @param {keyof typeof READERS} format
 * @param {import("../formats/source.js").Bytes} bytes
 * @returns {Promise<import("./ranking.js").Sealed>}
 */
export async function loadSheet(reading, format, bytes) {
  const { core, options, findings } = reading;
  core.setVocabulary(wordsFor(options));
  const filled = /** @type {Filled} */ (await READERS[format](reading, bytes));
  const { origin } = filled;
  await reading.monitor.report("ranking", 0, null);
  const grid = new Grid(core, origin.delimiter);
  findings.preview = grid.head(2 * PREVIEW_STUDENTS).written;
  if (!findings.preview.length) throw new RankcardError("empty");
  const table = detectLayout(grid, options);
  const { roles, columns } = table;
  findings.preview = grid.head(table.firstRow - 1 + PREVIEW_STUDENTS).written;
  // Stored numbers have a point, whatever the text cells beside them have.
  if (origin.sheet !== null) table.decimal = options.decimal ?? ".";
  findings.layout = layoutOf(reading, table, origin);
  findings.notices.push(...table.notices);
  const allEmpty =
    table.students && table.whole && !options.subjects && !roles.subjects.some(({ cells }) => cells.length);
  try {
    if (filled.fault) throw filled.fault;
    if (!roles.subjects.length || allEmpty)
      throw new RankcardError(table.students || !table.headerRow ? "no-subjects" : "no-students");
    grid.useWords(wordsFor(options, table.above, table.decimal));
    const skipped = grid.parser.tidyRows(grid.judgeRows(layoutStruct(reading, table)).map(({ cells }) => cells));
    takeFullMarksFromRow(skipped.find(statesFullMarks), roles.subjects, grid.parser);
    for (const subject of roles.subjects.filter(({ fullMarks }) => fullMarks === Infinity)) {
      subject.fullMarks = null;
      findings.notices.push(notice("large-full-marks", { column: subject.index + 1, header: subject.header }));
    }
    const report = core.build(layoutStruct(reading, table));
    roles.subjects = report.subjectColumns.map((index) => columns[index]);
    for (const index of report.textColumns) Object.assign(columns[index], { kind: "text", numbers: 1 });
    const layout = layoutOf(reading, table, origin);
    findings.layout = layout;
    findings.notices.push(...loadingNotices(report, columns), ...columnNotices(reading, table, layout));
    const { students, numericIds } = report;
    return {
      layout,
      subjects: layout.subjects,
      notices: findings.notices,
      students,
      queries: 0,
      numericIds: Boolean(numericIds),
      idSource: !roles.id.length
        ? "made-up"
        : roles.id.length === 1 && roles.id[0].kind === "serial"
          ? "serial"
          : "own",
    };
  } catch (error) {
    throw error instanceof RankcardError && error.params.row ? located(error, table, reading.encoding) : error;
  }
}
