/** Runs the engine away from the page's thread. Each message calls one of the `service` functions. */

import { check, RankcardError, read } from "../../wasm/internal.js";
import { generate } from "../../wasm/judge.js";
import { linesAround } from "./excerpt.js";
import { hold, onProgress, PLACES, ranking, results, summarise, toBlob } from "./results.js";

/**
 * @import { Notice, Options, Rules } from "../../wasm/index.js"
 * @typedef {typeof service} Service
 * @typedef {ReturnType<typeof summarise>} Summary
 * @typedef {Pick<Notice, "code" | "params">} Refusal
 * @typedef {import("../../wasm/model/read.js").Findings & { summary?: Summary, refusal?: Refusal }} Outcome
 */

const PREVIEW_ROWS = 1500;

/** @param {unknown} error @returns {Refusal} */
function asRefusal(error) {
  if (error instanceof RankcardError) return { code: error.code, params: error.params };
  const name = error instanceof Error ? error.name : "";
  if (name === "AbortError") return { code: "cancelled", params: {} };
  return { code: name === "RangeError" ? "out-of-memory" : "crashed", params: { text: String(error) } };
}

const service = {
  ...results,

  /** @param {string | Blob} source @param {Options} options @param {Rules} judgeRules @param {import("../../wasm/model/read.js").Correction[]} corrections @returns {Promise<Outcome>} */
  async open(source, options, judgeRules, corrections) {
    hold();
    /** @type {import("../../wasm/model/read.js").Findings} */
    const findings = { layout: null, preview: [], notices: [] };
    try {
      const loaded = await read(source, { ...options, onProgress }, { findings, corrections, shownRows: PREVIEW_ROWS });
      hold(loaded);
      if (loaded.layout.kind === "judge" && judgeRules.average !== loaded.rules.average) loaded.setRules(judgeRules);
      return { ...findings, summary: summarise() };
    } catch (error) {
      return { ...findings, refusal: asRefusal(error) };
    }
  },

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
