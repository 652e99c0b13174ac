/** Runs the engine away from the page's thread. Each message calls one of the `service` functions. */

import {
  check,
  checkOptions,
  exportTable,
  fullMarksOf,
  otherAverages,
  RankcardError,
  RULE_OPTIONS,
  read,
} from "../../wasm/internal.js";
import { generate } from "../../wasm/judge.js";
import { linesAround } from "./excerpt.js";

/**
 * @import { Notice, Options, Progress, Rules } from "../../wasm/index.js"
 * @import { Ranking, Selection } from "../../wasm/model/ranking.js"
 * @typedef {typeof service} Service
 * @typedef {ReturnType<typeof summarise>} Summary
 * @typedef {Pick<Notice, "code" | "params">} Refusal
 * @typedef {import("../../wasm/model/read.js").Findings & { summary?: Summary, refusal?: Refusal }} Outcome
 */

/** Two places are enough to read; exports keep four. The core rounds, since only it has the exact values. */
const PLACES = 2;
const SHOWN = { ties: true, places: PLACES };
const PROGRESS_INTERVAL = 80;
const LISTED_GROUPS = 2000;
const PREVIEW_ROWS = 1500;
/** Sorting more names than this by a language's rules would take seconds. */
const MOST_COLLATED = 200000;
const BLOB_CHUNKS = 128;

/** @type {Ranking | undefined} */
let loaded;
/** In the order that people count them. @type {string[]} */
let groups = [];
let exporting = new AbortController();
let lastProgress = 0;

function ranking() {
  if (!loaded) throw new RankcardError("closed");
  return loaded;
}

/** @param {Progress} progress */
function onProgress(progress) {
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

function summarise() {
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

/** @param {unknown} error @returns {Refusal} */
function asRefusal(error) {
  if (error instanceof RankcardError) return { code: error.code, params: error.params };
  const name = error instanceof Error ? error.name : "";
  if (name === "AbortError") return { code: "cancelled", params: {} };
  return { code: name === "RangeError" ? "out-of-memory" : "crashed", params: { text: String(error) } };
}

/** Gathers as it goes, which lets the browser move a large download out of memory. @param {AsyncIterable<Uint8Array<ArrayBuffer>>} chunks */
async function toBlob(chunks) {
  const blobs = [];
  const held = [];
  for await (const chunk of chunks) if (held.push(chunk) === BLOB_CHUNKS) blobs.push(new Blob(held.splice(0)));
  return new Blob([...blobs, ...held]);
}

const service = {
  /** @param {string | Blob} source @param {Options} options @param {Rules} judgeRules @param {import("../../wasm/model/read.js").Correction[]} corrections @returns {Promise<Outcome>} */
  async open(source, options, judgeRules, corrections) {
    loaded?.close();
    loaded = undefined;
    /** @type {import("../../wasm/model/read.js").Findings} */
    const findings = { layout: null, preview: [], notices: [] };
    try {
      loaded = await read(source, { ...options, onProgress }, { findings, corrections, shownRows: PREVIEW_ROWS });
      if (loaded.layout.kind === "judge" && judgeRules.average !== loaded.rules.average) loaded.setRules(judgeRules);
      groups = loaded.groups;
      if (groups.length <= LISTED_GROUPS) groups.sort(new Intl.Collator("en", { numeric: true }).compare);
      return { ...findings, summary: summarise() };
    } catch (error) {
      return { ...findings, refusal: asRefusal(error) };
    }
  },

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

  /** @param {number} [from] @param {number} [count] */
  lines: (from, count) => ranking().lines(from, count),
  /** @param {number} query */
  answer: (query) => ranking().answer(query, PLACES),
  /** @param {string | Blob} output */
  check: async (output) => check(ranking(), new Uint8Array(await new Blob([output]).arrayBuffer())),
  /** @param {import("../../wasm/judge.js").Recipe} recipe */
  generate: (recipe) => toBlob(generate(recipe)),
  linesAround,
};

self.onmessage = async ({ data: { id, name, args } }) => {
  try {
    postMessage({ id, result: await /** @type {Record<string, Function>} */ (service)[name](...args) });
  } catch (error) {
    postMessage({ id, refusal: asRefusal(error) });
  }
};
