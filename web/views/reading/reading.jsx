/** What was read, in one line, which opens to the sheet's preview and every setting. */
import { useEffect, useState } from "preact/hooks";
import { gatherIgnored } from "../../../wasm/internal.js";
import { useText } from "../common/hooks.js";
import { Notices } from "../common/status.jsx";
import { Corrections } from "./corrections.jsx";
import { Doubts, Proof } from "./doubts.jsx";
import { FileSettings } from "./file-settings.jsx";
import { Preview } from "./preview.jsx";

/**
 * @import { Session } from "../../state/session.js"
 */

/** Notices that wait until the panel is opened, and those that the proof shows. The others always show. */
const ROUTINE = ["skipped-row", "more-skipped-rows", "ignored-column", "guessed-encoding"];
const PROOFS = ["totals-agree", "weighted-total", "totals-differ"];
/** Refusals that name the panel's controls. */
const OPENING = [
  "no-subjects",
  "no-students",
  "empty",
  "no-header-row",
  "side-by-side",
  "bad-option",
  "too-many-subjects",
];

/** @param {{ session: Session, showRanks: boolean }} props */
export function Reading({ session, showRanks }) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const outcome = session.outcome ?? session.previous;
  const needsPanel = OPENING.includes(session.outcome?.refusal?.code ?? "");
  useEffect(() => {
    if (needsPanel) setOpen(true);
  }, [needsPanel]);
  const layout = outcome?.layout?.kind === "sheet" ? outcome.layout : undefined;
  const found = layout ?? outcome?.origin ?? session.previous?.origin;
  if (!outcome || !found) return null;
  const summary = session.outcome?.summary;
  const notices = summary?.notices ?? outcome.notices;
  const notes = notices.filter(({ level, code }) => level === "note" && !PROOFS.includes(code));
  const unlisted = notices.find(({ code }) => code === "more-skipped-rows")?.params.found ?? 0;
  const skippedRows = notices.filter(({ code }) => code === "skipped-row").length + unlisted;
  const skippedColumns =
    layout?.columns.filter(({ reason }) => reason && reason !== "empty" && reason !== "subjectNames").length ?? 0;
  return (
    <div class="panel reading">
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span id="what-was-read">
            {summary
              ? t.whatWasRead(
                  summary.size,
                  summary.groupCount,
                  summary.subjects.map(({ name }) => name),
                  skippedRows,
                  skippedColumns,
                )
              : t.howItIsRead}
          </span>
          <span class="link">{open ? t.close : t.review}</span>
        </summary>
        {open && (
          <>
            <h3>{t.theSheet}</h3>
            <FileSettings
              session={session}
              found={found}
              hasScaled={session.doubts.some(({ code }) => code === "raw-or-scaled")}
            />
            {layout && (
              <Preview
                session={session}
                layout={layout}
                rows={outcome.rows ?? []}
                notices={notices}
                showRanks={showRanks}
              />
            )}
            <Notices notices={gatherIgnored(notes.filter(({ code }) => ROUTINE.includes(code)))} />
          </>
        )}
      </details>
      {layout && <Proof session={session} layout={layout} notices={notices} />}
      <Doubts session={session} />
      <Corrections session={session} />
      <Notices notices={notes.filter(({ code }) => !ROUTINE.includes(code))} />
    </div>
  );
}
