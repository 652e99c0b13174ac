/** A sheet saved as delimited text. */
import { delimiterName, guessDelimiter } from "../detect/dialect.js";
import { LIMITS, SPACES } from "../engine/core.js";
import { RankcardError } from "../text/errors.js";
import { isValid } from "./encodings.js";
import { CellParser, feedAll } from "./grid.js";

/** Enough for the first rows of any sheet but one with thousands of students across the top. */
const SAMPLE_BYTES = 512 * 1024;
/** Enough for those too: the most columns, with 512 bytes of IDs, names and marks in each. */
const LARGEST_SAMPLE_BYTES = 8 * 2 ** 20;
/** The delimiter is guessed from this many rows, which reaches past any titles to the students. */
const DIALECT_ROWS = 40;
/** The titles and headers lie within this many rows, and are checked here since the core never checks them. */
const CHECKED_ROWS = 10;
/** Rows further down may be a little shorter than the sample's, and it is cheaper to reserve too many than to grow. */
const SPARE_ROWS = 1.05;
/** Excel's way to state a delimiter, as a first line such as "sep=;". */
const STATED_DELIMITER = /^"?sep=([^"\r\n\w])"?[,;\t]*(\r\n?|\n)/i;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** @param {string} delimiter */
const delimiterCode = (delimiter) =>
  ({ tab: 9, space: SPACES["any-spaces"], spaces: SPACES["wide-spaces"] })[delimiter] ??
  Number(delimiter.codePointAt(0));

/**
 * @param {Uint8Array} sample
 * @param {number} byte
 * @param {number} [enough] counting stops here
 */
function countOf(sample, byte, enough = Infinity) {
  let count = 0;
  for (let at = sample.indexOf(byte); at >= 0 && count < enough; at = sample.indexOf(byte, at + 1)) count++;
  return count;
}

/**
 * The start of the input, with its first rows whole.
 * @param {import("./source.js").Bytes} input
 */
async function sampleOf(input) {
  for (let size = SAMPLE_BYTES; ; size *= 2) {
    const bytes = await input.peek(size);
    const isWhole = bytes.length < size;
    const hasRows = [LINE_FEED, CARRIAGE_RETURN].some((end) => countOf(bytes, end, CHECKED_ROWS) === CHECKED_ROWS);
    if (isWhole || hasRows || size >= LARGEST_SAMPLE_BYTES) return { bytes, isWhole };
  }
}

/**
 * About how many rows a file has, so that the core can reserve them at once. It is 0 if the size is unknown.
 * @param {Uint8Array} sample
 * @param {number | null} size of the whole file
 */
function expectedRows(sample, size) {
  const lines = countOf(sample, LINE_FEED);
  const rows = Math.ceil(((size ?? 0) / sample.length) * lines * SPARE_ROWS) || 0;
  return Math.min(rows, LIMITS["max-students"]);
}

/**
 * @param {import("../model/read.js").Reading} reading
 * @param {import("./source.js").Bytes} input UTF-8
 * @returns {Promise<import("../model/sheet.js").Filled>}
 */
export async function readDelimited(reading, input) {
  const { core, options } = reading;
  // A spreadsheet hides this line, and numbers its rows from the next.
  const stated = STATED_DELIMITER.exec(String.fromCharCode(...(await input.peek(64))));
  input.skip(stated?.[0].length ?? 0);
  const { bytes, isWhole } = await sampleOf(input);
  if (!bytes.length) throw new RankcardError("empty");
  /**
   * @param {string} delimiter
   * @param {number} count
   */
  const split = (delimiter, count) => core.split(bytes, delimiterCode(delimiter), isWhole, count);
  /** @type {RankcardError | undefined} */
  let tooWide;
  /** @param {string} tried */
  function trySplit(tried) {
    const found = split(tried, DIALECT_ROWS);
    if (core.lastError()?.code === "too-many-columns") tooWide ??= core.lastError();
    return found;
  }
  const delimiter = delimiterName(options.delimiter ?? stated?.[1] ?? guessDelimiter(trySplit, new CellParser(core)));

  // A fault in the first rows comes before any guess.
  const rows = split(delimiter, CHECKED_ROWS);
  reading.findings.preview = rows;
  const earlyFault = core.lastError();
  // The true delimiter gives no rows if it gives too many columns, so another may have been guessed.
  if (tooWide && (earlyFault || rows.every((row) => row.length < 2))) throw tooWide;
  if (earlyFault) throw earlyFault;
  // The core checks the students' text, but never sees a header's.
  const garbled = rows.findIndex((row) => row.join("").includes("\ufffd"));
  if (garbled >= 0 && !isValid("utf-8", bytes, false)) {
    reading.findings.preview = [];
    throw new RankcardError("bad-encoding", {
      row: garbled + 1,
      text: rows[garbled].join(" "),
      encoding: reading.encoding,
    });
  }

  core.expectText(delimiterCode(delimiter), expectedRows(bytes, reading.size));
  const origin = { format: /** @type {const} */ ("text"), delimiter, sheet: null, sheets: [] };
  try {
    await feedAll(core, input);
    return { origin };
  } catch (error) {
    // The rows above a bad one are in the grid, so the layout can still be shown with the refusal.
    if (error instanceof RankcardError && error.params.row) return { origin, fault: error };
    throw error;
  }
}
