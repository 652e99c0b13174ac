/** A sheet in a workbook: choosing it, and passing it to the core. */
import { notice, RankcardError } from "../errors.js";
import { highestOf } from "./columns.js";
import { detectLayout } from "./layout.js";
import { examine, expectTable, SAMPLE_ROWS } from "./sheet.js";
import { Bytes } from "./source.js";
import { openWorkbook } from "./workbook.js";

/**
 * @import { Job, Plan } from "../read.js"
 * @import { Column } from "./columns.js"
 * @import { Table } from "./layout.js"
 */

/** The first sheet that names its students and holds a fair share of the marks. @param {Job} job @param {import("./workbook.js").Sheet[]} sheets */
function chooseSheet({ options, findings }, sheets) {
  const names = sheets.map(({ name }) => name);
  if (options.sheet !== undefined) {
    const sheet = sheets.find(({ name }) => name === options.sheet) ?? sheets[Number(options.sheet) - 1];
    if (sheet) return sheet;
    throw new RankcardError("unknown-sheet", { text: String(options.sheet), names });
  }
  if (sheets.length === 1) return sheets[0];
  const weighed = sheets.map((sheet) => {
    try {
      const { roles } = detectLayout({ rows: sheet.rows(0, SAMPLE_ROWS), whole: true, delimiter: null }, options);
      const marks = roles.subjects.reduce((sum, { numbers }) => sum + numbers, 0);
      const named = [...roles.id, ...roles.name].some(({ kind }) => kind !== "text" && kind !== "serial");
      const known = roles.subjects.some((subject) => subject.known);
      return { sheet, marks, standing: marks ? 1 + Number(named) + Number(known) + (sheet.hidden ? 0 : 2) : 0 };
    } catch (error) {
      if (error instanceof RankcardError) return { sheet, marks: 0, standing: 0.5 };
      throw error;
    }
  });
  const top = Math.max(...weighed.map(({ standing }) => standing));
  const peers = weighed.filter(({ standing }) => standing === top);
  const most = Math.max(...peers.map(({ marks }) => marks));
  const { sheet } = peers.find(({ marks }) => marks * 2 >= most) ?? peers[0];
  const others = weighed.filter((other) => other.marks && other.sheet !== sheet).map((other) => other.sheet.name);
  if (others.length) findings.notices.push(notice("other-sheets", { text: sheet.name, names: others }));
  return sheet;
}

/** An .xls comes without number formats, which may have added zeros or a percent sign. @param {Table} table @param {import("./workbook.js").Sheet} sheet */
function xlsNotices({ roles }, sheet) {
  /** @param {Column} column */
  const place = ({ index, header }) => ({ column: index + 1, header });
  const fractions = roles.subjects.filter(
    (column) => highestOf(column) <= 1.5 && column.values.some((value) => value % 1 > 0),
  );
  return [
    ...roles.id
      .filter(({ index, kind }) => kind !== "serial" && sheet.holdsNumbers(index))
      .map((column) => notice("xls-ids", place(column))),
    ...fractions.map((column) => notice("xls-fractions", place(column))),
  ];
}

/** A workbook's cells are written out as CSV, and take the same path. @param {Job} job @param {"xlsx" | "xls" | "html"} format @param {Uint8Array} bytes @returns {Promise<Plan>} */
export async function expectWorkbook(job, format, bytes) {
  const sheets = await openWorkbook(format, bytes, job.options.decimal ?? ".");
  const sheet = chooseSheet(job, sheets);
  if (!sheet.height) throw new RankcardError("empty");
  const wanted = SAMPLE_ROWS + (job.options.headerRow ?? 0);
  const table = examine(job, { rows: sheet.rows(0, wanted), whole: sheet.height <= wanted, delimiter: null });
  // Stored numbers have a point, whatever the text cells beside them have.
  if (format !== "html") table.decimal = job.options.decimal ?? ".";
  if (format === "xls") job.findings.notices.push(...xlsNotices(table, sheet));
  async function* asCsv() {
    const encoder = new TextEncoder();
    /** @param {string} cell */
    const quote = (cell) => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
    for (let from = 0; from < sheet.height; from += SAMPLE_ROWS) {
      yield encoder.encode(
        sheet
          .rows(from, SAMPLE_ROWS)
          .map((row) => `${row.map(quote).join(",")}\n`)
          .join(""),
      );
      await job.work.report("ranking", from, sheet.height);
    }
  }
  const named =
    format === "html" ? { sheet: null, sheets: [] } : { sheet: sheet.name, sheets: sheets.map(({ name }) => name) };
  return expectTable(job, table, { format, delimiter: null, ...named }, new Bytes(asCsv()), sheet.height);
}
