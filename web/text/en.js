/** The page's own labels in English, with the package's words beside them. zh.js has the same keys. */
import { counted, excerpt } from "../../wasm/internal.js";
import { LANGUAGE } from "../../wasm/text/en/index.js";
import { CLASSES } from "./classes.en.js";
import { asInPreview } from "./columns.js";
import { EDITING } from "./editing.en.js";
import { EXAMS } from "./exams.en.js";
import { FILES, READING_LABELS } from "./files.en.js";
import { JUDGE } from "./judge.en.js";
import { PAPER } from "./paper.en.js";
import { QUESTIONS } from "./questions.en.js";
import { RULE_CHOICES, RULE_LABELS, SCORING } from "./scoring.en.js";
import { n } from "./wording.js";

/** @typedef {typeof en} Text */

const settings = { ...READING_LABELS, ...RULE_LABELS };

/**
 * Names options by the labels that a language gives their controls, less any explanation in brackets.
 * @param {Record<string, string>} labels by option
 * @param {Record<string, Record<string, string>>} values the labels of each option's choices
 * @param {(label: string | undefined, value: string | undefined) => string} word
 * @returns {import("../../wasm/text/wording.js").Mention}
 */
export const mentionBy = (labels, values, word) => (option, value) =>
  word(labels[option]?.replace(/\s*[(（].*/, ""), values[option]?.[String(value)]);

const mention = mentionBy(settings, RULE_CHOICES, (label, value) =>
  label ? `“${label}${value ? `: ${value}` : ""}”` : "the Role menus",
);

/**
 * Whether the option that a refusal advises is offered as buttons beside it. One whose value is refused keeps its name.
 * @param {string} code
 * @param {string} option
 */
export const hasButtons = (code, option) =>
  code !== "bad-option" && (option === "encoding" || option === "skipRows" || code === "side-by-side");

/**
 * What only the page can report.
 * @type {Record<string, string>}
 */
const OWN_MESSAGES = {
  cancelled: "Cancelled. The input is still here.",
  crashed: "The calculation stopped unexpectedly. The input is still here.",
  "file-changed": "The file has changed since it was chosen. The browser will read it only if you choose it again.",
  "several-markbooks": "Open one markbook at a time.",
  "not-saved": "The file could not be written, and any old one is as it was. Press Save again to choose another place.",
  "no-clipboard": "The browser did not allow copying. Use Download instead.",
  "several-outputs":
    "One of these files is judge input. Choose it alone, or with the one output that is to be checked.",
};

export const en = {
  ...FILES,
  exams: EXAMS,
  editing: EDITING,
  describeChange: LANGUAGE.describeChange,
  language: /** @type {import("../../wasm/index.js").LanguageCode} */ ("en"),
  tag: "en",
  otherTag: "zh-Hans",
  otherLanguage: "简体中文",
  headers: LANGUAGE.shownHeaders,
  explanations: LANGUAGE.explanations,
  judge: JUDGE,
  settings,
  rules: RULE_CHOICES,
  mention,
  /**
   * @param {import("../worker/service.js").Refusal} report
   * @param {boolean} [withFixes]
   */
  describe: (report, withFixes) =>
    OWN_MESSAGES[report.code] ??
    LANGUAGE.describe(asInPreview(report), (option, value) =>
      withFixes && hasButtons(report.code, option) ? "a button below" : mention(option, value),
    ),
  provisional: "Provisional: a question about the sheet is still open.",
  provisionalFile: "provisional",
  /** @param {string} error */
  failed: (error) => `Part of the page failed (${excerpt(error)}). Your input and your choices are kept.`,
  tryAgain: "Try again",
  clear: "Clear",
  close: "Close",
  cancel: "Cancel",
  download: "Download",
  previous: "Previous",
  next: "Next",
  working: "Working…",
  notices: "Notices",
  stages: { reading: "Reading…", ranking: "Ranking…", writing: "Writing…" },
  /**
   * @param {string} label
   * @param {number} first
   * @param {number} last
   * @param {number} total
   */
  range: (label, first, last, total) => `${label} ${n(first)}–${n(last)} of ${n(total)}`,
  scoring: SCORING,
  classes: CLASSES,
  paper: PAPER,
  reteach: QUESTIONS,
  views: "Views",
  tabs: { questions: "Questions", class: "Students", classes: "Classes", subjects: "Subjects", handout: "Hand out" },
  hideRanks: "Hide all ranks",
  search: "Search",
  searchHint: "Search by name or ID",
  groups: "Classes",
  allGroups: "All classes",
  pasteIdList: "Paste IDs or names",
  clearIdList: "Clear the list",
  idListHint: "IDs or names, or rows copied from a register",
  nameListHint: "Names, or rows copied from a register",
  /** @param {import("../../wasm/model/ranking.js").Selected} found */
  unknownIds: ({ unknownCount: count, unknown, hints }) =>
    `${counted(count, "entry matches", "entries match")} nobody: ${unknown
      .slice(0, 100)
      .map((id, at) => excerpt(id) + (hints[at] ? ` (did you mean ${excerpt(hints[at])}?)` : ""))
      .join(", ")}${count > 100 ? ", …" : ""}`,
  /**
   * @param {number} shown
   * @param {number} all
   */
  shownCount: (shown, all) => (shown === all ? counted(all, "student") : `${n(shown)} of ${counted(all, "student")}`),
  /**
   * @param {boolean} ranks
   * @param {boolean} groups
   * @param {boolean} raw
   * @param {boolean} isBeside
   */
  tableKey(ranks, groups, raw, isBeside) {
    const under = [raw && "(raw mark)", ranks && "#rank", ranks && groups && "· rank in the class"].filter(Boolean);
    return under.length ? `${isBeside ? "Beside" : "Under"} each mark: ${under.join(" ")}. ` : "";
  },
  positionColumn: "Position",
  chooseRow: "Choose a student to see their card.",
  printElsewhere: "To print every student, choose Class list under Hand out.",
  tableLabel: "Students. The arrow keys choose one.",

  studentCard: "Student card",
  showAlone: "Show alone",
  backToClass: "Back to the list",
  mark: "Mark",
  rank: "Rank",
  absent: "absent",
  notCounted: "not counted",
  /** @param {number} mark */
  rawIs: (mark) => `raw ${mark}`,
  reached: "reached",
  notReached: "not reached",
  noMarks: "No marks recorded",
  againstMedian: "To median",
  thisStudent: "This student",
  numberOfStudents: "Number of students",
  /** @param {number | null} median */
  medianIs: (median) => `median ${median ?? "–"}`,
  /**
   * @param {number | null} mark
   * @param {number | null} median
   */
  stripLabel: (mark, median) => `Distribution of marks. This student: ${mark ?? "absent"}. Median: ${median}.`,

  overallTitle: "Overall (average)",
  shape: "Distribution",
  /**
   * @param {number} from
   * @param {number} to
   * @param {number} count
   * @param {boolean} closed
   */
  binLabel: (from, to, count, closed) => `${from} to ${closed ? "" : "under "}${to}: ${n(count)}`,
  print: "Print",
  /** @param {boolean} ranks */
  downloadHint: (ranks) =>
    `Every student's marks, ${ranks ? "ranks, " : ""}strengths and weaknesses${ranks ? "" : ", with no ranks"}.`,
  report: "Report workbook (.xlsx)",
  reportFile: "report",
  /** @param {boolean} ranks */
  reportHint: (ranks) =>
    `To send round: everyone, a sheet for each class, classes side by side, ${ranks ? "the mark distribution, " : ""}and the rules and files used.`,
  plainTable: "Plain table",
  formats: { xlsx: "Excel workbook (.xlsx)", csv: "CSV", json: "JSON" },
};
