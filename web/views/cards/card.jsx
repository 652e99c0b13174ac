/** One student's card for the teacher's screen, with medians and charts. It holds nothing of another student. */
import { Fragment } from "preact";
import { toTwoPlaces } from "../../../wasm/on-demand.js";
import { useHeaders, useText } from "../common/hooks.js";
import { Strip } from "./chart.jsx";
import { contentsOf, ON_SCREEN, totalLabel, weightLabel } from "./contents.js";
import {
  Change,
  ComponentMarks,
  Cutoffs,
  Extras,
  Grade,
  highlightsIn,
  isTaken,
  Legend,
  Margin,
  overallText,
  Result,
  Treatment,
  totalBeside,
  Who,
} from "./parts.jsx";
import { bestRankOf, overallRank, positionsOf } from "./positions.js";
import { Trends } from "./trend.jsx";

/**
 * @import { Stats } from "../../../wasm/index.js"
 * @import { CardProps, Standing } from "./parts.jsx"
 */

/**
 * The position leads, with the best rank beside it.
 * @param {CardProps} props
 */
function Headline(props) {
  const t = useText();
  const { card, summary, contents } = props;
  const headers = useHeaders(summary);
  const { overall, track } = card;
  const total = totalBeside(card, summary);
  const [position, inClass] = positionsOf(props, t);
  return (
    <div class="headline">
      {position && (
        <p class={track ? "position track-rank" : "position"}>
          <small>{t.paper.position}</small>
          {position}
          {inClass && <small>{inClass}</small>}
        </p>
      )}
      {contents.best && (
        <p class="best">
          <small>{headers.bestRank}</small>
          {bestRankOf(props, t, headers.overall)}
        </p>
      )}
      <p>
        <small>{headers.overall}</small>
        {overallText(card, summary)}
        <Grade standing={overall} contents={contents} />
        {total !== null && <small>{`${totalLabel(summary, t)} ${total}`}</small>}
      </p>
      <Result card={card} />
      {contents.change && typeof overall.progress?.change === "number" && (
        <p>
          <small>{t.paper.change}</small>
          <Change standing={overall} />
        </p>
      )}
    </div>
  );
}

/**
 * The rank among everyone, the rank in the class, or both.
 * @param {{ standing: Standing, cohort: boolean, group: boolean }} props
 */
function Ranks({ standing: { rank, of, groupRank, groupOf }, cohort, group }) {
  const t = useText();
  if (!rank) return "–";
  return (
    <>
      {cohort && <span>{t.paper.rankOf(rank, of)}</span>}
      {group && groupRank && <small>{t.paper.classRankOf(groupRank, groupOf ?? 0)}</small>}
    </>
  );
}

/**
 * @typedef {object} StudentCardProps
 * @property {CardProps["card"]} card
 * @property {CardProps["summary"]} summary
 * @property {CardProps["contents"]} [contents] By default, all that the results have.
 * @property {Stats} stats What the student is compared with: the class's statistics if that is the scope, or everyone's.
 * @property {Stats} [everyone] Everyone's, if `stats` are not.
 * @property {string} [lead] A sentence that replaces all that is above the table.
 * @property {Record<string, string>} [names] Other names for the subjects, and for "overall".
 * @property {boolean} [showOverall]
 * @property {(subject: string) => import("preact").ComponentChildren} [besideMark] For the teacher's screen alone.
 */

/** @param {StudentCardProps} props */
export function StudentCard({ stats, everyone = stats, lead, names = {}, showOverall = true, besideMark, ...given }) {
  const t = useText();
  const { card, summary, contents = contentsOf(summary, ON_SCREEN) } = given;
  const props = { ...given, contents };
  const headers = useHeaders(summary);
  const { overall } = card;
  const sentence = lead ?? t.paper.againstMedians(highlightsIn(props));
  const hasRankColumn = contents.subjectRanks || contents.groupRanks;
  const columnCount = 2 + (contents.median ? 2 : 0) + Number(hasRankColumn) + Number(contents.change);

  /**
   * All that follows a row's mark.
   * @param {Standing} standing
   * @param {Stats["overall"]} [statistics] A subtotal has none.
   * @param {number | null} [median]
   */
  const comparisons = (standing, statistics, median = null) => (
    <>
      {contents.median && (
        <>
          <td class="plot">
            {statistics && (
              <Strip
                bins={statistics.histogram}
                median={median}
                mark={standing.mark}
                label={t.stripLabel(standing.mark, toTwoPlaces(median))}
              />
            )}
          </td>
          <td>
            {"margin" in standing && <Margin margin={standing.margin} />}
            {statistics && <small>{t.medianIs(toTwoPlaces(median))}</small>}
          </td>
        </>
      )}
      {hasRankColumn && (
        <td>
          <Ranks
            standing={standing === overall ? { ...overall, ...overallRank(card) } : standing}
            cohort={standing === overall ? contents.position : contents.subjectRanks}
            group={contents.groupRanks}
          />
        </td>
      )}
      {contents.change && (
        <td class="change">
          <Change standing={standing} />
        </td>
      )}
    </>
  );
  return (
    <article class="card">
      {!lead && (
        <>
          <Who {...props} />
          <Headline {...props} />
        </>
      )}
      <Cutoffs {...props} />
      {contents.sentence && <p class="sentence">{sentence}</p>}
      <table>
        <thead>
          <tr>
            <th scope="col">{t.headers.subject}</th>
            <th scope="col">{t.mark}</th>
            {contents.median && (
              <>
                <th scope="col" class="plot">
                  {summary.rules.scope === "group" ? t.paper.classDistribution : t.paper.distribution}
                </th>
                <th scope="col">{t.againstMedian}</th>
              </>
            )}
            {hasRankColumn && <th scope="col">{t.rank}</th>}
            {contents.change && (
              <th scope="col" class="change">
                {t.paper.change}
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {card.subjects.map(
            (subject, s) =>
              isTaken(subject) && (
                <Fragment key={s}>
                  <tr class={subject.components && "composed"}>
                    <th scope="row">
                      <span>{names[subject.name] ?? subject.name}</span>
                      {weightLabel(summary, s) && ` ${weightLabel(summary, s)}`}
                      <Treatment subject={subject} card={card} />
                    </th>
                    <td class="mark">
                      {subject.mark ?? t.absent}
                      {subject.mark !== null && summary.subjects[s]?.fullMarks && (
                        <small>/ {summary.subjects[s].fullMarks}</small>
                      )}
                      <Grade standing={subject} contents={contents} />
                      {!summary.isYear && !summary.rules.components?.[subject.name] && besideMark?.(subject.name)}
                    </td>
                    {comparisons(subject, stats.subjects[s], subject.median)}
                  </tr>
                  {subject.components && (
                    <tr class="components">
                      <td colSpan={columnCount}>
                        <ComponentMarks subject={subject} summary={summary} />
                      </td>
                    </tr>
                  )}
                </Fragment>
              ),
          )}
          {card.subtotals?.map((subtotal) => (
            <tr class="subtotal" key={subtotal.name}>
              <th scope="row">
                <span>{subtotal.name}</span>
              </th>
              <td class="mark">{subtotal.mark ?? "–"}</td>
              {comparisons(subtotal)}
            </tr>
          ))}
          {showOverall && (
            <tr class="overall">
              <th scope="row">{names.overall ?? headers.overall}</th>
              <td class="mark">
                {overall.mark ?? "–"}
                <Grade standing={overall} contents={contents} />
              </td>
              {comparisons(overall, stats.overall, stats.overall.median)}
            </tr>
          )}
        </tbody>
      </table>
      <Legend {...props} />
      {contents.chart && <Trends {...props} everyone={everyone} />}
      <Extras {...props} />
    </article>
  );
}
