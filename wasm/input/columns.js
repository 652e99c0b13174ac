/** Step two of layout detection: what each column is, by its header and then by its cells. */
import { isNumber, numberIn } from "./cells.js";
import { undecorate } from "./decoration.js";
import { couldBeRanks, isRankOf, isSerial, isTotal, sumOf } from "./evidence.js";
import * as words from "./vocabulary.js";

/**
 * @typedef {"subject" | "identifier" | "serial" | "name" | "first" | "last" | "group" | "total" | "rank" | "fullMarks" | "detail" | "text" | "unnamed" | "empty"} Kind
 * @typedef {object} Column
 * @property {number} index from 0
 * @property {string} header as written
 * @property {string} name the header less decoration
 * @property {string} key the name as the vocabulary matches it
 * @property {number | null} fullMarks
 * @property {string[]} cells those in the sample that are not absent
 * @property {number[]} values by row, NaN where there is no number
 * @property {number} numbers how many of its cells are
 * @property {Kind} kind
 * @property {boolean} known its header says it is a subject, which nothing in its cells overrules
 */

const MAX_MARK = 200000;
/** Totals are sought among this many columns to each side, to keep wide sheets cheap. */
const REACH = 60;

/** @param {RegExp[]} patterns @param {Column} column @returns {number} the first to match, or -1 */
export const matchIn = (patterns, column) => patterns.findIndex((pattern) => pattern.test(column.key));
/** @param {Column} column */
export const isUnique = ({ cells }) => new Set(cells).size === cells.length;
/** @param {{ values: number[] }} column */
export const highestOf = ({ values }) => Math.max(...values.filter(Number.isFinite));
/** @param {Column} column @param {(cell: string) => boolean} test */
export const mostly = ({ cells }, test) => cells.filter(test).length * 2 > cells.length;

/** @param {string} cell a number that is no mark: too large, or with leading zeros */
const isCode = (cell) => /^0\d{2,}$/.test(cell) || numberIn(cell) > MAX_MARK;

/** @param {import("./header.js").Heading | undefined} heading @param {import("./header.js").Heading[]} all */
function headerOf(heading, all) {
  if (!heading?.part) return heading?.title ?? "";
  const { title, part } = heading;
  const [titleKey, partKey] = [title, part].map(words.keyOf);
  if (words.SCORE_HEADER.test(partKey)) return title;
  const repeats = all.filter((other) => other.part === part).length > 1;
  const titleMatters = [words.TOTAL_HEADER, words.RANK_HEADER, words.SCHOOL_SUBJECT].some((pattern) =>
    pattern.test(titleKey),
  );
  return repeats || titleMatters ? `${title} ${part}` : part;
}

/** @param {Column} column @param {Column[]} all @returns {Kind | undefined} */
function kindByHeader(column, all) {
  const { key } = column;
  if (matchIn(words.ID_HEADERS, column) >= 0) return "identifier";
  if (words.PERSON_HEADER.test(key)) return mostly(column, (cell) => /\d/.test(cell)) ? "identifier" : "name";
  if (words.NAME_HEADER.test(key)) return "name";
  if (words.FIRST_NAME_HEADER.test(key) && !column.numbers) return "first";
  if (words.LAST_NAME_HEADER.test(key) && !column.numbers) return "last";
  if (matchIn(words.GROUP_HEADERS, column) >= 0) return "group";
  if (words.SERIAL_HEADER.test(key)) return "serial";
  if (words.RANK_HEADER.test(key) && (couldBeRanks(column.values) || !column.known)) return "rank";
  if (words.FULL_MARKS_HEADER.test(key) && new Set(column.cells).size <= 1) return "fullMarks";
  if (words.DETAIL_HEADER.test(key) && !column.fullMarks) return "detail";
  if (words.FINAL_HEADER.test(key) && all.some((other) => words.CURRENT_HEADER.test(other.key))) return "total";
  if (/\(Percentage\)$/.test(column.header) && all.some((other) => other.header === `${column.name} (Real)`))
    return "total";
  if (key === "grade" && new Set(column.cells).size <= 3 && all.some((other) => other.known)) return "detail";
  if (!words.TOTAL_HEADER.test(key)) return undefined;
  // "Maths total" is the subject itself, unless its parts are here too.
  const subject = words.SCHOOL_SUBJECT.exec(key)?.[0];
  const hasParts = all.some(
    (other) =>
      other !== column && other.numbers && other.key.includes(subject ?? "") && !words.RANK_HEADER.test(other.key),
  );
  return subject && !hasParts ? undefined : "total";
}

/** @param {Column} column @param {boolean} headed @returns {Kind} */
function kindByCells(column, headed) {
  const { cells, numbers, known } = column;
  if (!cells.length) return known ? "subject" : "empty";
  // In a very small class, one slip must not hide a subject.
  if (known ? !numbers : numbers * 2 < cells.length) return "text";
  if (known) return "subject";
  if (mostly(column, isCode)) return "identifier";
  if (isSerial(column.values, column.index === 0 && !column.header ? 2 : undefined)) return "serial";
  return headed && !column.header ? "unnamed" : "subject";
}

/** Marks the unknown columns that follow from others. @param {Column[]} columns @param {string[]} groups @param {boolean} whole */
function markDerived(columns, groups, whole) {
  const subjects = () => columns.filter((column) => column.kind === "subject");
  // From the right, since a total usually follows its parts and must not be taken for one of them.
  for (const column of subjects()
    .reverse()
    .filter(({ known }) => !known)) {
    const values = subjects().map((subject) => subject.values);
    const at = subjects().indexOf(column);
    const before = values.slice(at === values.length - 1 ? 0 : Math.max(0, at - REACH), at).reverse();
    if (isTotal(column.values, before, values.slice(at + 1, at + 1 + REACH))) column.kind = "total";
  }
  const everyone = groups.map(() => "");
  for (const column of subjects()
    .reverse()
    .filter(({ known, values }) => !known && couldBeRanks(values))) {
    const others = columns.filter((other) => other !== column && Math.abs(other.index - column.index) <= REACH);
    const parts = others.filter((other) => other.kind === "subject");
    const sources = others.filter(({ kind }) => kind === "subject" || kind === "total").map(({ values }) => values);
    const earlier = parts.filter((part) => part.index < column.index);
    for (const some of [earlier, parts.filter(({ known }) => known)])
      if (some.length > 1) sources.push(sumOf(some.map(({ values }) => values)));
    const ranks = sources.some((source) =>
      [everyone, groups].some((within) => isRankOf(column.values, source, within, whole)),
    );
    if (ranks) column.kind = "rank";
  }
}

/**
 * @param {import("./header.js").Heading[]} headings
 * @param {string[][]} rows the students in the sample, tidied
 * @param {{ width: number, whole: boolean, isAbsent: (cell: string) => boolean }} table
 * @returns {Column[]}
 */
export function classifyColumns(headings, rows, { width, whole, isAbsent }) {
  const columns = Array.from({ length: width }, (_, index) => {
    const header = headerOf(headings[index], headings);
    const all = rows.map((row) => (isAbsent(row[index] ?? "") ? "" : row[index]));
    const cells = all.filter(Boolean);
    const values = all.map(numberIn);
    const { name, fullMarks, decorated } = undecorate(header, highestOf({ values }));
    const key = words.keyOf(name);
    const known =
      words.SCHOOL_SUBJECT.test(key) || (words.ASSESSMENT.test(key) && !words.FINAL_HEADER.test(key)) || decorated;
    return /** @type {Column} */ ({
      index,
      header,
      name,
      key,
      fullMarks,
      cells,
      values,
      numbers: cells.filter(isNumber).length,
      known,
    });
  });
  for (const column of columns) column.kind = kindByHeader(column, columns) ?? kindByCells(column, headings.length > 0);

  // A sheet that holds nothing but totals is ranked by them.
  if (!columns.some(({ kind, numbers }) => kind === "subject" && numbers)) {
    for (const column of columns) if (column.kind === "total" && column.numbers) column.kind = "subject";
  }
  const group = columns.find(({ kind }) => kind === "group");
  markDerived(
    columns,
    rows.map((row) => row[group?.index ?? -1] ?? ""),
    whole,
  );
  return columns;
}
