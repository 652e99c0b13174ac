/** The command's files as a markbook, and what is done with one. */

import { checkOptions, excerpt, LOAD_OPTIONS, lists, loadLanguage, refuseDoubts, savedTermsFor } from "../internal.js";
import { Cache, createMarkbook, evaluate, headingsOf, rankingFrom } from "../markbook/evaluating.js";
import { UsageError } from "./errors.js";
import { refuseToOverwrite } from "./files.js";
import { LABEL_END } from "./flag-values.js";
import { holdsMarkbook, openMarks } from "./inputs.js";
import { earlierParts, labelOf, namedParts } from "./parts.js";
import { inWords, optionsOf, pathsOf, ROW_FLAGS, report, requireUnlabelledRows } from "./sources.js";
import { warn } from "./terminal.js";

/**
 * @import { Options } from "../index.js"
 * @import { Markbook } from "../markbook/types.js"
 * @import { Call } from "./arguments.js"
 * @import { CommandPart } from "./parts.js"
 */

/** On demand, since a plain table needs neither. */
const wholeMarkbook = () => import("../markbook/index.js");
const savedMarkbooks = () => import("./saved.js");

/**
 * Gives each part the rows that follow its label.
 * @param {Markbook} markbook
 * @param {Call} call
 */
async function withRowFlags(markbook, { command, flags }) {
  let changed = markbook;
  for (const [list, flag] of /** @type {["skipRows" | "keepRows", string][]} */ (Object.entries(ROW_FLAGS))) {
    for (const given of flags[flag] ?? []) {
      const { apply, partCalled } = await wholeMarkbook();
      const [rows, label] = given.split(LABEL_END).reverse();
      const { part, labels } = partCalled(markbook, label && lists.unquoted(label));
      if (!part || (label === undefined && command === "progress"))
        throw new UsageError(
          `With several parts, give --${flag} LABEL:ROWS. The labels are: ${labels.map(excerpt).join(", ")}.`,
        );
      checkOptions({ [list]: rows }, LOAD_OPTIONS);
      changed = apply(changed, { type: "addRows", part: { key: part.key }, rows: rows.split(/[,，]/), list });
    }
  }
  return changed;
}

/**
 * @param {Call} call
 * @param {CommandPart[]} parts
 * @param {CommandPart[]} earlier
 * @param {Options} options
 * @returns {Parameters<typeof createMarkbook>[0]}
 */
function examsOf(call, parts, earlier, options) {
  const { command, flags } = call;
  const asExams = (/** @type {CommandPart[]} */ some) => some.map((part) => ({ parts: [part] }));
  const terms = options.terms ?? savedTermsFor(options, parts.length);
  // With --auto, files that are not one for each weight are sorted into exams as usual.
  const isFileATerm = terms && !earlier.length && (!flags.auto || terms.length === parts.length);
  if (command === "progress" || isFileATerm) return asExams(parts);
  const paths = pathsOf(call);
  const newest = {
    parts,
    label:
      earlier.length && command !== "save"
        ? labelOf(paths.length > 1 ? (flags.output ?? paths[0]) : paths[0])
        : undefined,
    isAlwaysCombined: Boolean(flags["all-sheets"]) && !earlier.length,
    unsorted: flags.auto && parts.length > 1 ? /** @type {const} */ ("added") : undefined,
  };
  return [...asExams(earlier), newest];
}

/**
 * @param {Call} call
 * @param {Options} options
 */
async function markbookOfFiles(call, options) {
  const { command, flags } = call;
  const misplaced = ["exam", "add-exam", "replace"].find((flag) => flag in flags);
  if (misplaced) throw new UsageError(`--${misplaced} goes with a saved markbook.`);
  if (command === "save") refuseToOverwrite(flags.output, pathsOf(call)[0]);
  const parts = await namedParts(call);
  return createMarkbook(examsOf(call, parts, await earlierParts(call, parts), options), { auto: flags.auto });
}

/**
 * The markbook of the command's files, and the options that are laid over it.
 * @param {Call} call
 */
async function markbookOf(call) {
  const { command, flags } = call;
  const [path, another] = pathsOf(call);
  const isSaved = another === undefined && (await holdsMarkbook(path));
  const hasParts = another !== undefined || flags["all-sheets"] || flags.earlier;
  const isLoneFile = !isSaved && !hasParts && command !== "progress" && command !== "save";
  if (isLoneFile) requireUnlabelledRows(call);
  else if (call.options.problem) throw new UsageError("--problem takes one FILE of judge input.");

  // A cache keeps every table packed, which a single pass over files can do without.
  const cache = isSaved || command === "save" ? new Cache() : undefined;
  let options = await optionsOf(call);
  let markbook =
    cache && isSaved
      ? await (await savedMarkbooks()).openSaved(openMarks(path), call, cache)
      : await markbookOfFiles(call, options);
  if (!isLoneFile) {
    // These are given to the parts.
    const { skipRows: _skipped, keepRows: _kept, sheet: _sheet, ...shared } = options;
    options = shared;
    if (isSaved) markbook = (await wholeMarkbook()).withoutOverruled(markbook, options);
    markbook = await withRowFlags(markbook, call);
  }
  // As in the page, settings become the markbook's own choices.
  const { settings, ...others } = options;
  if (settings !== undefined && (markbook.auto || command === "save")) {
    const { apply, takeSettings } = await wholeMarkbook();
    return { markbook: apply(markbook, takeSettings(settings)), options: others, cache, isSaved };
  }
  return { markbook, options, cache, isSaved };
}

/**
 * Ranks the newest exam, and compares it with any earlier ones.
 * @param {Call} call
 */
export async function evaluateFiles(call) {
  const { markbook, options, cache, isSaved } = await markbookOf(call);
  const isProgress = call.command === "progress";
  if (isProgress && options.terms) throw new UsageError("--terms makes one result of the exams. Use rankcard table.");
  if (isProgress && markbook.exams.length < 2)
    throw new UsageError(
      "Progress needs two exams or more: several files, a workbook with --all-sheets, or a markbook that has them.",
    );
  // A markbook's own doubts and answers count too, so `strict` waits for those.
  const { strict, ...others } = options;
  const evaluationCall = {
    options: markbook.auto ? others : options,
    cache,
    givesRulesToEachExam: isProgress && !isSaved,
  };
  const evaluation = await evaluate(markbook, evaluationCall);
  const ranking = rankingFrom(evaluation);
  const labels = evaluation.exams.map(({ label }) => excerpt(label));
  if (labels.length > markbook.exams.length)
    warn(`note: Read as ${labels.length} exams, of which the last is ranked: ${labels.join(", ")}.`);
  const joined = ranking.subjects.filter(({ name }) => Object.hasOwn(evaluation.suggestedRules.components ?? {}, name));
  if (joined.some(({ components }) => components) && !("components" in options))
    warn(`note: Made of several columns: ${joined.map(({ name }) => excerpt(name)).join(", ")}. See --component.`);
  for (const refusal of evaluation.unappliedRules) warn(`note: A rule is not applied. ${inWords(refusal)}`);
  const notices = markbook.auto
    ? (await wholeMarkbook()).noticesToReport(evaluation, await loadLanguage(call.flags.language))
    : undefined;
  if (strict && notices) refuseDoubts(notices);
  const files = isSaved ? evaluation.exams.at(-1)?.parts.map(({ part, label }) => part.file.name ?? label) : undefined;
  return { ranking, notices, files, named: headingsOf(evaluation.markbook, ranking), evaluation, evaluationCall };
}

/** @param {Call} call */
export async function saveMarkbook(call) {
  const { ranking, notices = ranking.shownNotices, evaluation, evaluationCall } = await evaluateFiles(call);
  report(notices);
  const { save } = await savedMarkbooks();
  await save(evaluation, evaluationCall, call.flags.output);
}

/** @param {Call} call */
export async function inspectFiles(call) {
  const { markbook, options } = await markbookOf(call);
  return (await wholeMarkbook()).inspectMarkbook(markbook, options);
}
