/** The rules that turn marks into results. */
import { Choice, Entry } from "../common/controls.jsx";
import { useText } from "../common/hooks.js";
import { Trouble } from "../common/status.jsx";

/** @import { Session } from "../../state/session.js" */

const SUBJECTS_AT_ONCE = 60;
const SUBJECT_RULES = /** @type {const} */ (["weights", "fullMarks"]);

/** As in a header, 1,000 is a thousand; but a weight may well be 0.125. @param {string} typed @param {(typeof SUBJECT_RULES)[number]} rule */
const asDecimal = (typed, rule) =>
  typed
    .replace(rule === "weights" ? /^([1-9]\d{0,2}),(\d{3})$/ : /^([1-9]\d{0,2})[., ](\d{3})$/, "$1$2")
    .replace(",", ".")
    .replace(/分$/, "");

/** @param {{ session: Session }} props */
export function Scoring({ session }) {
  const t = useText();
  const summary = session.outcome?.summary;
  if (!summary) return null;
  const rules = /** @type {const} */ (["ties", "absent", "median", "average", "scope"]).filter(
    (rule) => rule !== "scope" || summary.groupCount,
  );
  const values = {
    weights: summary.subjects.map((_, s) => summary.rules.weights?.[s] ?? 1),
    fullMarks: summary.subjects.map(({ fullMarks }) => fullMarks),
  };
  return (
    <details class="panel scoring">
      <summary>{t.scoring}</summary>
      <div class="filters rules">
        {rules.map((rule) => (
          <Choice
            key={rule}
            name={rule}
            label={t.settings[rule]}
            value={summary.rules[rule]}
            choices={Object.entries(t.rules[rule])}
            onChange={(value) => session.setRules({ [rule]: value })}
          />
        ))}
      </div>
      {SUBJECT_RULES.map((rule) => (
        <div class="filters" key={rule}>
          {summary.subjects.slice(0, SUBJECTS_AT_ONCE).map(({ name }, subject) => (
            <Entry
              key={name}
              numeric
              name={`${rule}-${name}`}
              label={`${t.settings[rule]}: ${name}`}
              value={String(values[rule][subject] ?? "")}
              onChange={(typed) => {
                const value = asDecimal(typed, rule) || (rule === "weights" ? 1 : null);
                session.setRules({ [rule]: values[rule].map((old, s) => (s === subject ? value : old)) });
              }}
            />
          ))}
        </div>
      ))}
      <Trouble refusal={session.rulesRefusal} />
    </details>
  );
}
