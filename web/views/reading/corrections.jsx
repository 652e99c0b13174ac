/** Retyping a cell. The file is never changed, so each correction is listed and can be taken back. */
import { columnLetters } from "../../text/columns.js";
import { Entry } from "../common/controls.jsx";
import { useText } from "../common/hooks.js";

/**
 * @import { PartOutline } from "../../../wasm/markbook/outline.js"
 * @import { Session } from "../../state/session.js"
 */

/** A row with more marks than this is better put right in the file. */
const MOST_RETYPED = 40;

/** @param {{ session: Session, part: PartOutline, row: number, column: number, text: string, label: string }} props */
export const Retype = ({ session, part, row, column, text, label }) => (
  <Entry
    name={`cell-${row}-${column}`}
    label={label}
    value={text}
    onChange={(typed) =>
      session.change({ type: "correctCell", part: part.ref, correction: { row, column, text: typed, was: text } })
    }
  />
);

/**
 * Some of one row's cells.
 * @param {object} props
 * @param {Session} props.session
 * @param {PartOutline} props.part
 * @param {number} props.row
 * @param {string[]} props.cells All of the row's.
 * @param {number[]} props.columns
 * @param {(column: number) => string} props.labelOf
 */
export const RetypeCells = ({ cells, columns, labelOf, ...place }) => (
  <>
    {columns.map((column) => (
      <Retype key={column} {...place} column={column} text={cells[column - 1] ?? ""} label={labelOf(column)} />
    ))}
  </>
);

/**
 * A row's marks, and any total of them.
 * @param {{ session: Session, part: PartOutline, row: number, total?: number }} props
 */
export function RetypeRow({ session, part, row, total }) {
  const { layout, rows } = part;
  const cells = rows.find((each) => each.row === row)?.cells;
  if (!layout || !cells) return null;
  // Where each mark has a row, all the subjects share one column.
  const marks = [...new Set(layout.subjects.map(({ column }) => column))].slice(0, MOST_RETYPED);
  return (
    <div class="filters retyped">
      <b>{(layout.name.length ? layout.name : layout.id).map((column) => cells[column - 1]).join(" ")}</b>
      <RetypeCells
        session={session}
        part={part}
        row={row}
        cells={cells}
        columns={total ? [...marks, total] : marks}
        labelOf={(column) => layout.columns[column - 1].header || columnLetters(column)}
      />
    </div>
  );
}

/** @param {{ session: Session, parts: PartOutline[] }} props */
export function Corrections({ session, parts }) {
  const t = useText();
  const corrections = parts.flatMap((part) => part.corrections.map((each) => ({ ...each, part })));
  if (!corrections.length) return null;
  /** @type {(part: PartOutline, row: number, column: number) => string} */
  function cellName({ layout }, row, column) {
    if (session.outline?.showsRows) return columnLetters(column) + row;
    return layout?.columns[column - 1]?.header || columnLetters(column);
  }
  return (
    <div class="corrections">
      <p class="hint">{t.corrections}</p>
      <ul>
        {corrections.map(({ part, row, column, text, was, hasLapsed }) => (
          <li key={`${part.key} ${row} ${column}`}>
            {parts.length > 1 && t.inFiles([part.title || t.pasted])}
            {t.corrected(cellName(part, row, column), was, text)}
            {hasLapsed && t.hasLapsed}{" "}
            <button
              type="button"
              class="quiet"
              onClick={() =>
                session.change({ type: "correctCell", part: part.ref, correction: { row, column, text: was, was } })
              }
            >
              {t.undo}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
