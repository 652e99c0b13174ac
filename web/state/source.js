/** An input: a file, or text. */

/** @typedef {{ content: string | Blob, held: boolean, name?: string }} Source `held` if it is kept out of the text box */

/** A text box freezes the page with much more than this. */
const MAX_SHOWN_CHARACTERS = 150000;
const MAX_SHOWN_LINES = 5000;

/** @type {Source} */
export const NO_SOURCE = { content: "", held: false };

/** @param {string} text @returns {Source} */
export const textSource = (text) => ({
  content: text,
  held: text.length > MAX_SHOWN_CHARACTERS || text.split("\n").length > MAX_SHOWN_LINES,
});
/** @param {File} file @returns {Source} */
export const fileSource = (file) => ({ content: file, held: true, name: file.name });
/** @param {Source} source */
export const sizeOf = ({ content }) => (typeof content === "string" ? content.length : content.size);
/** @param {Source} source */
export const isBlank = ({ content }) => typeof content === "string" && !/\S/.test(content);
/** @param {Source} source */
export const lineCount = ({ content }) => (typeof content === "string" ? content.trimEnd().split("\n").length : 0);

/** A small file of judge input goes in the text box, where it can be edited. @param {Source} source @param {string} encoding */
export async function editable(source, encoding) {
  if (typeof source.content === "string" || sizeOf(source) > MAX_SHOWN_CHARACTERS) return source;
  const shown = textSource(new TextDecoder(encoding).decode(await source.content.arrayBuffer()));
  return shown.held ? source : shown;
}
