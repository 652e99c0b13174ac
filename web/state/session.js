/** The page's state: the input, the settings chosen for it, and what the engine made of them. */
import { useRef, useState } from "preact/hooks";
import { engine } from "../worker/client.js";
import { open } from "./opening.js";
import { NO_SETTINGS, withOptions } from "./settings.js";

/**
 * @import { Notice, Progress, Rules, SheetLayout } from "../../wasm/index.js"
 * @import { Outcome, Refusal } from "../worker/service.js"
 * @import { Change, Settings } from "./settings.js"
 * @typedef {{ content: string | Blob, held: boolean, name?: string }} Source `held` if it is kept out of the text box
 * @typedef {object} State
 * @property {Source} source
 * @property {number} serial counts inputs, so that views start afresh with each
 * @property {Settings} settings
 * @property {Pick<State, "source" | "serial" | "settings">[]} history what Undo goes back to, the latest last
 * @property {import("./opening.js").Guess} [guess]
 * @property {Notice[]} doubts those still open
 * @property {Rules} judgeRules they outlast an input, since a learner tries many against one judge
 * @property {"start" | "judge" | "sheet"} mode kept while loading, so that the page does not jump
 * @property {Outcome} [outcome]
 * @property {Outcome} [previous] for the same input, to keep its settings on show while it is read again
 * @property {Progress} [progress] present while the engine is at work
 * @property {Refusal} [rulesRefusal]
 * @typedef {ReturnType<typeof useSession>} Session
 */

/** A text box freezes the page with much more than this. */
const MAX_SHOWN_CHARACTERS = 150000;
const MAX_SHOWN_LINES = 5000;
/** After an input this large, a new worker gives its memory back. */
const LARGE_BYTES = 2 ** 23;
const UNDO_STEPS = 50;

/** @type {Source} */
export const NO_SOURCE = { content: "", held: false };

/** @param {string} text @returns {Source} */
export const textSource = (text) => ({
  content: text,
  held: text.length > MAX_SHOWN_CHARACTERS || text.split("\n").length > MAX_SHOWN_LINES,
});
/** @param {Source} source */
export const sizeOf = ({ content }) => (typeof content === "string" ? content.length : content.size);

/** A small file of judge input goes in the text box, where it can be edited. @param {Source} source @param {Outcome} outcome */
async function editable(source, { layout }) {
  if (layout?.kind !== "judge" || typeof source.content === "string" || sizeOf(source) > MAX_SHOWN_CHARACTERS)
    return source;
  const shown = textSource(new TextDecoder(layout.encoding).decode(await source.content.arrayBuffer()));
  return shown.held ? source : shown;
}

/** While a doubt is open, whatever shows or prints the results says so. @param {Outcome} outcome @param {Notice[]} doubts @returns {Outcome} */
const marked = (outcome, doubts) =>
  outcome.summary ? { ...outcome, summary: { ...outcome.summary, provisional: doubts.length > 0 } } : outcome;

/** @param {Source} source */
const isBlank = ({ content }) => typeof content === "string" && !/\S/.test(content);
/** @param {Source} source */
const lineCount = ({ content }) => (typeof content === "string" ? content.trimEnd().split("\n").length : 0);

export function useSession() {
  /** @type {State} */
  const initial = {
    source: NO_SOURCE,
    serial: 0,
    settings: NO_SETTINGS,
    history: [],
    doubts: [],
    judgeRules: { average: "exact" },
    mode: "start",
  };
  const [state, setState] = useState(initial);
  const latest = useRef({ state, job: 0, inputs: 0 }).current;
  /** @param {Partial<State>} changes */
  const update = (changes) => {
    latest.state = { ...latest.state, ...changes };
    setState(latest.state);
  };
  engine.onProgress = (progress) => latest.state.progress && update({ progress });

  /** @param {Partial<State>} changes */
  async function reload(changes) {
    const job = ++latest.job;
    if (engine.busy || sizeOf(latest.state.source) > LARGE_BYTES) engine.stop();
    const { source, settings, judgeRules, mode, guess } = { ...latest.state, ...changes };
    const cleared = { previous: undefined, ...changes, outcome: undefined, doubts: [], rulesRefusal: undefined };
    if (isBlank(source))
      return update({ ...cleared, settings: NO_SETTINGS, guess: undefined, mode: "start", progress: undefined });
    update({ ...cleared, progress: { stage: "reading", done: 0, total: null } });
    const opened = await open(source.content, settings, judgeRules, guess, () => job === latest.job);
    const { outcome, doubts } = opened;
    const shown = await editable(source, outcome).catch(() => source);
    if (job !== latest.job) return;
    const isJudge = outcome.refusal?.params.problem || settings.options.problem;
    const kind = outcome.layout?.kind ?? (isJudge ? "judge" : outcome.origin?.sheet ? "sheet" : mode);
    update({ ...opened, outcome: marked(outcome, doubts), source: shown, progress: undefined, mode: kind });
  }

  /** Runs a job with the progress bar up. @template T @param {Progress["stage"]} stage @param {() => Promise<T>} work */
  async function withProgress(stage, work) {
    const { job } = latest;
    update({ progress: { stage, done: 0, total: null } });
    try {
      return await work();
    } finally {
      if (job === latest.job) update({ progress: undefined });
    }
  }

  /** The last outcome that got as far as a sheet, whose settings stay on show. */
  const lastFound = () => [latest.state.outcome, latest.state.previous].find((outcome) => outcome?.origin);

  /** The history, with the present as its last step. */
  function remembered() {
    const { source, serial, settings, history } = latest.state;
    return isBlank(source) ? history : [...history.slice(1 - UNDO_STEPS), { source, serial, settings }];
  }

  /** A change must not make the engine choose another sheet. @param {Change} change @returns {Partial<State>} */
  function changed(change) {
    const { settings, guess, mode } = latest.state;
    const layout = /** @type {SheetLayout} */ (guess?.outcome.layout);
    const pinned = withOptions({ sheet: settings.options.sheet ?? lastFound()?.origin?.sheet ?? undefined })(
      settings,
      layout,
    );
    return { settings: change(pinned, layout), ...(mode !== "judge" && { history: remembered() }) };
  }

  /** Ranks again without reading again. @param {Partial<State>} changes kept if the rules are @param {Rules} rules */
  async function rerank(changes, rules) {
    const { job } = latest;
    const { outcome, doubts } = latest.state;
    if (!outcome?.summary) return reload({ ...changes, previous: lastFound() });
    try {
      const summary = await withProgress("ranking", () => engine.call("setRules", rules));
      if (job === latest.job)
        update({ ...changes, outcome: marked({ ...outcome, summary }, doubts), rulesRefusal: undefined });
    } catch (refusal) {
      if (job === latest.job) update({ rulesRefusal: /** @type {Refusal} */ (refusal) });
    }
  }

  /** @param {Change} change */
  const change = (change) => reload({ ...changed(change), previous: lastFound() });

  return {
    ...state,
    withProgress,
    change,
    /** Headers of the columns that could name a track. */
    columnChoices: /** @type {string[]} */ ([]),
    trackColumn: /** @type {string | null} */ (null),
    /** @param {string | null} header */
    setTrackColumn: (header) => change(withOptions(/** @type {{}} */ ({ track: header ?? undefined }))),
    /** For the report. */
    sources: {
      files: state.source.name ? [state.source.name] : [],
      corrections: /** @type {{ part?: string, row: number, column: number, was: string, text: string }[]} */ ([]),
    },
    /** @param {Rules} rules */
    setRules: (rules) =>
      rerank(latest.state.mode === "judge" ? { judgeRules: rules } : changed(withOptions(rules)), rules),
    /** A new input. @param {Source} source */
    replace: (source) => reload({ source, settings: NO_SETTINGS, history: remembered(), serial: ++latest.inputs }),
    resetSettings: () => change(() => NO_SETTINGS),

    /** The same input, edited. What goes by a row's number is dropped if the rows may have moved. @param {Source} source */
    edit(source) {
      const { settings, history } = latest.state;
      const moved = lineCount(source) !== lineCount(latest.state.source);
      const sheets = Object.entries(settings.sheets).map(([key, sheet]) => [
        key,
        { ...sheet, corrections: [], ...(moved && { skipRows: [], keepRows: [] }) },
      ]);
      // A step that was only a setting would now take the edit back too.
      const steps = history.map((step) => (step.serial === latest.state.serial ? { ...step, source } : step));
      reload({
        source,
        settings: { ...settings, sheets: Object.fromEntries(sheets) },
        history: isBlank(source) ? remembered() : steps,
      });
    },

    undo() {
      const { history, serial } = latest.state;
      const step = history.at(-1);
      if (step)
        reload({ ...step, history: history.slice(0, -1), previous: step.serial === serial ? lastFound() : undefined });
    },

    cancel() {
      if (latest.state.progress?.stage === "writing") return void engine.call("cancelExport").catch(() => {});
      latest.job++;
      engine.stop();
      update({
        progress: undefined,
        outcome: { layout: null, preview: [], notices: [], refusal: { code: "cancelled", params: {} } },
      });
    },
  };
}
