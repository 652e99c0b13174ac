/** Printing cards or slips, and downloading the report or the table. */
import { useState } from "preact/hooks";
import { openMatters } from "../../state/doubts.js";
import { discreetly, showsIds } from "../../state/privacy.js";
import { engine } from "../../worker/client.js";
import { Choice, choicesOf, Entry, GroupChoice, Pager } from "../common/controls.jsx";
import { download } from "../common/download.js";
import { useAnswer, useText } from "../common/hooks.js";
import { Provisional, Trouble } from "../common/status.jsx";
import { Handout, printCards, statsFor } from "./paper.jsx";

/**
 * @import { ResultsProps } from "../results/results.jsx"
 * @import { Refusal } from "../../worker/service.js"
 */

/** More than this would stall the browser's print preview. */
const PRINTED_AT_ONCE = 1000;

/** @param {ResultsProps} props */
function Printing({ summary, view }) {
  const t = useText();
  const { search, ids, track } = view.selection;
  const offered = { everyone: true, listed: Boolean(search || ids || track), student: view.student !== undefined };
  const [job, setJob] = useState({
    who: /** @type {keyof typeof offered} */ (offered.listed ? "listed" : "everyone"),
    group: view.selection.group,
    from: 0,
  });
  const [refusal, setRefusal] = useState(/** @type {Refusal | undefined} */ (undefined));
  /** @param {Partial<typeof job>} changes */
  const change = (changes) => setJob({ ...job, from: 0, ...changes });
  const { who, group, from } = job;
  const { form, title } = view.paper;
  // The list's order is not taken: a pile in order of rank would give the ranks away.
  const chosen = { everyone: { group }, listed: { search, ids, track, group }, student: { ids: view.student } }[who];
  const selection = discreetly(chosen, summary, view.showRanks, t.language);
  const first = useAnswer(async () => {
    const { total, cards } = await engine.call("cards", selection, from, 1);
    return { total, card: cards[0], stats: (await statsFor(cards, summary))[0] };
  }, [summary, who, group, from, view.showRanks, t]);
  const { total = 0, card, stats } = first.value ?? {};

  async function printAll() {
    const { cards } = await engine.call("cards", selection, from, PRINTED_AT_ONCE);
    await printCards(cards, { summary, t, form, title, showRanks: view.showRanks });
  }
  return (
    <div class="panel">
      <h3>{t.print}</h3>
      <div class="filters">
        <Choice
          name="who"
          label={t.who}
          value={who}
          choices={choicesOf(t.whoChoices).filter(([choice]) => offered[choice])}
          onChange={(who) => change({ who })}
        />
        {who !== "student" && (
          <GroupChoice name="print-group" summary={summary} group={group} onChange={(group) => change({ group })} />
        )}
        <Choice
          name="form"
          label={t.form}
          value={form}
          choices={choicesOf(t.forms)}
          onChange={(form) => view.setPaper({ form, title })}
        />
        <Entry name="title" label={t.printTitle} value={title} onChange={(title) => view.setPaper({ form, title })} />
        <button type="button" class="primary" id="print" disabled={!total} onClick={() => printAll().catch(setRefusal)}>
          {t.printCount(Math.min(total - from, PRINTED_AT_ONCE), form)}
        </button>
      </div>
      <Pager
        label={t.headers.students}
        from={from}
        size={PRINTED_AT_ONCE}
        total={total}
        onChange={(from) => change({ from })}
      />
      <Trouble refusal={refusal ?? first.refusal} />
      {card && stats && (
        <figure class="proof">
          <figcaption>{t.firstOfPrint}</figcaption>
          {title && <p class="title">{title}</p>}
          <Provisional summary={summary} />
          <Handout form={form} card={card} stats={stats} summary={summary} showRanks={view.showRanks} />
        </figure>
      )}
    </div>
  );
}

/** @param {ResultsProps} props */
function Downloads({ session, summary, view }) {
  const t = useText();
  const [refusal, setRefusal] = useState(/** @type {Refusal | undefined} */ (undefined));
  const options = {
    ranks: view.showRanks,
    language: t.language,
    ids: view.showRanks || showsIds(summary, false),
    asRegister: !view.showRanks,
  };
  /** @param {string} kind @param {string} extension @param {() => Promise<Blob>} write */
  async function save(kind, extension, write) {
    if (session.progress) return;
    setRefusal(undefined);
    const { files } = session.sources;
    const stem = files.length === 1 && files[0].replace(/\.\w+$/, "");
    const name = [stem, kind, summary.provisional && t.provisionalFile].filter(Boolean).join("-");
    await session.withProgress("writing", write).then((blob) => download(blob, `${name}.${extension}`), setRefusal);
  }
  const writeReport = () => engine.call("report", { ...options, ...session.sources, doubts: openMatters(session, t) });
  return (
    <div class="panel downloads">
      <h3>{t.download}</h3>
      <Provisional summary={summary} />
      <p>{t.reportHint(view.showRanks)}</p>
      <button
        type="button"
        id="download-report"
        aria-disabled={Boolean(session.progress)}
        onClick={() => save(t.reportFile, "xlsx", writeReport)}
      >
        {t.report}
      </button>
      <p>{t.downloadHint(view.showRanks)}</p>
      {choicesOf(t.formats).map(([format, label]) => (
        <button
          type="button"
          id={`download-${format}`}
          key={format}
          aria-disabled={Boolean(session.progress)}
          onClick={() => save("rankcard", format, () => engine.call("export", { ...options, format }))}
        >
          {label}
        </button>
      ))}
      {summary.history && <p>{t.history.downloadHint(view.showRanks)}</p>}
      {summary.history &&
        /** @type {const} */ (["xlsx", "csv"]).map((format) => (
          <button
            type="button"
            id={`progress-${format}`}
            key={format}
            aria-label={`${t.history.title}: ${t.formats[format]}`}
            aria-disabled={Boolean(session.progress)}
            onClick={() =>
              save(t.history.file, format, () => engine.call("export", { ...options, format, progress: true }))
            }
          >
            {t.formats[format]}
          </button>
        ))}
      {summary.numericIds && <p class="hint">{t.describe({ code: "csv-ids", params: {} })}</p>}
      <Trouble refusal={refusal} />
    </div>
  );
}

/** @param {ResultsProps} props */
export const HandOut = (props) => (
  <div class="handout">
    <Printing {...props} />
    <Downloads {...props} />
  </div>
);
