/** Setting the core up to read a score sheet, and wording what it found. */
import { NONE } from "../engine.js";
import { notice, RankcardError } from "../errors.js";
import { tidy } from "./cells.js";
import { delimiterCode } from "./dialect.js";
import { detectLayout, doubtsAbout, rowNotice, takeFullMarksFromRow } from "./layout.js";
import { statesFullMarks } from "./rows.js";
import * as words from "./vocabulary.js";

/**
 * @import { Notice, SheetLayout } from "../index.js"
 * @import { Job, Plan } from "../read.js"
 * @import { Column } from "./columns.js"
 * @import { Bytes } from "./source.js"
 * @import { Table } from "./layout.js"
 * @typedef {Pick<SheetLayout, "format" | "delimiter" | "sheet" | "sheets">} Origin
 */

export const SAMPLE_ROWS = 300;
export const PREVIEW_STUDENTS = 10;

/** Lists of words, in the order of the core's RC_WORD_ kinds. Headers are the next kind. @param {Job} job */
const wordLists = ({ options }) => [
  [...words.ABSENT_MARKERS, ...(options.absentMarkers ?? [])],
  words.SUMMARY_LABELS,
  words.SUMMARY_OR_NAME_LABELS,
  words.TEST_STUDENTS,
];

/** @param {Job} job @param {Table} table @param {string} delimiter @param {number} rowsHint @returns {import("../engine.js").Fields} */
function sheetStruct(job, { roles, columns, above, decimal, firstRow, namedWidth }, delimiter, rowsHint) {
  const lists = wordLists(job);
  const entries = [
    ...lists.flatMap((list, kind) => list.map((word) => [kind, 0, word])),
    ...above.flatMap((row) => row.flatMap((cell, column) => (cell ? [[lists.length, column, cell]] : []))),
  ];
  /** @param {Column[]} some */
  const indexes = (some) => [some.map(({ index }) => index), some.length];
  return [
    ...[delimiterCode(delimiter), decimal.charCodeAt(0), "decimal" in job.options],
    ...[firstRow, columns.length, namedWidth, rowsHint, roles.group[0]?.index ?? NONE],
    ...indexes(roles.id),
    ...indexes(roles.name),
    ...[
      roles.subjects.flatMap(({ index, kind }) => [index, kind === "empty" && !job.options.subjects]),
      roles.subjects.length,
    ],
    ...[entries.flat(), entries.length],
  ];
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

/** @param {Job} job @param {Table} table @param {Origin} origin @returns {SheetLayout} */
function layoutOf(job, { roles, columns, headerRow, decimal }, origin) {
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
    encoding: origin.format === "text" || origin.format === "html" ? job.encoding : null,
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

/** @param {Job} job @param {Table} table @param {SheetLayout} layout @returns {Notice[]} */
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

/** @param {any} report what rc_seal outputs @param {Column[]} columns @returns {Notice[]} */
function loadingNotices({ notedRows, unlistedRows, rounded, shortRows, multiLine }, columns) {
  /** @type {Notice[]} */
  const notices = notedRows.map((/** @type {any} */ { row, cells, reason }) => rowNotice(row, cells, reason));
  if (unlistedRows) notices.push(notice("more-skipped-rows", { found: unlistedRows }));
  const tallies = /** @type {const} */ ([
    ["rounded", rounded],
    ["short-rows", shortRows],
    ["multi-line-cell", multiLine],
  ]);
  for (const [code, { count, row, column }] of tallies) {
    if (count) notices.push(notice(code, { found: count, row, column, header: columns[column - 1]?.header }));
  }
  return notices;
}

/** @param {Job} job @param {Table} table @param {Origin} origin @param {Bytes} input @param {number} rowsHint @returns {Plan} */
export function expectTable(job, table, origin, input, rowsHint) {
  const { findings, core } = job;
  const { roles, columns } = table;
  findings.layout = layoutOf(job, table, origin);
  findings.notices.push(...table.notices);
  if (
    !roles.subjects.length ||
    (table.students && table.whole && !job.options.subjects && !roles.subjects.some(({ cells }) => cells.length))
  )
    throw new RankcardError(table.students || !table.headerRow ? "no-subjects" : "no-students");
  core.call("expectSheet", sheetStruct(job, table, origin.delimiter ?? ",", rowsHint));
  return {
    input,
    locate({ code, params }) {
      const text = params.text ?? "";
      const precise =
        code !== "bad-mark"
          ? code
          : /^#.*[!?\d]$|^Err:\d/.test(text)
            ? "error-cell"
            : text.startsWith("=")
              ? "formula-cell"
              : code;
      return new RankcardError(precise, {
        ...params,
        header: columns[(params.column ?? 0) - 1]?.header,
        encoding: job.encoding,
      });
    },
    finish(report) {
      roles.subjects = report.subjectColumns.map((/** @type {number} */ index) => columns[index]);
      for (const index of report.textColumns) Object.assign(columns[index], { kind: "text", numbers: 1 });
      /** @type {string[][]} */
      const skipped = report.notedRows.map((/** @type {any} */ { cells }) => cells.map(tidy));
      takeFullMarksFromRow(skipped.find(statesFullMarks), roles.subjects);
      const layout = layoutOf(job, table, origin);
      findings.layout = layout;
      findings.notices.push(...loadingNotices(report, columns), ...columnNotices(job, table, layout));
      const { students, numericIds } = report;
      return {
        layout,
        subjects: layout.subjects,
        notices: findings.notices,
        students,
        queries: 0,
        numericIds: Boolean(numericIds),
      };
    },
  };
}

/** @param {Job} job @param {import("./layout.js").Sample} sample */
export function examine({ findings, options }, sample) {
  findings.preview = sample.rows.slice(0, 2 * PREVIEW_STUDENTS);
  const table = detectLayout(sample, options);
  findings.preview = sample.rows.slice(0, table.firstRow - 1 + PREVIEW_STUDENTS);
  return table;
}
