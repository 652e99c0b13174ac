/** A sheet saved as delimited text. */
import { RankcardError } from "../errors.js";
import { isValid } from "./decode.js";
import { delimiterCode, delimiterName, guessDelimiter } from "./dialect.js";
import { examine, expectTable, PREVIEW_STUDENTS, SAMPLE_ROWS } from "./sheet.js";

/**
 * @import { Job, Plan } from "../read.js"
 * @import { Bytes } from "./source.js"
 */

const SAMPLE_BYTES = 512 * 1024;
const DIALECT_ROWS = 40;

/** @param {Job} job @param {Bytes} input UTF-8 @returns {Promise<Plan>} */
export async function expectText(job, input) {
  const { core, options } = job;
  // A spreadsheet hides this line, and numbers its rows from the next.
  const hint = /^"?sep=([^"\r\n\w])"?[,;\t]*(\r\n?|\n)/i.exec(String.fromCharCode(...(await input.peek(64))));
  input.skip(hint?.[0].length ?? 0);
  const bytes = await input.peek(SAMPLE_BYTES);
  const ended = bytes.length < SAMPLE_BYTES;
  if (!bytes.length) throw new RankcardError("empty");
  /** @param {string} delimiter @param {number} count @returns {string[][]} */
  const split = (delimiter, count) => core.ask("split", bytes, delimiterCode(delimiter), ended, count);
  const delimiter = delimiterName(
    options.delimiter ?? hint?.[1] ?? guessDelimiter((tried) => split(tried, DIALECT_ROWS)),
  );
  const wanted = SAMPLE_ROWS + (options.headerRow ?? 0);
  const rows = split(delimiter, wanted);
  // Where the sample stops at a row that cannot be scanned, that fault comes before any guess.
  const fault = core.lastError();
  if (fault && rows.length < PREVIEW_STUDENTS) {
    job.findings.preview = rows;
    throw fault;
  }
  // The core checks the students' text, but never sees a header's.
  const garbled = rows.slice(0, PREVIEW_STUDENTS).findIndex((row) => row.join("").includes("\ufffd"));
  if (garbled >= 0 && !isValid("utf-8", bytes, false)) {
    throw new RankcardError("bad-encoding", {
      row: garbled + 1,
      text: rows[garbled].join(" "),
      encoding: job.encoding,
    });
  }
  const table = examine(job, { rows, whole: ended && rows.length < wanted, delimiter });
  const rowBytes = rows.reduce((sum, row) => sum + row.join(",").length + 1, 0) / rows.length;
  const rowsHint = Math.min(Math.ceil(((job.size ?? 0) / rowBytes) * 1.05), 2 ** 25);
  return expectTable(job, table, { format: "text", delimiter, sheet: null, sheets: [] }, input, rowsHint || 0);
}
