/** One student's name, class, marks and remarks, as boxes on the card. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useText } from "../common/hooks.js";
import { Trouble } from "../common/status.jsx";
import { cellKey, editablesOf, isComposing } from "./cells.js";
import { OldValue } from "./edits.jsx";
import { placeAfter } from "./moves.js";

/**
 * @typedef {object} Props
 * @property {import("./cells.js").Student} student
 * @property {import("./typing.js").Typing} typing
 * @property {() => void} onLeave
 */

const MOVING_KEYS = ["Enter", "ArrowDown", "ArrowUp"];

/** @param {Props & { editable: import("./cells.js").Editable, onMove: (event: KeyboardEvent) => void }} props */
function Box({ student, typing, editable, onMove, onLeave }) {
  const [draft, setDraft] = useState(/** @type {string | undefined} */ (undefined));
  const refusal = typing.typedIn(student, editable)?.refusal;
  function commit() {
    if (draft !== undefined) typing.commit(student, editable, draft);
    setDraft(undefined);
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (isComposing(event)) return;
    if (event.key === "Escape") return draft === undefined ? onLeave() : setDraft(undefined);
    if (!MOVING_KEYS.includes(event.key)) return;
    event.preventDefault();
    commit();
    onMove(event);
  }
  return (
    <div class={`of-${editable.field}`}>
      <label class="field">
        <span>
          {editable.label} <OldValue edit={typing.edits.get(cellKey(student.card.key, editable))} />
        </span>
        <input
          name={editable.column ?? editable.field}
          autocomplete="off"
          aria-invalid={Boolean(refusal)}
          value={draft ?? typing.textOf(student, editable)}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onBlur={commit}
          onKeyDown={onKeyDown}
        />
      </label>
      <Trouble refusal={refusal} />
    </div>
  );
}

/** @param {Props} props */
export function CardForm(props) {
  const t = useText();
  const form = useRef(/** @type {HTMLFieldSetElement | null} */ (null));
  const editables = editablesOf(props.student.summary, t);
  /** @param {number} at */
  function focus(at) {
    const box = form.current?.querySelectorAll("input")[at];
    box?.focus();
    box?.setSelectionRange(0, box.value.length);
  }
  // Most edits are of marks, and one that was typed over the name would rename the student.
  useLayoutEffect(() => focus(editables.findIndex(({ field }) => field === "mark")), []);
  if (props.student.summary.isYear)
    return (
      <p class="hint" role="status">
        {t.editing.notInYear}
      </p>
    );
  const size = { rows: editables.length, columns: 1, pageRows: 1 };
  return (
    <fieldset class="card-form" aria-label={t.editing.form} ref={form}>
      {editables.map((editable, row) => (
        <Box
          {...props}
          key={cellKey(props.student.card.key, editable)}
          editable={editable}
          onMove={(event) => focus(placeAfter(event, { row, column: 0 }, size)?.row ?? row)}
        />
      ))}
      <p class="hint">{t.editing.formKeys}</p>
    </fieldset>
  );
}
