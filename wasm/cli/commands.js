/** What each command does. Each returns its exit status. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { inspect } from "../index.js";
import {
  asNumber,
  check,
  checkOptions,
  collect,
  describe,
  EXPLANATIONS,
  EXPORT_OPTIONS,
  excerpt,
  explain,
  exportTable,
  gatherIgnored,
  LOAD_OPTIONS,
  notice,
  oneOf,
  otherAverages,
  read,
} from "../internal.js";
import { generate } from "../judge.js";
import { asFlag, UsageError } from "./arguments.js";
import { FileError, goesToFile, openInput, refuseToOverwrite, writeOutput } from "./files.js";
import { cardText, inspectionText, statsText, summaryText, verdictText } from "./render.js";
import { showProgress, warn } from "./terminal.js";

/**
 * @import { Call, Command } from "./arguments.js"
 * @import { Ranking } from "../model/ranking.js"
 * @import { Notice, Problem } from "../index.js"
 */

const TEXT_PLACES = 4;

/** @param {Notice[]} notices */
function report(notices) {
  for (const each of gatherIgnored(notices)) warn(`${each.level}: ${describe(each, asFlag)}`);
}

/** @param {Call} call */
function sourceOf({ operands: [path], flags }) {
  if (path === undefined && process.stdin.isTTY) throw new UsageError("Give a FILE, or pipe the input in.");
  refuseToOverwrite(flags.output, path ?? "-");
  return openInput(path ?? "-");
}

/** @param {Call} call */
async function rankingOf(call, judgeOnly = false) {
  const ranking = await read(await sourceOf(call), { ...call.options, onProgress: showProgress }, { judgeOnly });
  if (ranking.layout.kind === "sheet" && process.stderr.isTTY) warn(summaryText(ranking.layout, ranking.size));
  report(ranking.notices);
  return ranking;
}

/** @param {Call} call */
const wantsJson = ({ flags }) =>
  checkOptions({ format: flags.format }, { format: oneOf(["text", "json"]) }).format === "json";

/** @param {Ranking} ranking */
function* judgeLines(ranking) {
  for (let done = 0; done < ranking.queries; ) {
    done += ranking.write("lines", done, ranking.queries, { maxBytes: 2 ** 20 });
    yield ranking.core.bytes();
  }
}

/** @param {Call} call */
async function table(call) {
  const { flags, command } = call;
  const byEnding = /^\.(json|xlsx)$/.exec(extname(flags.output ?? "").toLowerCase())?.[1];
  const options = checkOptions(
    { format: flags.format ?? byEnding, language: flags.language, ranks: !flags["no-ranks"] },
    EXPORT_OPTIONS,
  );
  if (!flags.format && /\.xls$/i.test(flags.output ?? "")) throw new UsageError("Rankcard writes .xlsx, not .xls.");
  if (options.format === "xlsx" && !flags.output && process.stdout.isTTY)
    throw new UsageError("A workbook needs -o FILE.");
  const ranking = await rankingOf(call);
  if (command === "solve" && ranking.layout.kind === "judge" && !flags.format) {
    await writeOutput(judgeLines(ranking), flags.output);
    return 0;
  }
  // Excel needs the byte-order mark, but it would trip the next program in a pipe.
  const bom = goesToFile(flags.output);
  await writeOutput(exportTable(ranking, { ...options, bom, lends: true, onProgress: showProgress }), flags.output);
  if (bom && ranking.numericIds && (options.format ?? "csv") === "csv") report([notice("csv-ids")]);
  return 0;
}

/** @param {Call} call */
async function student(call) {
  const json = wantsJson(call);
  const ranking = await rankingOf(call);
  const ids = call.operands.slice(1);
  const cards = ids.map((id) => ranking.query(id));
  const text = () =>
    cards.flatMap((card) => (card ? [cardText(card, ranking.rules.scope === "group")] : [])).join("\n");
  await writeOutput([json ? `${JSON.stringify(cards, null, 2)}\n` : text()], call.flags.output);
  const unknown = ids.filter((_, at) => !cards[at]);
  for (const id of unknown) warn(describe({ code: "unknown-id", params: { text: id } }));
  return unknown.length ? 1 : 0;
}

/** @param {Call} call */
async function stats(call) {
  const json = wantsJson(call);
  const ranking = await rankingOf(call);
  function* pieces() {
    yield json
      ? `${JSON.stringify(ranking.stats()).slice(0, -1)},"groups":[`
      : statsText(ranking.stats(undefined, TEXT_PLACES), undefined);
    for (const [at, name] of ranking.groups.entries()) {
      yield json
        ? `${at ? "," : ""}\n${JSON.stringify({ name, ...ranking.stats(name) })}`
        : `\n${statsText(ranking.stats(name, TEXT_PLACES), name)}`;
    }
    if (json) yield "]}\n";
  }
  await writeOutput(pieces(), call.flags.output);
  return 0;
}

/** @param {Call} call */
async function inspectFile(call) {
  const json = wantsJson(call);
  const inspection = await inspect(await sourceOf(call), { ...call.options, onProgress: showProgress });
  await writeOutput(
    [json ? `${JSON.stringify(inspection, null, 2)}\n` : inspectionText(inspection)],
    call.flags.output,
  );
  report(inspection.notices);
  if (inspection.refusal) warn(`The other commands would refuse this file. ${describe(inspection.refusal, asFlag)}`);
  return 0;
}

/** @param {Call} call */
async function explainLines(call) {
  const chosen = call.operands.slice(1);
  const bad = chosen.find((line) => !/^\d+$/.test(line));
  if (bad !== undefined) throw new UsageError(`"${excerpt(bad)}" is not the number of an output line.`);
  const ranking = await rankingOf(call, true);
  ranking.requireLines(chosen);
  function* pieces() {
    for (let at = 0; at < (chosen.length || ranking.queries); at++) {
      const line = Number(chosen[at] ?? at + 1);
      const answer = ranking.answer(line - 1);
      yield `Line ${line}, query ${excerpt(answer?.query)}: ${answer?.line}\n  ${explain(answer, ranking.problem)}\n`;
    }
    for (const { average, lines } of otherAverages(ranking)) yield `${EXPLANATIONS.otherAverage(average, lines)}\n`;
  }
  await writeOutput(pieces());
  return 0;
}

/** @param {Call} call */
async function checkOutput(call) {
  if (call.operands.every((path) => path === "-"))
    throw new UsageError("Only one of INPUT and OUTPUT can be standard input.");
  const ranking = await rankingOf(call, true);
  const verdict = check(ranking, await collect(await openInput(call.operands[1])));
  await writeOutput([verdictText(verdict, ranking.problem)]);
  return verdict.differing ? 1 : 0;
}

/** @param {Call} call */
async function generateInput({ operands, flags, options }) {
  const { problem } = checkOptions({ problem: /** @type {Problem} */ (operands[0]) }, LOAD_OPTIONS);
  const sizes = ["seed", "students", "queries"].filter((flag) => flag in flags);
  if (flags.tricky && sizes.length) throw new UsageError(`--tricky is one fixed input, and takes no --${sizes[0]}.`);
  const recipe = {
    problem,
    tricky: flags.tricky,
    ...Object.fromEntries(sizes.map((flag) => [flag, asNumber(flags[flag])])),
  };
  await writeOutput(generate(recipe), flags.output);
  if (flags.answers)
    await writeOutput(judgeLines(await read(generate(recipe), { ...options, problem })), flags.answers);
  return 0;
}

/** @param {Call} call */
async function page({ flags }) {
  if (!flags.output && process.stdout.isTTY) throw new UsageError("Usage: rankcard page -o FILE.");
  const built = new URL("../../dist/index.html", import.meta.url);
  if (!existsSync(built))
    throw new FileError(
      "The page has not been built. Run `make page` in a checkout, or install with npm's scripts on.",
    );
  await writeOutput([await readFile(built)], flags.output);
  return 0;
}

/** @type {Record<Command, (call: Call) => Promise<number>>} */
export const COMMANDS = {
  solve: table,
  table,
  student,
  stats,
  inspect: inspectFile,
  explain: explainLines,
  check: checkOutput,
  generate: generateInput,
  page,
};
