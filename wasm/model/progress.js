/** Progress across exams, from cohorts or from files, and its public face. */
import {
  COMBINE_OPTIONS,
  checkOptions,
  EXPORT_OPTIONS,
  LOAD_OPTIONS,
  pick,
  RULE_OPTIONS,
  TEXT,
} from "../calls/options.js";
import { asOutput } from "../calls/output.js";
import { openCore } from "../engine/core.js";
import { exportTable } from "../export/table.js";
import { RankcardError } from "../text/errors.js";
import { checkedId, everyOne, pageOf, rankingIn } from "./cohort.js";
import { finish, refuseDoubts, withSettings } from "./finish.js";
import { History, rulesForExam } from "./history.js";
import { renamed, subjectIndex } from "./names.js";
import { inPart, readParts, requireParts } from "./parts.js";
import { Ranking } from "./ranking.js";
import { namesOf, rulesForSubjects } from "./rules.js";
import { rulesByName } from "./settings.js";

/**
 * @import * as api from "../index.js"
 * @import { Exam } from "./history.js"
 */

const ENTRIES = { progress: true };

/**
 * From now on the ranking's cards, table and statistics include these exams.
 * @param {Ranking} ranking the newest
 * @param {Exam[]} earlier the oldest first
 * @param {string} label the newest's
 * @param {api.LayoutOptions["rename"]} [rename]
 */
export function follow(ranking, earlier, label, rename) {
  ranking.history = new History(ranking.core, earlier, ranking.asExam(label), rename);
  try {
    ranking.setRules({});
  } catch (error) {
    follow(ranking, [], label);
    throw error;
  }
}

/** Does some work on a new core that has the exam's table, and closes it if that fails. @param {Exam} exam @param {(core: Ranking["core"]) => Promise<Ranking>} work */
async function withTable({ packed }, work) {
  const core = await openCore();
  try {
    core.takeTable(packed);
    return await work(core);
  } catch (error) {
    core.close();
    throw error;
  }
}

/** @param {Exam[]} exams @param {api.LayoutOptions["rename"]} rename */
function requireRenamed(exams, rename = {}) {
  const names = [...new Set(exams.flatMap(({ sealed }) => namesOf(sealed.subjects)))];
  for (const name of Object.keys(rename)) subjectIndex(names, "rename", name);
}

/** @type {(...call: Parameters<typeof api.progress>) => Promise<Ranking>} */
export async function followCohorts(given, options) {
  const { rename, strict } = checkOptions(options, { rename: LOAD_OPTIONS.rename, strict: LOAD_OPTIONS.strict });
  requireParts(given, "exams");
  const exams = given.map((exam, at) => {
    const cohortCheck = { test: (/** @type {unknown} */ value) => Boolean(rankingIn(value)), expects: ["a cohort"] };
    const { label = String(at + 1), cohort } = checkOptions(
      { ...exam, cohort: exam?.cohort ?? null },
      { label: TEXT, cohort: cohortCheck },
    );
    const ranking = /** @type {Ranking} */ (rankingIn(cohort));
    return { ...ranking.asExam(label), rules: ranking.rules };
  });
  requireRenamed(exams, rename);
  const newest = exams[exams.length - 1];
  return withTable(newest, async (core) => {
    const ranking = new Ranking(core, newest.sealed, newest.rules);
    follow(ranking, exams.slice(0, -1), newest.label, rename);
    if (strict) refuseDoubts(ranking.history?.notices ?? []);
    return ranking;
  });
}

/** Refuses a subject or track that the rules name, and no exam has. @param {api.Rules} rules @param {Exam[]} exams */
function requireNamed(rules, exams) {
  const subjects = [...new Set(exams.flatMap(({ sealed }) => namesOf(sealed.subjects)))];
  for (const [option, rule] of Object.entries(rules)) {
    const gone = exams.map(
      ({ sealed }) => rulesForSubjects({ ...pick(rules, { trackSubjects: true }), [option]: rule }, sealed).gone,
    );
    const text = gone[0].find((name) => gone.every((names) => names.includes(name)));
    if (text !== undefined && option === "cutoffs") throw new RankcardError("unknown-track", { text });
    if (text !== undefined) subjectIndex(subjects, option, text);
  }
}

/** Each part is an exam. An option applies to every one that has what it names. @param {readonly api.Part[]} parts @param {api.CombineOptions} given */
export async function followParts(parts, given) {
  const options = withSettings(checkOptions(given, COMBINE_OPTIONS));
  const exams = await readParts(parts, options);
  requireRenamed(exams, given.rename);
  for (const { sealed } of exams)
    for (const subject of sealed.subjects) subject.name = renamed(subject.name, options.rename);
  const rules = pick(options, RULE_OPTIONS);
  requireNamed(rules, exams);
  const newest = exams[exams.length - 1];
  return withTable(newest, async (core) => {
    const sealed = { ...newest.sealed, notices: exams.flatMap((exam) => exam.sealed.notices) };
    const own = { ...options, ...rulesForSubjects(rules, sealed).rules, strict: false };
    const ranking = await inPart(newest.label, async () => finish(core, sealed, own));
    // A list of one for each subject is by the newest's subjects.
    const { weights = null, fullMarks = null } = rulesByName(
      ranking.rules,
      sealed.subjects.map(({ name }) => ({ name, fullMarks: null })),
    );
    const named = {
      ...options.savedRules,
      ...rules,
      ...(Array.isArray(rules.weights) && { weights }),
      ...(Array.isArray(rules.fullMarks) && rules.fullMarks.length > 1 && { fullMarks }),
    };
    const earlier = [];
    for (const exam of exams.slice(0, -1))
      earlier.push({ ...exam, rules: await inPart(exam.label, async () => rulesForExam(named, exam.sealed)) });
    follow(ranking, earlier, newest.label);
    if (options.strict) refuseDoubts(ranking.notices);
    return ranking;
  });
}

/** @implements {api.ExamProgress} */
export class ExamProgress {
  #ranking;

  /** @param {Ranking} ranking */
  constructor(ranking) {
    this.#ranking = ranking;
  }

  get size() {
    return this.#ranking.size;
  }

  get exams() {
    return [...(this.#ranking.history?.labels ?? [])];
  }

  get notices() {
    return this.#ranking.history?.notices ?? [];
  }

  /** @param {string | number} id */
  query(id) {
    return /** @type {api.ProgressEntry | null} */ (
      /** @type {unknown} */ (this.#ranking.query(checkedId(id), ENTRIES))
    );
  }

  /** @param {api.PageOptions} [options] */
  page(options) {
    const { total, items } = pageOf(this.#ranking, options, ENTRIES);
    return { total, entries: /** @type {api.ProgressEntry[]} */ (items) };
  }

  [Symbol.iterator]() {
    return /** @type {Generator<api.ProgressEntry>} */ (everyOne(this.#ranking, ENTRIES));
  }

  /** @param {api.ExportOptions} [options] */
  export(options) {
    return asOutput(exportTable(this.#ranking, { ...checkOptions(options, EXPORT_OPTIONS), ...ENTRIES }));
  }

  close() {
    this.#ranking.close();
  }
}
