/** How an edit is listed. It stands apart from edits.js, so that evaluating a markbook with no edits need not load that. */

/** @import { EditOutcome, ListedEdit } from "./edits.js" */

/**
 * An edit as people are shown it. Where the file has since come to agree with it, its old value is still shown.
 * @param {EditOutcome} outcome
 * @returns {ListedEdit}
 */
export function listedEdit({ edit: { student, ...cell }, id, inFile = cell.was }) {
  return { ...cell, who: student.name || student.id || "", id, was: inFile === cell.value ? cell.was : inFile };
}
