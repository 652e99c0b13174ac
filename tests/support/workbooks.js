/** Workbooks made to order, sound and unsound, and another library's reading of ours. */
import { withOpenpyxl } from "./openpyxl.js";
import { zip } from "./zip.js";

const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const FIRST_OWN_FORMAT = 164;
export const SHEET = "xl/worksheets/sheet1.xml";

const escaped = (text) => text.replace(/[<&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const letters = (column) =>
  (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
const each = (items, write) => Array.from(items, write).join("");
const links = (targets) =>
  `<Relationships xmlns="${PACKAGE}/relationships">${each(targets, ([type, target], at) => `<Relationship Id="r${at}" Type="${LINKS}/${type}" Target="${target}"/>`)}</Relationships>`;

const isBuiltIn = (format) => typeof format === "number";
const formatId = (format, style) => (isBuiltIn(format) ? format : style && FIRST_OWN_FORMAT + style);

/** Numbers each distinct thing that it is given. */
const numbering = (known) => (thing) => known.get(thing) ?? known.set(thing, known.size).size - 1;

/**
 * The parts of an .xlsx, as Excel lays them out. A sheet has `rows` or the `xml` of its rows, and may have `name`,
 * `hidden`, `merges` such as "A1:B1", and `heights` in points by row. A cell is a text, a number, null, or
 * { value, format, formula }, where a format is a code or the ID of a built-in one.
 */
export function workbookParts(...sheets) {
  const [strings, formats] = [new Map(), new Map([["General", 0]])];
  const [stringAt, styleOf] = [numbering(strings), numbering(formats)];
  function cellXml(cell, address) {
    const value = cell?.value ?? cell;
    if (value === null || value === undefined || value === "") return "";
    const start = `<c r="${address}"${cell.format ? ` s="${styleOf(cell.format)}"` : ""}`;
    if (cell.formula) return `${start}><f>${cell.formula}</f><v>${value}</v></c>`;
    return typeof value === "string" ? `${start} t="s"><v>${stringAt(value)}</v></c>` : `${start}><v>${value}</v></c>`;
  }
  function rowXml(cells, at, height) {
    const start = `<row r="${at + 1}"${height === undefined ? "" : ` ht="${height}" customHeight="1"`}>`;
    return Buffer.from(`${start}${each(cells, (cell, column) => cellXml(cell, letters(column) + (at + 1)))}</row>`);
  }
  const paths = sheets.map((_, at) => `worksheets/sheet${at + 1}.xml`);
  const parts = {};
  for (const [at, { rows = [], xml = "", merges, heights }] of sheets.entries()) {
    const merged = merges ? `<mergeCells>${each(merges, (range) => `<mergeCell ref="${range}"/>`)}</mergeCells>` : "";
    parts[`xl/${paths[at]}`] = Buffer.concat([
      Buffer.from(
        `<worksheet xmlns="${MAIN}"><dimension ref="A1:${letters((rows[0]?.length ?? 1) - 1)}${rows.length}"/><sheetData>${xml}`,
      ),
      ...Array.from(rows, (cells, row) => rowXml(cells, row, heights?.[row])),
      Buffer.from(`</sheetData>${merged}</worksheet>`),
    ]);
  }
  const tabs = each(
    sheets,
    ({ name, hidden }, at) =>
      `<sheet name="${escaped(name ?? `Sheet${at + 1}`)}" sheetId="${at + 1}"${hidden ? ' state="hidden"' : ""} r:id="r${at}"/>`,
  );
  const codes = each(formats.keys(), (code, at) =>
    isBuiltIn(code) ? "" : `<numFmt numFmtId="${FIRST_OWN_FORMAT + at}" formatCode="${escaped(code)}"/>`,
  );
  const styles = each(formats.keys(), (code, at) => `<xf numFmtId="${formatId(code, at)}"/>`);
  return {
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types"><Default Extension="xml" ContentType="application/xml"/></Types>`,
    "_rels/.rels": links([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><sheets>${tabs}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": links([
      ...paths.map((path) => ["worksheet", path]),
      ["styles", "styles.xml"],
      ["sharedStrings", "sharedStrings.xml"],
    ]),
    "xl/styles.xml": `<styleSheet xmlns="${MAIN}"><numFmts>${codes}</numFmts><cellXfs>${styles}</cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst xmlns="${MAIN}" uniqueCount="${strings.size}">${each(strings.keys(), (text) => `<si><t>${escaped(text)}</t></si>`)}</sst>`,
    ...parts,
  };
}

export const workbook = (...sheets) => zip(workbookParts(...sheets));

const words = (...numbers) => Buffer.from(Uint16Array.from(numbers).buffer);
const longs = (...numbers) => Buffer.from(Int32Array.from(numbers).buffer);
const wideText = (text) => Buffer.concat([words(text.length), Buffer.of(1), Buffer.from(text, "utf16le")]);
const record = (type, ...parts) => Buffer.concat([words(type, Buffer.concat(parts).length), ...parts]);

/** A compound file of one stream, in sectors of 512 bytes: its table of sectors, its directory, and then the stream. */
function compoundFile(stream) {
  const [SECTOR, SMALLEST_STREAM, END, FREE, TABLE] = [512, 4096, -2, -1, -3];
  const sectors = Math.ceil(Math.max(stream.length, SMALLEST_STREAM) / SECTOR);
  const padded = (size, fill, ...parts) => Buffer.concat([...parts, Buffer.alloc(size, fill)], size);
  const entry = (name, type, child, first, size) =>
    Buffer.concat([
      padded(64, 0, Buffer.from(name, "utf16le")),
      padded(52, 0, words(2 * name.length + 2, type), longs(FREE, FREE, child)),
      longs(first, size, 0),
    ]);
  const chain = Array.from({ length: sectors }, (_, at) => (at + 1 < sectors ? at + 3 : END));
  return Buffer.concat([
    padded(24, 0, Buffer.from("d0cf11e0a1b11ae1", "hex")),
    padded(SECTOR - 24, 255, words(62, 3, 0xfffe, 9, 6, 0), longs(0, 0, 1, 1, 0, SMALLEST_STREAM, END, 0, END, 0, 0)),
    padded(SECTOR, 255, longs(TABLE, END, ...chain)),
    padded(SECTOR, 0, entry("Root Entry", 5, 1, END, 0), entry("Workbook", 2, FREE, 2, sectors * SECTOR)),
    padded(sectors * SECTOR, 0, stream),
  ]);
}

/** A small .xls of one sheet, which is given as for an .xlsx. */
export function xlsWorkbook({ rows, heights = {} }) {
  const [BEGIN, END, FORMAT, STYLE, TAB, ROW] = [0x809, 0x0a, 0x41e, 0xe0, 0x85, 0x208];
  const [LABEL, NUMBER, FORMULA, OWN_HEIGHT] = [0x204, 0x203, 0x06, 0x140];
  const formats = new Map([["General", 0]]);
  const styleOf = numbering(formats);
  function cellRecord(cell, row, column) {
    const value = cell?.value ?? cell;
    if (value === null) return [];
    const place = words(row, column, styleOf(cell.format ?? "General"));
    if (typeof value === "string") return record(LABEL, place, wideText(value));
    const stored = Buffer.from(Float64Array.of(value).buffer);
    return cell.formula ? record(FORMULA, place, stored, Buffer.alloc(8)) : record(NUMBER, place, stored);
  }
  const sheet = [
    record(BEGIN, words(0x600, 0x10)),
    ...Object.entries(heights).map(([row, points]) => record(ROW, words(row, 0, 0, 20 * points, 0, 0, OWN_HEIGHT, 0))),
    ...rows.flatMap((cells, row) => cells.flatMap((cell, column) => cellRecord(cell, row, column))),
    record(END),
  ];
  const bookWithSheetAt = (offset) =>
    Buffer.concat([
      record(BEGIN, words(0x600, 5)),
      ...[...formats].flatMap(([code, at]) =>
        isBuiltIn(code) ? [] : record(FORMAT, words(FIRST_OWN_FORMAT + at), wideText(code)),
      ),
      ...[...formats].map(([code, at]) => record(STYLE, words(0, formatId(code, at)))),
      record(TAB, longs(offset), Buffer.from("\0\0\x01\0S")),
      record(END),
    ]);
  return compoundFile(Buffer.concat([bookWithSheetAt(bookWithSheetAt(0).length), ...sheet]));
}

/** An .ods of one sheet, which is given as for an .xlsx. A cell's `shown` stands for its format. */
export function odsWorkbook({ rows, heights = {} }) {
  function cellXml(cell) {
    const value = cell?.value ?? cell;
    if (value === null) return "<table:table-cell/>";
    const type = String(cell.format).includes("%") ? "percentage" : "float";
    const stored = typeof value === "string" ? '"string"' : `"${type}" office:value="${value}"`;
    const formula = cell.formula ? ` table:formula="of:=${cell.formula}"` : "";
    const paragraph = cell.shown === null ? "" : `<text:p>${escaped(String(cell.shown ?? value))}</text:p>`;
    return `<table:table-cell${formula} office:value-type=${stored}>${paragraph}</table:table-cell>`;
  }
  const styles = each(
    Object.entries(heights),
    ([row, points]) =>
      `<style:style style:name="ro${row}"><style:table-row-properties style:row-height="${(points / 72).toFixed(4)}in"/></style:style>`,
  );
  const body = each(
    rows,
    (cells, row) => `<table:table-row table:style-name="ro${row}">${each(cells, cellXml)}</table:table-row>`,
  );
  return zip({
    "content.xml": `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:spreadsheet><table:table table:name="S">${body}</table:table></office:spreadsheet></office:body></office:document-content>`,
  });
}

/** Changes a field of the zip's directory for the sheet: 16 is its CRC, and 24 its unpacked size. */
export function forged(bytes, field, value) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(value, copy.lastIndexOf(SHEET) - 46 + field);
  return copy;
}

const ROWS = '[[[None if value == "" else value for value in row] for row in sheet.values] for sheet in book]';

/** The rows of each sheet of each workbook, as openpyxl reads them. */
export const readElsewhere = (books) => books.map((bytes) => withOpenpyxl(ROWS, bytes));
