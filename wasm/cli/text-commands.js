/** The commands that write text or JSON of their own making. Each returns its exit status. */

import {
  checkOptions,
  collect,
  describe,
  EXPORT_OPTIONS,
  excerpt,
  headersFor,
  loadLanguage,
  oneOf,
  printableLines,
} from "../internal.js";
import { formatByEnding, writeAs } from "./endings.js";
import { UsageError } from "./errors.js";
import { namesFile, writeOutput } from "./files.js";
import { openInput } from "./inputs.js";
import { markbooks, rankingOf } from "./rankings.js";
import {
  cardText,
  explanationsText,
  inspectionText,
  partsText,
  questionsText,
  receiptText,
  statsText,
  verdictText,
} from "./render.js";
import { inWords, report } from "./sources.js";
import { warn } from "./terminal.js";

/** @import { Call } from "./arguments.js" */

/** The decimal places of statistics. */
const TEXT_PLACES = 4;
const JSON_PLACES = 6;
/** Lines are explained in batches, so that a large input takes little memory. */
const EXPLAINED_AT_ONCE = 256;

const onDemand = () => import("../on-demand.js");

/**
 * JSON with nothing in it that a terminal would obey.
 * @param {unknown} value
 * @param {number} [indent]
 */
const asJson = (value, indent) => printableLines(JSON.stringify(value, null, indent));

/**
 * The format of a command that writes text or JSON.
 * @param {Call} call
 * @returns {"text" | "json"}
 */
function textOrJson({ flags }) {
  const format = flags.format ?? formatByEnding(flags.output, ["json"]) ?? "text";
  return checkOptions({ format }, { format: oneOf(["text", "json"]) }).format;
}

/** @param {Call} call */
export async function student(call) {
  const format = textOrJson(call);
  const ranking = await rankingOf(call);
  const ids = call.operands.slice(1);
  const cards = ids.map((id) => ranking.query(id));
  const { headers } = await loadLanguage();
  const text = () => cards.flatMap((card) => (card ? [cardText(card, ranking.rules, headers)] : [])).join("\n");
  // With no card at all there is nothing to put in an old file's place.
  if (cards.some(Boolean) || !namesFile(call.flags.output))
    await writeAs(format, [format === "json" ? `${asJson(cards, 2)}\n` : text()], call.flags.output);
  const unknown = ids.filter((_, at) => !cards[at]);
  for (const id of unknown) warn(describe({ code: "unknown-id", params: { text: id } }));
  return unknown.length ? 1 : 0;
}

/** @param {Call} call */
export async function stats(call) {
  const format = textOrJson(call);
  const ranking = await rankingOf(call);
  const words = headersFor((await loadLanguage()).headers, ranking.rules);
  function* inJson() {
    // The groups may be very many, so they are streamed into the object in place of its closing brace.
    yield `${asJson(ranking.stats()).slice(0, -1)},"groups":[`;
    let separator = "";
    for (const some of ranking.groupStatsJson(JSON_PLACES, true)) {
      yield `${separator}\n${some.slice(1, -1)}`;
      separator = ",";
    }
    yield "]}\n";
  }
  function* inText() {
    yield statsText(ranking.stats(undefined, TEXT_PLACES), words);
    for (const some of ranking.groupStatsJson(TEXT_PLACES, false))
      yield JSON.parse(some)
        .map((/** @type {import("../index.js").Stats} */ group) => `\n${statsText(group, words)}`)
        .join("");
  }
  await writeAs(format, format === "json" ? inJson() : inText(), call.flags.output);
  return 0;
}

/** @param {Call} call */
export async function questions(call) {
  const format = textOrJson(call);
  // A question with no mark counts as 0, so it costs nobody their total.
  const ranking = await rankingOf({ ...call, options: { absent: "zero", ...call.options, questions: true } });
  const { publicQuestions, questionFigures } = await onDemand();
  const analysis = publicQuestions(ranking);
  const { headers } = await loadLanguage();
  const text = () => questionsText(analysis, questionFigures(analysis, headers), headers);
  await writeAs(format, [format === "json" ? `${asJson(analysis, 2)}\n` : text()], call.flags.output);
  return 0;
}

/** @param {Call} call */
export async function classes(call) {
  const format = textOrJson(call);
  const { language } = checkOptions({ language: call.flags.language }, EXPORT_OPTIONS);
  const ranking = await rankingOf(call);
  const { classesJson, classesText } = await import("./classes.js");
  await writeAs(
    format,
    [format === "json" ? classesJson(ranking) : classesText(ranking, await loadLanguage(language))],
    call.flags.output,
  );
  return 0;
}

/** @param {Call} call */
export async function inspectFiles(call) {
  const format = textOrJson(call);
  const inspection = await (await markbooks()).inspectFiles(call);
  const text = () =>
    receiptText(inspection.receipt) + ("parts" in inspection ? partsText(inspection) : inspectionText(inspection));
  await writeAs(format, [format === "json" ? `${asJson(inspection, 2)}\n` : text()], call.flags.output);
  report(inspection.notices);
  if (inspection.refusal) warn(`The other commands would refuse this. ${inWords(inspection.refusal)}`);
  return 0;
}

/** @param {Call} call */
export async function saveSettings(call) {
  const { settings } = await rankingOf(call);
  await writeAs("json", [`${asJson(settings, 2)}\n`], call.flags.output);
  return 0;
}

/** @param {Call} call */
export async function explainLines(call) {
  const chosen = call.operands.slice(1);
  const bad = chosen.find((line) => !/^\d+$/.test(line));
  if (bad !== undefined) throw new UsageError(`"${excerpt(bad)}" is not the number of an output line.`);
  const ranking = await rankingOf(call, "judge");
  ranking.requireLines(chosen);
  const { explanations } = await loadLanguage();
  const { otherAverages } = await onDemand();
  function* pieces() {
    for (const line of chosen) yield explanationsText(ranking.answers(Number(line) - 1, 1), Number(line), explanations);
    for (let from = 0; !chosen.length && from < ranking.queries; from += EXPLAINED_AT_ONCE)
      yield explanationsText(ranking.answers(from, EXPLAINED_AT_ONCE), from + 1, explanations);
    for (const { average, lines } of otherAverages(ranking)) yield `${explanations.otherAverage(average, lines)}\n`;
  }
  await writeOutput(pieces());
  return 0;
}

/** @param {Call} call */
export async function checkOutput(call) {
  const ranking = await rankingOf(call, "judge");
  const { check } = await onDemand();
  const verdict = check(ranking, await collect(openInput(call.operands[1])));
  await writeOutput([verdictText(verdict, (await loadLanguage()).explanations)]);
  return verdict.differing ? 1 : 0;
}
