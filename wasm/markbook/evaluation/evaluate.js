/**
 * From a markbook to its results: read each part, combine and edit each exam, rank the newest, and compare the rest.
 * Node takes longer to load a step than to run it for a school, so a step that one plain file has no need of is imported
 * where it is used, here and in the other steps.
 */
import { refuseDoubts } from "../../model/create-ranking.js";
import { listedEdit } from "../../model/listed-edit.js";
import { checkOptionsMatchSomePart, inPart, requireColumns, requireParts } from "../../model/parts.js";
import { pick, RULE_OPTIONS } from "../../options/index.js";
import { allParts } from "../markbook.js";
import { titleOf, unreadSheetsOf } from "../part-facts.js";
import { Cache } from "./cache.js";
import { combineExams, partsThatWereRead } from "./combining.js";
import { hasLonePart, readAllParts } from "./reading.js";
import { fitRulesToNewest } from "./requirements.js";
import { rankNewest } from "./scoring.js";

/**
 * @import { Markbook } from "../types.js"
 * @import { Evaluation, EvaluationCall, ExamResult, Table } from "./types.js"
 */

/**
 * Whether reading the files may call for changes to the markbook. See settling.js.
 * @param {Markbook} markbook
 */
const needsSettling = (markbook) =>
  markbook.auto ||
  Boolean(markbook.arrivals) ||
  markbook.exams.some(({ unsorted, possibleExams }) => unsorted || possibleExams) ||
  allParts(markbook).some(({ saved }) => saved);

/**
 * @param {Markbook} markbook
 * @param {import("../../index.js").Options["corrections"]} given by the call
 */
async function withGivenCorrections(markbook, given = []) {
  if (!given.length) return markbook;
  const { withCorrections } = await import("../by-label.js");
  return withCorrections(markbook, given);
}

/**
 * @param {Markbook} markbook
 * @param {EvaluationCall} call
 * @returns {Promise<Pick<Evaluation, "markbook" | "settling" | "exams" | "arrivals">>}
 */
async function readAndCombine(markbook, call) {
  if (needsSettling(markbook)) {
    const { settle } = await import("./settling.js");
    return settle(markbook, call);
  }
  const exams = await combineExams(markbook, await readAllParts(markbook, call), call);
  return { markbook, settling: [], exams };
}

/**
 * @param {Markbook} markbook
 * @param {ExamResult[]} results
 * @param {EvaluationCall} call
 * @param {import("../../index.js").Options["edits"]} given by the call, for the newest exam
 */
async function withEdits(markbook, results, call, given = []) {
  if (!given.length && markbook.exams.every(({ edits }) => !edits.length)) return results;
  const { editExam } = await import("./editing.js");
  const edited = [];
  for (const result of results)
    edited.push(await editExam(markbook, result, call, result === results.at(-1) ? given : []));
  return edited;
}

/**
 * What was retyped, for the report to list.
 * @param {ExamResult[]} results
 * @returns {Pick<import("../../model/sealed.js").Sealed, "corrections" | "edits">}
 */
function retypedIn(results) {
  const parts = results.flatMap((result) => result.parts);
  return {
    corrections: parts.flatMap(({ label, findings: { corrected = [] } }) =>
      corrected.map((correction) => ({ ...correction, part: parts.length > 1 ? label : undefined })),
    ),
    edits: results.flatMap(({ label, edits }) =>
      edits
        .filter(({ id }) => id !== undefined)
        .map((outcome) => ({ ...listedEdit(outcome), exam: results.length > 1 ? label : undefined })),
    ),
  };
}

/**
 * The newest exam's files that gave no marks, and its workbooks' sheets that hold marks and that nothing reads.
 * @param {ExamResult[]} results
 * @returns {Pick<import("../../model/sealed.js").Sealed, "unreadFiles" | "unreadSheets">}
 */
function unreadIn(results) {
  const { parts } = results[results.length - 1];
  const noticedIn = (/** @type {ExamResult["parts"][0]} */ { findings }) =>
    findings.notices.find(({ code }) => code === "other-sheets")?.params.names ?? [];
  return {
    unreadFiles: parts.filter(({ table }) => !table).map((result) => titleOf(result) || result.label),
    unreadSheets: parts.flatMap((result) => (result.tabs ? unreadSheetsOf(result, results) : noticedIn(result))),
  };
}

/**
 * The newest exam's notices that are about no one part.
 * @param {ExamResult} newest
 * @param {import("../../model/ranking.js").Ranking} ranking
 */
function noticesOfWhole({ parts }, ranking) {
  const ofParts = new Set(parts.flatMap(({ findings }) => findings.notices));
  return ranking.notices.filter((notice) => notice.params.part === undefined && !ofParts.has(notice));
}

/**
 * @param {Markbook} markbook
 * @param {ExamResult[]} results
 * @param {Table} table the newest exam's
 * @param {EvaluationCall} call
 * @returns {Promise<Omit<Evaluation, "markbook" | "settling">>}
 */
async function rankAndCompare(markbook, results, table, call) {
  const newest = results[results.length - 1];
  const { options = {} } = call;
  const everyPart = partsThatWereRead(results.flatMap(({ parts }) => parts));
  if (!hasLonePart(markbook)) requireColumns(options, everyPart);
  const aboutNamed = checkOptionsMatchSomePart(options, everyPart);
  const givenRules = pick(options, RULE_OPTIONS);
  const rank = () => rankNewest(markbook, newest, table, call);
  const rankAsOneOfMany = async () => {
    const { shapeOfNewest } = await import("./suggested-rules.js");
    const tables = results.flatMap((result) => result.table ?? []);
    // The given rules may name subjects that the markbook's own components make, or the suggested ones.
    const { components } = shapeOfNewest(markbook, newest, table.sealed, call).inForce;
    const fitted = fitRulesToNewest({ components, ...givenRules }, tables, Boolean(options.preset));
    return inPart(newest.label, () => rankNewest(markbook, newest, table, call, pick(fitted, givenRules)));
  };
  const { ranking, keptRules, ...aboutRules } = await (call.givesRulesToEachExam ? rankAsOneOfMany() : rank());
  try {
    Object.assign(ranking.sealed, retypedIn(results), unreadIn(results));
    ranking.sealed.notices.push(...aboutNamed);
    let exams = [...results.slice(0, -1), { ...newest, notices: noticesOfWhole(newest, ranking) }];
    if (exams.length > 1) {
      const { compareExams } = await import("./comparing.js");
      exams = await compareExams(markbook, exams, ranking, call, keptRules);
    }
    if (options.strict) refuseDoubts(ranking.notices);
    return { ...aboutRules, exams, ranking };
  } catch (error) {
    ranking.close();
    throw error;
  }
}

/**
 * The one way from marks to results, for the page, the command and the API.
 * @param {Markbook} given with at least one part
 * @param {EvaluationCall} [givenCall]
 * @returns {Promise<Evaluation>}
 */
export async function evaluate(given, givenCall = {}) {
  requireParts(allParts(given), "parts");
  const { edits, corrections, ...options } = givenCall.options ?? {};
  // Settling reads the parts several times, and no file should be read again for that.
  const cache = givenCall.cache ?? (needsSettling(given) ? new Cache() : undefined);
  const call = { ...givenCall, options, cache };
  const settled = await readAndCombine(await withGivenCorrections(given, corrections), call);
  const { markbook } = settled;
  let results = await withEdits(markbook, settled.exams, call, edits);
  if (markbook.auto) {
    const { withRepeatsFound } = await import("./repeats.js");
    results = await withRepeatsFound(results, call);
  }

  const unranked = { ...settled, exams: results, suggestedRules: {}, unappliedRules: [] };
  const newest = results[results.length - 1];
  if (!newest.table) return unranked;
  try {
    return { ...unranked, ...(await rankAndCompare(markbook, results, newest.table, call)) };
  } catch (error) {
    newest.table.core?.close();
    if (!call.asRefusal) throw error;
    return { ...unranked, exams: [...results.slice(0, -1), { ...newest, refusal: call.asRefusal(error) }] };
  }
}
