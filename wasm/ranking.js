import { NONE } from "./engine.js";
import { notice, RankcardError } from "./errors.js";
import { fullMarksOf, rulesStruct } from "./rules.js";

/**
 * @import { Card, Layout, Notice, PageOptions, Rules, Stats } from "./index.js"
 * @import { AnyRules, Subject } from "./rules.js"
 * @typedef {{ tied: boolean, groupTied: boolean }} Ties
 * @typedef {Omit<Card, "overall" | "subjects"> & { overall: Card["overall"] & Ties, subjects: (Card["subjects"][0] & Ties)[] }} CardWithTies
 * @typedef {{ query: string, line: string, card: CardWithTies | null }} Answer
 * @typedef {Omit<PageOptions, "offset" | "limit"> & { ids?: string }} Selection `ids` has one ID to a line
 * @typedef {{ total: number, unknown: string[], unknownCount: number }} Selected
 * @typedef {{ maxBytes?: number, selected?: boolean, ranks?: boolean, ties?: boolean, overallName?: string }} Style
 * @typedef {object} Sealed what a reader leaves
 * @property {Layout} layout
 * @property {Subject[]} subjects
 * @property {Notice[]} notices
 * @property {number} students
 * @property {number} queries
 * @property {boolean} numericIds some IDs would be changed by a spreadsheet that opens a CSV
 */

/** In the order of the core's enums. */
const FORMATS = /** @type {const} */ (["lines", "queries", "cards", "csv", "xml", "groups"]);
const SORT_KEYS = ["overall", "best", "row", "id", "name", "group"];
const FIRST_SORT_KEY = 1000;

/** A loaded cohort, with all that the API, the command and the page ask of it. */
export class Ranking {
  /** @type {Required<Rules>} */
  rules;
  /** @type {Notice[]} */
  notices = [];
  #readingNotices;
  /** @type {Map<string, number> | undefined} */
  #groupIndexes;
  /** @type {{ key: string, selected: Selected } | undefined} */
  #selection;

  /** @param {import("./engine.js").Core} core @param {Sealed} sealed @param {Rules} rules */
  constructor(core, { layout, subjects, notices, students, queries, numericIds }, rules) {
    this.core = core;
    this.layout = layout;
    this.subjects = subjects;
    this.size = students;
    this.queries = queries;
    this.numericIds = numericIds;
    this.hasNames = layout.kind === "sheet" && layout.name.length > 0;
    this.hasGroups = layout.kind === "sheet" && layout.group.length > 0;
    this.#readingNotices = notices;
    this.rules = {
      average: "exact",
      ties: "competition",
      median: layout.kind === "judge" ? "upper" : "mean",
      absent: "unranked",
      scope: "cohort",
      weights: null,
      fullMarks: null,
      ...rules,
    };
    this.#rank(this.rules);
  }

  /** @param {Required<AnyRules>} rules */
  #rank(rules) {
    if (rules.scope === "group" && !this.hasGroups) throw new RankcardError("no-groups", { option: "scope" });
    /** @type {{ unranked: number, highest: (number | null)[] }} */
    const { unranked, highest } = this.core.ask("rank", rulesStruct(rules, this.subjects));
    this.#selection = undefined;
    this.notices = [...this.#readingNotices];
    if (unranked * 2 > this.size)
      this.notices.push(notice("mostly-unranked", { found: unranked, expected: this.size }));
    fullMarksOf(rules, this.subjects).forEach((expected, s) => {
      const found = highest[s] ?? 0;
      if (expected && found > expected)
        this.notices.push(notice("above-full-marks", { header: this.subjects[s].name, found, expected }));
    });
  }

  /** @param {Rules} changes */
  setRules(changes) {
    const rules = { ...this.rules, ...changes };
    try {
      this.#rank(rules);
    } catch (error) {
      if (error instanceof RankcardError && error.code === "out-of-memory") this.#rank(this.rules);
      throw error;
    }
    this.rules = rules;
  }

  /** Does some work under other rules. @template T @param {AnyRules} changes @param {() => T} work */
  under(changes, work) {
    try {
      this.#rank({ ...this.rules, ...changes });
      return work();
    } finally {
      this.#rank(this.rules);
    }
  }

  /**
   * Writes items to the core's output, and returns their number.
   * @param {(typeof FORMATS)[number]} format @param {number} from @param {number} count @param {Style} [style]
   */
  write(format, from, count, { maxBytes = NONE, selected = false, ranks = true, ties = false, overallName = "" } = {}) {
    const range = [Math.min(from, NONE), Math.min(count, NONE), maxBytes];
    return this.core.call("write", [FORMATS.indexOf(format), ...range, selected, !ranks, ties, overallName]);
  }

  /** @param {Parameters<Ranking["write"]>} range @returns {any[]} */
  #list(...range) {
    this.write(...range);
    return JSON.parse(`[${this.core.text()}]`);
  }

  /** A row of text cells, escaped as the students' rows are. @param {"csv" | "xml"} format @param {string[]} cells */
  textRow(format, cells) {
    this.core.call("writeTextRow", FORMATS.indexOf(format), cells, cells.length);
    return this.core.text();
  }

  /** The judge's output. */
  lines(from = 0, count = NONE) {
    this.write("lines", from, count);
    return this.core.ascii();
  }

  /** @param {number} query from 0 @returns {Answer | undefined} */
  answer(query) {
    return this.#list("queries", query, 1, { ties: true })[0];
  }

  /** @param {string} id @returns {Card | null} */
  query(id) {
    return this.core.ask("query", id);
  }

  /** @param {string} id @returns {CardWithTies | undefined} */
  cardWithTies(id) {
    return this.core.ask("queryWithTies", id) ?? undefined;
  }

  /** @returns {Map<string, number>} */
  #groups() {
    this.#groupIndexes ??= new Map(this.#list("groups", 0, NONE).map((name, index) => [name, index]));
    return this.#groupIndexes;
  }

  get groups() {
    return [...this.#groups().keys()];
  }

  /** @param {string | undefined} group */
  #groupIndex(group) {
    const index = group === undefined ? NONE : this.#groups().get(group);
    if (index === undefined) throw new RankcardError("unknown-group", { text: group });
    return index;
  }

  /** @param {string | number} sortBy */
  #sortKey(sortBy) {
    if (typeof sortBy === "string" && SORT_KEYS.includes(sortBy)) return FIRST_SORT_KEY + SORT_KEYS.indexOf(sortBy);
    const index = this.subjects.findIndex(({ name }, s) => name === sortBy || s === sortBy);
    if (index >= 0) return index;
    throw new RankcardError("bad-option", {
      option: "sortBy",
      names: [...SORT_KEYS, "a subject"],
      text: String(sortBy),
    });
  }

  /** Chooses the students for `selectedCards`. Choosing the same again is free. @param {Selection} selection */
  select({ sortBy = "row", reverse = false, group, search = "", ids }) {
    const struct = [this.#sortKey(sortBy), reverse, this.#groupIndex(group), ids !== undefined, ids ?? "", search];
    const key = JSON.stringify(struct);
    if (this.#selection?.key !== key) {
      this.#selection = undefined;
      this.#selection = { key, selected: this.core.ask("select", struct) };
    }
    return this.#selection.selected;
  }

  /** @param {number} from @param {number} count @returns {CardWithTies[]} the ties only if asked for */
  selectedCards(from, count, ties = false) {
    return this.#list("cards", from, count, { selected: true, ties });
  }

  /** @param {string} [group] @returns {Stats} */
  stats(group) {
    /** @type {Stats} */
    const stats = this.core.ask("stats", this.#groupIndex(group));
    return { ...stats, subjects: this.subjects.map(({ name }, s) => Object.assign({ name }, stats.subjects[s])) };
  }

  close() {
    this.core.close();
  }
}
