/** Earlier exams and changes of rank, in English. exams.zh.js has the same keys. */
import { counted, excerpt } from "../../wasm/internal.js";
import { THIS_EXAM } from "../../wasm/on-demand.js";
import { listed } from "./wording.js";

/**
 * Any other order is asked about.
 * @type {Record<string, string | undefined>}
 */
const ORDERS = {
  names: ", in the order that their names suggest",
  dates: ", in the order in which the files were saved",
};

export const EXAMS = {
  title: "Progress",
  add: "Add earlier exams",
  changeExams: "Change exams",
  hint: "Compare with earlier exams, to see who has risen and who has slipped.",
  thisExam: THIS_EXAM.en,
  orderHint: "The oldest first. The last is the one on show, and the others take its rules.",
  /**
   * @param {number} count
   * @param {import("../../wasm/markbook/types.js").OrderBasis} order
   * @param {boolean} areEarlier
   */
  assumed: (count, order, areEarlier) => `Read as ${count} ${areEarlier ? "earlier " : ""}exams${ORDERS[order] ?? ""}.`,
  reverse: "Reverse the order",
  oneExam: "They are one exam",
  /** @param {string[][]} exams */
  seemExams: (exams) =>
    `The same students have other marks in the same subjects. Are these different exams? ${exams
      .slice(0, 4)
      .map((titles, at) => `(${at + 1}) ${listed(titles, 3)}`)
      .join("; ")}${exams.length > 4 ? "; …" : "."}`,
  /** @param {number} number */
  nameOf: (number) => `Name of exam ${number}`,
  /** @param {string} label */
  earlier: (label) => `Move ${label} earlier`,
  /** @param {string} label */
  later: (label) => `Move ${label} later`,
  details: "Details",
  onShow: "on show",
  notCompared: "not compared",
  /**
   * @param {number} students
   * @param {number} subjects
   */
  size: (students, subjects) => `${counted(students, "student")}, ${counted(subjects, "subject")}`,
  /** @param {string[]} subjects */
  lacks: (subjects) => `no ${listed(subjects, 3)}`,
  /** @type {Record<string, (count: number) => string>} */
  unmatched: {
    joined: (count) => `${count} joined since`,
    left: (count) => `${count} left since`,
    "changed-names": (count) => `${count} with another name`,
  },
  /** @param {number} exams */
  differing: (exams) => `students or subjects differ in ${counted(exams, "exam")}`,
  /**
   * @param {string} label
   * @param {number} others
   */
  needsFixing: (label, others) =>
    `The earlier exam “${excerpt(label)}” needs putting right${others ? `, as ${others === 1 ? "does" : "do"} ${others} more` : ""}.`,
  /** @param {string[]} labels */
  likewise: (labels) => ` The answer holds for ${listed(labels, 3)} too.`,
  addTab: "Add a tab as an earlier exam:",
  improved: "Most improved",
  slipping: "Slipping",
  change: "Change",
  groupChange: "In the class",
  changeOf: "Change in",
  /** @param {string} subject */
  changeIn: (subject) => `${subject} change`,
  key: "↑ and ↓ are places gained and lost since the student's last exam.",
  year: {
    title: "Year's result",
    leave: "Back to the newest exam",
    file: "year",
    weights: "Weights",
    hint: "Each subject's mark is the weighted mean of the exams in which the student has one.",
  },
  file: "progress",
  /** @param {boolean} ranks */
  downloadHint: (ranks) => `Progress: every exam's marks${ranks ? " and ranks, and the changes" : ""}.`,
};
