/** The words of the report workbook in English, beyond those of headers.js. */
import { counted } from "./messages.js";

/**
 * @typedef {import("../../index.js").Band & { count: number | null, rawHighest: number | null, rawLowest: number | null }} Band
 * @typedef {{ name: string, track: string | null, mark: number | null, top: number | null, isVoid?: boolean }} Cutoff
 * @typedef {typeof REPORT} ReportWords
 */

/** @param {number} count */
const n = (count) => count.toLocaleString("en");

export const REPORT = {
  classes: "Classes side by side",
  distribution: "Mark distribution",
  notes: "Rules and files",
  cutoffColumn: "Cut-off",
  losses: "Where marks were lost",
  /** @param {number} place */
  nthLoss: (place) => `Most lost against the mean: ${place}`,
  /** @param {{ name: string, mark: number, fullMarks: number | null, mean: number | null }} loss */
  loss: ({ name, mark, fullMarks, mean }) =>
    `${name}: ${mark}${fullMarks ? `/${fullMarks}` : ""} (mean ${mean?.toFixed(2)})`,
  /** @param {string} whose */
  atMark: (whose) => `${whose}: count`,
  /** @param {string} whose */
  cumulative: (whose) => `${whose}: cumulative`,

  yearHeading: "Year's result",
  topic: "Topic",
  detail: "What was used",
  /** In the order that they are listed. */
  topics: {
    students: "Students",
    receipt: "At a glance",
    doubts: "Still in doubt",
    omissions: "Left out",
    files: "Files",
    parts: "Combined from",
    exams: "Earlier exams",
    corrections: "Corrections",
    edits: "Edits",
    subjects: "Subjects",
    components: "Made of",
    electives: "Electives",
    scaling: "Scaled marks",
    overall: "Overall",
    tracks: "Tracks",
    grades: "Grades",
    cutoffs: "Cut-offs",
    classes: "Classes",
    passing: "Passing",
    questions: "Questions",
    ranks: "Ranks",
    medians: "Medians",
  },
  ranksHidden:
    "Ranks are hidden. Students are in register order, and there is no mark distribution or other count that a rank can be read from.",
  /** @param {number} count */
  unlistedDoubts: (count) =>
    `${counted(count, "doubt")}, left out with the ranks, since a row's number can give one away.`,
  /** @param {number} most */
  noClassSheets: (most) =>
    `There are more than ${n(most)} classes, so they have no sheets of their own. Filter the first sheet by its Group column instead.`,
  /**
   * @param {string} cutoff
   * @param {number} listed
   * @param {number} total
   */
  someBorderline: (cutoff, listed, total) =>
    `${cutoff} has ${n(total)} borderline students, of whom only ${n(listed)} are listed.`,
  /** @param {string[]} columns */
  notInClassSheets: (columns) =>
    `To fit a page, the classes' own sheets leave out ${columns.join(", ")}. The first sheet has them all.`,
  /** @param {string[]} columns */
  notInChanges: (columns) =>
    `To fit a page, the sheet of changes leaves out ${columns.join(", ")}. The exported table of progress has them all.`,
  leftOut: {
    strengths: "strengths and weaknesses",
    best: "the best rank",
    classRanks: "subjects' class ranks",
    components: "subjects' components",
    raw: "raw marks",
    grades: "subjects' grades",
    ranks: "subjects' ranks",
    extras: "the extra columns",
    classChanges: "subjects' changes of class rank",
    examRanks: "subjects' ranks in each exam",
    examMarks: "subjects' marks in each exam",
  },
  /** @param {number} most */
  noTrackCounts: (most) => `There are more than ${n(most)} tracks, so the mark distribution is not given by track.`,
  /** @param {number} most */
  noLosses: (most) => `There are more than ${n(most)} students, so where each lost marks is not listed.`,
  /** @param {number} most */
  noQuestionClasses: (most) => `There are more than ${n(most)} classes, so the questions are not given by class.`,
  noQuestionsInYear: "The questions are left out: they are analysed for one paper, and not for a year's result.",
  noQuestionRanks:
    "A single question has no rank, and is no strength or weakness. Once every question has a topic, those are given by topic.",
  /**
   * @param {number} students
   * @param {number} classes
   */
  cohort: (students, classes) =>
    `${counted(students, "student")}${classes ? ` in ${counted(classes, "class", "classes")}` : ""}.`,
  /** @param {{ label: string, students: number, subjects: string[] }} part */
  part: ({ label, students, subjects }) => `${label}: ${counted(students, "student")}; ${subjects.join(", ")}.`,
  /** @param {{ part?: string, row: number | null, column: number, was: string, text: string }} correction */
  correction: ({ part, row, column, was, text }) =>
    `In ${part ? `${part}, ` : ""}${row ? `row ${row}, ` : ""}column ${column}, "${was}" was changed to "${text}".`,
  /**
   * @param {string} name
   * @param {number | null} fullMarks
   * @param {number} weight
   */
  subject: (name, fullMarks, weight) =>
    `${name}${fullMarks ? `, out of ${fullMarks}` : ""}${weight === 1 ? "" : `, with a weight of ${weight}`}`,
  /** @param {import("../../model/rules.js").Subject} subject */
  composed({ name, components = [], best }) {
    const parts = components.map((each) => (each.share ? `${each.name} (scaled to ${each.share})` : each.name));
    return `${name} = ${best ? `the best ${best} of ${parts.join(", ")}` : parts.join(" + ")}. A missing mark counts as 0.`;
  },
  /**
   * @param {string[]} labels
   * @param {readonly (number | string)[]} weights
   */
  terms: (labels, weights) =>
    `Each subject is the mean of the terms in which the student has a mark: ${labels.map((label, at) => (weights.length > 1 ? `${label} (weight ${weights[at]})` : label)).join(", ")}.`,
  /** @param {[string, readonly string[]]} subtotal */
  subtotal: ([name, subjects]) => `${name} = ${subjects.join(" + ")}. It plays no part in the overall.`,
  /** @param {import("../../index.js").Pass} pass */
  pass: ({ percent, count, including }) =>
    `A subject is passed at ${percent}% of full marks. A student passes ${count ? `with ${counted(count, "subject")} passed${including ? `, unless ${including.join(" or ")} is failed` : ""}` : "by failing none"}.`,
  /** @param {number | null} alpha */
  questions: (alpha) => [
    "Facility is the mean as a share of full marks. A question with no mark counts as 0, unless it is elective.",
    "Discrimination is the facility among the top 27% by total, less that among the bottom 27%.",
    "The correlation is with the total less that question.",
    "A class is flagged where it is further behind everyone than chance, or its other results, would explain.",
    ...(alpha === null ? [] : [`The paper's reliability (Cronbach's alpha) is ${alpha.toFixed(2)}.`]),
  ],
  /** @param {string[]} names */
  electives: (names) => `${names.join(", ")}. A blank in these means "not taken", and is no absence.`,
  /**
   * @param {string} subject
   * @param {boolean} published
   */
  scaled: (subject, published) =>
    `${subject} is scaled within bands, ${published ? "whose raw marks were given" : "each a share of those who scored above 0"}:`,
  /**
   * @param {number} number
   * @param {Band} band
   */
  band: (number, { share, highest, lowest, count, rawHighest, rawLowest }) =>
    `Band ${number} (${share}%): ${rawHighest === null ? "" : `raw ${rawHighest}–${rawLowest}, `}scaled ${highest}–${lowest}${count === null ? "" : `, ${counted(count, "student")}`}.`,
  overall: {
    mean: "The mean of the papers that count, by their weights.",
    total: "The total of the papers that count, each times its weight.",
    percent: "The total of the papers that count, as a percentage of their full marks, by their weights.",
  },
  /**
   * @param {number} papers
   * @param {readonly string[]} always
   */
  countBest: (papers, always) =>
    `Only each student's best ${counted(papers, "paper counts", "papers count")}${always.length ? `, always including ${always.join(", ")}` : ""}.`,
  tooFewPapers: "A student who sat fewer papers, or missed one that always counts, has no overall.",
  absent: {
    unranked: "A student who missed a paper has no overall.",
    zero: "A missed paper counts as 0.",
    skip: "A missed paper is left out.",
  },
  average: { round: "It is rounded to a whole number, halves up.", floor: "It is rounded down to a whole number." },
  /** @param {string[]} tracks */
  trackSubjects: (tracks) => `A student's track is the first of these that they take: ${tracks.join(", ")}.`,
  /** @param {string[]} tracks */
  trackColumn: (tracks) => `As the marks' sheet gives them: ${tracks.join(", ")}.`,
  /** @param {import("../../index.js").Grade} grade */
  grade: ({ name, percent }) => `${name}: at least ${percent}% of full marks.`,
  rates: "A class's rate at a grade is the share of its students with a mark who have that grade or a better one.",
  /** @param {Cutoff} cutoff */
  cutoff({ name, track, mark, top, isVoid }) {
    const whyNone = isVoid ? "not applied, since its students' full marks differ" : "nobody has a mark";
    return `${name}${track ? ` (${track})` : ""}: ${mark === null ? whyNone : `${mark} or more`}${top ? `, set by the top ${n(top)}` : ""}.`;
  },
  /** @param {import("../../index.js").SubjectLine} line */
  subjectLine: ({ cutoff, track, subject, mark }) =>
    `For ${cutoff}${track ? ` (${track})` : ""}, the line in ${subject} was given as ${mark}.`,
  /** @param {string} header */
  by: (header) => `They are compared by “${header}”. Each student's class rank is still in their own class.`,
  ties: {
    competition: "Equal marks share a rank, and the next is skipped: 1, 1, 3.",
    dense: "Equal marks share a rank, and none is skipped: 1, 1, 2.",
  },
  wholeMarks: "The mark distribution rounds down: 89.5 is counted at 89. A mark that nobody has is left out.",
  median: {
    mean: "Of an even number of marks, the median is the mean of the middle two.",
    upper: "Of an even number of marks, the median is the higher of the middle two.",
  },
  scope: {
    cohort: "A subject is a strength at or above everyone's median, and a weakness below it.",
    group: "A subject is a strength at or above the class's median, and a weakness below it.",
  },
};
