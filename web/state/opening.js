/** Reading an input under its settings: the engine's guess first, and then the teacher's choices over it. */
import { engine } from "../worker/client.js";
import { columnKeys, columnOptions, framingOptions, sheetSettings, subjectRules } from "./settings.js";

/**
 * @import { Notice, Options, Rules } from "../../wasm/index.js"
 * @import { Outcome } from "../worker/service.js"
 * @import { Settings } from "./settings.js"
 * @typedef {{ content: string | Blob, key: string, outcome: Outcome }} Guess kept, so that a change of role reads only once
 */

/** Giving any column a role ends all of these in the engine. The page keeps each open until it is answered. */
const ABOUT_COLUMNS = ["subjects", "marks", "group", "fillDown", "markColumn"];

/** @param {Outcome} outcome @param {Outcome} guessed @param {Settings} settings @returns {Notice[]} */
function openDoubts(outcome, guessed, { roles, confirmed, lists }) {
  if (guessed.layout?.kind !== "sheet") return [];
  const keys = columnKeys(guessed.layout);
  const answered = new Set([...confirmed, ...roles.map(([key]) => key), ...Object.values(lists).flat()]);
  const isAboutColumns = (/** @type {Notice} */ { params }) => ABOUT_COLUMNS.includes(params.option ?? "");
  const ofColumns = guessed.notices.filter(isAboutColumns).flatMap((doubt) => {
    const { columns = [], names = [], option } = doubt.params;
    const open = columns.flatMap((column, at) => (answered.has(keys[column - 1]) ? [] : [at]));
    if (option !== "subjects") return open.length === columns.length || option === "marks" ? [doubt] : [];
    const params = { ...doubt.params, columns: open.map((at) => columns[at]), names: open.map((at) => names[at]) };
    return open.length ? [{ ...doubt, params }] : [];
  });
  const others = outcome.notices.filter(
    (notice) => (notice.level === "doubt" || notice.code === "totals-differ") && !isAboutColumns(notice),
  );
  return [...others, ...ofColumns];
}

/**
 * @param {string | Blob} content @param {Settings} settings @param {Rules} judgeRules @param {Guess | undefined} earlier
 * @param {() => boolean} isWanted once it is not, the engine belongs to a later job
 * @returns {Promise<{ outcome: Outcome, guess: Guess, doubts: Notice[], rulesRefusal?: import("../worker/service.js").Refusal }>}
 */
export async function open(content, settings, judgeRules, earlier, isWanted) {
  const { corrections } = sheetSettings(settings);
  const framing = framingOptions(settings);
  /** @param {Options} options @returns {Promise<Outcome>} */
  const read = (options) =>
    engine
      .call("open", content, options, judgeRules, corrections)
      .catch((refusal) => ({ layout: null, preview: [], notices: [], refusal }));

  const key = JSON.stringify([framing, corrections]);
  const known = earlier?.content === content && earlier.key === key && earlier.outcome.layout ? earlier : undefined;
  const guess = known ?? { content, key, outcome: await read(framing) };
  const chosen = guess.outcome.layout?.kind === "sheet" ? columnOptions(settings, guess.outcome.layout) : {};
  const outcome =
    isWanted() && (known || Object.keys(chosen).length) ? await read({ ...framing, ...chosen }) : guess.outcome;
  const doubts = outcome.summary ? openDoubts(outcome, guess.outcome, settings) : [];
  const rules = outcome.summary && outcome.layout?.kind === "sheet" && subjectRules(settings, outcome.layout);
  if (!rules || !isWanted() || (rules.scope === "cohort" && !rules.weights && !rules.fullMarks))
    return { outcome, guess, doubts };
  return engine.call("setRules", rules).then(
    (summary) => ({ outcome: { ...outcome, summary }, guess, doubts }),
    (rulesRefusal) => ({ outcome, guess, doubts, rulesRefusal }),
  );
}
