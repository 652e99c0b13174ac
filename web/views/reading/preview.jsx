/** The sheet's rows, under each column's role. A row's number overrules the guess about it. */
import { useState } from "preact/hooks";
import { rowTest } from "../../../wasm/internal.js";
import { giveRole, roleOf } from "../../../wasm/markbook/index.js";
import { textOfRow } from "../../../wasm/on-demand.js";
import { columnLetters } from "../../text/columns.js";
import { Choice, choicesOf, Pager, Scroller } from "../common/controls.jsx";
import { useText } from "../common/hooks.js";

/**
 * @import { SheetLayout } from "../../../wasm/index.js"
 * @import { PartOutline } from "../../../wasm/markbook/outline.js"
 * @import { Session } from "../../state/session.js"
 */

const COLUMNS_AT_ONCE = 60;
const ROWS_AT_ONCE = 15;

/** @param {{ session: Session, part: PartOutline, row: number, skipped: boolean }} props */
function RowSwitch({ session, part, row, skipped }) {
  const t = useText();
  const range = part.rowChoices.skipRows.find((rows) => rows !== String(row) && rowTest(rows)(row));
  // A row of a range that was left out brings the whole range back.
  const toggle = () =>
    session.change(
      range
        ? { type: "moveRows", part: part.ref, rows: [range] }
        : { type: "moveRows", part: part.ref, rows: [row], list: skipped ? "keepRows" : "skipRows" },
    );
  const label = skipped ? t.countRow(row) : t.answers.leaveOutRow(row);
  return (
    <button type="button" name={`row-${row}`} title={label} aria-label={label} onClick={toggle}>
      {row}
    </button>
  );
}

/** @param {{ session: Session, part: PartOutline & { layout: SheetLayout }, rows: PartOutline["rows"] }} props */
export function Preview({ session, part, rows }) {
  const t = useText();
  const { layout, notices } = part;
  const [start, setStart] = useState({ column: 0, row: 0 });
  const from = {
    column: start.column < layout.columns.length ? start.column : 0,
    row: start.row < rows.length ? start.row : 0,
  };
  const columns = layout.columns
    .map((column, at) => ({ ...column, number: at + 1, label: column.header || columnLetters(at + 1) }))
    .slice(from.column, from.column + COLUMNS_AT_ONCE);
  const reasons = new Map(
    notices
      .filter(({ code }) => code === "skipped-row")
      .flatMap(({ params: { row, rows = [row], reason } }) => rows.map((each) => [each, reason])),
  );
  const isChosenOut = rowTest(part.rowChoices.skipRows);

  // Only where each mark has a row can a column give its subject's credits.
  const roles = choicesOf(t.roles).filter(([role]) => role !== "credits" || layout.subjectColumn);

  /** @param {{ row: number, cells: string[] }} shown */
  function sheetRow({ row, cells }) {
    const isTitle = reasons.get(row) === "title";
    const isHeader = !isTitle && row <= layout.headerRow;
    const skipped = !isHeader && (reasons.has(row) || isChosenOut(row));
    return (
      <tr key={row} class={skipped ? "skipped" : isHeader ? "heading" : undefined}>
        <th scope="row">
          {isTitle || isHeader || !textOfRow(cells) ? (
            row
          ) : (
            <RowSwitch session={session} part={part} row={row} skipped={skipped} />
          )}
        </th>
        {isTitle ? (
          <td class="spanning" colSpan={columns.length}>
            {textOfRow(cells).slice(0, 200)}
          </td>
        ) : (
          columns.map(({ number, reason }) => (
            <td
              key={number}
              class={roleOf(layout, number) === "ignored" && reason !== "subjectNames" ? "ignored" : undefined}
            >
              {cells[number - 1]?.slice(0, 60)}
            </td>
          ))
        )}
      </tr>
    );
  }

  return (
    <>
      <Pager
        label={t.columns}
        from={from.column}
        size={COLUMNS_AT_ONCE}
        total={layout.columns.length}
        onChange={(column) => setStart({ ...from, column })}
      />
      <Scroller class="preview" label={t.previewLabel}>
        <table>
          <thead>
            <tr>
              <td />
              {columns.map(({ number }) => (
                <th scope="col" key={number}>
                  {columnLetters(number)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <tr class="settings">
              <th scope="row">{t.role}</th>
              {columns.map(({ number, label }) => (
                <td key={number}>
                  {number === layout.subjectColumn ? (
                    t.subjectNames
                  ) : (
                    <Choice
                      bare
                      name={`role-${number}`}
                      label={`${t.role}: ${label}`}
                      value={roleOf(layout, number)}
                      choices={roles}
                      onChange={(chosen) => session.change(giveRole(part, [number], chosen))}
                    />
                  )}
                </td>
              ))}
            </tr>
            {rows.slice(from.row, from.row + ROWS_AT_ONCE).map(sheetRow)}
          </tbody>
        </table>
      </Scroller>
      <p class="hint">{session.outline?.showsRows ? t.rowHint : t.rowsHidden}</p>
      <Pager
        label={t.rows}
        from={from.row}
        size={ROWS_AT_ONCE}
        total={rows.length}
        onChange={(row) => setStart({ ...from, row })}
      />
    </>
  );
}
