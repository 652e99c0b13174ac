/** Why a control's value is not in force. Where only full marks are lacking, it proposes them. */
import { useState } from "preact/hooks";
import { Entry } from "../common/controls.jsx";
import { useText } from "../common/hooks.js";
import { Trouble } from "../common/status.jsx";
import { asFullMarks, likelyFullMarks } from "./numbers.js";
import { usePanel } from "./rules.js";

/**
 * @import { Rules } from "../../../wasm/index.js"
 * @import { Refusal } from "../../worker/service.js"
 */

/** @param {{ names: string[], changes: Rules, onDone: () => void }} props `changes` wait for the full marks of `names` */
function Proposal({ names, changes, onDone }) {
  const t = useText();
  const { summary, apply } = usePanel();
  const [typed, setTyped] = useState(/** @type {Record<number, string>} */ ({}));
  const [refusal, setRefusal] = useState(/** @type {Refusal | undefined} */ (undefined));
  const { highest } = summary.scoring;
  const asked = summary.subjects.map(({ name, rawFullMarks }, s) =>
    names.includes(name) ? (typed[s] ?? String(rawFullMarks ?? likelyFullMarks(highest[s]))) : undefined,
  );
  function confirm() {
    const fullMarks = asked.map((text, s) =>
      text === undefined ? summary.subjects[s].rawFullMarks : asFullMarks(text),
    );
    const why = apply({ ...changes, fullMarks });
    if (why) setRefusal(why);
    else onDone();
  }
  return (
    <div class="proposal">
      <p role="status">{t.scoring.proposal}</p>
      <div class="proposed">
        {summary.subjects.map(({ name }, s) => {
          const text = asked[s];
          return (
            text !== undefined && (
              <Entry
                key={name}
                numeric
                name={`proposed-${name}`}
                label={t.scoring.withHighest(name, highest[s])}
                value={text}
                onChange={(entered) => setTyped({ ...typed, [s]: entered })}
              />
            )
          );
        })}
      </div>
      <Trouble refusal={refusal} />
      <p class="actions">
        <button type="button" class="primary" id="confirm-full-marks" onClick={confirm}>
          {t.scoring.confirm}
        </button>
        <button type="button" onClick={onDone}>
          {t.cancel}
        </button>
      </p>
    </div>
  );
}

/** @param {{ rule: { refusal?: Refusal, changes?: Rules, dismiss: () => void } }} props */
export function Refused({ rule: { refusal, changes = {}, dismiss } }) {
  const t = useText();
  if (refusal?.code === "no-full-marks" && !changes.fullMarks)
    return <Proposal names={refusal.params.names ?? []} changes={changes} onDone={dismiss} />;
  if (refusal?.code === "unknown-track" && !changes.cutoffs)
    return (
      <p class="trouble" role="alert">
        {t.scoring.trackInUse(refusal.params.text)}
      </p>
    );
  return <Trouble refusal={refusal} />;
}
