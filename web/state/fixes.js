/** The one-click ways past a refusal. */

/**
 * @import { Options, SheetLayout } from "../../wasm/index.js"
 * @typedef {{ label: string, options: Options } | { label: string, ignore: number }} Fix
 */

/** IDs this short are likely numbered afresh in each class. */
const SHORT_ID = 3;

/** As a spreadsheet labels it. @param {number} column from 1 @returns {string} */
export const columnLetters = (column) =>
  column ? columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : "";

/** @param {SheetLayout} layout @param {boolean} perGroup @param {import("../text/en.js").Text} t @returns {Fix[]} */
function idFixes({ columns, id, group }, perGroup, t) {
  /** @param {number[]} chosen */
  const use = (chosen) => ({
    label: t.fixes.useAsId(chosen.map((column) => columns[column - 1].header || columnLetters(column))),
    options: { id: chosen },
  });
  const others = columns.flatMap(({ reason }, at) =>
    reason === "identifier" || reason === "serial" ? [use([at + 1])] : [],
  );
  const withGroup = perGroup && group.length && !id.includes(group[0]) ? [use([...group, ...id])] : [];
  return [...others.slice(0, 3), ...withGroup, { label: t.fixes.numberStudents, options: { id: [] } }];
}

/**
 * @param {import("../worker/service.js").Refusal} refusal
 * @param {import("../../wasm/index.js").Layout | null} layout
 * @param {Options} options
 * @param {import("../text/en.js").Text} t
 * @returns {Fix[]}
 */
export function fixesFor({ code, params: { text = "", column = 0, header, encoding } }, layout, options, t) {
  if (code === "cancelled" || code === "crashed") return [{ label: t.fixes.retry, options: {} }];
  if (code === "bad-encoding") {
    const others = ["utf-8", "gb18030", "windows-1252"].filter((other) => other !== encoding);
    return others.map((other) => ({ label: t.fixes.readAs(other), options: { encoding: other } }));
  }
  if (layout?.kind !== "sheet") return [];
  if (/^(repeated|missing|ruined|long)-id$/.test(code))
    return idFixes(layout, code === "repeated-id" && text.length <= SHORT_ID, t);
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
    ignore: column,
  };
  return code === "formula-cell" ? [ignore] : [absent, ignore];
}
