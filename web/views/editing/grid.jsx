/** The list as a spreadsheet, in which every name, class, mark and remark can be typed over. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useText } from "../common/hooks.js";
import { SpareColumns } from "../common/spare-columns.jsx";
import { Trouble } from "../common/status.jsx";
import { VirtualTable } from "../common/virtual.jsx";
import { listColumns } from "../results/columns.js";
import { cellKey, editablesOf, isSameTarget, nameOf } from "./cells.js";
import { useCursor } from "./cursor.js";
import { OldValue, PutBack } from "./edits.jsx";
import { useRoster } from "./roster.js";

/**
 * @import { Text } from "../../text/en.js"
 * @import { Summary } from "../../worker/service.js"
 * @import { ListColumn } from "../results/columns.js"
 * @import { Editable, Student, Target } from "./cells.js"
 * @typedef {{ label: string, field: string, editable?: Editable, read?: ListColumn["read"] }} GridColumn
 * @typedef {object} Start
 * @property {number} row Of the list.
 * @property {Target} [target] The cell to open, if one was pointed at.
 * @property {import("./roster.js").Page} [page] The rows that the list had, so that typing need not wait.
 */

/**
 * The editable columns, with the ID and the marks that follow from them to read beside them.
 * @param {Summary} summary
 * @param {Editable[]} editables
 * @param {Text} t
 * @returns {GridColumn[]}
 */
function gridColumns(summary, editables, t) {
  const listed = listColumns(summary, { compact: false }, t);
  const [name, group, ...rest] = editables.map((editable) => ({
    label: editable.label,
    field: editable.field,
    editable,
    read: editable.field === "mark" ? listed.find(({ target }) => isSameTarget(target, editable))?.read : undefined,
  }));
  const id = listed.filter(({ field }) => field === "id");
  const overall = listed.filter(({ isOverall }) => isOverall);
  /**
   * A subject that is made of components follows the last of them, so that it can be seen to change.
   * @param {GridColumn} column
   */
  function withSubject(column) {
    const isLast = (/** @type {Summary["ruled"]["subjects"][0]} */ { components }) =>
      column.field === "mark" && components?.at(-1)?.name === column.label;
    const subject = summary.ruled.subjects.findIndex(isLast);
    return [column, ...listed.filter((each) => each.subject === subject)];
  }
  return [...(summary.hasNames ? [name, ...id] : [...id, name]), group, ...overall, ...rest.flatMap(withSubject)];
}

/**
 * @param {object} props
 * @param {Student} props.student
 * @param {GridColumn} props.column
 * @param {import("./typing.js").Typing} props.typing
 */
function Contents({ student, column: { editable, field, read }, typing }) {
  const t = useText();
  const typed = editable && typing.typedIn(student, editable);
  if (typed?.refusal)
    return (
      <span class="refused" title={t.describe(typed.refusal)}>
        <span role="img" aria-label={t.editing.notTaken}>
          !
        </span>{" "}
        {typed.text}
      </span>
    );
  if (typed) return <>{typed.text}</>;
  const [main, aside] = read?.(student.card) ?? [editable && typing.textOf(student, editable)];
  const edit = editable && typing.edits.get(cellKey(student.card.key, editable));
  return (
    <>
      {field === "mark" && <OldValue edit={edit} />}
      {field === "name" && !edit ? <span class="two-lines">{main}</span> : main}
      {field === "mark" ? aside && <small> {aside}</small> : <OldValue edit={edit} />}
    </>
  );
}

/**
 * @param {import("../results/results.jsx").ResultsProps & {
 *   start: Start | undefined,
 *   rowHeight: number,
 *   onLeave: (row: number) => void,
 * }} props Without a `start`, as after a search, it leaves the focus where it is.
 */
export function Grid({ session, summary, view: { selection, typing, resumesEditing }, start, rowHeight, onLeave }) {
  const t = useText();
  const editables = useMemo(() => editablesOf(summary, t), [summary, t]);
  const columns = useMemo(() => gridColumns(summary, editables, t), [editables]);
  const roster = useRoster(summary, selection, rowHeight, start ?? { row: 0 });
  const opened = editables.findIndex((each) => isSameTarget(start?.target, each));
  const firstPlace = {
    row: (start?.row ?? 0) - roster.first,
    column: opened >= 0 ? opened : editables.findIndex(({ field }) => field === "mark"),
  };
  const { cursor, moveTo, amend, onKeyDown, boxProps } = useCursor({
    roster,
    editables,
    typing,
    start: firstPlace,
    onLeave: (row) => onLeave(roster.first + row),
  });
  useLayoutEffect(() => {
    if (start) moveTo(firstPlace);
    if (opened >= 0) amend();
  }, []);

  /**
   * The first click of two redraws the row, so a double click is known by the second one's count.
   * @param {number} row
   * @param {Event} event
   */
  function onClick(row, event) {
    const { target } = event;
    const at = target instanceof Element ? target.closest("[data-column]")?.getAttribute("data-column") : undefined;
    const pointed = at ? columns[Number(at)].editable : undefined;
    const column = pointed ? editables.indexOf(pointed) : cursor.column;
    const isCurrent = pointed && row === cursor.row && column === cursor.column;
    moveTo({ row, column });
    if (isCurrent && event instanceof MouseEvent && event.detail > 1) amend();
  }

  /** @param {number} row */
  function cells(row) {
    const student = roster.studentAt(row);
    if (!student) return undefined;
    return columns.map((column, at) => {
      const Cell = at ? "td" : "th";
      const isCurrent = row === cursor.row && column.editable === editables[cursor.column];
      const kinds = [column.field === "mark" && "figure", !column.editable && "fixed", isCurrent && "current"];
      return (
        <Cell key={at} scope={at ? undefined : "row"} class={kinds.filter(Boolean).join(" ")} data-column={at}>
          <Contents student={student} column={column} typing={typing} />
        </Cell>
      );
    });
  }

  function resumeEditingAfterReading() {
    resumesEditing.current = true;
  }

  const student = roster.studentAt(cursor.row);
  const editable = editables[cursor.column];
  const edit = student && typing.edits.get(cellKey(student.card.key, editable));
  const label = student ? t.editing.cell(nameOf(student), editable.label) : t.editing.grid;
  const content = student && t.scoring.labelled(label, typing.textOf(student, editable) || t.editing.blank);
  return (
    <>
      <Trouble refusal={roster.refusal} />
      <SpareColumns session={session} label={t.editing.useRemarks} onlyRemarks onTaken={resumeEditingAfterReading} />
      <div class="cell-bar">
        <span role="status">{edit ? t.editing.withOld(String(content), edit.was) : content}</span>
        {edit && <PutBack session={session} edit={edit} onDone={() => moveTo(cursor)} />}
      </div>
      <VirtualTable
        viewport={roster.viewport}
        kind="students grid"
        label={t.editing.grid}
        columns={columns.length}
        head={columns.map(({ label, field }, at) => (
          <th scope="col" key={at} class={`of-${field}${field === "mark" ? " figure" : ""}`} title={label}>
            <span class="two-lines">{label}</span>
          </th>
        ))}
        cells={cells}
        active={cursor.row}
        onActive={onClick}
        onKeyDown={onKeyDown}
      >
        <input
          {...boxProps}
          id="cell-box"
          class={cursor.mode}
          hidden={!roster.size}
          autocomplete="off"
          enterkeyhint="enter"
          aria-label={label}
          aria-describedby="grid-keys"
        />
      </VirtualTable>
      <p class="caption" id="grid-keys">
        {roster.size < roster.total && `${t.editing.onlySome(roster.size)} `}
        {t.editing.gridKeys}
      </p>
    </>
  );
}
