/** The table of every card, streamed from the core as CSV, JSON or a workbook. */

import { Monitor } from "../calls/monitor.js";
import { notice } from "../text/errors.js";
import { headersFor } from "../text/headers.js";
import { loadHeaders } from "../text/languages.js";
import { headerOf } from "./columns.js";

/**
 * @import { ExportOptions, PageOptions } from "../index.js"
 * @import { Ranking } from "../model/ranking.js"
 */

/**
 * @typedef {object} InternalOptions
 * @property {boolean} [progress] The table has each student's marks and ranks in every exam.
 * @property {boolean} [reuseBuffers] Two buffers alternate, so a chunk is overwritten two reads later. That saves the
 *   system clearing new memory for each.
 */

/** @typedef {ExportOptions & Pick<PageOptions, "sortBy" | "reverse" | "locale"> & InternalOptions} TableOptions */

/** Large enough to be worth handing to the thread that writes or compresses it. */
const CHUNK_BYTES = 2 ** 20;
const BYTE_ORDER_MARK = "\ufeff";
const encoder = new TextEncoder();

/**
 * @param {Ranking} ranking
 * @param {TableOptions} options
 * @returns {AsyncGenerator<Uint8Array<ArrayBuffer>>}
 */
export async function* exportTable(ranking, options) {
  const { format = "csv", ranks = true, bom = true, progress = false, reuseBuffers = false } = options;
  const { sortBy, reverse, locale } = options;
  const monitor = new Monitor(options);
  const { rules, size, core } = ranking;
  const words = headersFor(await loadHeaders(options.language), rules);
  const order = { sortBy, reverse, locale };
  const isSorted = sortBy !== undefined || Boolean(reverse);
  // An order that is refused must be refused before the header is written.
  if (isSorted) {
    ranking.select(order);
    ranking.requireOrder(sortBy);
  }

  /** @param {"csv" | "cards" | "sheet-xml"} form */
  async function* students(form) {
    // Several of a workbook's chunks are compressed at once, so none may be overwritten.
    const isReused = reuseBuffers && form !== "sheet-xml";
    // A chunk ends with a whole row, so it may run past its size.
    const buffers = isReused ? [new ArrayBuffer(2 * CHUNK_BYTES), new ArrayBuffer(2 * CHUNK_BYTES)] : [];
    for (let done = 0, chunk = 0; done < size; chunk++) {
      if (done && form === "cards") yield encoder.encode(",\n");
      ranking.requireRules(rules);
      // Another call may have selected other students since the last chunk.
      if (isSorted) ranking.select(order);
      done += ranking.write(form, done, size, {
        maxBytes: CHUNK_BYTES,
        ranks,
        progress,
        selected: isSorted,
        firstRow: 2,
        words,
      });
      yield core.bytes(buffers[chunk % 2]);
      await monitor.report("writing", done, size);
    }
  }

  const columns = ranking.columns({ ranks, progress });
  if (format === "xlsx") {
    const { writeWorkbook } = await import("./xlsx.js");
    yield* writeWorkbook(ranking, words, columns, students("sheet-xml"), progress);
  } else if (format === "json") {
    yield encoder.encode("[\n");
    yield* students("cards");
    yield encoder.encode("\n]\n");
  } else {
    const headers = columns.map((column) => headerOf(column, words));
    yield encoder.encode((bom ? BYTE_ORDER_MARK : "") + ranking.textRow("csv", headers));
    yield* students("csv");
  }
  ranking.requireRules(rules);
}

/**
 * What whoever exports this table should be told about it.
 * @param {Ranking} ranking
 * @param {TableOptions} options
 */
export function tableNotices(ranking, { format = "csv", ranks = true, bom = true, sortBy }) {
  // A CSV with a byte-order mark is meant for a spreadsheet.
  const idsWillChange = format === "csv" && bom && ranking.numericIds;
  return [...(idsWillChange ? [notice("csv-ids")] : []), ...(ranks ? [] : ranking.noRanksNotices({ sortBy }))];
}
