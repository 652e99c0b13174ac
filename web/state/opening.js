/** Reading an exam: for each part the engine's guess first, and then the teacher's choices over it. */
import { engine } from "../worker/client.js";
import { asSettings, labelOf } from "./exam.js";
import { columnOptions, framingOptions, sheetSettings } from "./settings.js";

/**
 * @import { Rules } from "../../wasm/index.js"
 * @import { Request, Tabs } from "../worker/reading.js"
 * @import { Outcome, PartOutcome, Refusal, Summary } from "../worker/service.js"
 * @import { Exam, Part } from "./exam.js"
 * @typedef {{ content: string | Blob, key: string, outcome: PartOutcome & { summary?: Summary } }} Guess kept, so that a change of role reads only once
 * @typedef {object} Reading what became of one part
 * @property {number} key
 * @property {Guess} [guess]
 * @property {PartOutcome & { summary?: Summary }} [outcome]
 * @property {PartOutcome} [found] the last that got as far as a sheet, whose settings stay on show
 * @property {Tabs} [tabs]
 * @typedef {{ readings: Reading[], outcome: Outcome, ruling?: import("../worker/ruling.js").Ruling }} Opened
 * @typedef {{ earlier: Reading[], judgeRules: Rules, isWanted: () => boolean }} Job once it is not wanted, the engine belongs to a later one
 */

/** @type {WeakMap<Blob, Tabs>} */
const tabsOfBooks = new WeakMap();

/** @param {Refusal} refusal @returns {Outcome} */
export const refused = (refusal) => ({ layout: null, preview: [], notices: [], refusal });

/** The engine, for as long as the job is wanted. @param {Job} job @returns {typeof engine.call} */
const engineFor =
  ({ isWanted }) =>
  (name, ...args) =>
    isWanted() ? engine.call(name, ...args) : Promise.reject({ code: "cancelled", params: {} });

/** @param {string | Blob} content @param {PartOutcome} guessed @param {Job} job */
async function tabsOf(content, { notices }, job) {
  if (typeof content === "string") return undefined;
  const first = notices.find(({ code }) => code === "other-sheets")?.params.text;
  if (first !== undefined && !tabsOfBooks.has(content))
    tabsOfBooks.set(content, await engineFor(job)("tabs", content, first));
  return tabsOfBooks.get(content);
}

/**
 * @param {Part} part
 * @param {Request["settings"]} shared
 * @param {(request: Request) => Promise<PartOutcome>} read
 * @param {Job} job
 * @returns {Promise<Reading & { outcome: PartOutcome }>}
 */
async function openPart({ key, source: { content }, settings }, shared, read, job) {
  const request = {
    options: framingOptions(settings),
    settings: shared,
    corrections: sheetSettings(settings).corrections,
  };
  const asked = JSON.stringify(request);
  const { guess: earlier, found } = job.earlier.find((reading) => reading.key === key) ?? {};
  const known = earlier?.content === content && earlier.key === asked && earlier.outcome.layout ? earlier : undefined;
  const guess = known ?? { content, key: asked, outcome: await read(request) };
  const chosen = guess.outcome.layout?.kind === "sheet" ? columnOptions(settings, guess.outcome.layout) : {};
  const options = { ...request.options, ...chosen };
  const outcome = known || Object.keys(chosen).length ? await read({ ...request, options }) : guess.outcome;
  return {
    key,
    guess,
    outcome,
    found: outcome.origin ? outcome : found,
    tabs: await tabsOf(content, guess.outcome, job),
  };
}

/** @param {Exam} exam @param {Job} job @returns {Promise<Opened>} */
async function openAlone({ parts: [part], shared }, job) {
  /** @param {Request} request */
  const read = (request) => engineFor(job)("open", part.source.content, request, job.judgeRules);
  const reading = await openPart(part, asSettings(shared), read, job);
  return { readings: [reading], outcome: reading.outcome };
}

/** A part that is refused is left out. @param {Exam} exam @param {Job} job @returns {Promise<Opened>} */
async function openTogether({ parts, shared }, job) {
  const call = engineFor(job);
  // Names are matched afterwards, so a new one reads nothing again.
  const { rename: _, ...options } = shared.options;
  /** @param {number} at @param {number[]} [citedRows] */
  const open = (at, citedRows) =>
    openPart(
      parts[at],
      asSettings({ ...shared, options }),
      (request) =>
        call("readPart", parts[at].key, parts[at].source.content, labelOf(parts[at], at), { ...request, citedRows }),
      job,
    );
  const readings = [];
  for (const at of parts.keys()) readings.push(await open(at));
  const sound = readings.flatMap(({ outcome }, at) => (outcome.refusal ? [] : [at]));
  /** @type {Outcome} */
  const nothing = { layout: null, preview: [], notices: [] };
  if (!sound.length) return { readings, outcome: nothing };
  const markers = [
    ...(options.absentMarkers ?? []),
    ...parts.flatMap(({ settings }) => settings.options.absentMarkers ?? []),
  ];
  try {
    const layout = await call(
      "combine",
      parts.map(({ key }) => key),
      { settings: asSettings(shared), ...(markers.length > 0 && { absentMarkers: [...new Set(markers)] }) },
    );
    return { readings, outcome: { ...nothing, layout } };
  } catch (error) {
    const { code, params } = /** @type {Refusal} */ (error);
    const places = params.places?.map((place) => ({ ...place, part: sound[place.part] }));
    for (const { part, row } of places ?? []) {
      const rows = places?.filter((place) => place.part === part).map((place) => place.row);
      if (!readings[part].outcome.rows?.some((shown) => shown.row === row)) readings[part] = await open(part, rows);
    }
    return { readings, outcome: refused({ code, params: { ...params, places } }) };
  }
}

/** @param {Exam} exam @param {Job} job @returns {Promise<Opened>} */
export async function open(exam, job) {
  try {
    const { readings, outcome } = await (exam.parts.length > 1 ? openTogether : openAlone)(exam, job);
    if (outcome.refusal || !outcome.layout || outcome.layout.kind === "judge") return { readings, outcome };
    const ruling = await engineFor(job)("applyRules", exam.rules, exam.plain);
    return { readings, ruling, outcome: { ...outcome, summary: ruling.summary } };
  } catch (refusal) {
    return { readings: unread(job.earlier), outcome: refused(/** @type {Refusal} */ (refusal)) };
  }
}

/** What is worth keeping while they are read again. @param {Reading[]} readings @returns {Reading[]} */
export const unread = (readings) => readings.map((reading) => ({ ...reading, outcome: undefined }));
