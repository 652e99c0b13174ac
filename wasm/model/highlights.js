/** Which subjects a card's sentence names. Each language only words them. */
import { SURE_DIGITS } from "./shown-marks.js";

/**
 * @import { Card } from "../index.js"
 * @typedef {object} Highlights
 * @property {string[]} strengths From the strongest down.
 * @property {boolean} isAllRound There are several strengths, and no weakness.
 * @property {string[]} strongest All that tie for it, even among weaknesses. None, if no subject is behind them.
 * @property {string} [leastStrong] Of a student with no weakness, unless several tie for it.
 * @property {string[]} toGrow The weaknesses that are not the strongest, from the weakest up.
 * @property {string[]} firstToGrow The few of those that a parent is told of.
 * @property {string[]} missed
 */

/** A longer list of subjects to work on is no longer advice. */
const MOST_TO_GROW = 3;

/**
 * For each subject, a text that is the same for those that the core found level.
 * @param {Card["subjects"]} subjects
 * @param {(number | null)[]} fullMarks
 */
function levelsOf(subjects, fullMarks) {
  const areShares = fullMarks.every(Boolean);
  return new Map(
    subjects.map(({ name, margin }, at) => {
      const size = Number(margin) / (areShares ? Number(fullMarks[at]) : 1);
      return [name, size.toPrecision(SURE_DIGITS)];
    }),
  );
}

/**
 * @param {Pick<Card, "subjects" | "strengths" | "weaknesses">} card
 * @param {(number | null)[]} fullMarks Of each subject.
 * @returns {Highlights}
 */
export function highlightsOf({ subjects, strengths, weaknesses }, fullMarks) {
  const ordered = [...strengths, ...weaknesses];
  const levels = levelsOf(subjects, fullMarks);
  /** @param {string} subject */
  const levelWith = (subject) => ordered.filter((name) => levels.get(name) === levels.get(subject));
  const top = levelWith(ordered[0]);
  const bottom = levelWith(ordered[ordered.length - 1]);
  const strongest = top.length < ordered.length ? top : [];
  const isAllRound = strengths.length > 1 && !weaknesses.length;
  const toGrow = weaknesses.filter((name) => !strongest.includes(name)).reverse();
  return {
    strengths,
    isAllRound,
    strongest,
    leastStrong: isAllRound && bottom.length === 1 ? bottom[0] : undefined,
    toGrow,
    firstToGrow: toGrow.slice(0, MOST_TO_GROW),
    missed: subjects.filter(({ status }) => status === "absent").map(({ name }) => name),
  };
}
