/** Setting the core up to read a score sheet, and wording what it found. */
import { NONE } from "../engine.js";
import { notice, RankcardError } from "../errors.js";
import { tidy } from "./cells.js";
import { highestOf } from "./columns.js";
import { isValid } from "./decode.js";
import { delimiterCode, delimiterName, guessDelimiter } from "./dialect.js";
import { applyFullMarks, detectLayout, doubtsAbout, rowNotice } from "./layout.js";
import { statesFullMarks } from "./rows.js";
import { Bytes } from "./source.js";
import * as words from "./vocabulary.js";

/**
 * @import { Notice, SheetLayout } from "../index.js"
 * @import { Job, Plan } from "../read.js"
 * @import { Column } from "./columns.js"
 * @import { Table } from "./layout.js"
 * @typedef {Pick<SheetLayout, "format" | "delimiter" | "sheet" | "sheets">} Origin
 */

const SAMPLE_BYTES = 512 * 1024;
const SAMPLE_ROWS = 300;
const DIALECT_ROWS = 40;
const PREVIEW_STUDENTS = 10;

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
function expectTable(job, table, origin, input, rowsHint) {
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
      const stated = skipped.find(statesFullMarks);
      if (stated) applyFullMarks([], roles.subjects, stated);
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
function examine({ findings, options }, sample) {
  findings.preview = sample.rows.slice(0, 2 * PREVIEW_STUDENTS);
  const table = detectLayout(sample, options);
  findings.preview = sample.rows.slice(0, table.firstRow - 1 + PREVIEW_STUDENTS);
  return table;
}

/** @param {Job} job @param {Bytes} input UTF-8 @returns {Promise<Plan>} */
export async function expectText(job, input) {
  const { core, options } = job;
  // A spreadsheet hides this line, and numbers its rows from the next.
  const hint = /^"?sep=([^"\r\n\w])"?[,;\t]*(\r\n?|\n)/i.exec(String.fromCharCode(...(await input.peek(64))));
  input.skip(hint?.[0].length ?? 0);
  const bytes = await input.peek(SAMPLE_BYTES);
  const ended = bytes.length < SAMPLE_BYTES;
  if (!bytes.length) throw new RankcardError("empty");
  /** @param {string} delimiter @param {number} count @returns {string[][]} */
  const split = (delimiter, count) => core.ask("split", bytes, delimiterCode(delimiter), ended, count);
  const delimiter = delimiterName(
    options.delimiter ?? hint?.[1] ?? guessDelimiter((tried) => split(tried, DIALECT_ROWS)),
  );
  const wanted = SAMPLE_ROWS + (options.headerRow ?? 0);
  const rows = split(delimiter, wanted);
  // Where the sample stops at a row that cannot be scanned, that fault comes before any guess.
  const fault = core.lastError();
  if (fault && rows.length < PREVIEW_STUDENTS) {
    job.findings.preview = rows;
    throw fault;
  }
  // The core checks the students' text, but never sees a header's.
  const garbled = rows.slice(0, PREVIEW_STUDENTS).findIndex((row) => row.join("").includes("\ufffd"));
  if (garbled >= 0 && !isValid("utf-8", bytes, false)) {
    throw new RankcardError("bad-encoding", {
      row: garbled + 1,
      text: rows[garbled].join(" "),
      encoding: job.encoding,
    });
  }
  const table = examine(job, { rows, whole: ended && rows.length < wanted, delimiter });
  const rowBytes = rows.reduce((sum, row) => sum + row.join(",").length + 1, 0) / rows.length;
  const rowsHint = Math.min(Math.ceil(((job.size ?? 0) / rowBytes) * 1.05), 2 ** 25);
  return expectTable(job, table, { format: "text", delimiter, sheet: null, sheets: [] }, input, rowsHint || 0);
}

/** The first sheet that names its students and holds a fair share of the marks. @param {Job} job @param {import("./workbook.js").Sheet[]} sheets */
function chooseSheet({ options, findings }, sheets) {
  const names = sheets.map(({ name }) => name);
  if (options.sheet !== undefined) {
    const sheet = sheets.find(({ name }) => name === options.sheet) ?? sheets[Number(options.sheet) - 1];
    if (sheet) return sheet;
    throw new RankcardError("unknown-sheet", { text: String(options.sheet), names });
  }
  const weighed = sheets.map((sheet) => {
    try {
      const { roles } = detectLayout({ rows: sheet.rows(0, SAMPLE_ROWS), whole: true, delimiter: null }, options);
      const marks = roles.subjects.reduce((sum, { numbers }) => sum + numbers, 0);
      const named = [...roles.id, ...roles.name].some(({ kind }) => kind !== "text" && kind !== "serial");
      const signs = [named, roles.subjects.some(({ known }) => known), !sheet.hidden, !sheet.hidden];
      return { sheet, marks, standing: marks ? 1 + signs.filter(Boolean).length : 0 };
    } catch (error) {
      if (error instanceof RankcardError) return { sheet, marks: 0, standing: 0.5 };
      throw error;
    }
  });
  const top = Math.max(...weighed.map(({ standing }) => standing));
  const peers = weighed.filter(({ standing }) => standing === top);
  const most = Math.max(...peers.map(({ marks }) => marks));
  const { sheet } = peers.find(({ marks }) => marks * 2 >= most) ?? peers[0];
  const others = weighed.filter((other) => other.marks && other.sheet !== sheet).map((other) => other.sheet.name);
  if (others.length) findings.notices.push(notice("other-sheets", { text: sheet.name, names: others }));
  return sheet;
}

/** An .xls comes without number formats, which may have added zeros or a percent sign. @param {Table} table @param {import("./workbook.js").Sheet} sheet */
function xlsNotices({ roles }, sheet) {
  /** @param {Column} column */
  const place = ({ index, header }) => ({ column: index + 1, header });
  const fractions = roles.subjects.filter(
    (column) => highestOf(column) <= 1.5 && column.values.some((value) => value % 1 > 0),
  );
  return [
    ...roles.id
      .filter(({ index, kind }) => kind !== "serial" && sheet.holdsNumbers(index))
      .map((column) => notice("xls-ids", place(column))),
    ...fractions.map((column) => notice("xls-fractions", place(column))),
  ];
}

/** A workbook's cells are written out as CSV, and take the same path. @param {Job} job @param {"xlsx" | "xls" | "html"} format @param {Uint8Array} bytes @returns {Promise<Plan>} */
export async function expectWorkbook(job, format, bytes) {
  const { openWorkbook } = await import("./workbook.js");
  const sheets = await openWorkbook(format, bytes, job.options.decimal ?? ".");
  const sheet = chooseSheet(job, sheets);
  if (!sheet.height) throw new RankcardError("empty");
  const wanted = SAMPLE_ROWS + (job.options.headerRow ?? 0);
  const table = examine(job, { rows: sheet.rows(0, wanted), whole: sheet.height <= wanted, delimiter: null });
  // Stored numbers have a point, whatever the text cells beside them have.
  if (format !== "html") table.decimal = job.options.decimal ?? ".";
  if (format === "xls") job.findings.notices.push(...xlsNotices(table, sheet));
  async function* asCsv() {
    const encoder = new TextEncoder();
    /** @param {string} cell */
    const quote = (cell) => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
    for (let from = 0; from < sheet.height; from += SAMPLE_ROWS) {
      yield encoder.encode(
        sheet
          .rows(from, SAMPLE_ROWS)
          .map((row) => `${row.map(quote).join(",")}\n`)
          .join(""),
      );
      await job.work.report("ranking", from, sheet.height);
    }
  }
  const named =
    format === "html" ? { sheet: null, sheets: [] } : { sheet: sheet.name, sheets: sheets.map(({ name }) => name) };
  return expectTable(job, table, { format, delimiter: null, ...named }, new Bytes(asCsv()), sheet.height);
}
