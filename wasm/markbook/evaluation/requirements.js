/** A call's own options must apply somewhere. A misspelt name is refused, since ignoring it would change results. */
import { indexOfName, requireRenamed, subjectIndex } from "../../model/names.js";
import { namesOf, rulesForSubjects, subjectsOfAll } from "../../model/rules.js";
import { pick } from "../../options/index.js";
import { RankcardError } from "../../text/errors.js";

/**
 * @import { LayoutOptions, Rules } from "../../index.js"
 * @typedef {{ sealed: import("../../model/sealed.js").Sealed }} HasSubjects
 */

/**
 * The new names that no earlier exam has a subject for. The newest exam must have those.
 * @param {LayoutOptions["rename"]} rename
 * @param {HasSubjects[]} earlierParts
 */
export function renamesLeftForNewest(rename = {}, earlierParts) {
  const known = subjectsOfAll(earlierParts);
  return Object.fromEntries(Object.entries(rename).filter(([name]) => indexOfName(known, name) < 0));
}

/**
 * @param {LayoutOptions["rename"]} rename
 * @param {HasSubjects[]} parts of all the exams
 */
export const requireRenamedInSome = (rename, parts) => requireRenamed(subjectsOfAll(parts), rename);

/**
 * Refuses a subject or a track that the rules name and no exam has, and scaling a subject that no exam has raw.
 * @param {Rules} rules
 * @param {HasSubjects[]} exams
 */
function requireRulesFitSome(rules, exams) {
  for (const [option, rule] of Object.entries(rules)) {
    const alone = { ...pick(rules, { components: true, trackSubjects: true }), [option]: rule };
    const goneFromEach = exams.map(({ sealed }) => rulesForSubjects(alone, sealed).gone);
    const text = goneFromEach[0].find((name) => goneFromEach.every((names) => names.includes(name)));
    if (text !== undefined && option === "cutoffs") throw new RankcardError("unknown-track", { text });
    if (text !== undefined) subjectIndex(subjectsOfAll(exams), option, text);
  }
  const raw = exams.flatMap(({ sealed }) => namesOf(sealed.subjects.filter(({ scaled }) => !scaled)));
  const names = rules.scale?.subjects.filter((name) => indexOfName(raw, name) < 0) ?? [];
  if (names.length) throw new RankcardError("already-scaled", { option: "scale", names });
}

/**
 * Of rules that were given for every exam, those that name what the newest has. A rule that fits none is refused.
 * @param {Rules} rules
 * @param {HasSubjects[]} exams the newest last
 * @param {boolean} hasPreset
 */
export function fitRulesToNewest(rules, exams, hasPreset) {
  // A preset may bring the tracks that cut-offs name, so those are checked only once it has been applied.
  const { cutoffs: _cutoffs, ...others } = rules;
  const checked = hasPreset ? others : rules;
  requireRulesFitSome(checked, exams);
  return rulesForSubjects(checked, exams[exams.length - 1].sealed).rules;
}
