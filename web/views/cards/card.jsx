/** One student's card, and the slip that is its compact form. Neither holds anything of another student. */
import { signed } from "../../../wasm/internal.js";
import { showsIds } from "../../state/privacy.js";
import { useHeaders, useText } from "../common/hooks.js";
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

/** @param {CardWithTies["subjects"][0]} subject */
export const isTaken = ({ status }) => status !== "not-taken";

/** The track rank leads, where there is one. @param {Omit<CardProps, "stats" | "showRanks">} props */
function LeadingRanks({ card: { best, overall, subjects, group, track }, summary }) {
  const t = useText();
  const headers = useHeaders(summary);
  const inGroup = summary.rules.scope === "group";
  const { of, groupOf, tied, groupTied } = subjects.find(({ name }) => name === best?.subject) ?? overall;
  const within = inGroup ? (group ?? headers.noGroup) : undefined;
  const where = { subject: best?.subject ?? null, overall: headers.overall };
  return (
    <>
      {track && overall.trackRank && (
        <p class="best track-rank">
          <small>{headers.trackRank}</small>
          {t.trackRank(overall.trackRank, overall.trackOf ?? 0, track, overall.trackTied)}
        </p>
      )}
      <p class="best">
        <small>{headers.bestRank}</small>
        {best
          ? t.bestRank(best.rank, (inGroup ? groupOf : of) ?? 0, where, inGroup ? groupTied : tied, within)
          : t.noMarks}
      </p>
    </>
  );
}

/** @param {CardWithTies} card @param {Text} t */
const sentenceOf = ({ strengths, weaknesses, subjects }, t) =>
  t.sentence(
    strengths,
    weaknesses,
    subjects.filter(({ status }) => status === "absent").map(({ name }) => name),
  );

/** The ID and group tell namesakes apart. @param {Omit<CardProps, "stats">} props */
function Who({ card: { id, name, group, track }, summary, showRanks }) {
  const showsId = showsIds(summary, showRanks);
  const t = useText();
  return (
    <div class="who">
      <h3>{name ?? (showsId ? id : "–")}</h3>
      <p>{[name && showsId && `${t.headers.id} ${id}`, group, track].filter(Boolean).join(" · ")}</p>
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

/** A margin too small to show can still be `below`. @param {{ margin: number | null, below?: boolean }} props */
const Margin = ({ margin, below = Number(margin) < 0 }) =>
  margin === null ? null : (
    <span class={below ? "below" : "above"}>
      <span aria-hidden="true">{below ? "▽" : "▲"}</span> {signed(margin).replace("-", "−")}
    </span>
  );

/** @param {{ grade?: string | null }} props */
const Grade = ({ grade }) => (grade ? <span class="grade"> {grade}</span> : null);

/** What the rules did with a mark. @param {{ subject: CardWithTies["subjects"][0], card: CardWithTies }} props */
function Treatment({ subject: { raw, counted }, card }) {
  const t = useText();
  return (
    <>
      {typeof raw === "number" && <small>{t.rawIs(raw)}</small>}
      {card.overall.mark !== null && !counted && <small>{t.notCounted}</small>}
    </>
  );
}

/** @param {{ card: CardWithTies }} props */
function Cutoffs({ card: { overall } }) {
  const t = useText();
  if (!overall.cutoffs?.length) return null;
  return (
    <ul class="cutoffs">
      {overall.cutoffs.map(({ name, reached, margin }, at) => (
        <li key={at}>
          {t.scoring.labelled(name, reached ? t.reached : t.notReached)} <Margin margin={margin} below={!reached} />
        </li>
      ))}
    </ul>
  );
}

/** @param {{ card: CardWithTies }} props */
const Extras = ({ card: { extras = {} } }) =>
  Object.entries(extras).map(
    ([header, text]) =>
      text && (
        <p class="extra" key={header}>
          <b>{header}</b> {text}
        </p>
      ),
  );

/** The total, unless that is what the overall is. @param {CardWithTies} card @param {CardProps["summary"]} summary */
const totalBeside = ({ overall }, { rules }) =>
  rules.overall === "total" && overall.total === overall.mark ? null : overall.total;

/** @param {CardProps & { lead?: string, names?: Record<string, string>, showOverall?: boolean }} props `lead` replaces all that is above the chart */
export function StudentCard({ card, stats, summary, showRanks, lead, names = {}, showOverall = true }) {
  const t = useText();
  const inGroup = summary.rules.scope === "group";
  const headers = useHeaders(summary);
  const { overall } = card;
  const total = totalBeside(card, summary);
  return (
    <article class="card">
      {!lead && <Who card={card} summary={summary} showRanks={showRanks} />}
      {!lead && showRanks && <LeadingRanks card={card} summary={summary} />}
      <Cutoffs card={card} />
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
          {card.subjects.map(
            (subject, s) =>
              isTaken(subject) && (
                <tr key={s}>
                  <th scope="row">
                    {names[subject.name] ?? subject.name}
                    <Treatment subject={subject} card={card} />
                  </th>
                  <td class="mark">
                    {subject.mark ?? t.absent}
                    {subject.mark !== null && summary.subjects[s].fullMarks && (
                      <small>/ {summary.subjects[s].fullMarks}</small>
                    )}
                    <Grade grade={subject.grade} />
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
              ),
          )}
          {showOverall && (
            <tr class="overall">
              <th scope="row">{names.overall ?? headers.overall}</th>
              <td class="mark">
                {overall.mark ?? "–"}
                <Grade grade={overall.grade} />
              </td>
              <td class="plot">
                <Strip
                  bins={stats.overall.histogram}
                  median={stats.overall.median}
                  mark={overall.mark}
                  label={t.stripLabel(overall.mark, stats.overall.median)}
                />
              </td>
              <td>
                {total !== null && (
                  <small>
                    {headers.total} {total}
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
      <Extras card={card} />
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
  const headers = useHeaders(summary);
  const total = totalBeside(card, summary);
  return (
    <article class="slip">
      <Who card={card} summary={summary} showRanks={showRanks} />
      {showRanks && <LeadingRanks card={card} summary={summary} />}
      <dl>
        {card.subjects.filter(isTaken).map((subject, s) => (
          <div key={s}>
            <dt>{subject.name}</dt>
            <dd>
              <b>{subject.mark ?? t.absent}</b>
              <Grade grade={subject.grade} /> <Margin margin={subject.margin} />
              <Treatment subject={subject} card={card} />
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
            {headers.overall}
            {total !== null && ` (${headers.total})`}
          </dt>
          <dd>
            <b>{card.overall.mark ?? "–"}</b>
            <Grade grade={card.overall.grade} />
            {total !== null && ` (${total})`}
          </dd>
          {showRanks && (
            <dd>
              <Ranks standing={card.overall} />
            </dd>
          )}
        </div>
      </dl>
      <Cutoffs card={card} />
      <Extras card={card} />
      <p class="sentence">
        {sentenceOf(card, t)} <small>{t.slipKey}</small>
      </p>
    </article>
  );
}
