/** A markbook as the API gives it: evaluated, with its doubts in words. index.d.ts documents it. */

import { asOutput } from "../calls/output.js";
import { peekForMarkbook } from "../formats/signatures.js";
import { collect, isRecords } from "../formats/source.js";
import { Cohort, reportOf } from "../model/cohort.js";
import { withLinesOfCutoffs } from "../model/meeting-rules.js";
import { requireParts } from "../model/parts.js";
import { withPresets } from "../model/presets.js";
import { ExamProgress } from "../model/progress.js";
import { rulesInForce } from "../model/rules.js";
import { checkOptions, isRecord, LOAD_OPTIONS, pick, RULE_CHANGE_OPTIONS } from "../options/index.js";
import { mergedRecords } from "../options/records.js";
import { RankcardError } from "../text/errors.js";
import { loadLanguage } from "../text/languages.js";
import { withCorrections } from "./by-label.js";
import { fromApiPart, rankingFrom } from "./calls.js";
import { apply, batch } from "./changes/apply.js";
import { withExamAdded } from "./changes/exams.js";
import { answerText, questionText } from "./doubts/answer.js";
import { findDoubts } from "./doubts/find.js";
import { Cache } from "./evaluation/cache.js";
import { keepingEdits } from "./evaluation/editing.js";
import { evaluate } from "./evaluation/evaluate.js";
import { refusalIn } from "./evaluation/reading.js";
import { fileCalled, replacement } from "./evaluation/replacing.js";
import { settle } from "./evaluation/settling.js";
import { headingsOf } from "./labels.js";
import { createMarkbook } from "./markbook.js";
import { givesPlaceAway } from "./privacy.js";
import { changeRules, takeSettings } from "./rule-changes.js";
import { withoutOverruled } from "./saving/options.js";
import { readMarkbook } from "./saving/read.js";
import { writeMarkbook } from "./saving/write.js";

/**
 * @import * as api from "../index.js"
 * @import { Language } from "../text/languages.js"
 * @import { Doubt } from "./doubts/types.js"
 * @import { Evaluation } from "./evaluation/types.js"
 * @import { Change, Markbook } from "./types.js"
 * @typedef {{ cache: Cache, code: api.LanguageCode, language: Language }} Shared by a markbook and all that are made from it
 */

const WORK_OPTIONS = pick(LOAD_OPTIONS, { signal: true, onProgress: true });
const SHARED_OPTIONS = pick(LOAD_OPTIONS, {
  only: true,
  except: true,
  attempts: true,
  markValues: true,
  zeroIsBlank: true,
});
const OPEN_OPTIONS = {
  ...SHARED_OPTIONS,
  sameStudent: LOAD_OPTIONS.sameStudent,
  ...pick(LOAD_OPTIONS, { corrections: true, settings: true, language: true, signal: true, onProgress: true }),
  earlier: { test: Array.isArray, expects: ["a list of { source }"] },
};
const CHANGE_FIELDS = {
  ...SHARED_OPTIONS,
  sameStudent: LOAD_OPTIONS.sameStudent,
  ...pick(LOAD_OPTIONS, { edits: true, corrections: true }),
  rules: { test: isRecord, expects: ["some rules"] },
  addExam: { test: Array.isArray, expects: ["a list of { source }"] },
  replace: { test: isRecord, expects: ["sources by label"] },
};

/** @extends {Cohort<api.SheetLayout | api.CombinedLayout>} */
class ReadOnlyCohort extends Cohort {
  /** @override */
  setRules() {
    throw new TypeError("A markbook's results never change. Use markbook.change({ rules }).");
  }
}

/** @implements {api.Markbook} */
class OpenedMarkbook {
  #evaluation;
  #shared;
  #ranking;
  /** @type {Doubt[]} */
  #doubts;
  /** @type {Map<api.Answer, Change>} */
  #changesByAnswer = new Map();

  /**
   * @param {Evaluation} evaluation
   * @param {Shared} shared
   */
  constructor(evaluation, shared) {
    this.#evaluation = evaluation;
    this.#shared = shared;
    this.#ranking = rankingFrom(evaluation);
    this.#doubts = findDoubts(evaluation);
    this.exams = evaluation.exams.map(({ label }) => label);
    this.doubts = this.#doubts
      .filter((doubt) => !givesPlaceAway(doubt, evaluation))
      .map((doubt) => this.#worded(doubt));
    this.isProvisional = this.#doubts.length > 0;
    this.results = /** @type {api.Markbook["results"]} */ (new ReadOnlyCohort(this.#ranking));
    this.progress = this.exams.length > 1 ? new ExamProgress(this.#ranking) : null;
  }

  /**
   * @param {Doubt} doubt
   * @returns {api.Doubt}
   */
  #worded(doubt) {
    const { language } = this.#shared;
    const exams = this.#evaluation.exams.filter(({ exam }) => doubt.exams.includes(exam.key));
    const answers = doubt.answers.map((answer) => {
      const worded = { id: answer.id, label: answerText(answer, language), isLikely: Boolean(answer.isLikely) };
      this.#changesByAnswer.set(worded, answer.change);
      return worded;
    });
    return {
      code: doubt.code,
      question: questionText(doubt, language),
      exams: exams.map(({ label }) => label),
      parts: exams[0].parts.filter(({ part }) => doubt.parts.includes(part.key)).map(({ label }) => label),
      answers,
    };
  }

  /** @type {api.Markbook["answer"]} */
  async answer(answer, options) {
    const change = this.#changesByAnswer.get(answer);
    if (!change) {
      const names = ["an answer to one of this markbook's doubts"];
      throw new RankcardError("bad-option", { option: "answer", names, text: String(answer?.label ?? answer) });
    }
    return evaluated(apply(this.#evaluation.markbook, change), this.#shared, checkOptions(options, WORK_OPTIONS));
  }

  /** @type {api.Markbook["change"]} */
  async change(changes, given) {
    const { replace = {}, addExam, corrections = [], rules, edits, ...choices } = checkOptions(changes, CHANGE_FIELDS);
    const options = checkOptions(given, WORK_OPTIONS);
    const call = { options, cache: this.#shared.cache };
    let { markbook } = this.#evaluation;
    for (const [label, source] of Object.entries(replace)) {
      const [{ file }] = await rereadableParts([{ source }], options);
      const { exams } = await settle(markbook, { ...call, asRefusal: refusalIn });
      markbook = apply(markbook, (await replacement(markbook, exams, fileCalled(exams, label), file, call)).change);
    }
    if (addExam) {
      requireParts(addExam, "addExam");
      markbook = withExamAdded(markbook, await rereadableParts(addExam, options));
    }
    markbook = withChoices(withCorrections(markbook, corrections), choices);
    if (rules || edits) {
      // They name the subjects and students that the other changes have left.
      // New components may name columns that have not been read so far.
      const naming = pick(checkOptions(rules, RULE_CHANGE_OPTIONS), { components: true });
      const evaluation = await evaluate(apply(markbook, { type: "setRules", rules: naming }), call);
      try {
        const ofRules = rules ? [changeToRules(evaluation, rules, this.#shared.code)] : [];
        markbook = apply(evaluation.markbook, batch([...ofRules, await keepingEdits(evaluation, edits ?? [])]));
      } finally {
        evaluation.ranking?.close();
      }
    }
    return evaluated(markbook, this.#shared, options);
  }

  /** @type {api.Markbook["save"]} */
  save(options) {
    const call = { options: checkOptions(options, WORK_OPTIONS), cache: this.#shared.cache };
    return asOutput(writeMarkbook(this.#evaluation, call), []);
  }

  /** @type {api.Markbook["report"]} */
  report(options) {
    const { exams, markbook } = this.#evaluation;
    const { parts } = exams[exams.length - 1];
    const files = parts.map((each) => each.part.file.name ?? each.label);
    const given = { files, language: this.#shared.code, ...options };
    return reportOf(this.#ranking, given, {
      openDoubts: (language) => this.#doubts.map((doubt) => questionText(doubt, language)),
      named: headingsOf(markbook, this.#ranking),
    });
  }

  close() {
    this.#ranking.close();
  }
}

/**
 * Makes options for all the parts the markbook's own choices.
 * @param {Markbook} markbook
 * @param {api.MarkbookChoices} choices
 */
function withChoices(markbook, { sameStudent = {}, ...options }) {
  const merged = { ...options, ...mergedRecords(markbook.settings.options, options) };
  return apply(
    withoutOverruled(markbook, options),
    batch([
      { type: "setSharedOptions", options: merged },
      { type: "joinStudents", pairs: Object.entries(sameStudent) },
    ]),
  );
}

/**
 * @param {Evaluation} evaluation
 * @param {api.RuleChanges} given
 * @param {api.LanguageCode} language
 */
function changeToRules(evaluation, given, language) {
  const ranking = rankingFrom(evaluation);
  const rules = withPresets(ranking, { language, ...checkOptions(given, RULE_CHANGE_OPTIONS) });
  // A markbook keeps a rule that cannot apply, so a misspelt subject must be refused before it gets there.
  rulesInForce({ ...withLinesOfCutoffs(ranking.rules, rules.cutoffs), ...rules }, ranking.ruled);
  return changeRules(rules, evaluation.markbook.settings.rules, ranking.ruled);
}

/**
 * @param {Markbook} markbook
 * @param {Shared} shared
 * @param {api.WorkOptions} options
 */
async function evaluated(markbook, shared, options) {
  const evaluation = await evaluate(markbook, { options, cache: shared.cache });
  shared.cache.forgetUnused();
  return new OpenedMarkbook(evaluation, shared);
}

/**
 * A markbook reads a file again when an answer calls for it, so a stream is taken into memory.
 * @param {readonly api.Part[]} given
 * @param {api.WorkOptions} options
 */
async function rereadableParts(given, { signal }) {
  const parts = Array.from(given, fromApiPart);
  /** @type {Map<api.Source, (typeof parts)[0]["file"]>} */
  const filesBySource = new Map();
  for (const { file } of parts) {
    const { content } = file;
    if (filesBySource.has(content)) continue;
    const canBeReadAgain = typeof content === "string" || content instanceof Blob || isRecords(content);
    filesBySource.set(content, canBeReadAgain ? file : { ...file, content: await collect(content, { signal }) });
  }
  return parts.map((part) => {
    // Sheets that are named from one source are one workbook's tabs.
    const isTab =
      "sheet" in part.options && parts.some((other) => other !== part && other.file.content === part.file.content);
    return { ...part, isTab, file: filesBySource.get(part.file.content) ?? part.file };
  });
}

/** @type {typeof api.openMarkbook} */
export async function openMarkbook(givenParts, given) {
  const {
    settings,
    corrections = [],
    language: code = "en",
    earlier: givenEarlier = [],
    signal,
    onProgress,
    ...choices
  } = checkOptions(given, OPEN_OPTIONS);
  const options = checkOptions({ signal, onProgress }, WORK_OPTIONS);
  const listed = /** @type {api.Part[]} */ (Array.isArray(givenParts) ? givenParts : [{ source: givenParts }]);
  requireParts(listed, "parts");
  const parts = await rereadableParts([...givenEarlier, ...listed], options);
  const earlier = parts.slice(0, givenEarlier.length).map((part) => ({ parts: [part] }));
  const newest = { parts: parts.slice(givenEarlier.length), unsorted: /** @type {const} */ ("added") };

  const shared = { cache: new Cache(), code, language: await loadLanguage(code) };
  const { content } = parts[0].file;
  const isSaved = parts.length === 1 && !isRecords(content) && (await peekForMarkbook(content)).isMarkbook;
  // The saved readings are checked before settings or corrections can change them.
  const markbook = isSaved
    ? (await settle(await readMarkbook(content, options), { options, cache: shared.cache, asRefusal: refusalIn }))
        .markbook
    : createMarkbook([...earlier, newest], { auto: true });
  const withSettings = settings === undefined ? markbook : apply(markbook, takeSettings(settings));
  return evaluated(withChoices(withCorrections(withSettings, corrections), choices), shared, options);
}
