/** The earlier exams that a ranking is compared with. */
import { errorOfPart, notice } from "../text/errors.js";
import { indexOfName, renamed } from "./names.js";
import { addPart, placesOf, refusalOf, requireParts } from "./parts.js";
import { rulesStruct, scoringStruct } from "./rule-structs.js";
import { DEFAULT_RULES, namesOf, rulesForSubjects, rulesInForce, tracksOf } from "./rules.js";
import { aboutStudents } from "./scoring-report.js";
import { rulesByName } from "./settings.js";

/**
 * @import { LayoutOptions, Notice, Rules, RulesInForce } from "../index.js"
 * @import { Core } from "../engine/core.js"
 * @import { Followed } from "../engine/outputs.js"
 * @import { Sealed } from "./ranking.js"
 * @typedef {Pick<import("./parts.js").ReadPart, "label" | "packed" | "hasIds"> & { sealed: Sealed, rules?: RulesInForce }} Exam
 *   it holds no core. With no rules of its own, it takes the newest's.
 */

/** As far as they fit an earlier exam. Grades, cut-offs and scope change no rank. @param {Rules} named @param {Sealed} sealed */
export function rulesForExam(named, sealed) {
  const { rules } = rulesForSubjects({ ...named, grades: null, cutoffs: null, scope: "cohort" }, sealed);
  const countBest = rules.countBest && Math.min(rules.countBest, sealed.subjects.length);
  return rulesInForce({ ...DEFAULT_RULES, ...rules, countBest: countBest ?? null }, sealed);
}

/** @param {Followed} followed @param {Exam} exam @param {Exam} newest @returns {Notice[]} */
function studentNotices({ joined, left, renamed: found, places }, exam, newest) {
  const part = exam.label;
  const few = (joined.count + left.count) * 5 <= newest.sealed.students;
  const settled = newest.sealed.idChosen;
  return [
    ...(joined.count
      ? [notice("joined", { part, ...aboutStudents(joined, newest.sealed.idSource) }, few || settled)]
      : []),
    ...(left.count ? [notice("left", { part, ...aboutStudents(left, exam.sealed.idSource) }, few || settled)] : []),
    ...(found
      ? [
          notice(
            "changed-names",
            { part, found, text: places[0].id, places: placesOf(places, [exam, newest]) },
            settled,
          ),
        ]
      : []),
  ];
}

export class History {
  #core;
  #newest;
  #exams;
  /** For each exam: its index of each of the newest's subjects, or -1. */
  #links;
  /** @type {Notice[]} */
  #matchNotices = [];
  /** @type {Notice[]} */
  notices = [];
  /** For each earlier exam. @type {{ overall: number | null, subjects: (number | null)[] }[]} */
  medians = [];

  /**
   * A refusal leaves the core's history as it was.
   * @param {Core} core the newest's
   * @param {Exam[]} earlier the oldest first
   * @param {Exam} newest
   * @param {LayoutOptions["rename"]} [rename] for matching the subjects
   */
  constructor(core, earlier, newest, rename) {
    requireParts([...earlier, newest], "exams");
    const own = namesOf(newest.sealed.subjects);
    const wanted = own.map((name) => renamed(name, rename));
    this.#core = core;
    this.#newest = newest;
    this.#exams = earlier;
    this.#links = earlier.map(({ sealed }) => {
      const names = namesOf(sealed.subjects).map((name) => renamed(name, rename));
      return wanted.map((name) => indexOfName(names, name));
    });
    this.labels = [...earlier, newest].map(({ label }) => label);
    for (const exam of earlier.length ? [...earlier, newest] : []) addPart(core, exam);
    const { exams } = core.follow(this.#links.map((link) => ({ subjects: link.map((index) => index >>> 0) })));
    for (const [at, followed] of exams.entries()) {
      if ("conflict" in followed) throw refusalOf(followed, [earlier[at], newest]);
      const names = namesOf(earlier[at].sealed.subjects).filter((_, s) => !this.#links[at].includes(s));
      const subjects = own.filter((_, s) => this.#links[at][s] < 0);
      this.#matchNotices.push(...studentNotices(followed, earlier[at], newest));
      if (names.length && subjects.length)
        this.#matchNotices.push(notice("unmatched-subjects", { part: earlier[at].label, names, subjects }));
    }
  }

  /** The newest's, with its subjects' names for theirs. Full marks that the exam states stay. @param {RulesInForce} rules @param {number} at */
  #borrowed(rules, at) {
    const { subjects } = this.#newest.sealed;
    const { label, sealed } = this.#exams[at];
    const theirs = sealed.subjects.map((subject, s) => ({
      ...subject,
      name: subjects[this.#links[at].indexOf(s)]?.name ?? subject.name,
    }));
    const named = rulesByName(rules, subjects);
    const unstated = Object.entries(named.fullMarks ?? {}).filter(
      ([name]) => !theirs.find((each) => each.name === name)?.fullMarks,
    );
    // Published intervals are one exam's own.
    const scale = rules.scale && { ...rules.scale, intervals: {} };
    const ruled = { ...sealed, subjects: theirs };
    try {
      return { ruled, rules: rulesForExam({ ...named, scale, fullMarks: Object.fromEntries(unstated) }, ruled) };
    } catch (error) {
      throw errorOfPart(error, label);
    }
  }

  /** Refuses rules that some exam cannot take, and otherwise gives the work of ranking them all. @param {RulesInForce} newest */
  prepare(newest) {
    const plans = this.#exams.map(({ sealed, rules }, at) =>
      rules ? { ruled: sealed, rules } : this.#borrowed(newest, at),
    );
    const structs = plans.map(
      ({ ruled, rules }) => /** @type {const} */ ([rulesStruct(rules, ruled.subjects), scoringStruct(rules, ruled)]),
    );
    const hasTracks = (/** @type {(typeof plans)[0]} */ { ruled, rules }) => tracksOf(rules, ruled).length > 0;
    const unlike = plans.map((plan) => hasTracks(plan) !== hasTracks({ ruled: this.#newest.sealed, rules: newest }));
    return () => {
      this.medians = structs.map((both, at) => {
        const { overall, subjects } = this.#core.rankExam(at, ...both);
        return { overall: overall.median, subjects: this.#links[at].map((s) => subjects[s]?.median ?? null) };
      });
      const names = this.labels.filter((_, at) => unlike[at]);
      this.notices = [...this.#matchNotices, ...(names.length ? [notice("tracks-differ", { names })] : [])];
    };
  }
}
