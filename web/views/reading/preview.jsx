/** The sheet's first rows, under each column's role, weight and full marks. */
import { useState } from "preact/hooks";
import { columnLetters } from "../../state/fixes.js";
import { Choice, choicesOf, Entry, Pager, Scroller } from "../common/controls.jsx";
import { useText } from "../common/hooks.js";

const COLUMNS_AT_ONCE = 60;

/**
 * @param {object} props
 * @param {import("../../state/session.js").Session} props.session
 * @param {import("../../../wasm/index.js").SheetLayout} props.layout
 * @param {string[][]} props.rows
 * @param {readonly import("../../../wasm/index.js").Notice[]} props.notices
 * @param {boolean} props.showRanks
 */
export function Preview({ session, layout, rows, notices, showRanks }) {
  const t = useText();
  const [from, setFrom] = useState(0);
  const { options } = session;
  const columns = layout.columns
    .map((column, at) => ({ ...column, number: at + 1, label: column.header || columnLetters(at + 1) }))
    .slice(from, from + COLUMNS_AT_ONCE);
  const values = {
    weights: layout.subjects.map((_, s) => options.weights?.[s] ?? 1),
    fullMarks: layout.subjects.map(({ fullMarks }, s) => (options.fullMarks ? options.fullMarks[s] : fullMarks)),
  };

  /** @param {"weights" | "fullMarks"} rule */
  const ruleRow = (rule) => (
    <tr class="settings">
      <th scope="row">{t.settings[rule]}</th>
      {columns.map(({ number, label }) => {
        const s = layout.subjects.findIndex(({ column }) => column === number);
        /** @param {string} typed */
        const onChange = (typed) => session.setSubjectRule(rule, number, typed.replace(",", ".") || null);
        return (
          <td key={number}>
            {s >= 0 && (
              <Entry
                bare
                numeric
                name={`${rule}-${number}`}
                label={`${t.settings[rule]}: ${label}`}
                value={String(values[rule][s] ?? "")}
                onChange={onChange}
              />
            )}
          </td>
        );
      })}
    </tr>
  );
  /** @param {number} row */
  const kindOf = (row) =>
    notices.some(({ code, params }) => code === "skipped-row" && params.row === row)
      ? "skipped"
      : row <= layout.headerRow
        ? "heading"
        : undefined;

  return (
    <>
      <Pager label={t.columns} from={from} size={COLUMNS_AT_ONCE} total={layout.columns.length} onChange={setFrom} />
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
              {columns.map(({ number, label, role }) => (
                <td key={number}>
                  <Choice
                    bare
                    name={`role-${number}`}
                    label={`${t.role}: ${label}`}
                    value={role}
                    choices={choicesOf(t.roles)}
                    onChange={(chosen) => session.setRole(number, chosen)}
                  />
                </td>
              ))}
            </tr>
            {ruleRow("weights")}
            {ruleRow("fullMarks")}
            {rows.map((cells, at) => (
              <tr key={at} class={kindOf(at + 1)}>
                <th scope="row">{at + 1}</th>
                {columns.map(({ number, role, reason }) => (
                  <td key={number} class={role === "ignored" ? "ignored" : undefined}>
                    {reason === "rank" && !showRanks && at >= layout.headerRow ? "•" : cells[number - 1]?.slice(0, 60)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </>
  );
}
