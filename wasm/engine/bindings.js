/** Generated from the core's headers by generate-bindings.js. Do not edit; run `make wasm`. */
import { Handle } from "./instance.js";
import { Marshal } from "./marshal.js";

export const LIMITS = {
  "max-students": 20000000,
  "max-subjects": 1000,
  "max-marks": 200000000,
  "max-columns": 16384,
  "max-id-bytes": 255,
  "max-cell-bytes": 65536,
  "max-weight-sum": 65535,
  "mark-unit": 10000,
  "max-mark": 200000,
};
export const PROBLEM = { "best-rank": 3, feedback: 5 };
export const COLLAPSE = { "in-lines": 0, "one-line": 1, "run-together": 2 };
export const SPACES = { "any-spaces": 32, "wide-spaces": 1 };
export const WORD_KIND = { absent: 0, summary: 1, "summary-or-name": 2, "test-student": 3, header: 4 };
export const AVERAGE = { exact: 0, round: 1, floor: 2 };
export const MEDIAN = { mean: 0, upper: 1, lower: 2, "truncated-mean": 3 };
export const ABSENT = { unranked: 0, zero: 1, skip: 2 };
export const SORT_KEY = { overall: 1000, best: 1001, row: 1002, id: 1003, name: 1004, group: 1005 };
export const FORMAT = { lines: 0, queries: 1, cards: 2, csv: 3, "sheet-xml": 4, groups: 5 };
export const PICK = { "pick-best-rank": 0, "pick-best-mark": 1, "print-best-mark": 2 };
export const ZERO_MARGIN = { strength: 0, weakness: 1, dropped: 2 };
export const IDS = { text: 0, "numbers-first-wins": 1, "numbers-last-wins": 2 };
export const ALLOW = { nothing: 0, spaces: 1, "missing-lines": 2, "split-ties": 3 };
export const MOST = {
  parts: 500,
  extras: 20,
  tracks: 100,
  bands: 50,
  grades: 30,
  cutoffs: 30,
  components: 200,
  subtotals: 20,
  terms: 40,
  edges: 30,
  tops: 10,
  "total-weight": 1000000,
  "term-weight": 1000000,
};
export const CELL = { blank: 0, dash: 1, absent: 2, mark: 3, rounded: 4, "too-large": 5, ambiguous: 6, text: 7 };
export const WORD = { "full-marks": 5, dash: 6, rate: 7 };
export const PART_KIND = {
  "xlsx-listing": 0,
  "xlsx-styles": 1,
  "xlsx-strings": 2,
  "xlsx-sheet": 3,
  "ods-listing": 4,
  "ods-sheet": 5,
  "xls-listing": 6,
  "xls-sheet": 7,
  "plain-cells": 8,
};
export const LISTED = { all: 0, unread: 1, unusual: 2 };
export const ATTEMPT = { "count-only": 0, best: 1, first: 2, last: 3 };
export const EDITED = { mark: 0, absence: 1, blank: 2, name: 3, group: 4, extra: 5 };
export const OVERALL = { mean: 0, total: 1, percent: 2 };
export const SORT = { total: 1006, track: 1007, change: 1008, "group-change": 1009, margin: 1010 };
export const RESULT = { any: 0, passed: 1, failed: 2 };
export const LISTED_BY = { "id-or-name": 0, "name-or-serial": 1, name: 2 };
export const FIELD = {
  id: 0,
  name: 1,
  group: 2,
  track: 3,
  total: 4,
  raw: 5,
  mark: 6,
  grade: 7,
  rank: 8,
  "group-rank": 9,
  "track-rank": 10,
  cutoff: 11,
  "best-rank": 12,
  "best-subject": 13,
  strengths: 14,
  weaknesses: 15,
  extra: 16,
  component: 17,
  result: 18,
  failures: 19,
  "exam-mark": 20,
  "exam-rank": 21,
  change: 22,
  "group-change": 23,
};
export const COUNTED = {
  marked: 0,
  absent: 1,
  grade: 2,
  "grade-or-better": 3,
  rose: 4,
  fell: 5,
  band: 6,
  top: 7,
  held: 8,
  reached: 9,
  "just-over": 10,
  "just-under": 11,
  borderline: 12,
  over: 13,
  both: 14,
};
export const TIED_RANK = { first: 0, dense: 1, last: 2, "past-last": 3 };

/**
 * @typedef {object} rc_judge
 * @property {number | boolean} [problem]
 * @property {number | boolean} [firstLine]
 * @property {number | boolean} [oneLine]
 * @property {number | boolean} [sizeHint]
 */

/**
 * @typedef {object} rc_subject
 * @property {number | boolean} [column]
 * @property {number | boolean} [tentative]
 */

/**
 * @typedef {object} rc_word
 * @property {number | boolean} [kind]
 * @property {number | boolean} [column]
 * @property {string | Uint8Array} [text]
 */

/**
 * @typedef {object} rc_sheet
 * @property {number | boolean} [delimiter]
 * @property {number | boolean} [decimal]
 * @property {number | boolean} [decimalStated]
 * @property {number | boolean} [firstRow]
 * @property {number | boolean} [width]
 * @property {number | boolean} [namedWidth]
 * @property {number | boolean} [rowsHint]
 * @property {number | boolean} [group]
 * @property {ReadonlyArray<number | boolean>} [ids]
 * @property {ReadonlyArray<number | boolean>} [names]
 * @property {ReadonlyArray<rc_subject>} [subjects]
 * @property {ReadonlyArray<rc_word>} [words]
 */

/**
 * @typedef {object} rc_subject_rules
 * @property {string | Uint8Array} [name]
 * @property {number | boolean} [weight]
 * @property {number | boolean} [fullMarks]
 */

/**
 * @typedef {object} rc_rules
 * @property {bigint} [weightUnit]
 * @property {number | boolean} [weightPlaces]
 * @property {number | boolean} [average]
 * @property {number | boolean} [median]
 * @property {number | boolean} [absent]
 * @property {number | boolean} [denseTies]
 * @property {number | boolean} [groupScope]
 * @property {ReadonlyArray<rc_subject_rules>} [subjects]
 */

/**
 * @typedef {object} rc_selection
 * @property {number | boolean} [sortBy]
 * @property {number | boolean} [reversed]
 * @property {number | boolean} [group]
 * @property {number | boolean} [byIds]
 * @property {string | Uint8Array} [ids]
 * @property {string | Uint8Array} [search]
 */

/**
 * @typedef {object} rc_range
 * @property {number | boolean} [format]
 * @property {number | boolean} [from]
 * @property {number | boolean} [count]
 * @property {number | boolean} [maxBytes]
 * @property {number | boolean} [selected]
 * @property {number | boolean} [hideRanks]
 * @property {number | boolean} [showTies]
 * @property {string | Uint8Array} [overallName]
 */

/**
 * @typedef {object} rc_variation
 * @property {string | Uint8Array} [priority]
 * @property {string | Uint8Array} [unknown]
 * @property {number | boolean} [pick]
 * @property {number | boolean} [zeroMargin]
 * @property {number | boolean} [ids]
 * @property {number | boolean} [allow]
 * @property {number | boolean} [reverseWeaknesses]
 * @property {number | boolean} [reverseStrengthTies]
 * @property {number | boolean} [reverseWeaknessTies]
 */

/**
 * @typedef {object} rc_recipe
 * @property {number | boolean} [problem]
 * @property {number | boolean} [seed]
 * @property {number | boolean} [students]
 * @property {number | boolean} [queries]
 */

/**
 * @typedef {object} rci_mark_word
 * @property {bigint} [mark]
 * @property {string | Uint8Array} [text]
 */

/**
 * @typedef {object} rci_vocabulary
 * @property {number | boolean} [decimal]
 * @property {number | boolean} [decimalStated]
 * @property {ReadonlyArray<rc_word>} [words]
 * @property {ReadonlyArray<rci_mark_word>} [markWords]
 */

/**
 * @typedef {object} rci_part
 * @property {number | boolean} [kind]
 * @property {number | boolean} [decimal]
 * @property {number | boolean} [from1904]
 * @property {number | boolean} [offset]
 * @property {number | boolean} [maxRows]
 * @property {number | boolean} [keepsBook]
 * @property {number | boolean} [size]
 */

/**
 * @typedef {object} rci_rows
 * @property {number | boolean} [first]
 * @property {number | boolean} [last]
 */

/**
 * @typedef {object} rci_addend
 * @property {number | boolean} [subject]
 * @property {number | boolean} [column]
 * @property {string | Uint8Array} [name]
 */

/**
 * @typedef {object} rci_layout
 * @property {number | boolean} [firstRow]
 * @property {number | boolean} [width]
 * @property {number | boolean} [namedWidth]
 * @property {number | boolean} [dropsHash]
 * @property {ReadonlyArray<number | boolean>} [ids]
 * @property {ReadonlyArray<number | boolean>} [names]
 * @property {ReadonlyArray<number | boolean>} [groups]
 * @property {ReadonlyArray<rc_subject>} [subjects]
 * @property {ReadonlyArray<rci_rows>} [kept]
 * @property {ReadonlyArray<rci_rows>} [skipped]
 * @property {ReadonlyArray<number | boolean>} [tracks]
 * @property {ReadonlyArray<number | boolean>} [extras]
 * @property {ReadonlyArray<number | boolean>} [rawColumns]
 * @property {ReadonlyArray<rci_addend>} [addends]
 */

/**
 * @typedef {object} rci_question
 * @property {number | boolean} [target]
 * @property {ReadonlyArray<number | boolean>} [parts]
 * @property {number | boolean} [stated]
 * @property {number | boolean} [group]
 */

/**
 * @typedef {object} rci_respelling
 * @property {number | boolean} [column]
 * @property {ReadonlyArray<number | boolean>} [scope]
 * @property {string | Uint8Array} [platformKeys]
 */

/**
 * @typedef {object} rci_listing
 * @property {ReadonlyArray<number | boolean>} [columns]
 * @property {number | boolean} [isId]
 * @property {number | boolean} [which]
 * @property {number | boolean} [most]
 */

/**
 * @typedef {object} rci_lookup
 * @property {ReadonlyArray<number | boolean>} [columns]
 * @property {ReadonlyArray<string | Uint8Array>} [keys]
 * @property {number | boolean} [isId]
 */

/**
 * @typedef {object} rci_filter
 * @property {ReadonlyArray<rci_lookup>} [values]
 * @property {number | boolean} [excludes]
 */

/**
 * @typedef {object} rci_attempts
 * @property {number | boolean} [counted]
 * @property {ReadonlyArray<number | boolean>} [scope]
 * @property {number | boolean} [isTrial]
 */

/**
 * @typedef {object} rci_placing
 * @property {string | Uint8Array} [group]
 * @property {ReadonlyArray<number | boolean>} [subjects]
 * @property {ReadonlyArray<number | boolean>} [extras]
 */

/**
 * @typedef {object} rci_edit
 * @property {bigint} [mark]
 * @property {number | boolean} [row]
 * @property {number | boolean} [kind]
 * @property {number | boolean} [index]
 * @property {string | Uint8Array} [text]
 */

/**
 * @typedef {object} rci_interval
 * @property {number | boolean} [highest]
 * @property {number | boolean} [lowest]
 */

/**
 * @typedef {object} rci_component
 * @property {bigint} [multiplier]
 * @property {number | boolean} [column]
 * @property {string | Uint8Array} [name]
 */

/**
 * @typedef {object} rci_subject_scoring
 * @property {bigint} [divisor]
 * @property {number | boolean} [column]
 * @property {number | boolean} [best]
 * @property {ReadonlyArray<rci_component>} [components]
 * @property {number | boolean} [elective]
 * @property {number | boolean} [alwaysCounts]
 * @property {number | boolean} [scaled]
 * @property {number | boolean} [mustPass]
 * @property {ReadonlyArray<rci_interval>} [intervals]
 */

/**
 * @typedef {object} rci_subtotal
 * @property {string | Uint8Array} [name]
 * @property {ReadonlyArray<number | boolean>} [subjects]
 */

/**
 * @typedef {object} rci_link
 * @property {ReadonlyArray<number | boolean>} [subjects]
 */

/**
 * @typedef {object} rci_exam_term
 * @property {string | Uint8Array} [label]
 * @property {number | boolean} [weight]
 */

/**
 * @typedef {object} rci_band
 * @property {number | boolean} [share]
 * @property {number | boolean} [highest]
 * @property {number | boolean} [lowest]
 */

/**
 * @typedef {object} rci_grade
 * @property {string | Uint8Array} [name]
 * @property {number | boolean} [percent]
 */

/**
 * @typedef {object} rci_cutoff
 * @property {bigint} [mark]
 * @property {number | boolean} [top]
 * @property {number | boolean} [name]
 * @property {number | boolean} [track]
 * @property {number | boolean} [isPercent]
 */

/**
 * @typedef {object} rci_scoring
 * @property {number | boolean} [overall]
 * @property {number | boolean} [countBest]
 * @property {number | boolean} [findsElectives]
 * @property {ReadonlyArray<rci_subject_scoring>} [papers]
 * @property {ReadonlyArray<rci_band>} [bands]
 * @property {ReadonlyArray<number | boolean>} [trackSubjects]
 * @property {ReadonlyArray<rci_grade>} [grades]
 * @property {ReadonlyArray<rci_cutoff>} [cutoffs]
 * @property {ReadonlyArray<string | Uint8Array>} [cutoffNames]
 * @property {ReadonlyArray<string | Uint8Array>} [extraNames]
 * @property {ReadonlyArray<rci_subtotal>} [subtotals]
 * @property {number | boolean} [hasPass]
 * @property {number | boolean} [passPercent]
 * @property {number | boolean} [passCount]
 * @property {ReadonlyArray<rci_link>} [links]
 * @property {ReadonlyArray<rci_exam_term>} [terms]
 * @property {number | boolean} [defersGroups]
 */

/**
 * @typedef {object} rci_paper_question
 * @property {bigint} [mean]
 * @property {number | boolean} [fullMarks]
 * @property {number | boolean} [elective]
 */

/**
 * @typedef {object} rci_order
 * @property {number | boolean} [asRegister]
 * @property {number | boolean} [hideIds]
 * @property {number | boolean} [track]
 * @property {number | boolean} [subtotal]
 * @property {number | boolean} [result]
 * @property {number | boolean} [lostIn]
 * @property {number | boolean} [lostFullMarks]
 * @property {number | boolean} [lostIsElective]
 * @property {number | boolean} [changeIn]
 * @property {number | boolean} [cutoff]
 * @property {number | boolean} [onlyCounted]
 * @property {number | boolean} [listedBy]
 */

/**
 * @typedef {object} rci_style
 * @property {number | boolean} [places]
 * @property {number | boolean} [hideIds]
 * @property {number | boolean} [firstRow]
 * @property {number | boolean} [statuses]
 * @property {number | boolean} [progress]
 * @property {string | Uint8Array} [absentWord]
 * @property {number | boolean} [overallFirst]
 * @property {number | boolean} [hiddenCutoffs]
 * @property {number | boolean} [hiddenExtras]
 * @property {number | boolean} [hideRanks]
 * @property {number | boolean} [hideTrack]
 * @property {string | Uint8Array} [passedWord]
 * @property {string | Uint8Array} [failedWord]
 * @property {number | boolean} [overallAlone]
 * @property {number | boolean} [forReading]
 * @property {number | boolean} [oneGroup]
 * @property {number | boolean} [hiddenFields]
 * @property {number | boolean} [hiddenSubjectFields]
 * @property {number | boolean} [lowestGradePasses]
 * @property {string | Uint8Array} [listSeparator]
 */

/**
 * @typedef {object} rci_edge
 * @property {bigint} [mark]
 */

/**
 * @typedef {object} rci_subject_line
 * @property {bigint} [mark]
 * @property {number | boolean} [column]
 * @property {number | boolean} [cutoff]
 */

/**
 * @typedef {object} rci_meeting
 * @property {number | boolean} [column]
 * @property {number | boolean} [by]
 * @property {number | boolean} [near]
 * @property {number | boolean} [places]
 * @property {ReadonlyArray<rci_edge>} [edges]
 * @property {ReadonlyArray<number | boolean>} [tops]
 * @property {ReadonlyArray<rci_subject_line>} [lines]
 */

/**
 * @typedef {object} rci_count
 * @property {number | boolean} [kind]
 * @property {number | boolean} [index]
 * @property {number | boolean} [track]
 * @property {number | boolean} [ofOneClass]
 * @property {string | Uint8Array} [className]
 */

/**
 * @typedef {object} rci_term
 * @property {number | boolean} [column]
 * @property {number | boolean} [weight]
 */

/**
 * @typedef {object} rci_comparison
 * @property {number | boolean} [target]
 * @property {ReadonlyArray<rci_term>} [terms]
 * @property {number | boolean} [byMean]
 * @property {number | boolean} [holdsPlaces]
 * @property {number | boolean} [scope]
 */

/**
 * @typedef {object} rci_program
 * @property {ReadonlyArray<rc_variation>} [variation]
 * @property {number | boolean} [tiedRank]
 * @property {number | boolean} [spaces]
 * @property {number | boolean} [ranksFromZero]
 * @property {number | boolean} [omitsMinus]
 */

/** @type {import("./marshal.js").Structs} */
const STRUCTS = {
  rc_judge: {
    size: 16,
    fields: [
      { name: "problem", offset: 0, type: "u32" },
      { name: "firstLine", offset: 4, type: "u32" },
      { name: "oneLine", offset: 8, type: "u32" },
      { name: "sizeHint", offset: 12, type: "u32" },
    ],
  },
  rc_subject: {
    size: 8,
    fields: [
      { name: "column", offset: 0, type: "u32" },
      { name: "tentative", offset: 4, type: "u32" },
    ],
  },
  rc_word: {
    size: 16,
    fields: [
      { name: "kind", offset: 0, type: "u32" },
      { name: "column", offset: 4, type: "u32" },
      { name: "text", offset: 8, type: "text" },
    ],
  },
  rc_sheet: {
    size: 64,
    fields: [
      { name: "delimiter", offset: 0, type: "u32" },
      { name: "decimal", offset: 4, type: "u32" },
      { name: "decimalStated", offset: 8, type: "u32" },
      { name: "firstRow", offset: 12, type: "u32" },
      { name: "width", offset: 16, type: "u32" },
      { name: "namedWidth", offset: 20, type: "u32" },
      { name: "rowsHint", offset: 24, type: "u32" },
      { name: "group", offset: 28, type: "u32" },
      { name: "ids", offset: 32, type: "[]u32" },
      { name: "names", offset: 40, type: "[]u32" },
      { name: "subjects", offset: 48, type: "[]rc_subject" },
      { name: "words", offset: 56, type: "[]rc_word" },
    ],
  },
  rc_subject_rules: {
    size: 16,
    fields: [
      { name: "name", offset: 0, type: "text" },
      { name: "weight", offset: 8, type: "u32" },
      { name: "fullMarks", offset: 12, type: "u32" },
    ],
  },
  rc_rules: {
    size: 40,
    fields: [
      { name: "weightUnit", offset: 0, type: "u64" },
      { name: "weightPlaces", offset: 8, type: "u32" },
      { name: "average", offset: 12, type: "u32" },
      { name: "median", offset: 16, type: "u32" },
      { name: "absent", offset: 20, type: "u32" },
      { name: "denseTies", offset: 24, type: "u32" },
      { name: "groupScope", offset: 28, type: "u32" },
      { name: "subjects", offset: 32, type: "*rc_subject_rules" },
    ],
  },
  rc_selection: {
    size: 32,
    fields: [
      { name: "sortBy", offset: 0, type: "u32" },
      { name: "reversed", offset: 4, type: "u32" },
      { name: "group", offset: 8, type: "u32" },
      { name: "byIds", offset: 12, type: "u32" },
      { name: "ids", offset: 16, type: "text" },
      { name: "search", offset: 24, type: "text" },
    ],
  },
  rc_range: {
    size: 36,
    fields: [
      { name: "format", offset: 0, type: "u32" },
      { name: "from", offset: 4, type: "u32" },
      { name: "count", offset: 8, type: "u32" },
      { name: "maxBytes", offset: 12, type: "u32" },
      { name: "selected", offset: 16, type: "u32" },
      { name: "hideRanks", offset: 20, type: "u32" },
      { name: "showTies", offset: 24, type: "u32" },
      { name: "overallName", offset: 28, type: "text" },
    ],
  },
  rc_variation: {
    size: 44,
    fields: [
      { name: "priority", offset: 0, type: "text" },
      { name: "unknown", offset: 8, type: "text" },
      { name: "pick", offset: 16, type: "u32" },
      { name: "zeroMargin", offset: 20, type: "u32" },
      { name: "ids", offset: 24, type: "u32" },
      { name: "allow", offset: 28, type: "u32" },
      { name: "reverseWeaknesses", offset: 32, type: "u32" },
      { name: "reverseStrengthTies", offset: 36, type: "u32" },
      { name: "reverseWeaknessTies", offset: 40, type: "u32" },
    ],
  },
  rc_recipe: {
    size: 16,
    fields: [
      { name: "problem", offset: 0, type: "u32" },
      { name: "seed", offset: 4, type: "u32" },
      { name: "students", offset: 8, type: "u32" },
      { name: "queries", offset: 12, type: "u32" },
    ],
  },
  rci_mark_word: {
    size: 16,
    fields: [
      { name: "mark", offset: 0, type: "u64" },
      { name: "text", offset: 8, type: "text" },
    ],
  },
  rci_vocabulary: {
    size: 24,
    fields: [
      { name: "decimal", offset: 0, type: "u32" },
      { name: "decimalStated", offset: 4, type: "u32" },
      { name: "words", offset: 8, type: "[]rc_word" },
      { name: "markWords", offset: 16, type: "[]rci_mark_word" },
    ],
  },
  rci_part: {
    size: 28,
    fields: [
      { name: "kind", offset: 0, type: "u32" },
      { name: "decimal", offset: 4, type: "u32" },
      { name: "from1904", offset: 8, type: "u32" },
      { name: "offset", offset: 12, type: "u32" },
      { name: "maxRows", offset: 16, type: "u32" },
      { name: "keepsBook", offset: 20, type: "u32" },
      { name: "size", offset: 24, type: "u32" },
    ],
  },
  rci_rows: {
    size: 8,
    fields: [
      { name: "first", offset: 0, type: "u32" },
      { name: "last", offset: 4, type: "u32" },
    ],
  },
  rci_addend: {
    size: 16,
    fields: [
      { name: "subject", offset: 0, type: "u32" },
      { name: "column", offset: 4, type: "u32" },
      { name: "name", offset: 8, type: "text" },
    ],
  },
  rci_layout: {
    size: 96,
    fields: [
      { name: "firstRow", offset: 0, type: "u32" },
      { name: "width", offset: 4, type: "u32" },
      { name: "namedWidth", offset: 8, type: "u32" },
      { name: "dropsHash", offset: 12, type: "u32" },
      { name: "ids", offset: 16, type: "[]u32" },
      { name: "names", offset: 24, type: "[]u32" },
      { name: "groups", offset: 32, type: "[]u32" },
      { name: "subjects", offset: 40, type: "[]rc_subject" },
      { name: "kept", offset: 48, type: "[]rci_rows" },
      { name: "skipped", offset: 56, type: "[]rci_rows" },
      { name: "tracks", offset: 64, type: "[]u32" },
      { name: "extras", offset: 72, type: "[]u32" },
      { name: "rawColumns", offset: 80, type: "[]u32" },
      { name: "addends", offset: 88, type: "[]rci_addend" },
    ],
  },
  rci_question: {
    size: 20,
    fields: [
      { name: "target", offset: 0, type: "u32" },
      { name: "parts", offset: 4, type: "[]u32" },
      { name: "stated", offset: 12, type: "u32" },
      { name: "group", offset: 16, type: "u32" },
    ],
  },
  rci_respelling: {
    size: 20,
    fields: [
      { name: "column", offset: 0, type: "u32" },
      { name: "scope", offset: 4, type: "[]u32" },
      { name: "platformKeys", offset: 12, type: "text" },
    ],
  },
  rci_listing: {
    size: 20,
    fields: [
      { name: "columns", offset: 0, type: "[]u32" },
      { name: "isId", offset: 8, type: "u32" },
      { name: "which", offset: 12, type: "u32" },
      { name: "most", offset: 16, type: "u32" },
    ],
  },
  rci_lookup: {
    size: 20,
    fields: [
      { name: "columns", offset: 0, type: "[]u32" },
      { name: "keys", offset: 8, type: "[]text" },
      { name: "isId", offset: 16, type: "u32" },
    ],
  },
  rci_filter: {
    size: 8,
    fields: [
      { name: "values", offset: 0, type: "*rci_lookup" },
      { name: "excludes", offset: 4, type: "u32" },
    ],
  },
  rci_attempts: {
    size: 16,
    fields: [
      { name: "counted", offset: 0, type: "u32" },
      { name: "scope", offset: 4, type: "[]u32" },
      { name: "isTrial", offset: 12, type: "u32" },
    ],
  },
  rci_placing: {
    size: 24,
    fields: [
      { name: "group", offset: 0, type: "text" },
      { name: "subjects", offset: 8, type: "[]u32" },
      { name: "extras", offset: 16, type: "[]u32" },
    ],
  },
  rci_edit: {
    size: 32,
    fields: [
      { name: "mark", offset: 0, type: "u64" },
      { name: "row", offset: 8, type: "u32" },
      { name: "kind", offset: 12, type: "u32" },
      { name: "index", offset: 16, type: "u32" },
      { name: "text", offset: 20, type: "text" },
    ],
  },
  rci_interval: {
    size: 8,
    fields: [
      { name: "highest", offset: 0, type: "u32" },
      { name: "lowest", offset: 4, type: "u32" },
    ],
  },
  rci_component: {
    size: 24,
    fields: [
      { name: "multiplier", offset: 0, type: "u64" },
      { name: "column", offset: 8, type: "u32" },
      { name: "name", offset: 12, type: "text" },
    ],
  },
  rci_subject_scoring: {
    size: 48,
    fields: [
      { name: "divisor", offset: 0, type: "u64" },
      { name: "column", offset: 8, type: "u32" },
      { name: "best", offset: 12, type: "u32" },
      { name: "components", offset: 16, type: "[]rci_component" },
      { name: "elective", offset: 24, type: "u32" },
      { name: "alwaysCounts", offset: 28, type: "u32" },
      { name: "scaled", offset: 32, type: "u32" },
      { name: "mustPass", offset: 36, type: "u32" },
      { name: "intervals", offset: 40, type: "[]rci_interval" },
    ],
  },
  rci_subtotal: {
    size: 16,
    fields: [
      { name: "name", offset: 0, type: "text" },
      { name: "subjects", offset: 8, type: "[]u32" },
    ],
  },
  rci_link: { size: 8, fields: [{ name: "subjects", offset: 0, type: "[]u32" }] },
  rci_exam_term: {
    size: 12,
    fields: [
      { name: "label", offset: 0, type: "text" },
      { name: "weight", offset: 8, type: "u32" },
    ],
  },
  rci_band: {
    size: 12,
    fields: [
      { name: "share", offset: 0, type: "u32" },
      { name: "highest", offset: 4, type: "u32" },
      { name: "lowest", offset: 8, type: "u32" },
    ],
  },
  rci_grade: {
    size: 12,
    fields: [
      { name: "name", offset: 0, type: "text" },
      { name: "percent", offset: 8, type: "u32" },
    ],
  },
  rci_cutoff: {
    size: 24,
    fields: [
      { name: "mark", offset: 0, type: "u64" },
      { name: "top", offset: 8, type: "u32" },
      { name: "name", offset: 12, type: "u32" },
      { name: "track", offset: 16, type: "u32" },
      { name: "isPercent", offset: 20, type: "u32" },
    ],
  },
  rci_scoring: {
    size: 108,
    fields: [
      { name: "overall", offset: 0, type: "u32" },
      { name: "countBest", offset: 4, type: "u32" },
      { name: "findsElectives", offset: 8, type: "u32" },
      { name: "papers", offset: 12, type: "[]rci_subject_scoring" },
      { name: "bands", offset: 20, type: "[]rci_band" },
      { name: "trackSubjects", offset: 28, type: "[]u32" },
      { name: "grades", offset: 36, type: "[]rci_grade" },
      { name: "cutoffs", offset: 44, type: "[]rci_cutoff" },
      { name: "cutoffNames", offset: 52, type: "[]text" },
      { name: "extraNames", offset: 60, type: "[]text" },
      { name: "subtotals", offset: 68, type: "[]rci_subtotal" },
      { name: "hasPass", offset: 76, type: "u32" },
      { name: "passPercent", offset: 80, type: "u32" },
      { name: "passCount", offset: 84, type: "u32" },
      { name: "links", offset: 88, type: "[]rci_link" },
      { name: "terms", offset: 96, type: "[]rci_exam_term" },
      { name: "defersGroups", offset: 104, type: "u32" },
    ],
  },
  rci_paper_question: {
    size: 16,
    fields: [
      { name: "mean", offset: 0, type: "u64" },
      { name: "fullMarks", offset: 8, type: "u32" },
      { name: "elective", offset: 12, type: "u32" },
    ],
  },
  rci_order: {
    size: 48,
    fields: [
      { name: "asRegister", offset: 0, type: "u32" },
      { name: "hideIds", offset: 4, type: "u32" },
      { name: "track", offset: 8, type: "u32" },
      { name: "subtotal", offset: 12, type: "u32" },
      { name: "result", offset: 16, type: "u32" },
      { name: "lostIn", offset: 20, type: "u32" },
      { name: "lostFullMarks", offset: 24, type: "u32" },
      { name: "lostIsElective", offset: 28, type: "u32" },
      { name: "changeIn", offset: 32, type: "u32" },
      { name: "cutoff", offset: 36, type: "u32" },
      { name: "onlyCounted", offset: 40, type: "u32" },
      { name: "listedBy", offset: 44, type: "u32" },
    ],
  },
  rci_style: {
    size: 96,
    fields: [
      { name: "places", offset: 0, type: "u32" },
      { name: "hideIds", offset: 4, type: "u32" },
      { name: "firstRow", offset: 8, type: "u32" },
      { name: "statuses", offset: 12, type: "u32" },
      { name: "progress", offset: 16, type: "u32" },
      { name: "absentWord", offset: 20, type: "text" },
      { name: "overallFirst", offset: 28, type: "u32" },
      { name: "hiddenCutoffs", offset: 32, type: "u32" },
      { name: "hiddenExtras", offset: 36, type: "u32" },
      { name: "hideRanks", offset: 40, type: "u32" },
      { name: "hideTrack", offset: 44, type: "u32" },
      { name: "passedWord", offset: 48, type: "text" },
      { name: "failedWord", offset: 56, type: "text" },
      { name: "overallAlone", offset: 64, type: "u32" },
      { name: "forReading", offset: 68, type: "u32" },
      { name: "oneGroup", offset: 72, type: "u32" },
      { name: "hiddenFields", offset: 76, type: "u32" },
      { name: "hiddenSubjectFields", offset: 80, type: "u32" },
      { name: "lowestGradePasses", offset: 84, type: "u32" },
      { name: "listSeparator", offset: 88, type: "text" },
    ],
  },
  rci_edge: { size: 8, fields: [{ name: "mark", offset: 0, type: "u64" }] },
  rci_subject_line: {
    size: 16,
    fields: [
      { name: "mark", offset: 0, type: "u64" },
      { name: "column", offset: 8, type: "u32" },
      { name: "cutoff", offset: 12, type: "u32" },
    ],
  },
  rci_meeting: {
    size: 40,
    fields: [
      { name: "column", offset: 0, type: "u32" },
      { name: "by", offset: 4, type: "u32" },
      { name: "near", offset: 8, type: "u32" },
      { name: "places", offset: 12, type: "u32" },
      { name: "edges", offset: 16, type: "[]rci_edge" },
      { name: "tops", offset: 24, type: "[]u32" },
      { name: "lines", offset: 32, type: "[]rci_subject_line" },
    ],
  },
  rci_count: {
    size: 24,
    fields: [
      { name: "kind", offset: 0, type: "u32" },
      { name: "index", offset: 4, type: "u32" },
      { name: "track", offset: 8, type: "u32" },
      { name: "ofOneClass", offset: 12, type: "u32" },
      { name: "className", offset: 16, type: "text" },
    ],
  },
  rci_term: {
    size: 8,
    fields: [
      { name: "column", offset: 0, type: "u32" },
      { name: "weight", offset: 4, type: "u32" },
    ],
  },
  rci_comparison: {
    size: 24,
    fields: [
      { name: "target", offset: 0, type: "u32" },
      { name: "terms", offset: 4, type: "[]rci_term" },
      { name: "byMean", offset: 12, type: "u32" },
      { name: "holdsPlaces", offset: 16, type: "u32" },
      { name: "scope", offset: 20, type: "u32" },
    ],
  },
  rci_program: {
    size: 20,
    fields: [
      { name: "variation", offset: 0, type: "*rc_variation" },
      { name: "tiedRank", offset: 4, type: "u32" },
      { name: "spaces", offset: 8, type: "u32" },
      { name: "ranksFromZero", offset: 12, type: "u32" },
      { name: "omitsMinus", offset: 16, type: "u32" },
    ],
  },
};
const MARSHAL = new Marshal(STRUCTS);

/** One cohort in the C core. The headers say what each method does. */
export class Core extends Handle {
  marshal = MARSHAL;

  /**
   * @param {rci_vocabulary} vocabulary
   * @returns {number}
   */
  setVocabulary(vocabulary) {
    return this.call("internal_set_vocabulary", ["&rci_vocabulary"], [vocabulary]);
  }

  /**
   * @param {ReadonlyArray<string | Uint8Array>} texts
   * @returns {import("./outputs.js").Outputs["readCells"]}
   */
  readCells(texts) {
    return this.ask("internal_read_cells", ["[]text"], [texts]);
  }

  /**
   * @param {string | Uint8Array} sample
   * @param {number | boolean} mostLines
   * @returns {import("./outputs.js").Outputs["splitFields"]}
   */
  splitFields(sample, mostLines) {
    return this.ask("internal_split_fields", ["&text", "u32"], [sample, mostLines]);
  }

  /**
   * @param {number | boolean} delimiter
   * @param {number | boolean} rowsHint
   * @returns {number}
   */
  expectText(delimiter, rowsHint) {
    return this.call("internal_expect_text", ["u32", "u32"], [delimiter, rowsHint]);
  }

  /**
   * @param {rci_part} part
   * @returns {number}
   */
  expectPart(part) {
    return this.call("internal_expect_part", ["&rci_part"], [part]);
  }

  /**
   * @param {number | boolean} top
   * @param {number | boolean} left
   * @param {number | boolean} bottom
   * @param {number | boolean} right
   * @returns {number}
   */
  mergeCells(top, left, bottom, right) {
    return this.call("internal_merge_cells", ["u32", "u32", "u32", "u32"], [top, left, bottom, right]);
  }

  /**
   * @param {string | Uint8Array} chunk
   * @returns {import("./outputs.js").Outputs["feed"]}
   */
  feed(chunk) {
    return this.ask("internal_feed", ["&text"], [chunk]);
  }

  /**
   * @returns {import("./outputs.js").Outputs["endInput"]}
   */
  endInput() {
    return this.ask("internal_end_input", [], []);
  }

  /**
   * @param {number | boolean} first
   * @param {number | boolean} last
   * @returns {import("./outputs.js").Outputs["showRows"]}
   */
  showRows(first, last) {
    return this.ask("internal_show_rows", ["u32", "u32"], [first, last]);
  }

  /**
   * @param {number | boolean} firstRow
   * @param {number | boolean} column
   * @param {number | boolean} width
   * @returns {number}
   */
  rejoinNames(firstRow, column, width) {
    return this.call("internal_rejoin_names", ["u32", "u32", "u32"], [firstRow, column, width]);
  }

  /**
   * @returns {number}
   */
  transpose() {
    return this.call("internal_transpose", [], []);
  }

  /**
   * @param {number | boolean} row
   * @param {number | boolean} column
   * @param {string | Uint8Array} text
   * @returns {number}
   */
  correctCell(row, column, text) {
    return this.call("internal_correct_cell", ["u32", "u32", "&text"], [row, column, text]);
  }

  /**
   * @param {rci_layout} layout
   * @returns {import("./outputs.js").Outputs["classifyRows"]}
   */
  classifyRows(layout) {
    return this.ask("internal_classify_rows", ["&rci_layout"], [layout]);
  }

  /**
   * @param {number | boolean} column
   * @returns {import("./outputs.js").Outputs["profileColumn"]}
   */
  profileColumn(column) {
    return this.ask("internal_profile_column", ["u32"], [column]);
  }

  /**
   * @param {number | boolean} column
   * @returns {import("./outputs.js").Outputs["measureVariety"]}
   */
  measureVariety(column) {
    return this.ask("internal_measure_variety", ["u32"], [column]);
  }

  /**
   * @param {rci_question} question
   * @returns {import("./outputs.js").Outputs["findFormula"]}
   */
  findFormula(question) {
    return this.ask("internal_find_formula", ["&rci_question"], [question]);
  }

  /**
   * @param {rci_question} question
   * @returns {import("./outputs.js").Outputs["findOrder"]}
   */
  findOrder(question) {
    return this.ask("internal_find_order", ["&rci_question"], [question]);
  }

  /**
   * @param {rci_layout} layout
   * @returns {import("./outputs.js").Outputs["findTwins"]}
   */
  findTwins(layout) {
    return this.ask("internal_find_twins", ["&rci_layout"], [layout]);
  }

  /**
   * @param {number | boolean} column
   * @returns {number}
   */
  fillDown(column) {
    return this.call("internal_fill_down", ["u32"], [column]);
  }

  /**
   * @param {rci_respelling} respelling
   * @returns {import("./outputs.js").Outputs["respellColumn"]}
   */
  respellColumn(respelling) {
    return this.ask("internal_respell_column", ["&rci_respelling"], [respelling]);
  }

  /**
   * @param {rci_layout} layout
   * @param {number | boolean} subjectColumn
   * @returns {import("./outputs.js").Outputs["pivot"]}
   */
  pivot(layout, subjectColumn) {
    return this.ask("internal_pivot", ["&rci_layout", "u32"], [layout, subjectColumn]);
  }

  /**
   * @param {rci_layout} layout
   * @returns {import("./outputs.js").Outputs["build"]}
   */
  build(layout) {
    return this.ask("internal_build", ["&rci_layout"], [layout]);
  }

  /**
   * @param {rci_listing} listing
   * @returns {import("./outputs.js").Outputs["listTexts"]}
   */
  listTexts(listing) {
    return this.ask("internal_list_texts", ["&rci_listing"], [listing]);
  }

  /**
   * @param {ReadonlyArray<rci_filter>} filters
   * @returns {import("./outputs.js").Outputs["filterRows"]}
   */
  filterRows(filters) {
    return this.ask("internal_filter_rows", ["[]rci_filter"], [filters]);
  }

  /**
   * @param {rci_lookup} old
   * @param {ReadonlyArray<string | Uint8Array>} texts
   * @returns {import("./outputs.js").Outputs["replaceTexts"]}
   */
  replaceTexts(old, texts) {
    return this.ask("internal_replace_texts", ["&rci_lookup", "[]text"], [old, texts]);
  }

  /**
   * @param {rci_lookup} where
   * @param {number | boolean} column
   * @param {number | boolean} onlyZeros
   * @returns {number}
   */
  clearMarks(where, column, onlyZeros) {
    return this.call("internal_clear_marks", ["&rci_lookup", "u32", "u32"], [where, column, onlyZeros]);
  }

  /**
   * @param {rci_layout} layout
   * @param {rci_attempts} attempts
   * @returns {import("./outputs.js").Outputs["chooseAttempts"]}
   */
  chooseAttempts(layout, attempts) {
    return this.ask("internal_choose_attempts", ["&rci_layout", "&rci_attempts"], [layout, attempts]);
  }

  /**
   * @param {number | boolean} subjectColumn
   * @param {rci_lookup} words
   * @returns {import("./outputs.js").Outputs["tallySubjects"]}
   */
  tallySubjects(subjectColumn, words) {
    return this.ask("internal_tally_subjects", ["u32", "&rci_lookup"], [subjectColumn, words]);
  }

  /**
   * @returns {number}
   */
  packTable() {
    return this.call("internal_pack_table", [], []);
  }

  /**
   * @param {string | Uint8Array} packed
   * @param {number | boolean} hasIds
   * @param {string | Uint8Array} group
   * @returns {import("./outputs.js").Outputs["addPart"]}
   */
  addPart(packed, hasIds, group) {
    return this.ask("internal_add_part", ["&text", "u32", "&text"], [packed, hasIds, group]);
  }

  /**
   * @param {string | Uint8Array} keys
   * @returns {number}
   */
  keyNames(keys) {
    return this.call("internal_key_names", ["&text"], [keys]);
  }

  /**
   * @param {string | Uint8Array} platformKeys
   * @returns {import("./outputs.js").Outputs["respellGroups"]}
   */
  respellGroups(platformKeys) {
    return this.ask("internal_respell_groups", ["&text"], [platformKeys]);
  }

  /**
   * @returns {import("./outputs.js").Outputs["match"]}
   */
  match() {
    return this.ask("internal_match", [], []);
  }

  /**
   * @param {ReadonlyArray<number | boolean>} parts
   * @returns {import("./outputs.js").Outputs["countShared"]}
   */
  countShared(parts) {
    return this.ask("internal_count_shared", ["[]u32"], [parts]);
  }

  /**
   * @param {ReadonlyArray<rci_placing>} placings
   * @returns {import("./outputs.js").Outputs["combine"]}
   */
  combine(placings) {
    return this.ask("internal_combine", ["[]rci_placing"], [placings]);
  }

  /**
   * @param {string | Uint8Array} text
   * @param {number | boolean} byName
   * @returns {import("./outputs.js").Outputs["findStudents"]}
   */
  findStudents(text, byName) {
    return this.ask("internal_find_students", ["&text", "u32"], [text, byName]);
  }

  /**
   * @param {ReadonlyArray<rci_edit>} edits
   * @returns {number}
   */
  editCells(edits) {
    return this.call("internal_edit_cells", ["[]rci_edit"], [edits]);
  }

  /**
   * @returns {import("./outputs.js").Outputs["fingerprint"]}
   */
  fingerprint() {
    return this.ask("internal_fingerprint", [], []);
  }

  /**
   * @param {rc_rules} rules
   * @param {rci_scoring} scoring
   * @returns {import("./outputs.js").Outputs["rank"]}
   */
  rank(rules, scoring) {
    return this.ask("internal_rank", ["&rc_rules", "&rci_scoring"], [rules, scoring]);
  }

  /**
   * @param {string | Uint8Array} packed
   * @returns {number}
   */
  takeTable(packed) {
    return this.call("internal_take_table", ["&text"], [packed]);
  }

  /**
   * @returns {import("./outputs.js").Outputs["linkExams"]}
   */
  linkExams() {
    return this.ask("internal_link_exams", [], []);
  }

  /**
   * @param {number | boolean} exam
   * @param {number | boolean} row
   * @param {number | boolean} earlierRow
   * @returns {number}
   */
  pairStudent(exam, row, earlierRow) {
    return this.call("internal_pair_student", ["u32", "u32", "u32"], [exam, row, earlierRow]);
  }

  /**
   * @param {rci_link} link
   * @returns {import("./outputs.js").Outputs["compareParts"]}
   */
  compareParts(link) {
    return this.ask("internal_compare_parts", ["&rci_link"], [link]);
  }

  /**
   * @param {number | boolean} exam
   * @param {rc_rules} rules
   * @param {rci_scoring} scoring
   * @returns {import("./outputs.js").Outputs["rankExam"]}
   */
  rankExam(exam, rules, scoring) {
    return this.ask("internal_rank_exam", ["u32", "&rc_rules", "&rci_scoring"], [exam, rules, scoring]);
  }

  /**
   * @returns {import("./outputs.js").Outputs["listNames"]}
   */
  listNames() {
    return this.ask("internal_list_names", [], []);
  }

  /**
   * @returns {import("./outputs.js").Outputs["sortedGroups"]}
   */
  sortedGroups() {
    return this.ask("internal_sorted_groups", [], []);
  }

  /**
   * @param {ReadonlyArray<number | boolean>} places
   * @returns {number}
   */
  orderNames(places) {
    return this.call("internal_order_names", ["[]u32"], [places]);
  }

  /**
   * @param {rc_selection} selection
   * @param {rci_order} order
   * @returns {import("./outputs.js").Outputs["select"]}
   */
  select(selection, order) {
    return this.ask("internal_select", ["&rc_selection", "&rci_order"], [selection, order]);
  }

  /**
   * @param {rc_range} range
   * @param {rci_style} style
   * @returns {number}
   */
  write(range, style) {
    return this.call("internal_write", ["&rc_range", "&rci_style", "out"], [range, style]);
  }

  /**
   * @param {string | Uint8Array} id
   * @param {number | boolean} showTies
   * @param {rci_style} style
   * @returns {import("./outputs.js").Outputs["query"]}
   */
  query(id, showTies, style) {
    return this.ask("internal_query", ["&text", "u32", "&rci_style"], [id, showTies, style]);
  }

  /**
   * @param {number | boolean} hideRanks
   * @param {rci_style} style
   * @returns {import("./outputs.js").Outputs["listColumns"]}
   */
  listColumns(hideRanks, style) {
    return this.ask("internal_list_columns", ["u32", "&rci_style"], [hideRanks, style]);
  }

  /**
   * @param {number | boolean} group
   * @param {number | boolean} track
   * @param {number | boolean} places
   * @returns {import("./outputs.js").Outputs["statistics"]}
   */
  statistics(group, track, places) {
    return this.ask("internal_statistics", ["u32", "u32", "u32"], [group, track, places]);
  }

  /**
   * @param {number | boolean} from
   * @param {number | boolean} count
   * @param {number | boolean} places
   * @param {number | boolean} histograms
   * @returns {number}
   */
  groupStats(from, count, places, histograms) {
    return this.call("internal_group_stats", ["u32", "u32", "u32", "u32"], [from, count, places, histograms]);
  }

  /**
   * @param {number | boolean} column
   * @param {number | boolean} group
   * @param {number | boolean} track
   * @returns {import("./outputs.js").Outputs["distribution"]}
   */
  distribution(column, group, track) {
    return this.ask("internal_distribution", ["u32", "u32", "u32"], [column, group, track]);
  }

  /**
   * @param {rci_meeting} meeting
   * @param {number | boolean} mostClasses
   * @returns {import("./outputs.js").Outputs["compareClasses"]}
   */
  compareClasses(meeting, mostClasses) {
    return this.ask("internal_compare_classes", ["&rci_meeting", "u32"], [meeting, mostClasses]);
  }

  /**
   * @param {rci_meeting} meeting
   * @param {rci_count} which
   * @returns {number}
   */
  chooseCounted(meeting, which) {
    return this.call("internal_choose_counted", ["&rci_meeting", "&rci_count"], [meeting, which]);
  }

  /**
   * @param {rci_meeting} meeting
   * @param {number | boolean} name
   * @param {number | boolean} most
   * @returns {import("./outputs.js").Outputs["listBorderline"]}
   */
  listBorderline(meeting, name, most) {
    return this.ask("internal_list_borderline", ["&rci_meeting", "u32", "u32"], [meeting, name, most]);
  }

  /**
   * @param {ReadonlyArray<rci_paper_question>} questions
   * @returns {import("./outputs.js").Outputs["analyseQuestions"]}
   */
  analyseQuestions(questions) {
    return this.ask("internal_analyse_questions", ["[]rci_paper_question"], [questions]);
  }

  /**
   * @param {string | Uint8Array} id
   * @param {ReadonlyArray<rci_paper_question>} questions
   * @returns {import("./outputs.js").Outputs["findLosses"]}
   */
  findLosses(id, questions) {
    return this.ask("internal_find_losses", ["&text", "[]rci_paper_question"], [id, questions]);
  }

  /**
   * @param {ReadonlyArray<number | boolean>} columns
   * @returns {import("./outputs.js").Outputs["measureTraits"]}
   */
  measureTraits(columns) {
    return this.ask("internal_measure_traits", ["[]u32"], [columns]);
  }

  /**
   * @param {ReadonlyArray<number | boolean>} columns
   * @returns {import("./outputs.js").Outputs["countRepeats"]}
   */
  countRepeats(columns) {
    return this.ask("internal_count_repeats", ["[]u32"], [columns]);
  }

  /**
   * @param {ReadonlyArray<number | boolean>} columns
   * @returns {import("./outputs.js").Outputs["countRepeatedAddresses"]}
   */
  countRepeatedAddresses(columns) {
    return this.ask("internal_count_repeated_addresses", ["[]u32"], [columns]);
  }

  /**
   * @param {rci_comparison} comparison
   * @returns {import("./outputs.js").Outputs["compareOrders"]}
   */
  compareOrders(comparison) {
    return this.ask("internal_compare_orders", ["&rci_comparison"], [comparison]);
  }

  /**
   * @returns {import("./outputs.js").Outputs["measureSpreads"]}
   */
  measureSpreads() {
    return this.ask("internal_measure_spreads", [], []);
  }

  /**
   * @returns {import("./outputs.js").Outputs["findStatisticRows"]}
   */
  findStatisticRows() {
    return this.ask("internal_find_statistic_rows", [], []);
  }

  /**
   * @returns {import("./outputs.js").Outputs["findNearNames"]}
   */
  findNearNames() {
    return this.ask("internal_find_near_names", [], []);
  }

  /**
   * @param {number | boolean} places
   * @returns {import("./outputs.js").Outputs["findOverallEnds"]}
   */
  findOverallEnds(places) {
    return this.ask("internal_find_overall_ends", ["u32"], [places]);
  }

  /**
   * @param {number | boolean} from
   * @param {number | boolean} count
   * @param {number | boolean} places
   * @returns {import("./outputs.js").Outputs["answers"]}
   */
  answers(from, count, places) {
    return this.ask("internal_answers", ["u32", "u32", "u32"], [from, count, places]);
  }

  /**
   * @param {string | Uint8Array} attempt
   * @param {number | boolean} suspectQuery
   * @param {ReadonlyArray<rci_program>} programs
   * @returns {import("./outputs.js").Outputs["reproduce"]}
   */
  reproduce(attempt, suspectQuery, programs) {
    return this.ask("internal_reproduce", ["&text", "u32", "[]rci_program"], [attempt, suspectQuery, programs]);
  }

  /**
   * @param {rc_judge} layout
   * @returns {number}
   */
  expectJudge(layout) {
    return this.call("expectJudge", ["&rc_judge"], [layout]);
  }

  /**
   * @param {rc_sheet} layout
   * @returns {number}
   */
  expectSheet(layout) {
    return this.call("expectSheet", ["&rc_sheet"], [layout]);
  }

  /**
   * @param {string | Uint8Array} bytes
   * @returns {number}
   */
  load(bytes) {
    return this.call("load", ["text"], [bytes]);
  }

  /**
   * @returns {import("./outputs.js").Outputs["seal"]}
   */
  seal() {
    return this.ask("seal", [], []);
  }

  /**
   * @param {number | boolean} format
   * @param {ReadonlyArray<string | Uint8Array>} cells
   * @returns {number}
   */
  writeTextRow(format, cells) {
    return this.call("writeTextRow", ["u32", "[]text"], [format, cells]);
  }

  /**
   * @param {string | Uint8Array} attempt
   * @param {rc_variation} variation
   * @param {number | boolean} examples
   * @returns {import("./outputs.js").Outputs["compare"]}
   */
  compare(attempt, variation, examples) {
    return this.ask("compare", ["text", "&rc_variation", "u32"], [attempt, variation, examples]);
  }

  /**
   * @param {string | Uint8Array} sample
   * @param {number | boolean} delimiter
   * @param {number | boolean} whole
   * @param {number | boolean} maxRows
   * @returns {import("./outputs.js").Outputs["split"]}
   */
  split(sample, delimiter, whole, maxRows) {
    return this.ask("split", ["text", "u32", "u32", "u32"], [sample, delimiter, whole, maxRows]);
  }

  /**
   * @param {rc_recipe} recipe
   * @param {number | boolean} from
   * @param {number | boolean} count
   * @returns {number}
   */
  generate(recipe, from, count) {
    return this.call("generate", ["&rc_recipe", "u32", "u32"], [recipe, from, count]);
  }

  /**
   * @param {string | Uint8Array} bytes
   * @returns {number}
   */
  asciiPrefix(bytes) {
    return this.call("asciiPrefix", ["text"], [bytes]);
  }
}
