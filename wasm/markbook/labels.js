/** What parts and exams are called. */
import { examName } from "../export/exam-name.js";

/** @import { Exam, Markbook, Part } from "./types.js" */

/** A name is cut only between these, so that Maths and Music do not share an "M", nor 9A and 9B a "9". */
const WORD_OR_CHARACTER = /\d+(?:\p{L}(?!\p{Ll}))?|\p{Lu}?\p{Ll}+|./gsu;

/** @param {string} text */
const trimmed = (text) => text.replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, "");

/**
 * A part's label without its exam's name.
 * @param {string} label
 * @param {string} name
 */
export const withoutName = (label, name) => (label.includes(name) ? trimmed(label.replace(name, "")) : label);

/** @param {Part} part */
const fileLabel = ({ file }) => file.name?.replace(/\.[^.]*$/, "");

/**
 * A part's short name, which may become the name of its subject or its class.
 * @param {Part} part
 * @param {number} place among its exam's parts, from 0
 */
export const partLabel = (part, place) =>
  String(part.label || (part.isTab && part.options.sheet) || fileLabel(part) || place + 1);

/** @param {string[][]} lists */
function commonStart([first, ...others]) {
  const parting = first.findIndex((word, at) => others.some((words) => words[at] !== word));
  return parting < 0 ? first : first.slice(0, parting);
}

/**
 * What the labels all start with, or else end with.
 * @param {string[]} labels
 */
function sharedName(labels) {
  const words = labels.map((label) => [...(label.match(WORD_OR_CHARACTER) ?? [])]);
  const end = commonStart(words.map((list) => [...list].reverse())).reverse();
  const [starting, ending] = [commonStart(words), end].map((shared) => trimmed(shared.join("")));
  // Classes such as 7A and 7B share at least their year.
  const years = new Set(labels.map((label) => /^\d*/.exec(label)?.[0]));
  return starting || ending || (years.size === 1 ? [...years].join("") : "");
}

/**
 * The name that an exam's files give it: their workbook's, or what their own names share. It may be empty.
 * @param {Pick<Exam, "parts">} exam
 */
export function labelFromFiles({ parts }) {
  if (!parts.every(({ file, label }) => file.name || label)) return "";
  if (parts.length === 1) return partLabel(parts[0], 0);
  const isOneWorkbook = parts.every(({ file }) => file.id === parts[0].file.id);
  return (isOneWorkbook && fileLabel(parts[0])) || sharedName(parts.map(partLabel));
}

/**
 * No two are the same, since notices name an exam by its label.
 * @param {Markbook} markbook
 */
export function examLabels({ exams }) {
  /** @type {Set<string>} */
  const taken = new Set();
  return exams.map((exam, at) => {
    const name = exam.label || labelFromFiles(exam) || `#${at + 1}`;
    let free = name;
    for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
    taken.add(free);
    return free;
  });
}

/**
 * What stands at the top of every printed page: the school, and the newest exam's heading or else its name.
 * @param {Markbook} markbook
 * @param {{ isYear?: boolean }} [results] The year's result goes by no one exam's name. Each page calls it what it is.
 */
export const headingsOf = (markbook, { isYear } = {}) => ({
  school: markbook.school ?? "",
  heading: markbook.exams.at(-1)?.heading || (isYear ? "" : examName(examLabels(markbook).at(-1))),
});
