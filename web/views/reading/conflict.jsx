/** Rows of several parts that are at odds, each shown whole, and the ways out. */
import { questionText } from "../../../wasm/markbook/index.js";
import { columnLetters } from "../../text/columns.js";
import { useText } from "../common/hooks.js";
import { RetypeCells } from "./corrections.jsx";
import { Answers } from "./doubts.jsx";
import { MOST_CELLS_SHOWN, Rows } from "./refusal.jsx";

/**
 * @import { ExamOutline } from "../../../wasm/markbook/outline.js"
 * @import { Session } from "../../state/session.js"
 */

/** @param {{ session: Session, exam: ExamOutline, conflict: NonNullable<ExamOutline["conflict"]> }} props */
export function Conflict({ session, exam, conflict: { question, sides, answers, asExams } }) {
  const t = useText();
  return (
    <div class="refusal conflict">
      {asExams && (
        <div class="several-exams">
          <p>{t.exams.seemExams(asExams.titles.map((titles) => titles.map((title) => title || t.pasted)))}</p>
          <Answers session={session} answers={[asExams.answer]} kind="split" />
        </div>
      )}
      <p role="alert">{questionText(question, t)}</p>
      {sides.map(({ part: place, row, cells, columns }) => {
        const part = exam.parts[place];
        // Of two names for one ID, it may be the ID that is wrong.
        const idColumn = question.code === "two-names" ? (part.layout?.id.slice(-1) ?? []) : [];
        return (
          <div class="side" key={`${part.key} ${row}`}>
            <b>{part.title || t.pasted}</b>
            <Rows
              label={`${part.title} ${row}`}
              layout={part.layout}
              columns={cells.slice(0, MOST_CELLS_SHOWN).map((_, at) => at + 1)}
              rows={[{ row, cells }]}
              faulty={columns}
            />
            <div class="filters">
              <RetypeCells
                session={session}
                part={part}
                row={row}
                cells={cells}
                columns={[...idColumn, ...columns]}
                labelOf={(column) => t.retype(columnLetters(column) + row)}
              />
            </div>
          </div>
        );
      })}
      <p class="actions">
        <Answers session={session} answers={answers} kind="fix" />
      </p>
    </div>
  );
}
