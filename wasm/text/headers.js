/** The words of exported tables. */

const en = {
  id: "ID",
  name: "Name",
  group: "Group",
  total: "Total",
  overall: "Overall",
  /** @param {string} subject */
  rank: (subject) => `${subject} rank`,
  /** @param {string} subject */
  groupRank: (subject) => `${subject} group rank`,
  bestRank: "Best rank",
  bestSubject: "Best subject",
  strengths: "Strengths",
  weaknesses: "Weaknesses",
  students: "Students",
  statistics: "Statistics",
  subject: "Subject",
  everyone: "Everyone",
  noGroup: "(no group)",
  figures: {
    count: "Count",
    absent: "Absent",
    lowest: "Lowest",
    lowerQuartile: "Lower quartile",
    median: "Median",
    upperQuartile: "Upper quartile",
    highest: "Highest",
    mean: "Mean",
    standardDeviation: "Standard deviation",
  },
};

/** @type {typeof en} */
const zh = {
  id: "学号",
  name: "姓名",
  group: "班级",
  total: "总分",
  overall: "平均分",
  rank: (subject) => `${subject}名次`,
  groupRank: (subject) => `${subject}班内名次`,
  bestRank: "最佳名次",
  bestSubject: "最佳科目",
  strengths: "优势科目",
  weaknesses: "薄弱科目",
  students: "学生",
  statistics: "统计",
  subject: "科目",
  everyone: "全体",
  noGroup: "（未分班）",
  figures: {
    count: "人数",
    absent: "缺考",
    lowest: "最低分",
    lowerQuartile: "下四分位数",
    median: "中位数",
    upperQuartile: "上四分位数",
    highest: "最高分",
    mean: "平均分",
    standardDeviation: "标准差",
  },
};

/** @typedef {typeof en} Headers */

export const HEADERS = { en, zh };
export const FIGURES = /** @type {(keyof Headers["figures"])[]} */ (Object.keys(en.figures));

/** A row for each subject and the overall. @param {import("../index.js").Stats} stats @param {Headers} words */
export const statisticsRows = (stats, words) =>
  [...stats.subjects, { ...stats.overall, name: words.overall }].map((row) => [
    row.name,
    ...FIGURES.map((figure) => row[figure]),
  ]);
