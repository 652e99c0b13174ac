/** A figure that is rounded for showing must not contradict the grade beside it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { withMarksRounded } from "../../wasm/on-demand.js";

const YEAR = { rules: { grades: [{ name: "A", percent: 80 }] }, fullMarks: [100, 100], isYear: true };

function shownFigures(marks, overall) {
  const card = withMarksRounded({ overall, subjects: marks.map((mark, at) => ({ name: `S${at}`, mark })) }, YEAR);
  return [...card.subjects.map(({ mark }) => mark), card.overall.total];
}

test("a year's marks and total have two places, unless that would hide why a grade was missed", () => {
  assert.deepEqual(shownFigures([70.3333, 80], { mark: 75.17, total: 150.3333 }), [70.33, 80, 150.33]);
  assert.deepEqual(shownFigures([79.997, 80], { mark: 79.999, total: 159.997 }), [79.997, 80, 159.997]);
});
