/** What was read, in one line, which opens to the sheet's preview and every setting. */
import { useEffect, useState } from "preact/hooks";
import { asNumber } from "../../../wasm/internal.js";
import { Choice, Entry } from "../common/controls.jsx";
import { useText } from "../common/hooks.js";
import { Notices, Trouble } from "../common/status.jsx";
import { Preview } from "./preview.jsx";

/**
 * @import { Session } from "../../state/session.js"
 * @import { SheetLayout } from "../../../wasm/index.js"
 */

/** Notices that the one line counts. The others may mean a wrong result, and always show. */
const ROUTINE = ["skipped-row", "more-skipped-rows", "ignored-column", "guessed-encoding"];
const ENCODINGS = [
  "utf-8",
  "gb18030",
  "big5",
  "windows-1252",
  "windows-1251",
  "shift_jis",
  "euc-kr",
  "utf-16le",
  "utf-16be",
];

/** @param {string[]} values @param {string} current @returns {[string, string][]} */
const including = (values, current) => [...new Set([...values, current])].map((value) => [value, value]);

/** @param {{ session: Session, layout: SheetLayout }} props */
function FileSettings({ session: { setOptions, options, source }, layout }) {
  const t = useText();
  // After a refusal the layout is an earlier one, and what was chosen since must still show.
  const {
    headerRow = layout.headerRow,
    encoding = layout.encoding,
    delimiter = layout.delimiter,
    decimal = layout.decimal,
  } = options;
  const { sheets } = layout;
  const sheet = layout.sheet && String(options.sheet ?? layout.sheet);
  /** @type {Record<string, string>} */
  const delimiters = t.delimiters;
  return (
    <div class="filters">
      {sheet !== null && (
        <Choice
          name="sheet"
          label={t.settings.sheet}
          value={sheet}
          choices={including(sheets, sheet)}
          onChange={(sheet) => setOptions({ headerRow: undefined, sheet })}
        />
      )}
      <Entry
        name="headerRow"
        label={t.settings.headerRow}
        numeric
        value={String(headerRow)}
        onChange={(row) => setOptions({ headerRow: row ? /** @type {number} */ (asNumber(row)) : undefined })}
      />
      {encoding && typeof source.content !== "string" && (
        <Choice
          name="encoding"
          label={t.settings.encoding}
          value={encoding}
          choices={including(ENCODINGS, encoding)}
          onChange={(encoding) => setOptions({ encoding })}
        />
      )}
      {delimiter && (
        <Choice
          name="delimiter"
          label={t.settings.delimiter}
          value={delimiter}
          choices={including(Object.keys(delimiters), delimiter).map(([value]) => [value, delimiters[value] ?? value])}
          onChange={(delimiter) => setOptions({ delimiter })}
        />
      )}
      <Choice
        name="decimal"
        label={t.settings.decimal}
        value={decimal}
        choices={[
          [".", "75.5"],
          [",", "75,5"],
        ]}
        onChange={(decimal) => setOptions({ decimal })}
      />
      <Entry
        name="absentMarkers"
        label={t.settings.absentMarkers}
        value={options.absentMarkers?.join("; ") ?? ""}
        onChange={(list) =>
          setOptions({
            absentMarkers: list
              .split(/[;；、]/)
              .map((marker) => marker.trim())
              .filter(Boolean),
          })
        }
      />
    </div>
  );
}

/** @param {{ session: Session, layout: SheetLayout }} props */
function Rules({ session, layout }) {
  const t = useText();
  const rules = /** @type {const} */ (["ties", "absent", "median", "average", "scope"]).filter(
    (rule) => rule !== "scope" || layout.group.length,
  );
  return (
    <div class="filters rules">
      {rules.map((rule) => {
        const choices = Object.entries(t.rules[rule]);
        return (
          <Choice
            key={rule}
            name={rule}
            label={t.settings[rule]}
            value={session.options[rule] ?? choices[0][0]}
            choices={choices}
            onChange={(value) => session.setRules({ [rule]: value })}
          />
        );
      })}
    </div>
  );
}

/** @param {{ session: Session, showRanks: boolean }} props */
export function Reading({ session, showRanks }) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const outcome = session.outcome?.layout ? session.outcome : (session.previous ?? session.outcome);
  const needsRoles = session.outcome?.refusal?.code === "no-subjects";
  useEffect(() => {
    if (needsRoles) setOpen(true);
  }, [needsRoles]);
  const layout = outcome?.layout;
  if (!outcome || layout?.kind !== "sheet") return null;
  const summary = session.outcome?.summary;
  const notices = summary?.notices ?? (session.outcome ?? outcome).notices;
  /** @param {string} code */
  const counted = (code) => notices.filter((notice) => notice.code === code).length;
  const skippedRows =
    counted("skipped-row") + (notices.find(({ code }) => code === "more-skipped-rows")?.params.found ?? 0);
  return (
    <div class="panel reading">
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span id="what-was-read">
            {summary
              ? t.whatWasRead(
                  summary.size,
                  summary.groupCount,
                  summary.subjects.map(({ name }) => name),
                  skippedRows,
                  counted("ignored-column"),
                )
              : t.howItIsRead}
          </span>
          <span class="link">{open ? t.close : t.review}</span>
        </summary>
        {open && (
          <>
            <h3>{t.theSheet}</h3>
            <FileSettings session={session} layout={layout} />
            <Preview session={session} layout={layout} rows={outcome.preview} notices={notices} showRanks={showRanks} />
            <Trouble refusal={session.rulesRefusal} />
            <Notices notices={notices.filter(({ code }) => ROUTINE.includes(code))} />
            <h3>{t.theRules}</h3>
            <Rules session={session} layout={layout} />
          </>
        )}
      </details>
      <Notices notices={notices.filter(({ code }) => !ROUTINE.includes(code))} />
    </div>
  );
}
