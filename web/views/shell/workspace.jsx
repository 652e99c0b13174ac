/** The one input, and below or beside it whatever fits what was read. */
import { useEffect, useState } from "preact/hooks";
import { JUDGE_SAMPLES, sampleClass } from "../../samples.js";
import { textSource } from "../../state/session.js";
import { useFocusRescue, useText } from "../common/hooks.js";
import { ProgressBar } from "../common/status.jsx";
import { Generator } from "../judge/generator.jsx";
import { Judge } from "../judge/judge.jsx";
import { Reading } from "../reading/reading.jsx";
import { Results, useResultsView } from "../results/results.jsx";
import { StudentAlone } from "../results/student.jsx";
import { Scoring } from "../scoring/scoring.jsx";
import { RefusalBox } from "./refusal.jsx";
import { SourceBox, transferredSource } from "./source.jsx";

/** @import { Session } from "../../state/session.js" */

/** Takes a file dropped anywhere. A stray paste counts only while there is no input to lose. @param {Session["replace"]} replace @param {boolean} enabled @param {boolean} empty */
function useAnywhere(replace, enabled, empty) {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    /** @param {ClipboardEvent | DragEvent} event */
    function take(event) {
      setDragging(false);
      const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
      const inBox = event.target instanceof Element && event.target.matches("input, textarea");
      const isFileDrop = event.type === "drop" && Boolean(data?.files.length);
      if (event.defaultPrevented || (!isFileDrop && (inBox || !empty || event.type === "drop"))) return;
      event.preventDefault();
      const source = transferredSource(data);
      if (source && enabled) replace(source);
    }
    /** @param {DragEvent} event */
    function hover(event) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover" && enabled);
    }
    for (const type of /** @type {const} */ (["paste", "drop"]))
      document.addEventListener(type, take, { signal: stop.signal });
    for (const type of /** @type {const} */ (["dragover", "dragleave"]))
      document.addEventListener(type, hover, { signal: stop.signal });
    return () => stop.abort();
  }, [enabled, empty]);
  return dragging;
}

/** @param {{ session: Session }} props */
function Samples({ session }) {
  const t = useText();
  const samples = [
    ["class", t.sampleClass, () => sampleClass(t.language)],
    ["best-rank", t.problems["best-rank"], () => JUDGE_SAMPLES["best-rank"]],
    ["feedback", t.problems.feedback, () => JUDGE_SAMPLES.feedback],
  ];
  return (
    <p class="samples">
      <span>{t.trySample}</span>
      {
        /** @type {[string, string, () => string][]} */ (samples).map(([id, label, text]) => (
          <button
            type="button"
            class="pill"
            id={`sample-${id}`}
            key={id}
            onClick={() => session.replace(textSource(text()))}
          >
            {label}
          </button>
        ))
      }
    </p>
  );
}

/** @param {{ session: Session }} props */
export function Workspace({ session }) {
  const t = useText();
  const { mode, outcome, source } = session;
  const view = useResultsView(session);
  const alone = view.alone && outcome?.summary;
  const dragging = useAnywhere(session.replace, !alone, !source.content);
  useFocusRescue();
  // Nothing else is even in the document, so no classmate's data can come into view.
  if (alone) return <StudentAlone summary={alone} view={view} />;
  return (
    <main class={mode}>
      {dragging && <p class="drop-target">{t.dropHere}</p>}
      {mode === "start" && (
        <div class="welcome">
          <h2>{t.tagline}</h2>
          <p>{t.welcome}</p>
        </div>
      )}
      <SourceBox
        id="input"
        label={t.input}
        placeholder={t.placeholder}
        source={source}
        concealed={mode === "sheet" && Boolean(outcome?.summary) && !view.showRanks}
        onReplace={session.replace}
        onEdit={session.edit}
        onUndo={session.history.length ? session.undo : undefined}
      >
        <Samples session={session} />
        {mode !== "sheet" && <Generator session={session} />}
      </SourceBox>
      {session.progress && <ProgressBar progress={session.progress} onCancel={session.cancel} />}
      {mode !== "judge" && outcome?.refusal && <RefusalBox session={session} refusal={outcome.refusal} />}
      {mode === "judge" && <Judge session={session} />}
      {mode === "sheet" && <Reading key={session.serial} session={session} showRanks={view.showRanks} />}
      {mode === "sheet" && <Scoring session={session} />}
      {mode === "sheet" && outcome?.summary && <Results session={session} summary={outcome.summary} view={view} />}
      {mode === "start" && !outcome && (
        <ul class="features">
          {t.features.map(([title, words]) => (
            <li key={title}>
              <h3>{title}</h3>
              <p>{words}</p>
            </li>
          ))}
        </ul>
      )}
    </main>
  );
}
