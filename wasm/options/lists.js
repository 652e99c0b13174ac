/**
 * The syntax of lists and pairs that are written as text, such as `Maths=2,"Art, Design"=3`.
 *
 * A name that holds a dividing sign stands in double quotes, and a quote within it is doubled, as in CSV. Quotes count
 * only where they enclose a whole name, so `12" single` and `Essay on "Emma"` are names as they stand.
 * A text is divided first, as often as its form needs, and then each piece is read with `nameIn`.
 */

/** Each sign has a full-width form, which a Chinese keyboard types. */
export const COMMA = /[,，]/;
export const EQUALS = /[=＝]/;
export const COLON = /[:：]/;
export const SLASH = /[/／]/;

const QUOTED_NAME = /(?<=^|[,，=＝:：/／])\s*"(?:[^"]|"")*"\s*(?=$|[,，=＝:：/／])/g;
const ALL_QUOTED = /^\s*"((?:[^"]|"")*)"\s*$/;

/**
 * The pieces between the signs that are outside quotes. They keep their quotes and spaces.
 * @param {string} text
 * @param {RegExp} sign
 */
export function piecesOf(text, sign) {
  const masked = text.replace(QUOTED_NAME, (name) => "_".repeat(name.length));
  let start = 0;
  return masked.split(sign).map(({ length }) => {
    const piece = text.slice(start, start + length);
    start += length + 1;
    return piece;
  });
}

/**
 * Whether the sign occurs outside quotes.
 * @param {string} text
 * @param {RegExp} sign
 */
export const hasSign = (text, sign) => piecesOf(text, sign).length > 1;

/**
 * What is before and after the first such sign, or nothing if there is none.
 * @param {string} text
 * @param {RegExp} sign
 * @returns {[string, string] | []}
 */
export function divideAtFirst(text, sign) {
  const [before, ...others] = piecesOf(text, sign);
  return others.length ? [before, text.slice(before.length + 1)] : [];
}

/**
 * The same for the last such sign.
 * @type {typeof divideAtFirst}
 */
export function divideAtLast(text, sign) {
  const [after, ...others] = piecesOf(text, sign).reverse();
  return others.length ? [text.slice(0, -after.length - 1), after] : [];
}

/**
 * What is within the quotes, or else the piece as it stands.
 * @param {string} piece
 */
export const unquoted = (piece) => ALL_QUOTED.exec(piece)?.[1].replaceAll('""', '"') ?? piece;

/** @param {string} piece */
export const nameIn = (piece) => unquoted(piece.trim());

/** @param {string} text Such as `Maths, "Art, Design"`. */
export const namesIn = (text) => piecesOf(text, COMMA).map(nameIn);

/**
 * A name as it must be written in a list or a pair, for `nameIn` to read it back.
 * @param {string} name
 */
export function inListForm(name) {
  const needsQuotes = COMMA.test(name) || EQUALS.test(name) || name.includes('"');
  return needsQuotes ? `"${name.replaceAll('"', '""')}"` : name;
}
