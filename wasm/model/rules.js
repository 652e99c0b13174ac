/** Turns rules as callers give them into the rules in force: checked against a cohort's subjects, and each in one form. */
import { MOST } from "../engine/core.js";
import { RULES } from "../options/descriptors.js";
import {
  badRule,
  bandsOf,
  cutoffsOf,
  gradesOf,
  intervalsOf,
  isPercentage,
  isTableName,
  requireAtMost,
  requireDistinct,
} from "../options/scoring.js";
import { notice, RankcardError } from "../text/errors.js";
import { componentNames, componentsInForce, sourcesOf, withComponents } from "./components.js";
import { meetingRulesInForce, withLinesOfCutoffs } from "./meeting-rules.js";
import { indexOfName, nameKey, subjectIndex } from "./names.js";

/**
 * @import { BySubject, Rules, RulesInForce, Scale } from "../index.js"
 * @import { NameChange, RuleDescriptor } from "../options/descriptor-types.js"
 */

/**
 * The last two medians are mistakes, which only the checker of learners' output may ask for.
 * @typedef {{ median: "mean" | "upper" | "lower" | "truncated-mean" }} AnyMedian
 * @typedef {Partial<Omit<RulesInForce, "median"> & AnyMedian>} AnyRules
 */

/**
 * @typedef {object} Subject
 * @property {string} name
 * @property {number | null} fullMarks As the sheet states them.
 * @property {boolean} [scaled] The sheet has scaled its marks already.
 * @property {number} [credits] Its weight, as the sheet states it. A student who has no mark in it does not take it.
 * @property {number} [source] Its index among the table's columns, if that may differ from its own.
 * @property {import("./components.js").Component[]} [components] Those that a rule makes it of.
 * @property {number} [best] Only so many of them count.
 * @property {string} [subjectOfFile] The subject whose own file has this column among others, and no total.
 * @property {HeaderFacts} [written]
 */

/**
 * What the sheet says of a column, under the name that it has there. Suggested rules are made from this.
 * @typedef {import("../detect/questions.js").Candidate & { highest: number, subtotals: string[] }} HeaderFacts
 */

/**
 * What rules can name or depend on in a cohort.
 * @typedef {object} Ruled
 * @property {Subject[]} subjects
 * @property {Subject[]} [sources] The table's own columns, once `withComponents` has made the subjects of them.
 * @property {number} [exams] How many there are to be terms, with this one. Default 1.
 * @property {string[]} tracks Those of the track column.
 * @property {boolean} hasGroups
 * @property {string[]} extras The headers of the columns of text that were read.
 */

export const DEFAULT_RULES = /** @type {RulesInForce} */ (
  /** @type {Rules} */ (Object.fromEntries(Object.entries(RULES).map(([name, rule]) => [name, rule.default])))
);

/** @param {Subject[]} subjects */
export const namesOf = (subjects) => subjects.map(({ name }) => name);

/** @param {{ sealed: import("./sealed.js").Sealed }[]} exams */
export const subjectsOfAll = (exams) => [...new Set(exams.flatMap(({ sealed }) => namesOf(sealed.subjects)))];

/**
 * Each subject's full marks before any scaling, or null where they are unknown.
 * @param {Pick<RulesInForce, "fullMarks">} rules
 * @param {Subject[]} subjects
 * @returns {(number | null)[]}
 */
export const fullMarksOf = ({ fullMarks }, subjects) =>
  subjects.map((subject, s) =>
    fullMarks ? Number(fullMarks[fullMarks.length === 1 ? 0 : s]) || null : subject.fullMarks,
  );

/**
 * Each subject's full marks after scaling, which makes them the top of the table.
 * @param {Pick<RulesInForce, "fullMarks" | "scale">} rules
 * @param {Subject[]} subjects
 */
export const scaledFullMarks = (rules, subjects) =>
  fullMarksOf(rules, subjects).map((raw, s) =>
    rules.scale?.subjects.includes(subjects[s].name) ? bandsOf(rules.scale.table)[0].highest : raw,
  );

/**
 * The subjects whose credits the sheet states.
 * @param {Subject[]} subjects
 */
export const withCredits = (subjects) => subjects.filter(({ credits }) => credits);

/**
 * The weights where no rule gives any.
 * @param {Subject[]} subjects
 */
const usualWeights = (subjects) => subjects.map(({ credits }) => credits ?? 1);

/**
 * The tracks' names. Those of a track column include "" if some student has no track.
 * @param {Pick<Rules, "trackSubjects">} rules
 * @param {Ruled} ruled
 */
export const tracksOf = ({ trackSubjects }, { tracks }) => (trackSubjects?.length ? trackSubjects : tracks);

/**
 * Refuses a track that is not among these.
 * @param {readonly string[]} tracks
 * @param {string} track
 */
export function trackIndex(tracks, track) {
  const index = indexOfName(tracks, track);
  if (index < 0) throw new RankcardError("unknown-track", { text: track, names: tracks.filter(Boolean) });
  return index;
}

/**
 * Refuses two spellings of one subject, since the later value would silently replace the earlier.
 * @param {string} option
 * @param {object} bySubject
 * @param {string[]} names
 */
function requireEachOnce(option, bySubject, names) {
  const subjects = Object.keys(bySubject).map((name) => names[subjectIndex(names, option, name)]);
  requireDistinct(option, subjects);
}

/**
 * Turns values that are given by name into a list in the subjects' order. A list is refused unless its length fits.
 * @template T
 * @param {"weights" | "fullMarks"} option
 * @param {readonly T[] | BySubject<T> | null} given
 * @param {string[]} names
 * @param {T[]} defaults For the subjects that are not named.
 * @returns {readonly T[] | null}
 */
function inSubjectOrder(option, given, names, defaults) {
  if (!given) return null;
  if (!Array.isArray(given)) {
    requireEachOnce(option, given, names);
    const values = [...defaults];
    for (const [name, value] of Object.entries(given)) values[subjectIndex(names, option, name)] = value;
    return values;
  }
  if (given.length === names.length || (option === "fullMarks" && given.length === 1)) return given;
  throw new RankcardError("wrong-count", { option, found: given.length, expected: names.length, names });
}

/**
 * The named subjects as the sheet spells them, or null if there are none.
 * @param {string} option
 * @param {readonly string[] | null} given
 * @param {string[]} names
 */
function subjectList(option, given, names) {
  const list = given?.map((name) => names[subjectIndex(names, option, name)]) ?? [];
  requireDistinct(option, list);
  return list.length ? list : null;
}

/**
 * The named subjects whose marks the sheet has scaled already.
 * @param {readonly string[]} names
 * @param {Subject[]} subjects
 */
export const alreadyScaledAmong = (names, subjects) =>
  names.filter((name) => subjects[indexOfName(namesOf(subjects), name)]?.scaled);

/**
 * @param {Scale} scale
 * @param {Subject[]} all
 * @returns {Scale}
 */
function scaleInForce({ table, subjects: given, intervals }, all) {
  const names = namesOf(all);
  const bands = bandsOf(table);
  const subjects = subjectList("scale", given, names);
  if (!subjects) throw badRule("scale", "no-subjects");
  const alreadyScaled = alreadyScaledAmong(subjects, all);
  if (alreadyScaled.length) throw new RankcardError("already-scaled", { option: "scale", names: alreadyScaled });
  requireEachOnce("scale", intervals ?? {}, names);
  const published = Object.entries(intervals ?? {}).map(([name, ranges]) => {
    const subject = names[subjectIndex(names, "scale", name)];
    if (!subjects.includes(subject)) throw badRule("scale", "unscaled", { text: subject });
    return [subject, intervalsOf(ranges, subject, bands.length)];
  });
  const scale = { table: isTableName(table) ? table : bands, subjects };
  return published.length ? { ...scale, intervals: Object.fromEntries(published) } : scale;
}

/**
 * A subject with credits is always an elective, whatever others there are.
 * @param {Required<Rules>["electives"]} given
 * @param {Subject[]} subjects
 */
function electivesInForce(given, subjects) {
  const credited = namesOf(withCredits(subjects));
  if (given === "auto") return credited.length ? credited : given;
  // A component is an elective only as a question, which may not have been chosen.
  const listed = subjectList("electives", given, [...namesOf(subjects), ...componentNames(subjects)]);
  return credited.length ? [...new Set([...credited, ...(listed ?? [])])] : listed;
}

/**
 * @param {Required<Rules>["subtotals"]} given
 * @param {string[]} names
 */
function subtotalsInForce(given, names) {
  const entries = Object.entries(given ?? {}).map(([name, subjects]) => {
    if (indexOfName(names, name) >= 0) throw badRule("subtotals", "taken-name", { text: name });
    return /** @type {const} */ ([name.trim(), subjectList("subtotals", subjects, names) ?? []]);
  });
  requireAtMost("subtotals", entries, MOST.subtotals);
  requireDistinct(
    "subtotals",
    entries.map(([name]) => nameKey(name)),
  );
  return entries.length ? Object.fromEntries(entries) : null;
}

/**
 * @param {import("../index.js").Pass} given
 * @param {string[]} names
 */
function passInForce({ percent, count, including: listed = [] }, names) {
  const including = subjectList("pass", listed, names);
  if (including && !count) throw badRule("pass", "no-count");
  if (Number(count) > names.length)
    throw badRule("pass", "too-few-papers", { found: count ?? 0, expected: names.length });
  return { percent: Number(percent), ...(count && { count }), ...(including && { including }) };
}

/**
 * Checks that the papers to count can be found among the subjects.
 * @param {RulesInForce} rules
 * @param {Subject[]} subjects
 */
function checkCounting({ countBest, alwaysCount, electives }, subjects) {
  if (!countBest) {
    if (alwaysCount) throw badRule("alwaysCount", "no-count");
    return;
  }
  if (countBest > subjects.length)
    throw badRule("countBest", "too-few-papers", { found: countBest, expected: subjects.length });
  // An elective counts only for the students who take it, so more electives than that may be named.
  const compulsory = electives === "auto" ? [] : (alwaysCount?.filter((name) => !electives?.includes(name)) ?? []);
  if (compulsory.length > countBest)
    throw badRule("alwaysCount", "too-many-papers", { found: compulsory.length, expected: countBest });
}

/**
 * The first rule that cannot do without every subject's full marks.
 * @param {RulesInForce} rules
 */
function ruleNeedingFullMarks({ grades, pass, overall, cutoffs }) {
  if (grades) return "grades";
  if (pass) return "pass";
  if (overall === "percent") return "overall";
  return cutoffs?.some(isPercentage) ? "cutoffs" : undefined;
}

/**
 * Checks that involve several rules, or a rule and the cohort.
 * @param {RulesInForce} rules
 * @param {Ruled} ruled
 */
function checkTogether(rules, { subjects, hasGroups, exams = 1 }) {
  if (rules.scope === "group" && !hasGroups) throw new RankcardError("no-groups", { option: "scope" });
  checkCounting(rules, subjects);
  const weightSum = (rules.weights ?? []).map(Number).reduce((sum, weight) => sum + weight, 0);
  if (rules.overall === "total" && weightSum > MOST["total-weight"])
    throw badRule("weights", "heavy-total", { expected: MOST["total-weight"] });
  const fullMarks = scaledFullMarks(rules, subjects);
  const unknown = namesOf(subjects).filter((_, s) => !fullMarks[s]);
  const needing = ruleNeedingFullMarks(rules);
  if (unknown.length && needing) throw new RankcardError("no-full-marks", { option: needing, names: unknown });
  if (rules.terms && ![1, exams].includes(rules.terms.length))
    throw badRule("terms", "term-count", { found: rules.terms.length, expected: exams });
}

/**
 * Puts each rule in its one form, and refuses any that this cohort cannot be ranked by.
 * @param {Required<Rules>} given
 * @param {Ruled} cohort
 * @returns {RulesInForce}
 */
export function rulesInForce(given, cohort) {
  const { components, fullMarks } = componentsInForce(given, cohort);
  const ruled = withComponents(cohort, components);
  const names = namesOf(ruled.subjects);
  const trackSubjects = subjectList("trackSubjects", given.trackSubjects, names);
  requireAtMost("trackSubjects", trackSubjects ?? [], MOST.tracks);
  const tracks = tracksOf({ trackSubjects }, ruled);
  const grades = gradesOf(given.grades ?? []);
  const cutoffs = cutoffsOf(given.cutoffs ?? []).map((cutoff) =>
    cutoff.track ? { ...cutoff, track: tracks[trackIndex(tracks, cutoff.track)] } : cutoff,
  );
  const stated = ruled.subjects.map(({ fullMarks }) => fullMarks);
  const weights = usualWeights(ruled.subjects);
  const subtotals = subtotalsInForce(given.subtotals, names);
  const columns = [...names, ...Object.keys(subtotals ?? {})];
  const rules = {
    ...given,
    ...meetingRulesInForce(given, { columns, cutoffs, extras: ruled.extras }),
    weights:
      inSubjectOrder("weights", given.weights, names, weights) ?? (withCredits(ruled.subjects).length ? weights : null),
    fullMarks: inSubjectOrder("fullMarks", fullMarks, names, stated),
    components,
    subtotals,
    pass: given.pass && passInForce(given.pass, names),
    electives: electivesInForce(given.electives, ruled.subjects),
    scale: given.scale && scaleInForce(given.scale, ruled.subjects),
    alwaysCount: subjectList("alwaysCount", given.alwaysCount, names),
    trackSubjects,
    grades: grades.length ? grades : null,
    cutoffs: cutoffs.length ? cutoffs : null,
  };
  checkTogether(rules, ruled);
  return rules;
}

/**
 * A copy of the rules, in which each that is turned on has been through a function.
 * @param {Rules} rules
 * @param {(value: unknown, rule: RuleDescriptor) => unknown} change Gives undefined to leave a rule as it is.
 * @returns {Rules}
 */
export function mapRules(rules, change) {
  /** @type {Record<string, unknown>} */
  const mapped = { ...rules };
  for (const [name, rule] of Object.entries(RULES)) {
    const changed = mapped[name] ? change(mapped[name], rule) : undefined;
    if (changed !== undefined) mapped[name] = changed;
  }
  return mapped;
}

/**
 * The same rules, with each that asks more than a cohort has brought to the nearest that it allows.
 * @param {Rules} rules
 * @param {Ruled} ruled
 */
export const withinLimits = (rules, ruled) => mapRules(rules, (value, rule) => rule.limitTo?.(value, ruled));

/**
 * Whether some rule that is turned on has this effect.
 * @param {Rules} rules
 * @param {"changesTotals" | "evensOutPapers"} effect
 */
export function someRule(rules, effect) {
  return Object.entries(rules).some(([name, value]) => {
    /** @type {RuleDescriptor} */
    const rule = RULES[/** @type {keyof Rules} */ (name)];
    return value && rule[effect]?.(value);
  });
}

/**
 * Fits rules that name their subjects to a cohort. What they say of subjects, tracks and groups that it lacks is
 * dropped, and so is the scaling of marks that are scaled already. A subtotal that has lost a member to another subject
 * is held back whole, since the rest would be another sum under its name.
 * @param {Rules} given
 * @param {Ruled} cohort
 * @returns {{ rules: Rules, gone: string[], alreadyScaled: string[], heldSubtotals: string[] }} `gone` has the subjects
 *   and tracks that it lacks.
 */
export function rulesForSubjects(given, cohort) {
  /** @type {Set<string>} */
  const gone = new Set();
  /**
   * @param {readonly string[]} present
   * @returns {NameChange}
   */
  const keepOnly = (present) => (name) => {
    if (indexOfName(present, name) >= 0) return name;
    gone.add(name);
    return null;
  };
  let rules = mapRules(given, (value, rule) => rule.mapColumns?.(value, keepOnly(namesOf(sourcesOf(cohort)))));
  const ruled = withComponents(cohort, rules.components);
  const names = namesOf(ruled.subjects);
  const withTheirComponents = [...names, ...componentNames(ruled.subjects)];
  rules = mapRules(rules, (value, rule) =>
    rule.namesSubtotals
      ? undefined
      : rule.mapSubjects?.(value, keepOnly(rule.namesComponents ? withTheirComponents : names)),
  );
  const isAbsorbed = (/** @type {string} */ name) => gone.has(name) && indexOfName(withTheirComponents, name) >= 0;
  const heldSubtotals = Object.entries(given.subtotals ?? {}).flatMap(([name, of]) =>
    of.some(isAbsorbed) ? [name] : [],
  );
  if (rules.subtotals)
    rules.subtotals = Object.fromEntries(
      Object.entries(rules.subtotals).filter(([name]) => !heldSubtotals.includes(name)),
    );
  const withSubtotals = [...names, ...Object.keys(rules.subtotals ?? {})];
  rules = mapRules(rules, (value, rule) =>
    rule.namesSubtotals ? rule.mapSubjects?.(value, keepOnly(withSubtotals)) : undefined,
  );
  // The tracks come after the subjects, since they may be subjects, and the cut-offs after their tracks.
  const tracks = tracksOf(rules, ruled);
  rules = mapRules(rules, (value, rule) => rule.mapTracks?.(value, keepOnly(tracks)));
  const cutoffs = cutoffsOf(rules.cutoffs ?? []).map(({ name }) => name);
  rules = mapRules(rules, (value, rule) => rule.mapCutoffs?.(value, keepOnly(cutoffs)));
  // A name may outlast one track's own cut-off.
  rules = withLinesOfCutoffs(rules, rules.cutoffs ?? null);
  rules = mapRules(rules, (value, rule) => rule.mapExtras?.(value, keepOnly(ruled.extras)));
  rules = withinLimits(rules, ruled);

  const alreadyScaled = alreadyScaledAmong(given.scale?.subjects ?? [], ruled.subjects);
  if (rules.scale)
    rules.scale = RULES.scale.mapSubjects?.(rules.scale, (name) =>
      indexOfName(alreadyScaled, name) < 0 ? name : null,
    );
  return { rules, gone: [...gone], alreadyScaled, heldSubtotals };
}

/**
 * Says what the rules have lost by a change of subjects.
 * @param {{ gone: string[], heldSubtotals: string[] }} fitted
 */
export const noticesOfLoss = ({ gone, heldSubtotals }) => [
  ...(gone.length ? [notice("not-subjects", { names: gone })] : []),
  ...(heldSubtotals.length ? [notice("held-subtotals", { names: heldSubtotals })] : []),
];
