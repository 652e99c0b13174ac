/** Comparing a ranking with earlier exams. */
import { EarlierExams } from "./earlier-exams.js";

/**
 * From now on the ranking's cards, table and statistics include these exams. A refusal leaves it with none.
 * @param {import("./ranking.js").Ranking} ranking the newest
 * @param {import("./earlier-exams.js").Exam[]} earlier the oldest first
 * @param {string} label the newest's
 * @param {import("../index.js").Part["rename"]} [rename] for matching the subjects
 */
export function compareWithEarlier(ranking, earlier, label, rename) {
  ranking.earlierExams = new EarlierExams(ranking, earlier, label, rename);
  try {
    ranking.setRules({});
  } catch (error) {
    if (earlier.length) compareWithEarlier(ranking, [], label);
    throw error;
  }
}
