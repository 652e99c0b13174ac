/** Everyone's marks and ranks, to sort, filter and search. */
import { useEffect, useState } from "preact/hooks";
import { engine } from "../client.js";
import { useAnswer, useText } from "../hooks.js";
import { shortMark } from "./card.jsx";
import { GroupChoice } from "./controls.jsx";
import { Trouble } from "./status.jsx";
import { StudentPanel } from "./student.jsx";
import { useViewport, VirtualTable } from "./virtual.jsx";

/**
 * @import { CardWithTies, Selection } from "../../wasm/ranking.js"
 * @import { ResultsProps } from "./results.jsx"
 */

const ROW_HEIGHT = 40;

/** IDs come one to a line, or on one line with commas or spaces. @param {string} list */
function idLines(list) {
  const parted = list.replace(/[,;\t，；、]/g, "\n").trim();
  return parted ? (parted.includes("\n") ? parted : parted.replace(/\s+/g, "\n")) : undefined;
}

/** @param {ResultsProps & { found: import("../../wasm/ranking.js").Selected | undefined }} props */
function Filters({ summary, view, found }) {
  const t = useText();
  const { selection, idList } = view;
  const [listOpen, setListOpen] = useState(idList !== "");
  /** @param {Selection} changes */
  const select = (changes) => view.set({ selection: { ...selection, ...changes } });
  /** @param {string} list */
  const setList = (list) => view.set({ idList: list, selection: { ...selection, ids: idLines(list) } });
  return (
    <>
      <div class="filters">
        <label class="field grow">
          <span>{t.search}</span>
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
        <GroupChoice name="group" summary={summary} group={selection.group} onChange={(group) => select({ group })} />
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
      </div>
      {listOpen && (
        <label class="field">
          <span>{t.idListHint}</span>
          <textarea
            id="id-list"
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
          {t.unknownIds(found.unknownCount, found.unknown)}
        </p>
      )}
    </>
  );
}

/** @param {{ standing: CardWithTies["subjects"][0] | CardWithTies["overall"], mark: string | number, showRanks: boolean }} props */
const MarkCell = ({ standing: { rank, groupRank }, mark, showRanks }) => (
  <td class="figure">
    {mark}
    {showRanks && rank !== null && <small>{groupRank === null ? `#${rank}` : `#${rank} · ${groupRank}`}</small>}
  </td>
);

/** @param {{ card: CardWithTies } & Pick<ResultsProps, "summary" | "view">} props */
function Cells({ card, summary, view: { showRanks } }) {
  const t = useText();
  const { overall, best } = card;
  /** The table's arrow keys do the same, so this is for pointers and screen readers. @param {string} text */
  const opener = (text) => (
    <th scope="row">
      <button type="button" tabIndex={-1}>
        {text}
      </button>
    </th>
  );
  return (
    <>
      {summary.hasNames ? (
        <>
          {opener(card.name ?? "–")}
          <td>{card.id}</td>
        </>
      ) : (
        opener(card.id)
      )}
      {summary.groupCount > 0 && <td>{card.group}</td>}
      {showRanks && (
        <td class="best-cell">
          {best && (
            <>
              <b>{best.rank}</b> {best.subject ?? t.headers.overall}
            </>
          )}
        </td>
      )}
      <MarkCell standing={overall} mark={shortMark(overall.mark)} showRanks={showRanks} />
      <td class="figure">{overall.total ?? "–"}</td>
      {card.subjects.map((subject, s) => (
        <MarkCell key={s} standing={subject} mark={subject.mark ?? t.absent} showRanks={showRanks} />
      ))}
    </>
  );
}

/** @param {ResultsProps} props @param {import("../text/en.js").Text} t @returns {{ label: string, sortBy?: string | number, kind: string }[]} */
const columnsOf = ({ summary, view }, t) => [
  ...(summary.hasNames ? [{ label: t.headers.name, sortBy: "name", kind: "name" }] : []),
  { label: t.headers.id, sortBy: "id", kind: "id" },
  ...(summary.groupCount ? [{ label: t.headers.group, sortBy: "group", kind: "group" }] : []),
  ...(view.showRanks ? [{ label: t.headers.bestRank, sortBy: "best", kind: "best-cell" }] : []),
  { label: t.headers.overall, sortBy: "overall", kind: "figure" },
  { label: t.headers.total, kind: "figure total" },
  ...summary.subjects.map(({ name }, s) => ({ label: name, sortBy: s, kind: "figure" })),
];

/** Each press goes on: in order, reversed, and back to the sheet's order. @param {{ column: ReturnType<typeof columnsOf>[0], view: ResultsProps["view"] }} props */
function Heading({ column: { label, sortBy, kind }, view }) {
  const { selection } = view;
  if (sortBy === undefined)
    return (
      <th scope="col" class={kind}>
        {label}
      </th>
    );
  const sorted = selection.sortBy === sortBy;
  const descending = (kind === "figure") !== Boolean(selection.reverse);
  const next = sorted && selection.reverse ? { sortBy: "row", reverse: false } : { sortBy, reverse: sorted };
  return (
    <th scope="col" class={kind} aria-sort={sorted ? (descending ? "descending" : "ascending") : undefined}>
      <button type="button" title={label} onClick={() => view.set({ selection: { ...selection, ...next } })}>
        <span>{label}</span>
        <span aria-hidden="true" class="arrow">
          {sorted ? (descending ? "↓" : "↑") : "↕"}
        </span>
      </button>
    </th>
  );
}

/** @param {ResultsProps} props */
export function ClassView(props) {
  const t = useText();
  const { summary, view } = props;
  const { selection } = view;
  const [total, setTotal] = useState(summary.size);
  const viewport = useViewport(total, ROW_HEIGHT, selection);
  const { from, count } = viewport;
  const {
    value: page,
    refusal,
    stale,
  } = useAnswer(
    async () => ({ from, selection, ...(await engine.call("cards", selection, from, count)) }),
    [summary, selection, from, count],
  );
  useEffect(() => setTotal(page?.total ?? (refusal ? 0 : summary.size)), [page, refusal]);
  /** @param {number} row */
  const cardAt = (row) => page?.cards[row - page.from];

  // The keyboard may choose a row before it has arrived.
  const [wanted, setWanted] = useState(-1);
  useEffect(() => {
    if (!cardAt(wanted)) return;
    view.set({ student: cardAt(wanted)?.id });
    setWanted(-1);
  }, [wanted, page]);
  const chosenAt = page?.cards.findIndex(({ id }) => id === view.student) ?? -1;
  const active = wanted >= 0 || !page || chosenAt < 0 ? wanted : page.from + chosenAt;

  const columns = columnsOf(props, t);
  return (
    <div class="class">
      <div class={summary.size > 99999 ? "panel large" : "panel"} aria-busy={stale}>
        <Filters {...props} found={page} />
        <Trouble refusal={refusal} />
        <p class="caption">
          <span id="shown-count" role="status">
            {page && page.selection !== selection ? t.working : t.shownCount(total, summary.size)}
          </span>
          <span>{t.tableKey(view.showRanks, summary.groupCount > 0)}</span>
        </p>
        <VirtualTable
          viewport={viewport}
          kind="students"
          label={t.tableLabel}
          columns={columns.length}
          head={columns.map((column, at) => <Heading key={at} column={column} view={view} />)}
          cells={(row) => {
            const card = cardAt(row);
            return card && <Cells card={card} summary={summary} view={view} />;
          }}
          active={active}
          onActive={setWanted}
        />
      </div>
      <StudentPanel summary={summary} view={view} />
    </div>
  );
}
