/** What the rules came to on one cohort, and the notices that it calls for. */
import { auditRanked } from "../audit/students.js";
import { bandsOf, unfitRule } from "../options/scoring.js";
import { notice } from "../text/errors.js";
import { publishedIntervals } from "./rule-structs.js";
import { fullMarksOf, namesOf, someRule, tracksOf, withCredits } from "./rules.js";

/**
 * @import { Band, Notice, RulesInForce } from "../index.js"
 * @import { Ranked } from "../engine/outputs.js"
 * @import { Sealed } from "./sealed.js"
 * @typedef {Omit<RulesInForce, "median">} Rules
 */

/**
 * A band of a scale's table, with how many of a subject's marks fell in it, and between which raw marks.
 * @typedef {Band & { count: number, rawHighest: number | null, rawLowest: number | null }} FilledBand
 */

/**
 * @typedef {object} Scoring
 * @property {string[]} electives As they were listed, or as `auto` found them.
 * @property {{ subject: string, bands: FilledBand[] }[]} scaled
 * @property {string[]} tracks
 * @property {{ name: string, track: string | null, mark: number | null, isVoid?: boolean }[]} cutoffs The mark that
 *   each came to. It has none if it has no students, or is void, being a percentage of unequal full marks.
 * @property {(number | null)[]} highest Each subject's highest raw mark.
 * @property {Ranked["sources"]} sources The table's own columns, which may be components.
 * @property {number} withOverall How many students have one.
 */

/** With fewer marks than this, a band of 3% holds about one student at most, so the table's shares mean little. */
const FEWEST_TO_SCALE = 30;

/**
 * @param {Ranked} ranked
 * @param {Rules} rules
 * @param {Sealed} sealed
 * @returns {Scoring}
 */
export function scoringOf({ subjects, lines, voidLines, highest, sources, withOverall }, rules, sealed) {
  const names = namesOf(sealed.subjects);
  const table = rules.scale ? bandsOf(rules.scale.table) : [];
  return {
    electives: names.filter((_, s) => subjects[s].elective),
    scaled: subjects.flatMap(({ bands }, s) => {
      const filled = bands?.map((band, at) => ({ ...table[at], rawHighest: null, rawLowest: null, ...band }));
      return filled ? [{ subject: names[s], bands: filled }] : [];
    }),
    tracks: tracksOf(rules, sealed).filter(Boolean),
    cutoffs: (rules.cutoffs ?? []).map(({ name, track = null }, at) => ({
      name,
      track,
      mark: lines[at],
      ...(voidLines[at] && { isVoid: true }),
    })),
    highest,
    sources,
    withOverall,
  };
}

/**
 * The names of the percentages that come to no one line, since their students' full marks differ.
 * @param {Pick<Scoring, "cutoffs" | "withOverall">} scoring
 */
export function cutoffsWithoutLine({ cutoffs, withOverall }) {
  const lacking = cutoffs.filter(({ isVoid }) => isVoid);
  return withOverall ? [...new Set(lacking.map(({ name }) => name))] : [];
}

/**
 * Refuses such a percentage where it was just asked for. One that was kept from other marks only gets a note.
 * @param {Scoring} scoring
 */
export function requireCutoffLines(scoring) {
  const [text] = cutoffsWithoutLine(scoring);
  if (text !== undefined) throw unfitRule("cutoffs", "no-one-line", { text });
}

/**
 * A notice's params for some students. Beside a name, an ID is left out if it was made up, or would give a hidden place
 * away.
 * @param {import("../engine/outputs.js").SomeStudents} some
 * @param {Sealed} sealed The table that they are in.
 * @param {Pick<Rules, "hideRanks">} rules
 */
export function aboutStudents({ students, count }, { idSource, idsShowOrder }, { hideRanks }) {
  const dropsIds = idSource === "made-up" || (hideRanks && idsShowOrder);
  return { found: count, students: students.map(([id, name]) => (dropsIds && name ? name : `${id} ${name}`.trim())) };
}

/**
 * Doubts about students who have no row in some subject's part. Subjects that lack the same students share one.
 * @param {Ranked} ranked
 * @param {Rules} rules
 * @param {Sealed} sealed
 * @param {boolean} settled
 */
function missingRows({ missing }, rules, sealed, settled) {
  const keys = missing.map(({ students, count }) => JSON.stringify([students, count]));
  return [...new Set(keys)].map((key) => {
    const alike = missing.filter((_, at) => keys[at] === key);
    const names = alike.map(({ subject }) => sealed.subjects[subject].name);
    return notice("missing-rows", { ...aboutStudents(alike[0], sealed, rules), names }, settled);
  });
}

/**
 * The subjects that are scaled by their own shares, though they have too few marks for that.
 * @param {Ranked} ranked
 * @param {Rules} rules
 * @param {Sealed} sealed
 */
const tooFewToScale = (ranked, rules, { subjects }) =>
  namesOf(subjects).filter((name, s) => {
    const marks = ranked.subjects[s].bands?.reduce((sum, { count }) => sum + count, 0) ?? 0;
    return marks > 0 && marks < FEWEST_TO_SCALE && !publishedIntervals(rules, name).length;
  });

/**
 * Notes of the components that counted as 0 or exceed their full marks, and of the questions whose full marks are unknown.
 * @param {Ranked} ranked
 * @param {Rules} rules
 * @param {Sealed} sealed
 */
function aboutComponents(ranked, rules, { subjects }) {
  const fullMarks = fullMarksOf(rules, subjects);
  const notices = subjects
    .flatMap(({ components = [] }) => components)
    .flatMap(({ name, source, fullMarks: expected }) => {
      const found = ranked.sources[source].highest ?? 0;
      return expected && found > expected ? [notice("above-full-marks", { header: name, found, expected })] : [];
    });
  const incomplete = namesOf(subjects).filter((_, s) => ranked.subjects[s].missingComponents);
  const found = ranked.subjects.reduce((sum, { missingComponents }) => sum + missingComponents, 0);
  if (found) notices.push(notice("missing-components", { names: incomplete, found }));
  const columns = subjects.flatMap(({ name, components }, s) => components ?? { name, fullMarks: fullMarks[s] });
  const unknown = columns.filter((column) => !column.fullMarks).map(({ name }) => name);
  if (rules.questions && unknown.length) notices.push(notice("assumed-full-marks", { names: unknown }));
  return [...notices, ...(rules.questions ? aboutBlankQuestions(ranked, rules, subjects) : [])];
}

/**
 * Notes of where blank questions count as 0: those that are not electives, and electives in a topic that is not one.
 * @param {Ranked} ranked
 * @param {Rules} rules
 * @param {Sealed["subjects"]} subjects
 */
function aboutBlankQuestions({ sources }, { electives }, subjects) {
  if (electives === "auto") return [];
  const isElective = (/** @type {string} */ name) => Boolean(electives?.includes(name));
  const names = subjects
    .flatMap(({ name, source, components }, s) =>
      isElective(name) ? [] : (components ?? { name, source: source ?? s }),
    )
    .filter(({ name, source }) => sources[source].isOftenBlank && !isElective(name))
    .map(({ name }) => name);
  const mixed = subjects.filter(
    ({ name, components }) => !isElective(name) && components?.some((each) => isElective(each.name)),
  );
  return [
    ...(names.length ? [notice("blank-questions", { names })] : []),
    ...(mixed.length ? [notice("optional-in-topic", { names: namesOf(mixed) })] : []),
  ];
}

/**
 * A notice for each subject that has a mark above its full marks.
 * @param {Ranked} ranked
 * @param {Rules} rules
 * @param {Sealed} sealed
 */
const aboveFullMarks = ({ highest }, rules, { subjects }) =>
  fullMarksOf(rules, subjects).flatMap((expected, s) => {
    const found = highest[s] ?? 0;
    if (!expected || found <= expected) return [];
    return [notice("above-full-marks", { header: subjects[s].name, found, expected })];
  });

/**
 * @param {Ranked} ranked
 * @param {Scoring} scoring
 * @param {Rules} rules
 * @param {Sealed} sealed
 * @param {import("../index.js").Rules} given The rules that were given settle a doubt, even where they are the defaults.
 * @returns {Notice[]}
 */
export function scoringNotices(ranked, scoring, rules, sealed, given) {
  const { students, unequalFullMarks = [] } = sealed;
  const { unranked, uneven } = ranked;
  const notices = missingRows(ranked, rules, sealed, "absent" in given);
  if (unequalFullMarks.length)
    notices.push(notice("full-marks-differ", { names: unequalFullMarks }, Boolean(rules.fullMarks)));
  // A mean that is weighted by credits is meant to compare students who take different courses.
  const isEvenedOut = someRule(rules, "evensOutPapers") || rules.questions || withCredits(sealed.subjects).length > 0;
  if (uneven?.count && !isEvenedOut)
    notices.push(notice("uneven-subjects", { ...aboutStudents(uneven, sealed, rules), expected: uneven.usual }));
  const names = tooFewToScale(ranked, rules, sealed);
  if (names.length) notices.push(notice("few-to-scale", { names, expected: FEWEST_TO_SCALE }));
  for (const text of cutoffsWithoutLine(scoring)) notices.push(notice("no-one-line", { text }));
  const unmarked = namesOf(sealed.subjects).filter((_, at) => ranked.highest[at] === null);
  if (unmarked.length) notices.push(notice("unmarked-subjects", { names: unmarked }));
  if (unranked > students / 2) notices.push(notice("mostly-unranked", { found: unranked, expected: students }));
  if (!("absent" in given))
    notices.push(...auditRanked(ranked.withOverall, unranked).map(({ code, params }) => notice(code, params)));
  return [...notices, ...aboveFullMarks(ranked, rules, sealed), ...aboutComponents(ranked, rules, sealed)];
}
