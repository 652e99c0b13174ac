import { checkOptions, EXPORT_OPTIONS, PAGE_OPTIONS, RULE_OPTIONS, TEXT } from "../calls/options.js";
import { exportTable } from "../export/table.js";

/** @import * as api from "../index.js" */

/**
 * The public face of a Ranking: it checks what callers pass, and offers only what is promised to them.
 * @template {api.Layout | api.CombinedLayout} L
 */
export class Cohort {
  #ranking;

  /** @param {import("./ranking.js").Ranking} ranking */
  constructor(ranking) {
    this.#ranking = ranking;
  }

  get size() {
    return this.#ranking.size;
  }

  get subjects() {
    return this.#ranking.subjects.map((subject) => subject.name);
  }

  get groups() {
    return this.#ranking.groups;
  }

  get layout() {
    return /** @type {L} */ (structuredClone(this.#ranking.layout));
  }

  get rules() {
    return structuredClone(this.#ranking.rules);
  }

  get settings() {
    return this.#ranking.settings;
  }

  get notices() {
    return this.#ranking.notices;
  }

  /** @param {string | number} id */
  query(id) {
    // A larger number has already lost digits.
    if (!Number.isSafeInteger(id)) checkOptions({ id: id ?? null }, { id: TEXT });
    return this.#ranking.query(String(id));
  }

  /** @param {string} text @param {Omit<api.PageOptions, "search">} [options] */
  search(text, options) {
    return this.page({ ...options, search: text }).cards;
  }

  /** @param {api.PageOptions} [options] */
  page(options) {
    const { offset = 0, limit = 50, ...selection } = checkOptions(options, PAGE_OPTIONS);
    const { total } = this.#ranking.select(selection);
    return { total, cards: this.#ranking.selectedCards(offset, limit) };
  }

  /** @param {{ group?: string }} [options] */
  stats(options) {
    return this.#ranking.stats(checkOptions(options, { group: TEXT }).group);
  }

  /** @param {api.ExportOptions} [options] */
  export(options) {
    return exportTable(this.#ranking, checkOptions(options, EXPORT_OPTIONS));
  }

  /** @param {api.Rules} rules */
  setRules(rules) {
    this.#ranking.setRules(checkOptions(rules, RULE_OPTIONS));
  }

  close() {
    this.#ranking.close();
  }
}
