/** How the command's messages speak of flags, and what they add about quoting. */
import { advisedText, excerpt, lists, printable } from "../internal.js";
import { tokenize } from "./arguments.js";
import { flagOf, OPTION_FLAGS } from "./flags.js";

/** @import { CommandFlag } from "./flags.js" */

/**
 * A plain list gets double quotes, which every shell understands. Without them, PowerShell turns its commas into spaces.
 * @param {string} value
 */
function quotedForShell(value) {
  if (/^[\p{L}\p{N}]+$/u.test(value)) return value;
  if (/^[\p{L}\p{N}][\p{L}\p{N},]*$/u.test(value)) return `"${value}"`;
  return `'${printable(value).replaceAll("'", "'\\''")}'`;
}

/**
 * How the command's messages mention an option.
 * @type {import("../text/wording.js").Mention}
 */
export function asFlag(option, value) {
  if (value === undefined) return `--${flagOf(option)}`;
  // A plain text may be shortened, but names are given whole, or the flag would match nothing.
  const text = typeof value === "string" ? excerpt(value) : advisedText(value, lists.inListForm);
  return `--${flagOf(option)} ${quotedForShell(text)}`;
}

/** @param {CommandFlag} flag */
const takesList = ({ reads, takes }) => takes && reads && reads !== "number";

/**
 * The first of these flags that was given a value which passes the test.
 * @param {CommandFlag[]} candidates
 * @param {string[]} args
 * @param {(value: string) => boolean} test
 */
function flagWith(candidates, args, test) {
  const { flags } = tokenize(args);
  return candidates.find(({ name, takes }) => takes && [flags[name] ?? []].flat().some(test));
}

/**
 * Advice to add to the refusal of an option whose list has spaces instead of commas, or else "".
 * @param {string[]} args
 * @param {string} option
 */
export function adviceOnQuoting(args, option) {
  const own = OPTION_FLAGS.filter((flag) => flag.option === option);
  if (!own.some(takesList)) return "";
  const suspect = flagWith(own, args, (value) => /\S \S/.test(value) && !/[,，]/.test(value));
  if (!suspect) return "";
  return ` If that is a list, put it in quotes, as in --${suspect.name} "A,B": PowerShell turns bare commas into spaces.`;
}

/**
 * Advice to add to the refusal of an unknown name that may be only the start of one, such as the 985 of 985/211, or else "".
 * @param {string[]} args
 * @param {{ code: string, params: import("../index.js").Params }} refusal
 */
export function adviceOnSigns(args, { code, params: { text, names = [] } }) {
  if (!text || !code.startsWith("unknown-")) return "";
  const wholeNames = names.filter((name) => lists.namesIn(name)[0] === text);
  const signsOfMore = [`${text}/`, `${text}, `, ...wholeNames];
  const isCutShort = (/** @type {string} */ value) => signsOfMore.some((more) => value.includes(more));
  if (!flagWith(OPTION_FLAGS.filter(takesList), args, isCutShort)) return "";
  return ` A name that holds a comma or a slash goes in double quotes, as in '"Art, Design"' or '"985/211":600'.`;
}
