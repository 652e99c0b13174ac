/** Workbooks made to order, sound and unsound, and another library's reading of ours. */
import { succeed } from "./helpers.js";
import { TOOLS } from "./tools.js";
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

/** Numbers each distinct thing that it is given. */
const numbering = (known) => (thing) => known.get(thing) ?? known.set(thing, known.size).size - 1;

/**
 * The parts of an .xlsx, as Excel lays them out. A sheet has `rows` or the `xml` of its rows, and may have `name`,
 * `hidden` and `merges` such as "A1:B1". A cell is a text, a number, null, or { value, format }.
 */
export function workbookParts(...sheets) {
  const [strings, formats] = [new Map(), new Map([["General", 0]])];
  const [stringAt, styleOf] = [numbering(strings), numbering(formats)];
  function cellXml(cell, address) {
    const value = cell?.format ? cell.value : cell;
    if (value === null || value === undefined || value === "") return "";
    const start = `<c r="${address}"${cell.format ? ` s="${styleOf(cell.format)}"` : ""}`;
    return typeof value === "string" ? `${start} t="s"><v>${stringAt(value)}</v></c>` : `${start}><v>${value}</v></c>`;
  }
  const rowXml = (cells, at) =>
    Buffer.from(`<row r="${at + 1}">${each(cells, (cell, column) => cellXml(cell, letters(column) + (at + 1)))}</row>`);
  const paths = sheets.map((_, at) => `worksheets/sheet${at + 1}.xml`);
  const parts = {};
  for (const [at, { rows = [], xml = "", merges }] of sheets.entries()) {
    const merged = merges ? `<mergeCells>${each(merges, (range) => `<mergeCell ref="${range}"/>`)}</mergeCells>` : "";
    parts[`xl/${paths[at]}`] = Buffer.concat([
      Buffer.from(
        `<worksheet xmlns="${MAIN}"><dimension ref="A1:${letters((rows[0]?.length ?? 1) - 1)}${rows.length}"/><sheetData>${xml}`,
      ),
      ...Array.from(rows, rowXml),
      Buffer.from(`</sheetData>${merged}</worksheet>`),
    ]);
  }
  const tabs = each(
    sheets,
    ({ name, hidden }, at) =>
      `<sheet name="${escaped(name ?? `Sheet${at + 1}`)}" sheetId="${at + 1}"${hidden ? ' state="hidden"' : ""} r:id="r${at}"/>`,
  );
  const codes = each(
    formats.keys(),
    (code, at) => `<numFmt numFmtId="${FIRST_OWN_FORMAT + at}" formatCode="${escaped(code)}"/>`,
  );
  const styles = each(formats.keys(), (_, at) => `<xf numFmtId="${at && FIRST_OWN_FORMAT + at}"/>`);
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

/** Changes a field of the zip's directory for the sheet: 16 is its CRC, and 24 its unpacked size. */
export function forged(bytes, field, value) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(value, copy.lastIndexOf(SHEET) - 46 + field);
  return copy;
}

const READER = `
import base64, io, json, sys, openpyxl
books = [openpyxl.load_workbook(io.BytesIO(base64.b64decode(text))) for text in json.load(sys.stdin)]
json.dump([[[[None if v == "" else v for v in row] for row in sheet.values] for sheet in book] for book in books], sys.stdout)`;

/** The rows of each sheet of each workbook, as openpyxl reads them. Starting it is slow, so it takes many at once. */
export function readElsewhere(books) {
  const input = JSON.stringify(books.map((bytes) => Buffer.from(bytes).toString("base64")));
  return JSON.parse(succeed(TOOLS.openpyxl.find(), ["-c", READER], { input }));
}
