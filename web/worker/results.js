/** The ranking that the worker holds, and all that the page asks of it. */

import { exportTable, fullMarksOf, RankcardError } from "../../wasm/internal.js";
import { exportReport, otherAverages, thoseCounted, withFailsMarked, withMarksRounded } from "../../wasm/on-demand.js";
import { withLastBinClosed } from "./bins.js";

/**
 * @import { Progress, Stats } from "../../wasm/index.js"
 * @import { FailFlag } from "../../wasm/model/failing.js"
 * @import { CardWithTies, Ranking, Selection } from "../../wasm/model/ranking.js"
 */

/**
 * A card for the page. Its `key` asks for the same student again, and is never shown. Where ranks are hidden, the card
 * lacks them, and lacks an `id` that only numbers the rows.
 * @typedef {Omit<CardWithTies, "id" | "overall" | "subjects"> & PageFields} PageCard
 */

/**
 * @typedef {object} PageFields
 * @property {string} key
 * @property {string} [id]
 * @property {CardWithTies["overall"] & FailFlag} overall
 * @property {(CardWithTies["subjects"][0] & FailFlag)[]} subjects
 */

/**
 * One count of a class, as it is named above the list, and the rules that it was counted under, as text.
 * @typedef {{ count: import("../../wasm/classes/comparison.js").Count, label: string, rules: string }} Counted
 * @typedef {Omit<Selection, "counted"> & { counted?: Counted }} PageSelection
 */

/** Two places are enough to read; exports keep four. The core rounds, since only it has the exact values. */
export const PLACES = 2;
const CARD_STYLE = { ties: true, places: PLACES, keepIds: true };
/** In milliseconds. More reports than this would only keep the page busy drawing its bar. */
const PROGRESS_INTERVAL = 80;
/** A menu or a table of more classes than this is no use, and is slow to draw. */
const MOST_LISTED_GROUPS = 2000;
/** So many chunks of an export make a Blob of some tens of megabytes. */
const CHUNKS_TO_A_BLOB = 32;

/** @type {Ranking | undefined} */
let held;
/**
 * Its classes, in the order that people count them.
 * @type {string[]}
 */
let groups = [];
let exporting = new AbortController();
let lastProgress = { time: 0, stage: "" };

/**
 * Makes this the ranking that every call is about, and closes the last.
 * @param {Ranking} [next]
 */
export function hold(next) {
  held?.close();
  held = next;
  groups = next?.sortedGroups ?? [];
}

export function ranking() {
  if (!held) throw new RankcardError("closed");
  return held;
}

/**
 * Passes progress on to the page, now and then, and at the start of each stage.
 * @param {Progress} progress
 */
export function onProgress(progress) {
  const startsStage = !progress.done && progress.stage !== lastProgress.stage;
  if (!startsStage && performance.now() - lastProgress.time < PROGRESS_INTERVAL) return;
  lastProgress = { time: performance.now(), stage: progress.stage };
  postMessage({ progress });
}

/**
 * Paper may hide the ranks although the rules do not.
 * @template T
 * @param {boolean | undefined} hideRanks
 * @param {() => T} work
 */
export const hidingIf = (hideRanks, work) => (hideRanks ? ranking().withRanksHidden(work) : work());

/**
 * @param {CardWithTies} card
 * @returns {PageCard}
 */
function pageCard({ id, ...plain }) {
  const card = withMarksRounded(withFailsMarked(plain, ranking().rules), ranking());
  return ranking().hidden.ids ? { key: id, ...card } : { key: id, id, ...card };
}

/**
 * Cards and tables ask for these again and again, so they are kept for as long as their rules are in force.
 * @type {WeakMap<object, Map<string, Stats>>}
 */
const statsByRules = new WeakMap();

/** @param {string | undefined} group Undefined for everyone. */
function statsOf(group) {
  const { rules, hidden, fullMarks } = ranking();
  const known = statsByRules.get(rules) ?? new Map();
  statsByRules.set(rules, known);
  const key = JSON.stringify([group, hidden.ranks]);
  if (!known.has(key)) {
    const stats = ranking().stats(group, PLACES);
    const everyone = group === undefined ? stats : statsOf(undefined);
    for (const [s, subject] of stats.subjects.entries())
      subject.histogram = withLastBinClosed(subject.histogram, everyone.subjects[s].highest, fullMarks[s]);
    stats.overall.histogram = withLastBinClosed(stats.overall.histogram, everyone.overall.highest);
    known.set(key, stats);
  }
  return /** @type {Stats} */ (known.get(key));
}

/**
 * @param {number} from
 * @param {number} count
 */
const statsOfGroups = (from, count) => groups.slice(from, from + count).map((name) => ({ name, stats: statsOf(name) }));

/** The facts that the views draw by and that hiding the ranks changes. */
function visibleParts() {
  const { hidden, showsIds, sortKeys } = ranking();
  return { hidesRanks: hidden.ranks, showsIds, sortKeys, columns: ranking().columns() };
}

/** All that the page knows of the ranking without asking again. */
export function summarise() {
  const { size, queries, rules, notices, subjects, numericIds, hasNames, idSource, ruled, fullMarks } = ranking();
  const rawFullMarks = fullMarksOf(rules, subjects);
  const { labels = [], medians = [] } = ranking().earlierExams ?? {};
  const { isYear, serialHeader } = ranking();
  return {
    /** Those that there is progress since, which the year's result has none of. */
    earlierExams: medians.length && !isYear ? { labels, medians } : undefined,
    isYear,
    size,
    queries,
    rules,
    notices,
    numericIds,
    hasNames,
    idSource,
    serialHeader,
    scoring: ranking().shownScoring,
    ruled,
    ...visibleParts(),
    whenRanksAreHidden: ranking().withRanksHidden(visibleParts),
    subjects: subjects.map(({ name, components }, s) => ({
      name,
      fullMarks: fullMarks[s],
      rawFullMarks: rawFullMarks[s],
      /** Most of a class ties on one question, so a rank or a strength in it would mean nothing. */
      isQuestion: rules.questions && !components,
    })),
    groups: groups.slice(0, MOST_LISTED_GROUPS),
    groupCount: groups.length,
    provisional: false,
    otherAverages: otherAverages(ranking()),
  };
}

/**
 * Makes Blobs as it goes, which lets the browser move a large download out of memory.
 * @param {AsyncIterable<Uint8Array<ArrayBuffer>>} chunks
 */
export async function toBlob(chunks) {
  const blobs = [];
  const waiting = [];
  for await (const chunk of chunks) {
    waiting.push(chunk);
    if (waiting.length === CHUNKS_TO_A_BLOB) blobs.push(new Blob(waiting.splice(0)));
  }
  return new Blob([...blobs, ...waiting]);
}

/** The page's calls. Those that take `hideRanks` then answer as if that rule were on. */
export const results = {
  /**
   * Some of the cards of a selection, and how many there are in all.
   * @param {PageSelection} selection
   * @param {number} from
   * @param {number} count
   * @param {boolean} [hideRanks]
   */
  cards: (selection, from, count, hideRanks) =>
    hidingIf(hideRanks, () => {
      const { nameLocale, showsIds } = ranking();
      const counted = selection.counted && thoseCounted(ranking(), selection.counted.count);
      const found = ranking().select({ ...selection, counted, locale: nameLocale, hideIds: !showsIds });
      return { ...found, cards: ranking().selectedCards(from, count, CARD_STYLE).map(pageCard) };
    }),
  /**
   * @param {string} key
   * @param {boolean} [hideRanks]
   */
  card: (key, hideRanks) =>
    hidingIf(hideRanks, () => {
      const card = ranking().query(key, CARD_STYLE);
      return card && pageCard(card);
    }),
  /** @param {string[]} keys */
  cardsByKey: (keys) => keys.flatMap((key) => ranking().query(key, CARD_STYLE) ?? []).map(pageCard),
  /**
   * @param {(string | undefined)[]} names Of classes, or undefined for everyone.
   * @param {boolean} [hideRanks]
   */
  stats: (names, hideRanks) => hidingIf(hideRanks, () => names.map(statsOf)),
  /**
   * The statistics of some classes, by their places in the summary's order.
   * @param {number} from
   * @param {number} count
   * @param {boolean} [hideRanks]
   */
  groupStats: (from, count, hideRanks) => hidingIf(hideRanks, () => statsOfGroups(from, count)),
  /** @param {Parameters<Ranking["distribution"]>[0]} whose */
  distribution: (whose) => ranking().distribution(whose),

  /** @param {Parameters<typeof exportTable>[1]} options */
  export(options) {
    exporting = new AbortController();
    return toBlob(exportTable(ranking(), { ...options, onProgress, signal: exporting.signal }));
  },
  /** @param {import("../../wasm/export/report.js").ReportOptions} options */
  async report(options) {
    exporting = new AbortController();
    return toBlob(exportReport(ranking(), { ...options, onProgress, signal: exporting.signal }));
  },
  cancelExport: () => exporting.abort(),
};
