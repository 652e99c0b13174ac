/** The controls above the list that choose who is in it. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Choice, choicesOf, GroupChoice, TrackChoice } from "../common/controls.jsx";
import { useHeaders, useText } from "../common/hooks.js";
import { changedSubject } from "./view.js";

/**
 * @import { Selected } from "../../../wasm/model/ranking.js"
 * @import { PageSelection as Selection } from "../../worker/results.js"
 * @import { ResultsProps } from "./results.jsx"
 */

/** The buttons that sort by change of rank: the most improved first, or the other way. */
const MOVERS = /** @type {const} */ ([
  ["improved", false],
  ["slipping", true],
]);

/** What each choice of result asks of a selection. */
const PASSED = { any: undefined, passed: true, failed: false };

/**
 * The buttons that sort by change of rank, and while one does, the menu of whose change.
 * @param {Pick<ResultsProps, "summary"> & { selection: Selection, select: (changes: Selection) => void }} props
 */
function Movers({ summary, selection, select }) {
  const t = useText();
  const headers = useHeaders(summary);
  const isByChange = selection.sortBy === "change" || changedSubject(selection.sortBy, summary) !== undefined;
  const sortBy = isByChange ? String(selection.sortBy) : "change";
  /** @type {[string, string][]} */
  const subjects = summary.subjects.filter(({ isQuestion }) => !isQuestion).map(({ name }) => [`change:${name}`, name]);
  return (
    <>
      {MOVERS.map(([label, reverse]) => {
        const pressed = isByChange && Boolean(selection.reverse) === reverse;
        const order = pressed ? { sortBy: "row", reverse: false } : { sortBy, reverse };
        return (
          <button type="button" class="pill movers" key={label} aria-pressed={pressed} onClick={() => select(order)}>
            {t.exams[label]}
          </button>
        );
      })}
      {isByChange && subjects.length > 1 && (
        <Choice
          bare
          name="change-in"
          label={t.exams.changeOf}
          value={sortBy}
          choices={[["change", headers.overall], ...subjects]}
          onChange={(chosen) => select({ sortBy: chosen })}
        />
      )}
    </>
  );
}

/** @param {ResultsProps & { found: Selected | undefined, count: string, children: import("preact").ComponentChildren }} props */
export function Filters({ summary, view, found, count, children }) {
  const t = useText();
  const { selection, idList } = view;
  const [listOpen, setListOpen] = useState(idList !== "");
  const listBox = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  useEffect(() => {
    if (!idList) listBox.current?.focus();
  }, [listOpen]);
  /** @param {Selection} changes */
  const select = (changes) => view.set({ selection: { ...selection, ...changes } });
  /** @param {string} list */
  const setList = (list) =>
    view.set({
      idList: list,
      listMayHaveIds: summary.showsIds && /\p{Nd}/u.test(list),
      selection: { ...selection, ids: list.trim() || undefined },
    });
  return (
    <>
      <div class="filters">
        <label class="field grow">
          <span class="unseen">{t.search}</span>
          <input
            type="search"
            id="search"
            autocomplete="off"
            spellcheck={false}
            placeholder={t.searchHint}
            value={selection.search ?? ""}
            onInput={(event) => select({ search: event.currentTarget.value })}
          />
        </label>
        <GroupChoice
          bare
          name="group"
          summary={summary}
          group={selection.group}
          onChange={(group) => select({ group })}
        />
        <TrackChoice
          bare
          name="track-filter"
          tracks={summary.scoring.tracks}
          track={selection.track}
          onChange={(track) => select({ track })}
        />
        {summary.rules.pass && (
          <Choice
            bare
            name="result-filter"
            label={t.headers.result}
            value={selection.passed === undefined ? "any" : selection.passed ? "passed" : "failed"}
            choices={choicesOf(t.scoring.pass.results)}
            onChange={(result) => select({ passed: PASSED[result] })}
          />
        )}
        <button
          type="button"
          id="toggle-ids"
          aria-expanded={listOpen}
          onClick={() => {
            setListOpen(!listOpen);
            if (listOpen) setList("");
          }}
        >
          {listOpen ? t.clearIdList : t.pasteIdList}
        </button>
        {summary.earlierExams && !summary.hidesRanks && (
          <Movers summary={summary} selection={selection} select={select} />
        )}
        {selection.counted && (
          <button
            type="button"
            class="pill"
            id="counted"
            aria-label={t.classes.showEveryone(selection.counted.label)}
            onClick={() => select({ counted: undefined })}
          >
            {selection.counted.label} ✕
          </button>
        )}
        {children}
        <span id="shown-count" role="status">
          {count}
        </span>
      </div>
      {listOpen && (
        <label class="field">
          <span>{summary.showsIds ? t.idListHint : t.nameListHint}</span>
          <textarea
            id="id-list"
            ref={listBox}
            rows={3}
            autocomplete="off"
            spellcheck={false}
            value={idList}
            onInput={(event) => setList(event.currentTarget.value)}
          />
        </label>
      )}
      {found && found.unknownCount > 0 && (
        <p class="trouble" id="unknown-ids" role="status">
          {t.unknownIds(found)}
        </p>
      )}
    </>
  );
}
