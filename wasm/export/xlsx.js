/** Packs the rows that the core writes into an .xlsx, as a stream. */
import { RankcardError } from "../text/errors.js";
import { FIGURES, statisticsRows } from "../text/headers.js";
import { headerOf } from "./columns.js";
import { writeZip } from "./zip.js";

/** @import { Ranking } from "../model/ranking.js" */

const MAX_ROWS = 1048576;

const PROLOGUE = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** @param {[type: string, target: string][]} links */
const relationships = (links) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links
    .map(([type, target], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`)
    .join("")}</Relationships>`;

/** @param {string} part @param {string} type */
const override = (part, type) =>
  `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

/** Style 1 is for text, and style 2 for headers. @param {string[]} sheetNames */
const fixedParts = (sheetNames) => ({
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
${override("workbook", "sheet.main")}${override("styles", "styles")}
${override("worksheets/sheet1", "worksheet")}${override("worksheets/sheet2", "worksheet")}</Types>`,
  "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
  "xl/_rels/workbook.xml.rels": relationships([
    ["worksheet", "worksheets/sheet1.xml"],
    ["worksheet", "worksheets/sheet2.xml"],
    ["styles", "styles.xml"],
  ]),
  "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><bookViews><workbookView/></bookViews><sheets>${sheetNames
    .map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`)
    .join("")}</sheets></workbook>`,
  "xl/styles.xml": `<styleSheet ${MAIN}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
});

/** As the core numbers the students' rows. @param {string} row @param {number} number */
const numbered = (row, number) => row.replace("<row><c", `<row r="${number}"><c r="A${number}"`);

/** @param {Ranking} ranking @param {string[]} header @param {(column: number) => boolean} isWide @param {AsyncIterable<Uint8Array> | Iterable<string>} rows */
async function* worksheet(ranking, header, isWide, rows) {
  const widths = header.map((text, at) => {
    const width = Math.min(Math.max(text.replace(/\p{sc=Han}/gu, "mm").length + 2, isWide(at) ? 20 : 9), 40);
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`;
  });
  yield `${PROLOGUE}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">`;
  yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';
  yield `<cols>${widths.join("")}</cols><sheetData>${numbered(ranking.textRow("sheet-xml", header), 1).replaceAll(' s="1" t=', ' s="2" t=')}`;
  yield* rows;
  yield "</sheetData></worksheet>";
}

/** @param {Ranking} ranking @param {import("../text/headers.js").Headers} words */
function* statistics(ranking, words) {
  const { groups } = ranking;
  // Where the groups would overflow the sheet, it holds the whole cohort alone.
  const fit = (groups.length + 1) * (ranking.subjects.length + 1) < MAX_ROWS;
  let number = 1;
  for (const group of [undefined, ...(fit ? groups : [])]) {
    const label = group === undefined ? words.everyone : group || words.noGroup;
    const rows = statisticsRows(ranking.stats(group), words).map(([name, ...figures]) => {
      const numbers = figures.map((figure) => (figure === null ? "<c/>" : `<c><v>${figure}</v></c>`));
      return numbered(ranking.textRow("sheet-xml", [label, String(name)]), ++number).replace(
        "</row>",
        `${numbers.join("")}</row>`,
      );
    });
    yield rows.join("");
  }
}

/**
 * @param {Ranking} ranking
 * @param {import("../text/headers.js").Headers} words
 * @param {import("./columns.js").TableColumn[]} columns
 * @param {AsyncIterable<Uint8Array>} rows
 */
export async function* writeWorkbook(ranking, words, columns, rows) {
  if (ranking.size >= MAX_ROWS) throw new RankcardError("large-export");
  const statisticsHeader = [words.group, words.subject, ...FIGURES.map((figure) => words.figures[figure])];
  const fixed = Object.entries(fixedParts([words.students, words.statistics]));
  /** @type {Record<string, import("./zip.js").Pieces>} */
  const parts = {
    ...Object.fromEntries(fixed.map(([name, xml]) => [name, [PROLOGUE + xml]])),
    "xl/worksheets/sheet1.xml": worksheet(
      ranking,
      columns.map((column) => headerOf(column, words)),
      (at) => ["id", "name", "strengths", "weaknesses"].includes(columns[at].field),
      rows,
    ),
    "xl/worksheets/sheet2.xml": worksheet(ranking, statisticsHeader, (at) => at < 2, statistics(ranking, words)),
  };
  yield* writeZip(parts);
}
