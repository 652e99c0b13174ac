/** Report workbooks, as openpyxl reads them. */
import { createMarkbook, evaluate, markFile } from "../../wasm/markbook/index.js";
import { exportReport } from "../../wasm/on-demand.js";
import { collect } from "./helpers.js";
import { withOpenpyxl } from "./openpyxl.js";

const SHEETS = `[{
  "name": sheet.title,
  "rows": [[(value.replace(chr(10), "") or None) if isinstance(value, str) else value for value in row] for row in sheet.values],
  "headers": [cell.value for cell in sheet[1]],
  "frozen": sheet.freeze_panes, "filter": sheet.auto_filter.ref,
  "titles": [sheet.print_title_rows, sheet.print_title_cols],
  "widths": [column.width for column in sheet.column_dimensions.values()],
  "header": [sheet.oddHeader.left.text, sheet.oddHeader.right.text or sheet.oddHeader.center.text],
  "pagesWide": sheet.page_setup.fitToWidth, "breaks": [each.id for each in sheet.row_breaks.brk],
  "formats": [[cell.number_format for cell in row] for row in sheet],
  "fills": [[cell.fill.fgColor.rgb if cell.fill.fill_type else None for cell in row] for row in sheet],
  "formulas": sum(cell.data_type == "f" for row in sheet for cell in row),
} for sheet in book]`;

/** The sheets by name and in order, as openpyxl reads them. */
export const opened = (bytes) => new Map(withOpenpyxl(SHEETS, bytes).map(({ name, ...sheet }) => [name, sheet]));

export async function reportOf(source, rules = {}, options = {}) {
  const markbook = createMarkbook([{ parts: [{ file: markFile({ content: source }) }] }]);
  const { ranking } = await evaluate(markbook, { options: rules });
  return opened(await collect(exportReport(ranking, options)));
}
export const column = ({ rows }, header) => rows.slice(1).map((row) => row[rows[0].indexOf(header)]);
export const textOf = ({ rows }) => rows.flat().join("\n");

/** The tables of a sheet of blocks, by title. Each has its header row first, and `at` is that row's index in the sheet. */
export function blocksIn({ rows }) {
  const blocks = new Map();
  const isEmpty = (row = []) => row.every((cell) => cell === null);
  for (const [at, [title]] of rows.entries()) {
    if (!isEmpty(rows[at - 1]) || title === null) continue;
    const end = rows.findIndex((row, place) => place > at && isEmpty(row));
    const own = rows.slice(at + 1, end < 0 ? undefined : end);
    const width = own[0].findLastIndex((cell) => cell !== null) + 1;
    const key = isEmpty(own.at(-1).slice(1)) ? own.pop()[0] : undefined;
    blocks.set(title, { at: at + 1, rows: own.map((row) => row.slice(0, width)), key });
  }
  return blocks;
}
