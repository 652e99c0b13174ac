/** One student's card, and the slip that is its compact form. Neither holds anything of another student. */
import { signed } from "../../../wasm/internal.js";
import { showsIds } from "../../state/privacy.js";
import { useText } from "../common/hooks.js";
import { Strip } from "./chart.jsx";

/**
 * @import { CardWithTies } from "../../../wasm/model/ranking.js"
 * @import { Text } from "../../text/en.js"
 * @typedef {object} CardProps
 * @property {CardWithTies} card
 * @property {import("../../../wasm/index.js").Stats} stats of the cohort, or of the group where that is the scope
 * @property {import("../../worker/service.js").Summary} summary
 * @property {boolean} showRanks
 */

/** @param {CardWithTies} card @param {boolean} inGroup @param {Text} t */
function bestRankText({ best, overall, subjects, group }, inGroup, t) {
  if (!best) return t.noMarks;
  const { of, groupOf, tied, groupTied } = subjects.find(({ name }) => name === best.subject) ?? overall;
  const within = inGroup ? (group ?? t.headers.noGroup) : undefined;
  return t.bestRank(best.rank, (inGroup ? groupOf : of) ?? 0, best.subject, inGroup ? groupTied : tied, within);
}

/** @param {CardWithTies} card @param {Text} t */
const sentenceOf = ({ strengths, weaknesses, subjects }, t) =>
  t.sentence(
    strengths,
    weaknesses,
    subjects.filter(({ mark }) => mark === null).map(({ name }) => name),
  );

/** The ID and group tell namesakes apart. @param {Omit<CardProps, "stats">} props */
function Who({ card: { id, name, group }, summary, showRanks }) {
  const showsId = showsIds(summary, showRanks);
  const t = useText();
  return (
    <div class="who">
      <h3>{name ?? (showsId ? id : "–")}</h3>
      <p>{[name && showsId && `${t.headers.id} ${id}`, group].filter(Boolean).join(" · ")}</p>
    </div>
  );
}

/** @param {{ standing: CardWithTies["overall"] | CardWithTies["subjects"][0] }} props */
function Ranks({ standing: { rank, of, groupRank, groupOf } }) {
  const t = useText();
  if (rank === null) return "–";
  return (
    <>
      {t.rankOf(rank, of)}
      {groupRank !== null && <small>{t.groupRankOf(groupRank, groupOf ?? 0)}</small>}
    </>
  );
}

/** @param {{ margin: number | null }} props */
const Margin = ({ margin }) =>
  margin === null ? null : (
    <span class={margin < 0 ? "below" : "above"}>
      <span aria-hidden="true">{margin < 0 ? "▽" : "▲"}</span> {signed(margin).replace("-", "−")}
    </span>
  );

/** @param {CardProps & { lead?: string, names?: Record<string, string>, showOverall?: boolean }} props `lead` replaces all that is above the chart */
export function StudentCard({ card, stats, summary, showRanks, lead, names = {}, showOverall = true }) {
  const t = useText();
  const inGroup = summary.rules.scope === "group";
  const { overall } = card;
  return (
    <article class="card">
      {!lead && <Who card={card} summary={summary} showRanks={showRanks} />}
      {!lead && showRanks && (
        <p class="best">
          <small>{t.headers.bestRank}</small>
          {bestRankText(card, inGroup, t)}
        </p>
      )}
      <p class="sentence">{lead ?? sentenceOf(card, t)}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.headers.subject}</th>
            <th scope="col">{t.mark}</th>
            <th scope="col" class="plot">
              {inGroup ? t.groupDistribution : t.distribution}
            </th>
            <th scope="col">{t.againstMedian}</th>
            {showRanks && <th scope="col">{t.rank}</th>}
          </tr>
        </thead>
        <tbody>
          {card.subjects.map((subject, s) => (
            <tr key={s}>
              <th scope="row">{names[subject.name] ?? subject.name}</th>
              <td class="mark">
                {subject.mark ?? t.absent}
                {subject.mark !== null && summary.subjects[s].fullMarks && (
                  <small>/ {summary.subjects[s].fullMarks}</small>
                )}
              </td>
              <td class="plot">
                <Strip
                  bins={stats.subjects[s].histogram}
                  median={subject.median}
                  mark={subject.mark}
                  label={t.stripLabel(subject.mark, subject.median)}
                />
              </td>
              <td>
                <Margin margin={subject.margin} />
                <small>{t.medianIs(subject.median)}</small>
              </td>
              {showRanks && (
                <td>
                  <Ranks standing={subject} />
                </td>
              )}
            </tr>
          ))}
          {showOverall && (
            <tr class="overall">
              <th scope="row">{names.overall ?? t.headers.overall}</th>
              <td class="mark">{overall.mark ?? "–"}</td>
              <td class="plot">
                <Strip
                  bins={stats.overall.histogram}
                  median={stats.overall.median}
                  mark={overall.mark}
                  label={t.stripLabel(overall.mark, stats.overall.median)}
                />
              </td>
              <td>
                {overall.total !== null && (
                  <small>
                    {t.headers.total} {overall.total}
                  </small>
                )}
              </td>
              {showRanks && (
                <td>
                  <Ranks standing={overall} />
                </td>
              )}
            </tr>
          )}
        </tbody>
      </table>
      <p class="legend">
        <span>
          <i class="key-student" /> {t.thisStudent}
        </span>
        <span>
          <i class="key-median" /> {t.headers.figures.median}
        </span>
        <span>
          <i class="key-bars" /> {t.numberOfStudents}
        </span>
      </p>
    </article>
  );
}

/** @param {Omit<CardProps, "stats">} props */
export function Slip({ card, summary, showRanks }) {
  const t = useText();
  return (
    <article class="slip">
      <Who card={card} summary={summary} showRanks={showRanks} />
      {showRanks && <p class="best">{bestRankText(card, summary.rules.scope === "group", t)}</p>}
      <dl>
        {card.subjects.map((subject, s) => (
          <div key={s}>
            <dt>{subject.name}</dt>
            <dd>
              <b>{subject.mark ?? t.absent}</b> <Margin margin={subject.margin} />
            </dd>
            {showRanks && (
              <dd>
                <Ranks standing={subject} />
              </dd>
            )}
          </div>
        ))}
        <div>
          <dt>
            {t.headers.overall} ({t.headers.total})
          </dt>
          <dd>
            <b>{card.overall.mark ?? "–"}</b> ({card.overall.total ?? "–"})
          </dd>
          {showRanks && (
            <dd>
              <Ranks standing={card.overall} />
            </dd>
          )}
        </div>
      </dl>
      <p class="sentence">
        {sentenceOf(card, t)} <small>{t.slipKey}</small>
      </p>
    </article>
  );
}
