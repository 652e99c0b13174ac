/** Judge input's output lines, and the reasons for the chosen one. */
import { useEffect, useState } from "preact/hooks";
import { explain } from "../../../wasm/internal.js";
import { withOptions } from "../../state/settings.js";
import { engine } from "../../worker/client.js";
import { StudentCard } from "../cards/card.jsx";
import { Choice, choicesOf } from "../common/controls.jsx";
import { download } from "../common/download.js";
import { useAnswer, useText } from "../common/hooks.js";
import { Notices, Trouble } from "../common/status.jsx";
import { useViewport, VirtualTable } from "../common/virtual.jsx";
import { RefusalBox } from "../reading/refusal.jsx";
import { Checker } from "./checker.jsx";

/**
 * @import { Problem } from "../../../wasm/index.js"
 * @import { Session } from "../../state/session.js"
 * @import { Refusal, Summary } from "../../worker/service.js"
 */

const LINE_HEIGHT = 26;

/** @param {{ summary: Summary, active: number, onActive: (line: number) => void }} props */
function Lines({ summary, active, onActive }) {
  const t = useText();
  const viewport = useViewport(summary.queries, LINE_HEIGHT, undefined);
  const { from, count } = viewport;
  const { value } = useAnswer(
    async () => ({ summary, from, lines: (await engine.call("lines", from, count)).split("\n") }),
    [summary, from, count],
  );
  /** @param {number} row */
  function cells(row) {
    const line = value?.summary === summary && value.lines[row - value.from];
    return (
      line && (
        <>
          <th scope="row">
            <button type="button" tabIndex={-1}>
              {row + 1}
            </button>
          </th>
          <td>{line}</td>
        </>
      )
    );
  }
  const head = (
    <>
      <th scope="col">{t.line}</th>
      <th scope="col">{t.lineCount(summary.queries)}</th>
    </>
  );
  return (
    <VirtualTable
      viewport={viewport}
      kind="lines"
      label={t.linesLabel}
      columns={2}
      head={head}
      cells={cells}
      active={active}
      onActive={onActive}
    />
  );
}

/** @param {{ summary: Summary, problem: Problem, line: number }} props */
function Explanation({ summary, problem, line }) {
  const t = useText();
  const { value } = useAnswer(async () => {
    if (line < 0) return undefined;
    const [answer, [stats]] = await Promise.all([engine.call("answer", line), engine.call("stats", [undefined])]);
    return answer && { answer, stats, line };
  }, [summary, line]);
  if (!value) return <p class="hint">{t.explainHint}</p>;
  const { answer, stats } = value;
  const why = explain(answer, problem, t.explanations);
  const isBestRank = problem === "best-rank";
  return (
    <div id="explanation">
      <p class="asked" role="status">
        {t.lineAndQuery(value.line + 1, answer.query)} → <code>{answer.line}</code>
      </p>
      {answer.card ? (
        <StudentCard
          card={answer.card}
          stats={stats}
          summary={summary}
          showRanks={isBestRank}
          showOverall={isBestRank}
          lead={why}
          names={t.judgeSubjects}
        />
      ) : (
        <p>{why}</p>
      )}
    </div>
  );
}

/** @param {{ summary: Summary }} props */
function Takeaway({ summary }) {
  const t = useText();
  const [copied, setCopied] = useState(false);
  const [refusal, setRefusal] = useState(/** @type {Refusal | undefined} */ (undefined));
  useEffect(() => setCopied(false), [summary]);
  async function copy() {
    await navigator.clipboard.writeText(await engine.call("lines"));
    setCopied(true);
    setTimeout(() => setCopied(false), 2000);
  }
  return (
    <>
      <button
        type="button"
        id="copy"
        aria-live="polite"
        onClick={() => copy().catch(() => setRefusal({ code: "no-clipboard", params: {} }))}
      >
        {copied ? t.copied : t.copy}
      </button>
      <button
        type="button"
        id="download-output"
        onClick={() => engine.call("lines").then((lines) => download(lines, "output.txt"), setRefusal)}
      >
        {t.download}
      </button>
      <Trouble refusal={refusal} />
    </>
  );
}

/** @param {{ session: Session }} props */
export function Judge({ session }) {
  const t = useText();
  const { outcome, judgeRules, serial } = session;
  const [part] = session.parts;
  const { options } = part.settings;
  const { summary, refusal, layout } = outcome ?? {};
  const problem = layout?.kind === "judge" ? layout.problem : options.problem;
  const [chosen, setChosen] = useState({ serial, line: -1 });
  const line = chosen.serial === serial ? chosen.line : -1;
  /** @param {number} next */
  const choose = (next) => setChosen({ serial, line: next });
  /** @type {[Problem | "", string][]} */
  const problems = [
    ["", t.detected(!options.problem && problem ? t.problems[problem] : undefined)],
    ...choicesOf(t.problems),
  ];
  return (
    <>
      <div class="panel output">
        <div class="bar">
          <h2>{t.output}</h2>
          {summary && <Takeaway summary={summary} />}
        </div>
        <div class="filters">
          <Choice
            name="problem"
            label={t.settings.problem}
            value={options.problem ?? ""}
            choices={problems}
            onChange={(value) => part.change(withOptions({ problem: value || undefined }))}
          />
          {problem === "best-rank" && (
            <Choice
              name="average"
              label={t.settings.average}
              value={judgeRules.average ?? "exact"}
              choices={choicesOf(t.rules.average)}
              onChange={(average) => session.setRules({ average })}
            />
          )}
        </div>
        {refusal && <RefusalBox session={session} part={part} refusal={refusal} />}
        {summary && <Notices notices={summary.notices} />}
        {summary && <Lines summary={summary} active={line} onActive={choose} />}
        {summary && summary.otherAverages.length > 0 && (
          <p class="hint" id="other-averages">
            {summary.otherAverages.map(({ average, lines }) => t.explanations.otherAverage(average, lines)).join(" ")}
          </p>
        )}
      </div>
      <div class="panel explain">
        <h2>{t.explain}</h2>
        {summary && problem ? (
          <Explanation summary={summary} problem={problem} line={line} />
        ) : (
          <p class="hint">{t.explainHint}</p>
        )}
      </div>
      <Checker summary={summary} problem={problem} onLine={choose} />
    </>
  );
}
