/**
 * The words that layout detection knows, in English and Chinese, with a few from other languages.
 * Header patterns are matched against `keyOf(header)`: lower case, no accents, single spaces between words.
 */

import { WORD, WORD_KIND } from "../engine/core.js";

/** @param {string} text a header or label */
export const keyOf = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase()
    .replace(/['’]s\b/g, "")
    .replace(/[^\p{L}\p{N}#%]+/gu, " ")
    .replace(/ (?=\p{sc=Han})|(?<=\p{sc=Han}) /gu, "")
    .trim();

/**
 * The keys that a header may be known by: whole, less a closing note in brackets, and each half of a bilingual one.
 * @param {string} text
 */
export function keysOf(text) {
  const bare = keyOf(text.replace(/(?<=.)[(（[][^()（）[\]]*[)）\]]\s*$/, ""));
  const halves = /^(\p{sc=Han}{2,})([a-z][a-z ]+)$|^([a-z][a-z ]+)(\p{sc=Han}{2,})$/u.exec(bare)?.slice(1) ?? [];
  return [...new Set([keyOf(text), bare, ...halves.filter(Boolean)])];
}

/** @param {string} words */
const list = (words) => words.trim().split(/\s*[|\n]\s*/);
/** The whole header is one of these. Spaces in them are optional. @param {string} words */
const exactly = (words) => new RegExp(`^(${list(words).join("|").replaceAll(" ", " ?")})$`);
/** The header holds one of these: an English one as whole words, a Chinese one anywhere. @param {string} words */
const holding = (words) => new RegExp(`(?<![a-z])(${list(words).join("|")})(?![a-z])`);

const FILLER =
  list(`marks? | scores? | points | grade | obtained | % | \\d+ | in | of | out | within | the | class | school | group | year
  number | no | address | birth | from this course | 分 | 成绩 | 号 | 号码 | 地址 | 值 | 点
  numerator | denominator | symbol | 校 | 班 | 年级 | 班级 | 学校`).join("|");
/** The header ends with one of these, give or take filler: "Total marks" is a total, and "Sum of series" is not. @param {string} words */
const endingIn = (words) => new RegExp(`(?<![a-z])(${list(words).join("|")})(?![a-z])( ?(${FILLER}))*$`);

/** ID headers, the most wanted first: the school's own number, an exam's, a system's key, a serial number. */
export const ID_HEADERS = [
  exactly("sis user id"),
  exactly(`(student|pupil|learner|stu|matric|matriculation) (id|number|no|num|nr|code|#)( number| no)?
    sid | id number | matrikel(nummer| nr) | (学生)?学号 | 學號 | 学生(编号|id) | 学籍(号|号码|辅号)`),
  exactly(`(candidate|exam|admission|adm|registration|register|reg|enrol+ment|roll|index) (id|number|no|num|code|#) | upn | roll
    (准考证|考生|考|考试|考籍|报名)号码? | 自定义考号 | 考生编号`),
  exactly("id | uid | user id | (org defined|university|campus) id | 编号 | 工号 | 身份证号?码? | 证件号码?"),
  exactly("user name | login | (sis login|login|net) id | 用户名 | 账号"),
];
/** Some other code or number, which is no mark. */
export const CODE_HEADER = /. (no|number|code|id)$|.(号|号码|代码|编码)$/;
export const SERIAL_HEADER = exactly(
  "# | no | nr | num | number | (s|sl|sr|serial|seat|seq) (no|number) | s n | serial | seat | index | row | row names | unnamed 0 | 序号 | 序號 | 序 | 座号 | 座位号",
);

export const NAME_HEADER = exactly(
  "((student|pupil|candidate|learner|full|display) )?names? | name of (student|candidate) | nom | nombre | (学生|考生)?姓名 | 名字",
);
/** Such a column may hold either names or IDs. */
export const PERSON_HEADER = exactly("students? | pupil | candidate | learner | 学生 | 考生");
export const FIRST_NAME_HEADER = exactly("(student )?(first|given|fore) names? | first | vorname | prenom | 名");
export const LAST_NAME_HEADER = exactly("(student )?(last|family|sur) name | last | nachname | 姓 | 姓氏");

/** The most wanted first. */
export const GROUP_HEADERS = [
  exactly(
    "class( (name|no|number|id|code))? | klasse | classe | 班级(名称|号)? | 班級 | 班 | 班别 | 班号 | (行政|教学|所在)班级?",
  ),
  exactly(
    "sections?( name)? | (tutor |teaching )?groups?( name)? | form | homeroom | cohort | stream | division | batch | 组 | 小组 | 组别 | 分组",
  ),
];

export const RANK_HEADER = endingIn(
  "rank | ranking | position | pos | ^(class )?place | standing | percentile | rang | platz | 击败率 | 百分位 | 名次 | 排名 | 排序 | 位次 | [校班级年区市县省联段][次名排序]$ | 进退 | 进步 | 升降",
);
export const TOTAL_HEADER = endingIn(`totals? | subtotal | sum | average | avg | mean | overall | aggregate | gpa | cgpa
  (current|unposted|unposted final|calculated final|adjusted final|override) (score|points|grade) | ^(percent(age)?|pct)$ | ^%$
  summe | gesamt | durchschnitt | moyenne | 总分 | 總分 | 总成绩 | 总评 | 综合成绩 | 最终成绩 | 总计 | 合计 | 小计 | 平均 | 均分 | 绩点 | 得分率`);
/** A total beside a "Current Score", as in Canvas; elsewhere the final exam. */
export const FINAL_HEADER = /(^| )final (score|points|grade)$/;
export const CURRENT_HEADER = /(^| )current (score|points|grade)$/;
/** Its first group is the subject that it belongs to. */
export const FULL_MARKS_HEADER =
  /^(.*?) ?(max(imum)?( points| marks?| score)?|full marks|out of|points possible|满分值?)$/;

export const DETAIL_HEADER = new RegExp(
  [
    exactly(`age | sex | gender | year | (year|grade) (group|level) | level | term | semester | school( (id|code|name))? | room | campus
      institution | department | availability | status | dob | height | weight | absences | credits? | zip | attempts? | version
      notes | remarks? | comments? | strengths | weaknesses | best( subject)? | last access | integration id | root account
      年龄 | 性别 | 民族 | 年级 | 学年 | 学期 | 年份 | 学校(代码|名称)? | 学院 | 专业 | 考场号? | 试室号? | 考点 | 宿舍号? | 学分 | 身高 | 体重
      备注 | 评语 | 状态 | 邮编 | 优势科目 | 薄弱科目`),
    endingIn(`phone | telephone | mobile | tel | e ?mail | timestamp | date | state | started on | completed | feedback | birth | birthday | lateness | submission (time|id|count)
      view count | time taken | last downloaded | post ?code | room | seat | year | period | cent(re|er) | ^time$ | (start|end|completion) time
      电话 | 手机 | 联系方式 | 邮箱 | 日期 | 时间 | 出生 | 用时 | 等级 | 等第`),
  ]
    .map((pattern) => pattern.source)
    .join("|"),
);

export const SCHOOL_SUBJECT =
  holding(`maths? | mathematics | algebra | geometry | calculus | statistics | english | reading | writing
  read | write | listening | speaking | literature | science | physics | chemistry | biology | history | geography | politics | civics
  economics | business | chinese | french | german | spanish | latin | hindi | arabic | art | music | drama | pe | computing | ict
  philosophy | psychology | sociology | computer science | physical education | accounting | social studies | mathe | mathematik | deutsch | englisch
  语文 | 語文 | 数学 | 數學 | 英语 | 英語 | 外语 | 日语 | 俄语 | 物理 | 化学 | 生物 | 政治 | 历史 | 地理 | 道法 | 道德与法治 | 科学 | 体育
  音乐 | 美术 | 信息技术 | 通用技术 | 技术`);
export const ASSESSMENT =
  holding(`quiz | test | exam | paper | midterm | final | lab | homework | hw | assignment | project | essay
  coursework | written | oral | practical | question | subject | q(?= ?\\d) | 期中 | 期末 | 平时 | 作业 | 实验 | 测验 | 笔试 | 面试 | 科目 | 文综 | 理综`);
/** Under a subject's name in a two-row header, this is the column with the mark. */
export const SCORE_HEADER = exactly(
  "scores? | marks? | points | pts | result | raw( score)? | % | 得分 | 分数 | 成绩 | 原始分 | 分",
);

/** A second form of a mark that the sheet also has. Its first group is the subject. */
export const SCALED_HEADER = /^(.+?)(赋分|等级分|标准分| scaled| standardi[sz]ed)$/;

export const FULL_MARKS_LABELS = list(
  "points possible | points | pts | full marks | full mark | max points | max marks | maximum marks | max possible | out of | marks available | 满分 | 满分值 | 分值",
);
/** These mean full marks only straight under the header. */
export const LEADING_FULL_MARKS_LABELS = list("max | maximum | max score | max mark | total marks | possible | 总分");
export const DESCRIPTION_LABELS = list(
  "weight | weights | weighting | date | due | due date | unit | units | credit | credits | pass mark | 学分 | 及格线 | 权重 | 日期 | 考试日期 | 单位",
);

export const SUMMARY_LABELS = [
  ...FULL_MARKS_LABELS,
  ...list(`average | averages | avg | mean | class mean | median | mode | total | totals | subtotal | sum | count | overall
    maximum | minimum | highest | lowest | max score | min score | deviation | stdev | stddev | std dev | std | sd | variance
    quartile | range | st dev | st. dev | passed | passes | failed | pass rate | pass mark | top mark | summary | durchschnitt | mittelwert | summe | gesamt | moyenne
    平均 | 均分 | 均值 | 最高分 | 最低分 | 最大值 | 最小值 | 最高 | 最低 | 中位数 | 众数 | 标准差 | 方差 | 合计 | 总计 | 小计 | 总分 | 汇总
    人数 | 实考 | 应考 | 及格 | 优秀 | 成绩单 | 成绩表 | 签字 | 签名 | 及格率 | 优秀率 | 合格率 | 优良率 | 低分率 | 得分率 | 分数线 | 区分度`),
];
/** These are also people's names. */
export const SUMMARY_OR_NAME_LABELS = list(
  "max | min | high | low | mean | mode | sum | count | range | points | 方差 | 优秀",
);
export const TEST_STUDENTS = ["student, test", "test student", "student test", "测试学生", "学生, 测试", "学生测试"];

export const ABSENT_MARKERS =
  list(`- | -- | --- | – | — | —— | − | ― | / | \\ | na | n/a | n.a | #n/a | nan | null | none
  ex | exc | excused | exempt | exempted | <na> | ab | abs | absent | missing | not submitted | not graded | ungraded | needs grading
  needs marking | in progress | no grade | dns | 缺考 | 缺 | 缺席 | 免考 | 免修 | 免试 | 缓考 | 旷考 | 弃考 | 未考 | 未参加 | 未交
  未选 | 未选考 | 未扫 | 未扫描 | 未提交 | 未批改 | 未录入 | 休学 | (缺考) | 请假 | 病假 | 事假 | 无 | 无成绩 | 緩考`);

/**
 * The words that the core needs, to read cells and to judge rows.
 * @param {import("../index.js").LayoutOptions} options
 * @param {string[][]} [above] the rows before the first student, which may come again on each printed page
 * @param {string} [decimal]
 * @returns {import("../engine/core.js").rci_vocabulary}
 */
export function wordsFor(options, above = [], decimal = options.decimal ?? ".") {
  /** @type {[number, string[]][]} */
  const lists = [
    [WORD_KIND.absent, [...ABSENT_MARKERS, ...(options.absentMarkers ?? [])]],
    [WORD_KIND.summary, SUMMARY_LABELS],
    [WORD_KIND["summary-or-name"], SUMMARY_OR_NAME_LABELS],
    [WORD_KIND["test-student"], TEST_STUDENTS],
    [WORD["full-marks"], FULL_MARKS_LABELS],
  ];
  const words = [
    ...lists.flatMap(([kind, texts]) => texts.map((text) => ({ kind, text }))),
    ...above.flatMap((row) => row.flatMap((text, column) => (text ? [{ kind: WORD_KIND.header, column, text }] : []))),
  ];
  return { decimal: decimal.charCodeAt(0), decimalStated: "decimal" in options, words };
}
