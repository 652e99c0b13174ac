/** The doubts about a reading, a few at a time. */
import { questionOf } from "../../state/doubts.js";
import { examAnswers } from "../../state/exam-answers.js";
import { useText } from "../common/hooks.js";
import { RetypeRow } from "./corrections.jsx";

/** @import { Session } from "../../state/session.js" */

const OPEN_AT_ONCE = 3;

/** @param {{ session: Session, answers: import("../../state/exam-answers.js").ExamAnswer[], kind: string, even?: boolean }} props `even` if the first is no likelier */
export const Answers = ({ session, answers, kind, even }) =>
  answers.map(([label, change], at) => (
    <button
      type="button"
      class={at || even ? kind : `${kind} primary`}
      key={label}
      onClick={() => session.changeExam(change)}
    >
      {label}
    </button>
  ));

/** @param {{ session: Session }} props */
export function Doubts({ session }) {
  const t = useText();
  const { doubts, parts, ruling } = session;
  if (!doubts.length) return null;
  return (
    <section class="doubts" aria-label={t.doubts}>
      {doubts.slice(0, OPEN_AT_ONCE).map((doubt) => {
        const { code, params, part } = doubt;
        return (
          <div class="doubt" key={`${code} ${part?.key} ${params.row} ${params.names} ${doubt.cases?.[0].view.key}`}>
            <p>{questionOf(doubt, parts, t)}</p>
            {part && code === "totals-differ" && (
              <RetypeRow part={part} row={Number(params.row)} total={Number(params.column)} />
            )}
            <p class="actions">
              <Answers
                session={session}
                answers={examAnswers(doubt, ruling?.summary.scoring.electives ?? [], t)}
                kind="answer"
              />
            </p>
          </div>
        );
      })}
      {doubts.length > OPEN_AT_ONCE && <p class="hint">{t.moreDoubts(doubts.length - OPEN_AT_ONCE)}</p>}
    </section>
  );
}
