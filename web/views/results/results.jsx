/** A ranked sheet: any questions, the students, the classes, the subjects, and handing out. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { headingsOf } from "../../../wasm/markbook/index.js";
import { isOnePaper } from "../../../wasm/on-demand.js";
import { Classes } from "../classes/classes.jsx";
import { choicesOf } from "../common/controls.jsx";
import { useText } from "../common/hooks.js";
import { Provisional } from "../common/status.jsx";
import { useTyping } from "../editing/typing.js";
import { HandOut } from "../handout/handout.jsx";
import { Questions, QuestionsOffer } from "../questions/questions.jsx";
import { StudentList } from "./list.jsx";
import { Subjects } from "./subjects.jsx";
import { FRESH_VIEW, possibleSelection, viewFor, withoutHiddenList } from "./view.js";

/**
 * @import { Session } from "../../state/session.js"
 * @import { View } from "./view.js"
 * @typedef {ReturnType<typeof useResultsView>} ResultsView
 * @typedef {{ session: Session, summary: import("../../worker/service.js").Summary, view: ResultsView }} ResultsProps
 */

/**
 * The form of printing lasts from one input to the next. The headings and the logo are the markbook's.
 * @param {Session} session
 */
function usePrintChoices({ markbook, outcome, change }) {
  const { logo, exams } = markbook;
  const [chosen, setForm] = useState(/** @type {import("../handout/forms.jsx").Form} */ ("cards"));
  const { summary } = outcome ?? {};
  const isGone =
    (chosen === "borderline" && !summary?.rules.cutoffs) ||
    (chosen === "questions" && !(summary && isOnePaper(summary)));
  const form = isGone ? "cards" : chosen;
  return {
    paper: { form, logo, typedHeading: exams.at(-1)?.heading ?? "", ...headingsOf(markbook, summary) },
    setForm,
    /** @param {{ school?: string, heading?: string }} headings */
    setHeadings: (headings) => change({ type: "setHeadings", ...headings }),
    /** @param {string | undefined} chosen */
    setLogo: (chosen) => change({ type: "setLogo", logo: chosen }),
  };
}

/**
 * The Questions tab comes to the front whenever its rule comes into force, and stays until another is chosen.
 * @param {Session} session
 */
function useQuestionsTab({ outcome, serial }) {
  // There is no summary while the marks are read again, which is no change of the rule.
  const isPaper = useRef(false);
  if (outcome?.summary) isPaper.current = outcome.summary.rules.questions;
  const [leftInput, setLeftInput] = useState(/** @type {number | undefined} */ (undefined));
  useLayoutEffect(() => setLeftInput(undefined), [isPaper.current]);
  return {
    isOpen: isPaper.current && leftInput !== serial,
    /** @param {boolean} isOpen */
    setOpen: (isOpen) => setLeftInput(isOpen ? undefined : serial),
  };
}

/**
 * What is on show, and the means to change it.
 * @param {Session} session
 */
export function useResultsView(session) {
  const { outcome, serial, paper: ticks } = session;
  const summary = outcome?.summary;
  const table = useMemo(() => JSON.stringify([outcome?.layout, summary?.size]), [outcome?.layout, summary?.size]);
  const [chosen, setChosen] = useState({ view: FRESH_VIEW, serial, table });
  const kept = viewFor(chosen, { serial, table });
  const view = useMemo(() => withoutHiddenList(kept, summary), [kept, summary?.showsIds]);
  const possible = summary ? possibleSelection(view.selection, summary) : view.selection;
  // The list goes back to its top for each new object, so an equal selection must stay the same one. Hiding
  // the ranks changes the order of any selection.
  const selection = useMemo(() => ({ ...possible }), [view.selection, JSON.stringify(possible), summary?.hidesRanks]);
  // An edit can empty the chosen class and so change the selection, but the grid must then keep its rows.
  const chosenOrder = useMemo(() => ({}), [view.selection, summary?.hidesRanks]);
  // While an input is being read, or is refused, there is no summary, but what was hidden must stay so.
  const showRanks = useRef(true);
  if (summary) showRanks.current = !summary.rules.hideRanks;
  const questionsTab = useQuestionsTab(session);
  // Taking a column of remarks reads the sheet again, and the list does not last through that.
  const resumesEditing = useRef(false);
  return {
    ...view,
    tab: questionsTab.isOpen ? /** @type {const} */ ("questions") : view.tab,
    ...usePrintChoices(session),
    selection,
    chosenOrder,
    resumesEditing,
    typing: useTyping(session),
    showRanks: showRanks.current,
    ticks,
    /** @param {Partial<Omit<View, "tab"> & { tab: View["tab"] | "questions" }>} changes */
    set({ tab, ...changes }) {
      if (tab) questionsTab.setOpen(tab === "questions");
      setChosen({ view: { ...view, ...changes, tab: tab && tab !== "questions" ? tab : view.tab }, serial, table });
    },
  };
}

const TABS = { questions: Questions, class: StudentList, classes: Classes, subjects: Subjects, handout: HandOut };

/** @param {ResultsProps} props */
export function Results(props) {
  const t = useText();
  const { session, summary, view } = props;
  const Tab = TABS[view.tab];
  const tabs = choicesOf(t.tabs).filter(([tab]) => tab !== "questions" || summary.rules.questions);
  return (
    <div class="results">
      <div class="tabs">
        <nav aria-label={t.views}>
          {tabs.map(([tab, label]) => (
            <button
              type="button"
              id={`tab-${tab}`}
              key={tab}
              aria-current={tab === view.tab && "page"}
              onClick={() => view.set({ tab })}
            >
              {label}
            </button>
          ))}
        </nav>
        <label class="switch">
          <input
            type="checkbox"
            id="hide-ranks"
            checked={summary.rules.hideRanks}
            onChange={(event) => session.setRules({ hideRanks: event.currentTarget.checked })}
          />
          {t.hideRanks}
        </label>
      </div>
      {view.tab !== "handout" && <Provisional summary={summary} />}
      <h2 class="unseen">{t.tabs[view.tab]}</h2>
      {view.tab === "subjects" && <QuestionsOffer {...props} />}
      <Tab {...props} />
    </div>
  );
}
