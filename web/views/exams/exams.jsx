/** The exams that are compared: one line until it is opened, and then a line for each. */
import { useState } from "preact/hooks";
import { Entry, FileButton, RemoveButton } from "../common/controls.jsx";
import { useText } from "../common/hooks.js";
import { Notices } from "../common/status.jsx";
import { Corrections } from "../reading/corrections.jsx";
import { Matching } from "../reading/matching.jsx";
import { PartLines, pressingNotes } from "../reading/part.jsx";
import { AddEarlier, AddTabs } from "./adding.jsx";
import { EarlierFaults } from "./faults.jsx";
import { termLabel, YearButton, YearWeights } from "./year.jsx";

/**
 * @import { ExamOutline } from "../../../wasm/markbook/outline.js"
 * @import { Session } from "../../state/session.js"
 * @import { Text } from "../../text/en.js"
 * @typedef {{ session: Session, exams: ExamOutline[] }} Props
 */

/** The closed line names the first and the last two of any more. */
const MOST_NAMED = 5;
/** These are asked as questions, or are about the newest exam's settings. */
const NOT_LISTED = ["unmatched-subjects", "gone-columns", "missing-rows", "namesakes", "shared-students"];

/**
 * What sets an earlier exam apart from the newest.
 * @param {ExamOutline} exam
 * @param {Text} t
 */
const differences = ({ studentsDiffering, lackingSubjects = [] }, t) => [
  ...studentsDiffering.map(({ code, count }) => t.exams.unmatched[code](count)),
  ...(lackingSubjects.length ? [t.exams.lacks(lackingSubjects)] : []),
];

/** @param {{ session: Session, exam: ExamOutline }} props */
function Details({ session, exam }) {
  const t = useText();
  const notices = exam.notices.filter(({ code }) => !NOT_LISTED.includes(code));
  return (
    <div class="opened">
      <Notices notices={[...notices, ...pressingNotes(exam)]} />
      <PartLines session={session} exam={exam} />
      <Corrections session={session} parts={exam.parts} />
      {exam.parts.length > 1 && <Matching session={session} exam={exam} />}
      <p>
        <FileButton
          id="earlier-part"
          label={t.addFiles}
          multiple
          onFiles={(files) => session.addToExam(exam.key, files)}
        />
      </p>
    </div>
  );
}

/**
 * @param {ExamOutline} exam
 * @param {boolean} isNewest
 * @param {boolean} isYear
 * @param {Text} t
 */
function factsOf(exam, isNewest, isYear, t) {
  const size = exam.students ? [t.exams.size(exam.students, exam.subjectCount)] : [];
  if (isNewest) return isYear ? size : [...size, t.exams.onShow];
  if (exam.isCompared) return [...size, ...differences(exam, t)];
  return exam.needsFixing ? [t.exams.notCompared] : [];
}

/**
 * One exam is open at a time.
 * @param {Props} props
 */
function ExamLines({ session, exams }) {
  const t = useText();
  const [opened, setOpened] = useState(/** @type {number | undefined} */ (undefined));
  const { change } = session;
  /**
   * @param {number} at
   * @param {-1 | 1} step
   */
  function moveButton(at, step) {
    const [exam, neighbour] = [exams[at], exams[at + step]];
    const words = (step < 0 ? t.exams.earlier : t.exams.later)(exam.label);
    const swap = () =>
      change({ type: "orderExams", exams: step < 0 ? [exam.key, neighbour.key] : [neighbour.key, exam.key] });
    return (
      <button type="button" class="quiet move" aria-label={words} title={words} disabled={!neighbour} onClick={swap}>
        {step < 0 ? "↑" : "↓"}
      </button>
    );
  }
  return (
    <ol class="parts exam-lines">
      {exams.map((exam, at) => {
        const { key, label } = exam;
        const isNewest = at === exams.length - 1;
        const isOpen = !isNewest && key === opened;
        return (
          <li key={key}>
            <div class="bar">
              <Entry
                bare
                name={`exam-${at + 1}`}
                label={t.exams.nameOf(at + 1)}
                value={label}
                onChange={(typed) => change({ type: "labelExam", exam: key, label: typed })}
              />
              <p>{factsOf(exam, isNewest, Boolean(session.outcome?.summary?.isYear), t).join(" · ")}</p>
              {!isNewest && (
                <button
                  type="button"
                  class="quiet open-exam"
                  aria-expanded={isOpen}
                  onClick={() => setOpened(isOpen ? undefined : key)}
                >
                  {isOpen ? t.close : t.exams.details}
                </button>
              )}
              {moveButton(at, -1)}
              {moveButton(at, 1)}
              <RemoveButton
                class="quiet"
                aria-label={t.answers.remove(label)}
                onRemove={() => change({ type: "removeExam", exam: key })}
              >
                {t.removePart}
              </RemoveButton>
            </div>
            {isOpen && <Details session={session} exam={exam} />}
          </li>
        );
      })}
    </ol>
  );
}

/**
 * Says that the order was guessed, and offers the ways out.
 * @param {Props} props
 */
function GuessedOrder({ session: { markbook, change }, exams }) {
  const t = useText();
  const guess = markbook.guessedOrder;
  const keys = exams.map(({ key }) => key).filter((key) => guess?.exams.includes(key));
  if (!guess || keys.length < 2) return null;
  const areAllEarlier = !keys.includes(exams[exams.length - 1].key);
  return (
    <p id="assumed">
      {t.exams.assumed(keys.length, guess.basis, areAllEarlier)}{" "}
      <button type="button" class="link" onClick={() => change({ type: "orderExams", exams: [...keys].reverse() })}>
        {t.exams.reverse}
      </button>{" "}
      <button type="button" class="link" onClick={() => change({ type: "joinExams", exams: keys })}>
        {t.exams.oneExam}
      </button>
    </p>
  );
}

/** @param {{ session: Session }} props */
export function Exams({ session }) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const { markbook, outline, earlier, change } = session;
  if (!outline || !earlier.length) return null;
  const summary = session.outcome?.summary;
  const isYear = Boolean(summary?.isYear);
  const labels = outline.exams.map(({ label }, at) => (summary?.isYear ? termLabel(label, at, summary) : label));
  const named = labels.length > MOST_NAMED ? [labels[0], `… (${labels.length - 3}) …`, ...labels.slice(-2)] : labels;
  const differing = earlier.filter((exam) => differences(exam, t).length).length;
  return (
    <div class={open ? "exams" : "exams closed"}>
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <b>{isYear ? t.exams.year.title : t.exams.title}</b>{" "}
          <span id="exams-line">
            {named.join(isYear ? " + " : " → ")}
            {differing > 0 && ` · ${t.exams.differing(differing)}`}
          </span>{" "}
          <span class="link">{open ? t.close : t.exams.changeExams}</span>
        </summary>
        {open && (
          <div class="opened">
            {summary?.isYear ? (
              <YearWeights session={session} summary={summary} exams={outline.exams} />
            ) : (
              <p class="hint">{t.exams.orderHint}</p>
            )}
            <ExamLines session={session} exams={outline.exams} />
            {Object.entries(markbook.subjectMatches).map(([earlierName, name]) => (
              <p class="renamed" key={earlierName}>
                {earlierName} → {name}{" "}
                <button type="button" class="quiet" onClick={() => change({ type: "matchSubject", earlierName })}>
                  {t.undo}
                </button>
              </p>
            ))}
            <AddTabs session={session} />
            <p>
              <AddEarlier session={session} id="earlier-file" />
            </p>
          </div>
        )}
      </details>
      <YearButton session={session} />
      <GuessedOrder session={session} exams={outline.exams} />
      <EarlierFaults session={session} />
    </div>
  );
}
