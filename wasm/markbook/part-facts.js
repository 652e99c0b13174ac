/** What follows from a part's result, for the doubts about it and for showing it. */
import { sheetOf } from "./markbook.js";

/**
 * @import { ReadPart } from "../model/parts.js"
 * @import { LaidOutPart } from "./doubts/types.js"
 * @import { ExamResult, PartResult } from "./evaluation/types.js"
 * @import { PartRef } from "./types.js"
 * @typedef {PartResult & { table: Pick<ReadPart, "sealed" | "packed" | "hasIds"> }} ReadResult
 */

/** @param {PartResult[]} results */
export const withTables = (results) => /** @type {ReadResult[]} */ (results.filter(({ table }) => table));

/**
 * @param {PartResult} result
 * @returns {PartRef}
 */
export const refOf = ({ part, findings }) => ({ key: part.key, sheet: findings.origin?.sheet ?? undefined });

/**
 * @param {PartResult} result
 * @returns {LaidOutPart | undefined} undefined if its columns could not be made out
 */
export function laidOut(result) {
  const { layout } = result.findings;
  const { columns, options } = result.part;
  return layout?.kind === "sheet" ? { ref: refOf(result), layout, columns, options } : undefined;
}

/**
 * A part's full name, with its workbook's if it is a tab. Pasted text has none.
 * @param {PartResult} result
 */
export const titleOf = ({ part: { file, isTab }, label }) =>
  isTab && file.name ? `${file.name} › ${label}` : (file.name ?? "");

/**
 * The sheets of a part's workbook that hold marks, and that no exam reads. So that they are listed once, only the
 * workbook's first part in the latest exam that uses it has any.
 * @param {PartResult} result
 * @param {ExamResult[]} exams
 */
export function unreadSheetsOf(result, exams) {
  const isOfWorkbook = (/** @type {PartResult} */ { part }) => part.file.id === result.part.file.id;
  if (!result.tabs) return [];
  const latest = exams.findLast(({ parts }) => parts.some(isOfWorkbook));
  if (latest?.parts.find(isOfWorkbook) !== result) return [];
  const ofWorkbook = exams.flatMap(({ parts }) => parts.filter(isOfWorkbook));
  const read = ofWorkbook.map(({ part, findings }) => findings.origin?.sheet ?? sheetOf(part));
  return result.tabs.adding.filter((sheet) => !read.includes(sheet));
}

/**
 * Whom one of a part's rows is about: their name, or else their ID. It is empty if the row was not kept.
 * @param {PartResult} result
 * @param {number | undefined} row
 */
export function studentInRow(result, row) {
  const { name = [], id = [] } = laidOut(result)?.layout ?? {};
  const cells = result.findings.rows?.find((kept) => kept.row === row)?.cells ?? [];
  return (name.length ? name : id)
    .map((column) => cells[column - 1] ?? "")
    .join(" ")
    .trim();
}
