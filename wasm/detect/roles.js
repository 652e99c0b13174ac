/** Choosing the ID, name, group and subjects among classified columns. An option overrides each choice. */
import { RankcardError } from "../text/errors.js";
import { highestOf, isUnique, matchIn, mostly } from "./columns.js";
import { GROUP_HEADERS, ID_HEADERS, keyOf, PERSON_HEADER } from "./vocabulary.js";

/**
 * @import { Column } from "./columns.js"
 * @typedef {{ id: Column[], name: Column[], group: Column[], subjects: Column[] }} Roles
 */

/** @param {Column[]} columns @param {string} option @param {string | number} wanted */
function findColumn(columns, option, wanted) {
  const text = String(wanted).trim();
  /** @type {((column: Column) => boolean)[]} */
  const byHeader = [({ header }) => header === text, ({ name }) => name === text, ({ key }) => key === keyOf(text)];
  for (const matches of typeof wanted === "string" && keyOf(text) ? byHeader : []) {
    const found = columns.filter(matches);
    if (found.length === 1) return found[0];
    if (found.length)
      throw new RankcardError("ambiguous-column", { option, text, names: found.map(({ index }) => String(index + 1)) });
  }
  const column = /^\d+$/.test(text) && columns[Number(text) - 1];
  if (column) return column;
  throw new RankcardError("unknown-column", {
    option,
    text,
    names: columns.map(({ header }) => header).filter(Boolean),
  });
}

/** @param {Column[]} columns @param {RegExp[]} patterns @returns {Column[]} those that hold anything, the most wanted first */
function inOrderOf(columns, patterns) {
  /** @param {Column} column */
  const order = (column) => (matchIn(patterns, column) + patterns.length + 1) % (patterns.length + 1);
  return columns.filter(({ cells }) => cells.length).sort((a, b) => order(a) - order(b));
}

/** @param {Column[]} free @returns {Column[]} the text columns before the marks */
function leadingTexts(free) {
  const firstSubject = free.findIndex(({ kind }) => kind === "subject");
  return free.slice(0, Math.max(firstSubject, 0)).filter(({ kind, known }) => kind === "text" && !known);
}

/** With no header to say so, whole numbers in the first column are IDs if they rise, or dwarf the marks. @param {Column[]} free */
function startsWithNumericIds([first, ...rest]) {
  const others = rest.filter(({ kind }) => kind === "subject");
  if (
    first?.kind !== "subject" ||
    first.index > 0 ||
    first.known ||
    !others.length ||
    !first.values.every(Number.isInteger)
  )
    return false;
  const highest = Math.max(...others.map(highestOf));
  if (first.values.every((value) => value > Math.max(highest, 100) * (first.header ? 5 : 1))) return true;
  return !first.header && first.values.every((value, row) => row === 0 || value > first.values[row - 1]);
}

/** @param {Column[]} free @param {number} students @returns {Column[]} */
function guessId(free, students) {
  /** @param {Column} column */
  const identifiesAll = (column) => column.cells.length === students && isUnique(column);
  const identifiers = inOrderOf(
    free.filter(({ kind }) => kind === "identifier"),
    ID_HEADERS,
  );
  // A repeat in a column that is plainly the ID is an error to report, not a reason to look elsewhere.
  const named = identifiers.find((column) => matchIn(ID_HEADERS, column) >= 0);
  const coded = [
    ...identifiers,
    ...leadingTexts(free).filter((column) => mostly(column, (cell) => /^[^\s@:/]*\d$/.test(cell))),
  ]
    .filter(
      (column) =>
        column.index <=
        Math.max(
          free.findIndex(({ kind }) => kind === "subject"),
          0,
        ),
    )
    .find((column) => identifiesAll(column) || (column.index === 0 && new Set(column.cells).size > students * 0.8));
  const found =
    named ??
    coded ??
    (startsWithNumericIds(free) ? free[0] : free.find((column) => column.kind === "serial" && identifiesAll(column)));
  return found ? [found] : [];
}

/** @param {Column[]} free @returns {Column[]} */
function guessName(free) {
  const [name, first, last] = ["name", "first", "last"].map((kind) => free.find((column) => column.kind === kind));
  // Beside "First name", "Name" is the last name.
  const split = first && (last ?? (name && !mostly(name, (cell) => cell.includes(" ")) ? name : undefined));
  if (first && split && !(name && last)) return first.key === "名" ? [split, first] : [first, split];
  const varied = leadingTexts(free).find(
    (column) =>
      new Set(column.cells).size * 3 > column.cells.length * 2 && !mostly(column, (cell) => /[\d@]/.test(cell)),
  );
  const person = free.find(({ key, numbers }) => PERSON_HEADER.test(key) && !numbers);
  const found = name ?? first ?? last ?? person ?? varied;
  return found ? [found] : [];
}

/** @param {Column[]} free @returns {Column[]} */
function guessGroup(free) {
  const named = inOrderOf(
    free.filter(({ kind }) => kind === "group"),
    GROUP_HEADERS,
  );
  const classLike = leadingTexts(free).filter(
    (column) => !column.header && !isUnique(column) && mostly(column, (cell) => /^\d{1,2}[A-Z]$|班$/i.test(cell)),
  );
  // An empty one may be filled further down.
  return [...named, ...classLike, ...free.filter(({ kind }) => kind === "group")].slice(0, 1);
}

/** Two lists printed next to each other would be read as one list with twice the subjects. @param {Column[]} columns @param {Roles} roles */
function refuseSideBySide(columns, { id, name, subjects }) {
  const [lead] = [...id, ...name].filter(({ key }) => key);
  const again = lead && columns.find(({ key, index }) => key === lead.key && index > lead.index);
  const differs = again?.cells.length && again.cells.some((cell, row) => cell !== lead.cells[row]);
  if (differs && subjects.some(({ index }) => index > again.index)) {
    throw new RankcardError("side-by-side", { column: again.index + 1, header: again.header });
  }
}

/**
 * @param {Column[]} columns
 * @param {import("../index.js").LayoutOptions} options
 * @param {{ students: number, whole: boolean }} sample
 * @returns {Roles}
 */
export function chooseRoles(columns, options, { students, whole }) {
  /** @param {keyof Roles} role */
  const stated = (role) => {
    const wanted = options[role];
    if (wanted === undefined) return undefined;
    const none = (wanted === "none" || wanted === "") && !columns.some(({ key }) => key === "none");
    return none ? [] : [wanted].flat().map((column) => findColumn(columns, role, column));
  };
  const given = { id: stated("id"), name: stated("name"), group: stated("group"), subjects: stated("subjects") };
  const taken = new Set(Object.values(given).flatMap((chosen) => chosen ?? []));
  /** @param {Column[] | undefined} chosen @param {(free: Column[]) => Column[]} guess @param {Column[]} [shared] */
  const settle = (chosen, guess, shared = []) => {
    const result = chosen ?? guess(columns.filter((column) => !taken.has(column) || shared.includes(column)));
    for (const column of result) taken.add(column);
    return result;
  };
  const id = settle(given.id, (free) => guessId(free, students));
  // A name or class that is part of the ID is still the name or class.
  const name = settle(given.name, guessName, given.id);
  const group = settle(given.group, guessGroup, given.id);
  // A column that is empty in the sample may have marks further down.
  const subjects = settle(given.subjects, (free) =>
    free.filter(({ kind, header }) => kind === "subject" || (kind === "empty" && !whole && header)),
  );

  const twice = subjects.find(
    (column, at) => subjects.indexOf(column) < at || [...id, ...name, ...group].includes(column),
  );
  if (twice) throw new RankcardError("column-used-twice", { column: twice.index + 1, header: twice.header });
  const roles = { id, name, group, subjects };
  if (!given.subjects) refuseSideBySide(columns, roles);
  return roles;
}
