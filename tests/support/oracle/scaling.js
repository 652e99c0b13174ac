/** Scaled marks (等级赋分). */
import {
  compare,
  descending,
  fraction,
  HUNDRED,
  minus,
  over,
  parse,
  plus,
  roundHalfUp,
  sum,
  times,
  ZERO,
} from "./fractions.js";

/** Each band starts one mark below the last. */
const bands = (shares, lowests) =>
  shares.map((share, at) => ({ share, highest: at ? lowests[at - 1] - 1 : 100, lowest: lowests[at] }));

export const SCALES = {
  "3+1+2": bands([15, 35, 35, 13, 2], [86, 71, 56, 41, 30]),
  guangdong: bands([17, 33, 33, 15, 2], [83, 71, 59, 41, 30]),
  shandong: bands([3, 7, 16, 24, 24, 16, 7, 3], [91, 81, 71, 61, 51, 41, 31, 21]),
  zhejiang: bands(
    [3, 3, 4, 5, 6, 7, 8, 7, 7, 7, 7, 7, 7, 6, 5, 4, 3, 2, 1, 1],
    [97, 94, 91, 88, 85, 82, 79, 76, 73, 70, 67, 64, 61, 58, 55, 52, 49, 46, 43, 40],
  ),
};

export const bandsOf = ({ table }) => (Array.isArray(table) ? table : SCALES[table]);

const isPositive = (mark) => mark !== null && compare(mark, ZERO) > 0;

/** A placing gives a mark's band, with the band's highest and lowest raw marks. */
function placingByShares(marks, table) {
  const positive = descending(marks.filter(isPositive));
  const reaches = table.map((_, band) =>
    times(over(sum(table.slice(0, band + 1).map(({ share }) => parse(share))), HUNDRED), fraction(positive.length)),
  );
  function bandOf(mark) {
    const higher = fraction(positive.filter((other) => compare(other, mark) > 0).length);
    return reaches.findIndex((reach) => compare(reach, higher) > 0);
  }
  const placed = positive.map(bandOf);
  return (mark) => {
    const band = bandOf(mark);
    const fellows = positive.filter((_, at) => placed[at] === band);
    return { band, high: fellows[0], low: fellows.at(-1) };
  };
}

function placingByIntervals(intervals) {
  const published = intervals.map(([high, low], band) => ({ band, high: parse(high), low: parse(low) }));
  return (mark) => published.find(({ low }) => compare(mark, low) >= 0) ?? published.at(-1);
}

/** One subject's marks, scaled. */
export function scaled(marks, scale, subject) {
  const table = bandsOf(scale);
  const intervals = scale.intervals?.[subject];
  const place = intervals ? placingByIntervals(intervals) : placingByShares(marks, table);
  return marks.map((mark) => {
    if (!isPositive(mark)) return mark;
    const { band, high, low } = place(mark);
    const [top, bottom] = [parse(table[band].highest), parse(table[band].lowest)];
    if (compare(high, low) === 0) return top;
    const held = descending([high, mark, low])[1];
    return roundHalfUp(plus(bottom, over(times(minus(held, low), minus(top, bottom)), minus(high, low))));
  });
}
