/** Why an input was refused, where, and the ways out. */

import { fixesFor } from "../../state/fixes.js";
import { NO_SETTINGS } from "../../state/settings.js";
import { columnLetters } from "../../text/columns.js";
import { engine } from "../../worker/client.js";
import { Scroller } from "../common/controls.jsx";
import { useAnswer, useText } from "../common/hooks.js";
import { Retype } from "../reading/corrections.jsx";
import { Answers } from "../reading/doubts.jsx";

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

const RETYPED =
  /^(bad-mark|error-cell|formula-cell|large-mark|ambiguous-mark|missing-subject|(repeated|missing|ruined)-id)$/;

/** The cell, or both rows of a repeat, as a spreadsheet would show them. @param {{ session: Session, refusal: Refusal }} props */
function Cells({ session, refusal: { code, params } }) {
  const t = useText();
  const layout = session.outcome?.layout?.kind === "sheet" ? session.outcome.layout : undefined;
  const { row = 0, found = 0, text = "", cells } = params;
  const faulty = params.column ?? (code === "repeated-id" && layout?.id.length === 1 ? layout.id[0] : 0);
  const columns = cells ? cells[1].slice(0, 60).map((_, at) => at + 1) : faulty ? [faulty] : [];
  if (!columns.length) return null;
  return (
    <>
      <Scroller label={t.previewLabel}>
        <table class="excerpt">
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th
                  scope="col"
                  key={column}
                >{`${columnLetters(column)} ${layout?.columns[column - 1]?.header.slice(0, 40) ?? ""}`}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(cells ? [found, row] : [row]).map((number, at) => (
              <tr key={number}>
                <th scope="row">{number}</th>
                {columns.map((column) => {
                  const shown = (cells?.[at][column - 1] ?? (cells ? "" : text)).slice(0, 80);
                  return <td key={column}>{column === faulty ? <mark>{shown || "\u00a0"}</mark> : shown}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {faulty > 0 && RETYPED.test(code) && (
        <div class="filters">
          <Retype
            session={session}
            row={row}
            column={faulty}
            text={cells?.[1][faulty - 1] ?? text}
            label={t.retype(columnLetters(faulty) + row)}
          />
        </div>
      )}
    </>
  );
}

/** @param {{ session: Session, refusal: Refusal }} props */
export function RefusalBox({ session, refusal }) {
  const t = useText();
  const { row, problem } = refusal.params;
  const { source, settings, outcome } = session;
  return (
    <div class={refusal.code === "cancelled" ? "refusal mild" : "refusal"}>
      <p role="alert">{t.describe(refusal, true)}</p>
      {row &&
        (problem ? (
          source.held && <Excerpt session={session} refusal={refusal} />
        ) : (
          <Cells session={session} refusal={refusal} />
        ))}
      <p class="actions">
        <Answers
          session={session}
          answers={fixesFor(refusal, outcome?.layout ?? null, settings.options, t)}
          kind="fix"
        />
        {row && !source.held && refusal.code !== "no-header-row" && (
          <button type="button" id="go-to-line" onClick={() => selectLine(row)}>
            {t.goToLine(row)}
          </button>
        )}
        {settings !== NO_SETTINGS && (
          <button type="button" id="reset-options" onClick={session.resetSettings}>
            {t.fixes.reset}
          </button>
        )}
      </p>
    </div>
  );
}
