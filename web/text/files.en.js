/** The frame, the input, the reading of files and the judge's screen, in English. files.zh.js has the same keys. */
import { counted, excerpt } from "../../wasm/internal.js";
import { asInPreview } from "./columns.js";
import { ANSWERS, QUESTIONS } from "./questions.en.js";
import { listed } from "./wording.js";

export const READING_LABELS = {
  sheet: "Sheet",
  headerRow: "Header row (0 for none)",
  encoding: "Encoding",
  delimiter: "Column separator",
  decimal: "Decimals",
  absentMarkers: "Also means absent (separate with ;)",
  skipRows: "Rows left out (such as 5, 31-33)",
  transpose: "Students run",
  marks: "Marks that count",
  problem: "Problem",
  students: "Students",
  queries: "Queries",
  seed: "Seed",
};

export const FILES = {
  /** @param {import("../worker/service.js").Refusal} doubt */
  ask: (doubt) => QUESTIONS[doubt.code](asInPreview(doubt).params),
  answers: ANSWERS,
  doubts: "Questions about the sheet",
  /** @param {number} count */
  moreDoubts: (count) => `${counted(count, "more question")} after these.`,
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
