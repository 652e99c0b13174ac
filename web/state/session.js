/** The page's state: the input, the options chosen for it, and what the engine made of them. */
import { useRef, useState } from "preact/hooks";
import { engine } from "../worker/client.js";
import { noEdits, optionsFor, withRole } from "./edits.js";

/**
 * @import { Options, Progress, Rules } from "../../wasm/index.js"
 * @import { Outcome, Refusal } from "../worker/service.js"
 * @typedef {{ content: string | Blob, held: boolean, name?: string }} Source `held` if it is kept out of the text box
 * @typedef {object} State
 * @property {Source} source
 * @property {number} serial counts inputs, so that views start afresh with each
 * @property {Options} options
 * @property {import("./edits.js").Edits} [edits] the part of the options that comes from the preview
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

/** Another sheet, header row or delimiter makes other columns. @type {Options} */
const FRESH_COLUMNS = {
  id: undefined,
  name: undefined,
  group: undefined,
  subjects: undefined,
  weights: undefined,
  fullMarks: undefined,
  scope: undefined,
};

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

export function useSession() {
  /** @type {State} */
  const initial = { source: NO_SOURCE, serial: 0, options: {}, judgeRules: { average: "exact" }, mode: "start" };
  const [state, setState] = useState(initial);
  const latest = useRef({ state, job: 0 }).current;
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
    const { source, options, judgeRules, mode } = { ...latest.state, ...changes };
    const cleared = { previous: undefined, ...changes, outcome: undefined, rulesRefusal: undefined };
    if (typeof source.content === "string" && !/\S/.test(source.content))
      return update({ ...cleared, options: {}, edits: undefined, mode: "start", progress: undefined });
    update({ ...cleared, progress: { stage: "reading", done: 0, total: null } });
    /** @type {Outcome} */
    const outcome = await engine
      .call("open", source.content, options, judgeRules)
      .catch((refusal) => ({ layout: null, preview: [], notices: [], refusal }));
    const shown = await editable(source, outcome).catch(() => source);
    if (job !== latest.job) return;
    const kind = outcome.layout?.kind ?? (outcome.refusal?.params.problem || options.problem ? "judge" : mode);
    update({ outcome, source: shown, progress: undefined, mode: kind });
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

  /** The last outcome with a layout, whose settings stay on show. */
  const lastLaidOut = () => [latest.state.outcome, latest.state.previous].find((outcome) => outcome?.layout);
  const currentEdits = () =>
    latest.state.edits ?? noEdits(/** @type {import("../../wasm/index.js").SheetLayout} */ (lastLaidOut()?.layout));

  /** Ranks again without reading again. @param {Rules} rules @param {Partial<State>} [also] kept if the rules are */
  async function setRules(rules, also) {
    const {
      job,
      state: { outcome, mode },
    } = latest;
    /** @returns {Partial<State>} */
    const kept = () => ({
      ...also,
      ...(mode === "judge" ? { judgeRules: rules } : { options: { ...latest.state.options, ...rules } }),
    });
    if (!outcome?.summary) return reload({ ...kept(), previous: lastLaidOut() });
    try {
      const summary = await withProgress("ranking", () => engine.call("setRules", rules));
      if (job === latest.job) update({ ...kept(), outcome: { ...outcome, summary }, rulesRefusal: undefined });
    } catch (refusal) {
      if (job === latest.job) update({ rulesRefusal: /** @type {Refusal} */ (refusal) });
    }
  }

  return {
    ...state,
    withProgress,
    setRules,
    /** A new input. @param {Source} source */
    replace: (source) => reload({ source, options: {}, edits: undefined, serial: latest.state.serial + 1 }),
    /** The same input, edited. @param {Source} source */
    edit: (source) => reload({ source }),
    resetOptions: () => reload({ options: {}, edits: undefined, previous: lastLaidOut() }),

    /** @param {Options} changes undefined takes an option back to its guess */
    setOptions(changes) {
      const { options, edits } = latest.state;
      const afresh = ["sheet", "headerRow", "delimiter"].some((option) => option in changes);
      const id = /** @type {number[] | undefined} */ (changes.id);
      const kept =
        edits && id
          ? { ...edits, guess: { ...edits.guess, id }, roles: edits.roles.filter(([, role]) => role !== "id") }
          : edits;
      reload({
        options: { ...options, ...(afresh && FRESH_COLUMNS), ...changes },
        edits: afresh ? undefined : kept,
        previous: lastLaidOut(),
      });
    },

    /** @param {number} column @param {import("./edits.js").Role} role */
    setRole(column, role) {
      const edits = withRole(currentEdits(), column, role);
      const options = { ...latest.state.options, ...optionsFor(edits) };
      reload({
        edits,
        options: options.group.length ? options : { ...options, scope: undefined },
        previous: lastLaidOut(),
      });
    },

    /** @param {"weights" | "fullMarks"} rule @param {number} column @param {string | null} value */
    setSubjectRule(rule, column, value) {
      const edits = { ...currentEdits(), [rule]: { ...currentEdits()[rule], [column]: value } };
      return setRules({ [rule]: optionsFor(edits)[rule] }, { edits });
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
