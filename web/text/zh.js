/** The page in Simplified Chinese. */
import { describe, excerpt, HEADERS } from "../../wasm/internal.js";
import { asInPreview } from "./columns.js";
import { en, hasButtons, mentionBy } from "./en.js";
import { EXPLANATIONS_ZH } from "./explain.zh.js";
import { MESSAGES_ZH } from "./messages.zh.js";
import { ANSWERS_ZH, QUESTIONS_ZH } from "./questions.zh.js";

/** @param {number} count */
const n = (count) => count.toLocaleString("en");
/** @param {string[]} names @param {number} [most] */
const listed = (names, most = 6) =>
  names.length > most ? `${names.slice(0, most - 1).join("、")}等 ${n(names.length)} 科` : names.join("、");

const settings = {
  sheet: "工作表",
  headerRow: "表头所在行（无表头填 0）",
  encoding: "编码",
  delimiter: "列分隔符",
  decimal: "小数写法",
  absentMarkers: "其他缺考标记（用分号隔开）",
  skipRows: "排除的行（如 5, 31-33）",
  transpose: "学生的排列",
  marks: "参加排名的分数",
  weights: "权重",
  fullMarks: "满分",
  ties: "同分时",
  absent: "有科目缺考时",
  median: "人数为偶数时的中位数",
  average: "平均分",
  scope: "最佳名次和中位数",
  problem: "题目",
  students: "学生数",
  queries: "查询数",
  seed: "随机种子",
};

const rules = {
  ties: { competition: "并列，之后跳号：1、1、3", dense: "并列，之后连续：1、1、2" },
  absent: { unranked: "不参加总排名", zero: "在总排名中按 0 分计", skip: "按已考科目求平均" },
  median: { mean: "取中间两个的平均数", upper: "取中间两个中较高的" },
  average: { exact: "精确值", round: "四舍五入取整", floor: "向下取整" },
  scope: { cohort: "在全体学生中计算", group: "在各班内计算" },
};

const mention = mentionBy(settings, rules, (label, value) => `“${label ?? "列的用途"}${value ? `：${value}` : ""}”`);

/** @type {Record<string, string>} */
const OWN_MESSAGES = {
  cancelled: "已取消。输入的内容仍然保留。",
  crashed: "计算意外中断。输入的内容仍然保留。",
  "no-clipboard": "浏览器不允许复制，请改用下载。",
};

/** @type {import("./en.js").Text} */
export const zh = {
  language: "zh",
  tag: "zh-Hans",
  otherTag: "en",
  otherLanguage: "English",
  headers: HEADERS.zh,
  explanations: EXPLANATIONS_ZH,
  settings,
  rules,
  mention,
  describe: (report, withFixes) =>
    OWN_MESSAGES[report.code] ??
    describe(
      asInPreview(report),
      (option, value) => (withFixes && hasButtons(report.code, option) ? "下方的按钮" : mention(option, value)),
      MESSAGES_ZH,
    ),
  ask: (doubt) => QUESTIONS_ZH[doubt.code](asInPreview(doubt).params),
  answers: ANSWERS_ZH,
  doubts: "关于表格的问题",
  moreDoubts: (count) => `之后还有 ${n(count)} 个问题。`,
  provisional: "暂定结果：关于表格还有问题未确认。",
  provisionalFile: "暂定",
  weightedTotal: ({ header, names = [], weights = [] }) =>
    `表中的“${excerpt(header)}”＝${names.map((name, at) => `${excerpt(name)} × ${weights[at]}`).join(" ＋ ")}。`,
  undo: "撤销",
  retype: (cell) => `重新输入 ${cell}，按回车确认`,
  corrections: "已在本页更正，原文件没有改动。",
  corrected: (cell, was, text) => `${cell}：“${excerpt(was)}”改为“${excerpt(text)}”`,

  tagline: "这位学生考得怎么样？",
  promise: "离线运行，成绩不离开本机。",
  welcome: "成绩表无需整理，直接拖进来。每位学生的最佳名次、优势科目和薄弱科目立即呈现，可直接打印。",
  features: [
    ["给老师", "支持 Excel、CSV、粘贴的单元格和教务系统导出的文件，标题、总分、缺考都不用删。"],
    ["给学编程的同学", "给出 The Best Rank 和 AI 评语两题的正确输出，并说明你的输出为什么不同。"],
    ["精确且保密", "平均分相同必定并列。不上传、不保存任何数据，也不需要联网。"],
  ],
  lightTheme: "浅色",
  darkTheme: "深色",
  privacyTitle: "如何确认数据没有离开本机",
  privacy:
    "断开网络后，本页照常工作。它只是一个文件，关闭后不留下任何数据。文件开头的这条安全策略让浏览器拦截本页的一切网络请求：",
  licences: "开源许可",

  input: "输入",
  placeholder: "在此粘贴表格中的单元格或题目输入，也可以把文件拖到页面任意位置。",
  pasteToReplace: "在此粘贴或拖入另一个文件即可替换。",
  dropHere: "松开即可读取文件",
  chooseFile: "选择文件",
  largeInput: "内容较多，已完整保留",
  size: en.size,
  trySample: "试试示例：",
  sampleClass: "虚构的班级",
  problems: { "best-rank": "The Best Rank", feedback: "AI 评语" },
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
  goToLine: (line) => `转到第 ${line} 行`,
  fixes: {
    treatAsAbsent: (text) => `把“${excerpt(text)}”视为缺考`,
    ignoreColumn: (header) => `忽略“${excerpt(header)}”这一列`,
    useAsId: (headers) => `用“${excerpt(headers.join(" + "))}”作为学号`,
    leaveOutRow: (row) => `排除第 ${row} 行`,
    countRow: (row) => `把第 ${row} 行算作学生`,
    keepBoth: "这是两名学生",
    firstTable: "只读取第一张表",
    firstList: "只读取第一份名单",
    numberStudents: "改为按顺序编号",
    decimalComma: "逗号是小数点",
    decimalPoint: "圆点是小数点",
    retry: "重新读取",
    reset: "撤销我的设置",
  },

  whatWasRead(students, groups, subjects, rows, columns) {
    const skipped = [rows && `${n(rows)} 行`, columns && `${n(columns)} 列`].filter(Boolean).join("、");
    return `${n(students)} 名学生${groups ? `，${n(groups)} 个班` : ""} · ${listed(subjects, 10)} · ${skipped ? `跳过 ${skipped}` : "没有跳过任何内容"}`;
  },
  howItIsRead: "表格的读取方式",
  review: "查看列与规则",
  theSheet: "表格",
  theRules: "规则",
  previewLabel: "表格的各行",
  rows: "行",
  rowHint: "点击行号可排除该行，再点一次可恢复。",
  subjectNames: "科目名称",
  directions: { down: "每人一行", across: "每人一列" },
  columns: "列",
  role: "用途",
  roles: { id: "学号", name: "姓名", group: "班级", subject: "科目", ignored: "忽略" },
  delimiters: { ",": "逗号", ";": "分号", tab: "制表符", space: "空格", spaces: "两个以上空格", "|": "竖线" },

  views: "视图",
  tabs: { class: "学生", subjects: "科目", handout: "打印与导出" },
  hideRanks: "隐藏所有名次",
  search: "搜索",
  searchHint: "姓名或学号的一部分",
  groups: "班级",
  allGroups: "所有班级",
  pasteIdList: "粘贴学号名单",
  clearIdList: "清除名单",
  idListHint: "学号，每行一个或用逗号隔开",
  unknownIds: (count, ids) =>
    `有 ${n(count)} 个学号不存在：${ids
      .slice(0, 100)
      .map((id) => excerpt(id))
      .join("、")}${count > 100 ? "……" : ""}`,
  shownCount: (shown, all) => (shown === all ? `共 ${n(all)} 名学生` : `${n(all)} 名学生中的 ${n(shown)} 名`),
  tableKey: (ranks, groups) => `${ranks ? `分数下方为 #名次${groups ? " · 班内名次" : ""}。` : ""}点击一行查看成绩卡。`,
  printElsewhere: "如需打印全部学生，请使用“打印与导出”。",
  tableLabel: "学生列表，可用方向键选择。",

  studentCard: "成绩卡",
  showAlone: "单独显示",
  backToClass: "返回学生列表",
  printCard: "打印",
  mark: "分数",
  rank: "名次",
  absent: "缺考",
  noMarks: "暂无成绩",
  distribution: "全体分布",
  groupDistribution: "班内分布",
  againstMedian: "与中位数比",
  thisStudent: "该生",
  numberOfStudents: "人数",
  slipKey: "▲▽ 表示与中位数的差距。",
  medianIs: (median) => `中位数 ${median ?? "–"}`,
  stripLabel: (mark, median) => `分数分布。该生：${mark ?? "缺考"}；中位数：${median}。`,
  rankOf: (rank, of) => `第 ${n(rank)} / ${n(of)}`,
  groupRankOf: (rank, of) => `班内 ${n(rank)}/${n(of)}`,
  bestRank: (rank, of, subject, tied, group) =>
    `${subject ?? "平均分"}${group ? `在${group}` : ""}${tied ? "并列" : ""}第 ${n(rank)} 名（共 ${n(of)} 人）`,
  sentence(strengths, weaknesses, missed) {
    const furthest = [...weaknesses].reverse();
    return [
      strengths.length > 1 && !weaknesses.length && `已考科目都达到或超过中位数，其中${strengths[0]}最为突出。`,
      (strengths.length === 1 || (strengths.length && weaknesses.length)) && `${listed(strengths)}达到或超过中位数。`,
      !strengths.length && weaknesses.length > 1 && `${furthest.pop()}最接近中位数。`,
      furthest.length && `${listed(furthest)}还有进步空间。`,
      missed.length && `${listed(missed)}没有成绩。`,
    ]
      .filter(Boolean)
      .join("");
  },

  overallTitle: "各科平均分",
  shape: "分布",
  binLabel: (from, to, count) => `${from} 至 ${to}（不含）：${n(count)} 人`,
  print: "打印",
  who: "对象",
  whoChoices: { everyone: "全部学生", listed: "列表中筛选出的学生", student: "选中的学生" },
  form: "形式",
  forms: { cards: "成绩卡，每页一人", slips: "成绩条，可裁开" },
  printTitle: "标题（可不填）",
  printCount: (count, form) => `打印 ${n(count)} 张${form === "cards" ? "成绩卡" : "成绩条"}`,
  firstOfPrint: "第一张预览",
  downloadHint: (ranks) => `每位学生的分数、${ranks ? "名次、" : ""}优势科目和薄弱科目${ranks ? "" : "，不含名次"}。`,
  formats: { xlsx: "Excel 工作簿（.xlsx）", csv: "CSV", json: "JSON" },

  output: "输出",
  copy: "复制",
  copied: "已复制",
  line: "行",
  linesLabel: "输出的各行，可用方向键选择一行查看原因。",
  lineCount: (count) => `输出（共 ${n(count)} 行）`,
  detected: (problem) => (problem ? `自动识别：${problem}` : "自动识别"),
  explain: "这一行是怎么来的？",
  explainHint: "选择一行输出，查看对应的查询和原因。",
  lineAndQuery: (line, query) => `第 ${line} 行，查询 ${excerpt(query)}`,
  judgeSubjects: { overall: "A", 1: "1 基础知识", 2: "2 进阶知识", 3: "3 熟练度", 4: "4 准确度", 5: "5 专业度" },
  checkTitle: "检查你的输出",
  checkHint: "粘贴你的程序对这组输入的输出。",
  yours: "你的",
  right: "正确",
  noLine: "（没有这一行）",
  generateTitle: "生成题目输入",
  generate: "生成",
  tricky: "使用易错数据",
  generateHint: "种子相同，生成的输入就相同。易错数据规模很小，却能一次暴露各种常见错误。",
};
