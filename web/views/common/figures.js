/** Laying out and sorting a table of figures, which wasm/export/figures.js describes. */

/**
 * @import { FigureColumn, FigureRow, Figures } from "../../../wasm/export/figures.js"
 * @typedef {{ header?: string, reverse?: boolean }} Order It goes by header, so it holds for another subject's table too.
 * @typedef {FigureColumn & { at: number, besideAt?: number }} ShownColumn
 */

const TEXT_ORDER = new Intl.Collator("zh", { numeric: true });

/**
 * The columns that have cells of their own, each with its place and that of any figure beside it.
 * @param {Figures} figures
 * @returns {ShownColumn[]}
 */
export const shownColumns = ({ columns }) =>
  columns.flatMap((column, at) =>
    column.isBeside ? [] : [{ ...column, at, besideAt: columns[at + 1]?.isBeside ? at + 1 : undefined }],
  );

/**
 * Figures start with the highest, and names and ranks with the first.
 * @param {FigureColumn} column
 */
export const startsHigh = ({ type }) => type !== "text" && type !== "rank";

/**
 * Each whole row with the rows that it covers.
 * @param {FigureRow[]} rows
 */
function sectionsOf(rows) {
  /** @type {{ whole: FigureRow[], others: FigureRow[] }[]} */
  const sections = [{ whole: [], others: [] }];
  for (const row of rows) {
    if (row.isWhole) sections.push({ whole: [row], others: [] });
    else sections[sections.length - 1].others.push(row);
  }
  return sections;
}

/**
 * The rows in an order, each under its own whole row, and the empty last. A count goes by the rate beside it, since
 * classes differ in size. By a column that the table lacks, or that may not sort it, they keep their own order.
 * @param {Figures} figures
 * @param {Order} order
 */
export function sortedRows(figures, { header, reverse = false }) {
  const column = shownColumns(figures).find((each) => each.header === header);
  if (!column || column.isUnsortable) return figures.rows;
  const at = column.besideAt ?? column.at;
  const direction = startsHigh(column) === reverse ? 1 : -1;
  /** @type {(a: FigureRow, b: FigureRow) => number} */
  const compare = ({ cells: a }, { cells: b }) =>
    column.type === "text" ? TEXT_ORDER.compare(String(a[at]), String(b[at])) : Number(a[at]) - Number(b[at]);
  return sectionsOf(figures.rows).flatMap(({ whole, others }) => {
    if (column.isInOrder) return [...whole, ...(reverse ? others.reverse() : others)];
    const filled = others.filter(({ cells }) => cells[at] !== null).sort((a, b) => direction * compare(a, b));
    return [...whole, ...filled, ...others.filter(({ cells }) => cells[at] === null)];
  });
}
