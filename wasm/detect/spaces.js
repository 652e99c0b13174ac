/** Lining a header up with its rows where their lengths differ, as they do when spaces part the columns. */

import { commonest } from "./commonest.js";
import { isIdentity } from "./header.js";
import { isAmong, keyOf } from "./keys.js";
import * as words from "./vocabulary.js";

/**
 * @import { Heading } from "./header.js"
 * @import { CellParser } from "../formats/grid.js"
 */

/**
 * Single spaces split "Student ID" too. Joins the words of known headers until the row is as wide as the data.
 * @param {string[]} header
 * @param {string[][]} body
 */
export function rejoinHeader(header, body) {
  const width = commonest(body.map((row) => row.length)) ?? 0;
  /** @type {string[]} */
  const cells = [];
  for (const [at, cell] of header.entries()) {
    const pair = `${cells.at(-1)} ${cell}`;
    const surplus = cells.length + header.length - at > width;
    const isNumbered = at > 0 && /^\d+$/.test(cell) && words.ASSESSMENT.test(keyOf(header[at - 1]));
    const isPhrase = isNumbered || (at > 0 && isAmong(pair, words.ID_HEADERS.slice(0, 3)));
    if (isPhrase || (at > 0 && surplus && (isIdentity(pair) || /^(\d+|\(.*)$/.test(cell))))
      cells[cells.length - 1] = pair;
    else cells.push(cell);
  }
  return cells;
}

/** @param {Heading[]} headings */
const nameColumn = (headings) =>
  headings.findIndex(({ title }) => isAmong(title, [words.NAME_HEADER, words.PERSON_HEADER]));

/**
 * R and pandas write no header over the labels of their rows.
 * @param {Heading[]} headings
 * @param {string[][]} students
 * @param {boolean} spaced
 * @param {CellParser} parser
 */
export function hasRowLabels(headings, students, spaced, parser) {
  if (!students.length || !students.every((row) => row.length === headings.length + 1 && row.at(-1))) return false;
  const labels = students.map((row) => parser.markIn(row[0]));
  const name = nameColumn(headings);
  if (name > 0 && students.every((row) => !parser.isNumber(row[name]))) return false; // the name has two words
  return spaced
    ? (name < 0 && !isIdentity(headings[0].title)) || (name === 0 && labels.every(Number.isInteger))
    : labels.length > 1 &&
        labels.sort((a, b) => a - b).every((label, at) => label === labels[0] + at && labels[0] <= 1);
}

/**
 * The column whose names may spread over several cells, and with no header, how wide the table then is.
 * @param {Heading[]} headings
 * @param {string[][]} students
 * @param {CellParser} parser
 * @returns {{ column: number, width?: number } | undefined}
 */
export function nameAmongSpaces(headings, students, parser) {
  if (headings.length) return { column: nameColumn(headings) };
  /** @param {string} cell */
  const isWord = (cell) => /^\p{L}\D*$/u.test(cell) && !parser.isAbsent(cell);
  const column = commonest(students.map((row) => row.findIndex(isWord))) ?? -1;
  const others = commonest(students.map((row) => row.filter((cell) => !isWord(cell)).length)) ?? 0;
  const together = students.every((row) => row.slice(column, column + row.filter(isWord).length).every(isWord));
  return column >= 0 && together ? { column, width: others + 1 } : undefined;
}
