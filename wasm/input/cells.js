/** What a sampled cell looks like. These serve guesses only: the core reads the marks. */
import { ABSENT_MARKERS } from "./vocabulary.js";

const NUMBER = /^[-+−–]?(\d{1,3}[.,]\d{3}(?=[.,])|\d*)([.,]\d*)?(e[-+]?\d+)?\s*%?$/i;

/** Trims and folds as the core does. @param {string} [cell] */
export const tidy = (cell = "") =>
  cell
    .replace(/[\0\u200b\u200e\u200f\u202a-\u202e\u2060]/g, "")
    .replaceAll("\x1a", "")
    .trim()
    .replace(/^="(.*)"$/s, "$1")
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .trim();

/** @param {string} cell tidied */
export const isNumber = (cell) => /^[^e]*\d/i.test(cell) && NUMBER.test(cell);

/** NaN for any other cell. @param {string} cell tidied */
export const numberIn = (cell) =>
  isNumber(cell)
    ? Number.parseFloat(
        cell
          .replace(/[−–]/, "-")
          .replace(/[.,](?=.*[.,])/, "")
          .replace(",", "."),
      )
    : Number.NaN;

/** @param {readonly string[]} [extraMarkers] @returns {(cell: string) => boolean} a test for tidied cells */
export function absenceTest(extraMarkers = []) {
  /** @param {string} text */
  const loose = (text) => text.toLowerCase().replace(/\s+|(?<=.)\.$/g, "");
  const markers = new Set(["", ...ABSENT_MARKERS, ...extraMarkers].map((marker) => loose(tidy(marker))));
  return (cell) => markers.has(loose(cell));
}

/** @template T @param {T[]} values @returns {T | undefined} the commonest, and of those the first to get there */
export function commonest(values) {
  const counts = new Map();
  let best = values[0];
  for (const value of values) {
    counts.set(value, (counts.get(value) ?? 0) + 1);
    if (counts.get(value) > counts.get(best)) best = value;
  }
  return best;
}
