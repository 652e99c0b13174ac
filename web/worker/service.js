/** Runs the engine away from the page's thread. Each message calls one of the `service` functions. */

import { isJudgeInput } from "../../wasm/internal.js";
import { generate } from "../../wasm/judge.js";
import { check } from "../../wasm/on-demand.js";
import { asSource, readInPage } from "./blobs.js";
import { classes } from "./classes.js";
import { evaluating } from "./evaluating.js";
import { questions } from "./questions.js";
import { asRefusal } from "./refusals.js";
import { PLACES, ranking, results, toBlob } from "./results.js";

/**
 * @typedef {typeof service} Service
 * @typedef {ReturnType<typeof import("./results.js").summarise>} Summary
 * @typedef {import("../../wasm/markbook/evaluation/types.js").Refusal} Refusal
 */

const service = {
  ...results,
  ...evaluating,
  ...questions,
  ...classes,

  /**
   * A file that cannot be read is not, and is refused when it is opened.
   * @param {Blob} file
   */
  isJudgeInput: (file) => asSource(file).then(isJudgeInput, () => false),

  /**
   * @param {number} [from]
   * @param {number} [count]
   */
  lines: (from, count) => ranking().lines(from, count),
  /** @param {number} query */
  answer: (query) => ranking().answer(query, PLACES),
  /** @param {string | Blob} output */
  async check(output) {
    const bytes = typeof output === "string" ? new TextEncoder().encode(output) : await readInPage(output);
    return check(ranking(), new Uint8Array(bytes));
  },
  /** @param {import("../../wasm/judge.js").Recipe} recipe */
  generate: (recipe) => toBlob(generate(recipe)),
};

self.onmessage = async ({ data: { id, name, args } }) => {
  try {
    postMessage({ id, result: await /** @type {Record<string, Function>} */ (service)[name](...args) });
  } catch (error) {
    postMessage({ id, refusal: asRefusal(error) });
  }
};

// This compiles the core while the user is still finding their input. A failure shows when there is work to do.
isJudgeInput("");
