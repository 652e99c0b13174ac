/** The class list's columns, made from the table's. Here a rank goes under its mark, and the best rank comes first. */
import { cellOf, headerOf } from "../../../wasm/internal.js";
import { showsIds } from "../../state/privacy.js";

/**
 * @import { Field, TableColumn } from "../../../wasm/export/columns.js"
 * @typedef {object} ListColumn
 * @property {string} label
 * @property {string | number} [sortBy]
 * @property {"text" | "figure" | "best-cell"} kind
 * @property {(card: import("../../../wasm/index.js").Card) => [main: string | number | null, aside?: string | null]} read
 */

/**
 * How each field is listed, if it has a column of its own: its kind, its sort key, and the fields shown beside it.
 * @type {Partial<Record<Field, { kind: ListColumn["kind"], sortBy?: string, aside?: Field[] }>>}
 */
const LISTED = {
  name: { kind: "text", sortBy: "name" },
  id: { kind: "text", sortBy: "id" },
  group: { kind: "text", sortBy: "group" },
  "best-rank": { kind: "best-cell", sortBy: "best", aside: ["best-subject"] },
  mark: { kind: "figure", sortBy: "overall", aside: ["rank", "group-rank"] },
  total: { kind: "figure" },
};
const ORDER = Object.keys(LISTED);

/** The subjects come last. @param {TableColumn} column */
const placeOf = ({ field, subject }) => (subject === null ? ORDER.indexOf(field) : ORDER.length);

/**
 * @param {import("../../worker/service.js").Summary} summary
 * @param {boolean} showRanks
 * @param {import("../../text/en.js").Text} t
 * @returns {ListColumn[]}
 */
export function listColumns(summary, showRanks, t) {
  const columns = summary.columns[showRanks ? "ranked" : "unranked"].filter(
    ({ field }) => field !== "id" || showsIds(summary, showRanks),
  );
  return [...columns]
    .sort((a, b) => placeOf(a) - placeOf(b))
    .flatMap((column) => {
      const listed = LISTED[column.field];
      if (!listed) return [];
      const beside = columns.filter(
        ({ field, subject }) => subject === column.subject && listed.aside?.includes(field),
      );
      const missing = column.subject === null ? "–" : t.absent;
      /** @type {ListColumn["read"]} */
      function read(card) {
        const aside = beside
          .map((each) => cellOf(each, card, t.headers))
          .filter(Boolean)
          .join(" · ");
        return [cellOf(column, card, t.headers) ?? missing, aside && (column.field === "mark" ? `#${aside}` : aside)];
      }
      return { label: headerOf(column, t.headers), kind: listed.kind, sortBy: column.subject ?? listed.sortBy, read };
    });
}
