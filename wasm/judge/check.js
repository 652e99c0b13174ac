/** Comparing a program's output with the right one, and naming the cause of a difference. */

import { RULE_VALUES } from "../calls/options.js";
import { markedEncoding } from "../formats/encodings.js";
import { MISTAKES, variationStruct } from "./mistakes.js";

/**
 * @import { Mistake, MistakeCode, Variation } from "./mistakes.js"
 * @import { Answer, Ranking } from "../model/ranking.js"
 * @typedef {{ line: number, theirs: string | null, answer: Answer | undefined }} Difference
 *   `theirs` is null for a missing line, and there is no answer for a surplus one
 * @typedef {{ code: MistakeCode, variation: Variation }} Cause
 * @typedef {{ lines: number, theirLines: number, differing: number, examples: Difference[], causes: Cause[] }} Verdict
 */

const EXAMPLES = 5;

/**
 * @param {Ranking} ranking @param {Uint8Array} output @param {Variation} variation @param {number} examples
 */
function compare(ranking, output, variation, examples) {
  const work = () => ranking.core.compare(output, variationStruct(variation), examples);
  return variation.rules ? ranking.under(variation.rules, work) : work();
}

/** @param {string} a @param {string} b @param {number} edits @returns {boolean} */
function isWithin(a, b, edits) {
  if (a === b) return true;
  if (a[0] === b[0]) return isWithin(a.slice(1), b.slice(1), edits);
  const rests = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
  ];
  return edits > 0 && rests.some(([x, y]) => isWithin(x, y, edits - 1));
}

/** Their line for an unknown ID, if it is a slip for either problem's and not just different spacing. @param {Difference} first */
function misspellingIn({ theirs, answer }) {
  if (!theirs || answer?.card !== null || theirs.trim().replace(/\s+/g, " ") === answer.line || /\d/.test(theirs))
    return undefined;
  const letters = theirs
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}]/gu, "");
  return ["na", "an", "nan"].includes(letters) || isWithin(letters, "notfound", 2) ? theirs : undefined;
}

/** PowerShell redirects output as UTF-16. @param {Uint8Array} output */
function asUtf8(output) {
  const marked = markedEncoding(output.subarray(0, 1024));
  return marked ? new TextEncoder().encode(new TextDecoder(marked.encoding).decode(output)) : output;
}

/** @param {Ranking} ranking of judge input @param {Uint8Array} saved their output @returns {Verdict} */
export function check(ranking, saved) {
  const output = asUtf8(saved);
  const { differing, theirLines, examples: found } = compare(ranking, output, {}, EXAMPLES);
  const examples = found.map((example) => ({ ...example, answer: ranking.answer(example.line - 1) }));
  const { problem } = ranking;
  const mistakes = /** @type {[MistakeCode, Mistake][]} */ (Object.entries(MISTAKES));

  /** @param {boolean} uncertain @returns {Cause[]} */
  const reproducing = (uncertain) =>
    mistakes.flatMap(([code, mistake]) => {
      if ((mistake.problem ?? problem) !== problem || Boolean(mistake.uncertain) !== uncertain) return [];
      const variation = mistake
        .variations(misspellingIn(examples[0]))
        .find((tried) => !compare(ranking, output, tried, 0).differing);
      return variation ? [{ code, variation }] : [];
    });
  const certain = differing ? reproducing(false) : [];
  const causes = differing && !certain.length ? reproducing(true) : certain;
  return { lines: ranking.queries, theirLines, differing, examples, causes };
}

/** On how many lines of The Best Rank's output each other average would differ, if any. @param {Ranking} ranking */
export function otherAverages(ranking) {
  if (ranking.problem !== "best-rank") return [];
  ranking.write("lines", 0, ranking.queries);
  const output = ranking.core.bytes();
  return RULE_VALUES.average
    .filter((average) => average !== ranking.rules.average)
    .map((average) => ({ average, lines: compare(ranking, output, { rules: { average } }, 1).differing }))
    .filter(({ lines }) => lines > 0);
}
