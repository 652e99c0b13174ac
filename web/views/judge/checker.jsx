/** A learner's output against the right one. */
import { useState } from "preact/hooks";
import { excerpt, explain } from "../../../wasm/internal.js";
import { NO_SOURCE } from "../../state/source.js";
import { engine } from "../../worker/client.js";
import { useAnswer, useText } from "../common/hooks.js";
import { Trouble } from "../common/status.jsx";
import { SourceBox } from "../shell/source.jsx";

/** @import { Problem } from "../../../wasm/index.js" */

/** Stray spaces must be seen to be believed. @param {string} line */
const spacesShown = (line) => excerpt(line.replace(/^\s+|\s+$|\s{2,}|[^\S ]/g, (spaces) => "␣".repeat(spaces.length)));

/** @param {{ verdict: import("../../../wasm/judge/check.js").Verdict, problem: Problem, onLine: (line: number) => void }} props */
function Verdict({ verdict, problem, onLine }) {
  const t = useText();
  const words = t.explanations;
  const { differing, causes, examples } = verdict;
  return (
    <div id="verdict">
      <div class={differing ? "verdict wrong" : "verdict right"} role="status">
        <p>
          <b>
            {differing ? "✗" : "✓"} {words.summary(verdict)}
          </b>
        </p>
        {differing > 0 && <p>{words.diagnosis(causes)}</p>}
        {causes.map(({ code, variation }) => (
          <p class="cause" key={code}>
            {words.causes[code](variation, t.mention)}
          </p>
        ))}
      </div>
      <ol class="differences">
        {examples.map(({ line, theirs, answer }) => (
          <li key={line}>
            {answer ? (
              <button type="button" class="link" onClick={() => onLine(line - 1)}>
                {t.lineAndQuery(line, answer.query)}
              </button>
            ) : (
              <b>
                {t.line} {line}
              </b>
            )}
            <dl>
              <dt>{t.yours}</dt>
              <dd>{theirs === null ? t.noLine : <code>{spacesShown(theirs) || "\u00a0"}</code>}</dd>
              <dt>{t.right}</dt>
              <dd>{answer ? <code>{answer.line}</code> : t.noLine}</dd>
            </dl>
            <p class="hint">{explain(answer, problem, words)}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** @param {{ summary: import("../../worker/service.js").Summary | undefined, problem: Problem | undefined, onLine: (line: number) => void }} props */
export function Checker({ summary, problem, onLine }) {
  const t = useText();
  const [source, setSource] = useState(NO_SOURCE);
  const { value, refusal, stale } = useAnswer(
    () => (summary && source.content ? engine.call("check", source.content) : undefined),
    [summary, source],
  );
  return (
    <SourceBox
      id="attempt"
      label={t.checkTitle}
      placeholder={t.checkHint}
      source={source}
      onReplace={setSource}
      onEdit={setSource}
    >
      {!stale && <Trouble refusal={refusal} />}
      {!stale && value && problem && <Verdict verdict={value} problem={problem} onLine={onLine} />}
    </SourceBox>
  );
}
