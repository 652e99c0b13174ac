/** The one adapter to hucre, which reads .xlsx, .xls and HTML tables. It gives every cell as text. */
import { formatValue, fromHtml, readXls, readXlsx } from "hucre";
import { RankcardError } from "../text/errors.js";
import { checkCompoundFile, checkZip } from "./container.js";
import { plainTables } from "./html.js";

/**
 * @typedef {object} Sheet
 * @property {string} name
 * @property {boolean} hidden
 * @property {number} height
 * @property {(from: number, count: number) => string[][]} rows all equally wide
 * @property {(column: number) => boolean} holdsNumbers
 */

/** A spreadsheet keeps this many digits of a number. */
const DIGITS = 15;
/** Fewer are kept of a fraction, to shed the binary noise of formulas, as in 77.99999999999997. */
const FRACTION_DIGITS = 13;

/** @param {number} value @param {string} format @param {string} decimal */
function numberText(value, format, decimal) {
  const placeholders = format.replace(/"[^"]*"|\\.|\[[^\]]*\]|_./g, "").split(";")[0];
  const number = placeholders.includes("%") ? value * 100 : value;
  if (!Number.isInteger(number)) return String(Number(number.toPrecision(FRACTION_DIGITS))).replace(".", decimal);
  // Written so that the core knows it for an ID that has lost digits.
  if (Math.abs(number) >= 10 ** DIGITS && (!Number.isSafeInteger(number) || number % 10 === 0))
    return number.toExponential(5).toUpperCase();
  const padsDigits = /0.*0/.test(placeholders) && !/[.,%Ee]/.test(placeholders);
  return padsDigits ? formatValue(number, format).trim() : String(number);
}

/** @param {import("hucre").CellValue | undefined} value @param {import("hucre").Cell | undefined} details @param {string} decimal */
function cellText(value, details, decimal) {
  if (typeof value === "number") return numberText(value, details?.style?.numFmt ?? "", decimal);
  if (value instanceof Date) return value.toJSON()?.replace(/(T00:00:00)?\.\d+Z/, "") ?? "#DATE!";
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  // A formula that was never calculated must not pass for an absence.
  return value ?? (details?.formula === undefined ? "" : `=${details.formula}`);
}

/** Gives every cell of a merged range the range's value. @param {import("hucre").Sheet} sheet @param {number} width */
function fillMerges({ rows, merges = [], cells }, width) {
  let budget = rows.length * width; // sound ranges do not overlap
  for (const { startRow, endRow, startCol, endCol } of merges) {
    const value = rows[startRow]?.[startCol] ?? null;
    const details = cells?.get(`${startRow},${startCol}`);
    for (let row = startRow; value !== null && row <= Math.min(endRow, rows.length - 1); row++) {
      rows[row] ??= [];
      for (let column = startCol; column <= Math.min(endCol, width - 1); column++) {
        if (budget-- < 0) throw new RankcardError("damaged-workbook");
        rows[row][column] = value;
        if (details) cells?.set(`${row},${column}`, details);
      }
    }
  }
}

/** @param {import("hucre").Sheet} sheet @param {string} decimal @returns {Sheet} */
function asText(sheet, decimal) {
  const { rows, cells } = sheet;
  const width = rows.reduce((widest, row) => Math.max(widest, row?.length ?? 0), 0);
  fillMerges(sheet, width);
  /** @param {number} row */
  const rowText = (row) =>
    Array.from({ length: width }, (_, column) => {
      const value = rows[row]?.[column];
      return typeof value === "string" ? value : cellText(value, cells?.get(`${row},${column}`), decimal);
    });
  return {
    name: sheet.name,
    hidden: Boolean(sheet.hidden || sheet.veryHidden),
    height: rows.length,
    rows: (from, count) => Array.from({ length: Math.min(count, rows.length - from) }, (_, at) => rowText(from + at)),
    holdsNumbers: (column) => rows.some((row) => typeof row?.[column] === "number"),
  };
}

/** @param {"xlsx" | "xls" | "html"} format @param {Uint8Array} bytes */
async function parse(format, bytes) {
  if (format === "html")
    return [fromHtml(plainTables(new TextDecoder().decode(bytes)), { typeInference: false, classes: false })];
  if (format === "xlsx") return (await readXlsx(bytes, { readStyles: true, range: checkZip(bytes) })).sheets;
  checkCompoundFile(bytes);
  return (await readXls(bytes)).sheets;
}

/** @param {"xlsx" | "xls" | "html"} format @param {Uint8Array} bytes @param {string} decimal @returns {Promise<Sheet[]>} */
export async function openWorkbook(format, bytes, decimal) {
  try {
    const sheets = await parse(format, bytes);
    if (!sheets.length) throw new RankcardError("damaged-workbook");
    return sheets.map((sheet) => asText(sheet, decimal));
  } catch (cause) {
    if (cause instanceof RankcardError) throw cause;
    // hucre tells these two apart only in words.
    if (/spans/.test(String(cause))) throw new RankcardError("too-many-cells", { expected: 2e7 }, { cause });
    if (/Unsupported XLS version/.test(String(cause)))
      throw new RankcardError("unsupported-format", { text: "Excel 95" }, { cause });
    throw new RankcardError("damaged-workbook", {}, { cause });
  }
}
