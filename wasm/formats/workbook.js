/** A sheet in a workbook: choosing it, and passing it to the core. */
import { detectLayout, SAMPLE_ROWS } from "../detect/layout.js";
import { wordsFor } from "../detect/vocabulary.js";
import { openCore } from "../engine/core.js";
import { notice, RankcardError } from "../text/errors.js";
import { Grid } from "./grid.js";
import { openWorkbook } from "./hucre.js";

/**
 * @import { Reading } from "../model/read.js"
 * @import { Sheet } from "./hucre.js"
 */

/** A workbook's cells are written out as CSV. @param {Reading["core"]} core @param {Sheet} sheet @param {number} rows */
function fill(core, sheet, rows) {
  /** @param {string} cell */
  const quote = (cell) => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  core.expectText(44, rows);
  for (let from = 0; from < rows; from += SAMPLE_ROWS)
    core.feed(
      sheet
        .rows(from, SAMPLE_ROWS)
        .map((row) => `${row.map(quote).join(",")}\n`)
        .join(""),
    );
  core.endInput();
}

/** @param {Sheet} sheet @param {Reading["options"]} options */
async function weigh(sheet, options) {
  const core = await openCore();
  try {
    core.setVocabulary(wordsFor(options));
    fill(core, sheet, Math.min(sheet.height, SAMPLE_ROWS));
    const { roles } = detectLayout(new Grid(core, null), options);
    const marks = roles.subjects.reduce((sum, { numbers }) => sum + numbers, 0);
    const named = [...roles.id, ...roles.name].some(({ kind }) => kind !== "text" && kind !== "serial");
    const known = roles.subjects.some((subject) => subject.known);
    return { sheet, marks, standing: marks ? 1 + Number(named) + Number(known) + (sheet.hidden ? 0 : 2) : 0 };
  } catch (error) {
    if (error instanceof RankcardError) return { sheet, marks: 0, standing: 0.5 };
    throw error;
  } finally {
    core.close();
  }
}

/** The first sheet that names its students and holds a fair share of the marks. @param {Reading} reading @param {Sheet[]} sheets */
async function chooseSheet({ options, findings }, sheets) {
  const names = sheets.map(({ name }) => name);
  if (options.sheet !== undefined) {
    const sheet = sheets.find(({ name }) => name === options.sheet) ?? sheets[Number(options.sheet) - 1];
    if (sheet) return sheet;
    throw new RankcardError("unknown-sheet", { text: String(options.sheet), names });
  }
  if (sheets.length === 1) return sheets[0];
  const weighed = await Promise.all(sheets.map((sheet) => weigh(sheet, options)));
  const top = Math.max(...weighed.map(({ standing }) => standing));
  const peers = weighed.filter(({ standing }) => standing === top);
  const most = Math.max(...peers.map(({ marks }) => marks));
  const { sheet } = peers.find(({ marks }) => marks * 2 >= most) ?? peers[0];
  const others = weighed.filter((other) => other.marks && other.sheet !== sheet).map((other) => other.sheet.name);
  if (others.length) findings.notices.push(notice("other-sheets", { text: sheet.name, names: others }));
  return sheet;
}

/** @param {Reading} reading @param {"xlsx" | "xls" | "html"} format @param {import("./source.js").Bytes} bytes @returns {Promise<import("../model/sheet.js").Filled>} */
export async function readWorkbook(reading, format, bytes) {
  const sheets = await openWorkbook(format, await bytes.all(), reading.options.decimal ?? ".");
  const sheet = await chooseSheet(reading, sheets);
  if (!sheet.height) throw new RankcardError("empty");
  fill(reading.core, sheet, sheet.height);
  const named =
    format === "html" ? { sheet: null, sheets: [] } : { sheet: sheet.name, sheets: sheets.map(({ name }) => name) };
  return { origin: { format, delimiter: null, ...named }, holdsNumbers: sheet.holdsNumbers };
}
