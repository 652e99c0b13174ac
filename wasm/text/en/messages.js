/** Errors and notices in English. Their codes are the ones that every other language must have. */
import {
  advisedText,
  excerpt,
  filterOfLastExam,
  MOST_LISTED,
  printable,
  someSpellings,
  typingAdvice,
  wordFor,
} from "../wording.js";
import { FINDING_NOTICES } from "./findings.js";
import { RULE_FAULTS } from "./rule-faults.js";

/**
 * @import { Params } from "../../index.js"
 * @import { Describe, Mention, Wording } from "../wording.js"
 * @typedef {keyof typeof ERRORS} ErrorCode
 * @typedef {keyof typeof NOTICES} NoticeCode
 */

/** An option that a message suggests should still fit on a line or two. */
const MOST_ROWS_IN_ADVICE = 20;
/** Enough examples to show what is wrong. */
const MOST_EXAMPLES = 5;

/**
 * The user's text in quotes.
 * @param {string} [text]
 */
const q = (text) => `"${excerpt(text)}"`;
/**
 * A number with its thousands grouped.
 * @param {number} [count]
 */
const n = (count = 0) => count.toLocaleString("en");
/**
 * @param {number | undefined} count
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (count, one, many = `${one}s`) => `${n(count)} ${count === 1 ? one : many}`;
/** @param {string[]} [texts] */
const list = (texts = []) => texts.slice(0, MOST_LISTED).map(q).join(", ") + (texts.length > MOST_LISTED ? ", …" : "");
/** @param {Params} p */
const column = (p) => `${p.transposed ? "row" : "column"} ${p.column}${p.header ? ` (${excerpt(p.header)})` : ""}`;
/**
 * The row, and the column if there is one, as they stand in the user's file.
 * @param {Params} p
 */
const place = (p) =>
  `${p.problem ? "Line" : p.transposed ? "Column" : "Row"} ${p.row}${p.column && !p.problem ? `, ${column(p)}` : ""}`;
/**
 * The rows of several parts that a conflict is about.
 * @param {Params} p
 * @param {(text: string) => string} [what] words the name or mark that is in each
 */
const places = (p, what) =>
  (p.places ?? [])
    .map(({ label, row, text }) => `${what ? `${what(text)} in ` : ""}${excerpt(label)}, row ${row}`)
    .join("; ");
/**
 * The first few students that a notice is about.
 * @param {Params} p
 */
const students = ({ students: first = [], found = 0 }) =>
  first.map(excerpt).join(", ") + (found > first.length ? ", …" : "");
/** @param {Mention} option */
const ifTooMany = (option) =>
  ` If that is too many, check the file and the column in ${option("id")}; if the IDs have changed, match by name with ${option("id", "none")}.`;
/**
 * @param {number[]} [rows]
 * @returns {string} as the options for rows take them
 */
const rowList = (rows = []) => rows.slice(0, MOST_ROWS_IN_ADVICE).join(",");

/**
 * What to do about all of a sheet's repeats.
 * @param {Params} p
 * @param {Mention} option
 */
function forAllRepeats({ exams, names }, option) {
  if (names) return "";
  const attempts = `choose the best, first or last with ${option("attempts")}.`;
  if (!exams) return ` If students have several attempts, ${attempts}`;
  return ` Students have a row for each of ${list(exams.values)}. If those are exams, read one at a time, as with ${option("only", filterOfLastExam(exams))}; if they are attempts, ${attempts}`;
}

/** @param {Params} p */
const andMoreRows = ({ rows = [] }) =>
  rows.length > 1 ? `, like ${counted(rows.length - 1, "more row")} beside it` : "";
/** @type {Wording} */
function settleRows({ row = 0, rows = [row] }, option) {
  return `Settle that with ${option("skipRows", rowList(rows))} or ${option("keepRows", rowList(rows))}.`;
}

const TYPING_ADVICE = {
  commas: " Put spaces between the numbers, not commas.",
  "full-width": " Its digits are full-width: type them again with the input method off.",
};
/** @param {Params} p */
const advice = (p) => typingAdvice(p, TYPING_ADVICE);

/** @param {Params} p */
const pastLimit = (p) => `${p.row ? place(p) : "Together"}: ${p.text ? `${q(p.text)} is ` : ""}past the limit`;

/** What each limit on a workbook counts. */
export const WORKBOOK_LIMITS = {
  file: "bytes in a file",
  unpacked: "bytes in an unpacked part",
  ratio: "times that a part may grow when unpacked",
  strings: "shared strings",
  text: "bytes of shared strings",
  styles: "styles",
  sheets: "sheets",
  merges: "merged ranges",
  nesting: "levels of nesting",
  repeats: "repeated cells",
};

/** @type {Record<string, string>} */
const NEEDING_FULL_MARKS = {
  grades: "Grades need",
  pass: "A pass rule needs",
  components: "Shares need",
  cutoffs: "A cut-off in percent needs",
};

/** @type {import("../wording.js").Wording} */
const aboutRule = (p, option) =>
  `In ${option(p.option ?? "")}, ${RULE_FAULTS[/** @type {keyof typeof RULE_FAULTS} */ (p.reason ?? "twice")](p, q(p.text))}.`;

/** @satisfies {Record<string, Wording>} */
const ERRORS = {
  empty: () => "The input is empty.",
  "not-judge-input": (p) =>
    `${p.row ? `Line ${p.row}: found ${q(p.text)}. ` : ""}This is not judge input, which starts with a line "N M" and then has rows of an ID and 3 or 5 marks.`,
  "unknown-problem": (p, option) =>
    `Line ${p.row}: the input is on one line, and could be either problem. Choose with ${option("problem")}.`,
  "bad-counts": (p) =>
    `Line ${p.row}: expected the numbers of students and queries, "N M", but found ${q(p.text)}.${advice(p)}`,
  "judge-no-students": (p) => `Line ${p.row}: ${q(p.text)} promises no students. N must be at least 1.`,
  "judge-row-length": (p) =>
    `Line ${p.row}: expected an ID and ${p.expected} marks, but ${q(p.text)} has ${counted(p.found, "mark")}.${advice(p)}`,
  "judge-mark-count": (p) =>
    `Line ${p.row}: ${q(p.text)} has ${counted(p.found, "mark")}. A row has 3 in The Best Rank and 5 in AI Comments.${advice(p)}`,
  "judge-bad-mark": (p) => `Line ${p.row}: ${q(p.text)} is not a mark. A mark is an integer from 0 to 100.${advice(p)}`,
  "judge-repeated-id": (p) => `Line ${p.row}: the ID ${q(p.text)} is already on line ${p.found}.`,
  "row-without-marks": (p) =>
    advice(p)
      ? `Line ${p.row}: expected an ID and its marks, but found ${q(p.text)}.${advice(p)}`
      : `Line ${p.row}: ${q(p.text)} has no marks, but only ${p.found} of the ${p.expected} students promised came before it.`,
  "too-few-rows": (p) => `Line ${p.row} promises ${p.expected} students, but the input ends after ${p.found}.`,
  "too-many-rows": (p) =>
    `Line ${p.row}: expected a query, but found another student, ${q(p.text)}. N, on line ${p.countsRow ?? 1}, promises only ${p.expected}.`,
  "too-few-queries": (p) =>
    `Line ${p.row} promises ${p.expected} queries, but the input ends after ${p.found}.${p.text ? ` Put each on a line of its own, not as in ${q(p.text)}.` : ""}`,
  "bad-query": (p) => `Line ${p.row}: a query is one ID, but found ${q(p.text)}.`,
  "run-together": (p) =>
    `Line ${p.row}: the line breaks seem to be lost, so that numbers ran together in ${q(p.text)}. Copy the input again with its line breaks.`,
  "long-line": (p) => `Line ${p.row} is longer than the limit of ${n(p.expected)} bytes. It starts ${q(p.text)}.`,

  "unsupported-format": (p) =>
    `This ${p.text} file holds no table that Rankcard can read. Save the marks as .xlsx or CSV, or paste the cells.`,
  "damaged-workbook": () =>
    "The workbook is damaged or incomplete. Get a fresh copy, or open it in a spreadsheet and save it again.",
  "protected-workbook": () =>
    "The workbook is password-protected. Open it in a spreadsheet and save a copy with no password.",
  "large-workbook": (p) =>
    `The workbook is past the limit of ${n(p.expected)} ${wordFor(WORKBOOK_LIMITS, p.text) ?? "bytes"}. Save the sheet as CSV instead.`,
  "too-many-cells": (p) =>
    `The sheet spans more than the limit of ${n(p.expected)} cells, or is vast and nearly empty. Delete any stray cell far from the marks.`,
  "unknown-sheet": (p, option) => `There is no sheet ${q(p.text)}. Give ${option("sheet")} one of: ${list(p.names)}.`,
  "bad-encoding": (p, option) =>
    `${place(p)}: ${q(p.text)} is not valid ${p.encoding} text. Name the file's encoding with ${option("encoding")}.`,
  "open-quote": (p) =>
    `${place(p)}: the quote that opens ${q(p.text)} is not closed within the limit of 64 KiB for a cell. Close or remove it.`,
  "no-students": () => "The sheet has no students: no row holds any marks.",
  "no-subjects": (p, option) =>
    `No column holds marks. ${p.markValues ? `To rank grades, give them values with ${option("markValues")}. ` : ""}Name the columns with ${option("subjects")}, or check ${option("headerRow")} and ${option("delimiter")}.`,
  "all-filtered": (p, option) =>
    `None of the ${counted(p.found, "row")} is left by ${option(p.option ?? "")}. The values in ${q(p.text)} are ${list(p.names)}.`,
  "bad-credits": (p, option) =>
    `${place(p)}: ${list(p.subjects)} needs a number of credits, 0 or more, but has ${p.text ? q(p.text) : "none"}. Correct it, or choose another column with ${option("credits")}.`,
  "two-credits": (p, option) =>
    `${p.row ? `${place(p)}: ` : ""}${list(p.subjects)} has ${excerpt(p.names?.[1])} credits here, but ${excerpt(p.names?.[0])} in ${p.found ? `row ${p.found}` : "an earlier file"}. Correct one, or tell the subjects apart${p.row ? `, as by their codes with ${option("subjectColumn")}` : ""}.`,
  "no-header-row": (p, option) =>
    `Row ${p.row} is empty or too far down to be the header. Check ${option("headerRow")}.`,
  "unknown-column": (p, option) =>
    `There is no column ${q(p.text)} for ${option(p.option ?? "")}. Give a column's number${p.names?.length ? ` or one of: ${list(p.names)}` : ""}.`,
  "ambiguous-column": (p, option) =>
    `Several columns are headed ${q(p.text)}. Give ${option(p.option ?? "")} a column's number instead: ${p.names?.join(" or ")}.`,
  "column-used-twice": (p, option) =>
    `Marks cannot be read from ${column(p)}, which is chosen twice. Check ${option("subjects")}.`,
  "side-by-side": (p, option) =>
    `A second list of students seems to start at ${column(p)}. Move it below the first, or choose the columns with ${option("subjects")}.`,
  "bad-mark": (p, option) =>
    `${place(p)}: ${q(p.text)} is not a mark. Correct it; or if it means absent, use ${option("absentMarkers", p.text)}; or if it stands for a mark, ${option("markValues")}; or leave the column out with ${option("subjects")}.`,
  "error-cell": (p) =>
    `${place(p)}: the cell holds the spreadsheet error ${q(p.text)}. Repair its formula, or empty it if the student was absent.`,
  "formula-cell": (p) =>
    `${place(p)}: the formula ${q(p.text)} has no stored value. Open the file in a spreadsheet and save it again.`,
  "ambiguous-mark": (p, option) =>
    `${place(p)}: ${q(p.text)} could be a decimal or a number of thousands. Name the decimal sign with ${option("decimal")}.`,
  "large-mark": (p, option) =>
    `${place(p)}: ${q(p.text)} is past the limit for marks, ±${n(p.expected)}. If the column is no subject, leave it out with ${option("subjects")}.`,
  "short-row": (p) =>
    `Row ${p.row}, which starts ${q(p.text)}, has ${counted(p.found, "cell")} instead of ${p.expected}. With spaces between columns, the missing one cannot be told. Write "-" for an absence.`,
  "long-row": (p) =>
    `Row ${p.row} has ${p.found} cells but the table has ${p.expected} columns: ${q(p.text)} is left over. Put quotes around any cell that holds the delimiter, or add a header for the column.`,
  "changed-header": (p) =>
    `Row ${p.row} starts a second table, with ${q(p.text)} over ${column(p)}. Load one table at a time, or give every block the same columns.`,
  "repeated-row": (p, option) =>
    `Row ${p.row}, ${q(p.text)}, is the same as row ${p.found}. If it was entered twice, leave it out with ${option("skipRows", String(p.row))}.${forAllRepeats(p, option)}`,
  "repeated-mark": (p, option) =>
    `Row ${p.row} gives its student a second mark in ${q(p.text)}; the first is in row ${p.found}. Leave one out with ${option("skipRows")}.${forAllRepeats(p, option)}`,
  "missing-subject": (p, option) =>
    `${place(p)}: the row names no subject. Fill it in, or use ${option("fillDown")} or ${option("skipRows")}.`,
  "no-subject-column": (_, option) =>
    `No column seems to name the subjects. Choose one with ${option("subjectColumn")}.`,
  "in-doubt": (p, option) =>
    `The reading is in doubt. ${
      p.doubts
        ?.slice(0, MOST_EXAMPLES)
        .map((doubt) => describe(doubt, option))
        .join(" ") ?? ""
    }`,
  "missing-id": (p, option) =>
    `${place(p)}: the row has marks but no ID. Fill it in, or choose another column with ${option("id")}.`,
  "repeated-id": (p, option) =>
    `Row ${p.row}: the ID ${q(p.text)} is already in row ${p.found}. Correct one, or choose another column or several with ${option("id")}.${forAllRepeats(p, option)}`,
  "ruined-id": (p, option) =>
    `${place(p)}: the ID ${q(p.text)} was ruined by a spreadsheet, which took it for a number and lost digits. Export it again as text, or choose another column with ${option("id")}.`,

  "two-names": (p, option) =>
    `The ID ${q(p.text)} has two names: ${p.places ? places(p, q) : `${q(p.names?.[0])} in row ${p.found}; ${q(p.names?.[1])} in row ${p.row}`}. Correct one; or if IDs start again in each class, use ${option("idScope", "group")}.`,
  "two-marks": (p, option) =>
    `${q(p.text)} has two marks in ${q(p.header)}: ${places(p, String)}. ${p.names ? `If each file has the questions of one subject, say so with ${option("filePerSubject")}, or choose its total with ${option("subjects", [p.names[0]])}. Otherwise leave` : "Leave"} one row out with ${option("skipRows")}; or if these are two students of different classes, use ${option("idScope", "group")}.`,
  "ambiguous-name": (p, option) =>
    `Several students are named ${q(p.text)}, so these rows cannot be matched: ${places(p)}. Give each file an ID or class column, tell the names apart, or leave rows out with ${option("skipRows")}.`,

  "too-many-parts": (p) =>
    p.found
      ? `${n(p.found)} files or sheets are past the limit of ${n(p.expected)}.`
      : `More than ${n(p.expected)} sheets hold marks, which is past the limit.`,
  "too-many-classes": (p, option) =>
    `${n(p.found)} classes are too many to set side by side: with these subjects the limit is ${n(p.expected)}. Compare fewer with ${option("only")} or ${option("by")}.`,
  "unread-column": (p, option) =>
    `No column ${q(p.text)} was read for ${option(p.option ?? "")}. Check the header, and give it when the marks are loaded.`,
  "too-many-extras": (p, option) => `${n(p.found)} columns in ${option("extras")} are past the limit of ${p.expected}.`,
  "too-many-tracks": (p, option) =>
    `${n(p.found)} tracks are past the limit of ${p.expected}. Check the column in ${option("track")}.`,
  "too-many-students": (p) => `${pastLimit(p)} of 20 million students.`,
  "too-many-marks": (p) => `${pastLimit(p)} of 200 million marks.`,
  "too-many-subjects": (p, option) =>
    `${n(p.found)} subjects are past the limit of ${n(p.expected)}. Choose some with ${option("subjects")}.`,
  "too-many-columns": (p) => `Row ${p.row} is past the limit of ${n(p.expected)} columns.`,
  "long-id": (p) => `${place(p)}: the ID ${q(p.text)} is past the limit of ${p.expected} bytes.`,
  "long-cell": (p) => `${place(p)}: the cell that starts ${q(p.text)} is past the limit of 64 KiB.`,
  "fine-weights": (p, option) =>
    `As the smallest whole numbers in their ratio, the weights sum to ${p.text}, past the limit of 65,535. Round them in ${option("weights")}.`,
  "large-page": (p, option) =>
    `${n(p.found)} students are past the limit of ${n(p.expected)} for one page. Lower ${option("limit")}, or iterate over the cohort.`,
  "large-export": () =>
    "The table is past the limit for .xlsx, 1,048,575 students, 16,384 columns or 4 GB unpacked. Export CSV instead.",

  "bad-option": (p, option) => `${option(p.option ?? "")} must be ${p.names?.join(" or ")}, not ${q(p.text)}.`,
  "unknown-option": (p) => `There is no option ${q(p.text)}.`,
  "wrong-count": (p, option) =>
    `${option(p.option ?? "")} has ${counted(p.found, "value")} for ${counted(p.expected, "subject")}: ${list(p.names)}.`,
  "bad-rule": aboutRule,
  "unfit-rule": aboutRule,
  "already-scaled": (p, option) =>
    `The sheet's marks for ${list(p.names)} are headed as scaled, and cannot be scaled again. Leave them out of ${option("scale")}; or if the sheet has raw marks too, use ${option("marks", "raw")}.`,
  "unknown-subject": (p, option) =>
    `There is no subject ${q(p.text)} for ${option(p.option ?? "")}. The subjects are ${list(p.names)}.`,
  "unknown-track": (p, option) =>
    `There is no track ${q(p.text)}. ${p.names?.length ? `The tracks are ${list(p.names)}` : `Make tracks with ${option("track")} or ${option("trackSubjects")}`}.`,
  "no-full-marks": (p, option) =>
    `${NEEDING_FULL_MARKS[p.option ?? ""] ?? "A percentage needs"} the full marks of ${list(p.names)}. Give them with ${option("fullMarks")}.`,
  "bad-settings": (p) =>
    `These are not Rankcard's settings${p.text ? `, or they are damaged at ${q(p.text)}` : ""}. Save them again.`,
  "later-settings": (p) =>
    `These settings are version ${p.found}, from a later Rankcard. This one reads up to version ${p.expected}; update it.`,
  "is-markbook": () =>
    "This is a saved markbook, and not a sheet. Open it on its own; in a program, with openMarkbook.",
  "damaged-markbook": (p) =>
    `This markbook is damaged or incomplete${p.text ? `, at ${q(p.text)}` : ""}. Open another copy of it.`,
  "later-markbook": (p) =>
    `This markbook is version ${p.found}, from a later Rankcard. This one reads up to version ${p.expected}; update it.`,
  "large-markbook": (p) =>
    `The markbook is past the limit of ${n(p.expected)} bytes for its ${p.reason}. Keep some of its exams in another.`,
  "unsaved-source": () => "Only sheets that were given as files or text can be saved, and not records or judge input.",
  "unknown-label": (p, option) =>
    `${option(p.option ?? "")} needs ${p.text ? `a label other than ${q(p.text)}` : "a label"}. The labels are ${list(p.names)}.`,
  "unknown-cell": (p, option) => `${place(p)} is outside the table, so ${option("corrections")} has no cell to retype.`,
  "unknown-student": (p) =>
    p.students?.length
      ? `Several students are named ${q(p.text)}. Edit one by ID: ${list(p.students)}.`
      : `No student has the ID or name ${q(p.text)}, so there is nobody to edit.`,
  "unknown-edited-column": (p) =>
    `There is no column ${q(p.text)} to edit. There are ${list([...(p.names ?? []), "Name", "Class", "Remark"])}.`,
  "bad-edit": (p) => `${q(p.text)} is not a mark for ${q(p.header)}. Give a number, "absent", or nothing.`,
  "long-edit": (p) => `The text that starts ${q(p.text)} is past the limit of ${n(p.expected)} characters.`,
  "no-total": (p, option) =>
    `It is one subject, but has ${list(p.names)} and no total of them. Add a total, or choose one column with ${option("subjects")}.`,
  "no-groups": (_, option) =>
    `The sheet has no class column to rank within. Choose one with ${option("group")}, or change ${option("scope")}.`,
  "unknown-group": (p) => `There is no class ${q(p.text)}.`,
  "unknown-id": (p) => `Unknown ID ${q(p.text)}: no student has it.`,
  "unknown-line": (p) => `There is no output line ${p.text}: the input has ${counted(p.expected, "query", "queries")}.`,
  "bad-source": (p) =>
    p.reason === "path"
      ? `${q(p.text)} looks like a path or a URL, but a source is the content itself. Read the file first, as with fs.readFile or fetch, and pass its bytes.`
      : "The source must be a string of content, bytes, a Blob, a stream of them, or an array of records.",
  "read-failed": (p) => `The input could not be read to its end: ${printable(p.text ?? "")}`,
  "no-order": (p, option) => {
    const lacks = {
      names: `they have no names. Choose that column with ${option("name")}`,
      groups: `they have no classes. Choose that column with ${option("group")}`,
      tracks: `they have no tracks. Give those with ${option("track")} or ${option("trackSubjects")}`,
      "earlier-exams": "there is no earlier exam to compare with. Use `progress` with two or more exams",
    };
    return `Students cannot be sorted by ${q(p.text)}, since ${wordFor(lacks, p.reason) ?? "they lack it. Add it"}, or choose another order.`;
  },
  "hidden-order": (p, option) =>
    `Ranks are hidden, so students cannot be sorted by ${q(p.text)}. Sort by name or class, or turn ${option("hideRanks")} off.`,
  "large-sum": (p) =>
    `The components of student ${q(p.text)} add up to more than ${n(p.expected)}, the limit for a mark.`,
  "no-pass-rule": (_, option) => `Nobody has passed or failed without a rule for it. Give one with ${option("pass")}.`,
  "is-year": (_, option) =>
    `A year's result cannot be copied apart from its terms. Turn ${option("terms")} off, or leave the rules as they are until it is read.`,
  "rules-changed": () => "The rules were changed during the export. Start it again.",
  closed: () => "The cohort is closed.",
  "out-of-memory": (p) =>
    p.reason
      ? "The engine could not start: each instance reserves about 10 GB of address space, though it uses little of it. Raise `ulimit -v`, or set NODE_OPTIONS=--disable-wasm-trap-handler, or close some cohorts."
      : "There is not enough memory for this input.",
  "no-engine": () => "The engine could not start. It needs WebAssembly with SIMD, as in any browser since 2023.",
  misuse: () => "The engine was called out of order, or after a failure.",
};

/** Why a row or a column was left out. */
export const REASONS = {
  title: "it is above the table",
  header: "it repeats the header",
  description: "it describes the columns",
  summary: "it is a summary",
  test: "it is an export's test student",
  note: "it has no student's marks",
  total: "it is a total or average",
  rank: "it is a rank",
  serial: "it is a serial number",
  identifier: "it is an identifier",
  part: "it is only a part or a second form of a subject",
  detail: "it is a detail, not a mark",
  fullMarks: "it states full marks",
  unnamed: "it has no header",
  constant: "it never varies",
  outside: "it is outside the sheet's total",
  grades: "it holds grades, not marks",
  subjectNames: "it names the subjects",
  text: "it is mostly text",
  empty: "it is empty",
  credits: "it gives the subjects' credits",
  track: "it names the tracks",
  extra: "it is shown as a remark or detail",
  unchosen: "it was not chosen",
};

/** @satisfies {Record<string, Wording>} */
const NOTICES = {
  ...FINDING_NOTICES,
  "surplus-lines": (p) =>
    p.countsRow
      ? `Line ${p.countsRow} promises ${counted(p.expected, "query", "queries")}, fewer than the ${n(p.found)} that follow. Ignored line ${p.row}, ${q(p.text)}, and any after it. To answer them all, make M ${p.found}.`
      : `Ignored line ${p.row}, ${q(p.text)}, and any after it: the last query is above it.`,
  "full-width-id": (p) =>
    `Line ${p.row}: the ID ${q(p.text)} has full-width characters, so it does not match ${q(p.text?.normalize("NFKC"))}. If it should, type it again with the input method off.`,
  "comma-in-id": (p) =>
    `Line ${p.row}: the comma in ${q(p.text)} was read as part of an ID. Put spaces between fields, and each query on a line of its own.`,
  "line-breaks-lost": (p) =>
    `Line ${p.row} has lost its line breaks. It was read by taking each ID to have six digits, as in The Best Rank.`,
  "layout-options-unused": (p, option) =>
    `This is judge input, so nothing ${p.reason ? "in the judge's lines " : ""}is changed by ${option(p.option ?? "")}.`,
  "guessed-encoding": (p, option) =>
    `The file is not UTF-8, and was read as ${p.encoding}. ${p.option ? `It could also be ${p.names?.slice(1).join(" or ")}. ` : ""}If names look wrong, set ${option("encoding")}.`,
  "other-sheets": (p, option) =>
    `Read the sheet ${q(p.text)}. Marks are also in ${list(p.names)}; choose with ${option("sheet")}.`,
  "no-header": (p, option) =>
    `Found no header, so subjects are numbered, and ${p.column ? `column ${p.column} is the ID` : "so are students"}. To change that, set ${option("headerRow")} or ${option("id")}.`,
  "skipped-row": (p, option) =>
    `Skipped row ${p.row}, ${q(p.text)}${andMoreRows(p)}: ${p.option ? `it looks like a summary, but its figures do not prove it. ${settleRows(p, option)}` : `${wordFor(REASONS, p.reason)}.`}`,
  "more-skipped-rows": (p) => `Skipped ${counted(p.found, "more row")} of those kinds.`,
  "kept-row": (p, option) =>
    `Row ${p.row}, ${q(p.text)}${andMoreRows(p)}, was read as a student, but may be a summary. ${settleRows(p, option)}`,
  "ignored-columns": (p) =>
    `Ignored ${list(p.names)}${p.names?.length === 1 ? ":" : ". For each,"} ${wordFor(REASONS, p.reason)}.`,
  "totals-agree": (p) => `Totals agree with the sheet for ${n(p.found)} of ${counted(p.expected, "student")}.`,
  "ranks-agree": (p) => `The sheet's ${q(p.header)} puts the students in ${p.reason ? "nearly " : ""}the same order.`,
  "shown-rounded": (p) => `The sheet shows ${list(p.names)} rounded. The marks were ranked as they are stored.`,
  "totals-differ": (p, option) =>
    `${q(p.header)} is not the sum of the marks in ${counted(p.found, "row")}: ${p.totals
      ?.slice(0, MOST_EXAMPLES)
      .map(([theirs, ours], at) => `row ${p.rows?.[at]} says ${theirs} but adds up to ${ours}`)
      .join(
        "; ",
      )}. The sums were used. Correct the sheet, or accept the marks with ${option("keepRows", rowList(p.rows))}.`,
  "weighted-total": (p, option) =>
    `${q(p.header)} weights ${list(p.names)} by ${p.weights?.join(", ")}. To rank the same way, use ${option("weights")}.`,
  "outside-total": (p, option) =>
    `Ranked ${list(p.names)}, though outside the sheet's total, ${q(p.header)}. Choose the subjects with ${option("subjects")}.`,
  "left-out-of-total": (p, option) =>
    `Left out ${list(p.names)}, as outside the sheet's total, ${q(p.header)}. Choose the subjects with ${option("subjects")}.`,
  "grade-columns": (p, option) =>
    `Left out ${list(p.names)}: grades and words cannot be ranked. Give them values with ${option("markValues")}, or confirm the subjects with ${option("subjects")}.`,
  "raw-or-scaled": (p, option) =>
    `There are raw and scaled marks for ${list(p.names)}. The raw ones were ranked. Choose with ${option("marks", "raw")} or ${option("marks", "scaled")}.`,
  "which-marks": (p, option) =>
    `The marks were taken from ${q(p.header)}, but could be in any of ${list(p.names)}. Choose with ${option("markColumn")}.`,
  "class-and-section": (p, option) =>
    `Classes were made from ${q(p.names?.[0])} alone. To tell sections apart, use ${option("group", p.names)}.`,
  "several-groups": (p, option) =>
    `${list(p.names)} differs between one student's rows, first in row ${p.row}. Each student's first class was kept.${p.option ? ` Confirm or change the column with ${option("group")}.` : ""}`,
  "several-tracks": (p) =>
    `${list(p.names)} differs between one student's rows, first in row ${p.row}. Each student's first track was kept.`,
  "filtered-rows": (p) => `Left out ${counted(p.found, "row")}, by the values in ${list(p.names)}.`,
  "unmatched-values": (p, option) => `No row has ${list(p.names)} in ${q(p.header)}. Check ${option(p.reason ?? "")}.`,
  unfiltered: (p, option) =>
    `There is no column ${q(p.header)} here, so no row was left out by it. Check ${option(p.reason ?? "")}.`,
  "unmatched-students": (p, option) =>
    `No student has the name or ID ${list(p.names)}. Check ${option("sameStudent")}.`,
  "other-attempts": (p) => `Each student's ${p.reason} attempt counts. Left out ${counted(p.found, "other row")}.`,
  "a-for-absent": (p, option) =>
    `Read "A" as absent in ${counted(p.found, "cell")}. If it is a grade, give it a value with ${option("markValues")}.`,
  "pass-or-fail": (p) => `Left out ${list(p.names)}: a pass or a fail is no mark.`,
  "derived-subjects": (p, option) =>
    `Left out ${list(p.names)}, named like a total, an average or a rank. To overrule that, use ${option("subjects")}.`,
  "totals-unsought": (_, option) =>
    `There are too many columns to check them all, so a total may have been ranked as a subject. Check ${option("subjects")}.`,
  "no-credits": (p) => `Left out ${list(p.names)}, with 0 credits.`,
  "lacking-credits": (p, option) =>
    `No file gives the credits of ${list(p.names)}, so the weight is 1. Give another with ${option("weights")}.`,
  "sparse-group": (p, option) =>
    `${list(p.names)} is filled only where it changes, so most students have no class. To fill the rest, use ${option("fillDown", p.names)}.`,
  "other-id": (p) => `${q(p.text)} does not tell all the students apart, so ${column(p)} is the ID.`,
  "long-format": (p) => `Each mark has a row: ${q(p.names?.[0])} names its subject, and ${q(p.names?.[1])} holds it.`,
  transposed: (_, option) =>
    `The students are across the top, so the sheet was turned, and its columns count as rows. ${option("transpose")} overrules that.`,
  "ignored-column": (p, option) =>
    `Ignored ${column(p)}: ${wordFor(REASONS, p.reason)}. To rank it, use ${option("subjects")}.`,
  "unsure-subjects": (p, option) =>
    `Ranked ${list(p.names)}, but nothing shows that ${p.names?.length === 1 ? "it holds" : "they hold"} marks. Choose the subjects with ${option("subjects")}.`,
  rounded: (p) => `Rounded ${counted(p.found, "mark")} to 4 decimal places, the first in row ${p.row}, ${column(p)}.`,
  "short-rows": (p) =>
    `${counted(p.found, "row ends", "rows end")} early, the first being row ${p.row}. The missing cells were read as absences; check that the file is whole.`,
  "multi-line-cell": (p, option) =>
    `${place(p)}: a quoted cell runs over several lines and may have swallowed students. Check its quotes, or accept it with ${option("keepRows", String(p.row))}.`,
  "hidden-sheet": (p, option) =>
    `No visible sheet holds marks, so the hidden sheet ${q(p.text)} was read. Check ${option("sheet")}.`,
  "hidden-rows": (p, option) =>
    `${counted(p.found, "hidden row was", "hidden rows were")} read as students. Settle that with ${option("skipRows", rowList(p.rows))} or ${option("keepRows")}.`,
  "hidden-columns": (p, option) =>
    `Hidden columns were ranked: ${list(p.names)}. To leave them out, use ${option("subjects")}.`,
  "missing-components": (p) => `${counted(p.found, "missing component")} counted as 0, in ${list(p.names)}.`,
  "assumed-full-marks": (p, option) =>
    `The full marks of ${list(p.names)} are not stated, so the highest mark stands for them. To change that, use ${option("fullMarks")}.`,
  "blank-questions": (p, option) =>
    `Many students have no mark in ${list(p.names)}, which counts as 0. If those questions are optional, name them in ${option("electives")}.`,
  "optional-in-topic": (p) =>
    `An optional question that was not chosen counts as 0 in ${list(p.names)}, so grades and weaknesses there are too harsh. Give each optional question a topic of its own.`,
  "no-one-line": (p, option) => aboutRule({ ...p, option: "cutoffs", reason: "no-one-line" }, option),
  "not-in-year": (p) => `The year's result leaves out ${list(p.names)}, which the last term lacks.`,
  "unmarked-subjects": (p) => `Nobody has a mark in ${list(p.names)}, so the overall is of the other subjects.`,
  "mostly-unranked": (p, option) =>
    `${n(p.found)} of ${counted(p.expected, "student")} missed a subject, and so have no overall. If some of those subjects are electives, use ${option("electives", "auto")}.`,
  "unmatched-parts": (_, option) =>
    `No student was found in two files, so every row counts as another student. If some should match, write their IDs, names and classes alike, or choose the columns that tell them apart with ${option("id")}.`,
  "missing-rows": (p, option) =>
    `${counted(p.found, "student has", "students have")} no row for ${list(p.names)}: ${students(p)}. Add the missing rows or files; or name an elective in ${option("electives")}; or say how an absence counts with ${option("absent")}.`,
  "uneven-subjects": (p, option) =>
    `Most students take ${counted(p.expected, "subject")}, but ${n(p.found)} take${p.found === 1 ? "s" : ""} more or fewer: ${students(p)}. A mark or a file may be missing. If none is, say how many papers count with ${option("countBest")}.`,
  "few-to-scale": (p, option) =>
    `${list(p.names)} had fewer than ${p.expected} marks to scale, and shares of so few mean little. Give published intervals in ${option("scale")}.`,
  "equal-terms": (p) =>
    `The weights are for ${counted(p.found, "term")}, but there ${p.expected === 1 ? "is" : "are"} ${n(p.expected)}, so every term counts the same. Set the weights again.`,
  "not-subjects": (p) =>
    `${list(p.names)} ${p.names?.length === 1 ? "is not a subject" : "are not subjects"} now, so the rules go without ${p.names?.length === 1 ? "it" : "them"}.`,
  "held-subtotals": (p) =>
    `No subtotal is made for ${list(p.names)}, since some of what it adds is now part of another subject.`,
  "rule-limited": (p, option) =>
    `The saved ${option(p.option ?? "")} asks for more than these marks allow, so ${q(p.text)} is used.`,
  "scaling-skipped": (p, option) =>
    `The settings scale ${list(p.names)}, but the sheet's marks are scaled already, so they were left as they are. Confirm that with ${option("scale")}; or if the sheet has raw marks too, scale those with ${option("marks", "raw")}.`,
  respelt: (p) =>
    `Took ${someSpellings(p, (spelling, commonest) => `${q(spelling)} as ${q(commonest)}`).join(", ")}: they differ only in case, spaces or the form of a character.`,
  "full-marks-differ": (p, option) =>
    `The files state different full marks for ${list(p.names)}, so the marks may not compare. The first were used; confirm them with ${option("fullMarks")}.`,
  "absence-yielded": (p) =>
    `${counted(p.found, "absence", "absences")} gave way to a mark for the same paper, the first at ${places(p)}.`,
  "groups-differ": (p) =>
    `${counted(p.found, "row gives", "rows give")} a student another ${p.reason === "track" ? "track" : "class"} than an earlier file does, the first being ${places(p)}. The earlier was kept.`,
  joined: (p, option) =>
    `${counted(p.found, "student")} of the newest exam ${p.found === 1 ? "is" : "are"} not in this one: ${students(p)}.${p.option ? ifTooMany(option) : ""}`,
  left: (p, option) =>
    `${counted(p.found, "student")} of this exam ${p.found === 1 ? "is" : "are"} not in the newest: ${students(p)}.${p.option ? ifTooMany(option) : ""}`,
  "changed-names": (p, option) =>
    `${counted(p.found, "ID has", "IDs have")} another name in the newest exam, such as ${q(p.text)}: ${places({ places: p.places?.slice(0, 2) }, q)}. They were matched all the same. Confirm the column with ${option("id")}, or match by name with ${option("id", "none")}.`,
  "unmatched-subjects": (p, option) =>
    `It has ${list(p.names)}, where the newest exam has ${list(p.subjects)}. If any are one subject, use ${option("rename", { [String(p.names?.[0])]: String(p.subjects?.[0]) })}.`,
  namesakes: (p, option) =>
    `${counted(p.found, "name belongs", "names belong")} to several students, whom their classes do not tell apart${p.names?.length ? `: ${list(p.names)}` : ""}. They may be matched wrongly, or not at all. Tell the names apart with ${option("corrections")}, or choose a column in ${option("id")}.`,
  "shared-students": (p, option) =>
    `${list(p.names)} look like classes, but ${counted(p.found, "student is", "students are")} in two of them, so nobody has a class. Leave out the extra rows with ${option("skipRows")}.`,
  "lapsed-correction": (p) =>
    `${place(p)} has changed since it was corrected to ${q(p.text)}, so it is read as it stands.`,
  "tracks-differ": (p) =>
    `Of ${list(p.names)} and the newest exam, only one side has tracks, so the overall's changes compare a rank in a track with a rank among everyone.`,
  "scaling-differs": (p) =>
    `Of ${list(p.names)} and the newest exam, only one side has scaled marks for ${list(p.subjects)}, so changes in the overall compare totals of two kinds.`,
  "other-subjects": (p, option) =>
    `It has no column that ${option("subjects")} names, so its own were ranked: ${list(p.names)}. To do without them, leave it out.`,
  "sheets-left-out": (p) => `Left out the sheets ${list(p.names)}, which name no students.`,
  "unsure-sheets": (p) =>
    `Left out the sheets ${list(p.names)}, which may hold results, but none that can be ranked. Give plain marks there, near the top; or hide the sheets.`,
  "unmarked-sheets": (p) => `Left out the sheets ${list(p.names)}, which hold no marks.`,
  "gone-columns": (p, option) =>
    `The settings name ${list(p.names)}, which ${p.names?.length === 1 ? "is" : "are"} not here. Check the columns, and confirm them with ${option("subjects")}.`,
  "new-columns": (p, option) =>
    `Left out ${list(p.names)}, which the settings do not name. Choose the subjects with ${option("subjects")}.`,
  "above-full-marks": (p) => `${q(p.header)} has a mark of ${p.found}, above its full marks of ${p.expected}.`,
  "large-full-marks": (p) => `The full marks of ${column(p)} are past the limit of 200,000, and were taken as unknown.`,
  "order-shows": (p, option) =>
    `${p.reason ? "The rows are in order of rank. " : ""}${p.names?.length ? `These columns give places away: ${list(p.names)}. ` : ""}${option("hideRanks")} hides that too.`,
  "ids-show-order": (_, option) =>
    `The IDs are in order of rank, so they still give places away. Give the students other IDs, or choose another column with ${option("id")}.`,
  "hidden-notices": (p, option) =>
    `${counted(p.found, "message")} about particular rows ${p.found === 1 ? "is" : "are"} not shown, since a row's number can give a place away. Turn ${option("hideRanks")} off to see all.`,
  question: (p, option) => `${p.text}${p.option ? ` See ${option(p.option)}.` : ""}`,
  "csv-ids": () =>
    "Some IDs have leading zeros or many digits, which a spreadsheet changes when it opens a CSV. The .xlsx export keeps them.",
};

/** @type {Record<ErrorCode | NoticeCode, Wording>} */
export const MESSAGES = { ...ERRORS, ...NOTICES };

/** @type {Mention} */
export const asProperty = (option, value) => `\`${option}\`${value === undefined ? "" : ` (${q(advisedText(value))})`}`;

/** @type {Describe} */
export function describe({ code, params }, mention = asProperty) {
  const part = params.part === undefined ? "" : `${excerpt(params.part)}: `;
  return part + MESSAGES[/** @type {keyof typeof MESSAGES} */ (code)](params, mention);
}
