/** Step one of layout detection: finding the header, which may be one row, several or none. */
import { RankcardError } from "../errors.js";
import { commonest, isNumber, tidy } from "./cells.js";
import * as words from "./vocabulary.js";

/**
 * @typedef {{ title: string, part: string }} Heading
 *   `part` is what a lower row adds under a title that spans columns, such as "rank" under "Maths"
 * @typedef {{ top: number, bottom: number, headings: Heading[] }} Header rows from 1; both 0 for no header
 */

const SEARCHED_ROWS = 100;
const MAX_HEADER_ROWS = 3;

const IDENTITY = [
  ...words.ID_HEADERS,
  words.NAME_HEADER,
  words.PERSON_HEADER,
  words.FIRST_NAME_HEADER,
  words.LAST_NAME_HEADER,
];
const OTHER_KNOWN = [...words.GROUP_HEADERS, words.SERIAL_HEADER, words.SCHOOL_SUBJECT, words.TOTAL_HEADER];

/** @param {string} cell @param {RegExp[]} patterns */
function isAmong(cell, patterns) {
  const key = words.keyOf(cell);
  return patterns.some((pattern) => pattern.test(key));
}

/** @param {string[]} row */
const distinct = (row) => new Set(row.filter(Boolean)).size;

/** The columns that mostly hold numbers. @param {string[][]} rows @param {(cell: string) => boolean} isAbsent */
function numericColumns(rows, isAbsent) {
  /** @type {number[]} */
  const balance = [];
  for (const row of rows.filter((cells) => cells.some(isNumber))) {
    row.forEach((cell, column) => {
      balance[column] = (balance[column] ?? 0) + (isNumber(cell) ? 1 : isAbsent(cell) ? 0 : -0.9);
    });
  }
  return balance.flatMap((lead, column) => (lead > 0 ? [column] : []));
}

/** @param {string[][]} rows @param {(cell: string) => boolean} isAbsent @returns {number} an index, or -1 */
function likeliestRow(rows, isAbsent) {
  const numeric = numericColumns(rows, isAbsent);
  const narrow = rows.every((row) => distinct(row) < 2);
  let best = { index: -1, score: 0 };
  let dataRows = 0;
  for (const [index, row] of rows.slice(0, SEARCHED_ROWS).entries()) {
    if (distinct(row) < (narrow ? 1 : 2) && !(distinct(row) && !row[0] && row.length === 2)) continue;
    const texts = row.filter((cell) => !isNumber(cell) && !isAbsent(cell));
    const identity = texts.filter((cell) => isAmong(cell, IDENTITY)).length;
    const numbers = numeric.filter((column) => isNumber(row[column] ?? "")).length;
    const labels = numeric.filter((column) => row[column] && !isNumber(row[column]) && !isAbsent(row[column])).length;
    // Subjects may be headed by numbers, such as years, but then something else must show it is a header.
    const plausible = identity
      ? numbers < numeric.length || !row.some(isNumber) || numbers > 1 || rows[index + 1]?.some(isNumber)
      : dataRows < 2 && labels > numbers;
    const known = texts.filter((cell) => isAmong(cell, OTHER_KNOWN)).length;
    const score = plausible ? labels + known + 3 * identity + row.filter(Boolean).length / 100 : 0;
    if (score > best.score) best = { index, score };
    if (!plausible && numbers * 2 > numeric.length) dataRows++;
    if (dataRows >= 2 && rows[best.index]?.some((cell) => isAmong(cell, IDENTITY))) break;
  }
  return best.index;
}

/**
 * Whether two rows form one header: the upper has titles that span columns, which the lower tells apart.
 * @param {string[] | undefined} upper @param {string[] | undefined} lower @param {(cell: string) => boolean} isAbsent
 */
function areStacked(upper, lower, isAbsent) {
  if (!upper || !lower || !distinct(upper) || !distinct(lower)) return false;
  if (upper.some(isNumber) || lower.some((cell) => cell && (isNumber(cell) || isAbsent(cell)))) return false;
  if (distinct(upper) < 2) return false;
  const spanned = lower.filter(
    (cell, at) => cell && at > 0 && cell !== lower[at - 1] && (!upper[at] || upper[at] === upper[at - 1]),
  );
  const carried = upper.some((cell, at) => isAmong(cell, IDENTITY) && (!lower[at] || lower[at] === cell));
  const repeats = distinct(lower) < lower.filter(Boolean).length;
  return spanned.length > 0 && (carried || (repeats && !upper.some((cell) => /[:：]/.test(cell))));
}

/** @param {string} cell */
const oneLine = (cell) =>
  cell
    .replace(/\s+/g, " ")
    .replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, "")
    .trim();

/** @param {string[][]} rows the header's, as written @returns {Heading[]} */
function headingsOf(rows) {
  const width = Math.max(...rows.map((row) => row.length));
  const last = rows[rows.length - 1];
  /** @type {string[]} */
  const spanning = [];
  return Array.from({ length: width }, (_, column) => {
    const stack = rows.map((row, level) => {
      const cell = oneLine(row[column] ?? "");
      // Saved as text, a merged cell leaves blanks to its right.
      if (cell) spanning.splice(level, Infinity, cell);
      return cell || (row !== last && tidy(last[column]) ? (spanning[level] ?? "") : "");
    });
    const texts = [...new Set(stack.filter(Boolean))];
    const part = texts.length > 1 ? texts[texts.length - 1] : "";
    return { title: (part ? texts.slice(0, -1) : texts).join(" "), part };
  });
}

/**
 * Single spaces split "Student ID" too. Joins the words of known headers until the row is as wide as the data.
 * @param {string[]} header @param {string[][]} body
 */
export function rejoinHeader(header, body) {
  const width = commonest(body.map((row) => row.length)) ?? 0;
  /** @type {string[]} */
  const cells = [];
  for (const [at, cell] of header.entries()) {
    const pair = `${cells.at(-1)} ${cell}`;
    const surplus = cells.length + header.length - at > width;
    const isPhrase = at > 0 && isAmong(pair, words.ID_HEADERS.slice(0, 3));
    if (isPhrase || (at > 0 && surplus && (isAmong(pair, IDENTITY) || /^(\d+|\(.*)$/.test(cell))))
      cells[cells.length - 1] = pair;
    else cells.push(cell);
  }
  return cells;
}

/**
 * @param {string[][]} written the sample's rows
 * @param {string[][]} rows the same, tidied
 * @param {number | undefined} stated
 * @param {(cell: string) => boolean} isAbsent
 * @returns {Header}
 */
export function findHeader(written, rows, stated, isAbsent) {
  if (stated && !rows[stated - 1]?.some(Boolean)) throw new RankcardError("no-header-row", { row: stated });
  let top = stated === undefined ? likeliestRow(rows, isAbsent) : stated - 1;
  if (top < 0) return { top: 0, bottom: 0, headings: [] };
  let bottom = top;
  while (bottom - top + 1 < MAX_HEADER_ROWS) {
    if (areStacked(rows[bottom], rows[bottom + 1], isAbsent)) bottom++;
    else if (areStacked(rows[top - 1], rows[top], isAbsent)) top--;
    else break;
  }
  return { top: top + 1, bottom: bottom + 1, headings: headingsOf(written.slice(top, bottom + 1)) };
}
