/** The first step: each file or sheet is read on its own. */
import { groupBy } from "../../detect/columns.js";
import { hasOwnIds } from "../../model/names.js";
import { packTable, readPart } from "../../model/parts.js";
import { noFindings, readTable } from "../../model/read.js";
import { TabReader } from "../../model/tab-reader.js";
import { checkOptions, LOAD_OPTIONS, RULE_CHANGE_OPTIONS } from "../../options/index.js";
import { RankcardError } from "../../text/errors.js";
import { partLabel } from "../labels.js";
import { allParts, rowChoicesOf, sheetOf } from "../markbook.js";
import { cached } from "./cache.js";
import { choicesOfColumns, examOptions, ownOptions, partsInForce } from "./options.js";
import { progressOverParts } from "./progress.js";

/**
 * @import { Options } from "../../index.js"
 * @import { Purpose } from "../../model/read.js"
 * @import { Exam, Markbook, Part } from "../types.js"
 * @import { EvaluationCall, PartResult, Table } from "./types.js"
 */

/** The rows that a preview can page through. */
export const PREVIEW_ROWS = 1500;
/** Of each of several parts only these are kept, since there may be hundreds of parts. */
export const FIRST_ROWS = 60;
/** The doubts that offer their row to be retyped. */
const RETYPED_DOUBTS = ["outlying-marks", "totals-differ"];

/**
 * A markbook's only part may be judge input, and its notices need no label.
 * @param {Markbook} markbook
 */
export const hasLonePart = (markbook) => allParts(markbook).length === 1 && !markbook.exams[0].isAlwaysCombined;

/**
 * @param {EvaluationCall} call
 * @param {Part["file"]} file
 */
export const sourceOf = async (call, file) => (call.sourceOf ? call.sourceOf(file) : file.content);

/**
 * @param {Markbook} markbook
 * @param {Part} part
 * @param {EvaluationCall} call
 * @param {Purpose} purpose
 * @returns {Promise<Table>}
 */
async function readLonePart(markbook, part, call, purpose) {
  const own = checkOptions(ownOptions(part), LOAD_OPTIONS);
  const [exam] = markbook.exams;
  const options = { ...examOptions(markbook, exam, call, own), ...choicesOfColumns(markbook, exam, part, call) };
  const only = part.file.isJudge ? "judge" : undefined;
  return readTable(await sourceOf(call, part.file), options, { ...purpose, only }, (core, sealed) => {
    const hasIds = hasOwnIds(sealed, options);
    // Judge input has queries, which a packed table lacks.
    const canPack = call.cache && sealed.layout.kind === "sheet";
    return canPack ? { sealed, hasIds, packed: packTable(core) } : { sealed, hasIds, core };
  });
}

/**
 * Subjects are renamed and ranked afterwards, so a new name or rule reads nothing again, unless it names other columns.
 * @param {object} options
 */
const optionsOfReading = (options) =>
  Object.entries(options).filter(
    ([option]) => option !== "rename" && !(option in RULE_CHANGE_OPTIONS) && option !== "strict",
  );

/**
 * @param {{ markbook: Markbook, exam: Exam, part: Part, label: string }} placed the part, and where it stands
 * @param {EvaluationCall} call
 * @param {object} [how]
 * @param {boolean} [how.isLone] it may be judge input, and its notices need no label
 * @param {TabReader} [how.tabReader] has the part's workbook, and is used only during this call
 * @returns {Promise<PartResult>}
 */
async function readOnePart({ markbook, exam, part, label }, call, { isLone = false, tabReader } = {}) {
  const { corrections } = rowChoicesOf(part);

  /**
   * @param {Purpose} purpose
   * @param {EvaluationCall} readingCall
   * @param {TabReader} [reader]
   * @returns {Promise<Table>}
   */
  async function read(purpose, readingCall, reader) {
    if (isLone) return readLonePart(markbook, part, readingCall, { ...purpose, corrections });
    const shared = { ...examOptions(markbook, exam, readingCall), ...choicesOfColumns(markbook, exam, part, call) };
    const own = { source: await (reader?.source() ?? sourceOf(call, part.file)), ...ownOptions(part) };
    return readPart(own, label, shared, { ...purpose, corrections }, reader);
  }

  const [shared, own] = [examOptions(markbook, exam, call), ownOptions(part)].map(optionsOfReading);
  const cacheKey = JSON.stringify([
    part.file.id,
    isLone || label,
    shared,
    own,
    choicesOfColumns(markbook, exam, part, call),
    corrections,
  ]);

  /** @type {PartResult} */
  const result = {
    part,
    label,
    cacheKey,
    findings: noFindings(),
    async readRows(shownRows, citedRows) {
      const findings = noFindings();
      const { signal: _signal, onProgress: _onProgress, ...options } = call.options ?? {};
      // The rows are found before any refusal, which the evaluation has already reported.
      const table = await read({ findings, shownRows, citedRows }, { ...call, options }).catch(() => undefined);
      table?.core?.close();
      return findings.rows;
    },
  };
  try {
    const { findings } = result;
    const shownRows = call.keepsRows ? (isLone ? PREVIEW_ROWS : FIRST_ROWS) : 0;
    const readAnew = async () => ({ findings, table: await read({ findings, shownRows }, call, tabReader) });
    Object.assign(result, await cached(call, cacheKey, readAnew, ({ table }) => !table.core));
  } catch (error) {
    // A saved reading may yet get past what a guess cannot.
    const asRefusal = call.asRefusal ?? (part.saved && !part.saved.isImposed ? refusalIn : undefined);
    if (!asRefusal) throw error;
    result.refusal = asRefusal(error);
  }
  // A cell that may be retyped is shown with its student, however far down it is.
  const { findings, refusal } = result;
  const faults = refusal ? [refusal] : findings.notices.filter(({ code }) => RETYPED_DOUBTS.includes(code));
  const rows =
    findings.layout?.kind === "sheet" && call.keepsRows ? faults.flatMap(({ params }) => params.row ?? []) : [];
  if (rows.some((row) => !findings.rows?.some((kept) => kept.row === row)))
    findings.rows = await result.readRows(Number(findings.rows?.length), rows);
  return result;
}

/** @param {unknown} error */
export function refusalIn(error) {
  if (error instanceof RankcardError) return error;
  throw error;
}

/**
 * Reads a part that is not in the markbook, as it would be read in one of its exams. A refusal is never thrown.
 * @param {Markbook} markbook
 * @param {Exam} exam
 * @param {Part} part
 * @param {string} label
 * @param {EvaluationCall} call
 */
export function readCandidate(markbook, exam, part, label, call) {
  const [inForce] = partsInForce(markbook, exam, [part]);
  const { onProgress: _onProgress, ...options } = call.options ?? {};
  return readOnePart({ markbook, exam, part: inForce, label }, { asRefusal: refusalIn, ...call, options });
}

/**
 * Looks at a workbook's other sheets, if they may hold marks too.
 * @param {PartResult} result
 * @param {EvaluationCall} call
 */
async function tabsOf({ part, findings }, call) {
  const noticed = findings.notices.find(({ code }) => code === "other-sheets")?.params.text;
  const firstSheet = part.guessedSheet ?? noticed;
  if (firstSheet === undefined || Number(findings.origin?.sheets.length) < 2) return undefined;
  const { surveyTabs } = await import("./tabs.js");
  const survey = async () => surveyTabs(await sourceOf(call, part.file), firstSheet, call.options?.signal);
  try {
    return await cached(call, JSON.stringify(["tabs", part.file.id, firstSheet]), survey);
  } catch (error) {
    // The part itself is sound, and its own notice still names the other sheets.
    if (!call.asRefusal) throw error;
    call.asRefusal(error);
    return undefined;
  }
}

/**
 * A reader for each workbook of which several parts are sheets, by its content.
 * @param {Part[]} parts
 * @param {EvaluationCall} call
 */
function tabReadersOf(parts, call) {
  const sheets = parts.filter((part) => sheetOf(part) !== undefined);
  const shared = [...groupBy(sheets, ({ file }) => file.content)].filter(([, same]) => same.length > 1);
  return new Map(shared.map(([content, [{ file }]]) => [content, new TabReader(() => sourceOf(call, file))]));
}

/**
 * Reads the parts in turn, as one job.
 * @param {Markbook} markbook
 * @param {EvaluationCall} call
 * @returns {Promise<PartResult[][]>} for each exam
 */
export async function readAllParts(markbook, call) {
  const { options = {} } = call;
  const isLone = hasLonePart(markbook);
  const progressOf = progressOverParts(allParts(markbook), options.onProgress);
  const readers = tabReadersOf(allParts(markbook), call);
  /** @type {TabReader | undefined} */
  let tabReader;
  const results = [];
  try {
    for (const exam of markbook.exams) {
      const ofExam = [];
      for (const [place, part] of partsInForce(markbook, exam).entries()) {
        // Only one workbook is open at a time, so that many files take no more memory than the largest.
        if (tabReader !== readers.get(part.file.content)) tabReader?.close();
        tabReader = readers.get(part.file.content);
        /** @type {Options} */
        const ofPart = { ...options, onProgress: isLone ? options.onProgress : progressOf.nextPart() };
        const label = partLabel(part, place);
        const placed = { markbook, exam, part, label };
        const result = await readOnePart(placed, { ...call, options: ofPart }, { isLone, tabReader });
        ofExam.push(markbook.auto ? { ...result, tabs: await tabsOf(result, call) } : result);
      }
      results.push(ofExam);
    }
  } finally {
    tabReader?.close();
  }
  return results;
}
