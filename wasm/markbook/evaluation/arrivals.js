/** What new files are to a markbook that is open: a new exam, more of one, a corrected copy, or the same file again. */

import { occasionKey } from "../../detect/occasions.js";
import { collect, isRecords } from "../../formats/source.js";
import { batch } from "../changes/apply.js";
import { datedName, guessOrder } from "../changes/chronology.js";
import { partLabel } from "../labels.js";
import { allParts, inheritableChoices, inheriting, newPart } from "../markbook.js";
import { withTables } from "../part-facts.js";
import { sizeOf } from "./progress.js";
import { readCandidate, sourceOf } from "./reading.js";
import { differencesBetween, replacement } from "./replacing.js";
import { areNamedSubjects } from "./sorting.js";

/**
 * @import { Change, Markbook, MarkFile } from "../types.js"
 * @import { Replacement } from "./replacing.js"
 * @import { EvaluationCall, ExamResult, PartResult } from "./types.js"
 */

/**
 * @typedef {object} Arrival
 * @property {PartResult} read as a part of the newest exam would be
 * @property {ExamResult} home the exam that it would be more of: the one of its date, or else the newest
 * @property {boolean} hasSameStudents as some part of that exam
 * @property {boolean} fits it adds students or subjects to that exam, and contradicts none of its marks
 * @property {(Replacement & { of: PartResult, isLikely: boolean })[]} copies the files that it may be a copy of
 */

/** A file that cannot be compared is offered as a copy of each of an exam's files, if they are no more than this. */
const MOST_GUESSED_COPIES = 3;

/**
 * @param {MarkFile} first
 * @param {MarkFile} second
 * @param {EvaluationCall} call
 */
async function haveSameBytes(first, second, call) {
  if (isRecords(first.content) || sizeOf(first.content) !== sizeOf(second.content)) return false;
  // An old file that can no longer be read has changed, so it is not the same.
  const bytesOf = (/** @type {MarkFile} */ file) => sourceOf(call, file).then(collect, () => undefined);
  const [a, b] = [await bytesOf(first), await bytesOf(second)];
  return Boolean(a && b && a.length === b.length && a.every((byte, at) => byte === b[at]));
}

/**
 * The change that drops the new files that are here already, byte for byte.
 * @param {Markbook} markbook
 * @param {MarkFile[]} files
 * @param {EvaluationCall} call
 * @returns {Promise<Change | undefined>}
 */
async function droppingRepeats(markbook, files, call) {
  const oldFiles = new Map(allParts(markbook).map(({ file }) => [file.id, file]));
  const repeats = [];
  for (const file of files)
    for (const old of oldFiles.values())
      if (await haveSameBytes(old, file, call))
        repeats.push({ id: file.id, name: file.name ?? "", as: old.name ?? "" });
  return repeats.length ? { type: "dropArrivals", files: repeats.map(({ id }) => id), repeats } : undefined;
}

/**
 * @param {Markbook} markbook
 * @param {ExamResult[]} results
 * @param {MarkFile} file
 * @param {EvaluationCall} call
 * @returns {Promise<Arrival>}
 */
async function examine(markbook, results, file, call) {
  const newest = results[results.length - 1];
  const part = inheriting(newPart(markbook.nextKey, { file }), inheritableChoices(newest.exam.parts));
  const read = await readCandidate(markbook, newest.exam, part, partLabel(part, newest.parts.length), call);
  const occasion = occasionKey(read.label);
  const home = results.findLast(({ exam }) => occasion && occasionKey(datedName(exam)) === occasion) ?? newest;

  const compared = [];
  for (const old of results.flatMap(({ parts }) => parts)) {
    // A part that is one subject is read as its total, and so must its copy be.
    const { filePerSubject } = old.part.options;
    const alike = filePerSubject
      ? await readCandidate(
          markbook,
          newest.exam,
          { ...part, options: { ...part.options, filePerSubject } },
          read.label,
          call,
        )
      : read;
    const differences = await differencesBetween(old, alike);
    if (differences) compared.push({ old, ...differences });
  }
  const inHome = compared.filter(({ old }) => home.parts.includes(old));
  const clashes = inHome.some(
    ({ old, haveSameStudents, changedMarks }) =>
      haveSameStudents && changedMarks && !areNamedSubjects(withTables([old, read])),
  );
  const isRelated = inHome.some(
    (each) => each.haveSameStudents || !(each.addedSubjects.length + each.goneSubjects.length),
  );

  const [likeliest] = compared
    .filter(({ haveSameStudents, sameMarks, changedMarks }) => haveSameStudents && sameMarks > changedMarks)
    .sort((a, b) => b.sameMarks - a.sameMarks);
  const sameNamed = results
    .flatMap(({ parts }) => parts)
    .findLast((old) => file.name && old.part.file.name === file.name);
  const fits = isRelated && !clashes;
  const firstOfEachFile = [...new Map(home.parts.map((old) => [old.part.file.id, old])).values()];
  const guesses = !fits && firstOfEachFile.length <= MOST_GUESSED_COPIES ? firstOfEachFile : [];
  const original = likeliest?.old ?? sameNamed;
  const copies = [];
  for (const old of original ? [original] : guesses) {
    const replacing = await replacement(markbook, results, old.part.file, file, call);
    copies.push({
      ...replacing,
      of: old,
      isLikely: old === likeliest?.old || Boolean(old === sameNamed && old.refusal),
    });
  }
  return { read, home, hasSameStudents: inHome.some((each) => each.haveSameStudents), fits: fits && !original, copies };
}

/**
 * The changes that give all the new files a place, each with the end of their waiting.
 * @param {NonNullable<Markbook["arrivals"]>} waiting
 */
export function placings({ files, newestLabel }) {
  /** @param {Change[]} changes */
  const placed = (...changes) => batch([{ type: "dropArrivals", files: files.map(({ id }) => id) }, ...changes]);
  return {
    placed,
    asNewest: placed({ type: "addExam", files, newestLabel }),
    asEarlier: placed({ type: "addEarlierExams", files, newestLabel }),
    /** @param {ExamResult} home */
    asMoreOf: ({ exam }) => placed({ type: "addFiles", files, exam: exam.key }),
  };
}

/**
 * Whether its name and its date agree that a file is of a later exam than the newest, or of an earlier one.
 * @param {Arrival} arrival
 * @param {ExamResult} newest
 */
function timeOf({ read, home }, newest) {
  const own = { parts: [read.part] };
  const { ordered, basis } = guessOrder([newest.exam, own]);
  if (basis !== "names" || home !== newest) return undefined;
  return ordered[1] === own ? "later" : "earlier";
}

/**
 * Where the files' place is plain, the change that gives it to them.
 * @param {NonNullable<Markbook["arrivals"]>} waiting
 * @param {Arrival[]} arrivals
 * @param {ExamResult[]} results
 */
function plainPlacing(waiting, arrivals, results) {
  const newest = results[results.length - 1];
  const { placed, asNewest, asEarlier, asMoreOf } = placings(waiting);
  const likelyCopies = arrivals.flatMap(({ copies }) => copies.filter(({ isLikely }) => isLikely));
  // A file that could not be read has no marks to lose.
  if (likelyCopies.length === arrivals.length && likelyCopies.every(({ of }) => of.refusal))
    return placed(...likelyCopies.map(({ change }) => change));
  if (likelyCopies.length || waiting.intent === "replace") return undefined;
  if (waiting.intent === "earlier") return asEarlier;

  const times = new Set(arrivals.map((arrival) => timeOf(arrival, newest)));
  if (times.size === 1 && arrivals.some(({ hasSameStudents }) => hasSameStudents)) {
    if (times.has("later")) return asNewest;
    if (times.has("earlier")) return asEarlier;
  }
  if (waiting.intent === "more") return asMoreOf(newest);
  const [{ home }] = arrivals;
  const isOfHome = (/** @type {Arrival} */ arrival) => {
    const [own, homes] = [arrival.read.label, datedName(home.exam)].map(occasionKey);
    return arrival.fits && arrival.home === home && (!own || !homes || own === homes);
  };
  return arrivals.every(isOfHome) ? asMoreOf(home) : undefined;
}

/**
 * @param {Markbook} markbook
 * @param {ExamResult[]} results
 * @param {EvaluationCall} call
 * @returns {Promise<{ change?: Change, arrivals?: Arrival[] }>} a change if it is plain, and else the facts to ask by
 */
export async function examineArrivals(markbook, results, call) {
  if (!markbook.arrivals) return {};
  const dropping = await droppingRepeats(markbook, markbook.arrivals.files, call);
  if (dropping) return { change: dropping };
  const arrivals = [];
  for (const file of markbook.arrivals.files) arrivals.push(await examine(markbook, results, file, call));
  return { change: plainPlacing(markbook.arrivals, arrivals, results), arrivals };
}
