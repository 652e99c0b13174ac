/** The panel's sections: for each, its title, its present value in a line, and its controls. */
import { useState } from "preact/hooks";
import { asNumber, fullMarksOf } from "../../../wasm/internal.js";
import { Choice, namedChoices, Pager } from "../common/controls.jsx";
import { useText } from "../common/hooks.js";
import { RuleChoice, RuleEntry, RuleRows, SubjectTicks } from "./controls.jsx";
import { asDecimal, asFullMarks, asLine, asPercent } from "./numbers.js";
import { Refused } from "./refused.jsx";
import { usePanel, useRule } from "./rules.js";
import { Scaling, tableKey } from "./scaling.jsx";

/**
 * Typed figures go to the rules as text, which they check and convert; hence the casts to any.
 * @import { Summary } from "../../worker/service.js"
 * @import { Text } from "../../text/en.js"
 */

const SUBJECTS_AT_ONCE = 60;

/** @param {Summary["rules"]} rules @param {Summary} summary */
const electivesOf = ({ electives }, { scoring }) => (electives === "auto" ? scoring.electives : (electives ?? []));

function Electives() {
  const t = useText();
  const { summary, rules } = usePanel();
  const rule = useRule(rules.electives === "auto");
  return (
    <>
      <label class="switch">
        <input
          type="checkbox"
          name="find-electives"
          checked={rule.value}
          onChange={() => rule.attempt({ electives: rule.value ? null : "auto" })}
        />
        {t.scoring.findElectives}
      </label>
      <Refused rule={rule} />
      <SubjectTicks
        name="electives"
        label={t.settings.electives}
        ticked={electivesOf(rules, summary)}
        toRules={(electives) => ({ electives })}
      />
      <p class="hint">{t.scoring.electivesHint}</p>
    </>
  );
}

function Papers() {
  const t = useText();
  const { countBest, alwaysCount } = usePanel().rules;
  return (
    <>
      <RuleEntry
        numeric
        name="countBest"
        label={t.settings.countBest}
        placeholder={t.scoring.allPapers}
        value={String(countBest ?? "")}
        toRules={(typed) =>
          typed
            ? { countBest: /** @type {any} */ (asNumber(asDecimal(typed))) }
            : { countBest: null, alwaysCount: null }
        }
      />
      {countBest && (
        <SubjectTicks
          name="alwaysCount"
          label={t.settings.alwaysCount}
          ticked={alwaysCount ?? []}
          toRules={(ticked) => ({ alwaysCount: ticked })}
        />
      )}
      <p class="hint">{t.scoring.countHint}</p>
    </>
  );
}

function Tracks() {
  const t = useText();
  const { session, summary, rules } = usePanel();
  /** Everyone takes a subject that is no elective, so all would be in its track. @param {string[]} trackSubjects */
  function toRules(trackSubjects) {
    const electives = electivesOf(rules, summary);
    const added = trackSubjects.filter((subject) => !electives.includes(subject));
    return { trackSubjects, ...(added.length > 0 && { electives: [...electives, ...added] }) };
  }
  return (
    <>
      <SubjectTicks
        name="trackSubjects"
        label={t.scoring.bySubjects}
        ticked={rules.trackSubjects ?? []}
        toRules={toRules}
      />
      {session.columnChoices.length > 0 && (
        <Choice
          name="track-column"
          label={t.scoring.trackColumn}
          value={session.trackColumn ?? ""}
          choices={[["", t.scoring.none], ...namedChoices(session.columnChoices)]}
          onChange={(header) => session.setTrackColumn(header || null)}
        />
      )}
      <p class="hint">{t.scoring.tracksHint}</p>
    </>
  );
}

function Grades() {
  const t = useText();
  const inForce = usePanel().rules.grades ?? [];
  /** @param {string[][]} rows */
  function toRules(rows) {
    const grades = rows.map(([name, percent]) => ({ name, percent: /** @type {any} */ (asPercent(percent)) }));
    // A new grade is typed last, wherever it belongs.
    return { grades: grades.length > inForce.length ? grades.sort((a, b) => b.percent - a.percent) : grades };
  }
  return (
    <>
      <p class="hint">{t.scoring.gradesHint}</p>
      <RuleRows
        name="grades"
        fields={[{ label: t.scoring.name }, { label: t.scoring.lowerBound, numeric: true }]}
        rows={inForce.map(({ name, percent }) => [name, String(percent)])}
        toRules={toRules}
      />
    </>
  );
}

function Cutoffs() {
  const t = useText();
  const { summary, rules } = usePanel();
  const { tracks } = summary.scoring;
  /** @type {[string, string][]} */
  const choices = [["", t.scoring.allTracks], ...namedChoices(tracks)];
  return (
    <>
      <p class="hint">{t.scoring.cutoffsHint}</p>
      <RuleRows
        name="cutoffs"
        fields={[
          { label: t.scoring.name },
          { label: t.scoring.line },
          ...(tracks.length ? [{ label: t.headers.track, choices }] : []),
        ]}
        rows={(rules.cutoffs ?? []).map((cutoff) => [
          cutoff.name,
          "top" in cutoff ? t.scoring.top(cutoff.top) : String(cutoff.mark),
          cutoff.track ?? "",
        ])}
        toRules={(rows) => ({
          cutoffs: rows.map(
            ([name, line, track]) => /** @type {any} */ ({ name, ...asLine(line), ...(track && { track }) }),
          ),
        })}
      />
    </>
  );
}

function Subjects() {
  const t = useText();
  const { summary, rules } = usePanel();
  const [from, setFrom] = useState(0);
  const { subjects } = summary.ruled;
  const values = { weights: subjects.map((_, s) => rules.weights?.[s] ?? 1), fullMarks: fullMarksOf(rules, subjects) };
  /** @param {keyof typeof values} rule @param {number} subject @param {(typed: string) => string | number | null} read */
  const entry = (rule, subject, read) => (
    <RuleEntry
      bare
      numeric
      name={`${rule}-${subjects[subject].name}`}
      label={t.scoring.labelled(t.settings[rule], subjects[subject].name)}
      value={String(values[rule][subject] ?? "")}
      toRules={(typed) => ({ [rule]: values[rule].map((old, s) => (s === subject ? read(typed) : old)) })}
    />
  );
  return (
    <>
      <p class="subject-rule hint" aria-hidden="true">
        <span />
        <span>{t.settings.weights}</span>
        <span>{t.settings.fullMarks}</span>
      </p>
      {subjects.slice(from, from + SUBJECTS_AT_ONCE).map(({ name }, at) => (
        <div class="subject-rule" key={name}>
          <span>{name}</span>
          {entry("weights", from + at, (typed) => asDecimal(typed) || 1)}
          {entry("fullMarks", from + at, (typed) => asFullMarks(typed) || null)}
        </div>
      ))}
      <Pager label={t.tabs.subjects} from={from} size={SUBJECTS_AT_ONCE} total={subjects.length} onChange={setFrom} />
    </>
  );
}

/** @param {Summary} summary @param {Text} t */
function subjectsLine({ rules, subjects }, t) {
  const weighted = subjects.flatMap(({ name }, s) =>
    Number(rules.weights?.[s] ?? 1) === 1 ? [] : `${name} ×${rules.weights?.[s]}`,
  );
  const fullMarks = new Set(subjects.map((subject) => String(subject.fullMarks ?? t.scoring.unknown)));
  return `${t.scoring.list(weighted) || t.scoring.equalWeights} · ${t.scoring.labelled(t.settings.fullMarks, [...fullMarks].slice(0, 6).join(", "))}`;
}

/**
 * `brief` is for the closed panel's line, and is empty where the rule is as usual.
 * @param {Summary} summary
 * @param {Text} t
 * @returns {{ id: string, title: string, value: string, brief?: string, body: import("preact").ComponentChild }[]}
 */
export function sectionsOf(summary, t) {
  const { rules, scoring } = summary;
  const { list, labelled } = t.scoring;
  const { scale, countBest, alwaysCount } = rules;
  const grades = rules.grades ?? [];
  /** @param {string} title @param {readonly { name: string }[]} items */
  const named = (title, items) =>
    items.length ? labelled(title, list([...new Set(items.map(({ name }) => name))])) : "";
  const table = scale ? t.scoring.tables[tableKey(scale)] : "";
  const best = countBest ? t.scoring.best(countBest) : "";
  return [
    {
      id: "electives",
      title: t.settings.electives,
      value: list(scoring.electives),
      brief: scoring.electives.length ? t.scoring.electiveCount(scoring.electives.length) : "",
      body: <Electives />,
    },
    {
      id: "overall",
      title: t.settings.overall,
      value: t.rules.overall[rules.overall],
      brief: labelled(t.settings.overall, t.rules.overall[rules.overall]),
      body: <RuleChoice bare name="overall" />,
    },
    {
      id: "papers",
      title: t.settings.countBest,
      value: `${best || t.scoring.allPapers}${alwaysCount ? ` · ${labelled(t.settings.alwaysCount, list([...alwaysCount]))}` : ""}`,
      brief: best,
      body: <Papers />,
    },
    {
      id: "scale",
      title: t.settings.scale,
      value: scale ? labelled(table, list([...scale.subjects])) : "",
      brief: table && labelled(t.settings.scale, table),
      body: <Scaling />,
    },
    {
      id: "tracks",
      title: t.settings.trackSubjects,
      value: list(scoring.tracks),
      brief: named(
        t.settings.trackSubjects,
        scoring.tracks.map((name) => ({ name })),
      ),
      body: <Tracks />,
    },
    {
      id: "grades",
      title: t.settings.grades,
      value: grades.map(({ name, percent }) => `${name} ${percent}%`).join(" · "),
      brief: named(t.settings.grades, grades),
      body: <Grades />,
    },
    {
      id: "cutoffs",
      title: t.settings.cutoffs,
      value: scoring.cutoffs
        .map(({ name, track, mark }) => `${track ? `${track}/` : ""}${name} ${mark ?? "–"}`)
        .join(" · "),
      brief: named(t.settings.cutoffs, scoring.cutoffs),
      body: <Cutoffs />,
    },
    {
      id: "subjects",
      title: t.scoring.subjects,
      value: subjectsLine(summary, t),
      brief: rules.weights?.some((weight) => Number(weight) !== 1) ? t.scoring.weighted : "",
      body: <Subjects />,
    },
    {
      id: "ties",
      title: t.scoring.tiesAndAbsences,
      value: [rules.ties === "dense" ? "1, 1, 2" : "1, 1, 3", t.rules.absent[rules.absent]].join(" · "),
      brief: rules.absent === "unranked" ? "" : labelled(t.settings.absent, t.rules.absent[rules.absent]),
      body: (
        <>
          <RuleChoice name="ties" />
          <RuleChoice name="absent" />
        </>
      ),
    },
    {
      id: "more",
      title: t.scoring.more,
      value: [
        summary.groupCount && t.rules.scope[rules.scope],
        t.rules.average[rules.average],
        t.rules.median[rules.median],
      ]
        .filter(Boolean)
        .join(" · "),
      brief: rules.average === "exact" ? "" : t.rules.average[rules.average],
      body: (
        <>
          {summary.groupCount > 0 && <RuleChoice name="scope" />}
          <RuleChoice name="average" label={t.scoring.rounding} />
          <RuleChoice name="median" />
        </>
      ),
    },
  ];
}
