/** Figures about many students. */
import { descending, floor, fraction, HALF, minus, over, plus, sum, times, toNumber, ZERO } from "./fractions.js";
import { resultsOf } from "./scoring.js";

export function medianOf(marks, rule) {
  const sorted = descending(marks);
  if (!sorted.length) return null;
  const upper = sorted[Math.ceil(sorted.length / 2) - 1];
  return rule === "upper" ? upper : times(plus(upper, sorted[Math.floor(sorted.length / 2)]), HALF);
}

function figuresOf(marks, rules) {
  const sorted = descending(marks).reverse();
  const count = sorted.length;
  const quartile = (quarter) => {
    if (!count) return null;
    const [below, part] = [Math.floor(((count - 1) * quarter) / 4), ((count - 1) * quarter) % 4];
    return plus(sorted[below], times(minus(sorted[below + 1] ?? ZERO, sorted[below]), fraction(part, 4)));
  };
  const mean = count ? over(sum(sorted), fraction(count)) : null;
  const squares = sorted.map((mark) => toNumber(minus(mark, mean), 12) ** 2);
  const [lowest, lowerQuartile, upperQuartile, highest] = [0, 1, 3, 4].map((quarter) => toNumber(quartile(quarter), 9));
  return {
    ...{ count, lowest, lowerQuartile, upperQuartile, highest },
    median: toNumber(medianOf(sorted, rules.median), 9),
    mean: toNumber(mean, 9),
    standardDeviation: count > 1 ? Math.sqrt(squares.reduce((a, b) => a + b) / (count - 1)) : null,
  };
}

function gradeCounts(entries, grades) {
  const having = (some) => entries.filter(({ grade }) => some.some(({ name }) => name === grade)).length;
  return grades.map((grade, at) => ({
    name: grade.name,
    count: having([grade]),
    atLeast: having(grades.slice(0, at + 1)),
  }));
}

function cutoffCounts(students, cutoffs) {
  const reached = students.flatMap((student) => student.cutoffs).filter((cutoff) => cutoff.reached);
  const names = [...new Set(cutoffs.map(({ name }) => name))];
  return names.map((name) => ({ name, count: reached.filter((cutoff) => cutoff.name === name).length }));
}

/** For the overall and then each subject. */
export function statisticsOf(cohort, rules, group) {
  const students = resultsOf(cohort, rules).filter((student) => group === undefined || student.group === group);
  const summary = (entries) => ({
    ...figuresOf(
      entries.map(({ mark }) => mark),
      rules,
    ),
    absent: entries.filter(({ mark, status }) => mark === null && status !== "not-taken").length,
    ...(rules.grades && { grades: gradeCounts(entries, rules.grades) }),
  });
  return [
    {
      ...summary(students.map(({ overall }) => overall)),
      ...(rules.cutoffs && { cutoffs: cutoffCounts(students, rules.cutoffs) }),
    },
    ...cohort.subjects.map((_, s) => summary(students.map(({ papers }) => papers[s]))),
  ];
}

/** 一分一段: each whole mark that someone has, from the top, with how many have it and how many have it or more. */
export function distributionOf(cohort, rules, { subject, group, track } = {}) {
  const marks = resultsOf(cohort, rules)
    .filter((student) => group === undefined || student.group === group)
    .filter((student) => track === undefined || student.track === track)
    .map(({ overall, papers }) => (subject === undefined ? overall : papers[subject]).mark);
  const wholes = descending(marks).map((mark) => Number(floor(mark).top));
  return [...new Set(wholes)].map((mark) => ({
    mark,
    count: wholes.filter((other) => other === mark).length,
    atLeast: wholes.filter((other) => other >= mark).length,
  }));
}
