/** The report card that a school signs: one ruled table, the position, remarks and signatures. */

import { sortExtras, toTwoPlaces, wordForGrade } from "../../../wasm/on-demand.js";
import { useHeaders, useText } from "../common/hooks.js";
import { Provisional } from "../common/status.jsx";
import { Strip } from "./chart.jsx";
import { totalLabel } from "./contents.js";
import { highlightsIn, Legend, totalBeside, Who, YearLabel } from "./parts.jsx";
import { positionsOf, printedBestRank } from "./positions.js";
import { columnsOf, rowsOf } from "./report-table.js";
import { Trends } from "./trend.jsx";

/**
 * @import { Stats } from "../../../wasm/index.js"
 * @import { Text } from "../../text/en.js"
 * @import { CardProps } from "./parts.jsx"
 * @import { TableProps } from "./report-table.js"
 * @typedef {{ school: string, title: string, logoUrl?: string }} Headings
 * @typedef {{ header: string, text: string }} Labelled
 */

/** A longer detail has a whole line to itself. */
const LONGEST_NARROW_DETAIL = 24;

/**
 * The school's logo and name, and the term.
 * @param {{ headings: Headings, summary: CardProps["summary"] }} props
 */
export function Letterhead({ headings: { school, title, logoUrl }, summary }) {
  const t = useText();
  return (
    <div class={logoUrl ? "letterhead with-logo" : "letterhead"}>
      {logoUrl && <img src={logoUrl} alt={t.paper.logoAlt} />}
      {school && <p class="school">{school}</p>}
      {(title || summary.isYear) && <p class="title">{title || <YearLabel summary={summary} />}</p>}
      <p class="kind">{t.paper.reportCard}</p>
      <Provisional summary={summary} />
    </div>
  );
}

/** @param {TableProps} props */
function Marks(props) {
  const { t, contents, summary, stats } = props;
  const rows = rowsOf(props);
  const [names, ...columns] = columnsOf(rows, props);
  /** @param {(typeof rows)[0]} row */
  function strip({ standing: { mark }, subject, index, isOverall }) {
    const statistics = isOverall ? stats.overall : stats.subjects[index ?? -1];
    if (!statistics) return null;
    const { median } = subject ?? statistics;
    return (
      <Strip bins={statistics.histogram} median={median} mark={mark} label={t.stripLabel(mark, toTwoPlaces(median))} />
    );
  }
  return (
    <table>
      <thead>
        <tr>
          {[names, ...columns].map(({ label, kind }, at) => (
            <th scope="col" class={kind} key={at}>
              {label}
            </th>
          ))}
          {contents.median && (
            <th scope="col" class="plot">
              {summary.rules.scope === "group" ? t.paper.classDistribution : t.paper.distribution}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, r) => (
          <tr class={row.subject ? undefined : "sum"} key={r}>
            <th scope="row" class="text">
              {names.cells[r]}
            </th>
            {columns.map(({ cells, kind }, at) => (
              <td class={kind} key={at}>
                {cells[r]}
              </td>
            ))}
            {contents.median && <td class="plot">{strip(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/**
 * What the marks come to. The position leads, with the best rank beside it.
 * @param {CardProps} props
 */
function Outcome(props) {
  const t = useText();
  const { card, summary, contents } = props;
  const headers = useHeaders(summary);
  const { passed, failed = 0, cutoffs = [] } = card.overall;
  const cutoffLines = (contents.cutoffs ? cutoffs : []).map(({ name, reached, margin }) => {
    const distance = `${reached ? "+" : "−"}${Math.abs(margin)}`;
    return { header: name, text: `${reached ? t.reached : t.notReached} (${distance})` };
  });
  const result = `${passed ? headers.passed : headers.failed}\n${t.paper.failures(failed)}`;
  const facts = [
    { header: t.paper.position, text: positionsOf(props, t).join("\n") },
    { header: headers.bestRank, text: contents.best ? printedBestRank(props, t, headers.overall) : "" },
    { header: totalLabel(summary, t), text: String(totalBeside(card, summary) ?? "") },
    { header: headers.result, text: passed === undefined ? "" : result },
    ...cutoffLines,
  ];
  return <Facts kind="outcome" facts={facts.filter(({ text }) => text)} />;
}

/** @param {{ kind: string, facts: Labelled[] }} props */
function Facts({ kind, facts }) {
  if (!facts.length) return null;
  return (
    <div class={kind}>
      {facts.map(({ header, text }, at) => (
        <p class={text.length > LONGEST_NARROW_DETAIL ? "long" : undefined} key={at}>
          <b>{header}</b> {text}
        </p>
      ))}
    </div>
  );
}

/**
 * The remarks that the sheet has, with ruled lines for the teacher's and the head's if it lacks those.
 * @param {{ remarks: ReturnType<typeof sortExtras>["remarks"], hasLines: boolean }} props
 */
function Remarks({ remarks, hasLines }) {
  const t = useText();
  // A column that is called just "Remark", as the one that the page adds for typing is, would not say whose they are.
  const isOnlyOneOfTeacher = remarks.filter(({ by }) => by === "teacher").length === 1;
  const headed = remarks.map((remark) =>
    isOnlyOneOfTeacher && remark.by === "teacher" && remark.isUnsigned
      ? { ...remark, header: t.paper.remarksBy.teacher }
      : remark,
  );
  const written = headed.filter(({ text }) => text);
  /** @param {"teacher" | "head"} whose */
  function lines(whose) {
    if (!hasLines || written.some(({ by }) => by === whose)) return null;
    return <p class="ruled">{headed.find(({ by }) => by === whose)?.header ?? t.paper.remarksBy[whose]}</p>;
  }
  return (
    <>
      {lines("teacher")}
      {written.map(({ header, text }) => (
        <p class="extra" key={header}>
          <b>{header}</b> {text}
        </p>
      ))}
      {lines("head")}
    </>
  );
}

/**
 * What each grade takes, and the pass mark.
 * @param {Omit<CardProps, "card">} props
 * @param {Text} t
 */
function keyOf({ summary: { rules }, contents }, t) {
  const grades = (contents.grades && rules.grades) || [];
  const entries = grades.map(({ name, percent }, at) => {
    const word = wordForGrade(name, rules);
    const range = !percent && at ? t.paper.gradeBelow(grades[at - 1].percent) : t.paper.gradeFrom(percent);
    // An entry is never parted at the end of a line.
    return [name, word && t.paper.verdicts[word], range].filter(Boolean).join(" ").replaceAll(" ", "\u00a0");
  });
  return [
    entries.length && t.scoring.labelled(t.paper.gradesKey, entries.join(" · ")),
    rules.pass && t.paper.passMark(rules.pass.percent),
  ]
    .filter(Boolean)
    .join("\n");
}

/**
 * @typedef {object} Compared
 * @property {Stats} means The class's statistics, or everyone's if there are no classes.
 * @property {Stats} stats What the medians are of.
 * @property {Stats} everyone
 */

/** @param {CardProps & Compared & { headings: Headings }} props */
export function ReportCard({ headings, means, stats, everyone, ...props }) {
  const t = useText();
  const { card, summary, contents } = props;
  const { bySubject, remarks, details } = sortExtras(contents.extras ? card : { subjects: card.subjects });
  const sentence = contents.sentence && t.paper.sentence(highlightsIn(props));
  const key = keyOf(props, t);
  return (
    <article class="report-card">
      <Letterhead headings={headings} summary={summary} />
      <Who {...props} showsYearLabel={Boolean(headings.title)} />
      <Marks {...props} t={t} means={means} stats={stats} remarks={bySubject} />
      <Legend {...props} />
      <Outcome {...props} />
      {sentence && <p class="sentence">{sentence}</p>}
      {contents.chart && <Trends {...props} everyone={everyone} />}
      <Facts kind="details" facts={details} />
      <Remarks remarks={remarks} hasLines={contents.signatures} />
      {key && <p class="key">{key}</p>}
      {contents.signatures && (
        <div class="signatures">
          {t.paper.signatures.map((label) => (
            <p key={label}>{label}</p>
          ))}
        </div>
      )}
    </article>
  );
}
