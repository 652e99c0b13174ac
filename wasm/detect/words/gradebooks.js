/** @type {import("./words.js").Words} */
export default {
  // Canvas, Blackboard, Brightspace, Moodle, Gradescope and Google Classroom.
  gradebookId: "sis user id",
  anyId: "org defined id",
  login: "sis login id",
  detail: "last access | integration id | root account | end of line indicator",
  detailEnding:
    "started on | completed | lateness | submission (time|id|count) | view count | time taken | last downloaded",
  filler: "from this course | numerator | denominator | symbol",
  calculated: `(current|unposted|unposted final|calculated final|adjusted final|override) (score|points|grade) | total pts up to
    weighted grade (numeric|pass|select|text|category)? ?max points | weighted grade$ | (subtotal|calculated) (numerator|denominator)`,
  absent: "needs grading | needs marking | in progress | not started | not yet graded | requires grading",
  fullMarks: "points possible",
  testStudent: "student, test | test student | student test | previewuser",
};
