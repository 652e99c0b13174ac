/** Retyping a cell. The file is never changed, so each correction is listed and can be taken back. */
import { sheetSettings, withCorrection } from "../../state/settings.js";
import { columnLetters } from "../../text/columns.js";
import { Entry } from "../common/controls.jsx";
import { useText } from "../common/hooks.js";

/** @import { Session } from "../../state/session.js" */

const MOST_RETYPED = 40;

/** @param {{ session: Session, row: number, column: number, text: string, label: string }} props */
export const Retype = ({ session, row, column, text, label }) => (
  <Entry
    name={`cell-${row}-${column}`}
    label={label}
    value={text}
    onChange={(typed) => session.change(withCorrection({ row, column, text: typed, was: text }))}
  />
);

/** A row's marks and its total. @param {{ session: Session, row: number, total: number }} props */
export function RetypeRow({ session, row, total }) {
  const { layout, rows } = session.outcome ?? {};
  const cells = rows?.find((each) => each.row === row)?.cells;
  if (layout?.kind !== "sheet" || !cells) return null;
  return (
    <div class="filters retyped">
      <b>{(layout.name.length ? layout.name : layout.id).map((column) => cells[column - 1]).join(" ")}</b>
      {[...layout.subjects.slice(0, MOST_RETYPED).map(({ column }) => column), total].map((column) => (
        <Retype
          key={column}
          session={session}
          row={row}
          column={column}
          text={cells[column - 1] ?? ""}
          label={layout.columns[column - 1].header || columnLetters(column)}
        />
      ))}
    </div>
  );
}

/** @param {{ session: Session }} props */
export function Corrections({ session }) {
  const t = useText();
  const { corrections } = sheetSettings(session.settings);
  if (!corrections.length) return null;
  return (
    <div class="corrections">
      <p class="hint">{t.corrections}</p>
      <ul>
        {corrections.map(({ row, column, text, was }) => (
          <li key={`${row} ${column}`}>
            {t.corrected(columnLetters(column) + row, was, text)}{" "}
            <button
              type="button"
              class="quiet"
              onClick={() => session.change(withCorrection({ row, column, text: was, was }))}
            >
              {t.undo}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
