/** What a column's numbers say about it: whether they are a serial number, or follow from other columns. */

/** @typedef {number[]} Values by row; NaN where there is no number */

/** Distinct values needed before a match is taken as more than chance. */
const FOR_SUM = 4;
const FOR_RANK = 5;
const FOR_ORDER = 10;
const FOR_SERIAL = 5;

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

/** @param {Values} target @returns {number} half a unit in the last place that it shows */
function toleranceOf(target) {
  const places = Math.max(0, ...present(target).map((value) => String(value).split(".")[1]?.length ?? 0));
  return 0.5 * 10 ** -Math.min(places, 4) + 1e-9;
}

/**
 * Whether the target is the sum or mean of the first two or more of `others`.
 * @param {Values} target @param {Values[]} others
 */
function followsFromRun(target, others) {
  const sums = target.map(() => 0);
  const tolerance = toleranceOf(target);
  return others.some((column, at) => {
    for (let row = 0; row < sums.length; row++) sums[row] += column[row];
    if (at === 0) return false;
    /** Rows with an absence are left out, since sheets treat them in many ways. @param {number} divisor @param {number} slack */
    const fits = (divisor, slack) =>
      !target.some((value, row) => Math.abs(sums[row] / divisor - value) > slack) &&
      variety(target.map((value, row) => (Number.isNaN(sums[row]) ? Number.NaN : value))) >=
        (slack > 0.1 ? FOR_SUM + 2 : FOR_SUM);
    return fits(1, 1e-3) || fits(at + 1, tolerance);
  });
}

/** @param {Values} target @param {Values[]} before the nearest first @param {Values[]} after the nearest first */
export function isTotal(target, before, after) {
  const farthestFirst = [...before].reverse();
  return [before, farthestFirst, after].some((others) => followsFromRun(target, others));
}

/** @param {Values[]} columns @returns {Values} with absences as 0 */
export const sumOf = (columns) =>
  columns[0].map((_, row) => Math.round(columns.reduce((sum, column) => sum + (column[row] || 0), 0) * 1e4));

/**
 * Whether the target ranks the source, under any rule for ties. Students outside the sample leave gaps in the ranks.
 * @param {Values} target @param {Values} source @param {string[]} groups by row @param {boolean} whole
 */
export function isRankOf(target, source, groups, whole) {
  const rows = [...target.keys()].filter((row) => !Number.isNaN(target[row] + source[row]));
  // A glance at neighbouring rows turns away nearly every column before the sort.
  const agrees = (/** @type {number} */ a, /** @type {number} */ b) =>
    groups[a] === groups[b] && (source[a] - source[b]) * (target[a] - target[b]) > 0;
  if (rows.some((row, at) => at > 0 && agrees(row, rows[at - 1]))) return false;
  rows.sort((a, b) => source[b] - source[a] || target[a] - target[b]);
  /** @type {Map<string, { seen: number, rank: number, mark: number }>} */
  const last = new Map();
  const fits = rows.every((row) => {
    const { seen, rank, mark } = last.get(groups[row]) ?? { seen: 0, rank: 0, mark: Infinity };
    const value = target[row];
    last.set(groups[row], { seen: seen + 1, rank: value, mark: source[row] });
    if (source[row] === mark) return value === rank || (whole ? value === rank + 1 : value > rank);
    return whole
      ? value === seen + 1 || value === rank + 1
      : value > seen || (value > rank && rank > 0 && seen >= rank);
  });
  return fits && variety(rows.map((row) => target[row])) >= (whole ? FOR_RANK : FOR_ORDER);
}

/** @param {Values} values */
export const couldBeRanks = (values) => present(values).every((value) => Number.isInteger(value) && value >= 1);
