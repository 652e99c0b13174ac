/** Printing, and downloading the report or the table. */
import { useState } from "preact/hooks";
import { headingsOf } from "../../../wasm/markbook/index.js";
import { openMatters } from "../../state/doubts.js";
import { engine } from "../../worker/client.js";
import { choicesOf } from "../common/controls.jsx";
import { download } from "../common/download.js";
import { useText } from "../common/hooks.js";
import { Provisional, Trouble } from "../common/status.jsx";
import { Printing } from "./printing.jsx";

/**
 * @import { ResultsProps } from "../results/results.jsx"
 * @import { Refusal } from "../../worker/service.js"
 */

/** @param {ResultsProps} props */
function Downloads({ session, summary }) {
  const t = useText();
  const [refusal, setRefusal] = useState(/** @type {Refusal | undefined} */ (undefined));
  const options = { language: t.language };
  const hasRanks = !summary.hidesRanks;
  /**
   * @param {string} kind The word for it in the file's name.
   * @param {string} extension
   * @param {() => Promise<Blob>} write
   */
  async function save(kind, extension, write) {
    if (session.progress) return;
    setRefusal(undefined);
    const { files } = session;
    const stem = files.length === 1 && files[0].replace(/\.\w+$/, "");
    const name = [stem, summary.isYear && t.exams.year.file, kind, summary.provisional && t.provisionalFile]
      .filter(Boolean)
      .join("-");
    await session.withProgress("writing", write).then((blob) => download(blob, `${name}.${extension}`), setRefusal);
  }
  function writeReport() {
    const { markbook, files } = session;
    const named = headingsOf(markbook, summary);
    return engine.call("report", { ...options, files, named, doubts: openMatters(session, t) });
  }
  return (
    <div class="panel downloads">
      <h3>{t.download}</h3>
      <Provisional summary={summary} />
      <p>{t.reportHint(hasRanks)}</p>
      <button
        type="button"
        id="download-report"
        aria-disabled={Boolean(session.progress)}
        onClick={() => save(t.reportFile, "xlsx", writeReport)}
      >
        {t.report}
      </button>
      <details>
        <summary id="more-downloads">{t.paper.moreDownloads}</summary>
        <div>
          <p>{t.downloadHint(hasRanks)}</p>
          {choicesOf(t.formats).map(([format, label]) => (
            <button
              type="button"
              id={`download-${format}`}
              key={format}
              aria-disabled={Boolean(session.progress)}
              onClick={() => save("rankcard", format, () => engine.call("export", { ...options, format }))}
            >
              {t.scoring.labelled(t.plainTable, label)}
            </button>
          ))}
          {summary.earlierExams && <p>{t.exams.downloadHint(hasRanks)}</p>}
          {summary.earlierExams &&
            /** @type {const} */ (["xlsx", "csv"]).map((format) => (
              <button
                type="button"
                id={`progress-${format}`}
                key={format}
                aria-disabled={Boolean(session.progress)}
                onClick={() =>
                  save(t.exams.file, format, () => engine.call("export", { ...options, format, progress: true }))
                }
              >
                {t.scoring.labelled(t.exams.title, t.formats[format])}
              </button>
            ))}
          {summary.numericIds && <p class="hint">{t.describe({ code: "csv-ids", params: {} })}</p>}
        </div>
      </details>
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
