/** The mistakes that learners make, each as one or more small variations on the right answer. */

/**
 * @typedef {object} Variation the rules to change, and the fields of the core's rc_variation
 * @property {import("./rules.js").AnyRules} [rules]
 * @property {string} [priority]
 * @property {string} [unknown]
 * @property {"rank" | "mark" | "printed mark"} [pick]
 * @property {"strength" | "weakness" | "dropped"} [zeroMargin]
 * @property {"text" | "first number" | "last number"} [ids]
 * @property {"nothing" | "spaces" | "missing lines" | "split ties"} [allow]
 * @property {boolean} [reverseWeaknesses]
 * @property {boolean} [reverseStrengthTies]
 * @property {boolean} [reverseWeaknessTies]
 * @typedef {object} Mistake
 * @property {import("./index.js").Problem} [problem] the only one it can be made in
 * @property {boolean} [uncertain] it cannot be reproduced, only fitted
 * @property {(misspelling: string | undefined) => Variation[]} variations
 */

/** @param {string} letters @returns {string[]} */
const orders = (letters) =>
  letters.length < 2
    ? [letters]
    : [...letters].flatMap((first) => orders(letters.replace(first, "")).map((rest) => first + rest));

/** @satisfies {Record<string, Mistake>} */
export const MISTAKES = {
  "dense-ranks": { problem: "best-rank", variations: () => [{ rules: { ties: "dense" } }] },
  "rounded-average": { problem: "best-rank", variations: () => [{ rules: { average: "round" } }] },
  "truncated-average": { problem: "best-rank", variations: () => [{ rules: { average: "floor" } }] },
  "exact-average": { problem: "best-rank", variations: () => [{ rules: { average: "exact" } }] },
  "wrong-priority": {
    problem: "best-rank",
    variations: () =>
      orders("ACME")
        .slice(1)
        .map((priority) => ({ priority })),
  },
  "best-mark": { problem: "best-rank", variations: () => [{ pick: "mark" }, { pick: "printed mark" }] },
  "numeric-ids": { variations: () => [{ ids: "last number" }, { ids: "first number" }] },
  "lower-median": { problem: "feedback", variations: () => [{ rules: { median: "lower" } }] },
  "mean-median": {
    problem: "feedback",
    variations: () => [{ rules: { median: "mean" } }, { rules: { median: "truncated mean" } }],
  },
  "strict-comparison": {
    problem: "feedback",
    variations: () => [{ zeroMargin: "weakness" }, { zeroMargin: "dropped" }],
  },
  "reversed-weaknesses": {
    problem: "feedback",
    variations: () => [{ reverseWeaknesses: true, reverseWeaknessTies: true }, { reverseWeaknesses: true }],
  },
  "tie-order": {
    problem: "feedback",
    variations: () => [
      { reverseStrengthTies: true, reverseWeaknessTies: true },
      { reverseStrengthTies: true },
      { reverseWeaknessTies: true },
    ],
  },
  "stray-spaces": { variations: () => [{ allow: "spaces" }] },
  "misspelt-unknown": { variations: (misspelling) => (misspelling ? [{ unknown: misspelling }] : []) },
  "missing-lines": { variations: () => [{ allow: "missing lines" }] },
  "split-ties": { problem: "best-rank", uncertain: true, variations: () => [{ allow: "split ties" }] },
};

/** @typedef {keyof typeof MISTAKES} MistakeCode */

/** @param {Variation} variation @returns {import("./engine.js").Fields} */
export const variationStruct = (variation) => [
  variation.priority ?? "",
  variation.unknown ?? "",
  ["rank", "mark", "printed mark"].indexOf(variation.pick ?? "rank"),
  ["strength", "weakness", "dropped"].indexOf(variation.zeroMargin ?? "strength"),
  ["text", "first number", "last number"].indexOf(variation.ids ?? "text"),
  ["nothing", "spaces", "missing lines", "split ties"].indexOf(variation.allow ?? "nothing"),
  Boolean(variation.reverseWeaknesses),
  Boolean(variation.reverseStrengthTies),
  Boolean(variation.reverseWeaknessTies),
];
