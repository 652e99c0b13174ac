/** Passing the parts of a workbook to the core. */
import { PART_KIND } from "../engine/core.js";

/**
 * @typedef {object} BookSheet
 * @property {string} name
 * @property {boolean} hidden
 * @property {(maxRows?: number) => Promise<unknown>} read fills the grid with it, or with its first rows
 * @typedef {{ offset?: number, from1904?: boolean, maxRows?: number, size?: number }} PartDetails
 *   with a `size`, the part counts towards the progress
 */

/** Small enough to stay in the processor's cache while the core parses it. */
const CHUNK = 2 ** 18;

/**
 * @param {import("../model/read.js").Reading} reading
 * @param {keyof typeof PART_KIND} kind
 * @param {AsyncIterable<Uint8Array> | Iterable<Uint8Array>} chunks
 * @param {PartDetails} [details]
 * @returns what the part lists
 */
export async function feedPart({ core, monitor, options }, kind, chunks, { size, ...details } = {}) {
  core.expectPart({ kind: PART_KIND[kind], decimal: (options.decimal ?? ".").charCodeAt(0), size, ...details });
  let done = 0;
  for await (const chunk of chunks) {
    for (let at = 0; at === 0 || at < chunk.length; at += CHUNK) {
      if (!core.feed(chunk.subarray(at, at + CHUNK))) return core.endInput();
    }
    done += chunk.length;
    await (size ? monitor.reportShare(done / size) : monitor.pause());
  }
  return core.endInput();
}
