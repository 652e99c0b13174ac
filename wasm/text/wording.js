/** What the messages and explanations of every language are built with. Nothing here is in any one language. */

/**
 * @import { Params } from "../index.js"
 * @import { Variation } from "../judge/mistakes.js"
 * @import { Answer } from "../model/ranking.js"
 */

/**
 * What a message advises for an option: a text as it stands, a list of names, or names by name. Names are kept apart,
 * since each way to set an option has its own way to write them.
 * @typedef {string | string[] | Record<string, string>} Advised
 */

/**
 * Names an option as this user would set it: as a property, a flag, or a control of the page.
 * @typedef {(option: string, value?: Advised) => string} Mention
 */

/**
 * The text of one error or notice.
 * @typedef {(params: Params, option: Mention) => string} Wording
 */

/**
 * Puts an error or a notice into words. By default it mentions options as the API names them.
 * @typedef {(report: { code: string, params: Params }, mention?: Mention) => string} Describe
 */

/** A longer quotation would bury the message around it. */
const LONGEST_EXCERPT = 80;
/** A message lists up to this many names, which is all the subjects of nearly any exam. */
export const MOST_LISTED = 30;
/** Enough examples to show what kind of difference was overlooked. */
const MOST_SPELLINGS = 5;

/**
 * Shows control and direction characters as escapes, so that a terminal obeys none.
 * @param {string} text
 */
export const printable = (text) =>
  text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (c) =>
    c === "\t" ? " " : `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/**
 * Makes a whole output printable, and keeps its line breaks and tabs. In JSON, the escapes mean what they replace.
 * @param {string} text
 */
export const printableLines = (text) => text.replace(/[^\n\t\r]+/g, printable);

/**
 * The user's text, made short and safe enough to quote.
 * @param {string} [text]
 */
export const excerpt = (text = "") =>
  printable(text.length > LONGEST_EXCERPT ? `${[...text].slice(0, LONGEST_EXCERPT - 3).join("")}…` : text);

/**
 * An excerpt in the curly quotation marks that English and Chinese share.
 * @param {string} [text]
 */
export const inQuotes = (text) => `“${excerpt(text)}”`;

/**
 * Looks up a key that may not be there, such as one from a message's params.
 * @param {Record<string, string>} words
 * @param {string | undefined} key
 * @returns {string | undefined}
 */
export const wordFor = (words, key) => words[key ?? ""];

/**
 * The first few spellings that were replaced by a commoner one, each in words.
 * @param {Params} params
 * @param {(spelling: string, commonest: string) => string} inWords
 */
export function someSpellings({ spellings = [] }, inWords) {
  const shown = spellings.slice(0, MOST_SPELLINGS).map((pair) => inWords(...pair));
  return spellings.length > MOST_SPELLINGS ? [...shown, "…"] : shown;
}

/**
 * An advised value as one text, such as A,B or A=B.
 * @param {Advised} value
 * @param {(name: string) => string} [write] How each name is written.
 */
export function advisedText(value, write = (name) => name) {
  if (typeof value === "string") return value;
  const items = Array.isArray(value) ? value.map((name) => [name]) : Object.entries(value);
  return items.map((names) => names.map(write).join("=")).join(",");
}

/**
 * The filter that reads one of a sheet's exams.
 * @param {NonNullable<Params["exams"]>} exams
 */
export const filterOfLastExam = ({ header, values }) => ({ [header]: values[values.length - 1] });

/**
 * The first few texts with their marks.
 * @param {[string, number][]} values
 */
export const someValues = (values) =>
  values
    .slice(0, MOST_SPELLINGS)
    .map(([text, mark]) => `${excerpt(text)} = ${mark}`)
    .concat(values.length > MOST_SPELLINGS ? ["…"] : []);

/** The slips in typing judge input that stop a program reading it, each with the pattern that shows it. */
const TYPING_SLIPS = /** @type {const} */ ([
  ["commas", /[\d０-９][,，、]/],
  ["full-width", /[０-９]/],
]);

/**
 * The advice for each slip that a refused line of judge input shows.
 * @param {Params} params
 * @param {Record<(typeof TYPING_SLIPS)[number][0], string>} advice
 */
export const typingAdvice = ({ text = "" }, advice) =>
  TYPING_SLIPS.map(([slip, pattern]) => (pattern.test(text) ? advice[slip] : "")).join("");

const LETTERS = ["A", "C", "M", "E"];
/** Of the 24 orders of four letters, more than a few are no help to read. */
const LISTED_ORDERS = 6;

/**
 * The Best Rank's four ranks in the order that wins a tie, and the letters that have the best.
 * @param {Required<Answer>["ranks"]} figures
 */
export function fourRanks(figures) {
  const ranks = figures.map(([rank, mark, others], at) => ({ name: LETTERS[at], rank, mark, others }));
  const best = ranks.reduce((least, { rank }) => Math.min(least, rank), Infinity);
  return { ranks, winners: ranks.filter(({ rank }) => rank === best).map(({ name }) => name) };
}

/**
 * The first few of the priorities that fit.
 * @param {Variation[]} variations
 * @param {string} comma
 * @param {string} semicolon
 */
export const ordersIn = (variations, comma, semicolon) =>
  [
    ...variations.slice(0, LISTED_ORDERS).map(({ priority = "" }) => [...priority].join(comma)),
    ...(variations.length > LISTED_ORDERS ? ["…"] : []),
  ].join(semicolon);

/**
 * Each combination as the numbers of its causes, such as "1 + 3".
 * @param {import("../judge/diagnose.js").Diagnosis} diagnosis
 */
export const numberedCombinations = ({ causes, combinations }) =>
  combinations.map((codes) => causes.flatMap(({ code }, at) => (codes.includes(code) ? [at + 1] : [])).join(" + "));

/** @param {number | null} margin */
export const signed = (margin) => ((margin ?? 0) > 0 ? `+${margin}` : String(margin));
