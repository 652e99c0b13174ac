/** The words of the report workbook in Simplified Chinese, beyond those of headers.js. */

/** @param {number} count */
const n = (count) => count.toLocaleString("en");

/** @type {import("../en/report.js").ReportWords} */
export const REPORT = {
  classes: "班级对比",
  distribution: "一分一段",
  notes: "规则与来源",
  cutoffColumn: "分数线",
  losses: "学生失分题",
  nthLoss: (place) => `失分题 ${place}（与平均分相比）`,
  loss: ({ name, mark, fullMarks, mean }) =>
    `${name}：${mark}${fullMarks ? `/${fullMarks}` : ""}（平均 ${mean?.toFixed(2)}）`,
  atMark: (whose) => `${whose}人数`,
  cumulative: (whose) => `${whose}累计`,

  yearHeading: "学年总评",
  topic: "项目",
  detail: "说明",
  topics: {
    students: "学生",
    receipt: "一览",
    doubts: "尚待确认",
    omissions: "未列出",
    files: "文件",
    parts: "合并自",
    exams: "以往考试",
    corrections: "更正",
    edits: "修改",
    subjects: "科目",
    components: "科目构成",
    electives: "选考科目",
    scaling: "等级赋分",
    overall: "总成绩",
    tracks: "科类",
    grades: "等级",
    cutoffs: "分数线",
    classes: "班级对比",
    passing: "及格",
    questions: "小题分析",
    ranks: "名次",
    medians: "中位数",
  },
  ranksHidden: "名次已隐藏。学生按名册顺序排列；一分一段表等可推知名次的人数均不列出。",
  unlistedDoubts: (count) => `有 ${n(count)} 项。行号可能透露名次，故不列出。`,
  noClassSheets: (most) => `班级超过 ${n(most)} 个，不再每班单列一表。请在第一张表中按班级筛选。`,
  someBorderline: (cutoff, listed, total) => `${cutoff}临界生共 ${n(total)} 人，只列出其中 ${n(listed)} 人。`,
  notInClassSheets: (columns) => `为便于打印，各班的成绩表未列出${columns.join("、")}，可在第一张表中查看。`,
  notInChanges: (columns) => `为便于打印，进退步表未列出${columns.join("、")}，可另行导出历次成绩查看。`,
  leftOut: {
    strengths: "优势与薄弱科目",
    best: "最佳名次",
    classRanks: "单科班内名次",
    components: "各科分项成绩",
    raw: "原始分",
    grades: "单科等级",
    ranks: "单科名次",
    extras: "附加列",
    classChanges: "单科班内名次变化",
    examRanks: "单科历次名次",
    examMarks: "单科历次分数",
  },
  noTrackCounts: (most) => `科类超过 ${n(most)} 个，一分一段表不再分科类统计。`,
  noLosses: (most) => `学生超过 ${n(most)} 人，不再逐人列出失分题。`,
  noQuestionClasses: (most) => `班级超过 ${n(most)} 个，小题分析不再分班统计。`,
  noQuestionsInYear: "未列出小题分析：它只针对一份试卷，不适用于学年总评。",
  noQuestionRanks: "单个小题不排名次，也不算强弱项。每题都设有知识点后，将按知识点给出。",
  cohort: (students, classes) => `共 ${n(students)} 名学生${classes ? `，${n(classes)} 个班` : ""}。`,
  part: ({ label, students, subjects }) => `${label}：${n(students)} 名学生；${subjects.join("、")}。`,
  correction: ({ part, row, column, was, text }) =>
    `${part ? `${part}，` : ""}${row ? `第 ${row} 行` : ""}第 ${column} 列：“${was}”改为“${text}”。`,
  composed({ name, components = [], best }) {
    const parts = components.map((each) => (each.share ? `${each.name}（折合 ${each.share} 分）` : each.name));
    return `${name} = ${best ? `${parts.join("、")}中最好的 ${best} 项` : parts.join(" + ")}。缺少的分项按 0 分计。`;
  },
  terms: (labels, weights) =>
    `各科取该生有成绩的各学期的平均分：${labels.map((label, at) => (weights.length > 1 ? `${label}（权重 ${weights[at]}）` : label)).join("、")}。`,
  subtotal: ([name, subjects]) => `${name} = ${subjects.join(" + ")}，不另计入总成绩。`,
  pass: ({ percent, count, including }) =>
    `单科达到满分的 ${percent}% 为及格。${count ? `有 ${count} 科及格${including ? `且${including.join("、")}没有不及格` : ""}` : "各科全部及格"}即为总评及格。`,
  questions: (alpha) => [
    "得分率 = 平均分 ÷ 满分。没有得分的小题按 0 分计，选做题除外。",
    "区分度 = 总分前 27% 的得分率 − 后 27% 的得分率。",
    "题总相关是该题与其余各题总分的相关系数。",
    "某班与全体的差距超出偶然波动，也超出该班在其他题上的差距时，提示为明显落后。",
    ...(alpha === null ? [] : [`全卷信度（α 系数）为 ${alpha.toFixed(2)}。`]),
  ],
  subject: (name, fullMarks, weight) =>
    `${name}${fullMarks ? `，满分 ${fullMarks}` : ""}${weight === 1 ? "" : `，权重 ${weight}`}`,
  electives: (names) => `${names.join("、")}。这些科目的空白表示未选，不算缺考。`,
  scaled: (subject, published) =>
    `${subject}按等级赋分，${published ? "各等级采用给定的原始分区间" : "各等级按 0 分以上考生的人数比例划定"}：`,
  band: (number, { share, highest, lowest, count, rawHighest, rawLowest }) =>
    `第 ${number} 等（${share}%）：${rawHighest === null ? "" : `原始分 ${rawHighest}–${rawLowest}，`}赋分 ${highest}–${lowest}${count === null ? "" : `，${n(count)} 人`}。`,
  overall: {
    mean: "计入科目的平均分，按权重计算。",
    total: "计入科目的总分，各科乘以权重后相加。",
    percent: "计入科目的总分占其满分的百分比，按权重计算。",
  },
  countBest: (papers, always) =>
    `每人只计最好的 ${papers} 科${always.length ? `，其中必含${always.join("、")}` : ""}。`,
  tooFewPapers: "实考科目不足，或缺考必计科目的学生，没有总成绩。",
  absent: { unranked: "有缺考的学生没有总成绩。", zero: "缺考按 0 分计。", skip: "缺考的科目不计入。" },
  average: { round: "结果四舍五入取整。", floor: "结果向下取整。" },
  trackSubjects: (tracks) => `以下科目中，学生所选的第一科即其科类：${tracks.join("、")}。`,
  trackColumn: (tracks) => `取自成绩表：${tracks.join("、")}。`,
  grade: ({ name, percent }) => `${name}：不低于满分的 ${percent}%。`,
  rates: "各班某等级的比率，是有成绩的学生中达到该等级及以上者所占的比例。",
  cutoff({ name, track, mark, top, isVoid }) {
    const whyNone = isVoid ? "学生的满分不一致，无法按百分比划线" : "无人有成绩";
    return `${name}${track ? `（${track}）` : ""}：${mark === null ? whyNone : `${mark} 及以上`}${top ? `，按前 ${n(top)} 名划定` : ""}。`;
  },
  subjectLine: ({ cutoff, track, subject, mark }) =>
    `${cutoff}${track ? `（${track}）` : ""}的${subject}有效分指定为 ${mark}。`,
  by: (header) => `按“${header}”对比。学生的班内名次仍按原班级计算。`,
  ties: { competition: "同分并列，其后名次顺延：1、1、3。", dense: "同分并列，其后名次连续：1、1、2。" },
  wholeMarks: "一分一段表向下取整，如 89.5 计入 89；无人的分数不列出。",
  median: { mean: "人数为偶数时，取中间两个分数的平均值。", upper: "人数为偶数时，取中间两个分数中较高的一个。" },
  scope: {
    cohort: "不低于全体中位数的科目为优势科目，低于的为薄弱科目。",
    group: "不低于本班中位数的科目为优势科目，低于的为薄弱科目。",
  },
};
