/** The doubts about what a markbook has kept and guessed: its edits, which files are which exam, and its namesakes. */
import { listedEdit } from "../../model/listed-edit.js";
import { isOpen, withPartner } from "../../model/namesakes.js";
import { batch } from "../changes/apply.js";
import { isInDoubt } from "../changes/chronology.js";
import { asSubjects, holdsSubjects } from "../evaluation/sorting.js";
import { examLabels } from "../labels.js";
import { titleOf, withTables } from "../part-facts.js";
import { answer, likely } from "./answer.js";
import { removal } from "./fixes.js";

/**
 * @import { StudentCells } from "../../engine/outputs.js"
 * @import { NamesakeChoice } from "../../model/namesakes.js"
 * @import { Check } from "./exam-doubts.js"
 * @import { AnswerMakers, BookDoubtParams, ExamContext } from "./types.js"
 */

/** With their class, a few marks are enough to tell namesakes apart by. */
const MARKS_OF_A_NAMESAKE = 3;

/**
 * @param {StudentCells} cells
 * @param {readonly { name: string }[]} subjects
 */
function describeNamesake({ group, marks }, subjects) {
  const sat = marks.flatMap((mark, at) => (typeof mark === "number" ? [`${subjects[at].name} ${mark}`] : []));
  return [group, ...sat.slice(0, MARKS_OF_A_NAMESAKE)].filter(Boolean).join(" · ");
}

/**
 * @param {Omit<ExamContext, "acknowledge">} context
 */
function openNamesakes({ result, ranking: { earlierExams } }) {
  return earlierExams?.namesakes[earlierExams.labels.indexOf(result.label)]?.filter(isOpen) ?? [];
}

/** @type {AnswerMakers<BookDoubtParams, ExamContext>} */
export const BOOK_ANSWERS = {
  "unplaced-edits"(_, { result, acknowledge }) {
    const edits = result.edits.filter(({ id }) => id === undefined).map(({ edit }) => edit);
    return [
      answer("keepEdits", acknowledge, edits.length),
      answer("removeEdits", { type: "removeEdits", exam: result.exam.key, edits }, edits.length),
    ];
  },
  "overtaken-edit": ({ edit, inFile }, { result: { exam } }) => [
    answer("keepEdited", { type: "editCell", exam: exam.key, edit: { ...edit, was: inFile } }, edit.field, edit.value),
    answer("takeFiles", { type: "removeEdits", exam: exam.key, edits: [edit] }, edit.field, inFile),
  ],
  "outlying-edit": ({ edit }, { result: { exam }, acknowledge }) => [
    answer("thatIsRight", acknowledge),
    answer("undoEdit", { type: "removeEdits", exam: exam.key, edits: [edit] }),
  ],

  "subjects-or-exams"({ groups }, { result: { exam, parts } }) {
    const asExams = answer("areExams", { type: "splitExam", exam: exam.key, groups }, groups.length);
    const subjects = answer("twoSubjects", batch([asSubjects(parts), { type: "resumeSorting", exam: exam.key }]));
    // Files whose own columns are school subjects can hardly be subjects themselves.
    return [withTables(parts).some(holdsSubjects) ? likely(asExams) : asExams, subjects];
  },
  "exam-order"({ keys, byDates }) {
    const other = byDates
      ? answer("orderByDates", { type: "orderExams", exams: byDates })
      : answer("reverseOrder", { type: "orderExams", exams: [...keys].reverse() });
    return [answer("thatIsRight", { type: "orderExams", exams: keys }), other];
  },
  "repeated-file"({ at }, { result, acknowledge }) {
    const { original, copy } = result.repeatedParts[at];
    const removing = (/** @type {typeof copy} */ part) => answer("remove", removal(result, part), titleOf(part));
    // The copy takes the original's name, so that the subject is "English" and not "English v2".
    const options = { ...copy.part.options, rename: original.part.options.rename, filePerSubject: true };
    const replacing = batch([
      { type: "removePart", part: { key: copy.part.key } },
      { type: "replaceParts", parts: [{ ...copy.part, options, key: original.part.key, label: original.label }] },
    ]);
    return [answer("isCopyOf", replacing, [titleOf(original)]), removing(copy), answer("keepBothFiles", acknowledge)];
  },
  "repeated-exam": ({ names, original }, { result, acknowledge }) => [
    answer("remove", { type: "removeExam", exam: result.exam.key }, names[1]),
    answer("remove", { type: "removeExam", exam: original }, names[0]),
    answer("keepBothFiles", acknowledge),
  ],
  "fewer-subjects": (_, { acknowledge }) => [answer("goOnWithout", acknowledge)],

  "which-namesake"({ text }, context) {
    const { markbook, result } = context;
    const open = openNamesakes(context);
    const { choice, earlier } = open.filter((namesakes) => namesakes.choice.name === text)[0];
    const newest = markbook.exams[markbook.exams.length - 1].key;
    /** @param {NamesakeChoice[]} choices */
    const pairing = (...choices) =>
      /** @type {const} */ ({ type: "pairNamesakes", exam: result.exam.key, newest, choices });
    const subjects = result.table?.sealed.subjects ?? [];
    const free = [...earlier.keys()].filter((at) => !choice.partners.includes(at));
    const unpaired = open.map((each) => ({
      ...each.choice,
      partners: each.newest.map((_, at) => each.choice.partners[at] ?? null),
    }));
    return [
      ...free.map((at) =>
        answer("isNamesake", pairing(withPartner(choice, at)), describeNamesake(earlier[at], subjects)),
      ),
      answer("isNoNamesake", pairing(withPartner(choice, null))),
      answer("leaveNamesakes", pairing(...unpaired)),
    ];
  },
};

/** @type {Check} */
function editsAtOdds({ result: { edits } }) {
  const unplaced = edits.filter(({ id }) => id === undefined).map(listedEdit);
  const students = unplaced.map(({ who, field, column = field }) => `${who} ${column}`);
  // A file that now has the edited value agrees with the edit.
  const overtaken = edits.flatMap(({ edit, inFile }) => {
    if (inFile === undefined || inFile === edit.was || inFile === edit.value) return [];
    const cell = listedEdit({ edit });
    const names = [JSON.stringify(edit.student), edit.column ?? edit.field];
    return [/** @type {const} */ ({ code: "overtaken-edit", params: { cell, edit, inFile, names } })];
  });
  return unplaced.length
    ? [...overtaken, { code: "unplaced-edits", params: { cells: unplaced, students } }]
    : overtaken;
}

/** @type {Check} */
const outlyingEdits = ({ result: { edits } }) =>
  edits.flatMap(({ edit, highestOfRest }) => {
    if (highestOfRest === undefined) return [];
    const names = [JSON.stringify(edit.student), `${edit.column} ${edit.value}`];
    return [{ code: "outlying-edit", params: { cell: listedEdit({ edit }), edit, expected: highestOfRest, names } }];
  });

/** @type {Check} */
function subjectsOrExams({ result: { exam, parts } }) {
  const groups = exam.possibleExams;
  return groups ? [{ code: "subjects-or-exams", params: { names: parts.map(({ label }) => label), groups } }] : [];
}

/** @type {Check} */
function sameMarksTwice({ markbook, result: { label, repeatedParts, repeatedExam: original } }) {
  const ofParts = repeatedParts.map(({ original, copy }, at) => ({
    code: /** @type {const} */ ("repeated-file"),
    params: { names: [original.label, copy.label], at },
  }));
  if (original === undefined) return ofParts;
  const names = [examLabels(markbook)[markbook.exams.findIndex(({ key }) => key === original)], label];
  return [...ofParts, { code: "repeated-exam", params: { names, original } }];
}

/**
 * Whether a name was paired with a later exam that is itself being asked about. That answer will settle this exam too.
 * @param {string} name
 * @param {Omit<ExamContext, "acknowledge">} context
 */
function awaitsLaterExam(name, { markbook, result, ranking: { earlierExams } }) {
  const labels = examLabels(markbook);
  const place = markbook.exams.findIndex(({ key }) => key === result.exam.key);
  return markbook.exams.some(({ key }, at) => {
    const wasPaired = at > place && result.exam.namesakes.some((each) => each.newest === key && each.name === name);
    const ofLater = earlierExams?.namesakes[earlierExams.labels.indexOf(labels[at])] ?? [];
    return wasPaired && ofLater.some((namesakes) => namesakes.choice.name === name && isOpen(namesakes));
  });
}

/**
 * One student of each name is asked about at a time.
 * @type {Check}
 */
const whichNamesakes = (context) =>
  openNamesakes(context)
    .filter(({ choice }) => !awaitsLaterExam(choice.name, context))
    .map(({ choice, newest }) => ({
      code: "which-namesake",
      params: {
        text: choice.name,
        names: [choice.name],
        student: describeNamesake(newest[choice.partners.length], context.ranking.subjects),
      },
    }));

/**
 * The order is asked where the exams' names and their files' dates disagree, or neither tells it.
 * @type {Check}
 */
export function orderOfExams({ markbook }) {
  const { exams: guessed = [], byDates } = markbook.guessedOrder ?? {};
  const labels = examLabels(markbook);
  const asked = markbook.exams.flatMap(({ key }, at) => (guessed.includes(key) ? [{ key, label: labels[at] }] : []));
  if (asked.length < 2 || !isInDoubt(markbook.guessedOrder)) return [];
  const params = { names: asked.map(({ label }) => label), keys: asked.map(({ key }) => key), byDates };
  return [{ code: "exam-order", params }];
}

/**
 * While a subject's file is still to come, a change in the overall compares unlike totals.
 * @type {Check}
 */
function fewerSubjects({ result: { label }, ranking: { earlierExams } }) {
  if (!earlierExams || label !== earlierExams.labels.at(-2)) return [];
  const { onlyEarlier, onlyNewest } = earlierExams.unsharedSubjects(earlierExams.labels.length - 2);
  // Where each has a subject that the other lacks, the question is whether those are the same.
  const areFewer = onlyEarlier.length > 0 && !onlyNewest.length;
  return areFewer ? [{ code: "fewer-subjects", params: { part: label, names: onlyEarlier } }] : [];
}

export const CHECKS_OF_BOOK = [
  subjectsOrExams,
  sameMarksTwice,
  editsAtOdds,
  outlyingEdits,
  whichNamesakes,
  fewerSubjects,
];
