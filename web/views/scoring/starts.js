/** Starting points: rules that many schools use, to apply in one press and then edit. */

/** @import { Rules } from "../../../wasm/index.js" */

const FIRST_CHOICES = [/物理|physics/i, /历史|歷史|history/i];
const SECOND_CHOICES = [/化[学學]|chemistry/i, /生物|biology/i, /政治|politics/i, /地理|geography/i];
/** Only Zhejiang examines it. */
const TECHNOLOGY = /^(技术|technology)$/i;

/** @param {RegExp[]} patterns @param {string[]} subjects */
const found = (patterns, subjects) => [
  ...new Set(patterns.flatMap((pattern) => subjects.filter((name) => pattern.test(name)))),
];

/** @param {string[]} names @param {number[]} percents @returns {Rules} */
const graded = (names, percents) => ({ grades: names.map((name, at) => ({ name, percent: percents[at] })) });

/**
 * Each gives nothing if its subjects are not there.
 * @type {Record<keyof import("../../text/en.js").Text["scoring"]["starts"], (subjects: string[], passNames: string[]) => Rules | undefined>}
 */
export const STARTS = {
  "3+1+2"(subjects) {
    const [first, second] = [found(FIRST_CHOICES, subjects), found(SECOND_CHOICES, subjects)];
    if (!first.length || second.length < 2) return;
    return {
      electives: found([...FIRST_CHOICES, ...SECOND_CHOICES], subjects),
      scale: { table: "3+1+2", subjects: second },
      trackSubjects: first,
      overall: "total",
    };
  },
  "3+3"(subjects) {
    const electives = found([...FIRST_CHOICES, ...SECOND_CHOICES, TECHNOLOGY], subjects);
    if (electives.length < 3) return;
    const table = found([TECHNOLOGY], subjects).length ? "zhejiang" : "shandong";
    return { electives, scale: { table, subjects: electives }, trackSubjects: null, overall: "total" };
  },
  pass: (_, passNames) => graded(passNames, [85, 75, 60]),
  letters: () => graded([..."ABCDE"], [90, 80, 70, 60, 0]),
};
