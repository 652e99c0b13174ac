/** Rules as callers give them, to the core's rc_rules. */

import { ABSENT, AVERAGE, LIMITS, MEDIAN } from "../engine/core.js";
import { RankcardError } from "../text/errors.js";

/**
 * Only the checker of learners' output may ask for the mistaken medians.
 * @typedef {Omit<import("../index.js").Rules, "median"> & { median?: "mean" | "upper" | "lower" | "truncated-mean" }} AnyRules
 * @typedef {{ name: string, fullMarks: number | null }} Subject
 */

/** @param {bigint} a @param {bigint} b @returns {bigint} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/**
 * The smallest whole numbers in the weights' ratio, and what 1 then stands for: unit / 10^places.
 * Weights are taken to 15 digits, so that 0.1 + 0.2 is 0.3.
 * @param {readonly (number | string)[]} weights
 */
function wholeWeights(weights) {
  const decimals = weights.map((weight) => {
    const [digits, exponent] = Number(weight).toExponential(14).split("e");
    return { digits: BigInt(digits.replace(".", "")), places: 14 - Number(exponent) };
  });
  let places = Math.max(...decimals.map((decimal) => decimal.places));
  const scaled = decimals.map((decimal) => decimal.digits * 10n ** BigInt(places - decimal.places));
  let unit = scaled.reduce(gcd);
  const whole = scaled.map((weight) => weight / unit);
  const sum = whole.reduce((a, b) => a + b);
  if (sum > LIMITS["max-weight-sum"])
    throw new RankcardError("fine-weights", { option: "weights", text: sum.toLocaleString("en") });
  for (; places > 0 && unit % 10n === 0n; places--) unit /= 10n;
  return { whole: whole.map(Number), unit, places };
}

/** @param {string} option @param {readonly unknown[]} values @param {Subject[]} subjects */
function requireOneEach(option, values, subjects) {
  if (values.length === subjects.length) return;
  const names = subjects.map((subject) => subject.name);
  throw new RankcardError("wrong-count", { option, found: values.length, expected: names.length, names });
}

/** @param {Required<AnyRules>} rules @param {Subject[]} subjects @returns {(number | null)[]} */
export function fullMarksOf({ fullMarks }, subjects) {
  if (!fullMarks) return subjects.map((subject) => subject.fullMarks);
  if (fullMarks.length !== 1) requireOneEach("fullMarks", fullMarks, subjects);
  return subjects.map((_, s) => Number(fullMarks[fullMarks.length === 1 ? 0 : s]) || null);
}

/** @param {Required<AnyRules>} rules @param {Subject[]} subjects @returns {import("../engine/core.js").rc_rules} */
export function rulesStruct(rules, subjects) {
  if (rules.weights) requireOneEach("weights", rules.weights, subjects);
  const { whole, unit, places } = wholeWeights(rules.weights ?? subjects.map(() => 1));
  const fullMarks = fullMarksOf(rules, subjects);
  return {
    weightUnit: unit,
    weightPlaces: places,
    average: AVERAGE[rules.average],
    median: MEDIAN[rules.median],
    absent: ABSENT[rules.absent],
    denseTies: rules.ties === "dense",
    groupScope: rules.scope === "group",
    subjects: subjects.map(({ name }, s) => ({
      name,
      weight: whole[s],
      fullMarks: Math.round((fullMarks[s] ?? 0) * LIMITS["mark-unit"]),
    })),
  };
}
