/** What exports add to a subject's name. */
import { LONGEST_HEADER } from "./keys.js";

const NUMBER = String.raw`(\d+(?:[.,]\d+){0,3})`;
const UNIT = "(?:分|marks?|points?|pts?)";
const OUT_OF = String.raw`(?:满分|总分|共|max(?:imum)?\.?|out of|/)[:：]?`;

/** Each captures the full marks, if it states them. */
const DECORATIONS = [
  String.raw`\[Total Pts: (?:up to )?${NUMBER}[^\]]*\](?:\s*\|\d+)?`,
  `Points Grade <Numeric MaxPoints:${NUMBER}[^>]*>`,
  String.raw`[(（[]\s*${OUT_OF}\s*${NUMBER}\s*${UNIT}?\s*[)）\]]`,
  String.raw`[(（[]\s*${NUMBER}\s*${UNIT}\s*[)）\]]`,
  String.raw`(?<!\d\s*)(?:/|out of|满分)\s*${NUMBER}\s*${UNIT}?`,
  String.raw`\s(?:/|out of)\s*${NUMBER}`,
  String.raw`\((?:Real|Percentage|Letter)\)`,
  String.raw`\|\d+`,
].map((pattern) => new RegExp(String.raw`\s*${pattern}$`, "i"));

const BARE_NUMBER = /(?<!^\d+\s*)\s*[(（[](\d+|\d,\d{3})[)）\]]$/;
const LARGEST_BARE_FULL_MARKS = 1000;

/**
 * Nobody sets a paper out of 1.000, so a number that could be grouped in thousands is.
 * @param {string | undefined} text
 * @param {(text: string) => number} markIn NaN if the text is no mark
 * @returns {number | null} Infinity if it is past the limit for marks
 */
export function fullMarksIn(text = "", markIn) {
  const marks = markIn(text.replace(/^([1-9]\d{0,2})[.,](\d{3})$/, "$1$2"));
  return marks > 0 ? marks : /^[1-9]\d{5}[\d.,]*$/.test(text.replace(/[.,](?=\d{3}\b)/g, "")) ? Infinity : null;
}

/**
 * @param {string} header
 * @param {() => number} highestMark the column's highest mark, which tells "Maths (100)" from "Paper (2)"
 * @param {(text: string) => number} markIn NaN if the text is no mark
 * @returns {{ name: string, fullMarks: number | null, decorated: boolean }}
 */
export function undecorate(header, highestMark, markIn) {
  if (header.length > LONGEST_HEADER) return { name: header, fullMarks: null, decorated: false };
  const digitsFolded = header.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  for (const pattern of DECORATIONS) {
    const match = pattern.exec(digitsFolded);
    if (match?.index)
      return {
        name: header.slice(0, match.index),
        fullMarks: fullMarksIn(match[1], markIn),
        decorated: true,
      };
  }
  const bare = BARE_NUMBER.exec(digitsFolded);
  const number = Number(bare?.[1].replace(",", ""));
  const highest = bare ? highestMark() : 0;
  if (!bare?.index || (number < 100 && (number < highest || number < 5)))
    return { name: header, fullMarks: null, decorated: false };
  // Any other number is the export's key for the column.
  const isFullMarks = number >= highest && number <= LARGEST_BARE_FULL_MARKS && (number <= 100 || number % 10 === 0);
  return { name: header.slice(0, bare.index), fullMarks: isFullMarks ? number : null, decorated: true };
}
