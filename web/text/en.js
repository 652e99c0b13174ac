/** The page in English. zh.js has the same keys. */
import { counted, describe, EXPLANATIONS, excerpt, HEADERS } from "../../wasm/internal.js";
import { asInPreview } from "./columns.js";
import { ANSWERS, QUESTIONS } from "./questions.en.js";

/** @typedef {typeof en} Text */

/** @param {number} count */
const n = (count) => count.toLocaleString("en");
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
/** @param {number} rank */
const ordinal = (rank) => n(rank) + SUFFIXES[ordinals.select(rank)];
/** @param {string[]} names @param {number} [most] */
const listed = (names, most = 6) =>
  new Intl.ListFormat("en-GB").format(
    names.length > most ? [...names.slice(0, most - 1), `${n(names.length - most + 1)} more`] : names,
  );

const settings = {
  sheet: "Sheet",
  headerRow: "Header row (0 for none)",
  encoding: "Encoding",
  delimiter: "Column separator",
  decimal: "Decimals",
  absentMarkers: "Also means absent (separate with ;)",
  skipRows: "Rows left out (such as 5, 31-33)",
  transpose: "Students run",
  marks: "Marks that count",
  weights: "Weight",
  fullMarks: "Full marks",
  ties: "Equal marks",
  absent: "If a paper was missed",
  median: "Median of an even number",
  average: "Average",
  scope: "Best rank and medians",
  problem: "Problem",
  students: "Students",
  queries: "Queries",
  seed: "Seed",
};

const rules = {
  ties: { competition: "Share a rank, then skip: 1, 1, 3", dense: "Share a rank, no gap: 1, 1, 2" },
  absent: { unranked: "No overall rank", zero: "Count it as 0 in the overall", skip: "Average the papers sat" },
  median: { mean: "Halfway between the middle two", upper: "The higher of the middle two" },
  average: { exact: "Exact", round: "Rounded to a whole number", floor: "Cut down to a whole number" },
  scope: { cohort: "Among everyone", group: "Within each group" },
};

/** Names options by the labels that a language gives their controls. @param {Record<string, string>} labels @param {Record<string, Record<string, string>>} values @param {(label: string | undefined, value: string | undefined) => string} word @returns {import("../../wasm/text/messages.js").Mention} */
export const mentionBy = (labels, values, word) => (option, value) =>
  word(labels[option]?.replace(/\s*[(（].*/, ""), values[option]?.[value ?? ""]);

const mention = mentionBy(settings, rules, (label, value) =>
  label ? `“${label}${value ? `: ${value}` : ""}”` : "the Role menus",
);

/** Whether the option that a refusal names is offered as buttons beside it. @param {string} code @param {string} option */
export const hasButtons = (code, option) => option === "encoding" || option === "skipRows" || code === "side-by-side";

/** What only the page can report. @type {Record<string, string>} */
const OWN_MESSAGES = {
  cancelled: "Cancelled. The input is still here.",
  crashed: "The engine stopped unexpectedly. The input is still here.",
  "no-clipboard": "The browser did not allow copying. Download the output instead.",
};

export const en = {
  language: /** @type {"en" | "zh"} */ ("en"),
  tag: "en",
  otherTag: "zh-Hans",
  otherLanguage: "简体中文",
  headers: HEADERS.en,
  explanations: EXPLANATIONS,
  settings,
  rules,
  mention,
  /** @param {import("../worker/service.js").Refusal} report @param {boolean} [withFixes] */
  describe: (report, withFixes) =>
    OWN_MESSAGES[report.code] ??
    describe(asInPreview(report), (option, value) =>
      withFixes && hasButtons(report.code, option) ? "a button below" : mention(option, value),
    ),
  /** @param {import("../worker/service.js").Refusal} doubt */
  ask: (doubt) => QUESTIONS[doubt.code](asInPreview(doubt).params),
  answers: ANSWERS,
  doubts: "Questions about the sheet",
  /** @param {number} count */
  moreDoubts: (count) => `${counted(count, "more question")} after these.`,
  provisional: "Provisional: a question about the sheet is still open.",
  provisionalFile: "provisional",
  /** @param {import("../../wasm/index.js").Params} params */
  weightedTotal: ({ header, names = [], weights = [] }) =>
    `The sheet's “${excerpt(header)}” is ${listed(names.map((name, at) => `${weights[at]} × ${excerpt(name)}`))}, added up.`,
  undo: "Undo",
  /** @param {string} cell */
  retype: (cell) => `Retype ${cell} and press Enter`,
  corrections: "Corrected here. Your file is unchanged.",
  /** @param {string} cell @param {string} was @param {string} text */
  corrected: (cell, was, text) => `${cell}: “${excerpt(was)}” is now “${excerpt(text)}”`,

  tagline: "Where does this student stand?",
  promise: "Offline. Marks stay on this device.",
  welcome: "Drop a score sheet as it is. Get every student's best rank, strengths and weaknesses, ready to print.",
  features: [
    ["For teachers", "Excel, CSV, pasted cells and gradebook exports, with titles, totals and absences left in."],
    ["For learners", "The right output for The Best Rank and AI Comments, and the reason that yours differs."],
    ["Exact and private", "Equal averages always tie. Nothing is uploaded or stored, and no network is needed."],
  ],
  lightTheme: "Light",
  darkTheme: "Dark",
  privacyTitle: "How to check that your data stays here",
  privacy:
    "Turn the network off: the page works the same. It is one file, and stores nothing once it is closed. The browser itself blocks every request that it could make, by this policy at the top of the file:",
  licences: "Licences",

  input: "Input",
  placeholder: "Paste cells from a spreadsheet, or judge input. Or drop a file anywhere on this page.",
  pasteToReplace: "Paste here, or drop another file, to replace it.",
  dropHere: "Drop the file to read it",
  chooseFile: "Choose a file",
  largeInput: "Large input, kept whole",
  /** @param {number} bytes */
  size: (bytes) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`),
  trySample: "Try a sample:",
  sampleClass: "An invented class",
  problems: { "best-rank": "The Best Rank", feedback: "AI Comments" },
  clear: "Clear",
  close: "Close",
  cancel: "Cancel",
  download: "Download",
  previous: "Previous",
  next: "Next",
  working: "Working…",
  notices: "Notices",
  stages: { reading: "Reading…", ranking: "Ranking…", writing: "Writing…" },
  /** @param {string} label @param {number} first @param {number} last @param {number} total */
  range: (label, first, last, total) => `${label} ${n(first)}–${n(last)} of ${n(total)}`,
  /** @param {number} line */
  goToLine: (line) => `Go to line ${line}`,
  fixes: {
    /** @param {string} text */
    treatAsAbsent: (text) => `Treat “${excerpt(text)}” as absent`,
    /** @param {string} header */
    ignoreColumn: (header) => `Ignore the column “${excerpt(header)}”`,
    /** @param {string[]} headers */
    useAsId: (headers) => `Use “${excerpt(headers.join(" + "))}” as the ID`,
    /** @param {number} row */
    leaveOutRow: (row) => `Leave out row ${row}`,
    /** @param {number} row */
    countRow: (row) => `Count row ${row} as a student`,
    keepBoth: "They are two students",
    firstTable: "Read only the first table",
    firstList: "Read only the first list",
    numberStudents: "Number the students instead",
    decimalComma: "The comma is the decimal sign",
    decimalPoint: "The point is the decimal sign",
    retry: "Read it again",
    reset: "Undo my settings",
  },

  /** @param {number} students @param {number} groups @param {string[]} subjects @param {number} rows @param {number} columns */
  whatWasRead(students, groups, subjects, rows, columns) {
    const skipped = [rows && counted(rows, "row"), columns && counted(columns, "column")].filter(Boolean).join(" and ");
    const who = counted(students, "student") + (groups ? ` in ${counted(groups, "group")}` : "");
    return `${who} · ${listed(subjects, 10)} · ${skipped || "nothing"} skipped`;
  },
  howItIsRead: "How the sheet is being read",
  review: "Columns and rules",
  theSheet: "The sheet",
  theRules: "The rules",
  previewLabel: "The sheet's rows",
  rows: "Rows",
  rowHint: "Press a row's number to leave it out, or to count it again.",
  subjectNames: "Subjects' names",
  directions: { down: "Down the side", across: "Across the top" },
  columns: "Columns",
  role: "Role",
  roles: { id: "ID", name: "Name", group: "Group", subject: "Subject", ignored: "Ignored" },
  delimiters: {
    ",": "Commas",
    ";": "Semicolons",
    tab: "Tabs",
    space: "Spaces",
    spaces: "Two or more spaces",
    "|": "Bars",
  },

  views: "Views",
  tabs: { class: "Class", subjects: "Subjects", handout: "Hand out" },
  hideRanks: "Hide all ranks",
  search: "Search",
  searchHint: "Part of a name or ID",
  groups: "Groups",
  allGroups: "All groups",
  pasteIdList: "Paste a list of IDs",
  clearIdList: "Clear the list",
  idListHint: "IDs, one to a line or separated by commas",
  /** @param {number} count @param {string[]} ids */
  unknownIds: (count, ids) =>
    `${counted(count, "ID is", "IDs are")} unknown: ${ids
      .slice(0, 100)
      .map((id) => excerpt(id))
      .join(", ")}${count > 100 ? ", …" : ""}`,
  /** @param {number} shown @param {number} all */
  shownCount: (shown, all) => (shown === all ? counted(all, "student") : `${n(shown)} of ${counted(all, "student")}`),
  /** @param {boolean} ranks @param {boolean} groups */
  tableKey: (ranks, groups) =>
    `${ranks ? `Under each mark: #rank${groups ? " · rank in the group" : ""}. ` : ""}Choose a row for the card.`,
  printElsewhere: "To print every student, use Hand out.",
  tableLabel: "Students. The arrow keys choose one.",

  studentCard: "Student card",
  showAlone: "Show alone",
  backToClass: "Back to the class",
  printCard: "Print",
  mark: "Mark",
  rank: "Rank",
  absent: "absent",
  noMarks: "No marks recorded",
  distribution: "Among everyone",
  groupDistribution: "Within the group",
  againstMedian: "To median",
  thisStudent: "This student",
  numberOfStudents: "Number of students",
  slipKey: "▲▽ show the distance from the median.",
  /** @param {number | null} median */
  medianIs: (median) => `median ${median ?? "–"}`,
  /** @param {number | null} mark @param {number | null} median */
  stripLabel: (mark, median) => `Distribution of marks. This student: ${mark ?? "absent"}. Median: ${median}.`,
  /** @param {number} rank @param {number} of */
  rankOf: (rank, of) => `${ordinal(rank)} of ${n(of)}`,
  /** @param {number} rank @param {number} of */
  groupRankOf: (rank, of) => `group ${n(rank)}/${n(of)}`,
  /** @param {number} rank @param {number} of @param {string | null} subject @param {boolean} tied @param {string} [group] */
  bestRank: (rank, of, subject, tied, group) =>
    `${ordinal(rank)} of ${n(of)} ${subject === null ? "overall" : `in ${subject}`}${group ? ` within ${group}` : ""}${tied ? ", tied" : ""}`,
  /** Both lists run from the largest margin to the smallest. @param {string[]} strengths @param {string[]} weaknesses @param {string[]} missed */
  sentence(strengths, weaknesses, missed) {
    const furthest = [...weaknesses].reverse();
    return [
      strengths.length > 1 &&
        !weaknesses.length &&
        `At or above the median in every subject sat, led by ${strengths[0]}.`,
      (strengths.length === 1 || (strengths.length && weaknesses.length)) &&
        `At or above the median in ${listed(strengths)}.`,
      !strengths.length && weaknesses.length > 1 && `Closest to the median in ${furthest.pop()}.`,
      furthest.length && `There is room to grow in ${listed(furthest)}.`,
      missed.length && `No mark in ${listed(missed)}.`,
    ]
      .filter(Boolean)
      .join(" ");
  },

  overallTitle: "Overall (average)",
  shape: "Distribution",
  /** @param {number} from @param {number} to @param {number} count */
  binLabel: (from, to, count) => `${from} to under ${to}: ${n(count)}`,
  print: "Print",
  who: "For",
  whoChoices: { everyone: "Everyone", listed: "Those found in Class", student: "The chosen student" },
  form: "As",
  forms: { cards: "Cards, one to a page", slips: "Slips to cut apart" },
  printTitle: "Heading (optional)",
  /** @param {number} count @param {"cards" | "slips"} form */
  printCount: (count, form) => `Print ${counted(count, form === "cards" ? "card" : "slip")}`,
  firstOfPrint: "The first one",
  /** @param {boolean} ranks */
  downloadHint: (ranks) =>
    `Every student's marks, ${ranks ? "ranks, " : ""}strengths and weaknesses${ranks ? "" : ", with no ranks"}.`,
  formats: { xlsx: "Excel workbook (.xlsx)", csv: "CSV", json: "JSON" },

  output: "Output",
  copy: "Copy",
  copied: "Copied",
  line: "Line",
  linesLabel: "Output lines. The arrow keys choose one to explain.",
  /** @param {number} count */
  lineCount: (count) => `Output (${counted(count, "line")})`,
  /** @param {string} [problem] */
  detected: (problem) => (problem ? `Detected: ${problem}` : "Detect it"),
  explain: "Why this line?",
  explainHint: "Choose an output line to see its query and its reasons.",
  /** @param {number} line @param {string} query */
  lineAndQuery: (line, query) => `Line ${line}, query ${excerpt(query)}`,
  judgeSubjects: {
    overall: "A",
    1: "1 Basic knowledge",
    2: "2 Advanced knowledge",
    3: "3 Proficiency",
    4: "4 Accuracy",
    5: "5 Professionalism",
  },
  checkTitle: "Check your output",
  checkHint: "Paste what your program printed for this input.",
  yours: "Yours",
  right: "Right",
  noLine: "(no line)",
  generateTitle: "Generate a judge input",
  generate: "Generate",
  tricky: "Use the tricky input",
  generateHint: "The same seed gives the same input. The tricky one is small, and exposes the common mistakes at once.",
};
