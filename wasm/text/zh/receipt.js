/** The words of the receipt in Simplified Chinese. */
import { inQuotes as q } from "../wording.js";

/** @import { Proof } from "../../model/receipt.js" */

/** @param {number} [count] */
const n = (count = 0) => count.toLocaleString("en");

const OVERALLS = { total: "总分", mean: "平均分", percent: "得分率" };

/** @type {Record<Proof["kind"], (proof: Proof) => string>} */
const PROOFS = {
  totals: ({ found, expected }) =>
    found === expected ? "与表中总分一致" : `${n(expected)} 人中有 ${n(found)} 人与表中总分一致`,
  order: ({ header, reason }) => `排名与表中的${q(header)}${reason ? "大致相同，但有出入" : "一致"}`,
  weights: ({ header }) => `权重与表中的${q(header)}一致`,
  disagrees: ({ names = [] }) => `排名与表中的${q(names[0])}不一致`,
  none: () => "表中没有可直接对照的总分或名次",
};

/** @type {typeof import("../en/receipt.js").RECEIPT} */
export const RECEIPT = {
  who: ({ students, groups }) => `${n(students)} 名学生${groups ? `，${n(groups)} 个班` : ""}`,
  year: (terms) => `学年总评（${terms} 次考试）`,
  unranked: (count) => `${n(count)} 人没有总成绩`,
  formula({ overall, countBest }) {
    if (countBest) return { lead: `${OVERALLS[overall]}取最好的 ${countBest} 科：`, between: "、" };
    return overall === "total"
      ? { lead: "总分 = ", between: " + " }
      : { lead: `${OVERALLS[overall]}：`, between: "、" };
  },
  electives: "各人选考的部分：",
  moreSubjects: (count) => `另 ${count} 科`,
  proof: (proof) => PROOFS[proof.kind](proof) + (proof.isBeforeEdits ? "（按改分前的成绩核对）" : ""),
  ends: ["最高 ", "最低 "],
  leftOut: "未计入：",
  rows: ({ count, labels }) => `${n(count)} 行${labels.length ? `（${labels.join("、")}）` : ""}`,
  unread: { courses: (names) => `课程${names}`, sheets: (names) => `工作表${names}`, files: (names) => `文件${names}` },
  comma: "、",
};
