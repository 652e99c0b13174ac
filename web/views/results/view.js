/** What the teacher has chosen to look at in the results, and what is left of that when the results change. */
import { hasLoneQuestions } from "../../../wasm/on-demand.js";
import { FRESH_MEETING } from "../classes/choices.js";

/**
 * @import { PageSelection as Selection } from "../../worker/results.js"
 * @import { Summary } from "../../worker/service.js"
 */

/**
 * @typedef {object} View
 * @property {"class" | "classes" | "subjects" | "handout"} tab
 * @property {Selection} selection Who is listed, and in what order.
 * @property {string} idList The list of IDs, as it was pasted.
 * @property {boolean} [listMayHaveIds] It has digits, and was pasted while IDs were shown.
 * @property {string} [student] The chosen student's key.
 * @property {{ row: number, selection: Selection }} [place] Where in the list that student was chosen.
 * @property {import("../classes/choices.js").MeetingChoices} meeting
 * @property {boolean} alone The chosen student's card is all that is on screen.
 */

/**
 * What a view was chosen for.
 * @typedef {object} Viewed
 * @property {number} serial It changes with each new input.
 * @property {string} table It changes when that input is read as other columns or other students.
 */

/** @type {View} */
export const FRESH_VIEW = { tab: "class", selection: {}, idList: "", alone: false, meeting: FRESH_MEETING };

/**
 * A new input starts afresh. When the same input is read another way, the tab stays, but the chosen student and order
 * go, since IDs and subjects may no longer mean what they did.
 * @param {{ view: View } & Viewed} chosen
 * @param {Viewed} now
 * @returns {View}
 */
export function viewFor(chosen, now) {
  if (chosen.serial !== now.serial) return FRESH_VIEW;
  return chosen.table === now.table ? chosen.view : { ...FRESH_VIEW, tab: chosen.view.tab };
}

/**
 * A list that was pasted while IDs were shown may have serial numbers, so it goes when those are hidden. It comes back if
 * they are shown again before anything else is chosen.
 * @param {View} view
 * @param {Summary | undefined} summary
 * @returns {View}
 */
export function withoutHiddenList(view, summary) {
  if (!view.idList || !view.listMayHaveIds || summary?.showsIds !== false) return view;
  return { ...view, idList: "", selection: { ...view.selection, ids: undefined } };
}

/** Any other order names a subject, a subtotal or a cut-off. */
const ORDERS = ["row", "overall", "total", "best", "id", "name", "group", "track", "change", "group-change"];

/**
 * The subject by whose change of rank an order is, if it is by one's.
 * @param {Selection["sortBy"]} sortBy
 * @param {Summary} summary
 */
export const changedSubject = (sortBy, { subjects }) => subjects.find(({ name }) => sortBy === `change:${name}`)?.name;

/**
 * Whether the rules have taken away the column that an order is by.
 * @param {Selection["sortBy"]} sortBy
 * @param {Summary} summary
 */
function lacksColumn(sortBy = "row", summary) {
  if (typeof sortBy === "number") return sortBy >= summary.subjects.length;
  if (sortBy === "best") return hasLoneQuestions(summary);
  if (changedSubject(sortBy, summary) !== undefined) return !summary.earlierExams;
  if (summary.columns.some(({ field, name }) => field === "cutoff" && sortBy === `margin:${name}`)) return false;
  return !ORDERS.includes(sortBy) && !summary.rules.subtotals?.[sortBy];
}

/**
 * The order of a selection, or the nearest to it that these results can be put in.
 * @param {Selection} selection
 * @param {Summary} summary
 * @returns {Pick<Selection, "sortBy" | "reverse">}
 */
export function possibleOrder({ sortBy, reverse }, summary) {
  const { sortKeys, scoring, earlierExams } = summary;
  if (sortBy !== undefined && sortKeys?.includes(String(sortBy)) === false) return { sortBy: "row", reverse: false };
  const lacksTracks = sortBy === "track" && !scoring.tracks.length;
  const lacksChanges = (sortBy === "change" || sortBy === "group-change") && !earlierExams;
  return { sortBy: lacksTracks || lacksChanges || lacksColumn(sortBy, summary) ? "overall" : sortBy, reverse };
}

/**
 * A selection without whatever the rules have since taken away.
 * @param {Selection} selection
 * @param {Summary} summary
 * @returns {Selection}
 */
export function possibleSelection(selection, summary) {
  const { group, track, counted } = selection;
  // Past a limit, the summary lists only some of the classes.
  const mayHaveGroup = summary.groups.length < summary.groupCount || summary.groups.some((name) => name === group);
  return {
    ...selection,
    ...possibleOrder(selection, summary),
    group: mayHaveGroup ? group : undefined,
    track: summary.scoring.tracks.find((name) => name === track),
    passed: summary.rules.pass ? selection.passed : undefined,
    // Under other rules, the same count may be of something else than its label says.
    counted: counted?.rules === JSON.stringify(summary.rules) ? counted : undefined,
    // Asking for a hidden serial number would tell who has that place, and an ID that was made up is no register's.
    onlyNames: !summary.showsIds,
  };
}

/**
 * The students of one count under Classes, the highest first in what was counted.
 * @param {import("../../../wasm/classes/comparison.js").Count} count
 * @param {string} label
 * @param {Summary} summary
 * @returns {Selection}
 */
export function countedSelection(count, label, { rules, subjects }) {
  const subject = subjects.findIndex(({ name }) => name === count.column);
  const sortBy = subject < 0 ? (count.column ?? "overall") : subject;
  return { sortBy, counted: { count, label, rules: JSON.stringify(rules) } };
}
