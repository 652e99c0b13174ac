/** Step two of layout detection: what each column is, by its header and then by its cells. */
import { undecorate } from "./decoration.js";
import { couldBeRanks, isRankOf, isSerial, isShuffledSerial, isTotal, sumOf } from "./evidence.js";
import * as words from "./vocabulary.js";

/**
 * @typedef {"subject" | "identifier" | "serial" | "name" | "first" | "last" | "group" | "total" | "rank" | "fullMarks" | "part" | "detail" | "text" | "unnamed" | "empty"} Kind
 * @typedef {object} Column
 * @property {number} index from 0
 * @property {string} header as written
 * @property {string} name the header less decoration
 * @property {string} key the name as the vocabulary matches it
 * @property {string[]} keys that and its other forms
 * @property {number | null} fullMarks
 * @property {string[]} cells those in the sample that are not absent
 * @property {number[]} values by row, NaN where there is no number
 * @property {number} numbers how many of its cells are
 * @property {Kind} kind
 * @property {boolean} known its header suggests a subject
 * @property {boolean} certain its header is just a subject's name, which no evidence overrules
 */

/** To keep wide sheets cheap, only so many columns at each end are suspected, against so many to each side. */
const SUSPECTS = 30;
const REACH = 60;

/** @param {{ keys: string[] }} column @param {RegExp} pattern */
const is = (column, pattern) => column.keys.some((key) => pattern.test(key));
/** @param {RegExp[]} patterns @param {Column} column @returns {number} the first to match, or -1 */
export const matchIn = (patterns, column) => patterns.findIndex((pattern) => is(column, pattern));
/** @param {Column} column */
export const isUnique = ({ cells }) => new Set(cells).size === cells.length;
/** @param {{ values: number[] }} column */
export const highestOf = ({ values }) => Math.max(...values.filter(Number.isFinite));
/** @param {Column} column @param {(cell: string) => boolean} test */
export const mostly = ({ cells }, test) => cells.filter(test).length * 2 > cells.length;

/** @param {import("./header.js").Heading | undefined} heading @param {import("./header.js").Heading[]} all */
function headerOf(heading, all) {
  if (!heading?.part) return heading?.title ?? "";
  const { title, part } = heading;
  const [titleKey, partKey] = [title, part].map(words.keyOf);
  if (words.SCORE_HEADER.test(partKey)) return title;
  const repeats = /^[\d.]+$/.test(part) || all.filter((other) => other.part === part).length > 1;
  const titleMatters = [words.TOTAL_HEADER, words.RANK_HEADER, words.SCHOOL_SUBJECT].some((pattern) =>
    pattern.test(titleKey),
  );
  return repeats || titleMatters ? `${title} ${part}` : part;
}

/** @param {Column} column @returns {Kind | undefined} */
function kindOfIdentity(column) {
  if (matchIn(words.ID_HEADERS, column) >= 0) return "identifier";
  if (is(column, words.PERSON_HEADER)) return mostly(column, (cell) => /^\S*\d\S*$/.test(cell)) ? "identifier" : "name";
  if (is(column, words.NAME_HEADER)) return "name";
  if (is(column, words.FIRST_NAME_HEADER) && !column.numbers) return "first";
  if (is(column, words.LAST_NAME_HEADER) && !column.numbers) return "last";
  if (matchIn(words.GROUP_HEADERS, column) >= 0) return "group";
  return is(column, words.SERIAL_HEADER) ? "serial" : undefined;
}

/** "Maths total" is the subject itself, unless its parts are here too. @param {Column} column @param {Column[]} all */
function isWholeSubject(column, all) {
  const subject = words.SCHOOL_SUBJECT.exec(column.key)?.[0];
  return (
    subject &&
    !all.some(
      (other) => other !== column && other.numbers && other.key.includes(subject) && !is(other, words.RANK_HEADER),
    )
  );
}

/** @param {Column} column @param {Column[]} all @returns {Kind | undefined} */
function kindOfFigure(column, all) {
  const { key, header, cells } = column;
  if (is(column, words.FULL_MARKS_HEADER) && new Set(cells).size <= 1) return "fullMarks";
  if (is(column, words.DETAIL_HEADER) && !column.fullMarks && !(column.numbers && /[:：]/.test(header)))
    return "detail";
  // After "Quiz 3:" comes a title, which may hold any word.
  if (column.known && /\S[:：]\s*\S/.test(column.name) && !/ total$/.test(key)) return undefined;
  if (words.CODE_HEADER.test(key) && !column.fullMarks) return "identifier";
  if (
    is(column, words.RANK_HEADER) &&
    (couldBeRanks(column.values) || !column.known || mostly(column, (cell) => cell.endsWith("%")))
  )
    return "rank";
  if (words.FINAL_HEADER.test(key) && all.some((other) => words.CURRENT_HEADER.test(other.key))) return "total";
  const original = words.SCALED_HEADER.exec(key)?.[1];
  if (
    original &&
    all.some(
      (other) => other !== column && other.numbers && other.key.startsWith(original) && !is(other, words.RANK_HEADER),
    )
  )
    return "part";
  const isYearGroup =
    key === "grade" && highestOf(column) <= 13 && all.some((other) => other.known && other.index > column.index);
  if (isYearGroup) return "detail";
  return is(column, words.TOTAL_HEADER) && !isWholeSubject(column, all) ? "total" : undefined;
}

/** @param {Column} column @param {Column[]} all @param {import("./header.js").Heading[]} headings whether the sheet also has the mark that this is a part or form of */
function isSecondary({ index, header, name }, all, headings) {
  const { title, part } = headings[index] ?? {};
  const score = part
    ? headings.findIndex((other) => other.title === title && words.SCORE_HEADER.test(words.keyOf(other.part)))
    : -1;
  return (
    (score >= 0 && score !== index) ||
    (header.endsWith("(Percentage)") && all.some((other) => other.header === `${name} (Real)`))
  );
}

/** @param {Column} column @param {boolean} headed @param {import("../formats/grid.js").CellParser} parser @returns {Kind} */
function kindByCells(column, headed, parser) {
  const { cells, numbers, known, values, index, header } = column;
  if (!cells.length) return known ? "subject" : "empty";
  // Marks written as 7/10 or 85分 are to be refused, not passed over.
  if (
    mostly(column, (cell) => /^[\d.]+(\s*\/\s*\d{2,3}| \/ \d|分)$/.test(cell)) &&
    (known || is(column, words.SCORE_HEADER))
  )
    return "subject";
  // In a very small class, one slip must not hide a subject.
  if (known ? !numbers : numbers * 2 < cells.length) return "text";
  if (known) return "subject";
  if (mostly(column, (cell) => /^0\d{2,}$/.test(cell) || parser.isTooLarge(cell))) return "identifier";
  if (isSerial(values, index === 0 && !header ? 2 : undefined) || isShuffledSerial(values)) return "serial";
  if (index === 0 && isSerial(values.map((value) => value - values[0]))) return "serial";
  return headed && !header ? "unnamed" : "subject";
}

/** Whether a header is a subject's name and nothing more, as "Maths score" and "Quiz 3" are. @param {string} key */
function isJustASubject(key) {
  const rest = key.replace(words.SCHOOL_SUBJECT, "").trim();
  return rest === key
    ? /^[\d ]*$/.test(key.replace(words.ASSESSMENT, "")) && !/^[\d ]*$|综/.test(key)
    : !rest || words.SCORE_HEADER.test(rest);
}

/** Marks the unknown columns that follow from others. @param {Column[]} columns @param {string[]} groups */
function markDerived(columns, groups) {
  const subjects = () => columns.filter((column) => column.kind === "subject");
  // From the right, since a total usually follows its parts and must not be taken for one of them.
  const suspects = () =>
    subjects()
      .filter(({ certain }, at, all) => !certain && (at < SUSPECTS || at >= all.length - SUSPECTS))
      .reverse();
  for (const column of suspects()) {
    const values = subjects().map((subject) => subject.values);
    const at = subjects().indexOf(column);
    const before = values.slice(at === values.length - 1 ? 0 : Math.max(0, at - REACH), at).reverse();
    if (isTotal(column.values, before, values.slice(at + 1, at + 1 + REACH))) column.kind = "total";
  }
  const everyone = groups.map(() => "");
  for (const column of suspects().filter(({ values }) => couldBeRanks(values))) {
    const others = columns.filter((other) => other !== column && Math.abs(other.index - column.index) <= REACH);
    const parts = others.filter((other) => other.kind === "subject");
    const sources = others.filter(({ kind }) => kind === "subject" || kind === "total").map(({ values }) => values);
    const earlier = parts.filter((part) => part.index < column.index);
    for (const some of [earlier, parts.filter(({ certain }) => certain)])
      if (some.length > 1) sources.push(sumOf(some.map(({ values }) => values)));
    const ranks = sources.some((source) =>
      [everyone, groups].some((within) => isRankOf(column.values, source, within)),
    );
    if (ranks) column.kind = "rank";
  }
}

/**
 * @param {import("./header.js").Heading[]} headings
 * @param {string[][]} rows the students in the sample, tidied
 * @param {{ width: number, parser: import("../formats/grid.js").CellParser }} table
 * @returns {Column[]}
 */
export function classifyColumns(headings, rows, { width, parser }) {
  const { isAbsent, isNumber, markIn } = parser;
  const columns = Array.from({ length: width }, (_, index) => {
    const header = headerOf(headings[index], headings);
    const all = rows.map((row) => (isAbsent(row[index] ?? "") ? "" : row[index]));
    const cells = all.filter(Boolean);
    const values = all.map(markIn);
    const { name, fullMarks, decorated } = undecorate(header, highestOf({ values }), markIn);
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
      keys: words.keysOf(name),
      certain: words.keysOf(name).some(isJustASubject),
    });
  });
  for (const column of columns) {
    column.kind =
      kindOfIdentity(column) ?? kindOfFigure(column, columns) ?? kindByCells(column, headings.length > 0, parser);
    if (column.kind === "subject" && isSecondary(column, columns, headings)) column.kind = "part";
  }

  // A sheet that holds nothing but totals is ranked by them.
  if (!columns.some(({ kind, numbers }) => kind === "subject" && numbers)) {
    for (const column of columns) if (column.kind === "total" && column.numbers) column.kind = "subject";
  }
  const group = columns.find(({ kind }) => kind === "group");
  markDerived(
    columns,
    rows.map((row) => row[group?.index ?? -1] ?? ""),
  );
  return columns;
}
