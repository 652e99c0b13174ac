/** Columns that are wanted where a sheet has them: those of saved settings, and those given for all parts of an exam. */
import { undecorate } from "./decoration.js";
import { columnsHeaded } from "./roles.js";

/**
 * @import { LayoutOptions } from "../index.js"
 * @import { Column } from "./columns.js"
 * @typedef {keyof typeof COLUMN_OPTIONS} ColumnOption
 * @typedef {object} Wish
 * @property {Pick<LayoutOptions, ColumnOption>} columns
 * @property {readonly string[]} [ignored] of saved settings: the headers that were left out when they were saved
 * @typedef {LayoutOptions & { wishes?: Wish[] }} WishfulOptions an option overrules a wish, and a wish any later one
 */

/** What each needs of the columns that it names: the one, all of them, or any. */
export const COLUMN_OPTIONS = /** @type {const} */ ({
  id: "all",
  name: "all",
  group: "all",
  subjects: "any",
  track: "one",
  extras: "any",
  fillDown: "any",
  subjectColumn: "one",
  markColumn: "one",
});

/** @param {Wish} wish @returns {[ColumnOption, (string | number)[]][]} */
export const wishedColumns = ({ columns }) =>
  Object.entries(columns).map(([option, wanted]) => [
    /** @type {ColumnOption} */ (option),
    wanted === "none" || wanted === "" ? [] : [wanted].flat(),
  ]);

/**
 * Turns wishes into options, as far as these columns allow.
 * @param {Column[]} columns
 * @param {WishfulOptions} options
 * @param {import("../formats/grid.js").Grid["parser"]} parser
 * @returns {{ options: WishfulOptions, found: string[], ignored?: readonly string[] }} `ignored` if settings chose the subjects
 */
export function grantWishes(columns, options, parser) {
  /** @type {Record<string, unknown>} */
  const granted = { ...options };
  const found = [];
  let ignored;
  for (const wish of options.wishes ?? []) {
    /** @param {string | number} wanted @returns {Column | undefined} */
    function find(wanted) {
      // Full marks in a header may change from one exam to the next.
      const headers = typeof wanted === "string" ? [wanted, undecorate(wanted, () => 0, parser.markIn).name] : [];
      const headed = headers.map((header) => columnsHeaded(columns, header)).find(({ length }) => length === 1)?.[0];
      return headed ?? (!wish.ignored && /^\d+$/.test(String(wanted)) ? columns[Number(wanted) - 1] : undefined);
    }
    for (const [option, wanted] of wishedColumns(wish)) {
      const present = wanted.map(find);
      found.push(...wanted.filter((_, at) => present[at] || option in options).map(String));
      const numbers = [...new Set(present.flatMap((column) => (column ? [column.index + 1] : [])))];
      const needs = COLUMN_OPTIONS[option];
      if (option in granted || numbers.length < (needs === "any" ? Math.min(wanted.length, 1) : wanted.length))
        continue;
      granted[option] = needs === "one" ? (numbers[0] ?? "none") : numbers;
      if (option === "subjects") ignored = wish.ignored;
    }
  }
  return { options: granted, found, ignored };
}
