/** The audit's findings in Simplified Chinese. */
import { firstJoin, quotedPairs, wordFindings } from "../findings.js";
import { MOST_LISTED, inQuotes as q } from "../wording.js";

/**
 * @import { Params } from "../../index.js"
 * @import { FindingWords } from "../findings.js"
 */

/** @param {string[]} [names] */
const list = (names = []) => names.slice(0, MOST_LISTED).map(q).join("、") + (names.length > MOST_LISTED ? "……" : "");
/** @param {Params} p */
const andOtherRows = ({ rows = [] }) => (rows.length > 1 ? `第 ${rows.slice(1).join("、")} 行也有异常。` : "");
/** @param {Params} p */
const theRows = ({ rows = [] }) => rows.join(",");
/** @type {FindingWords["advice"]} */
const chooseSubjects = (_, option) => `请用${option("subjects")}选择科目。`;
const leaveOutQuestion = () => "要排除吗？";

/** @type {Record<string, string>} */
const STATISTICS = {
  sum: "是其他人分数的总和",
  mean: "是其他人分数的平均值",
  count: "恰好是学生人数",
  highest: "各科都最高，而且学号或姓名的格式与其他人不同",
  lowest: "各科都最低，而且学号或姓名的格式与其他人不同",
};

/** @type {Record<import("../findings.js").FindingCode, FindingWords>} */
const FINDING_WORDS = {
  "sheet-disagrees": {
    fact: (p) => `按表中的${list(p.names)}排出的名次，与按现在的科目排出的不一致。`,
    advice: (_, option) => `请检查${option("subjects")}和${option("weights")}。`,
    question: () => "请核对各列和权重，或者：",
  },
  "ranks-backwards": {
    fact: (p) => `从${list(p.names)}看，表中是数字越小越好。本程序按从高到低排名，所以现在的名次是颠倒的。`,
    advice: (_, option) => `请用${option("markValues")}换算成分值，越好越高。`,
    question: () => "可在“列与设置”的“等级的分值”中把各档换算成分值，越好越高。就这样继续吗？",
  },
  "summary-rows": {
    fact: (p) => `第 ${p.row} 行${q(p.text)}的分数${STATISTICS[p.reason ?? "mean"]}。${andOtherRows(p)}`,
    advice: (p, option) =>
      `可用${option("skipRows", theRows(p))}排除；如果确是学生，请用${option("keepRows", theRows(p))}。`,
    question: () => "这是汇总行或标准答案吗？",
  },
  "outlying-marks": {
    fact: (p) =>
      `${p.row ? `第 ${p.row} 行` : ""}${q(p.text)}的${q(p.header)}是 ${p.found}，其余的人最高只有 ${p.expected}。${andOtherRows(p)}`,
    advice: (p, option) =>
      p.row
        ? `请改正，或用${option("skipRows", theRows(p))}排除，或用${option("keepRows", theRows(p))}确认。`
        : "如有笔误，请改正。",
    question: () => "这是学生的分数吗？如有笔误，请直接改正。",
  },
  "odd-value": {
    fact: (p) => `${list(p.names)}中的 ${p.text} 与其他分数相差很远，现已按分数排名。`,
    advice: (p, option) =>
      p.subjects
        ? `如果它表示缺考，请把这些单元格改成“缺考”。在${list(p.subjects)}中它可能是真实的分数。`
        : `如果它表示缺考，请用${option("absentMarkers", p.text)}。`,
    question: () => "它表示缺考吗？",
  },
  "many-zeros": {
    fact: (p) => `${list(p.names)}有许多 0 分，却几乎没有接近 0 的分数。`,
    advice: (p, option) => `如果 0 表示没有成绩，请用${option("zeroIsBlank", p.names)}。`,
    question: () => "0 表示没有成绩（如未选考）吗？",
  },
  "placeholder-zeros": {
    fact: (p) => `${list(p.names)}的公式结果全是 0，像是从未计算过。`,
    advice: (_, option) => `请用表格软件打开，重新计算后保存；或用${option("subjects")}选择科目。`,
    question: () => "请用表格软件打开，重新计算后保存。暂时不计入吗？",
  },
  "marks-left-out": {
    fact: (p) => `${list(p.names)}与旁边的科目很像，但没有参加排名。`,
    advice: chooseSubjects,
    question: leaveOutQuestion,
  },
  "disguised-marks": {
    fact: (p) => `${list(p.names)}可能是写成文字或日期的分数，没有参加排名。`,
    advice: (_, option) => `请改成纯数字，或用${option("markValues")}给出分值；也可用${option("subjects")}确认科目。`,
    question: () => "如需排名，请在文件中改成纯数字。不计这些列，继续吗？",
  },
  "repeated-students": {
    fact: (p) => `有些行的${q(p.header)}与前面重复，第一处在第 ${p.row} 行，现在每行各算一名学生。`,
    advice: (p, option) =>
      `如果每人只计一次，请用${option("attempts", "best")}；如果是不同的学生，请用${option("keepRows", String(p.row))}。`,
    question: () => "是同一名学生考了多次吗？",
  },
  "derived-subjects": {
    fact: (p) => `${list(p.names)}完全由其他科目决定，像是总分、名次或副本，会造成重复计分。`,
    advice: chooseSubjects,
    question: leaveOutQuestion,
  },
  "resit-subjects": {
    fact: (p) => `${list(p.names)}像是${list(p.subjects)}的补考，会造成重复计分。`,
    advice: chooseSubjects,
    question: leaveOutQuestion,
  },
  "ids-as-marks": {
    fact: (p) => `${list(p.names)}参加了排名，但其中的数字更像编号。`,
    advice: chooseSubjects,
    question: leaveOutQuestion,
  },
  "recurring-subjects": {
    fact: (p) => `${list(p.subjects)}在${list(p.names)}下各出现一次，现在全部合在一起排名。`,
    advice: chooseSubjects,
    question: () => "要为哪些排名？",
  },
  "second-list": {
    fact: (p) => `第 ${p.column} 列${q(p.header)}像是另一份名单的开头，其分数现在算到了第一份名单的学生头上。`,
    advice: (_, option) =>
      `如需一起排名，请把它移到第一份名单下面；如只排第一份名单，请用${option("subjects")}选择它的各列。`,
    question: () => "如需一起排名，请在文件中把它移到第一份名单下面。或者：",
  },
  "names-left-out": {
    fact: (p) => `现在每行各算一名没有姓名的学生，但${list(p.names)}可能写着这一行是谁的。`,
    advice: (_, option) => `如果是，请用${option("name")}选择该列。`,
    question: () => "是这样吗？",
  },
  "near-names": {
    fact: (p) =>
      `以下各算两名学生，但一人缺的成绩恰好是另一人有的：${quotedPairs(p, "和").join("；")}。${p.names ? `另有学生也叫${list(p.names)}，这几人只能在文件中改名后合并。` : ""}`,
    advice: (p, option) =>
      p.spellings?.length ? `如果是同一人，请用${firstJoin(p, option).join("和")}。` : "如果是同一人，请修改文件。",
    question: () => "是同一人吗？",
  },
  "few-ranked": {
    fact: (p) => `有成绩的 ${p.expected} 名学生中，${p.found} 人缺科，因此没有总成绩。`,
    advice: (_, option) => `请在${option("electives")}中指定选考科目，或用${option("absent")}说明缺考如何计分。`,
    question: () => "缺的科目怎么算？",
  },
};

/** @type {typeof import("../en/findings.js").FINDING_ANSWERS} */
export const FINDING_ANSWERS = {
  keepOurOrder: "仍按现在的科目",
  rankByColumn: (header) => `只按${q(header)}排名`,
  useSheetWeights: "采用表中的权重",
  isMark: "不，这是分数",
  isBlank: "是，把 0 视为空白",
  leaveOutRows: (rows) => (rows > 1 ? "不，排除这些行" : "不，排除这一行"),
  areDifferentStudents: "不，是不同的学生",
  onlyBlock: (title) => `只排${q(title)}`,
  allBlocks: "全部",
  /** @param {string} header */
  useAsName: (header) => `是，${q(header)}是姓名`,
  staysUnnamed: "不是，按顺序编号",
  isOneList: "这是同一份名单",
  areOneStudent: (pairs) => (pairs > 1 ? "是，全部合并" : "是，合并"),
  joinOnly: (name) => `只合并${q(name)}`,
  blanksNotTaken: "空白是未选考",
  averageOfSat: "按已考科目取平均",
  missingIsZero: "按 0 分计",
  leaveUnranked: "这些学生不排名",
};

export const { notices: FINDING_NOTICES, questions: FINDING_QUESTIONS } = wordFindings(FINDING_WORDS, "");
