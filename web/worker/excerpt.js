/** Shows a place in an input that is too large for the text box. */

const SLICE = 2 ** 20;
const LONGEST_SHOWN = 200;

/** @param {string | Blob} source @param {string} encoding @param {number} line from 1 @param {number} reach lines to each side */
export async function linesAround(source, encoding, line, reach) {
  const blob = new Blob([source]);
  const decoder = new TextDecoder(typeof source === "string" ? "utf-8" : encoding);
  /** @type {{ number: number, text: string }[]} */
  const found = [];
  let number = 1;
  let rest = "";
  for (let at = 0; at < blob.size && number <= line + reach; at += SLICE) {
    const last = at + SLICE >= blob.size;
    const text = rest + decoder.decode(await blob.slice(at, at + SLICE).arrayBuffer(), { stream: !last });
    // A last CR waits, since an LF may follow.
    const lines = text.split(last ? /\r\n?|\n/ : /\r\n|\r(?!$)|\n/);
    rest = last ? "" : (lines.pop() ?? "");
    for (let shown = Math.max(line - reach, number); shown <= line + reach && shown < number + lines.length; shown++) {
      found.push({ number: shown, text: lines[shown - number].slice(0, LONGEST_SHOWN) });
    }
    number += lines.length;
  }
  return found;
}
