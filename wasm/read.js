/** From a source to a Ranking: bytes → decode → detect a layout → the core. */
import { Core } from "./engine.js";
import { RankcardError } from "./errors.js";
import { decode } from "./input/decode.js";
import { formatOf, isMarkup } from "./input/format.js";
import { expectJudge, findJudgeInput, notJudgeInput } from "./input/judge.js";
import { Bytes, bytesOf } from "./input/source.js";
import { checkOptions, LOAD_OPTIONS, RULE_OPTIONS } from "./options.js";
import { Ranking } from "./ranking.js";
import { Work } from "./work.js";

/**
 * @import { Layout, Notice, Options, Source } from "./index.js"
 * @typedef {{ layout: Layout | null, preview: string[][], notices: Notice[] }} Findings
 *   filled in as they are made, so that they outlive a refusal
 * @typedef {object} Job one reading
 * @property {Core} core
 * @property {Options} options
 * @property {Findings} findings
 * @property {Work} work
 * @property {number | null} size of the source, in bytes
 * @property {string} encoding known for sure only once the input has been read
 * @typedef {object} Plan a core that is ready to load
 * @property {Bytes} input
 * @property {(report: any) => import("./ranking.js").Sealed} finish takes what rc_seal outputs
 * @property {(error: RankcardError) => RankcardError} locate adds what the core does not know, such as a header
 */

/** @param {Job} job @param {Bytes} bytes @param {boolean} judgeOnly @returns {Promise<Plan>} */
async function plan(job, bytes, judgeOnly) {
  const format = formatOf(await bytes.peek(1024), job.options.encoding);
  // The sheet readers are loaded on demand, to keep the judge's start quick.
  const book = () => import("./input/book.js");
  if (format !== "text") {
    if (judgeOnly) throw new RankcardError("not-judge-input");
    return (await book()).expectWorkbook(job, format, await bytes.all());
  }
  const text = new Bytes(decode(job, bytes));
  const saidToBeSheet = !judgeOnly && ("delimiter" in job.options || "headerRow" in job.options);
  const judge = saidToBeSheet ? undefined : await findJudgeInput(text, job.options.problem);
  if (judge) return expectJudge(job, text, judge);
  if (judgeOnly) throw await notJudgeInput(text);
  if (isMarkup(await text.peek(16384))) return (await book()).expectWorkbook(job, "html", await text.all());
  return (await import("./input/delimited.js")).expectText(job, text);
}

/**
 * @param {Source} source
 * @param {Options | undefined} given
 * @param {{ judgeOnly?: boolean, findings?: Findings }} [purpose]
 */
export async function read(
  source,
  given,
  { judgeOnly = false, findings = { layout: null, preview: [], notices: [] } } = {},
) {
  const options = checkOptions(given, LOAD_OPTIONS);
  if (typeof source === "string") options.encoding = "utf-8";
  const work = new Work(options);
  const { bytes, size } = bytesOf(source, work);
  const core = await Core.open();
  /** @type {Plan | undefined} */
  let planned;
  try {
    planned = await plan(
      { core, options, findings, work, size, encoding: "utf-8" },
      bytes,
      judgeOnly || "problem" in options,
    );
    for await (const chunk of planned.input) core.call("load", chunk);
    await work.report("ranking", 0, null);
    const rules = Object.fromEntries(Object.entries(options).filter(([option]) => option in RULE_OPTIONS));
    return new Ranking(core, planned.finish(core.ask("seal")), rules);
  } catch (error) {
    core.close();
    throw planned && error instanceof RankcardError && error.params.row ? planned.locate(error) : error;
  } finally {
    bytes.cancel();
  }
}
