/** exams.en.js in Simplified Chinese. */
import { excerpt } from "../../wasm/internal.js";
import { THIS_EXAM } from "../../wasm/on-demand.js";
import { listedZh as listed, n } from "./wording.js";

/** @type {typeof import("./exams.en.js").EXAMS} */
export const EXAMS_ZH = {
  title: "进退步",
  add: "添加以往考试",
  changeExams: "调整考试",
  hint: "与以往考试对比，查看谁进步、谁退步。",
  thisExam: THIS_EXAM.zh,
  orderHint: "从早到晚排列。最后一次是当前显示的考试，其余各次沿用它的计分规则。",
  assumed: (count, order, areEarlier) =>
    `已识别为 ${count} 次${areEarlier ? "以往" : ""}考试${order === "names" ? "，先后按名称推测" : order === "dates" ? "，先后按文件的保存时间排列" : ""}。`,
  reverse: "颠倒顺序",
  oneExam: "这是同一次考试",
  seemExams: (exams) =>
    `同一批学生的相同科目有不同的分数。这些是不同的考试吗？${exams
      .slice(0, 4)
      .map((titles, at) => `（${at + 1}）${listed(titles, 3, "份")}`)
      .join("；")}${exams.length > 4 ? "……" : "。"}`,
  nameOf: (number) => `第 ${number} 次考试的名称`,
  earlier: (label) => `把${label}前移`,
  later: (label) => `把${label}后移`,
  details: "详情",
  onShow: "当前显示",
  notCompared: "未参加对比",
  size: (students, subjects) => `${n(students)} 名学生，${subjects} 科`,
  lacks: (subjects) => `没有${listed(subjects, 3)}`,
  unmatched: {
    joined: (count) => `此后新增 ${count} 人`,
    left: (count) => `此后减少 ${count} 人`,
    "changed-names": (count) => `${count} 人姓名不同`,
  },
  differing: (exams) => `${exams} 次考试的学生或科目有出入`,
  needsFixing: (label, others) => `以往考试“${excerpt(label)}”需要处理${others ? `，另有 ${others} 次也需处理` : ""}。`,
  likewise: (labels) => `回答同时适用于${listed(labels, 3, "次考试")}。`,
  addTab: "把工作表添加为以往考试：",
  improved: "进步最大",
  slipping: "退步最大",
  change: "进退步",
  groupChange: "班内进退",
  changeOf: "按哪一科的进退步排序",
  changeIn: (subject) => `${subject}进退步`,
  key: "↑、↓ 表示名次比该生上一次考试上升、下降了多少。",
  year: {
    title: "学年总评",
    leave: "回到最近一次考试",
    file: "学年总评",
    weights: "权重",
    hint: "各科成绩为该生有成绩的各次考试的加权平均。",
  },
  file: "进退步",
  downloadHint: (ranks) => `进退步表：历次考试的分数${ranks ? "、名次及其变化" : ""}。`,
};
