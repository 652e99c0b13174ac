/** A cohort as the API gives it, and the steps that it shares with the progress over several exams. */
import { asOutput } from "../calls/output.js";
import { publicClasses } from "../classes/comparison.js";
import { exportTable, tableNotices } from "../export/table.js";
import { checkOptions, EXPORT_OPTIONS, PAGE_OPTIONS, pick, RULE_CHANGE_OPTIONS, TEXT } from "../options/index.js";
import { publicQuestions } from "../questions/analysis.js";
import { RankcardError } from "../text/errors.js";
import { loadLanguage } from "../text/languages.js";
import { withPresets } from "./presets.js";
import { rankCopy } from "./ranking.js";

/**
 * @import * as api from "../index.js"
 * @import { Ranking, Style } from "./ranking.js"
 * @typedef {(ranking: Ranking) => AsyncGenerator<Uint8Array<ArrayBuffer>>} Writer
 */

const REPORT_OPTIONS = {
  ...pick(EXPORT_OPTIONS, { ranks: true, language: true, signal: true, onProgress: true }),
  school: TEXT,
  heading: TEXT,
  files: {
    test: (/** @type {unknown} */ names) => Array.isArray(names) && names.every(TEXT.test),
    expects: ["a list of files' names"],
  },
};
/** Iterating parses this many cards at a time, so that it never holds them all. */
const CARDS_AT_ONCE = 1000;

/**
 * The ranking behind a cohort, or undefined for anything else. The class sets it, since the field is private.
 * @type {(cohort: unknown) => Ranking | undefined}
 */
export let rankingIn;

/**
 * An ID as text. A number past the safe integers has already lost digits, so it is refused.
 * @param {string | number} id
 */
export function checkedId(id) {
  if (!Number.isSafeInteger(id)) checkOptions({ id: id ?? null }, { id: TEXT });
  return String(id);
}

/** Any more at once could exhaust JavaScript's heap, which ends the process. */
const MOST_MARKS_IN_A_PAGE = 10_000_000;

/**
 * @param {Ranking} ranking
 * @param {api.PageOptions | undefined} options
 * @param {Style} [style]
 */
export function pageOf(ranking, options, style) {
  const { offset = 0, limit = 50, ...selection } = checkOptions(options, PAGE_OPTIONS);
  const { total } = ranking.select(selection);
  // The released `page` took the other keys with nothing to sort by, and must still.
  if (String(selection.sortBy).startsWith("change:")) ranking.requireOrder(selection.sortBy);
  const most = Math.floor(
    MOST_MARKS_IN_A_PAGE / (ranking.subjects.length + 1) / (ranking.earlierExams?.labels.length ?? 1),
  );
  const count = Math.min(limit, total - offset);
  if (count > most) throw new RankcardError("large-page", { found: count, expected: most });
  return { total, items: ranking.list(offset, count, { ...style, selected: true }) };
}

/**
 * Every student's card or entry, a few at a time.
 * @param {Ranking} ranking
 * @param {Style} [style]
 */
export function* everyStudent(ranking, style) {
  const { rules } = ranking;
  for (let done = 0; done < ranking.size; ) {
    ranking.requireRules(rules);
    const some = ranking.list(done, CARDS_AT_ONCE, style);
    done += some.length;
    yield* some;
  }
}

/**
 * An output starts only when it is first read. If the rules have changed by then, it is written from a copy that has
 * the rules of the call.
 * @param {api.RulesInForce} rules at the time of the call
 * @param {Ranking} ranking
 * @param {() => Promise<Writer>} loadWriter
 */
async function* writeUnder(rules, ranking, loadWriter) {
  const write = await loadWriter();
  if (ranking.rules === rules) return yield* write(ranking);
  const copy = await rankCopy(ranking.asExam(""), rules);
  try {
    yield* write(copy);
  } finally {
    copy.close();
  }
}

/**
 * @param {Ranking} ranking
 * @param {api.ExportOptions | undefined} given
 * @param {{ progress?: boolean }} [style]
 */
export function tableOf(ranking, given, style) {
  const options = { ...checkOptions(given, EXPORT_OPTIONS), ...style };
  const chunks = writeUnder(ranking.rules, ranking, async () => (ranked) => exportTable(ranked, options));
  return asOutput(chunks, tableNotices(ranking, options));
}

/**
 * @param {Ranking} ranking
 * @param {api.ReportOptions | undefined} given
 * @param {object} [markbook] What a markbook knows beyond its ranking.
 * @param {(language: import("../text/languages.js").Language) => string[]} [markbook.openDoubts] In place of the
 *   ranking's own.
 * @param {import("../export/report.js").ReportOptions["named"]} [markbook.named]
 */
export function reportOf(ranking, given, { openDoubts, named } = {}) {
  const { files = [], ...options } = checkOptions(given, REPORT_OPTIONS);
  const chunks = writeUnder(ranking.rules, ranking, async () => {
    const { exportReport } = await import("../export/report.js");
    const doubts = openDoubts?.(await loadLanguage(options.language));
    return (ranked) => exportReport(ranked, { ...options, files: [...files], doubts, named });
  });
  return asOutput(chunks, options.ranks === false ? ranking.noRanksNotices({ isReport: true }) : []);
}

/**
 * The public face of a Ranking: it checks what callers pass, and offers only what is promised to them.
 * @template {api.Layout | api.CombinedLayout} L
 */
export class Cohort {
  #ranking;

  static {
    rankingIn = (cohort) => (cohort instanceof Cohort ? cohort.#ranking : undefined);
  }

  /** @param {Ranking} ranking */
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
    return this.#ranking.shownNotices;
  }

  /** @param {string | number} id */
  query(id) {
    return this.#ranking.query(checkedId(id));
  }

  /**
   * @param {string} text
   * @param {Omit<api.PageOptions, "search">} [options]
   */
  search(text, options) {
    return this.page({ ...options, search: text }).cards;
  }

  /** @param {api.PageOptions} [options] */
  page(options) {
    const { total, items } = pageOf(this.#ranking, options);
    return { total, cards: /** @type {api.Card[]} */ (items) };
  }

  [Symbol.iterator]() {
    return /** @type {Generator<api.Card>} */ (everyStudent(this.#ranking));
  }

  /** @param {{ group?: string, track?: string }} [options] */
  stats(options) {
    const { group, track } = checkOptions(options, { group: TEXT, track: TEXT });
    return this.#ranking.stats(group, undefined, track);
  }

  questions() {
    return publicQuestions(this.#ranking);
  }

  classes() {
    return publicClasses(this.#ranking);
  }

  /** @param {api.ExportOptions} [options] */
  export(options) {
    return tableOf(this.#ranking, options);
  }

  /** @param {api.ReportOptions} [options] */
  report(options) {
    return reportOf(this.#ranking, options);
  }

  /** @param {api.RuleChanges} changes */
  setRules(changes) {
    this.#ranking.setRules(withPresets(this.#ranking, checkOptions(changes, RULE_CHANGE_OPTIONS)));
  }

  close() {
    this.#ranking.close();
  }
}
