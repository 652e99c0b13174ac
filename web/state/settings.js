/**
 * Everything that a teacher has chosen for one input, as one plain value. Choices about columns are kept by header and
 * laid over the engine's guess, so they follow their columns, and taking one back restores whatever it had displaced.
 */

/**
 * @import { Options, SheetLayout } from "../../wasm/index.js"
 * @import { Correction } from "../../wasm/model/read.js"
 * @typedef {SheetLayout["columns"][0]["role"]} Role
 * @typedef {"id" | "group" | "fillDown"} List
 * @typedef {object} SheetSettings what goes by row, and so belongs to one sheet
 * @property {Pick<Options, "headerRow" | "transpose">} options
 * @property {string[]} skipRows
 * @property {string[]} keepRows
 * @property {(Correction & { was: string })[]} corrections
 * @typedef {object} Settings
 * @property {Options} options those that name no column and no row
 * @property {[string, Role][]} roles the latest last
 * @property {string[]} confirmed columns whose doubts were answered by leaving them as they are
 * @property {Partial<Record<List, string[]>>} lists columns that serve together
 * @property {Record<string, string | null>} weights
 * @property {Record<string, string | null>} fullMarks
 * @property {Record<string, SheetSettings>} sheets
 * @typedef {(settings: Settings, guess: SheetLayout) => Settings} Change
 */

/** @type {Settings} */
export const NO_SETTINGS = { options: {}, roles: [], confirmed: [], lists: {}, weights: {}, fullMarks: {}, sheets: {} };
/** @type {SheetSettings} */
const UNTOUCHED = { options: {}, skipRows: [], keepRows: [], corrections: [] };

/** A key for each column: its header, and which of the columns with that header it is. @param {SheetLayout} layout */
export function columnKeys({ columns }) {
  const seen = new Map();
  return columns.map(({ header }) => `${seen.set(header, (seen.get(header) ?? 0) + 1).get(header)}:${header}`);
}

/** Where each mark has a row, all subjects share a column, and go by name. @param {SheetLayout} layout */
export function subjectKeys(layout) {
  const keys = columnKeys(layout);
  return layout.subjects.map(({ column, name }) => (layout.markColumn ? `1:${name}` : keys[column - 1]));
}

/** @param {Settings} settings */
const sheetKey = ({ options }) => `:${options.sheet ?? ""}`;
/** @param {Settings} settings */
export const sheetSettings = (settings) => settings.sheets[sheetKey(settings)] ?? UNTOUCHED;

/** @param {(sheet: SheetSettings) => Partial<SheetSettings>} change @returns {Change} */
export const inSheet = (change) => (settings) => {
  const sheet = sheetSettings(settings);
  return { ...settings, sheets: { ...settings.sheets, [sheetKey(settings)]: { ...sheet, ...change(sheet) } } };
};

/** @param {Change[]} changes @returns {Change} */
export const all = (changes) => (settings, guess) => changes.reduce((so, change) => change(so, guess), settings);

/** Undefined takes an option back to its guess. @param {Options} options @returns {Change} */
export const withOptions = (options) => (settings) => ({ ...settings, options: { ...settings.options, ...options } });

/** @param {SheetSettings["options"]} options */
export const withFrame = (options) => inSheet((sheet) => ({ options: { ...sheet.options, ...options } }));

/** @param {(number | string)[]} rows @param {"skipRows" | "keepRows" | undefined} choice none leaves them to the guess */
export const withRows = (rows, choice) =>
  inSheet(({ skipRows, keepRows }) => {
    const named = rows.map(String);
    /** @param {string[]} list @param {boolean} wanted */
    const listed = (list, wanted) => [...list.filter((row) => !named.includes(row)), ...(wanted ? named : [])];
    return { skipRows: listed(skipRows, choice === "skipRows"), keepRows: listed(keepRows, choice === "keepRows") };
  });

/** Typing back what the file has takes a correction away. @param {Correction & { was: string }} typed */
export const withCorrection = ({ row, column, text, was }) =>
  inSheet(({ corrections }) => {
    const earlier = corrections.find((each) => each.row === row && each.column === column);
    const correction = { row, column, text, was: earlier?.was ?? was };
    return {
      corrections: [
        ...corrections.filter((each) => each !== earlier),
        ...(text === correction.was ? [] : [correction]),
      ],
    };
  });

/** @param {number} column @param {Role} role @returns {Change} */
export const withRole = (column, role) => (settings, guess) => {
  const key = columnKeys(guess)[column - 1];
  const others = settings.roles.filter(([other]) => other !== key);
  // Giving a column its guessed role again takes the edit back, unless it is to join another in that role.
  const takesBack =
    guess.columns[column - 1].role === role && (role === "subject" || !others.some(([, other]) => other === role));
  const lists = Object.entries(settings.lists).filter(
    ([list, keys]) => list === "fillDown" || (list !== role && !keys.includes(key)),
  );
  return { ...settings, roles: takesBack ? others : [...others, [key, role]], lists: Object.fromEntries(lists) };
};

/** @param {number[]} columns @returns {Change} */
export const withConfirmed = (columns) => (settings, guess) => ({
  ...settings,
  confirmed: [...settings.confirmed, ...columns.map((column) => columnKeys(guess)[column - 1])],
});

/** @param {List} list @param {number[]} columns @returns {Change} */
export const withList = (list, columns) => (settings, guess) => ({
  ...settings,
  lists: { ...settings.lists, [list]: columns.map((column) => columnKeys(guess)[column - 1]) },
});

/** @param {"weights" | "fullMarks"} rule @param {string} key @param {string | null} value @returns {Change} */
export const withSubjectRule = (rule, key, value) => (settings) => ({
  ...settings,
  [rule]: { ...settings[rule], [key]: value },
});

/** The options under which the engine makes its guess at the columns. @param {Settings} settings @returns {Options} */
export function framingOptions(settings) {
  const { options, skipRows, keepRows } = sheetSettings(settings);
  return { ...settings.options, scope: undefined, ...options, skipRows, keepRows };
}

/** @param {Settings} settings @param {SheetLayout} guess @returns {Options} only what differs from the guess */
export function columnOptions({ roles, lists }, guess) {
  const keys = columnKeys(guess);
  /** @param {string[]} some */
  const numbers = (some) => some.map((key) => keys.indexOf(key) + 1).filter(Boolean);
  const edited = numbers(roles.map(([key]) => key));
  /** @param {Role} role */
  const given = (role) => numbers(roles.filter(([, each]) => each === role).map(([key]) => key));
  /** @param {number[]} columns */
  const unedited = (columns) => columns.filter((column) => !edited.includes(column));
  /** @param {List} list */
  const listed = (list) => (lists[list]?.every((key) => keys.includes(key)) ? numbers(lists[list]) : undefined);
  /** @param {"id" | "name" | "group"} role */
  const holders = (role) => (given(role).length ? given(role).sort((a, b) => a - b) : unedited(guess[role]));
  const [id, group] = [listed("id"), listed("group")];
  const subjects = [...unedited(guess.subjects.map(({ column }) => column)), ...given("subject")].sort((a, b) => a - b);
  const marks = guess.markColumn
    ? { markColumn: given("subject").at(-1) }
    : { subjects: subjects.filter((column) => !id?.includes(column)) };
  const chosen = edited.length ? { id: holders("id"), name: holders("name"), group: holders("group"), ...marks } : {};
  return {
    ...chosen,
    ...(id && { id }),
    ...(group && { group }),
    ...(listed("fillDown") && { fillDown: listed("fillDown") }),
  };
}

/** @param {Settings} settings @param {SheetLayout} layout as it was read @returns {import("../../wasm/index.js").Rules} */
export function subjectRules({ options, weights, fullMarks }, layout) {
  const keys = subjectKeys(layout);
  return {
    scope: layout.group.length ? (options.scope ?? "cohort") : "cohort",
    weights: keys.some((key) => key in weights) ? keys.map((key) => weights[key] ?? 1) : null,
    fullMarks: keys.some((key) => key in fullMarks)
      ? keys.map((key, s) => (key in fullMarks ? fullMarks[key] : layout.subjects[s].fullMarks))
      : null,
  };
}
