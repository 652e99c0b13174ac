/** What can be told of a workbook from its container, before it is parsed: kind, protection, size. */
import { unzipSync } from "fflate";
import { RankcardError } from "../text/errors.js";
import { MAX_WORKBOOK_BYTES } from "./source.js";

/** As many as hucre will lay out. */
const MAX_CELLS = 2e7;

/** @type {[RegExp, string][]} */
const OTHER_ZIPS = [
  [/^content\.xml$/, "OpenDocument"],
  [/^xl\/workbook\.bin$/, "XLSB"],
  [/^word\//, "Word"],
  [/^ppt\//, "PowerPoint"],
  [/^Index\/.*\.iwa$/, "Numbers"],
];

/** @param {Uint8Array} bytes @returns {string[]} the names of the parts, once their declared sizes have passed */
function checkedParts(bytes) {
  /** @type {string[]} */
  const names = [];
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      unpacked += originalSize;
      if (unpacked > MAX_WORKBOOK_BYTES) throw new RankcardError("large-workbook");
      // Packing never grows a part by this much, so its declared size is false.
      if (size > originalSize * 1.1 + 256) throw new RankcardError("damaged-workbook");
      names.push(name);
      return false;
    },
  });
  return names;
}

/** The last row and column that hold a value. Formatting alone often reaches the sheet's far corner. @param {Uint8Array} xml */
function extentOf(xml) {
  const extent = { rows: 0, letters: "" };
  const cells = /<(?:\w+:)?c(?=[\s>])(?:[^<>]*?\sr=["']([A-Z]+)(\d+))?[^<>]*(?<!\/)>/g;
  for (const [, letters, row] of new TextDecoder().decode(xml).matchAll(cells)) {
    if (!letters) return undefined; // cells without addresses are packed, and so no larger than their file
    extent.rows = Math.max(extent.rows, Number(row));
    if (columnNumber(letters) > columnNumber(extent.letters)) extent.letters = letters;
  }
  return extent;
}

/** @param {string} letters */
function columnNumber(letters) {
  let number = 0;
  for (let at = 0; at < letters.length; at++) number = number * 26 + letters.charCodeAt(at) - 64;
  return number;
}

/** @param {Uint8Array} bytes an .xlsx @returns {string | undefined} the range that holds the values of all its sheets */
export function checkZip(bytes) {
  if (bytes[6] & 1) throw new RankcardError("protected-workbook");
  const names = checkedParts(bytes);
  const other = OTHER_ZIPS.find(([pattern]) => names.some((name) => pattern.test(name)));
  if (other || !names.some((name) => /workbook|^xl\/|Content_Types/.test(name))) {
    throw new RankcardError("unsupported-format", { text: other?.[1] ?? "zip" });
  }
  const sheets = Object.values(
    unzipSync(bytes, { filter: ({ name }) => /sheet[^/]*\.xml$|worksheets\/[^/]*\.xml$/i.test(name) }),
  );
  const extents = sheets.map(extentOf);
  const known = extents.filter((extent) => extent !== undefined);
  const rows = Math.max(1, ...known.map((extent) => extent.rows));
  const letters = known
    .map((extent) => extent.letters)
    .reduce((a, b) => (columnNumber(b) > columnNumber(a) ? b : a), "A");
  const cells = known.reduce((sum, extent) => sum + extent.rows * columnNumber(extent.letters), 0);
  if (cells > MAX_CELLS || rows * columnNumber(letters) > 5 * MAX_CELLS)
    throw new RankcardError("too-many-cells", { expected: MAX_CELLS });
  return known.length && known.length === extents.length ? `A1:${letters}${rows}` : undefined;
}

/** @param {Uint8Array} bytes @param {number[]} pattern @param {number} step @returns {number} where it first is, or -1 */
function findAligned(bytes, pattern, step) {
  for (let at = 0; at + pattern.length <= bytes.length; at += step) {
    if (pattern.every((byte, offset) => bytes[at + offset] === byte)) return at;
  }
  return -1;
}

/** Whether the file ends before the last sector that its allocation table says is in use. hucre would read on regardless. @param {Uint8Array} bytes */
function isCutShort(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const sectorBytes = 2 ** view.getUint16(30, true);
  const perTable = sectorBytes / 4;
  const tables = view.getUint32(44, true);
  /** @param {number} sector */
  const startOf = (sector) => (sector + 1) * sectorBytes;
  // The header lists the first 109 tables. Further sectors list the rest, each ending with a link to the next.
  let [list, listed, next, index] = [76, 109, view.getUint32(68, true), tables - 1];
  for (let hops = 0; index >= listed && hops < bytes.length / sectorBytes; hops++) {
    [index, list, listed] = [index - listed, startOf(next), perTable - 1];
    next = view.getUint32(list + listed * 4, true);
  }
  const table = startOf(view.getUint32(list + index * 4, true));
  let last = perTable - 1;
  while (last > 0 && view.getInt32(table + last * 4, true) === -1) last--;
  return bytes.length <= startOf((tables - 1) * perTable + last);
}

/** An .xls, or an .xlsx with a password, is a compound file of named streams. @param {Uint8Array} bytes */
export function checkCompoundFile(bytes) {
  /** Directory entries are 128 bytes each, and start with a name in UTF-16. @param {string} name */
  const hasStream = (name) =>
    findAligned(
      bytes,
      [...`${name}\0`].flatMap((letter) => [letter.charCodeAt(0), 0]),
      128,
    ) >= 0;
  if (hasStream("EncryptedPackage")) throw new RankcardError("protected-workbook");
  if (hasStream("WordDocument") && !hasStream("Workbook"))
    throw new RankcardError("unsupported-format", { text: "Word" });
  // In a protected .xls, a FILEPASS record follows the workbook's opening record, perhaps after an empty WRITEPROT.
  const opening = findAligned(bytes, [0x09, 0x08, 0x10, 0x00, 0x00, 0x06, 0x05, 0x00], 64);
  const next = opening + 20 + (bytes[opening + 20] === 0x86 ? 4 : 0);
  if (opening >= 0 && bytes[next] === 0x2f && bytes[next + 1] === 0) throw new RankcardError("protected-workbook");
  if (isCutShort(bytes)) throw new RankcardError("damaged-workbook");
}
