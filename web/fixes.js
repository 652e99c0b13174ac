/** Changes to the layout, and the ones that would get past a refusal. */

/**
 * @import { Options, SheetLayout } from "../wasm/index.js"
 * @typedef {SheetLayout["columns"][0]["role"]} Role
 * @typedef {{ label: string, options: Options }} Fix
 */

/** What a change of sheet, header row or delimiter makes meaningless. @type {Options} */
export const FRESH_COLUMNS = {
  id: undefined,
  name: undefined,
  group: undefined,
  subjects: undefined,
  weights: undefined,
  fullMarks: undefined,
  scope: undefined,
};

/**
 * The options that give one column a role and leave the others theirs. Weights and full marks stay with their subjects.
 * @param {SheetLayout} layout @param {Options} options @param {number} column @param {Role} role @returns {Options}
 */
export function withRole(layout, options, column, role) {
  /** @param {"id" | "name" | "group"} single */
  const columnsFor = (single) => (role === single ? [column] : layout[single].filter((other) => other !== column));
  const before = layout.subjects.map((subject) => subject.column);
  const subjects = [...before.filter((other) => other !== column), ...(role === "subject" ? [column] : [])].sort(
    (a, b) => a - b,
  );
  const group = columnsFor("group");
  return {
    id: columnsFor("id"),
    name: columnsFor("name"),
    group,
    subjects,
    weights: options.weights && subjects.map((subject) => options.weights?.[before.indexOf(subject)] ?? 1),
    fullMarks: options.fullMarks && subjects.map((subject) => options.fullMarks?.[before.indexOf(subject)] ?? null),
    scope: group.length ? options.scope : undefined,
  };
}

/** As a spreadsheet labels it. @param {number} column from 1 @returns {string} */
export const columnLetters = (column) =>
  column ? columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : "";

/** @param {SheetLayout} layout @param {string} code @param {import("./text/en.js").Text} t @returns {Fix[]} */
function idFixes({ columns, id, group }, code, t) {
  /** @param {number[]} chosen */
  const use = (chosen) => ({
    label: t.fixes.useAsId(chosen.map((column) => columns[column - 1].header || columnLetters(column))),
    options: { id: chosen },
  });
  const others = columns.flatMap(({ reason }, at) =>
    reason === "identifier" || reason === "serial" ? [use([at + 1])] : [],
  );
  const withGroup = code === "repeated-id" && group.length && !id.includes(group[0]) ? [use([...group, ...id])] : [];
  return [...others.slice(0, 3), ...withGroup, { label: t.fixes.numberStudents, options: { id: [] } }];
}

/**
 * @param {import("./worker.js").Refusal} refusal
 * @param {import("../wasm/index.js").Layout | null} layout
 * @param {Options} options
 * @param {import("./text/en.js").Text} t
 * @returns {Fix[]}
 */
export function fixesFor({ code, params: { text = "", column = 0, header, encoding } }, layout, options, t) {
  if (code === "cancelled" || code === "crashed") return [{ label: t.fixes.retry, options: {} }];
  if (code === "bad-encoding") {
    const others = ["utf-8", "gb18030", "windows-1252"].filter((other) => other !== encoding);
    return others.map((other) => ({ label: t.fixes.readAs(other), options: { encoding: other } }));
  }
  if (layout?.kind !== "sheet") return [];
  if (/^(repeated|missing|ruined|long)-id$/.test(code)) return idFixes(layout, code, t);
  if (code === "ambiguous-mark")
    return [
      { label: t.fixes.decimalComma, options: { decimal: "," } },
      { label: t.fixes.decimalPoint, options: { decimal: "." } },
    ];
  if (!["bad-mark", "error-cell", "large-mark", "formula-cell"].includes(code)) return [];
  const absent = {
    label: t.fixes.treatAsAbsent(text),
    options: { absentMarkers: [...(options.absentMarkers ?? []), text] },
  };
  const ignore = {
    label: t.fixes.ignoreColumn(header || columnLetters(column)),
    options: withRole(layout, options, column, "ignored"),
  };
  return code === "formula-cell" ? [ignore] : [absent, ignore];
}
