/** What each column of the table is called, and what it holds of a card. core/write/view.c lists them. */

/**
 * @import { Headers } from "../text/headers.js"
 * @typedef {Omit<import("../index.js").Card, "id"> & { id?: string }} Card
 * @typedef {keyof typeof import("../engine/core.js").FIELD} Field
 */

/**
 * @typedef {object} TableColumn
 * @property {Field} field
 * @property {number | null} subject Its subject's index. A figure with no subject is the overall's.
 * @property {string | null} name The name of its subject, cut-off or extra.
 * @property {number} [exam] In a table of progress, its exam's index.
 * @property {string} [label] That exam's label, or that of the term which a component is.
 * @property {number} [component] Its index among its subject's.
 * @property {number} [subtotal] The index of the subtotal that it is a figure of.
 */

/**
 * @param {Card} card
 * @param {TableColumn} column
 * @returns {import("../index.js").Standing & { grade?: string | null, progress?: import("../index.js").CardProgress }}
 */
const standingOf = (card, { subject, subtotal = -1 }) =>
  card.subtotals?.[subtotal] ?? (subject === null ? card.overall : card.subjects[subject]);

/**
 * For each field, its header and its cell. `of` is the name of the column's subject, cut-off or extra.
 * @type {Record<Field, {
 *   header: (words: Headers, of: string, exam: string) => string,
 *   value: (card: Card, column: TableColumn, words: Headers) => string | number | null,
 * }>}
 */
const FIELDS = {
  id: { header: (words) => words.id, value: (card) => card.id ?? null },
  name: { header: (words) => words.name, value: (card) => card.name },
  group: { header: (words) => words.group, value: (card) => card.group },
  track: { header: (words) => words.track, value: (card) => card.track ?? null },
  total: { header: (words) => words.total, value: (card) => card.overall.total },
  raw: {
    header: (words, of) => words.raw(of),
    value: (card, { subject }) => card.subjects[Number(subject)].raw ?? null,
  },
  mark: { header: (_, of) => of, value: (card, column) => standingOf(card, column).mark },
  grade: { header: (words, of) => words.grade(of), value: (card, column) => standingOf(card, column).grade ?? null },
  rank: { header: (words, of) => words.rank(of), value: (card, column) => standingOf(card, column).rank },
  "group-rank": {
    header: (words, of) => words.groupRank(of),
    value: (card, column) => standingOf(card, column).groupRank,
  },
  "track-rank": { header: (words) => words.trackRank, value: (card) => card.overall.trackRank ?? null },
  cutoff: {
    header: (words, of) => words.margin(of),
    value: (card, column) => card.overall.cutoffs?.find(({ name }) => name === column.name)?.margin ?? null,
  },
  "best-rank": { header: (words) => words.bestRank, value: ({ best }) => best?.rank ?? null },
  "best-subject": {
    header: (words) => words.bestSubject,
    value: ({ best }, _, words) => best && (best.subject ?? words.overall),
  },
  strengths: { header: (words) => words.strengths, value: (card) => card.strengths.join("; ") },
  weaknesses: { header: (words) => words.weaknesses, value: (card) => card.weaknesses.join("; ") },
  extra: { header: (_, of) => of, value: (card, { name }) => card.extras?.[String(name)] ?? null },
  component: {
    header: (words, of, term) => (term ? words.inExam(of, term) : of),
    value: (card, { subject, component }) =>
      card.subjects[Number(subject)].components?.[Number(component)].mark ?? null,
  },
  result: {
    header: (words) => words.result,
    value: (card, _, words) => words[card.overall.passed ? "passed" : "failed"],
  },
  failures: { header: (words) => words.failures, value: (card) => card.overall.failed ?? null },
  "exam-mark": {
    header: (words, of, exam) => words.inExam(of, exam),
    value: (card, column) => standingOf(card, column).progress?.marks[Number(column.exam)] ?? null,
  },
  "exam-rank": {
    header: (words, of, exam) => words.inExam(words.rank(of), exam),
    value: (card, column) => standingOf(card, column).progress?.ranks[Number(column.exam)] ?? null,
  },
  change: {
    header: (words, of) => words.change(of),
    value: (card, column) => standingOf(card, column).progress?.change ?? null,
  },
  "group-change": {
    header: (words, of) => words.groupChange(of),
    value: (card, column) => standingOf(card, column).progress?.groupChange ?? null,
  },
};

/**
 * A bidirectional control in a subject's name would turn round the words after it, and in a CSV the later headers too.
 * @param {TableColumn} column
 * @param {Headers} words
 */
export const headerOf = (column, words) =>
  FIELDS[column.field]
    .header(words, column.name ?? words.overall, column.label ?? "")
    .replace(/\p{Bidi_Control}/gu, "");

/**
 * @param {TableColumn} column
 * @param {Card} card
 * @param {Headers} words
 */
export const cellOf = (column, card, words) => FIELDS[column.field].value(card, column, words);
