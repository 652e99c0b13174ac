/**
 * What a plain table does not need, so the command loads it only for the work that does. The page imports it directly.
 * Like internal.js, it is not published.
 */

export { borderlineStudents, meetingOf, publicClasses, thoseCounted, wholeMeetingOf } from "./classes/comparison.js";
export { classFigures, USUAL_DETAILS } from "./export/class-figures.js";
export { cellOf, headerOf } from "./export/columns.js";
export { changeText, figureText, shadeSign } from "./export/figure-text.js";
export { statisticsByClass, statisticsFigures } from "./export/figures.js";
export { borderlineFigures, overviewFigures, trendFigures } from "./export/meeting-figures.js";
export { questionFigures } from "./export/question-figures.js";
export { exportReport } from "./export/report.js";
export { check, otherAverages } from "./judge/check.js";
export { TRICKY } from "./judge/tricky.js";
export { spareExtras } from "./markbook/spare-extras.js";
export { sortExtras } from "./model/card-extras.js";
export { withFailsMarked } from "./model/failing.js";
export { highlightsOf } from "./model/highlights.js";
export { logoFrom, MOST_LOGO_BYTES, pictureOf } from "./model/logo.js";
export { cutoffsWithoutLine } from "./model/scoring-report.js";
export { toTwoPlaces, withMarksRounded } from "./model/shown-marks.js";
export { rulesWithOptional, rulesWithTopic } from "./model/topics.js";
export { totalFullMarks } from "./model/total-full-marks.js";
export { verdictOf, wordForGrade } from "./model/verdicts.js";
export { lossFinder, markReader, publicQuestions, questionsOf, thoseWhoLostIn } from "./questions/analysis.js";
export {
  FAR_BEHIND,
  FEWEST_TO_DISCRIMINATE,
  flagsOf,
  hardestFirst,
  hasLoneQuestions,
  isOnePaper,
  MOST_CLASSES,
  mayBeQuestions,
  reviewQuestions,
} from "./questions/review.js";
export { receiptPieces } from "./text/receipts.js";
export { textOfRow } from "./text/rows.js";
export { THIS_EXAM } from "./text/this-exam.js";
