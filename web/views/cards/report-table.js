/** The columns of a report card's table. Each appears only if this student has something to put in it. */
import { headersFor, signed } from "../../../wasm/internal.js";
import {
  changeText,
  figureText,
  toTwoPlaces,
  totalFullMarks,
  verdictOf,
  wordForGrade,
} from "../../../wasm/on-demand.js";
import { weightLabel } from "./contents.js";
import { componentsOf, isTaken, overallText } from "./parts.jsx";

/**
 * @import { Stats } from "../../../wasm/index.js"
 * @import { Text } from "../../text/en.js"
 * @import { CardProps, Standing, Subject } from "./parts.jsx"
 * @typedef {{ name: string, standing: Standing, subject?: Subject, index?: number, isOverall?: boolean }} Row
 * @typedef {{ label: string, kind?: "text" | "mark", cells: string[] }} Column An empty cell is "".
 * @typedef {CardProps & { t: Text, means: Stats, stats: Stats, remarks: Map<string, string[]> }} TableProps
 */

/** More would crowd out the other columns on an upright page, so they then share one. */
const MOST_COMPONENT_COLUMNS = 6;

/**
 * The subjects that are taken, any subtotals, and the overall.
 * @param {TableProps} props
 * @returns {Row[]}
 */
export function rowsOf({ card, summary, t }) {
  const subjects = card.subjects.map((subject, index) => {
    const isLeftOut = card.overall.mark !== null && !subject.counted;
    const name = [subject.name, weightLabel(summary, index), isLeftOut && `(${t.notCounted})`]
      .filter(Boolean)
      .join(" ");
    return { name, standing: subject, subject, index };
  });
  return [
    ...subjects.filter(({ subject }) => isTaken(subject)),
    ...(card.subtotals ?? []).map((standing) => ({ name: standing.name, standing })),
    { name: headersFor(t.headers, summary.rules).overall, standing: card.overall, isOverall: true },
  ];
}

/**
 * A column for each component or term. Its full marks are in its header, unless they differ between subjects.
 * @param {Row[]} rows
 * @param {TableProps} props
 * @returns {Column[]}
 */
function componentColumns(rows, { summary, t }) {
  const byRow = rows.map(({ subject }) => (subject?.components ? componentsOf(subject, summary) : []));
  const labels = [...new Set(byRow.flat().map(({ label }) => label))];
  /** @param {(typeof byRow)[0][0]} component */
  const withFullMarks = ({ mark, fullMarks }) =>
    mark !== null && fullMarks ? `${mark}/${fullMarks}` : `${mark ?? "–"}`;
  const areNamedAlike = byRow.some((own) => new Set(own.map(({ label }) => label)).size < own.length);
  if (labels.length > MOST_COMPONENT_COLUMNS || areNamedAlike) {
    const cells = byRow.map((own) => own.map((each) => `${each.label}\u00a0${withFullMarks(each)}`).join(", "));
    return [{ label: t.paper.components, kind: "text", cells }];
  }
  return labels.map((label) => {
    const components = byRow.map((own) => own.find((each) => each.label === label));
    const [fullMarks, ...others] = new Set(components.flatMap((each) => (each ? [each.fullMarks] : [])));
    if (others.length) return { label, cells: components.map((each) => (each ? withFullMarks(each) : "")) };
    const cells = components.map((each) => (each ? `${each.mark ?? "–"}` : ""));
    return { label: fullMarks ? `${label} (${fullMarks})` : label, cells };
  });
}

/**
 * A teacher's own remark takes the place of the word for the mark, but never hides a fail.
 * @param {Row} row
 * @param {TableProps} props
 */
function remarkOf({ subject }, { summary, contents, remarks, t }) {
  if (!subject) return "";
  const verdict = verdictOf(contents.grades ? subject : { passed: subject.passed }, summary.rules);
  const own = remarks.get(subject.name) ?? [];
  const word = verdict && (!own.length || verdict === "fail") ? [t.paper.verdicts[verdict]] : [];
  return [...word, ...own].join(" · ");
}

/**
 * A column that can say only "Pass" or "Fail" holds results, not remarks.
 * @param {TableProps} props
 */
function remarksHeader({ summary: { rules }, contents, remarks, t }) {
  const hasWords = contents.grades && wordForGrade(rules.grades?.[0]?.name, rules);
  return hasWords || remarks.size ? t.paper.remark : t.headers.result;
}

/**
 * @param {Row[]} rows
 * @param {TableProps} props
 * @returns {Column[]}
 */
export function columnsOf(rows, props) {
  const { card, summary, contents, means, stats, t } = props;
  /**
   * @param {string} label
   * @param {(row: Row) => string | number | false | null | undefined} cell
   * @param {Column["kind"]} [kind]
   */
  const column = (label, cell, kind) => ({
    label,
    kind,
    cells: rows.map(cell).map((value) => String(value === 0 ? 0 : value || "")),
  });
  /**
   * The overall's ranks are not here but under the table, with their scope.
   * @param {string} label
   * @param {"rank" | "groupRank"} rank
   * @param {"of" | "groupOf"} of
   */
  const rankColumn = (label, rank, of) =>
    column(label, ({ standing, isOverall }) => {
      const place = !isOverall && standing[rank];
      return place ? t.paper.rankOf(place, standing[of] ?? 0) : "";
    });
  /** @param {Row} row */
  function markOf({ standing, subject, isOverall }) {
    return isOverall ? overallText(card, summary) : (standing.mark ?? (subject ? t.absent : "–"));
  }
  const fullMarks = summary.subjects.map((subject) => subject.fullMarks);
  /** @param {Row} row */
  const fullMarksOf = ({ index, isOverall }) =>
    isOverall ? totalFullMarks(card, summary.rules, fullMarks) : fullMarks[index ?? -1];
  /** @param {Row} row */
  function meanOf({ index, isOverall }) {
    const statistics = isOverall ? means.overall : means.subjects[index ?? -1];
    return statistics && figureText(statistics.mean, "mean");
  }
  /** @param {Row} row */
  function gradeOf({ standing: { grade, isFailed, passed } }) {
    // A fail under a pass rule is among the remarks.
    return grade ?? (isFailed && passed === undefined && t.headers.failed);
  }
  /** @param {Row} row */
  const marginOf = ({ subject }) =>
    typeof subject?.margin === "number" && signed(toTwoPlaces(subject.margin)).replace("-", "−");
  /** @param {Row} row */
  const medianOf = ({ subject, isOverall }) =>
    toTwoPlaces(isOverall ? stats.overall.median : (subject?.median ?? null));
  /** @param {Row} row */
  const changeOf = ({ standing: { progress } }) => typeof progress?.change === "number" && changeText(progress.change);
  const columns = [
    column(t.headers.subject, ({ name }) => name, "text"),
    ...componentColumns(rows, props),
    column(t.paper.rawMark, ({ subject }) => subject?.raw),
    column(t.mark, markOf, "mark"),
    column(t.paper.outOf, fullMarksOf),
    contents.grades && column(t.paper.grade, gradeOf),
    contents.subjectRanks && rankColumn(t.paper.position, "rank", "of"),
    contents.groupRanks && rankColumn(t.paper.classPosition, "groupRank", "groupOf"),
    contents.change && column(t.paper.change, changeOf),
    contents.mean && column(summary.groupCount ? t.paper.classMean : t.paper.mean, meanOf),
    contents.median && column(t.headers.figures.median, medianOf),
    contents.median && column(t.againstMedian, marginOf),
    column(remarksHeader(props), (row) => remarkOf(row, props), "text"),
  ];
  return columns.filter((each) => each !== false).filter(({ cells }) => cells.some(Boolean));
}
