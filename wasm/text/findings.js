/**
 * The audit's findings. The released `strict` must accept what it did, so each is a note to the calls that it guards. In
 * a markbook it is a doubt.
 */
import { inQuotes } from "./wording.js";

/** Each with the option that settles it there. */
export const FINDINGS = /** @type {const} */ ({
  "sheet-disagrees": "subjects",
  "ranks-backwards": "markValues",
  "summary-rows": "skipRows",
  "outlying-marks": "keepRows",
  "odd-value": "absentMarkers",
  "many-zeros": "zeroIsBlank",
  "placeholder-zeros": "subjects",
  "marks-left-out": "subjects",
  "disguised-marks": "subjects",
  "repeated-students": "attempts",
  "derived-subjects": "subjects",
  "resit-subjects": "subjects",
  "ids-as-marks": "subjects",
  "recurring-subjects": "subjects",
  "second-list": "subjects",
  "names-left-out": "name",
  "near-names": "sameStudent",
  "few-ranked": "absent",
});

/** @typedef {keyof typeof FINDINGS} FindingCode */

/** @param {{ code: string }} notice */
export const isFinding = ({ code }) => Object.hasOwn(FINDINGS, code);

/**
 * @param {import("../index.js").Notice} finding
 * @returns {import("../index.js").Notice}
 */
export const asDoubt = (finding) => ({
  ...finding,
  params: { ...finding.params, option: FINDINGS[/** @type {FindingCode} */ (finding.code)] },
  level: "doubt",
});

/**
 * Each two students who may be one.
 * @param {import("../index.js").Params} params
 * @param {string} and
 */
export const quotedPairs = ({ joins = [], students = [] }, and) =>
  joins.map((_, at) =>
    students
      .slice(2 * at, 2 * at + 2)
      .map(inQuotes)
      .join(and),
  );

/**
 * The options that join the first two who can be joined.
 * @param {import("../index.js").Params} params
 * @param {Parameters<import("./wording.js").Wording>[1]} option
 */
export const firstJoin = ({ joins = [] }, option) =>
  (joins.find((pairs) => pairs.length) ?? []).map(([name, same]) => option("sameStudent", { [name]: same }));

/**
 * @typedef {object} FindingWords
 * @property {(params: import("../index.js").Params) => string} fact
 * @property {import("./wording.js").Wording} advice
 * @property {(params: import("../index.js").Params) => string} question
 */

/**
 * A language's notices and questions, from its words for each finding.
 * @param {Record<FindingCode, FindingWords>} words
 * @param {string} space between two sentences
 */
export function wordFindings(words, space) {
  /**
   * @template Text
   * @param {(words: FindingWords) => Text} textOf
   */
  const forEach = (textOf) =>
    /** @type {Record<FindingCode, Text>} */ (
      Object.fromEntries(Object.entries(words).map(([code, each]) => [code, textOf(each)]))
    );
  return {
    notices: forEach(
      ({ fact, advice }) =>
        /** @type {import("./wording.js").Wording} */
        (params, option) =>
          [fact(params), advice(params, option)].join(space),
    ),
    questions: forEach(
      ({ fact, question }) =>
        (/** @type {import("../index.js").Params} */ params) =>
          [fact(params), question(params)].join(space),
    ),
  };
}
