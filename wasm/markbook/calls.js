/** The released calls that read sheets. Each makes a markbook that takes no suggestions, and evaluates it once. */
import { savedTermsFor } from "../model/create-ranking.js";
import { requireParts } from "../model/parts.js";
import { COMBINE_OPTIONS, checkOptions, isRecord, LOAD_OPTIONS, PART_OPTIONS } from "../options/index.js";
import { errorOfPart, RankcardError } from "../text/errors.js";
import { evaluate } from "./evaluation/evaluate.js";
import { createMarkbook, markFile } from "./markbook.js";

/**
 * @import { CombineOptions, Options, Part, Source } from "../index.js"
 * @import { Ranking } from "../model/ranking.js"
 */

/**
 * For a call that has no way to go on past a refusal, so that its evaluation has a ranking or has thrown.
 * @param {import("./evaluation/types.js").Evaluation} evaluation
 */
export const rankingFrom = ({ ranking }) => /** @type {Ranking} */ (ranking);

/** @param {Source} source */
const markbookOfSource = (source) => createMarkbook([{ parts: [{ file: markFile({ content: source }) }] }]);

/**
 * A part as the API takes it, checked, as a markbook holds it.
 * @param {Part} part
 * @param {number} place from 0
 */
export function fromApiPart(part, place) {
  const { name, lastModified } = /** @type {Partial<File>} */ (Object(part?.source));
  const fileName = typeof name === "string" ? name : undefined;
  const named = [part?.label, part?.sheet].find((text) => typeof text === "string" && text.trim());
  const label = String(named || fileName?.replace(/\.[^.]*$/, "") || place + 1).trim();
  try {
    if (!isRecord(part))
      throw new RankcardError("bad-option", { option: "parts", names: ["a list of { source }"], text: String(part) });
    const { source, label: _label, ...options } = checkOptions(part, PART_OPTIONS);
    return { file: markFile({ content: source, name: fileName, modified: lastModified }), label, options };
  } catch (error) {
    throw errorOfPart(error, label);
  }
}

/**
 * @param {Source} source
 * @param {Options | undefined} given
 */
export async function rankSource(source, given) {
  const options = checkOptions(given, LOAD_OPTIONS);
  return rankingFrom(await evaluate(markbookOfSource(source), { options }));
}

/**
 * @param {readonly Part[]} parts
 * @param {CombineOptions | undefined} given
 */
export async function rankParts(parts, given) {
  const options = checkOptions(given, COMBINE_OPTIONS);
  requireParts(parts, "parts");
  const all = Array.from(parts, fromApiPart);
  const terms = options.terms ?? savedTermsFor(options, all.length);
  const exams = terms ? all.map((part) => [part]) : [all];
  const markbook = createMarkbook(exams.map((some) => ({ parts: some, isAlwaysCombined: true })));
  return rankingFrom(await evaluate(markbook, { options }));
}

/**
 * @param {Source} source
 * @param {Options | undefined} given
 */
export async function inspectSource(source, given) {
  const { inspectMarkbook } = await import("./inspection.js");
  const inspection = await inspectMarkbook(markbookOfSource(source), checkOptions(given, LOAD_OPTIONS));
  return /** @type {import("../index.js").Inspection} */ (inspection);
}
