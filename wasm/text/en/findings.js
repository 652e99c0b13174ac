/** The audit's findings in English. Each is a fact, followed by advice in a notice and by a question in a doubt. */
import { firstJoin, quotedPairs, wordFindings } from "../findings.js";
import { MOST_LISTED, inQuotes as q } from "../wording.js";

/**
 * @import { Params } from "../../index.js"
 * @import { FindingWords } from "../findings.js"
 */

/** @param {string[]} [names] */
const list = (names = []) => names.slice(0, MOST_LISTED).map(q).join(", ") + (names.length > MOST_LISTED ? ", …" : "");
/**
 * @param {Params} p
 * @param {string} one
 * @param {string} many
 */
const either = ({ names }, one, many) => (names?.length === 1 ? one : many);
/** @param {Params} p */
const andOtherRows = ({ rows = [] }) =>
  rows.length > 2
    ? ` Rows ${rows.slice(1).join(", ")} stand out too.`
    : rows.length > 1
      ? ` Row ${rows[1]} stands out too.`
      : "";
/** @param {Params} p */
const theRows = ({ rows = [] }) => rows.join(",");
/** @type {FindingWords["advice"]} */
const chooseSubjects = (_, option) => `Choose the subjects with ${option("subjects")}.`;
/** @param {Params} p */
const leaveOutQuestion = (p) => `Leave ${either(p, "it", "them")} out?`;

/** @type {Record<string, string>} */
const STATISTICS = {
  sum: "the sum of the others' marks",
  mean: "the mean of the others' marks",
  count: "the number of students for its marks",
  highest: "the top mark in everything, and is not named as the others are",
  lowest: "the lowest mark in everything, and is not named as the others are",
};

/** @type {Record<import("../findings.js").FindingCode, FindingWords>} */
const FINDING_WORDS = {
  "sheet-disagrees": {
    fact: (p) =>
      `The sheet's ${list(p.names)} ${either(p, "puts", "put")} the students in another order than the ranked subjects do.`,
    advice: (_, option) => `Check ${option("subjects")} and ${option("weights")}.`,
    question: () => "Check the columns and the weights, or:",
  },
  "ranks-backwards": {
    fact: (p) =>
      `Judging by ${list(p.names)}, the sheet's lowest marks are its best. Rankcard puts the highest first, so its ranks are backwards.`,
    advice: (_, option) => `Turn them into points with ${option("markValues")}, the most for the best.`,
    question: () =>
      "To mend that, give each mark points in “Words as marks”, under Columns and settings, the most for the best. Go on as it is?",
  },
  "summary-rows": {
    fact: (p) => `Row ${p.row}, ${q(p.text)}, has ${STATISTICS[p.reason ?? "mean"]}.${andOtherRows(p)}`,
    advice: (p, option) =>
      `Leave it out with ${option("skipRows", theRows(p))}; or if it is a student, use ${option("keepRows", theRows(p))}.`,
    question: () => "Is it a summary or an answer key?",
  },
  "outlying-marks": {
    fact: (p) =>
      `${p.row ? `Row ${p.row}, ${q(p.text)},` : q(p.text)} has ${p.found} in ${q(p.header)}, where the rest have ${p.expected} at most.${andOtherRows(p)}`,
    advice: (p, option) =>
      p.row
        ? `Correct it, leave it out with ${option("skipRows", theRows(p))}, or accept it with ${option("keepRows", theRows(p))}.`
        : "If it is a slip, correct it.",
    question: () => "Is that a student's mark? If it is a slip, retype it.",
  },
  "odd-value": {
    fact: (p) => `${p.text} is far from the other marks in ${list(p.names)}, and was ranked as a mark.`,
    advice: (p, option) =>
      p.subjects
        ? `If it means absent, write “absent” in its place. In ${list(p.subjects)} it may be a real mark.`
        : `If it means absent, use ${option("absentMarkers", p.text)}.`,
    question: () => "Does it mean absent?",
  },
  "many-zeros": {
    fact: (p) => `Many students have 0 in ${list(p.names)}, and hardly any has a mark near it.`,
    advice: (p, option) => `If 0 means no mark, use ${option("zeroIsBlank", p.names)}.`,
    question: () => "Does 0 mean no mark there?",
  },
  "placeholder-zeros": {
    fact: (p) => `The formulas in ${list(p.names)} all store 0, as if they had never been calculated.`,
    advice: (_, option) =>
      `Open the file in a spreadsheet, recalculate and save it; or choose with ${option("subjects")}.`,
    question: (p) =>
      `Open the file in a spreadsheet, recalculate and save it. Until then, leave ${either(p, "it", "them")} out?`,
  },
  "marks-left-out": {
    fact: (p) =>
      `${list(p.names)} ${either(p, "looks", "look")} like the subjects beside ${either(p, "it, but is", "them, but are")} not ranked.`,
    advice: chooseSubjects,
    question: leaveOutQuestion,
  },
  "disguised-marks": {
    fact: (p) =>
      `${list(p.names)} may hold marks that are written as text or dates, and ${either(p, "is", "are")} not ranked.`,
    advice: (_, option) =>
      `Give plain marks, or their values with ${option("markValues")}; or confirm the subjects with ${option("subjects")}.`,
    question: (p) => `To rank ${either(p, "it", "them")}, give plain marks in the file. Go on without?`,
  },
  "repeated-students": {
    fact: (p) =>
      `Some rows repeat an earlier ${q(p.header)}, the first being row ${p.row}, and each is ranked as a student.`,
    advice: (p, option) =>
      `To count one attempt each, use ${option("attempts", "best")}; if they are different students, use ${option("keepRows", String(p.row))}.`,
    question: () => "Are they one student's attempts?",
  },
  "derived-subjects": {
    fact: (p) =>
      `${list(p.names)} only ${either(p, "follows", "follow")} from other subjects, as a total, a rank or a copy does, so those count twice.`,
    advice: chooseSubjects,
    question: leaveOutQuestion,
  },
  "resit-subjects": {
    fact: (p) =>
      `${list(p.names)} ${either(p, "looks like a resit", "look like resits")} of ${list(p.subjects)}, which would count twice.`,
    advice: chooseSubjects,
    question: leaveOutQuestion,
  },
  "ids-as-marks": {
    fact: (p) => `${list(p.names)} ${either(p, "is", "are")} ranked, but the numbers look more like IDs than marks.`,
    advice: chooseSubjects,
    question: leaveOutQuestion,
  },
  "recurring-subjects": {
    fact: (p) => `${list(p.subjects)} come again under each of ${list(p.names)}, and all are ranked together.`,
    advice: chooseSubjects,
    question: () => "Which are to be ranked?",
  },
  "second-list": {
    fact: (p) =>
      `${q(p.header)}, in column ${p.column}, seems to start another list of students, whose marks went to the first list's.`,
    advice: (_, option) =>
      `To rank them all, move it below the first. To rank only the first, choose its columns with ${option("subjects")}.`,
    question: () => "To rank them all, move it below the first in the file. Or:",
  },
  "names-left-out": {
    fact: (p) => `Each row is ranked as a student with no name, but ${list(p.names)} may say whose row it is.`,
    advice: (_, option) => `If so, choose the column with ${option("name")}.`,
    question: () => "Does it?",
  },
  "near-names": {
    fact: (p) =>
      `These are counted as two students, though each lacks just the marks that the other has: ${quotedPairs(p, " and ").join("; ")}.${p.names ? ` Other students are called ${list(p.names)} too, so those can be joined only by correcting the file.` : ""}`,
    advice: (p, option) =>
      p.spellings?.length
        ? `If they are one, use ${firstJoin(p, option).join(" and ")}.`
        : "If they are one, correct it there.",
    question: () => "Are they one?",
  },
  "few-ranked": {
    fact: (p) =>
      `${p.found?.toLocaleString("en")} of the ${p.expected?.toLocaleString("en")} students with marks lack a subject, and so have no overall.`,
    advice: (_, option) =>
      `Name any electives in ${option("electives")}, or say how an absence counts with ${option("absent")}.`,
    question: () => "How should a missing mark count?",
  },
};

export const FINDING_ANSWERS = {
  keepOurOrder: "Keep these subjects",
  /** @param {string} header */
  rankByColumn: (header) => `Rank by ${q(header)} alone`,
  useSheetWeights: "Use the sheet's weights",
  isMark: "No, it is a mark",
  isBlank: "Yes, read 0 as a blank",
  /** @param {number} rows */
  leaveOutRows: (rows) => `No, leave the ${rows > 1 ? "rows" : "row"} out`,
  areDifferentStudents: "No, they are different students",
  /** @param {string} title */
  onlyBlock: (title) => `Only ${q(title)}`,
  allBlocks: "All of them",
  isOneList: "It is all one list",
  /** @param {string} header */
  useAsName: (header) => `Yes, ${q(header)} has the names`,
  staysUnnamed: "No, number the students",
  /** @type {(pairs: number) => string} */
  areOneStudent: (pairs) => (pairs > 1 ? "Yes, all of them" : "Yes, join them"),
  /** @param {string} name */
  joinOnly: (name) => `Only ${q(name)}`,
  blanksNotTaken: "Blanks are subjects not taken",
  averageOfSat: "Average the papers that were sat",
  missingIsZero: "Count it as 0",
  leaveUnranked: "Leave them unranked",
};

export const { notices: FINDING_NOTICES, questions: FINDING_QUESTIONS } = wordFindings(FINDING_WORDS, " ");
