/** From a source to a Ranking: tell its format, fill the core from it, and apply the rules. */
import { Monitor } from "../calls/monitor.js";
import { checkOptions, LOAD_OPTIONS, RULE_OPTIONS } from "../calls/options.js";
import { openCore } from "../engine/core.js";
import { decode } from "../formats/encodings.js";
import { isRecords } from "../formats/records.js";
import { formatOf, isMarkup } from "../formats/signatures.js";
import { Bytes, bytesOf } from "../formats/source.js";
import { findJudgeInput, loadJudgeInput, notJudgeInput } from "../judge/input.js";
import { RankcardError } from "../text/errors.js";
import { Ranking } from "./ranking.js";

/**
 * @import { Layout, Notice, Options, Source } from "../index.js"
 * @typedef {{ row: number, column: number, text: string }} Correction of one cell; both count from 1
 * @typedef {object} Findings filled in as they are made, so that they outlive a refusal
 * @property {Layout | null} layout
 * @property {string[][]} preview
 * @property {Notice[]} notices
 * @property {import("./sheet.js").Origin} [origin]
 * @property {{ row: number, cells: string[] }[]} [rows] the first `shownRows`, and any others that a notice cites
 * @typedef {object} Reading one source, while it is being read
 * @property {import("../engine/core.js").Core} core
 * @property {Options} options
 * @property {Findings} findings
 * @property {Monitor} monitor
 * @property {Correction[]} corrections
 * @property {number} shownRows
 * @property {number | null} size of the source, in bytes
 * @property {string} encoding known for sure only once the input has been read
 */

/** @returns {Findings} */
export const noFindings = () => ({ layout: null, preview: [], notices: [] });

/** On demand, to keep the judge's start quick. */
const sheetReader = () => import("./sheet.js");

/** @param {Reading} reading @param {Bytes} bytes @param {boolean} judgeOnly */
async function loadTable(reading, bytes, judgeOnly) {
  const { core, options } = reading;
  const format = formatOf(await bytes.peek(1024), options.encoding);
  if (format !== "text") {
    if (judgeOnly) throw new RankcardError("not-judge-input");
    return (await sheetReader()).loadSheet(reading, format, bytes);
  }
  const text = new Bytes(decode(reading, bytes));
  const saidToBeSheet = !judgeOnly && ("delimiter" in options || "headerRow" in options);
  const judge = saidToBeSheet ? undefined : await findJudgeInput(core, text, options.problem);
  if (judge) return loadJudgeInput(reading, text, judge);
  if (judgeOnly) throw await notJudgeInput(core, text);
  return (await sheetReader()).loadSheet(reading, isMarkup(await text.peek(16384)) ? "html" : "text", text);
}

/**
 * @param {Source} source
 * @param {Options | undefined} given
 * @param {{ judgeOnly?: boolean, findings?: Findings, corrections?: Correction[], shownRows?: number }} [purpose]
 */
export async function read(
  source,
  given,
  { judgeOnly = false, findings = noFindings(), corrections = [], shownRows = 0 } = {},
) {
  const options = checkOptions(given, LOAD_OPTIONS);
  if (typeof source === "string") options.encoding = "utf-8";
  const monitor = new Monitor(options);
  const { bytes, size } = bytesOf(isRecords(source) ? "" : source, monitor);
  const core = await openCore();
  try {
    const reading = { core, options, findings, monitor, size, corrections, shownRows, encoding: "utf-8" };
    const mustBeJudge = judgeOnly || "problem" in options;
    if (isRecords(source) && mustBeJudge) throw new RankcardError("not-judge-input");
    const sealed = isRecords(source)
      ? await (await sheetReader()).loadSheet(reading, "records", source)
      : await loadTable(reading, bytes, mustBeJudge);
    const doubts = sealed.notices.filter(({ level }) => level === "doubt");
    if (options.strict && doubts.length) throw new RankcardError("in-doubt", { doubts });
    const rules = Object.fromEntries(Object.entries(options).filter(([option]) => option in RULE_OPTIONS));
    return new Ranking(core, sealed, rules);
  } catch (error) {
    core.close();
    throw error;
  } finally {
    bytes.cancel();
  }
}

/**
 * Reads judge input for one piece of work, and then frees it.
 * @template T
 * @param {Source} source
 * @param {Options | undefined} options
 * @param {(ranking: Ranking) => T | Promise<T>} work
 */
export async function withJudgeInput(source, options, work) {
  const ranking = await read(source, options, { judgeOnly: true });
  try {
    return await work(ranking);
  } finally {
    ranking.close();
  }
}
