/** What cards and slips have in common. */
import { signed } from "../../../wasm/internal.js";
import { subHeadersOf } from "../../../wasm/markbook/index.js";
import { highlightsOf, toTwoPlaces } from "../../../wasm/on-demand.js";
import { useText } from "../common/hooks.js";
import { gradeText } from "./contents.js";

/**
 * @import { PageCard } from "../../worker/results.js"
 * @typedef {PageCard["subjects"][0]} Subject
 * @typedef {NonNullable<PageCard["subtotals"]>[0] & Pick<Subject, "grade" | "passed" | "isFailed" | "progress">} Subtotal
 * @typedef {PageCard["overall"] | Subject | Subtotal} Standing
 * @typedef {object} CardProps
 * @property {PageCard} card
 * @property {import("../../worker/service.js").Summary} summary
 * @property {import("./contents.js").Contents} contents
 */

/** The overall is shown to two places or more, so rounding alone moves it by less than this. */
const ROUNDING = 0.01;

/** @param {Subject} subject */
export const isTaken = ({ status }) => status !== "not-taken";

/**
 * The total to show beside the overall, or null if that is what the overall is.
 * @param {PageCard} card
 * @param {CardProps["summary"]} summary
 */
export const totalBeside = ({ overall }, { rules }) =>
  rules.overall === "total" && Math.abs(Number(overall.total) - Number(overall.mark)) < ROUNDING ? null : overall.total;

/**
 * The overall's mark, with its sign if it is a percentage.
 * @param {PageCard} card
 * @param {CardProps["summary"]} summary
 */
export function overallText({ overall: { mark } }, { rules }) {
  return mark === null ? "–" : `${mark}${rules.overall === "percent" ? "%" : ""}`;
}

/** @param {Pick<CardProps, "card" | "summary">} props */
export function highlightsIn({ card, summary }) {
  const fullMarks = summary.subjects.map((subject) => subject.fullMarks);
  return highlightsOf(card, fullMarks);
}

/** @param {Pick<CardProps, "summary">} props */
export function YearLabel({ summary }) {
  const t = useText();
  return summary.isYear ? <b class="year">{t.exams.year.title}</b> : null;
}

/**
 * The result under a pass rule.
 * @param {Pick<CardProps, "card">} props
 */
export function Result({ card: { overall } }) {
  const t = useText();
  if (overall.passed === undefined) return null;
  return (
    <p class={overall.passed ? "result" : "result failed"}>
      <small>{t.headers.result}</small>
      <b>{overall.passed ? t.headers.passed : t.headers.failed}</b>
      <small>{t.paper.failures(overall.failed ?? 0)}</small>
    </p>
  );
}

/**
 * The marks that a subject's was made of: its components', or each term's.
 * @param {Subject} subject
 * @param {CardProps["summary"]} summary
 */
export function componentsOf(subject, { isYear, ruled }) {
  const { components = [] } = subject;
  const labels = isYear ? components.map(({ name }) => name) : subHeadersOf(subject);
  const inForce = isYear ? undefined : ruled.subjects.find(({ name }) => name === subject.name)?.components;
  return components.map(({ mark }, at) => ({ label: labels[at], mark, fullMarks: inForce?.[at]?.fullMarks ?? null }));
}

/** @param {{ subject: Subject, summary: CardProps["summary"] }} props */
export const ComponentMarks = ({ subject, summary }) => (
  <ul>
    {componentsOf(subject, summary).map(({ label, mark, fullMarks }, at) => (
      <li key={at}>
        {label} <b>{mark ?? "–"}</b>
        {mark !== null && fullMarks && ` / ${fullMarks}`}
      </li>
    ))}
  </ul>
);

/**
 * The student's name. The ID and class under it tell namesakes apart. A serial number may change with the sheet's
 * order, so it is never called an ID.
 * @param {CardProps & { showsYearLabel?: boolean }} props `showsYearLabel` is false where the heading says that it is the year's result.
 */
export function Who({ card: { id, name, group, track }, summary, showsYearLabel = true }) {
  const t = useText();
  const { showsIds, serialHeader } = summary;
  const idLabel = serialHeader ?? t.headers.id;
  const facts = [
    name && showsIds && idLabel && `${idLabel} ${id}`,
    group && t.paper.className(group),
    track && t.paper.trackName(track),
  ];
  return (
    <div class="who">
      <h3>{name ?? (showsIds ? id : "–")}</h3>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      {showsYearLabel && <YearLabel summary={summary} />}
    </div>
  );
}

/**
 * What the marks of the charts and the arrows mean.
 * @param {CardProps} props
 */
export function Legend({ card, contents }) {
  const t = useText();
  if (!contents.median && !contents.change) return null;
  return (
    <p class="legend">
      {contents.median && (
        <>
          <span>
            <i class="key-student" /> {t.thisStudent}
          </span>
          <span>
            <i class="key-median" /> {t.headers.figures.median}
          </span>
          <span>
            <i class="key-bars" /> {t.numberOfStudents}
          </span>
        </>
      )}
      {contents.change && <span>{t.paper.changeKey(Boolean(card.track))}</span>}
    </p>
  );
}

/**
 * A distance in marks. One that rounds to 0 can still be below.
 * @param {{ marks: number | null, isBelow: boolean }} props
 */
const Distance = ({ marks, isBelow }) => (
  <span class={isBelow ? "below" : "above"}>
    <span aria-hidden="true">{isBelow ? "▽" : "▲"}</span> {signed(marks).replace("-", "−")}
  </span>
);

/**
 * A distance from a median or a mean, which may have more places than anyone reads.
 * @param {{ margin: number | null, below?: boolean }} props
 */
export const Margin = ({ margin, below = Number(margin) < 0 }) =>
  margin === null ? null : <Distance marks={toTwoPlaces(margin)} isBelow={below} />;

/**
 * A change of rank. Its arrows set it apart from a margin of marks.
 * @param {{ standing: Standing }} props
 */
export function Change({ standing: { progress } }) {
  const t = useText();
  const change = progress?.change ?? null;
  if (!change) return change === null ? "–" : "0";
  return (
    <span class={change < 0 ? "below" : "above"} role="img" aria-label={t.paper.moved(change)}>
      {`${change < 0 ? "↓" : "↑"}${Math.abs(change)}`}
    </span>
  );
}

/**
 * A pass rule's fail is no grade, so it stays when the grades are unticked.
 * @param {{ standing: Standing, contents: CardProps["contents"] }} props
 */
export function Grade({ standing, contents }) {
  const t = useText();
  const text = gradeText(contents.grades ? standing : { isFailed: standing.isFailed && standing.passed === false }, t);
  return text ? <span class={standing.isFailed ? "grade failed" : "grade"}> {text}</span> : null;
}

/**
 * What the rules did with a mark: the raw mark that it was scaled from, and whether it counts.
 * @param {{ subject: Subject, card: PageCard }} props
 */
export function Treatment({ subject: { raw, counted }, card }) {
  const t = useText();
  return (
    <>
      {typeof raw === "number" && <small>{t.rawIs(raw)}</small>}
      {card.overall.mark !== null && !counted && <small>{t.notCounted}</small>}
    </>
  );
}

/** @param {CardProps} props */
export function Cutoffs({ card: { overall }, contents }) {
  const t = useText();
  if (!contents.cutoffs || !overall.cutoffs?.length) return null;
  return (
    <ul class="cutoffs">
      {overall.cutoffs.map(({ name, reached, margin }, at) => (
        <li key={at}>
          {t.scoring.labelled(name, reached ? t.reached : t.notReached)} <Distance marks={margin} isBelow={!reached} />
        </li>
      ))}
    </ul>
  );
}

/** @param {CardProps} props */
export const Extras = ({ card: { extras = {} }, contents }) =>
  Object.entries(contents.extras ? extras : {}).map(
    ([header, text]) =>
      text && (
        <p class="extra" key={header}>
          <b>{header}</b> {text}
        </p>
      ),
  );
