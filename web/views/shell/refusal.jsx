/** Why an input was refused, where, and the ways out. */

import { columnLetters, fixesFor } from "../../state/fixes.js";
import { engine } from "../../worker/client.js";
import { useAnswer, useText } from "../common/hooks.js";

/**
 * @import { Session } from "../../state/session.js"
 * @import { Refusal } from "../../worker/service.js"
 */

/** @param {number} line from 1 */
function selectLine(line) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("input"));
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((offset, text) => offset + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (line - 0.5) * Number.parseFloat(getComputedStyle(box).lineHeight) - box.clientHeight / 2;
}

/** The lines around a fault in an input that is not in the text box. @param {{ session: Session, refusal: Refusal }} props */
function Excerpt({ session: { source }, refusal }) {
  const { row = 1, encoding = "utf-8" } = refusal.params;
  const { value: lines = [] } = useAnswer(
    () => engine.call("linesAround", source.content, encoding, row, 2),
    [refusal],
  );
  return (
    <table class="excerpt">
      <tbody>
        {lines.map(({ number, text }) => (
          <tr key={number}>
            <th scope="row">{number}</th>
            <td>{number === row ? <mark>{text}</mark> : text}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The cell, as a spreadsheet would show it. @param {{ session: Session, refusal: Refusal }} props */
function Cell({ session: { outcome }, refusal: { code, params } }) {
  const layout = outcome?.layout?.kind === "sheet" ? outcome.layout : undefined;
  const columns = params.column ? [params.column] : code === "repeated-id" && layout ? layout.id : [];
  if (!columns.length) return null;
  const rows = code === "repeated-id" ? [params.found, params.row] : [params.row];
  return (
    <table class="excerpt">
      <thead>
        <tr>
          <td />
          <th scope="col">
            {columns
              .map((column) => `${columnLetters(column)} ${layout?.columns[column - 1]?.header ?? ""}`)
              .join(" + ")}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            <td>
              <mark>{params.text?.slice(0, 80) || "\u00a0"}</mark>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {{ session: Session, refusal: Refusal }} props */
export function RefusalBox({ session, refusal }) {
  const t = useText();
  const { row, problem } = refusal.params;
  const { source, options, outcome } = session;
  return (
    <div class={refusal.code === "cancelled" ? "refusal mild" : "refusal"}>
      <p role="alert">{t.describe(refusal)}</p>
      {row &&
        (problem ? (
          source.held && <Excerpt session={session} refusal={refusal} />
        ) : (
          <Cell session={session} refusal={refusal} />
        ))}
      <p class="actions">
        {fixesFor(refusal, outcome?.layout ?? null, options, t).map((fix, at) => (
          <button
            type="button"
            class={at ? "fix" : "fix primary"}
            key={fix.label}
            onClick={() => ("ignore" in fix ? session.setRole(fix.ignore, "ignored") : session.setOptions(fix.options))}
          >
            {fix.label}
          </button>
        ))}
        {row && !source.held && refusal.code !== "no-header-row" && (
          <button type="button" id="go-to-line" onClick={() => selectLine(row)}>
            {t.goToLine(row)}
          </button>
        )}
        {Object.values(options).some((value) => value !== undefined) && (
          <button type="button" id="reset-options" onClick={session.resetOptions}>
            {t.fixes.reset}
          </button>
        )}
      </p>
    </div>
  );
}
