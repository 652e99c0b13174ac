/** The notices that compare a sheet's totals and ranks with ours are about the plain sum of its marks. */
import { someRule } from "./rules.js";

/** @import { Notice, Rules } from "../index.js" */

const AGREEMENTS = ["totals-agree", "ranks-agree"];

/** @param {Rules} rules */
export const changesTotals = (rules) => someRule(rules, "changesTotals");

/**
 * For when students have more marks than the one sheet gave them.
 * @param {readonly Notice[]} notices
 */
export const withoutAgreement = (notices) => notices.filter(({ code }) => !AGREEMENTS.includes(code));

/** @param {readonly Notice[]} notices */
export const agreementsIn = (notices) => notices.filter(({ code }) => AGREEMENTS.includes(code));

/**
 * Which of the students' sums and means are in the order of their overalls, where some lack marks. If all who do are
 * unranked, both are.
 * @param {Rules} rules
 */
function ordersUnder({ overall, absent, electives, fullMarks }) {
  if (overall === "total") return ["sum"];
  const leavesOutSome = absent === "skip" || Boolean(electives?.length);
  const weighsAlike = overall !== "percent" || new Set(Object.values(fullMarks ?? {})).size <= 1;
  return [...(leavesOutSome ? [] : ["sum"]), ...(absent !== "zero" && weighsAlike ? ["mean"] : [])];
}

/**
 * Once the rules change the totals, the sheet neither agrees nor disagrees with them. Nor does it bear out the means by
 * having the order of the sums.
 * @param {readonly Notice[]} notices
 * @param {Rules} rules
 */
export function noticesValidUnder(notices, rules) {
  if (changesTotals(rules)) return withoutAgreement(notices).filter(({ code }) => code !== "sheet-disagrees");
  const orders = ordersUnder(rules);
  const holding = notices.filter(({ params: { by } }) => by && orders.includes(by));
  const isFirstOfPart = (/** @type {Notice} */ notice) =>
    notice === holding.find(({ params }) => params.part === notice.params.part);
  return notices.filter((notice) => !notice.params.by || isFirstOfPart(notice));
}
