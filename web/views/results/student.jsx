/** The chosen student: beside the table, or alone for a parent's visit. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { engine } from "../../worker/client.js";
import { StudentCard } from "../cards/card.jsx";
import { Scroller } from "../common/controls.jsx";
import { useAnswer, useText } from "../common/hooks.js";
import { SpareColumns } from "../common/spare-columns.jsx";
import { CardForm } from "../editing/card-form.jsx";
import { cellKey } from "../editing/cells.js";
import { EditLines, OldValue } from "../editing/edits.jsx";
import { jobOf, lossesFor, statsFor, studentPages } from "../handout/forms.jsx";
import { printPages, usePrintCommand } from "../handout/paper.jsx";
import { QuestionCard } from "../questions/card.jsx";

/** @typedef {{ summary: import("../../worker/service.js").Summary, view: import("./results.jsx").ResultsView }} Props */

/**
 * The card for the screen, and its page for printing, which may hide more.
 * @param {Props} props
 */
function useStudent({ summary, view }) {
  const t = useText();
  const { student, ticks } = view;
  return useAnswer(async () => {
    const card = student === undefined ? undefined : await engine.call("card", student);
    if (!card) return undefined;
    const job = jobOf(summary, view, t);
    const printed = await engine.call("card", card.key, job.summary.hidesRanks);
    if (!printed) return undefined;
    const [[{ stats, everyone }], pages] = await Promise.all([
      statsFor([card], summary),
      studentPages("cards", [printed], job),
    ]);
    const losses = await lossesFor([card], summary);
    return { card, summary, stats, everyone, losses: losses?.[0], pages };
  }, [summary, student, ticks, t]).value;
}

/** @param {import("./results.jsx").ResultsProps} props */
export function StudentPanel({ session, summary, view }) {
  const t = useText();
  const shown = useStudent({ summary, view });
  usePrintCommand(shown?.pages);
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  // Where the card is under the table, a tap must bring it into view; the arrow keys must not take the table away.
  useLayoutEffect(() => {
    if (!document.querySelector(".virtual:focus-visible")) panel.current?.scrollIntoView({ block: "nearest" });
  }, [shown?.card.key]);
  const [isEditing, setEditing] = useState(false);
  const editButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  // A plain effect would wait a frame, and take back a press of Edit that came first.
  useLayoutEffect(() => setEditing(false), [!shown]);
  if (!shown) return null;
  const { key } = shown.card;
  const { edits } = view.typing;
  const ownEdits = [...edits.values()].filter(({ id }) => id === key);
  /** @param {string} column */
  const besideMark = (column) => <OldValue edit={edits.get(cellKey(key, { field: "mark", column }))} />;
  function stopEditing() {
    editButton.current?.focus();
    setEditing(false);
  }
  return (
    <section class="panel student-panel" aria-label={t.studentCard} ref={panel}>
      <p class="unseen" role="status">
        {shown.card.name} {summary.showsIds && shown.card.id}
      </p>
      {isEditing && <SpareColumns session={session} label={t.editing.useRemarks} onlyRemarks />}
      {isEditing && <CardForm student={shown} typing={view.typing} onLeave={stopEditing} />}
      {shown.losses ? (
        <QuestionCard {...shown} losses={shown.losses} besideMark={besideMark} />
      ) : (
        <StudentCard {...shown} besideMark={besideMark} />
      )}
      <EditLines session={session} edits={ownEdits} />
      <p class="actions">
        <button type="button" id="edit-card" ref={editButton} onClick={() => setEditing(!isEditing)}>
          {isEditing ? t.editing.done : t.editing.edit}
        </button>
        <button type="button" id="show-alone" onClick={() => view.set({ alone: true })}>
          {t.showAlone}
        </button>
        <button type="button" id="print-card" onClick={() => printPages(shown.pages)}>
          {t.print}
        </button>
        <button type="button" id="close-card" onClick={() => view.set({ student: undefined })}>
          {t.close}
        </button>
      </p>
    </section>
  );
}

/** @param {Props} props */
export function StudentAlone({ summary, view }) {
  const t = useText();
  const shown = useStudent({ summary, view });
  usePrintCommand(shown?.pages);
  const back = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useEffect(() => back.current?.focus({ preventScroll: true }), []);
  return (
    <main class="alone">
      <div class="panel">
        <h2 class="unseen">{t.studentCard}</h2>
        <Scroller label={t.paper.reportCard}>{shown?.pages}</Scroller>
      </div>
      <p class="actions">
        <button type="button" id="leave-alone" ref={back} onClick={() => view.set({ alone: false })}>
          {t.backToClass}
        </button>
        <button type="button" id="print-alone" onClick={() => shown && printPages(shown.pages)}>
          {t.print}
        </button>
      </p>
    </main>
  );
}
