/** Errors and notices in Simplified Chinese. */
import {
  advisedText,
  excerpt,
  filterOfLastExam,
  MOST_LISTED,
  inQuotes as q,
  someSpellings,
  typingAdvice,
  wordFor,
} from "../wording.js";
import { FINDING_NOTICES } from "./findings.js";
import { RULE_FAULTS } from "./rule-faults.js";

/**
 * @import { Params } from "../../index.js"
 * @import * as english from "../en/messages.js"
 * @import { Describe, Mention } from "../wording.js"
 */

/**
 * A number with its thousands grouped.
 * @param {number} [count]
 */
const n = (count = 0) => count.toLocaleString("en");
/** @param {string[]} [texts] */
const list = (texts = []) => texts.slice(0, MOST_LISTED).map(q).join("、") + (texts.length > MOST_LISTED ? "……" : "");
/** @param {Params} p */
const column = (p) => `${p.column} ${p.transposed ? "行" : "列"}${p.header ? `（${excerpt(p.header)}）` : ""}`;
/**
 * The row, and the column if there is one, as they stand in the user's file.
 * @param {Params} p
 */
const place = (p) =>
  p.row ? `第 ${p.row} ${p.transposed ? "列" : "行"}${p.column && !p.problem ? ` ${column(p)}` : ""}` : "合并后";
/**
 * The rows of several parts that a conflict is about.
 * @param {Params} p
 * @param {(text: string) => string} [what] words the name or mark that is in each
 */
const places = (p, what) =>
  (p.places ?? []).map(({ label, row, text }) => `${q(label)}第 ${row} 行${what ? `是${what(text)}` : ""}`).join("，");
/**
 * The first few students that a notice is about.
 * @param {Params} p
 */
const students = ({ students: first = [], found = 0 }) =>
  first.map(excerpt).join("、") + (found > first.length ? "……" : "");

/** @type {Record<string, string>} */
const ATTEMPTS = { best: "最好", first: "最早", last: "最后" };

/**
 * What to do about all of a sheet's repeats.
 * @param {Params} p
 * @param {Mention} option
 */
function forAllRepeats({ exams, names }, option) {
  if (names) return "";
  const attempts = `如果是补考或多次作答，请在${option("attempts")}中选择取哪一次。`;
  if (!exams) return attempts;
  return `学生在${list(exams.values)}下各有一行。如果是不同的考试，请分开读取，如用${option("only", filterOfLastExam(exams))}；${attempts}`;
}

/** @param {Params} p */
const andMoreRows = ({ rows = [] }) => (rows.length > 1 ? `等 ${rows.length} 行` : "");

const TYPING_ADVICE = {
  commas: "数字之间请用空格，不要用逗号。",
  "full-width": "其中有全角数字，请切换到半角后重新输入。",
};
/** @param {Params} p */
const advice = (p) => typingAdvice(p, TYPING_ADVICE);

/** @type {typeof english.REASONS} */
const REASONS = {
  title: "位于表格上方",
  header: "是重复的表头",
  description: "是对各列的说明",
  summary: "是汇总行",
  test: "是系统导出的测试学生",
  note: "没有学生成绩",
  total: "是总分或平均分",
  rank: "是名次",
  serial: "是序号",
  identifier: "是编号",
  part: "只是某一科的分项或另一种计分",
  detail: "是其他信息，不是分数",
  fullMarks: "是满分",
  unnamed: "没有表头",
  constant: "所有学生都相同",
  outside: "不在表中总分之内",
  grades: "是等级，不是分数",
  subjectNames: "是科目名称",
  text: "大部分是文字",
  empty: "是空列",
  credits: "是学分",
  track: "是科类",
  extra: "是评语或其他信息，只显示不排名",
  unchosen: "未被选用",
};

/** @type {typeof english.WORKBOOK_LIMITS} */
const WORKBOOK_LIMITS = {
  file: "文件字节数",
  unpacked: "解压后字节数",
  ratio: "压缩比",
  strings: "共享字符串个数",
  text: "共享字符串字节数",
  styles: "样式个数",
  sheets: "工作表个数",
  merges: "合并区域个数",
  nesting: "嵌套层数",
  repeats: "重复单元格个数",
};

/**
 * What the options that can be typed into the page accept, and the fields of those that have several.
 * @type {Record<string, string>}
 */
const ACCEPTED = {
  weights: "不超过 1000000 的正数",
  fullMarks: "不超过 200000 的正数",
  countBest: " 1 到 1000 的整数",
  skipRows: "行号，如 5,31-33",
  keepRows: "行号，如 5,31-33",
  absentMarkers: "表示缺考的文字",
  only: "某一列的表头和其中的值",
  except: "某一列的表头和其中的值",
  zeroIsBlank: "科目列表",
  sameStudent: "同一学生的两种写法，如 张珊=张姗",
  rename: "不为空的新名称",
  sheet: "工作表的名称或序号",
  encoding: "编码的名称，如 GB18030",
  delimiter: "一个字符、制表符或空格",
  edits: "学生、列和新的内容，如 00417:数学=88",
  corrections: "单元格和新的内容，如 B7=00417",
  headerRow: " 0 到 1000 的整数",
  students: " 1 到 20000000 的整数",
  queries: " 0 到 200000000 的整数",
  markValues: "不超过 200000 的数",
  seed: " 0 到 4294967295 的整数",
  electives: "科目列表，或设为自动识别",
  alwaysCount: "科目列表",
  trackSubjects: "科目列表",
  scale: "赋分表和赋分科目，可另附原始分区间",
  grades: "等级及其下限，如 A:80,B:65",
  cutoffs: "分数线的名称及分数，如 本科:520",
  components: "科目名称及构成它的各列",
  subtotals: "小计名称及它包含的科目",
  terms: "各次考试的权重（不超过 1000000 的正数，最多 40 个）",
  pass: "及格线占满分的百分比，可另附及格科数和不能不及格的科目",
  by: "某一列的表头",
  bands: "各分数段的起点，如 600,560,540",
  top: "不超过 10 个正整数，如 10,50",
  near: " 0 到 200000 的数",
  subjectLines: "各分数线下各科的有效分，如 本科线/数学=88",
  shares: "不超过 200000 的正数",
  best: "正整数",
  percent: " 0 到 100 的数",
  count: "正整数",
};

/**
 * A check says in English what it expects. So that is quoted only if it is a choice of values, which no language changes.
 * @param {Params} p
 */
function whatIsAccepted({ reason, option, names = [] }) {
  const accepted =
    wordFor(ACCEPTED, reason ?? option) ?? (names.every((name) => /^"[^"]*"$/.test(name)) && names.join("或"));
  return accepted ? `应为${accepted}，` : "";
}

/** @type {Record<string, string>} */
const OPTION_FIELDS = {
  shares: "的占比",
  fullMarks: "的满分",
  best: "中计入的最高项数",
  percent: "的百分比",
  count: "的科数",
};

/** @type {Record<string, string>} */
const NEEDING_FULL_MARKS = { grades: "等级", pass: "是否及格", components: "占比", cutoffs: "按百分比划的分数线" };

/** @type {import("../wording.js").Wording} */
const aboutRule = (p, option) =>
  `${option(p.option ?? "")}：${RULE_FAULTS[/** @type {keyof typeof RULE_FAULTS} */ (p.reason ?? "twice")](p, q(p.text))}。`;

/** @type {typeof english.MESSAGES} */
export const MESSAGES = {
  empty: () => "输入是空的。",
  "not-judge-input": (p) =>
    `${p.row ? `第 ${p.row} 行是${q(p.text)}。` : ""}这不是题目输入：第一行应为“N M”，之后每行是学号和 3 个或 5 个分数。`,
  "unknown-problem": (p, option) => `第 ${p.row} 行：输入挤在一行里，两道题都有可能。请在${option("problem")}中选择。`,
  "bad-counts": (p) => `第 ${p.row} 行应为学生数和查询数“N M”，实际是${q(p.text)}。${advice(p)}`,
  "judge-no-students": (p) => `第 ${p.row} 行：${q(p.text)}表示没有学生。N 至少为 1。`,
  "judge-row-length": (p) =>
    `第 ${p.row} 行应有学号和 ${p.expected} 个分数，但${q(p.text)}有 ${p.found} 个分数。${advice(p)}`,
  "judge-mark-count": (p) =>
    `第 ${p.row} 行：${q(p.text)}有 ${p.found} 个分数。The Best Rank 每行 3 个，编程题“AI 评语”每行 5 个。${advice(p)}`,
  "judge-bad-mark": (p) => `第 ${p.row} 行：${q(p.text)}不是分数。分数应为 0 到 100 的整数。${advice(p)}`,
  "judge-repeated-id": (p) => `第 ${p.row} 行：学号${q(p.text)}已在第 ${p.found} 行出现过。`,
  "row-without-marks": (p) =>
    advice(p)
      ? `第 ${p.row} 行应为学号和分数，实际是${q(p.text)}。${advice(p)}`
      : `第 ${p.row} 行：${q(p.text)}没有分数，而应有的 ${p.expected} 名学生此前只出现了 ${p.found} 名。`,
  "too-few-rows": (p) => `第 ${p.row} 行说有 ${p.expected} 名学生，但输入在 ${p.found} 名之后就结束了。`,
  "too-many-rows": (p) =>
    `第 ${p.row} 行应为查询，却又是一名学生${q(p.text)}。第 ${p.countsRow ?? 1} 行的 N 只有 ${p.expected}。`,
  "too-few-queries": (p) =>
    `第 ${p.row} 行说有 ${p.expected} 个查询，但输入在 ${p.found} 个之后就结束了。${p.text ? `每个查询应单独占一行，不能写成${q(p.text)}。` : ""}`,
  "bad-query": (p) => `第 ${p.row} 行：每个查询只有一个学号，实际是${q(p.text)}。`,
  "run-together": (p) => `第 ${p.row} 行：换行似乎丢失了，${q(p.text)}中的数字连在了一起。请连同换行重新复制。`,
  "long-line": (p) => `第 ${p.row} 行超过了 ${n(p.expected)} 字节的上限，开头是${q(p.text)}。`,

  "unsupported-format": (p) =>
    `这个${p.text === "binary" ? "二进制" : ` ${p.text} `}文件里没有可读取的表格。请把成绩另存为 .xlsx 或 CSV，或直接粘贴单元格。`,
  "damaged-workbook": () => "工作簿已损坏或不完整。请重新获取文件，或用表格软件打开后重新保存。",
  "protected-workbook": () => "工作簿有密码保护。请用表格软件打开，另存一份不带密码的副本。",
  "large-workbook": (p) =>
    `工作簿的${wordFor(WORKBOOK_LIMITS, p.text) ?? "大小"}超过了上限 ${n(p.expected)}。请把工作表另存为 CSV。`,
  "too-many-cells": (p) =>
    `工作表的范围超过了 ${n(p.expected)} 个单元格的上限，或范围极大却几乎全空。请删除远离成绩区域的多余单元格。`,
  "unknown-sheet": (p, option) => `没有名为${q(p.text)}的工作表。${option("sheet")}可选：${list(p.names)}。`,
  "bad-encoding": (p, option) =>
    `${place(p)}：${q(p.text)}不是有效的 ${p.encoding} 文本。请用${option("encoding")}指定文件的编码。`,
  "open-quote": (p) => `${place(p)}：${q(p.text)}开头的引号没有闭合（单元格上限为 64 KiB）。请补上或删除引号。`,
  "no-students": () => "表格里没有学生：没有任何一行含有分数。",
  "no-subjects": (p, option) =>
    `没有找到分数列。${p.markValues ? `如需按等级排名，请用${option("markValues")}给出分值。` : ""}请在${option("subjects")}中指定科目，或检查${option("headerRow")}和${option("delimiter")}。`,
  "no-header-row": (p, option) => `第 ${p.row} 行是空行或位置太靠后，不能作为表头。请检查${option("headerRow")}。`,
  "unknown-column": (p) => `没有${q(p.text)}这一列。`,
  "ambiguous-column": (p) => `有多列的表头都是${q(p.text)}：第 ${p.names?.join("、")} 列。`,
  "column-used-twice": (p, option) => `${column(p)}被选用了两次，无法从中读取分数。请检查${option("subjects")}。`,
  "side-by-side": (p) => `从${column(p)}起似乎是并排的另一份名单。请把它移到第一份名单的下方。`,
  "bad-mark": (p) =>
    `${place(p)}：${q(p.text)}不是分数。请改正；如果它表示缺考，可将其视为缺考；如果它代表某个分数，可为它指定分值；也可以忽略这一列。`,
  "error-cell": (p) => `${place(p)}：单元格是错误值${q(p.text)}。请修正公式；如果该生缺考，请清空单元格。`,
  "formula-cell": (p) => `${place(p)}：公式${q(p.text)}没有保存计算结果。请用表格软件打开后重新保存。`,
  "ambiguous-mark": (p, option) =>
    `${place(p)}：${q(p.text)}既可能是小数，也可能带千位分隔符。请在${option("decimal")}中指定。`,
  "large-mark": (p) => `${place(p)}：${q(p.text)}超出了分数的上限 ±${n(p.expected)}。如果这一列不是科目，请忽略它。`,
  "short-row": (p) =>
    `第 ${p.row} 行（开头是${q(p.text)}）只有 ${p.found} 格，应为 ${p.expected} 格。用空格分列时无法判断缺的是哪一格，缺考请写“-”。`,
  "long-row": (p) =>
    `第 ${p.row} 行有 ${p.found} 格，但表格只有 ${p.expected} 列，多出了${q(p.text)}。含分隔符的单元格请加上引号，或为这一列补上表头。`,
  "changed-header": (p) =>
    `第 ${p.row} 行是另一张表的表头：${column(p)}变成了${q(p.text)}。请每次只读一张表，或使各部分的列保持一致。`,
  "missing-id": (p) => `${place(p)}：这一行有分数却没有学号。请补上，或改用其他列作为学号。`,
  "repeated-id": (p, option) =>
    `第 ${p.row} 行：学号${q(p.text)}已在第 ${p.found} 行出现过。请改正其中一个，或改用其他列作为学号。${forAllRepeats(p, option)}`,
  "repeated-row": (p, option) =>
    `第 ${p.row} 行${q(p.text)}与第 ${p.found} 行完全相同。如果是重复录入，请排除其中一行。${forAllRepeats(p, option)}`,
  "repeated-mark": (p, option) =>
    `第 ${p.row} 行是同一学生的第二个${q(p.text)}成绩，第一个在第 ${p.found} 行。请排除其中一行。${forAllRepeats(p, option)}`,
  "all-filtered": (p, option) =>
    `按${option(p.option ?? "")}筛选后，${n(p.found)} 行全被排除。${q(p.text)}中的值有${list(p.names)}。`,
  "bad-credits": (p) =>
    `${place(p)}：${list(p.subjects)}的学分应为不小于 0 的数，实际${p.text ? `是${q(p.text)}` : "为空"}。请改正，或另选学分列。`,
  "two-credits": (p) =>
    `${p.row ? `${place(p)}：` : ""}${list(p.subjects)}的学分在这里是 ${excerpt(p.names?.[1])}，在${p.found ? `第 ${p.found} 行` : "前面的文件中"}却是 ${excerpt(p.names?.[0])}。请改正其一，或把两门课程区分开。`,
  "missing-subject": (p) => `${place(p)}：这一行没有科目名称。请补上，或排除这一行。`,
  "no-subject-column": () => "没有找到写有科目名称的列。",
  "in-doubt": (p) => `读取结果有 ${n(p.doubts?.length)} 处疑问。`,
  "ruined-id": (p) =>
    `${place(p)}：学号${q(p.text)}已被表格软件当作数字处理，后几位丢失了。请以文本格式重新导出，或改用其他列作为学号。`,

  "too-many-students": (p) => `${place(p)}：超过了 2000 万名学生的上限。`,
  "too-many-marks": (p) => `${place(p)}：超过了 2 亿个分数的上限。`,
  "too-many-subjects": (p) => `共有 ${n(p.found)} 个科目，超过了 ${n(p.expected)} 个的上限。`,
  "too-many-columns": (p) => `第 ${p.row} 行超过了 ${n(p.expected)} 列的上限。`,
  "long-id": (p) => `${place(p)}：学号${q(p.text)}超过了 ${p.expected} 字节的上限。`,
  "long-cell": (p) => `${place(p)}：开头是${q(p.text)}的单元格超过了 64 KiB 的上限。`,
  "fine-weights": (p) => `各权重化为最简整数比后，总和为 ${p.text}，超过了 65,535 的上限。请减少小数位数。`,
  "large-page": (p) => `一次最多取 ${n(p.expected)} 名学生，不能取 ${n(p.found)} 名。`,
  "large-export": () => "表格超过了 .xlsx 的上限（1,048,575 名学生或解压后 4 GB）。请改为导出 CSV。",

  "bad-option": (p, option) =>
    `${option(p.option ?? "")}${OPTION_FIELDS[p.reason ?? ""] ?? ""}${whatIsAccepted(p)}不能是${q(p.text)}。`,
  "unknown-option": (p) => `没有${q(p.text)}这个选项。`,
  "wrong-count": (p, option) =>
    `${option(p.option ?? "")}有 ${p.found} 个值，但科目有 ${p.expected} 个：${list(p.names)}。`,
  "two-names": (p, option) =>
    `学号${q(p.text)}对应两个姓名：${p.places ? places(p, q) : `第 ${p.found} 行是${q(p.names?.[0])}，第 ${p.row} 行是${q(p.names?.[1])}`}。请改正其一；如果各班学号各自从头编排，请选择${option("idScope", "group")}。`,
  "two-marks": (p, option) =>
    `${q(p.text)}的${q(p.header)}有两个分数：${places(p, (mark) => ` ${mark}`)}。${p.names ? `如果每个文件是一科的小题分，请只选${q(p.names[0])}作为科目。否则` : ""}请去掉其中一行；如果是不同班级的两名学生，请选择${option("idScope", "group")}。`,
  "ambiguous-name": (p) =>
    `有多名学生叫${q(p.text)}，无法确定以下各行的对应关系：${places(p)}。请为每个文件加上学号或班级列，或在姓名上加以区分。`,
  "too-many-parts": (p) =>
    p.found
      ? `共有 ${n(p.found)} 个文件或工作表，超过 ${n(p.expected)} 个的上限。`
      : `有成绩的工作表多于 ${n(p.expected)} 个，超过了上限。`,
  "too-many-classes": (p) => `共有 ${n(p.found)} 个班级，无法逐班对比：按现有科目数，上限为 ${n(p.expected)} 个。`,
  "unread-column": (p, option) => `${option(p.option ?? "")}指定的${q(p.text)}这一列没有读到，请核对表头。`,
  "too-many-extras": (p, option) => `${option("extras")}有 ${n(p.found)} 列，超过 ${p.expected} 列的上限。`,
  "too-many-tracks": (p, option) =>
    `共有 ${n(p.found)} 个科类，超过 ${p.expected} 个的上限。请检查${option("track")}列。`,
  "bad-rule": aboutRule,
  "unfit-rule": aboutRule,
  "already-scaled": (p, option) =>
    `表中${list(p.names)}已经是赋分，不能再次赋分。请不要在${option("scale")}中选它；如果表中也有原始分，可改用${option("marks", "raw")}。`,
  "unknown-subject": (p, option) => `${option(p.option ?? "")}中的${q(p.text)}不是科目。现有科目：${list(p.names)}。`,
  "unknown-track": (p, option) =>
    `没有科类${q(p.text)}。${p.names?.length ? `现有科类：${list(p.names)}` : `请先设置${option("trackSubjects")}`}。`,
  "no-full-marks": (p, option) =>
    `计算${NEEDING_FULL_MARKS[p.option ?? ""] ?? "得分率"}需要${list(p.names)}的满分。请填写${option("fullMarks")}。`,
  "bad-settings": (p) => `这不是 Rankcard 的设置文件${p.text ? `，或其中的${q(p.text)}已损坏` : ""}。请重新保存。`,
  "later-settings": (p) =>
    `这份设置是第 ${p.found} 版，来自更新的 Rankcard。当前版本最多读取第 ${p.expected} 版，请先升级。`,
  "is-markbook": () => "这是保存的成绩册，不是成绩表。请单独打开它。",
  "damaged-markbook": (p) => `成绩册已损坏或不完整${p.text ? `，位置在${q(p.text)}` : ""}。请打开它的其他副本。`,
  "later-markbook": (p) =>
    `这个成绩册是第 ${p.found} 版，来自更新的 Rankcard。本程序最高支持第 ${p.expected} 版，请更新。`,
  "large-markbook": (p) =>
    `成绩册中的${p.reason === "files" ? "文件" : "设置和修改"}超过了 ${n(p.expected)} 字节的上限。请把部分考试放到另一个成绩册中。`,
  "unsaved-source": () => "只能保存来自文件或文本的成绩表，不能保存记录数组或题目输入。",
  "unknown-label": (p, option) =>
    `${option(p.option ?? "")}需要指明名称${p.text ? `，但没有${q(p.text)}` : ""}。现有名称：${list(p.names)}。`,
  "unknown-cell": (p) => `${place(p)}在表格之外，没有可更正的单元格。`,
  "unknown-student": (p) =>
    p.students?.length
      ? `有多名学生叫${q(p.text)}。请按学号修改：${list(p.students)}。`
      : `没有学号或姓名为${q(p.text)}的学生，无法修改。`,
  "unknown-edited-column": (p) =>
    `没有${q(p.text)}这一列。可以修改的有${list([...(p.names ?? []), "姓名", "班级", "评语"])}。`,
  "bad-edit": (p) => `${q(p.text)}不是${q(p.header)}的分数。请输入数字或“缺考”，或者留空。`,
  "long-edit": (p) => `以${q(p.text)}开头的文字超过了 ${n(p.expected)} 个字符的上限。`,
  "no-total": (p, option) =>
    `这个文件是一个科目，但只有${list(p.names)}，没有它们的总分。请加上总分，或在${option("subjects")}中只选一列。`,
  "no-groups": (_, option) =>
    `表格没有班级列，无法在班内排名。请在${option("group")}中指定，或修改${option("scope")}。`,
  "unknown-group": (p) => `没有${q(p.text)}这个班级。`,
  "unknown-id": (p) => `没有学号为${q(p.text)}的学生。`,
  "unknown-line": (p) => `输出没有第 ${p.text} 行：输入只有 ${p.expected} 个查询。`,
  "bad-source": (p) =>
    p.reason === "path"
      ? `${q(p.text)}像是文件路径或网址，而这里需要的是文件的内容。请先读取文件，再传入其内容。`
      : "输入必须是文本、字节、Blob 或由它们组成的流。",
  "read-failed": () => "文件没能读完。如果它已被移动或修改，请重新选择。",
  "no-order": (p, option) => {
    const lacks = {
      names: `表中没有姓名。请用${option("name")}指定姓名列`,
      groups: `表中没有班级。请用${option("group")}指定班级列`,
      tracks: `表中没有科类。请设置${option("track")}或${option("trackSubjects")}`,
      "earlier-exams": "没有可对比的以往考试。请用 `progress` 对比两次或更多考试",
    };
    return `不能按${q(p.text)}排序：${wordFor(lacks, p.reason) ?? "表中没有这一项。请补上"}，或改用其他排序方式。`;
  },
  "hidden-order": (p, option) =>
    `名次已隐藏，不能按${q(p.text)}排序。请按姓名或班级排序，或关闭${option("hideRanks")}。`,
  "large-sum": (p) => `学生${q(p.text)}的各分项之和超过了分数上限 ${n(p.expected)}。`,
  "no-pass-rule": (_, option) => `还没有及格规则，请先设置${option("pass")}。`,
  "is-year": (_, option) => `学年总评不能脱离各学期单独复制。请关闭${option("terms")}，或在读取完之前不要修改规则。`,
  "rules-changed": () => "导出过程中规则被修改了，请重新导出。",
  closed: () => "这份成绩已关闭，请重新打开。",
  "out-of-memory": () => "内存不足，无法处理这份输入。",
  "no-engine": () => "计算引擎无法启动。需要支持 WebAssembly SIMD 的浏览器，2023 年以后的版本均可。",
  misuse: () => "计算引擎的调用顺序有误，或此前已经出错。",

  ...FINDING_NOTICES,
  "surplus-lines": (p) =>
    p.countsRow
      ? `第 ${p.countsRow} 行说有 ${n(p.expected)} 个查询，实际却有 ${n(p.found)} 个。已忽略第 ${p.row} 行${q(p.text)}及其后的内容。如需全部回答，请把 M 改为 ${p.found}。`
      : `已忽略第 ${p.row} 行${q(p.text)}及其后的内容：查询在此之前已经结束。`,
  "full-width-id": (p) =>
    `第 ${p.row} 行：学号${q(p.text)}中有全角字符，与${q(p.text?.normalize("NFKC"))}不算同一个。如果本应相同，请切换到半角后重新输入。`,
  "comma-in-id": (p) =>
    `第 ${p.row} 行：${q(p.text)}中的逗号被当作了学号的一部分。各项之间请用空格，每个查询单独占一行。`,
  "line-breaks-lost": (p) => `第 ${p.row} 行的换行丢失了，已按 The Best Rank 的六位学号重新断行。`,
  "layout-options-unused": (p, option) =>
    `这是题目输入，${option(p.option ?? "")}${p.reason ? "对题目的输出行" : ""}不起作用。`,
  "guessed-encoding": (p, option) =>
    `文件不是 UTF-8 编码，已按 ${p.encoding} 读取。如果姓名显示为乱码，请修改${option("encoding")}。`,
  "other-sheets": (p, option) => `已读取工作表${q(p.text)}。${list(p.names)}中也有成绩，可在${option("sheet")}中切换。`,
  "no-header": (p, option) =>
    `没有找到表头，科目按顺序编号，${p.column ? `以 ${p.column} 列作为学号` : "学生也按顺序编号"}。可在${option("headerRow")}或${option("id")}中修改。`,
  "skipped-row": (p) =>
    `已跳过第 ${p.row} 行${q(p.text)}${andMoreRows(p)}：${p.option ? "看起来像汇总行，但从数字上无法确定" : wordFor(REASONS, p.reason)}。`,
  "more-skipped-rows": (p) => `另外还跳过了 ${n(p.found)} 个同类的行。`,
  "kept-row": (p) => `第 ${p.row} 行${q(p.text)}${andMoreRows(p)}已作为学生读入，但也可能是汇总行。`,
  "ignored-column": (p) => `已忽略${column(p)}：${wordFor(REASONS, p.reason)}。如需参加排名，请把它的用途改为“科目”。`,
  "unsure-subjects": (p, option) =>
    `${list(p.names)}参加了排名，但无法确定是不是分数。请在${option("subjects")}中确认。`,
  "ignored-columns": (p) => `已忽略${list(p.names)}：${wordFor(REASONS, p.reason)}。`,
  "totals-agree": (p) => `${n(p.expected)} 名学生中，${n(p.found)} 名的总分与表中一致。`,
  "ranks-agree": (p) => `排名与表中的${q(p.header)}${p.reason ? "大致相同" : "一致"}。`,
  "shown-rounded": (p) => `表中的${list(p.names)}显示时经过了四舍五入，排名用的是实际存储的数值。`,
  "totals-differ": (p) =>
    `有 ${n(p.found)} 行的${q(p.header)}不等于各科之和，第一处是第 ${p.row} 行。已按相加的结果排名。`,
  "weighted-total": (p, option) =>
    `${q(p.header)}是${list(p.names)}按 ${p.weights?.join("、")} 加权的结果。如需同样排名，请设置${option("weights")}。`,
  "outside-total": (p) => `${list(p.names)}不在表中的${q(p.header)}之内，但参加了排名。`,
  "left-out-of-total": (p) => `${list(p.names)}不在表中的${q(p.header)}之内，没有参加排名。`,
  "grade-columns": (p, option) =>
    `${list(p.names)}是等级或文字，无法排名，已略去。请用${option("markValues")}给出分值，或在${option("subjects")}中确认科目。`,
  "raw-or-scaled": (p) => `${list(p.names)}既有原始分也有赋分，已按原始分排名。`,
  "which-marks": (p) => `成绩取自${q(p.header)}，但也可能在${list(p.names)}中的其他列。`,
  "class-and-section": (p) => `只按${q(p.names?.[0])}分班，没有再按${q(p.names?.[1])}细分。`,
  "several-groups": (p) => `同一学生各行的${list(p.names)}不一致，第一处在第 ${p.row} 行。已按每人的第一个班级计。`,
  "several-tracks": (p) => `同一学生各行的${list(p.names)}不一致，第一处在第 ${p.row} 行。已按每人的第一个科类计。`,
  "filtered-rows": (p) => `已按${list(p.names)}排除 ${n(p.found)} 行。`,
  "unmatched-values": (p, option) => `${q(p.header)}中没有${list(p.names)}。请检查${option(p.reason ?? "")}。`,
  unfiltered: (p, option) => `表中没有${q(p.header)}列，因此没有按它排除任何行。请检查${option(p.reason ?? "")}。`,
  "unmatched-students": (p, option) => `没有学生的姓名或学号是${list(p.names)}。请检查${option("sameStudent")}。`,
  "other-attempts": (p) => `每名学生取${wordFor(ATTEMPTS, p.reason) ?? "其中"}的一次，其余 ${n(p.found)} 行未计。`,
  "a-for-absent": (p, option) =>
    `有 ${n(p.found)} 个“A”按缺考处理。如果它是等级，请在${option("markValues")}中为它指定分值。`,
  "pass-or-fail": (p) => `${list(p.names)}只记通过与否，没有分数，已略去。`,
  "derived-subjects": (p, option) =>
    `${list(p.names)}从名称看是总分、平均分或名次，未作为科目排名。如需计入，请在${option("subjects")}中选择。`,
  "totals-unsought": (_, option) =>
    `列数太多，未能逐列核对，可能有总分列被当作科目参加了排名。请在${option("subjects")}中确认。`,
  "no-credits": (p) => `${list(p.names)}的学分为 0，已略去。`,
  "lacking-credits": (p, option) => `各文件都没有${list(p.names)}的学分，权重按 1 计。可在${option("weights")}中另设。`,
  "sparse-group": (p) => `${list(p.names)}只在每组的第一行填写，多数学生因此没有班级。`,
  "other-id": (p) => `${q(p.text)}不能区分所有学生，因此以 ${column(p)}作为学号。`,
  "long-format": (p) => `每个成绩各占一行：${q(p.names?.[0])}是科目，${q(p.names?.[1])}是分数。`,
  transposed: (_, option) => `学生是横向排列的，已将表格行列互换。可在${option("transpose")}中修改。`,
  rounded: (p) => `有 ${n(p.found)} 个分数被四舍五入到 4 位小数，第一个在${place(p)}。`,
  "short-rows": (p) => `有 ${n(p.found)} 行提前结束，第一处是第 ${p.row} 行。缺少的单元格按缺考处理，请确认文件完整。`,
  "multi-line-cell": (p) => `${place(p)}：带引号的单元格跨了多行，可能把其他学生包含了进去。请检查引号。`,
  "hidden-sheet": (p, option) =>
    `可见的工作表中没有成绩，因此读取了隐藏的工作表${q(p.text)}。请核对${option("sheet")}。`,
  "hidden-rows": (p) => `有 ${n(p.found)} 个隐藏的行被作为学生读入，第一个是第 ${p.row} 行。`,
  "hidden-columns": (p) => `这些隐藏的列参加了排名：${list(p.names)}。`,
  "missing-components": (p) => `${list(p.names)}中共有 ${n(p.found)} 个分项没有成绩，按 0 分计。`,
  "assumed-full-marks": (p, option) =>
    `表中没有写${list(p.names)}的满分，暂以最高分为满分。可用${option("fullMarks")}修改。`,
  "blank-questions": (p, option) =>
    `很多学生的${list(p.names)}没有得分，按 0 分计。如果是选做题，请在${option("electives")}中注明。`,
  "optional-in-topic": (p) =>
    `${list(p.names)}中含有选做题，未选做的按 0 分计，等级会偏低，也可能被误判为弱项。请给每道选做题单独设一个知识点。`,
  "no-one-line": (p, option) => aboutRule({ ...p, option: "cutoffs", reason: "no-one-line" }, option),
  "not-in-year": (p) => `最后一个学期没有${list(p.names)}，学年总评中不含这些科目。`,
  "unmarked-subjects": (p) => `${list(p.names)}没有任何成绩，总成绩只计其他科目。`,
  "mostly-unranked": (p, option) =>
    `${n(p.expected)} 名学生中有 ${n(p.found)} 名缺少某科成绩，因此没有总排名。如果有选考科目，请设置${option("electives")}。`,
  "unmatched-parts": (_, option) =>
    `各文件之间没有找到相同的学生，每一行都算作一名不同的学生。如果本应对得上，请统一学号、姓名和班级的写法，或检查${option("id")}。`,
  "missing-rows": (p, option) =>
    `${n(p.found)} 名学生在${list(p.names)}中没有对应的行：${students(p)}。请补上缺少的行或文件；如果是选考科目，请设置${option("electives")}。`,
  "uneven-subjects": (p, option) =>
    `多数学生考 ${n(p.expected)} 科，但有 ${n(p.found)} 名学生多考或少考：${students(p)}。可能缺少某个分数或文件；如果没有，请设置${option("countBest")}。`,
  "equal-terms": (p) =>
    `权重是按 ${n(p.found)} 个学期设置的，现在有 ${n(p.expected)} 个学期，因此各学期权重相同。请重新设置权重。`,
  "not-subjects": (p) => `${list(p.names)}现在不是单独的科目，计分规则中与之有关的部分不再生效。`,
  "held-subtotals": (p) => `${list(p.names)}中有科目已并入其他科目，因此不再计算这项小计。`,
  "rule-limited": (p, option) =>
    `已保存的${option(p.option ?? "")}不适用于这份成绩，已改按${q(p.text === "cohort" ? "全体" : p.text)}计算。`,
  "scaling-skipped": (p) => `设置要求为${list(p.names)}赋分，但表中已经是赋分，因此保持原样。`,
  respelt: (p) =>
    `已把${someSpellings(p, (spelling, commonest) => `${q(spelling)}当作${q(commonest)}`).join("，")}：它们只有大小写、空格或字符形式不同。`,
  "few-to-scale": (p, option) =>
    `${list(p.names)}参与赋分的人数不足 ${p.expected}，按比例划分意义不大。请在${option("scale")}中填写公布的原始分区间。`,
  "full-marks-differ": (p, option) =>
    `各文件中${list(p.names)}的满分不同，分数可能无法比较。已采用第一个，请确认${option("fullMarks")}。`,
  "absence-yielded": (p) => `有 ${n(p.found)} 处缺考在另一文件中有分数，已采用分数，第一处在${places(p)}。`,
  "groups-differ": (p) =>
    `有 ${n(p.found)} 行的${p.reason === "track" ? "科类" : "班级"}与前面的文件不同，第一处在${places(p)}。已保留前面的。`,
  joined: (p) => `本次考试有 ${n(p.found)} 名学生未出现在该次考试中：${students(p)}。`,
  left: (p) => `该次考试有 ${n(p.found)} 名学生未出现在本次考试中：${students(p)}。`,
  "changed-names": (p) =>
    `有 ${n(p.found)} 个学号在本次考试中的姓名不同，如${q(p.text)}：${places({ places: p.places?.slice(0, 2) }, q)}。仍按学号对应。`,
  "unmatched-subjects": (p) =>
    `其中有${list(p.names)}，而本次考试有${list(p.subjects)}。如果是同一科目，请把它们对应起来。`,
  namesakes: (p) =>
    `有 ${n(p.found)} 个姓名属于多名学生，且无法按班级区分${p.names?.length ? `：${list(p.names)}` : ""}。这些学生可能对应有误，或未能对应。`,
  "shared-students": (p) =>
    `${list(p.names)}像是各个班级，但有 ${n(p.found)} 名学生同时出现在其中两个里，因此没有分班。`,
  "lapsed-correction": (p) => `${place(p)}在更正为${q(p.text)}之后已有改动，现按表中内容读取。`,
  "tracks-differ": (p) => `${list(p.names)}与本次考试中只有一方分了科类，因此总进退步比较的是科类名次与全体名次。`,
  "scaling-differs": (p) =>
    `${list(p.names)}与本次考试相比，只有一方的${list(p.subjects)}是赋分，因此总分的进退比较的是两种不同的总分。`,
  "other-subjects": (p) => `其中没有指定的科目列，因此按它自己的${list(p.names)}排名。`,
  "sheets-left-out": (p) => `工作表${list(p.names)}中没有学生，未读取。`,
  "unsure-sheets": (p) => `工作表${list(p.names)}中可能有成绩，但无法排名，未读取。`,
  "unmarked-sheets": (p) => `工作表${list(p.names)}中没有成绩，未读取。`,
  "gone-columns": (p) => `设置中提到的${list(p.names)}不在表中。请检查各列。`,
  "new-columns": (p) => `设置中没有提到${list(p.names)}，因此未参与排名。`,
  "above-full-marks": (p) => `${q(p.header)}有 ${p.found} 分的成绩，高于满分 ${p.expected}。`,
  "large-full-marks": (p) => `${column(p)}的满分超过了 200,000 的上限，已按满分未知处理。`,
  "order-shows": (p, option) =>
    `${p.reason ? "各行仍按名次排列。" : ""}${p.names?.length ? `这些列会透露名次：${list(p.names)}。` : ""}${option("hideRanks")}可将其一并隐藏。`,
  "ids-show-order": (_, option) => `学号与名次顺序一致，仍会透露名次。请改用其他学号，或在${option("id")}中另选一列。`,
  "hidden-notices": (p, option) =>
    `有 ${n(p.found)} 条涉及具体行的提示未显示，因为行号可能透露名次。关闭${option("hideRanks")}即可查看。`,
  question: (p, option) => `${p.text}${p.option ? `参见${option(p.option)}。` : ""}`,
  "csv-ids": () => "部分学号有前导零或位数很多，用表格软件打开 CSV 时会被改动。导出 .xlsx 可原样保留。",
};

/** @type {Mention} */
const asProperty = (option, value) => `\`${option}\`${value === undefined ? "" : `（${q(advisedText(value))}）`}`;

/** @type {Describe} */
export function describe({ code, params }, mention = asProperty) {
  const part = params.part === undefined ? "" : `${excerpt(params.part)}：`;
  return part + MESSAGES[/** @type {keyof typeof MESSAGES} */ (code)](params, mention);
}
