/**
 * An evaluation as plain data, for showing it: what became of each exam and part, the doubts, and the changes that
 * buttons can offer. It holds no file and no core, so a worker can send it to the page.
 */
import { rulesThatFit } from "../model/carried-rules.js";
import { withComponents } from "../model/components.js";
import { isAmong } from "../model/corrections.js";
import { shownEdits } from "../model/hidden-ranks.js";
import { listedEdit } from "../model/listed-edit.js";
import { COUNTING_ROWS } from "../model/receipt.js";
import { recordsOfPart } from "../options/records.js";
import { batch } from "./changes/apply.js";
import { answer } from "./doubts/answer.js";
import { fixesForConflict, sidesOf } from "./doubts/conflicts.js";
import { findDoubts } from "./doubts/find.js";
import { fixesForPart, removal } from "./doubts/fixes.js";
import { FIRST_ROWS, hasLonePart } from "./evaluation/reading.js";
import { rowChoicesOf } from "./markbook.js";
import { laidOut, refOf, studentInRow, titleOf, unreadSheetsOf } from "./part-facts.js";
import { givesPlaceAway, shownRows, showsRows } from "./privacy.js";
import { receiptWithMoves } from "./receipt.js";
import { weightedTotalOf } from "./weighted-total.js";

/**
 * @import { LayoutOptions } from "../index.js"
 * @import { Evaluation, ExamResult, PartResult } from "./evaluation/types.js"
 * @import { Change } from "./types.js"
 * @typedef {ReturnType<typeof outlineOf>} Outline
 * @typedef {Outline["exams"][0]} ExamOutline
 * @typedef {ExamOutline["parts"][0]} PartOutline
 */

/** The reasons for which a column that is not ranked is still no loss. */
const NO_LOSS = ["empty", "subjectNames", "track", "extra", "credits"];
/** The reasons for which it cannot name the tracks. */
const NO_TRACKS = [
  "empty",
  "subjectNames",
  "total",
  "rank",
  "serial",
  "identifier",
  "part",
  "fullMarks",
  "outside",
  "credits",
];
/** The notices that count the students in whom an earlier exam differs from the newest. */
const ABOUT_STUDENTS = ["joined", "left", "changed-names"];

/** The suggested rules that say what the columns are, and what turns each off. Each is declined by itself. */
const WITHOUT_SUGGESTION = /** @type {const} */ ({ questions: false, components: null, subtotals: null });

/**
 * Counts all that was left out of these parts.
 * @param {PartResult[]} results
 * @param {ExamResult[]} exams
 */
function leftOutOf(results, exams) {
  const leftOut = { files: 0, sheets: 0, rows: 0, columns: 0 };
  for (const result of results) {
    leftOut.sheets += unreadSheetsOf(result, exams).length;
    if (result.refusal) {
      leftOut.files++;
      continue;
    }
    for (const { code, params } of result.findings.notices) {
      if (code === "skipped-row") leftOut.rows += params.rows?.length ?? 1;
      if (COUNTING_ROWS.includes(code)) leftOut.rows += Number(params.found);
    }
    const columns = laidOut(result)?.layout.columns ?? [];
    leftOut.columns += columns.filter(({ reason }) => reason && !NO_LOSS.includes(reason)).length;
  }
  return leftOut;
}

/**
 * The header of the column that names the tracks, and the headers of those that could.
 * @param {ExamResult} exam
 */
function trackColumnsOf({ parts }) {
  const layouts = parts.flatMap((result) => laidOut(result)?.layout ?? []);
  const possible = layouts
    .flatMap(({ columns }) => columns)
    .filter(({ header, role, reason }) => header && (role === "group" || (reason && !NO_TRACKS.includes(reason))));
  const chosen = layouts.flatMap(({ columns, track }) => (track ? [columns[track - 1].header] : []));
  return { chosen: chosen.at(0), possible: [...new Set(possible.map(({ header }) => header))] };
}

/**
 * The headers of the columns that students could be compared by, in place of their class.
 * @param {ExamResult} exam
 * @param {Evaluation} evaluation
 */
function comparableColumnsOf({ parts }, { ranking }) {
  const headers = parts.flatMap(({ table }) => table?.sealed.comparableColumns ?? []);
  return [...new Set(headers)].filter((header) => !ranking?.hidden.extras.includes(header));
}

/**
 * @param {PartResult} result
 * @param {ExamResult} exam
 * @param {Evaluation} evaluation
 */
function partOutline(result, exam, evaluation) {
  const { markbook, exams } = evaluation;
  const { part, label, findings, table, refusal, tabs } = result;
  const shared = markbook.settings.options;
  const options = { ...shared, ...part.options, ...recordsOfPart(shared, part.options) };
  const layout = exam.table?.sealed.layout;
  const place = exam.parts.filter((each) => each.table).indexOf(result);
  const ref = refOf(result);
  const isOnlySheet = exam.parts.every((other) => other === result || other.part.file.id !== part.file.id);
  /** @type {Change | undefined} */
  const combiningSheets =
    tabs && tabs.adding.length > 1 && isOnlySheet
      ? { type: "splitWorkbook", part: ref, groups: [tabs.adding] }
      : undefined;
  const remove = removal(exam, result);
  // Where a refusal names its part there are others, which can go on without it.
  const orRemove = refusal?.params.part ? [answer("remove", remove, titleOf(result))] : [];
  return {
    key: part.key,
    ref,
    label,
    title: titleOf(result),
    isTab: Boolean(part.isTab),
    isText: typeof part.file.content === "string",
    /** What was chosen for it, over what it shares and inherits. */
    options,
    columns: part.columns,
    rowChoices: rowChoicesOf(part),
    hasChoices: JSON.stringify({ ...part.options, ...part.columns, ...part.rowChoices }) !== "{}",
    origin: findings.origin,
    layout: laidOut(result)?.layout,
    rows: shownRows(findings, evaluation),
    /** The preview can ask for these. */
    hasMoreRows: !hasLonePart(markbook) && Number(findings.rows?.length) >= FIRST_ROWS,
    notices: findings.notices.filter((notice) => !givesPlaceAway(notice, evaluation)),
    leftOut: leftOutOf([result], exams),
    hasRawAndScaled: Boolean(findings.hasRawAndScaled),
    corrections: rowChoicesOf(part).corrections.map((correction) => ({
      ...correction,
      was: correction.was ?? "",
      hasLapsed: Boolean(findings.corrected) && !isAmong(findings.corrected, correction),
    })),
    refusal: refusal && {
      ...refusal,
      student: studentInRow(result, refusal.params.row),
      givesPlaceAway: !part.file.isJudge && givesPlaceAway(refusal, evaluation),
      answers: [...fixesForPart(refusal, result, options.absentMarkers ?? []), ...orRemove],
    },
    /** The students and subjects that it gave to the whole, where there are several parts. */
    contribution: table && layout?.kind === "combined" ? layout.parts[place] : undefined,
    tabs,
    unreadSheets: unreadSheetsOf(result, exams),
    combiningSheets,
    remove,
  };
}

/**
 * Rows of several parts that are at odds, and the ways out.
 * @param {ExamResult} result
 * @param {LayoutOptions} options in force for the exam
 */
function conflictOf(result, { rename, idScope }) {
  const { refusal, severalExams: groups, exam, parts } = result;
  if (!refusal?.params.places) return undefined;
  const sides = sidesOf(refusal, result, rename);
  return {
    question: /** @type {import("./doubts/types.js").Coded<import("./doubts/types.js").ConflictParams>} */ (refusal),
    sides: sides.map(({ result: itsPart, ...side }) => ({ ...side, part: parts.indexOf(itsPart) })),
    answers: fixesForConflict(refusal.code, sides, result, idScope),
    asExams: groups && {
      titles: groups.map((keys) => parts.filter(({ part }) => keys.includes(part.key)).map(titleOf)),
      answer: answer("areExams", { type: "splitExam", exam: exam.key, groups }, groups.length),
    },
  };
}

/**
 * @param {ExamResult} result
 * @param {Evaluation} evaluation
 */
function examOutline(result, evaluation) {
  const { exam, label, table, refusal, whyNotCompared, notices } = result;
  const { markbook, ranking } = evaluation;
  const options = { ...markbook.settings.options, ...exam.options };
  const parts = result.parts.map((part) => partOutline(part, result, evaluation));
  const compared = ranking?.earlierExams;
  const medians = compared?.medians[compared.labels.indexOf(label)];
  const edits = result.edits.map((outcome) => ({
    ...listedEdit(outcome),
    undo: /** @type {Change} */ ({ type: "removeEdits", exam: exam.key, edits: [outcome.edit] }),
  }));
  return {
    key: exam.key,
    label,
    options,
    parts,
    students: table?.sealed.students,
    subjects: table?.sealed.subjects.map(({ name }) => name) ?? [],
    /** Fewer than those where the rules make subjects of several. */
    subjectCount: table ? withComponents(table.sealed, ranking?.rules.components).subjects.length : 0,
    notices: notices.filter((notice) => !givesPlaceAway(notice, evaluation)),
    refusal,
    conflict: conflictOf(result, options),
    /** Its refusal, its conflict or why it is not compared cites rows, and ranks are hidden. */
    faultGivesPlaceAway: [refusal, whyNotCompared].some((fault) => fault && givesPlaceAway(fault, evaluation)),
    /** Each has the ID that its student's card goes by, if it applies; and the change that takes it back. */
    edits: ranking ? shownEdits(edits, ranking) : edits,
    isCompared: Boolean(medians),
    whyNotCompared,
    studentsDiffering: notices
      .filter(({ code }) => ABOUT_STUDENTS.includes(code))
      .map(({ code, params }) => ({ code, count: Number(params.found) })),
    needsFixing: Boolean(refusal ?? whyNotCompared ?? parts.some((part) => part.refusal)),
    /** Of an earlier exam that is compared: the newest's subjects in which it has no mark. */
    lackingSubjects:
      medians && ranking?.subjects.filter((_, at) => medians.subjects[at] === null).map(({ name }) => name),
  };
}

/**
 * The suggested rules that are in force, because no others were chosen.
 * @param {Evaluation} evaluation
 */
function suggestionsTaken({ markbook: { settings }, ranking, suggestedRules }) {
  const isTaken = (/** @type {keyof typeof suggestedRules} */ rule) =>
    rule in suggestedRules && !(rule in settings.rules);
  const rules = /** @type {(keyof typeof WITHOUT_SUGGESTION)[]} */ (Object.keys(WITHOUT_SUGGESTION)).filter(isTaken);
  /** @type {Change[]} */
  const keeping = rules.map((rule) => ({ type: "setRules", rules: { [rule]: suggestedRules[rule] } }));
  const electives = (isTaken("electives") && ranking?.scoring.electives) || [];
  /** @type {Change} */
  const declineScoring =
    ranking?.rules.questions && electives.length
      ? { type: "setRules", rules: { electives: null } }
      : batch([...keeping, { type: "declineSuggestedRules" }]);
  return {
    ofColumns: rules
      .filter((rule) => ranking?.rules[rule])
      .map((rule) => ({
        rule,
        decline: /** @type {Change} */ ({ type: "setRules", rules: { [rule]: WITHOUT_SUGGESTION[rule] } }),
      })),
    /** Declines the electives, weights and total, and no other. A paper keeps its total, in which a blank earns nothing. */
    declineScoring,
    electives,
    hasSheetWeights: isTaken("weights"),
  };
}

/**
 * The chosen components without the shares that wait for full marks, or undefined if none wait. A refusal names only
 * the first such subject, so each is tried alone.
 * @param {Evaluation} evaluation
 */
function withoutWaitingShares({ markbook, ranking, unappliedRules }) {
  /** @param {Evaluation["unappliedRules"]} refusals */
  const doSharesWait = (refusals) =>
    refusals.some(({ code, params }) => code === "no-full-marks" && params.option === "components");
  const { components, fullMarks } = markbook.settings.rules;
  if (!ranking || !components || !doSharesWait(unappliedRules)) return undefined;
  const entries = Object.entries(components).map(([name, made]) => {
    const alone = { components: { [name]: made }, ...(fullMarks && { fullMarks }) };
    const { shares: _shares, ...summed } = made;
    return /** @type {const} */ ([name, doSharesWait(rulesThatFit(alone, ranking.sealed).unapplied) ? summed : made]);
  });
  return Object.fromEntries(entries);
}

/** @param {Evaluation} evaluation */
export function outlineOf(evaluation) {
  const exams = evaluation.exams.map((result) => examOutline(result, evaluation));
  const newest = evaluation.exams[evaluation.exams.length - 1];
  const doubts = findDoubts(evaluation);
  const receipt = receiptWithMoves(evaluation);
  return {
    settling: evaluation.settling,
    exams,
    /** Of the newest exam, as far as it was made out. */
    layout: evaluation.ranking?.layout ?? (newest.parts.length === 1 ? newest.parts[0].findings.layout : null),
    doubts: doubts.map((doubt) => ({ ...doubt, givesPlaceAway: givesPlaceAway(doubt, evaluation) })),
    /** A doubt is open or a file is unread, and whatever shows or prints the results must say so. */
    isProvisional: doubts.some(({ code }) => code !== "new-files") || exams.some(({ needsFixing }) => needsFixing),
    showsRows: showsRows(evaluation),
    trackColumns: trackColumnsOf(newest),
    comparableColumns: comparableColumnsOf(newest, evaluation),
    receipt,
    weightedTotal: receipt?.proof.kind === "weights" ? undefined : weightedTotalOf(newest, evaluation.markbook),
    suggestionsTaken: suggestionsTaken(evaluation),
    unappliedRules: evaluation.unappliedRules,
    withoutWaitingShares: withoutWaitingShares(evaluation),
  };
}
