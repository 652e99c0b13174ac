/** Loading a score sheet: filling the grid, detecting its layout, and building the table. */
import { numbersOf } from "../detect/columns.js";
import { comparableColumns, comparedColumn } from "../detect/compared-column.js";
import { aboutColumns } from "../detect/doubts.js";
import { detectLayout } from "../detect/layout.js";
import { asCandidate } from "../detect/questions.js";
import { transposeIfNeeded } from "../detect/shapes.js";
import { wordsFor } from "../detect/vocabulary.js";
import { readDelimited } from "../formats/delimited.js";
import { Grid } from "../formats/grid.js";
import { notice, RankcardError } from "../text/errors.js";
import { respellAddresses } from "./attempts.js";
import { findingsInColumns, findingsInMarks } from "./auditing.js";
import { buildTable, settleAttempts } from "./build-table.js";
import { applyCorrections, isAmong } from "./corrections.js";
import { settleCourses } from "./courses.js";
import { placeColumns } from "./place-columns.js";
import { blankZeros, joinStudents } from "./rewriting.js";
import { rolesToSave } from "./saved-roles.js";
import { buildingNotices, distinctNames, ignoredColumnNotices, layoutOf, withContext } from "./sheet-report.js";
import { respellSheet } from "./spellings.js";
import { unreadMarksIn } from "./unread-marks.js";

/**
 * @import { SheetLayout } from "../index.js"
 * @import { Reading } from "./read.js"
 * @import { Detected, Table } from "../detect/layout.js"
 * @typedef {Pick<SheetLayout, "format" | "delimiter" | "sheet" | "sheets">} Origin
 */

/**
 * What a format's reader returns, once it has filled the grid.
 * @typedef {object} Filled
 * @property {Origin} origin
 * @property {RankcardError} [fault] where it had to stop. The rows before it are still detected and shown.
 */

/** The preview has the rows down to this many students, which is enough to recognise a sheet by. */
const PREVIEW_STUDENTS = 10;
/** Until the header is found, it has as many again for the titles and the header. */
const PREVIEW_ROWS = 2 * PREVIEW_STUDENTS;

/**
 * The reader of each format. The less usual ones are loaded on demand.
 * @satisfies {Record<string, (reading: Reading, input: any) => Promise<Filled>>}
 */
const READERS = {
  text: readDelimited,
  records: async (reading, input) => (await import("../formats/records.js")).readRecords(reading, input),
  html: async (reading, input) => (await import("../formats/html.js")).readHtml(reading, input),
  zip: async (reading, input) => (await import("../formats/workbook.js")).readWorkbook(reading, "zip", input),
  xls: async (reading, input) => (await import("../formats/workbook.js")).readWorkbook(reading, "xls", input),
  tab: async (reading, book) => (await import("../formats/workbook.js")).readTab(reading, book),
};

/**
 * Readies a filled grid for detection: transposed if need be, and corrected.
 * @param {Reading} reading
 * @param {Origin} origin
 */
function prepareGrid({ core, options, findings, corrections, shownRows }, origin) {
  const grid = new Grid(core, origin);
  findings.origin = origin;
  findings.preview = grid.head(PREVIEW_ROWS).written;
  if (!findings.preview.length) throw new RankcardError("empty");
  const isTransposed = transposeIfNeeded(grid, options);
  if (isTransposed) findings.notices.push(notice("transposed"));
  findings.corrected = applyCorrections(grid, corrections);
  for (const { row, column, text } of corrections.filter((each) => !isAmong(findings.corrected, each)))
    findings.notices.push(notice("lapsed-correction", { row, column, text }));
  findings.rows = core.showRows(1, shownRows).rows;
  return grid;
}

/**
 * Adds to the rows on show any later ones that the caller or a notice cites.
 * @param {Reading} reading
 * @param {Grid} grid
 * @param {Table} table
 */
function showCitedRows({ findings, citedRows, shownRows }, grid, table) {
  if (!shownRows) return;
  const cited = new Set([
    ...citedRows,
    ...grid.verdicts.notedRows.map(({ row }) => row),
    ...table.notices.flatMap(({ params }) => params.rows ?? []),
  ]);
  const later = [...cited].filter((row) => row > shownRows).sort((a, b) => a - b);
  for (const row of later) findings.rows?.push({ row, cells: grid.row(row) });
}

/**
 * Puts new notices about the sheet's total in the place of detection's.
 * @param {Reading} reading
 * @param {Table} table
 * @param {import("../index.js").Notice[]} fresh
 */
function replaceTotalNotices({ findings }, table, fresh) {
  const stale = table.totalCheck?.notices ?? [];
  for (const notices of [table.notices, findings.notices])
    notices.splice(notices.indexOf(stale[0]), stale.length, ...fresh);
}

/**
 * Takes away full marks that are past the limit for marks, with a note of each.
 * @param {Table} table
 */
function dropLargeFullMarks({ roles }) {
  const tooLarge = roles.subjects.filter(({ fullMarks }) => fullMarks === Infinity);
  for (const subject of tooLarge) subject.fullMarks = null;
  return tooLarge.map(({ index, header }) => notice("large-full-marks", { column: index + 1, header }));
}

/**
 * The layout, with the column of credits and each subject's, once they are known.
 * @param {SheetLayout} layout
 * @param {Table} table
 * @returns {SheetLayout}
 */
function layoutWithCredits(layout, { long, courses, roles }) {
  if (!long?.credits) return layout;
  const creditsColumn = long.credits.index + 1;
  const columns = layout.columns.map((column, at) =>
    at + 1 === creditsColumn ? { ...column, reason: "credits" } : column,
  );
  const subjects = layout.subjects.map((subject, at) => ({
    ...subject,
    credits: courses?.credits.get(roles.subjects[at].header),
  }));
  return { ...layout, creditsColumn, columns, subjects };
}

/**
 * Detection's notices. The doubt about grades gains the texts that would need values.
 * @param {Grid} grid
 * @param {Table} table
 */
const noticesOfDetection = (grid, table) =>
  table.notices.map((each) => {
    if (each.code !== "grade-columns") return each;
    const columns = table.columns.filter(({ index }) => each.params.columns?.includes(index + 1));
    return { ...each, params: { ...each.params, ...unreadMarksIn(grid.core, table, columns) } };
  });

/**
 * Applies the options that change the cells of a detected table, and evens out its spellings.
 * @param {Reading} reading
 * @param {Grid} grid
 * @param {Detected} table
 * @returns {import("./sealed.js").MatchedOptions}
 */
function rewriteCells({ core, options, findings }, grid, table) {
  const sameStudent = joinStudents(core, table);
  respellAddresses(core, table);
  findings.notices.push(...respellSheet(core, table));
  const zeroIsBlank = blankZeros(core, table, options);
  table.courses = table.long && settleCourses(grid, table, table.long);
  findings.notices.push(...(table.courses?.notices ?? []));
  return { sameStudent, zeroIsBlank, ...matchedFilters(table) };
}

/** @param {Detected} table */
function matchedFilters(table) {
  const { id, name } = table.roles;
  const filtered = [...(table.filtered ?? [])];
  const ofStudents = filtered.filter(([, at]) => [...id, ...name].some(({ index }) => index === at));
  return {
    filters: filtered.map(([header]) => header),
    filtersOfStudents: ofStudents.map(([header]) => header),
  };
}

/**
 * @param {import("../detect/columns.js").Column} column
 * @returns {import("./rules.js").HeaderFacts}
 */
const writtenOf = (column) => ({
  ...asCandidate(column),
  highest: column.profile.highest,
  subtotals: column.subtotals,
});

/**
 * @param {Detected} table
 * @param {import("../engine/outputs.js").Built} built
 * @param {SheetLayout} layout
 * @param {import("../index.js").Notice[]} notices
 * @param {import("../detect/columns.js").Column[]} places The columns that could give a student's place away.
 * @returns {import("./sealed.js").Sealed}
 */
function sealedFrom(table, built, layout, notices, places) {
  const { columns, roles, guess, chosen, options, compared } = table;
  const isSerial = roles.id.length === 1 && roles.id[0].kind === "serial";
  const idChosen = chosen.settles("id", guess.id, columns);
  // Once saved, a serial number would count as chosen, and students would be matched by it.
  const layoutToSave = isSerial && !idChosen ? { ...layout, id: [] } : layout;
  const carried = roles.extras.map((column) => ({ column, name: column.header || String(column.index + 1) }));
  if (compared) carried.push(compared);
  const extras = distinctNames(carried.map(({ name }) => name));
  return {
    layout,
    subjects: layout.subjects.map((subject, at) => ({ ...subject, written: writtenOf(roles.subjects[at]) })),
    notices,
    students: built.students,
    queries: 0,
    numericIds: Boolean(built.numericIds),
    hashedIds: built.hashedIds,
    hasNames: roles.name.length > 0,
    hasGroups: roles.group.length > 0,
    tracks: built.tracks,
    extras,
    placeExtras: extras.filter((_, at) => places.includes(carried[at].column)),
    comparedExtra: compared && extras.at(-1),
    columns: rolesToSave(layoutToSave, table),
    idChosen,
    scopedIds: options.idScope === "group" && roles.group.length > 0,
    found: chosen.found,
    hasSumColumn: table.hasSumColumn,
    offeredCredits: table.long?.offeredCredits && table.long.offeredCredits.index + 1,
    isOneSubject: options.filePerSubject && (layout.subjects.length === 1 || !table.long),
    idSource: !roles.id.length ? "made-up" : isSerial ? "serial" : "own",
    idsShowOrder: !roles.id.length || roles.id.some((column) => places.includes(column)),
    tracksShowOrder: roles.track.some((column) => places.includes(column)),
  };
}

/**
 * Fills the reading's core with a sheet's table. The findings are kept up to date at each step, so that a refusal can
 * be shown beside what had been made of the sheet.
 * @param {Reading} reading
 * @param {keyof typeof READERS} format
 * @param {import("../formats/source.js").Bytes | Record<string, unknown>[] | import("../formats/workbook.js").OpenBook} input
 * @returns {Promise<import("./sealed.js").Sealed>}
 */
export async function loadSheet(reading, format, input) {
  const { core, options, findings } = reading;
  core.setVocabulary(wordsFor(options));
  const { origin, fault } = /** @type {Filled} */ (await READERS[format](reading, /** @type {any} */ (input)));
  await reading.monitor.report("ranking", 0, null);
  const grid = prepareGrid(reading, origin);

  /** @type {Table | undefined} */
  let draft;
  /** @param {Table} table */
  function showDraft(table) {
    draft = table;
    findings.layout = layoutWithCredits(layoutOf(reading, table, origin, grid.transposed), table);
    findings.asSubjects = table.columns.map(({ name, fullMarks }) => ({ name, fullMarks }));
    findings.placeColumns = numbersOf(placeColumns(table));
    findings.preview = grid.head(table.firstRow - 1 + PREVIEW_STUDENTS).written;
  }
  try {
    const table = detectLayout(grid, options, showDraft);
    showDraft(table);
    findings.notices.push(...noticesOfDetection(grid, table));
    showCitedRows(reading, grid, table);
    if (fault) throw fault;
    // Building frees the grid, so the columns must be measured first.
    const ignored = ignoredColumnNotices(table, origin).filter(
      ({ params }) => params.column !== Number(table.long?.credits?.index) + 1,
    );
    table.compared = comparedColumn(table, table.options.comparedHeader);
    const comparable = reading.shownRows ? comparableColumns(table) : [];
    const places = placeColumns(table);
    const matchedOptions = rewriteCells(reading, grid, table);
    const attempts = settleAttempts(grid, table);
    if (attempts.aboutTotal) replaceTotalNotices(reading, table, attempts.aboutTotal);
    const inColumns = findingsInColumns(grid, table);
    const { built, notices: ofRepeats } = buildTable(grid, table);
    findings.notices.push(...attempts.notices, ...ofRepeats);
    findings.notices.push(...dropLargeFullMarks(table), ...buildingNotices(built, table), ...ignored);
    findings.notices.push(...aboutColumns("new-columns", table.leftOut?.unknown ?? []));
    const layout = layoutWithCredits(layoutOf(reading, table, origin, grid.transposed), table);
    findings.layout = layout;
    findings.notices.push(...inColumns);
    findings.notices.push(...findingsInMarks(core, layout, options, findings.notices));
    return {
      ...sealedFrom(table, built, layout, findings.notices, places),
      matchedOptions,
      comparableColumns: comparable,
    };
  } catch (error) {
    if (!(error instanceof RankcardError) || !error.params.row) throw error;
    throw withContext(error, draft?.columns ?? [], {
      encoding: reading.encoding,
      ...(grid.transposed && { transposed: true }),
    });
  } finally {
    if (draft?.pairs?.length) findings.hasRawAndScaled = true;
  }
}

/**
 * Sorts a workbook's visible sheets by whether they hold marks.
 * @param {Reading} reading
 * @param {"zip" | "xls"} container
 * @param {import("../formats/source.js").Bytes} input
 */
export async function listSheets(reading, container, input) {
  reading.core.setVocabulary(wordsFor(reading.options));
  return (await import("../formats/workbook.js")).findSheets(reading, container, input);
}
