/** What each command does. Each returns its exit status. */

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, extname } from "node:path";
import {
  asNumber,
  checkOptions,
  EXPORT_OPTIONS,
  exportTable,
  LOAD_OPTIONS,
  loadLanguage,
  read,
  tableNotices,
} from "../internal.js";
import { judgeLines } from "../judge-path.js";
import { formatByEnding, writeAs } from "./endings.js";
import { FileError, UsageError } from "./errors.js";
import { goesToFile, isSameFile, writeOutput } from "./files.js";
import { markbooks, rankingOf, resultsOf } from "./rankings.js";
import { inWords, pathsOf, report } from "./sources.js";
import { showProgress } from "./terminal.js";

/**
 * @import { Call, Command } from "./arguments.js"
 * @import { Problem } from "../index.js"
 */

/**
 * One of the commands that a table need not wait for.
 * @param {keyof typeof import("./text-commands.js")} name
 */
const textCommand = (name) => async (/** @type {Call} */ call) => (await import("./text-commands.js"))[name](call);

/** @param {Call} call */
async function table(call) {
  const { flags, command } = call;
  const byEnding = formatByEnding(flags.output, ["json", "xlsx"]);
  const options = checkOptions(
    { format: flags.format ?? byEnding ?? "csv", language: flags.language, ranks: !flags["no-ranks"] },
    EXPORT_OPTIONS,
  );
  const { "sort-by": sortBy, reverse } = flags;
  if (!flags.format && /\.xls$/i.test(flags.output ?? "")) throw new UsageError("Rankcard writes .xlsx, not .xls.");
  if (options.format === "xlsx" && !flags.output && process.stdout.isTTY)
    throw new UsageError("A workbook needs -o FILE.");
  const progress = command === "progress";
  const ranking = await rankingOf(call);
  if (command === "solve" && ranking.layout.kind === "judge" && !flags.format) {
    if (sortBy !== undefined || reverse)
      throw new UsageError("Judge output is in the order of its queries. To sort the students, use rankcard table.");
    await writeAs("text", judgeLines(ranking), flags.output);
    return 0;
  }
  // Excel needs the byte-order mark, but it would trip the next program in a pipe.
  const bom = goesToFile(flags.output);
  const order = { sortBy, reverse, locale: sortBy === "name" ? ranking.nameLocale : undefined };
  await writeAs(
    options.format,
    exportTable(ranking, { ...options, ...order, bom, progress, reuseBuffers: true, onProgress: showProgress }),
    flags.output,
  );
  report(tableNotices(ranking, { ...options, sortBy, bom }));
  return 0;
}

/** @param {Call} call */
async function writeReport(call) {
  const { flags } = call;
  const options = checkOptions({ language: flags.language, ranks: !flags["no-ranks"] }, EXPORT_OPTIONS);
  if (flags.output ? !/^(\.xlsx)?$/i.test(extname(flags.output)) : process.stdout.isTTY)
    throw new UsageError("The report is a workbook, and needs -o FILE.xlsx.");
  const names = pathsOf(call).map((path) => basename(path));
  const { ranking, notices = ranking.notices, files = names, named } = await resultsOf(call);
  const { exportReport } = await import("../on-demand.js");
  const language = await loadLanguage(options.language);
  const doubts = notices.filter(({ level }) => level === "doubt").map((doubt) => inWords(doubt, language));
  const { school, heading } = flags;
  const chunks = exportReport(ranking, { ...options, files, doubts, school, heading, named, onProgress: showProgress });
  await writeOutput(chunks, flags.output);
  if (!options.ranks) report(ranking.noRanksNotices({ isReport: true }));
  return 0;
}

/** @param {Call} call */
async function save(call) {
  if (!call.flags.output && process.stdout.isTTY) throw new UsageError("A markbook needs -o NAME.rankcard.");
  await (await markbooks()).saveMarkbook(call);
  return 0;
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
  if (flags.answers && isSameFile(flags.answers, flags.output ?? "-"))
    throw new UsageError("The answers would replace the input. Give --answers another file.");
  const { generate } = await import("../judge.js");
  await writeAs("text", generate(recipe), flags.output);
  if (flags.answers)
    await writeAs("text", judgeLines(await read(generate(recipe), { ...options, problem })), flags.answers);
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
  await writeAs("html", [await readFile(built)], flags.output);
  return 0;
}

/** @type {Record<Command, (call: Call) => Promise<number>>} */
export const COMMANDS = {
  solve: table,
  table,
  progress: table,
  student: textCommand("student"),
  stats: textCommand("stats"),
  questions: textCommand("questions"),
  classes: textCommand("classes"),
  inspect: textCommand("inspectFiles"),
  report: writeReport,
  settings: textCommand("saveSettings"),
  save,
  explain: textCommand("explainLines"),
  check: textCommand("checkOutput"),
  generate: generateInput,
  page,
};
