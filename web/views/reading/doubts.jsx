/** The doubts about a reading, a few at a time, and what the sheet's own totals say of it. */
import { answersTo, withSheetsWeights } from "../../state/questions.js";
import { columnKeys } from "../../state/settings.js";
import { useText } from "../common/hooks.js";
import { RetypeRow } from "./corrections.jsx";

/** @import { Session } from "../../state/session.js" */

const OPEN_AT_ONCE = 3;

/** @param {{ session: Session, answers: import("../../state/questions.js").Answer[], kind: string }} props */
export const Answers = ({ session, answers, kind }) =>
  answers.map(([label, change], at) => (
    <button type="button" class={at ? kind : `${kind} primary`} key={label} onClick={() => session.change(change)}>
      {label}
    </button>
  ));

/** @param {{ session: Session }} props */
export function Doubts({ session }) {
  const t = useText();
  const { doubts } = session;
  if (!doubts.length) return null;
  return (
    <section class="doubts" aria-label={t.doubts}>
      {doubts.slice(0, OPEN_AT_ONCE).map((doubt) => (
        <div class="doubt" key={`${doubt.code} ${doubt.params.row}`}>
          <p>{t.ask(doubt)}</p>
          {doubt.code === "totals-differ" && (
            <RetypeRow session={session} row={Number(doubt.params.row)} total={Number(doubt.params.column)} />
          )}
          <p class="actions">
            <Answers session={session} answers={answersTo(doubt, t)} kind="answer" />
          </p>
        </div>
      ))}
      {doubts.length > OPEN_AT_ONCE && <p class="hint">{t.moreDoubts(doubts.length - OPEN_AT_ONCE)}</p>}
    </section>
  );
}

/** @param {{ session: Session, layout: import("../../../wasm/index.js").SheetLayout, notices: readonly import("../../../wasm/index.js").Notice[] }} props */
export function Proof({ session, layout, notices }) {
  const t = useText();
  const proof = notices.find(({ code }) => code === "totals-agree" || code === "weighted-total");
  if (!proof) return null;
  const { columns = [], weights } = proof.params;
  const isTaken = columns.every((column) => columnKeys(layout)[column - 1] in session.settings.weights);
  return (
    <p id="proof" class="actions">
      {weights ? t.weightedTotal(proof.params) : t.describe(proof)}
      {weights && !isTaken && (
        <button type="button" id="use-weights" onClick={() => session.change(withSheetsWeights(proof.params))}>
          {t.answers.useWeights}
        </button>
      )}
    </p>
  );
}
