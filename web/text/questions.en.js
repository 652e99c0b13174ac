/** The question that each doubt asks, and the answers. questions.zh.js has the same keys. */
import { counted, excerpt } from "../../wasm/internal.js";

/** @param {string} [text] */
const q = (text) => `“${excerpt(text)}”`;
/** @param {string[]} [names] */
const list = (names = []) =>
  names.slice(0, 8).map(q).join(", ") + (names.length > 8 ? ` and ${names.length - 8} more` : "");
/** @param {string[] | undefined} names @param {string} one @param {string} many */
const either = (names, one, many) => (names?.length === 1 ? one : many);

/** @type {Record<string, (params: import("../../wasm/index.js").Params) => string>} */
export const QUESTIONS = {
  "unsure-subjects": (p) => `${either(p.names, "Does", "Do")} ${list(p.names)} hold marks to rank?`,
  "outside-total": (p) =>
    `The sheet's ${q(p.header)} leaves out ${list(p.names)}. Rank ${either(p.names, "it", "them")} all the same?`,
  "left-out-of-total": (p) =>
    `The sheet's ${q(p.header)} leaves out ${list(p.names)}. Leave ${either(p.names, "it", "them")} out here too?`,
  "hidden-columns": (p) =>
    `${list(p.names)} ${either(p.names, "is", "are")} hidden in the sheet. Rank ${either(p.names, "it", "them")} all the same?`,
  "grade-columns": (p) => `Grades and words cannot be ranked. Go on without ${list(p.names)}?`,
  "kept-row": (p) => `Is row ${p.row}, ${q(p.text)}, a student?`,
  "skipped-row": (p) => `Is row ${p.row}, ${q(p.text)}, a summary?`,
  "hidden-rows": (p) =>
    `The sheet hides ${counted(p.found, "row")} with marks, starting at row ${p.row}. Count hidden students?`,
  "multi-line-cell": (p) => `A quoted cell in row ${p.row} runs over several lines. Is that one student?`,
  "totals-differ": (p) =>
    `Row ${p.row} adds up to ${p.totals?.[0][1]}, but its ${q(p.header)} says ${p.totals?.[0][0]}${Number(p.found) > 1 ? `, and ${counted(Number(p.found) - 1, "more row differs", "more rows differ")}` : ""}. Are the marks right? If not, retype the slip.`,
  "raw-or-scaled": (p) => `There are raw and scaled marks for ${list(p.names)}. Which count?`,
  "which-marks": () => "Which column holds the marks to rank?",
  "class-and-section": () => "What makes a group?",
  "sparse-group": (p) =>
    `${list(p.names)} is filled only where it changes. Does each value hold for the rows below it?`,
  "guessed-encoding": () => "Do the names look right?",
  "hidden-sheet": (p) => `Only the hidden sheet ${q(p.text)} holds marks. Is it the right one?`,
  "other-sheets": () => "Several sheets hold marks. Which one is to be ranked?",
  "no-header": () => "The sheet has no header. What does column A hold?",
};

export const ANSWERS = {
  yes: "Yes",
  rankIt: "Yes, rank",
  leaveOut: "No, leave out",
  keepOut: "Yes, leave out",
  rankToo: "No, rank",
  goOnWithout: "Yes, go on",
  isStudent: "Yes, count",
  isSummary: "Yes, leave it out",
  countAsStudent: "No, it is a student",
  /** @param {number} rows */
  marksAreRight: (rows) => `Yes, use the marks${rows > 1 ? ` in all ${rows} rows` : ""}`,
  raw: "Raw marks",
  scaled: "Scaled marks",
  leaveBlank: "No, leave the blanks",
  fillDown: "Yes, fill it down",
  marks: "Marks",
  ids: "IDs",
  /** @param {string} encoding */
  readAs: (encoding) => `Read it as ${encoding}`,
  useWeights: "Rank with these weights",
};
