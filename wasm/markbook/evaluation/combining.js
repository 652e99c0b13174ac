/** The second step: the parts of each exam become one table. */
import { withNewCore } from "../../engine/core.js";
import { hasOwnIds, renamed, withSubjectsRenamed } from "../../model/names.js";
import { asComponentsOf, holdsComponents } from "../../model/own-components.js";
import { inPart, packTable } from "../../model/parts.js";
import { RankcardError } from "../../text/errors.js";
import { examLabels, labelFromFiles } from "../labels.js";
import { newestExam } from "../markbook.js";
import { withTables } from "../part-facts.js";
import { cached } from "./cache.js";
import { examOptions } from "./options.js";
import { hasLonePart } from "./reading.js";
import { renamesLeftForNewest, requireRenamedInSome } from "./requirements.js";

/**
 * @import { LayoutOptions } from "../../index.js"
 * @import { ReadPart } from "../../model/parts.js"
 * @import { Markbook } from "../types.js"
 * @import { EvaluationCall, ExamResult, PartResult, Table } from "./types.js"
 */

/**
 * The parts that were read, as the model takes them.
 * @param {PartResult[]} results
 */
export const partsThatWereRead = (results) =>
  results.flatMap(({ part, label, table }) =>
    table ? [/** @type {ReadPart} */ ({ ...table, label, rename: part.options.rename })] : [],
  );

/**
 * @param {Markbook} markbook
 * @param {Pick<ExamResult, "exam" | "label" | "parts" | "cacheKey">} read
 * @param {EvaluationCall} call
 * @param {LayoutOptions["rename"]} required the new names that must apply to this exam
 * @returns {Promise<Table | undefined>}
 */
async function tableOf(markbook, { exam, label, parts: results, cacheKey }, call, required) {
  const options = { ...examOptions(markbook, exam, call), labelsAreClasses: exam.labelsAreClasses };
  const parts = partsThatWereRead(results);
  if (!parts.length) return undefined;
  if (exam.parts.length === 1 && !exam.isAlwaysCombined) {
    const [part] = parts;
    const withNames = async () => {
      if (holdsComponents(part.sealed)) {
        const own = withSubjectsRenamed(part.sealed, part.rename);
        const subjects = asComponentsOf(own.subjects, renamed(part.label, part.rename));
        return { ...part, sealed: withSubjectsRenamed({ ...own, subjects }, options.rename ?? {}, required) };
      }
      const isLabelled = part.sealed.isOneSubject && labelFromFiles(exam);
      const own = isLabelled ? { [part.sealed.subjects[0].name]: part.label, ...part.rename } : part.rename;
      const sealed = withSubjectsRenamed(withSubjectsRenamed(part.sealed, own), options.rename, required);
      return { ...part, sealed };
    };
    return exam === newestExam(markbook) && !call.givesRulesToEachExam ? withNames() : inPart(label, withNames);
  }
  const { combineInto } = await import("../../model/combine.js");
  return cached(call, cacheKey, () => {
    options.onProgress?.({ stage: "ranking", done: 0, total: null });
    return withNewCore((core) => {
      const sealed = combineInto(core, parts, options, required);
      const hasIds = hasOwnIds(sealed, options);
      const isRankedOnce = !call.cache && exam === newestExam(markbook);
      return isRankedOnce ? { sealed, hasIds, core } : { sealed, hasIds, packed: packTable(core) };
    });
  });
}

/**
 * Makes a conflict's places count among all the parts, and fetches the rows that it cites, so that they can be shown.
 * @param {PartResult[]} results
 * @param {import("./types.js").Refusal} refusal
 * @param {EvaluationCall} call
 */
async function withCitedRows(results, refusal, call) {
  const sound = results.filter(({ table }) => table);
  const places = refusal.params.places?.map((place) => ({ ...place, part: results.indexOf(sound[place.part]) }));
  if (!places) return { refusal };
  const parts = [];
  for (const [at, result] of results.entries()) {
    const { findings } = result;
    const cited = places.filter(({ part }) => part === at).map(({ row }) => row);
    const isLacking = call.keepsRows && cited.some((row) => !findings.rows?.some((kept) => kept.row === row));
    const rows = isLacking ? await result.readRows(Number(findings.rows?.length), cited) : findings.rows;
    parts.push({ ...result, findings: { ...findings, rows } });
  }
  return { parts, refusal: { ...refusal, params: { ...refusal.params, places } } };
}

/**
 * @param {Markbook} markbook
 * @param {Pick<ExamResult, "exam" | "label" | "parts">} read
 * @param {EvaluationCall} call
 * @param {LayoutOptions["rename"]} [required] the new names that must apply to this exam
 * @returns {Promise<ExamResult>}
 */
export async function combineExam(markbook, read, call, required) {
  const { exam, parts } = read;
  const { rename, idScope } = examOptions(markbook, exam, call);
  const partKeys = parts.map(({ cacheKey, part, table }) => table && [cacheKey, part.options.rename]);
  const cacheKey = JSON.stringify([partKeys, rename, idScope, exam.labelsAreClasses]);
  const result = { ...read, cacheKey, notices: [], edits: [], repeatedParts: [] };
  try {
    return { ...result, table: await tableOf(markbook, result, call, required) };
  } catch (error) {
    const isConflict = error instanceof RankcardError && error.params.places && !hasLonePart(markbook);
    const shown = exam.possibleExams?.find((keys) => keys.includes(withTables(parts)[0]?.part.key)) ?? [];
    const others = parts.filter(({ part, table }) => table && !shown.includes(part.key));
    // Until the teacher says whether they are subjects or exams, the first that would be an exam is ranked alone.
    if (isConflict && shown.length && others.length) {
      const withoutOthers = parts.map((each) => (others.includes(each) ? { ...each, table: undefined } : each));
      return combineExam(markbook, { ...read, parts: withoutOthers }, call, required);
    }
    if (!call.asRefusal) throw error;
    const refused = { ...result, ...(await withCitedRows(parts, call.asRefusal(error), call)) };
    if (!markbook.auto || !isConflict) return refused;
    const { severalExamsAmong } = await import("./sorting.js");
    return { ...refused, severalExams: await severalExamsAmong(parts, call) };
  }
}

/**
 * @param {Markbook} markbook
 * @param {PartResult[][]} read
 * @param {EvaluationCall} call
 */
export async function combineExams(markbook, read, call) {
  const { options = {} } = call;
  if (call.givesRulesToEachExam) requireRenamedInSome(options.rename, partsThatWereRead(read.flat()));
  const labels = examLabels(markbook);
  const required = renamesLeftForNewest(options.rename, partsThatWereRead(read.slice(0, -1).flat()));
  const results = [];
  for (const [at, exam] of markbook.exams.entries()) {
    const isNewest = at === markbook.exams.length - 1;
    const ofExam = { exam, label: labels[at], parts: read[at] };
    results.push(await combineExam(markbook, ofExam, call, isNewest ? required : undefined));
  }
  return results;
}
