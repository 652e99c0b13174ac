/** What each option accepts. A misspelt name or value is refused, since ignoring it would change results silently. */
import { LIMITS, PROBLEM } from "../engine/core.js";
import { RankcardError } from "../text/errors.js";
import { rangesOf } from "./row-ranges.js";

/** @typedef {{ test: (value: any) => boolean, expects: string[] }} Check */

export const RULE_VALUES = /** @type {const} */ ({
  average: ["exact", "round", "floor"],
  ties: ["competition", "dense"],
  median: ["mean", "upper"],
  absent: ["unranked", "zero", "skip"],
  scope: ["cohort", "group"],
});

/** @param {readonly string[]} values @returns {Check} */
export const oneOf = (values) => ({ test: (value) => values.includes(value), expects: values.map((v) => `"${v}"`) });
/** @param {string} expects @param {Check["test"]} test @returns {Check} */
const that = (expects, test) => ({ test, expects: [expects] });
/** @param {number} least @param {number} most */
export const wholeNumber = (least, most) =>
  that(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && value >= least && value <= most,
  );

/** @param {unknown} value */
const isColumn = (value) => typeof value === "string" || Number.isInteger(value);
/** @param {unknown} value @param {Check["test"]} test */
const isList = (value, test) => Array.isArray(value) && [...value].every(test);
/** @param {unknown} value @param {number} least @param {number} most */
const isDecimal = (value, least, most) =>
  (typeof value === "number" || (typeof value === "string" && /^\s*(\d+\.?\d*|\.\d+)\s*$/.test(value))) &&
  Number(value) >= least &&
  Number(value) <= most;

/** @param {string} label */
function isEncoding(label) {
  try {
    return typeof label === "string" && Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}

/** @param {string} tag */
function isLocale(tag) {
  try {
    return typeof tag === "string" && Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** Typed text that is no whole number stays text, for the option's own check to refuse. @param {string} text */
export const asNumber = (text) => (/^\d+$/.test(text) ? Number(text) : text);

export const TEXT = that("text", (value) => typeof value === "string");
export const FLAG = that("true or false", (value) => typeof value === "boolean");
const COLUMNS = that("a column's header or number", (value) => isColumn(value) || isList(value, isColumn));
const COLUMN = that("a column's header or number", isColumn);
const ROWS = that("rows' numbers, such as 5,31-33", (value) => {
  const isRange = (/** @type {{ first?: number, last?: number }} */ { first = 0, last = 0 }) =>
    first >= 1 && first <= last && last < 2 ** 31;
  const isWritten = (/** @type {unknown} */ item) =>
    isColumn(item) &&
    String(item)
      .split(/[,，]/)
      .every((range) => /^(\d+( ?[-–] ?\d+)?)?$/.test(range.trim()));
  return [value].flat().every(isWritten) && rangesOf(value).every(isRange);
});
const COUNT = that(
  "a whole number, 0 or more",
  (value) => value === Infinity || (Number.isInteger(value) && value >= 0),
);

export const RULE_OPTIONS = {
  ...Object.fromEntries(Object.entries(RULE_VALUES).map(([rule, values]) => [rule, oneOf(values)])),
  weights: that(
    "a number from 0.000000001 to 1000000 for each subject",
    (value) => value === null || isList(value, (weight) => isDecimal(weight, 1e-9, 1e6)),
  ),
  fullMarks: that(
    "a number from 0.0001 to 200000 for each subject",
    (value) => value === null || isList(value, (marks) => marks === null || isDecimal(marks, 1e-4, LIMITS["max-mark"])),
  ),
};

export const SHEET_OPTIONS = {
  id: COLUMNS,
  name: COLUMNS,
  group: COLUMNS,
  fillDown: COLUMNS,
  subjectColumn: COLUMN,
  markColumn: COLUMN,
  marks: oneOf(["raw", "scaled"]),
  transpose: FLAG,
  skipRows: ROWS,
  keepRows: ROWS,
  subjects: that("a list of columns' headers or numbers", (value) => isList(value, isColumn)),
  absentMarkers: that("a list of texts", (value) => isList(value, TEXT.test)),
  sheet: that("a sheet's name or number", isColumn),
  headerRow: wholeNumber(0, 1000),
  delimiter: that(
    'one character, "tab", "space" or "spaces"',
    (value) => typeof value === "string" && /^(tab|\\t|spaces?|[^"\p{C}\p{L}\p{N}]|\t)$/u.test(value),
  ),
  decimal: oneOf([".", ","]),
};

const WORK_OPTIONS = {
  signal: that("an AbortSignal", (value) => typeof value?.throwIfAborted === "function"),
  onProgress: that("a function", (value) => typeof value === "function"),
};

export const LOAD_OPTIONS = {
  ...RULE_OPTIONS,
  ...SHEET_OPTIONS,
  ...WORK_OPTIONS,
  strict: FLAG,
  problem: oneOf(Object.keys(PROBLEM)),
  encoding: that("an encoding such as utf-8, gb18030 or windows-1252", isEncoding),
};

export const JUDGE_OPTIONS = {
  ...WORK_OPTIONS,
  problem: LOAD_OPTIONS.problem,
  encoding: LOAD_OPTIONS.encoding,
  average: oneOf(RULE_VALUES.average),
};

export const LINES = that("a list of lines' numbers", (value) => isList(value, Number.isInteger));

export const PAGE_OPTIONS = {
  sortBy: that("a sort key or a subject", isColumn),
  reverse: FLAG,
  group: TEXT,
  search: TEXT,
  locale: that('a language tag such as "zh"', isLocale),
  offset: COUNT,
  limit: COUNT,
};

export const EXPORT_OPTIONS = {
  ...WORK_OPTIONS,
  format: oneOf(["csv", "json", "xlsx"]),
  ranks: FLAG,
  bom: FLAG,
  language: oneOf(["en", "zh"]),
};

/**
 * @template {object} T
 * @param {T | undefined} options
 * @param {Record<string, Check>} checks
 * @returns {T} a copy without the undefined ones
 */
export function checkOptions(options, checks) {
  const given = Object.entries(options ?? {}).filter(([, value]) => value !== undefined);
  for (const [option, value] of given) {
    if (!Object.hasOwn(checks, option)) throw new RankcardError("unknown-option", { text: option });
    const { test, expects } = checks[option];
    if (test(value)) continue;
    const culprit = Array.isArray(value) ? (value.find((item) => !test([item])) ?? value) : value;
    throw new RankcardError("bad-option", { option, names: expects, text: String(culprit) });
  }
  return /** @type {T} */ (
    Object.fromEntries(given.map(([key, value]) => [key, Array.isArray(value) ? [...value] : value]))
  );
}
