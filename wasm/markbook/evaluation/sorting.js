/** Files with the same headers and the same students may be subjects or exams. Their labels tell, or else the teacher. */
import { groupBy } from "../../detect/columns.js";
import { keyOf } from "../../detect/keys.js";
import { occasionKey } from "../../detect/occasions.js";
import { COMPONENT } from "../../detect/vocabulary.js";
import { hasJustAScore, subjectNamedIn } from "../../model/classes.js";
import { holdsComponents } from "../../model/own-components.js";
import { batch } from "../changes/apply.js";
import { withoutName } from "../labels.js";
import { laidOut, refOf, withTables } from "../part-facts.js";
import { compareSamples, groupsThatAgree, pairsOf, samplesOf } from "./samples.js";

/**
 * @import { ReadResult } from "../part-facts.js"
 * @import { Change, Exam } from "../types.js"
 * @import { EvaluationCall, ExamResult, PartResult } from "./types.js"
 */

/**
 * Whether its columns are school subjects, so that the file as a whole cannot be one.
 * @param {ReadResult} result
 */
export const holdsSubjects = ({ table }) => table.sealed.subjects.some(({ name }) => subjectNamedIn(name));

/**
 * Whether their labels say that two files are different subjects.
 * @param {ReadResult[]} pair
 */
export function areNamedSubjects(pair) {
  const [first, second] = pair.map(({ label }) => subjectNamedIn(label));
  return Boolean(first && second && first !== second) && !pair.some(holdsSubjects);
}

/**
 * The change that makes each of these parts one subject.
 * @param {PartResult[]} results
 */
export const asSubjects = (results) =>
  batch(results.map((result) => ({ type: "setPartOptions", part: refOf(result), options: { filePerSubject: true } })));

/**
 * The parts that have just the headers of one that is a subject, and so are subjects too.
 * @param {ReadResult[]} results
 */
function furtherSubjects(results) {
  const headersOf = (/** @type {PartResult} */ result) =>
    String(laidOut(result)?.layout.columns.map(({ header }) => header));
  const ofSubjects = results.filter(({ part }) => part.options.filePerSubject).map(headersOf);
  return results.filter((result) => !result.part.options.filePerSubject && ofSubjects.includes(headersOf(result)));
}

/**
 * Files that are each named for a subject of their own and hold only components, such as "Theory" and "Practical". They
 * are subjects though their headers differ, if another subject has a file too.
 * @param {ReadResult[]} results
 */
function filesOfComponents(results) {
  const bySubject = groupBy(results, ({ label }) => subjectNamedIn(label));
  bySubject.delete(undefined);
  const alone = bySubject.size > 1 ? [...bySubject.values()].filter(({ length }) => length === 1).flat() : [];
  return alone.filter((result) => {
    const { isOneSubject, subjects } = result.table.sealed;
    const areComponents = subjects.every(({ name }) => COMPONENT.test(keyOf(name))) && !holdsSubjects(result);
    return areComponents && !isOneSubject && !result.part.options.filePerSubject;
  });
}

/**
 * The exams that these parts would be. One that could not be read goes with another of its date, or else stands alone.
 * @param {PartResult[]} results
 * @param {import("./samples.js").Sample[]} samples of those that were read
 * @returns {number[][]} the keys of each exam's parts
 */
export function possibleExams(results, samples) {
  const read = withTables(results);
  /** @type {PartResult[][]} */
  const groups = groupsThatAgree(samples).map((places) => places.map((at) => read[at]));
  if (groups.length < 2) return [];
  for (const refused of results.filter(({ table }) => !table)) {
    const key = occasionKey(refused.label);
    const home = groups.find((group) => key && group.some(({ label }) => occasionKey(label) === key));
    if (home) home.push(refused);
    else groups.unshift([refused]);
  }
  return groups.map((group) => group.map(({ part }) => part.key));
}

/**
 * What to do with an exam whose files have just come.
 * @param {Exam} exam
 * @param {PartResult[]} results
 * @param {EvaluationCall} call
 * @returns {Promise<Change | undefined>} undefined if they are to be combined as they stand
 */
export async function sortParts(exam, results, call) {
  const read = withTables(results);
  if (read.length < 2) return undefined;
  const further = furtherSubjects(read);
  if (further.length) return asSubjects(further);

  const samples = await samplesOf(read, call);
  const compare = (/** @type {ReadResult[]} */ [a, b]) =>
    compareSamples(samples[read.indexOf(a)], samples[read.indexOf(b)]);
  const undecided = read.filter(({ table }) => !table.sealed.isOneSubject);
  const clashes = pairsOf(undecided).filter((pair) => compare(pair).clash);
  const unexplained = clashes.filter((pair) => !areNamedSubjects(pair));
  if (!unexplained.length) {
    // A lone score is named after its file in any case.
    const subjects = [...new Set([...clashes.flat(), ...filesOfComponents(read)])].filter(
      ({ table }) => !hasJustAScore(table),
    );
    return subjects.length ? asSubjects(subjects) : undefined;
  }

  const byOccasion = groupBy(results, ({ label }) => occasionKey(label));
  const areOfTwoDates = (/** @type {ReadResult[]} */ [a, b]) => occasionKey(a.label) !== occasionKey(b.label);
  // Files of one date may be subjects whose names are unknown, which is asked once each date is an exam.
  const mayBeSubjects = !read.some(holdsSubjects) && unexplained.some(areOfTwoDates);
  const datesTell = !byOccasion.has(undefined) && (mayBeSubjects || unexplained.every(areOfTwoDates));
  if (datesTell) {
    const groups = [...byOccasion.values()].map((group) => group.map(({ part }) => part.key));
    return { type: "splitExam", exam: exam.key, groups };
  }
  // Where only a few marks differ, the question is which of them are right.
  if (!unexplained.every((pair) => compare(pair).mostlyDiffer)) return undefined;
  return { type: "endSorting", exam: exam.key, possibleExams: possibleExams(results, samples) };
}

/**
 * A subject that is named after "March Maths.csv" becomes Maths, so that next month's is the same subject.
 * @param {ExamResult} result
 * @returns {Change[]}
 */
function undatingSubjects({ exam, label: ofExam, parts, table }) {
  if (!table || !occasionKey(ofExam)) return [];
  const subjects = table.sealed.subjects.map(({ name, subjectOfFile }) => subjectOfFile ?? name);
  return parts.flatMap(
    /** @returns {Change[]} */ ({ label: from, part, table: own }, at) => {
      const to = withoutName(from, ofExam);
      const isDated = table.sealed.namedByLabel?.[at] && subjects.includes(from) && to && !subjects.includes(to);
      if (!isDated) return [];
      if (!own || !holdsComponents(own.sealed))
        return [{ type: "renameSubject", exam: exam.key, from, to, joins: false }];
      // Its columns are named after the part's own name for it, so they keep their names if the subject is renamed later.
      return [
        {
          type: "setPartOptions",
          part: { key: part.key },
          options: { rename: { ...part.options.rename, [from]: to } },
        },
      ];
    },
  );
}

/**
 * Files that may be subjects or exams are subjects if another exam has a file for each under the same names.
 * @param {ExamResult[]} results
 * @returns {Change[]}
 */
export function subjectsAsElsewhere(results) {
  const known = results.flatMap(({ parts, label: ofExam }) =>
    parts.filter(({ part }) => part.options.filePerSubject).map(({ label }) => withoutName(label, ofExam)),
  );
  return results.flatMap(({ exam, parts, label: ofExam }) => {
    const areKnown = exam.possibleExams && parts.every(({ label }) => known.includes(withoutName(label, ofExam)));
    return areKnown ? [asSubjects(parts), { type: "resumeSorting", exam: exam.key }] : [];
  });
}

/**
 * The files that were just added to an exam stay in it. One that cannot be read yet may turn out to be another subject
 * or another exam, so sorting goes on until it is mended or removed.
 * @param {ExamResult} result
 * @returns {Change[]}
 */
export function endSorting(result) {
  const { exam, parts, table } = result;
  if (!exam.unsorted || parts.some(({ refusal }) => refusal)) return [];
  const [first] = parts;
  // Alone, the first file's subject was "Score", and rules and edits may have been made under that name.
  /** @type {Change[]} */
  const following =
    first.table && table?.sealed.namedByLabel?.[0] && !holdsComponents(first.table.sealed)
      ? [{ type: "followSubject", exam: exam.key, from: first.table.sealed.subjects[0].name, to: first.label }]
      : [];
  return [{ type: "endSorting", exam: exam.key }, ...following, ...undatingSubjects(result)];
}

/**
 * Parts that are at odds may be different exams, unless each is a subject under its own label.
 * @param {PartResult[]} results
 * @param {EvaluationCall} call
 */
export async function severalExamsAmong(results, call) {
  const read = withTables(results);
  if (read.every(({ table }) => table.sealed.isOneSubject || hasJustAScore(table))) return undefined;
  const groups = possibleExams(results, await samplesOf(read, call));
  return groups.length ? groups : undefined;
}
