/** The page in Simplified Chinese. */
import { excerpt } from "../../wasm/internal.js";
import { LANGUAGE } from "../../wasm/text/zh/index.js";
import { CLASSES_ZH } from "./classes.zh.js";
import { asInPreview } from "./columns.js";
import { EDITING } from "./editing.zh.js";
import { hasButtons, mentionBy } from "./en.js";
import { EXAMS_ZH } from "./exams.zh.js";
import { FILES_ZH, READING_LABELS_ZH } from "./files.zh.js";
import { JUDGE_ZH } from "./judge.zh.js";
import { PAPER_ZH } from "./paper.zh.js";
import { QUESTIONS_ZH } from "./questions.zh.js";
import { RULE_CHOICES_ZH, RULE_LABELS_ZH, SCORING_ZH } from "./scoring.zh.js";
import { n } from "./wording.js";

const settings = { ...READING_LABELS_ZH, ...RULE_LABELS_ZH };

const mention = mentionBy(
  settings,
  RULE_CHOICES_ZH,
  (label, value) => `“${label ?? "列的用途"}${value ? `：${value}` : ""}”`,
);

/** @type {Record<string, string>} */
const OWN_MESSAGES = {
  cancelled: "已取消。输入的内容仍然保留。",
  crashed: "计算意外中断。输入的内容仍然保留。",
  "file-changed": "文件在选择之后已被改动，需要重新选择，浏览器才能读取。",
  "several-markbooks": "一次只能打开一个成绩册。",
  "not-saved": "文件未能写入，原有文件没有改动。请再点一次“保存”，另选位置。",
  "no-clipboard": "浏览器不允许复制，请改用下载。",
  "several-outputs": "这些文件中有题目输入。请单独选择它，或只连同一份要检查的输出一起选择。",
};

/** @type {import("./en.js").Text} */
export const zh = {
  ...FILES_ZH,
  exams: EXAMS_ZH,
  editing: EDITING,
  describeChange: LANGUAGE.describeChange,
  language: "zh",
  tag: "zh-Hans",
  otherTag: "en",
  otherLanguage: "English",
  headers: LANGUAGE.shownHeaders,
  explanations: LANGUAGE.explanations,
  judge: JUDGE_ZH,
  settings,
  rules: RULE_CHOICES_ZH,
  mention,
  describe: (report, withFixes) =>
    OWN_MESSAGES[report.code] ??
    LANGUAGE.describe(asInPreview(report), (option, value) =>
      withFixes && hasButtons(report.code, option) ? "下方的按钮" : mention(option, value),
    ),
  provisional: "暂定结果：表格中还有待确认的问题。",
  provisionalFile: "暂定",
  failed: (error) => `页面的一部分出错了（${excerpt(error)}）。输入的内容和所做的设置仍然保留。`,
  tryAgain: "重试",
  clear: "清空",
  close: "收起",
  cancel: "取消",
  download: "下载",
  previous: "上一批",
  next: "下一批",
  working: "处理中…",
  notices: "提示",
  stages: { reading: "正在读取…", ranking: "正在排名…", writing: "正在导出…" },
  range: (label, first, last, total) => `${label} ${n(first)}–${n(last)}，共 ${n(total)}`,
  scoring: SCORING_ZH,
  classes: CLASSES_ZH,
  paper: PAPER_ZH,
  reteach: QUESTIONS_ZH,
  views: "视图",
  tabs: { questions: "小题", class: "学生", classes: "班级", subjects: "科目", handout: "打印与导出" },
  hideRanks: "隐藏所有名次",
  search: "搜索",
  searchHint: "搜索姓名或学号",
  groups: "班级",
  allGroups: "所有班级",
  pasteIdList: "粘贴名单",
  clearIdList: "清除名单",
  idListHint: "学号或姓名，也可以直接粘贴花名册中的整行",
  nameListHint: "姓名，也可以直接粘贴花名册中的整行",
  unknownIds: ({ unknownCount: count, unknown, hints }) =>
    `有 ${n(count)} 项找不到对应的学生：${unknown
      .slice(0, 100)
      .map((id, at) => excerpt(id) + (hints[at] ? `（是不是 ${excerpt(hints[at])}？）` : ""))
      .join("、")}${count > 100 ? "……" : ""}`,
  shownCount: (shown, all) => (shown === all ? `共 ${n(all)} 名学生` : `找到 ${n(shown)} 人，共 ${n(all)} 人`),
  tableKey(ranks, groups, raw, isBeside) {
    const under = [raw && "(原始分)", ranks && "#名次", ranks && groups && "· 班内名次"].filter(Boolean);
    return under.length ? `分数${isBeside ? "右侧" : "下方"}为 ${under.join(" ")}。` : "";
  },
  positionColumn: "总名次",
  chooseRow: "点击一行查看成绩卡。",
  printElsewhere: "如需打印全部学生，请在“打印与导出”中选“班级成绩表”。",
  tableLabel: "学生列表，可用方向键选择。",

  studentCard: "成绩卡",
  showAlone: "单独显示",
  backToClass: "返回学生列表",
  mark: "分数",
  rank: "名次",
  absent: "缺考",
  notCounted: "不计入",
  rawIs: (mark) => `原始分 ${mark}`,
  reached: "已上线",
  notReached: "未上线",
  noMarks: "暂无成绩",
  againstMedian: "与中位数之差",
  thisStudent: "该生",
  numberOfStudents: "人数",
  medianIs: (median) => `中位数 ${median ?? "–"}`,
  stripLabel: (mark, median) => `分数分布。该生：${mark ?? "缺考"}；中位数：${median}。`,

  overallTitle: "各科平均分",
  shape: "分布",
  binLabel: (from, to, count, closed) => `${from} 至 ${to}${closed ? "" : "（不含）"}：${n(count)} 人`,
  print: "打印",
  downloadHint: (ranks) => `每位学生的分数、${ranks ? "名次、" : ""}优势科目和薄弱科目${ranks ? "" : "，不含名次"}。`,
  report: "成绩报告（.xlsx）",
  reportFile: "成绩报告",
  reportHint: (ranks) => `可直接下发：全体成绩、各班分表、班级对比、${ranks ? "一分一段、" : ""}所用的规则和文件。`,
  plainTable: "成绩总表",
  formats: { xlsx: "Excel 工作簿（.xlsx）", csv: "CSV", json: "JSON" },
};
