/** What a column's numbers say about it: whether they are a serial number, or follow from other columns. */

/** @typedef {number[]} Values by row; NaN where there is no number */

/** Distinct values needed before a match is taken as more than chance. */
const FOR_SUM = 4;
const FOR_RANK = 5;
const FOR_ORDER = 10;
const FOR_SERIAL = 5;
const MOST_WEIGHTED = 12;

/** @param {Values} values */
const present = (values) => values.filter((value) => !Number.isNaN(value));
/** @param {Values} values */
const variety = (values) => new Set(present(values)).size;

/** Counts up by one from 0 or 1, perhaps starting again for each class. @param {Values} values @param {number} [fewest] */
export function isSerial(values, fewest = FOR_SERIAL) {
  const numbers = present(values);
  const restarts = numbers.filter((value, row) => row === 0 || value !== numbers[row - 1] + 1);
  return (
    numbers.length >= restarts.length * fewest &&
    restarts.length > 0 &&
    restarts.every((value) => value === 0 || value === 1)
  );
}

/** Whether the values are 1 to n in some order, as a serial number is after sorting. @param {Values} values */
export function isShuffledSerial(values) {
  const sorted = present(values).sort((a, b) => a - b);
  return sorted.length >= FOR_ORDER && sorted.every((value, at) => value === at + 1);
}

/** @param {Values} target @returns {number} half a unit in the last place that it shows */
function toleranceOf(target) {
  const places = Math.max(0, ...present(target).map((value) => String(value).split(".")[1]?.length ?? 0));
  return 0.5 * 10 ** -Math.min(places, 4) + 1e-9;
}

/**
 * Whether the target is the sum or mean of the first two or more of `others`. Sheets treat absences in many ways,
 * so it is enough that the full rows fit, or that all do over the papers sat.
 * @param {Values} target @param {Values[]} others
 */
function followsFromRun(target, others) {
  const sums = target.map(() => 0);
  const sat = target.map(() => 0);
  const tolerance = toleranceOf(target);
  return others.some((column, at) => {
    for (let row = 0; row < sums.length; row++) {
      sums[row] += column[row] || 0;
      sat[row] += Number(!Number.isNaN(column[row]));
    }
    /** @param {boolean} mean @param {number} fewest papers that a row needs to count */
    const fits = (mean, fewest) => {
      const slack = mean ? tolerance : 1e-3;
      if (
        target.some((value, row) => sat[row] >= fewest && Math.abs(sums[row] / (mean ? sat[row] : 1) - value) > slack)
      )
        return false;
      return variety(target.filter((_, row) => sat[row] >= fewest)) >= (slack > 0.1 ? FOR_SUM + 2 : FOR_SUM);
    };
    return at > 0 && [at + 1, 2].some((fewest) => fits(false, fewest) || fits(true, fewest));
  });
}

/** The weights that best make the target from the parts, by least squares; NaN if there is no one answer. @param {Values} target @param {Values[]} parts */
function fitWeights(target, parts) {
  const equations = parts.map((part) =>
    [...parts, target].map((other) => part.reduce((sum, value, row) => sum + value * other[row], 0)),
  );
  for (const [at, pivot] of equations.entries()) {
    for (const equation of equations.filter((other) => other !== pivot)) {
      const factor = Math.abs(pivot[at]) > 1e-6 ? equation[at] / pivot[at] : Number.NaN;
      for (const [term, value] of pivot.entries()) equation[term] -= factor * value;
    }
  }
  return equations.map((equation, at) => equation[parts.length] / equation[at]);
}

/** Whether the target is a weighted sum of all the parts, as a course grade or a percentage is. @param {Values} target @param {Values[]} parts */
function isWeightedSum(target, parts) {
  if (parts.length < 2 || parts.length > MOST_WEIGHTED) return false;
  const rows = [...target.keys()].filter(
    (row) => !Number.isNaN(parts.reduce((sum, part) => sum + part[row], target[row])),
  );
  const [values, ...columns] = [target, ...parts].map((column) => rows.map((row) => column[row]));
  const tolerance = toleranceOf(values);
  const varied =
    variety(values) >= parts.length + FOR_RANK && Math.max(...values) - Math.min(...values) > 20 * tolerance;
  const weights = varied ? fitWeights(values, columns) : [];
  const made = (/** @type {number} */ row) => weights.reduce((sum, weight, at) => sum + weight * columns[at][row], 0);
  return (
    varied &&
    weights.every((weight) => weight > 0.02) &&
    values.every((value, row) => Math.abs(made(row) - value) <= 1.5 * tolerance)
  );
}

/** @param {Values} target @param {Values[]} before the nearest first @param {Values[]} after the nearest first */
export function isTotal(target, before, after) {
  const farthestFirst = [...before].reverse();
  return (
    [before, farthestFirst, after].some((others) => followsFromRun(target, others)) || isWeightedSum(target, before)
  );
}

/** @param {Values[]} columns @returns {Values} with absences as 0 */
export const sumOf = (columns) =>
  columns[0].map((_, row) => Math.round(columns.reduce((sum, column) => sum + (column[row] || 0), 0) * 1e4));

/**
 * Whether the target ranks the source, under any rule for ties. Students outside the sample or the sheet leave gaps
 * in the ranks, and then more evidence is needed.
 * @param {Values} target @param {Values} source @param {string[]} groups by row
 */
export function isRankOf(target, source, groups) {
  const rows = [...target.keys()].filter((row) => !Number.isNaN(target[row] + source[row]));
  // A glance at neighbouring rows turns away nearly every column before the sort.
  const agrees = (/** @type {number} */ a, /** @type {number} */ b) =>
    groups[a] === groups[b] && (source[a] - source[b]) * (target[a] - target[b]) > 0;
  if (rows.some((row, at) => at > 0 && agrees(row, rows[at - 1]))) return false;
  rows.sort((a, b) => source[b] - source[a] || target[a] - target[b]);
  /** @type {Map<string, { seen: number, rank: number, mark: number }>} */
  const last = new Map();
  let gapless = true;
  for (const row of rows) {
    const { seen, rank, mark } = last.get(groups[row]) ?? { seen: 0, rank: 0, mark: Infinity };
    const value = target[row];
    last.set(groups[row], { seen: seen + 1, rank: value, mark: source[row] });
    if (value < rank || (value === rank && source[row] !== mark)) return false;
    gapless &&= value === rank || value === rank + 1 || value === seen + 1;
  }
  const varieties = [target, source].map((values) => variety(rows.map((row) => values[row])));
  const mirrored = variety(rows.map((row) => target[row] + source[row])) === 1; // as marks lost are
  return gapless
    ? Math.min(...varieties) >= FOR_RANK
    : !mirrored && Math.min(...varieties) - last.size + 1 >= FOR_ORDER;
}

/** @param {Values} values */
export const couldBeRanks = (values) => present(values).every((value) => Number.isInteger(value) && value >= 1);
