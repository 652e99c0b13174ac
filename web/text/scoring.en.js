/** The Scoring panel and the classes' tables, in English. scoring.zh.js has the same keys. */
import { counted } from "../../wasm/internal.js";
import { listed, n } from "./wording.js";

/** The rules' controls, which messages name too. */
export const RULE_LABELS = {
  weights: "Weight",
  fullMarks: "Full marks",
  ties: "Equal marks",
  absent: "If a paper was missed",
  median: "Median of an even number",
  average: "Average",
  scope: "Best rank and medians",
  electives: "Electives",
  overall: "Overall",
  countBest: "Papers that count",
  alwaysCount: "Always count",
  scale: "Scaled marks",
  trackSubjects: "Tracks",
  track: "Track",
  extras: "Remarks and details",
  grades: "Grades",
  cutoffs: "Cut-offs",
  components: "Components",
  subtotals: "Subtotals",
  terms: "Year's result",
  pass: "Pass rule",
  by: "Compare by",
  bands: "Bands start at",
  top: "Count the top",
  near: "Within (marks)",
  subjectLines: "Published line",
};

export const RULE_CHOICES = {
  ties: { competition: "Share a rank, then skip: 1, 1, 3", dense: "Share a rank, no gap: 1, 1, 2" },
  absent: { unranked: "No overall rank", zero: "Count it as 0 in the overall", skip: "Leave it out of the overall" },
  median: { mean: "Halfway between the middle two", upper: "The higher of the middle two" },
  average: { exact: "Exact", round: "Rounded to a whole number", floor: "Rounded down to a whole number" },
  scope: { cohort: "Across all classes", group: "Within each class" },
  overall: { mean: "Mean", total: "Total", percent: "Percent of full marks" },
};

export const SCORING = {
  title: "Scoring",
  change: "Change rules",
  none: "None",
  /** @param {string[]} names */
  list: (names) => listed(names),
  /**
   * @param {string} label
   * @param {string | number} value
   */
  labelled: (label, value) => `${label}: ${value}`,
  startFrom: "Start from",
  starts: {
    "3+1+2": "3+1+2",
    "3+3": "3+3",
    pass: "Pass, good, excellent",
    "a-e": "A to E",
    "a1-f9": "A1 to F9",
    cbse: "CBSE",
  },
  /** @param {string[]} names */
  leftScaled: (names) => `The sheet has scaled ${listed(names)} already, so those marks are left as they are.`,
  /**
   * @param {string} preset
   * @param {string} table
   * @param {string[]} names
   */
  keptScaling: (preset, table, names) =>
    `The scaling that was chosen before is kept, and differs from that of ${preset}: ${listed(names, 8)} are scaled by the table “${table}”.`,
  /** @param {string} preset */
  scaleAs: (preset) => `Scale as ${preset} does`,
  /** @param {number} count */
  electiveCount: (count) => counted(count, "elective"),
  findElectives: "Find them from the blanks",
  electivesHint: "In an elective a blank means “not taken”. A word such as “absent” is still an absence.",
  allPapers: "All",
  /** @param {number} count */
  best: (count) => `Best ${count}`,
  countHint: "The best are chosen by share of full marks if all are known, and else by mark.",
  subjectsToScale: "Subjects to scale",
  table: "Table",
  tables: { "3+1+2": "3+1+2", guangdong: "Guangdong", shandong: "Shandong", zhejiang: "Zhejiang", own: "Your own" },
  band: "Band",
  share: "Share, %",
  rawMarks: "Raw",
  scaledMarks: "Scaled",
  /** @param {string} subject */
  intervals: (subject) => `${subject}: published raw intervals (optional)`,
  scaleHint: "A tie on a boundary goes up. Sources differ, so check the table against your authority's.",
  trackColumn: "From a column",
  bySubjects: "By subject",
  tracksHint:
    "A student's track is the first ticked subject that they take, so these become electives. They overrule a column.",
  /** @param {string | undefined} track */
  trackInUse: (track) => `A cut-off is set for the track “${track}”. Remove that cut-off first.`,
  name: "Name",
  lowerBound: "From, %",
  gradesHint: "In percent of full marks, highest first.",
  line: "Mark, % or top N",
  /** @param {number} place */
  top: (place) => `top ${place}`,
  allTracks: "All tracks",
  cutoffsHint:
    "Type a mark such as 520, a share of full marks such as 60%, or “top 300” for the mark of the 300th student.",
  add: "Add",
  remove: "Remove",
  unfinished: "Not in force yet: fill in the whole row, or remove it.",
  subjects: "Weights and full marks",
  equalWeights: "Equal weights",
  unknown: "unknown",
  /** @param {string} known */
  someUnknown: (known) => `${known} (some unknown)`,
  weighted: "Weighted",
  tiesAndAbsences: "Ties and absences",
  more: "More",
  rounding: "The overall is",
  proposal: "This needs full marks. These are guessed from the highest marks, so check them.",
  /**
   * @param {string} subject
   * @param {number | null} mark
   */
  withHighest: (subject, mark) => `${subject} (highest ${mark ?? "–"})`,
  confirm: "Use these full marks",
  components: {
    offer: "Make a subject of several columns",
    topics: "Topics",
    topicsHint: "Topics are typed in the Questions tab.",
    pick: "Columns that make one subject",
    name: "The subject's name",
    make: "Make the subject",
    /** @param {string[]} names */
    spare: (names) => `Left out until now: ${listed(names)}.`,
    setFor: "Set for",
    /** @param {number} count */
    all: (count) => (count === 2 ? "Both subjects" : `All ${n(count)} subjects`),
    share: "Share",
    differs: "differs",
    best: "Count only the best",
    hint: "With no shares, the marks are added up. With shares such as 30 and 70, each is scaled from its full marks to its share.",
    unfinished: "Not in force yet: shares need a share and full marks in every row.",
    takeApart: "Take apart",
  },
  subtotals: {
    offer: "Add a subtotal",
    pick: "Subjects to add up",
    name: "The subtotal's name",
    make: "Add the subtotal",
    hint: "A subtotal is ranked as a subject is, and plays no part in the overall.",
  },
  pass: {
    offer: "Add a pass rule",
    percent: "Pass mark, % of full marks",
    count: "Subjects to pass",
    including: "And none of these failed",
    hint: "A missed subject is failed. Clear the pass mark to remove the rule.",
    /** @param {number | null | undefined} count */
    needs: (count) => (count ? `in ${counted(count, "subject")}` : "in every subject"),
    /** @param {string[]} names */
    includes: (names) => `, including ${listed(names)}`,
    results: { any: "All results", passed: "Passed", failed: "Failed" },
  },
  /** @type {Record<"components" | "topics" | "subtotals" | "questions", { says: (names: string[]) => string, wayBack: string }>} */
  suggested: {
    components: {
      says: (names) => `${listed(names, 3)} ${names.length > 1 ? "are each" : "is"} made of components.`,
      wayBack: "Keep the columns apart",
    },
    topics: { says: (names) => `Topics from the sheet: ${listed(names, 3)}.`, wayBack: "No topics" },
    subtotals: {
      says: (names) => `${listed(names, 3)} ${names.length > 1 ? "are subtotals" : "is a subtotal"}.`,
      wayBack: "No subtotals",
    },
    questions: { says: () => "Read as one paper's questions.", wayBack: "They are subjects" },
  },
};
