/** Workbooks made to order, sound and unsound. */
import { strToU8, unzipSync, zipSync } from "fflate";
import { readXlsx, writeXlsx } from "hucre";

/** Each sheet is { name, rows } and whatever else hucre takes. */
export const workbook = (...sheets) =>
  writeXlsx({ sheets: sheets.map((sheet, at) => ({ name: `Sheet${at + 1}`, ...sheet })) });

/** Each sheet's rows as another library reads them, as wide as the first, with null for an empty cell. */
export async function sheetsIn(bytes) {
  const { sheets } = await readXlsx(bytes);
  return sheets.map(({ rows }) =>
    rows.map((row) => rows[0].map((_, at) => (row[at] === "" ? null : (row[at] ?? null)))),
  );
}

/** A workbook whose sheet holds exactly this XML as its rows. */
export async function withSheetData(xml) {
  const parts = unzipSync(await workbook({ rows: [["x"]] }));
  const namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
  parts["xl/worksheets/sheet1.xml"] = strToU8(
    `<worksheet xmlns="${namespace}"><sheetData>${xml}</sheetData></worksheet>`,
  );
  return zipSync(parts, { level: 1 });
}

/** Changes the unpacked size that the zip's directory claims for the sheet. */
export function claimingSize(bytes, size) {
  const forged = Buffer.from(bytes);
  forged.writeUInt32LE(size, forged.lastIndexOf("xl/worksheets/sheet1.xml") - 46 + 24);
  return forged;
}
