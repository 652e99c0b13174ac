/** The rules that the newest exam starts from: those that its table suggests, or that it did when it was saved. */
import { pick, RULE_OPTIONS } from "../../options/index.js";
import { cached } from "./cache.js";
import { examOptions } from "./options.js";
import { shapeOf, trialRanking } from "./suggestions.js";

/**
 * @import { Core } from "../../engine/core.js"
 * @import { Rules } from "../../index.js"
 * @import { Sealed } from "../../model/sealed.js"
 * @import { Markbook } from "../types.js"
 * @import { EvaluationCall, ExamResult } from "./types.js"
 * @typedef {{ suggestedRules: Rules, trial?: Awaited<ReturnType<typeof trialRanking>> }} Suggestion
 */

/**
 * What was suggested when the markbook was saved, unless its files have changed since, or what they are taken for.
 * @param {Markbook} markbook
 * @param {ExamResult} newest
 * @param {Rules} chosen
 */
function savedSuggestionFor({ savedSuggestion }, { exam }, { questions }) {
  const hasSameFiles = String(savedSuggestion?.fileIds) === String(exam.parts.map(({ file }) => file.id));
  const hasSameShape = questions === undefined || questions === Boolean(savedSuggestion?.rules.questions);
  return hasSameFiles && hasSameShape ? savedSuggestion?.rules : undefined;
}

/**
 * Whether the newest exam is a paper, and what its subjects are made of: as suggested, and as it is ranked.
 * @param {Markbook} markbook
 * @param {ExamResult} newest
 * @param {Sealed} sealed
 * @param {EvaluationCall} call
 */
export function shapeOfNewest(markbook, newest, sealed, call) {
  const chosen = { ...markbook.settings.rules, ...pick(call.options ?? {}, RULE_OPTIONS) };
  const saved = markbook.takesSuggestedRules ? savedSuggestionFor(markbook, newest, chosen) : {};
  const fixed = saved && { questions: false, components: null, ...saved };
  return { saved, ...shapeOf(sealed, { ...fixed, ...chosen }, examOptions(markbook, newest.exam, call).rename) };
}

/**
 * @param {Markbook} markbook
 * @param {ExamResult} newest
 * @param {{ core: Core, sealed: Sealed }} table its table
 * @param {EvaluationCall} call
 * @returns {Promise<Suggestion>}
 */
export async function suggestionFor(markbook, newest, { core, sealed }, call) {
  const { saved, suggested, inForce } = shapeOfNewest(markbook, newest, sealed, call);
  const trialKey = `trial ${JSON.stringify(inForce)} ${newest.cacheKey}`;
  const trial = await cached(call, trialKey, () => trialRanking(core, sealed, inForce));
  const ofShape = Object.entries(suggested).filter(([, rule]) => rule);
  return { suggestedRules: saved ?? { ...trial.rules, ...Object.fromEntries(ofShape) }, trial };
}
