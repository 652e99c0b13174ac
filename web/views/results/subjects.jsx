/** Each subject's histogram and statistics, with the groups side by side. */
import { useState } from "preact/hooks";
import { FIGURES } from "../../../wasm/internal.js";
import { engine } from "../../worker/client.js";
import { edgeOf, Histogram, Strip } from "../cards/chart.jsx";
import { Pager, Scroller } from "../common/controls.jsx";
import { useAnswer, useHeaders, useText } from "../common/hooks.js";
import { Trouble } from "../common/status.jsx";

/** @import { Statistics } from "../../../wasm/index.js" */

const AT_ONCE = 12;

/** @param {Statistics} statistics @param {import("../../text/en.js").Text} t */
const describeBins = ({ histogram }, t) =>
  histogram.counts
    .map((count, bin) => t.binLabel(edgeOf(histogram, bin), edgeOf(histogram, bin + 1), count))
    .join("; ");

/** @param {{ name: string, sets: { label: string, statistics: Statistics }[] }} props everyone, and then the groups */
function Subject({ name, sets }) {
  const t = useText();
  const [{ statistics: everyone }] = sets;
  return (
    <div class={sets.length > 5 ? "panel subject wide" : "panel subject"}>
      <div class="bar">
        <h3>{name}</h3>
        <p class="legend">
          <span>
            <i class="key-median" /> {t.medianIs(everyone.median)}
          </span>
        </p>
      </div>
      <Histogram bins={everyone.histogram} median={everyone.median} label={describeBins(everyone, t)} />
      <Scroller label={`${name} · ${t.headers.statistics}`}>
        <table>
          <thead>
            <tr>
              <td />
              {sets.map(({ label }, at) => (
                <th scope="col" key={at}>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sets.length > 1 && (
              <tr>
                <th scope="row">{t.shape}</th>
                {sets.map(({ statistics }, at) => (
                  <td key={at}>
                    <Strip bins={statistics.histogram} median={statistics.median} label={describeBins(statistics, t)} />
                  </td>
                ))}
              </tr>
            )}
            {FIGURES.map((figure) => (
              <tr key={figure}>
                <th scope="row">{t.headers.figures[figure]}</th>
                {sets.map(({ statistics }, at) => (
                  <td key={at}>{statistics[figure] ?? "–"}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </div>
  );
}

/** @param {import("./results.jsx").ResultsProps} props */
export function Subjects({ summary }) {
  const t = useText();
  const headers = useHeaders(summary);
  const [firstSubject, setFirstSubject] = useState(0);
  const [firstGroup, setFirstGroup] = useState(0);
  const { value, refusal } = useAnswer(
    () => Promise.all([engine.call("stats", [undefined]), engine.call("groupStats", firstGroup, AT_ONCE)]),
    [summary, firstGroup],
  );
  if (!value) return <Trouble refusal={refusal} />;
  const [[everyone], groups] = value;
  const all = [
    { label: t.headers.everyone, stats: everyone },
    ...groups.map(({ name, stats }) => ({ label: name || t.headers.noGroup, stats })),
  ];
  const names = [
    ...summary.subjects.map(({ name }) => name),
    summary.rules.overall === "mean" ? t.overallTitle : headers.overall,
  ];
  return (
    <>
      <Pager
        label={t.tabs.subjects}
        from={firstSubject}
        size={AT_ONCE}
        total={names.length}
        onChange={setFirstSubject}
      />
      <Pager label={t.groups} from={firstGroup} size={AT_ONCE} total={summary.groupCount} onChange={setFirstGroup} />
      <div class="subjects">
        {names.slice(firstSubject, firstSubject + AT_ONCE).map((name, at) => (
          <Subject
            key={firstSubject + at}
            name={name}
            sets={all.map(({ label, stats }) => ({
              label,
              statistics: stats.subjects[firstSubject + at] ?? stats.overall,
            }))}
          />
        ))}
      </div>
    </>
  );
}
