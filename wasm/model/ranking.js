import { FIELD, FORMAT, NONE, SORT_KEY } from "../engine/core.js";
import { notice, RankcardError } from "../text/errors.js";
import { fullMarksOf, rulesStruct } from "./rules.js";

/**
 * @import { Layout, Notice, PageOptions, Rules, Stats } from "../index.js"
 * @import { AnyRules, Subject } from "./rules.js"
 * @typedef {import("../engine/outputs.js").CardWithTies} CardWithTies
 * @typedef {import("../engine/outputs.js").Outputs["select"]} Selected
 * @typedef {{ query: string, line: string, card: CardWithTies | null }} Answer
 * @typedef {Omit<PageOptions, "offset" | "limit"> & { ids?: string, asRegister?: boolean, hideIds?: boolean }} Selection
 *   `ids` has one ID to a line; a register is in order of group and name; hidden IDs are not searched
 * @typedef {object} Style how items are written
 * @property {number} [maxBytes]
 * @property {boolean} [selected] they come from the last selection
 * @property {boolean} [ranks]
 * @property {boolean} [ids]
 * @property {boolean} [ties] cards say whether each rank is shared
 * @property {number} [places] of the overall on a card
 * @property {number} [firstRow] the number of the first student's row in a worksheet
 * @property {string} [overallName]
 * @typedef {object} Sealed what a reader leaves
 * @property {Layout} layout
 * @property {Subject[]} subjects
 * @property {Notice[]} notices
 * @property {number} students
 * @property {number} queries
 * @property {boolean} numericIds some IDs would be changed by a spreadsheet that opens a CSV
 * @property {boolean} [hashedIds] a # was taken off every ID
 * @property {"own" | "serial" | "made-up"} idSource the last two follow the order of the rows
 */

const FIELD_NAMES = new Map(
  Object.entries(FIELD).map(([name, value]) => [value, /** @type {keyof typeof FIELD} */ (name)]),
);

/** A loaded cohort, with all that the API, the command and the page ask of it. */
export class Ranking {
  /** @type {Required<Rules>} */
  rules;
  /** @type {Notice[]} */
  notices = [];
  #readingNotices;
  #hashedIds;
  /** That names are sorted for. @type {string | undefined} */
  #locale;
  /** @type {Map<string, number> | undefined} */
  #groupIndexes;
  /** @type {{ key: string, selected: Selected } | undefined} */
  #selection;

  /** @param {import("../engine/core.js").Core} core @param {Sealed} sealed @param {Rules} rules */
  constructor(core, { layout, subjects, notices, students, queries, numericIds, hashedIds, idSource }, rules) {
    this.core = core;
    this.layout = layout;
    this.subjects = subjects;
    this.size = students;
    this.queries = queries;
    this.numericIds = numericIds;
    this.idSource = idSource;
    this.#hashedIds = hashedIds;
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
    const { unranked, highest } = this.core.rank(rulesStruct(rules, this.subjects));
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
   * @param {keyof typeof FORMAT} format
   * @param {number} from
   * @param {number} count
   * @param {Style} [style]
   */
  write(format, from, count, { maxBytes = NONE, ranks = true, ids = true, places = 4, ...style } = {}) {
    const range = { format: FORMAT[format], from: Math.min(from, NONE), count: Math.min(count, NONE), maxBytes };
    const { selected, ties: showTies, overallName } = style;
    return this.core.write(
      { ...range, selected, hideRanks: !ranks, showTies, overallName },
      { places, hideIds: !ids, firstRow: style.firstRow },
    );
  }

  /** The table's columns. @param {Style} [style] @returns {import("../export/columns.js").TableColumn[]} */
  columns({ ranks = true, ids = true } = {}) {
    return this.core.listColumns(!ranks, !ids).map(({ field, subject }) => ({
      field: /** @type {keyof typeof FIELD} */ (FIELD_NAMES.get(field)),
      subject,
      name: subject === null ? null : this.subjects[subject].name,
    }));
  }

  /** @param {Parameters<Ranking["write"]>} range @returns {any[]} */
  #list(...range) {
    this.write(...range);
    return JSON.parse(`[${this.core.text()}]`);
  }

  /** A row of text cells, escaped as the students' rows are. @param {"csv" | "sheet-xml"} format @param {string[]} cells */
  textRow(format, cells) {
    this.core.writeTextRow(FORMAT[format], cells);
    return this.core.text();
  }

  /** The judge's output. */
  lines(from = 0, count = NONE) {
    this.write("lines", from, count);
    return this.core.ascii();
  }

  /** @param {number} query from 0 @param {number} [places] @returns {Answer | undefined} */
  answer(query, places) {
    return this.#list("queries", query, 1, { ties: true, places })[0];
  }

  /** Refuses a line of output that there is no query for. @param {readonly (number | string)[]} lines from 1 */
  requireLines(lines) {
    const missing = lines.find((line) => Number(line) < 1 || Number(line) > this.queries);
    if (missing !== undefined)
      throw new RankcardError("unknown-line", { text: String(missing), expected: this.queries });
  }

  /** Of judge input. */
  get problem() {
    return /** @type {import("../index.js").JudgeLayout} */ (this.layout).problem;
  }

  /** @param {string} ids one to a line */
  #withoutHashes(ids) {
    return this.#hashedIds ? ids.replace(/^[ \t]{0,9}#/gm, "") : ids;
  }

  /** Only the platform knows a language's order, so it sorts the distinct names. @param {string | undefined} locale */
  #sortNamesFor(locale) {
    if (locale === this.#locale || !this.hasNames) return;
    const names = locale ? this.core.listNames() : [];
    const sorted = [...new Set(names)].sort(new Intl.Collator(locale, { numeric: true }).compare);
    const places = new Map(sorted.map((name, place) => [name, place]));
    this.core.orderNames(names.map((name) => Number(places.get(name))));
    this.#locale = locale;
  }

  /** @param {string} id @param {Style} [style] */
  query(id, { ties = false, places = 4 } = {}) {
    return this.core.query(this.#withoutHashes(id), ties, { places });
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
    if (Object.hasOwn(SORT_KEY, sortBy)) return SORT_KEY[/** @type {keyof typeof SORT_KEY} */ (sortBy)];
    const index = this.subjects.findIndex(({ name }, s) => name === sortBy || s === sortBy);
    if (index >= 0) return index;
    throw new RankcardError("bad-option", {
      option: "sortBy",
      names: [...Object.keys(SORT_KEY), "a subject"],
      text: String(sortBy),
    });
  }

  /** Chooses the students for `selectedCards`. Choosing the same again is free. @param {Selection} selection */
  select({ sortBy = "row", reverse = false, group, search, ids, asRegister, hideIds, locale }) {
    const wanted = {
      sortBy: this.#sortKey(sortBy),
      reversed: reverse,
      group: this.#groupIndex(group),
      byIds: ids !== undefined,
      ids: ids && this.#withoutHashes(ids),
      search,
    };
    const key = JSON.stringify([wanted, asRegister, hideIds, locale]);
    if (this.#selection?.key !== key) {
      this.#selection = undefined;
      if (sortBy === "name" || asRegister) this.#sortNamesFor(locale);
      this.#selection = { key, selected: this.core.select(wanted, { asRegister, hideIds }) };
    }
    return this.#selection.selected;
  }

  /** @param {number} from @param {number} count @param {Style} [style] @returns {CardWithTies[]} the ties only if asked for */
  selectedCards(from, count, style) {
    return this.#list("cards", from, count, { ...style, selected: true });
  }

  /** @param {string} [group] @param {number} [places] that each figure is rounded to, once @returns {Stats} */
  stats(group, places = 6) {
    const stats = this.core.stats(this.#groupIndex(group), places);
    return { ...stats, subjects: this.subjects.map(({ name }, s) => Object.assign({ name }, stats.subjects[s])) };
  }

  close() {
    this.core.close();
  }
}
