/** The ranking that the worker holds, and all that the page asks of it. */

import {
  checkOptions,
  exportTable,
  fullMarksOf,
  otherAverages,
  RankcardError,
  RULE_OPTIONS,
} from "../../wasm/internal.js";

/**
 * @import { Progress, Rules } from "../../wasm/index.js"
 * @import { Ranking, Selection } from "../../wasm/model/ranking.js"
 */

/** Two places are enough to read; exports keep four. The core rounds, since only it has the exact values. */
export const PLACES = 2;
const SHOWN = { ties: true, places: PLACES };
const PROGRESS_INTERVAL = 80;
const LISTED_GROUPS = 2000;
/** Sorting more names than this by a language's rules would take seconds. */
const MOST_COLLATED = 200000;
const BLOB_CHUNKS = 128;

/** @type {Ranking | undefined} */
let loaded;
/** In the order that people count them. @type {string[]} */
let groups = [];
let exporting = new AbortController();
let lastProgress = 0;

/** Makes this the ranking that every call is about, and closes the last. @param {Ranking} [next] */
export function hold(next) {
  loaded?.close();
  loaded = next;
  groups = next?.groups ?? [];
  if (groups.length <= LISTED_GROUPS) groups.sort(new Intl.Collator("en", { numeric: true }).compare);
}

export function ranking() {
  if (!loaded) throw new RankcardError("closed");
  return loaded;
}

/** @param {Progress} progress */
export function onProgress(progress) {
  if (performance.now() - lastProgress < PROGRESS_INTERVAL && progress.done) return;
  lastProgress = performance.now();
  postMessage({ progress });
}

/** Every card is drawn against these, so they are kept while the rules stand. @type {WeakMap<object, import("../../wasm/index.js").Stats>} */
const statsByRules = new WeakMap();

function everyoneStats() {
  const stats = statsByRules.get(ranking().rules) ?? ranking().stats(undefined, PLACES);
  statsByRules.set(ranking().rules, stats);
  return stats;
}

export function summarise() {
  const { size, queries, rules, notices, subjects, numericIds, hasNames, idSource } = ranking();
  const fullMarks = fullMarksOf(rules, subjects);
  return {
    ...{ size, queries, rules, notices, numericIds, hasNames, idSource },
    columns: { ranked: ranking().columns(), unranked: ranking().columns({ ranks: false }) },
    subjects: subjects.map(({ name }, s) => ({ name, fullMarks: fullMarks[s] })),
    groups: groups.slice(0, LISTED_GROUPS),
    groupCount: groups.length,
    provisional: false,
    otherAverages: otherAverages(ranking()),
  };
}

/** Gathers as it goes, which lets the browser move a large download out of memory. @param {AsyncIterable<Uint8Array<ArrayBuffer>>} chunks */
export async function toBlob(chunks) {
  const blobs = [];
  const held = [];
  for await (const chunk of chunks) if (held.push(chunk) === BLOB_CHUNKS) blobs.push(new Blob(held.splice(0)));
  return new Blob([...blobs, ...held]);
}

export const results = {
  /** @param {Rules} rules */
  setRules(rules) {
    ranking().setRules(checkOptions(rules, RULE_OPTIONS));
    return summarise();
  },

  /** @param {Selection} selection @param {number} from @param {number} count */
  cards: (selection, from, count) => ({
    ...ranking().select(ranking().size > MOST_COLLATED ? { ...selection, locale: undefined } : selection),
    cards: ranking().selectedCards(from, count, SHOWN),
  }),
  /** @param {string} id */
  card: (id) => ranking().query(id, SHOWN),
  /** @param {(string | undefined)[]} names undefined for everyone */
  stats: (names) => names.map((name) => (name === undefined ? everyoneStats() : ranking().stats(name, PLACES))),
  /** @param {number} from @param {number} count */
  groupStats: (from, count) =>
    groups.slice(from, from + count).map((name) => ({ name, stats: ranking().stats(name, PLACES) })),

  /** @param {Parameters<typeof exportTable>[1]} options */
  export(options) {
    exporting = new AbortController();
    return toBlob(exportTable(ranking(), { ...options, onProgress, signal: exporting.signal }));
  },
  cancelExport: () => exporting.abort(),
};
