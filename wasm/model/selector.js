/** Which of a ranking's students are wanted, and in what order. The core holds one such selection at a time. */
import { LISTED_BY, RESULT, SORT, SORT_KEY } from "../engine/core.js";
import { RankcardError } from "../text/errors.js";
import { hasOwnIds, withoutHashes } from "./names.js";

/**
 * @import { PageOptions } from "../index.js"
 * @typedef {object} InternalSelection
 * @property {string} [ids] Only these students: a pasted list of IDs, names or a register's rows.
 * @property {boolean} [onlyNames] Nobody in that list is found by ID.
 * @property {boolean} [asRegister] The students start in order of class and name, and not in the sheet's.
 * @property {boolean} [hideIds] A search looks only at names.
 * @property {ReturnType<typeof import("../questions/analysis.js").thoseWhoLostIn>} [lost] Only those who lost marks in a question.
 * @property {ReturnType<typeof import("../classes/comparison.js").thoseCounted>} [counted] Only those in one count of a class.
 */

/** @typedef {{ subjects: string[], subtotals: string[], cutoffs: string[] }} Sortable */

/** The keys that need no subject or cut-off after them. */
const { margin: BY_MARGIN, ...LATER_KEYS } = SORT;

/**
 * What the students must have for a key to put them in any order, by the core's number for it.
 * @typedef {"names" | "groups" | "tracks" | "earlier-exams"} SortNeed
 * @type {Record<number, SortNeed[] | undefined>}
 */
const NEEDS_BY_KEY = {
  [SORT_KEY.name]: ["names"],
  [SORT_KEY.group]: ["groups"],
  [SORT.track]: ["tracks"],
  [SORT.change]: ["earlier-exams"],
  [SORT["group-change"]]: ["earlier-exams", "groups"],
};

/**
 * @typedef {Omit<PageOptions, "offset" | "limit"> & InternalSelection} Selection
 * @typedef {import("../engine/outputs.js").Outputs["select"]} Selected
 */

export class Selector {
  #core;
  #sealed;
  /**
   * The language in whose order the core has the names.
   * @type {string | undefined}
   */
  #locale;
  /**
   * The selection that the core holds.
   * @type {{ key: string, selected: Selected } | undefined}
   */
  #held;

  /**
   * @param {import("../engine/core.js").Core} core
   * @param {import("./sealed.js").Sealed} sealed
   */
  constructor(core, sealed) {
    this.#core = core;
    this.#sealed = sealed;
  }

  /** Makes the next selection afresh, as it must be when the ranks have changed. */
  forget() {
    this.#held = undefined;
  }

  /**
   * Only the platform knows a language's order, so it sorts the distinct names and tells the core each one's place.
   * @param {string | undefined} locale
   */
  #sortNamesFor(locale) {
    if (locale === this.#locale || !this.#sealed.hasNames) return;
    const names = locale ? this.#core.listNames() : [];
    const sorted = [...new Set(names)].sort(new Intl.Collator(locale, { numeric: true }).compare);
    const places = new Map(sorted.map((name, place) => [name, place]));
    this.#core.orderNames(names.map((name) => Number(places.get(name))));
    this.#locale = locale;
  }

  /**
   * The core's number for a sort key, and for a key that names something, which that is. The later keys came after the first
   * release, so a subject that has one of them as its name wins.
   * @param {string | number} sortBy
   * @param {Sortable} sortable
   * @returns {{ key: number, subtotal?: number, changeIn?: number, cutoff?: number }}
   */
  #sortKey(sortBy, { subjects, subtotals, cutoffs }) {
    if (Object.hasOwn(SORT_KEY, sortBy)) return { key: SORT_KEY[/** @type {keyof typeof SORT_KEY} */ (sortBy)] };
    const index = subjects.findIndex((name, s) => name === sortBy || s === sortBy);
    if (index >= 0) return { key: index };
    const subtotal = subtotals.indexOf(String(sortBy)) + 1;
    if (subtotal) return { key: SORT_KEY.overall, subtotal };
    if (Object.hasOwn(LATER_KEYS, sortBy)) return { key: SORT[/** @type {keyof typeof SORT} */ (sortBy)] };
    const changeIn = subjects.findIndex((name) => sortBy === `change:${name}`) + 1;
    if (changeIn) return { key: SORT.change, changeIn };
    const cutoff = cutoffs.findIndex((name) => sortBy === `margin:${name}`);
    if (cutoff >= 0) return { key: BY_MARGIN, cutoff };
    throw new RankcardError("bad-option", {
      option: "sortBy",
      names: [...Object.keys({ ...SORT_KEY, ...LATER_KEYS }), "a subject", "change:SUBJECT", "margin:CUTOFF"],
      text: String(sortBy),
    });
  }

  /**
   * @param {string | number} sortBy
   * @param {Sortable} sortable
   */
  needsOf(sortBy, sortable) {
    return NEEDS_BY_KEY[this.#sortKey(sortBy, sortable).key] ?? [];
  }

  /**
   * Making the same selection again costs nothing.
   * @param {Selection} selection
   * @param {{ group: number, track: number | undefined }} indexes For all, the first is NONE and the second undefined.
   * @param {Sortable} sortable
   */
  select(selection, { group, track }, sortable) {
    const {
      sortBy = "row",
      reverse = false,
      search,
      ids,
      onlyNames,
      asRegister,
      hideIds,
      locale,
      passed,
      lost,
      counted,
    } = selection;
    const { key: sortKey, ...named } = this.#sortKey(sortBy, sortable);
    const wanted = {
      sortBy: sortKey,
      reversed: reverse,
      group,
      byIds: ids !== undefined,
      ids: ids && withoutHashes(ids, this.#sealed),
      search,
    };
    const result = passed === undefined ? RESULT.any : RESULT[passed ? "passed" : "failed"];
    const withIds = hasOwnIds(this.#sealed, this.#sealed.options) ? "id-or-name" : "name-or-serial";
    // The core counts tracks from 1, and takes 0 for all.
    const order = {
      asRegister,
      hideIds,
      listedBy: LISTED_BY[onlyNames ? "name" : withIds],
      track: (track ?? -1) + 1,
      result,
      onlyCounted: Boolean(counted),
      ...named,
      ...lost,
    };
    const key = JSON.stringify([wanted, order, locale, counted?.key]);
    if (this.#held?.key !== key) {
      // If the core fails to select, it holds neither selection.
      this.forget();
      if (sortBy === "name" || asRegister) this.#sortNamesFor(locale);
      counted?.choose();
      const selected = this.#core.select(wanted, order);
      // A hint suggests a student's ID, which must not be shown here.
      this.#held = { key, selected: onlyNames ? { ...selected, hints: [] } : selected };
    }
    return this.#held.selected;
  }
}
