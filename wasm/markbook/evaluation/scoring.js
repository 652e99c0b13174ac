/** The third step: the newest exam is ranked, under the suggested rules, the markbook's own, and the call's. */
import { withNewCore } from "../../engine/core.js";
import { rulesThatFit } from "../../model/carried-rules.js";
import { createRanking, notOverruled } from "../../model/create-ranking.js";
import { examOptions, ownOptions } from "./options.js";

/**
 * @import { Core } from "../../engine/core.js"
 * @import { Options, Rules } from "../../index.js"
 * @import { Ranking } from "../../model/ranking.js"
 * @import { Markbook } from "../types.js"
 * @import { EvaluationCall, Evaluation, ExamResult, Table } from "./types.js"
 */

/**
 * Gives some work a core that holds the table. If the work fails, the core is closed.
 * @template T
 * @param {Table} table
 * @param {(core: Core) => T | Promise<T>} work
 */
export async function withCoreOf({ core, packed }, work) {
  if (core) return work(core);
  return withNewCore((fresh) => {
    fresh.takeTable(/** @type {Uint8Array} */ (packed));
    return work(fresh);
  });
}

/**
 * A markbook that takes no suggestions needs their trial only to tell which subjects are electives.
 * @type {typeof import("./suggested-rules.js").suggestionFor}
 */
async function anySuggestionFor(markbook, newest, table, call) {
  if (!markbook.takesSuggestedRules && !markbook.impliedElectives.length) return { suggestedRules: {} };
  const { suggestionFor } = await import("./suggested-rules.js");
  return suggestionFor(markbook, newest, table, call);
}

/**
 * @param {Rules} rules
 * @param {string[]} implied subjects that must be electives too
 * @param {string[]} blankSubjects those that `auto` finds
 * @returns {Rules}
 */
function withImpliedElectives(rules, implied, blankSubjects) {
  const electives = rules.electives === "auto" ? blankSubjects : (rules.electives ?? []);
  const added = implied.filter((subject) => !electives.includes(subject));
  return added.length ? { ...rules, electives: [...electives, ...added] } : rules;
}

/**
 * What was chosen for the parts and belongs in saved settings: all of a single part's options, or else the absence
 * markers of any.
 * @param {Markbook} markbook
 * @param {ExamResult} newest
 * @returns {Options}
 */
function optionsOfParts({ auto, settings }, { exam: { parts, isAlwaysCombined } }) {
  if (parts.length === 1 && !isAlwaysCombined) {
    const { rename: _rename, ...own } = ownOptions(parts[0]);
    return own;
  }
  const added = parts.flatMap(({ options }) => options.absentMarkers ?? []);
  const absentMarkers = [...new Set([...(settings.options.absentMarkers ?? []), ...added])];
  return auto && added.length ? { absentMarkers } : {};
}

/**
 * @param {Markbook} markbook
 * @param {ExamResult} newest
 * @param {Table} table its table
 * @param {EvaluationCall} call
 * @param {Rules} [givenRules] in place of the call's own
 * @returns {Promise<Pick<Evaluation, "suggestedRules" | "unappliedRules"> & { ranking: Ranking, keptRules: Rules }>}
 */
export const rankNewest = (markbook, newest, table, call, givenRules) =>
  withCoreOf(table, async (core) => {
    const sealed = { ...table.sealed, exams: markbook.exams.length };
    const { strict: _strict, ...options } = examOptions(markbook, newest.exam, call, optionsOfParts(markbook, newest));
    // A settings file leaves out the rules that are defaults, so no suggestion may fill them in.
    if (sealed.layout.kind === "judge" || call.options?.settings) {
      const ranking = createRanking(core, sealed, { ...options, ...givenRules });
      return { ranking, keptRules: options.savedRules ?? {}, suggestedRules: {}, unappliedRules: [] };
    }

    const { impliedElectives, settings } = markbook;
    const { suggestedRules, trial } = await anySuggestionFor(markbook, newest, { core, sealed }, call);
    const chosen = { ...suggestedRules, ...settings.rules };
    const wanted = withImpliedElectives(chosen, impliedElectives, trial?.blankSubjects ?? []);

    const { unapplied } = rulesThatFit(wanted, sealed);
    const applicable = Object.entries(wanted).filter(
      ([rule]) => !unapplied.some(({ params }) => params.option === rule),
    );
    // While a chosen rule waits until it can apply, the suggested one stands in for it.
    const keptRules = notOverruled({ ...suggestedRules, ...Object.fromEntries(applicable) }, call.options ?? {});
    const paper = Object.keys(settings.paper).length ? settings.paper : undefined;
    const tried = { ...sealed, zeroedQuestions: trial?.zeroedQuestions };
    const ranking = createRanking(core, tried, { ...options, ...givenRules, savedRules: keptRules, paper });
    return { ranking, keptRules, suggestedRules, unappliedRules: unapplied };
  });
