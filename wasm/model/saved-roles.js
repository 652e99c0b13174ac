/** The roles of a sheet's columns, as saved settings keep them: by header. */

/**
 * @import { SheetLayout } from "../index.js"
 * @import { Detected } from "../detect/layout.js"
 */

/**
 * Whether a role that has no columns was chosen to have none.
 * @param {string} role
 * @param {Detected} table
 */
function isEmptyByChoice(role, { chosen, guess, columns }) {
  if (role === "fillDown") return chosen.isListed(role);
  const listRole = /** @type {keyof typeof guess} */ (role);
  return chosen.settles(listRole, guess[listRole], columns);
}

/**
 * A role is not saved, and so is guessed again next time, if a header cannot name one of its columns, or if it was only
 * guessed to have none.
 * @param {SheetLayout} layout
 * @param {Detected} table
 * @returns {import("./settings.js").SavedColumns}
 */
export function rolesToSave(layout, table) {
  const { chosen, columns, filledDown = [], leftOut } = table;
  const headers = layout.columns.map(({ header }) => header);
  const { id, name, group, extras, track, subjectColumn, markColumn } = layout;
  /** @type {Record<string, number | null | number[]>} */
  const numbersByRole = {
    id,
    name,
    group,
    extras,
    track,
    subjectColumn,
    markColumn,
    credits: layout.creditsColumn ?? null,
    subjects: subjectColumn ? null : layout.subjects.map(({ column }) => column),
    fillDown: filledDown.map(({ index }) => index + 1),
  };
  const headerOf = (/** @type {number} */ number) => headers[number - 1];
  const namesOneColumn = (/** @type {string} */ header) =>
    header && headers.indexOf(header) === headers.lastIndexOf(header);
  const roles = Object.entries(numbersByRole).flatMap(([role, numbers]) => {
    if (numbers === null || ![numbers].flat().map(headerOf).every(namesOneColumn)) return [];
    if (!Array.isArray(numbers)) return [[role, headerOf(numbers)]];
    return numbers.length || isEmptyByChoice(role, table) ? [[role, numbers.map(headerOf)]] : [];
  });
  // A subject that is empty this time must not be passed over once it has marks.
  const ignored = layout.columns
    .filter(({ role, header }, at) => role === "ignored" && header && !columns[at].isEmptySubject)
    .map(({ header }) => header);
  const unrankedSubjects = leftOut?.names ?? [];
  return {
    ...Object.fromEntries(roles),
    ...(chosen.listed("subjectColumn", columns)?.length === 0 && { subjectColumn: "none" }),
    ...(chosen.listed("credits", columns)?.length === 0 && { credits: "none" }),
    ...((unrankedSubjects.length > 0 || leftOut?.includesDerived) && {
      subjects: layout.subjects.map(({ name }) => name),
    }),
    ignored: [...new Set([...ignored, ...unrankedSubjects])],
  };
}
