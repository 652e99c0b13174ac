/** Marks that are worked out by dividing are ranked and exported to four places. People are shown two, as for the overall. */

/**
 * @import { Card } from "../index.js"
 * @import { Ranking } from "./ranking.js"
 */

/** Decimals are multiplied and divided in binary, so only this many digits of the result are sure. */
export const SURE_DIGITS = 12;

/** @param {number} product */
const withoutBinaryError = (product) => Number(product.toPrecision(SURE_DIGITS));

/**
 * A figure as it is shown, with halves rounded away from 0.
 * @param {number | null} figure
 */
export function toTwoPlaces(figure) {
  if (figure === null) return null;
  return (Math.sign(figure) * Math.round(withoutBinaryError(100 * Math.abs(figure)))) / 100;
}

/**
 * A mark keeps all its places if rounding would take it across a grade's bound or the pass mark.
 * @param {number | null} mark
 * @param {number | null} fullMarks
 * @param {Ranking["rules"]} rules
 */
function shownMark(mark, fullMarks, { grades, pass }) {
  const rounded = toTwoPlaces(mark);
  if (mark === null || rounded === null || !fullMarks) return rounded;
  const bounds = [...(grades ?? []), ...(pass ? [pass] : [])].map(({ percent }) =>
    withoutBinaryError((Number(percent) * fullMarks) / 100),
  );
  const crossesBound = bounds.some((bound) => Math.min(mark, rounded) < bound && bound <= Math.max(mark, rounded));
  return crossesBound ? mark : rounded;
}

/**
 * The card with a year's marks, and those that are made of shares, as they are shown. So are the sums that hold them.
 * @template {Pick<Card, "overall" | "subjects" | "subtotals">} Some
 * @param {Some} card
 * @param {Pick<Ranking, "rules" | "fullMarks" | "isYear">} ranking
 * @returns {Some}
 */
export function withMarksRounded(card, { rules, fullMarks, isYear }) {
  /** @param {{ name: string }} subject */
  const hasShares = ({ name }) => Boolean(rules.components?.[name]?.shares);
  if (!isYear && !card.subjects.some(hasShares)) return card;
  const subjects = card.subjects.map((subject, at) => {
    if (!isYear && !hasShares(subject)) return subject;
    const shown = { ...subject, mark: shownMark(subject.mark, fullMarks[at], rules) };
    if (subject.raw) shown.raw = toTwoPlaces(subject.raw);
    // A year's components are its terms, whose own marks may be made of shares.
    if (isYear && hasShares(subject))
      shown.components = subject.components?.map((term) => ({ ...term, mark: toTwoPlaces(term.mark) }));
    return shown;
  });
  // The core gives the overall more places where two would hide its grade or rank, and then so would the total's.
  const { mark, total } = card.overall;
  return {
    ...card,
    overall: { ...card.overall, total: mark === toTwoPlaces(mark) ? toTwoPlaces(total) : total },
    subjects,
    subtotals: card.subtotals?.map((subtotal) => ({ ...subtotal, mark: toTwoPlaces(subtotal.mark) })),
  };
}
