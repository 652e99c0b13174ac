/**
 * A teacher's changes to a sheet's columns. They are kept apart from the first guess and laid over it, so that
 * taking one back restores whatever it had displaced.
 */

/**
 * @import { Options, SheetLayout } from "../../wasm/index.js"
 * @typedef {SheetLayout["columns"][0]["role"]} Role
 * @typedef {object} Edits each by column number
 * @property {SheetLayout} guess
 * @property {[number, Role][]} roles the latest last
 * @property {Record<number, string | null>} weights
 * @property {Record<number, string | null>} fullMarks
 */

/** @param {SheetLayout} guess @returns {Edits} */
export const noEdits = (guess) => ({ guess, roles: [], weights: {}, fullMarks: {} });

/** @param {Edits} edits @param {number} column @param {Role} role @returns {Edits} */
export function withRole(edits, column, role) {
  const others = edits.roles.filter(([other]) => other !== column);
  // Giving a column its guessed role again takes the edit back, unless it is to join another in that role.
  const takesBack =
    edits.guess.columns[column - 1].role === role && !others.some(([, other]) => other === role && role !== "subject");
  return { ...edits, roles: takesBack ? others : [...others, [column, role]] };
}

/** @param {Edits} edits @returns {Required<Pick<Options, "weights" | "fullMarks">> & Record<"id" | "name" | "group" | "subjects", number[]>} */
export function optionsFor({ guess, roles, weights, fullMarks }) {
  /** @param {Role} role */
  const given = (role) => roles.filter(([, each]) => each === role).map(([column]) => column);
  /** @param {number[]} columns */
  const unedited = (columns) => columns.filter((column) => !roles.some(([edited]) => edited === column));
  /** @param {"id" | "name" | "group"} role */
  const holders = (role) => (given(role).length ? given(role) : unedited(guess[role]));
  const subjects = [...unedited(guess.subjects.map(({ column }) => column)), ...given("subject")].sort((a, b) => a - b);
  /** @param {number} column */
  const stated = (column) => guess.subjects.find((subject) => subject.column === column)?.fullMarks ?? null;
  return {
    id: holders("id").sort((a, b) => a - b),
    name: holders("name").sort((a, b) => a - b),
    group: holders("group").slice(-1),
    subjects,
    weights: subjects.map((column) => weights[column] ?? 1),
    fullMarks: Object.keys(fullMarks).length
      ? subjects.map((column) => (column in fullMarks ? fullMarks[column] : stated(column)))
      : null,
  };
}
