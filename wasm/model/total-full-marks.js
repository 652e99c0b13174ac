/** What one student's total is out of. */
import { LIMITS } from "../engine/core.js";
import { inUnits } from "../options/scoring.js";
import { wholeWeights } from "./rule-structs.js";

/**
 * The weighted full marks of the papers that count. It is null unless the overall is a total, and all those are known.
 * It is summed in whole numbers and rounded once, as the total is, so that full marks in everything come to just this.
 * @param {Pick<import("../index.js").Card, "overall" | "subjects">} card
 * @param {Pick<import("../index.js").RulesInForce, "overall" | "weights">} rules
 * @param {(number | null)[]} fullMarks Of each subject.
 */
export function totalFullMarks({ overall, subjects }, rules, fullMarks) {
  if (rules.overall !== "total" || overall.mark === null) return null;
  const counted = subjects.flatMap((subject, at) => (subject.counted ? [at] : []));
  if (counted.some((at) => !fullMarks[at])) return null;
  const { whole, unit, places } = wholeWeights(rules.weights ?? subjects.map(() => 1));
  const sum = counted.reduce((sum, at) => sum + BigInt(inUnits(Number(fullMarks[at]))) * BigInt(whole[at]), 0n);
  const divisor = 10n ** BigInt(places);
  return Number((sum * unit + divisor / 2n) / divisor) / LIMITS["mark-unit"];
}
