/** Each subject's histogram and statistics, with the groups side by side. */
import { useState } from "preact/hooks";
import { FIGURES } from "../../../wasm/internal.js";
import { engine } from "../../worker/client.js";
import { describeBins, Histogram, Strip } from "../cards/chart.jsx";
import { Pager, Scroller } from "../common/controls.jsx";
import { useAnswer, useHeaders, useText } from "../common/hooks.js";
import { Trouble } from "../common/status.jsx";
import { classPages, jobOf } from "../handout/forms.jsx";
import { usePrintCommand } from "../handout/paper.jsx";

/** @import { Statistics } from "../../../wasm/index.js" */

const AT_ONCE = 12;
/** With more groups than this, only Hand out prints them all: getting them ready would hold up the screen. */
const MOST_READIED = 200;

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
      <Histogram bins={everyone.histogram} median={everyone.median} label={describeBins(everyone.histogram, t)} />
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
                    <Strip
                      bins={statistics.histogram}
                      median={statistics.median}
                      label={describeBins(statistics.histogram, t)}
                    />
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
export function Subjects({ summary, view }) {
  const t = useText();
  const headers = useHeaders(summary);
  const [firstSubject, setFirstSubject] = useState(0);
  const [firstGroup, setFirstGroup] = useState(0);
  const { value, refusal } = useAnswer(
    () => Promise.all([engine.call("stats", [undefined]), engine.call("groupStats", firstGroup, AT_ONCE)]),
    [summary, firstGroup],
  );
  const printed = useAnswer(
    () => (summary.groupCount <= MOST_READIED ? classPages("subjects", jobOf(summary, view, t)) : undefined),
    [summary, t],
  );
  usePrintCommand(printed.value);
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
