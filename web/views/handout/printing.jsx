/** Choosing what to print, with a preview of its start. */
import { useState } from "preact/hooks";
import { isOnePaper } from "../../../wasm/on-demand.js";
import { engine } from "../../worker/client.js";
import { contentsOf, itemsOf } from "../cards/contents.js";
import { borderlinePages, meetingPages } from "../classes/pages.jsx";
import { Choice, choicesOf, Entry, GroupChoice, Pager, Scroller } from "../common/controls.jsx";
import { useAnswer, useText } from "../common/hooks.js";
import { SpareColumns } from "../common/spare-columns.jsx";
import { Trouble } from "../common/status.jsx";
import { analysisPages } from "../questions/analysis.jsx";
import { possibleOrder } from "../results/view.js";
import { jobOf, studentPages, subjectPages } from "./forms.jsx";
import { LogoChoice } from "./logo.jsx";
import { printPages, usePrintCommand, usePrintKey } from "./paper.jsx";

/** More than this would stall the browser's print preview. */
const PRINTED_AT_ONCE = 4000;
/** The pages of more students than this are made only when asked for: getting them ready would hold up the screen. */
const MOST_READIED = 200;
/** From about here, a browser takes a gigabyte of memory more. */
const MANY_CARDS = 1000;
/** Enough of a list to show how it looks. */
const PREVIEWED_ROWS = 8;

/** @param {import("../results/results.jsx").ResultsProps} props */
export function Printing({ session, summary, view }) {
  const t = useText();
  const { search, ids, onlyNames, track, passed, counted } = view.selection;
  const offered = {
    everyone: true,
    listed: Boolean(search || ids || track || counted) || passed !== undefined,
    student: view.student !== undefined,
  };
  const [whose, setWhose] = useState({
    who: /** @type {keyof typeof offered} */ (offered.listed ? "listed" : "everyone"),
    group: view.selection.group,
    from: 0,
  });
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState(
    /** @type {import("../../worker/service.js").Refusal | undefined} */ (undefined),
  );
  /** @param {Partial<typeof whose>} changes */
  const change = (changes) => setWhose({ ...whose, from: 0, ...changes });
  const { who, group, from } = whose;
  const { form, school, heading, typedHeading, logo } = view.paper;
  const isOfClasses = form !== "cards" && form !== "slips" && form !== "list";
  /** @type {[typeof form, string][]} */
  const forms = choicesOf(t.paper.forms).filter(([each]) => each !== "borderline" || summary.rules.cutoffs);
  if (isOnePaper(summary)) forms.push(["questions", t.reteach.form]);
  const job = jobOf(summary, view, t);
  const items = itemsOf(form, summary);
  const ticked = contentsOf(summary, view.ticks);
  const areRanksUnticked = job.summary.hidesRanks && !summary.hidesRanks;

  /** @param {number} [most] For a preview: only so many students or tables. */
  async function compose(most) {
    if (form === "questions")
      return { total: 1, pages: analysisPages(await engine.call("reviewQuestions"), job, most) };
    if (form === "classes") return { total: 1, pages: await meetingPages(job, view, most) };
    if (form === "borderline") return { total: 1, pages: await borderlinePages(job, view, most) };
    if (form === "subjects") return { total: 1, pages: await subjectPages(job, most) };
    const chosen = {
      everyone: { group },
      listed: { search, ids, onlyNames, track, passed, counted, group },
      student: { ids: view.student },
    }[who];
    // Only a list takes the order on screen: a pile of cards in order of rank would give the ranks away.
    const order = form === "list" ? possibleOrder(view.selection, job.summary) : { sortBy: "group" };
    // A list's first rows may be in any class, so even its preview needs all the students.
    const count = most && form !== "list" ? most : PRINTED_AT_ONCE;
    const { total, cards } = await engine.call("cards", { ...order, ...chosen }, from, count, job.summary.hidesRanks);
    return { total, pages: await studentPages(form, cards, job, most) };
  }
  const preview = useAnswer(
    () => compose(form === "list" || form === "questions" ? PREVIEWED_ROWS : 1),
    [summary, who, group, from, t, form, school, heading, logo, view.ticks],
  );
  const { total = 0, pages } = preview.value ?? {};
  // The browser's own Print command cannot wait, so all the pages are made ready once the preview is.
  const isTooMany = total - from > MOST_READIED;
  const all = useAnswer(() => (preview.stale || isTooMany ? undefined : compose()), [preview.stale, preview.value]);
  const ready = all.stale ? undefined : all.value;
  const refused = refusal ?? preview.refusal ?? all.refusal;
  function excuse() {
    if (isTooMany) return t.paper.tooManyToReady;
    if (ready) return t.paper.nobody;
    return refused ? t.describe(refused) : t.paper.notReady;
  }
  usePrintCommand(ready?.total ? ready.pages : <p>{excuse()}</p>);
  usePrintKey(isTooMany ? printAll : undefined);

  async function printAll() {
    if (busy) return;
    setBusy(true);
    setRefusal(undefined);
    await Promise.resolve(ready ?? compose()).then(({ pages }) => printPages(pages), setRefusal);
    setBusy(false);
  }
  return (
    <div class="panel">
      <h3>{t.print}</h3>
      <div class="filters">
        <Choice name="form" label={t.paper.form} value={form} choices={forms} onChange={view.setForm} />
        {!isOfClasses && (
          <Choice
            name="who"
            label={t.paper.who}
            value={who}
            choices={choicesOf(t.paper.whoChoices).filter(([choice]) => offered[choice])}
            onChange={(who) => change({ who })}
          />
        )}
        {!isOfClasses && who !== "student" && (
          <GroupChoice name="print-group" summary={summary} group={group} onChange={(group) => change({ group })} />
        )}
        <button type="button" class="primary" id="print" disabled={!total} aria-disabled={busy} onClick={printAll}>
          {busy ? t.working : t.paper.printCount(Math.min(total - from, PRINTED_AT_ONCE), form)}
        </button>
      </div>
      <div class="filters headings">
        <Entry
          name="school"
          label={t.paper.school}
          value={school}
          onChange={(school) => view.setHeadings({ school })}
        />
        <Entry
          name="title"
          label={t.paper.title}
          value={typedHeading}
          onChange={(typed) => view.setHeadings({ heading: typed })}
        />
      </div>
      {form === "cards" && <LogoChoice logo={logo} onChange={view.setLogo} />}
      {items.length > 0 && (
        <fieldset class="ticks">
          <legend>{t.paper.contents}</legend>
          {items.map((item) => (
            <label class="switch" key={item}>
              <input
                type="checkbox"
                name={`paper-${item}`}
                checked={ticked[item]}
                onChange={(event) => session.setPaper({ [item]: event.currentTarget.checked })}
              />
              {t.paper.items[item]}
            </label>
          ))}
        </fieldset>
      )}
      {(form === "cards" || form === "slips") && view.ticks?.extras !== false && (
        <SpareColumns session={session} label={form === "cards" ? t.paper.putOnCard : t.paper.putOnSlip} />
      )}
      {areRanksUnticked && (
        <p class="hint" id="ranks-unticked">
          {t.paper.untickedHint}
        </p>
      )}
      {form === "list" && !areRanksUnticked && <p class="hint">{t.paper.listHint}</p>}
      {form === "cards" && total >= MANY_CARDS && <p class="hint">{t.paper.manyCardsHint}</p>}
      <Pager
        label={t.headers.students}
        from={from}
        size={PRINTED_AT_ONCE}
        total={total}
        onChange={(from) => change({ from })}
      />
      <Trouble refusal={refused} />
      {total > 0 && (
        <Scroller label={t.paper.preview} class="proof" aria-busy={isTooMany ? preview.stale : !ready}>
          <p class="hint">{t.paper.preview}</p>
          {pages}
        </Scroller>
      )}
    </div>
  );
}
