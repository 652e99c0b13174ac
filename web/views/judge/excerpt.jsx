/** The lines around a fault in judge input that is too large for the text box. Any of them can be corrected. */
import { useState } from "preact/hooks";
import { madeSource } from "../../state/source.js";
import { engine } from "../../worker/client.js";
import { Entry } from "../common/controls.jsx";
import { useAnswer, useText } from "../common/hooks.js";
import { Trouble } from "../common/status.jsx";

/** @import { Refusal } from "../../worker/service.js" */

const REACH = 2;

/** @param {{ session: import("../../state/session.js").Session, refusal: Refusal }} props */
export function Excerpt({ session, refusal }) {
  const t = useText();
  const { content } = session.source;
  const { row = 1, encoding = "utf-8" } = refusal.params;
  // The fault may lie elsewhere, as when N is wrong.
  const [picked, setPicked] = useState({ refusal, line: row });
  const line = picked.refusal === refusal ? picked.line : row;
  const {
    value: lines = [],
    stale,
    ...read
  } = useAnswer(() => engine.call("linesAround", content, encoding, line, REACH), [refusal, line]);
  const [failure, setFailure] = useState(/** @type {{ of: Refusal, refusal: Refusal } | undefined} */ (undefined));
  const shown = lines.find(({ number }) => number === line);

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function correct(event) {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get("corrected"));
    engine
      .call("withLine", content, encoding, line, text)
      .then(madeSource)
      .then(
        (source) => session.edit({ ...source, isJudge: true }),
        (why) => setFailure({ of: refusal, refusal: why }),
      );
  }
  return (
    <>
      <table class="excerpt">
        <tbody>
          {lines.map(({ number, text }) => (
            <tr key={number}>
              <th scope="row">{number}</th>
              <td>{number === row ? <mark>{text}</mark> : text}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="filters">
        <Entry
          numeric
          name="corrected-line"
          label={t.judge.line}
          value={String(line)}
          onChange={(typed) => setPicked({ refusal, line: /^[1-9]\d*$/.test(typed) ? Number(typed) : row })}
        />
        {!stale && shown?.whole && (
          <form class="filters grow" onSubmit={correct}>
            <label class="field grow">
              <span>{t.judge.shouldRead}</span>
              <input name="corrected" defaultValue={shown.text} autocomplete="off" spellcheck={false} />
            </label>
            <button type="submit">{t.judge.correct}</button>
          </form>
        )}
      </div>
      <Trouble refusal={failure?.of === refusal ? failure.refusal : read.refusal} />
    </>
  );
}
