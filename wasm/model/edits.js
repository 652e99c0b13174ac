/**
 * Edits: new values for cells of an exam's table. Each belongs to a student and a column and not to a row, so it outlasts
 * a replaced file. The teacher's own file is never changed.
 */
import { keyOf } from "../detect/keys.js";
import { numeralReader } from "../detect/mark-values.js";
import { GROUP_HEADERS, NAME_HEADER, PERSON_HEADER, wordsFor } from "../detect/vocabulary.js";
import { CELL, EDITED, MOST, withNewCore } from "../engine/core.js";
import { inUnits } from "../options/scoring.js";
import { RankcardError } from "../text/errors.js";
import { agreementsIn, withoutAgreement } from "./agreement.js";
import { indexOfName, withoutHashes } from "./names.js";
import { namesOf } from "./rules.js";

/**
 * @import { Core } from "../engine/core.js"
 * @import { MarkCell, StudentCells } from "../engine/outputs.js"
 * @import { LayoutOptions } from "../index.js"
 * @import { Sealed } from "./sealed.js"
 * @typedef {{ core: Core, sealed: Sealed, hasIds: boolean }} OpenTable a table in a core, with no edit applied yet
 */

/**
 * Who an edit is about. A student with no ID of their own goes by name, and among namesakes by class and then by marks.
 * @typedef {object} StudentRef
 * @property {string} [id]
 * @property {string} name as the file has it
 * @property {string} [group]
 * @property {number[]} [marks] as the file has them, if the class has several of that name
 * @property {number} [place] from 0, among those of them whose marks are the same
 */

/**
 * @typedef {object} EditedColumn
 * @property {"mark" | "name" | "group" | "extra"} field
 * @property {string} [column] the subject, or the extra's header
 */

/** @typedef {EditedColumn & { student: StudentRef, value: MarkCell | string, was: MarkCell | string }} Edit */

/**
 * @typedef {object} EditOutcome
 * @property {Edit} edit
 * @property {string} [id] of its student in the table. An edit whose student or subject is not there has none.
 * @property {Edit["was"]} [inFile] what its cell has without it
 * @property {number} [highestOfRest] where it has made a mark several times any other, the highest of those
 * @typedef {EditedColumn & Pick<Edit, "value" | "was"> & { who: string, id?: string }} ListedEdit `who` is a name or an ID
 */

/** An edit may add a column for these. Any other column that is not there is more likely a misspelt subject. */
const ADDED_HEADER = /^(remarks?|comments?|notes?|评语|备注)$/;
/** A card has no room for more. */
export const LONGEST_EDIT = 2000;

/** @param {string} header */
export const isRemarkHeader = (header) => /remark|comment|评语/i.test(header);

/** @param {StudentCells} cells */
const marksOf = ({ marks }) => marks.filter((mark) => typeof mark === "number");

/**
 * Those who have the most of these marks. A corrected copy may reorder its rows, but it changes few marks.
 * @param {StudentCells[]} namesakes
 * @param {number[]} marks
 */
function closestIn(namesakes, marks) {
  const shared = namesakes.map((cells) => marks.filter((mark) => cells.marks.includes(mark)).length);
  if (!marks.length) return namesakes.filter((cells) => !marksOf(cells).length);
  return namesakes.filter((_, at) => shared[at] === Math.max(1, ...shared));
}

/**
 * @param {Core} core
 * @param {StudentRef} student
 * @returns {StudentCells | undefined}
 */
function locate(core, { id, name, group, marks, place }) {
  if (id !== undefined) {
    const [withId] = core.findStudents(id, false);
    // If the name has gone to another row, IDs were mixed up, and the ID may now be another student's.
    const hasMoved =
      withId && name && withId.name !== name && core.findStudents(name, true).some(({ row }) => row !== withId.row);
    return hasMoved ? undefined : withId;
  }
  const namesakes = core.findStudents(name, true);
  // One who is alone in the name is the same student in any class, unless there were namesakes when the edit was made.
  const inClass = group === undefined ? namesakes : namesakes.filter((cells) => cells.group === group);
  const candidates = marks ? closestIn(inClass, marks) : inClass;
  return place === undefined && candidates.length > 1 ? undefined : candidates[place ?? 0];
}

/**
 * @param {OpenTable} table
 * @param {StudentCells} student
 * @returns {StudentRef}
 */
function refTo({ core, sealed, hasIds }, student) {
  const { row, id, name, group } = student;
  // Where some parts have IDs, those that were made up for the others' students start with "?".
  const hasOwnId = hasIds && !(sealed.layout.kind === "combined" && id.startsWith("?"));
  if (hasOwnId || !name) return { id, name };
  const namesakes = core.findStudents(name, true);
  if (namesakes.length === 1) return { name };
  const inClass = namesakes.filter((cells) => cells.group === group);
  const marks = marksOf(student);
  const alike = closestIn(inClass, marks);
  const place = alike.findIndex((cells) => cells.row === row);
  if (place < 0) return { id, name };
  if (inClass.length === 1) return { name, group };
  return alike.length === 1 ? { name, group, marks } : { name, group, marks, place };
}

/**
 * @param {StudentCells} cells
 * @param {EditedColumn} edited
 * @param {Sealed} sealed
 * @returns {Edit["was"] | undefined} undefined if the subject is not there
 */
function valueIn(cells, { field, column = "" }, sealed) {
  if (field === "mark") return cells.marks[indexOfName(namesOf(sealed.subjects), column)];
  return field === "extra" ? (cells.extras[indexOfName(sealed.extras, column)] ?? "") : cells[field];
}

/**
 * Reads a typed mark as a cell of the file is read.
 * @param {string} text
 * @param {string} subject
 * @param {LayoutOptions} options
 * @returns {Promise<MarkCell>}
 */
async function readMark(text, subject, options) {
  const ofNumeral = numeralReader(options.markValues, options.decimal)(text);
  if (ofNumeral !== undefined) return ofNumeral;
  const [[, kind, mark]] = await withNewCore((core) => {
    core.setVocabulary(wordsFor(options));
    const cells = core.readCells([text]);
    core.close();
    return cells;
  });
  if (kind === CELL.absent) return "absent";
  if (kind >= CELL["too-large"]) throw new RankcardError("bad-edit", { text, header: subject });
  return mark ?? null;
}

/**
 * The one student whom a caller means by an ID or a name.
 * @param {OpenTable} table
 * @param {string} text
 */
export function studentCalled({ core, sealed }, text) {
  const [withId] = core.findStudents(withoutHashes(text, sealed), false);
  const found = withId ? [withId] : core.findStudents(text, true);
  if (found.length === 1) return found[0];
  throw new RankcardError("unknown-student", { option: "edits", text, students: found.map(({ id }) => id) });
}

/**
 * The column that a caller means by a header.
 * @param {Sealed} sealed
 * @param {string} header
 * @returns {EditedColumn}
 */
export function columnCalled({ subjects, extras }, header) {
  const names = namesOf(subjects);
  const [subject, extra] = [names[indexOfName(names, header)], extras[indexOfName(extras, header)]];
  if (subject !== undefined) return { field: "mark", column: subject };
  if (extra !== undefined) return { field: "extra", column: extra };
  const key = keyOf(header);
  if (NAME_HEADER.test(key) || PERSON_HEADER.test(key)) return { field: "name" };
  if (GROUP_HEADERS.some((pattern) => pattern.test(key))) return { field: "group" };
  if (ADDED_HEADER.test(key))
    return { field: "extra", column: (isRemarkHeader(key) && extras.find(isRemarkHeader)) || header };
  throw new RankcardError("unknown-edited-column", { option: "edits", text: header, names: [...names, ...extras] });
}

/**
 * Makes an edit of what was typed, or refuses it.
 * @param {OpenTable} table
 * @param {StudentCells} cells of its student
 * @param {EditedColumn} edited
 * @param {string} typed
 * @param {LayoutOptions} options which say how marks are written
 * @returns {Promise<Edit>}
 */
export async function newEdit(table, cells, edited, typed, options) {
  const { field, column = "" } = edited;
  if (typed.length > LONGEST_EDIT) throw new RankcardError("long-edit", { text: typed, expected: LONGEST_EDIT });
  const was = valueIn(cells, edited, table.sealed);
  if (was === undefined) throw new RankcardError("unknown-edited-column", { text: column });
  // A name or a class is one line, as it is when it is read from a cell.
  const text = field === "extra" ? typed.trim() : typed.replace(/\s+/g, " ").trim();
  const value = field === "mark" ? await readMark(text, column, options) : text;
  return { student: refTo(table, cells), ...edited, value, was };
}

/**
 * @param {Edit} edit
 * @param {number} row
 * @param {string[]} subjects
 * @param {string[]} extras
 * @returns {import("../engine/core.js").rci_edit}
 */
function editStruct({ field, column = "", value }, row, subjects, extras) {
  if (field === "extra") return { row, kind: EDITED.extra, index: indexOfName(extras, column), text: String(value) };
  if (field !== "mark") return { row, kind: EDITED[field], text: String(value) };
  const index = indexOfName(subjects, column);
  if (typeof value !== "number") return { row, kind: value ? EDITED.absence : EDITED.blank, index };
  return { row, kind: EDITED.mark, index, mark: BigInt.asUintN(64, BigInt(inUnits(value))) };
}

/**
 * Applies the edits whose students and subjects are there.
 * @param {OpenTable} table
 * @param {Edit[]} edits
 * @returns {{ sealed: Sealed, outcomes: EditOutcome[] }}
 */
export function applyEdits({ core, sealed }, edits) {
  const subjects = namesOf(sealed.subjects);
  const extras = [...sealed.extras];
  const structs = [];
  /** @type {EditOutcome[]} */
  const outcomes = [];
  for (const edit of edits) {
    const { field, column = "" } = edit;
    const cells = locate(core, edit.student);
    const inFile = cells && valueIn(cells, edit, sealed);
    const isNewExtra = field === "extra" && indexOfName(extras, column) < 0;
    if (!cells || inFile === undefined || (isNewExtra && extras.length === MOST.extras)) {
      outcomes.push({ edit });
      continue;
    }
    if (isNewExtra) extras.push(column);
    structs.push(editStruct(edit, cells.row, subjects, extras));
    outcomes.push({ edit, id: cells.id, inFile });
  }
  core.editCells(structs);

  /** @param {Edit["field"]} field */
  const changesSome = (field) => outcomes.some(({ edit, id }) => id !== undefined && edit.field === field);
  const edited = {
    ...sealed,
    extras,
    hasNames: sealed.hasNames || changesSome("name"),
    hasGroups: sealed.hasGroups || changesSome("group"),
    notices: changesSome("mark") ? withoutAgreement(sealed.notices) : sealed.notices,
    agreedBeforeEdits: changesSome("mark") ? agreementsIn(sealed.notices) : undefined,
  };
  return { sealed: edited, outcomes: withOutliersMarked(core, outcomes, subjects) };
}

/**
 * A typed mark is checked as the audit checks a file's, since 444 is as easily typed here as there.
 * @param {OpenTable["core"]} core in which the edits have been made
 * @param {EditOutcome[]} outcomes
 * @param {string[]} subjects
 * @returns {EditOutcome[]}
 */
function withOutliersMarked(core, outcomes, subjects) {
  const spreads = core.measureSpreads();
  return outcomes.map((outcome) => {
    const { field, column = "", value } = outcome.edit;
    const highestOfRest = spreads[indexOfName(subjects, column)]?.outliers?.highestOfRest ?? Infinity;
    const isOutlier = field === "mark" && outcome.id !== undefined && Number(value) > highestOfRest;
    return isOutlier ? { ...outcome, highestOfRest } : outcome;
  });
}

/**
 * Of other exams' edits, the new names that hold for this table too: it has the student under the same old name. If
 * they did not, the student would lose their history, or be asked about in every exam.
 * @param {OpenTable} table
 * @param {Edit[]} edits of names
 */
export const namesThatHold = ({ core }, edits) =>
  edits.filter(({ student, value, was }) => {
    const isNewHere = !core.findStudents(String(value), true).length;
    return !student.marks && isNewHere && locate(core, student)?.name === was;
  });
