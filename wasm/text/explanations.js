/** Why a line is right, and why a learner's is not, in English. web/text/explain.zh.js is its Chinese twin. */
import { counted, excerpt } from "./messages.js";

/**
 * @import { Answer, CardWithTies } from "../model/ranking.js"
 * @import { MistakeCode, Variation } from "../judge/mistakes.js"
 * @import { Mention } from "./messages.js"
 * @typedef {typeof EXPLANATIONS} Explanations
 */

/** The Best Rank's four ranks in the order that wins a tie, and the letters that share the best. @param {CardWithTies} card */
export function fourRanks(card) {
  const ranks = [{ ...card.overall, name: "A" }, ...card.subjects];
  return { ranks, winners: ranks.filter(({ rank }) => rank === card.best?.rank).map(({ name }) => name) };
}

/** @param {number | null} margin */
export const signed = (margin) => ((margin ?? 0) > 0 ? `+${margin}` : String(margin));

export const EXPLANATIONS = {
  /** @param {Answer} answer */
  unknown: ({ query }) => `No student has the ID ${excerpt(query)}. IDs are compared as text, so leading zeros count.`,

  /** @param {CardWithTies} card */
  bestRank(card) {
    const { ranks, winners } = fourRanks(card);
    const listed = ranks.map(({ name, rank, mark }) => `${name} ${rank} (mark ${mark})`).join(", ");
    const verdict =
      winners.length > 1
        ? `${winners.join(" and ")} share the best, and ${winners[0]} comes first in the order A, C, M, E`
        : `${winners[0]} is the best`;
    return `The ranks are ${listed}. ${verdict}.`;
  },

  /** @param {CardWithTies} card */
  feedback(card) {
    const margins = card.subjects.map(
      ({ name, mark, median, margin }) => `${name}: ${mark} − ${median} = ${signed(margin)}`,
    );
    return `Mark less median: ${margins.join("; ")}. The largest comes first, the lower number first on a tie, and 0 or more is a strength.`;
  },

  /** @param {"exact" | "round" | "floor"} average @param {number} lines */
  otherAverage: (average, lines) =>
    `With the ${{ exact: "exact", round: "rounded", floor: "truncated" }[average]} average, ${counted(lines, "line")} would differ.`,

  /** @param {import("../judge/check.js").Verdict} verdict */
  summary({ differing, lines, theirLines }) {
    if (!differing) return `Right: ${lines === 1 ? "the 1 line matches" : `all ${counted(lines, "line")} match`}.`;
    const length =
      theirLines === lines ? "" : ` The output has ${counted(theirLines, "line")} and should have ${lines}.`;
    return `${counted(differing, "line differs", "lines differ")}, of ${Math.max(lines, theirLines).toLocaleString("en")}.${length}`;
  },

  surplusLine: "There is no query for this line.",

  /** @param {import("../judge/check.js").Cause[]} causes @returns {string} */
  diagnosis(causes) {
    if (!causes.length) return "No single known mistake reproduces this output. There may be more than one.";
    if (causes[0].code === "split-ties") return "Likely cause, which every difference fits:";
    return causes.length > 1
      ? "Each of these mistakes reproduces all of the output:"
      : "Cause, which reproduces all of the output:";
  },

  /** @type {Record<MistakeCode, (variation: Variation, option: Mention) => string>} */
  causes: {
    "dense-ranks": () =>
      "Dense ranks. After two students tie for 1st the next is 3rd, not 2nd: count the students above, not the distinct marks.",
    "rounded-average": (_, option) =>
      `The average is rounded to an integer. Some judges want that; ${option("average", "round")} selects it. Otherwise compare the sums.`,
    "truncated-average": (_, option) =>
      `The average is truncated, as by integer division. Some judges want that; ${option("average", "floor")} selects it. Otherwise compare the sums.`,
    "exact-average": (_, option) =>
      `The average is exact, but the rule chosen makes it an integer first. ${option("average", "exact")} accepts yours.`,
    "wrong-priority": ({ priority = "" }) =>
      `Wrong priority. Equal ranks go to the first of A, C, M, E; the output fits the order ${[...priority].join(", ")}.`,
    "best-mark": () => "The best mark is chosen instead of the best rank. A lower mark can still be the better rank.",
    "numeric-ids": () => "IDs are read as numbers, which loses their leading zeros. Read them as text.",
    "lower-median": () =>
      "The lower median is used. For even N it is the upper of the two middle marks: the ⌈N/2⌉-th largest.",
    "mean-median": () =>
      "The median is taken as the mean of the two middle marks. For even N it is the upper one: the ⌈N/2⌉-th largest.",
    "strict-comparison": () => "> is used for >=. A mark equal to the median is a strength.",
    "reversed-weaknesses": () => "Weaknesses are in reverse order. The one nearest the median comes first.",
    "tie-order": () => "Ties are in the wrong order. Of equal margins, the lower number comes first.",
    "stray-spaces": () =>
      "Stray spaces or blank lines. Fields have one space between them, and none at either end of the line.",
    "misspelt-unknown": ({ unknown }) =>
      `The line for an unknown ID is misspelt as "${excerpt(unknown)}". It is exactly "N/A" in The Best Rank and "Not Found" in AI Comments.`,
    "missing-lines": () =>
      "Missing lines. Those present are right and in order, but every query needs one, an unknown ID too.",
    "split-ties": () =>
      "Ties are given distinct ranks, as by position after sorting. Students with equal marks share a rank.",
  },
};

/** @param {Answer | undefined} answer @param {import("../index.js").Problem} problem @param {Explanations} [words] */
export function explain(answer, problem, words = EXPLANATIONS) {
  if (!answer) return words.surplusLine;
  if (!answer.card) return words.unknown(answer);
  return problem === "best-rank" ? words.bestRank(answer.card) : words.feedback(answer.card);
}
